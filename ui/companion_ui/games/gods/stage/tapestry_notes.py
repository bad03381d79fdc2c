"""Draws the notes beside the Tapestry: the latest change, or a selection's links and history."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.gods.cards import FACES, Face
from companion.games.gods.rules.tapestry import change_in_words, link_in_words
from companion.games.gods.state import pair
from companion.games.gods.tables import STANDINGS, Standing
from companion.games.gods.views.models import HeroView, SagaView, Woven
from companion.portraits.busts import Bust
from companion.rules.wording import listed
from companion_ui.games.gods.art.icons import draw_link, draw_standing, draw_standing_word
from companion_ui.games.gods.art.tapestry_cloth import at_era
from companion_ui.games.gods.stage.frame import Frame
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.pieces.cards import draw_index
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.portraits import ASPECT, draw_bust
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.furniture import draw_flourish
from companion_ui.stage.names import draw_named
from companion_ui.stage.panel import Layout, panel
from companion_ui.stage.paragraphs import Line, draw_list, filling, list_height
from companion_ui.stage.prompt import arrange_turn
from companion_ui.stage.regions import CORNER, cells, room_for_code
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.materials import draw_mat, draw_parchment
from companion_ui.theme.paint import inset
from companion_ui.theme.text import CENTRE, LEFT, RIGHT, draw_paragraph, draw_text, text_width

_TITLE = QRectF(1356, 56, 468, 84)
_COLUMN = QRectF(1356, 152, 468, 782)
_FOOT = QRectF(1356, 950, 468, 76)
_WOVEN, _FACES = 330, 200
_HEADING_GAP = 10
_WHOLE = 12  # lines, which is more than any one thing needs
_TELLING: tuple[Standing, ...] = ("Patron", "Enemy", "Offended", "Pleased", "Watching")


def arrange_margin(view: SagaView, selection: StageSelection, frame: Frame) -> Layout:
    room = QRectF(_COLUMN)
    layout = room_for_code(CORNER, frame.joining)
    if layout:
        room.setTop(218)
    else:
        layout["heading"] = panel(_draw_title, _TITLE)
    return layout | _arrange_words(view, selection, room) | arrange_turn(_FOOT, view.turn)


def _arrange_words(view: SagaView, selection: StageSelection, room: QRectF) -> Layout:
    woven = view.history.woven
    if selection.god:
        gods = (selection.god, selection.other) if selection.other else (selection.god,)
        lines = (
            _cell(view, selection, *gods)
            if selection.other
            else _god(view, selection, selection.god)
        )
        return _arrange_leaf(room, lines, _faces(view, gods), selection.leaf)
    if selection.era is not None:
        return {"words": panel(_draw_page, room, _era(view, selection.era), ())}
    mat = room.adjusted(0, room.height() - 168, 0, 0)
    advice = {"advice": panel(_draw_advice, mat, view.detail or view.headline)}
    above = room.adjusted(0, 0, 0, -184)
    if view.summing_up or view.newest or not woven:
        lines, faces = _era(view, view.era), tuple[Face, ...]()
        if view.newest:
            lines, faces = _god(view, selection, view.newest), (view.newest,)
        elif not view.summing_up:
            about = "Each face card is a god. This cloth keeps every alliance, feud and debt."
            lines, faces = (_bold(view.title, 40), _plain(about, 4)), ("KH", "QS")
            faces = (*(card for card, god in view.gods.items() if god.face), *faces)[:2]
        return {"words": panel(_draw_page, above, lines, _faces(view, faces))} | advice
    layout = {"words": panel(_draw_woven, QRectF(room.x(), room.y(), 468, _WOVEN), woven[-1])}
    heroes, below = [hero for hero in view.heroes if hero.name], room.adjusted(0, _WOVEN + 16, 0, 0)
    if not heroes:
        faces = woven[-1].thread.god, woven[-1].thread.other
        return (
            layout
            | {"faces": panel(_draw_faces, below.adjusted(0, 0, 0, -184), _faces(view, faces))}
            | advice
        )
    names = {card: god.name for card, god in view.gods.items()}
    below.setHeight(min(below.height(), 260 * len(heroes)))
    for hero, rect in zip(heroes, cells(below, len(heroes), 1, 468, 6), strict=True):
        layout[f"regard {hero.seat}"] = panel(_draw_regard, rect, hero, names)
    return layout


def _arrange_leaf(
    room: QRectF, lines: Sequence[Line], faces: Sequence[Bust | None], leaf: int
) -> Layout:
    """Words too long for one leaf run on to more, each under the same first line."""
    body, (head, *rest) = inset(room, 32, 30), [line for line in lines if line.text]
    if list_height(lines, body.width()) <= body.height() - _FACES - 10:
        return {"words": panel(_draw_page, room, lines, faces)}
    if list_height(lines, body.width()) <= body.height():
        return {"words": panel(_draw_page, room, lines, ())}
    leaves = [[head]]
    for line in rest:
        if list_height([*leaves[-1], line], body.width()) > body.height() - 40:
            leaves.append([head, *_take_headings(leaves[-1])])
        leaves[-1].append(line)
    leaf %= len(leaves)
    foot = QRectF(body.left(), body.bottom() - 32, body.width(), 34)
    words = f"Page {leaf + 1} of {len(leaves)}"
    return {
        "words": panel(_draw_leaf, room, tuple(leaves[leaf])),
        "leaf": panel(draw_text, foot, words, label_font(28), palette.RED, RIGHT),
    }


def _take_headings(leaf: list[Line]) -> list[Line]:
    """From its foot, so that they stay with what they head."""
    taken: list[Line] = []
    while len(leaf) > 2 and len(taken) < 2 and leaf[-1].gap >= _HEADING_GAP:
        taken.insert(0, leaf.pop())
    return taken


def _draw_leaf(painter: QPainter, rect: QRectF, lines: Sequence[Line]) -> None:
    draw_parchment(painter, rect, ruled=True)
    draw_list(painter, inset(rect, 32, 30), lines)


def _rubric(text: str) -> Line:
    return Line(text, title_font(28), palette.RED, 2, 18)


def _bold(text: str, size: int = 30, most: int = 2) -> Line:
    return Line(text, story_font(size, bold=True), palette.INK, most, _HEADING_GAP)


def _plain(text: str, most: int = 3) -> Line:
    return Line(text, story_font(28), palette.SEPIA, most, 2)


def _history(view: SagaView, selection: StageSelection, *gods: Face) -> list[Line]:
    """The latest first."""
    lines = []
    for woven in reversed(view.history.woven):
        thread = woven.thread
        if {*gods} <= {thread.god, thread.other} and (
            selection.era is None or thread.era <= selection.era
        ):
            when = f"Quest {thread.era}" if thread.era else "At first"
            lines += [
                _bold(f"{when}: {woven.words.replace(' now ', ' ', 1)}", 28, _WHOLE),
                _plain(woven.cause, _WHOLE),
            ]
    return [_rubric("History"), *lines] if lines else []


def _cell(view: SagaView, selection: StageSelection, *gods: Face) -> tuple[Line, ...]:
    god, other = gods
    link = at_era(view, selection.era)[0].link(god, other)
    words = link_in_words(view.gods[god].name, view.gods[other].name, link)
    past = _history(view, selection, god, other) or [_plain("Nothing has yet passed between them.")]
    tie = view.ties.get(pair(god, other), "")
    return (_bold(words, 36, 4), _plain(f"Their tie: {tie}" * bool(tie), _WHOLE), *past)


def _god(view: SagaView, selection: StageSelection, card: Face) -> tuple[Line, ...]:
    god, cloth = view.gods[card], at_era(view, selection.era)[0]
    others = {other: view.gods[other].name for other in FACES if other != card}
    kinds = {"Ally": "Allies", "Enemy": "Enemies", "Owing": "Owes", "Creditor": "Is owed by"}
    facts = [
        f"{words}: {listed(names)}"
        for link, words in kinds.items()
        if (names := [name for other, name in others.items() if cloth.link(card, other) == link])
    ]
    facts += [
        f"{view.ties[pair(card, other)]}: {name}"
        for other, name in others.items()
        if pair(card, other) in view.ties
    ]
    facts += [
        f"{standing}: {listed(names)}"
        for standing in STANDINGS
        if (names := [hero.name for hero in view.heroes if hero.standings.get(card) == standing])
    ]
    about = " · ".join(filter(None, [god.domain, god.faction])) or "Not yet named"
    return (
        _bold(god.name, 44),
        Line(about, story_font(30, italic=True), palette.SEPIA, 2, 0),
        *(Line(fact, label_font(28), palette.INK, _WHOLE, 4) for fact in facts),
        *_history(view, selection, card),
    )


def _era(view: SagaView, era: int) -> tuple[Line, ...]:
    era = era if era in view.history.cloths else view.era
    changes = [woven for woven in view.history.woven if woven.thread.era == era]
    told = len(changes) <= 4
    lines = [
        line for woven in changes for line in (_bold(woven.words, 28), _plain(woven.cause * told))
    ]
    tale = next((tale for tale in view.history.tales if tale.number == era), None)
    heading = f"Quest {era}: {tale.outcome.lower()}" if tale else "Before the quests"
    nothing = _plain("Not a thread has changed.")
    return (_rubric(heading), _bold(view.history.cloths[era].title, 38), *(lines or [nothing]))


def _draw_title(painter: QPainter, rect: QRectF) -> None:
    words = QRectF(rect.left(), rect.top(), rect.width(), 56)
    draw_text(painter, words, "The Tapestry", title_font(50), palette.GILT, CENTRE)
    draw_flourish(painter, rect.adjusted(0, 62, 0, 0), palette.BRASS)


def _draw_page(
    painter: QPainter, rect: QRectF, lines: Sequence[Line], gods: Sequence[Bust | None]
) -> None:
    draw_parchment(painter, rect, ruled=True)
    body = inset(rect, 32, 30)
    lines = filling(lines, body.width(), body.height() - (_FACES + 10) * bool(gods))
    if gods:
        spare = body.height() - list_height(lines, body.width()) - 20
        tallest = (body.width() - 40) / 2 / ASPECT if gods[1:] else 400
        above = QRectF(body.left(), body.top(), body.width(), max(_FACES, min(spare, tallest)))
        _draw_faces(painter, above, gods)
        body.setTop(above.bottom() + 10)
    draw_list(painter, body, lines, None if gods else palette.SEPIA)


def _faces(view: SagaView, gods: Sequence[Face]) -> list[Bust | None]:
    return [view.gods[god].face for god in gods]


def _draw_faces(painter: QPainter, rect: QRectF, gods: Sequence[Bust | None]) -> None:
    places = cells(rect, len(gods), 2, rect.height() * ASPECT, 40)
    for god, place in zip(gods, places, strict=True):
        draw_bust(painter, place, god)


def _draw_advice(painter: QPainter, rect: QRectF, advice: str) -> None:
    draw_mat(painter, rect)
    font, room = story_font(32, italic=True), inset(rect, 26, 14)
    draw_paragraph(painter, room, advice, font, palette.IVORY, CENTRE, smallest=SMALLEST)


def _draw_woven(painter: QPainter, rect: QRectF, woven: Woven) -> None:
    draw_parchment(painter, rect, ruled=True)
    body, (was, now) = inset(rect, 32, 28), change_in_words(woven.thread)
    lines = (_rubric("Last woven"), _bold(woven.words, 36), _plain(woven.cause, 4))
    draw_list(painter, body.adjusted(0, 0, 0, -46), lines)
    foot = QRectF(body.left(), body.bottom() - 39, body.width(), 39)
    left = foot.left()
    if was != now:
        left = draw_text(painter, foot, was, label_font(28), palette.SEPIA).right() + 62
        draw_glyph(painter, QPointF(left - 31, foot.center().y()), 30, "arrow", palette.SEPIA)
    draw_link(painter, QRectF(left, foot.top(), 39, 39), now)
    foot.setLeft(left + 50)
    draw_text(painter, foot, now, label_font(28, bold=True), palette.INK)


def _draw_regard(painter: QPainter, rect: QRectF, hero: HeroView, names: dict[Face, str]) -> None:
    """A hero, and the gods who care most."""
    draw_mat(painter, rect, corner=14, stitched=False)
    caring = [(god, s) for s in _TELLING for god in FACES if hero.standings.get(god) == s]
    rows = min(len(caring), int((rect.height() - 49) // 46)) if rect.height() > 100 else 0
    top = rect.center().y() - (44 + 46 * rows) / 2
    line, font = QRectF(rect.left() + 18, top, rect.width() - 38, 44), story_font(34, bold=True)
    if not rows:
        for god, standing in reversed(caring[:2]):
            draw_standing(painter, QPointF(line.right() - 14, line.center().y()), 28, standing)
            draw_index(painter, QRectF(line.right() - 94, line.top() + 3, 60, 38), god)
            line.setRight(line.right() - 106)
    taken = draw_named(painter, line, hero.colour, hero.name, font, palette.IVORY, LEFT)
    line.setLeft(taken.right() + 16)
    if text_width(hero.player, label_font(28)) <= line.width():
        draw_text(painter, line, hero.player, label_font(28), palette.MIST, RIGHT)
    for index, (god, standing) in enumerate(caring[:rows]):
        row = QRectF(rect.left() + 20, top + 51 + 46 * index, rect.width() - 36, 39)
        draw_index(painter, QRectF(row.left(), row.top(), 62, 39), god)
        name = row.adjusted(74, 0, -172, 0)
        draw_text(painter, name, names[god], label_font(SMALLEST), palette.IVORY)
        row.setLeft(row.right() - 164)
        draw_standing_word(painter, row, standing, label_font(SMALLEST, bold=True))
