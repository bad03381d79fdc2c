from random import Random

import pytest
from PySide6.QtCore import QPoint

from companion.games import KINDS
from companion.hands.payloads import hand_of
from companion.rules.shelves import moves_on
from companion_ui.widgets.tile import Tile
from tests.support.any_game import play_on, start


def listed(host):
    tiles, dialog = host.showing(Tile), host.window.overlays[-1]
    return {t.objectName(): t.mapTo(dialog, QPoint()) for t in tiles if t.objectName() != "close"}


def test_no_move_shifts_when_the_phase_changes(playing):
    playing.press("M")
    in_the_story, refused = listed(playing), playing.find("AllPass").refused
    playing.press("Esc", "C", "3", "Enter", "M")

    assert listed(playing) == in_the_story
    assert refused and not playing.find("AllPass").refused
    assert "MoveStock" not in in_the_story  # the scenario has none


def test_typing_finds_a_move_and_enter_begins_it(playing):
    playing.press("M")
    playing.type("AWAY ste")
    assert [*listed(playing)] == ["StepAway"]

    playing.press("Enter")
    playing.click("option 4")
    assert playing.last_said == "Kwame steps away."


def test_a_heading_finds_its_moves_and_a_move_in_view_is_found_too(playing):
    playing.press("M")
    playing.type("corrections")
    assert {"CorrectBeads", "CorrectRound"} <= listed(playing).keys()

    playing.press("Esc", "M")
    playing.type("strike")
    assert [*listed(playing)] == ["Black"]


def test_enter_makes_no_move_unless_one_is_found_and_allowed(playing):
    step = playing.state.step
    playing.press("M", "Enter")
    playing.type("<b>zebra")
    playing.press("Enter", "Down")
    assert listed(playing) == {} and "No move has those words" in playing.words()

    playing.press("Esc", "M")
    playing.type("come back")
    playing.press("Enter")
    assert "is not away" in playing.notice
    assert playing.state.step == step


def test_down_goes_to_the_moves_and_typing_comes_back(playing):
    playing.press("M", "Down", "Down")
    assert playing.window.focusWidget().objectName() == "SkipTurn"

    playing.press(*"CHAI")
    assert [*listed(playing)] == ["ChangeChair"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_headings_and_their_moves_keep_their_order_all_game(campaign, kind):
    table, random = start(campaign, kind), Random(1)
    first, orders = table.sheet().more, set()

    for _ in range(25):
        play_on(table, random, 3)
        assert table.sheet().more == first
        for seat in table.state.seated:
            on_the_phone = moves_on(shelves := hand_of(table, seat).more)
            assert len(set(on_the_phone)) == len(on_the_phone)
            orders.add(tuple(one.heading for one in shelves))

    assert all(one.heading for one in first)
    assert all("Just now" not in order[:-1] for order in orders)
