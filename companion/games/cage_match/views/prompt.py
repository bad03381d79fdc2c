"""Builds the prompt that the stage and the console share: who acts now, and how."""

from dataclasses import dataclass
from typing import Literal

from companion.games.cage_match.rules import aftereffects, claims, doubts, sealed_claims, votes
from companion.games.cage_match.rules.auction import lowest_bid
from companion.games.cage_match.rules.casting import next_to_choose
from companion.games.cage_match.rules.ending import SENTENCE_PRICE, ending_proposed, why_it_ends
from companion.games.cage_match.rules.pregame import setup_pages
from companion.games.cage_match.rules.scoring_progress import (
    clash_in_question,
    doubt_in_question,
    is_over,
    pages_in_view,
)
from companion.games.cage_match.rules.sentences import reminder
from companion.games.cage_match.rules.showdown import uncounted
from companion.games.cage_match.state import Auction, Match, Sentence, Vote
from companion.rules.seats import Seat
from companion.rules.turn import Turn
from companion.rules.wording import a_or_an, counted

REWRITE_RULE = "Keep the same players’ characters, and one noun or verb of the original."

Name = Literal[
    "first", "setup", "cast", "invent", "ready", "opening", "preview",
    "turn", "bid", "declare", "count", "rewrite", "vote", "change",
    "ending", "closing", "closed", "facts", "pages", "doubt", "clash", "review", "result",
]  # fmt: skip


@dataclass(frozen=True)
class Situation:
    name: Name
    headline: str  # for the console
    prompt: Turn  # for the stage's brass plate
    seat: Seat | None = None  # whom the table waits on
    detail: str = ""
    aside: str = ""


def situation(match: Match) -> Situation:
    if vote := match.vote:
        line = match.score_sheet.lines[vote.line].full_text if match.scoring else ""
        detail = f"{line}. {votes.tally(match, vote)}" if line else votes.tally(match, vote)
        return Situation("vote", votes.question(match, vote), _call(match, vote), None, detail)
    if match.preview is not None:
        aside = f"Page {match.preview + 1} of {len(match.score_sheet.pages)}"
        return Situation(
            "preview", "The score sheet", _ask("Everyone", "read the sheet"), aside=aside
        )
    if match.scoring:
        return _scoring(match)
    if change := aftereffects.change_in_question(match):
        asked = aftereffects.question(match, change)
        detail = "A sentence has been lost, and whatever it told never happened."
        prompt = _ask("Everyone", "did another sentence tell it?")
        return Situation("change", asked, prompt, None, detail)
    if match.phase == "story":
        return _story(match)
    return _after_the_story(match) if match.ending else _before_the_story(match)


def _ask(who: str, does: str) -> Turn:
    return Turn(who=who, does=does)


def _call(match: Match, vote: Vote) -> Turn:
    voters = votes.voters(match, vote)
    if len(voters) == 1:
        return _ask(match.name(voters[0]), "yes or no?")
    return _ask("Everyone", "hands up for yes")


def _few(match: Match, seats: list[Seat]) -> str:
    return match.names(seats) if 0 < len(seats) <= 2 else counted(len(seats), "player")


def score(total: int) -> str:
    return str(total).replace("-", "−")


def in_points(total: int) -> str:
    return f"{score(total)} {'point' if abs(total) == 1 else 'points'}"


def progress(match: Match) -> str:
    if match.scoring:
        return "Finished" if is_over(match) else "Scoring"
    if match.phase == "story":
        return f"Round {match.round}"
    return "The ending" if match.ending else "Setting up"


def _before_the_story(match: Match) -> Situation:
    if match.phase == "first":
        if match.suggested in match.present and match.suggested:
            name = match.name(match.suggested)
            detail = f"{name} had the lowest score last time, and so goes first."
            return Situation(
                "first", "Who starts?", _ask(name, "will you start?"), match.suggested, detail
            )
        detail = "The player whose birthday comes next goes first."
        return Situation(
            "first", "Who starts?", _ask("Everyone", "whose birthday is next?"), None, detail
        )
    reader = match.name(match.starter)
    if match.phase == "setup":
        pages = setup_pages(match)
        heading, paragraphs = pages[match.page]
        aside = f"Page {match.page + 1} of {len(pages)}"
        prompt = _ask(reader, "read this aloud")
        return Situation("setup", heading, prompt, match.starter, " ".join(paragraphs), aside)
    if match.phase == "opening":
        prompt, opening = _ask(reader, "read this, then carry on"), match.setup.scenario.opening
        return Situation("opening", "The opening scene", prompt, match.starter, opening)
    kind, seat = a_or_an(match.rules.character), next_to_choose(match)
    if not match.setup.cast and not match.setup.nicknames:
        second = match.rules.second_character
        both = f"{kind} and {a_or_an(second)}" if second else kind
        detail = f"Each of you invents {both}. Nothing needs typing."
        return Situation(
            "invent", f"Think of {kind}", _ask("Everyone", f"think of {kind}"), None, detail
        )
    if seat is None:
        return Situation("ready", "Everyone has a character", _ask("Everyone", "ready to begin?"))
    name = match.name(seat)
    return Situation("cast", f"{name} chooses", _ask(name, "choose a character"), seat)


