"""The scoring moves, from opening the score sheet to naming a winner."""

from functools import lru_cache
from typing import Literal

from companion.errors import Refusal
from companion.games.cage_match.rules import claims, sealed_claims
from companion.games.cage_match.rules.claims import scoring_of
from companion.games.cage_match.rules.facts import Cues, OfLine
from companion.games.cage_match.rules.pregame import show_sheet_to_all
from companion.games.cage_match.rules.scoring_progress import (
    begin_review,
    clash_in_question,
    counting,
    doubt_in_question,
    has_more_claims,
    is_over,
    is_overview,
    line_in_question,
    lines_left_on_page,
    pages_in_view,
    pages_left,
    turn_to,
)
from companion.games.cage_match.rules.sealed_claims import MOST_TIMES
from companion.games.cage_match.scenarios.score_sheet import Line
from companion.games.cage_match.state import Match, Scoring
from companion.rules.happenings import Cue
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Number, Offer, Option, Text
from companion.rules.seats import HOST, Seat
from companion.rules.wording import counted

_UNSEAL = Cue(kind=Cues.UNSEAL)


class OpenSheet(Move[Match]):
    title = "Open the score sheet"
    by_host = True

    aloud: bool | Literal["phones"] = False

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_floor("facts")
        options = (
            Option(value=False, label="Quickly", note="A page at a time"),
            Option(value=True, label="Read aloud", note="A line at a time"),
            Option(value="phones", label="On phones", note="Everyone at once"),
        )
        ask = "How will you read the score sheet?"
        aloud = Choice(ask=ask, look="card", options=options, default=False)
        return Offer(
            label="Open the score sheet",
            hint="Once the final facts are right",
            fields={"aloud": aloud},
            confirm="Break the seal? Nobody here can play this scenario blind again.",
        )

    def apply(self, match: Match, play: Play) -> None:
        match.phase, match.scoring = "scoring", Scoring(aloud=self.aloud is True)
        match.sentence = match.preview = None
        claims.pre_tick(match)
        if self.aloud == "phones":
            turn_to(match, len(match.score_sheet.pages) - 1)
            match.scoring.handed = {}
        turn_to(match, 0)
        show_sheet_to_all(match, play)
        play.say("The score sheet is opened.", cue=_UNSEAL)


class GoOn(Move[Match]):
    """The next line or page; then the review; then the result."""

    title = "Go on"
    key = "Right"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        scoring = counting(match)
        about = f"{scoring.stage} {scoring.reviewed} {scoring.page} {scoring.unsealed}"
        if scoring.stage == "pages":
            if left := lines_left_on_page(match):
                return Offer(label="Next line", hint=f"{left} more on this page", about=about)
            if pages := pages_left(match):
                hint = f"{counted(pages, 'page')} to go"
                return Offer(label="Next page", hint=hint, about=about)
            return Offer(label="Review the claims", hint="That was the last page", about=about)
        if doubt_in_question(match):
            raise Refusal("The table must settle this doubt first.")
        if clash_in_question(match):
            raise Refusal("The table must settle this clash first.")
        if is_overview(match):
            return Offer(label="No objections", hint="Name the winner", about=about)
        if has_more_claims(match):
            hint = f"{match.name(scoring.reviewed)} has more"
            return Offer(label="Next page", hint=hint, about=about)
        return Offer(label="Back to everyone", hint="All the claims", about=about)

    def apply(self, match: Match, play: Play) -> None:
        scoring = scoring_of(match)
        if lines_left_on_page(match):
            scoring.unsealed += 1
            play.say(f"Line {scoring.unsealed} of page {scoring.page + 1} is read.", cue=_UNSEAL)
        elif scoring.stage == "pages" and pages_left(match):
            turn_to(match, pages_in_view(match).stop)
            play.say(f"The sheet turns to page {scoring.page + 1}.", cue=_UNSEAL)
        elif scoring.stage == "pages":
            begin_review(match)
            play.say("The table reviews the claims.")
        elif has_more_claims(match):
            scoring.page, seat = scoring.page + 1, scoring.reviewed
            play.say(f"The table turns to more of {match.name(seat)}’s claims.", seat=seat)
        elif not is_overview(match):
            begin_review(match)
            play.say("The table turns back to everyone’s claims.")
        else:
            scoring.stage = "result"
            totals = ", ".join(f"{s.name} {s.points}" for s in claims.standings(match))
            play.say(f"{claims.verdict(match)}.", quote=totals, cue=Cue(kind=Cues.WINNER))


