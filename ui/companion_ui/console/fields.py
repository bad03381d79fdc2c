"""One control for each kind of field: seats, dice and cards to tap, a pad of numbers, a line."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from companion.errors import Refusal
from companion.rules.offers import Choice, Field, Number, Option, Text, Value
from companion.rules.seats import Place, Seat
from companion.rules.state import FACES
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import inset, rounded, stroke
from companion_ui.theme.text import LEFT, draw_paragraph, draw_text
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.keys import TakesKeys
from companion_ui.widgets.layout import Box, Grid, Painted, column, row
from companion_ui.widgets.notice import notify
from companion_ui.widgets.text import LineEdit
from companion_ui.widgets.tile import Tile

Answer = Callable[[Value], object]
_NUMBERS_SHOWN = 120
_DIGITS = 9
_SHORT_NOTE = 32  # letters. A longer note needs the second line itself.
_ONE_LINE = {True: 22, False: 48}  # letters that surely fit, by whether the panel is narrow


class Seating:
    """Each seat's medallion and number key."""

    def __init__(self, places: list[Place]) -> None:
        self.places: Mapping[Seat, Place] = {place.seat: place for place in places}
        # Whoever has left keeps their number, for as long as there are digits to spare.
        keyed = [place for place in places if place.status != "gone" or len(places) <= _DIGITS]
        self._keys = {p.seat: str(n) for n, p in enumerate(keyed, 1) if p.status != "gone"}

    def key(self, seat: Seat | None) -> str:
        return self._keys.get(seat, "") if seat else ""

    def icon(self, seat: Seat | None) -> int | str:
        return self.places[seat].colour if seat is not None and seat in self.places else ""


def control(
    field: Field, seating: Seating, answer: Answer, *, last: bool, narrow: bool = False
) -> QWidget:
    if isinstance(field, Choice):
        return _choices(field, seating, answer, narrow=narrow)
    if isinstance(field, Number):
        return NumberPad(field, answer, last=last)
    return TextField(field, answer)


