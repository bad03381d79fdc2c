"""The stage's view of the score sheet and the result."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar

from companion.games.cage_match.rules import claims, doubts, votes
from companion.games.cage_match.rules.scoring_progress import (
    clash_in_question,
    doubt_in_question,
    is_overview,
    line_in_question,
    pages_in_view,
    shows_totals,
)
from companion.games.cage_match.scenarios.score_sheet import PAGE_ROWS, Line, Page, signed
from companion.games.cage_match.state import Match
from companion.games.cage_match.views import models as vm
from companion.games.cage_match.views.faces import seat_faces
from companion.games.cage_match.views.prompt import Situation
from companion.games.cage_match.views.stage_play import person
from companion.games.cage_match.views.stage_review import review
from companion.rules.seats import Seat
from companion.rules.wording import counted

_ROWS_BESIDE_A_QUESTION = 7
_PARTS_SHOWN = 7
_NUMBERS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
T = TypeVar("T")
Answer = Literal["yes", "no", "abstains", "voting", "claims", "out"]


def rows_in_view(match: Match) -> tuple[Sequence[Line], Line | None]:
    """The lines that the table is looking at, and the one that it is talking about."""
    scoring, sheet = claims.scoring_of(match), match.score_sheet
    asked = sheet.lines[match.vote.line] if match.vote else line_in_question(match)
    if scoring.stage == "pages":
        if _is_spread(match):
            return [row for page in _pages(match) for row in page.rows], None
        page = _page_with(match, asked)
        reading = scoring.aloud and scoring.page == scoring.reached and scoring.unsealed
        return page.rows, asked or (page.lines[scoring.unsealed - 1] if reading else None)
    if asked:
        return [line for line in (*asked.ancestors, asked) if not line.is_part], asked
    return claims.review_pages(match, scoring.reviewed)[scoring.page], None


def _pages(match: Match) -> list[Page]:
    return [match.score_sheet.pages[number] for number in pages_in_view(match)]


def _is_spread(match: Match) -> bool:
    """A vote needs a column for each player, so its page is shown alone."""
    return claims.scoring_of(match).stage == "pages" and len(_pages(match)) > 1 and not match.vote


def _page_with(match: Match, line: Line | None) -> Page:
    pages = _pages(match)
    return next((page for page in pages if line in page.lines), pages[0])


def is_open(line: Line, shown: set[Line]) -> bool:
    """A heading opens with the first line under it."""
    return any(kin in shown for kin in line.family())


def wording(match: Match, line: Line) -> str:
    part = line.ancestors[0] if line.ancestors else line
    off_its_page = claims.scoring_of(match).stage != "pages"
    runs_on = off_its_page and part.is_part and part.text.endswith("…") and not line.depth
    text = line.full_text if runs_on else line.text
    alone = line.mode == "pool" and len(claims.claimants(match, line)) == 1  # C77
    return f"{text} (needs two to score)" if alone else text


def numbered(rows: Sequence[Line]) -> dict[Line, int]:
    """The numbers that the table calls a page's lines by. A line alone in question needs none."""
    lines = [row for row in rows if row.scores]
    return {line: number for number, line in enumerate(lines, 1)} if len(lines) > 1 else {}


def preview(match: Match, now: Situation) -> vm.ScorePage:
    sheet, number = match.score_sheet, match.preview or 0
    page = sheet.pages[min(number, len(sheet.pages) - 1)]
    parts = [
        vm.Part(title=title, state="open", note=now.aside)
        if index == page.part
        else vm.Part(title=title, state="counted", note="Known")
        for index, title in enumerate(sheet.parts)
    ]
    return vm.ScorePage(
        parts=_around(parts, page.part, _PARTS_SHOWN),
        overline=_overline(match, page.part, page.title),
        title=page.title,
        columns=(),
        rows=tuple(vm.ScoreRow(text=r.text, points=r.worth, depth=r.depth) for r in page.rows),
        turn=now.prompt,
    )


