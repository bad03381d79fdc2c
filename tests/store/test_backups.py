from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from companion.errors import CompanionError
from companion.store.backups import back_up, backups_of, worth_keeping
from companion.store.campaign import Campaign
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
