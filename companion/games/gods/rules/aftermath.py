"""The end of a quest, in the book's order: Tapestry, traits, Gifts, fading (G-57)."""

from companion.errors import Refusal
from companion.games.gods.cards import Face
from companion.games.gods.quest_state import Outcome, Tale
from companion.games.gods.rules.archive import consign
from companion.games.gods.rules.facts import GiftGiven, QuestEnded
from companion.games.gods.rules.heroes import gift_field
from companion.games.gods.rules.quest_generator import goal, sought
from companion.games.gods.rules.questions import which_god
from companion.games.gods.rules.scenes import end_scene
from companion.games.gods.rules.tapestry import shift, tell_shifts
from companion.games.gods.state import Aftermath, Gift, Saga
from companion.games.gods.tables import BEST_TRAIT, QUEST_ENDS, TIME_PASSES, TRAITS, Trait
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Offer, Option
from companion.rules.seats import Seat
from companion.rules.wording import capital, signed, uncapital

_DONE = {
    "Destroy": "Destroyed",
    "Defeat": "Defeated",
    "Find": "Found",
    "Steal": "Stole",
    "Kidnap": "Kidnapped",
    "Capture": "Captured",
}


def _end_quest(saga: Saga, play: Play, outcome: Outcome) -> None:
    quest = saga.underway()
    party = [seat for seat in saga.company if seat in quest.party]  # G-60
    aim, thing = goal(quest), sought(quest)
    names = [saga.heroes[seat].name for seat in party]
    saga.tales.append(
        Tale(
            title=quest.title,
            goal=aim,
            thing=thing,
            target=quest.target,
            outcome=outcome,
            heroes=names,
            page=quest.page,
        )
    )
    deed = f"{_DONE[quest.verb]} {thing}" if outcome == "Won" else f"Turned back from {thing}"
    ended = QuestEnded(
        number=saga.quests_over, title=quest.title, outcome=outcome, deed=deed, heroes=tuple(names)
    )
    play.say(f"{quest.title} is {outcome.lower()}.", quote=f"{aim}.", topic="ended", data=ended)
    for seat in party:
        saga.heroes[seat].deeds.append(deed)  # G-62
    if outcome == "Abandoned":
        saga.hooks.append(f"Left undone: {uncapital(aim)}.")
    elif quest.reason == "needed":  # G-11
        hook = f"{capital(thing)} will be needed for another quest."
        if quest.reason_told:
            saga.hooks.append(hook)
        else:
            play.say(hook, only=[saga.oracle])
    end_scene(saga)
    saga.phase, saga.quest, saga.preparing = "aftermath", None, False
    saga.aftermath = Aftermath(advances=list(party), gifts=list(party))


class Triumph(Move[Saga]):
    title = "End in victory"
    by_host = True

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if not saga.underway().won:
            raise Refusal("The Object of the quest still stands.")
        saga.require_ruled()
        return Offer(label="End in victory", hint="Once the tale is told")

    def apply(self, saga: Saga, play: Play) -> None:
        _end_quest(saga, play, "Won")


class Abandon(Move[Saga]):
    title = "Abandon the quest"
    by_host = True

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if saga.underway().won:
            raise Refusal("The quest is won.")
        saga.require_ruled()
        return Offer(label="Abandon the quest", hint="The road ahead stays secret")  # G-33

    def apply(self, saga: Saga, play: Play) -> None:
        _end_quest(saga, play, "Abandoned")


def _aftermath(saga: Saga, *, rewards: bool = True) -> Aftermath:
    if saga.aftermath is None:
        raise Refusal("That comes at the end of a quest.")
    if rewards and saga.aftermath.time_passes is None:
        raise Refusal("The Tapestry comes first.")
    return saga.aftermath


def may_advance(saga: Saga) -> list[Seat]:
    """A hero whose traits are all at their best is skipped (G-59)."""
    owed = saga.aftermath.advances if saga.aftermath else []
    return [
        s for s in saga.company if s in owed and min(saga.heroes[s].traits.values()) < BEST_TRAIT
    ]


def may_take_gift(saga: Saga) -> list[Seat]:
    owed = saga.aftermath.gifts if saga.aftermath else []
    return [seat for seat in saga.company if seat in owed and saga.heroes[seat].patron_for()]


class PassTime(Move[Saga]):
    """Asked before Gifts are chosen, since it changes what one costs (G-58)."""

    title = "Time before the next quest"
    by_host = True

    long: bool

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        _aftermath(saga, rewards=False)
        options = (
            Option(value=False, label="Soon", note="Only Watching gods lose interest"),
            Option(value=True, label="After a long time", note="So do Pleased and Offended gods"),
        )
        long = Choice(ask="When is the next quest?", look="line", options=options, default=False)
        return Offer(label=PassTime.title, fields={"long": long})

    def apply(self, saga: Saga, play: Play) -> None:
        _aftermath(saga, rewards=False).time_passes = self.long
        play.say("A long time will pass." if self.long else "The next quest will come soon.")


