"""Formats 1 and 2 kept a long game's past inside keys. It all comes back as facts.

Both campaigns were written by the release of format 2. The saga has fifteen quests, each with a
change to the Tapestry, and five retired heroes. The expedition has two graves and three keepsakes.
"""

import json
import shutil

import pytest

from companion.chronicle import export_text
from companion.errors import CompanionError
from companion.games.cage_match.rules.facts import OfLine, OfSentence
from companion.games.gods.rules import archive
from companion.games.gods.views import history
from companion.games.thoth.rules.archive import every_explorer
from companion.store.campaign import Campaign
from companion.table.table import Table
from companion.table.verify import verify
from tests.durability.keep import KEPT
from tests.durability.test_kept import stored
from tests.support.expedition import Trip
from tests.support.gods import Gods


@pytest.fixture
def old(tmp_path):
    return lambda name: shutil.copy(KEPT / "format-2" / f"{name}.campaign", tmp_path / "a.campaign")


def test_a_long_saga_keeps_its_quests_heroes_deeds_and_tapestry(old):
    with Campaign.open(old("long-saga")) as campaign:
        verify(campaign)
        table = Table.open(campaign)
        saga, journal = table.state, table.journal()
        tales, past = archive.every_tale(saga, journal), history.whole(saga, journal)
        retired = archive.every_retired(saga, journal)
        deeds = archive.every_deed(retired[0], journal)

    assert (len(saga.tales), len(tales)) == (12, 15)
    assert all(tale.goal == f"Find {tale.thing}" for tale in tales)
    assert [hero.name for hero in retired] == ["Ana", "Zoë: the Bold", "山田", "Heir {3}", "Heir 4"]
    assert deeds == [f"Found {tale.thing}" for tale in tales[:14]]
    links = [past.cloths[era].link("QD", "JD") for era in range(15)]
    assert links == ["Neutral", *["Ally", "Enemy"] * 7]


def test_a_long_saga_is_undone_and_played_on(old):
    with Campaign.open(old("long-saga")) as campaign:
        gods = Gods(campaign, 1)
        gods.table = table = Table.open(campaign, 1, gods.chance)
        before, last = archive.every_tale(table.state, table.journal()), table.state.step
        table.go_to(table.journal().facts(archive.OldQuest)[-1][1].step - 1)
        assert len(table.journal().facts(archive.OldQuest)) == 2
        table.go_to(last)
        gods.begin().finish()

        assert archive.every_tale(table.state, table.journal())[:-1] == before


def test_a_long_expedition_keeps_its_graves_monsters_and_moves(old):
    with Campaign.open(old("long-expedition")) as campaign:
        table = Table.open(campaign)
        buried = every_explorer(table.state, table.journal())[:2]
        assert [one.name for one in buried] == list(table.state.graves.values())
        later = Trip(campaign).state

    assert [(one.name, one.fate) for one in buried] == [("Marl", "dead"), ("Zenobia", "dead")]
    assert later.own_species["Silt: “Hound”"].moves == ("Bay",)
    assert (later.met, later.cards["Ritual"].test) == (["Silt: “Hound”"], "Rank")


def test_a_match_keeps_its_sentences_and_score_lines_apart(old):
    with Campaign.open(old("cage-match")) as campaign:
        entries = [told for told in Table.open(campaign, 2).journal().latest() if told.entry]
    facts = [told.fact(OfSentence) or told.fact(OfLine) for told in entries]

    assert [fact.entry for fact in facts] == [told.entry for told in entries]
    assert {type(fact) for fact in facts} == {OfSentence, OfLine}


@pytest.mark.parametrize("name", ["long-saga", "long-expedition"])
def test_the_json_export_keeps_its_entries_and_gains_no_data(old, name):
    path = old(name)
    entries = stored(path, "select entry from happenings where audience is null order by id")
    with Campaign.open(path) as campaign:
        journal = json.loads(export_text(campaign, "json"))["games"][0]["outline"]["journal"]

    assert [(told["entry"],) for told in journal] == entries
    assert not any("data" in told for told in journal)


def test_a_fact_that_cannot_be_read_is_reported_as_damage(old):
    with Campaign.open(old("long-saga")) as campaign:
        with campaign.file.writing() as db:
            db.execute("update happenings set data = '{}' where fact = 'OldQuest'")
        with pytest.raises(CompanionError, match="the journal of game 1"):
            export_text(campaign)
