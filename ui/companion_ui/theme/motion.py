"""How long things take to move, in milliseconds. Everything eases out and nothing loops."""

TURN_GLOW = 250
LID = 400
CARD_FLIP = 400
BEAD_FLIGHT = 450
BEAD_GAP = 40
BEADS_IN_ALL = 900
DICE_TUMBLE = 700
STEP = 700
CROSS_FADE = 120


def eased(progress: float) -> float:
    """Eases out along a cubic. Progress outside 0 to 1 is clamped."""
    return 1 - (1 - min(max(progress, 0.0), 1.0)) ** 3
