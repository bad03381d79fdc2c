"""Two things that any game may ask of the console, tried on a Cage Match that is made to ask."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QDialog, QWidget

from companion.games.cage_match.game import CageMatch
from companion.rules.seating import Rename, StepAway
from companion_ui.console.game_panel import Extras, GamePanel
from companion_ui.games.catalogue import Entry
from companion_ui.widgets.layout import column
from companion_ui.widgets.notice import notify
from companion_ui.widgets.tile import Tile
from tests.support.host import settle

SECRET = "Your dice: "


class Chairs(GamePanel):
    title, key = "Chairs", "Z"

    def __init__(self, sitting):
        seat = sitting.table.state.seated[-1]
        super().__init__(
            sitting,
            column(
                Tile("Away", lambda: sitting.make("StepAway", {}, seat), name="away"),
                Tile("Rename", lambda: self.ask("Rename", seat=seat), name="rename"),
                Tile(
                    "Share", lambda: sitting.make("ShareNotes", {"notes": "x"}, seat), name="share"
                ),
            ),
        )


@pytest.fixture
def host(host, monkeypatch):
    """The first player present holds the role."""
    plain = CageMatch.sheet

    def sheet(self, state, viewer, history):
        role = {"holder": state.present[0], "role": "Umpire"}
        return plain(self, state, viewer, history).model_copy(update=role)

    monkeypatch.setattr(CageMatch, "sheet", sheet)
    monkeypatch.setattr(Entry, "extras", lambda _, sitting, *a, **k: Extras([Chairs(sitting)]))
    host.controller.open_sample("cage-match")
    settle()
    return host


@pytest.fixture
def kept(host):
    assert SECRET not in host.words()
    host.press("D", "K")
    assert SECRET in host.words()
    return host


def test_the_holder_keeps_their_secrets_in_view_through_play_and_the_stage_has_none(kept):
    kept.click("main")
    assert SECRET in kept.words()
    assert kept.controller.director.scene._view == kept.table.view()


@pytest.mark.parametrize("key", ["D", "F4"])
def test_handing_back_or_turning_a_lone_laptop_to_the_table_clears_the_secrets(kept, key):
    kept.press(key)
    assert SECRET not in kept.words()


def test_the_console_is_public_once_the_role_moves_and_undo_does_not_reopen_it(kept):
    kept.table.play(kept.state.present[0], StepAway())
    settle()
    assert SECRET not in kept.words()
    kept.press("Ctrl+Z")
    assert SECRET not in kept.words()


def test_a_change_of_screens_clears_the_secrets(kept):
    kept.controller.screens.changed.emit()
    settle()
    assert SECRET not in kept.words()


def test_the_holder_s_notes_are_saved_on_handing_back(kept):
    kept.click("notes")
    kept.type("Quill has the key")
    kept.click("hand back")
    assert kept.table.draft(kept.state.present[0], "notes") == "Quill has the key"
    assert "Quill has the key" not in kept.words()


def test_nobody_else_is_offered_the_console(host):
    host.press("D", "Right")
    assert host.has("hold") and not host.has("keep")


def test_a_mirrored_screen_cannot_be_kept(host):
    host.controller.settings.mirrored = True
    host.press("D", "K")
    assert "TV shows this screen" in host.notice
    assert SECRET not in host.words()


def test_a_panel_makes_moves_that_can_be_undone_and_says_why_one_is_refused(host):
    host.press("Z")
    host.click("away")
    assert host.last_said == "Rafa steps away."
    host.click("away")
    assert host.notice == "Rafa is away."
    host.press("Ctrl+Z", "Esc")
    assert len(host.state.present) == 6 and host.has("main") and not host.has("away")


def test_a_panel_cannot_make_a_curtained_move_in_public(host):
    step = host.state.step
    host.click("Chairs", "share")
    assert "behind the curtain" in host.notice and host.state.step == step


def test_a_panel_hands_a_question_to_the_console_and_returns_after_it(host):
    host.click("Chairs", "rename")
    host.type("Raf")
    host.press("Enter")
    assert host.table.journal().moves()[host.state.step] == Rename.__name__
    assert host.has("rename")


def test_a_kept_console_hides_its_secrets_and_cards_when_another_window_is_used(kept, qtbot):
    kept.press("M")
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    settle()

    assert SECRET not in kept.words()
    assert (kept.window.page.viewpoint.viewer, kept.window.overlays) == (None, [])


def test_the_menu_regains_its_width_with_its_key(host):
    width = host.find("menu").width()

    host.press("Z")
    assert host.find("menu").width() < width
    host.press("Esc")
    assert host.find("menu").width() == width


def test_a_kept_console_stays_kept_while_it_asks_for_a_file(kept):
    dialog = QDialog(kept.window)
    dialog.show()
    dialog.activateWindow()
    settle()

    assert not kept.window.isActiveWindow()
    assert SECRET in kept.words()
    dialog.reject()


@pytest.mark.parametrize("key", ["F2", "F6"])
def test_a_pause_or_a_lesson_round_a_lone_laptop_hands_it_back(kept, key):
    kept.press(key)
    assert kept.window.overlays and SECRET not in kept.words()


def test_a_lone_laptop_is_handed_back_before_it_shows_the_code_to_scan(kept):
    seen = []
    page = kept.window.page
    page._callbacks = replace(page._callbacks, phones=lambda: seen.append(kept.has("notes")))

    kept.press("F5")

    assert seen == [False] and SECRET not in kept.words()


def test_what_the_holder_was_refused_or_searched_for_goes_with_them(kept):
    kept.press("F")
    kept.type("traitor")
    notify(kept.window, "You hold no sixes.")

    kept.click("hand back")

    assert "sixes" not in kept.words()
    assert kept.find("search").text() == ""


def test_a_question_that_the_holder_began_goes_when_the_role_does(kept):
    holder, other = kept.state.present[:2]
    kept.window.page.moves.begin("Rename", other)
    assert kept.has("answer")

    kept.table.play(holder, StepAway())
    settle()

    assert not kept.has("answer")