def reckoning(
    match: Match, now: Situation
) -> vm.ScorePage | vm.Spread | vm.Review | vm.Result | vm.Unclaimed:
    scoring, sheet = claims.scoring_of(match), match.score_sheet
    if scoring.stage == "result":
        return _result(match, now)
    if scoring.stage == "unclaimed":
        return _unclaimed(match)
    if is_overview(match):
        return review(match, now)
    if _is_spread(match):
        return _spread(match, now)
    shown, (lines, current) = claims.unsealed(match), rows_in_view(match)
    question = _question(match, current) if current else None
    rows = [_row(match, line, lines, shown, current) for line in lines]
    if question and current:
        rows = list(_around(rows, lines.index(current), _ROWS_BESIDE_A_QUESTION))
    if scoring.stage == "pages":
        page = _page_with(match, current)
        title, overline = page.title, _overline(match, page.part, page.title)
        here = {line for other in sheet.pages if other.part == page.part for line in other.lines}
    else:
        title, overline, here = now.headline, "The review", set(lines)
        if question:
            title = "Only one can have it" if now.name == "clash" else "The table decides"
        rows = rows or [vm.ScoreRow(text="Nothing claimed")]
    gained = "Gained in this part" if scoring.stage == "pages" else "From these lines"
    if scoring.stage == "review" and not (question or shows_totals(match)):
        gained, here = "", set()  # all of a player's lines would add up to their total
    return vm.ScorePage(
        parts=_parts(match),
        overline=overline,
        title=title,
        columns=_columns(match, shown, here & shown),
        rows=tuple(rows),
        question=question,
        reviewed=person(match, now.seat) if now.name == "review" and now.seat else None,
        gained=gained,
        turn=now.prompt,
    )


def _spread(match: Match, now: Situation) -> vm.Spread:
    numbers = numbered(rows_in_view(match)[0])

    def rows(page: Page) -> Iterator[vm.ScoreRow]:
        for who, lines in page.by_character:
            seat = match.played_by[who or ""]
            about = match.players[seat].character.name
            if shows_totals(match):
                total = claims.total(match, seat, claims.unsealed(match))
                about = counted(total, "point").replace("-", "−")
            yield vm.ScoreRow(text=about, owner=person(match, seat))
            indent = min(line.depth for line in lines)
            for line in lines:
                yield vm.ScoreRow(
                    text=wording(match, line),
                    number=numbers.get(line),
                    points=line.worth,
                    depth=line.depth - indent,
                    ticks=(_tick(match, line, seat),) if line.scores else (),
                )

    sides = tuple(vm.Side(title=page.title, rows=tuple(rows(page))) for page in _pages(match))
    return vm.Spread(title=now.headline, sides=sides, turn=now.prompt)