class Advance(Move[Saga]):
    title = "Raise a trait"
    key = "A"

    trait: Trait

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        _aftermath(saga)
        hero = saga.hero(seat)
        if seat not in may_advance(saga):
            raise Refusal(f"{hero.name} has no advance to take.")

        def option(trait: Trait) -> Option:
            now = hero.traits[trait]
            if now >= BEST_TRAIT:
                return Option(value=trait, label=trait, refused=f"+{BEST_TRAIT} is the most.")
            return Option(value=trait, label=trait, note=f"{signed(now)} to {signed(now + 1)}")

        trait = Choice(ask=f"What does {hero.name} raise?", options=tuple(map(option, TRAITS)))
        return Offer(label="Raise a trait", fields={"trait": trait})

    def apply(self, saga: Saga, play: Play) -> None:
        aftermath, hero = _aftermath(saga), saga.heroes[play.seat]
        aftermath.advances.remove(play.seat)
        hero.traits[self.trait] += 1
        gain = f"{self.trait} rises to {signed(hero.traits[self.trait])}"
        aftermath.gains.setdefault(play.seat, []).append(gain)
        play.say(f"{hero.name}’s {gain}.")


def _require_gift(saga: Saga, seat: Seat) -> None:
    _aftermath(saga)
    hero = saga.hero(seat)
    if seat not in may_take_gift(saga):
        raise Refusal(f"No patron has a Gift for {hero.name}.")


def gift_price(saga: Saga, seat: Seat) -> str:
    fades = ", then to Apathetic as time passes" if _aftermath(saga).time_passes else ""
    last = "" if saga.heroes[seat].gods_who_are("Patron")[1:] else " No patron is left."
    return f"The giver drops to Pleased{fades}.{last}"


class TakeGift(Move[Saga]):
    title = "Accept a Gift"
    key = "G"

    giver: Face
    gift: str

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        _require_gift(saga, seat)
        patrons = saga.heroes[seat].gods_who_are("Patron")
        fields: Fields = {
            "giver": which_god(saga, "From whom?", patrons, default=patrons[0]),
            "gift": gift_field(saga, seat),
        }
        hint, title = gift_price(saga, seat), f"A Gift for {saga.heroes[seat].name}"
        return Offer(label="Accept the Gift", hint=hint, title=title, fields=fields)

    def apply(self, saga: Saga, play: Play) -> None:
        aftermath, hero = _aftermath(saga), saga.heroes[play.seat]
        aftermath.gifts.remove(play.seat)
        aftermath.gains.setdefault(play.seat, []).append("a new Gift")
        hero.gifts.append(Gift(name=self.gift, giver=self.giver))
        told = f"{saga.the_god(self.giver, first=True)} gives {hero.name} a Gift."
        given = GiftGiven(hero=hero.name, giver=self.giver, gift=self.gift)
        play.say(told, quote=capital(self.gift), data=given)
        saga.shifts = shift(saga, play.seat, self.giver, "Pleased")
        tell_shifts(saga, play, saga.shifts, "gift")


class DeclineGift(Move[Saga]):
    title = "No Gift"
    key = "P"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        _require_gift(saga, seat)
        return Offer(label=f"No Gift for {saga.heroes[seat].name}", hint="The patron stays")

    def apply(self, saga: Saga, play: Play) -> None:
        _aftermath(saga).gifts.remove(play.seat)
        play.say(f"{saga.heroes[play.seat].name} asks for no Gift.")


class Fade(Move[Saga]):
    title = "Let attention fade"
    key = "N"
    by_host = True

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        _aftermath(saga)
        owed = may_advance(saga) or may_take_gift(saga)
        hint = "Rewards not yet taken are lost" if owed else "Closes the quest"
        return Offer(label="Let attention fade", hint=hint)

    def apply(self, saga: Saga, play: Play) -> None:
        long = _aftermath(saga).time_passes
        ladder = TIME_PASSES if long else QUEST_ENDS
        saga.clear_deed()
        for seat, hero in saga.heroes.items():
            for god, standing in list(hero.standings.items()):
                saga.shifts += shift(saga, seat, god, ladder[standing])
        saga.phase, saga.aftermath = "between", None
        told = "Years pass, and the gods forget." if long else "The gods’ attention wanders."
        play.say(told, topic="faded")
        tell_shifts(saga, play, saga.shifts, "fading")
        consign(saga, play)
