import json

import pytest

from companion.store.settings import Settings


def test_recent_campaigns_are_the_latest_twelve_each_once(tmp_path):
    for number in [*range(14), 5]:
        Settings.load().note_opened(tmp_path / str(number))
    expected = [5, 13, 12, 11, 10, 9, 8, 7, 6, 4, 3, 2]
    assert Settings.load().recent == [str(tmp_path / str(number)) for number in expected]


def test_a_recent_campaign_is_found_from_any_folder_whatever_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "caf\udce9 夜.campaign"
    Settings.load().note_opened(path.relative_to(tmp_path))
    assert Settings.load().recent == [str(path)]


@pytest.mark.parametrize("stored", [b"", b"{", b"[]", b"\xff\x00\xfe", b'{"recent": 3}'])
def test_spoiled_settings_give_the_defaults(home, stored):
    home.mkdir()
    (home / "settings.json").write_bytes(stored)
    assert Settings.load() == Settings()


def test_a_later_versions_keys_are_kept(home):
    home.mkdir()
    (home / "settings.json").write_text('{"volume": 7}')
    settings = Settings.load()
    settings.mirrored = True
    settings.save()
    stored = json.loads((home / "settings.json").read_text())
    assert (stored["volume"], stored["mirrored"]) == (7, True)


def test_settings_that_cannot_be_saved_are_only_logged(home, caplog):
    home.write_text("a file where the folder should be")
    Settings(tv="HDMI-1").save()
    assert "The settings were not saved" in caplog.text


@pytest.mark.parametrize(
    "bad",
    [
        {"margin": 11},
        {"margin": -1},
        {"margin": float("nan")},
        {"rotation": 45},
        {"margin": True, "readers": {"sheet": "Noor"}},
        {"port": 2**16},
        {"rooms": {"eDP-1 + HDMI-1": 3}},
        {"recent": ["kept.campaign", None]},
        {"windowed": "perhaps", "mirrored": None},
        {"\ud800": 1},
    ],
)
def test_a_bad_value_takes_its_default_and_the_rest_are_kept(home, bad):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"tv": "HDMI-1", "larger_text": True} | bad))
    assert Settings.load() == Settings(tv="HDMI-1", larger_text=True)


def test_two_copies_of_the_app_keep_each_others_changes(tmp_path):
    one, other = Settings.load(), Settings.load()
    one.note_opened(tmp_path / "a")
    other.readers["heist"], other.margin = ["Bo"], 3
    other.note_opened(tmp_path / "b")
    one.note_opened(tmp_path / "c")
    other.forget(tmp_path / "a")
    one.readers["ferry"] = ["Ana"]
    one.save()
    recent = [str(tmp_path / name) for name in "cb"]
    readers = {"heist": ["Bo"], "ferry": ["Ana"]}
    assert Settings.load() == Settings(recent=recent, margin=3, readers=readers)
