"""Making and retiring heroes, and passing on the Oracle's role."""

from collections.abc import Iterable, Sequence
from functools import cache

from companion.errors import Refusal
from companion.games.gods.cards import Face
from companion.games.gods.rules import name_ideas
from companion.games.gods.rules.questions import LONGEST_LINE, LONGEST_NAME, which_god
from companion.games.gods.state import Gift, Hero, Saga
from companion.games.gods.tables import TRAITS, Trait
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Offer, Option, Text
from companion.rules.questions import suggested, which_seat
from companion.rules.seats import MOST_SEATS, Seat
from companion.rules.wording import counted

LONGEST_GIFT = 60
_PICKS = (("best", "Best at (+2)"), ("second", "Good at (+1)"), ("third", "Also good at (+1)"))


@cache
def _traits(taken: tuple[Trait, ...] = ()) -> Fields:
    """Three taps, each among the traits that are left."""
    if len(taken) == len(_PICKS):
        return {}
    name, ask = _PICKS[len(taken)]
    left = (trait for trait in TRAITS if trait not in taken)
    options = tuple(Option(value=t, label=t, then=_traits((*taken, t))) for t in left)
    return {name: Choice(ask=ask, options=options)}


def _own_ideas(
    saga: Saga, seat: Seat, ideas: Sequence[str], used: Iterable[str]
) -> tuple[str, ...]:
    """Each chair starts at its own part of the list, since heroes are made all at once."""
    chair = [place.seat for place in saga.seats].index(seat)
    return name_ideas.unused(ideas, used, chair * (len(ideas) // MOST_SEATS))


def gift_field(saga: Saga, seat: Seat) -> Text:
    held = (gift.name for hero in saga.heroes.values() for gift in hero.gifts)
    return suggested("The Gift", _own_ideas(saga, seat, name_ideas.GIFTS, held), LONGEST_GIFT)


def introduction_field(default: str) -> Text:
    return Text(
        ask="“I am …,” and then?",
        default=default,
        optional=True,
        longest=LONGEST_LINE,
        suggestions=name_ideas.INTRODUCTIONS,
    )


def introduction(hero: Hero) -> str:
    return ", ".join(filter(None, [f"I am {hero.name}", hero.introduction.rstrip(".")])) + "."


def heroless(saga: Saga) -> list[Seat]:
    return [seat for seat in saga.players if seat in saga.present and seat not in saga.heroes]


class MakeHero(Move[Saga]):
    """At the start, on arriving late, or after a retirement: always afresh (G-60)."""

    title = "Make a hero"
    key = "H"

    name: str
    introduction: str = ""
    best: Trait
    second: Trait
    third: Trait
    patron: Face
    gift: str

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if saga.phase == "pantheon":
            raise Refusal("The gods come first.")
        saga.require_present(seat)
        if seat == saga.oracle:
            raise Refusal("The Oracle plays no hero.")
        if seat in saga.heroes:
            raise Refusal(f"{saga.name(seat)} has a hero.")
        living = list(saga.heroes.values())
        taken = [hero.name for hero in living]
        names = _own_ideas(
            saga, seat, name_ideas.HEROES, [*taken, *(old.name for old in saga.retired)]
        )
        told = _own_ideas(
            saga, seat, name_ideas.INTRODUCTIONS, (hero.introduction for hero in living)
        )
        own = next((god for god in saga.named if saga.gods[god].maker == seat), saga.named[0])
        fields = {
            "name": suggested("The hero’s name", names, LONGEST_NAME, taken),
            "introduction": introduction_field(told[0]),
            **_traits(),
            "patron": which_god(saga, "Patron", saga.named, default=own),
            "gift": gift_field(saga, seat),
        }
        label = f"Make {saga.name(seat)}’s hero"  # the prompt may be calling someone else
        return Offer(label=label, title=label, fields=fields)

    def apply(self, saga: Saga, play: Play) -> None:
        chosen = {self.best: 2, self.second: 1, self.third: 1}
        hero = saga.heroes[play.seat] = Hero(
            name=self.name,
            introduction=self.introduction,
            traits={trait: chosen.get(trait, 0) for trait in TRAITS},
            gifts=[Gift(name=self.gift, giver=self.patron)],
            standings={self.patron: "Patron"},
            main_patron=self.patron,
            born=saga.step,
        )
        patron = saga.the_god(self.patron)
        play.say(f"{play.name} plays {hero.name}, who serves {patron}.", quote=introduction(hero))


class ChoosePatron(Move[Saga]):
    title = "Choose a main patron"
    who = "Who serves several gods?"

    patron: Face

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        patrons = saga.hero(seat).gods_who_are("Patron")
        if len(patrons) < 2:
            raise Refusal("It takes two patrons to have a main one.")
        patron = which_god(saga, "Whose links count on the Tapestry?", patrons)  # G-8
        return Offer(label="Choose a main patron", fields={"patron": patron})

    def apply(self, saga: Saga, play: Play) -> None:
        saga.seal()
        hero = saga.heroes[play.seat]
        hero.main_patron = self.patron
        play.say(f"{hero.name} serves {saga.the_god(self.patron)} above all.")


class Retire(Move[Saga]):
    title = "Retire a hero"
    who = "Whose hero retires?"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        hero = saga.hero(seat)
        if saga.phase == "aftermath":
            raise Refusal("Heroes retire once the gods’ attention has faded.")  # G-57
        saga.require_ruled()
        return Offer(label=f"Retire {hero.name}", hint="The Tapestry stays as it is")

    def apply(self, saga: Saga, play: Play) -> None:
        hero = saga.heroes.pop(play.seat)
        hero.retired_from = play.seat
        saga.retired.append(hero)
        deeds = hero.old_deeds + len(hero.deeds)
        saga.clear_deed()
        if saga.quest:  # a hero's death is a retirement in mid-quest (G-33)
            saga.quest.summons = [seat for seat in saga.quest.summons if seat != play.seat]
        play.say(f"{hero.name} passes into legend, with {counted(deeds, 'deed')}.")


class NewOracle(Move[Saga]):
    title = "Change the Oracle"
    by_host = True

    oracle: Seat

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if saga.phase in ("quest", "aftermath") and not saga.stand_in:
            raise Refusal("The Oracle changes between quests.")  # G-61
        if saga.present == [saga.oracle]:
            raise Refusal("Nobody else is at the table.")

        def require_other(other: Seat) -> None:
            saga.require_present(other)
            if other == saga.oracle:
                raise Refusal(f"{saga.name(other)} is the Oracle already.")

        oracle = which_seat(saga, "Who is the new Oracle?", require_other)
        return Offer(label="Change the Oracle", hint="Their hero rests", fields={"oracle": oracle})

    def apply(self, saga: Saga, play: Play) -> None:
        hand_over(saga, play, self.oracle)
        saga.stand_in = False


def hand_over(saga: Saga, play: Play, seat: Seat) -> None:
    saga.oracle, saga.preparing = seat, False
    rests = f", and {saga.heroes[seat].name} rests" if seat in saga.heroes else ""
    play.say(f"{saga.name(seat)} is now the Oracle{rests}.", seat=seat)
