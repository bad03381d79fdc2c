"""The map editor on the console: for a district's drawer, and for the level in play."""

from dataclasses import replace
from functools import cached_property, partial

from companion.games.thoth.rules import maps, travel
from companion.games.thoth.rules.dealt_maps import DealMap
from companion.games.thoth.rules.fold_moves import FinishMap
from companion.games.thoth.views import boards
from companion.games.thoth.views.console import GM, WRITER
from companion.games.thoth.views.models import Chart, Exploring, Screen, ThothView
from companion.ink.geometry import Box
from companion.rules.hands import Board
from companion.rules.seats import HOST, Seat
from companion.table.map_access import WITHHELD, copy_without_withheld, seat_map
from companion.table.pin_reader import PinReader
from companion_ui.console.game_panel import GamePanel
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.thoth.console.pickers import sketch_list
from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.maps.editor.widget import MapEditor
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.widgets.containers import Leather, Parchment, Scroll
from companion_ui.widgets.layout import Item, Painted, column, kept, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Look, Tile


def view_of(viewpoint: Viewpoint) -> ThothView:
    view = viewpoint.table.view(viewpoint.viewer)
    assert isinstance(view, ThothView)
    return view


def move_token(viewpoint: Viewpoint, key: str, x: float, y: float) -> None:
    move = travel.mover(viewpoint.table.state, int(key))
    viewpoint.make(move, {"token": int(key), "x": round(x), "y": round(y)})


def _sheet_page(screen: Screen) -> Parchment:
    """A district's sheet, unfolded."""
    lines: list[Item] = [Label(screen.title, story_font(22, bold=True), palette.INK, wrap=True)]
    for title, text in (*screen.entries, *screen.meanings):
        lines.append(Label(title, label_font(16, bold=True), palette.RED, wrap=True))
        lines.append(Label(text, story_font(17), palette.INK, wrap=True))
    return Parchment(column(Scroll(column(*lines, None, gap=5)), margin=14))


class _Canvas(GamePanel):
    """Holds the editor while there is a map, and offers to begin one while there is not."""

    takes_keys = True

    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__(viewpoint, layout := row(gap=12))
        self._layout = layout
        self._shown: object = None

    @cached_property
    def editor(self) -> MapEditor:
        editor = kept(MapEditor(draw_emblem, self))
        editor.hide()
        editor.reader = PinReader(self.viewpoint.table.tv)
        self._wire(editor)
        return editor

    @property
    def _in_use(self) -> bool:
        return self.is_open or "editor" in vars(self)

    def _wire(self, editor: MapEditor) -> None:
        """Connect to the editor, which has just been made."""

    def _lay_out(self, chart: Chart | None, screen: Screen | None = None) -> None:
        """The map behind this screen; with none, the shared one; and with no chart, nothing."""
        table, seat = self.viewpoint.table, screen.seat if screen else HOST
        board = chart and (boards.own(table.state, seat) if screen else boards.shared(table.state))
        held = seat_map(table, seat, board) if board else None
        if held and held.map:
            self.editor.open(held.map, held.access)
        else:
            self.editor.close_map()
        self.editor.set_about(board.about if board else "")
        self.editor.set_tokens(held.tokens if held else ())
        shown = (
            chart
            and held
            and (chart.map, chart.notice, screen and screen.entries, replace(held, tokens=()))
        )
        if shown == self._shown:
            return
        self._shown = shown
        if not (chart and board and held):
            self._layout.refill()
        elif held.withheld:
            self._layout.refill(*self._side(screen), (self._rewound(seat, board), 1))
        else:
            middle = self.editor if held.map else self._beginning(chart, held.trouble)
            self._layout.refill(*self._side(screen), (middle, 1))

    def _side(self, screen: Screen | None) -> list[Item]:
        return []

    def _other_ways(self, chart: Chart) -> list[Tile]:
        return []

    def _use(self, number: int, _title: str = "") -> None:
        self.viewpoint.make(maps.UseMap.__name__, {"map": number})
        self.editor.setFocus()

    def _rewound(self, seat: Seat, board: Board) -> Painted:
        copy = partial(copy_without_withheld, self.viewpoint.table, seat, board)
        carry_on = Tile(
            "Carry on without their marks",
            lambda: self.viewpoint.attempt(lambda: self._use(copy())),
            hint="Or redo, to give the map back to them",
            icon="quill",
            look="brass",
            size=28,
            name="carry on",
        )
        words = Label(WITHHELD, story_font(30, italic=True), wrap=True)
        middle = column(None, words, carry_on.high(96), None, gap=14)
        return Leather(row(None, (middle, 4), None, margin=20))

    def _beginning(self, chart: Chart, trouble: str) -> Painted:
        def blank() -> None:
            self.viewpoint.attempt(lambda: self._use(self.viewpoint.table.new_map().number))

        draw = Tile(
            "Draw it here",
            blank,
            hint="Or lay down a photo of a paper map",
            key="D",
            icon="quill",
            look="brass",
            size=28,
            name="begin map",
        )
        deal = Tile(
            DealMap.title,
            partial(self.viewpoint.make, DealMap.__name__, {}),
            hint="Streets, houses and a key, to suit its sheet",
            key="A",
            look="brass",
            size=28,
            name="deal map",
        )
        choices = column(
            None,
            Label(
                chart.notice or trouble, story_font(30, italic=True), align=0.5, wrap=bool(trouble)
            ),
            row((draw.high(96), 1), (deal.high(96), 1), gap=14),
            *(tile.high(64) for tile in self._other_ways(chart)),
            heading("Or start from a sketch"),
            (sketch_list(self.viewpoint, self._use), 2),
            gap=14,
        )
        return Leather(row(None, (choices, 4), None, margin=20))


