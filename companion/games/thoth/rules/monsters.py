"""Monsters on a level: hiding and showing them, their moves and their changes of form."""

from collections.abc import Iterable
from itertools import count
from typing import ClassVar

from companion.errors import Refusal
from companion.games.thoth.rules import travel
from companion.games.thoth.rules.doom import cost, show, spend_hard_move
from companion.games.thoth.rules.facts import Met, MovedHard, where
from companion.games.thoth.rules.questions import SecretMove, which_monster
from companion.games.thoth.state import Expedition, Monster
from companion.games.thoth.tables import HARD_TO_HIT, Species
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option, Text
from companion.rules.questions import one_of
from companion.rules.seats import Seat
from companion.rules.wording import listed

MOST_MONSTERS = 24  # on one level
AT_ONCE = 4
_HOW_MANY = one_of("How many?", range(1, AT_ONCE + 1), default=1)


def place(trip: Expedition, species: Species, how_many: int = 1) -> list[Monster]:
    """Numbered by the step, so that a number tells nothing of who else is in hiding."""
    placed = [
        Monster(number=trip.step * AT_ONCE + index, species=species, health=species.health)
        for index in range(how_many)
    ]
    trip.level.monsters += placed
    return placed


def bring_out(trip: Expedition, monster: Monster) -> None:
    name = monster.species.name
    if not monster.label:
        taken = {other.label for other in trip.level.monsters if other.health}
        labels = (f"{name} {number}" if number > 1 else name for number in count(1))
        monster.label = next(label for label in labels if label not in taken)
    if name in trip.own_species and name not in trip.met:
        trip.met.append(name)
    monster.hidden, trip.foe = False, monster.number


def appear(trip: Expedition, arrivals: list[Monster], play: Play) -> None:
    for monster in arrivals:
        bring_out(trip, monster)
        if monster.at and not travel.in_sight(trip, monster.at, play):
            monster.at = None  # it comes to the party, and is not fought unseen
    trip.uncover_map()
    trip.outcome = None
    names = [monster.name for monster in arrivals]
    told = f"{listed(names)} {'appears' if len(arrivals) == 1 else 'appear'}."
    play.say(told, data=Met(what="appear", monsters=tuple(names), where=where(trip)))
    _make_room(trip, play)


def _make_room(trip: Expedition, play: Play) -> None:
    """Refusing the newcomers instead would tell the table how many are in hiding."""
    met = [monster for monster in in_play(trip) if monster.label]
    lurking = [monster for monster in met if monster.hidden]
    for monster in lurking[: max(0, len(met) - MOST_MONSTERS)]:
        trip.level.monsters.remove(monster)
        play.say(f"{monster.name} wanders off, to make room.", only=[play.seat])


def set_health(trip: Expedition, monster: Monster, health: int, play: Play) -> None:
    was, monster.health = monster.health, max(0, health)
    if monster.hidden or bool(was) == bool(monster.health):
        return
    name = monster.species.name
    trip.slain[name] = trip.slain.get(name, 0) + (1 if was else -1)
    if trip.slain[name] <= 0:
        del trip.slain[name]
    if was:
        defeat = Met(what="defeated", monsters=(monster.name,), where=where(trip))
        play.say(f"{monster.name} is defeated.", data=defeat)  # T-41


def in_play(trip: Expedition) -> list[Monster]:
    """Those that the GM still has a use for: alive, or with a form still to come."""
    return [m for m in trip.level.monsters if m.health or m.species.rises_as in trip.species]


def require_room(trip: Expedition, standing: list[Monster]) -> None:
    if len(standing) >= MOST_MONSTERS:
        raise Refusal(f"A level has room for {MOST_MONSTERS} monsters.")


def _hard_to_hit(species: Species) -> bool:
    return (species.armour or 0) >= HARD_TO_HIT


def _which_species(kinds: Iterable[Species], *, figures: bool) -> Fields:
    options = (
        Option(
            value=kind.name,
            label=kind.name,
            emblem=kind.emblem,
            note=kind.figures if figures else "Very hard to hit" * _hard_to_hit(kind),
            warns=not figures and _hard_to_hit(kind),
        )
        for kind in sorted(kinds, key=lambda kind: kind.name.casefold())
    )
    return {"species": Choice(ask="Which monster?", options=tuple(options)), "count": _HOW_MANY}


