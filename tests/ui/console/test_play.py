import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from companion_ui.console.log import Journal
from companion_ui.stage.title import TitleScene
from companion_ui.theme import accessibility, text
from companion_ui.theme.paint import Pictures
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile
from tests.support.host import settle


def logged(host):
    (journal,) = host.showing(Journal)
    return [told.quote if journal.in_full else told.text for told in journal.told]


def test_typed_letters_are_words_and_not_keys(playing):
    playing.tell("Captain Venn tacks, 3 times, by dead reckoning.")

    assert playing.state.sentence.text == "Captain Venn tacks, 3 times, by dead reckoning."
    assert playing.state.turn == 2
    assert playing.find("typing").text() == ""


def test_a_half_typed_sentence_outlasts_another_move_and_a_restart(playing):
    playing.press("S")
    playing.type("Captain Venn looks for")
    playing.click("Give", "option 1", "option 2", "option 1")

    playing.restart()
    playing.click("continue")

    assert playing.find("typing").text() == "Captain Venn looks for"


def test_a_sentence_being_typed_when_it_is_challenged_is_not_lost(playing):
    playing.press("S")
    playing.type("Captain Venn abandons ship.")

    playing.click("Challenge", "option 3")

    assert playing.last_said == "Imogen challenges Noor."
    assert playing.state.sentence.text == "Captain Venn abandons ship."
    assert playing.window.page.moves.line.text() == ""


def test_a_sentence_that_is_too_long_is_refused_and_kept(playing):
    playing.tell("on and " * 80)

    assert "characters long" in playing.notice
    assert playing.find("typing").text() == "on and " * 80
    assert playing.state.told == 0


def test_a_dimmed_button_says_why(playing):
    playing.click("Green")

    assert playing.notice == "No sentence is being challenged."
    assert playing.notice in playing.find("Green").toolTip()


def test_a_bid_that_is_too_low_is_refused(playing):
    playing.press("C", "3", "9", "Enter", "4", "Enter")

    assert playing.notice == "It must be from 10 to 50."
    assert playing.last_said == "Imogen bids 9."


def test_an_illegal_lucky_number_looks_like_any_other_until_it_is_pressed(playing):
    playing.press("C", "3", "Enter", "R")
    dice = playing.state.auction.dice[3]
    rarest = min(range(1, 7), key=dice.count)
    assert not any(playing.find(f"option {face}").refused for face in range(1, 7))

    playing.press(str(rarest))

    assert playing.notice == "The lucky number must be a face that you rolled most often."
    assert playing.state.auction.stage == "declaring"


def test_escape_steps_back_through_a_half_made_move(playing):
    step = playing.state.step
    playing.press("T", "1", "2", "Esc", "3", "5", "Enter")
    assert playing.last_said == "Noor gives Imogen 5 beads."

    playing.press("T", "1", "Esc", "Esc")
    assert playing.has("main")
    assert playing.state.step == step + 1


def test_a_key_that_is_leant_on_makes_one_move(playing):
    playing.press("Enter")
    for _ in range(5):
        repeat = QKeyEvent(
            QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier(0), "", True
        )
        QApplication.sendEvent(playing.window, repeat)

    assert playing.state.told == 1


def test_pressing_enter_again_and_again_never_opens_the_sheet(playing):
    playing.press("K", "2", "K", "3", "K", "4", "K", "5", "K", "6", *["Enter"] * 12)

    assert playing.state.phase == "facts"


def test_undo_and_redo_are_labelled_and_survive_a_restart(playing):
    playing.press("K", "6", "T", "1", "2", "9", "Enter", "Ctrl+Z")

    playing.restart()
    playing.click("continue")

    assert playing.find("undo").hint == "Pip dies"
    assert playing.find("redo").hint == "Noor gives Tomas 9 beads"
    playing.press("Ctrl+Y")
    assert playing.state.players[2].beads == 59


def test_a_line_of_the_log_can_be_rewound_to(playing):
    playing.press("Enter", "Enter")
    (journal,) = playing.showing(Journal)

    second = journal.visualItemRect(journal.item(1)).center()
    QTest.mouseClick(journal.viewport(), Qt.MouseButton.LeftButton, pos=second)
    settle()
    playing.click("rewind")

    assert (playing.state.told, playing.state.turn) == (1, 2)


