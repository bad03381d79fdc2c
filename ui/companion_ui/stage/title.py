"""The stage when there is no play to show."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion_ui.pieces.beads import SPECIALS, draw_pile, draw_special
from companion_ui.pieces.dice import draw_die
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.tokens import draw_laurel
from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.furniture import draw_flanks, draw_flourish, draw_framed_table
from companion_ui.stage.join_overlay import spare
from companion_ui.stage.panel import panel
from companion_ui.stage.scene import StageScene
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font, title_font
from companion_ui.theme.materials import draw_mat
from companion_ui.theme.text import CENTRE, draw_paragraph


class BlankScene(StageScene):
    def __init__(self) -> None:
        super().__init__()
        self.setBackgroundBrush(palette.BLACK)


class TitleScene(StageScene):
    """A heading and a line, on a table laid for a game. It has no view, since a model would
    make a launch with a TV wait for pydantic."""

    gives_way = "joining"

    def __init__(self, heading: str, line: str) -> None:
        super().__init__()
        self.set_words(heading, line)

    def set_words(self, heading: str, line: str) -> None:
        self.heading = heading
        self.panels = {
            "table": panel(_draw_laid_table, CANVAS),
            "words": panel(_draw_words, QRectF(280, 400, 1360, 390), heading, line),
            "joining": spare(QRectF(1650, 490, 174, 210)),
        }
        self.settle()


def _draw_laid_table(painter: QPainter, rect: QRectF) -> None:
    draw_framed_table(painter, rect, palette.GREEN_FELT)
    middle = rect.center().x()
    draw_laurel(painter, QPointF(middle, 216), 132)
    draw_die(painter, QPointF(middle - 44, 232), 96, 5, tilt=-14)
    draw_die(painter, QPointF(middle + 48, 190), 96, 6, tilt=11)
    for side, colours in ((-1, (0, 1)), (1, (2, 5))):
        for colour, (across, down, radius, count) in zip(
            colours, ((690, 200, 104, 44), (480, 250, 72, 17)), strict=True
        ):
            centre = QPointF(middle + side * across, down)
            draw_pile(painter, centre, radius, count, palette.seat_colour(colour), seed=colour)
        for index, special in enumerate(SPECIALS):
            draw_special(painter, QPointF(middle + side * 690 + 76 * (index - 1), 910), 32, special)
    for colour in range(len(palette.SEAT_COLOURS)):
        draw_medallion(painter, QPointF(middle + (colour - 3.5) * 100, 910), 38, colour)
    draw_flanks(painter, rect, QRectF(middle - 390, 910, 780, 0), palette.BRASS, 130)


def _draw_words(painter: QPainter, rect: QRectF, heading: str, line: str) -> None:
    draw_mat(painter, rect, corner=28)
    body = rect.adjusted(70, 40, -70, -34)
    above = QRectF(body.left(), body.top(), body.width(), 156)
    draw_paragraph(
        painter, above, heading, title_font(108), palette.GILT, CENTRE, smallest=44, leading=1.15
    )
    draw_flourish(
        painter, QRectF(body.left(), above.bottom(), body.width(), 24), palette.BRASS, 260
    )
    below = body.adjusted(0, 190, 0, 0)
    font = story_font(46, italic=True)
    draw_paragraph(painter, below, line, font, palette.IVORY, CENTRE, smallest=30)
