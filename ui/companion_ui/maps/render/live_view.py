"""Keeps one viewer's renderer and unfinished strokes up to date, and signals each change."""

from PySide6.QtCore import QObject, Signal

from companion.ink.geometry import Box, Points, enclosing
from companion.ink.map import Map, Stop
from companion.ink.marks import Stroke
from companion.ink.view import Drawn, MapView, Sight
from companion_ui.maps.render.marks import HALO
from companion_ui.maps.render.renderer import Renderer


class Watch(QObject):
    """Says nothing of a change that its viewer cannot see, not even that there was one."""

    changing = Signal(object)  # the next MapView, while the renderer still has the last
    changed = Signal(object)  # a Change
    wetted = Signal(object)  # the Box in which wet ink has come or gone
    pinged = Signal(object)  # a Point

    def __init__(self, map: Map, sight: Sight, parent: QObject) -> None:
        super().__init__(parent)
        self.map, self.sight = map, sight
        self.renderer = Renderer(map.view(sight))
        self.wet = map.wet(sight)
        stops: list[Stop] = [
            map.watch(self._committed),
            map.watch_wet(self._wetted),
            map.watch_pings(lambda point: self.pinged.emit(point)),
        ]
        self._stops = stops
        self.destroyed.connect(lambda: _call(stops))

    @property
    def view(self) -> MapView:
        return self.renderer.view

    def stop(self) -> None:
        _call(self._stops)
        self.setParent(None)

    def _committed(self) -> None:
        view = self.map.view(self.sight)
        if view != self.view:
            self.changing.emit(view)
            self.changed.emit(self.renderer.show(view))

    def _wetted(self) -> None:
        before, self.wet = self.wet, self.map.wet(self.sight)
        if box := _difference(before, self.wet):
            self.wetted.emit(box.grown(HALO))


def _call(stops: list[Stop]) -> None:
    while stops:  # emptied, since they hold the watch and its `destroyed` signal holds them
        stops.pop()()


def _difference(before: list[Drawn], after: list[Drawn]) -> Box | None:
    """For a stroke that has only grown, this is round its newest points alone."""
    gone = [mark for layer, mark in before if (layer, mark) not in after]
    come = [mark for layer, mark in after if (layer, mark) not in before]
    match gone, come:
        case [Stroke() as old], [Stroke() as new] if len(old.points) > 3:
            settled = len(old.points.packed) - 3 * 8
            if new.points.packed.startswith(old.points.packed[: settled + 8]):
                tips = Points(old.points.packed[settled:] + new.points.packed[settled:])
                return tips.box.grown(new.width)
    return enclosing(mark.box for mark in gone + come)
