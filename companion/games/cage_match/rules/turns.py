"""Turns, and the sentences that they add to the story."""

from companion.errors import Refusal
from companion.games.cage_match.rules.ending import require_no_ending
from companion.games.cage_match.rules.facts import OfSentence
from companion.games.cage_match.rules.sentences import record_sentence, words
from companion.games.cage_match.state import Match
from companion.rules.moves import Move, Play
from companion.rules.offers import Offer
from companion.rules.seats import Seat


def pass_turn(match: Match) -> None:
    """To the left. A new round begins at the first player's chair, occupied or not."""
    for seat in match.clockwise(match.turn):
        match.round += seat == match.first
        if seat in match.present:
            match.turn = seat
            return


def finish_sentence(match: Match, text: str = "", *, assumed: bool = False) -> None:
    player = match.players[match.turn]
    sentence = record_sentence(match, match.turn, text)
    sentence.assumed, sentence.introduces = assumed, not player.character.introduced
    player.character.introduced = True
    player.turns += 1
    pass_turn(match)


def tell_untyped(match: Match, play: Play, words: str = "{} has added a sentence.") -> None:
    """Records a sentence that another move finished, so it can be starred and written down."""
    assert match.sentence
    seat = match.sentence.teller
    play.say(words.format(match.name(seat)), seat=seat, data=OfSentence(number=match.told))


def _require_turn(match: Match, seat: Seat) -> None:
    _require_telling(match)
    if seat != match.turn:
        raise Refusal(f"It is {match.name(match.turn)}’s turn.")


def _require_telling(match: Match) -> None:
    match.require_floor("story")
    match.require_no_challenge()
    require_no_ending(match)


def _this_turn(match: Match) -> str:
    return f"turn {match.players[match.turn].turns} of {match.turn}"


class Speak(Move[Match]):
    """The speaker has finished. Typing what they said is optional."""

    title = "Next speaker"

    text: str = ""

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_turn(match, seat)
        return Offer(
            label=f"{match.name(seat)} has spoken",
            hint=f"{match.name(match.left_of(seat))} is next",
            about=_this_turn(match),
            fields={"text": words(f"Type {match.name(seat)}’s sentence, if you like")},
        )

    def apply(self, match: Match, play: Play) -> None:
        finish_sentence(match, self.text)
        play.say(
            f"{play.name} adds a sentence.", quote=self.text, data=OfSentence(number=match.told)
        )


class SkipTurn(Move[Match]):
    title = "Skip this turn"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_turn(match, seat)
        return Offer(label=f"Skip {match.name(seat)}’s turn", about=_this_turn(match))

    def apply(self, match: Match, play: Play) -> None:
        match.players[play.seat].turns += 1  # C7
        match.auction = None
        pass_turn(match)
        play.say(f"{play.name} skips a turn.")


class TakeTurn(Move[Match]):
    """Move the turn to this seat: forwards, or back to a speaker who had not finished (C6)."""

    title = "Move the turn"
    who = "Who is speaking?"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_telling(match)
        match.require_present(seat)
        if seat == match.turn:
            raise Refusal(f"It is already {match.name(seat)}’s turn.")
        return Offer(label="Speak again" if _goes_back(match, seat) else "Speak now")

    def apply(self, match: Match, play: Play) -> None:
        sentence, player = match.sentence, match.players[play.seat]
        if sentence and _goes_back(match, play.seat):
            player.turns = max(0, player.turns - 1)
            player.character.introduced &= not sentence.introduces
            match.turn, match.round, match.sentence = play.seat, sentence.round, None
            match.told -= 1
            play.say(
                f"{play.name} speaks again.", data=OfSentence(number=sentence.number), struck=True
            )
        else:
            play.say(f"The turn moves on to {play.name}.")
            while match.turn != play.seat:  # people forget Next: those between have spoken
                finish_sentence(match, assumed=True)
                tell_untyped(match, play)


def _goes_back(match: Match, seat: Seat) -> bool:
    """A typed sentence was certainly finished, so a tap on its speaker is a lap, not a retreat."""
    sentence = match.sentence
    if sentence is None or sentence.status != "open" or sentence.text:
        return False
    just_before = sentence.speaker == seat and match.left_of(seat) == match.turn
    return just_before and len(match.present) > 2


class FixSentence(Move[Match]):
    title = "Reword the last sentence"
    by_host = True

    text: str = ""

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase("story", "closing", "facts")
        sentence = match.sentence
        if sentence is None or sentence.status == "struck":
            raise Refusal("There is no sentence to reword.")
        verb = "Correct" if sentence.text else "Type"
        text = words(f"{verb} {match.name(sentence.teller)}’s sentence", sentence.text)
        about = f"sentence {sentence.number} by {sentence.teller}"
        return Offer(label=f"{verb} the last sentence", about=about, fields={"text": text})

    def apply(self, match: Match, play: Play) -> None:
        sentence = match.sentence
        assert sentence is not None
        sentence.text = self.text
        play.say(
            f"{match.name(sentence.teller)}’s sentence is written down.",
            quote=self.text,
            seat=sentence.teller,
            data=OfSentence(number=sentence.number),
        )
