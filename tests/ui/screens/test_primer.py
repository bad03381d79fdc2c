import pytest

from companion_ui.games.catalogue import CATALOGUE
from companion_ui.games.primer_pages import pages_of
from companion_ui.games.primer_scene import PrimerScene
from companion_ui.theme import accessibility
from tests.gallery.screens import scenes
from tests.support.legibility import faults, written_on


@pytest.mark.parametrize("kind", CATALOGUE)
def test_every_word_of_every_page_is_on_the_stage(qapp, kind):
    assert len(pages_of(kind)) >= 3
    for number, page in enumerate(pages_of(kind)):
        written = " ".join(piece.text for piece in written_on(PrimerScene(kind, number)))
        for words in (page.title, page.moral, *(part for p in page.points for part in p[1:])):
            assert words in written


@pytest.mark.parametrize("way", ["F6", "F1 F6", "Esc F6"])
def test_the_pages_are_turned_from_the_console_and_the_game_waits(playing, way):
    stage, before = playing.controller.screens.stage, playing.state
    game = stage.scene()

    playing.press(*way.split(), "Enter", "Right", "Left")
    assert stage.scene().page == 1
    assert "Roll in secret" in playing.words()

    playing.press("Enter", "Enter", "Enter")
    assert stage.scene() is game
    assert not playing.window.overlays
    assert playing.state == before


def test_any_game_can_be_learnt_before_it_is_started(host):
    host.press("F6", "3")
    assert "Write, fold, pass" in host.words()

    host.press("Esc")
    host.click("new")
    host.type("Noor")
    host.click("kind gods", "how to play")
    assert "One Oracle" in host.words()
    host.press("Esc")
    assert host.find("name").text() == "Noor"


def test_the_pages_are_offered_only_for_a_game_that_is_new_to_the_table(host):
    host.start()
    assert "F6" in host.notice
    assert not host.window.overlays

    host.press("1")
    assert host.notice == ""

    host.click("menu", "new game", "start")
    assert len(host.controller.campaign.games()) == 2
    assert host.notice == ""


@pytest.mark.parametrize("easier", [False, True])
def test_every_stage_screen_outside_a_game_can_be_read_from_a_sofa(qapp, easier):
    accessibility.choose(accessibility.Accessibility(larger_text=easier, high_contrast=easier))
    try:
        written = {name: written_on(scene) for name, scene in scenes()}
    finally:
        accessibility.choose(accessibility.Accessibility())

    assert len(written) >= 15 and all(written.values())
    assert {name: wrong for name in written if (wrong := faults(written[name]))} == {}