def _choices(field: Choice, seating: Seating, answer: Answer, *, narrow: bool) -> QWidget:
    # A list that scrolls stays at its least height, which must then leave room for the notes.
    places = _places(field.options)
    single = narrow and max(places) < 8
    noted = 80 if max(places) >= (8 if narrow else 10) and field.look == "card" else 50

    def tile(index: int, option: Option) -> Tile:
        key = str(index + 1) if index < _DIGITS else ""
        icon = option.icon or seating.icon(option.seat)
        if field.look == "seat":
            key = seating.key(option.seat) or "0" * (option.seat is None)
        elif field.look == "die" and _is_face(option):
            key, icon = str(option.value), f"die {option.value}"
        likely = field.default is not None and option is field.find(field.default)
        wraps = field.look == "line" and len(option.label) > _ONE_LINE[narrow]
        long = wraps and 0 < len(option.note) <= _SHORT_NOTE
        made = (_LongLine if long else Tile)(
            option.label,
            partial(answer, option.value),
            hint=option.note,
            key="Enter" if likely and field.look != "seat" else key,
            icon="" if narrow and not single and field.look == "card" else icon,
            look="brass" if likely else "leather",
            refused=option.refused,
            size=18 if field.look == "line" else 20,
            name=f"option {option.value}",
        )
        made.other_key = "Enter" if likely and field.look == "seat" else key
        least = 72 if long else noted if option.note else 46
        return made.high(least, max(noted, 72))

    tiles = [tile(index, option) for index, option in zip(places, field.options, strict=True)]
    if field.look == "die":
        pairs = zip(field.options, tiles, strict=True)
        faces = [made.high(64, 84) for option, made in pairs if _is_face(option)]
        return _plain(column(row(*faces, gap=6), *(made for made in tiles if made not in faces)))
    placed = dict(zip(places, tiles, strict=True))
    cells = [placed.get(index) or _Gap().high(46, 72) for index in range(max(places) + 1)]
    columns, pair = 2, len(cells) == 2 and field.options[0].place is None
    if field.look == "line" or single or len(cells) == 1 or (field.look == "card" and pair):
        columns = 1
    elif field.look == "chip" and len(cells) == 3:
        columns = 3
    grid = Grid(cells, columns)
    rows = -(-len(cells) // columns)
    tall = sum(isinstance(made, _LongLine) for made in tiles)
    if rows > (3 if tall else 5):
        return Scroll(column(grid, None))
    return _plain(column(grid, gap=0)).high(rows * 58 - 8 + tall * 22, rows * 80 - 8)


def _places(options: Sequence[Option]) -> list[int]:
    """Each option's own place, if they all have one; else they are laid out in order."""
    own = [option.place for option in options if option.place is not None]
    return own if len(set(own)) == len(options) else list(range(len(options)))


class _LongLine(Tile):
    """An option whose words may need a second line, above its note."""

    shown = Tile.shown

    def _draw_words(self, painter: QPainter, room: QRectF, ink: QColor, soft: QColor) -> None:
        note, room = room.adjusted(0, room.height() - 20, 0, 0), room.adjusted(0, 0, 0, -20)
        draw_text(painter, note, self.hint, label_font(16), soft, LEFT, smallest=14)
        font = label_font(self.type_size, bold=True)
        draw_paragraph(painter, room, self.label, font, ink, LEFT, smallest=14, leading=1.1)


class _Gap(Painted):
    """The place of an option that is not on offer now."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        stroke(painter, rounded(inset(rect, 3), 10), palette.faded(palette.MIST, 0.3), 1.5, dash=5)


def _is_face(option: Option) -> bool:
    return option.value in range(1, FACES + 1)


def _plain(layout: Box) -> Painted:
    widget = Painted(layout)
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
    return widget


class NumberPad(Painted, TakesKeys):
    """Every number is one tap. Typed digits are entered by themselves once no more could follow,
    unless that would end the move: an Enter pressed from habit would then land on the next one."""

    def __init__(self, field: Number, answer: Answer, *, last: bool) -> None:
        super().__init__(layout := column())
        self._field, self._answer, self._last, self._typed = field, answer, last, ""
        self._entry = row()
        others = [
            Tile(
                other.label,
                partial(answer, other.value),
                icon=other.icon,
                key=other.label[0].upper(),
                refused=other.refused,
                size=17,
                name=f"option {other.value}",
            ).high(70 if len(field.others) > 2 else 46)
            for other in field.others
        ]
        numbers = range(field.low, min(field.high, field.low + _NUMBERS_SHOWN) + 1)
        few = field.high <= 9
        tiles = [
            Tile(
                str(number),
                partial(answer, number),
                centred=True,
                size=26 if few else 18,
                lit=number == field.default,
                name=f"option {number}",
            ).high(64 if few else 40)
            for number in numbers
        ]
        if few:
            layout.add(row(*tiles, gap=6), row(*others))
            self.high(64 + 56 * bool(others), 64 + 80 * bool(others))
        else:
            # Tens line up in rows, so that a number is where the eye expects it.
            blanks = [Painted() for _ in range(field.low % 10)]
            pad = Scroll(column(Grid([*blanks, *tiles], 10, gap=4), None))
            layout.add((pad, 1), row(*others), self._entry)
            self._show_entry()

    def take_key(self, key: str) -> bool:
        field = self._field
        if key == "Backspace" and self._typed:
            self._typed = self._typed[:-1]
        elif len(key) == 1 and key in "0123456789":
            self._typed = (self._typed + key).lstrip("0") or "0"
            complete = len(self._typed) >= len(str(field.high))
            if field.high <= 9 or int(self._typed) > field.high or (complete and not self._last):
                self._enter()
                return True
        else:
            return False
        self._show_entry()
        return True

    def _enter(self) -> None:
        typed, self._typed = self._typed, ""
        try:
            value = self._field.checked(int(typed) if typed else self._field.default)
        except Refusal as refusal:
            notify(self, str(refusal))
            self._show_entry()
        else:
            self._answer(value)

    def _show_entry(self) -> None:
        if self._field.high <= 9:
            return
        number = self._typed or ("" if self._field.default is None else str(self._field.default))
        tile = Tile(
            number or "Tap a number, or type it",
            self._enter,
            key="Enter",
            look="brass" if number else "quiet",
            size=24 if number else 17,
            name="enter",
        )
        self._entry.refill(tile.high(46))


class Stepper(Painted, TakesKeys):
    """A number that is usually right as it stands, on the brass plate."""

    def __init__(self, field: Number, answer: Answer, any_number: Callable[[], object]) -> None:
        super().__init__(layout := row())
        self._field, self._answer = field, answer
        self._value, self._typed = field.low if field.default is None else field.default, ""
        self._plate = row()
        more = Tile("More", partial(self._step, 1), key="+", size=17, name="more").high(30, 60)
        less = Tile("Less", partial(self._step, -1), key="-", size=17, name="less").high(30, 60)
        exact = Tile("Any number", any_number, size=17, centred=True, name="any").high(30, 60)
        layout.add((self._plate, 1), Painted(column(more, less, exact, gap=3)).wide(124))
        self.high(108, 126)
        self._show()

    def take_key(self, key: str) -> bool:
        if key == "Backspace" and self._typed:
            self._typed = self._typed[:-1]
        elif len(key) == 1 and key in "0123456789":
            self._typed += key
            if int(self._typed) > self._field.high:
                self._typed = key
        else:
            return False
        self._value = int(self._typed) if self._typed else self._field.low
        self._show()
        return True

    def _step(self, by: int) -> None:
        self._typed = ""
        self._value = max(self._field.low, min(self._field.high, self._value + by))
        self._show()

    def _show(self) -> None:
        field, value = self._field, self._value
        allowed = field.low <= value <= field.high
        hint = "" if field.purse is None else f"That would leave {field.purse - value}"
        tile = Tile(
            f"{field.before} {value} {field.after}",
            partial(self._answer, value),
            hint=hint if allowed else f"From {field.low} to {field.high}",
            key="Enter",
            look="brass",
            size=28,
            refused="" if allowed else f"It must be from {field.low} to {field.high}.",
            name="main",
        )
        self._plate.refill(tile.high(80, 126))


class TextField(Painted):
    def __init__(self, field: Text, answer: Answer) -> None:
        super().__init__(layout := column())
        self._field, self._answer = field, answer
        self.line = LineEdit(field.ask, field.default, name="answer")
        self.line.setPlaceholderText("Optional" if field.optional else "")
        self.line.returnPressed.connect(self._enter)
        self.line.selectAll()
        self.setFocusProxy(self.line)
        layout.add(
            self.line, Tile("Done", self._enter, key="Enter", look="brass", name="enter").high(52)
        )
        tiles = [Tile(name, partial(answer, name), size=17).high(40) for name in field.suggestions]
        layout.add((Scroll(column(Grid(tiles, 2), None)), 1))

    def _enter(self) -> None:
        try:
            text = self._field.checked(self.line.text())
        except Refusal as refusal:
            notify(self, str(refusal))
        else:
            self._answer(text)
