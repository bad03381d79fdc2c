"""The GM's view, by real clicks, drags and keys."""

import pytest
from PySide6.QtCore import QRect

from companion.games.thoth.rules.weapons import BARE_HANDS, in_hand, may_improvise
from companion.ink.view import GM, TABLE
from companion_ui.console.play_bar import PlayBar
from companion_ui.games.thoth.console.gm_view.view import GmView
from companion_ui.phones.stage_stream import Broadcast
from companion_ui.theme import text
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile
from tests.support.buttons import barriers, check_buttons
from tests.support.gm_view import Gm
from tests.support.host import settle


@pytest.fixture
def host(qapp, qtbot, monkeypatch):
    monkeypatch.setattr("companion.table.table.new_seed", lambda: b"test")
    host = Gm()
    yield host
    host.quit()


@pytest.fixture
def gm(host):
    host.controller.open_sample("thoth")
    settle()
    host.click("curtain", "keep")
    return host


def test_a_generated_level_is_run_from_arrival_to_the_stairs_without_leaving_the_view(host):
    host.click("new")
    host.type("Ana, Bo, Cy, Di")
    host.press("Enter")
    host.click("kind thoth", "attack auto_hit", "start", "QuickFill", "option everything")
    host.click("main", "SetOut", "main", "keep", "main")
    view, first, level = host.view, host.state.here, host.surface.context.map
    assert isinstance(view, GmView) and host.state.level.visit.stairs == "up"
    unfound = [entry for entry in level.view(GM).key if not entry.found]
    lair = next(entry for entry in unfound if entry.pin.waiting and entry.pin.loot)
    way_down = host.pin_by_the_stairs("down")
    others = [entry for entry in unfound if entry.mark not in (lair.mark, way_down.mark)]

    for entry in (others[0], lair):
        step = host.state.step
        host.drag(host.token(0), entry.pin.points[0])
        assert host.state.step == step + 1 and level.view(TABLE).shows_spot(entry.pin.points[0])
        assert entry.pin.secret in host.words()
        host.click("pin show")
        assert host.table.tv.card.paragraphs == (entry.pin.aloud,)

    host.press("E")
    (foe,) = host.state.foes
    assert foe.name == lair.pin.waiting[0] and level.view(TABLE).shows_spot(foe.at)
    fighter = next(one.number for one in host.state.living if not may_improvise(one))
    host.click(f"explorer {fighter}")
    while host.state.foes:
        step = host.state.step
        host.tap(host.token(foe.number))
        host.click("do Attack", *["option True"] * (foe.species.armour is None))
        assert host.state.step == step + 1
        if host.state.foes:  # bare hands would take all night
            host.tap(host.token(foe.number))
            host.click("do Damage", f"option {host.state.foes[0].health}")
    host.press("G")
    assert host.state.loot == [*lair.pin.loot] and not host.has(f"Give {lair.pin.loot[0]}")

    host.drag(host.token(-fighter), others[1].pin.points[0])
    assert [*host.state.level.apart] == [fighter] and others[1].pin.aloud in host.words()
    host.tap(way_down.pin.points[0])
    host.click("send the party")
    assert [*host.state.level.apart] == [fighter]
    host.drag(host.token(-fighter), host.token(0))
    assert not host.state.level.apart and host.view is view
    check_buttons(host)
    host.click("do Go down")
    assert host.state.here != first and host.window.page.viewpoint.viewer is None


def test_a_drag_shows_the_table_nothing_until_the_drop_and_one_undo_takes_it_back(gm):
    level, unfound = gm.surface.context.map, gm.unfound()
    passed, reached = (entry.pin.points[0] for entry in unfound[:2])
    known, stage, own = level.view(TABLE), gm.stage(), gm.picture()
    gm.down(gm.token(0))
    gm.along(passed, reached)
    assert gm.picture() != own and (level.view(TABLE), gm.stage()) == (known, stage)
    gm.up(reached)
    assert [entry.title for entry in level.view(TABLE).key[len(known.key) :]] == [unfound[1].title]

    gm.press("Ctrl+Z")
    assert level.view(TABLE) == known
    gm.click("redo last")
    assert level.view(TABLE).shows_spot(reached)


