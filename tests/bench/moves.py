"""What a move costs late in a long game: in time, and in the size of the file."""

from functools import partial
from random import Random

from companion.store.campaign import Campaign
from companion.table.table import Table
from tests.bench import campaigns
from tests.bench.display import screen
from tests.bench.figures import Figure, from_pairs, in_turns, milliseconds
from tests.support.self_play import play_one

_WARM_UP = 3


def move(shop):
    with screen(shop.folder, 2 * 1920, 1080, managed=False) as display:
        for kind, name in shop.games.items():
            paths = [shop.copy(campaigns.one_game(shop, kind, n)) for n in (_long(shop), 10)]
            (late, early), pairs = shop.apart(_race, paths, shop.size(40, 1), display=display)
            what = f"A move, saved and shown, from step {late:,}: {name}"
            yield from_pairs(what, f"from step {early}", pairs, 1.2)


def growth(shop):
    for kind, name in shop.games.items():
        paths = [campaigns.one_game(shop, kind, n) for n in (_long(shop), _long(shop) // 10)]
        late, early = (path.stat().st_size / 1000 / _step(path) for path in paths)
        what = f"File size for each move, at step {_step(paths[0]):,}: {name}"
        yield Figure(what, late, "kB", f"at step {_step(paths[1]):,}", early, 1)
    counts = shop.size((100, 10), (3, 1))
    late, early = (campaigns.nights(shop, count).stat().st_size / 1e6 / count for count in counts)
    # Nights differ by chance, so two averages of them cannot be held to be equal.
    what = f"File size for each night, after {counts[0]}"
    yield Figure(what, late, "MB", f"after {counts[1]}", early, 1.1)


def _long(shop):
    return shop.size(10_000, 100)


def _step(path):
    with Campaign.open(path, writable=False) as campaign:
        return Table.open(campaign).state.step


def _race(paths, count):
    from PySide6.QtTest import QTest

    from companion_ui.shell.controller import AppController

    desks = [AppController() for _ in paths]
    for place, (controller, path) in enumerate(zip(desks, paths, strict=True)):
        # A moment puts off the console's repaint, and one game may have far more than the other.
        controller.settings.moments = "off"
        controller.open(path, resume=True)
        controller.window.setGeometry(1920 * place, 0, 1920, 1080)
        controller.window.show()
        assert QTest.qWaitForWindowExposed(controller.window)
    QTest.qWait(3000 if count > 1 else 0)  # for the backups that opening begins
    steps = [controller.table.state.step for controller in desks]
    sides = (partial(_next_usual_move, controller, Random(1)) for controller in desks)
    pairs = in_turns(*sides, _WARM_UP + count)
    for controller in desks:
        controller.window.close()
    return steps, pairs[_WARM_UP:]


def _next_usual_move(controller, random):
    """The game goes on, since one move may repaint far more of the stage than the next."""
    from PySide6.QtWidgets import QApplication

    seat, name, answers, about = campaigns.usual_move(controller.table)

    def make():
        controller.table.send(seat, name, answers, about=about)
        QApplication.sync()  # the events in hand, the X server's work, and what follows from them

    taken = milliseconds(make)
    while campaigns.usual_move(controller.table) is None:
        play_one(controller.table, random, campaigns.WEIGHTS[controller.table.game.kind])
    controller.director.scene.settle()
    QApplication.sync()
    return taken
