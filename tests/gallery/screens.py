"""The stage between games, the pages of how to play, and the cards about the screens."""

from PySide6.QtCore import QSize

from companion_ui.games.catalogue import CATALOGUE
from companion_ui.games.primer_pages import pages_of
from companion_ui.games.primer_scene import PrimerScene
from companion_ui.screens.stage_director import PAUSED, WELCOME
from companion_ui.screens.test_card import CalibrationScene
from companion_ui.shell.screen_dialogs import THIS_IS_THE_TV
from companion_ui.stage.snapshot import render_scene
from companion_ui.stage.title import TitleScene
from companion_ui.stage.view import StageView
from tests.gallery.frame.studio import TV
from tests.gallery.frame.tours import Picture

TITLE = "Screens, and how to play"


def scenes():
    """None of these depends on who is playing."""
    yield "Welcome", TitleScene(*WELCOME)
    yield "Which is the TV", TitleScene(*THIS_IS_THE_TV)
    yield "Paused", TitleScene(*PAUSED)
    yield "The test card", CalibrationScene(10)
    for kind, entry in CATALOGUE.items():
        for number, page in enumerate(pages_of(kind)):
            yield f"{entry.name}: {page.title}", PrimerScene(kind, number)


def framed(size, margin=0, rotation=0):
    view = StageView(TitleScene(*WELCOME))
    view.frame(margin, rotation)
    view.resize(size)
    return view.grab().toImage()


def pictures(studio):
    for name, scene in scenes():
        yield Picture(name, render_scene(scene, TV), "stage")
    yield Picture("On an old projector", framed(QSize(1024, 768)), "stage")
    yield Picture("On an ultrawide screen", framed(QSize(1720, 720)), "stage")
    yield Picture("Laid flat, with a margin", framed(TV, 4, 180), "stage")
    with studio.host() as host:
        host.click("new")
        yield Picture("A new game", studio.window(host))
        host.type("Noor, Tomas, Imogen, Kwame")
        host.press("Enter")
        yield Picture("A new game, seated", studio.window(host))
        host.click("start")
        yield Picture("A game that is new to the table", studio.window(host))
        host.begin()
        for name, keys in (
            ("The menu", ["Esc"]),
            ("TV and screens", ["Esc", "T"]),
            ("The rules just now", ["F1"]),
            ("How to play", ["F6"]),
            ("A pause", ["F2"]),
            ("Everything blanked", ["F12"]),
        ):
            host.press(*keys)
            yield Picture(name, studio.window(host))
            host.press("Esc")


def _screens_card(studio):
    with studio.host() as host:
        host.press("Esc", "T", "+", "+", "+")
        return studio.window(host)


MANUAL = {
    "how-to-play.jpg": lambda studio: render_scene(PrimerScene("cage-match", 1), TV),
    "tv-and-screens.jpg": _screens_card,
}
