"""A click too many, or a redraw at a bad moment, makes no move that nobody meant."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.host import settle


def double_click(host, name):
    point = host.point_at(name)
    QTest.mouseClick(host.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=1)
    settle()
    QTest.mouseClick(host.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=1)
    settle()
    QTest.mouseMove(host.window.windowHandle(), point, delay=1000)  # the next click is a new one


def test_a_double_click_ends_one_turn(playing):
    double_click(playing, "main")

    assert playing.state.turn == 2


def test_a_double_click_does_not_answer_the_question_that_it_opens(playing):
    playing.click("Give")
    double_click(playing, "option 1")
    double_click(playing, "option 4")

    assert playing.window.page.moves.picker.form.trail() == ["Noor", "Kwame"]


def test_quick_clicks_on_a_stepper_all_count(host):
    host.click("new")
    double_click(host, "beads plus")

    assert "60 beads each" in host.words()


def test_a_button_reached_by_tab_keeps_the_keyboard_when_it_is_redrawn(host):
    host.click("new")
    while host.window.focusWidget().objectName() != "beads plus":
        host.press("Tab")

    host.press("Enter", "Enter", "Enter")

    assert "65 beads each" in host.words()


def test_the_keyboard_does_not_fall_to_a_neighbour_when_its_button_goes(playing):
    playing.press("Enter", "Ctrl+Z")
    playing.find("redo").setFocus()

    playing.press("Enter", "Enter")

    assert playing.state.turn == 3


@pytest.mark.parametrize(("key", "line"), [("S", "typing"), ("F", "search")])
def test_a_shut_drawer_opens_for_typing(playing, key, line):
    playing.press("F4", key)
    playing.type("cargo")

    assert playing.find(line).text() == "cargo"


@pytest.mark.parametrize("overtaken", [False, True])
def test_a_press_that_a_phone_s_move_overtakes_does_not_make_the_next_move(playing, overtaken):
    handle, point = playing.window.windowHandle(), playing.point_at("main")
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=point)
    if overtaken:
        playing.table.send(1, playing.table.sheet().main, {})
    step = playing.state.step

    QTest.mouseMove(handle, point + QPoint(2, 0))
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=point)
    settle()

    assert (playing.state.step == step) == overtaken


@pytest.mark.skipif(sys.platform == "darwin", reason="its keys are numbered in another way")
def test_a_letter_s_key_works_with_the_keyboard_set_to_another_script(playing):
    plain = Qt.KeyboardModifier.NoModifier
    event = QKeyEvent(QEvent.Type.KeyPress, ord("В"), plain, 40, ord("D"), 0, "в")

    QApplication.sendEvent(playing.window, event)

    assert playing.has("hold")


def test_words_typed_on_after_a_cable_has_shut_the_curtain_make_no_move(playing):
    playing.press("D", "N")
    playing.type("I mean to")
    step = playing.state.step

    playing.window._typing_on.setInterval(3_600_000)  # however slow the machine, there is no pause
    playing.window.screen().geometryChanged.emit(playing.window.screen().geometry())
    playing.press("Space", "S", "T", "A", "B", "Enter")

    assert not playing.window.overlays
    assert (playing.state.step, playing.find("typing").text()) == (step, "")
    assert playing.table.draft(1, "notes") == "I mean to"
