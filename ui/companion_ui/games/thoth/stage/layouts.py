"""Where everything lies on the stage, in each phase of an expedition."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.state import MoveCard
from companion.games.thoth.views.models import Exploring, Folding, Recap, Unfolded, Unfolding
from companion.rules.turn import Turn
from companion.rules.wording import counted
from companion_ui.games.thoth.stage.city import draw_city, draw_from_afar, draw_hands
from companion_ui.games.thoth.stage.explorer_strip import arrange_strip, strip_top
from companion_ui.games.thoth.stage.folding import arrange_sheets, arrange_writers
from companion_ui.games.thoth.stage.lists import draw_heading, draw_roster
from companion_ui.games.thoth.stage.outcome import OUTCOME_HEIGHT, draw_outcome
from companion_ui.games.thoth.stage.sidebar import arrange_sidebar
from companion_ui.games.thoth.stage.unfolded_sheets import (
    draw_entries,
    draw_explorer,
    draw_questions,
)
from companion_ui.stage.canvas import CANVAS, MARGINS
from companion_ui.stage.card import SIDE, Flourish, Words, draw_card
from companion_ui.stage.furniture import draw_flanks, draw_framed_table
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.prompt import arrange_turn
from companion_ui.stage.regions import CORNER, room_for_code
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font, title_font
from companion_ui.theme.paint import inset
from companion_ui.theme.text import CENTRE, balanced, draw_text, fit_paragraph

_SIDEBAR, _GUTTER, _PLATE = 516, 30, 50


def _table() -> Layout:
    return {"table": panel(draw_framed_table, CANVAS, palette.OXBLOOD_FELT)}


def _draw_title(painter: QPainter, rect: QRectF, title: str) -> None:
    taken = draw_text(painter, rect, title, title_font(56), palette.GILT, CENTRE, smallest=36)
    draw_flanks(painter, rect, taken, palette.BRASS, 260)


def _title(title: str, joining: bool) -> Layout:
    width = CORNER.left() - 126 if joining else MARGINS.width()
    rect = QRectF(96, 84 if joining else 54, width, 76)
    return {"title": panel(_draw_title, rect, title)} | room_for_code(CORNER, joining)


def _split(bottom: float) -> tuple[QRectF, QRectF]:
    whole = QRectF(MARGINS.left(), MARGINS.top(), MARGINS.width(), bottom - MARGINS.top())
    return whole.adjusted(0, 0, -_SIDEBAR - _GUTTER, 0), whole.adjusted(
        whole.width() - _SIDEBAR, 0, 0, 0
    )


def _middle(bottom: float) -> tuple[QRectF, QRectF]:
    """Beside the sidebar: the place of the map or of what covers it, and the prompt's under it."""
    whole = _split(bottom)[0]
    return whole.adjusted(0, 0, 0, -_PLATE - 10), whole.adjusted(0, whole.height() - _PLATE, 0, 0)


def map_rect(scene: Exploring | Unfolded) -> QRectF:
    bottom = MARGINS.bottom() if isinstance(scene, Unfolded) else strip_top(scene.party) - 12
    return _middle(bottom)[0]


def arrange_folding(scene: Folding, turn: Turn, *, joining: bool) -> Layout:
    layout = arrange_writers(scene.writers)
    top = min(writer.rect.top() for writer in layout.values())
    layout = _table() | _title("Fold and pass", joining) | layout
    head = 212 if joining else 146
    layout |= arrange_sheets("Districts", QRectF(96, head, 690, top - head - 116), scene.districts)
    layout |= arrange_sheets("Explorers", QRectF(876, head, 948, top - head - 116), scene.explorers)
    return layout | arrange_turn(QRectF(260, top - 92, 1400, 70), turn)


def _draw_notice(painter: QPainter, rect: QRectF, ribbon: str, title: str, text: str) -> None:
    width = rect.width() - 160
    blocks = (
        Words(balanced(fit_paragraph(title, title_font(72), width, 200, 44)), palette.INK),
        Flourish(),
        Words(
            balanced(fit_paragraph(text, story_font(40, italic=True), width, 220, 30)),
            palette.SEPIA,
        ),
    )
    draw_card(painter, rect, ribbon, palette.RED_RIBBON, blocks)