class AddMonster(Move[Expedition]):
    title = "Add a monster"
    key = "N"

    species: str
    count: int = 1

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        require_room(trip, trip.foes)
        unmet = trip.own_species.keys() - trip.met
        known = (kind for name, kind in trip.species.items() if name not in unmet)
        return Offer(label="Add a monster", fields=_which_species(known, figures=False))

    def apply(self, trip: Expedition, play: Play) -> None:
        appear(trip, place(trip, trip.species[self.species], self.count), play)


class HideMonster(SecretMove):
    title = "Hide a monster"

    species: str
    count: int = 1

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        require_room(trip, in_play(trip))
        fields = _which_species(trip.species.values(), figures=True)
        return Offer(label=HideMonster.title, hint="Only you see it", fields=fields, curtained=True)

    def apply(self, trip: Expedition, play: Play) -> None:
        place(trip, trip.species[self.species], self.count)
        play.say(f"{play.name} prepares something.")
        play.say(f"In hiding: {self.species}.", only=[play.seat])


class _OnMonster(SecretMove):
    """A move of the GM's that picks one of the level's monsters."""

    none: ClassVar[str] = "There is no monster on this level."
    hard: ClassVar[bool] = False

    monster: int

    @staticmethod
    def suits(trip: Expedition, monster: Monster) -> bool:
        return True

    @staticmethod
    def asks(monster: Monster) -> Fields:
        return {}

    @classmethod
    def offer(cls, trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        monster = which_monster(
            "Which monster?",
            (monster for monster in in_play(trip) if cls.suits(trip, monster)),
            cls.none,
            note=lambda m: f"Health {m.health} of {m.species.health}" + ", hidden" * m.hidden,
            then=cls.asks,
        )
        hint = cost(trip) if cls.hard else ""
        return Offer(label=cls.title, hint=hint, fields={"monster": monster}, curtained=True)


class RevealMonster(_OnMonster):
    title = "Reveal a monster"
    none: ClassVar[str] = "No monster is in hiding."

    @staticmethod
    def suits(trip: Expedition, monster: Monster) -> bool:
        return monster.hidden and monster.health > 0

    def apply(self, trip: Expedition, play: Play) -> None:
        appear(trip, [trip.monster(self.monster)], play)


class ShowCard(_OnMonster):
    title = "Show a monster’s card"
    none: ClassVar[str] = "There is no monster in the fight."

    @staticmethod
    def suits(trip: Expedition, monster: Monster) -> bool:
        return monster in trip.foes

    def apply(self, trip: Expedition, play: Play) -> None:
        monster = trip.monster(self.monster)
        monster.studied, trip.foe = not monster.studied, monster.number
        play.say(f"{play.name} {'shows' if monster.studied else 'covers'} {monster.name}’s card.")


class MonsterMove(_OnMonster):
    title = "A monster’s move"
    none: ClassVar[str] = "No monster in the fight has a move."
    hard: ClassVar[bool] = True

    move: str

    @staticmethod
    def suits(trip: Expedition, monster: Monster) -> bool:
        return monster in trip.foes and bool(monster.species.moves)

    @staticmethod
    def asks(monster: Monster) -> Fields:
        return {"move": one_of("Which move?", monster.species.moves)}

    def apply(self, trip: Expedition, play: Play) -> None:
        monster, why = trip.monster(self.monster), spend_hard_move(trip)
        trip.foe = monster.number
        show(trip, f"{monster.name}: {self.move}", detail=why, good=False)
        move = MovedHard(what="monster", words=self.move, monster=monster.name)
        play.say(f"{why}: {monster.name} acts.", quote=self.move, data=move)


def next_form(trip: Expedition, monster: Monster) -> Species | None:
    return trip.species.get(monster.species.becomes if monster.health else monster.species.rises_as)


class ChangeForm(_OnMonster):
    title = "Change a monster’s form"
    none: ClassVar[str] = "No monster has another form to take."

    @staticmethod
    def suits(trip: Expedition, monster: Monster) -> bool:
        return not monster.hidden and next_form(trip, monster) is not None

    def apply(self, trip: Expedition, play: Play) -> None:
        monster = trip.monster(self.monster)
        was, form = monster.name, next_form(trip, monster)
        assert form
        why = spend_hard_move(trip) if monster.health else "It will not stay dead"
        monster.species, monster.health = form, form.health  # T-41, T-49
        monster.label, monster.studied, monster.condition = "", False, ""
        bring_out(trip, monster)
        show(trip, f"{was} becomes {monster.name}", detail=why, good=False)
        change = Met(what="becomes", monsters=(was, monster.name))
        play.say(f"{was} becomes {monster.name}.", quote=f"{why}.", data=change)


class Spawn(_OnMonster):
    title = "Spawn a monster"
    none: ClassVar[str] = "No monster in the fight can spawn another."
    hard: ClassVar[bool] = True

    @staticmethod
    def suits(trip: Expedition, monster: Monster) -> bool:
        room = len(trip.foes) < MOST_MONSTERS
        return room and monster in trip.foes and monster.species.spawns in trip.species

    def apply(self, trip: Expedition, play: Play) -> None:
        parent = trip.monster(self.monster)
        play.say(f"{spend_hard_move(trip)}: {parent.name} spawns.")
        appear(trip, place(trip, trip.species[parent.species.spawns]), play)  # T-49


class CorrectMonster(_OnMonster):
    title = "Set a monster’s Health"

    health: int
    condition: str = ""

    @staticmethod
    def asks(monster: Monster) -> Fields:
        most, now = monster.species.health, monster.condition
        return {
            "health": Number(ask="Its Health", low=0, high=most, default=monster.health),
            "condition": Text(ask="Its condition", default=now, optional=True, longest=24),  # T-47
        }

    def apply(self, trip: Expedition, play: Play) -> None:
        monster = trip.monster(self.monster)
        monster.condition = self.condition
        what = "prepares something" if monster.hidden else f"adjusts {monster.name}"
        play.say(f"{play.name} {what}.")
        set_health(trip, monster, self.health, play)


class WoundMonster(_OnMonster):
    """Deals harm that is not an attack's: a trap, a fall, a fire."""

    title = "Damage a monster"

    amount: int

    @staticmethod
    def suits(trip: Expedition, monster: Monster) -> bool:
        return monster.health > 0

    @staticmethod
    def asks(monster: Monster) -> Fields:
        return {"amount": Number(ask="How much damage?", low=1, high=monster.health, default=1)}

    def apply(self, trip: Expedition, play: Play) -> None:
        _change_health(trip, trip.monster(self.monster), -self.amount, "is hurt", play)


class HealMonster(_OnMonster):
    title = "Heal a monster"
    none: ClassVar[str] = "No monster is wounded."

    amount: int

    @staticmethod
    def suits(trip: Expedition, monster: Monster) -> bool:
        return 0 < monster.health < monster.species.health

    @staticmethod
    def asks(monster: Monster) -> Fields:
        lost = monster.species.health - monster.health
        return {"amount": Number(ask="How much Health?", low=1, high=lost, default=1)}

    def apply(self, trip: Expedition, play: Play) -> None:
        _change_health(trip, trip.monster(self.monster), self.amount, "recovers", play)


def _change_health(trip: Expedition, monster: Monster, by: int, does: str, play: Play) -> None:
    play.say(f"{play.name} prepares something." if monster.hidden else f"{monster.name} {does}.")
    set_health(trip, monster, monster.health + by, play)


class RemoveMonster(_OnMonster):
    title = "Remove a monster"

    def apply(self, trip: Expedition, play: Play) -> None:
        monster = trip.monster(self.monster)
        trip.level.monsters.remove(monster)
        play.say(
            f"{play.name} prepares something." if monster.hidden else f"{monster.name} is gone."
        )


class EndFight(Move[Expedition]):
    title = "End the fight"

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        if not trip.foes:
            raise Refusal("There is no fight.")
        return Offer(label="End the fight", hint="The monsters go back into hiding")

    def apply(self, trip: Expedition, play: Play) -> None:
        for monster in trip.foes:
            monster.hidden = True
        trip.outcome = None
        play.say("The fight is over, for now.")
