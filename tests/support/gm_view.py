"""Thoth's GM at the console, pointing at the map."""

import math

from PySide6.QtCore import QSize

from companion.ink.play.sight import stairs_of
from companion_ui.stage.snapshot import render_scene
from tests.support.drawing import Drawing
from tests.support.host import Host, settle


class Gm(Drawing, Host):
    @classmethod
    def at(cls, host):
        """At a window that is open already."""
        gm = cls.__new__(cls)
        vars(gm).update(vars(host))
        return gm

    @property
    def view(self):
        return self.window.page.panel

    @property
    def surface(self):
        return self.view.board.surface

    def open_sample_game(self, number, *, alone):
        """Game 1 has fourteen explorers, and game 2 five."""
        self.controller.open_sample("thoth")
        self.controller.play(self.table.campaign, number)
        self.window.page.set_alone(alone)
        settle()
        self.click("curtain", "keep")

    def token(self, number):
        """Where it is drawn."""
        return next(t.at for t in self.surface.context.laid_tokens() if t.key == str(number))

    def unfound(self):
        return [entry for entry in self.surface.context.view.key if not entry.found]

    def pin_by_the_stairs(self, way):
        context = self.surface.context
        stairs = stairs_of(context.map, way)
        return min(context.view.key, key=lambda entry: math.dist(entry.pin.points[0], stairs))

    def stage(self):
        scene = self.controller.director.scene
        scene.settle()
        return render_scene(scene, QSize(960, 540))
