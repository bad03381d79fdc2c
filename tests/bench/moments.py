"""Every frame of every big moment, at eight seats, on a stage that fills an X screen."""

import statistics
from pathlib import Path
from tempfile import mkdtemp

from PySide6.QtCore import QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from companion.store.settings import Settings
from companion_ui.screens.moment_player import MomentPlayer
from companion_ui.screens.stage_director import StageDirector
from tests.bench.display import screen
from tests.bench.figures import Figure, milliseconds, p95
from tests.bench.frames import COPY_EVERY, SIZES, Copier, WatchedStage, shown
from tests.gallery.frame.tours import PARTIES
from tests.support.moments import FRAME, TOURS
from tests.support.sitting import new_campaign

_REST = 500  # milliseconds


def moments(shop):
    repaints = 0
    for size_name, (width, height) in shop.size(SIZES, {"720p": (1280, 720)}).items():
        firsts = []
        with screen(shop.folder, 2 * width, height, managed=False) as display:
            for kind, name in shop.games.items():
                asked = shop.folder, kind, width, height, shop.size(None, 1)
                played, copies, restless = shop.apart(_play, *asked, display=display)
                firsts += [first for first, *_ in played.values()]
                repaints += restless
                ours = [taken for _, *rest in played.values() for taken in rest]
                copy = "copying a frame", statistics.median(copies)
                yield Figure(
                    f"A moment’s frame at {size_name} (p95): {name}", p95(ours), "ms", *copy, 3
                )
                slowest = max(played, key=lambda moment: p95(played[moment][1:]))
                what = f"The same, in its slowest moment: {slowest}"
                yield Figure(what, p95(played[slowest][1:]), "ms", *copy, 3)
        what = f"Preparing a moment at {size_name}: its ground and its layers"
        yield Figure(what, statistics.median(firsts), "ms")
    yield Figure("Repaints at rest, after the moments", repaints, "", most=0)


def _play(folder, kind, width, height, count):
    """Each moment's frames by its name, the copies between them, and any repaint afterwards."""
    with new_campaign(Path(mkdtemp(dir=folder)) / "moments.campaign") as campaign:
        stops = list(TOURS[kind](campaign, PARTIES["most"]))[:count]
        director = StageDirector()
        player = MomentPlayer(director, Settings(), lambda sound: None)
        player.clock.blockSignals(True)
        director.follow(stops[0][1])
        stage = shown(WatchedStage(director.scene), QRect(0, 0, width, height))
        copier = shown(Copier(stage.grab()), QRect(width, 0, width, height))
        played, copies = {}, []

        def frame(action, argument):
            action(argument)
            QApplication.sync()

        for name, _, moment in stops:
            played[name] = times = [milliseconds(frame, player.present, [moment])]
            while player.item:
                stage.painted = False
                taken = milliseconds(frame, player.advance, FRAME)
                if player.preparing and not stage.painted:
                    times[0] += taken
                if stage.painted:
                    times.append(taken)
                    if len(times) % COPY_EVERY == 0:
                        copies.append(milliseconds(copier.copy))
        player.clock.blockSignals(False)
        stage.painted = False
        QTest.qWait(_REST)
        return played, copies, stage.painted + player.clock.isActive()
