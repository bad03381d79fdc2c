"""The map tools that a phone may use, with their buttons as data."""

import base64
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QPointF, Qt
from PySide6.QtGui import QImage, QPainter

from companion.errors import Refusal
from companion.hands.messages import Pick
from companion.ink.access import Access
from companion.ink.map import Edit, Map
from companion_ui.maps.editor.icons import draw_tool
from companion_ui.maps.render.photos import encoded
from companion_ui.maps.tools import building, editing, gm, marking
from companion_ui.maps.tools.context import LAYER_NAMES, ToolContext
from companion_ui.maps.tools.tool import Icon, Option, Tool
from companion_ui.theme import palette
from companion_ui.theme.paint import SMOOTH

# Two fingers pan, and selecting needs handles that a fingertip would hide.
_TOOLS: tuple[type[Tool], ...] = (
    *(gm.FogBrush, gm.Tokens, marking.Pen, building.BoxRoom, marking.Stamps),
    *(marking.Labels, editing.Eraser, building.Corridor, marking.Doors, building.Flood),
    *(building.RoundRoom, building.FreeRoom, building.CutAway),
    *(gm.Framing, gm.Pinging),
)
_ICON = 84
_icons: dict[tuple[str, str], str] = {}


class _NoLedger:
    """Stands in until the map is begun, which it is before any mark."""

    def append(self, edit: Edit, dropped: Sequence[Edit], images: Mapping[str, bytes]) -> None:
        raise Refusal("There is no map yet.")

    def set_undone(self, edit: Edit, undone: bool) -> None:
        raise Refusal("There is no map yet.")

    def image(self, name: str) -> bytes:
        raise Refusal("There is no map yet.")


class RemoteTools(QObject):
    def __init__(self, access: Access) -> None:
        super().__init__()
        self.context = ToolContext(Map(0, _NoLedger()), access, self)
        self._tools = {kind.title: kind(self.context) for kind in _TOOLS if kind.offered(access)}
        self.tool = next(iter(self._tools.values()))

    def set_up(self, drawing: Map) -> ToolContext:
        self.context.map = drawing
        return self.context

    def close(self) -> None:
        self.tool.cancel()

    def pick(self, pick: Pick, begin: Callable[[], object]) -> None:
        context = self.context
        self.tool.cancel()
        if pick.what == "tool":
            self.tool = self._tools.get(pick.name, self.tool)
        elif pick.what == "layer":
            context.layer = next(
                (n for n in context.layers if LAYER_NAMES[n] == pick.name), context.layer
            )
        elif pick.what == "option":
            if not self.tool.adds:  # such a tool's option may itself mark the map
                begin()
            for option in (one for group in self.tool.options() for one in group):
                if option.title == pick.name:
                    option.choose()
                    return
        else:
            step = context.map.undo if pick.what == "undo" else context.map.redo
            step(context.access.author, context.access.layers)

    def bars(self) -> dict[str, Any]:
        context, tool = self.context, self.tool
        who = context.access.author, context.access.layers
        layers = context.layers if tool.adds and len(context.layers) > 1 else []
        return {
            "tools": [
                {"name": name, "chosen": one is tool, "icon": _icon(("tool", name), _tool(name))}
                for name, one in self._tools.items()
            ],
            "options": [[self._option(one) for one in group] for group in tool.options()],
            "layers": [{"name": LAYER_NAMES[n], "chosen": n == context.layer} for n in layers],
            "trace": _trace(tool),
            "undo": context.map.to_undo(*who) is not None,
            "redo": context.map.to_redo(*who) is not None,
        }

    def _option(self, option: Option) -> dict[str, Any]:
        icon = option.icon and _icon(("option", option.title), option.icon)
        return {"name": option.title, "chosen": option.chosen, "icon": icon}


def _trace(tool: Tool) -> str:
    """What the phone draws under the finger, until the picture comes back."""
    if isinstance(tool, building.BoxRoom | building.CutAway | gm.Framing):
        return "box"
    return "oval" if isinstance(tool, building.RoundRoom) else "line"


def _tool(title: str) -> Icon:
    return partial(draw_tool, title=title, ink=palette.IVORY)


def _icon(key: tuple[str, str], draw: Icon) -> str:
    if key not in _icons:
        image = QImage(_ICON, _ICON, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            draw(painter, QPointF(_ICON / 2, _ICON / 2), _ICON * 0.8)
        _icons[key] = f"data:image/png;base64,{base64.b64encode(encoded(image, 'PNG')).decode()}"
    return _icons[key]
