"""Players' claims on the lines of the score sheet, and their totals."""

from companion.errors import Refusal
from companion.games.cage_match.rules.stock import held
from companion.games.cage_match.scenarios.score_sheet import Line, paged
from companion.games.cage_match.state import Match, Scoring
from companion.rules.game import Standing
from companion.rules.seats import Seat

MAJORITY = 51


def scoring_of(match: Match) -> Scoring:
    if match.scoring is None:
        raise Refusal("The score sheet is sealed until the story ends.")
    return match.scoring


def claimants(match: Match, line: Line) -> dict[Seat, int]:
    return scoring_of(match).claims.get(line.number, {})


def may_claim(match: Match, line: Line, seat: Seat) -> bool:
    if line.who is None:  # it passes down, so nothing above has one either
        return True
    cast = match.players[seat].character.cast
    return all(above.who in (None, cast) for above in (*line.ancestors, line))


def tick(match: Match, line: Line, seat: Seat, count: int = 1) -> None:
    """Ticking a line ticks what it hangs from, and clears its rivals in a group."""
    claims = scoring_of(match).claims
    chain = [*line.ancestors, line]
    groups = {link.node.group for link in chain} - {None}
    for rival in match.score_sheet.lines.values() if groups else ():
        if rival.node.group in groups and rival not in chain:
            clear(match, rival, seat)
    for above in line.ancestors:
        claims.setdefault(above.number, {}).setdefault(seat, 1)
    claims.setdefault(line.number, {})[seat] = count


def clear(match: Match, line: Line, seat: Seat) -> None:
    """Clearing a line clears its bonuses, and any heading that is left with nothing under it."""
    claims = scoring_of(match).claims
    for kin in line.family():
        claims.get(kin.number, {}).pop(seat, None)
    for above in reversed(line.ancestors):
        if not above.scores and not any(seat in claimants(match, c) for c in above.children):
            claims.get(above.number, {}).pop(seat, None)
    for number in [number for number, seats in claims.items() if not seats]:
        del claims[number]


def pre_tick(match: Match) -> None:
    for line in match.score_sheet.scoring:
        for seat in match.players if line.node.auto else ():
            if count := _tracked(match, line, seat):
                tick(match, line, seat, count)


def go_by_the_facts(match: Match, line: Line, seat: Seat) -> None:
    """Put a line back as it was tracked, and with it the rival that claiming it had cleared."""
    if not _tracked(match, line, seat):
        clear(match, line, seat)
    group = line.node.group
    for kin in match.score_sheet.scoring:
        related = kin is line or (group is not None and kin.node.group == group)
        if related and kin.node.auto and (count := _tracked(match, kin, seat)):
            tick(match, kin, seat, count)


def _tracked(match: Match, line: Line, seat: Seat) -> int:
    """How many times the app knows that this player earned the line."""
    if match.players[seat].part == "onlooker" or not may_claim(match, line, seat):
        return 0
    auto, cast = line.node.auto, match.players[seat].character.cast
    holdings = [held(match, holder) for holder in line.node.of or [cast]]
    survivors = len(match.survivors) if seat in match.survivors else 0
    start = match.setup.cast[cast].stock if cast else 0
    earned: dict[str | None, int] = {
        "sole-survivor": survivors == 1,
        "two-survivors": survivors == 2,
        "three-survivors": survivors == 3,
        "first-death": match.deaths[:1] == [seat],
        "stock-held": held(match, cast),
        "stock-lost": max(0, start - held(match, cast)),
        "stock-majority": sum(holdings) >= MAJORITY,
        "no-majority": max(holdings) < MAJORITY,
        "no-joint-majority": sum(holdings) < MAJORITY,
    }
    count = int(earned.get(auto, 0))
    return count if line.mode == "each" else min(count, 1)


def against_the_facts(match: Match, line: Line, seat: Seat) -> bool:
    """A claim that the app knows to be wrong, or a tracked penalty withdrawn, on which the table
    has not ruled (C78). A result that is in stands as it was named."""
    scoring = scoring_of(match)
    if not line.checked or scoring.stage in ("result", "unclaimed"):
        return False
    count = claimants(match, line).get(seat, 0)
    if count == scoring.upheld.get(line.number, {}).get(seat):
        return False
    if not line.node.auto:
        return bool(count) and not _has_what_it_needs(match, line, seat)
    return count != _tracked(match, line, seat) and (count > 0 or line.points < 0)


