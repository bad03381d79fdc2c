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


def lines_left_on_page(match: Match) -> int:
    scoring = scoring_of(match)
    if scoring.stage != "pages" or scoring.page < scoring.reached:
        return 0
    return len(match.score_sheet.pages[scoring.page].lines) - scoring.unsealed


def turn_to(match: Match, page: int) -> None:
    scoring, pages = scoring_of(match), match.score_sheet.pages
    scoring.stage, scoring.page = "pages", page
    if page > scoring.reached or not scoring.unsealed:
        whole = len(pages[page].lines)
        scoring.reached, scoring.unsealed = page, min(1, whole) if scoring.aloud else whole


def begin_review(match: Match) -> None:
    sealed_claims.show_handed(match)
    scoring = scoring_of(match)
    scoring.stage, scoring.page, scoring.reviewed = "review", 0, HOST
    scoring.reviewed = claims.review_order(match)[0]


def next_in_review(match: Match) -> Seat | None:
    """Whose claims are on the next page, if there is one."""
    scoring, order = scoring_of(match), claims.review_order(match)
    if scoring.page + 1 < len(claims.review_pages(match, scoring.reviewed)):
        return scoring.reviewed
    return next(iter(order[order.index(scoring.reviewed) + 1 :]), None)
