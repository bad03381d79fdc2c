import os
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from companion.errors import CompanionError
from companion.store.backups import back_up, backups_of, newest_good, worth_keeping
from companion.store.campaign import Campaign
from companion.store.copies import copy_file
from companion.store.preview import read_preview
from companion.table.table import Table

NOW = datetime(2030, 6, 30, 23, tzinfo=UTC)


def test_a_backup_is_a_campaign_in_the_apps_own_folder_made_from_any_thread(sit, campaign, home):
    sitting = sit()
    with ThreadPoolExecutor() as background:
        backup = background.submit(back_up, campaign.path).result()
    assert backup.is_relative_to(home)
    with Campaign.open(backup) as copy:
        assert Table.open(copy).state.model_dump() == sitting.state.model_dump()


def test_campaigns_of_one_name_keep_their_backups_apart(tmp_path):
    one, other = (tmp_path / folder / "Fridays.campaign" for folder in "ab")
    for path in (one, other):
        Campaign.create(path, "Fridays").close()
    backup = back_up(one)
    assert ([found.path for found in backups_of(one)], backups_of(other)) == ([backup], [])


def test_backups_thin_to_days_then_weeks_then_months():
    times = [NOW - timedelta(hours=6 * n) for n in range(4 * 400)]
    kept = sorted(worth_keeping(times, NOW), reverse=True)

    def aged(low, high):
        return [made for made in kept if low <= (NOW - made).days < high]

    assert kept[:10] == times[:10]
    assert [(NOW - made).days for made in aged(3, 14)] == list(range(3, 14))
    assert [made.strftime("%a") for made in aged(14, 91)] == ["Sun"] * 11
    assert [made.month for made in aged(91, 400)] == [3, 2, 1, 12, 11, 10, 9, 8, 7, 6, 5]


def test_making_a_backup_thins_the_others_and_spares_a_strangers_file(campaign):
    folder = back_up(campaign.path).parent
    for minute in range(15):
        (folder / f"2020-01-01 12.{minute:02}.00.000000.campaign").touch()
    (folder / "keep me.campaign").touch()
    newest = back_up(campaign.path)
    assert len(backups_of(campaign.path)) == 10
    assert backups_of(campaign.path)[0].path == newest
    assert (folder / "keep me.campaign").exists()


def test_a_damaged_campaign_never_becomes_a_backup(sit, campaign):
    sit()
    campaign.close()
    good = back_up(campaign.path)
    campaign.path.write_bytes(campaign.path.read_bytes()[:-4096] + b"\xff" * 4096)
    with pytest.raises(CompanionError, match=r"damaged|malformed"):
        back_up(campaign.path)
    assert list(good.parent.iterdir()) == [good]


def test_backing_up_a_missing_file_does_not_create_it(tmp_path):
    with pytest.raises(CompanionError, match="cannot be read"):
        back_up(tmp_path / "lost.campaign")
    assert not (tmp_path / "lost.campaign").exists()


def test_an_erased_game_is_in_a_backup_and_its_number_is_not_used_again(sit, campaign):
    sit().table.save_draft(1, "notes", "Gone")
    campaign.delete_game(1)
    campaign.erase_game(1)
    for table in ("games", "steps", "happenings", "drafts"):
        assert campaign.file.rows(f"select * from {table}") == []
    [(_, backup)] = backups_of(campaign.path)
    with Campaign.open(backup) as copy:
        copy.bring_back(1)
        assert Table.open(copy, 1).draft(1, "notes") == "Gone"
    assert sit().table.number == 2


@pytest.fixture
def closed(sit, campaign):
    sit()
    campaign.close()
    return campaign.path


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("test.campaign", lambda path: path.unlink()),
        ("test.campaign", lambda path: path.write_bytes(b"eggs")),
        ("moved/test.campaign", lambda path: path.write_bytes(b"")),
        ("moved/renamed.campaign", lambda path: os.truncate(path, 9000)),
        ("moved/renamed.campaign", lambda path: overwrite(path, 0, bytes(4096))),
        ("moved/renamed.campaign", lambda path: overwrite(path, 60, b"\0\0\0\x63")),
    ],
)
def test_a_refusal_names_the_newest_good_backup_wherever_the_file_has_gone(closed, name, spoil):
    good = back_up(closed, before_a_loss=True)
    overwrite(back_up(closed), 3 * 4096, b"\xff" * 4096)
    (closed.parent / "moved").mkdir()
    spoil(path := closed.replace(closed.parent / name))

    with pytest.raises(CompanionError) as refusal:
        Campaign.open(path)
    assert newest_good(refusal.value.path).path == good


def overwrite(path, at, data):
    with path.open("rb+") as file:
        file.seek(at)
        file.write(data)


def test_a_new_campaign_in_an_old_ones_place_and_a_duplicate_start_with_no_backups(closed):
    with Campaign.open(closed) as campaign:
        campaign.rename("A longer title than before, so that the row moves")
    back_up(closed)
    duplicate = copy_file(closed, closed.with_stem("duplicate"), title="D")
    assert backups_of(closed) != []
    closed.unlink()
    Campaign.create(closed, "New").close()
    assert backups_of(closed) == backups_of(duplicate) == []


def test_backups_of_an_unchanged_campaign_do_not_crowd_out_its_past(closed):
    first = back_up(closed)
    with Campaign.open(closed) as campaign:
        campaign.rename("Later")
    latest = [back_up(closed) for _ in range(12)][-1]
    assert [backup.path for backup in backups_of(closed)] == [latest, first]


def test_a_backup_made_before_a_loss_outlasts_a_night_of_others(campaign):
    held = back_up(campaign.path, before_a_loss=True)
    for number in range(13):
        campaign.rename(f"Title {number}")
        back_up(campaign.path)
    assert held.exists() and len(backups_of(campaign.path)) <= 12


@pytest.mark.parametrize("share", [0.1, 0.6, 1])
def test_a_copy_that_is_stopped_at_any_point_leaves_nothing(closed, tmp_path, share):
    def stop(done):
        if done >= share:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        copy_file(closed, tmp_path / "copies" / "copy.campaign", stop)
    assert list((tmp_path / "copies").iterdir()) == []


def test_a_deleted_game_takes_its_maps_out_of_sight_and_comes_back_with_them(sit, campaign):
    table = sit().table
    map = table.new_map()
    campaign.delete_game(1)
    assert (campaign.games(), campaign.maps.entries(), read_preview(campaign.path).latest) == (
        [],
        [],
        None,
    )
    with pytest.raises(CompanionError, match="has changed since"):
        table.undo()

    campaign.bring_back(1)
    assert [entry.number for entry in campaign.maps.entries()] == [map.number]
    assert Table.open(campaign).state.model_dump() == table.state.model_dump()


def test_an_evening_with_the_clock_years_ahead_costs_no_daily_backup(campaign, monkeypatch):
    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return times[len(paths)]

    monkeypatch.setattr("companion.store.backups.datetime", Clock)
    days = [NOW + timedelta(days) for days in range(7)]
    evenings = [*days[:3], NOW + timedelta(5 * 365), *days[3:]]
    times, paths = [day + timedelta(minutes=n) for day in evenings for n in range(4)], []
    for time in times:
        campaign.rename(str(time))
        paths.append(back_up(campaign.path))
    kept = backups_of(campaign.path)
    assert [backup.path for backup in kept[:10]] == paths[::-1][:10]
    assert {day + timedelta(minutes=3) for day in days} <= {backup.made for backup in kept}
