import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.errors import CompanionError
from companion.games.cage_match.game import CageMatch
from companion.store import backups, schema
from companion.store.campaign import Campaign
from companion.table.table import Table
from companion.table.verify import verify

FIRST = Path(__file__).parents[1] / "durability" / "kept" / "format-1" / "cage-match.campaign"


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copyfile(FIRST, tmp_path / "old.campaign"))


def ask(path, sql):
    with closing(sqlite3.connect(path)) as other:
        return other.execute(sql).fetchall()


def add_motto(db):
    db.execute("alter table campaign add column motto text default 'Onward'")


def test_an_older_file_goes_through_every_step_after_a_backup(old, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_motto])
    with Campaign.open(old) as campaign:
        verify(campaign)

    [(_, backup)] = backups.backups_of(old)
    assert ask(old, "select motto from campaign") == [("Onward",)]
    assert ask(old, "pragma user_version") == [(len(schema.MIGRATIONS),)]
    assert ask(backup, "pragma user_version") == [(1,)]


def test_a_reader_sees_an_older_file_migrated_and_leaves_it_as_it_is(old, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_motto])
    with Campaign.open(old, writable=False) as campaign:
        assert campaign.file.one("select motto from campaign") == ("Onward",)
    assert old.read_bytes() == FIRST.read_bytes()


def test_the_story_of_a_first_format_file_keeps_its_order(old):
    story = {}
    for entry, quote, struck in ask(
        old,
        """select entry, quote, struck from happenings join games on games.id = game
        where game = 2 and entry like 'sentence:%' and happenings.step <= games.step
        order by happenings.id""",
    ):
        story[entry] = "" if struck else quote
    with Campaign.open(old) as campaign:
        told = Table.open(campaign, 2).journal().entries("sentence")
    assert [line.quote for line in told] == list(filter(None, story.values())) != []


@pytest.mark.parametrize("writable", [True, False])
@pytest.mark.parametrize("fault", [lambda db: db.execute("drop table missing"), lambda db: 1 / 0])
def test_a_migration_that_fails_halfway_changes_nothing(old, monkeypatch, fault, writable):
    with monkeypatch.context() as later:
        later.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_motto, fault])
        with pytest.raises(CompanionError, match=r"old.campaign could not be brought up to date"):
            Campaign.open(old, writable=writable)
    assert old.read_bytes() == FIRST.read_bytes()
    Campaign.open(old).close()


DYING = """
import os, pathlib, sys
from companion.store import schema
from companion.store.campaign import Campaign

def die(db):
    db.execute("pragma cache_size = 1")
    db.execute("update happenings set quote = hex(zeroblob(900))")
    os._exit(0)

schema.MIGRATIONS.append(die)
Campaign.open(pathlib.Path(sys.argv[1]))
"""


def test_a_process_that_dies_halfway_leaves_a_file_that_rolls_back(old):
    subprocess.run([sys.executable, "-c", DYING, old], check=True)
    assert old.read_bytes() != FIRST.read_bytes()

    with Campaign.snapshot(old) as campaign:
        verify(campaign)
    assert old.read_bytes() == FIRST.read_bytes()


def test_a_file_is_not_migrated_without_its_backup_and_can_still_be_read(old, home):
    home.mkdir()
    (home / "backups").write_bytes(b"in the way")
    with pytest.raises(CompanionError, match="A copy could not be saved"):
        Campaign.open(old)

    with Campaign.snapshot(old) as campaign:
        assert len(campaign.games()) == 2
    assert old.read_bytes() == FIRST.read_bytes()


def test_a_state_whose_upgrade_fails_halfway_is_refused_and_stays_as_it_was(old, monkeypatch):
    with Campaign.open(old) as campaign:
        before, state = old.read_bytes(), Table.open(campaign).state.model_dump()
        with monkeypatch.context() as later:
            upgrades = lambda stored: stored.clear(), lambda stored: stored.missing
            later.setattr(CageMatch, "upgrades", (*CageMatch.upgrades, *upgrades))
            with pytest.raises(CompanionError, match="of game 1 cannot be read"):
                Table.open(campaign)
        assert (old.read_bytes(), Table.open(campaign).state.model_dump()) == (before, state)
