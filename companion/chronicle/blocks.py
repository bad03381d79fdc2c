"""Turns a chronicle into headings, paragraphs and tables, which each export format renders."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from companion.chronicle.model import Chapter, Chronicle, Plate
from companion.chronicle.statistics import Statistics
from companion.chronicle.story_blocks import Cast, Contents, Road, Telling, Title, beat_passages
from companion.rules.happenings import night
from companion.rules.narrative import Changes, Weave
from companion.rules.outline import Award, Grid, Outline, Participant, Remark, Role, Section

_STATUS = {"present": "", "away": " (away)", "gone": " (left)"}


@dataclass(frozen=True)
class Heading:
    kind: Literal["campaign", "game", "section", "minor"]
    text: str
    game: int = 0  # its number, on a game's own heading


@dataclass(frozen=True)
class Paragraph:
    text: str
    kind: Literal["plain", "byline", "aside", "warning", "verdict"] = "plain"


@dataclass(frozen=True)
class Events:
    events: tuple[tuple[Remark, ...], ...]


@dataclass(frozen=True)
class Items:
    items: tuple[str, ...]


@dataclass(frozen=True)
class Quotation:
    text: str  # its line breaks are kept


Story = Title | Contents | Cast | Road | Telling | Changes | Weave
Block = Heading | Paragraph | Events | Items | Quotation | Grid | Plate | Story


def blocks(chronicle: Chronicle) -> list[Block]:
    record, warning = chronicle.record, ""
    if chronicle.secrets:
        warning = "This copy holds secrets."
    elif chronicle.score_lines:
        warning = "This copy may quote score sheets."
    run: list[Block] = [Heading("campaign", chronicle.title)] if record else []
    for chapter in chronicle.games:
        run += chapter_blocks(chapter)
    if not chronicle.games:
        run.append(Paragraph("No game has been played yet."))
    elif warning:
        run.insert(1, Paragraph(warning, "warning"))
    return [*run, *_record(record)] if record else run


def by_game(run: Iterable[Block]) -> list[list[Block]]:
    """What comes before any game, which may be nothing, and then each game."""
    parts: list[list[Block]] = [[]]
    for block in run:
        if isinstance(block, Heading) and block.kind == "game":
            parts.append([])
        parts[-1].append(block)
    return parts


def chapter_blocks(chapter: Chapter) -> Iterator[Block]:
    outline, narrative = chapter.outline, chapter.narrative
    dates = " to ".join(dict.fromkeys(map(night, (chapter.started, chapter.played))))
    byline = f"Game {chapter.number} · {chapter.game} · {dates} · {chapter.progress}"
    yield Heading("game", chapter.title, chapter.number)
    yield Paragraph(byline, "byline")
    titles = [
        Title(one.over, one.title, one.under, f"game-{chapter.number}-{n}", one.starts == "page")
        for n, one in enumerate(narrative.episodes, 1)
    ]
    if narrative.cast:
        yield Cast(narrative.cast)
    if len(titles) > 1:
        yield Contents(tuple(zip(titles, (one.day for one in narrative.episodes), strict=True)))
    yield Heading("section", "The players")
    yield _players(outline.players)
    yield from _sections(narrative.before)
    for title, episode in zip(titles, narrative.episodes, strict=True):
        yield title
        if episode.pictures:
            yield Road(episode.pictures)
        if episode.beats:
            yield Telling(episode.beats)
        if episode.closing:
            yield episode.closing
    if narrative.weave:
        yield narrative.weave
    if narrative.after_title and narrative.after:
        yield Title("", narrative.after_title, "")
    yield from _sections(narrative.after)
    if chapter.maps:
        yield Heading("section", "The maps")
        for plate in chapter.maps:
            yield plate
            if plate.legend:
                yield Items(plate.legend)
    if narrative.scores_sealed:
        yield Heading("section", "The scores")
        yield Paragraph("They are sealed until the countdown.")
    else:
        yield from _scores(outline)
    for note in chapter.notes:
        yield Heading("section", f"{note.name}’s {'shared' if note.shared else 'private'} notes")
        yield Quotation(note.text)
    yield from _sections(outline.secrets)


def remark_words(remark: Remark) -> str:
    return f"{remark.text} “{remark.quote}”" if remark.quote else remark.text


def passages(block: Block) -> Sequence[str]:
    """A block's prose, in the pieces that a search should find."""
    match block:
        case Events():
            return [" ".join(map(remark_words, event)) for event in block.events]
        case Items():
            return block.items
        case Plate():
            return [block.title]
        case Title():
            return [block.text]
        case Telling():
            return [passage for beat in block.beats for passage in beat_passages(beat)]
        case Changes():
            return [text for one in block.changes for text in (one.title, one.cause) if text]
        case Weave():
            return [passage for changes in block.lists for passage in passages(changes)]
        case Contents() | Cast() | Road() | Grid():
            return []
    return block.text.splitlines()


def _players(players: Sequence[Participant]) -> Grid:
    counts = list(dict.fromkeys(name for player in players for name in player.counts))
    rows = (
        (
            player.name + _STATUS[player.status],
            "; ".join(filter(None, map(_role, player.characters))),
            *(str(player.counts.get(name, "")) for name in counts),
        )
        for player in players
    )
    return Grid(headings=("Player", "Plays", *map(str.capitalize, counts)), rows=tuple(rows))


def _role(role: Role) -> str:
    if not role.name and role.alive:
        return ""
    remarks = "; ".join(filter(None, [role.about, "" if role.alive else "dead"]))
    return (role.name or "Unnamed") + (f" ({remarks})" if remarks else "")


def _sections(sections: Iterable[Section]) -> Iterator[Block]:
    for section in sections:
        yield Heading("minor" if section.minor else "section", section.heading)
        if section.grid:
            yield section.grid
        yield from map(Paragraph, section.paragraphs)
        if section.items:
            yield Items(section.items)
        if section.events:
            yield Events(section.events)


def _scores(outline: Outline) -> Iterator[Block]:
    if not outline.scores:
        if outline.verdict:
            yield Heading("section", "How it ended")
            yield Paragraph(outline.verdict, "verdict")
        return
    yield Heading("section", "The scores" if outline.verdict else "The scores so far")
    if outline.verdict:
        yield Paragraph(outline.verdict, "verdict")
    rows = tuple((str(score.rank), score.name, str(score.points)) for score in outline.scores)
    yield Grid(headings=("Place", "Player", "Points"), rows=rows)
    for score in outline.scores:
        if score.lines:
            yield Heading("minor", f"What {score.name} scored")
            yield Items(tuple(map(_award, score.lines)))


def _award(award: Award) -> str:
    times = f"{award.times} times, " if award.times > 1 else ""
    return f"{award.text} ({times}{award.points:+}{' in all' if times else ''})"


def _record(record: Statistics) -> Iterator[Block]:
    rows = tuple(
        (player.name, *map(str, (player.games, player.wins, sum(points), max(points))))
        for player in record.players
        if (points := [result.points for result in player.results])
    )
    if rows:
        yield Heading("game", "The record")
        yield Grid(headings=("Player", "Games", "Wins", "Points", "Best"), rows=rows)
