"""The two pages that look back: the campaign's quests, and the recap that opens a game night."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.gods.tables import Link
from companion.games.gods.views import recap
from companion.games.gods.views.models import SagaView, TaleView
from companion.rules.wording import counted, listed
from companion_ui.games.gods.art.cards import draw_back
from companion_ui.games.gods.art.challenges import draw_picture
from companion_ui.games.gods.art.icons import draw_link
from companion_ui.games.gods.stage.frame import Frame
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.pieces.labels import draw_banner
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.paragraphs import Line, draw_list, list_height
from companion_ui.stage.regions import cells
from companion_ui.stage.truncate import as_many_as_fit
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_parchment
from companion_ui.theme.paint import inset
from companion_ui.theme.text import draw_text

_ON_A_PAGE = 8
_RIBBONS = {"Won": palette.GREEN_RIBBON, "Abandoned": palette.RED_RIBBON}


def arrange_campaign(view: SagaView, selection: StageSelection, frame: Frame) -> Layout:
    """The latest quests, or those up to the one that the slider is on, and the next face down."""
    cards: list[TaleView | None] = [*view.history.tales, *([] if view.quest else [None])]
    last = len(cards) if selection.era is None else max(selection.era, _ON_A_PAGE)
    cards = cards[:last][-_ON_A_PAGE:]
    tally = f"{counted(view.era, 'quest')}, {view.won} won" if view.era else "No quest yet"
    layout = frame.table(view.title, tally)
    across = len(cards) if len(cards) <= 4 else -(-len(cards) // 2)
    room = inset(frame.body, 0, 100 * (len(cards) <= 4))
    for tale, rect in zip(cards, cells(room, len(cards), across, 480, 24), strict=True):
        name = f"tale {tale.number if tale else 'next'}"
        layout[name] = panel(_draw_tale, rect, tale) if tale else panel(draw_back, rect)
    return layout | frame.prompt(view)


def _draw_tale(painter: QPainter, rect: QRectF, tale: TaleView) -> None:
    draw_parchment(painter, rect)
    tall = rect.height() > 500
    height = min(440, rect.height() - (290 if tall else 215))
    picture = QRectF(rect.left() + 14, rect.top() + 14, rect.width() - 28, height)
    draw_picture(painter, picture, tale.target)
    ribbon = QRectF(rect.center().x() - 170, picture.bottom() - 20, 340, 48)
    words = f"Quest {tale.number}: {tale.outcome.lower()}"
    draw_banner(painter, ribbon, words, _RIBBONS.get(tale.outcome, palette.NAVY_ENAMEL), 28)
    lines = (
        Line(tale.title, story_font(42 if tall else 36, bold=True), palette.INK, 2 if tall else 1),
        Line(tale.goal, story_font(32 if tall else 28, italic=True), palette.SEPIA, 2),
    )
    body = inset(rect, 28, 18)
    body.setTop(ribbon.bottom() + (26 if tall else 14))
    font, room = label_font(28), body.height() - list_height(lines, body.width()) - 8
    heroes = as_many_as_fit(tale.heroes, listed, font, body.width(), 2 if room >= 68 else 1)
    draw_list(painter, body, (*lines, Line(heroes or tale.date, font, palette.SEPIA)))


def arrange_recap(view: SagaView, frame: Frame) -> Layout:
    lists: tuple[tuple[str, Link | None, list[str], str], ...] = (
        ("Open debts", "Owing", recap.debts(view), "No god owes another."),
        ("Enemies", "Enemy", recap.enmities(view), "Heaven is at peace."),
        ("Loose ends", None, list(reversed(view.hooks)), "Nothing is left hanging."),
    )
    layout = frame.table("The Story So Far", f"{view.title} · {view.progress}")
    first, *rest = cells(frame.body, 4, 4, 480)
    tales = view.history.tales[-2 if view.quest else -1 :]
    if not tales:
        layout["tale next"] = panel(draw_back, first)
    for tale, rect in zip(tales, cells(first, len(tales), 1, 480), strict=True):
        layout[f"tale {tale.number}"] = panel(_draw_tale, rect, tale)
    for (title, link, lines, none), rect in zip(lists, rest, strict=True):
        layout[title] = panel(_draw_roll, rect, title, link, tuple(lines), none)
    return layout | frame.prompt(view)


def _draw_roll(
    painter: QPainter,
    rect: QRectF,
    title: str,
    link: Link | None,
    lines: tuple[str, ...],
    none: str,
) -> None:
    draw_parchment(painter, rect, ruled=True)
    body = inset(rect, 34, 34)
    head = QRectF(body.left(), body.top(), body.width(), 52)
    if link:
        draw_link(painter, QRectF(head.left(), head.top(), 52, 52), link)
        head.setLeft(head.left() + 68)
    draw_text(painter, head, title, title_font(36), palette.RED, smallest=28)
    painter.fillRect(QRectF(body.left(), head.bottom() + 14, body.width(), 1.5), palette.DARK_BRASS)
    items = [
        Line(line, story_font(36 if len(lines) < 8 else 30), palette.INK, 5, 20) for line in lines
    ]
    nothing = Line(none, story_font(30, italic=True), palette.SEPIA)
    draw_list(painter, body.adjusted(0, 88, 0, 0), items or [nothing], palette.SEPIA)
