"""How often each face has been shown, against how often it should have been."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.chronicle.statistics import FEWEST_TO_JUDGE, chance_of
from companion.rules.state import FACES
from companion_ui.pieces.dice import draw_die
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font
from companion_ui.theme.paint import downward, fill, polyline, rounded, stroke
from companion_ui.theme.text import CENTRE, draw_text
from companion_ui.widgets.layout import Painted

_FOOT = 78  # for a count and a die under each bar


def verdict(counts: Sequence[int]) -> str:
    chance, shown = chance_of(counts), sum(counts)
    if not shown:
        return "None of the app’s dice has been shown yet."
    if chance is None:
        return f"Only {shown} so far. It takes {FEWEST_TO_JUDGE} dice to say anything."
    times = round(chance * 100)
    often = f"{times} {'time' if times == 1 else 'times'}" if times else "less than once"
    finding = "Nothing odd" if chance >= 0.05 else "Unusual" if chance >= 0.01 else "Very unusual"
    return f"{finding}: {shown} fair dice fall at least this unevenly {often} in 100."


class DiceChart(Painted):
    def __init__(self, counts: Sequence[int]) -> None:
        super().__init__()
        self.counts = counts
        self.setObjectName("dice chart")
        self.setAccessibleName("How often each face has been shown")
        self.setAccessibleDescription(
            ", ".join(f"{face}: {count}" for face, count in enumerate(counts, 1))
        )

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fair = sum(self.counts) / FACES
        spread = 2 * math.sqrt(fair * (1 - 1 / FACES))
        floor, width = rect.bottom() - _FOOT, rect.width() / FACES
        scale = (floor - 6) / max(*self.counts, fair + spread, 1)
        top, bottom = floor - (fair + spread) * scale, floor - max(0, fair - spread) * scale
        band = QRectF(0, top, rect.width(), bottom - top)
        painter.fillRect(band, palette.faded(palette.BRASS, 0.35))
        for index, count in enumerate(self.counts):
            middle = (index + 0.5) * width
            bar = QRectF(middle - width * 0.28, floor - count * scale, width * 0.56, count * scale)
            fill(painter, rounded(bar, 3), downward(bar, *palette.NAVY_ENAMEL))
            label = QRectF(middle - width / 2, floor + 2, width, 30)
            draw_text(painter, label, str(count), story_font(20, bold=True), palette.INK, CENTRE)
            draw_die(painter, QPointF(middle, floor + 53), 36, index + 1)
        stroke(painter, polyline((0, floor), (rect.width(), floor)), palette.SEPIA, 1.5)
        if fair:
            level = floor - fair * scale
            stroke(painter, polyline((0, level), (rect.width(), level)), palette.RED, 2, dash=4)