def _has_what_it_needs(match: Match, line: Line, seat: Seat) -> bool:
    second = match.players[seat].second
    facts: dict[str | None, bool] = {
        "alive": seat in match.survivors,
        "died": seat in match.deaths,
        "second-died": second is not None and not second.alive,
    }
    return facts[line.needs]


def doubts(match: Match) -> list[tuple[Line, Seat]]:
    return [
        (line, place.seat)
        for line in match.score_sheet.scoring
        for place in (match.seats if line.checked else ())
        if against_the_facts(match, line, place.seat)
    ]


def uphold(match: Match, line: Line, seat: Seat) -> None:
    """The table has ruled on this line as it now stands, so the app does not ask again."""
    if line.checked:
        count = claimants(match, line).get(seat, 0)
        scoring_of(match).upheld.setdefault(line.number, {})[seat] = count


def is_clash(match: Match, line: Line) -> bool:
    """Two claims on a line that only one can hold, which the table has not ruled on (C72)."""
    if line.mode != "sole" or not line.scores:
        return False
    seats = claimants(match, line).keys()
    ruled = scoring_of(match).shared.get(line.number, [])
    return len(seats) > 1 and not seats <= set(ruled)


def clashes(match: Match) -> list[Line]:
    claims, lines = scoring_of(match).claims, match.score_sheet.lines
    contested = (lines[number] for number in sorted(claims) if len(claims[number]) > 1)
    return [line for line in contested if is_clash(match, line)]


def points_for(match: Match, line: Line, seat: Seat) -> int:
    seats = claimants(match, line)
    if seat not in seats:
        return 0
    if line.mode == "pool":  # C77
        return line.points // len(seats) if len(seats) > 1 else 0
    return line.points * seats[seat]


def in_doubt(match: Match, line: Line, seat: Seat) -> bool:
    """It, or what it hangs from, is in a clash, against the facts or being voted on."""
    vote = match.vote
    return any(
        is_clash(match, link)
        or against_the_facts(match, link, seat)
        or (vote is not None and (vote.line, vote.seat) == (link.number, seat))
        for link in (*line.ancestors, line)
    )


def claimed_by(match: Match, seat: Seat) -> list[Line]:
    claims = scoring_of(match).claims
    numbers = sorted(number for number, seats in claims.items() if seat in seats)
    lines = match.score_sheet.lines if numbers else {}
    return [lines[number] for number in numbers if lines[number].scores]


def total(match: Match, seat: Seat, lines: set[Line], *, doubted: bool = False) -> int:
    """What these lines certainly give the player; or what hangs on a ruling."""
    return sum(
        points_for(match, line, seat)
        for line in claimed_by(match, seat)
        if line in lines and in_doubt(match, line, seat) == doubted
    )


def unsealed(match: Match) -> set[Line]:
    """The scoring lines that the table has been shown."""
    scoring, pages = scoring_of(match), match.score_sheet.pages
    earlier = {line for page in pages[: scoring.reached] for line in page.lines}
    return earlier | set(pages[scoring.reached].lines[: scoring.unsealed])


def is_scored(match: Match, seat: Seat) -> bool:
    """Someone who missed the whole story neither wins nor comes last, unless they claim a line."""
    return match.players[seat].part != "onlooker" or bool(claimed_by(match, seat))


def review_order(match: Match) -> list[Seat]:
    return [seat for seat in match.ring_from(match.first) if is_scored(match, seat)]


def review_pages(match: Match, seat: Seat) -> list[tuple[Line, ...]]:
    return paged(claimed_by(match, seat)) or [()]


def standings(match: Match) -> list[Standing]:
    """Equal totals share a rank, and leftover beads are worth nothing (C76)."""
    lines = set(match.score_sheet.scoring)
    seats = [place.seat for place in match.seats if is_scored(match, place.seat)]
    totals = {seat: total(match, seat, lines) for seat in seats}
    return [
        Standing(
            seat=seat,
            name=match.name(seat),
            points=points,
            rank=1 + sum(other > points for other in totals.values()),
        )
        for seat, points in sorted(totals.items(), key=lambda item: -item[1])
    ]


def verdict(match: Match) -> str:
    winners = [standing.seat for standing in standings(match) if standing.rank == 1]
    return f"{match.names(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
