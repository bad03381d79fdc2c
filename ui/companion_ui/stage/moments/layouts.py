"""The two ways to lay a moment's words out: beside its big object, or above and below it."""

from PySide6.QtCore import QRectF

from companion.rules.moments import Moment
from companion_ui.sound.names import Sound
from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.furniture import draw_framed_table
from companion_ui.stage.moments.lettering import (
    Tone,
    draw_headline,
    draw_overline,
    draw_rule,
    draw_words,
    plate,
)
from companion_ui.stage.moments.script import EDGE_ON, RISING, Layer, Script
from companion_ui.stage.panel import Panel, panel
from companion_ui.theme import motion, palette

OBJECT = QRectF(100, 70, 700, 940)  # the big object, when the words are beside it
COLUMN = QRectF(850, 70, 960, 940)
FOOT = QRectF(260, 930, 1400, 88)  # the plate, when the words are above and below


def words_beside(
    script: Script, moment: Moment, at: int, tone: Tone, *, room: float = 0, pause: int = 300
) -> None:
    """The headline comes `at`, and the rest after a `pause`. `room` is left over the plate."""
    left, width = COLUMN.left(), COLUMN.width()
    top = 84 if room else 196
    script.add(panel(draw_overline, QRectF(left, top, width, 60), moment.overline), at)
    head = panel(draw_headline, QRectF(left, top + 62, width, 180), moment.headline, tone, 160)
    script.add(head, at, 400, RISING)
    script.add(panel(draw_rule, QRectF(left + 60, top + 246, width - 120, 24)), at, 400, EDGE_ON)
    foot = 930 if room else 800
    words = QRectF(left, top + 284, width, foot - top - 304 - room)
    size = 84 if moment.quoted else 64
    script.add(panel(draw_words, words, moment.words, size), at + pause, 600)
    if moment.plate:
        script.add(
            plate(QRectF(left, foot, width, 88), moment.plate), at + pause + 300, 300, RISING
        )


def words_above(script: Script, moment: Moment, at: int, tone: Tone) -> None:
    """They end at 260 down the stage."""
    script.add(panel(draw_overline, QRectF(260, 56, 1400, 56), moment.overline), at)
    box = QRectF(160, 108, 1600, 156) if moment.overline else QRectF(160, 60, 1600, 200)
    size = 146 if moment.overline else 200
    script.add(panel(draw_headline, box, moment.headline, tone, size), at, 400, RISING)


def words_below(script: Script, moment: Moment, at: int, top: float = 810) -> None:
    if moment.words:
        script.add(panel(draw_words, QRectF(200, top, 1520, 104), moment.words, 56), at, 400)
    if moment.plate:
        script.add(plate(FOOT, moment.plate), at + 200, 300, RISING)


def turn_over(script: Script, back: Layer, front: Panel, at: int) -> Layer:
    half = motion.CARD_FLIP // 2
    back.leave(at, half, EDGE_ON)
    script.sound(at, Sound.CARD)
    return script.add(front, at + half, half, EDGE_ON)


def plain_script(moment: Moment) -> Script:
    """The script for a moment that has only words."""
    script = Script(panel(draw_framed_table, CANVAS, palette.DARK_GREEN_FELT))
    words_above(script, moment, 0, "gold")
    words_below(script, moment, 300, top=480)
    script.sound(0, Sound.CHORD)
    return script
