"""A chronicle as Markdown. Every word that came from a game passes through `plain`."""

import re
from collections.abc import Iterator, Sequence

from companion.chronicle.blocks import (
    Block,
    Events,
    Heading,
    Items,
    Paragraph,
    Quotation,
    Story,
    blocks,
    passages,
)
from companion.chronicle.model import Chronicle, Plate
from companion.chronicle.story_blocks import Telling, Title, grid_of, prose, stopped
from companion.rules.narrative import Changes, Gloss, Scene, Weave
from companion.rules.outline import Grid

_MARKUP = re.compile(r"[\\`*_\[\]|~#$]")
_ENTITY = re.compile(r"&(?=#?\w+;)")
_OPENS_A_BLOCK = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[-+=]))")
_LEVELS = {"campaign": 0, "game": 1, "section": 2, "minor": 3}
_STRESS = {"aside": "*", "warning": "**", "verdict": "**"}


def plain(text: str) -> str:
    """One line that a Markdown reader shows as it was typed."""
    text = _ENTITY.sub("&amp;", " ".join(text.split()))
    text = _MARKUP.sub(r"\\\g<0>", text.replace("<", "&lt;").replace(">", "&gt;"))
    return _OPENS_A_BLOCK.sub(r"\g<0>\\", text)


def as_markdown(chronicle: Chronicle) -> str:
    whole = chronicle.record is not None
    return "\n\n".join(filter(None, (_block(block, whole) for block in blocks(chronicle)))) + "\n"


def _block(block: Block, whole: bool) -> str:
    match block:
        case Heading():
            return f"{'#' * (_LEVELS[block.kind] + whole)} {plain(block.text)}"
        case Paragraph():
            stress = _STRESS.get(block.kind, "")
            return f"{stress}{plain(block.text)}{stress}"
        case Events():
            return "\n".join(f"{n}. {plain(event)}" for n, event in enumerate(passages(block), 1))
        case Items():
            return "\n".join(f"- {plain(item)}" for item in block.items)
        case Quotation():
            return "\n".join(f"> {plain(line)}  " if line else ">" for line in passages(block))
        case Grid():
            return _grid(block.headings, block.rows)
        case Plate():
            return plain(f"Map {block.number}: {block.title}")
    return "\n\n".join(_story(block, whole))


def _story(block: Story, whole: bool) -> Iterator[str]:
    """The pictures and the contents are left out. A margin follows its paragraph, in italics."""
    match block:
        case Title():
            yield _block(Heading("section", block.in_full), whole)
            yield from [f"*{plain(block.under)}*"] * bool(block.under)
        case Telling():
            for beat in block.beats:
                lead = beat.lead if isinstance(beat, Scene) else stopped(beat.title)
                yield f"{f'**{plain(lead)}** ' * bool(lead)}{plain(prose(beat))}".strip()
                if beat.margin:
                    yield f"*{' · '.join(map(_gloss, beat.margin))}*"
        case Changes(changes=(_, *_)):
            yield _block(Heading("minor", block.heading), whole)
            lines = (f"{stopped(one.title)} {one.cause}" for one in block.changes)
            yield _block(Items(tuple(lines)), whole)
        case Weave():
            yield _block(Heading("section", block.title), whole)
            yield _block(grid_of(block), whole)
            yield from (part for changes in block.lists for part in _story(changes, whole))


def _gloss(gloss: Gloss) -> str:
    return plain(": ".join(filter(None, [gloss.lead, gloss.text])))


def _grid(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    # Nothing opens a block inside a cell, so a negative number keeps its bare minus.
    cells = [[plain(cell).replace("\\-", "-", cell.startswith("-")) for cell in r] for r in rows]
    lines = [list(map(plain, headings)), ["---"] * len(headings), *cells]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
