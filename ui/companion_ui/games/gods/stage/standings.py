"""The second page of the Tapestry: every hero's standing with every god."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.gods.cards import FACES, Face
from companion.games.gods.tables import Standing
from companion.games.gods.views.models import GodView, HeroView, SagaView
from companion_ui.games.gods.art.icons import STANDING_INKS, draw_standing, draw_standing_word
from companion_ui.games.gods.art.tapestry_cloth import CHOSEN, CLOTH, draw_seam, draw_weave
from companion_ui.games.gods.stage.frame import Frame
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.games.gods.stage.tapestry import draw_god
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.names import draw_named
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.truncate import shortened
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import brass_trim
from companion_ui.theme.paint import fill, inset, rounded, stroke
from companion_ui.theme.shadows import draw_shadow
from companion_ui.theme.text import CENTRE, draw_text, text_width

GROUNDS: dict[Standing, QColor] = {
    "Patron": QColor("#5E4714"),
    "Pleased": QColor("#14503F"),
    "Watching": QColor("#3A4876"),
    "Offended": QColor("#66301A"),
    "Enemy": QColor("#6E1A17"),
}
_NAMES, _HEAD, _ROW = 390, 84, 60


def arrange_standings(view: SagaView, selection: StageSelection, frame: Frame) -> Layout:
    heroes, room = [hero for hero in view.heroes if hero.name], frame.body
    width = min(380, (room.width() - _NAMES - 10) / max(1, len(heroes)))
    cloth = QRectF(0, 126, _NAMES + width * len(heroes) + 10, _HEAD + 12 * _ROW + 6)
    cloth.moveLeft(room.center().x() - cloth.width() / 2)
    aside = view.progress if selection.page else view.detail
    layout = frame.table("Gods and Heroes", aside if heroes else "Heroes appear here once made")
    layout["cloth"] = panel(_draw_cloth, cloth, tuple(view.gods.values()), selection.god)
    names = tuple(hero.name for hero in heroes)
    for index, hero in enumerate(heroes):
        rect = QRectF(cloth.left() + _NAMES + width * index, cloth.top(), width, cloth.height())
        changed = {change.god for change in view.changes if change.seat == hero.seat}
        layout[f"standings {hero.seat}"] = panel(_draw_column, rect, hero, changed, names)
    return layout | frame.prompt(view)


def _draw_cloth(
    painter: QPainter, rect: QRectF, gods: tuple[GodView, ...], chosen: Face | None
) -> None:
    draw_shadow(painter, rect, 10)
    fill(painter, rounded(rect, 10), CLOTH)
    draw_weave(painter, inset(rect, 3))
    for index, god in enumerate(gods):
        row = QRectF(rect.left(), rect.top() + _HEAD + _ROW * index, rect.width(), _ROW)
        if god.card == chosen:
            painter.fillRect(row, CHOSEN)
        if index % 3 == 0:
            draw_seam(painter, (row.left(), row.top()), (row.right(), row.top()))
        draw_god(painter, QRectF(row.left() + 20, row.top(), 356, _ROW), god, named=god.named)
    stroke(painter, rounded(rect, 10), brass_trim(rect), 3)


def _draw_column(
    painter: QPainter, rect: QRectF, hero: HeroView, changed: set[Face], names: tuple[str, ...]
) -> None:
    head = QRectF(rect.left() + 4, rect.top() + 23, rect.width() - 8, 40)
    name = story_font(34, bold=True)
    if rect.width() < 240:
        draw_medallion(painter, QPointF(head.center().x(), rect.top() + 25), 17, hero.colour)
        below = head.translated(0, 19)
        short = shortened(names, names.index(hero.name), name, below.width())
        draw_text(painter, below, short, name, palette.IVORY, CENTRE, smallest=SMALLEST)
    else:
        draw_named(painter, head, hero.colour, hero.name, name, palette.IVORY)
    font = label_font(28 if rect.width() < 240 else 32, bold=True)
    for index, god in enumerate(FACES):
        cell = inset(QRectF(rect.left(), rect.top() + _HEAD + _ROW * index, rect.width(), _ROW), 5)
        if standing := hero.standings.get(god):
            fill(painter, rounded(cell, 10), GROUNDS[standing])
            spare = cell.width() - text_width(standing, font) - font.pixelSize() - 8
            if spare < 0:
                draw_text(painter, cell, standing, font, STANDING_INKS[standing], CENTRE)
            else:
                draw_standing_word(painter, inset(cell, spare / 2, 0), standing, font)
        else:
            faint = palette.faded(palette.MIST, 0.5)
            draw_standing(painter, QPointF(cell.center()), 20, "Apathetic", faint)
        if god in changed:
            stroke(painter, rounded(cell, 10), palette.IVORY, 4)
