"""A seat's six dice: under their lid, or shown in two rows of three."""

import math
import random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.views.models import Tray
from companion_ui.pieces.dice import draw_die, draw_lid, draw_tray
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.dice_animation import draw_in_flight
from companion_ui.theme.motion import eased
from companion_ui.theme.paint import draw_cached, inset

_TURNS_IN_A_TUMBLE = 6


def draw_dice_tray(
    painter: QPainter, rect: QRectF, tray: Tray, seed: int, *, tumble: float = 1
) -> None:
    """`tumble` runs from 0, as the dice are thrown, to 1, when they lie still."""
    if not tray.dice:
        draw_lid(painter, rect, tray.lid, text_size=SMALLEST)
        return
    draw_cached(painter, "tray", rect, lambda painter: draw_tray(painter, rect))
    bed, chance = inset(rect, 5), random.Random(seed)
    across, down = bed.width() / 3, bed.height() / 2
    size, unsettled = down * 0.76, 1 - eased(tumble)
    for index, face in enumerate(tray.dice):
        row, column = divmod(index, 3)
        place = bed.topLeft() + QPointF((column + 0.5) * across, (row + 0.47) * down)
        tilt, spin = chance.uniform(-6, 6), chance.choice((-1, 1)) * chance.uniform(250, 420)
        hop = abs(math.sin(tumble * math.pi * chance.uniform(2, 3.5))) * 26 * unsettled
        if tumble >= 1:
            counted = face == tray.lucky
            dimmed = tray.lucky is not None and not counted
            draw_die(painter, place, size, face, tilt=tilt, counted=counted, dimmed=dimmed)
            continue
        turns = int(unsettled * _TURNS_IN_A_TUMBLE + 0.8) * (1 if index % 2 else -1)
        place += (bed.center() - place) * 0.5 * unsettled - QPointF(0, hop)
        draw_in_flight(painter, place, size, (face - 1 + turns) % 6 + 1, tilt + spin * unsettled)
