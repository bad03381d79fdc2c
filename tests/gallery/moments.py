"""Every big moment of every game, reached by real moves and pictured at three beats."""

from companion_ui.stage.snapshot import render_scene
from tests.gallery.frame.studio import TV
from tests.gallery.frame.tours import NAMES, PARTIES, Picture
from tests.support.moments import TOURS, beats

TITLE = "Moments"


def pictures(studio):
    for party, names in PARTIES.items():
        for tour in TOURS.values():
            for name, table, moment in tour(studio.campaign(), names):
                for beat, scene in beats(table, moment):
                    yield Picture(f"{name}: {beat}", render_scene(scene, TV), "stage", party)


def _showdown(studio):
    _, table, moment = next(TOURS["cage-match"](studio.campaign(), NAMES[:6]))
    *_, (_, finished) = beats(table, moment)
    return render_scene(finished, TV)


MANUAL = {"showdown.jpg": _showdown}
