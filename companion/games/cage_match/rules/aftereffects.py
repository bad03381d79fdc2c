"""What was tracked around a sentence that is then replaced or struck out (C34).

A death may be entered before or after its sentence is marked as told, so the app cannot know
which sentence it belongs to. It asks the table.
"""

from companion.errors import Refusal
from companion.games.cage_match.rules.facts import Cues, Died
from companion.games.cage_match.rules.fates import second_of
from companion.games.cage_match.state import IN_THE_STORY, Change, Match
from companion.rules.happenings import Cue
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Offer, Option
from companion.rules.seats import Seat


def _holds(match: Match, change: Change) -> bool:
    """Whether it can still be taken back: the table may have put it right by hand."""
    if change.what == "stock":
        return match.stock[change.taker] >= change.percent
    if change.what == "company":
        return match.company_gone != change.alive
    player = match.players[change.seat]
    character = player.second if change.what == "second" else player.characters[change.character]
    return character is not None and character.alive == change.alive


def change_in_question(match: Match) -> Change | None:
    """The latest first, so that each is taken back from the state that it left."""
    if match.phase not in IN_THE_STORY or match.undecided:
        return None
    asked = (change for change in reversed(match.changes) if change.questioned)
    return next((change for change in asked if _holds(match, change)), None)


def drop_answered(match: Match) -> None:
    if not match.undecided and change_in_question(match) is None:
        for change in match.changes:
            change.questioned = False


def _subject(match: Match, change: Change) -> str:
    if change.what == "company":
        return match.rules.company or ""
    if change.what == "second":
        return second_of(match, change.seat)[0]
    name = match.players[change.seat].characters[change.character].name
    return name or f"{match.name(change.seat)}’s {match.rules.character}"


def question(match: Match, change: Change) -> str:
    if change.what == "stock":
        return f"Does {change.taker} keep {change.percent}% from {change.giver}?"
    fates = ("gone", "back") if change.what == "company" else ("dead", "alive")
    return f"Is {_subject(match, change)} still {fates[change.alive]}?"


class SettleChange(Move[Match]):
    title = "Did it still happen?"
    by_host = True

    stands: bool

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_floor(*IN_THE_STORY)
        change = change_in_question(match)
        if change is None:
            raise Refusal("Nothing hangs on a lost sentence.")
        options = (
            Option(value=False, label="No, it never happened", note="It was in the lost sentence"),
            Option(value=True, label="Yes, it stands", note="Another sentence tells it"),
        )
        stands = Choice(ask=question(match, change), look="card", options=options)
        return Offer(label="Settle it", about=f"change {change.step}", fields={"stands": stands})

    def apply(self, match: Match, play: Play) -> None:
        change = change_in_question(match)
        assert change is not None
        change.questioned = False
        if self.stands:
            play.say("The table rules that it still happened.", quote=question(match, change))
        else:
            match.changes.remove(change)
            _take_back(match, play, change)


def _take_back(match: Match, play: Play, change: Change) -> None:
    if change.what == "stock":
        match.stock[change.taker] -= change.percent
        match.stock[change.giver] += change.percent
        play.say(f"{change.percent}% of the stock goes back to {change.giver}.")
        return
    name = _subject(match, change)
    if change.what == "company":
        match.company_gone = change.alive
        play.say(f"{name} {'never came back' if change.alive else 'never closed'} after all.")
        return
    player = match.players[change.seat]
    nth = 0 if change.what == "second" else match.deaths.count(change.seat)
    death = None if change.alive else Died(seat=change.seat, name=name, nth=nth)
    if change.what == "second":
        second_of(match, change.seat)[1].alive = not change.alive
    else:
        player.characters[change.character].alive, player.stays_dead = not change.alive, False
        if not change.alive:
            match.forget_death(change.seat)
    told = f"{name} never {'came back' if change.alive else 'died'} after all."
    cue = Cue(kind=Cues.FATE, seat=change.seat)
    play.say(told, seat=change.seat, topic="fate", data=death, struck=bool(death), cue=cue)
