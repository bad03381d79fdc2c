import random

import pytest

from companion.rules.pages import Listing
from companion.table.book.index import Reader
from companion.table.book.links import Names, loosely, mentions
from tests.support.book import words

TITLES = ("Will", "Ana", "Ana Bell", "The Salt Road", "Widow’s Strait", "山田", "C++ (a.*)", "Zoë")
PAGES = [Listing(f"page:{n}", title, "person", "") for n, title in enumerate(TITLES)]


@pytest.mark.parametrize(
    "linked",
    [
        "<Will> will, and <Ana>’s Banana is not Anaïs.",
        "<Ana Bell> rings <Ana> Bells.",
        "On <the Salt Road>, not the salt road.",
        "<Widow's Strait> and <Widow’s Strait>",
        "昨日<山田>さんと<Ana>が",
        "<C++ (a.*)> but not C++ (ab)",
        "<Zoë>, Zoës",
    ],
)
def test_a_known_name_is_linked_as_whole_words(linked):
    assert words(Reader(PAGES).line(linked.replace("<", "").replace(">", "")).spans) == linked


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("[[will]] and [[ THE  salt road ]]", "<will> and <THE salt road>"),
        ("[[Nobody]] and [[Ana of Troy]]", "Nobody and Ana of Troy"),
        ("[[]] [[ ]] [[Ana", "[[]] [[ ]] [[<Ana>"),
        ("[[[Ana]]] [[a\nb]]", "[<Ana>] [[a\nb]]"),
    ],
)
def test_brackets_take_a_name_whole_whatever_its_capitals(typed, read):
    assert words(Reader(PAGES).line(typed).spans) == read


def test_no_text_or_title_breaks_the_links_or_loses_a_word():
    chance = random.Random(17)
    bits = [*"[]\\^-|(*.’' \n\tßİﬁ\u0301\u202e\u00a0😀山", "[[", "]]", "The ", *TITLES]
    linked = 0
    for _ in range(700):
        titles = ["".join(chance.choices(bits, k=chance.randint(1, 3))) for _ in range(3)]
        pages = [*PAGES, *(Listing(t, t, "person", "") for t in titles)]
        text = "".join(chance.choices(bits + titles, k=chance.randint(0, 30)))
        reader, at, expected = Reader(pages), 0, ""
        for one in mentions(text, Names(pages)):
            assert at <= one.start < one.end <= len(text)
            assert one.bracketed or text[one.start : one.end] == one.name
            if one.page:
                title = reader.pages[one.page].title
                assert loosely(one.name.upper()) == loosely(title.upper()) or one.name[1:] in title
                linked += 1
            expected, at = expected + text[at : one.start] + one.name, one.end
        assert reader.line(text).plain == expected + text[at:]
    assert linked > 1000
