"""A hero on one page, light on ink, with room for a pencil."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from companion.games.gods.cards import Face
from companion.games.gods.rules.heroes import introduction
from companion.games.gods.state import Hero
from companion.games.gods.tables import BEST_TRAIT, RESULTS, THREAT, TRAITS, Standing, result_of
from companion.games.gods.views.book.past import SagaPast, chapter, hero_page
from companion.games.gods.views.faces import faces, hero_key
from companion.games.gods.views.narrative import god_figures, today
from companion.rules.narrative import Figure
from companion.rules.seats import Seat
from companion.rules.wording import capital, counted, signed
from companion_ui.chronicle.printing import marks
from companion_ui.chronicle.printing.flow import (
    MM,
    SMALLEST,
    Box,
    Run,
    Style,
    drawn,
    fitted,
    level,
    one_line,
    stacked,
    text,
    together,
    width_of,
    words,
)
from companion_ui.chronicle.printing.marks import ASIDE, CAPTION, NOTE, PROSE, RULE, STRONG
from companion_ui.games.gods.art.icons import draw_standing
from companion_ui.pieces.portraits import ASPECT
from companion_ui.theme import palette
from companion_ui.theme.paint import circle, fill, stroke

_PORTRAIT, _LINE, _LINES = 50 * MM, 7 * MM, 6
_RING, _NAMES = 13.5 * MM, 41 * MM
_HIGHEST_TOTAL = 10 + BEST_TRAIT
_INKS: dict[Standing, QColor] = {
    "Enemy": palette.RED,
    "Offended": palette.RED,
    "Apathetic": palette.SEPIA,
    "Watching": palette.NAVY,
    "Pleased": palette.GREEN,
    "Patron": palette.GREEN,
}


def boxes(past: SagaPast, seat: Seat, width: float, height: float) -> Iterator[Box]:
    hero, gods = past.saga.heroes[seat], god_figures(past.saga)
    page, half = hero_page(seat, hero), width / 2 - 4 * MM
    lists = together(
        stacked([marks.heading("Gifts", half), _gifts(past, hero, gods, half)]),
        stacked([marks.heading("Deeds", half), _deeds(past.deeds[page], half)]).at(width - half),
    )
    above = stacked([_head(past, seat, width), marks.meander(width), lists], 3.5 * MM)
    head = stacked([marks.heading("Standing with the gods", width), _standings_head(width)])
    below = _results(width)
    left = height - above.height - head.height - below.height - 8 * MM
    row = max(5 * MM, min(8.4 * MM, left / len(gods) - 1))
    running = f"{hero.name}, on {today(past)}"
    yield replace(above, new_page=True, running=running)
    yield head.but(before=4 * MM, sticks=True)
    for god, figure in gods.items():
        change = past.standings.get((page, god))
        why = (
            change.cause if change and change.fact.now == hero.standing(god) != "Apathetic" else ""
        )
        yield _standing(figure, hero.standing(god), why, width, row)
    yield below.but(before=3.5 * MM, whole=True)


def _head(past: SagaPast, seat: Seat, width: float) -> Box:
    saga, hero, left = past.saga, past.saga.heroes[seat], _PORTRAIT * ASPECT + 8 * MM
    room = width - left
    player = [(f"Played by {saga.name(seat)}", NOTE._replace(size=17))]
    taken = min(width_of(player) + 2, room * 0.6)
    top = together(
        one_line([("A hero", marks.OVER)], room - taken, 26),
        marks.seat_mark(saga.place(seat).colour, 26).at(room - taken - 18),
        one_line(player, taken, 26).at(room - taken),
    )
    name = fitted(hero.name, marks.TITLE, room)
    said = fitted(f"“{introduction(hero)}”", PROSE._replace(italic=True), room, lines=2)
    each = room / len(TRAITS)
    traits = together(*(_trait(t, hero.traits[t], each).at(n * each) for n, t in enumerate(TRAITS)))
    face = marks.face(faces(saga).get(hero_key(hero)), _PORTRAIT, outlined=True)
    return together(face, stacked([top, name, said, traits.but(before=2 * MM)]).at(left))


def _trait(name: str, score: int, width: float) -> Box:
    radius = 8.5 * MM

    def ring(painter: QPainter) -> None:
        for reach in (radius, radius - 4):
            stroke(painter, circle(QPointF(width / 2, radius), reach), palette.DARK_BRASS, 0.9)

    def pips(painter: QPainter) -> None:
        for n in range(BEST_TRAIT):
            pip = circle(QPointF(width / 2 + (n - 1) * 19, 9), 6.5)
            stroke(painter, pip, palette.SEPIA, 1)
            if n < score:
                fill(painter, pip, palette.SEPIA)

    figure = one_line([(signed(score), STRONG._replace(size=38))], width, 2 * radius, 0.5)
    label = one_line([(name, Style("title", 17))], width, 26, 0.5)
    return stacked([together(drawn(2 * radius, ring), figure), label, drawn(18, pips)], 2)


def _ruled(runs: list[Run], width: float, height: float = _LINE, aside: str = "") -> Box:
    line = one_line(runs, width - 70 * bool(aside), height)
    right = one_line([(aside, NOTE)], width, height, 1)
    return together(line, right, marks.rule(width).at(0, height - 1))


def _gifts(past: SagaPast, hero: Hero, gods: dict[Face, Figure], width: float) -> Box:
    """Lists the Gifts on two lines each while they fit, or else on one."""
    givers = [f"from {past.saga.the_god(gift.giver)}" for gift in hero.gifts]
    named = list(zip(hero.gifts, givers, strict=True))
    if len(named) >= _LINES // 2:
        count = max(_LINES, len(named) + 1)
        height = max(4.4 * MM, _LINE * _LINES / count)
        lines: list[list[Run]] = [
            [(f"{capital(gift.name)} ", STRONG._replace(size=18)), (giver, CAPTION)]
            for gift, giver in named
        ]
        return stacked(
            _ruled(line, width, height) for line in (*lines, *[[]] * (count - len(lines)))
        )
    slots, left = [], 2 * _LINE * ASPECT
    for n in range(_LINES // 2):
        gift, giver = named[n] if n < len(named) else (None, "from")
        name = _ruled([(capital(gift.name), STRONG)] if gift else [], width - left)
        face = marks.face(gods[gift.giver].face if gift else None, 2 * _LINE - 10, outlined=True)
        both = stacked([name, _ruled([(giver, ASIDE._replace(size=18))], width - left)])
        slots.append(together(face.at(0, 8), both.at(left)))
    return stacked(slots)


def _deeds(deeds: list[tuple[str, int]], width: float) -> Box:
    """Lists the latest deeds, and leaves two lines for a pencil."""
    style, room = PROSE._replace(size=18), _LINES - 2
    shown = deeds if len(deeds) <= room else deeds[1 - room :]
    lines = [_ruled([(deed, style)], width, aside=chapter(n) * bool(n)) for deed, n in shown]
    if earlier := len(deeds) - len(shown):
        lines.insert(0, _ruled([(f"{earlier} earlier deeds are in the chronicle", CAPTION)], width))
    return stacked([*lines, *[_ruled([], width)] * (_LINES - len(lines))])


def _standings_head(width: float) -> Box:
    cells = []
    for n, (standing, ink) in enumerate(_INKS.items()):
        centre = QPointF(_RING / 2, 12)
        sign = drawn(22, partial(draw_standing, centre=centre, size=15, standing=standing, ink=ink))
        name = one_line([(standing, NOTE._replace(colour=ink.name()))], _RING - 2, 24, 0.5)
        cells.append(stacked([sign, name]).at(_NAMES + n * _RING))
    why = one_line([("Why", NOTE)], _RING, 24).at(_NAMES + len(_INKS) * _RING + 10, 22)
    return stacked([together(*cells, why), marks.rule(width, palette.DARK_BRASS)], 3)


def _standing(god: Figure, standing: Standing, why: str, width: float, height: float) -> Box:
    def rings(painter: QPainter) -> None:
        for n, (each, ink) in enumerate(_INKS.items()):
            centre = QPointF(_NAMES + (n + 0.5) * _RING, height / 2)
            marked = each == standing != "Apathetic"
            reach = min(15, height / 2 - 2) if marked else 9.5
            stroke(
                painter, circle(centre, reach), ink if marked else palette.DARK_BRASS, 0.8 + marked
            )
            if each == standing:
                draw_standing(painter, centre, 17 if marked else 9, each, ink)

    runs = [(f"{god.name} ", STRONG._replace(size=19)), (god.about, CAPTION)]
    if width_of(runs) > _NAMES - 38:
        name = level(stacked(one_line([run], _NAMES - 38, 17) for run in runs), height)
    else:
        name = one_line(runs, _NAMES - 38, height)
    left = _NAMES + len(_INKS) * _RING + 10
    reason = level(_briefly(why, width - left, int(height // 17)), height).at(left)
    row = together(marks.card_mark(god.card, height), name.at(38), drawn(height, rings), reason)
    line = marks.rule(width, palette.DARK_BRASS if god.card[0] == "J" else RULE, 0.6)
    return together(row, line.at(0, row.height)).but(before=0, whole=True)


def _briefly(why: str, width: float, lines: int) -> Box:
    """Cuts the text after the last whole word that fits."""
    style, kept = CAPTION._replace(size=SMALLEST), why.split()[:30]
    for count in range(len(kept), 0, -1):
        cut = " ".join(kept[:count]) + "…" * (count < len(why.split()))
        if len((box := text([(cut, style)], width, 17)).pieces) <= lines:
            return box
    return Box()


def _results(width: float) -> Box:
    cells, each = [], width / len(RESULTS)
    for n, result in enumerate(RESULTS):
        totals = [total for total in range(1, _HIGHEST_TOTAL + 1) if result_of(total) == result]
        span = "–".join(map(str, dict.fromkeys([totals[0], totals[-1]])))
        runs = [(f"{span} ", STRONG._replace(colour=marks.RED)), (result.split()[0], PROSE)]
        count = THREAT[result]
        verb = ("come" if count > 0 else "go") + ("s" if count == 1 else "es" * (count == -1))
        does = words(f"{counted(abs(count), 'threat')} {verb}", NOTE, each)
        cells.append(stacked([one_line(runs, each, 28), does]).at(n * each))
    how = "  roll a die, or draw a card for a Gift, and add a trait"
    head = one_line([("When you act", marks.HEADING), (how, CAPTION)], width, 28)
    return stacked([head, together(*cells)], 2)
