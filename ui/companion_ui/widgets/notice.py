"""A line across the top of the window that says why something could not be done."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QToolTip, QWidget

from companion.errors import CompanionError
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_enamel
from companion_ui.theme.paint import inset
from companion_ui.theme.text import CENTRE, draw_paragraph, enlarged, text_width
from companion_ui.widgets.indicators import announce
from companion_ui.widgets.layout import PaintedLabel, px

Attempt = Callable[[Callable[[], object]], bool]
"""Does something that may be refused or fail to save, tells the user if so, and says if it did."""


class Notice(PaintedLabel):
    text: str  # type: ignore[assignment]

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self.setParent(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.text, self._good = "", False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.withdraw)
        self.hide()

    def say(self, text: str, *, good: bool = False) -> None:
        self.text, self._good = text, good
        self.setAccessibleName(text)
        room = self.window().width()
        width = min(room - px(40), px(text_width(text, enlarged(label_font(20, bold=True))) + 90))
        self.setGeometry((room - width) // 2, px(6), width, px(56))
        self.raise_()
        self.show()
        self.update()
        self._timer.start(3000 + 50 * len(text))
        announce(self, text)

    def withdraw(self) -> None:
        self.text = ""
        self.setAccessibleName("")
        self.hide()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        shades = palette.GREEN_RIBBON if self._good else palette.RED_RIBBON
        draw_enamel(painter, inset(rect, 2), shades, shadow=False)
        mark = QPointF(32, rect.center().y())
        draw_glyph(painter, mark, 22, "tick" if self._good else "warning", palette.IVORY)
        room, font = rect.adjusted(52, 6, -20, -6), label_font(20, bold=True)
        draw_paragraph(painter, room, self.text, font, palette.IVORY, CENTRE, smallest=14)


def notify(widget: QWidget, text: str, *, good: bool = False) -> None:
    window = widget.window()
    (window.findChild(Notice) or Notice(window)).say(text, good=good)


def attempt(widget: QWidget, action: Callable[[], object]) -> bool:
    """Says why, if it was refused."""
    try:
        action()
    except CompanionError as error:
        notify(widget, str(error))
        return False
    return True


def hush(widget: QWidget) -> None:
    """The laptop is changing hands. Why a seat was refused may be that seat's secret."""
    QToolTip.hideText()
    if notice := widget.window().findChild(Notice):
        notice.withdraw()
