"""An expedition in the real window, by clicks and keys."""

from random import Random

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from companion.ink.marks import Room
from companion.ink.view import TABLE, WHOLE
from companion.store.sketchbook import open_sketchbook
from companion_ui.maps.editor.surface import Surface
from companion_ui.maps.editor.widget import MapEditor
from companion_ui.stage.snapshot import render_scene
from companion_ui.widgets.text import Label
from tests.support.buttons import check_buttons
from tests.support.drawing import Drawing
from tests.support.expedition import WEIGHTS
from tests.support.host import Host, settle
from tests.support.marks import ANA, marks_of, room
from tests.support.self_play import play_one

MARL, ZENOBIA, FENNICK = 1, 2, 3


class Explorer(Drawing, Host):
    @property
    def editor(self):
        (editor,) = self.showing(MapEditor)
        return editor

    @property
    def scene(self):
        return self.table.view().scene

    def gather(self, names, *house_rules):
        self.click("new")
        self.type(names)
        self.press("Enter")
        self.click("kind thoth", *house_rules, "start")

    def stage(self):
        scene = self.controller.director.scene
        scene.settle()
        return render_scene(scene, QSize(960, 540))

    def taps_for(self, *names):
        self.taps = 0
        self.click(*names)
        return self.taps


@pytest.fixture
def host(qapp, qtbot, monkeypatch):
    monkeypatch.setattr("companion.table.table.new_seed", lambda: b"test")
    host = Explorer()
    yield host
    host.quit()


@pytest.fixture
def sample(host):
    host.controller.open_sample("thoth")
    settle()
    return host


def write_every_sheet(host):
    """The laptop goes round. Each district is named for its namer, and drawn with one room."""
    while host.state.phase == "folding":
        if host.has("begin map"):
            host.click("begin map")
            host.drag((128, 128), (384, 320))
            host.click("finish app")
        elif host.has("option 11"):
            host.press("3")
        elif host.has("text") and "Name a district" in host.find("text").accessibleName():
            host.type(f"Secret {host.state.name(host.window.page.viewpoint.viewer)} Street")
            host.press("Enter")
        else:
            assert "Street" not in host.words()
            host.press("K" if host.has("keep") else "Enter")


def test_three_friends_go_from_blank_sheets_through_two_levels_and_a_fight_with_a_restart(host):
    host.gather("Ana, Bo, Cy", "zero_hp dead")
    write_every_sheet(host)
    host.press("S")
    host.type("Bartholomew")
    host.press("Enter")
    host.click("SetOut")
    first = host.state.gm
    assert host.scene.title == f"Secret {host.state.name(first)} Street"
    assert (host.scene.party[0].name, host.table.setup.house.zero_hp) == ("Bartholomew", "dead")

    host.click("main", "keep", "main", "Map")
    level = host.table.campaign.maps.open(host.state.level.map)
    assert [type(mark) for mark in host.marks] == [Room] and not level.view(TABLE).ground.floor
    host.press("L")
    host.tap((340, 280))  # clear of the flag, which waits in the middle
    assert level.view(TABLE).ground.floor.holds((256, 224))
    host.press("M")
    host.tap((160, 160))
    host.click("option Send the party here")
    assert host.state.level.party == pytest.approx((160, 160), abs=3)

    host.click("AddMonster", "option Bat")
    while host.state.foes:
        host.click("Attack", "option 1")
        if host.has("option -1"):
            host.click("option -1")
    host.click("main")
    before, path = (host.state.model_dump(), host.table.view()), host.table.campaign.path

    host.restart()
    host.controller.open(path, resume=True)
    settle()
    assert (host.state.model_dump(), host.table.view()) == before
    assert host.window.page.viewpoint.viewer is None
    host.click("GoDown", "main", "keep")
    second = host.state.gm
    assert second != first and host.window.page.viewpoint.viewer == second
    assert host.state.held_by(first) and host.state.level.entries[1] in host.words()

    host.click("GoHome", "sure")
    assert (len(host.scene.city.storeys), host.scene.slain) == (2, ("Bat",))


def test_play_keeps_within_the_tap_budgets(sample):
    host, trip = sample, lambda: sample.state

    assert host.taps_for("Stunt", f"option {ZENOBIA}") == 2 and "for Stunt" in host.last_said
    assert (
        host.taps_for("Rank", "doom True", f"option {MARL}") == 3 and "Doom die" in host.last_said
    )
    assert host.taps_for("main") == 1 and trip().doom_roll.step == trip().step
    assert host.taps_for("Hurt", f"option {MARL}") == 2 and trip().explorer(MARL).hp < 7
    assert host.taps_for("UseShield") == 1 and trip().explorer(MARL).hp == 7
    assert host.taps_for("AddMonster", "option Troll") == 2 and len(trip().foes) == 2
    assert host.taps_for("Attack", f"option {MARL}", f"option {trip().foe}") == 3
    assert trip().outcome.heading == "Old Marl attacks"
    host.table.send(trip().explorer(MARL).owner, "SwitchDice", {})
    host.table.send(trip().gm, "EndFight", {})
    assert host.taps_for("Defend", f"option {MARL}", "option 9") == 3 and trip().outcome.total == 9
    assert host.taps_for("GoDown", "main", "keep") == 3
    assert host.window.page.viewpoint.viewer == trip().gm == trip().level.namer


