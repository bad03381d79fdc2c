"""Writing, adding and playing a scenario of one's own, by real clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from companion.data import SCENARIOS
from companion.games.cage_match.scenarios.library import load_scenario, shipped_names
from companion.games.cage_match.scenarios.model import Node
from companion_ui.widgets.tile import Tile
from tests.support.host import settle

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")

FRIENDS = """\
title = "Heist"
[rules]
company = "Bank"
[[sheet]]
text = "Secret part"
lines = [{ text = "Secret line", points = 3, mode = "each", auto = "stock-held" }]
"""


@pytest.fixture
def friends(tmp_path):
    path = tmp_path / "from a friend.toml"
    path.write_text(FRIENDS, encoding="utf-8-sig", newline="\r\n")
    return path


def fill(host, name, text):
    host.click(name) if host.find(name).inherits("QLineEdit") else host.find(name).setFocus()
    host.press("Ctrl+A", "Del")
    host.type(text)


def enter(host, *answers):
    for answer in answers:
        host.type(answer)
        host.press("Enter")


def open_the_sheet(host, readers=""):
    host.click("tab sheet", "unseal")
    enter(host, readers)


def rows(host):
    return [(row.depth, row.text, row.points) for row in host.find("tree").branches]


def saved(home):
    (path,) = (home / "Scenarios").glob("*.toml")
    return load_scenario(path)


def test_a_scenario_written_in_the_editor_is_played_to_a_score(host):
    host.click("scenarios", "write")
    host.type("The Bake-Off")
    fill(host, "setup 0", "The oven is on.")
    host.click("tab cast")
    for name in ("Judge", "Baker"):
        host.click("add cast")
        host.type(name)
    open_the_sheet(host, "ana")
    host.click("add part")
    enter(host, "Deeds", "", "Outlived the rest", "10", "Burnt a bun", "-2")
    host.type("Rose to it")
    fill(host, "sheet 0 lines 2 points", "4")
    host.click("sheet 0 lines 2 who", "option 2", "add bonus")
    enter(host, "and stayed risen")
    host.type("3")
    host.press("Up", "Up", "Up")
    host.click("sheet 0 lines 0 auto", "option sole-survivor")
    host.press("Ctrl+S", "Esc", "Esc")

    host.start("the-bake-off", "Ana, Bo")
    assert host.state.seen == [1]
    host.begin()
    host.tell("The judge eats the wrong bun.")
    host.press("K", "1", "Enter")
    while host.state.phase != "facts":
        host.click("main")
    host.press("Enter", "Y")
    host.click("tick 2 1", "tick 4 2")
    while not (standings := host.table.game.summary(host.state).standings):
        host.click("main")

    assert [(s.name, s.points) for s in standings] == [("Bo", 17), ("Ana", -2)]


@pytest.mark.parametrize("name", shipped_names())
def test_a_shipped_scenario_survives_a_trip_through_the_editor(host, home, name):
    original = load_scenario(name)
    host.click("scenarios", f"scenario {name}", "start from a copy")
    host.click("tab cast", "tab rules", "tab nicknames")
    open_the_sheet(host)
    host.press("Down", "PgDown", "PgDown")
    host.click("remove line")
    host.press("Ctrl+Z", "Ctrl+S")

    assert saved(home) == original.model_copy(update={"title": f"{original.title} (copy)"})


def test_every_special_rule_and_kind_of_line_can_be_written(host, home):
    host.click("scenarios", "write")
    host.type("All sorts")
    host.click("tab rules", "rules no_deaths", "rules replacements", "add rules told")
    host.type("Mind the gap.")
    rules = {"character": "ghost", "second_character": "cat", "company": "Co", "hidden_turns": 20}
    for key, value in (rules | {"hidden_turns": 99}).items():
        fill(host, f"rules {key}", str(value))
    host.click("tab cast", "add cast")
    host.type("Bo")
    fill(host, "cast 0 stock", "60")
    host.click("tab nicknames", "add nicknames")
    host.type("Lefty")
    fill(host, "nicknames 0 trait", "Sinister")
    fill(host, "names male", "Al")
    open_the_sheet(host)
    host.click("add part")
    enter(host, "Took over")
    host.type("5")
    host.click("mode pool", "sheet 0 blind", "sheet 0 auto", "option no-majority")
    assert host.find("verdict").text.endswith("Choose Whose stock.")
    host.click("sheet 0 of", "option 1", "close", "sheet 0 tags", "option cruelty", "close")
    fill(host, "sheet 0 group", "boss")
    fill(host, "sheet 0 theme", "Money")
    host.press("Ctrl+S")

    scenario = saved(home)
    switches = {"no_deaths": True, "replacements": True, "told": ("Mind the gap.",)}
    assert scenario.rules.model_dump() == rules | switches
    assert (scenario.cast[0].stock, scenario.names.male) == (60, ("Al",))
    assert scenario.nicknames[0].trait == "Sinister"
    kinds = {"mode": "pool", "group": "boss", "blind": True, "tags": ["cruelty"], "theme": "Money"}
    assert scenario.sheet == (
        Node(text="Took over", points=5, auto="no-majority", of=["Bo"], **kinds),
    )


def test_a_pasted_sheet_is_shown_with_its_queries_then_rearranged_and_undone(host):
    host.click("scenarios", "write")
    open_the_sheet(host)
    host.click("paste")
    assert host.find("take").refused
    QApplication.clipboard().setText("Deeds:\r\n• Rowed +3\r\n• Sank\r\n• Swam (1 pt)")
    host.press("Ctrl+V")
    assert host.find("query").label.startswith("Line 3: left out “Sank”")
    host.click("query")
    assert host.find("pasted").textCursor().selectedText() == "• Sank"
    host.click("take")
    pasted = [(0, "Deeds", ""), (1, "Rowed", "+3"), (1, "Swam", "+1")]
    assert rows(host) == pasted

    tree = host.find("tree")
    QTest.mouseClick(tree, Qt.MouseButton.LeftButton, pos=tree.centre_of(("sheet", 0, "lines", 1)))
    settle()
    host.click("move up line", "move down line", "indent line")
    assert rows(host)[2] == (2, "Swam", "+1")
    assert [row.depth for row in host.window.page.preview.view.scene.rows] == [0, 1]

    host.press("Ctrl+Z")
    assert rows(host) == pasted
    host.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert rows(host) == []
    host.press("Ctrl+Y")
    assert rows(host) == pasted


def test_a_dropped_file_is_added_and_edited_without_its_sheet_being_shown(host, friends):
    host.drop(friends)
    assert host.find("scenario heist").lit
    host.click("edit", "tab rules")
    fill(host, "rules company", "")
    host.click("tab sheet", "save")
    assert "sealed sheet" in host.notice
    host.click("unseal")
    assert "count as seen" in host.words()
    host.press("Esc")

    assert "Secret" not in host.words() + host.window.page.preview.view.model_dump_json()
    assert host.controller.settings.readers == {}


def test_whoever_opens_a_sheet_has_seen_it_and_its_copy_even_when_they_come_late(host):
    host.click("scenarios", "start from a copy")
    open_the_sheet(host, "Cy")
    host.press("Ctrl+S")
    host.restart()

    host.click("new")
    enter(host, "Ana, Cy")
    labels = [tile.label for tile in host.showing(Tile) if tile.label.endswith("(seen)")]
    assert labels == ["The Night Ferry (copy) (seen)", "The Night Ferry (seen)"]
    host.click("remove 1")
    fill(host, "name", "Bo")
    host.click("scenario the-night-ferry", "start")
    assert host.state.seen == []
    host.table.send(0, "AddSeat", {"name": "Cy"})
    assert host.state.seen == [3]
    assert host.controller.campaign.players()[2].seen == ("the-night-ferry",)


def test_a_file_dropped_in_play_interrupts_nothing_and_a_bad_one_is_explained(playing, friends):
    bad = friends.with_name("bad.toml")
    bad.write_text(FRIENDS.replace("points", "pionts"))
    page = playing.window.page

    playing.drop(friends, bad)

    assert "bad.toml" in playing.notice and "Did you mean “points”?" in playing.notice
    assert playing.window.page is page
    playing.press("Esc", "N")
    assert playing.has("scenario heist")


def test_a_new_version_replaces_the_old_only_when_confirmed(host, home, friends):
    host.drop(friends)
    friends.write_text(FRIENDS.replace("3", "4"))
    host.drop(friends)
    assert saved(home).sheet[0].lines[0].points == 3
    host.click("sure")
    assert saved(home).sheet[0].lines[0].points == 4


def test_the_shelf_explains_a_bad_file_beside_the_good_and_sends_and_deletes(host, home, friends):
    host.drop(friends)
    (home / "Scenarios" / "bad.toml").write_bytes((SCENARIOS / "pantheon.toml").read_bytes()[:99])
    host.click("home", "scenarios", "save to send")
    host.choose(friends.with_name("sent.toml"))
    assert "bad.toml: " in host.words()
    assert load_scenario(friends.with_name("sent.toml")) == load_scenario(friends)

    host.click("delete", "sure")
    assert not host.has("scenario heist")


def test_half_written_work_outlasts_the_window_until_it_is_discarded(host):
    host.click("scenarios", "write")
    host.type("Half an idea")
    host.restart()

    host.click("scenarios", "unfinished", "save")
    assert host.find("title").text() == "Half an idea"
    assert host.notice == "It needs a score sheet. Your draft is kept."
    host.click("back", "discard")
    assert not host.has("unfinished")


def tab_to(host, name):
    for _ in range(60):
        if host.window.focusWidget().objectName() == name:
            return
        host.press("Tab")
    pytest.fail(f"Tab never reaches {name!r}")


def test_a_scenario_is_chosen_by_its_key_while_names_are_being_typed(host):
    host.click("new")
    host.type("Ana, Bo")
    host.press("Enter", "Ctrl+6", "Ctrl+Enter")

    assert host.state.setup.scenario.title == "Pantheon"


def test_a_sheet_is_rearranged_by_keys_alone(host):
    host.click("scenarios")
    host.press("2", "1", "C")
    assert host.find("title").text() == "The Night Ferry (copy)"
    for name in ("tab sheet", "unseal"):
        tab_to(host, name)
        host.press("Enter")
    host.press("Enter")
    tab_to(host, "sheet 0 text")
    host.press("Down")
    moved = rows(host)[1]

    tab_to(host, "move down line")
    host.press("Enter", "Enter")

    assert rows(host).index(moved) == 4  # past two lines, one of which has a bonus


def test_a_field_is_announced_by_its_caption_not_its_example(host):
    host.click("scenarios", "write", "tab rules")

    assert host.find("rules company").accessibleName() == "The cast hold stock in…"
