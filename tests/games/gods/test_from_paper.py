"""Bringing in a campaign that was begun on paper."""

from random import Random

import pytest

from companion.chronicle import export_text
from companion.errors import Refusal
from companion.games.gods.game import GAME
from companion.games.gods.paper.bring_in import BringIn
from companion.games.gods.paper.sheets import HeroSheet, QuestSheet, Sheets
from companion.games.gods.rules.quest_prep import RollQuest
from companion.games.gods.rules.scenes import Brief
from companion.games.gods.setup import Setup
from companion.games.gods.views import history
from companion.rules.chance import Seeded
from companion.rules.seats import HOST
from companion.table.table import Table
from companion.table.verify import verify
from tests.support import paper
from tests.support.gods import play_quests


@pytest.fixture
def table(campaign):
    return Table.start(campaign, GAME, Setup(), paper.PLAYERS, Seeded(b"paper"))


def bring_in(table, sheets):
    table.play(HOST, BringIn(sheets=sheets.text))


def test_it_is_one_move_with_a_short_log_and_play_goes_on_with_the_seventh_quest(table):
    before = table.state
    bring_in(table, paper.sheets())
    paper.check_brought_in(table.state)
    told = table.journal().latest()[1:]
    assert told[0].quote == "12 gods, 20 links, 3 heroes and 6 quests." and len(told) == 4
    assert not GAME.moments(before, table.state, told, table.journal())
    assert len(GAME.faces(table.state)) == 15
    with pytest.raises(Refusal, match="no gods yet"):
        bring_in(table, paper.sheets())

    table.play(HOST, RollQuest())
    table.play(HOST, Brief())
    assert table.view().progress == "Quest 7, scene 1"
    table.go_to(0)
    assert not table.state.gods


def test_past_quests_keep_their_dates_however_many_there_are_and_the_saga_plays_on(table):
    sheets = paper.sheets()
    sheets.quests += [QuestSheet(), *(QuestSheet(title=f"Tale {n}") for n in range(8))]
    sheets.heroes[2].deeds = [f"Deed {n}" for n in range(14)]
    sheets.heroes[1] = HeroSheet(name="Kestor")
    sheets.loose_ends = ["", "The Sibyl is still hidden."]
    link = sheets.between("KD", "JS")
    link.link, link.cause, link.tie = "Owing", "A borrowed star", "Twins"
    bring_in(table, sheets)
    assert history.whole(table.state, table.journal()).tales[0].date == "3 March 2025"
    list(play_quests(table, Random(1), 15))

    verify(table.campaign)
    lore = GAME.lore(table.state, table.journal())
    assert lore.facts("quest:4", None, secrets=False).over == "Quest 4, abandoned · 2025-05-12"
    assert "A borrowed star" in repr(lore.facts("god:JS", None, secrets=False))
    story = export_text(table.campaign)
    for words in ("Played and won, 3 March 2025", "Quest 15", "Deed 0", "Kestor", "Twins"):
        assert words in story
    assert "Played on paper, Midsummer." in export_text(table.campaign, "json")


@pytest.mark.parametrize(
    "typed", ["Aurex / Sun, Moon", "\ufeff Aurex\tSun, Moon ", "Aurex,Sun, Moon"]
)
def test_a_god_s_name_and_domain_may_be_parted_as_on_the_sheet_or_in_a_spreadsheet(table, typed):
    sheets = paper.sheets()
    sheets.gods["KD"] = typed
    bring_in(table, sheets)
    assert (table.state.god_name("KD"), table.state.gods["KD"].domain) == ("Aurex", "Sun, Moon")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda s: s.gods.clear(), "Name at least one god"),
        (lambda s: s.gods.update(KD="Aurex"), "Aurex needs a domain"),
        (lambda s: s.gods.update(JS="aurex, Dust"), "Jack of Spades’s name: “aurex” is taken"),
        (lambda s: s.gods.update(KD=f"{'A' * 33}, Sun"), "33 characters long"),
        (lambda s: setattr(s.heroes[3], "name", " "), "name of Tim’s hero is missing"),
        (lambda s: s.heroes[2].gifts.append("a cup, from Zed"), "No god is called “Zed”"),
        (lambda s: s.heroes[2].standings.pop("JD"), "Thalia has no patron, so name the giver"),
        (lambda s: setattr(s.quests[1], "title", ""), "title of quest 2 is missing"),
        (lambda s: s.heroes[2].traits.update(Craft=4), "not the sheets of a campaign"),
    ],
)
def test_a_wrong_line_is_named_and_nothing_changes(table, spoil, message):
    spoil(sheets := paper.sheets())
    with pytest.raises(Refusal, match=message):
        bring_in(table, sheets)
    assert table.state.step == 0


@pytest.mark.parametrize("separator", ["\u2028", "\u2029", "\x85"])
def test_a_pasted_line_separator_does_not_spoil_the_saved_draft(table, separator):
    sheets = paper.sheets()
    sheets.loose_ends = [f"The oath{separator}of Ondros"]
    table.save_draft(HOST, "paper", sheets.text)
    assert Sheets.parse(table.draft(HOST, "paper")) == sheets
