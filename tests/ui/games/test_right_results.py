"""What the console and the stage say and do, where a near miss would mislead the table."""

import pytest
from PySide6.QtCore import QSize, Qt

from companion.chronicle.statistics import record_of
from companion_ui.games import scene_for
from companion_ui.stage.snapshot import render_scene
from tests.support.expedition import ASH, FENNICK, MARL, Trip
from tests.support.gods import Gods
from tests.support.host import settle
from tests.support.legibility import written_on
from tests.support.quests import open_table
from tests.support.sitting import JAMES, JOHN, KATE, Sitting


def opened(host, played):
    open_table(host, played.table, fresh=True)
    return host


@pytest.mark.parametrize(("real", "trait"), [("face", "die Travel"), ("rank", "gift Travel")])
def test_a_real_die_or_card_is_never_dropped_for_the_app_s(host, campaign, real, trait):
    opened(host, Gods(campaign).begin()).click("seat 2", f"real {real}")
    step = host.state.step
    host.click(trait)
    assert host.state.step == step

    host.click("option 4")
    assert host.state.action.effects.total == 4


def test_a_debt_is_captioned_from_the_side_that_its_words_take(host, campaign):
    gods = Gods(campaign).begin()
    gods.weave("KH", "QS", "Creditor")
    opened(host, gods).press("T")
    scene = host.controller.director.scene
    scene.settle()

    written = repr(written_on(scene))
    assert "now owes" in written and "'Owing'" in written and "'Creditor'" not in written


@pytest.mark.parametrize(
    ("kind", "offered"), [("gods", False), ("thoth", False), ("cage-match", True)]
)
def test_only_a_game_with_a_score_sheet_offers_to_export_its_lines(host, kind, offered):
    host.controller.open_sample(kind)
    settle()
    host.controller.open(host.table.campaign.path)
    settle()
    host.click("export")

    assert host.has("pdf") and host.has("score lines") == offered


@pytest.mark.parametrize(
    ("lay", "sought"),
    [(lambda campaign: Gods(campaign).begin(), "quest 1"), (lambda c: Trip(c).set_out(), "enters")],
)
def test_the_search_behind_the_curtain_finds_the_story_of_any_game(host, campaign, lay, sought):
    opened(host, lay(campaign)).press("D", "N")
    host.click("search")
    host.type(sought)

    assert sought in host.find("found").text.lower()


def test_a_second_enter_does_not_look_behind_the_curtain(host, campaign):
    trip = Trip(campaign).set_out()
    trip.host("ShowCity")
    secret = trip.state.level.entries[1]
    opened(host, trip).press("Enter")
    host.hold(Qt.Key.Key_Return)
    assert host.has("hold") and secret not in host.words()
    host.let_go(Qt.Key.Key_Return)
    host.hold()
    assert secret in host.words()
    host.let_go()


def test_an_explorer_keeps_their_key_and_place_when_another_falls(host, campaign):
    opened(host, Trip(campaign).set_out())

    def choices():
        host.click("Defend")
        tiles = [host.find(f"option {number}") for number in (FENNICK, ASH)]
        found = [(tile.key, tile.mapTo(host.window, tile.rect().center())) for tile in tiles]
        host.press("Esc")
        return found

    before = choices()
    host.table.send(host.state.gm, "Dies", {"explorer": MARL})
    settle()

    assert choices() == before and [key for key, _ in before] == ["3", "4"]


def test_quick_fill_s_2_always_means_the_districts(host, campaign):
    opened(host, Trip(campaign)).press("Q", "1", "Q", "2")

    assert host.last_said == "Ideas fill in the districts."


def test_a_seat_keeps_its_number_when_another_leaves(host, campaign):
    opened(host, Sitting(campaign)).table.send(JAMES, "Leave", {})
    settle()

    assert [host.find(f"seat {seat}").key for seat in (KATE, JOHN)] == ["1", "4"]


def test_after_a_match_the_doom_slot_is_as_empty_as_before(qapp, campaign):
    trip, scene = Trip(campaign).set_out(), scene_for("thoth")

    def tray():
        scene.show_view(trip.table.view())
        scene.settle()
        return render_scene(scene, QSize(1920, 1080)).copy(scene.panels["doom"].rect.toRect())

    empty = tray()
    for holds_a_die in (True, False):
        trip.will_roll([4])
        trip.host("Doom")
        assert (tray() != empty) == holds_a_die


def test_an_ended_expedition_is_past_and_counts_as_in_the_record(host, campaign):
    Sitting(campaign).go_on_to("result")
    Trip(campaign).set_out().host("GoHome")
    kate = next(player for player in record_of(campaign).players if player.seat == KATE)
    campaign.close()
    host.controller.open(campaign.path)
    settle()

    assert "in progress" not in host.words().lower() and "past games" in host.words().lower()
    assert kate.games == 2 and "1 win in 2 games" in host.words()
