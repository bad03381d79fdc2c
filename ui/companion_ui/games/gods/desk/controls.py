"""The controls of a quest's page: a name to type over, and a choice that lies on paper."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QFont, QHideEvent, QKeyEvent, QPainter, QResizeEvent

from companion.games.gods.setup import LONGEST_TITLE
from companion.portraits.busts import Bust
from companion_ui.games.gods.art.challenges import draw_picture
from companion_ui.passages.card import SAVE_AFTER
from companion_ui.pieces.dice import draw_die
from companion_ui.pieces.portraits import draw_bust
from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import around, fill, inset, rounded, stroke
from companion_ui.theme.text import CENTRE, draw_paragraph, draw_text, text_width
from companion_ui.widgets.layout import Sized, px, zoom
from companion_ui.widgets.text import LineEdit
from companion_ui.widgets.tile import Tile, plain_tip

_DIE = 38
_SMALLEST = 15


class NameLine(LineEdit):
    """It is saved on Enter, and a moment after it is left, which spares the click that left it."""

    def __init__(self, prompt: str, font: QFont, save: Callable[[str], bool], name: str) -> None:
        self._font, self._save, self._saved = font, save, ""
        super().__init__(prompt, name=name)
        self.setMaxLength(LONGEST_TITLE)
        self._saving = QTimer(self, singleShot=True, interval=SAVE_AFTER)
        self._saving.timeout.connect(self.save)
        self.editingFinished.connect(self._saving.start)
        self.returnPressed.connect(self._leave)
        self.textChanged.connect(self._fit)

    def show_name(self, name: str) -> None:
        """What is being typed stays."""
        if not self.isModified() and name != self.text():
            self.setText(name)
            self.setCursorPosition(0)
        self._saved = name

    def type_over(self) -> None:
        self.setFocus()
        self.selectAll()

    def save(self) -> None:
        self._saving.stop()
        if self.isModified():
            self.setModified(False)
            typed = self.text()
            if typed == self._saved or not (typed.strip() and self._save(typed)):
                self.setText(self._saved)
            self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Until a name is begun, a digit is the next die."""
        untouched = not self.isModified() and self.selectedText() == self.text()
        if untouched and event.text().isdigit():
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.save()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def rescale(self) -> None:
        Sized.rescale(self)
        self.setStyleSheet(
            f"""QLineEdit {{
                background: transparent; color: {palette.INK.name()}; padding: 0 {px(2)}px;
                selection-background-color: {palette.NAVY.name()};
                selection-color: {palette.IVORY.name()};
                border: none; border-bottom: {px(1)}px dashed {palette.DARK_BRASS.name()};
            }}
            QLineEdit:focus {{
                background: white; border-bottom: {px(3)}px solid {palette.FOCUS.name()};
            }}"""
        )
        self._fit()

    def _fit(self) -> None:
        font, room = QFont(self._font), self.width() / zoom() - 12
        size = font.pixelSize()
        fitting = size * room / max(1, text_width(self.text(), font))
        font.setPixelSize(px(max(_SMALLEST, min(size * accessibility.now().growth, fitting))))
        self.setFont(font)

    def _leave(self) -> None:
        self.window().setFocus()
        self.save()


class PaperChoice(Tile):
    """`dice` holds the numbers that give it, for each die. A row of a table has them as keys."""

    shown = (*Tile.shown, "dice", "over")

    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        *,
        over: str = "",
        hint: str = "",
        dice: Sequence[Sequence[int]] = (),
        keyed: bool = False,
        key: str = "",
        lit: bool = False,
        name: str,
    ) -> None:
        super().__init__(label, action, hint=hint, key=key, lit=lit, size=17, name=name)
        self.dice, self.over = dice, over
        self.numbers = [str(number) for number in dice[0]] if keyed else []
        self.setAccessibleName(" ".join(filter(None, [over, *map(_span, dice), label])))
        self.high(48)

    def answers(self, key: str) -> bool:
        return key in self.numbers or super().answers(key)

    def _draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        shape = rounded(rect, 9)
        ground = palette.mixed(palette.PARCHMENT_LIGHT, palette.WHITE, 0.5 + self.underMouse() / 2)
        fill(painter, shape, palette.mixed(ground, palette.GILT, 0.55) if self.lit else ground)
        stroke(painter, shape, palette.DARK_BRASS, 2.6 if self.lit else 1.1)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        room = inset(rect, 8, 3)
        for numbers in self.dice:
            _draw_numbers(painter, QPointF(room.left() + _DIE / 2, room.center().y() - 1), numbers)
            room.setLeft(room.left() + _DIE + 5)
        if self.key:
            cap = QRectF(room.right() - self._cap_width(), room.center().y() - 14, 0, 28)
            cap.setRight(room.right())
            self.draw_cap(painter, cap, dark=False)
            room.setRight(cap.left() - 4)
        room.setLeft(room.left() + 3)
        if self.over:
            over = QRectF(room.left(), room.top(), room.width(), 20)
            draw_text(painter, over, self.over, label_font(14), palette.SEPIA)
            room.setTop(over.bottom() - 2)
        if self.hint:
            under = QRectF(room.left(), room.bottom() - 20, room.width(), 20)
            draw_text(painter, under, self.hint, label_font(14, bold=True), palette.NAVY)
            room.setBottom(under.top())
        font = story_font(self.type_size)
        draw_paragraph(painter, room, self.label, font, palette.INK, smallest=14, leading=1.15)


class PictureChoice(PaperChoice):
    """A god's face or a challenge's picture, over its name."""

    shown = (*PaperChoice.shown, "picture")

    def __init__(
        self, label: str, action: Callable[[], object], picture: Bust | str, *, lit: bool, name: str
    ) -> None:
        super().__init__(label, action, lit=lit, name=name)
        self.picture = picture
        self.setToolTip(plain_tip(label))

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        room = inset(rect, 4)
        place = room.adjusted(0, 0, 0, -self._caption)
        if isinstance(self.picture, Bust):
            draw_bust(painter, place, self.picture)
        elif self.picture:
            draw_picture(painter, place, self.picture)
        room.setTop(place.bottom() if self.picture else room.top())
        self._draw_caption(painter, room)

    _caption = 20

    def _draw_caption(self, painter: QPainter, room: QRectF) -> None:
        font = story_font(14, bold=True)
        draw_paragraph(
            painter, room, self.label, font, palette.INK, CENTRE, smallest=14, leading=1.1
        )


def _span(numbers: Sequence[int]) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if numbers[1:] else str(numbers[0])


def _draw_numbers(painter: QPainter, centre: QPointF, numbers: Sequence[int]) -> None:
    draw_die(painter, centre, _DIE - 2, None)
    font = label_font(14 if numbers[-1] > 9 else 17, bold=True)
    draw_text(painter, around(centre, _DIE * 0.7), _span(numbers), font, palette.INK, CENTRE)
