"""The review's one screen: every player's claims at once."""

from companion.games.cage_match.rules import claims
from companion.games.cage_match.rules.scoring_progress import shows_totals
from companion.games.cage_match.scenarios.score_sheet import Line, signed
from companion.games.cage_match.state import Match
from companion.games.cage_match.views import models as vm
from companion.games.cage_match.views.faces import seat_faces
from companion.games.cage_match.views.prompt import Situation
from companion.games.cage_match.views.stage_play import person
from companion.rules.seats import Seat


def review(match: Match, now: Situation) -> vm.Review:
    busts = seat_faces(match)
    totals = (
        {one.seat: one.points for one in claims.standings(match)} if shows_totals(match) else {}
    )
    claimants = tuple(
        vm.Claimant(
            who=person(match, seat),
            face=busts.get(seat),
            total=totals.get(seat),
            claims=claims_of(match, seat) or (vm.ScoreRow(text="Nothing claimed"),),
        )
        for seat in claims.review_order(match)
    )
    return vm.Review(title=now.headline, claimants=claimants, turn=now.prompt)


def claims_of(match: Match, seat: Seat) -> tuple[vm.ScoreRow, ...]:
    """A line and its bonuses make one claim. The largest come first, penalties included."""
    families: dict[Line, list[Line]] = {}
    for line in claims.claimed_by(match, seat):
        top = next((above for above in line.ancestors if above.scores), line)
        families.setdefault(top, []).append(line)

    def points(top: Line) -> int:
        return sum(claims.points_for(match, line, seat) for line in families[top])

    def wording(line: Line, top: Line) -> str:
        text = line.full_text if line is top else line.full_text.removeprefix(f"{top.full_text} › ")
        claimants = claims.claimants(match, line)
        if line.mode == "pool" and len(claimants) == 1:  # C77
            return f"{text} (needs two to share it)"
        return f"{text} ×{claimants[seat]}" if claimants[seat] > 1 else text

    return tuple(
        vm.ScoreRow(
            text=" › ".join(wording(line, top) for line in families[top]),
            points=signed(points(top)),
        )
        for top in sorted(families, key=lambda top: -abs(points(top)))
    )
