"""What a player waits for: a move at eight seats, the same with phones, and a night's worst pause.

The app runs in its own event loop, with a console of 1366x768 and a stage of 1920x1080 on one X
screen. A move's time runs until both have painted and the X server has answered.
"""

import asyncio
import sqlite3
import statistics
import sys
import time
from contextlib import asynccontextmanager, closing
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import qasync
from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from companion.store.connection import PRAGMAS
from companion_ui.stage.view import StageView
from tests.bench import campaigns
from tests.bench.display import screen
from tests.bench.figures import Figure, from_pairs
from tests.bench.frames import Copier, lift_fog, shown
from tests.support.night import GameNight, until
from tests.support.self_play import random_move

_WARM_UP = 3
_REST = 0.15  # seconds, for the phones to be told and the animation to be under way
_BACKUP_EVERY, _FOG_EVERY = 20, 15  # moves
_STRIDE = 300  # on the map


def instant(shop):
    with screen(shop.folder, 2 * 1920, 2 * 1080, managed=False) as display:
        for kind, name in shop.games.items():
            paths = [shop.copy(campaigns.full_table(shop, kind)) for _ in range(2)]
            times = shop.apart(_run, _race, paths, shop.size(40, 1), display=display)
            what = f"The most frequent move, at eight seats: {name}"
            pairs = [(alone, bare) for alone, _, bare in times]
            yield from_pairs(what, "a commit and a copied frame", pairs, 6)
            pairs = [(phones, alone) for alone, phones, _ in times]
            yield from_pairs(f"The same, with eight phones: {name}", "with none", pairs, 1.3)


def pauses(shop):
    with screen(shop.folder, 1920, 1080 + 768, managed=False) as display:
        for kind, name in shop.games.items():
            path, count = shop.copy(campaigns.full_table(shop, kind)), shop.size(campaigns.NIGHT, 3)
            longest, moves = shop.apart(_run, _night, path, count, display=display)
            what = f"The longest pause in a game night: {name}"
            yield Figure(what, longest, "ms", "a median move", statistics.median(moves), 5)


class _Paints(QObject):
    """Notes when each of these windows first paints."""

    def __init__(self, *windows):
        super().__init__()
        self._times = {}
        for window in windows:
            window.installEventFilter(self)

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        window.event(event)
        QCursor.pos()  # the X server answers only when it has done what came before
        self._times.setdefault(window, time.perf_counter())
        return True

    async def after(self, night, action):
        """Milliseconds from the start of `action` to the last of the paints that it causes."""

        def act():
            self._times.clear()
            start = time.perf_counter()
            action()
            return start, time.perf_counter()

        start, done = await night.do(act)
        await asyncio.sleep(0.001)  # it ends after the paints, which were asked for before it
        await asyncio.sleep(0.001)
        return 1000 * (max([done, *self._times.values()]) - start)


class _App:
    def __init__(self, folder, left):
        self.night = GameNight(folder)
        self.controller = controller = self.night.host.controller
        controller.settings.moments = "full"
        controller.window.move(left, 1080)
        self.stage = shown(StageView(controller.director.scene), QRect(left, 0, 1920, 1080))
        controller.director.switched.connect(lambda: self.stage.setScene(controller.director.scene))
        self._paints = _Paints(controller.window, self.stage)
        self._random = Random(1)

    async def open(self, path):
        await self.night.do(self.controller.open, path, resume=True)
        await self.night.do(self.controller.window.page.set_alone, False)

    async def make(self, move):
        seat, name, answers, about = move
        table = self.night.table
        return await self._paints.after(
            self.night, lambda: table.send(seat, name, answers, about=about)
        )

    def random_move(self):
        """A place is one near the party, where chance alone would choose one far off the map."""
        table, random = self.night.table, self._random
        seat, name, answers, about = random_move(table, random, campaigns.WEIGHTS[table.game.kind])
        if "x" in answers:
            for axis, party in zip("xy", table.state.level.party or (0, 0), strict=True):
                answers[axis] = party + random.randint(-_STRIDE, _STRIDE)
        return seat, name, answers, about

    async def usual_move(self):
        """Time it, and play on until it is offered again, so that no picture comes twice."""
        table = self.night.table
        taken = await self.make(campaigns.usual_move(table))
        await asyncio.sleep(_REST)
        while campaigns.usual_move(table) is None:
            await self.make(self.random_move())
        await self.night.do(self.controller.director.scene.settle)
        await asyncio.sleep(_REST)
        return taken


@asynccontextmanager
async def _eight_phones(night):
    await night.do(night.phones.turn_on, ("127.0.0.1", 0))
    command = sys.executable, "-m", "tests.bench.phones", night.origin, night.room.code
    phones = await asyncio.create_subprocess_exec(*command, stdin=asyncio.subprocess.PIPE)
    try:
        await until(lambda: [*night.room.presence.values()] == ["connected"] * 8)
        yield
    finally:
        phones.stdin.close()
        await phones.wait()


async def _race(paths, count):
    alone, seated = (_App(path.parent, 1920 * place) for place, path in enumerate(paths))
    for app, path in zip((alone, seated), paths, strict=True):
        await app.open(path)
    copier = shown(Copier(alone.stage.grab()), QRect(1920, 1080, 1920, 1080))
    await asyncio.sleep(3 if count > 1 else 0)  # for the backups that opening begins
    with closing(sqlite3.connect(Path(mkdtemp(dir=paths[0].parent), "bare"))) as bare:
        for pragma in PRAGMAS:
            bare.execute(f"pragma {pragma}")
        bare.execute("create table steps (number)")
        copies = _Paints(copier)

        def commit_and_copy():
            with bare:
                bare.execute("insert into steps values (1)")
            copier.update()

        async with _eight_phones(seated.night):
            times = [
                (
                    await alone.usual_move(),
                    await seated.usual_move(),
                    await copies.after(alone.night, commit_and_copy),
                )
                for _ in range(_WARM_UP + count)
            ]
    for app in (alone, seated):
        await app.night.end()
    return times[_WARM_UP:]


async def _night(path, count):
    app, random, moves, beats = _App(path.parent, 0), Random(1), [], []
    await app.open(path)
    await asyncio.sleep(3 if count > 3 else 0)
    table, longest = app.night.table, 0
    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    for number in range(1, count + 1):
        move = app.random_move()
        beats[:] = [time.perf_counter()]
        if number % _BACKUP_EVERY == 0:
            app.controller.auto_backup.timer.start(0)
        if number % _FOG_EVERY == 0:
            await app.night.do(lift_fog, table.campaign, random)
            await asyncio.sleep(_REST)
        moves.append(await app.make(move))
        await asyncio.sleep(_REST)
        longest = max(longest, *(b - a for a, b in pairwise(beats)))
    heart.stop()
    await app.night.end()
    return 1000 * longest, moves


def _run(measure, *arguments):
    with qasync.QEventLoop(QApplication.instance()) as loop:
        return loop.run_until_complete(measure(*arguments))
