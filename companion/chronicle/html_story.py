"""A story's blocks as HTML. They are laid out in tables, which Qt's rich text knows too."""

import re
from collections.abc import Callable, Iterable, Sequence
from html import escape

from companion.chronicle.html_bidi import apart, inside, sentence, way, words
from companion.chronicle.story_blocks import (
    LINK_WORDS,
    Contents,
    Telling,
    Title,
    prose,
    stopped,
    woven,
)
from companion.portraits.busts import Bust
from companion.rules.narrative import Beat, Changes, Figure, Gloss, Picture, Scene, Weave

Art = Bust | Picture
Image = Callable[[Art, int], str]
"""The tag for a face or a picture, so many pixels high."""

# A large initial would cut a joined script's first word in two.
INITIAL = re.compile("[“‘\"'(]*[A-Za-z\u00c0-\u052f]")
_ACROSS = 5
_UPRIGHT = '"upright"'


def title(block: Title) -> str:
    anchor = f' id="{block.anchor}"' * bool(block.anchor)
    over = f'<p class="over" dir="ltr">{sentence(block.over)}</p>' * bool(block.over)
    under = f'<p class="byline" dir="ltr">{sentence(block.under)}</p>' * bool(block.under)
    heading = f"<h2{way(block.text)}><span>{words(block.text)}</span></h2>"
    return f'<div class="episode{" leaf" * block.new_page}"{anchor}>{over}{heading}{under}</div>'


def contents(block: Contents) -> str:
    rows = (
        f'<td class="words">{sentence(one.over)}</td>'
        f'<td class="words"><a href="#{one.anchor}">{apart(one.text)}</a></td>'
        f'<td class="figure"><i>{escape(day)}</i></td>'
        for one, day in block.entries
    )
    return _table("contents", rows)


def cast(figures: Sequence[Figure], image: Image) -> str:
    cells = [
        f"{image(one.face, 104) if one.face else ''}<br><b>{apart(one.name)}</b>"
        f"<br><i>{sentence(one.about)}</i>"
        for one in figures
    ]
    return _gallery("cast", cells, 4 if len(cells) > _ACROSS else _ACROSS)


def road(pictures: Sequence[Picture], image: Image) -> str:
    cells = [f"{image(one, 84)}<br><i>{inside(one.caption)}</i>" for one in pictures]
    return _gallery("road", cells, _ACROSS)


def telling(block: Telling, image: Image) -> str:
    noted = any(beat.margin for beat in block.beats)
    rows = []
    for index, beat in enumerate(block.beats):
        notes = "<br>".join(map(_gloss, beat.margin))
        margin = f'<td class="margin" width="24%" dir="ltr">{notes}</td>' * noted
        if isinstance(beat, Scene):
            rows.append(f'<td colspan="2">{_paragraph(beat, first=not index)}</td>{margin}')
            continue
        rows.append(
            f'<td class="sitter" width="72">{image(beat.face, 78) if beat.face else ""}</td>'
            f'<td class="turn"><p class="turning" dir="ltr">{sentence(beat.title)}</p>'
            f'<p class="cause"{way(prose(beat))}>{_prose(beat)}</p></td>{margin}'
        )
    return _table("telling", rows)


def changes(block: Changes, image: Image) -> str:
    rows = []
    for one in block.changes:
        faces = " ".join(image(face, 46) for face in one.faces if face)
        rows.append(
            f'<td class="pair" width="92">{faces}</td>' * bool(one.faces)
            + f'<td dir="ltr"><b>{sentence(one.title)}</b><br><i>{inside(one.cause)}</i></td>'
        )
    return f"<h3><span>{escape(block.heading)}</span></h3>\n{_table('changes', rows)}"


def weave(block: Weave, *, upright: bool) -> str:
    """Names that cannot be turned `upright` are left to the rows, so that none is broken."""
    there = woven(block)
    figures = [block.figures[index] for index in there]
    heads = (
        f"{f'<span class={_UPRIGHT}>{apart(one.name)}</span><br>' * upright}{one.card}"
        for one in figures
    )
    rows = ["<th></th>" + "".join(f'<th class="column">{head}</th>' for head in heads)]
    for index, figure in zip(there, figures, strict=True):
        cells = [f'<th class="thread" dir="ltr">{figure.card} {apart(figure.name)}</th>']
        for to in there:
            word, tone = LINK_WORDS.get(block.links[index][to], ("", "bare"))
            newest = " newest" * ({index, to} == set(block.newest))
            cells.append(f'<td class="{tone}{newest}">{word * (tone != "even")}</td>')
        rows.append("".join(cells))
    inner = "".join(f"<tr>{row}</tr>\n" for row in rows)
    return f'<div class="grid"><table class="weave" width="100%">\n{inner}</table></div>'


def _paragraph(scene: Scene, *, first: bool) -> str:
    text = prose(scene)
    kind = "opening" if first and not scene.lead and INITIAL.match(text) else "story"
    lead = f'<b class="lead">{apart(scene.lead)}</b> ' * bool(scene.lead)
    return f'<p class="{kind}"{way(text)}>{lead}{_prose(scene)}</p>'


def _prose(beat: Beat) -> str:
    return " ".join(inside(stopped(one)) for one in beat.sentences)


def _gloss(gloss: Gloss) -> str:
    text = f"<i>{sentence(gloss.text)}</i>" if gloss.quiet else inside(gloss.text)
    return f"<b>{apart(gloss.lead)}</b> {text}" if gloss.lead else text


def _gallery(kind: str, cells: Sequence[str], across: int) -> str:
    rows = (
        "".join(
            f'<td class="framed" width="{100 // across}%">{cell}</td>'
            for cell in cells[start : start + across]
        )
        for start in range(0, len(cells), across)
    )
    return _table(kind, rows)


def _table(kind: str, rows: Iterable[str]) -> str:
    inner = "".join(f"<tr>{row}</tr>\n" for row in rows)
    return f'<table class="{kind}" role="presentation" width="100%">\n{inner}</table>'
