"""The level's map in the GM's view, with the buttons that float over it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent

from companion.ink.access import Access
from companion.ink.map import Map
from companion.ink.view import Token
from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.maps.editor.surface import Camera, Surface
from companion_ui.maps.render.tokens import TOKEN
from companion_ui.maps.tools import city, gm, pinning
from companion_ui.maps.tools.context import ToolContext
from companion_ui.maps.tools.pointing import Pointing
from companion_ui.maps.tools.tool import Tool
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_enamel
from companion_ui.theme.paint import fill, inset, rounded
from companion_ui.theme.text import CENTRE, draw_text, text_width
from companion_ui.widgets.containers import Leather
from companion_ui.widgets.layout import Painted, PaintedLabel, column, contents, px, row
from companion_ui.widgets.notice import notify
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

TOOLS: tuple[type[Tool], ...] = (gm.Tokens, gm.FogBrush, city.RoofLifter, pinning.Pins, gm.Pinging)

_EDGE = 10
_ZOOM_STEP = 1.3


class _Strip(Painted):
    """A row of buttons. Those that there is no room for are left off its end."""

    def __init__(self, parent: Painted, margin: int = 0) -> None:
        super().__init__(layout := row(gap=5, margin=margin))
        self._layout, self._shown = layout, list[object]()
        self.setParent(parent)
        self.hide()

    def fill(self, tiles: Sequence[Tile], room: int) -> None:
        """Buttons that look as they did stay, so that a press in progress is not lost."""
        fitting, used = list[Tile](), 0
        for tile in tiles:
            if (used := used + tile.minimumWidth() + px(7)) <= room:
                fitting.append(tile)
        shown: list[object] = [(t.objectName(), t.label, t.hint, t.key, t.look) for t in fitting]
        if shown == self._shown:
            for old, new in zip(contents(self._layout), fitting, strict=True):
                assert isinstance(old, Tile)
                old.take_after(new)
        else:
            self._shown = shown
            self._layout.refill(*fitting)
        self.setVisible(bool(fitting))
        self._layout.invalidate()
        self.resize(self._layout.minimumSize())
        self.raise_()


class _MenuBar(_Strip):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_enamel(painter, inset(rect, 1), corner=12, shadow=False)


class _Latest(PaintedLabel):
    """What the last move told."""

    def sizeHint(self) -> QSize:
        return QSize(px(text_width(self.accessibleName(), label_font(16, bold=True)) + 28), px(30))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fill(painter, rounded(rect, 15), palette.faded(palette.NIGHT, 0.86))
        words, font = self.accessibleName(), label_font(16, bold=True)
        draw_text(painter, inset(rect, 12, 0), words, font, palette.IVORY, CENTRE, smallest=14)


class Board(Leather):
    changed = Signal()  # the ink, the tool, or the pin that is chosen
    token_moved = Signal(str, float, float)
    pin_chosen = Signal(int, bool)  # its mark, and whether it has just been placed

    def __init__(self, pointing: Pointing) -> None:
        super().__init__(layout := column(margin=4))
        self._layout, self._pointing = layout, pointing
        self.surface: Surface | None = None
        self.tools: dict[type[Tool], Tool] = {}
        self._cameras: dict[int, Camera | None] = {}  # where each map was left
        self._notice = ""
        self._prompts, self._zoomers, self._menu = _Strip(self), _Strip(self), _MenuBar(self, 5)
        self._latest = _Latest()
        self._latest.setParent(self)
        self._latest.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def open(self, map: Map, access: Access, tokens: tuple[Token, ...]) -> None:
        context = self.surface.context if self.surface else None
        if context is None or (context.map, context.access) != (map, access):
            context = self._lay(map, access)
        context.tokens = tokens
        context.stirred.emit()

    def close_map(self, notice: str = "", remedy: Tile | None = None) -> None:
        """Nothing of the map stays but where it was being looked at."""
        if self.surface:
            self._cameras[self.surface.context.map.number] = self.surface.camera
            self.surface.shut()
            self.surface.context.deleteLater()
        elif notice == self._notice:
            return
        self.surface, self.tools, self._notice = None, {}, notice
        self._zoomers.fill([], 0)
        words = Label(notice, story_font(26, italic=True), align=CENTRE, wrap=True)
        below = [row(None, remedy, None)] if remedy else []
        self._layout.refill(None, row((words, 1), margin=40), *below, None)
        words.lower()

    def fit(self) -> None:
        if self.surface:
            self.surface.fit()

    def pick_up(self, kind: type[Tool]) -> None:
        if self.surface:
            self.surface.pick_up(self.tools[kind])
            self.changed.emit()

    def show_over(self, prompts: Sequence[Tile], menu: Sequence[Tile], latest: str) -> None:
        room = max(self.width(), px(900)) - 2 * px(_EDGE)
        self._prompts.fill(prompts, room)
        self._menu.fill(menu, room)
        self._latest.setAccessibleName(latest)
        self._latest.setVisible(bool(latest))
        self._latest.raise_()
        self._latest.update()
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for strip in (self._prompts, self._zoomers, self._menu):
            strip.adjustSize()
        self._place()

    def _lay(self, map: Map, access: Access) -> ToolContext:
        self.close_map()
        context = ToolContext(map, access, self, self._pointing)
        context.grid = False
        self.tools = {kind: kind(context) for kind in TOOLS if kind.offered(access)}
        self.surface = surface = Surface(context, self.tools[gm.Tokens], draw_emblem, self)
        surface.return_to(self._cameras.get(map.number))
        surface.failed.connect(lambda why: notify(self, why))
        surface.edited.connect(self.changed)
        surface.moved.connect(self._place)
        context.token_moved.connect(self.token_moved)
        context.pin_chosen.connect(lambda fresh: self.pin_chosen.emit(context.pin, fresh))
        self._layout.refill((surface, 1))
        surface.lower()
        zoomers = [
            Tile("", partial(surface.zoom_by, factor), icon=icon, key=key, name=name)
            .wide(36)
            .high(36)
            for icon, key, factor, name in (
                ("dash", "-", 1 / _ZOOM_STEP, "zoom out"),
                ("plus", "+", _ZOOM_STEP, "zoom in"),
            )
        ]
        for tile in zoomers:
            tile.setAccessibleName(tile.objectName().capitalize())
        self._zoomers.fill(zoomers, px(100))
        return context

    def _place(self) -> None:
        inside = self.rect().adjusted(px(_EDGE), px(_EDGE), -px(_EDGE), -px(_EDGE))
        self._prompts.move(inside.topLeft())
        self._zoomers.move(inside.bottomRight() - self._zoomers.rect().bottomRight())
        size = self._latest.sizeHint().boundedTo(inside.size() - QSize(px(90), 0))
        self._latest.setGeometry(QRect(inside.bottomLeft() - QPoint(0, size.height()), size))
        if not self._menu.isHidden():
            top = self._prompts.height() + px(4) if not self._prompts.isHidden() else 0
            self._menu.move(self._menu_place(inside.adjusted(0, top, 0, -px(40))))

    def _menu_place(self, room: QRect) -> QPoint:
        """The spot nearest to what was tapped where the menu covers no token."""
        anchor, tokens = QPoint(room.center().x(), room.bottom()), list[QRect]()
        if surface := self.surface:
            at = self._pointing.spot
            for token in surface.context.laid_tokens():
                place = surface.place_of(token.at).toPoint() + surface.pos()
                tokens.append(QRect(place, place).adjusted(-TOKEN, -TOKEN, TOKEN, TOKEN))
                at = token.at if token.key == self._pointing.token else at
            if at:
                anchor = surface.place_of(at).toPoint() + surface.pos()
                tokens.append(QRect(anchor, anchor).adjusted(-TOKEN, -TOKEN, TOKEN, TOKEN + 26))
        size = self._menu.size()
        left = max(room.left(), min(anchor.x() - size.width() // 2, room.right() - size.width()))
        tops = range(room.top(), max(room.top(), room.bottom() - size.height()) + 1, 4)

        def badness(rect: QRect) -> tuple[int, int]:
            return sum(map(rect.intersects, tokens)), abs(rect.center().y() - anchor.y() - 30)

        return min((QRect(QPoint(left, top), size) for top in tops), key=badness).topLeft()
