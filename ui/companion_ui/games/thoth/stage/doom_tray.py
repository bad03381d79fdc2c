"""The doom dice tray: one place for each number, so that a match can be seen coming."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.thoth.views.models import Tray
from companion_ui.games.thoth.stage.lists import draw_heading
from companion_ui.pieces.dice import draw_die
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.dice_animation import draw_in_flight, tumbling
from companion_ui.stage.panel import Panel, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import brass_trim, draw_walnut
from companion_ui.theme.paint import around, downward, fill, inset, rounded, stroke
from companion_ui.theme.shadows import draw_shadow
from companion_ui.theme.text import CENTRE, draw_text

TRAY_HEIGHT = 174
DOOM_RED = QColor("#A82B25")
_DIE = 64


def _bed(rect: QRectF) -> QRectF:
    return inset(rect.adjusted(0, 52, 0, 0), 11)


def _centre(rect: QRectF, face: int) -> QPointF:
    bed = _bed(rect)
    return QPointF(bed.left() + 6 + (bed.width() - 12) / 6 * (face - 0.5), bed.center().y())


def falling_die(doom: Panel, progress: float) -> Panel:
    """The last die alone, to lie over a tray in which it has not `landed`."""
    (tray,) = doom.args
    assert isinstance(tray, Tray) and tray.last
    rect = around(_centre(doom.rect, tray.last.face), _DIE).translated(0, -_DIE / 3)
    return panel(_draw_arrival, rect, tray.last.face, progress, matched=tray.last.matched)


def draw_doom(painter: QPainter, rect: QRectF, tray: Tray, *, landed: bool = True) -> None:
    draw_heading(painter, rect, "Doom dice", tray.odds * landed)
    box = rect.adjusted(0, 52, 0, 0)
    draw_shadow(painter, box, 16, blur=6, drop=5)
    draw_walnut(painter, box, 16)
    bed = _bed(rect)
    fill(painter, rounded(bed, 8), downward(bed, *reversed(palette.DARK_GREEN_FELT)))
    stroke(painter, rounded(bed, 8), brass_trim(bed), 2.5)
    if tray.real:
        words, font = "In the middle of the table", story_font(32, italic=True)
        draw_text(painter, bed, words, font, palette.IVORY, CENTRE)
        return
    for face in range(1, 7):
        last = tray.last if tray.last and tray.last.face == face else None
        if face in tray.dice and (landed or not last):
            _draw_die(painter, _centre(rect, face), face, counted=last is not None)
        else:
            _draw_place(painter, _centre(rect, face), face)


def _draw_place(painter: QPainter, centre: QPointF, face: int) -> None:
    place = around(centre, _DIE / 2 - 2)
    stroke(painter, rounded(place, 10), palette.faded(palette.MIST, 0.55), 2, dash=7)
    draw_text(painter, place, str(face), label_font(SMALLEST), palette.MIST, CENTRE)


def _tilt(face: int) -> float:
    return face * 5 % 13 - 6


def _draw_die(painter: QPainter, centre: QPointF, face: int, *, counted: bool) -> None:
    centre, tilt = centre - QPointF(0, 2), _tilt(face)
    draw_die(
        painter, centre, _DIE, face, tilt=tilt, counted=counted, body=DOOM_RED, pips=palette.IVORY
    )


def _draw_arrival(
    painter: QPainter, rect: QRectF, face: int, progress: float, *, matched: bool
) -> None:
    """It tumbles in, and a pair then fades."""
    centre = rect.center() + QPointF(0, _DIE / 3 - 2)
    shown, turn = tumbling(face, min(1, progress * 2) if matched else progress)
    if matched:
        painter.setOpacity(min(1, 4 * (1 - progress)))
        draw_in_flight(painter, centre, _DIE, face, _tilt(face), DOOM_RED, palette.IVORY)
    if progress:
        centre += (QPointF(10, -14) if matched else QPointF()) - QPointF(0, turn / 6)
        draw_in_flight(painter, centre, _DIE, shown, _tilt(face) + turn, DOOM_RED, palette.IVORY)