def test_stray_taps_move_nobody_and_undo_takes_back_the_fog_brush_before_a_move(gm):
    level, step = gm.surface.context.map, gm.state.step
    known = level.view(TABLE)
    spot = 2150, 300
    for _ in range(2):
        gm.tap(spot)
    gm.press("L")
    assert (gm.state.step, level.view(TABLE)) == (step, known)
    gm.drag((2150, 300), (2150, 400))
    assert level.view(TABLE) != known
    gm.press("Ctrl+Z", "V")
    assert (gm.state.step, level.view(TABLE)) == (step, known)
    gm.tap((2150, 300))
    gm.click("option Send the party here")
    assert gm.state.level.party == pytest.approx((2150, 300), abs=4)


def test_an_attack_is_three_taps_or_two_with_an_explorer_selected(gm):
    crab = gm.state.foe
    gm.table.send(gm.state.gm, "AddMonster", {"species": "Troll"})
    settle()
    gm.tap(gm.token(crab))
    gm.click("do Attack")
    gm.tap(gm.token(-2))
    assert gm.state.outcome.heading == "Zenobia attacks" and gm.state.foe == crab
    troll = gm.state.foes[-1].number
    gm.tap(gm.token(-3))
    gm.tap(gm.token(troll))
    gm.click("do Attack")
    assert gm.state.outcome.heading == "Fennick attacks" and gm.state.foe == troll


def test_an_explorer_is_hurt_and_healed_and_tested_from_their_card(gm):
    gm.click("explorer 3", "do Heal", "option 2")
    assert gm.state.explorer(3).hp == 4 and "HP 4/8" in gm.words()
    gm.click("explorer 1", "do Damage", "UseShield")
    assert gm.state.explorer(1).hp == 7 and "shield takes the blow" in gm.words()
    gm.click("Stunt", "explorer 2")
    assert "Zenobia rolls" in gm.last_said


def test_an_explorer_who_is_apart_rejoins_from_their_menu(gm):
    gm.drag(gm.token(-1), gm.unfound()[0].pin.points[0])
    assert [*gm.state.level.apart] == [1]
    gm.click("explorer 1", "do Rejoin")
    assert not gm.state.level.apart


def test_spending_a_hard_move_lists_them_and_choosing_is_optional(gm):
    gm.table.send(0, "CorrectOwed", {"owed": 2})
    settle()
    assert gm.find("ChooseHardMove").label == "2 hard moves owed"
    gm.press("X", "Enter", "X", "2")
    assert (gm.state.owed, gm.state.outcome.heading) == (0, "Lantern Crab: Lures with light")


def test_the_zoom_is_as_it_was_left_after_drawing_and_after_a_hand_back(gm):
    gm.press("+", "+")
    gm.drag((1100, 300), (1000, 330))
    seen = gm.surface.context.seen
    gm.press("P", "Esc")
    assert gm.surface.context.seen == pytest.approx(seen, abs=1)
    gm.click("hand back", "curtain", "keep")
    assert gm.surface.context.seen == pytest.approx(seen, abs=1)


def test_a_pin_is_placed_and_written_in_the_view(gm):
    gm.press("Q")
    gm.tap((2150, 300))
    gm.type("Well <b>")
    gm.click("done")
    assert gm.unfound()[-1].title == "Well <b>" and gm.has("send the party")


def test_the_district_page_stays_scrolled_when_one_of_its_moves_changes_it(gm):
    gm.click("SwitchUncovering")
    tile = gm.find("SwitchUncovering")
    assert gm.state.fog_by_hand and tile.visibleRegion().boundingRect().size() == tile.size()


def test_a_level_on_paper_is_fought_from_the_lists(gm):
    gm.table.send(gm.state.gm, "MarkOnPaper", {})
    settle()
    gm.click("explorer 1", f"monster {gm.state.foe}", "do Attack")
    assert gm.surface is None and gm.state.outcome.heading == "Old Marl attacks"


