"""Votes: on a death, on stopping, and on a line of the score sheet."""

from collections import Counter
from collections.abc import Callable
from typing import Literal

from companion.errors import Refusal
from companion.games.cage_match.rules import claims
from companion.games.cage_match.rules.ending import end_story, ending_due, richest
from companion.games.cage_match.rules.fates import require_mortal, set_fate
from companion.games.cage_match.rules.scoring import say_of_line
from companion.games.cage_match.rules.scoring_progress import counting, lines_in_view
from companion.games.cage_match.scenarios.score_sheet import Line
from companion.games.cage_match.state import IN_THE_STORY, Ending, Match, Vote
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Offer, Option
from companion.rules.questions import one_of
from companion.rules.seats import Seat
from companion.rules.wording import counted


def voters(match: Match, vote: Vote) -> list[Seat]:
    """With an even head count the interested player sits out (C67)."""
    present = match.present
    return present if len(present) % 2 else [seat for seat in present if seat != vote.seat]


def question(match: Match, vote: Vote) -> str:
    if vote.seat is None:
        return "End the story here?"
    if vote.on == "death":
        return f"Is {match.character_of(vote.seat)} dead?"
    return f"Does {match.name(vote.seat)} earn it?"


def _count(match: Match, vote: Vote) -> tuple[int, int, int]:
    """Ayes, noes, and those yet to vote."""
    ballots = Counter(vote.ballots.get(seat) for seat in voters(match, vote))
    return ballots["yes"], ballots["no"], ballots[None]


def tally(match: Match, vote: Vote) -> str:
    yes, no, waiting = _count(match, vote)
    needed = (no + waiting - yes) // 2 + 1
    if len(deciding := voters(match, vote)) == 1:
        return f"{match.name(deciding[0])} decides."
    if not yes and not no:
        return f"It takes {needed} of {counted(waiting, 'vote')} to carry."
    return f"{yes} yes, {no} no. {needed} more yes {'carries' if needed == 1 else 'carry'} it."


def close_if_decided(match: Match, play: Play) -> None:
    """As soon as those yet to vote could not change it. A tie changes nothing (C68)."""
    if vote := match.vote:
        yes, no, waiting = _count(match, vote)
        if yes > no + waiting or yes + waiting <= no:
            _close(match, play, vote, carried=yes > no)


def _close(match: Match, play: Play, vote: Vote, *, carried: bool) -> None:
    match.vote = None
    if vote.seat is None:
        play.say(f"The table votes to {'stop' if carried else 'play on'}.")
        if carried:
            by_vote = Ending(why="vote", closer=richest(match))  # C64
            end_story(match, play, ending_due(match) or by_vote)
    elif vote.on == "death":
        fate = "is dead" if carried else "lives"
        play.say(f"The table votes that {match.character_of(vote.seat)} {fate}.", seat=vote.seat)
        if match.players[vote.seat].character.alive == carried:
            set_fate(match, play, vote.seat, alive=not carried)
    else:
        line, name = match.score_sheet.lines[vote.line], match.name(vote.seat)
        if not carried:
            claims.clear(match, line, vote.seat)
        elif vote.seat not in claims.claimants(match, line):
            claims.tick(match, line, vote.seat)
        claims.uphold(match, line, vote.seat)
        told = f"The table votes that {name} {'earns' if carried else 'does not earn'} it."
        say_of_line(play, told, line, vote.seat)


class VoteOnDeath(Move[Match]):
    """Trapped, absorbed or undead: the app keeps only alive or dead (C69)."""

    title = "Vote on a survival"
    key = "O"
    who = "Whose survival is in doubt?"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        require_mortal(match, seat)
        match.require_floor(*IN_THE_STORY)
        match.require_no_challenge()
        return Offer(label="Vote on a survival", hint=match.character_of(seat))

    def apply(self, match: Match, play: Play) -> None:
        match.vote = Vote(on="death", seat=play.seat)
        play.say(f"A vote: is {match.character_of(play.seat)} dead?")


class VoteToEnd(Move[Match]):
    title = "Vote to end the story"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_floor("story")
        match.require_no_challenge()
        return Offer(label="Vote to end the story")

    def apply(self, match: Match, play: Play) -> None:
        match.vote = Vote(on="ending")
        play.say("A vote: end the story here?")


