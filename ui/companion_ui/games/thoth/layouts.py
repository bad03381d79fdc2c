"""Where everything lies on the stage, in each phase of an expedition."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.state import MoveCard
from companion.games.thoth.view_models import (
    Exploring,
    FoldedSheet,
    Folding,
    Recap,
    Unfolded,
    Unfolding,
)
from companion.rules.state import counted
from companion_ui.games.thoth.city import draw_city, draw_hands
from companion_ui.games.thoth.outcome import OUTCOME_HEIGHT, draw_outcome
from companion_ui.games.thoth.sheets import (
    draw_entries,
    draw_explorer,
    draw_folded,
    draw_questions,
    draw_writer,
)
from companion_ui.games.thoth.sidebar import arrange_sidebar, draw_list
from companion_ui.games.thoth.strip import arrange_strip, strip_top
from companion_ui.games.thoth.tray import draw_heading
from companion_ui.stage.canvas import CANVAS, MARGINS
from companion_ui.stage.card import SIDE, Flourish, Words, draw_card
from companion_ui.stage.furniture import draw_flanks, draw_framed_table, draw_prompt
from companion_ui.stage.panel import Layout, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font, title_font
from companion_ui.theme.paint import inset
from companion_ui.theme.text import CENTRE, balanced, draw_text, fit_paragraph

_SIDEBAR, _GUTTER = 516, 30


def _table() -> Layout:
    return {"table": panel(draw_framed_table, CANVAS, palette.OXBLOOD_FELT)}


def _draw_title(painter: QPainter, rect: QRectF, title: str) -> None:
    taken = draw_text(painter, rect, title, title_font(56), palette.GILT, CENTRE, smallest=36)
    draw_flanks(painter, rect, taken, palette.BRASS, 260)


def _title(title: str) -> Layout:
    return {"title": panel(_draw_title, QRectF(96, 54, MARGINS.width(), 76), title)}


def _split(bottom: float) -> tuple[QRectF, QRectF]:
    whole = QRectF(MARGINS.left(), MARGINS.top(), MARGINS.width(), bottom - MARGINS.top())
    return whole.adjusted(0, 0, -_SIDEBAR - _GUTTER, 0), whole.adjusted(
        whole.width() - _SIDEBAR, 0, 0, 0
    )


def map_rect(scene: Exploring | Unfolded) -> QRectF:
    if isinstance(scene, Unfolded):
        return _split(MARGINS.bottom())[0]
    return _split(strip_top(scene.party) - 26)[0]


def _sheets(name: str, rect: QRectF, sheets: Sequence[FoldedSheet]) -> Layout:
    done = sum(sheet.holder is None for sheet in sheets)
    aside = f"{done} of {len(sheets)} finished" if sheets else "On paper"
    layout: Layout = {name: panel(draw_heading, rect, name, aside)}
    room, sheets = rect.adjusted(0, 64, 0, 0), sheets[-16:]
    rows = 1 if len(sheets) <= 3 else 2
    columns = max(1, -(-len(sheets) // rows))
    width, height = min(230, (room.width() + 26) / columns), min(330, (room.height() + 24) / rows)
    width = min(width, height * 0.86)
    for index, sheet in enumerate(sheets):
        down, across = divmod(index, columns)
        in_row = min(columns, len(sheets) - down * columns)
        left = room.center().x() + (across - in_row / 2) * width + 13
        top = room.center().y() + (down - rows / 2) * height + 12
        layout[f"{name} {index}"] = panel(
            draw_folded, QRectF(left, top, width - 26, height - 24), sheet
        )
    return layout


def arrange_folding(scene: Folding) -> Layout:
    rows = 1 if len(scene.writers) <= 4 else 2
    top = MARGINS.bottom() - rows * 120 + 12
    layout = _table() | _title("Fold and pass")
    layout |= _sheets("Districts", QRectF(96, 146, 690, top - 262), scene.districts)
    layout |= _sheets("Explorers", QRectF(876, 146, 948, top - 262), scene.explorers)
    layout["prompt"] = panel(draw_prompt, QRectF(400, top - 92, 1120, 70), scene.prompt, None)
    columns = -(-len(scene.writers) // rows)
    for index, writer in enumerate(scene.writers):
        down, across = divmod(index, columns)
        in_row = min(columns, len(scene.writers) - down * columns)
        left = MARGINS.center().x() + (across - in_row / 2) * 436 + 8
        layout[f"writer {index}"] = panel(
            draw_writer, QRectF(left, top + down * 120, 420, 108), writer
        )
    return layout


def _draw_notice(painter: QPainter, rect: QRectF, ribbon: str, title: str, text: str) -> None:
    width = rect.width() - 160
    blocks = (
        Words(fit_paragraph(title, title_font(72), width, 200, 44), palette.INK),
        Flourish(),
        Words(
            balanced(fit_paragraph(text, story_font(40, italic=True), width, 220, 30)),
            palette.SEPIA,
        ),
    )
    draw_card(painter, rect, ribbon, palette.RED_RIBBON, blocks)


def arrange_unfolding(scene: Unfolding) -> Layout:
    top = strip_top(scene.party) if scene.party else MARGINS.bottom()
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
        card = inset(middle.united(side), 200, 40)
        layout["notice"] = panel(_draw_notice, card, "Gadding, the Free Port", title, text)
    layout["prompt"] = panel(draw_prompt, QRectF(260, top - 92, 1400, 70), scene.prompt, None)
    return layout | arrange_strip(scene.party)


def _draw_move_card(painter: QPainter, rect: QRectF, card: MoveCard) -> None:
    width = rect.width() - 2 * SIDE
    blocks = (
        Words(fit_paragraph(card.name, title_font(48), width, 80, 28), palette.INK),
        Flourish(),
        Words(balanced(fit_paragraph(card.text, story_font(38), width, 220, 28)), palette.INK),
    )
    draw_card(painter, rect, card.test or card.answer, palette.NAVY_ENAMEL, blocks)


def arrange_exploring(scene: Exploring) -> Layout:
    middle, side = _split(strip_top(scene.party) - 26)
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
            card = QRectF(middle.center().x() - 330, plate.bottom() + 60, 660, 440)
            layout["card"] = panel(_draw_move_card, card, scene.outcome.card)
    return layout | arrange_sidebar(side, scene) | arrange_strip(scene.party)


def arrange_recap(scene: Recap) -> Layout:
    layout = _table() | _title("Home to Gadding")
    layout["city"] = panel(draw_city, QRectF(96, 150, 700, 780), scene.city)
    lists = (
        ("Came home", scene.survivors, "Nobody"),
        ("Loot", scene.loot, "Empty hands"),
        ("Fell in Thoth", scene.fallen, "Nobody"),
        ("Defeated", scene.slain, "Nothing"),
    )
    for index, (title, lines, none) in enumerate(lists):
        down, across = divmod(index, 2)
        rect = QRectF(826 + across * 540, 140 + down * 402, 458 if across else 516, 388)
        layout[title] = panel(draw_list, rect, title, lines, none)
    layout["prompt"] = panel(draw_prompt, QRectF(260, 952, 1400, 70), scene.verdict, None)
    return layout


def arrange_unfolded(scene: Unfolded) -> Layout:
    return _table() | {"entries": panel(draw_entries, _split(MARGINS.bottom())[1], scene.entries)}
