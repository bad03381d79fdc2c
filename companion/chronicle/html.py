"""A chronicle as one HTML file that needs nothing else. Every word is escaped.

The body keeps to the tags that Qt's rich text knows too, since the app's reader and the PDF are
made from it.
"""

import base64
import re
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import NamedTuple

import companion.chronicle.html_story as html_story
from companion.chronicle.blocks import (
    Block,
    Events,
    Heading,
    Items,
    Paragraph,
    Quotation,
    Story,
    blocks,
    by_game,
)
from companion.chronicle.html_bidi import apart, inside, sentence, way, words
from companion.chronicle.html_story import Art, Image
from companion.chronicle.model import Chronicle, Plate
from companion.chronicle.story_blocks import Cast, Contents, Road, Telling, Title
from companion.data import RESOURCES
from companion.portraits.busts import Bust
from companion.portraits.svg import bust_uri
from companion.rules.narrative import Changes
from companion.rules.outline import Grid, Remark

Draw = Callable[[Plate], bytes]
"""Gives a map as a JPEG. Drawing takes Qt, so it is the caller's to supply."""

Paint = Callable[[str], bytes]
"""Gives a kind of picture as a JPEG, likewise."""

_TAGS = {"campaign": "h1", "game": "h2", "section": "h3", "minor": "h4"}
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"


class Markup(NamedTuple):
    """What differs between a browser and Qt."""

    draw: Draw | None
    image: Image
    upright: bool = True  # it can turn the names over a weave's columns


class _Gallery:
    """Each face and picture goes in the style sheet once, however often it is shown."""

    def __init__(self, paint: Paint | None) -> None:
        self._paint, self._sources = paint, dict[str, int]()

    def image(self, art: Art, height: int) -> str:
        if isinstance(art, Bust):
            source, kind, name = bust_uri(art), "face", art.name
        elif self._paint:
            source, kind, name = _jpeg(self._paint(art.kind)), "view", art.caption
        else:
            return ""
        number = self._sources.setdefault(source, len(self._sources))
        looks = f'class="art {kind} art-{number}" style="--high: {height}px"'
        return f'<span {looks} role="img" aria-label="{escape(name)}"></span>'

    @property
    def style(self) -> str:
        pairs = self._sources.items()
        return "".join(f".art-{n} {{ background-image: url({source}); }}\n" for source, n in pairs)


def as_html(chronicle: Chronicle, draw: Draw | None, paint: Paint | None = None) -> str:
    before, *games = by_game(blocks(chronicle))
    title = chronicle.title if chronicle.record else chronicle.games[0].title
    links = "".join(
        f'<li><a href="#game-{game.number}">{apart(game.title)}</a> '
        f"<small>Game {game.number} · {escape(game.game)}</small></li>"
        for game in chronicle.games
    )
    contents = f"\n<nav><ul>{links}</ul></nav>" * (len(chronicle.games) > 1)
    return web_page(title, games, draw, paint, front=before, contents=contents)


def web_page(
    title: str,
    articles: Iterable[Iterable[Block]],
    draw: Draw | None,
    paint: Paint | None,
    *,
    front: Iterable[Block] = (),
    contents: str = "",
) -> str:
    gallery = _Gallery(paint)
    markup = Markup(draw, gallery.image)
    header = body(front, markup) + contents
    written = [f"<article>\n{body(article, markup)}\n</article>" for article in articles]
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            f"<title>{escape(title)}</title>",
            f"<style>\n{_style()}{gallery.style}</style>\n</head>\n<body>",
            f"<header>\n{header}\n</header>" * bool(header),
            *written,
            "<footer>Kept by Table Companion</footer>\n</body>\n</html>\n",
        ]
    )


def body(run: Iterable[Block], markup: Markup) -> str:
    return "\n".join(_block(block, markup) for block in run)


def _story(block: Story, markup: Markup) -> str:
    match block:
        case Title():
            return html_story.title(block)
        case Contents():
            return f"<h3><span>Contents</span></h3>\n{html_story.contents(block)}"
        case Cast():
            return html_story.cast(block.figures, markup.image)
        case Road():
            return html_story.road(block.pictures, markup.image)
        case Telling():
            return html_story.telling(block, markup.image)
        case Changes():
            return html_story.changes(block, markup.image) if block.changes else ""
    title = html_story.title(Title(block.over, block.title, block.under, new_page=True))
    lists = (_story(changes, markup) for changes in block.lists)
    return "\n".join([title, html_story.weave(block, upright=markup.upright), *lists])


def _jpeg(picture: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}"


def _block(block: Block, markup: Markup) -> str:
    match block:
        case Heading():
            tag, anchor = _TAGS[block.kind], f' id="game-{block.game}"' * bool(block.game)
            # One span, since a section's heading is a flex box.
            return f"<{tag}{anchor}{way(block.text)}><span>{words(block.text)}</span></{tag}>"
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
        case Plate():
            title, picture = escape(block.title), ""
            if markup.draw:
                picture = f'<img src="{_jpeg(markup.draw(block))}" alt="Map of {title}"><br>'
            return f'<p class="plate">{picture}{apart(block.title)}</p>'
    return _story(block, markup)


def _element(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}{way(text)}>{words(text)}</{tag}>"


def _list(tag: str, items: Iterable[str], kind: str = "") -> str:
    return f"<{tag}{kind}>\n" + "".join(f"{item}\n" for item in items) + f"</{tag}>"


def _event(remarks: Sequence[Remark]) -> str:
    return f'<li dir="ltr">{" ".join(map(_remark, remarks))}</li>'


def _remark(remark: Remark) -> str:
    text = f"<b>{sentence(remark.text)}</b>" if remark.stressed else sentence(remark.text)
    return f"{text} <i>“{apart(remark.quote)}”</i>" if remark.quote else text


def figure_columns(grid: Grid) -> list[bool]:
    """Whether each column holds only numbers."""
    return [
        all(re.fullmatch(r"[-+−]?\d*", row[column]) for row in grid.rows)
        for column in range(len(grid.headings))
    ]


def _table(grid: Grid) -> str:
    kinds = ["words", *("figure" if figure else "words" for figure in figure_columns(grid)[1:])]

    def cells(tag: str, row: Sequence[str]) -> str:
        written = (
            f'<{tag} class="{grid.tones.get(text, kind)}" dir="ltr">{inside(text)}</{tag}>'
            for kind, text in zip(kinds, row, strict=True)
        )
        return f"<tr>{''.join(written)}</tr>\n"

    rows = "".join(cells("td", row) for row in grid.rows)
    return (
        '<div class="grid"><table class="ruled" width="100%">\n'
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
