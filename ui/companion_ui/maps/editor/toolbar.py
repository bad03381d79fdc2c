"""The editor's rail of tools, and the buttons on its bars."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion_ui.maps.editor.icons import draw_tool
from companion_ui.maps.tools.groups import Toolbox
from companion_ui.maps.tools.tool import Option, Tool
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.text import CENTRE, draw_text, text_width
from companion_ui.widgets.keys import TakesKeys
from companion_ui.widgets.layout import Grid, Painted, column, row
from companion_ui.widgets.tile import Look, Tile, plain_tip


class RailTile(Tile):
    shown = (*Tile.shown, "picture")

    def __init__(
        self,
        title: str,
        action: Callable[[], object],
        key: str,
        picture: str,
        hint: str,
        name: str = "",
    ) -> None:
        super().__init__(title, action, key=key, hint=hint, name=name or f"tool {title}")
        self.picture = picture
        self.setToolTip(plain_tip(hint))
        self.wide(92).high(44, 60)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        on_brass = self.look == "brass"
        ink = palette.INK if on_brass else palette.IVORY
        top, left = rect.center().y() - 21, rect.left() + 9
        draw_tool(painter, QPointF(left + 12, top + 12), 23, self.picture, ink)
        self.draw_cap(painter, QRectF(rect.right() - 31, top + 1, 24, 22), dark=on_brass)
        words = QRectF(left, top + 24, rect.width() - 10, 19)
        draw_text(painter, words, self.label, label_font(16, bold=True), ink, smallest=14)


class ToolRail(Painted, TakesKeys):
    """The tools for any work, then a tab for each group, then the group that is on show."""

    def __init__(self, toolbox: Toolbox, pick_up: Callable[[Tool], None]) -> None:
        self._toolbox, self._pick_up = toolbox, pick_up
        self._tiles: list[tuple[Tool, RailTile]] = []
        self._tabs = {
            name: BarTile(name, partial(self._turn_to, name), str(number)).high(36)
            for number, name in enumerate(toolbox.groups, 4)
        }
        for name, tab in self._tabs.items():
            tab.setObjectName(f"group {name}")
        self._pages = {name: self._page(tools) for name, tools in toolbox.groups.items()}
        tabs = row(*((tab, 1) for tab in self._tabs.values()), gap=2)
        pages = ((page, 99) for page in self._pages.values())
        super().__init__(column((self._page(toolbox.common), 80), tabs, *pages, None, gap=6))
        self.wide(188)

    def take_key(self, key: str) -> bool:
        """A tool's key works wherever the focus is, and whichever group is on show."""
        if tool := self._toolbox.with_key(key):
            self._pick_up(tool)
        return tool is not None

    def show_tool(self, in_hand: Tool) -> None:
        for name, page in self._pages.items():
            dress(self._tabs[name], "quiet", lit=name == self._toolbox.group)
            if name != self._toolbox.group:
                page.hide()
        self._pages[self._toolbox.group].show()
        for tool, tile in self._tiles:
            dress(tile, "brass" if tool is in_hand else "leather")

    def _page(self, tools: list[Tool]) -> Painted:
        tiles = [
            RailTile(one.title, partial(self._pick_up, one), one.key, one.id, one.hint)
            for one in tools
        ]
        self._tiles += zip(tools, tiles, strict=True)
        rows = (len(tiles) + 1) // 2
        return Painted(Grid(tiles, 2, gap=4)).high(48 * rows - 4, 60 * rows - 4)

    def _turn_to(self, group: str) -> None:
        self._pick_up(self._toolbox.show(group))


class BarTile(Tile):
    """Where room is short it gives up its key cap, though not its key."""

    def __init__(self, label: str, action: Callable[[], object], key: str) -> None:
        super().__init__(label, action, key=key, size=16, name=label.lower())
        self.setToolTip(plain_tip(f"{label}: {key}"))
        self._roomy = self.snug()._widths[1]
        self.wide(round(text_width(label, label_font(16, bold=True))) + 18, self._roomy)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        if rect.width() > self._roomy - 12:
            super().draw_face(painter, rect)
        else:
            ink = palette.INK if self.look == "brass" else palette.IVORY
            draw_text(painter, rect, self.label, label_font(16, bold=True), ink, CENTRE)


class OptionTile(Tile):
    def __init__(self, option: Option, action: Callable[[], object]) -> None:
        super().__init__(
            option.title,
            action,
            key=option.key,
            look="brass" if option.chosen else "leather",
            size=16,
            centred=not option.key,
            name=f"option {option.title}",
        )
        self._icon = option.icon
        if option.icon:
            self.setToolTip(plain_tip(option.title))
            self.wide(24, 46).high(44)
        else:
            self.snug(44)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        if self._icon:
            self._icon(
                painter,
                rect.center(),
                (0.66 if self.look == "brass" else 0.7) * min(rect.width(), rect.height()),
            )
        else:
            super().draw_face(painter, rect)


def dress(tile: Tile, look: Look, *, lit: bool = False) -> None:
    if (tile.look, tile.lit) != (look, lit):
        tile.look, tile.lit = look, lit
        tile.update()