def _line_field(match: Match, seat: Seat, wanted: Callable[[Line], bool], none: str) -> Choice:
    """The lines on the page in view; in the review, all that have been read."""
    scoring, sheet, shown = counting(match), match.score_sheet, claims.unsealed(match)
    lines = lines_in_view(match) if scoring.stage == "pages" else sheet.scoring
    options = tuple(
        Option(value=line.number, label=line.full_text, note=line.worth)
        for line in sorted(lines, key=lambda line: line.points >= 0)
        if line in shown and claims.may_claim(match, line, seat) and wanted(line)
    )
    if not options:
        raise Refusal(none)
    return Choice(ask="Which line?", look="line", options=options)


class Dispute(Move[Match]):
    """The mover is the one whose claim is doubted."""

    title = "Object to a claim"
    key = "O"
    who = "Whose claim is doubted?"

    line: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        def claimed(line: Line) -> bool:
            return seat in claims.claimants(match, line)

        line = _line_field(match, seat, claimed, f"{match.name(seat)} has claimed nothing here.")
        return Offer(label="Object", fields={"line": line})

    def apply(self, match: Match, play: Play) -> None:
        match.vote = Vote(on="claim", seat=play.seat, line=self.line)
        line = match.score_sheet.lines[self.line]
        say_of_line(play, f"{play.name}’s claim is disputed.", line, play.seat)


class Nominate(Move[Match]):
    """Anyone may put a line to anyone, penalties above all (C73). The mover is the nominee."""

    title = "Nominate a line"
    key = "N"
    who = "Who should have a line that they have not claimed?"

    line: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        def unclaimed(line: Line) -> bool:
            return seat not in claims.claimants(match, line)

        line = _line_field(match, seat, unclaimed, f"No line here is left for {match.name(seat)}.")
        return Offer(label="Nominate", fields={"line": line})

    def apply(self, match: Match, play: Play) -> None:
        match.vote = Vote(on="nomination", seat=play.seat, line=self.line)
        line = match.score_sheet.lines[self.line]
        say_of_line(play, f"{play.name} is nominated for {line.prize()}.", line, play.seat)


def _open_vote(match: Match) -> tuple[Vote, str]:
    if match.vote is None:
        raise Refusal("There is no vote.")
    return match.vote, f"{match.vote.on} {match.vote.seat} {match.vote.line}"


class ShowOfHands(Move[Match]):
    title = "Show of hands"
    by_host = True

    result: Literal["yes", "no", "tie"]

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        vote, about = _open_vote(match)
        options = (
            Option(value="yes", label="Yes", note="Most hands"),
            Option(value="no", label="No", note="Most hands"),
            Option(value="tie", label="A tie", note="Counts as no"),
        )
        result = Choice(ask=question(match, vote), options=options)
        return Offer(label="Show of hands", about=about, fields={"result": result})

    def apply(self, match: Match, play: Play) -> None:
        _close(match, play, _open_vote(match)[0], carried=self.result == "yes")


class CastVote(Move[Match]):
    title = "Vote one by one"
    key = "V"
    who = "Who votes?"

    ballot: Literal["yes", "no", "abstains"]

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        vote, about = _open_vote(match)
        match.require_present(seat)
        if seat not in voters(match, vote):
            raise Refusal(f"With an even number at the table, {match.name(seat)} sits this out.")
        ballot = one_of(question(match, vote), {"yes": "Yes", "no": "No", "abstains": "Abstain"})
        return Offer(label="Vote", about=about, fields={"ballot": ballot})

    def apply(self, match: Match, play: Play) -> None:
        _open_vote(match)[0].ballots[play.seat] = self.ballot
        verb = "abstains" if self.ballot == "abstains" else f"votes {self.ballot}"
        play.say(f"{play.name} {verb}.")


class CallOffVote(Move[Match]):
    title = "Call off the vote"
    key = "X"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        return Offer(label="Call it off", hint="Nothing changes", about=_open_vote(match)[1])

    def apply(self, match: Match, play: Play) -> None:
        match.vote = None
        play.say("The vote is called off.")