def _story(match: Match) -> Situation:
    if match.undecided and match.sentence:
        return _challenge(match, match.undecided, match.sentence)
    if ending := ending_proposed(match):
        return Situation(
            "ending",
            "Is this the end?",
            _ask("Everyone", "end it, or play on?"),
            None,
            why_it_ends(match, ending),
        )
    seat, name = match.turn, match.name(match.turn)
    aside = match.players[seat].character.name
    return Situation(
        "turn",
        f"{name} is speaking",
        _ask(name, "add a sentence"),
        seat,
        reminder(match, seat),
        aside,
    )


def _challenge(match: Match, auction: Auction, sentence: Sentence) -> Situation:
    challenger, speaker = match.name(auction.challenger), match.name(sentence.speaker)
    said = sentence.text or f"{challenger} challenges {speaker}’s sentence."
    if auction.stage == "bidding":
        seat, high, low = auction.waiting[0], auction.high_bidder, lowest_bid(auction)
        name = match.name(seat)
        if high is None:
            return Situation("bid", f"{name} opens", _ask(name, "open the bidding"), seat, said)
        aside = f"High bid {auction.bids[high]}, {match.name(high)}"
        if match.players[seat].beads < low:  # C25
            return Situation(
                "bid",
                f"{name} cannot raise",
                _ask(name, "beg for beads, or pass"),
                seat,
                said,
                aside,
            )
        prompt = _ask(name, f"bid {low} or more, or pass")
        return Situation("bid", f"{name} is to bid", prompt, seat, said, aside)
    if auction.stage == "declaring" and auction.payer:
        name = match.name(auction.payer)
        aside = "Seized with a green bead" if auction.green else "Last call for green"
        prompt = _ask(name, "name your lucky number")
        return Situation("declare", f"{name} declares", prompt, auction.payer, said, aside)
    if auction.stage == "counting":
        seat = uncounted(auction)[0]
        name, aside = match.name(seat), f"Lucky number {auction.lucky}"
        prompt = _ask(name, f"how many {auction.lucky}s?")
        return Situation("count", f"{name} counts", prompt, seat, said, aside)
    assert auction.winner is not None
    name = match.name(auction.winner)
    detail = f"{auction.reason} {REWRITE_RULE}"
    return Situation(
        "rewrite", f"{name} rewrites", _ask(name, "tell it your way"), auction.winner, detail
    )


def _after_the_story(match: Match) -> Situation:
    ending = match.ending
    assert ending is not None
    if match.phase == "facts":
        tracked = "holdings" if match.rules.company else "survivors"
        detail = f"Before the sheet is opened, check that the TV shows the right {tracked}."
        return Situation(
            "facts", "The final facts", _ask("Everyone", "is all of this right?"), None, detail
        )
    seat, name = ending.closer, match.name(ending.closer)
    beads = match.players[seat].beads
    if seat not in match.seated:
        return Situation("closed", f"{name} has left", _ask("Everyone", "is that The End?"))
    if not ending.told:
        terms = "One free sentence: no challenges, but the limit on mentions holds."  # C66
        detail = f"{why_it_ends(match, ending)} {terms}"
        return Situation("closing", f"{name} closes", _ask(name, "close the story"), seat, detail)
    detail = f"More sentences cost {SENTENCE_PRICE} beads each, and {name} has {beads}."
    choice = "buy another, or end it" if beads >= SENTENCE_PRICE else "say “The End”"
    return Situation("closed", "Anything more?", _ask(name, choice), seat, detail)


def _scoring(match: Match) -> Situation:
    scoring, sheet = claims.scoring_of(match), match.score_sheet
    if is_over(match):
        standings = claims.standings(match)
        totals = ", ".join(f"{one.name}\N{NO-BREAK SPACE}{score(one.points)}" for one in standings)
        winners = [standing.seat for standing in standings if standing.rank == 1]
        seat = winners[0] if len(winners) == 1 else None
        return Situation(
            "result", claims.verdict(match), _ask("", claims.verdict(match)), seat, totals
        )
    if scoring.stage == "pages":
        pages = pages_in_view(match)
        which = f"Page {pages.stop}" if len(pages) == 1 else f"Pages {pages.start + 1}–{pages.stop}"
        aside = f"{which} of {len(sheet.pages)}"
        prompt = _ask(
            "Everyone", f"call out {'if that was you' if scoring.aloud else 'your line numbers'}"
        )
        if scoring.handed is not None:
            ticking = _few(match, sealed_claims.still_ticking(match))
            prompt = _ask(ticking, "tick by phone or laptop")
        title = sheet.pages[scoring.page].title if len(pages) == 1 else "Your own lines"
        return Situation("pages", title, prompt, aside=aside)
    if doubt := doubt_in_question(match):
        detail = f"{doubt[0].full_text}. But by the facts: {doubts.what_was_tracked(match, *doubt)}"
        prompt = _ask("Everyone", "is the claim right, or the facts?")
        return Situation("doubt", doubts.question(match, *doubt), prompt, None, detail)
    if line := clash_in_question(match):
        aside = counted(len(claims.clashes(match)), "clash", "clashes")
        prompt = _ask(_few(match, list(claims.claimants(match, line))), "settle it between you")
        return Situation("clash", "Who earns it?", prompt, None, line.full_text, aside)
    prompt = _ask("Everyone", "object, or let it stand")
    if seat := scoring.reviewed:
        return Situation("review", f"{match.name(seat)}’s claims", prompt, seat)
    claimed = sum(len(claims.claimed_by(match, place.seat)) for place in match.seats)
    return Situation("review", "Any objections?", prompt, aside=counted(claimed, "claim"))
