"""Every frame of every animation in a stretch of play, on a stage that fills an X screen."""

import statistics
from random import Random

from PySide6.QtCore import QAbstractAnimation, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsObject, QWidget

from companion.ink.geometry import Points
from companion.ink.marks import Fog
from companion.rules.chance import Seeded
from companion.store.campaign import Campaign
from companion.table.table import Table
from companion_ui.screens.stage_director import StageDirector
from companion_ui.stage.view import StageView
from tests.bench import campaigns
from tests.bench.display import screen
from tests.bench.figures import Figure, milliseconds, p95
from tests.support.self_play import play_one

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}

_FRAME_MS = 16
COPY_EVERY = 4  # frames
_FOG_EVERY = 15  # moves


def frames(shop):
    for size_name, (width, height) in shop.size(SIZES, {"720p": (1280, 720)}).items():
        with screen(shop.folder, 2 * width, height, managed=False) as display:
            for kind, name in shop.games.items():
                path, count = shop.copy(campaigns.sample(shop, kind)), shop.size(600, 8)
                ours, copies = shop.apart(_animate, path, width, height, count, display=display)
                what = f"An animated frame at {size_name} (p95): {name}"
                yield Figure(what, p95(ours), "ms", "copying a frame", statistics.median(copies), 3)


class WatchedStage(StageView):
    painted = False

    def paintEvent(self, event):
        self.painted = True
        super().paintEvent(event)


class Copier(QWidget):
    """A window that has its whole picture ready, and only copies it."""

    def __init__(self, picture):
        super().__init__()
        self._picture = picture
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def copy(self):
        self.update()
        QApplication.sync()


def _animate(path, width, height, count):
    with Campaign.open(path) as campaign:
        table, director = Table.open(campaign, chance=Seeded(b"bench")), StageDirector()
        director.follow(table)
        stage = shown(WatchedStage(director.scene), QRect(0, 0, width, height))
        copier = shown(Copier(stage.grab()), QRect(width, 0, width, height))
        ours, copies, random, moves = [], [], Random(1), 0
        while len(ours) < count:
            play_one(table, random, campaigns.WEIGHTS[table.game.kind])
            if (moves := moves + 1) % _FOG_EVERY == 0:
                lift_fog(campaign, random)
            for taken in _frames(director.scene, stage):
                if len(ours) % COPY_EVERY == 0:
                    copies.append(milliseconds(copier.copy))
                ours.append(taken)
        return ours, copies


def _frames(scene, stage):
    """The time of each frame that paints anything, after the one that shows the move."""
    owners = [scene, *(item for item in scene.items() if isinstance(item, QGraphicsObject))]
    clocks = [clock for owner in owners for clock in owner.findChildren(QAbstractAnimation)]
    clocks = [clock for clock in clocks if clock.state() == QAbstractAnimation.State.Running]
    for clock in clocks:
        clock.pause()
    QApplication.sync()

    def advance():
        for clock in clocks:
            clock.setCurrentTime(clock.currentTime() + _FRAME_MS)
        QApplication.sync()

    while clocks := [c for c in clocks if c.state() != QAbstractAnimation.State.Stopped]:
        stage.painted = False
        taken = milliseconds(advance)
        if stage.painted:
            yield taken


def lift_fog(campaign, random):
    for entry in campaign.maps.entries():
        sweep = [(random.uniform(800, 1150), random.uniform(200, 640)) for _ in range(2)]
        campaign.maps.open(entry.number).add(0, "fog", Fog(Points.of(sweep), width=120))


def shown(window, place):
    window.setGeometry(place)
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    QApplication.sync()
    return window