class DraftingPanel(_Canvas):
    title = "Draw the district"
    insists = True
    beside = "nothing"

    @property
    def offered(self) -> bool:
        sheet = self.viewpoint.sheet
        return sheet.role_id == WRITER and sheet.main == FinishMap.__name__

    def refresh(self) -> None:
        if not self._in_use:
            return
        if screen := view_of(self.viewpoint).screen if self.is_open else None:
            self._lay_out(screen.chart, screen)
        else:
            self._lay_out(None)
        self.editor.set_title(screen.title if screen else "")

    def _finish(self, where: str, label: str, hint: str, key: str, *, main: bool = False) -> Tile:
        def finish() -> None:
            self.editor.close_map()  # a label that is half typed is kept first
            self.viewpoint.make(FinishMap.__name__, {"where": where})
            self.refresh()

        look: Look = "brass" if main else "leather"
        return Tile(label, finish, hint=hint, key=key, look=look, name=f"finish {where}")

    def _other_ways(self, chart: Chart) -> list[Tile]:
        return [
            self._finish("paper", "I have drawn it on paper", "Keep it for this level’s GM", "P"),
            self._finish("app", "Leave it for the GM", "To draw as the party goes", "G"),
        ]

    def _side(self, screen: Screen | None) -> list[Item]:
        assert screen
        done = self._finish(
            "app", "Put it on the pile", "Has it a way up, and a way down?", "", main=True
        )
        finish = [done.high(84)] if screen.chart.map else []
        return [Painted(column((_sheet_page(screen), 1), *finish)).wide(270)]


class MapPanel(_Canvas):
    """The GM's whole map while the GM keeps the console, and otherwise the shared one."""

    title = "Map"
    key = "P"
    beside = "moves"

    def _wire(self, editor: MapEditor) -> None:
        editor.token_moved.connect(partial(move_token, self.viewpoint))
        editor.frame_set.connect(self._frame)

    @property
    def offered(self) -> bool:
        return self.viewpoint.sheet.role_id == GM

    def refresh(self) -> None:
        if not self._in_use:
            return
        view = view_of(self.viewpoint) if self.is_open else None
        if view is None or not isinstance(view.scene, Exploring):
            self._lay_out(None)
            return
        chart = (view.screen or view.scene).chart
        self._lay_out(chart, view.screen)
        self.editor.set_title(view.scene.title)
        self.editor.set_frame(chart.frame)

    def _other_ways(self, chart: Chart) -> list[Tile]:
        name = maps.MarkOnPaper.__name__
        label, _ = self.viewpoint.wording(self.viewpoint.actions[name])
        return [Tile(label, partial(self.viewpoint.make, name, {}), name="on paper")]

    def _frame(self, frame: Box | None) -> None:
        if frame is None:
            self.viewpoint.make(maps.FitMap.__name__, {})
            return
        sides = {"left": frame.left, "top": frame.top, "width": frame.width, "height": frame.height}
        self.viewpoint.make(maps.FrameMap.__name__, {name: round(n) for name, n in sides.items()})
