"""The fold-and-pass moves that write districts and explorers, at each player's own pace."""

from typing import Literal

from companion.errors import Refusal
from companion.games.thoth.rules import folds
from companion.games.thoth.rules.questions import SecretMove
from companion.games.thoth.state import FOLDS, District, Expedition, Explorer
from companion.games.thoth.tables import ARMOURS
from companion.ink.pins import HEADINGS, LONGEST_ENTRY
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option, Text
from companion.rules.questions import one_of, pick
from companion.rules.seats import Seat
from companion.rules.wording import listed

LONGEST_TITLE = 60
MOST_DISTRICTS = 40
ANY_MAP = Number(ask="Which map?", low=1, high=2**31)

ENTRY_FIELDS = ("before", "since", "phenomena")
_LINES = ("text", "second", "third")


def _fields(trip: Expedition, sheet: folds.Sheet, step: int) -> Fields:
    ask, count = folds.prompt(sheet, step), folds.lines_of(sheet, step)
    if isinstance(sheet, Explorer) and step == folds.ARMOUR_STEP:
        options = (
            Option(value=str(n), label=name, note=f"Armour {n}") for n, name in ARMOURS.items()
        )
        return {"text": Choice(ask=ask, look="card", options=tuple(options))}
    was = folds.written(sheet, step) if step < sheet.step else [""] * count
    return {
        name: Text(
            ask=(ask, "The second thing", "The third thing")[line],
            default=was[line],
            optional=True,
            longest=LONGEST_ENTRY if isinstance(sheet, District) and step else LONGEST_TITLE,
            suggestions=folds.ideas_for(trip, sheet, step, line),
        )
        for line, name in enumerate(_LINES[:count])
    }


def _name_of(sheet: folds.Sheet) -> str:
    return f"{type(sheet).__name__.lower()} {sheet.number}"


def next_sheet(trip: Expedition, seat: Seat) -> folds.Sheet:
    trip.require_phase("folding", "unfolding", "exploring")
    for sheet in folds.queue(trip, seat):
        return sheet
    raise Refusal(f"No sheet is waiting for {trip.name(seat)}.")


def map_to_draw(trip: Expedition, seat: Seat) -> District | None:
    """The sheet that this seat has unfolded in private. Others may be waiting to be written on."""
    held = folds.queue(trip, seat) if trip.phase != "home" else []
    return next((one for one in held if isinstance(one, District) and folds.at_map(one)), None)


def is_drawing(trip: Expedition, seat: Seat) -> bool:
    """Whether the map is in hand: no sheet waits, or it was begun and came before any that do."""
    district = map_to_draw(trip, seat)
    if district is None:
        return False
    first = folds.queue(trip, seat)[0]
    return first is district or (district.map is not None and district.arrived < first.arrived)


class Write(SecretMove):
    title = "Fold and pass"

    text: str = ""
    second: str = ""
    third: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        sheet = next_sheet(trip, seat)
        if folds.at_map(sheet):
            raise Refusal("This sheet needs its map now.")
        return Offer(
            label="Fold and pass",
            hint="A blank line is filled in for you",
            about=f"{_name_of(sheet)} step {sheet.step}",
            fields=_fields(trip, sheet, sheet.step),
            curtained=True,
        )

    def apply(self, trip: Expedition, play: Play) -> None:
        sheet = next_sheet(trip, play.seat)
        step = sheet.step
        folds.enter(trip, sheet, step, (self.text, self.second, self.third), play)
        folds.pass_on(trip, sheet, play, play.seat)
        kind = "a district" if isinstance(sheet, District) else "an explorer"
        play.say(f"{play.name} folds {kind}.")
        if isinstance(sheet, Explorer) and step in folds.GEAR_STEPS:
            lost = [item.name for item in sheet.items[-folds.ITEMS_A_STEP :] if item.lost]
            flips = f"Lost on the way: {listed(lost)}." if lost else "All three are kept."
            play.say("The coins are flipped.", quote=flips, only=[play.seat])


def _amendable(trip: Expedition, seat: Seat) -> dict[str, folds.Sheet]:
    sheets: list[folds.Sheet] = [*(d for d in trip.districts if d.holder), *trip.sheets]
    return {_name_of(sheet): sheet for sheet in sheets if sheet.last_writer == seat}


