"""The latest roll, on a plate that lies over the map’s heading and hides none of the map."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.state import Outcome
from companion_ui.pieces.dice import draw_die
from companion_ui.pieces.labels import draw_banner
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.dice_animation import draw_in_flight, tumbling
from companion_ui.stage.panel import Panel, panel
from companion_ui.stage.truncate import ends_kept
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_mat
from companion_ui.theme.paint import inset
from companion_ui.theme.text import CENTRE, draw_paragraph, draw_text, enlarged, text_width

OUTCOME_HEIGHT = 120
_DIE = 72


def _centre(rect: QRectF, index: int) -> QPointF:
    return QPointF(rect.left() + 26 + _DIE / 2 + (_DIE + 12) * index, rect.center().y() - 3)


def _tilt(index: int, face: int) -> float:
    return (index * 7 + face * 3) % 15 - 7


def tumbling_dice(plate: Panel, progress: float) -> Panel:
    """The dice alone, to lie over a `plate` that has not `landed`."""
    (outcome,) = plate.args
    assert isinstance(outcome, Outcome)
    rect = QRectF(plate.rect)
    rect.setWidth(26 + (_DIE + 12) * len(outcome.dice))
    return panel(_draw_tumbling, rect, outcome.dice, progress)


def _draw_tumbling(painter: QPainter, rect: QRectF, dice: tuple[int, ...], progress: float) -> None:
    for index, face in enumerate(dice):
        shown, turn = tumbling(face, progress)
        centre = _centre(rect, index) - QPointF(0, turn / 12)
        draw_in_flight(painter, centre, _DIE, shown, _tilt(index, face) + turn)


def draw_outcome(painter: QPainter, rect: QRectF, outcome: Outcome, *, landed: bool = True) -> None:
    """Until the dice have `landed`, neither they nor the verdict are on it."""
    draw_mat(painter, rect, active=True, corner=20, stitched=False)
    for index, face in enumerate(outcome.dice if landed else ()):
        draw_die(painter, _centre(rect, index), _DIE, face, tilt=_tilt(index, face))
    room = inset(rect, 26, 2).adjusted((_DIE + 12) * len(outcome.dice), 0, 0, 0)
    if outcome.total is not None:
        total = QRectF(room.left(), room.top(), 112, room.height())
        if landed:
            draw_text(
                painter, total, str(outcome.total), story_font(88, bold=True), palette.GILT, CENTRE
            )
        room.setLeft(total.right() + 14)
    if outcome.verdict:
        font = label_font(36, bold=True)
        width = text_width(outcome.verdict, enlarged(font)) + 68
        band = QRectF(room.right() - width, room.center().y() - 31, width, 62)
        if landed:
            shades = palette.GREEN_RIBBON if outcome.good else palette.RED_RIBBON
            draw_banner(painter, band, outcome.verdict, shades, font.pixelSize())
        room.setRight(band.left() - 14)
    small = label_font(30)
    lines = 0 if not outcome.detail else 1 + (text_width(outcome.detail, small) > room.width())
    head = QRectF(room.left(), room.center().y() - 24 - 17 * lines, room.width(), 48)
    font = story_font(40, bold=True)
    heading = ends_kept(outcome.heading, font, head.width())
    draw_text(painter, head, heading, font, palette.IVORY, smallest=SMALLEST)
    below = QRectF(room.left(), head.bottom(), room.width(), 34 * lines)
    draw_paragraph(
        painter, below, outcome.detail, small, palette.GILT, smallest=SMALLEST, leading=1.1
    )
