"""Difficult and slow actions: the four tests, and slow work in the middle of a fight."""

from typing import ClassVar

from companion.errors import Refusal
from companion.games.thoth.odds import TESTS, Test
from companion.games.thoth.rules.doom import roll_doom, show
from companion.games.thoth.rules.facts import Tested
from companion.games.thoth.rules.questions import (
    SLOW_OR_LOUD,
    able,
    one_die,
    real_face,
    real_total,
    which_explorer,
)
from companion.games.thoth.state import Expedition, Explorer, Task
from companion.rules.happenings import Cue
from companion.rules.moves import Move, Play
from companion.rules.offers import Fields, Offer
from companion.rules.questions import APP_ROLLS, one_of
from companion.rules.seats import Seat

# Whether the deed is done all the same is the GM's to say, so nothing here says "fails" (T-19).
GM_MOVES = "The GM moves"
ROLLED = Cue(kind="test")


def three_dice(play: Play, real: int) -> tuple[tuple[int, ...], int]:
    dice = () if real else tuple(play.roll_openly("dice test", 3))
    return dice, real or sum(dice)


def take_test(
    trip: Expedition,
    explorer: Explorer,
    test: Test,
    play: Play,
    real: int = APP_ROLLS,
    name: str = "",
) -> None:
    target, (dice, total) = trip.target(explorer, test), three_dice(play, real)
    passed = target.met_by(total)
    trip.owed += not passed
    show(
        trip,
        f"{explorer.label} · {name or test}",
        detail=f"Needs {target}",
        verdict="Success" if passed else GM_MOVES,
        good=passed,
        dice=dice,
        total=total,
        explorer=explorer.number,
    )
    result = "success" if passed else "the GM is owed a hard move"
    told = f"{explorer.label} rolls {total} for {test}: {result}."
    tested = Tested(explorer=explorer.label, test=test, total=total, passed=passed)
    play.say(told, quote=f"Needed {target.words}.", seat=explorer.owner, data=tested, cue=ROLLED)


class _Trial(Move[Expedition]):
    test: ClassVar[Test]

    explorer: int
    doom: bool = False
    total: int = APP_ROLLS

    @classmethod
    def offer(cls, trip: Expedition, seat: Seat) -> Offer:
        explorer = which_explorer(
            "Who rolls?",
            able(trip, seat),
            note=lambda e: trip.target(e, cls.test),
            then=lambda e: real_total(trip, e, trip.target(e, cls.test)),
        )
        fields: Fields = {"explorer": explorer, "doom": SLOW_OR_LOUD}
        return Offer(label=cls.test, hint=TESTS[cls.test], fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        take_test(trip, trip.explorer(self.explorer), self.test, play, self.total)
        if self.doom:  # T-23, T-25
            roll_doom(trip, play)


class Defend(_Trial):
    title = "Defend"
    key = "W"
    test: ClassVar[Test] = "Defend"


class Stunt(_Trial):
    title = "Stunt"
    key = "T"
    test: ClassVar[Test] = "Stunt"


class Cunning(_Trial):
    title = "Cunning"
    key = "C"
    test: ClassVar[Test] = "Cunning"


class Rank(_Trial):
    title = "Rank"
    key = "R"
    test: ClassVar[Test] = "Rank"


def finish_task(trip: Expedition, explorer: Explorer, play: Play) -> None:
    task, explorer.task = explorer.task, None
    if task == "repair":
        for shield in explorer.shields[-1:]:
            shield.broken = False
        play.say(f"{explorer.label}’s shield is mended.", seat=explorer.owner)
    elif task and task != "task":
        take_test(trip, explorer, task, play)  # T-32
    roll_doom(trip, play)


def drop_task(trip: Expedition, explorer: Explorer, play: Play) -> None:
    explorer.task = None
    play.say(f"{explorer.label} leaves the slow work undone.", seat=explorer.owner)
    roll_doom(trip, play)  # T-31


def try_task(trip: Expedition, explorer: Explorer, play: Play, real: int = APP_ROLLS) -> None:
    face = one_die(play, "slow", real)
    verdict = "Done" if face == 6 else "Not yet"
    heading, number = f"{explorer.label} · Slow action", explorer.number
    show(trip, heading, detail="Needs a 6 · 17%", verdict=verdict, dice=(face,), explorer=number)
    told = f"{explorer.label} rolls {face} at slow work: {verdict.lower()}."
    play.say(told, seat=explorer.owner, cue=ROLLED)
    if face == 6:
        finish_task(trip, explorer, play)


_DIFFICULT = one_of("Difficult too?", {"task": "Only slow"} | {t: t for t in TESTS}, "task")


class SlowAction(Move[Expedition]):
    title = "Slow action"

    explorer: int
    task: Task = "task"
    face: int = APP_ROLLS

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        explorers = able(trip, seat)
        if not trip.foes:
            raise Refusal("Outside a fight, a slow action just costs a doom die.")
        explorer = which_explorer(
            "Who is at work?",
            explorers,
            note=lambda e: "Tries again" if e.task else "Begins",
            then=lambda e: real_face(trip, e.owner, "Roll one die. What does it show?"),
        )
        fields: Fields = {"explorer": explorer, "task": _DIFFICULT}
        return Offer(label="Slow action", hint="Done on a 6", fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        explorer = trip.explorer(self.explorer)
        explorer.task = explorer.task or self.task
        try_task(trip, explorer, play, self.face)


class SwitchDice(Move[Expedition]):
    title = "Real dice or the app’s"
    who = "Who is changing dice?"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_present(seat)
        return Offer(label="The app’s dice" if seat in trip.real_dice else "Real dice")

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.real_dice = sorted(set(trip.real_dice) ^ {play.seat})
        play.say(
            f"{play.name} rolls {'real' if play.seat in trip.real_dice else 'the app’s'} dice."
        )


class GiveUp(Move[Expedition]):
    title = "Give up a slow action"

    explorer: int

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        busy = (explorer for explorer in able(trip, seat) if explorer.task)
        explorer = which_explorer("Who gives up?", busy, "Nobody is at slow work.")
        return Offer(label="Give up", hint="Costs its doom die", fields={"explorer": explorer})

    def apply(self, trip: Expedition, play: Play) -> None:
        drop_task(trip, trip.explorer(self.explorer), play)