@pytest.mark.parametrize(("game", "alone"), [(1, True), (2, False)], ids=["fourteen", "five"])
def test_everything_fits_and_a_tokens_menu_covers_no_token(host, game, alone):
    host.open_sample_game(game, alone=alone)
    assert all(host.has(f"explorer {one.number}") for one in host.state.living)
    assert barriers(host.window) == []
    host.press("F8")
    assert host.window.page.log.journal.height() > 200
    for token in (host.state.foe, -1, 0):
        host.tap(host.token(token))
        check_buttons(host)
        menu = [tile for tile in host.showing(Tile) if tile.objectName().startswith("do ")]
        boxes = [QRect(t.mapTo(host.window, t.rect().topLeft()), t.size()) for t in menu]
        spots = [host.spot(one.at) for one in host.surface.context.laid_tokens()]
        assert menu and not any(box.contains(spot) for box in boxes for spot in spots)


def test_a_level_with_no_map_is_given_one_without_leaving_the_view(host):
    host.click("new")
    host.type("Ana, Bo, Cy")
    host.press("Enter")
    host.click("kind thoth", "start", "QuickFill", "option words")
    host.click("main", "SetOut", "main", "keep", "main", "deal map")
    assert host.surface and host.state.level.party and not host.has("deal map")
    host.press("Ctrl+Z")
    assert host.has("deal map")
    host.table.send(host.state.gm, "MarkOnPaper", {})
    settle()
    assert not host.has("deal map")


def test_an_explorer_who_is_down_can_be_saved_as_quickly_as_killed(host):
    host.open_sample_game(1, alone=False)
    strip = host.find("Dies").parent()
    assert [tile.objectName() for tile in strip.findChildren(Tile)][:2] == ["Heal", "Dies"]


def test_a_monsters_menu_has_room_for_its_name(gm):
    gm.table.send(gm.state.gm, "AddMonster", {"species": "Mechanised Crabfolk"})
    settle()
    gm.tap(gm.token(gm.state.foes[-1].number))
    title = gm.find("its card")
    assert title.width() >= title.snug().minimumWidth() and gm.has("do Show card")


@pytest.mark.parametrize("seen", [False, True], ids=["alone", "streamed"])
def test_a_result_is_held_back_only_if_someone_can_see_the_stage(host, seen):
    host.open_sample_game(2, alone=True)
    host.controller.settings.moments = "full"
    broadcast = Broadcast(host.controller.director)
    if seen:
        broadcast.feed()
    owed = host.state.owed
    while host.state.owed == owed:
        host.press("Enter")
    assert host.table.suspense.hiding == seen


def test_an_open_question_follows_a_change_of_weapon_made_elsewhere(host):
    host.controller.open_sample("thoth")
    settle()
    explorer = next(one for one in host.state.on_the_level if in_hand(one) != BARE_HANDS)
    host.click("Attack")
    tile = f"option {explorer.number}"
    assert "Bare hands" not in host.find(tile).hint
    host.table.send(explorer.owner, "Wield", {"explorer": explorer.number, "weapon": BARE_HANDS})
    settle()
    assert "Bare hands" in host.find(tile).hint


def test_a_long_monster_move_is_whole_in_the_list_of_hard_moves(gm, monkeypatch):
    gm.table.send(gm.state.gm, "AddMonster", {"species": "Loquacious Worm"})
    settle()
    cut, elided = [], text.elided

    def watch(words, font, width):
        cut.extend({elided(words, font, width)} - {words})
        return elided(words, font, width)

    monkeypatch.setattr(text, "elided", watch)
    gm.click("ChooseHardMove")
    tiles = [one for one in gm.showing(Tile) if one.objectName().startswith("option monster")]
    longest = max(tiles, key=lambda tile: len(tile.label))
    longest.grab()
    assert len(longest.label) > 35 and not [words for words in cut if longest.label[:9] in words]


def test_a_long_title_gives_way_to_the_status(host):
    host.controller.open_sample("thoth")
    settle()
    level = host.state.level
    title = "The Drowned Embalmers’ Mile and the Weighing House Beyond It"
    level.entries = [title, *level.entries[1:]]
    host.click("curtain", "keep")
    (bar,) = host.showing(PlayBar)
    (status,) = (one for one in bar.findChildren(Label) if one.text.startswith("For "))
    assert status.width() >= status.sizeHint().width()
