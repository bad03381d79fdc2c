"""How far the table has got through the score sheet and the review of the claims."""

from companion.errors import Refusal
from companion.games.cage_match.rules import claims, sealed_claims
from companion.games.cage_match.rules.claims import scoring_of
from companion.games.cage_match.scenarios.score_sheet import Line
from companion.games.cage_match.state import Match, Scoring
from companion.rules.seats import HOST, Seat


def is_over(match: Match) -> bool:
    return match.scoring is not None and match.scoring.stage in ("result", "unclaimed")


def shows_totals(match: Match) -> bool:
    """They wait for the countdown, unless the table asks for them."""
    return is_over(match) or scoring_of(match).totals_shown


def counting(match: Match) -> Scoring:
    match.require_floor("scoring")
    if is_over(match):
        raise Refusal("The scores are in. Reopen the claims to change them.")
    return scoring_of(match)


def doubt_in_question(match: Match) -> tuple[Line, Seat] | None:
    if scoring_of(match).stage != "review" or match.vote:
        return None
    return next(iter(claims.doubts(match)), None)


def line_in_question(match: Match) -> Line | None:
    """What holds up the review. Doubts come first, since settling one may end a clash."""
    doubt = doubt_in_question(match)
    return doubt[0] if doubt else clash_in_question(match)


def clash_in_question(match: Match) -> Line | None:
    if scoring_of(match).stage != "review" or match.vote or doubt_in_question(match):
        return None
    return next(iter(claims.clashes(match)), None)


def pages_in_view(match: Match) -> range:
    """Personal pages lie side by side, unless the sheet is being read aloud."""
    scoring = scoring_of(match)
    if scoring.aloud:
        return range(scoring.page, scoring.page + 1)
    spread = match.score_sheet.spread_of(scoring.page)
    return range(spread.start, min(spread.stop, scoring.reached + 1))


def lines_in_view(match: Match) -> list[Line]:
    return [line for page in pages_in_view(match) for line in match.score_sheet.pages[page].lines]


def pages_left(match: Match) -> int:
    return len(match.score_sheet.pages) - pages_in_view(match).stop


def lines_left_on_page(match: Match) -> int:
    scoring = scoring_of(match)
    if scoring.stage != "pages" or scoring.page < scoring.reached:
        return 0
    return len(match.score_sheet.pages[scoring.page].lines) - scoring.unsealed


def turn_to(match: Match, page: int) -> None:
    scoring, sheet = scoring_of(match), match.score_sheet
    scoring.stage, scoring.page = "pages", page
    last = page if scoring.aloud else sheet.spread_of(page)[-1]
    if last > scoring.reached or not scoring.unsealed:
        whole = len(sheet.pages[last].lines)
        scoring.reached, scoring.unsealed = last, min(1, whole) if scoring.aloud else whole


def begin_review(match: Match) -> None:
    sealed_claims.show_handed(match)
    scoring = scoring_of(match)
    scoring.stage, scoring.page, scoring.reviewed = "review", 0, HOST


def is_overview(match: Match) -> bool:
    """The review's one screen, with nothing in question and nobody looked at closer."""
    scoring = scoring_of(match)
    at_rest = scoring.stage == "review" and scoring.reviewed == HOST
    return at_rest and not match.vote and not line_in_question(match)


def has_more_claims(match: Match) -> bool:
    """Whether the player who is being looked at has another page of them."""
    scoring = scoring_of(match)
    return scoring.page + 1 < len(claims.review_pages(match, scoring.reviewed))
