"""Ways to finish the folding sooner: skipping a writer, quick-filling and real paper."""

from typing import Literal

from companion.errors import Refusal
from companion.games.thoth.rules import folds
from companion.games.thoth.rules.fold_moves import next_sheet
from companion.games.thoth.state import FOLDS, MAP_STEP, District, Expedition, Explorer
from companion.rules.moves import Move, Play, seat_options
from companion.rules.offers import Choice, Offer, Option
from companion.rules.questions import pick, which_seat
from companion.rules.seats import Seat
from companion.rules.wording import counted


def _which_writer(trip: Expedition) -> Choice:
    trip.require_phase("folding", "unfolding", "exploring")
    if not folds.unfinished(trip):
        raise Refusal("Every sheet is finished.")

    def require_sheets(seat: Seat) -> None:
        next_sheet(trip, seat)

    return which_seat(trip, "Who is holding things up?", require_sheets)


class SkipWriter(Move[Expedition]):
    title = "Skip a writer"
    key = "S"
    by_host = True

    writer: Seat

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        hint = "Ideas fill their waiting folds"
        return Offer(label="Skip a writer", hint=hint, fields={"writer": _which_writer(trip)})

    def apply(self, trip: Expedition, play: Play) -> None:
        waiting = folds.queue(trip, self.writer)
        for sheet in waiting:
            folds.fill_step(trip, sheet, play)
        told = f"Ideas fill {counted(len(waiting), 'fold')} for {trip.name(self.writer)}."
        play.say(told, seat=self.writer)


class Reassign(Move[Expedition]):
    title = "Hand sheets on"
    key = "H"
    by_host = True

    writer: Seat
    to: Seat

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        writer = _which_writer(trip)
        if len(trip.present) < 2:
            raise Refusal("There is nobody to hand them to.")

        def with_takers(option: Option) -> Option:
            others = seat_options(trip, trip.require_present)
            takers = tuple(other for other in others if other.value != option.value)
            to = Choice(ask="Who takes their sheets?", look="seat", options=takers)
            return option.model_copy(update={"then": {"to": to}})

        writer = writer.model_copy(update={"options": tuple(map(with_takers, writer.options))})
        return Offer(label=Reassign.title, hint="To another writer", fields={"writer": writer})

    def apply(self, trip: Expedition, play: Play) -> None:
        for sheet in folds.queue(trip, self.writer):
            folds.hand_to(trip, sheet, self.to)
        play.say(f"{trip.name(self.to)} takes {trip.name(self.writer)}’s sheets.", seat=self.to)


Part = Literal["districts", "explorers", "everything"]

_LABELS = {"words": "All but the maps"}


def _sheets_of(trip: Expedition, part: str) -> list[folds.Sheet]:
    kind = {"districts": District, "explorers": Explorer}.get(part, object)
    return [sheet for sheet in folds.unfinished(trip) if isinstance(sheet, kind)]


def _which_part(trip: Expedition, ask: str, notes: dict[str, str]) -> Choice:
    trip.require_phase("folding", "unfolding", "exploring")
    options = (
        Option(value=part, label=_LABELS.get(part, part.title()), note=note, place=place)
        for place, (part, note) in enumerate(notes.items())
        if _sheets_of(trip, part)
    )
    return pick(ask, options, "Every sheet is finished.")


class QuickFill(Move[Expedition]):
    title = "Quick-fill"
    key = "Q"
    by_host = True

    part: Part | Literal["words"]

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        notes = {
            "explorers": "Ready to unfold",
            "districts": "The maps are left to draw",
            "everything": "With a keyed map for each district",
            "words": "GMs draw as the party goes",
        }
        part = _which_part(trip, "What should the app fill in?", notes)
        if all(map(folds.at_map, _sheets_of(trip, "districts"))):  # only their maps are left
            options = tuple(option for option in part.options if option.value != "districts")
            part = part.model_copy(update={"options": options})
        return Offer(label="Quick-fill", hint="Ideas for what is unwritten", fields={"part": part})

    def apply(self, trip: Expedition, play: Play) -> None:
        for sheet in _sheets_of(trip, self.part):
            while sheet.step < (MAP_STEP if self.part == "districts" else FOLDS):
                folds.fill_step(trip, sheet, play)
            if isinstance(sheet, District) and self.part == "everything":
                sheet.to_deal = sheet.map is None
        filled = "every sheet" if self.part in ("everything", "words") else f"the {self.part}"
        play.say(f"Ideas fill in {filled}.")


class UsePaper(Move[Expedition]):
    title = "Use paper"
    key = "P"
    by_host = True

    part: Part

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        notes = {
            "districts": "The app only draws whose is next",
            "explorers": "Copy their figures in afterwards",
            "everything": "Both",
        }
        part = _which_part(trip, "What is written on real paper?", notes)
        return Offer(label="Use paper", hint="Fold real sheets instead", fields={"part": part})

    def apply(self, trip: Expedition, play: Play) -> None:
        for sheet in _sheets_of(trip, self.part):
            if isinstance(sheet, District):
                folds.put_on_paper(sheet)
            else:
                trip.sheets.remove(sheet)
        what = "Everything is" if self.part == "everything" else f"The {self.part} are"
        play.say(f"{what} written on paper.")
