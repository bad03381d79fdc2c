"""Characters' deaths and revivals, and hidden, second and replacement characters."""

from companion.errors import Refusal
from companion.games.cage_match.rules.casting import LONGEST_NAME
from companion.games.cage_match.rules.facts import Cues, Died
from companion.games.cage_match.state import IN_THE_STORY, Change, Character, Match
from companion.rules.happenings import Cue
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Offer, Option, Text
from companion.rules.seats import Seat
from companion.rules.wording import a_or_an


def _require_story(match: Match, seat: Seat) -> None:
    match.require_phase(*IN_THE_STORY)
    match.require_seated(seat)


def require_mortal(match: Match, seat: Seat) -> None:
    if match.rules.no_deaths:
        raise Refusal("In this scenario no player’s character may die.")
    _require_story(match, seat)
    if not match.players[seat].revealed:
        raise Refusal(f"No {match.rules.character} dies before it is revealed.")


def set_fate(match: Match, play: Play, seat: Seat, *, alive: bool) -> None:
    player = match.players[seat]
    player.character.alive, player.stays_dead = alive, False
    if not alive:
        match.deaths.append(seat)
    match.track(Change(what="fate", seat=seat, character=player.active, alive=alive))
    told = f"{match.character_of(seat)} {'is back among the living' if alive else 'dies'}."
    death = None if alive else latest_death(match, seat)
    play.say(told, seat=seat, topic="fate", data=death, cue=Cue(kind=Cues.FATE, seat=seat))


def latest_death(match: Match, seat: Seat) -> Died:
    return Died(seat=seat, name=match.character_of(seat), nth=match.deaths.count(seat))


def _toggle(name: str, character: Character) -> Offer:
    """One answer only, so that the move says which way it goes and a repeat cannot flip it."""
    label, hint = ("Dies", name) if character.alive else ("Lives again", f"{name}: dead")
    only = Option(value=not character.alive, label=label)
    alive = Choice(ask=f"What becomes of {name}?", options=(only,), default=only.value)
    return Offer(label=label, hint=hint, fields={"alive": alive})


class Fate(Move[Match]):
    """The player of a dead character keeps turns, beads and vote (C10)."""

    title = "Death or revival"
    key = "K"
    who = "Whose character dies, or lives again?"

    alive: bool = False

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        require_mortal(match, seat)
        return _toggle(match.character_of(seat), match.players[seat].character)

    def apply(self, match: Match, play: Play) -> None:
        set_fate(match, play, play.seat, alive=self.alive)


class NeverDied(Move[Match]):
    """A death in a sentence that was then replaced or struck out never happened (C34)."""

    title = "That death never happened"
    key = "U"
    who = "Whose death never happened?"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_story(match, seat)
        if seat not in match.deaths:
            raise Refusal(f"{match.character_of(seat)} has not died.")
        return Offer(label="Never died")

    def apply(self, match: Match, play: Play) -> None:
        death = latest_death(match, play.seat)
        match.forget_death(play.seat)
        player = match.players[play.seat]
        player.character.alive, player.stays_dead = True, False
        told = f"{match.character_of(play.seat)} never died after all."
        cue = Cue(kind=Cues.FATE, seat=play.seat)
        play.say(told, topic="fate", data=death, struck=True, cue=cue)


def second_of(match: Match, seat: Seat) -> tuple[str, Character]:
    second = match.players[seat].second
    if second is None:
        raise Refusal("In this scenario each player has one character.")
    return second.name or f"{match.name(seat)}’s {match.rules.second_character}", second


class SecondFate(Move[Match]):
    """A second character's death has no bearing on the ending."""

    title = "Second character’s fate"
    key = "J"
    who = "Whose second character dies, or lives again?"

    alive: bool = False

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        name, second = second_of(match, seat)
        _require_story(match, seat)
        return _toggle(name, second)

    def apply(self, match: Match, play: Play) -> None:
        name, second = second_of(match, play.seat)
        second.alive = self.alive
        match.track(Change(what="second", seat=play.seat, alive=self.alive))
        told = f"{name} {'is back among the living' if self.alive else 'dies'}."
        death = None if self.alive else Died(seat=play.seat, name=name, nth=0)
        play.say(told, topic="fate", data=death)


def _require_hidden(match: Match, seat: Seat) -> None:
    if not match.rules.hidden_turns:
        raise Refusal("In this scenario no character is hidden.")
    if match.players[seat].revealed:
        raise Refusal(f"{match.character_of(seat)} has been revealed.")


