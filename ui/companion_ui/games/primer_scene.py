"""One page of how to play: three illustrated cards and a line to remember."""

from collections.abc import Mapping
from importlib import import_module

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.rules.model import Frozen
from companion.rules.primer import Point
from companion.rules.turn import Turn
from companion_ui.games.catalogue import CATALOGUE
from companion_ui.games.primer_pages import pages_of
from companion_ui.stage.canvas import CANVAS, MARGINS, SMALLEST
from companion_ui.stage.furniture import draw_framed_table
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.primer_props import Picture, Props
from companion_ui.stage.prompt import draw_prompt
from companion_ui.stage.scene import StageScene
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import brass_trim, draw_felt, draw_parchment
from companion_ui.theme.paint import inset, rounded, stroke
from companion_ui.theme.palette import Shades
from companion_ui.theme.text import CENTRE, RIGHT, TOP, draw_paragraph, draw_text

_GAP = 30


class _Opening(Frozen):
    page: int


class PrimerScene(StageScene):
    def __init__(self, kind: str, page: int = 0) -> None:
        super().__init__()
        art = import_module(f"companion_ui.games.{CATALOGUE[kind].package}.primer")
        self._name, self.pages = CATALOGUE[kind].name, pages_of(kind)
        self._felt: Shades = art.FELT
        self._pictures: Mapping[str, Picture] = art.PICTURES
        self.turn_to(page)

    def turn_to(self, page: int) -> None:
        self.page = page
        self.show_view(_Opening(page=page))

    def arrange(self, view: Frozen) -> Layout:
        page = self.pages[self.page]
        head = QRectF(MARGINS.left(), 62, MARGINS.width(), 140)
        folio = f"{self.page + 1} of {len(self.pages)}"
        layout = {
            "table": panel(draw_framed_table, CANVAS, self._felt),
            "title": panel(_draw_title, head, self._name, page.title, folio),
        }
        width = (MARGINS.width() - 2 * _GAP) / 3
        for index, point in enumerate(page.points):
            card = QRectF(MARGINS.left() + index * (width + _GAP), 216, width, 696)
            picture = self._pictures[point.picture]
            layout[f"point {index}"] = panel(_draw_point, card, point, picture, self._felt)
        foot = QRectF(MARGINS.left(), 940, MARGINS.width(), 82)
        return layout | {"prompt": panel(draw_prompt, foot, Turn(who="", does=page.moral), None)}


def _draw_title(painter: QPainter, rect: QRectF, game: str, title: str, folio: str) -> None:
    above, below = rect.adjusted(0, 0, 0, -98), rect.adjusted(0, 42, 0, 0)
    draw_text(painter, above, f"How to play {game}", label_font(32), palette.IVORY, CENTRE)
    draw_text(painter, inset(above, 4, 0), folio, label_font(32), palette.IVORY, RIGHT)
    draw_text(painter, below, title, title_font(76), palette.GILT, CENTRE, smallest=48)


def _draw_point(
    painter: QPainter, rect: QRectF, point: Point, picture: Picture, felt: Shades
) -> None:
    draw_parchment(painter, rect, corner=18)
    well = QRectF(rect.left() + 18, rect.top() + 18, rect.width() - 36, 336)
    draw_felt(painter, well, felt, 12)
    stroke(painter, rounded(well, 12), brass_trim(well), 4)
    picture(Props(painter, well.center()))
    line = QRectF(well.left(), well.bottom() + 16, well.width(), 66)
    draw_text(painter, line, point.heading, title_font(42), palette.RED, CENTRE, smallest=34)
    body = QRectF(well.left() + 14, line.bottom() + 6, well.width() - 28, 252)
    font = story_font(38)
    draw_paragraph(
        painter, body, point.text, font, palette.INK, CENTRE, smallest=SMALLEST, valign=TOP
    )