@pytest.mark.parametrize("foes", [1, 2])
def test_a_first_attack_with_no_weapon_keeps_within_its_budget(sample, foes):
    gm, crab = sample.state.gm, sample.state.foe
    sample.table.send(gm, "LoseItem", {"explorer": FENNICK, "item": 0})
    if foes == 2:
        sample.table.send(gm, "AddMonster", {"species": "Bat"})
    settle()
    sample.click("Attack", f"option {FENNICK}", "option 1" if foes == 1 else f"option {crab}")

    assert sample.state.outcome.heading == "Fennick attacks"


@pytest.mark.parametrize("way", [("hand back",), ("GoDown", "option False")])
@pytest.mark.parametrize("panel", [["Map"], []])
def test_the_gms_secrets_leave_the_console_with_the_gm(sample, panel, way):
    assert "murex" not in sample.words()
    sample.click("curtain", "keep", *panel)
    assert "murex" in sample.words() and "Troll" in sample.words()
    sample.click(*way)

    assert "murex" not in sample.words() and "Troll" not in sample.words()
    assert not any(one.context.access.sight.secrets for one in sample.window.findChildren(Surface))


def test_the_gms_view_brings_out_a_monster_and_makes_its_moves(sample):
    troll = sample.state.level.monsters[0].number
    sample.click("curtain", "keep", f"monster {troll}", "do Damage", "option 1")
    sample.click("the district", f"monster {troll}", "do Reveal", "Trample")
    assert (sample.scene.outcome.heading, sample.state.monster(troll).health) == (
        "Troll: Trample",
        11,
    )
    sample.click("ChooseHardMove", "option Separate them")
    assert sample.scene.outcome.heading == "Separate them"

    sample.click("the district", "BuildMonster")
    sample.type("Gilded Eel")
    sample.press("Enter")
    sample.click("option 3", "option 9", "option 11", "enter", "enter", "option giant-snake")
    sample.click("option ", "option fight")
    assert sample.state.foes[-1].species.figures == "Damage 1D+3 · Health 9 · Armour 11"
    assert sample.scene.foes[0].emblem == "giant-snake"


def test_anyone_draws_on_the_shared_map_and_the_stage_shows_it(sample):
    before = sample.stage()
    sample.click("Map")
    sample.drag((100, 100), (300, 200), (500, 100))

    assert sample.surface.context.access.sight == TABLE
    assert sample.stage() != before


def test_the_gm_frames_the_stage_and_moves_a_hidden_token_unseen(sample):
    sample.click("curtain", "keep", "Map")
    troll, before = sample.state.level.monsters[0], sample.stage()
    sample.press("M")
    sample.drag(troll.at, (500, 150))
    assert sample.state.monster(troll.number).at == pytest.approx((500, 150), abs=4)
    assert sample.stage() == before
    sample.press("K")
    sample.drag((100, 100), (600, 400))

    assert sample.scene.chart.frame.width < 700


def test_a_sketched_district_joins_the_expedition(host):
    with open_sketchbook() as book:
        book.maps.create("Net Loft").add(ANA, "prepared", room(0, 0, 128, 128))
    host.gather("Ana, Bo")
    host.click("BringSketch", "option 2", "sketch 1")
    host.click("QuickFill", "option explorers", "Unfold", "SetOut")

    assert (host.scene.title, host.state.name(host.state.gm)) == ("Net Loft", "Bo")
    level = host.table.campaign.maps.open(host.scene.chart.map)
    assert len(marks_of(level)) == 1 and level.view(WHOLE).box and not level.view(TABLE).box


def test_a_half_typed_fold_waits_for_its_writer_and_for_nobody_else(host):
    host.gather("Ana, Bo")
    host.press("Enter", "K")
    writer = host.window.page.viewpoint.viewer
    host.type("The Unfinished Qu")
    host.click("hand back", "curtain", f"option {3 - writer}", "keep")
    assert host.find("text").text() == ""
    host.click("hand back", "curtain", f"option {writer}", "keep")

    assert host.find("text").text() == "The Unfinished Qu"


def test_a_paste_of_several_lines_comes_back_whole_in_its_own_blank(host):
    host.gather("Ana, Bo")
    host.press("Enter", "K")
    writer = host.window.page.viewpoint.viewer
    QGuiApplication.clipboard().setText("The Unfinished\nQuarter")
    host.find("text").paste()
    host.click("hand back", "curtain", f"option {writer}", "keep")

    assert host.find("text").text() == "The Unfinished Quarter"


