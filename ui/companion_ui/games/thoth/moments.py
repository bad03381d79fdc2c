"""How each of an expedition's big moments is staged."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from companion.games.thoth.views import moments as vm
from companion.rules.moments import Fate, Moment
from companion.rules.wording import counted
from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.games.thoth.stage.doom_tray import DOOM_RED
from companion_ui.pieces.dice import draw_die, draw_tray
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.labels import draw_banner
from companion_ui.pieces.portraits import arch
from companion_ui.pieces.tokens import draw_seal
from companion_ui.sound.names import Sound
from companion_ui.stage.moments.fates import fate_script
from companion_ui.stage.moments.grounds import MIDDLE, ground
from companion_ui.stage.moments.layouts import (
    OBJECT,
    plain_script,
    turn_over,
    words_above,
    words_below,
    words_beside,
)
from companion_ui.stage.moments.lettering import draw_label
from companion_ui.stage.moments.props import draw_cracks, draw_light, draw_sparks, placed, star
from companion_ui.stage.moments.script import GROWING, RISING, SPREADING, Pose, Script
from companion_ui.stage.panel import panel
from companion_ui.theme import motion, palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import brass_trim, draw_enamel, draw_parchment
from companion_ui.theme.paint import around, downward, fill, inset, polygon, rounded, stroke
from companion_ui.theme.palette import faded
from companion_ui.theme.text import CENTRE, LEFT, RIGHT, draw_paragraph, draw_text

_BACKDROP = "domes"
_FIRE, _OMEN, _DAWN = QColor("#D8401E"), QColor("#6A3A9C"), QColor("#D8A030")
_TWIN, _COLLIDE, _LEAVES = 400, 300, 450
_CLASH, _DIE, _APART = QPointF(960, 464), 300, 184
_TRAY = QRectF(620, 790, 680, 120)
_CARD = QRectF(420, 330, 1080, 540)
_GATE = QRectF(170, 150, 560, 780)
_ABOVE_AND_BELOW = 2  # levels shown on each side of the new one


def script_for(moment: Moment) -> Script:
    match moment:
        case vm.Doom():
            return _doom(moment)
        case vm.Badness():
            return _badness(moment)
        case vm.Encounter():
            return _encounter(moment)
        case vm.NewLevel():
            return _new_level(moment)
        case Fate():
            return fate_script(moment, ground(_BACKDROP))
    return plain_script(moment)


def _doom(doom: vm.Doom) -> Script:
    script, face = Script(ground(_BACKDROP, _FIRE, MIDDLE)), doom.face
    meet, way = motion.DICE_TUMBLE + _TWIN, 130
    hit = meet + _COLLIDE // 2
    script.add(panel(draw_cracks, QRectF(200, 200, 1520, 528)), hit, _COLLIDE, SPREADING)
    script.add(panel(_draw_spark, around(_CLASH, 260)), hit, _COLLIDE, GROWING)
    script.add_behind(
        panel(draw_sparks, QRectF(300, 250, 1320, 430), palette.WARNING), hit, 600, SPREADING
    )
    tumbles = Pose(opacity=0.6, x=-420, y=-160, turn=-420, across=0.5, down=0.5)
    twin = _place(face or 3) - _CLASH - QPointF(_APART + way, 0)
    rises = Pose(opacity=bool(face), x=twin.x(), y=twin.y(), across=0.26, down=0.26)
    for side, at, over, enter in ((-1, 0, meet - _TWIN, tumbles), (1, meet - _TWIN, _TWIN, rises)):
        rest = around(_CLASH + QPointF(side * _APART, 0), _DIE * 0.62)
        apart = panel(_draw_doom_die, rest.translated(side * way, 0), face, side * 9)
        script.add(apart, at, over, enter).leave(meet, hit - meet, Pose(x=-side * (way + 16)))
        script.add(
            panel(_draw_doom_die, rest, face, side * 9, lit=True), hit, 200, Pose(x=-side * 16)
        )
    if face:
        script.add(panel(_draw_doom_tray, _TRAY, doom.staying))
        waiting = panel(_draw_small_die, around(_place(face), 44), face)
        script.add(waiting).leave(motion.DICE_TUMBLE)
        gone, stay = hit + _COLLIDE, counted(len(doom.staying), "die stays", "dice stay")
        script.add(panel(_draw_gap, around(_place(face), 40)), gone, _LEAVES)
        left, right = QRectF(200, 822, 390, 56), QRectF(1330, 822, 390, 56)
        script.add(panel(draw_label, left, "The pair leaves", 38, RIGHT), gone, _LEAVES)
        stay = stay if doom.staying else "The tray is empty"
        script.add(panel(draw_label, right, stay, 38, LEFT), gone, _LEAVES)
    words_above(script, doom, hit, "fire")
    words_below(script, doom, hit + _COLLIDE, top=678 if face else 750)
    script.sound(0, Sound.DICE)
    script.sound(hit, Sound.CRACK)
    script.sound(hit + 100, Sound.RUMBLE)
    script.reveals_at = hit if face else 0
    return script


def _badness(badness: vm.Badness) -> Script:
    script = Script(ground(_BACKDROP, _FIRE if badness.here else _OMEN, MIDDLE))
    omen = panel(_draw_omen, inset(_CARD, -10, -30), badness.title, here=False)
    if badness.here:
        script.add(panel(draw_cracks, QRectF(20, 290, 1880, 620)), 900, 400, SPREADING)
        turn_over(script, script.add(omen), omen.given(here=True), 600)
        script.sound(100, Sound.RUMBLE)
        script.sound(900, Sound.CRACK)
    else:
        script.add(omen, 0, 900, Pose(opacity=0, y=-140))
        script.sound(200, Sound.OMEN)
    words_above(script, badness, 900 if badness.here else 400, "blood" if badness.here else "pale")
    words_below(script, badness, 1100)
    return script


def _encounter(met: vm.Encounter) -> Script:
    slain = met.what == "defeated"
    script = Script(ground(_BACKDROP, _DAWN if slain else _FIRE))
    first, *others = met.beasts
    whole, name = around(OBJECT.center() - QPointF(0, 60), 330), QRectF(110, 836, 680, 104)
    emblem, lands = panel(_draw_beast, whole, first.emblem), 700
    looms = Pose(opacity=0, across=0.3, down=0.3)
    if slain:
        script.add(emblem).leave(lands)
        for side in (-1, 1):
            half = panel(_draw_beast, whole.translated(side * 22, side * -12), first.emblem, side)
            script.add(half, lands, 400, Pose(x=side * -22, y=side * 12))
        script.add(panel(_draw_slash, inset(whole, -30)), lands - 200, 200, Pose(shown=0))
    elif met.what == "becomes":
        first = others[0]
        turn_over(script, script.add(emblem), panel(_draw_beast, whole, first.emblem), lands - 200)
    elif others:
        spots = (
            ((-150, -190), (170, 110)) if len(others) == 1 else ((0, -210), (-180, 130), (180, 130))
        )
        for n, (beast, spot) in enumerate(zip(met.beasts, spots, strict=True)):
            place = around(OBJECT.center() + QPointF(*spot), 220 if len(others) == 1 else 178)
            script.add(panel(_draw_beast, place, beast.emblem), n * 200, lands, looms)
    else:
        script.add(emblem, 0, lands, looms)
    if met.what != "appear" or not others:
        script.add(panel(_draw_name, name, first.name), lands * (not slain), 300, RISING)
    words_beside(script, met, lands - 100, "gold" if slain else "fire")
    script.sound(lands - 200, Sound.CRACK if slain else Sound.GROWL)
    script.sound(lands + 100, Sound.CHORD if slain else Sound.THUD)
    return script


def _new_level(level: vm.NewLevel) -> Script:
    script, opens = Script(ground(_BACKDROP, _DAWN)), 600
    script.add(panel(_draw_beyond, _GATE, level.height, level.heights), 300, 0)
    for side in (-1, 1):
        half = QRectF(_GATE.center().x() - 280 * (side < 0), _GATE.top(), 280, _GATE.height())
        script.add(panel(_draw_door, half, side)).leave(opens, 800, Pose(across=0, x=side * 140))
    script.add(panel(_draw_gateway, inset(_GATE, -40)))
    words_beside(script, level, opens + 400, "gold")
    script.sound(opens - 200, Sound.RUMBLE)
    script.sound(opens + 600, Sound.CHORD)
    return script


def _place(face: int) -> QPointF:
    return QPointF(_TRAY.left() + 65 + (face - 1) * 110, _TRAY.center().y())


def _draw_doom_die(
    painter: QPainter, rect: QRectF, face: int | None, tilt: float, *, lit: bool = False
) -> None:
    """A real die's face is not known, so it shows a skull."""
    centre = rect.center()
    draw_die(painter, centre, _DIE, face, tilt=tilt, body=DOOM_RED, pips=palette.IVORY)
    with placed(painter, centre, tilt):
        if lit:
            rim = QRectF(-_DIE / 2 - 3, -_DIE / 2 - 3, _DIE + 6, _DIE * 1.07 + 6)
            stroke(painter, rounded(rim, _DIE * 0.2), palette.GILT, 7)
        if face is None:
            draw_glyph(painter, QPointF(), 190, "skull", palette.IVORY)


