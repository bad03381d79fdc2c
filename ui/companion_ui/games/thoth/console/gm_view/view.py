"""The GM's view: the map, a page beside it, the party below, and the moves that a GM makes most."""

from functools import partial

from PySide6.QtWidgets import QWidget

from companion.games.thoth.rules import ability_tests, doom, monsters, travel
from companion.games.thoth.rules.dealt_maps import DealMap
from companion.games.thoth.rules.gm import hard_moves
from companion.games.thoth.state import Expedition
from companion.games.thoth.views import boards, console, pointing, tokens
from companion.games.thoth.views.models import Exploring, Screen
from companion.games.thoth.views.pointing import Preset
from companion.ink.view import Token
from companion.rules.moves import Kind
from companion.table.map_access import WITHHELD, seat_map
from companion.table.pin_reader import PinReader
from companion_ui.console.game_panel import GamePanel, PageParts
from companion_ui.console.log import UNDO_KEY
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.thoth.console.gm_view.board import TOOLS, Board
from companion_ui.games.thoth.console.gm_view.gauges import DoomTray, ExplorerCard, OwedTile
from companion_ui.games.thoth.console.gm_view.pages import PageCallbacks
from companion_ui.games.thoth.console.gm_view.side import Leaf, Side
from companion_ui.games.thoth.console.map_panels import MapPanel, move_token, view_of
from companion_ui.maps.editor.toolbar import OptionTile, RailTile
from companion_ui.maps.tools import gm
from companion_ui.maps.tools.pointing import Pointing
from companion_ui.maps.tools.tool import Option
from companion_ui.widgets.layout import Grid, Painted, column, row
from companion_ui.widgets.reconcile import renew
from companion_ui.widgets.tile import Tile

_TESTS = ability_tests.Defend, ability_tests.Stunt, ability_tests.Cunning, ability_tests.Rank
_RAIL = {gm.Tokens: ("Select", "V", "select"), gm.Pinging: ("Ping", "O", "ping")}  # I is a shield's
_ONE_ROW = 7  # explorers
_SIDE = 312
_LINES_OF_A_MOVE = 4


