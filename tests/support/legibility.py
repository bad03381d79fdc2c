"""What makes text on the stage hard to read from a sofa."""

from dataclasses import dataclass
from itertools import combinations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from companion_ui.stage.canvas import MARGINS

AWKWARD_NAMES = (
    "Alexandria Montgomery-Featherstonehaugh",
    "Alexandria Montgomery-Smythe",
    "<b>Bo</b> & Co",
    "山田 太郎",
    "محمد عبد الله",
    "W" * 40,
    "Wolfgang 🎲 Amadeus",
    "Jo",
)


@dataclass(frozen=True)
class Written:
    text: str
    size: int
    ink: QRectF
    bounds: QRectF


class Reader(QPainter):
    """Paints as usual, and notes each piece of text and where its ink falls."""

    def __init__(self, device):
        super().__init__(device)
        self.written, self.bounds = [], QRectF()

    def drawText(self, point, text):
        super().drawText(point, text)
        if text:
            ink = QFontMetricsF(self.font()).tightBoundingRect(text).translated(point)
            onto_stage = self.worldTransform()
            size = round(self.font().pixelSize() * abs(onto_stage.determinant()) ** 0.5)
            self.written.append(Written(text, size, onto_stage.mapRect(ink), self.bounds))


def written_on(scene):
    """All the text that a scene draws at rest."""
    scene.settle()
    page = QImage(1, 1, QImage.Format.Format_RGB32)
    reader = Reader(page)
    try:
        for panel in scene.shown.values():
            reader.bounds = panel.bounds
            panel.paint(reader)
    finally:
        reader.end()
    return reader.written


def faults(written):
    found = [f"too small: {w.text}" for w in written if w.size < 28]
    found += [f"in the margin: {w.text}" for w in written if not MARGINS.contains(w.ink)]
    found += [f"clipped: {w.text}" for w in written if not w.bounds.contains(w.ink)]
    pairs = combinations(written, 2)
    return found + [f"{a.text} overlaps {b.text}" for a, b in pairs if a.ink.intersects(b.ink)]