def _draw_spark(painter: QPainter, rect: QRectF) -> None:
    draw_light(painter, rect, QColor("#FFD27A"), 0.9)
    fill(painter, star(rect.center(), 205, 8, 0.3), QColor("#FFF0C4"))


def _draw_doom_tray(painter: QPainter, rect: QRectF, staying: Sequence[int]) -> None:
    draw_tray(painter, rect)
    for face in range(1, 7):
        place = around(_place(face), 40)
        if face in staying:
            _draw_small_die(painter, place, face)
        else:
            stroke(painter, rounded(place, 15), faded(palette.MIST, 0.55), 2.5, dash=10)
            draw_text(painter, place, str(face), label_font(40), palette.MIST, CENTRE)


def _draw_small_die(painter: QPainter, rect: QRectF, face: int) -> None:
    centre = rect.center() - QPointF(0, 2)
    draw_die(painter, centre, 80, face, tilt=face * 5 % 9 - 4, body=DOOM_RED, pips=palette.IVORY)


def _draw_gap(painter: QPainter, rect: QRectF) -> None:
    draw_light(painter, inset(rect, -30), palette.WARNING, 0.4)
    stroke(painter, rounded(rect, 15), palette.GILT, 5)


def _draw_omen(painter: QPainter, rect: QRectF, title: str, *, here: bool) -> None:
    card = _CARD.translated(-_CARD.center())
    with placed(painter, _CARD.center(), 2 if here else -2):
        if here:
            draw_enamel(painter, card, palette.RED_RIBBON, corner=20)
            stroke(painter, rounded(inset(card, 16), 8), palette.BRASS, 2)
            draw_glyph(painter, QPointF(0, -160), 130, "skull", palette.GILT)
        else:
            draw_parchment(painter, card, corner=20, ruled=True)
            draw_seal(painter, QPointF(0, -160), 74, "eye")
        words, font = card.adjusted(60, 200, -60, -40), story_font(92, bold=True)
        ink = palette.IVORY if here else palette.INK
        draw_paragraph(painter, words, title, font, ink, CENTRE, smallest=40, leading=1.15)