class GmView(GamePanel):
    title = "The GM’s view"
    beside = "nothing"
    whole_page = True

    def __init__(self, viewpoint: Viewpoint, editor: MapPanel) -> None:
        super().__init__(viewpoint, layout := row(gap=10))
        self._layout, self._editor = layout, editor
        self._look: tuple[Expedition, Exploring, Screen] | None = None
        self._visit: object = None  # the last whose pin has been opened
        self._pin = 0  # the one to turn back to
        self._inked = -1, 0  # the game's step, and the map's last edit when it was reached

    def borrow(self, parts: PageParts) -> None:
        self._parts, self.pointing = parts, Pointing(self)
        self.board, self._tray = Board(self.pointing), DoomTray()
        do = PageCallbacks(
            do=self._do,
            to_district=partial(self._turn_to, "district", 0),
            to_pin=partial(self._turn_to, "pin"),
            to_monster=self._open_monster,
        )
        reader = PinReader(self.viewpoint.table.tv)
        self.side = Side(parts, reader, do, self._other_moves, self._turn_to)
        self._rail, self._party, self._foot = column(gap=5), column(), row(gap=6)
        self._doom, self._asking = column(gap=6), column()
        self._usual = Painted(column((self.side, 1), self._tray, self._doom, gap=6))
        self._right = Painted(column((self._usual, 1), self._asking, gap=0)).wide(_SIDE)
        top = row(Painted(self._rail).wide(78), (self.board, 1), gap=7)
        self._layout.add((column((top, 1), self._party, self._foot, gap=8), 1), self._right)
        self.pointing.changed.connect(self._pointed)
        self.board.changed.connect(self._show_controls)
        self.board.token_moved.connect(partial(move_token, self.viewpoint))
        self.board.pin_chosen.connect(self._pin_chosen)
        parts.moves.asked.connect(self._show_question)

    @property
    def offered(self) -> bool:
        return self.viewpoint.viewer is not None and self.viewpoint.sheet.role_id == console.GM

    def refresh(self) -> None:
        view = view_of(self.viewpoint) if self.is_open else None
        if not (view and view.screen and isinstance(view.scene, Exploring)):
            self._put_away()
            return
        trip, screen = self.viewpoint.table.state, view.screen
        self._look = trip, view.scene, screen
        board = boards.own(trip, screen.seat)
        assert board
        held = seat_map(self.viewpoint.table, screen.seat, board)
        if held.map:
            self.board.open(held.map, held.access, held.tokens)
            if self._inked[0] != trip.step:
                self._inked = trip.step, held.map.last_edit
        elif held.withheld or held.trouble:
            self.board.close_map(WITHHELD if held.withheld else held.trouble)
        else:
            self.board.close_map(screen.chart.notice, None if trip.level.on_paper else self._deal())
        self._tray.follow(view.scene.tray)
        if (trip.here, screen.visit) != self._visit:
            self._visit = trip.here, screen.visit
            arrived = screen.visit and not trip.city_shown and screen.visit.pin
            self._turn_to("pin" if arrived else "district", arrived or 0)
        else:
            self._show_controls()

    def save_draft(self) -> None:
        self.side.clear()

    def follow_tv(self) -> None:
        self._show_controls()

    def bar_tiles(self) -> list[Tile]:
        return [
            Tile("Undo", self._undo, key=UNDO_KEY, look="navy", size=17, name="undo last"),
            Tile("Log", self._toggle_log, key="F8", size=17, name="open log"),
        ]

    def _put_away(self) -> None:
        if self._look is None:
            return
        self._look = self._visit = None
        self.pointing.token = self.pointing.explorer = ""
        self.pointing.spot = None
        self.side.clear()
        self.board.close_map()
        self.board.show_over([], [], "")
        self._usual.show()
        for box in (self._rail, self._party, self._foot, self._doom, self._asking):
            box.refill()

    def _show_controls(self) -> None:
        if self._look is None:
            return
        trip, scene, screen = self._look
        surface = self.board.surface
        self.side.follow(trip, screen, surface.context.key if surface else None)
        if surface:
            surface.context.pin = self.side.number if self.side.leaf in ("pin", "writing") else 0
            surface.update()
        menu = self._menu(trip)
        self.board.show_over(self._prompts(trip, keys=not menu), menu, self._latest(trip))
        renew(self._rail, *((tile, 1) for tile in self._tools()))
        renew(self._party, self._explorers(trip, scene))
        renew(self._foot, *((tile.high(50), 1) for tile in self._usual_moves()))
        hard = hard_moves.ChooseHardMove
        owed = OwedTile(
            trip.owed, partial(self._parts.moves.begin, hard.__name__), hard.key, hard.__name__
        )
        main = self._parts.moves.tile(self.viewpoint.sheet.main, look="brass", size=21)
        main.key, main.hint = "Enter", ""
        main.setObjectName("main")
        renew(self._doom, owed, main.high(50))

    def _show_question(self) -> None:
        """A move's questions take the whole column."""
        picker = self._parts.moves.picker if self._look else None
        if bool(picker) != bool(self._asking.count()):
            self._usual.setVisible(not picker)
            self._asking.refill(*[(self._parts.moves, 1)] * bool(picker))
        if picker:
            self.pointing.close_menu()
            picker.narrow = True
            picker.ask()

    def _tile(self, move: Kind, label: str = "", *, keyed: bool = True, size: int = 16) -> Tile:
        tile = self._parts.moves.tile(move.__name__, size=size)
        tile.label, tile.hint, tile.key = label or tile.label, "", tile.key * keyed
        return tile

    def _deal(self) -> Tile:
        deal = partial(self.viewpoint.make, DealMap.__name__, {})
        return Tile(DealMap.title, deal, look="brass", size=21, name="deal map").snug(56)

    def _usual_moves(self) -> list[Tile]:
        parts = self._parts
        return [
            *(self._tile(test, size=18) for test in _TESTS),
            self._tile(doom.Announce, "Badness", size=18),
            Tile("Hand back", parts.hand_back, key="D", look="navy", size=17, name="hand back"),
            Tile("More", parts.more, key="M", size=18, name="more moves"),
        ]

    def _other_moves(self) -> list[Tile]:
        tiles = [self._tile(move, keyed=False) for move in console.BESIDE_THE_SHEET]
        tiles.append(Tile("My notes", partial(self._turn_to, "notes", 0), size=16, name="secrets"))
        return [tile.high(44) for tile in tiles]

    def _tools(self) -> list[Tile]:
        board, tiles = self.board, list[Tile]()
        for kind in TOOLS:
            title, key, icon = _RAIL.get(kind, (kind.title, kind.key, kind.id))
            tile = RailTile(title, partial(board.pick_up, kind), key, icon, kind.hint)
            if kind not in board.tools:
                tile.refused = "This map has no fog." if board.surface else "There is no map yet."
            elif board.surface and isinstance(board.surface.tool, kind):
                tile.look = "brass"
            tiles.append(tile)
        add = monsters.AddMonster
        begin, draw = partial(self._parts.moves.begin, add.__name__), self._editor
        tiles += [
            RailTile("Monster", begin, add.key, "monster", add.title, add.__name__),
            RailTile(
                "Draw",
                partial(self._parts.open_panel, draw),
                draw.key,
                "pen",
                "The map’s editor",
                draw.title,
            ),
            RailTile("Fit", board.fit, "0", "frame", "The whole map"),
        ]
        return [tile.wide(78).high(46, 90) for tile in tiles]

    def _explorers(self, trip: Expedition, scene: Exploring) -> Grid:
        living = [tile for tile in scene.party if not tile.dead]
        cards: list[QWidget] = []
        for one in living:
            counter = tokens.explorer_counter(trip, trip.explorer(one.number))
            token = Token.of(counter.model_dump(), (0, 0))
            lit = token.key == self.pointing.explorer
            card = ExplorerCard(one, token, partial(self.pointing.tap, token), lit=lit)
            cards.append(card.high(92 if len(living) <= _ONE_ROW else 46))
        columns = max(len(cards), 4) if len(cards) <= _ONE_ROW else (len(cards) + 1) // 2
        return Grid(cards, columns, gap=6 if len(cards) <= _ONE_ROW else 3)

    def _prompts(self, trip: Expedition, *, keys: bool) -> list[Tile]:
        """The settings of the tool in hand, or else the moves that are likely to be next."""
        surface, table = self.board.surface, self.viewpoint.table
        if surface and not isinstance(surface.tool, gm.Tokens) and surface.tool.options():
            return [self._option(one) for group in surface.tool.options() for one in group]
        tiles = [self._preset(preset) for preset in pointing.stairs(trip) if not trip.city_shown]
        for move in console.likely(trip):
            keyed = move.key in ("I", *("A", "H") * keys)
            tiles.append(self._tile(move, keyed=keyed))
        if table.redo_label:
            redo = partial(self.viewpoint.attempt, table.redo)
            tiles.insert(
                0, Tile("Redo", redo, key="Ctrl+Y", look="navy", size=16, name="redo last")
            )
        return [tile.snug(40) for tile in tiles if not tile.refused]

    def _option(self, option: Option) -> Tile:
        def choose() -> None:
            self.viewpoint.attempt(option.choose)
            self._show_controls()

        return OptionTile(option, choose)

    def _menu(self, trip: Expedition) -> list[Tile]:
        held, surface = self.pointing, self.board.surface
        if held.spot and surface:
            return [self._option(one) for group in surface.tool.options() for one in group]
        selected = int(held.explorer) if held.explorer else None
        menu = pointing.token_menu(trip, int(held.token), selected) if held.token else None
        if menu is None:
            return []
        number = int(held.token)
        card = partial(self._turn_to, "monster", number) if number > 0 else held.close_menu
        title = Tile(menu.title, card, hint=menu.aside, look="bare", size=16, name="its card")
        title.snug(48).wide(max(124, min(title.minimumWidth(), 220)))
        stairs = pointing.stairs(trip)  # which are on show already
        return [
            title,
            *(self._preset(preset).snug(44) for preset in menu.presets if preset not in stairs),
        ]

    def _preset(self, preset: Preset) -> Tile:
        do = partial(self._do, preset)
        return Tile(preset.label, do, key=preset.key, size=16, name=f"do {preset.label}")

    def _latest(self, trip: Expedition) -> str:
        told = self.viewpoint.table.journal(self.viewpoint.viewer).latest(_LINES_OF_A_MOVE)
        return " ".join(line.text for line in told if line.step == trip.step)

    def _do(self, preset: Preset) -> None:
        self.pointing.close_menu()
        self._parts.moves.begin(preset.move, given=preset.answers)

    def _pointed(self) -> None:
        """While a move asks which explorer or monster, a tap on one is the answer."""
        held, picker = self.pointing, self._parts.moves.picker
        if picker and held.token and (token := int(held.token)) != travel.PARTY:
            held.token = held.explorer = ""
            picker.offer("explorer" if token < 0 else "monster", abs(token))
        self._show_controls()

    def _pin_chosen(self, mark: int, fresh: bool) -> None:
        self.pointing.close_menu()
        self.board.pick_up(gm.Tokens)
        self._turn_to("writing" if fresh else "pin", mark)

    def _open_monster(self, number: int) -> None:
        self.pointing.token, self.pointing.spot = str(number), None
        self._turn_to("monster", number)

    def _turn_to(self, leaf: Leaf, number: int) -> None:
        self.side.leaf, self.side.number, surface = leaf, number, self.board.surface
        if leaf == "pin" and surface and (entry := surface.context.key.entry(number)):
            if surface.camera:
                surface.bring_into_sight(entry.pin.points[0])
            self._pin = number
        self._show_controls()

    def _toggle_log(self) -> None:
        if self.side.leaf == "log":
            self._turn_to("pin", self._pin)
        else:
            self._pin = self.side.number if self.side.leaf == "pin" else 0
            self._turn_to("log", 0)

    def _undo(self) -> None:
        """Undoes the GM's latest edit of the map since the last move, or else that move."""
        context = self.board.surface.context if self.board.surface else None
        edit = context.map.to_undo(context.access.author) if context else None
        if context and edit and edit.number > self._inked[1]:
            self.viewpoint.attempt(partial(context.map.undo, context.access.author))
        else:
            self.viewpoint.attempt(self.viewpoint.table.undo)