@pytest.mark.parametrize(
    ("names", "alone"),
    [("Bartholomew Featherstonehaugh, <b>Tomas</b>, C, D, E, F, G, H", True), ("Ana, Bo", False)],
)
def test_every_button_is_whole_and_apart_at_every_moment(host, names, alone):
    host.gather(names)
    page, table, random, seen = host.window.page, host.table, Random(names), set()
    page.set_alone(alone)
    host.controller.director.follow(None)
    table.unwatch(page.refresh)  # it is redrawn below, for each new arrangement of buttons
    for _ in range(160):
        play_one(table, random, WEIGHTS | {"QuickFill": 1, "Leave": 0})
        sheet = table.sheet()
        if (arrangement := (sheet.main, *(shelf.moves[:1] for shelf in sheet.shelves))) not in seen:
            seen.add(arrangement)
            for holder in {None, sheet.holder}:
                page.keep_for(holder)
                settle()
                check_buttons(host)

    assert len(seen) >= 6


def test_on_a_mirrored_screen_a_writer_and_the_gm_have_the_laptop_while_the_rest_look_away(host):
    host.controller.settings.mirrored = True
    host.gather("Ana, Bo")
    host.press("Enter")
    assert "look away" in host.words()
    host.press("Enter")
    assert not host.has("fold")
    host.press("K")
    assert host.has("fold")
    host.click("hand back", "QuickFill", "option words", "main", "SetOut", "main")
    assert "look away" in host.words() and "Keep the console" not in host.words()
    host.click("keep", "main", "Map", "begin map")
    host.press("R")
    host.drag((128, 128), (384, 320))

    assert host.table.campaign.maps.open(host.state.level.map).view(WHOLE).ground.floor


def test_one_tap_draws_a_level_that_has_no_map(host):
    host.gather("Ana, Bo")
    host.click("QuickFill", "option words", "main", "SetOut", "ShowMap", "Map", "deal map")

    level = host.table.campaign.maps.open(host.state.level.map)
    assert host.surface.context.map is level and len(level.view(WHOLE).key) >= 6
    assert host.surface.context.view.box and not host.surface.context.view.key


def test_the_public_map_lifts_the_fog_from_one_room_without_showing_what_is_under_it(host):
    host.gather("Ana, Bo")
    host.click("QuickFill", "option words", "main", "SetOut", "ShowMap")
    level, gm = host.table.new_map(), host.state.gm
    level.add(gm, "prepared", room(64, 64, 448, 320), room(704, 64, 960, 320))
    host.table.send(gm, "UseMap", {"map": level.number})
    host.click("Map")
    host.press("L")
    host.surface.tool.hover((128, 128))
    assert not host.surface.tool._lit and not host.surface.context.view.box
    host.tap((128, 128))

    shown = level.view(TABLE).ground.floor
    assert shown.holds((440, 310)) and not shown.holds((800, 200))
    host.press("Ctrl+Z")
    assert not level.view(TABLE).box


@pytest.mark.parametrize("role", ["drawer", "gm"])
def test_a_rewind_hides_what_a_later_gm_drew_even_after_a_restart(host, role):
    host.gather("Ana, Bo, Cy")
    host.click("QuickFill", "option explorers")
    host.click("QuickFill", "option districts")
    steps = {}
    while host.state.phase == "folding" and len(host.state.pile) < 3:
        host.click("main", "keep", "begin map")
        host.drag((128, 128), (384, 320))
        steps[host.surface.context.map.number] = host.state.step, host.window.page.viewpoint.viewer
        host.click("finish app")
    host.click("main", "SetOut", "ShowMap")
    level = host.state.level
    step, former = steps[level.map] if role == "drawer" else (host.state.step, level.gm)
    (later,) = set(host.state.seated) - {level.gm, level.drawer}
    host.table.send(later, "TakeOver", {})
    host.click("curtain", "keep", "Map")
    host.press("R")
    host.drag((416, 128), (480, 256))
    assert len(host.marks) == 2
    host.table.go_to(step)
    path = host.table.campaign.path
    host.restart()
    host.controller.open(path, resume=True)
    settle()
    host.click("curtain", f"option {former}", "keep", *["Map"] * (role == "gm"))

    assert not host.showing(MapEditor)
    host.click("carry on")
    assert len(host.marks) == 1 and len(host.table.campaign.maps.open(level.map).marks) == 2


def test_a_hand_over_that_is_undone_with_nothing_drawn_leaves_the_gm_their_map(sample):
    gm = sample.state.gm
    sample.table.send(sample.state.left_of(gm), "TakeOver", {})
    sample.click("curtain", "keep", "Map")
    sample.table.undo()
    sample.window.page.keep_for(gm)
    settle()

    assert sample.surface.context.access.sight.secrets


def test_the_gm_alone_is_offered_a_defeated_monsters_next_form(sample):
    sample.click("AddMonster", "option Harlequin Initiate")
    answers = {"monster": sample.state.foe, "health": 0}
    sample.table.send(sample.state.gm, "CorrectMonster", answers)
    settle()
    assert not sample.has("ChangeForm")
    sample.click("curtain", "keep", "Map", "ChangeForm")

    assert sample.scene.foes[0].name == "Harlequin Dervish"


def test_the_question_before_unfolding_the_districts_fits_a_lone_laptop(sample):
    sample.table.send(0, "GoHome", {})
    settle()
    sample.click("TellAll")
    (question,) = (label for label in sample.showing(Label) if "?" in label.text)

    assert question.heightForWidth(question.width()) <= question.height() and sample.has("sure")
