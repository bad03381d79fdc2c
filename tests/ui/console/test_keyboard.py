"""The console with no mouse, and with a screen reader."""

import pytest
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QScrollArea

from companion_ui.console.prompt_panel import PromptPanel
from companion_ui.theme.contrast import ratio
from companion_ui.widgets.containers import Dialog, Scroll
from companion_ui.widgets.layout import column
from companion_ui.widgets.text import Label
from tests.support.buttons import tab_round
from tests.support.host import settle


def focused(host):
    return host.window.focusWidget().objectName()


def heard(widget):
    """All that an assistive tool can read, whether or not it is on screen."""

    def read(part):
        kinds = QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value
        yield from map(part.text, kinds)
        for index in range(part.childCount()):
            yield from read(part.child(index))

    return "\n".join(read(QAccessible.queryAccessibleInterface(widget)))


def test_tab_starts_at_the_main_move_and_keeps_its_order_through_play(playing):
    playing.press("Enter")
    before = [widget.objectName() for widget in tab_round(playing.window)]
    playing.window.setFocus()
    playing.press("C", "Esc", "Enter")

    assert before[:2] == ["main", "typing"]
    assert before.index("seat 1") < before.index("seat 6") < before.index("undo")
    assert [widget.objectName() for widget in tab_round(playing.window)] == before


def test_the_focus_outlasts_a_move_and_a_card(playing):
    step = playing.state.step
    playing.press("Tab", "Enter", "Space")
    assert (focused(playing), playing.state.step) == ("main", step + 2)

    playing.press("F1", "Tab", "Esc")
    assert focused(playing) == "main"


def test_the_arrows_go_from_button_to_button(playing):
    playing.find("curtain").setFocus()

    playing.press("Right")
    assert focused(playing) == "more moves"
    playing.press("Left")
    assert focused(playing) == "curtain"


@pytest.mark.parametrize("name", ["main", "undo", "seat 2", "journal", "typing"])
def test_the_focus_is_plain_to_see_on_any_ground(playing, name):
    widget = playing.find(name)
    before = widget.grab().toImage()
    widget.setFocus()
    settle()
    after, x = widget.grab().toImage(), widget.width() // 2

    def strongest(y):
        return ratio(QColor(before.pixel(x, y)), QColor(after.pixel(x, y)))

    assert max(map(strongest, range(7))) >= (2.5 if name == "typing" else 3)


def test_the_log_rewinds_by_keyboard_and_leaves_other_keys_alone(playing):
    step = playing.state.step
    playing.press("Enter", "Enter", "Enter")
    playing.find("journal").setFocus()

    playing.press("Home", "Enter")
    assert playing.state.step == step + 3
    playing.press("Down", "Down", "Enter")
    assert playing.state.step == step + 1
    playing.press("Ctrl+Y")
    assert playing.state.step == step + 2


@pytest.mark.parametrize("keys", [("PgDown",), ("Tab", "Tab", "Down")])
def test_a_card_of_words_scrolls_by_keyboard(host, keys):
    words = Scroll(column(*(Label(f"Line {number}") for number in range(80))))
    host.window.lay_over(Dialog("Long", tall=True).add((words, 1)))
    settle()

    host.press(*keys)

    assert host.showing(QScrollArea)[0].verticalScrollBar().value() > 0


def test_painted_words_and_switches_have_their_roles(playing):
    card = QAccessible.queryAccessibleInterface(playing.showing(PromptPanel)[0])
    assert card.role() == QAccessible.Role.StaticText
    assert playing.table.sheet().headline in card.text(QAccessible.Text.Name)

    playing.press("Enter")
    seats = [QAccessible.queryAccessibleInterface(playing.find(f"seat {n}")) for n in (1, 2)]
    assert [bool(seat.state().checked) for seat in seats] == [False, True]


def test_a_move_and_a_refusal_are_announced(playing, monkeypatch):
    said = []

    class Listening:
        def isActive():
            return True

        def updateAccessibility(event):
            said.append(event.message())
            QAccessible.updateAccessibility(event)

    monkeypatch.setattr("companion_ui.widgets.indicators.QAccessible", Listening)
    playing.press("Enter", "W")

    assert said == [f"{playing.last_said} {playing.table.sheet().headline}", playing.notice]


def test_a_screen_reader_finds_dice_only_while_the_curtain_is_held(host):
    host.controller.open_sample("cage-match")
    settle()
    host.press("D")
    assert "Your dice: " not in heard(host.window)

    host.find("hold").setFocus()
    host.hold()
    assert "Your dice: " in heard(host.window)

    host.let_go()
    assert "Your dice: " not in heard(host.window)
