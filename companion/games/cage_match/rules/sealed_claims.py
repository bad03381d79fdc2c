"""Claims that everyone ticks at once, in private, and that are shown when all are handed in."""

import re

from companion.games.cage_match.rules import claims
from companion.games.cage_match.state import Match
from companion.rules.seats import Seat

MOST_TIMES = 100


def apply_ticks(match: Match, seat: Seat, ticks: str) -> None:
    """`ticks` is "line:count" over and over. What this seat could not claim is passed over."""
    for number, count in re.findall(r"(?<!\S)([0-9]{1,5}):([0-9]{1,3})(?!\S)", ticks):
        line = match.score_sheet.lines.get(int(number))
        if line is None or not line.scores or not claims.may_claim(match, line, seat):
            continue
        if int(count):
            claims.tick(match, line, seat, min(int(count), MOST_TIMES * (line.mode == "each") or 1))
        else:
            claims.clear(match, line, seat)


def drafted(match: Match, seat: Seat, ticks: str) -> tuple[Match, str]:
    """The match as it would be with these ticks, and the fewest ticks that would do the same."""
    trial = match.model_copy(update={"scoring": claims.scoring_of(match).model_copy(deep=True)})
    apply_ticks(trial, seat, ticks)
    was, now = _counts(match, seat), _counts(trial, seat)
    changes = {line: 0 for line in was if line not in now}
    changes |= {line: count for line, count in now.items() if count != was.get(line)}
    return trial, " ".join(f"{line}:{count}" for line, count in changes.items())


def _counts(match: Match, seat: Seat) -> dict[int, int]:
    lines = claims.claimed_by(match, seat)
    return {line.number: claims.claimants(match, line)[seat] for line in lines}


def still_ticking(match: Match) -> list[Seat]:
    handed = claims.scoring_of(match).handed
    return [] if handed is None else [seat for seat in match.present if seat not in handed]


def show_handed(match: Match) -> None:
    scoring = claims.scoring_of(match)
    for seat, ticks in (scoring.handed or {}).items():
        apply_ticks(match, seat, ticks)
    scoring.handed = None
