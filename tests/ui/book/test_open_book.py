import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from companion.games.gods.rules.heroes import NewOracle
from companion.rules.seats import HOST
from companion_ui.passages.linked_text import LinkedText
from companion_ui.stage.passage_card import PassageScene
from tests.support.book import key_of, passages, told_saga, write
from tests.support.gods import ANA, BEN, ORACLE
from tests.support.host import settle
from tests.support.png import png
from tests.support.quests import open_table


@pytest.fixture
def saga(host, campaign):
    """Between quests, beside a TV."""
    open_table(host, told_saga(campaign).table, fresh=True)
    host.window.page.set_alone(False)
    return host


@pytest.fixture
def oracle(saga):
    saga.press("Ctrl+B", "D", "K")
    return saga


def title(host, which="working"):
    if which == "working" and host.has("quest title"):
        return host.find("quest title").text()
    return host.find(f"{which} title").text


def click_link(host, page):
    for text in host.find("working page").findChildren(LinkedText):
        for at in (QPoint(x, 12) for x in range(0, text.width(), 6)):
            if text.isVisible() and text.link_at(QPointF(at)) == page:
                QTest.mouseClick(text, Qt.MouseButton.LeftButton, pos=at)
                return settle()
    raise AssertionError(f"No link to {page}")


def test_the_oracle_invents_a_person_by_typing_and_finds_them_after_a_restart(oracle):
    quest = oracle.state.prepared[0].title
    assert title(oracle) == quest
    oracle.press("A")
    oracle.type("The pilot is [[Old Maron]], sworn to Nyssa.")
    oracle.press("Esc")
    click_link(oracle, key_of(oracle.table.book(ORACLE), "Old Maron"))
    assert (title(oracle), title(oracle, "linked")) == (quest, "Old Maron")
    oracle.click("open wide")
    oracle.press("A")
    oracle.type("He drowned <b>twice</b>.")

    oracle.restart()
    oracle.click("continue")
    oracle.press("Enter", "Ctrl+B", "Ctrl+F")
    oracle.type("drowned twice")
    assert "Maron" not in oracle.words() and not oracle.has("hit 1")
    oracle.press("Esc", "D", "K", "Ctrl+F")
    oracle.type("drowned twice")
    oracle.press("Enter")
    assert title(oracle) == "Old Maron" and "He drowned <b>twice</b>." in oracle.words()


def test_looking_up_leaves_the_tv_alone_and_showing_sends_one_passage(oracle):
    director, game = oracle.controller.director, oracle.controller.director.game_scene
    panels, step = dict(game.panels), oracle.state.step
    oracle.click("page Nyssa", "add passage")
    oracle.type("She lies.")
    oracle.press("Esc", "R")
    oracle.type("The lamps go out.")
    oracle.press("Esc", "Enter", "Ctrl+F")
    oracle.type("ferryman")
    oracle.click("hit 1", "page Nyssa", "show on tv", "back")
    assert (director.scene, game.panels, oracle.state.step) == (game, panels, step)

    oracle.press("T")
    assert isinstance(director.scene, PassageScene)
    assert director.scene.leaves == ["The lamps go out."]
    assert "The TV shows a passage" in oracle.words()
    oracle.click("hide again")
    assert director.scene is game

    oracle.click("show page on tv")
    assert director.scene.card.title == "Nyssa" and "lies" not in str(director.scene.leaves)
    oracle.press("Esc")
    oracle.click("take down card")
    assert director.scene is game


def test_a_lone_laptop_hides_its_secrets_to_show_a_passage(saga):
    saga.window.page.set_alone(True)
    write(saga.table.book(ORACLE), "Nyssa", "She lies.")
    saga.press("Ctrl+B", "D", "K")
    saga.click("page Nyssa", "add aloud")
    saga.type("The lamps go out.")
    saga.press("Esc", "T")
    assert saga.window.overlays == [] and "She lies" not in saga.words()
    assert saga.window.page.stage.view.scene().leaves == ["The lamps go out."]


@pytest.mark.parametrize("how", ["focus", "screens", "role"])
def test_the_oracle_s_book_shuts_with_the_console_and_keeps_what_was_typed(oracle, qtbot, how):
    oracle.click("page Nyssa", "add passage")
    oracle.type("She hides [[Maron]].")
    if how == "focus":
        qtbot.addWidget(other := QWidget())
        other.show()
        other.activateWindow()
    elif how == "screens":
        oracle.controller.screens.changed.emit()
    else:
        oracle.table.play(HOST, NewOracle(oracle=BEN))
    settle()
    assert oracle.window.overlays == [] and "Maron" not in oracle.words()
    kept = passages(oracle.table.book(ORACLE), "My notes" if how == "role" else "Nyssa")
    assert kept == ["She hides Maron." if how == "role" else "She hides <Maron>."]


def test_a_god_is_renamed_and_titled_on_its_page(saga):
    write(saga.table.book(), "Ana", "She serves Aurex.")
    saga.press("Ctrl+B")
    saga.click("page Aurex")
    saga.press("E")
    saga.type("a")
    saga.click("page word")
    saga.type("dess")
    saga.click("page epithet")
    saga.type("Lady of Noon")
    saga.press("Enter")
    assert title(saga) == "Aurexa"
    assert "Goddess of Things" in saga.words() and "Lady of Noon" in saga.words()
    saga.click("page Ana")
    assert "She serves Aurexa." in saga.words()


@pytest.mark.qt_log_ignore("propagateSizeHints")
def test_a_page_is_made_given_a_picture_deleted_and_brought_back(oracle, tmp_path):
    book = oracle.table.book(ORACLE)
    oracle.press("Ctrl+N")
    oracle.type("aurex")
    oracle.press("Enter")
    assert oracle.notice == "There is already a page called Aurex."
    oracle.type(" Bay")
    oracle.click("place", "save page")
    assert title(oracle) == "aurex Bay"
    (picture := tmp_path / "bay.png").write_bytes(png(300, 200))
    oracle.click("edit page", "choose a picture")
    oracle.choose(picture)
    assert book.face(key_of(book, "aurex Bay")).portrait.picture
    oracle.click("delete the page")
    assert not oracle.has("page aurex Bay")
    oracle.click("bring back page")
    assert title(oracle) == "aurex Bay"


def test_news_from_a_phone_arrives_without_disturbing_the_typist(saga):
    saga.press("Ctrl+B")
    saga.click("page Ana", "add passage")
    saga.type("She is ")
    ana = saga.table.book(ANA)
    ana.show(write(ana, "Ana", "I am afraid."))
    saga.table.send(HOST, "AddHook", {"hook": "Who made the urn?"})
    settle()
    saga.type("brave.")
    saga.click("done writing")
    assert saga.has("page Who made the urn?")
    assert sorted(passages(saga.table.book(), "Ana")) == ["I am afraid.", "She is brave."]


def test_too_long_a_passage_is_refused_and_stays_in_the_editor(saga):
    saga.press("Ctrl+B")
    saga.click("page Ana", "add passage")
    saga.find("pad").setPlainText("long " * 5000)
    saga.click("page Ben")
    assert "20,000 letters" in saga.notice and title(saga) == "Ana"
    saga.press("Esc", "Esc")
    saga.click("close")
    assert len(saga.find("pad").toPlainText()) == 25_000
