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
from companion_ui.maps.tools import dealing, editing, gm, marking
from companion_ui.maps.tools.context import LAYER_NAMES, ToolContext
from companion_ui.maps.tools.groups import Toolbox
from companion_ui.maps.tools.tool import Contact, Icon, Option, Tool
from companion_ui.theme import palette
from companion_ui.theme.images import encoded
from companion_ui.theme.paint import SMOOTH

# Two fingers pan, and selecting needs handles that a fingertip would hide.
_LEFT_OUT = gm.Pan, editing.Select
INVITATION = "deal"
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
    def __init__(self, access: Access, drawing: Map | None) -> None:
        super().__init__()
        self.context = ToolContext(drawing or Map(0, _NoLedger()), access, self)
        self._box = box = Toolbox(self.context, without=_LEFT_OUT)
        self._tools = {tool.id: tool for tool in box.tools.values()}
        # What is in hand at the start must be a tool that can show the table nothing.
        self._pen = box.tools[marking.Pen]
        self.tool = self.using = box.tools.get(gm.Tokens, self._pen)
        box.bring_out(self.tool)
        self._options_picked: list[str] = []  # the latest last, since tools share the ink

    @property
    def picks(self) -> dict[str, Any]:
        """What is in hand, for `restore`."""
        return {"tool": self.tool.id, "layer": self.context.layer, "options": self._options_picked}

    def restore(self, picks: Mapping[str, Any]) -> None:
        for name in picks["options"]:
            for tool in self._tools.values():
                self._choose(tool, name)
        self.tool = self._tools.get(picks["tool"], self.tool)
        self._box.bring_out(self.tool)
        self._choose_layer(picks["layer"])

    def set_up(self, drawing: Map) -> ToolContext:
        self.context.map = drawing
        return self.context

    def press(self, contact: Contact) -> None:
        self.using = gm.tool_at(contact.at, self.tool)
        self.using.press(contact)

    def close(self) -> None:
        self.using.cancel()

    def pick(self, pick: Pick, begin: Callable[[], object]) -> None:
        context = self.context
        self.using.cancel()
        if pick.what == "tool":
            self.tool.put_down()
            self.tool = self._tools.get(pick.name, self.tool)
            self._box.bring_out(self.tool)
        elif pick.what == "group":
            if pick.name in self._box.groups:
                self.tool.put_down()
                self.tool = self._box.show(pick.name)
        elif (pick.what, pick.name) == ("option", INVITATION):
            for option in self._invitation():
                begin()
                option.choose()
                self.turn_to_the_map()
        elif pick.what == "layer":
            self._choose_layer(pick.name)
        elif pick.what == "option":
            if not self.tool.adds:  # such a tool's option may itself mark the map
                begin()
            self._choose(self.tool, pick.name)
        else:
            step = context.map.undo if pick.what == "undo" else context.map.redo
            step(context.access.author, context.access.layers)

    def turn_to_the_map(self) -> None:
        """Show the group of tools that suits a map that has just been dealt."""
        self._box.show("City" if self.context.view.city else "Rooms")
        self._box.bring_out(self.tool)

    def _invitation(self) -> list[Option]:
        return [option for group in self._box.invitation(self.tool) for option in group]

    def _choose_layer(self, name: str) -> None:
        context = self.context
        context.layer = next((layer for layer in context.layers if layer == name), context.layer)

    def _choose(self, tool: Tool, name: str) -> None:
        """A setting stays chosen, and is remembered. An option that only does something is not."""
        for group in _options(tool):
            if option := group.get(name):
                option.choose()
        chosen = any(name in group and group[name].chosen for group in _options(tool))
        if chosen and not isinstance(tool, gm.Framing | dealing.Districts):  # theirs do things
            self._options_picked = [*(one for one in self._options_picked if one != name), name]

    def bars(self) -> dict[str, Any]:
        context, tool = self.context, self.tool
        who = context.access.author, context.access.layers
        layers = context.layers if tool.adds and len(context.layers) > 1 else []
        box = self._box
        shown = dict.fromkeys([self._pen, *box.groups[box.group], *box.common])
        return {
            "groups": [_button(name, name, name == box.group) for name in box.groups],
            "tools": [_button(one.id, one.title, one is tool, _tool(one)) for one in shown],
            "invitation": [_button(INVITATION, one.title, False) for one in self._invitation()],
            "options": [
                [_button(id, one.title, one.chosen, one.icon) for id, one in group.items()]
                for group in _options(tool)
            ],
            "layers": [_button(n, LAYER_NAMES[n], n == context.layer) for n in layers],
            "trace": tool.trace,
            "undo": context.map.to_undo(*who) is not None,
            "redo": context.map.to_redo(*who) is not None,
        }


def _options(tool: Tool) -> list[dict[str, Option]]:
    """By ids that name the tool too, so that a late tap does nothing to the next tool."""
    return [
        {f"{tool.id} {row} {place}": option for place, option in enumerate(group)}
        for row, group in enumerate(tool.options())
    ]


def _button(id: str, name: str, chosen: bool, icon: Icon | None = None) -> dict[str, Any]:
    return {"id": id, "name": name, "chosen": chosen, "icon": icon and _icon((id, name), icon)}


def _tool(tool: Tool) -> Icon:
    return partial(draw_tool, tool=tool.id, ink=palette.IVORY)


def _icon(key: tuple[str, str], draw: Icon) -> str:
    if key not in _icons:
        image = QImage(_ICON, _ICON, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            draw(painter, QPointF(_ICON / 2, _ICON / 2), _ICON * 0.8)
        _icons[key] = f"data:image/png;base64,{base64.b64encode(encoded(image, 'PNG')).decode()}"
    return _icons[key]
