"""A hero's action, explained from left to right: the die or card, each step, the result."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.gods.cards import FACES, Card
from companion.games.gods.state import Step
from companion.games.gods.tables import is_success
from companion.games.gods.views.models import Deed, SagaView
from companion_ui.games.gods.art.cards import draw_playing_card
from companion_ui.pieces.dice import draw_die, draw_tray
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.tokens import draw_laurel, draw_token
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.dice_animation import draw_in_flight, tumbling
from companion_ui.stage.panel import Layout, Panel, panel
from companion_ui.stage.paragraphs import Line, draw_list
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_enamel
from companion_ui.theme.paint import around, inset, polyline, stroke
from companion_ui.theme.text import (
    CENTRE,
    TOP,
    draw_paragraph,
    draw_text,
    elided,
    text_width,
)

_PIECE = QRectF(104, 410, 252, 346)
_WORDS = QRectF(384, 444, 1000, 292)
_RESULT = QRectF(1400, 450, 398, 274)
_DIE = 136


def arrange_card(view: SagaView, card: Card) -> Layout:
    caption, face = "", None
    if card in FACES:
        god = view.gods[card]
        face = god.face
        caption = f"{god.name} · {god.domain}" if god.named else "A new god"
        if text_width(caption, story_font(SMALLEST, bold=True)) > _PIECE.width() - 20:
            caption = f"{god.name}\n{god.domain}"
    return {"piece": panel(draw_playing_card, _PIECE, card, caption, face)}


def arrange_deed(view: SagaView, deed: Deed) -> Layout:
    layout = (
        arrange_card(view, deed.card)
        if deed.card
        else {"piece": panel(draw_roll, _PIECE, deed.die)}
    )
    layout["line"] = panel(_draw_line, QRectF(_WORDS.left(), 446, _WORDS.width(), 52), deed.line)
    steps = deed.steps or deed.answers
    wordy = any(len(step.text) * len(steps) > 110 for step in steps)
    width, top = _WORDS.width() / len(steps), 502 if wordy else 520
    for index, step in enumerate(steps):
        rect = QRectF(_WORDS.left() + width * index, top, width, 734 - top)
        layout[f"step {index}"] = panel(_draw_step, rect, step, leads=bool(deed.result))
    layout["result"] = panel(_draw_result, _RESULT, deed, "" if deed.result else view.headline)
    return layout


def draw_roll(painter: QPainter, rect: QRectF, face: int | None) -> None:
    """With no `face`, the die is still in the air."""
    draw_tray(painter, around(rect.center() + QPointF(12, 0), 112))
    if face:
        draw_die(painter, rect.center() + QPointF(12, -4), _DIE, face, tilt=-7)


def tumbling_die(face: int, progress: float) -> Panel:
    rect = around(_PIECE.center() + QPointF(12, -4), _DIE * 0.6)
    return panel(_draw_tumbling, rect, *tumbling(face, progress))


def _draw_tumbling(painter: QPainter, rect: QRectF, face: int, turn: float) -> None:
    draw_in_flight(painter, rect.center(), _DIE, face, -7 - turn)


def _draw_line(painter: QPainter, rect: QRectF, line: str) -> None:
    draw_text(painter, rect, line, story_font(38), palette.INK, smallest=SMALLEST)


def _draw_step(painter: QPainter, rect: QRectF, step: Step, *, leads: bool) -> None:
    centre = rect.topLeft() + QPointF(44, 42)
    draw_token(painter, centre, 42, None, palette.NAVY_ENAMEL)
    draw_text(
        painter, around(centre, 42), step.figure, story_font(44, bold=True), palette.IVORY, CENTRE
    )
    if leads:
        y, end = centre.y(), rect.right() - 18
        stroke(painter, polyline((centre.x() + 60, y), (end, y)), palette.DARK_BRASS, 2.5)
        draw_glyph(painter, QPointF(end - 4, y), 22, "right", palette.DARK_BRASS)
    lines = (
        Line(step.title, label_font(31, bold=True), palette.INK, 2 if rect.width() < 300 else 1),
        Line(step.text, label_font(28), palette.SEPIA, 3, 0),
    )
    draw_list(painter, rect.adjusted(0, 90, -12, 2), lines)


def _draw_result(painter: QPainter, rect: QRectF, deed: Deed, question: str) -> None:
    good = deed.result is None or is_success(deed.result)
    draw_enamel(painter, rect, palette.NAVY_ENAMEL if good else palette.RED_RIBBON)
    body = inset(rect, 14, 12)
    top = QRectF(body.left(), body.top(), body.width(), 130)
    if deed.result is None:
        draw_text(
            painter,
            top.adjusted(0, 0, 0, -70),
            "The Oracle rules",
            title_font(30),
            palette.GILT,
            CENTRE,
        )
        asked, font = body.adjusted(8, 56, -8, 0), story_font(42, bold=True)
        draw_paragraph(painter, asked, question, font, palette.IVORY, CENTRE, smallest=SMALLEST)
        return
    if good:
        draw_laurel(painter, top.center() - QPointF(0, 0), 62)
    if deed.total is None:
        draw_glyph(painter, top.center(), 92, "skull", palette.GILT)
    else:
        draw_text(painter, top, str(deed.total), story_font(84, bold=True), palette.GILT, CENTRE)
    name = QRectF(body.left(), top.bottom() + 2, body.width(), 44)
    draw_text(painter, name, deed.result, title_font(38), palette.IVORY, CENTRE, smallest=SMALLEST)
    teller = elided(deed.teller, label_font(28), body.width() - 110)
    for row, words in enumerate((deed.consequence, f"{teller} tells it")):
        below = QRectF(body.left(), name.bottom() + 2 + 34 * row, body.width(), 34)
        draw_paragraph(painter, below, words, label_font(28), palette.IVORY, CENTRE, valign=TOP)
