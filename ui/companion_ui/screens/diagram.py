"""A drawing of the screens as the system lays them out, and what is on each."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QScreen
from PySide6.QtWidgets import QWidget

from companion_ui.screens import detect
from companion_ui.screens.manager import Screens
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_enamel, draw_mat
from companion_ui.theme.paint import inset
from companion_ui.theme.text import CENTRE, draw_paragraph
from companion_ui.widgets.layout import Painted

_WIDEST, _GAP = 270, 16


class Plan(Painted):
    def __init__(self, screens: Screens, console: QWidget) -> None:
        super().__init__()
        ordered = sorted(
            screens.separate, key=lambda screen: (screen.geometry().x(), screen.name())
        )
        self._shown = [(*_use(s, screens, console), detect.describe(s)) for s in ordered]
        self._is_tv = [screen is screens.tv for screen in ordered]
        self.setAccessibleName(". ".join(": ".join(words[::-1]) for words in self._shown))
        self.high(140)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        step = min(_WIDEST, (rect.width() + _GAP) / len(self._shown))
        left = rect.center().x() - (step * len(self._shown) - _GAP) / 2
        for index, (use, who, screen) in enumerate(self._shown):
            face = inset(QRectF(left + index * step, 0, step - _GAP, rect.height() - 12), 2)
            middle = face.center().x()
            painter.fillRect(QRectF(middle - 12, face.bottom(), 24, 8), palette.DARK_BRASS)
            painter.fillRect(QRectF(middle - 44, face.bottom() + 8, 88, 4), palette.BRASS)
            if self._is_tv[index]:
                draw_enamel(painter, face, palette.GREEN_RIBBON, corner=10, shadow=False)
            else:
                draw_mat(painter, face, active=bool(who), corner=10, stitched=False, shadow=False)
            for top, words, font, ink in (
                (16, use, label_font(24, bold=True), palette.GILT),
                (48, who, label_font(18), palette.IVORY),
                (82, screen, label_font(16), palette.IVORY),
            ):
                line = QRectF(face.left() + 10, top, face.width() - 20, 34)
                draw_paragraph(painter, line, words, font, ink, CENTRE, smallest=14)


def _use(screen: QScreen, screens: Screens, console: QWidget) -> tuple[str, str]:
    if screen is screens.tv:
        return "The stage", "Everyone sees it"
    if console.screen() in detect.mirrors(screen):
        return "This window", "Everyone sees it" if screens.mirrored else "Secrets show here"
    return "Free", ""
