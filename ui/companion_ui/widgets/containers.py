"""Containers for controls: parchment and leather panels, a scroll area, and the base dialog."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QSizePolicy, QWidget

from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, title_font
from companion_ui.theme.materials import brass_trim, draw_felt, draw_mat, draw_parchment
from companion_ui.theme.paint import inset, rounded, stroke
from companion_ui.widgets.indicators import draw_focus
from companion_ui.widgets.layout import Item, Painted, column, row, zoomed
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

STYLE = f"""
    QScrollBar:vertical {{ background: transparent; width: 12px; margin: 0 0 0 4px; }}
    QScrollBar::handle:vertical {{
        background: {palette.DARK_BRASS.name()}; border-radius: 4px; min-height: 36px;
    }}
    QScrollBar::handle:vertical:disabled {{ background: transparent; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QToolTip {{
        background: {palette.PARCHMENT.name()}; color: {palette.INK.name()};
        border: 1px solid {palette.DARK_BRASS.name()}; padding: 6px; font-size: 16px;
    }}
"""


class Cell(Painted):
    """It takes whatever width it is given, and the height that its contents need."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


class Parchment(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_parchment(painter, rect, corner=12, shadow=False)


class Leather(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_mat(painter, inset(rect, 1), corner=12, stitched=False, shadow=False)


class Scroll(QScrollArea):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setViewport(QWidget())  # one of Qt's own making has PySide load every widget class
        inner = Painted(layout)
        self.setWidget(inner)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("More to read, with Up and Down")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for widget in (inner, self.viewport()):
            widget.setAutoFillBackground(False)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self.window().focusNextPrevChild(forward)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows that a button inside has no use for are the window's, to move the focus."""
        if self.hasFocus():
            super().keyPressEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self.viewport()) as painter:
                draw_focus(painter, zoomed(painter, self.viewport()), 8)


class Overlay(Painted):
    """Covers the window and takes every key until it is closed."""

    closed = Signal()
    secret = False  # it closes whenever someone else might see it
    stays = False  # it is not about the page, so it stays when the page is turned

    def release_key(self) -> None:
        """A key that was held has been let go."""

    def dismiss(self) -> None:
        if not self.isHidden():
            self.hide()
            self.closed.emit()
            self.deleteLater()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, palette.faded(palette.NIGHT, 0.78))


class _Board(Painted):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_felt(painter, inset(rect, 2), palette.DARK_GREEN_FELT, 16)
        stroke(painter, rounded(inset(rect, 2), 16), brass_trim(rect), 3)


class Dialog(Overlay):
    """A titled board in the middle of the window."""

    def __init__(
        self, title: str, width: int = 620, *, tall: bool = False, close: str = "Close"
    ) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.body = column()
        leave = Tile(close, self.back_out, key="Esc", size=17, name="close").snug()
        top = row((Label(title, title_font(26), palette.GILT), 1), leave)
        board = _Board(column(top, (self.body, 1), gap=16, margin=24)).wide(width)
        middle = row(None, board, None)
        self.setLayout(column((middle, 1), margin=22) if tall else column(None, middle, None))

    def back_out(self) -> None:
        """What its own Esc button does."""
        self.dismiss()

    def add(self, *items: Item) -> "Dialog":
        self.body.add(*items)
        return self

    def say(self, text: str) -> "Dialog":
        return self.add(Label(text, label_font(20), wrap=True))

    def choice(self, tile: Tile) -> Tile:
        """A tile that closes the dialog before it acts."""
        tile.before = self.dismiss
        return tile.high(62)
