"""Labels and text inputs. None of their text is ever read as markup."""

from typing import Self

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy

from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.text import (
    LEADING,
    LEFT,
    TOP,
    draw_paragraph,
    draw_text,
    enlarged,
    text_width,
    wrapped,
)
from companion_ui.widgets.layout import PaintedLabel, Sized, px, zoom
from companion_ui.widgets.reconcile import Renewable


class Label(PaintedLabel, Renewable):
    text: str  # type: ignore[assignment]  # Qt's own is never used, as it guesses at markup

    def __init__(
        self,
        text: str = "",
        font: QFont | None = None,
        colour: QColor = palette.IVORY,
        *,
        align: float = LEFT,
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self._font, self.colour = font or label_font(18), colour
        self._align, self._wrap = align, wrap
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if wrap:
            policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self.text = text
        self.setAccessibleName(text)
        self.updateGeometry()
        self.update()

    def suits(self, other: Self) -> bool:
        style = self._font, self.colour, self._align, self._wrap
        return style == (other._font, other.colour, other._align, other._wrap)

    def take_after(self, other: Self) -> None:
        self.size_like(other)
        if self.text != other.text:
            self.set_text(other.text)

    def sizeHint(self) -> QSize:
        font = enlarged(self._font)
        return QSize(px(text_width(self.text, font) + 3), px(font.pixelSize() * LEADING) + 1)

    def heightForWidth(self, width: int) -> int:
        font = enlarged(self._font)
        lines = len(wrapped(self.text, font, width / zoom())) if self._wrap else 1
        return px(lines * font.pixelSize() * LEADING) + 1

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        words = (painter, rect, self.text, self._font, self.colour, self._align)
        if self._wrap:
            draw_paragraph(*words, smallest=14, valign=TOP)
        else:
            draw_text(*words, smallest=max(14, self._font.pixelSize() * 3 // 4))


def heading(text: str) -> Label:
    return Label(text, title_font(18), palette.GILT)


def _field_style(padding: int) -> str:
    faint = 0 if accessibility.now().high_contrast else 0.22
    return f"""
        background: {palette.PARCHMENT_LIGHT.name()}; color: {palette.INK.name()};
        placeholder-text-color: {palette.mixed(palette.SEPIA, palette.PARCHMENT, faint).name()};
        selection-background-color: {palette.NAVY.name()}; selection-color: {palette.IVORY.name()};
        border: {px(2)}px solid {palette.DARK_BRASS.name()}; border-radius: {px(9)}px;
        padding: {px(padding)}px {px(10)}px;
    """


def _focused_style(padding: int) -> str:
    return f"""
        background: white; border: {px(2) + px(2)}px solid {palette.FOCUS.name()};
        padding: {max(0, px(padding) - px(2))}px {px(10) - px(2)}px;
    """


class LineEdit(QLineEdit, Sized):
    """One line of typing. Its Enter and Esc do not fall through to the buttons."""

    wanted = Signal()  # it is about to be typed in, so it had better be in view

    def __init__(self, prompt: str, text: str = "", *, name: str = "") -> None:
        super().__init__(text)
        self.setObjectName(name)
        self.set_prompt(prompt)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.leaves_on_escape = False
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.high(42)

    def start_typing(self) -> None:
        self.wanted.emit()
        self.setFocus()

    def set_prompt(self, prompt: str) -> None:
        self.setPlaceholderText(prompt)
        self.setAccessibleName(prompt)

    def rescale(self) -> None:
        Sized.rescale(self)
        self.setFont(story_font(px(18 * accessibility.now().growth)))
        self.setStyleSheet(
            f"QLineEdit {{{_field_style(0)}}} QLineEdit:focus {{{_focused_style(0)}}}"
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                event.ignore()
            elif not event.isAutoRepeat():
                self.returnPressed.emit()
        elif event.key() == Qt.Key.Key_Escape and self.leaves_on_escape:
            self.window().setFocus()
        else:
            super().keyPressEvent(event)


class TextEdit(QPlainTextEdit, Sized):
    def __init__(self, prompt: str, text: str) -> None:
        super().__init__()
        self.setPlainText(text)
        self.setPlaceholderText(prompt)
        self.setAccessibleName(prompt)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.moveCursor(self.textCursor().MoveOperation.End)
        self.rescale()

    def rescale(self) -> None:
        Sized.rescale(self)
        self.setFont(story_font(px(19 * accessibility.now().growth)))
        self.setStyleSheet(
            f"QPlainTextEdit {{{_field_style(8)}}} QPlainTextEdit:focus {{{_focused_style(8)}}}"
        )
