"""The quest page: the road, a band that explains what has just happened, and the heroes."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.gods.cards import in_a_sentence
from companion.games.gods.rules.tapestry import standing_in_words
from companion.games.gods.views.models import Change, Deed, QuestView, SagaView
from companion.rules.turn import Turn
from companion.rules.wording import capital, listed
from companion_ui.games.gods.art.challenges import draw_picture
from companion_ui.games.gods.art.icons import STANDING_INKS
from companion_ui.games.gods.art.odds_bars import draw_odds_key, draw_weighing
from companion_ui.games.gods.stage.deed import arrange_card, arrange_deed
from companion_ui.games.gods.stage.frame import Frame
from companion_ui.games.gods.stage.hero_strip import arrange_chooser, arrange_strip
from companion_ui.games.gods.stage.road import arrange_road
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.paragraphs import Line, draw_list
from companion_ui.stage.prompt import arrange_turn
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_parchment
from companion_ui.theme.paint import around, fill, inset, rounded
from companion_ui.theme.text import (
    RIGHT,
    draw_text,
    text_width,
)

_BAND = QRectF(96, 424, 1728, 326)
_ROAD = QRectF(96, 128, 1728, 266)
_NEWS = QRectF(96, 762, 1728, 50)


def arrange_quest(
    view: SagaView, quest: QuestView, selection: StageSelection, frame: Frame
) -> Layout:
    deed = quest.deed
    layout = frame.table(quest.title, quest.goal)
    layout |= arrange_road(frame.beside_code(_ROAD), quest.road, lingering=bool(deed))
    layout["band"] = panel(draw_parchment, _BAND, ruled=True)
    if hero := next(
        (hero for hero in view.heroes if hero.seat == selection.weighing and hero.odds), None
    ):
        gift = min(selection.gift, len(hero.gifts))
        layout["odds"] = panel(draw_weighing, inset(_BAND, 44, 22), hero, gift)
        prompt, rest = _prompt(Turn(who=hero.name, does="picks a trait", colour=hero.colour), 480)
        layout["news"] = panel(draw_odds_key, rest)
        return layout | prompt | arrange_chooser(view, hero, gift)
    prompt, rest = _prompt(view.turn, 680)
    if deed:
        layout |= arrange_deed(view, deed)
        layout["news"] = panel(_draw_news, rest, _news(view, deed) or _sides(view, quest))
        return layout | prompt | arrange_strip(view, deed.seat, deed.trait, deed.gift)
    layout |= _arrange_scene(view, quest)
    if view.changes or not quest.briefing:
        layout["news"] = panel(_draw_news, rest, _sides(view, quest))
    return layout | prompt | arrange_strip(view, None, None, "")


def _prompt(turn: Turn, widest: float) -> tuple[Layout, QRectF]:
    """The plate at the end of the line of news, and what it leaves of that line."""
    layout = arrange_turn(_NEWS.adjusted(_NEWS.width() - widest, 0, 0, 0), turn, RIGHT)
    return layout, _NEWS.adjusted(4, 0, -layout["prompt"].rect.width() - 24, 0)


def _arrange_scene(view: SagaView, quest: QuestView) -> Layout:
    def names(gods: tuple[str, ...]) -> str:
        return listed([view.gods[god].name for god in gods]) or "no god"

    big, body = story_font(48, bold=True), story_font(34)
    card = quest.giver_card
    if view.changes:
        card = view.changes[0].god
        name, first = in_a_sentence(view.gods[card].name, first=True), view.changes[0]
        lines = [Line(f"{name} takes note", title_font(30), palette.RED, 1)]
        if view.changes[1:]:
            alike: dict[str, list[str]] = {}
            for change in view.changes:
                alike.setdefault(f"{change.was} to {change.now}", []).append(change.hero)
            moved = ". ".join(f"{listed(heroes)}: {step}" for step, heroes in alike.items())
            lines.append(Line(f"{moved}.", story_font(46), palette.INK, 3, 14))
        else:
            moved = standing_in_words(name, first.hero, first.now)
            lines.append(Line(moved, story_font(72, bold=True), palette.INK, 1, 24))
            lines.append(Line(f"Until now: {first.was}", story_font(40), palette.SEPIA, 1, 12))
    elif quest.briefing:
        side = label_font(30, bold=True)
        lines = [
            Line(f"{capital(quest.giver)} sends the heroes", title_font(30), palette.RED, 1),
            Line(quest.goal, big, palette.INK, 1, 4),
            Line(quest.reason, story_font(34, italic=True), palette.SEPIA, 1, 4),
            Line(f"For it: {names(quest.approving)}", side, palette.GREEN, 1, 14),
            Line(f"Against it: {names(quest.disapproving)}", side, palette.RED, 1, 4),
        ]
    else:
        card = None
        lines = [
            Line(view.progress, title_font(30), palette.RED, 1),
            Line(view.headline, story_font(60, bold=True), palette.INK, 1),
            Line(view.detail, body, palette.INK, 2),
            Line(
                f"{quest.goal}. {quest.reason}", story_font(30, italic=True), palette.SEPIA, 1, 14
            ),
        ]
    if card:
        layout = arrange_card(view, card)
    else:
        here = [stop for stop in quest.road if stop.status == "open"] or [quest.road[-1]]
        layout = {"piece": panel(draw_picture, QRectF(128, 456, 300, 262), here[-1].kind)}
    words = QRectF(400 if card else 466, 468, 0, 262)
    words.setRight(1780)
    return layout | {"line": panel(draw_list, words, tuple(lines))}


News = tuple[tuple[str, QColor], ...]


def _news(view: SagaView, deed: Deed) -> News:
    def told(change: Change) -> tuple[str, QColor]:
        god = view.gods[change.god].name
        return standing_in_words(god, change.hero, change.now), STANDING_INKS[change.now]

    sway = [("A patron or an enemy may step in, at a price", palette.MIST)] * deed.may_sway
    return (*((words, palette.GILT) for words in deed.woven), *map(told, view.changes), *sway)


def _sides(view: SagaView, quest: QuestView) -> News:
    sides = ("For the quest", quest.approving), ("Against it", quest.disapproving)
    return tuple(
        (f"{side}: {listed([view.gods[god].name for god in gods])}", palette.MIST)
        for side, gods in sides
        if gods
    )


def _draw_news(painter: QPainter, rect: QRectF, news: News) -> None:
    font, gap, shown = label_font(SMALLEST, bold=True), 40, list(news)

    def width() -> float:
        return sum(text_width(words, font) + gap for words, _ in shown) - gap

    for kept in range(len(news) - 1, 0, -1):
        if width() > rect.width():
            shown = [*news[:kept], (f"and {len(news) - kept} more", palette.MIST)]
    room, growth = QRectF(rect), max(1, rect.width() / max(1, width()))
    for index, (words, ink) in enumerate(shown):
        if index:
            fill(
                painter,
                rounded(around(QPointF(room.left() - gap / 2, rect.center().y()), 4), 4),
                palette.BRASS,
            )
        own = QRectF(room)
        own.setWidth(min(room.width(), text_width(words, font) * growth))
        room.setLeft(draw_text(painter, own, words, font, ink).right() + gap)
