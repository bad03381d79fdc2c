"""Whatever becomes of the file, a copy holds every change that this app made to it."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from companion.errors import CompanionError
from companion.games.cage_match.rules.turns import Speak
from companion.store import backups
from companion.store.campaign import Campaign
from companion.store.errors import Unusable
from companion.store.phone_keys import Keys
from companion.table.sample import write_sample
from companion.table.table import Table
from tests.support.marks import line
from tests.support.sitting import KATE, Sitting, new_campaign


def rows_of(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def speak(table, times=1):
    for _ in range(times):
        table.play(table.state.turn, Speak(text="It’s ‘late’; -- and dark."))


def change_every_table(campaign, tmp_path):
    table = Sitting(campaign).table
    speak(table, 3)
    table.undo()
    speak(table)
    table.save_draft(KATE, "notes", "Mine.")
    Keys(campaign.file).give(KATE, "a hash")
    map = table.new_map()
    map.add(0, "shared", line((0, 0), (5, 8)))
    map.undo(0)
    map.add(0, "shared", line((1, 1), (9, 8)))
    campaign.rename("Saturdays")
    write_sample("thoth", sample := tmp_path / "sample.campaign")
    with Campaign.snapshot(sample) as other:
        campaign.maps.copy_in(other.maps, other.maps.entries()[0].number, None)


def written_over_by_an_older_self(path):
    path.write_bytes(backups.backups_of(path)[-1].path.read_bytes())


def written_over_by_another_campaign(path):
    Campaign.create(other := path.with_stem("Other"), "Other").close()
    path.write_bytes(other.read_bytes())


def gone_with_its_drive(path):
    os.truncate(path, 0)  # or the open file could still be read
    shutil.rmtree(path.parent)


def spoilt_in_the_middle(path):
    with path.open("r+b") as file:
        file.seek(4096 * 4)
        file.write(b"\xff" * 4096 * 4)


@pytest.mark.parametrize(
    "mishap",
    [
        written_over_by_an_older_self,
        written_over_by_another_campaign,
        spoilt_in_the_middle,
        pytest.param(
            gone_with_its_drive,
            marks=pytest.mark.skipif(os.name != "posix", reason="Windows does not allow this"),
        ),
    ],
)
def test_a_copy_has_every_row_that_was_written_since_the_last_backup(tmp_path, mishap):
    path = tmp_path / "drive" / "Fridays.campaign"
    with new_campaign(path) as campaign:
        speak(Sitting(campaign).table)
        backups.back_up(path)
        change_every_table(campaign, tmp_path)
        wanted = rows_of(path)

        mishap(path)
        left = path.exists() and path.read_bytes()
        campaign.file.save_copy(tmp_path / "copy.campaign")

    assert rows_of(tmp_path / "copy.campaign") == wanted
    assert (path.exists() and path.read_bytes()) == left


def test_a_backup_frees_only_the_changes_that_it_holds(sit, campaign, tmp_path):
    table = sit().table
    backups.back_up(campaign.path)
    backed_up = campaign.file.revision
    speak(table, 2)  # while the backup was being checked
    campaign.file.backed_up(backed_up)
    wanted = rows_of(campaign.path)

    os.truncate(campaign.path, 0)
    campaign.file.save_copy(tmp_path / "copy.campaign")

    assert (len(campaign.file.unsaved), rows_of(tmp_path / "copy.campaign")) == (2, wanted)


def test_another_programs_version_is_never_passed_off_as_a_copy(sit, campaign, tmp_path):
    table, older = sit().table, campaign.path.read_bytes()
    speak(table)
    campaign.path.write_bytes(older)

    with pytest.raises(CompanionError, match="no backup is recent enough"):
        campaign.file.save_copy(tmp_path / "copy.campaign")


def test_the_first_move_is_not_written_to_a_file_with_damage_that_opening_missed(tmp_path):
    path, heard = tmp_path / "Fridays.campaign", []
    with new_campaign(path) as campaign:
        speak(Sitting(campaign).table)
        campaign.file.db.execute("update steps set state = x'00' where number = 1")
    before = path.read_bytes()

    with Campaign.open(path) as campaign:
        table, campaign.file.on_unsaved = Table.open(campaign), heard.append
        with pytest.raises(Unusable, match=r"damaged \(step 1 of game 1\)") as refused:
            speak(table)

    assert (table.state.told, heard, path.read_bytes()) == (1, [refused.value], before)