class GoBack(Move[Match]):
    title = "Page back"
    key = "Left"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        scoring = counting(match)
        if scoring.stage == "pages" and pages_in_view(match).start == 0:
            raise Refusal("This is the first page.")
        return Offer(label="Page back")

    def apply(self, match: Match, play: Play) -> None:
        scoring = scoring_of(match)
        if scoring.stage == "pages":
            turn_to(match, pages_in_view(match).start - 1)
        elif line_in_question(match) or is_overview(match):
            turn_to(match, scoring.reached)
        elif scoring.page:
            scoring.page -= 1
        else:
            begin_review(match)
        play.say("The table turns back a page.")


class LookCloser(Move[Match]):
    """Shows the mover's own claims, line by line."""

    title = "Look closer"
    key = "L"
    who = "At whose claims?"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        scoring = counting(match)
        if scoring.stage != "review" or line_in_question(match):
            raise Refusal("That is for the review, once nothing is in question.")
        if scoring.reviewed == seat:
            raise Refusal(f"These are {match.name(seat)}’s claims.")
        return Offer(label=LookCloser.title)

    def apply(self, match: Match, play: Play) -> None:
        scoring = scoring_of(match)
        scoring.reviewed, scoring.page = play.seat, 0
        play.say(f"The table looks closer at {play.name}’s claims.")


class TurnTo(Move[Match]):
    title = "Turn to a page"
    key = "P"
    by_host = True

    page: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        scoring, sheet = counting(match), match.score_sheet
        options = tuple(
            Option(
                value=index, label=page.title, note=f"Page {index + 1}: {sheet.parts[page.part]}"
            )
            for index, page in enumerate(sheet.pages[: scoring.reached + 1])
        )
        if scoring.stage == "pages" and len(options) == 1:
            raise Refusal("Only this page has been opened.")
        page = Choice(ask="Which page?", look="card", options=options)
        return Offer(label="Turn to a page", fields={"page": page})

    def apply(self, match: Match, play: Play) -> None:
        turn_to(match, self.page)
        play.say(f"The sheet turns to page {self.page + 1}.")


class SwitchPace(Move[Match]):
    title = "Change pace"
    key = "A"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        scoring = counting(match)
        if scoring.stage != "pages":
            raise Refusal("The whole sheet has been read.")
        if scoring.handed is not None:
            raise Refusal("The phones have the whole sheet.")
        return Offer(
            label="Whole pages" if scoring.aloud else "Line by line", about=f"{scoring.aloud}"
        )

    def apply(self, match: Match, play: Play) -> None:
        scoring = scoring_of(match)
        scoring.aloud = not scoring.aloud
        if not scoring.aloud:
            scoring.unsealed = len(match.score_sheet.pages[scoring.reached].lines)
            turn_to(match, scoring.page)
        play.say(f"The sheet is read a {'line' if scoring.aloud else 'page'} at a time.")


class SwitchTotals(Move[Match]):
    title = "Show or hide the totals"
    key = "T"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        shown = counting(match).totals_shown
        return Offer(label="Hide totals" if shown else "Show totals", about=f"totals {shown}")

    def apply(self, match: Match, play: Play) -> None:
        scoring = scoring_of(match)
        scoring.totals_shown = not scoring.totals_shown
        play.say(f"The running totals are {'shown' if scoring.totals_shown else 'sealed'}.")


_ONCE = {"count": Number(ask="Claimed?", low=0, high=1, default=1)}
_EACH = {"count": Number(ask="How many times?", low=0, high=MOST_TIMES, default=1)}


@lru_cache(maxsize=512)
def _claim_option(line: Line) -> Option:
    """Kept, since every seat is offered every line at each redraw."""
    return Option(value=line.number, label=line.text, then=_EACH if line.mode == "each" else _ONCE)


