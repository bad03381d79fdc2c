"""The bar over a game: its title and progress, whose eyes it is for, and the app's buttons."""

from collections.abc import Callable

from companion_ui.console.viewpoint import Viewpoint
from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import Bar

Callback = Callable[[], object]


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

    def follow(
        self, phones: str, own: Callable[[], list[Tile]] | None, *, alone: bool, escapes: bool
    ) -> None:
        """`phones` is that button's label, and `own` makes a panel's buttons. Esc is the menu's
        only if it `escapes`."""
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
        if shown == self._shown:
            return
        self._shown = shown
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
        self.fill(
            summary.title,
            [table.game.name, summary.progress],
            Label(status, label_font(17), colour),
            *(tile.snug() for tile in tiles),
        )
