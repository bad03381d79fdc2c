"""A character falls, dies or comes back, beside a row of candles."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion.rules.moments import Candle, Fate
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.sound.names import Sound
from companion_ui.stage.moments.layouts import COLUMN, OBJECT, words_beside
from companion_ui.stage.moments.lettering import Tone
from companion_ui.stage.moments.props import draw_character_card, draw_light, placed
from companion_ui.stage.moments.script import GROWING, Pose, Script
from companion_ui.stage.panel import Panel, panel
from companion_ui.theme import palette
from companion_ui.theme.materials import brass_trim
from companion_ui.theme.paint import around, circle, fill, linear, polyline, rounded, stroke
from companion_ui.theme.palette import faded

_ROW = QRectF(COLUMN.left(), 600, COLUMN.width(), 310)
_SAUCERS = 826  # down the stage
_HEIGHTS = (112, 84, 124, 100, 118, 92)
_RISES, _DRAINS, _SNUFFED = 500, 700, 400
_FLAME, _EMBER = QColor("#FFD27A"), QColor("#FF8A3C")


def fate_script(fate: Fate, ground: Panel) -> Script:
    script, changed = Script(ground), _RISES + _DRAINS
    living = panel(draw_character_card, OBJECT, fate.who, "star")
    dead = panel(draw_character_card, OBJECT, fate.who, "skull", "dead")
    down = panel(draw_character_card, OBJECT, fate.who, "warning", "angry")
    first, last = {"dies": (living, dead), "falls": (living, down), "returns": (dead, living)}[
        fate.what
    ]
    if fate.newcomer:
        script.add(living, 0, _RISES, Pose(opacity=0, y=220))
    else:
        script.add(first, 0, _RISES, Pose(opacity=0, y=220)).leave(changed)
        script.add(last, _RISES, _DRAINS)
    _light_candles(script, fate, changed)
    tone: Tone = "gold" if fate.what == "returns" else "pale" if fate.what == "dies" else "blood"
    words_beside(script, fate, _RISES + 200, tone, room=300, pause=_DRAINS + _SNUFFED - 200)
    script.sound(
        _RISES, {"dies": Sound.BELL, "falls": Sound.THUD, "returns": Sound.HARP}[fate.what]
    )
    return script


def _light_candles(script: Script, fate: Fate, at: int) -> None:
    count = len(fate.candles)
    step = min(116, _ROW.width() / count)
    places = [_ROW.center().x() + (n - (count - 1) / 2) * step for n in range(count)]
    still = [(n, places[n], one) for n, one in enumerate(fate.candles) if not one.changes]
    script.add(panel(_draw_candles, _ROW, still, step, low=False))
    for n, candle in enumerate(fate.candles):
        if not candle.changes:
            continue
        box = QRectF(places[n] - 90, _ROW.top(), 180, _ROW.height())
        was = candle.model_copy(update={"lit": fate.what != "returns"})
        before = script.add(panel(_draw_candles, box, [(n, places[n], was)], step, low=False))
        before.leave(at, _SNUFFED)
        low = fate.what == "falls"
        script.add(panel(_draw_candles, box, [(n, places[n], candle)], step, low=low), at, _SNUFFED)
        if not candle.lit:
            wisp = QRectF(places[n] - 30, _SAUCERS - _HEIGHTS[n % 6] - 130, 60, 116)
            script.add(panel(_draw_smoke, wisp), at + 200, 600, GROWING)


def _draw_candles(
    painter: QPainter,
    rect: QRectF,
    candles: Sequence[tuple[int, float, Candle]],
    step: float,
    *,
    low: bool,
) -> None:
    """With `low`, a flame gutters."""
    for n, x, candle in candles:
        with placed(painter, QPointF(x, _SAUCERS)):
            _draw_candle(painter, _HEIGHTS[n % 6], min(46, step / 2 - 4), lit=candle.lit)
            if candle.lit:
                with placed(
                    painter, QPointF(0, -_HEIGHTS[n % 6] - 6), 30 * low, 0.45 if low else 1
                ):
                    _draw_flame(painter)
            if candle.colour is not None:
                draw_medallion(painter, QPointF(0, 46), 26, candle.colour, greyed=not candle.lit)


def _draw_candle(painter: QPainter, height: float, saucer: float, *, lit: bool) -> None:
    light, dark = map(QColor, ("#FFF6DC", "#D8C08C") if lit else ("#8C989C", "#56626A"))
    body = QRectF(-22, -height, 44, height)
    fill(painter, rounded(body, 5), linear(body.topLeft(), body.topRight(), light, dark))
    for x, drip in ((-16, 30), (2, 14), (12, 20)):
        fill(painter, rounded(QRectF(x, -height, 10, drip), 5), light.lighter(108))
    stroke(painter, polyline((0, -height), (1, -height - 12)), palette.INK, 3)
    if not lit:
        fill(painter, circle(QPointF(1, -height - 12), 3), _EMBER)
    dish = QPainterPath(QPointF(-saucer, -2))
    dish.lineTo(saucer, -2)
    dish.cubicTo(saucer - 8, 18, 8 - saucer, 18, -saucer, -2)
    fill(painter, dish, brass_trim(QRectF(-saucer, 0, 2 * saucer, 14)))


def _draw_flame(painter: QPainter) -> None:
    draw_light(painter, around(QPointF(0, -26), 96), QColor("#FFC060"), 0.5)
    flame = QPainterPath()
    flame.cubicTo(-22, -6, -14, -34, 2, -60)
    flame.cubicTo(4, -38, 24, -8, 0, 0)
    fill(painter, flame, linear(QPointF(0, -60), QPointF(), _EMBER, _FLAME))
    with placed(painter, QPointF(0, -2), scale=0.48):
        fill(painter, flame, QColor("#FFFBEC"))


def _draw_smoke(painter: QPainter, rect: QRectF) -> None:
    wisp, grey = QPainterPath(), QColor("#DDE8E8")
    wisp.cubicTo(-22, -28, 26, -42, 4, -68)
    wisp.cubicTo(-14, -90, 14, -98, 20, -114)
    with placed(painter, QPointF(rect.center().x(), rect.bottom())):
        thinning = linear(QPointF(), QPointF(0, -118), faded(grey, 0.9), faded(grey, 0.05))
        stroke(painter, wisp, thinning, 5)