def test_the_story_is_searched_by_any_of_its_words(playing):
    playing.tell("Venn loses a HAT to the wind.")
    playing.tell("Quill fines the wind.")

    playing.press("F")
    assert len(logged(playing)) == 2
    playing.type("wind hat")

    assert logged(playing) == ["Venn loses a HAT to the wind."]


def test_seats_are_added_moved_marked_away_and_removed_in_mid_auction(playing):
    playing.press("C", "3", "Enter", "M")
    playing.click("AddSeat")
    playing.type("Ana")
    playing.press("Enter", "2")
    playing.click("more moves", "StepAway", "option 4")
    playing.click("more moves", "ChangeChair", "option 1", "option 5")
    playing.click("more moves", "Leave", "option 6")

    order = [(place.name, place.status) for place in playing.state.seats]
    assert order == [
        ("Tomas", "present"),
        ("Ana", "present"),
        ("Imogen", "present"),
        ("Kwame", "away"),
        ("Yuki", "present"),
        ("Noor", "present"),
        ("Rafa", "gone"),
    ]
    assert playing.find("main").label == "Bid 2 for Yuki"


def test_a_count_is_corrected_in_public(playing):
    playing.click("more moves", "CorrectBeads", "option 2", "option regular")
    playing.press("1", "4", "4", "Enter")

    assert playing.table.view().note == "Corrected: Tomas has 144 regular beads, not 50."


def test_an_each_line_counts_up_and_down(playing):
    playing.press("K", "2", "K", "3", "K", "4", "K", "5", "K", "6", *["Enter"] * 4, "Y")
    while not (rows := [r for r in playing.table.sheet().checklist.rows if "each" in r.points]):
        playing.press("Enter")
    cell = f"tick {rows[0].line} 2"

    playing.click(cell, cell, cell)
    playing.click(cell, button=Qt.MouseButton.RightButton)

    assert playing.find(cell).cell.count == 2


def test_a_pause_covers_the_stage_and_takes_no_moves(playing):
    playing.press("F2", "C")
    assert isinstance(playing.controller.director.scene, TitleScene)

    playing.press("F2")
    assert not isinstance(playing.controller.director.scene, TitleScene)
    assert playing.has("main")


def test_the_rules_card_is_about_the_present_moment(playing):
    playing.press("C", "3", "F1")

    assert "The opening bid may be 0" in playing.words()


def test_with_the_drawer_shut_the_stage_fills_the_window_and_keys_still_work(playing):
    page = playing.window.page
    playing.press("F4", "Enter")
    assert page.stage.size() == playing.window.size()
    assert playing.state.told == 1

    playing.press("C")
    assert page.moves.isVisible()
    playing.press("3")
    assert not page.moves.isVisible()


def test_a_number_is_shown_on_one_button_at_a_time(playing):
    playing.press("C")

    assert [tile.objectName() for tile in playing.showing(Tile) if tile.key == "3"] == ["option 3"]
    playing.press("Esc")
    assert playing.find("seat 3").key == "3"


@pytest.mark.parametrize("larger", [False, True])
def test_the_bar_leaves_words_out_rather_than_cut_them(host, larger):
    accessibility.choose(accessibility.Accessibility(larger_text=larger))
    host.click("sample gods")

    for alone in (True, False):
        host.window.page.set_alone(alone)
        host.window.page.keep_for(host.table.sheet().holder)
        settle()
        labels = [label for label in host.window.page.bar.findChildren(Label) if label.isVisible()]
        assert labels and all(label.width() >= label.sizeHint().width() for label in labels)


def test_undo_and_redo_side_by_side_under_the_stage_keep_their_words_whole(playing, monkeypatch):
    drawn, draw = [], text.draw_lines

    def watch(painter, rect, paragraph, *more):
        drawn.append(paragraph.lines)
        return draw(painter, rect, paragraph, *more)

    playing.press("Enter", "Ctrl+Z")
    monkeypatch.setattr(text, "draw_lines", watch)
    monkeypatch.setattr("companion_ui.widgets.tile._PICTURES", Pictures(0))  # so that they draw
    for name in ("undo", "redo"):
        playing.find(name).grab()

    assert {("Undo",), ("Redo",)} <= set(drawn)
