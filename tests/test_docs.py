"""The README and the manual lead nowhere that does not exist."""

import itertools
import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MARKDOWN = MarkdownIt().enable("table")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return MARKDOWN.parse(page.read_text(encoding="utf-8"))


def spans(page):
    return [span for block in blocks(page) for span in block.children or ()]


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens, seen = blocks(page), Counter()
    for opening, heading in itertools.pairwise(tokens):
        if opening.type == "heading_open":
            words = "".join(span.content for span in heading.children)
            slug = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            yield f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1


def broken_links(page):
    for span in spans(page):
        address = span.attrs.get("href") or span.attrs.get("src")
        if address is None or (link := urlsplit(address)).scheme:
            continue
        target = page.parent / unquote(link.path) if link.path else page
        if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors(target)):
            yield address


@each_page
def test_every_link_and_anchor_leads_somewhere(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_anchor_or_picture_is_found(tmp_path):
    (tmp_path / "other.md").write_text("# The `tv`'s page\n# Twice\n# Twice\n```\n# code\n```\n")
    page = tmp_path / "page.md"
    page.write_text(
        "# Here\n[a](#here) [b](other.md#the-tvs-page) [c](other.md#twice-1)\n\n"
        "| x |\n|---|\n| [d](gone.md) |\n\n[e](other.md#code) [f](#there) ![g](gone.png)\n"
    )

    assert list(broken_links(page)) == ["gone.md", "other.md#code", "#there", "gone.png"]


@pytest.fixture(scope="module")
def sources():
    folders = ("companion", "ui", "tests", "devtools", "packaging")
    paths = [*ROOT.iterdir(), *(path for name in folders for path in (ROOT / name).rglob("*.*"))]
    return [path.as_posix() for path in paths]


@each_page
def test_every_source_file_that_is_named_exists(page, sources):
    code = [span.content for span in spans(page) if span.type == "code_inline"]
    named = [name for name in code if re.fullmatch(r"[a-z_/]+\.(py|js)", name)]

    assert [name for name in named if not any(s.endswith(f"/{name}") for s in sources)] == []
