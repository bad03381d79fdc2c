"""Who plays whom: a scenario's cast, its nicknames, and characters of the players' own."""

from companion.errors import Refusal
from companion.games.cage_match.state import IN_THE_STORY, Match
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Offer, Option, Text
from companion.rules.seats import Seat
from companion.rules.wording import a_or_an

GUEST = "?guest"
RANDOM = "?random"
LONGEST_NAME = 60


def unplayed(match: Match) -> list[str]:
    """The cast or nicknames that are still free."""
    if match.setup.cast:
        return [short for short in match.setup.cast if short not in match.played_by]
    taken = {player.character.name.casefold() for player in match.players.values()}
    return [name for name in match.setup.nicknames if name.casefold() not in taken]


def next_to_choose(match: Match) -> Seat | None:
    """The earlier seat picks first, though nothing enforces it (C5)."""
    order = [seat for seat in match.from_turn(match.first) if seat in match.present]
    return next((seat for seat in order if not match.players[seat].character.chosen), None)


def _require_casting(match: Match, seat: Seat) -> None:
    match.require_phase("cast", "opening", *IN_THE_STORY)
    match.require_seated(seat)


def _give(match: Match, play: Play, seat: Seat, choice: str) -> None:
    character = match.players[seat].character
    character.chosen = True
    if member := match.setup.cast.get(choice):
        character.name, character.cast = member.name, member.short
        match.card = choice
    elif nickname := match.setup.nicknames.get(choice):
        character.name, character.trait = nickname.name, nickname.trait
    else:  # a guest, who gets the common lines only (C1)
        character.name, character.cast, character.trait = "", None, ""
        play.say(f"{match.name(seat)} plays a character of their own.", seat=seat)
        return
    play.say(f"{match.name(seat)} plays {character.name}.", quote=character.trait, seat=seat)


class Pick(Move[Match]):
    title = "Choose a character"
    key = "H"

    character: str

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_casting(match, seat)
        setup, free = match.setup, unplayed(match)
        if not setup.cast and not setup.nicknames:
            raise Refusal("In this scenario the players invent their characters.")
        if match.phase != "cast" and match.players[seat].character.chosen:
            raise Refusal(f"{match.name(seat)} has a character.")
        options = [
            Option(value=short, label=member.name, note=member.role)
            if short in free
            else Option(
                value=short,
                label=member.name,
                note=member.role,
                seat=match.played_by[short],
                refused=f"{match.name(match.played_by[short])} plays {member.name}.",
            )
            for short, member in setup.cast.items()
        ]
        if setup.cast:
            options.append(Option(value=GUEST, label="A guest", note="Common lines only"))
        else:
            if free:
                options.append(Option(value=RANDOM, label="Surprise me", note="One at random"))
            options.append(Option(value=GUEST, label="An outsider", note="Needs no nickname"))
            options += [Option(value=n, label=n, note=setup.nicknames[n].trait) for n in free]
        ask = f"Who does {match.name(seat)} play?"
        character = Choice(ask=ask, look="card", options=tuple(options))
        return Offer(label="Choose a character", fields={"character": character})

    def apply(self, match: Match, play: Play) -> None:
        choice = play.pick("cast", unplayed(match)) if self.character == RANDOM else self.character
        _give(match, play, play.seat, choice)


class Deal(Move[Match]):
    title = "Deal the rest"
    key = "R"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase("cast")
        if not match.setup.cast and not match.setup.nicknames:
            raise Refusal("In this scenario the players invent their characters.")
        if next_to_choose(match) is None:
            raise Refusal("Everyone has a character.")
        return Offer(label="Deal the rest", hint="At random")

    def apply(self, match: Match, play: Play) -> None:
        play.say("The characters are dealt at random.")
        while (seat := next_to_choose(match)) is not None:
            free = unplayed(match)
            _give(match, play, seat, play.pick("cast", free) if free else GUEST)
        match.card = None


class ShowCard(Move[Match]):
    title = "Show a character"
    key = "V"
    by_host = True

    character: str

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase("cast")
        if not match.setup.cast:
            raise Refusal("This scenario has no cast.")
        options = tuple(
            Option(value=short, label=member.name, note=member.role)
            for short, member in match.setup.cast.items()
        )
        character = Choice(ask="Whose card goes on the TV?", look="card", options=options)
        return Offer(label="Show a character", hint="On the TV", fields={"character": character})

    def apply(self, match: Match, play: Play) -> None:
        match.card = self.character
        play.say(f"The table looks at {match.setup.cast[self.character].name}.")


class NameCharacter(Move[Match]):
    title = "Name a character"
    key = "N"
    who = "Whose character?"

    name: str
    trait: str = ""

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_casting(match, seat)
        player = match.players[seat]
        character = player.character
        if character.cast:
            raise Refusal(f"{match.name(seat)} plays {character.name}, from the cast.")
        if not player.revealed:
            raise Refusal(f"{match.character_of(seat)} has not been revealed.")
        others = tuple(p.character.name for s, p in match.players.items() if s != seat)
        ask = f"What is {match.name(seat)}’s {match.rules.character} called?"
        name = Text(ask=ask, default=character.name, longest=LONGEST_NAME, taken=others)
        offer = Offer(
            label=f"Name {a_or_an(match.rules.character)}", hint="Optional", fields={"name": name}
        )
        if match.setup.scenario.nicknames:
            ask = "What earned them that name?"
            offer.fields["trait"] = Text(
                ask=ask, default=character.trait, optional=True, longest=120
            )
        return offer

    def apply(self, match: Match, play: Play) -> None:
        character = match.players[play.seat].character
        character.name, character.trait, character.chosen = self.name, self.trait, True
        play.say(f"{play.name} plays {self.name}.", quote=self.trait)


class NameSecond(Move[Match]):
    title = "Name a second character"
    key = "H"
    who = "Whose second character?"

    name: str

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        second, kind = match.players[seat].second, match.rules.second_character
        if second is None or kind is None:
            raise Refusal("In this scenario each player has one character.")
        _require_casting(match, seat)
        name = Text(
            ask=f"What is {match.name(seat)}’s {kind} called?",
            default=second.name,
            longest=LONGEST_NAME,
            suggestions=_suggested_names(match, seat),
        )
        label = f"Name {a_or_an(kind)}"
        return Offer(label=label, hint="Optional", fields={"name": name})

    def apply(self, match: Match, play: Play) -> None:
        second = match.players[play.seat].second
        assert second is not None
        second.name = self.name
        play.say(f"{play.name}’s {match.rules.second_character} is {self.name}.")


def _suggested_names(match: Match, seat: Seat) -> tuple[str, ...]:
    """Every given name, paired with the family names differently for each seat."""
    names = match.setup.scenario.names
    given, family = (*names.female, *names.male), names.family
    if not given or not family:
        return given or family
    return tuple(
        f"{name} {family[(index + seat) % len(family)]}" for index, name in enumerate(given)
    )
