"""Moves that correct anything on a hero's sheet by hand, in public."""

from companion.errors import Refusal
from companion.games.gods.cards import Face
from companion.games.gods.rules.heroes import LONGEST_GIFT, introduction, introduction_field
from companion.games.gods.rules.questions import LONGEST_LINE, LONGEST_NAME, in_play, which_god
from companion.games.gods.rules.tapestry import shift
from companion.games.gods.state import Gift, Saga, rename
from companion.games.gods.tables import BEST_TRAIT, STANDINGS, TRAITS, Standing, Trait
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option, Text
from companion.rules.questions import one_of
from companion.rules.seats import Seat
from companion.rules.wording import capital, signed


class SetStanding(Move[Saga]):
    """Also the only way to make peace with an Enemy (G-52)."""

    title = "Correct a standing"
    who = "Whose standing is wrong?"

    god: Face
    standing: Standing

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        fields: Fields = {
            "god": which_god(saga, "With which god?", note=saga.hero(seat).standing),
            "standing": one_of("What should it be?", STANDINGS),
        }
        return Offer(label=SetStanding.title, fields=fields)

    def apply(self, saga: Saga, play: Play) -> None:
        hero, god = saga.heroes[play.seat], saga.the_god(self.god)
        play.say(
            f"Corrected: {god} to {hero.name} is {self.standing}, not {hero.standing(self.god)}."
        )
        saga.seal()
        saga.shifts = shift(saga, play.seat, self.god, self.standing)


class SetTrait(Move[Saga]):
    title = "Correct a trait"
    who = "Whose trait is wrong?"

    trait: Trait
    value: int

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        traits = saga.hero(seat).traits

        def option(trait: Trait) -> Option:
            value = Number(ask=f"{trait} is", low=0, high=BEST_TRAIT, default=traits[trait])
            return Option(
                value=trait, label=trait, note=signed(traits[trait]), then={"value": value}
            )

        trait = Choice(ask="Which trait?", options=tuple(map(option, TRAITS)))
        return Offer(label=SetTrait.title, fields={"trait": trait})

    def apply(self, saga: Saga, play: Play) -> None:
        hero = saga.heroes[play.seat]
        was, hero.traits[self.trait] = hero.traits[self.trait], self.value
        play.say(
            f"Corrected: {hero.name}’s {self.trait} is {signed(self.value)}, not {signed(was)}."
        )


class EditHero(Move[Saga]):
    title = "Rename a hero"
    who = "Whose hero?"

    name: str
    introduction: str = ""

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        hero = saga.hero(seat)
        taken = tuple(other.name for other in saga.heroes.values() if other is not hero)
        fields: Fields = {
            "name": Text(ask="Name", default=hero.name, longest=LONGEST_NAME, taken=taken),
            "introduction": introduction_field(hero.introduction),
        }
        return Offer(label=EditHero.title, fields=fields)

    def apply(self, saga: Saga, play: Play) -> None:
        hero = saga.heroes[play.seat]
        rename(hero, self.name)
        hero.introduction = self.introduction
        play.say(f"{play.name}’s hero is {hero.name}.", quote=introduction(hero))


def _lines(ask: str, lines: list[str], longest: int, more: list[Fields]) -> Choice:
    """A list to add to, reword or (by emptying a line) strike from. `more` has one a line."""
    options = []
    for index, line in enumerate([*lines, ""]):
        words = f"{ask} (empty it to strike it out)" if line else ask
        text = Text(ask=words, default=line, optional=bool(line), longest=longest)
        then = {"words": text, **(more[index] if more else {})}
        options.append(Option(value=index, label=capital(line) or "Add one", then=then))
    return Choice(ask="Which?", look="line", options=tuple(options))


class EditGift(Move[Saga]):
    title = "Correct a Gift"
    who = "Whose Gift?"

    which: int
    words: str
    giver: Face

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        gifts = saga.hero(seat).gifts
        giver = which_god(saga, "Given by", in_play(saga))
        givers: list[Fields] = [
            {"giver": giver.model_copy(update={"default": god})}
            for god in [*(gift.giver for gift in gifts), None]
        ]
        which = _lines("The Gift", [gift.name for gift in gifts], LONGEST_GIFT, givers)
        return Offer(label=EditGift.title, about=str(len(gifts)), fields={"which": which})

    def apply(self, saga: Saga, play: Play) -> None:
        hero = saga.heroes[play.seat]
        gift = [Gift(name=self.words, giver=self.giver)] if self.words else []
        hero.gifts[self.which : self.which + 1] = gift
        change = f"has a Gift from {saga.the_god(self.giver)}" if gift else "loses a Gift"
        play.say(f"Corrected: {hero.name} {change}.", quote=capital(self.words))


class WriteDeed(Move[Saga]):
    title = "Write a deed"
    who = "Whose deed?"

    which: int
    words: str

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        deeds = saga.hero(seat).deeds
        which = _lines("The deed", deeds, LONGEST_LINE, [])
        return Offer(label=WriteDeed.title, about=str(len(deeds)), fields={"which": which})

    def apply(self, saga: Saga, play: Play) -> None:
        hero = saga.heroes[play.seat]
        hero.deeds[self.which : self.which + 1] = [self.words] if self.words else []
        change = "written down" if self.words else "struck out"
        play.say(f"A deed of {hero.name} is {change}.", quote=self.words)


class Reshuffle(Move[Saga]):
    title = "Reshuffle the cards"
    by_host = True

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if not saga.drawn:
            raise Refusal("No card has been drawn in this scene.")
        return Offer(label=Reshuffle.title, hint="A new scene does this by itself")

    def apply(self, saga: Saga, play: Play) -> None:
        saga.drawn = {}
        play.say("Every card goes back into its deck.")
