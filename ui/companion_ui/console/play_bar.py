"""The bar over a game: its title and progress, whose eyes it is for, and the app's buttons."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion_ui.console.viewpoint import Viewpoint
from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_enamel
from companion_ui.theme.paint import inset
from companion_ui.theme.text import draw_paragraph, enlarged, text_width
from companion_ui.widgets.indicators import announce
from companion_ui.widgets.layout import PaintedLabel
from companion_ui.widgets.reconcile import renew
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import Bar

Callback = Callable[[], object]


class _Proposal(PaintedLabel):
    def __init__(self, words: str) -> None:
        super().__init__()
        self._words = words
        self.setObjectName("proposal")
        self.setAccessibleName(words)
        self.high(46)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_enamel(painter, inset(rect, 1), shadow=False)
        room, font = inset(rect, 14, 3), label_font(19, bold=True)
        draw_paragraph(painter, room, self._words, font, palette.IVORY, smallest=14, leading=1.1)


class PlayBar(Bar):
    def __init__(
        self,
        viewpoint: Viewpoint,
        *,
        phones: Callback,
        rules: Callback,
        pause: Callback,
        slide: Callback,
        menu: Callback,
        book: Callback,
    ) -> None:
        super().__init__()
        self._viewpoint, self._phones, self._rules = viewpoint, phones, rules
        self._pause, self._slide, self._menu = pause, slide, menu
        self._book = book
        self._shown: object = None
        self._proposed = ""

    def follow(
        self,
        phones: str,
        proposed: str,
        own: Callable[[], list[Tile]] | None,
        *,
        alone: bool,
        escapes: bool,
    ) -> None:
        """`phones` is that button's label, and `own` makes a panel's buttons. Esc is the menu's
        only if it `escapes`. What a phone has `proposed` takes the title's place, so that no
        button moves under the host's hand."""
        table, viewer = self._viewpoint.table, self._viewpoint.viewer
        summary = table.game.summary(table.state)
        status, colour = "Saved", palette.GOOD
        crowded = alone and table.game.book and accessibility.now().larger_text
        if viewer is not None:
            name = table.state.name(viewer)
            status, colour = f"For {name}" if crowded else f"For {name}’s eyes", palette.WARNING
        elif not table.campaign.file.writable:
            status, colour = "Reading only", palette.WARNING
        shown = summary, table.tv.key, phones, own, status, alone, escapes, accessibility.now()
        if (shown, proposed) == (self._shown, self._proposed):
            return
        if proposed and proposed != self._proposed:
            announce(self, proposed)
        self._shown, self._proposed = shown, proposed
        stage = "Stage" if crowded else "Stage only"
        tiles = [
            *(own() if own else ()),
            Tile(phones, self._phones, key="F5", size=17, name="phones"),
            Tile("Rules", self._rules, key="F1", size=17, name="rules"),
            Tile("Pause", self._pause, key="F2", size=17, name="pause"),
            *([Tile(stage, self._slide, key="F4", size=17, name="drawer")] * alone),
            Tile("Menu", self._menu, key="Esc" * escapes, size=17, name="menu"),
        ]
        if table.game.book:
            tiles.insert(0, Tile("Book", self._book, key="Ctrl+B", size=17, name="open book"))
        if table.tv.card:
            down = Tile(
                "" if own else "Take down", table.tv.take_down, icon="tv", look="brass", size=17
            )
            down.setAccessibleName("Take down")
            down.setObjectName("take down card")
            tiles.insert(0, down)
        whole = round(text_width(status, enlarged(label_font(17)))) + 4
        items = Label(status, label_font(17), colour).wide(whole), *(tile.snug() for tile in tiles)
        if proposed:
            renew(self._layout, (_Proposal(proposed), 1), *items)
        else:
            self.fill(summary.title, [table.game.name, summary.progress], *items)
