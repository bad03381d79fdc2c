import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from companion_ui.console.secret_blocks import DiceView
from companion_ui.widgets.notice import notify
from tests.support.host import settle


def dice_in_the_window(host):
    return [list(tray.dice.faces) for tray in host.window.findChildren(DiceView)]


def test_dice_show_only_while_the_key_is_held_and_the_stage_is_told(playing):
    playing.press("C", "3", "D")
    assert "Pass the laptop to Imogen" in playing.words()
    assert dice_in_the_window(playing) == []

    playing.hold()
    assert dice_in_the_window(playing) == [playing.state.auction.dice[3]]
    assert playing.table.view().note == "Imogen looks at their dice."

    playing.let_go()
    assert dice_in_the_window(playing) == []


def test_the_mouse_holds_it_too_and_the_laptop_goes_round(playing):
    playing.press("C", "3", "D", "Right")
    handle, point = playing.window.windowHandle(), playing.point_at("hold")

    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=point)
    settle()
    assert dice_in_the_window(playing) == [playing.state.auction.dice[4]]

    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=point)
    settle()
    assert dice_in_the_window(playing) == []


def test_changing_seat_while_holding_shows_nothing_of_the_new_seat(playing):
    playing.press("C", "3", "D")
    playing.hold()

    playing.hold(Qt.Key.Key_5)

    assert dice_in_the_window(playing) == []


def test_the_curtain_closes_when_the_window_loses_focus(playing, qtbot):
    playing.press("D", "N")
    playing.type("the key is in the soup")
    other = QWidget()
    qtbot.addWidget(other)

    other.show()
    other.activateWindow()
    settle()

    assert playing.window.overlays == []
    assert "soup" not in playing.words().replace(playing.state.setup.scenario.opening, "")
    assert playing.table.draft(1, "notes") == "the key is in the soup"


def test_notes_are_each_seats_own_and_outlast_undo_and_a_restart(playing):
    playing.press("Enter", "D", "N")
    playing.type("Quill took the bribe")
    playing.press("Esc", "Ctrl+Z")
    playing.restart()
    playing.click("continue")

    playing.press("D", "N")
    assert "bribe" not in playing.words()
    playing.press("Esc", "D", "2", "N")
    assert "Quill took the bribe" in playing.words()


def test_notes_and_story_are_searched_beside_ones_own_checklist(playing):
    playing.tell("Venn loses a hat.")
    playing.press("K", "2", "K", "3", "K", "4", "K", "5", "K", "6", *["Enter"] * 4, "Y", "Enter")
    playing.press("D", "3", "N")
    playing.type("sat on the hat")
    playing.press("Enter")
    playing.type("fled")
    line = playing.table.sheet().checklist.rows[0].line

    playing.click("search")
    playing.type("hat")
    playing.click(f"tick {line} 3")

    assert playing.find("found").text == "sat on the hat\nVenn loses a hat."
    assert playing.last_said == "Imogen claims +7."
    assert not playing.has(f"tick {line} 1")


def test_shared_notes_join_the_public_search(playing):
    playing.press("D", "N")
    playing.type("I opened the crate")
    playing.click("ShareNotes", "ShareNotes")
    assert playing.table.journal().entries("notes") == []
    playing.click("back", "ShareNotes", "sure")

    assert [told.quote for told in playing.table.journal().entries("notes")] == [
        "I opened the crate"
    ]


def test_a_monster_is_noted_behind_the_curtain_and_stays_there(host):
    host.start("destroy-all-buildings")
    host.begin()
    host.press("D", "N")
    host.click("Conceive")
    host.type("A vast moth")
    host.press("Enter")
    assert "A vast moth" in host.words()

    host.press("Esc")

    assert "moth" not in host.words()
    assert host.state.players[1].concept == "A vast moth"


def test_a_mirrored_tv_is_asked_to_look_away_first(playing):
    playing.press("D")
    assert "look away" not in playing.words()

    playing.click("close", "menu", "mirrored", "close", "curtain")

    assert "everyone else, look away" in playing.words()


@pytest.mark.parametrize("key", ["Esc", "Right"])
def test_a_refusal_behind_the_curtain_is_not_left_for_the_next_person(playing, key):
    playing.press("D")
    notify(playing.window, "You hold no sixes.")

    playing.press(key)

    assert playing.notice == "" and "sixes" not in playing.words()