class Amend(SecretMove):
    title = "Change what I wrote"

    sheet: str
    text: str = ""
    second: str = ""
    third: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        options = (
            Option(
                value=name,
                label=folds.prompt(sheet, sheet.step - 1),
                note=name.capitalize(),
                then=_fields(trip, sheet, sheet.step - 1),
            )
            for name, sheet in _amendable(trip, seat).items()
        )
        sheet = pick("Which entry?", options, "An entry is fixed once the next one is written.")
        return Offer(label="Change what I wrote", fields={"sheet": sheet}, curtained=True)

    def apply(self, trip: Expedition, play: Play) -> None:
        sheet = _amendable(trip, play.seat)[self.sheet]
        folds.enter(trip, sheet, sheet.step - 1, (self.text, self.second, self.third), play)
        play.say(f"{play.name} changes an entry.")


class FinishMap(SecretMove):
    title = "Put the map on the pile"

    where: Literal["app", "paper"]

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        district = map_to_draw(trip, seat)
        if district is None:
            raise Refusal(f"{trip.name(seat)} has no map to draw yet.")
        here = "The map is finished" if district.map else "Leave it for the GM to draw"
        ask = "Is it ready?" if district.map else "Where is the map?"
        where = one_of(ask, {"app": here, "paper": "It is on paper"})
        hint = "Give it a way up and a way down"  # T-6
        about = _name_of(district)
        return Offer(
            label=FinishMap.title, hint=hint, about=about, fields={"where": where}, curtained=True
        )

    def apply(self, trip: Expedition, play: Play) -> None:
        district = map_to_draw(trip, play.seat)
        assert district
        district.drawer, district.on_paper = play.seat, self.where == "paper"
        folds.pass_on(trip, district, play)
        play.say(f"{play.name} puts a map on the pile.")


def _require_room_for_district(trip: Expedition, seat: Seat) -> None:
    trip.require_phase("folding", "unfolding", "exploring")
    trip.require_present(seat)
    if len(trip.districts) >= MOST_DISTRICTS:
        raise Refusal(f"The city has room for {MOST_DISTRICTS} districts.")


class AddDistrict(Move[Expedition]):
    """For a latecomer, or when the pile runs out (T-52, T-55)."""

    title = "Add a district"
    who = "Who will be its GM?"

    how: Literal["write", "ideas", "paper"]

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        _require_room_for_district(trip, seat)
        ways = {"write": "Behind the curtain", "ideas": "Quick-fill it", "paper": "On paper"}
        return Offer(label="Add a district", fields={"how": one_of("How is it written?", ways)})

    def apply(self, trip: Expedition, play: Play) -> None:
        district = folds.new_district(trip, play.seat, alone=True)
        if self.how == "paper":
            folds.put_on_paper(district)
        district.to_deal = self.how == "ideas"
        while self.how == "ideas" and district.holder:
            folds.fill_step(trip, district, play)
        play.say(f"{play.name} {'begins' if district.holder else 'adds'} a new district.")


class BringSketch(Move[Expedition]):
    """A district that was drawn outside any game joins the pile."""

    title = "Bring a sketched district"
    who = "Who will be its GM?"

    map: int
    name: str = ""
    before: str = ""
    since: str = ""
    phenomena: str = ""

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        _require_room_for_district(trip, seat)
        name = Text(ask="What is it called?", optional=True, longest=LONGEST_TITLE)
        fields: Fields = {"map": ANY_MAP, "name": name}
        for entry, heading in zip(ENTRY_FIELDS, HEADINGS, strict=True):
            fields[entry] = Text(ask=heading, optional=True, longest=LONGEST_ENTRY)
        return Offer(label=BringSketch.title, fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        district = folds.new_district(trip, play.seat)
        written = [self.before, self.since, self.phenomena]
        district.entries, district.map = [self.name, *(written if any(written) else [])], self.map
        district.namer = district.drawer = play.seat
        district.step, district.holder = FOLDS, None
        play.say(f"{play.name} puts a sketched district on the pile.")