def _around(things: Sequence[T], index: int, count: int) -> tuple[T, ...]:
    start = max(0, min(index - count // 2, len(things) - count))
    return tuple(things[start : start + count])


def _overline(match: Match, part: int, title: str) -> str:
    parts = match.score_sheet.parts
    if title != parts[part]:
        return parts[part]
    if len(parts) > len(_NUMBERS):
        return f"Part {part + 1} of {len(parts)}"
    return f"Part {_NUMBERS[part]} of {_NUMBERS[len(parts) - 1]}"


def _parts(match: Match) -> tuple[vm.Part, ...]:
    scoring, sheet = claims.scoring_of(match), match.score_sheet
    furthest = sheet.pages[scoring.reached].part
    page = sheet.pages[scoring.page] if scoring.stage == "pages" else None
    parts = []
    for index, title in enumerate(sheet.parts):
        if page and index == page.part:
            own = [other for other in sheet.pages if other.part == index]
            note = f"Page {own.index(page) + 1} of {len(own)}"
            if len(own) == 1:
                read = scoring.unsealed if scoring.page == scoring.reached else len(page.lines)
                note = (
                    f"Line {read} of {len(page.lines)}" if scoring.aloud else counted(read, "line")
                )
            parts.append(vm.Part(title=title, state="open", note=note))
        elif scoring.handed is not None:
            parts.append(vm.Part(title=title, state="sealed", note="On the phones"))
        elif index <= furthest:
            parts.append(vm.Part(title=title, state="counted", note="Counted"))
        else:
            parts.append(vm.Part(title=title, state="sealed", note="Sealed"))
    return _around(parts, page.part if page else furthest, _PARTS_SHOWN)


def _row(
    match: Match, line: Line, page: Sequence[Line], shown: set[Line], current: Line | None
) -> vm.ScoreRow:
    number = numbered(page).get(line)
    if not is_open(line, shown):
        if not line.scores:
            return vm.ScoreRow(text="Still sealed", sealed=True)
        return vm.ScoreRow(text=f"Line {number or 1} is still sealed", sealed=True)
    return vm.ScoreRow(
        text=wording(match, line),
        number=number,
        points=line.worth,
        depth=line.depth,
        current=line is current,
        ticks=tuple(_tick(match, line, place.seat) for place in match.seats if line.scores),
    )


def _tick(match: Match, line: Line, seat: Seat) -> vm.Tick:
    count, vote = claims.claimants(match, line).get(seat, 0), match.vote
    if vote and (vote.line, vote.seat) == (line.number, seat):
        return vm.Tick(state="asked", count=count)
    if claims.against_the_facts(match, line, seat) and not claims.is_clash(match, line):
        return vm.Tick(state="asked", count=count)
    if count:
        return vm.Tick(state="clash" if claims.is_clash(match, line) else "claimed", count=count)
    return vm.Tick(state="empty" if claims.may_claim(match, line, seat) else "barred")


def _question(match: Match, line: Line) -> vm.Question | None:
    seats = [place.seat for place in match.seats]
    if vote := match.vote:
        voters = votes.voters(match, vote)

        def answer(seat: Seat) -> Answer:
            if seat in voters:
                return vote.ballots.get(seat, "voting")
            return "claims" if seat == vote.seat and vote.on == "claim" else "out"

        return vm.Question(
            tag="Disputed" if vote.on == "claim" else "Nominated",
            text=votes.question(match, vote),
            tally=votes.tally(match, vote),
            answers=tuple(map(answer, seats)),
        )
    if doubt := doubt_in_question(match):
        return vm.Question(
            tag="In doubt",
            text=doubts.question(match, *doubt),
            tally=doubts.what_was_tracked(match, *doubt),
            answers=tuple("claims" if seat == doubt[1] else "out" for seat in seats),
        )
    if line is not clash_in_question(match):
        return None
    rivals = claims.claimants(match, line)
    return vm.Question(
        tag="Clash",
        text="Who earns it?",
        tally="A dead heat scores for all.",
        answers=tuple("claims" if seat in rivals else "out" for seat in seats),
    )


def _columns(match: Match, shown: set[Line], here: set[Line]) -> tuple[vm.Column, ...]:
    totals = {place.seat: claims.total(match, place.seat, shown) for place in match.seats}
    best = max(totals.values())
    level, sealed = best == min(totals.values()), not shows_totals(match)

    def gained(seat: Seat) -> str:
        sure = claims.total(match, seat, here)
        doubted = claims.total(match, seat, here, doubted=True)
        return f"{signed(sure + doubted)}?" if doubted else signed(sure) if sure else "–"

    busts = seat_faces(match)
    return tuple(
        vm.Column(
            who=person(match, seat),
            face=busts.get(seat),
            total=None if sealed else total,
            gained=gained(seat),
            leads=total == best and not (level or sealed),
        )
        for seat, total in totals.items()
    )


def _is_bonus(line: Line) -> bool:
    return any(above.scores for above in line.ancestors)


def _result(match: Match, now: Situation) -> vm.Result:
    def best(seat: Seat) -> tuple[str, int]:
        earned = {
            line: claims.points_for(match, line, seat) for line in claims.claimed_by(match, seat)
        }
        gains = [line for line in earned if earned[line] > 0]
        line = max(gains, key=lambda line: (not _is_bonus(line), earned[line]), default=None)
        return (line.full_text, earned[line]) if line else ("", 0)

    figures = (counted(match.told, "sentence"), counted(match.challenges, "challenge"))
    busts = seat_faces(match)
    return vm.Result(
        headline=now.headline,
        placings=tuple(
            vm.Placing(
                who=person(match, standing.seat),
                face=busts.get(standing.seat),
                character=match.players[standing.seat].character.name,
                total=standing.points,
                rank=standing.rank,
                best=wording,
                best_points=points,
            )
            for standing in claims.standings(match)
            for wording, points in [best(standing.seat)]
        ),
        foot=f"{', '.join(figures)}, {counted(match.spent, 'bead')} spent",
    )


def _unclaimed(match: Match) -> vm.Unclaimed:
    """The richest lines that the story could have reached. A bonus makes no sense alone, and
    nobody can be blamed for a line that the app ticks."""
    missed = [
        line
        for line in match.score_sheet.scoring
        if line.points > 0 and not claims.claimants(match, line)
    ]
    good = [line for line in missed if not line.node.auto and not _is_bonus(line)]
    rows = sorted(good, key=lambda line: -line.points)[:PAGE_ROWS]
    return vm.Unclaimed(
        rows=tuple(vm.ScoreRow(text=line.full_text, points=line.worth) for line in rows),
        foot=f"{counted(len(missed), 'line')} went begging",
    )
