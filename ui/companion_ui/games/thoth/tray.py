"""The doom dice tray: one place for each number, so that a match can be seen coming."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.thoth.view_models import Tray
from companion_ui.pieces.dice import draw_die
from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import brass_trim, draw_walnut
from companion_ui.theme.motion import eased
from companion_ui.theme.paint import around, downward, fill, inset, rounded, saved, stroke
from companion_ui.theme.shadows import draw_glow, draw_shadow
from companion_ui.theme.text import CENTRE, RIGHT, draw_text

TRAY_HEIGHT = 174
_DOOM = QColor("#A82B25")
_DIE = 64


def draw_heading(painter: QPainter, rect: QRectF, title: str, aside: str = "") -> None:
    line = QRectF(rect.left(), rect.top(), rect.width(), 46)
    taken = draw_text(painter, line, title, title_font(32), palette.GILT, smallest=SMALLEST)
    line.adjust(taken.width() + 12, 0, -2, 0)
    draw_text(painter, line, aside, label_font(SMALLEST), palette.IVORY, RIGHT)


def tumbling(face: int, progress: float) -> tuple[int, float]:
    """The face that a rolling die shows, and how far it has still to turn."""
    left = 1 - eased(progress)
    return (face - 1 + round(left * 9)) % 6 + 1, left * 300


def draw_doom(painter: QPainter, rect: QRectF, tray: Tray, *, rolled: float = 1) -> None:
    """`rolled` is how far the last die has got: it tumbles in, and a pair then fades."""
    odds = "" if tray.real or rolled < 1 else f"Match odds: {len(tray.dice)} in 6"
    draw_heading(painter, rect, "Doom dice", odds)
    box = rect.adjusted(0, 52, 0, 0)
    draw_shadow(painter, box, 16, blur=6, drop=5)
    draw_walnut(painter, box, 16)
    bed = inset(box, 11)
    fill(painter, rounded(bed, 8), downward(bed, *reversed(palette.DARK_GREEN_FELT)))
    stroke(painter, rounded(bed, 8), brass_trim(bed), 2.5)
    if tray.real:
        words, font = "In the middle of the table", story_font(32, italic=True)
        draw_text(painter, bed, words, font, palette.IVORY, CENTRE)
        return
    step = (bed.width() - 12) / 6
    for face in range(1, 7):
        centre = QPointF(bed.left() + 6 + step * (face - 0.5), bed.center().y())
        last = tray.last if tray.last and tray.last.face == face else None
        if face not in tray.dice or (last and rolled < 1):
            _draw_place(painter, centre, face, matched=bool(last and last.matched and rolled >= 1))
        if last and rolled < 1:
            _draw_arrival(painter, centre, face, rolled, matched=last.matched)
        elif face in tray.dice:
            _draw_die(painter, centre, face, face, counted=last is not None)


def _draw_place(painter: QPainter, centre: QPointF, face: int, *, matched: bool) -> None:
    place = around(centre, _DIE / 2 - 2)
    if matched:
        draw_glow(painter, place, 10, _DOOM, blur=6, opacity=1)
        stroke(painter, rounded(place, 10), palette.GILT, 3)
    else:
        stroke(painter, rounded(place, 10), palette.faded(palette.MIST, 0.55), 2, dash=7)
    font = label_font(SMALLEST, bold=matched)
    draw_text(painter, place, str(face), font, palette.IVORY if matched else palette.MIST, CENTRE)


def _draw_die(
    painter: QPainter,
    centre: QPointF,
    place: int,
    face: int,
    turn: float = 0,
    *,
    counted: bool = False,
) -> None:
    tilt = place * 5 % 13 - 6 + turn
    centre = centre - QPointF(0, 2)
    draw_die(
        painter, centre, _DIE, face, tilt=tilt, counted=counted, body=_DOOM, pips=palette.IVORY
    )


def _draw_arrival(
    painter: QPainter, centre: QPointF, face: int, progress: float, *, matched: bool
) -> None:
    if not progress:
        if matched:
            _draw_die(painter, centre, face, face)
        return
    falling = min(1, progress * 2) if matched else progress
    shown, turn = tumbling(face, falling)
    with saved(painter):
        if matched:
            painter.setOpacity(min(1, 4 * (1 - progress)))
            _draw_die(painter, centre, face, face)
        rest = QPointF(10, -14) if matched else QPointF()
        _draw_die(painter, centre + rest + QPointF(0, -turn / 6), face, shown, turn)
