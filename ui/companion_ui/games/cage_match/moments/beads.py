"""The moments of the three special beads."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.cage_match.views.moments import BeadPlayed, StruckOut
from companion.rules.moments import Figure
from companion_ui.pieces.beads import Special, draw_special
from companion_ui.sound.names import Sound
from companion_ui.stage.moments.layouts import words_above, words_below
from companion_ui.stage.moments.props import (
    draw_big_crown,
    draw_glory,
    draw_light,
    draw_player,
    draw_sparks,
    placed,
)
from companion_ui.stage.moments.script import GROWING, LANDING, SPREADING, UNWRITTEN, Pose, Script
from companion_ui.stage.names import draw_named
from companion_ui.stage.panel import Panel, panel
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_parchment
from companion_ui.theme.paint import around, circle, fill, inset, polygon
from companion_ui.theme.text import (
    CENTRE,
    Paragraph,
    balanced,
    draw_lines,
    fit_paragraph,
    text_width,
)

_SLIDES, _DROPS, _LINE = 300, 250, 250
_MOST_INK = 1000  # milliseconds, however many lines there are
_PLAYER = QRectF(96, 320, 400, 560)
_PAGE = QRectF(560, 318, 1220, 512)
_TEXT = QRectF(-560, -226, 980, 366)  # from the middle of the page
_TILT = -2
_INK = QColor("#121016")
_SLIDING = Pose(opacity=0, x=-200)


def struck_script(struck: StruckOut, ground: Panel) -> Script:
    script = Script(ground)
    script.add(
        panel(draw_player, _PLAYER, struck.who, "plays the black bead"), 0, _SLIDES, _SLIDING
    )
    font = story_font(80, bold=True)
    words = balanced(fit_paragraph(struck.sentence, font, _TEXT.width(), _TEXT.height(), 32))
    script.add(panel(_draw_page, inset(_PAGE, -10, -30), words, struck.teller))
    script.sound(_SLIDES + _DROPS // 2, Sound.KNOCK)
    each, at = min(_LINE, _MOST_INK // len(words.lines)), _SLIDES + _DROPS
    top, ends = _TEXT.center().y() - words.height / 2, []
    for row, line in enumerate(words.lines):
        half, level = text_width(line, words.font) / 2 + 24, top + (row + 0.56) * words.line_height
        ends.append([_on_page(_TEXT.center().x() + side * half, level) for side in (-1, 1)])
        box = inset(QRectF(*ends[-1]).normalized(), 0, -8)
        ink = panel(_draw_ink, box, ends[-1][0], ends[-1][1], words.font.pixelSize() / 20)
        script.add(ink, at + row * each, each, UNWRITTEN)
    for n in range(min(len(ends), _MOST_INK // _LINE)):
        script.sound(at + n * _LINE, Sound.SCRATCH)
    dropped = panel(_draw_bead, around(ends[0][0], 40), "black")
    script.add(dropped, _SLIDES, _DROPS, Pose(opacity=0, y=-200, across=3, down=3)).leave(at)
    for row, (start, end) in enumerate(ends):
        way = start - end
        rolling = Pose(x=way.x(), y=way.y(), turn=way.x() / 2)
        bead = panel(_draw_bead, around(end, 40), "black")
        script.add(bead, at + row * each, each, rolling).leave(at + (row + 1) * each)
    at, rest = at + len(ends) * each, _on_page(528, 110)
    script.add(panel(_draw_blots, around(rest, 190)), at + 150, 200, GROWING)
    way = ends[-1][1] - rest
    rolling = Pose(x=way.x(), y=way.y(), across=0.33, down=0.33, turn=-180)
    script.add(panel(_draw_bead, around(rest, 122), "black"), at, 300, rolling)
    words_above(script, struck, _SLIDES, "pale")
    words_below(script, struck, at)
    return script


def bead_script(played: BeadPlayed, ground: Panel) -> Script:
    script, caption = Script(ground), f"plays the {played.special} bead"
    if played.to:
        giver, taker = _PLAYER.translated(140, 0), _PLAYER.translated(1188, 0)
        centre, light = QPointF(960, 560), palette.IVORY
        rolling, landed = Pose(x=-420, across=0.2, down=0.2, turn=-300), _SLIDES + 600
    else:
        giver, centre = _PLAYER.translated(330, -56), QPointF(1240, 530)
        light, rolling, landed = palette.GOOD, Pose(opacity=0, y=-260, turn=-40), _SLIDES + 400
    script.add(panel(draw_glory, around(centre, 330), light), landed - 200, 400)
    script.add(panel(draw_player, giver, played.who, caption), 0, _SLIDES, _SLIDING)
    bead = panel(_draw_bead, around(centre, 170), played.special)
    script.add(bead, _SLIDES, landed - _SLIDES, rolling)
    script.add_behind(panel(draw_sparks, around(centre, 290), light), landed - 100, 400, SPREADING)
    script.sound(_SLIDES + 100, Sound.KNOCK)
    if played.to:
        given = panel(draw_player, taker, played.to, "is given the win")
        script.add(given, landed - 200, _SLIDES, Pose(opacity=0, x=200))
        crown = around(QPointF(taker.center().x(), taker.top() - 4), 60)
        script.add(panel(draw_big_crown, crown), landed + 100, 300, LANDING)
    script.sound(landed, Sound.HARP if played.to else Sound.CHORD)
    words_above(script, played, _SLIDES, "pale" if played.to else "green")
    words_below(script, played, landed, top=830)
    return script


def _on_page(x: float, y: float) -> QPointF:
    slope = _TILT / 57.3
    return _PAGE.center() + QPointF(x - y * slope, y + x * slope)


def _draw_page(painter: QPainter, rect: QRectF, words: Paragraph, teller: Figure) -> None:
    with placed(painter, _PAGE.center(), _TILT):
        draw_parchment(painter, _PAGE.translated(-_PAGE.center()), corner=18, ruled=True)
        draw_lines(painter, _TEXT, words, QColor("#4A3620"), CENTRE)
        line, told = QRectF(_TEXT.left(), 164, _TEXT.width(), 48), f"Told by {teller.player}"
        draw_named(painter, line, teller.colour or 0, told, label_font(38), palette.SEPIA)


def _draw_ink(painter: QPainter, rect: QRectF, start: QPointF, end: QPointF, weight: float) -> None:
    """Draws a stroke thin enough to leave the words readable."""
    first, last, half = start + (end - start) * 0.08, end + (start - end) * 0.08, QPointF(0, weight)
    edge = (start, first - half * 0.7, last - half, end, last + half, first + half * 0.7)
    fill(painter, polygon(*((point.x(), point.y()) for point in edge)), _INK)


def _draw_blots(painter: QPainter, rect: QRectF) -> None:
    for x, y, radius in (
        (-150, 52, 11),
        (-180, 40, 5),
        (-130, 92, 6),
        (20, -146, 8),
        (44, -168, 4),
    ):
        fill(painter, circle(rect.center() + QPointF(x, y), radius), _INK)


def _draw_bead(painter: QPainter, rect: QRectF, special: Special) -> None:
    draw_light(painter, inset(rect, -20).translated(0, 10), palette.BLACK, 1)
    draw_special(painter, rect.center(), rect.width() / 2, special)
