"""The measures that every scene shares."""

from PySide6.QtCore import QRectF

CANVAS = QRectF(0, 0, 1920, 1080)
# A TV may crop its edges, so text keeps within this.
MARGINS = QRectF(96, 54, 1728, 972)
# The smallest type that can be read from a sofa.
SMALLEST = 28
