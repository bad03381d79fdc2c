import json

import pytest

from companion.data import SCENARIOS
from companion.rules.seats import HOST
from companion.store.campaign import Campaign
from companion.store.sketchbook import open_sketchbook, sketches
from companion.table.sample import write_sample
from companion.table.table import Table
from companion_ui.widgets.tile import Tile
from tests.support.host import settle
from tests.support.marks import line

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
    assert playing.controller.campaign.games() == []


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


def test_a_deleted_game_is_brought_back_even_after_a_restart_or_else_erased(playing):
    playing.tell("Venn rings the bell.")
    playing.press("Esc", "C")
    playing.click("delete 1", "sure")
    playing.restart()
    assert not playing.has("continue")

    playing.click("recent", "bring back 1", "game 1")
    assert playing.state.sentence.text == "Venn rings the bell."

    playing.press("Esc", "C")
    playing.click("delete 1", "sure", "erase 1", "sure")
    assert playing.controller.campaign.deleted_games() == []
    assert "Choose New game" in playing.words()


def test_the_earliest_of_many_games_is_a_press_away(host, sit, campaign):
    for _ in range(9):
        sit(begin=False)
    campaign.close()
    host.controller.open(campaign.path)
    settle()
    assert not host.has("game 1")

    host.click("earlier", "game 1")
    assert host.table.number == 1


def test_a_deleted_sketch_is_brought_back(host):
    with open_sketchbook() as book:
        book.maps.create("Net Loft").add(0, "prepared", line((0, 0), (50, 80)))
    host.click("sketch", "sketches", "delete sketch 1", "sure")
    assert sketches() == []

    host.click("sketches", "bring back sketch 1")
    assert [(entry.title, entry.marks) for entry in sketches()] == [("Net Loft", 1)]
    assert host.find("district").text() == "Net Loft"


def test_a_large_sketch_opens_behind_a_progress_card(host, qtbot, monkeypatch):
    monkeypatch.setattr("companion.store.maps._LARGE", 2)
    with open_sketchbook() as book:
        book.maps.create("Net Loft").add(0, "prepared", *[line((0, 0), (50, 80))] * 3)
    host.controller.sketch()
    assert host.controller.window.shows("progress")

    qtbot.waitUntil(lambda: not host.window.overlays)
    assert host.find("district").text() == "Net Loft"


def test_a_campaign_is_duplicated_and_the_two_go_their_own_ways(playing, qtbot):
    original = playing.controller.campaign.path
    playing.press("Esc", "C", "C", "D")
    qtbot.waitUntil(lambda: not playing.window.overlays)
    playing.press("1")
    playing.tell("Only in the copy.")

    assert playing.controller.campaign.title.endswith(" (copy)")
    with Campaign.open(original) as campaign:
        assert Table.open(campaign).state.told == playing.state.told - 1


def test_a_copy_is_saved_for_another_laptop_and_never_over_another_file(playing, qtbot, tmp_path):
    (tmp_path / "theirs.campaign").write_bytes(b"precious")
    playing.press("Esc", "C")
    for name, told in (("theirs.campaign", "already exists"), ("stick.campaign", "Saved as")):
        playing.press("C", "S")
        playing.choose(tmp_path / name)
        qtbot.waitUntil(lambda: not playing.window.overlays)
        assert told in playing.notice

    assert (tmp_path / "theirs.campaign").read_bytes() == b"precious"
    with Campaign.open(tmp_path / "stick.campaign") as copy:
        assert copy.games() == playing.controller.campaign.games()


def test_a_campaign_dropped_in_mid_game_opens_and_a_bad_one_leaves_the_game_be(playing, tmp_path):
    write_sample("gods", tmp_path / "gods #1.campaign")
    (tmp_path / "bad.campaign").write_bytes(b"eggs")
    table = playing.table

    playing.drop(tmp_path / "bad.campaign")
    assert playing.table is table and "bad.campaign is not" in playing.notice

    playing.drop(tmp_path / "gods #1.campaign")
    assert playing.table.game.kind == "gods"
    Campaign.open(table.campaign.path).close()


@pytest.mark.parametrize("keys", [("Esc", "H"), ("Esc", "C")])
def test_every_button_has_a_name_of_its_own_and_is_reached_by_tab(playing, keys):
    playing.press("Esc", "N", "Ctrl+Return", *keys)
    tiles, reached = playing.showing(Tile), set()
    for _ in range(2 * len(tiles)):
        playing.press("Tab")
        reached.add(playing.window.focusWidget())

    names = {(tile.accessibleName(), tile.accessibleDescription()) for tile in tiles}
    assert len(names) == len(tiles) > 8 and all(name for name, _ in names)
    assert reached >= set(tiles)


def test_the_next_game_starts_on_a_scenario_that_can_be_played_blind(host):
    host.start(names="Ana, Bo")
    host.begin()
    for move, answers in (("VoteToEnd", {}), ("ShowOfHands", {"result": "yes"}), ("TheEnd", {})):
        host.table.send(HOST, move, answers)
    host.table.send(HOST, "OpenSheet", {})
    while host.table.sheet().main == "GoOn":
        host.table.send(HOST, "GoOn", {})
    settle()

    host.press("N")
    assert host.find("scenario grave-and-watery").lit
    host.click("scenario the-night-ferry", "remove 1")
    assert host.find("scenario the-night-ferry").lit
