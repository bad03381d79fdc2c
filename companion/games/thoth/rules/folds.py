"""Fold-and-pass: what each step asks, and how a sheet takes an entry and moves on."""

from collections.abc import Sequence

from companion.games.thoth.state import (
    FOLDS,
    MAP_STEP,
    MOST_EXPLORERS,
    District,
    Expedition,
    Explorer,
    Item,
)
from companion.games.thoth.tables import ARMOURS, likely_tag
from companion.ink.pins import HEADINGS
from companion.rules.moves import Play
from companion.rules.seats import Seat

Sheet = District | Explorer

ARMOUR_STEP = 1
GEAR_STEPS = (3, 4)
ITEMS_A_STEP = 3

_DISTRICT = (
    ("district", "Name a district of Thoth"),
    ("before", "What was this district before the city sank?"),
    ("since", "What has become of it since the city rose?"),
    ("phenomena", "What strange things happen there?"),
    ("", "Read the sheet and draw its map"),
)
_EXPLORER = (
    ("feature", "What would you notice first about this explorer?"),
    ("", "What armour do they wear?"),
    ("origin", "Where are they from?"),
    ("gear", "Pack three things for a dead city"),
    ("gear", "Pack three more things for a dead city"),
)


def prompt(sheet: Sheet, step: int) -> str:
    return (_DISTRICT if isinstance(sheet, District) else _EXPLORER)[step][1]


def at_map(sheet: Sheet) -> bool:
    return isinstance(sheet, District) and sheet.step == MAP_STEP


def unfinished(trip: Expedition) -> list[Sheet]:
    sheets: list[Sheet] = [*trip.districts, *trip.sheets]
    return [sheet for sheet in sheets if sheet.holder is not None]


def queue(trip: Expedition, seat: Seat) -> list[Sheet]:
    """In order of arrival, so that the sheet in hand stays there.

    Maps come last: they take longest, and nobody is waiting to be passed one.
    """
    held = (sheet for sheet in unfinished(trip) if sheet.holder == seat)
    return sorted(held, key=lambda sheet: (at_map(sheet), sheet.arrived))


def hand_to(trip: Expedition, sheet: Sheet, seat: Seat) -> None:
    sheet.holder, sheet.arrived = seat, trip.step


def ideas_for(trip: Expedition, sheet: Sheet, step: int, line: int = 0) -> tuple[str, ...]:
    topic = (_DISTRICT if isinstance(sheet, District) else _EXPLORER)[step][0]
    if topic != "gear":
        return trip.ideas(topic, sheet.number)
    turn = sheet.number * len(GEAR_STEPS) + GEAR_STEPS.index(step)
    return trip.ideas("gear", 2 * turn + line) if line else trip.ideas("arms", turn)


def lines_of(sheet: Sheet, step: int) -> int:
    return ITEMS_A_STEP if isinstance(sheet, Explorer) and step in GEAR_STEPS else 1


def written(sheet: Sheet, step: int) -> list[str]:
    if isinstance(sheet, District):
        return [sheet.entries[step]]
    if step in GEAR_STEPS:
        return [item.name for item in _packed(sheet, step)]
    return [(sheet.feature, str(sheet.armour), sheet.origin)[step]]


def read_sheet(district: District) -> tuple[tuple[str, str], ...]:
    """What was written under its name, with a heading for each entry."""
    return tuple(one for one in zip(HEADINGS, district.entries[1:], strict=False) if one[1])


def enter(trip: Expedition, sheet: Sheet, step: int, lines: Sequence[str], play: Play) -> None:
    """Write a step, or write it again. A blank line takes an idea."""
    if isinstance(sheet, Explorer) and step == ARMOUR_STEP:
        sheet.armour = int(lines[0] or play.pick(f"armour {sheet.number}", list(ARMOURS)))
        return
    lines = [
        lines[line] or ideas_for(trip, sheet, step, line)[0]
        for line in range(lines_of(sheet, step))
    ]
    if isinstance(sheet, District):
        sheet.entries[step : step + 1] = lines
    elif step in GEAR_STEPS:
        if not _packed(sheet, step):  # amending never flips again (T-12)
            flips = play.roll(f"coins {sheet.number}", ITEMS_A_STEP, sides=2)
            sheet.items += [Item(name="", lost=flip == 2) for flip in flips]
        for item, name in zip(_packed(sheet, step), lines, strict=True):
            item.name, item.tag = name, likely_tag(name)
    elif step == 0:
        sheet.feature = lines[0]
    else:
        sheet.origin = lines[0]


def pass_on(trip: Expedition, sheet: Sheet, play: Play, writer: Seat | None = None) -> None:
    """Fold the step just written. `writer` is None if the app wrote it."""
    holder = sheet.holder
    if isinstance(sheet, District) and sheet.step == 0:
        sheet.namer = holder
    sheet.step, sheet.last_writer = sheet.step + 1, writer
    if sheet.step == FOLDS:
        sheet.holder = None
        if isinstance(sheet, Explorer):  # T-14
            sheet.hp = sheet.most_hp = sum(play.roll(f"hp {sheet.number}", 2))
            sheet.status = sum(play.roll(f"status {sheet.number}", 3))
    elif holder and not (isinstance(sheet, District) and sheet.alone):
        hand_to(trip, sheet, trip.left_of(holder))  # T-2


def fill_step(trip: Expedition, sheet: Sheet, play: Play) -> None:
    """A map that nobody draws is left for the GM to draw as the party goes."""
    if not at_map(sheet):
        enter(trip, sheet, sheet.step, [""] * ITEMS_A_STEP, play)
    pass_on(trip, sheet, play)


def put_on_paper(district: District) -> None:
    district.namer = district.namer or district.holder
    district.step, district.holder, district.on_paper = FOLDS, None, True


def next_explorer_number(trip: Expedition) -> int:
    return 1 + max((explorer.number for explorer in (*trip.sheets, *trip.explorers)), default=0)


def new_district(trip: Expedition, seat: Seat, *, alone: bool = False) -> District:
    district = District(number=len(trip.districts) + 1, holder=seat, arrived=trip.step, alone=alone)
    trip.districts.append(district)
    return district


def rolled_explorer(trip: Expedition, play: Play) -> Explorer:
    """A whole explorer from the ideas and the dice, added to the party."""
    explorer = Explorer(number=next_explorer_number(trip))
    while explorer.step < FOLDS:
        fill_step(trip, explorer, play)
    explorer.name = name_ideas(trip, explorer)[0]
    trip.explorers.append(explorer)
    return explorer


def name_ideas(trip: Expedition, explorer: Explorer) -> tuple[str, ...]:
    taken = {other.name.casefold() for other in trip.living}
    names = trip.ideas("name", explorer.number, count=2 * MOST_EXPLORERS)
    return tuple(name for name in names if name.casefold() not in taken)[:3]


def _packed(explorer: Explorer, step: int) -> list[Item]:
    first = GEAR_STEPS.index(step) * ITEMS_A_STEP
    return explorer.items[first : first + ITEMS_A_STEP]
