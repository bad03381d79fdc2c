"""Ways to lay a moment out."""

from companion.rules.moments import Moment
from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.moments.script import Script
from companion_ui.stage.panel import panel
from companion_ui.theme.materials import draw_felt


def plain_script(moment: Moment) -> Script:
    return Script(panel(draw_felt, CANVAS))
