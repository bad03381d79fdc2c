"""Every game, by every way in, whatever covers the stage. test_screens.py runs this once for each
set of screens, in a process of its own."""

from collections import deque

import pytest

from companion.games import KINDS
from companion.table.sample import write_sample
from companion_ui.games import scene_for
from companion_ui.shell import menus
from tests.support.host import settle

COVERS = {
    "nothing": lambda app: None,
    "the question about the TV": lambda app: app.screens.met.emit(),
    "how to play": lambda app: app.screen_controller.teach("thoth"),
    "the test card": lambda app: app.screen_controller.show_settings(),
    "the pause": lambda app: app.window.lay_over(menus.pause(app.director)),
    "the blackout": lambda app: app.screen_controller.blackout.toggle(),
}


def from_the_list(host, path, kind):
    app = host.controller
    app.open(path)
    app.play(app.campaign, 1)


def as_a_new_game(host, path, kind):
    app = host.controller
    app.open(path, resume=True)
    app._start("", kind, app.table.setup, ["Noor", "Tomas", "Imogen", "Kwame"])


WAYS_IN = {
    "the command line, or Continue": lambda host, path, _: host.controller.open(path, resume=True),
    "a sample": lambda host, _, kind: host.controller.open_sample(kind),
    "a dropped file": lambda host, path, _: host.drop(path),
    "the campaign's list": from_the_list,
    "a new game": as_a_new_game,
    "for reading": lambda host, path, _: host.controller.open(path, resume=True, reading=True),
}


def uncover(host):
    blackout = host.controller.screen_controller.blackout
    if blackout.isVisible():
        blackout.toggle()
    for card in host.window.overlays[::-1]:
        card.dismiss()
    settle()


@pytest.mark.parametrize("kind", KINDS)
def test_the_game_reaches_the_stage(host, tmp_path, kind):
    app, path = host.controller, tmp_path / "ours.campaign"
    write_sample(kind, path)
    # Each game meets every cover and every way in, paired differently for each game and each
    # set of screens. Last comes a stage in its own window.
    ways = deque(WAYS_IN)
    ways.rotate(list(KINDS).index(kind) + len(app.screens.separate) * len(KINDS))
    cases = [(False, *pair) for pair in zip(COVERS, ways, strict=True)]
    cases.append((True, "the question about the TV", ways[0]))
    for case in cases:
        windowed, cover, way_in = case
        app.home()
        if windowed != app.settings.windowed:
            app.screens.use_window(windowed)
        uncover(host)
        COVERS[cover](app)

        WAYS_IN[way_in](host, path, kind)

        assert app.table and app.table.game.kind == kind, case
        uncover(host)
        views = host.window.page.stage.view, app.screens.stage
        assert {type(view.scene()) for view in views} == {type(scene_for(kind))}, case
        assert host.window.page.isEnabled(), case


@pytest.mark.parametrize("kind", KINDS)
def test_a_question_about_the_screens_outlasts_the_opening_of_a_game(host, kind):
    asked = host.window.shows("offer")
    assert asked == (len(host.window.screen().virtualSiblings()) > 1)

    host.controller.open_sample(kind)

    assert host.window.shows("offer") == asked
    assert host.window.page.isEnabled() != asked
    if asked:
        host.press("Y")
        assert not host.window.shows("offer") and host.controller.screens.safe_for_secrets
