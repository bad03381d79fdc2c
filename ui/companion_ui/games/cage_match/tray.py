"""A seat's six dice: under their lid, or shown in two rows of three."""

import math
import random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.view_models import Tray
from companion_ui.pieces.dice import draw_die, draw_lid, draw_tray
from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme.motion import eased
from companion_ui.theme.paint import inset

_TURNS_IN_A_TUMBLE = 6


def draw_dice_tray(
    painter: QPainter, rect: QRectF, tray: Tray, seed: int, *, tumble: float = 1
) -> None:
    """`tumble` runs from 0, as the dice are thrown, to 1, when they lie still."""
    if not tray.dice:
        draw_lid(painter, rect, tray.lid, text_size=SMALLEST)
        return
    draw_tray(painter, rect)
    bed, chance = inset(rect, 5), random.Random(seed)
    across, down = bed.width() / 3, bed.height() / 2
    unsettled = 1 - eased(tumble)
    for index, face in enumerate(tray.dice):
        row, column = divmod(index, 3)
        place = bed.topLeft() + QPointF((column + 0.5) * across, (row + 0.47) * down)
        tilt, spin = chance.uniform(-6, 6), chance.choice((-1, 1)) * chance.uniform(250, 420)
        hop = abs(math.sin(tumble * math.pi * chance.uniform(2, 3.5))) * 26 * unsettled
        turns = int(unsettled * _TURNS_IN_A_TUMBLE + 0.8)
        marked = tumble >= 1 and tray.lucky is not None
        draw_die(
            painter,
            place + (bed.center() - place) * 0.5 * unsettled - QPointF(0, hop),
            down * 0.76,
            (face - 1 + turns * (1 + 4 * (index % 2))) % 6 + 1,
            tilt=tilt + spin * unsettled,
            counted=marked and face == tray.lucky,
            dimmed=marked and face != tray.lucky,
        )
