"""A chronicle as one HTML file that needs nothing else. Every word is escaped.

The body keeps to the tags that Qt's rich text knows too, since the app's reader and the PDF are
made from it.
"""

import base64
import re
from collections.abc import Callable, Iterable, Sequence
from html import escape

from companion.chronicle.blocks import (
    Block,
    Events,
    Heading,
    Items,
    Paragraph,
    Quotation,
    blocks,
    by_game,
)
from companion.chronicle.html_bidi import apart, inside, sentence, way, words
from companion.chronicle.model import Chronicle, Plate
from companion.data import RESOURCES
from companion.rules.outline import Grid, Remark

Draw = Callable[[Plate], bytes]
"""Gives a map as a JPEG. Drawing takes Qt, so it is the caller's to supply."""

_TAGS = {"campaign": "h1", "game": "h2", "section": "h3", "minor": "h4"}
_INITIAL = "[“‘\"'(]*[A-Za-z\u00c0-\u052f]"
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"


def as_html(chronicle: Chronicle, draw: Draw | None) -> str:
    before, *games = by_game(blocks(chronicle))
    title = chronicle.title if chronicle.record else chronicle.games[0].title
    front = body(before, draw)
    if len(chronicle.games) > 1:
        links = (
            f'<li><a href="#game-{game.number}">{apart(game.title)}</a> '
            f"<small>Game {game.number} · {escape(game.game)}</small></li>"
            for game in chronicle.games
        )
        front += f"\n<nav><ul>{''.join(links)}</ul></nav>"
    articles = (f"<article>\n{body(game, draw)}\n</article>" for game in games)
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            f"<title>{escape(title)}</title>\n<style>\n{_style()}</style>\n</head>\n<body>",
            f"<header>\n{front}\n</header>" * bool(front),
            *articles,
            "<footer>Kept by Table Companion</footer>\n</body>\n</html>\n",
        ]
    )


def body(run: Iterable[Block], draw: Draw | None) -> str:
    return "\n".join(_block(block, draw) for block in run)


def _block(block: Block, draw: Draw | None) -> str:
    match block:
        case Heading():
            tag, anchor = _TAGS[block.kind], f' id="game-{block.game}"' * bool(block.game)
            # One span, since a section's heading is a flex box.
            return f"<{tag}{anchor}{way(block.text)}><span>{words(block.text)}</span></{tag}>"
        case Paragraph(sentences=(_, *_)):
            # A large initial would cut a joined script's first word in two.
            kind = block.kind if re.match(_INITIAL, block.text) else "story"
            prose = " ".join(map(apart, block.sentences))
            return f'<p class="{kind}"{way(block.text)}>{prose}</p>'
        case Paragraph(kind="plain"):
            return _element("p", block.text, ' class="plain"')
        case Paragraph():
            return f'<p class="{block.kind}" dir="ltr">{sentence(block.text)}</p>'
        case Events():
            return _list("ol", map(_event, block.events))
        case Items():
            short = len(block.items) > 7 and max(map(len, block.items)) < 60
            return _list(
                "ul", (_element("li", item) for item in block.items), ' class="short"' * short
            )
        case Quotation():
            lines = "<br>".join(map(apart, block.text.splitlines()))
            return f"<blockquote{way(block.text)}>{lines}</blockquote>"
        case Grid():
            return _table(block)
    title = escape(block.title)
    picture = ""
    if draw:
        source = f"data:image/jpeg;base64,{base64.b64encode(draw(block)).decode()}"
        picture = f'<img src="{source}" alt="Map of {title}"><br>'
    return f'<p class="plate">{picture}{apart(block.title)}</p>'


def _element(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}{way(text)}>{words(text)}</{tag}>"


def _list(tag: str, items: Iterable[str], kind: str = "") -> str:
    return f"<{tag}{kind}>\n" + "".join(f"{item}\n" for item in items) + f"</{tag}>"


def _event(remarks: Sequence[Remark]) -> str:
    return f'<li dir="ltr">{" ".join(map(_remark, remarks))}</li>'


def _remark(remark: Remark) -> str:
    text = f"<b>{sentence(remark.text)}</b>" if remark.stressed else sentence(remark.text)
    return f"{text} <i>“{apart(remark.quote)}”</i>" if remark.quote else text


def _table(grid: Grid) -> str:
    figures = [
        all(re.fullmatch(r"[-+−]?\d*", row[column]) for row in grid.rows)
        for column in range(len(grid.headings))
    ]

    def cells(tag: str, row: Sequence[str]) -> str:
        written = []
        for column, text in enumerate(row):
            if grid.tones:
                kind = "thread" if tag == "th" or not column else grid.tones.get(text, "bare")
            else:
                kind = "figure" if column and figures[column] else "words"
            written.append(f'<{tag} class="{kind}" dir="ltr">{inside(text)}</{tag}>')
        return f"<tr>{''.join(written)}</tr>\n"

    rows = "".join(cells("td", row) for row in grid.rows)
    return (
        f'<div class="grid"><table class="{"weave" if grid.tones else "ruled"}" width="100%">\n'
        f"<thead>{cells('th', grid.headings)}</thead>\n{rows}</table></div>"
    )


def _style() -> str:
    faces = []
    for path in sorted((RESOURCES / "fonts" / "web").glob("*.woff2")):
        family, weight, *italic = path.stem.split("-")
        source = f"data:font/woff2;base64,{base64.b64encode(path.read_bytes()).decode()}"
        faces.append(
            f"@font-face {{ font-family: {family}; font-weight: {weight}; "
            f"font-style: {'italic' if italic else 'normal'}; src: url({source}); }}\n"
        )
    return "".join(faces) + (RESOURCES / "chronicle" / "page.css").read_text(encoding="utf-8")
