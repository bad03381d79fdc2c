"""The panel that shows the current question of a `MoveForm`."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.rules.offers import Action, Choice, Text, Value
from companion.rules.seats import Seat
from companion_ui.console.fields import Seating, TextField, control
from companion_ui.console.move_form import SURE, MoveForm, Question
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import UNLIMITED, Box, Grid, Painted, column, row
from companion_ui.widgets.notice import notify
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile

_QUIET_KEYS = "QWER"


class Picker(Painted):
    """Calls `done` when nothing is left to ask, and `leave` if it is backed out of."""

    def __init__(
        self,
        form: MoveForm,
        seating: Seating,
        done: Callable[[MoveForm], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(layout := column())
        self.form, self._seating, self._done, self._leave = form, seating, done, leave
        self._layout = layout
        self.narrow = False  # it has less than a third of the window
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def ask(self) -> None:
        form = self.form
        question, *later = form.questions()
        field = self.control(question, last=not later)
        if isinstance(field, TextField) and (refused := form.refused(question.name)):
            field.line.setText(refused)
            field.line.selectAll()
        if question.name == SURE:  # not Enter, which may have been pressed once too often
            field = Tile(
                f"Yes: {form.title.lower()}",
                partial(self._answer, True),
                key="Y",
                look="brass",
                size=24,
                name="sure",
            ).high(72)
        back = Tile("Back" if form.begun else "Cancel", self._back, key="Esc", size=16, name="back")
        title = heading(" · ".join([form.title, *form.trail()]))
        roomy = isinstance(field, Scroll) or field.maximumHeight() >= UNLIMITED // 2
        self._layout.refill(
            row((title, 1), back.snug(38)),
            *(
                self._quiet(name, quiet, key)
                for (name, quiet), key in zip(
                    form.quiet_fields().items(), _QUIET_KEYS, strict=False
                )
                if not form.begun
            ),
            Label(question.field.ask, story_font(23, bold=True), wrap=True),
            (field, 20),
            *(() if roomy else (None,)),
        )
        (field if isinstance(field, TextField) else self.window()).setFocus()

    def follow(self, action: Action) -> bool:
        """Take the move as it is now offered. False if the answers so far no longer fit it."""
        form = self.form
        before, stood = self._asking(), form.stands
        form.action = action
        if not form.questions() or (stood and not form.stands):
            return False
        typing = isinstance(form.questions()[0].field, Text)
        if self._asking() != before and not typing:
            self.ask()
        return True

    def _asking(self) -> object:
        return self.form.questions()[:1], self.form.trail(), self.form.quiet_fields()

    def control(self, question: Question, *, last: bool) -> QWidget:
        return control(question.field, self._seating, self._answer, last=last, narrow=self.narrow)

    def offer_seat(self, seat: Seat) -> None:
        field = self.form.questions()[0].field
        if isinstance(field, Choice) and field.look == "seat" and (option := field.find(seat)):
            if option.refused:
                notify(self, option.refused)
            else:
                self._answer(seat)

    def offer(self, name: str, value: Value) -> None:
        """It is the answer, if that is what is being asked and it is one of the options."""
        question = self.form.questions()[0]
        if (
            question.name == name
            and isinstance(question.field, Choice)
            and question.field.find(value)
        ):
            self._answer(value)

    def _quiet(self, name: str, field: Choice, key: str) -> Box:
        """A row of chips with the likely one lit. Its key moves to the next."""
        chosen = self.form.overrides.get(name, field.default)
        values = [option.value for option in field.options if not option.refused]
        following = values[(values.index(chosen) + 1) % len(values)] if chosen in values else None
        chips = [
            Tile(
                option.label,
                partial(self._override, name, option.value),
                hint=option.note,
                icon=option.icon or self._seating.icon(option.seat),
                key=key if option.value == following != chosen else "",
                look="quiet",
                lit=option.value == chosen,
                refused=option.refused,
                size=16,
                name=f"{name} {option.value}",
            ).high(50 if option.note else 40)
            for option in field.options
        ]
        ask = Label(field.ask, label_font(16), palette.GILT)
        wordy = any(len(chip.label) > 2 for chip in chips)
        if self.narrow:
            return column(ask, Grid(chips, 2 if wordy else len(chips), gap=4), gap=2)
        if len(chips) > 3 and wordy:
            return column(ask, Grid(chips, 3, gap=4), gap=2)
        return row(ask.wide(126), *((chip, 1) for chip in chips), gap=6)

    def _override(self, name: str, value: Value) -> None:
        self.form.overrides[name] = value
        self.ask()

    def _answer(self, value: Value) -> None:
        self.form.answer(value)
        if why := self.form.reopen():
            notify(self, why)
        if self.form.questions():
            self.ask()
        else:
            self._done(self.form)

    def _back(self) -> None:
        if self.form.begun:
            self.form.back()
            self.ask()
        else:
            self._leave()


MakePicker = Callable[
    [MoveForm, Seating, Callable[[MoveForm], object], Callable[[], object]], Picker
]
