"""The short hint under the stage's prompt that says what comes next."""

from companion.games.cage_match.rules import claims
from companion.games.cage_match.rules.pregame import setup_pages
from companion.games.cage_match.rules.scoring_progress import (
    is_overview,
    lines_left_on_page,
    pages_left,
)
from companion.games.cage_match.state import Match
from companion.games.cage_match.views.prompt import Name, Situation

_ALWAYS: dict[Name, str] = {
    "first": "they read out the set-up",
    "opening": "a sentence each, clockwise",
    "turn": "a challenge, or the next player’s turn",
    "bid": "the high bidder pays and names a lucky number",
    "count": "the bidder with the most rewrites the line",
    "rewrite": "the story goes on from the new line",
    "change": "the story goes on",
    "ending": "the closing sentence, then the scores",
    "closing": "more sentences may be bought",
    "closed": "the final facts, then the scores",
    "facts": "the score sheet is unsealed",
    "doubt": "everyone’s claims",
    "clash": "everyone’s claims",
}


def what_follows(match: Match, now: Situation) -> str:
    return f"Next: {_ALWAYS.get(now.name) or _depending(match, now)}"


def _depending(match: Match, now: Situation) -> str:
    match now.name:
        case "setup":
            last = match.page + 1 == len(setup_pages(match))
            return "choose your characters" if last else "another page"
        case "cast" | "invent" | "ready":
            return "the opening scene" if match.setup.scenario.opening else "the story begins"
        case "preview":
            last = (match.preview or 0) + 1 >= len(match.score_sheet.pages)
            return "back to the table" if last else "another page"
        case "declare" if match.auction and match.auction.green:
            return "the dice are shown"
        case "declare":
            return "the dice are shown. Last call for green!"
        case "vote":
            return _after_the_vote(match)
    return _in_the_scoring(match)


def _after_the_vote(match: Match) -> str:
    if match.scoring:
        return "scoring goes on"
    if match.vote and match.vote.on == "ending":
        return "if it carries, the closing sentence"
    return "the story goes on" if match.phase == "story" else "back to the ending"


def _in_the_scoring(match: Match) -> str:
    scoring = claims.scoring_of(match)
    if scoring.stage == "result":
        return "what nobody claimed, or a new game"
    if scoring.stage == "unclaimed":
        return "a new game, or good night"
    if scoring.stage == "review":
        return "the winner" if is_overview(match) else "more claims"
    if scoring.handed is not None or not (pages_left(match) or lines_left_on_page(match)):
        return "everyone’s claims"
    return "another line" if lines_left_on_page(match) else "another page"
