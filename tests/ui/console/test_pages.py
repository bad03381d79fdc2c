import json
import shutil

import pytest

from companion.data import SCENARIOS
from companion.store.campaign import Campaign
from companion_ui.console.widgets.tile import Tile

# Said by Qt's offscreen platform of any dialog.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")


def labels(host, name):
    return [tile.label for tile in host.showing(Tile) if tile.objectName() == name]


def test_the_sample_table_opens_in_mid_auction(host):
    host.click("sample cage-match")

    assert host.find("main").label == "Bid 8 for Imogen"


def test_seats_are_put_in_order_before_the_game(host):
    host.click("new")
    host.type("Ana, Bo, Cy, Di")
    host.press("Enter")
    host.click("move up 2", "move down 0", "remove 3")
    host.press("Ctrl+Return")

    assert [place.name for place in host.state.seats] == ["Cy", "Ana", "Bo"]


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("Ana", "A table has 2 to 8 seats, not 1."),
        ("Ana, ana", "“ana” is taken at this table."),
        ("a,b,c,d,e,f,g,h,i", "The table is full at 8 seats."),
    ],
)
def test_a_table_that_cannot_be_seated_is_refused_and_leaves_no_file(host, home, typed, complaint):
    host.click("new")
    host.type(typed)
    host.click("start")

    assert host.notice == complaint
    assert list(home.rglob("*.campaign")) == []


def test_house_rules_and_themes_are_stored_with_the_game(host):
    host.click("new")
    host.type("Ana, Bo, Cy")
    host.click("beads dash", "beads dash", "passers_may_return", "black_cancels_ending")
    host.click("content sex", "content abuse", "start")

    setup = host.state.setup
    assert dict(setup.house) == {
        "starting_beads": 40,
        "passers_may_return": True,
        "black_cancels_ending": False,
    }
    assert setup.hidden == ("self-harm", "sex")


def test_a_scenario_file_is_played_and_a_bad_one_is_explained(host, tmp_path):
    text = (SCENARIOS / "the-night-ferry.toml").read_text(encoding="utf-8")
    (tmp_path / "good.toml").write_text(text.replace("The Night Ferry", "Ours"), encoding="utf-8")
    (tmp_path / "bad.toml").write_text("title = ")
    host.click("new")
    host.type("Ana, Bo")

    host.click("scenario file")
    host.choose(tmp_path / "bad.toml")
    assert "bad.toml" in host.notice

    host.click("scenario file")
    host.choose(tmp_path / "good.toml")
    host.click("start")
    assert host.state.setup.scenario.title == "Ours"


def test_a_campaign_keeps_its_players_and_several_games_in_progress(playing):
    playing.press("Enter", "Esc", "N")
    playing.click("remove 0")
    assert labels(playing, "known") == ["Noor"]
    playing.click("known", "scenario pantheon", "start")
    assert [place.seat for place in playing.state.seats] == [2, 3, 4, 5, 6, 1]

    playing.restart()
    assert playing.find("continue").label == "Continue Pantheon"
    playing.click("recent", "game 1")

    assert playing.find("main").label == "Tomas has spoken"


def test_a_game_is_deleted_only_once_that_is_confirmed(playing):
    playing.press("Esc", "C")
    playing.click("delete 1")
    playing.press("Enter", "Esc")
    assert playing.has("game 1")

    playing.click("delete 1", "sure")
    assert playing.desk.campaign.games() == []


def test_a_campaign_is_renamed(playing):
    playing.press("Esc", "C", "R")
    playing.type("Tuesdays <3")
    playing.press("Enter", "Esc")

    assert labels(playing, "recent") == ["Tuesdays <3"]


def test_a_game_is_exported_from_the_menu(playing, tmp_path, qtbot):
    playing.tell("Venn rings the bell.")
    playing.press("Esc", "E", "J")
    playing.choose(tmp_path / "night.json")
    qtbot.waitUntil(lambda: not playing.window.overlays)

    assert "Venn rings the bell." in json.dumps(json.loads((tmp_path / "night.json").read_bytes()))


def test_a_file_that_is_no_campaign_is_refused_by_name(host, tmp_path):
    (tmp_path / "shopping.campaign").write_text("eggs")

    host.click("open")
    host.choose(tmp_path / "shopping.campaign")

    assert host.notice == "shopping.campaign is not a Table Companion campaign."
    assert host.has("new")


def test_a_campaign_that_is_open_elsewhere_or_has_gone_says_so(playing):
    path = playing.desk.campaign.path
    playing.restart()
    with Campaign.open(path):
        playing.click("continue")
    assert "is open in another" in playing.notice

    path.unlink()
    playing.restart()
    assert not playing.has("continue")
    assert "There is no file at" in playing.find("recent").refused


def test_a_move_that_cannot_be_saved_does_not_happen_and_play_goes_on_in_a_copy(playing, tmp_path):
    playing.press("Enter", "S")
    playing.type("Quill counts again.")
    path = playing.desk.campaign.path
    shutil.copy(path, tmp_path / "synced")
    (tmp_path / "synced").replace(path)

    playing.press("Enter")
    assert "has been replaced by another program" in playing.words()
    assert playing.state.told == 1

    playing.click("save copy")
    playing.choose(tmp_path / "rescued.campaign")
    playing.click("main")
    assert playing.desk.campaign.path == tmp_path / "rescued.campaign"
    assert playing.state.sentence.text == "Quill counts again."