def arrange_unfolding(scene: Unfolding, turn: Turn, *, joining: bool) -> Layout:
    top = strip_top(scene.party, scene.folded) if scene.party or joining else MARGINS.bottom()
    middle, side = _split(top - 112)
    layout = _table()
    if scene.sheet:
        layout["sheet"] = panel(draw_explorer, middle, scene.sheet)
        layout["ask"] = panel(draw_heading, side, "You might ask", scene.count)
        layout["questions"] = panel(draw_questions, side.adjusted(0, 56, 0, 0), scene.questions)
    else:
        title = (
            f"{counted(len(scene.party), 'explorer')} on the quay"
            if scene.party
            else "An empty quay"
        )
        text = (
            f"Across the bay, Thoth stands dripping. The pile holds {counted(scene.pile, 'map')}."
        )
        room = middle.united(side)
        room = inset(room, 0, max(0, room.height() - 660) / 2)
        card = room.adjusted(730, 0, 0, 0)
        layout["city"] = panel(
            draw_from_afar, QRectF(room.left(), room.top() + 22, 700, room.height() - 22)
        )
        layout["notice"] = panel(_draw_notice, card, "Gadding, the Free Port", title, text)
    layout |= arrange_turn(QRectF(260, top - 92, 1400, 70), turn)
    return layout | arrange_strip(scene.party, scene.folded, joining=joining)


def _draw_move_card(painter: QPainter, rect: QRectF, card: MoveCard) -> None:
    width = rect.width() - 2 * SIDE
    blocks = (
        Words(fit_paragraph(card.name, title_font(48), width, 80, 28), palette.INK),
        Flourish(),
        Words(balanced(fit_paragraph(card.text, story_font(38), width, 220, 28)), palette.INK),
    )
    draw_card(painter, rect, card.test or card.answer, palette.NAVY_ENAMEL, blocks)


def arrange_exploring(scene: Exploring, turn: Turn, *, joining: bool) -> Layout:
    middle, foot = _middle(strip_top(scene.party) - 12)
    side = _split(strip_top(scene.party) - 26)[1]
    layout = _table()
    if scene.city:
        layout["city"] = panel(draw_city, middle.adjusted(0, 0, -424, 0), scene.city)
        layout["hands"] = panel(
            draw_hands, middle.adjusted(middle.width() - 400, 0, 0, 0), scene.city.hands
        )
    elif scene.sheet:
        layout["sheet"] = panel(draw_explorer, middle, scene.sheet)
    elif scene.outcome:
        plate = QRectF(middle.left() - 4, middle.top() - 6, middle.width() + 8, OUTCOME_HEIGHT)
        layout["outcome"] = panel(draw_outcome, plate, scene.outcome)
        if scene.outcome.card:
            card = QRectF(middle.center().x() - 330, plate.bottom() + 40, 660, 440)
            layout["card"] = panel(_draw_move_card, card, scene.outcome.card)
    layout |= arrange_sidebar(side, scene) | arrange_strip(scene.party, joining=joining)
    return layout | arrange_turn(foot, turn)


def _draw_verdict(painter: QPainter, rect: QRectF, verdict: str) -> None:
    draw_text(painter, rect, verdict, story_font(36, italic=True), palette.IVORY, CENTRE)


def arrange_recap(scene: Recap, turn: Turn, *, joining: bool) -> Layout:
    layout = _table() | _title("Home to Gadding", joining)
    top = 212 if joining else 190
    layout["verdict"] = panel(_draw_verdict, layout["title"].rect.translated(0, 58), scene.verdict)
    layout["city"] = panel(draw_city, QRectF(96, top + 10, 700, 920 - top), scene.city)
    pitch = (944 - top) / 2
    lists = (
        ("Came home", scene.survivors, "Nobody"),
        ("Loot", scene.loot, "Empty hands"),
        ("Fell in Thoth", scene.fallen, "Nobody"),
        ("Defeated", scene.slain, "Nothing"),
    )
    for index, (title, lines, none) in enumerate(lists):
        down, across = divmod(index, 2)
        rect = QRectF(826 + across * 540, top + down * pitch, 458 if across else 516, pitch - 14)
        layout[title] = panel(draw_roster, rect, title, lines, none)
    return layout | arrange_turn(QRectF(260, 952, 1400, 70), turn)


def arrange_unfolded(scene: Unfolded, turn: Turn, *, joining: bool) -> Layout:
    side = _split(MARGINS.bottom())[1].adjusted(0, 164 * joining, 0, 0)
    layout = _table() | {"entries": panel(draw_entries, side, scene.entries)}
    return (
        layout | room_for_code(CORNER, joining) | arrange_turn(_middle(MARGINS.bottom())[1], turn)
    )
