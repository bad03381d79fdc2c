"""The editor's working parts for one open map: its tools, its bars and its keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from companion.ink.access import Access
from companion.ink.map import Map
from companion.ink.marks import Layer
from companion_ui.canvas.bars import OptionTile, ToolTile
from companion_ui.canvas.counters import DrawEmblem
from companion_ui.canvas.surface import Surface
from companion_ui.canvas.tools import building, directing, editing, marking
from companion_ui.canvas.tools.desk import Desk
from companion_ui.canvas.tools.tool import Tool
from companion_ui.canvas.typing_box import TypingBox
from companion_ui.console import keys
from companion_ui.console.widgets.grounds import Leather
from companion_ui.console.widgets.notice import notify
from companion_ui.console.widgets.tile import Tile, plain_tip
from companion_ui.console.widgets.words import Label
from companion_ui.console.widgets.zoom import Grid, Item, Painted, column, row
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font

TOOLS: tuple[type[Tool], ...] = (
    building.BoxRoom,
    building.Corridor,
    building.RoundRoom,
    building.FreeRoom,
    building.Flood,
    building.CutAway,
    marking.Doors,
    marking.Stamps,
    marking.Labels,
    marking.Pen,
    editing.Select,
    editing.Eraser,
    directing.FogBrush,
    directing.Tokens,
    directing.Framing,
    directing.Pinging,
    directing.Pan,
)

_LAYERS: dict[Layer, tuple[str, str]] = {
    "prepared": ("Map", "Map: the table sees it as the fog lifts"),
    "notes": ("Notes", "Notes: the table never sees them"),
    "shared": ("Shared", "Shared: the table sees it at once"),
}
_NUDGES = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_ZOOM_STEP = 1.25


class Workbench(Painted):
    def __init__(
        self,
        map: Map,
        access: Access,
        emblem: DrawEmblem | None,
        *,
        photo: Callable[[], object],
        export: Callable[[], object],
    ) -> None:
        super().__init__()
        self.desk = desk = Desk(map, access, self)
        self.tools = {kind: kind(desk) for kind in TOOLS if kind.offered(access)}
        likeliest = directing.FogBrush, marking.Pen if len(desk.layers) == 1 else building.BoxRoom
        first = next(self.tools[kind] for kind in likeliest if kind in self.tools)
        self.surface = Surface(desk, first, emblem, self)
        self.typing = TypingBox(self.surface)
        self._tool_tiles = {t: ToolTile(t, partial(self.pick_up, t)) for t in self.tools.values()}
        self._layer_tiles = {
            layer: self._tile(_LAYERS[layer][0], partial(self._set, "layer", layer), str(number))
            for number, layer in enumerate(desk.layers, 1)
            if len(desk.layers) > 1
        }
        self._switches = {
            "grid": self._tile("Grid", lambda: self._set("grid", not desk.grid), "G"),
            "snap": self._tile("Snap", lambda: self._set("snap", not desk.snap), "N"),
        }
        self._undo = self._tile("Undo", partial(self._step, map.undo), "Ctrl+Z")
        self._redo = self._tile("Redo", partial(self._step, map.redo), "Ctrl+Y")
        self._options = row(gap=4)
        self._hint = Label("", label_font(17))
        self._layer_hint = Label("", label_font(17, bold=True), palette.GILT)
        top = row(
            *self._layer_tiles.values(),
            None,
            self._undo,
            self._redo,
            None,
            *self._switches.values(),
            self._zoomer("dash", "-", 1 / _ZOOM_STEP, "Zoom out"),
            self._zoomer("plus", "+", _ZOOM_STEP, "Zoom in"),
            self._tile("Fit", self.surface.fit, "0"),
            None,
            self._tile("Photo", photo, "B"),
            self._tile("Export", export, "U"),
            gap=4,
        )
        rail = column((Grid(list(self._tool_tiles.values()), 2, gap=4), 99), None, gap=0)
        work = column(
            (Leather(column((self.surface, 1), margin=5)), 1),
            Painted(self._options).high(44),
            row((self._hint, 1), self._layer_hint),
            gap=6,
        )
        self.setLayout(column(top, (row(rail, (work, 1), gap=8), 1), gap=8))
        self.setFocusProxy(self.surface)
        self.surface.failed.connect(self._warn)
        self.surface.edited.connect(self._refresh)
        desk.chosen.connect(self._refresh)
        self._refresh()

    def pick_up(self, tool: Tool) -> None:
        self.settle()
        self.surface.pick_up(tool)
        self._refresh()

    def settle(self) -> None:
        """Drop a gesture that is under way, and keep a label that is half typed."""
        self.surface.cancel()
        self.typing.finish()
        if self.isVisible():
            self.surface.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, tool = keys.key_name(event), self.surface.tool
        select = tool if isinstance(tool, editing.Select) and tool.selected else None
        if event.key() == Qt.Key.Key_Space:
            self.surface.panning = True
        elif key == "Esc" and (self.surface.busy or select):
            self.settle()
            tool.put_down()
            self._refresh()
        elif key in _NUDGES and select:
            self._choose(partial(select.nudge, *_NUDGES[key]))
        elif key in _NUDGES:
            self.desk.panned.emit(*(-64 * self.desk.pixel * way for way in _NUDGES[key]))
        elif event.isAutoRepeat() and key not in ("+", "-", "Ctrl+Z", "Ctrl+Y"):
            return
        elif key == tool.key:
            self._next_option()
        elif not keys.press("Del" if key == "Backspace" else key, self):
            # A stray letter is a slip among the tools, and must not make a move in the game.
            event.setAccepted(len(key) == 1 or key == "Enter")

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.surface.panning = False
        event.ignore()

    def _tile(self, label: str, action: Callable[[], object], key: str) -> Tile:
        return Tile(label, action, key=key, size=16, name=label.lower()).snug()

    def _zoomer(self, icon: str, key: str, factor: float, title: str) -> Tile:
        tile = Tile(
            "", partial(self.surface.zoom_by, factor), icon=icon, key=key, name=title.lower()
        )
        tile.setAccessibleName(title)
        tile.setToolTip(plain_tip(f"{title}: {key}, the wheel or a pinch"))
        return tile.wide(40).high(40)

    def _set(self, name: str, value: object) -> None:
        self._choose(partial(setattr, self.desk, name, value))

    def _choose(self, action: Callable[[], object]) -> None:
        self.settle()
        with self.surface.reporting():
            action()
        self._refresh()

    def _step(self, step: Callable[[int, tuple[Layer, ...]], None]) -> None:
        """In mid-drag, the drag itself is what is taken back."""
        if self.surface.busy:
            self.settle()
        else:
            self._choose(partial(step, self.desk.access.author, self.desk.access.layers))

    def _next_option(self) -> None:
        self.settle()
        for group in self.surface.tool.options()[:1]:
            for place in [place for place, option in enumerate(group) if option.chosen]:
                self._choose(group[(place + 1) % len(group)].choose)

    def _warn(self, text: str) -> None:
        notify(self, text)

    def _refresh(self) -> None:
        desk, tool = self.desk, self.surface.tool
        for own, tile in self._tool_tiles.items():
            tile.look = "brass" if own is tool else "leather"
        for layer, layer_tile in self._layer_tiles.items():
            layer_tile.look = "brass" if layer == desk.layer else "leather"
        for name, switch in self._switches.items():
            switch.look, switch.lit = "quiet", getattr(desk, name)
            switch.setAccessibleDescription("On" if switch.lit else "Off")
        who = desk.access.author, desk.access.layers
        self._undo.look = "leather" if desk.map.to_undo(*who) else "quiet"
        self._redo.look = "leather" if desk.map.to_redo(*who) else "quiet"
        self._hint.set_text(tool.hint)
        self._layer_hint.set_text(_LAYERS[desk.layer][1] if tool.adds else "")
        items: list[Item] = []
        for group in tool.options():
            items += [(OptionTile(one, partial(self._choose, one.choose)), 99) for one in group]
            items.append(Painted().wide(10))
        self._options.refill(*items[:-1], None)
        self.update()