class Claim(Move[Match]):
    """Tick a line, or clear it with a count of 0. Someone who has left may still score (C12)."""

    title = "Claim a line"

    line: int
    count: int = 1

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        counting(match)
        shown = claims.unsealed(match)
        options = tuple(
            _claim_option(line)
            for line in match.score_sheet.scoring
            if line in shown and claims.may_claim(match, line, seat)
        )
        if not options:
            raise Refusal(f"No line for {match.name(seat)} has been read yet.")
        line = Choice(ask="Which line?", look="line", options=options)
        return Offer(label="Claim a line", fields={"line": line})

    def apply(self, match: Match, play: Play) -> None:
        line = match.score_sheet.lines[self.line]
        if self.count:
            claims.tick(match, line, play.seat, self.count)
            told = f"{play.name} claims {line.prize(self.count)}."
            say_of_line(play, told, line, play.seat, Cue(kind=Cues.CLAIM, seat=play.seat))
        else:
            claims.clear(match, line, play.seat)
            say_of_line(play, f"{play.name} withdraws a claim.", line, play.seat)


def say_of_line(play: Play, told: str, line: Line, seat: Seat, cue: Cue | None = None) -> None:
    """The wording of a line is only ever a quote beside this fact, so exports can leave it out."""
    play.say(told, quote=line.full_text, seat=seat, data=OfLine(number=line.number), cue=cue)


def _on_phones(match: Match) -> dict[Seat, str]:
    handed = counting(match).handed
    if handed is None:
        raise Refusal("The claims are on the table now. Tick any more one by one.")
    return handed


class HandIn(Move[Match]):
    """It may be handed in again, until the last player's shows them all."""

    title = "Hand in my claims"

    ticks: str = ""

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _on_phones(match)
        ticks = Text(ask="Your ticks", optional=True, longest=10_000)
        return Offer(label=HandIn.title, fields={"ticks": ticks}, curtained=True)

    def apply(self, match: Match, play: Play) -> None:
        handed = _on_phones(match)
        play.say(f"{play.name} {'changes' if play.seat in handed else 'hands in'} their claims.")
        handed[play.seat] = self.ticks
        if not sealed_claims.still_ticking(match):
            begin_review(match)
            play.say("All the claims are in, and are shown.", seat=HOST, cue=_UNSEAL)


class CollectClaims(Move[Match]):
    """Nothing waits for everyone: a player with no phone never hands in."""

    title = "Show the claims"
    key = "R"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        hint = f"{len(_on_phones(match))} handed in"
        return Offer(label=CollectClaims.title, hint=hint)

    def apply(self, match: Match, play: Play) -> None:
        begin_review(match)
        play.say("The table reviews the claims.", cue=_UNSEAL)


class SettleClash(Move[Match]):
    """The table picks one; if it truly happened at once, all score in full (C72)."""

    title = "Settle a clash"
    by_host = True

    holder: Seat

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        counting(match)
        line = clash_in_question(match)
        if line is None:
            raise Refusal("There is no clash to settle now.")
        options = (
            *(Option(value=s, label=match.name(s), seat=s) for s in claims.claimants(match, line)),
            Option(value=HOST, label="At the same moment"),
        )
        holder = Choice(ask="Who earns it?", look="seat", options=options)
        return Offer(label="Settle it", about=f"line {line.number}", fields={"holder": holder})

    def apply(self, match: Match, play: Play) -> None:
        line = clash_in_question(match)
        assert line is not None
        rivals = list(claims.claimants(match, line))
        if self.holder == HOST:
            scoring_of(match).shared[line.number] = rivals
            say_of_line(play, f"{match.names(rivals)} each score it in full.", line, HOST)
            return
        for rival in rivals:
            if rival != self.holder:
                claims.clear(match, line, rival)
        say_of_line(play, f"The table gives it to {match.name(self.holder)}.", line, self.holder)


def _result(match: Match) -> Scoring:
    if not is_over(match):
        raise Refusal("The scores are not in yet.")
    return scoring_of(match)


class ShowUnclaimed(Move[Match]):
    title = "What nobody claimed"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        if _result(match).stage == "unclaimed":
            return Offer(label="Back to the winner", about="unclaimed")
        return Offer(label="What nobody claimed", hint="The good lines that got away")

    def apply(self, match: Match, play: Play) -> None:
        scoring = scoring_of(match)
        if scoring.stage == "unclaimed":
            scoring.stage = "result"
            play.say("The table turns back to the scores.")
        else:
            scoring.stage = "unclaimed"
            play.say("The table reads what nobody claimed.")


class Reopen(Move[Match]):
    title = "Reopen the claims"
    key = "R"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _result(match)
        return Offer(label="Reopen the claims", hint="Something was missed")

    def apply(self, match: Match, play: Play) -> None:
        begin_review(match)
        play.say("The claims are reopened.")
