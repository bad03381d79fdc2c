import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from companion.chronicle import export_text
from companion.chronicle.markdown import plain
from companion.games.cage_match.rules.showdown import RecordChallenge, Rewrite
from companion.games.cage_match.rules.turns import Speak
from companion.rules.seating import ShareNotes
from tests.support.sitting import JAMES

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"\\`*_[]()<>|~#$&!-+=.:;1a ", "&amp;", "&#35;", "<b>", "---", "1. ", "2) ", "```"]


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(str.strip))
def test_any_text_is_shown_as_it_was_typed(text):
    shown = html.escape(" ".join(text.split()), quote=False)
    assert READER.render(plain(text)) == f"<p>{shown}</p>\n"


def test_ordinary_prose_gains_no_backslashes():
    prose = "3.5 tons of salt & pepper (roughly) fall - thud! - on Pip’s hat."
    assert plain(prose) == prose


@pytest.mark.parametrize("words", ["<img src=x> | *a* [b](c)", "# 1", "- `x` \\", "1. ~~y~~"])
def test_players_words_add_no_markup_anywhere(sit, campaign, words):
    def tags(text):
        campaign.rename(text)
        sitting = sit(names=[text, "James"])
        seat, _ = sitting.state.seated
        sitting.play(seat, Speak(text=text))
        sitting.play(JAMES, RecordChallenge(price=1))
        sitting.play(JAMES, Rewrite(text=text))
        sitting.play(seat, ShareNotes(notes=f"{text}\n===\n\n    {text}"))
        page = export_text(campaign, game=sitting.table.number)
        assert READER.render(page).count(html.escape(text, quote=False)) >= 6
        blocks = READER.parse(page)
        return [token.type for block in blocks for token in (block, *(block.children or ()))]

    assert tags("Kate") == tags(words)
