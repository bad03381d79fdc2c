"""The Tapestry panel: it edits links and standings, and turns the stage's pages."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter

from companion.errors import CompanionError
from companion.games.gods.cards import Face, in_a_sentence
from companion.games.gods.rules.corrections import SetStanding
from companion.games.gods.rules.name_ideas import god_of
from companion.games.gods.rules.pantheon import EditGod, NameGod, Tie, Weave
from companion.games.gods.rules.tapestry import link_in_words
from companion.games.gods.state import pair
from companion.games.gods.tables import LINKS, STANDINGS, Link
from companion.games.gods.views import history as saga_history
from companion.games.gods.views.models import Page, SagaView
from companion.rules.offers import Choice
from companion.rules.seats import HOST, Seat
from companion_ui.console.game_panel import GamePanel
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.gods.art.icons import draw_link
from companion_ui.games.gods.console.tapestry_grids import LinkGrid, Slider, StandingGrid
from companion_ui.games.gods.scene import SagaScene
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.widgets.layout import Box, Grid, Item, Painted, column, kept, row
from companion_ui.widgets.text import Label, LineEdit
from companion_ui.widgets.tile import Tile

_PAGES: dict[Page, tuple[str, str]] = {
    "tapestry": ("Links", "L"),
    "standings": ("Standings", "S"),
    "heroes": ("Heroes", "H"),
    "campaign": ("Quests", "Q"),
    "recap": ("Recap", "R"),
}
_BOOKMARK = "stage page"  # a draft, so that it outlasts a restart and is no move


def bookmarked(viewpoint: Viewpoint) -> Page | None:
    """The page that the stage was turned to when this saga was last open."""
    saved = viewpoint.table.draft(HOST, _BOOKMARK)
    return next((page for page in _PAGES if page == saved), None)


class _LinkTile(Tile):
    link: Link

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        draw_link(painter, QRectF(rect.left() + 7, rect.center().y() - 13, 26, 26), self.link)
        super().draw_face(painter, rect.adjusted(28, 0, 4, 0))


class TapestryPanel(GamePanel):
    title, key = "Tapestry", "T"

    def __init__(self, viewpoint: Viewpoint, scene: SagaScene) -> None:
        super().__init__(viewpoint, layout := column(gap=8))
        self._layout, self._scene = layout, scene
        self._bookmark = bookmarked(viewpoint)
        self._selection = StageSelection(page=self._bookmark or "tapestry")
        self._links, self._standings = LinkGrid(self._choose), StandingGrid(self._choose)
        self._slider = Slider()
        self._slider.valueChanged.connect(self._replay)
        self._when = Label("", label_font(17)).wide(250)
        self._cause = LineEdit("Why? (optional)", name="cause").high(38)
        self._cause.leaves_on_escape = True
        self._side = column()
        self._shape: object = None
        for widget in (self._links, self._standings, self._slider, self._when, self._cause):
            kept(widget).setParent(self)
            widget.hide()

    def refresh(self) -> None:
        if not self.is_open:
            if self._shape:
                self._scene.look(StageSelection())
                self._mark(None)
            self._selection, self._shape, self._standings.hero = (
                StageSelection(page="tapestry"),
                None,
                None,
            )
            return
        view = self.viewpoint.table.view()
        assert isinstance(view, SagaView)
        past = saga_history.whole(self.viewpoint.table.state, self.viewpoint.table.journal())
        self._view = view.model_copy(update={"history": past})
        if (self._selection.era or 0) >= view.era:
            self._selection = replace(self._selection, era=None)
        self._show()

    def _mark(self, page: Page | None) -> None:
        if page != self._bookmark:
            self._bookmark = page
            with suppress(CompanionError):  # a campaign that cannot be written can still be read
                self.viewpoint.table.save_draft(HOST, _BOOKMARK, page or "")

    def _turn_to(self, page: Page) -> None:
        self._selection, self._standings.hero = StageSelection(page=page), None
        self._show()

    def _choose(self, god: Face, other: Face | None = None, hero: Seat | None = None) -> None:
        """Choosing what is chosen already lets go of it."""
        selection, other = self._selection, None if other == god else other
        again = (selection.god, selection.other, self._standings.hero) == (god, other, hero)
        page: Page = "standings" if selection.page == "standings" else "tapestry"
        self._selection = StageSelection(
            page, None if again else god, None if again else other, era=selection.era
        )
        self._standings.hero = None if again else hero
        self._show()
        if not (self._links.hasFocus() or self._standings.hasFocus()):
            self.window().setFocus()

    def _replay(self, era: int) -> None:
        page: Page = "campaign" if self._selection.page == "campaign" else "tapestry"
        era_or_now = era if era < self._slider.maximum() else None
        self._selection = replace(self._selection, page=page, era=era_or_now)
        self._show()

    def _show(self) -> None:
        view, selection = self._view, self._selection
        self._scene.look(replace(selection, history=view.history))
        self._mark(selection.page)
        grid = self._standings if selection.page == "standings" else self._links
        grid.set_view(view, selection)
        with QSignalBlocker(self._slider):
            self._slider.setMaximum(view.era)
            self._slider.setValue(
                self._slider.maximum() if selection.era is None else selection.era
            )
        era = selection.era
        then = (
            ""
            if era is None
            else f"After {view.history.cloths[era].title}"
            if era
            else "In the beginning"
        )
        self._when.set_text(then or "Now. Slide back to replay.")
        # The slider stays in its layout, since it would lose a drag if it were hidden.
        if self._shape != (grid, self.narrow, view.era):
            self._shape = grid, self.narrow, view.era
            self._tabs, self._side = row(gap=5), column(gap=5)
            replay = [self._replayer()] if grid is self._links and view.era else []
            if self.narrow:
                self._layout.refill(self._tabs, (grid, 1), *replay, Painted(self._side).high(182))
            else:
                left = column((grid, 1), *replay, gap=6)
                self._layout.refill(self._tabs, (row((left, 645), (self._side, 237), gap=12), 1))
        self._tabs.refill(*((self._tab(page), len(_PAGES[page][0]) + 7) for page in _PAGES))
        self._side.refill(*self._controls(), *self._reading_on(), None)

    def _reading_on(self) -> list[Item]:
        """For a history that takes more than one leaf on the stage."""

        def turn() -> None:
            self._selection = replace(self._selection, leaf=self._selection.leaf + 1)
            self._show()

        tile = Tile("Read on", turn, key="N", look="navy", size=17, name="read on")
        tile.repeats = True
        return [tile.high(36)] if "leaf" in self._scene.panels else []

    def _tab(self, page: Page) -> Tile:
        label, key = _PAGES[page]
        lit = page == self._selection.page
        turn = partial(self._turn_to, page)
        name = f"page {page}"
        return Tile(label, turn, key=key, look="quiet", lit=lit, size=17, name=name).high(38)

    def _replayer(self) -> Box:
        def step(key: str, by: int) -> Tile:
            def move() -> None:
                self._slider.setValue(self._slider.value() + by)

            tile = Tile("", move, key=key, icon=key.lower(), name=f"replay {key.lower()}")
            tile.setAccessibleName("A quest later" if by > 0 else "A quest earlier")
            return tile.snug(36).wide(40)

        return row(step("Left", -1), (self._slider, 1), step("Right", 1), self._when, gap=8)

    def _controls(self) -> list[Item]:
        selection = self._selection
        if selection.god and self._standings.hero and selection.page == "standings":
            return self._standing(selection.god, self._standings.hero)
        if selection.god and selection.era is not None:
            return self._say("This is the past. Slide back to now to change anything.", [])
        if selection.god and selection.other:
            return self._cell(selection.god, selection.other)
        if selection.god:
            return self._god(selection.god)
        grid = self._standings if selection.page == "standings" else self._links
        hint = "Arrows, then Enter"
        by_keys = Tile("By keys", grid.setFocus, hint=hint, key="Down", look="quiet", size=17)
        by_keys.high(52)
        if selection.page == "standings":
            return self._say("Tap a cell to correct a hero’s standing with that god.", [by_keys])
        advice = "Tap a cell to change a link, or a name for that god’s ties. The stage follows."
        return self._say(advice, [by_keys])

    def _say(self, words: str, tiles: list[Tile], *more: Item) -> list[Item]:
        label = Label(words, story_font(18), palette.IVORY, wrap=True)
        return [label, Grid(tiles, max(1, min(3, len(tiles))) if self.narrow else 1, gap=5), *more]

    def _cell(self, god: Face, other: Face) -> list[Item]:
        view, tiles = self._view, list[Tile]()
        names = view.gods[god].name, view.gods[other].name
        now = view.history.cloths[view.era].link(god, other)
        for index, link in enumerate(LINKS, 1):
            tile = _LinkTile(
                link,
                partial(self._weave, god, other, link),
                hint=link_in_words(*names, link) if link in ("Owing", "Creditor") else "",
                key=str(index),
                lit=link == now,
                size=17,
                name=f"link {link}",
            )
            tile.link = link
            tiles.append(tile.high(52))
        tie = Tile(
            "Write a tie",
            partial(self.ask, Tie.__name__, god, other),
            hint=view.ties.get(pair(god, other), "Kin, lovers, rivals"),
            look="quiet",
            size=17,
            name="tie",
        )
        words = f"What is {names[0]} to {names[1]}?"
        return self._say(words, [*tiles, tie.high(52)], self._cause)

    def _weave(self, god: Face, other: Face, link: Link) -> None:
        answers = {"god": god, "other": other, "link": link, "cause": self._cause.text()}
        chosen, self._selection = self._selection, StageSelection(page="tapestry")
        self._scene.look(self._selection)  # the stage shows the change, and its cause
        if self.viewpoint.make(Weave.__name__, answers):
            self._cause.clear()
            (self._links if self._links.hasFocus() else self.window()).setFocus()
        else:
            self._selection = chosen
            self._show()

    def _god(self, card: Face) -> list[Item]:
        god = self._view.gods[card]
        if god.named:
            edit = partial(self._ask_about, EditGod.__name__, card)
            tile = Tile("Edit", edit, hint="Name, domain, faction", key="E", name="edit")
            return self._say(f"{god.name}, {god_of(god.domain, god.word)}", [tile.high(54)])
        name = partial(self._ask_about, NameGod.__name__, card)
        return self._say(god.name, [Tile("Name this god", name, key="E", name="edit").high(54)])

    def _ask_about(self, move: str, card: Face) -> None:
        """With only one god to choose from, the console does not ask which."""
        asked = self.viewpoint.form(move).questions()[0].field
        self.ask(move, *([card] if isinstance(asked, Choice) else []))

    def _standing(self, god: Face, seat: Seat) -> list[Item]:
        hero = next((hero for hero in self._view.heroes if hero.seat == seat), None)
        if hero is None:
            return []
        tiles = [
            Tile(
                standing,
                partial(
                    self.viewpoint.make,
                    SetStanding.__name__,
                    {"god": god, "standing": standing},
                    seat,
                ),
                key=str(index),
                lit=standing == hero.standing(god),
                size=17,
                name=f"standing {standing}",
            ).high(46)
            for index, standing in enumerate(STANDINGS, 1)
        ]
        return self._say(
            f"What is {in_a_sentence(self._view.gods[god].name)} to {hero.name}?", tiles
        )
