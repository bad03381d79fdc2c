"""How long things take to move, in milliseconds. Everything eases out and nothing loops."""

from PySide6.QtCore import QEasingCurve

TURN_GLOW = 250
LID = 400
CARD_FLIP = 400
BEAD_FLIGHT = 450
BEAD_GAP = 40
BEADS_IN_ALL = 900
DICE_TUMBLE = 700
STEP = 700
CROSS_FADE = 120

EASING = QEasingCurve.Type.OutCubic


def eased(progress: float) -> float:
    """`EASING` for one part of a longer animation: progress outside 0 to 1 is clamped."""
    return 1 - (1 - min(max(progress, 0.0), 1.0)) ** 3