class Conceive(Move[Match]):
    title = "Note my secret character"

    concept: str

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_hidden(match, seat)
        match.require_phase("cast", "opening", *IN_THE_STORY)
        match.require_seated(seat)
        kind = match.rules.character
        concept = Text(
            ask=f"What is your {kind}? It stays secret until you reveal it.",
            default=match.players[seat].concept,
            longest=LONGEST_NAME,
        )
        return Offer(label=f"Note my {kind}", fields={"concept": concept}, curtained=True)

    def apply(self, match: Match, play: Play) -> None:
        match.players[play.seat].concept = self.concept
        kind = match.rules.character
        play.say(f"{play.name} notes down their {kind}.")
        play.say(f"{play.name}’s {kind}, in secret.", quote=self.concept, only=[play.seat])


class Reveal(Move[Match]):
    title = "Reveal"
    key = "V"
    who = "Whose comes into full view?"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_hidden(match, seat)
        _require_story(match, seat)
        turn = match.players[seat].turns + (match.phase != "story" or seat == match.turn)
        if turn <= match.rules.hidden_turns:
            first = match.rules.hidden_turns + 1
            raise Refusal(f"{match.character_of(seat)} stays hidden until turn {first}.")
        noted = bool(match.players[seat].concept)  # the table was told that it was
        confirm = f"Show what {match.name(seat)} noted in secret?" * noted
        return Offer(label=f"Reveal {a_or_an(match.rules.character)}", confirm=confirm)

    def apply(self, match: Match, play: Play) -> None:
        player = match.players[play.seat]
        player.character.name, player.concept = player.concept, ""
        player.revealed = player.character.chosen = True
        told = f"{play.name}’s {match.rules.character} comes into full view."
        play.say(told, quote=player.character.name, cue=Cue(kind=Cues.FATE, seat=play.seat))


def _require_replacements(match: Match, seat: Seat) -> None:
    if not match.rules.replacements:
        raise Refusal("In this scenario characters are not replaced.")
    match.require_phase("story")
    match.require_seated(seat)


class Replace(Move[Match]):
    """Free and without limit, on the player's own turn. Their beads stay as they are."""

    title = "New character"
    key = "I"

    name: str = ""

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_replacements(match, seat)
        kind, sentence = match.rules.character, match.sentence
        if seat != match.turn and not (sentence and sentence.speaker == seat):
            raise Refusal(f"A new {kind} comes in on its player’s turn.")
        ask = f"What is {match.name(seat)}’s new {kind} called? You may leave it empty."
        name = Text(ask=ask, optional=True, longest=LONGEST_NAME)
        return Offer(label=f"New {kind}", hint=f"For {match.name(seat)}", fields={"name": name})

    def apply(self, match: Match, play: Play) -> None:
        player = match.players[play.seat]
        player.characters.append(Character(name=self.name, chosen=True))
        player.active, player.stays_dead = len(player.characters) - 1, False
        told = f"{play.name} brings in a new {match.rules.character}."
        play.say(told, quote=self.name, cue=Cue(kind=Cues.FATE, seat=play.seat))


class StayDead(Move[Match]):
    """The last survivor ends the story only once all the others decline to return."""

    title = "Not coming back"
    key = "O"
    who = "Who declines a new character?"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_replacements(match, seat)
        player = match.players[seat]
        if player.character.alive:
            raise Refusal(f"{match.character_of(seat)} is alive.")
        if player.stays_dead:
            raise Refusal(f"{match.name(seat)} has declined already.")
        return Offer(label="Not coming back")

    def apply(self, match: Match, play: Play) -> None:
        match.players[play.seat].stays_dead = True
        play.say(f"{play.name} will not bring in a new {match.rules.character}.")


class SwapBack(Move[Match]):
    title = "Return to an old character"
    who = "Who returns to an old character?"

    character: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_replacements(match, seat)
        player, kind = match.players[seat], match.rules.character
        options = tuple(
            Option(value=index, label=old.name or f"{kind.capitalize()} {index + 1}")
            for index, old in enumerate(player.characters)
            if index != player.active
        )
        if not options:
            raise Refusal(f"{match.name(seat)} has had only one {kind}.")
        character = Choice(ask="Which one?", look="card", options=options)
        return Offer(label="Swap back", fields={"character": character})

    def apply(self, match: Match, play: Play) -> None:
        player = match.players[play.seat]
        player.active, player.stays_dead = self.character, False
        player.character.alive = True
        told = f"{play.name} plays {player.character.name or 'an earlier character'} again."
        play.say(told, topic="fate", cue=Cue(kind=Cues.FATE, seat=play.seat))