def _draw_beast(painter: QPainter, rect: QRectF, emblem: str, side: int = 0) -> None:
    """Draws the whole emblem, or the dimmed half on that `side` of the blow."""
    if side:
        half = polygon((-400, 290), (400, -290), (400, side * 500), (-400, side * 500))
        painter.setClipPath(half.translated(rect.center()), Qt.ClipOperation.IntersectClip)
    draw_emblem(painter, rect.center(), rect.width() / 2, emblem)
    if side:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(inset(rect, -4), faded(QColor("#2A2630"), 0.45))


def _draw_slash(painter: QPainter, rect: QRectF) -> None:
    blade = polygon((-380, 275), (-8, -12), (380, -275), (8, 12)).translated(rect.center())
    stroke(painter, blade, faded(palette.GILT, 0.3), 14)
    fill(painter, blade, palette.IVORY)


def _draw_name(painter: QPainter, rect: QRectF, name: str) -> None:
    draw_banner(painter, rect, name, palette.RED_RIBBON, 58)


def _draw_gateway(painter: QPainter, rect: QRectF) -> None:
    stones = arch(inset(_GATE, -26))
    stroke(painter, stones, QColor("#3A2620"), 56)
    stroke(painter, stones, faded(palette.NIGHT, 0.35), 52, dash=74)
    stroke(painter, arch(_GATE), brass_trim(_GATE), 8)


def _draw_door(painter: QPainter, rect: QRectF, side: int) -> None:
    painter.setClipPath(arch(_GATE), Qt.ClipOperation.IntersectClip)
    fill(painter, rounded(rect, 0), downward(rect, *palette.WALNUT))
    for plank in range(5):
        line = QRectF(rect.left() + plank * 70 - 1, rect.top(), 2, rect.height())
        painter.fillRect(line, faded(palette.NIGHT, 0.6))
    for level in (280, 600):
        band = QRectF(rect.left(), rect.top() + level, rect.width(), 34)
        fill(painter, rounded(band, 0), brass_trim(band))
    ring = around(QPointF(_GATE.center().x() + side * 56, rect.top() + 460), 32)
    stroke(painter, rounded(ring, 32), palette.BRASS, 9)


def _draw_beyond(painter: QPainter, rect: QRectF, height: int, heights: Sequence[int]) -> None:
    """The levels found so far, as tiers of a tower, with the new one lit."""
    fill(painter, arch(rect), downward(rect, QColor("#F6C870"), QColor("#B8502A")))
    painter.setClipPath(arch(rect), Qt.ClipOperation.IntersectClip)
    near = [other for other in heights if abs(other - height) <= _ABOVE_AND_BELOW]
    tall, stone = min(300, 520 / len(near)), QColor("#2A1412")
    top, middle = rect.bottom() - tall * len(near), rect.center().x()
    dome = QRectF(middle - 110, top - 130, 220, 132)
    fill(painter, arch(dome), stone)
    fill(
        painter,
        polygon(
            (middle - 16, dome.top() + 6), (middle, dome.top() - 70), (middle + 16, dome.top() + 6)
        ),
        stone,
    )
    for row, other in enumerate(near):
        half = 150 + 40 * row
        tier = QRectF(middle - half, top + row * tall, 2 * half, tall + 1)
        fill(painter, rounded(tier, 0), stone)
        fill(
            painter,
            rounded(QRectF(tier.left() - 12, tier.top(), tier.width() + 24, 12), 3),
            QColor("#5A2A1C"),
        )
        count = 3 + row
        for n in range(count):
            window = QRectF(
                middle + (n - count / 2) * 84 + 18, tier.top() + tall * 0.28, 48, tall * 0.52
            )
            fill(painter, arch(window), QColor("#FFE2A0" if other == height else "#4A2A20"))
