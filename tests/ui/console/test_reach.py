"""On a 1366x768 laptop, with the larger text, every control is whole, named and reached by Tab."""

import pytest
from PySide6.QtCore import Qt

from companion_ui.console.curtain import Curtain
from companion_ui.games.catalogue import CATALOGUE
from companion_ui.shell.pages.play import PlayCallbacks, PlayPage
from companion_ui.theme import accessibility
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.tile import Tile
from tests.gallery.frame.tours import PARTIES, wings
from tests.support.buttons import barriers
from tests.support.host import settle

GAMES = wings("SCREENS")


@pytest.fixture
def walk(host):
    """Notes what is wrong with the window as it is now."""
    accessibility.choose(accessibility.Accessibility(larger_text=True))
    host.window.setUpdatesEnabled(False)  # only the layout is judged

    def walk(place):
        settle()
        walk.places.add(place)
        for barrier in barriers(host.window):
            walk.found.setdefault(barrier, place)

    walk.found, walk.places = {}, set()
    return walk


def test_the_walk_notices_each_kind_of_barrier(host, walk):
    mouse_only = Tile("Mouse only")
    mouse_only.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    host.window.lay_over(Dialog("Bad").add(mouse_only, Tile(""), Tile("Wide").wide(2000)))

    walk("card")

    faults = {"Tile 'Mouse only' cannot be reached", "Tile '' has no name", "Tile 'Wide' is cut"}
    assert faults <= set(walk.found)


def test_the_pages_and_cards_outside_a_game(host, walk):
    def visit(*names):
        host.click(*names)
        walk(" > ".join(names))

    walk("home")
    for page in ("scenarios", "sketch", "new"):
        host.controller.home()
        settle()
        visit(page)
    host.type(", ".join(PARTIES["most"]))
    host.press("Enter")
    for kind in CATALOGUE:
        visit(f"kind {kind}")
    host.controller.open_sample("cage-match")
    settle()
    for card in ("rules", "pause", "menu"):
        visit(card)
        host.press("Esc")
    for page in ("read", "record", "export"):
        host.controller.browse()
        walk("campaign")
        visit(page)

    assert walk.found == {}


@pytest.mark.parametrize("game", GAMES)
def test_every_phase_of_a_game_with_its_questions_and_panels(host, walk, campaign, game):
    window = host.window
    for number, stop in enumerate(GAMES[game].tour(campaign, PARTIES["awkward"])):
        if not (stop.table and stop.console):
            continue
        with stop.staged() as scene:
            callbacks = PlayCallbacks(attempt=host.controller.attempt, lay_over=window.lay_over)
            page = PlayPage(stop.table, scene, callbacks, alone=number % 2 == 0)
            window.turn_to(page)
            walk(stop.name)
            explore(host, page, walk)
            if holder := page.viewpoint.sheet.holder:
                page.keep_for(holder)
                walk(f"{stop.name}, kept")
                explore(host, page, walk)
            window.put_away()

    opened = {place[0] for place in walk.places if isinstance(place, tuple)}
    assert {"More", "Curtain", *(panel.title for panel in page.panels if panel.offered)} <= opened
    assert walk.found == {}


def explore(host, page, walk):
    """Open whatever has not been seen yet, and put it away again."""
    sitting = page.viewpoint

    def new(name):
        return (name, sitting.viewer is None) not in walk.places

    def visit(name):
        walk((name, sitting.viewer is None))

    for panel in page.panels:
        if panel.offered and new(panel.title):
            page.open_panel(panel)
            visit(panel.title)
    page.open_panel(None)
    for name in (name for shelf in sitting.sheet.shelves for name in shelf.moves):
        asks = sitting.actions[name].offers and sitting.form(name).questions()
        if asks and new(name) and name != sitting.sheet.typing:
            page.moves.begin(name)
            visit(name)
            page.refresh()
    if new("More") and host.has("more moves"):
        host.click("more moves")
        visit("More")
        host.press("Esc")
    if new("Curtain") and sitting.viewer is None:
        host.window.lay_over(curtain := Curtain(sitting, mirrored=False))
        curtain.call(curtain.seat)
        visit("Curtain")
        curtain.dismiss()
