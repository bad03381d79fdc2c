"""The editor's working parts for one open map: its tools, its bars and its keys."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from companion.ink.access import Access
from companion.ink.districts import quarter
from companion.ink.geometry import Box
from companion.ink.map import Map
from companion.ink.marks import Layer
from companion.table.pin_reader import PinReader
from companion_ui.maps.editor.key.panel import KeyPanel
from companion_ui.maps.editor.key_pointer import KeyPointer
from companion_ui.maps.editor.label_input import TypingBox
from companion_ui.maps.editor.surface import BLANK_AREA, KEY_HINT, Surface
from companion_ui.maps.editor.toolbar import BarTile, OptionTile, ToolRail, dress
from companion_ui.maps.render.tokens import DrawEmblem
from companion_ui.maps.tools import dealing, editing, gm, marking, pinning
from companion_ui.maps.tools.context import LAYER_NAMES, ToolContext
from companion_ui.maps.tools.groups import Toolbox
from companion_ui.maps.tools.tool import Tool
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets import keys
from companion_ui.widgets.containers import Leather
from companion_ui.widgets.layout import Item, Painted, column, row
from companion_ui.widgets.notice import notify
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile, plain_tip

_WHO_SEES: dict[Layer, str] = {
    "prepared": "Map: the table sees it as the fog lifts",
    "notes": "Notes: the table never sees them",
    "shared": "Shared: the table sees it at once",
}
_NUDGES = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_ZOOM_STEP = 1.25
_DISTRICT = Box(0, 0, quarter.WIDTH, quarter.HEIGHT)
_MOST_BESIDE_AN_INVITATION = 6  # options


class Workspace(Painted):
    def __init__(
        self,
        map: Map,
        access: Access,
        emblem: DrawEmblem | None,
        *,
        photo: Callable[[], object],
        export: Callable[[], object],
        reader: PinReader | None = None,
        sketch: bool = False,
    ) -> None:
        super().__init__()
        self.context = context = ToolContext(map, access, self)
        self.toolbox = toolbox = Toolbox(context)
        self.tools = toolbox.tools
        # Never the fog: a slip with the tool that is in hand at the start must reveal nothing.
        likeliest: type[Tool] = marking.Pen
        if access.sight.secrets:
            likeliest = type(toolbox.groups[toolbox.group][0])
            likeliest = gm.Tokens if access.directs and map.marks else likeliest
        elif access.directs:
            toolbox.show("Play")
        toolbox.bring_out(first := self.tools[likeliest])
        self.surface = Surface(context, first, emblem, self)
        self.typing = TypingBox(self.surface)
        self.key = KeyPanel(context, reader, sketch=sketch)
        key_tiles = [BarTile("Key", self.key.toggle, "Y")] if context.key.editable else []
        self._rail = ToolRail(toolbox, self.pick_up)
        self._layer_tiles = {
            layer: BarTile(LAYER_NAMES[layer], partial(self._set, "layer", layer), str(number))
            for number, layer in enumerate(context.layers, 1)
            if len(context.layers) > 1
        }
        self._switches = {
            "grid": BarTile("Grid", lambda: self._set("grid", not context.grid), "G"),
            "snap": BarTile("Snap", lambda: self._set("snap", not context.snap), "N"),
        }
        self._undo = BarTile("Undo", partial(self._step, map.undo), "Ctrl+Z")
        self._redo = BarTile("Redo", partial(self._step, map.redo), "Ctrl+Y")
        self._options = row(gap=4)
        self._shown: object = None
        self._hint = Label("", label_font(17))
        self._layer_hint = Label("", label_font(17, bold=True), palette.GILT)
        groups: list[list[Tile]] = [
            [*self._layer_tiles.values()],
            [self._undo, self._redo],
            [
                *self._switches.values(),
                self._zoomer("dash", "-", 1 / _ZOOM_STEP, "Zoom out"),
                self._zoomer("plus", "+", _ZOOM_STEP, "Zoom in"),
                BarTile("Fit", self.surface.fit, "0"),
            ],
            [*key_tiles, BarTile("Photo", photo, "B"), BarTile("Export", export, "U")],
        ]
        top = row(*_spaced(groups, None), gap=4)
        work = column(
            (row((Leather(column((self.surface, 1), margin=5)), 1), self.key, gap=6), 1),
            Painted(self._options).high(44),
            row((self._hint, 1), self._layer_hint),
            gap=6,
        )
        self.setLayout(column(top, (row(self._rail, (work, 1), gap=8), 1), gap=8))
        self.setFocusProxy(self.surface)
        self.surface.failed.connect(self._warn)
        self.surface.edited.connect(self._refresh)
        context.chosen.connect(self._refresh)
        context.dealt.connect(self._show_dealt)
        self.surface.edited.connect(self.key.refresh)
        self.key.sought.connect(self.surface.bring_into_sight)
        self.key.hide()
        if context.key.editable and context.key.entries and not access.directs:
            self.key.open()
        self._refresh()

    def pick_up(self, tool: Tool) -> None:
        self.settle()
        self.surface.pick_up(tool)
        self.toolbox.bring_out(tool)
        self.surface.make_room(_DISTRICT if self.toolbox.group == "City" else BLANK_AREA)
        if isinstance(tool, pinning.Pins) and self.key.isHidden():
            self.key.open()
        self._refresh()

    def settle(self) -> None:
        """Drop a gesture that is under way, and keep whatever is half typed."""
        self.surface.cancel()
        self.typing.finish()
        self.key.finish()
        if self.isVisible():
            self.surface.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, tool = keys.key_name(event), self.surface.tool
        select = tool if isinstance(tool, editing.Select) and tool.selected else None
        pointer = KeyPointer(self.surface)
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if isinstance(self.window().focusWidget(), QLineEdit | QPlainTextEdit):
            # A key that the field had no use for is not meant for the tools, nor for the game.
            event.setAccepted(not Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F12)
            if key == "Esc":
                self.settle()
        elif event.key() == Qt.Key.Key_Space:
            self.surface.panning = True
        elif key in _NUDGES and (shifted or (self.surface.key_at and self.surface.busy)):
            self.surface.setFocus()
            pointer.step(*_NUDGES[key])
            self._hint.set_text(KEY_HINT)
        elif key == "Enter" and self.surface.key_at and not event.isAutoRepeat():
            pointer.enter(hold=shifted)
        elif key == "Esc" and (self.surface.busy or select):
            self.settle()
            tool.put_down()
            self._refresh()
        elif key in _NUDGES and select:
            self._choose(partial(select.nudge, *_NUDGES[key]))
        elif key in _NUDGES:
            self.context.panned.emit(*(-64 * self.context.pixel * way for way in _NUDGES[key]))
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

    def _zoomer(self, icon: str, key: str, factor: float, title: str) -> Tile:
        tile = Tile(
            "", partial(self.surface.zoom_by, factor), icon=icon, key=key, name=title.lower()
        )
        tile.setAccessibleName(title)
        tile.setToolTip(plain_tip(f"{title}: {key}, the wheel or a pinch"))
        return tile.wide(40).high(40)

    def _set(self, name: str, value: object) -> None:
        self._choose(partial(setattr, self.context, name, value))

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
            self._choose(partial(step, self.context.access.author, self.context.access.layers))

    def _next_option(self) -> None:
        self.settle()
        for group in self.surface.tool.options()[:1]:
            for place in [place for place, option in enumerate(group) if option.chosen]:
                self._choose(group[(place + 1) % len(group)].choose)

    def _show_dealt(self) -> None:
        self.pick_up(self.tools[dealing.Districts])
        self.surface.fit()

    def _warn(self, text: str) -> None:
        notify(self, text)

    def _refresh(self) -> None:
        context, tool = self.context, self.surface.tool
        self._rail.show_tool(tool)
        for layer, layer_tile in self._layer_tiles.items():
            dress(layer_tile, "brass" if layer == context.layer else "leather")
        for name, switch in self._switches.items():
            dress(switch, "quiet", lit=getattr(context, name))
            switch.setAccessibleDescription("On" if switch.lit else "Off")
        who = context.access.author, context.access.layers
        dress(self._undo, "leather" if context.map.to_undo(*who) else "quiet")
        dress(self._redo, "leather" if context.map.to_redo(*who) else "quiet")
        groups = tool.options()
        if sum(map(len, groups)) < _MOST_BESIDE_AN_INVITATION:
            groups += self.toolbox.invitation(tool)
        shown = tool, context.layer, [(one.title, one.chosen) for group in groups for one in group]
        if shown != self._shown:
            self._shown = shown
            self._hint.set_text(tool.hint)
            published = (
                context.layer == "prepared"
                and context.access.directs
                and not context.access.sight.fog
            )
            who_sees = "Map: the table sees it at once" if published else _WHO_SEES[context.layer]
            self._layer_hint.set_text(who_sees if tool.adds else "")
            tiles = [[OptionTile(o, partial(self._choose, o.choose)) for o in g] for g in groups]
            self._options.refill(*_spaced(tiles, 10), None)


def _spaced(groups: Sequence[Sequence[Tile]], gap: int | None) -> list[Item]:
    """Tiles take all the room that they can use, and then the gaps do, unless they are fixed."""
    items: list[Item] = []
    for group in groups:
        if items:
            items.append(Painted().wide(gap) if gap else None)
        items += [(tile, tile.maximumWidth()) for tile in group]
    return items
