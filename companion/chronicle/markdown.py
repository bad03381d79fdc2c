"""A chronicle as Markdown. Every word that came from a game passes through `plain`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from companion.chronicle.gather import Chapter, Chronicle
from companion.rules.outline import Award, Outline, Participant, Remark, Role, Section

_MARKUP = re.compile(r"[\\`*_\[\]|~#$]")
_ENTITY = re.compile(r"&(?=#?\w+;)")
_OPENS_A_BLOCK = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[-+=]))")
_STATUS = {"present": "", "away": " (away)", "gone": " (left)"}


def plain(text: str) -> str:
    """One line that a Markdown reader shows as it was typed."""
    text = _ENTITY.sub("&amp;", " ".join(text.split()))
    text = _MARKUP.sub(r"\\\g<0>", text.replace("<", "&lt;").replace(">", "&gt;"))
    return _OPENS_A_BLOCK.sub(r"\g<0>\\", text)


def as_markdown(chronicle: Chronicle, *, whole: bool) -> str:
    blocks = [_heading(1, chronicle.title)] if whole else []
    if chronicle.secrets:
        warning = ["**This copy holds secrets.**"]
    elif chronicle.score_lines:
        warning = ["**This copy may quote score sheets.**"]
    else:
        warning = []
    for index, chapter in enumerate(chronicle.games):
        title, *rest = _chapter(chapter, 1 + whole)
        blocks += [title, *warning * (index == 0), *rest]
    if not chronicle.games:
        blocks.append("No game has been played yet.")
    return "\n\n".join(blocks) + "\n"


def _chapter(chapter: Chapter, level: int) -> Iterator[str]:
    outline, inner = chapter.outline, level + 1
    dates = " to ".join(dict.fromkeys(map(_date, (chapter.started, chapter.played))))
    yield _heading(level, chapter.title)
    yield plain(f"Game {chapter.number} · {chapter.game} · {dates} · {chapter.progress}")
    yield _heading(inner, "The players")
    yield _players(outline.players)
    yield from _sections(outline.before, inner)
    yield _heading(inner, "The story")
    if outline.story_note:
        yield f"*{plain(outline.story_note)}*"
    for paragraph in outline.story:
        yield plain(" ".join(_stopped(told.text) for told in paragraph))
    yield from _sections(outline.after, inner)
    yield from _scores(outline, inner)
    for note in chapter.notes:
        yield _heading(inner, f"{note.name}’s {'shared' if note.shared else 'private'} notes")
        yield "\n".join(f"> {plain(line)}  " if line else ">" for line in note.text.splitlines())
    yield from _sections(outline.secrets, inner)


def _stopped(sentence: str) -> str:
    """People type without a full stop, and their sentences must not run together."""
    return f"{sentence}." if sentence[-1].isalnum() else sentence


def _players(players: Sequence[Participant]) -> str:
    counts = list(dict.fromkeys(name for player in players for name in player.counts))
    rows = [
        [
            player.name + _STATUS[player.status],
            "; ".join(filter(None, map(_role, player.characters))),
            *(str(player.counts.get(name, "")) for name in counts),
        ]
        for player in players
    ]
    return _grid(["Player", "Plays", *map(str.capitalize, counts)], rows)


def _role(role: Role) -> str:
    if not role.name and role.alive:
        return ""
    remarks = "; ".join(filter(None, [role.about, "" if role.alive else "dead"]))
    return (role.name or "Unnamed") + (f" ({remarks})" if remarks else "")


def _sections(sections: Iterable[Section], level: int) -> Iterator[str]:
    for section in sections:
        yield _heading(level, section.heading)
        yield from map(plain, section.paragraphs)
        if section.events:
            yield "\n".join(
                f"{number}. {plain(' '.join(map(_remark, event)))}"
                for number, event in enumerate(section.events, 1)
            )


def _remark(remark: Remark) -> str:
    return f"{remark.text} “{remark.quote}”" if remark.quote else remark.text


def _scores(outline: Outline, level: int) -> Iterator[str]:
    if not outline.scores:
        return
    yield _heading(level, "The scores" if outline.verdict else "The scores so far")
    if outline.verdict:
        yield f"**{plain(outline.verdict)}**"
    rows = [[str(score.rank), score.name, str(score.points)] for score in outline.scores]
    yield _grid(["Place", "Player", "Points"], rows)
    for score in outline.scores:
        if score.lines:
            yield _heading(level + 1, f"What {score.name} scored")
            yield "\n".join(f"- {plain(_award(award))}" for award in score.lines)


def _award(award: Award) -> str:
    times = f"{award.times} times, " if award.times > 1 else ""
    return f"{award.text} ({times}{award.points:+}{' in all' if times else ''})"


def _heading(level: int, text: str) -> str:
    return f"{'#' * level} {plain(text)}"


def _grid(headings: list[str], rows: list[list[str]]) -> str:
    # Nothing opens a block inside a cell, so a negative number keeps its bare minus.
    cells = [[plain(cell).replace("\\-", "-", cell.startswith("-")) for cell in r] for r in rows]
    lines = [list(map(plain, headings)), ["---"] * len(headings), *cells]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _date(stamp: str) -> str:
    day = datetime.fromisoformat(stamp).astimezone()
    return f"{day.day} {day:%B %Y}"
