"""Wrapped text in which names are links. Nothing in it is read as markup."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QSizePolicy

from companion.table.passages import Span, plain_text
from companion_ui.theme import accessibility, palette
from companion_ui.theme.contrast import strong_ink
from companion_ui.theme.fonts import story_font
from companion_ui.theme.text import enlarged
from companion_ui.widgets.indicators import announce
from companion_ui.widgets.layout import PaintedLabel, px, zoom

Follow = Callable[[str], object]
"""Opens the page of that key."""


class LinkedText(PaintedLabel):
    """With the keyboard, Left and Right pick a link and Enter follows it."""

    pressed = Signal()  # anywhere but on a link

    def __init__(
        self,
        spans: Sequence[Span],
        follow: Follow | None = None,
        font: QFont | None = None,
        colour: QColor = palette.INK,
    ) -> None:
        super().__init__()
        self.spans, self._follow = tuple(spans), follow
        self._font, self._colour = font or story_font(17), colour
        self._links = [index for index, span in enumerate(spans) if span.page and follow]
        self._picked = 0
        self._document = QTextDocument(self, documentMargin=0, undoRedoEnabled=False)
        self._document.setUseDesignMetrics(True)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName(plain_text(spans))
        if self._links:
            self.setMouseTracking(True)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._set_words()

    def rescale(self) -> None:
        self._set_words()
        super().rescale()

    def _set_words(self) -> None:
        self._document.clear()
        cursor, font = QTextCursor(self._document), enlarged(self._font)
        self._document.setDefaultFont(font)
        ink = strong_ink(self._colour) if accessibility.now().high_contrast else self._colour
        for index, span in enumerate(self.spans):
            look = QTextCharFormat()
            look.setForeground(ink)
            if index in self._links:
                picked = self.hasFocus() and index == self._links[self._picked]
                look.setFont(story_font(font.pixelSize(), bold=True, italic=font.italic()))
                look.setFontUnderline(True)
                look.setAnchor(True)
                look.setAnchorHref(span.page)
                look.setForeground(palette.IVORY if picked else palette.NAVY)
                if picked:
                    look.setBackground(palette.NAVY)
            cursor.insertText(span.text, look)

    def _laid_out(self, width: float) -> QTextDocument:
        if self._document.textWidth() != width:
            self._document.setTextWidth(width)
        return self._document

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(self._font.pixelSize() * 1.5))

    def heightForWidth(self, width: int) -> int:
        return px(self._laid_out(max(width / zoom(), 40)).size().height()) + 1

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self._laid_out(rect.width()).drawContents(painter, rect)

    def link_at(self, place: QPointF) -> str:
        return self._laid_out(self.width() / zoom()).documentLayout().anchorAt(place / zoom())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        on_link = self.link_at(event.position())
        self.setCursor(shapes.PointingHandCursor if on_link else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._follow and (page := self.link_at(event.position())):
            self._follow(page)
        else:
            self.pressed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click, since the first may have put another text under it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 1 if event.key() == Qt.Key.Key_Right else -1
            self._picked = (self._picked + step) % len(self._links)
            announce(self, self.spans[self._links[self._picked]].text)
            self.rescale()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._follow:
            self._follow(self.spans[self._links[self._picked]].page)
        else:
            event.ignore()

    def focusInEvent(self, event: object) -> None:
        self.rescale()

    focusOutEvent = focusInEvent
