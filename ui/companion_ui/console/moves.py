"""What happens next, and the buttons that make it happen."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QSizePolicy

from companion.rules.offers import Number, Text, Value
from companion.rules.seats import HOST, Seat
from companion.rules.sheets import Checklist, Shelf
from companion_ui.console.checklist import Bookmark, ChecklistView
from companion_ui.console.fields import Stepper, control
from companion_ui.console.move_form import MoveForm
from companion_ui.console.prompt_panel import PromptPanel
from companion_ui.console.question_panel import MakePicker, Picker
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.passages.card import SAVE_AFTER
from companion_ui.theme.fonts import story_font
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import Item, Painted, column, contents, kept, row
from companion_ui.widgets.notice import notify
from companion_ui.widgets.reconcile import renew
from companion_ui.widgets.text import Label, LineEdit, heading
from companion_ui.widgets.tile import Look, Tile

TYPING = "typing"

_CURTAINED = "That is done behind the curtain."


class MovesPanel(Painted):
    asked = Signal()  # a move has begun or ceased to ask its questions
    called = Signal()  # the holder of the role is wanted behind the curtain

    def __init__(self, viewpoint: Viewpoint, footer: Callable[[], list[Tile]]) -> None:
        super().__init__(layout := column(gap=9))
        self._viewpoint, self._footer, self._layout = viewpoint, footer, layout
        self.narrow = False
        self.keyless = False  # a panel beside it has the keyboard
        self.picker: Picker | None = None
        self._answered: Picker | None = None  # it stays up while a moment holds its result back
        self.pickers: Mapping[str, MakePicker] = {}
        self.line = LineEdit("", viewpoint.table.draft(HOST, TYPING), name="typing")
        self._type = Tile("Type", self.line.start_typing, key="S", size=16).snug(42)
        self._typing_row = kept(Painted(row((self.line, 1), self._type, gap=6)))
        self._typing_row.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._typing_row.setParent(self)
        self._typing_row.hide()
        self.line.leaves_on_escape = True
        self.line.returnPressed.connect(lambda: self.begin(viewpoint.sheet.typing))
        self._bookmark = Bookmark()
        self._saving = QTimer(self, singleShot=True, interval=SAVE_AFTER)
        self._saving.timeout.connect(self.save_draft)
        self.line.textEdited.connect(lambda: self._saving.start())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def save_draft(self) -> None:
        self._saving.stop()
        self._viewpoint.save_draft(HOST, TYPING, self.line.text())

    def follow_move(self) -> None:
        """A move that is half filled in stays, if another's move has left it as it was offered."""
        picker = self.picker
        stays = picker and picker is not self._answered and self._still_offered(picker.form)
        if picker and stays and picker.follow(self._viewpoint.actions[picker.form.action.name]):
            renew(self._layout, self._card(brief=True), (picker, 1))
        else:
            self.refresh()

    def _still_offered(self, form: MoveForm) -> bool:
        was, now = form.action.offers, self._viewpoint.actions[form.action.name].offers
        seats = list(was) if form.seat is None else [form.seat]
        return all(seat in now and now[seat].about == was[seat].about for seat in seats)

    def refresh(self) -> None:
        sheet = self._viewpoint.sheet
        was_asking, self.picker, self._answered = self.picker, None, None
        shelves = [item for shelf in sheet.shelves for item in self._shelf(shelf)]
        footer = self._foot(self._footer())
        if sheet.checklist:
            viewpoint = self._viewpoint
            offered = sheet.main and viewpoint.actions[sheet.main].offers
            asks = offered and viewpoint.form(sheet.main).questions()
            keys = not asks and not sheet.seat_move  # or the numbers are wanted for those
            view = self._checklist(sheet.checklist, keys=keys)
            renew(self._layout, self._card(), (view, 20), *self._main(), *shelves, footer)
        else:
            main = self._main()
            scrolls = any(isinstance(item, tuple) and isinstance(item[0], Scroll) for item in main)
            spare = () if scrolls else (None,)
            renew(self._layout, (self._card(), 9), *main, *self._typing(), *shelves, *spare, footer)
        for tile in self.findChildren(Tile) if self.keyless else ():
            tile.key, tile.other_key = "Esc" * (tile.key == "Esc"), ""
        if was_asking:
            self.asked.emit()

    def _foot(self, tiles: list[Tile]) -> Item:
        if self.narrow and len(tiles) > 3:
            halves = tiles[:2], tiles[2:]
            return column(*(row(*(tile.high(44) for tile in half)) for half in halves), gap=8)
        return row(*tiles)

    def _checklist(self, checklist: Checklist, *, keys: bool) -> ChecklistView:
        seating, narrow = self._viewpoint.seating, self.narrow
        for view in contents(self._layout):
            if isinstance(view, ChecklistView) and view.shows(checklist, seating, narrow, keys):
                view.follow(checklist)
                return view
        return ChecklistView(
            checklist,
            seating,
            self._viewpoint.tick,
            narrow=narrow,
            bookmark=self._bookmark,
            keys=keys,
        )

    def begin(
        self, name: str, seat: Seat | None = None, given: Mapping[str, Value] | None = None
    ) -> None:
        """Start on a move, and make it at once if it has nothing to ask but what is `given`."""
        viewpoint = self._viewpoint
        if name in viewpoint.sheet.interrupting and self.line.text().strip():
            self.begin(viewpoint.sheet.typing)
            if self.line.text():
                return
        action = viewpoint.actions[name]
        if not action.offers or (seat is not None and seat not in action.offers):
            notify(self, action.refusals.get(seat or HOST) or viewpoint.why_not(action))
            return
        form = viewpoint.form(name, seat)
        form.overrides |= given or {}
        if name == viewpoint.sheet.typing and form.questions():
            form.answer(self.line.text())
        self.go_on(form)

    def tap_seat(self, seat: Seat) -> None:
        """It answers a question about seats if one is being asked, and else makes the seat move."""
        if self.picker:
            self.picker.offer_seat(seat)
        elif self._viewpoint.sheet.seat_move:
            self.begin(self._viewpoint.sheet.seat_move, seat)

    @property
    def uses_digits(self) -> bool:
        return any(
            tile.key.isdigit() and tile.isVisibleTo(self) for tile in self.findChildren(Tile)
        )

    def go_on(self, form: MoveForm) -> None:
        if not form.questions():
            self._send(form)
            return
        make = self.pickers.get(form.action.name, Picker)
        self.picker = make(form, self._viewpoint.seating, self._send, self.refresh)
        renew(self._layout, self._card(brief=True), (self.picker, 1))
        self.picker.ask()
        self.asked.emit()

    def _send(self, form: MoveForm) -> None:
        typed = form.action.name == self._viewpoint.sheet.typing
        self._answered = self.picker
        if not self._viewpoint.send(form):
            self._answered = None
            if self.picker and form.begun:
                form.back()  # what was filled in stays, to be tried again
            return
        if typed:
            self.line.clear()
            self.save_draft()
        if not isinstance(self.window().focusWidget(), Tile):
            self.window().setFocus()

    def _card(self, *, brief: bool = False) -> PromptPanel:
        sheet = self._viewpoint.sheet
        colour = self._viewpoint.seating.icon(sheet.seat)
        return PromptPanel(sheet, colour, brief=brief or sheet.checklist is not None)

    def _main(self) -> list[Item]:
        viewpoint = self._viewpoint
        name, low = viewpoint.sheet.main, viewpoint.sheet.checklist is not None
        if not name and (holder := viewpoint.sheet.holder):
            who = viewpoint.table.state.name(holder)
            label, hint = f"Pass the laptop to {who}", viewpoint.sheet.curtain_hint
            if holder in viewpoint.on_phones:
                label, hint = f"{who} is on their phone", "Press to use the laptop instead"
            call = Tile(
                label, self.called.emit, hint=hint, key="Enter", look="brass", size=28, name="main"
            )
            return [(call.high(72, 108), 9)]
        if not name:
            return []
        form = viewpoint.form(name) if viewpoint.actions[name].offers else None
        questions = form.questions() if form and name != viewpoint.sheet.typing else []
        if (
            form is None
            or not questions
            or isinstance(questions[0].field, Text)
            or form.seat is None
        ):
            tile = self.tile(name, look="brass", size=24 if low else 28)
            tile.key, tile.other_key = "Enter", tile.key
            tile.setObjectName("main")
            return [(tile.high(64) if low else tile.high(72, 108), 0 if low else 9)]

        def answer(value: Value) -> None:
            fresh = viewpoint.form(name)
            fresh.answer(value)
            self.go_on(fresh)

        field = questions[0].field
        if isinstance(field, Number) and field.before:
            return [(Stepper(field, answer, partial(self.begin, name)), 9)]
        chooser = control(field, viewpoint.seating, answer, last=len(questions) == 1)
        repeats = field.ask == viewpoint.sheet.headline
        ask = [] if repeats else [Label(field.ask, story_font(20, bold=True))]
        return [*ask, (chooser, 0 if low else 20)]

    def _typing(self) -> list[Item]:
        name = self._viewpoint.sheet.typing
        if not name or not self._viewpoint.actions[name].offers:
            return []
        self.line.set_prompt(self._viewpoint.form(name).questions()[0].field.ask)
        self._type.key = "S"
        return [self._typing_row]

    def _shelf(self, shelf: Shelf) -> list[Item]:
        size = 20 if len(shelf.moves) < 3 else 18
        tiles = [self.tile(name, size=size) for name in shelf.moves]
        if self._viewpoint.sheet.checklist:
            for tile in tiles:
                tile.hint = ""
            if self.narrow and len(tiles) > 2:
                return [row(*(t.high(38) for t in half), gap=6) for half in (tiles[:2], tiles[2:])]
            return [row(*(tile.high(44) for tile in tiles))]
        heights = (70, 88) if any(tile.emblem for tile in tiles) else (48, 80)
        for tile in tiles:
            if self.narrow and len(tiles) > 2 and tile.key and not tile.emblem:
                tile.hint = ""
            tile.high(*heights)
        return [*([heading(shelf.heading)] if shelf.heading else []), (row(*tiles), 7)]

    def tile(self, name: str, *, look: Look = "leather", size: int = 20) -> Tile:
        action = self._viewpoint.glance(name)
        label, hint = self._viewpoint.wording(action)
        return Tile(
            label,
            partial(self.begin, name),
            hint=hint,
            key=action.key,
            icon=action.icon,
            look=look,
            size=size,
            refused="" if action.offers else self._viewpoint.why_not(action) or _CURTAINED,
            name=name,
        )
