"""The page of the heroes' sheets."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.gods.cards import FACES, Face, in_a_sentence
from companion.games.gods.tables import TRAITS, Trait
from companion.games.gods.views.models import HeroView, SagaView
from companion.rules.wording import capital, listed, signed
from companion_ui.games.gods.stage.frame import Frame
from companion_ui.pieces.labels import draw_pill
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.portraits import draw_bust, draw_seated
from companion_ui.pieces.tokens import draw_laurel
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.paragraphs import Line, draw_list, larger, list_height
from companion_ui.stage.regions import cells
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_mat, draw_plate
from companion_ui.theme.paint import fill, inset, rounded, stroke
from companion_ui.theme.text import (
    CENTRE,
    draw_lines,
    draw_text,
    fit_paragraph,
    text_width,
)

TRAITS_HEIGHT = 82
_MARGINS, _NAME_HEIGHT, _UNDER_FACE, _UNDER_TRAITS = (24, 18), 94, 24, 8
_TALL = 600  # a taller sheet has the face above the traits


def draw_name(painter: QPainter, rect: QRectF, hero: HeroView, note: str, pill: str = "") -> None:
    arch = QRectF(rect.left() - 8, rect.top() - 8, 72, 92)
    draw_seated(painter, arch, hero.face, hero.colour, away=hero.away)
    line, font = (
        QRectF(rect.left() + 72, rect.top(), rect.width() - 72, 46),
        story_font(38, bold=True),
    )
    below = line.translated(0, 41)
    if pill:
        plate = QRectF(line.right() - 116, line.top() + 2, 116, 42)
        draw_pill(painter, plate, pill)
        line.setRight(plate.left() - 10)
    name = hero.name or hero.player
    if text_width(name, story_font(SMALLEST, bold=True)) > line.width() and not hero.away:
        line.setBottom(below.bottom())  # the name matters more than the note
        words = fit_paragraph(name, font, line.width(), 84, SMALLEST, leading=1.15)
        draw_lines(painter, line, words, palette.IVORY)
        return
    line.setLeft(
        draw_text(painter, line, name, font, palette.IVORY, smallest=SMALLEST).right() + 14
    )
    if hero.name and line.width() >= min(110, text_width(hero.player, label_font(28))):
        draw_text(painter, line.translated(0, 3), hero.player, label_font(28), palette.MIST)
    draw_text(painter, below, note, story_font(28, italic=True), palette.MIST)


def draw_traits(painter: QPainter, rect: QRectF, hero: HeroView, used: Trait | None) -> None:
    if not hero.traits:
        return
    font = label_font(28)
    labels = [trait if rect.width() >= 510 else trait[:3] for trait in TRAITS]
    widths = [max(58, text_width(label, font)) for label in labels]
    gap, left = (rect.width() - sum(widths)) / len(labels), rect.left()
    for trait, label, width in zip(TRAITS, labels, widths, strict=True):
        column = QRectF(left, rect.top(), width + gap, 44)
        pill = inset(column, (column.width() - min(68, column.width() - 4)) / 2, 0)
        if trait == used:
            draw_plate(painter, pill, shadow=False)
        else:
            fill(painter, rounded(pill, 22), palette.NIGHT)
            stroke(painter, rounded(pill, 22), palette.DARK_BRASS, 1.5)
        ink = palette.INK if trait == used else palette.IVORY
        draw_text(painter, pill, signed(hero.traits[trait]), story_font(32, bold=True), ink, CENTRE)
        ink = palette.GILT if trait == used else palette.MIST
        draw_text(painter, column.translated(0, 42), label, font, ink, CENTRE)
        left = column.right()


def arrange_heroes(view: SagaView, frame: Frame) -> Layout:
    count, names = len(view.heroes), {card: god.name for card, god in view.gods.items()}
    across = count if count <= 3 else -(-count // 2)
    making = any(hero.awaited and not hero.name for hero in view.heroes)
    layout = frame.table("The Heroes", view.detail if making else f"{view.oracle} is the Oracle")
    sheets = list(zip(view.heroes, cells(frame.body, count, across, 854), strict=True))
    roomy = all(_has_room(rect, hero, names) for hero, rect in sheets)  # all in one size of type
    for hero, rect in sheets:
        layout[f"sheet {hero.seat}"] = panel(_draw_sheet, rect, hero, names, roomy=roomy)
    return layout | frame.prompt(view)


def _has_room(rect: QRectF, hero: HeroView, names: dict[Face, str]) -> bool:
    """Whether its lines would fit in larger type."""
    body = inset(rect, *_MARGINS)
    above = _NAME_HEIGHT + _face_height(hero) + _UNDER_FACE + TRAITS_HEIGHT + _UNDER_TRAITS
    lines = larger(_lines(hero, names, body.width(), tall=True))
    return rect.height() > _TALL and list_height(lines, body.width()) <= body.height() - above


def _face_height(hero: HeroView) -> int:
    return 230 if hero.deeds else 360


def _draw_sheet(
    painter: QPainter, rect: QRectF, hero: HeroView, names: dict[Face, str], *, roomy: bool
) -> None:
    draw_mat(painter, rect, active=hero.awaited)
    body = inset(rect, *_MARGINS)
    if not hero.name:
        draw_name(painter, body, hero, "Away" if hero.away else "")
        words = "is making a hero" if hero.awaited else "has a hero to make"
        radius = min(130, body.height() * 0.26)
        draw_laurel(painter, body.center(), radius, palette.DARK_BRASS)
        draw_medallion(painter, body.center(), radius * 0.62, hero.colour, greyed=not hero.awaited)
        below = QRectF(body.left(), body.center().y() + radius + 20, body.width(), 48)
        draw_text(painter, below, words, story_font(34, italic=True), palette.MIST, CENTRE)
        return
    patrons = [god for god in FACES if hero.standings.get(god) == "Patron"]
    tall = rect.height() > _TALL
    face, wide = hero.face, rect.width() > 800
    if tall or wide:  # the face has a place of its own
        hero = hero.model_copy(update={"face": None})
    if wide and not tall:
        draw_bust(painter, QRectF(body.right() - 190, body.top() + 30, 190, 290), face)
        body.setRight(body.right() - 214)
    serves = f"Serves {listed([names[god] for god in patrons])}" if patrons else "Has no patron"
    draw_name(painter, body, hero, "Away" if hero.away else serves)
    body.setTop(body.top() + _NAME_HEIGHT)
    if tall:
        height = _face_height(hero)
        draw_bust(painter, QRectF(body.left(), body.top() + 4, body.width(), height), face)
        body.setTop(body.top() + height + _UNDER_FACE)
    draw_traits(painter, QRectF(body.left(), body.top(), body.width(), 0), hero, None)
    body.setTop(body.top() + TRAITS_HEIGHT + _UNDER_TRAITS)
    lines = _lines(hero, names, body.width(), tall=tall)
    draw_list(painter, body, larger(lines) if roomy else lines)


def _lines(hero: HeroView, names: dict[Face, str], width: float, *, tall: bool) -> list[Line]:
    said = Line(f"“{hero.introduction}”", story_font(30, italic=True), palette.IVORY, 3)
    giver = ", from {}" if tall or width > 420 else ""  # on a narrow sheet it would be cut
    gifts = [
        Line(
            capital(gift.name) + giver.format(in_a_sentence(names[gift.giver])),
            label_font(28),
            palette.GILT,
            2,
            6,
        )
        for gift in reversed(hero.gifts)
    ]
    deeds = [Line(deed, label_font(28), palette.MIST, 2, 6) for deed in reversed(hero.deeds)]
    gains = Line(hero.gains, label_font(28, bold=True), palette.GOOD)
    lines = [said, *gifts, *deeds] if tall or not deeds else [*gifts, *deeds]
    return [gains, *lines]
