"""The big objects that moments of several games share: portraits, cards, light and weather."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from companion.portraits.svg import Mood
from companion.rules.moments import Figure
from companion_ui.pieces.glyphs import Glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.portraits import ASPECT, arch, draw_portrait, portrait_rect
from companion_ui.pieces.tokens import draw_crown, draw_seal, draw_token
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.names import draw_named
from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import brass_trim, draw_parchment
from companion_ui.theme.paint import (
    circle,
    downward,
    fill,
    inset,
    polar,
    polygon,
    radial,
    rounded,
    saved,
    stroke,
)
from companion_ui.theme.palette import faded
from companion_ui.theme.shadows import draw_shadow
from companion_ui.theme.text import CENTRE, draw_paragraph, draw_text

_CARD = QRectF(-320, -450, 640, 900)
_CARD_TILT = -3
_LEAF = QColor("#3E5A48"), QColor("#62826A")


@contextmanager
def placed(painter: QPainter, centre: QPointF, turn: float = 0, scale: float = 1) -> Iterator[None]:
    with saved(painter):
        painter.translate(centre)
        painter.rotate(turn)
        painter.scale(scale, scale)
        yield


def draw_light(painter: QPainter, rect: QRectF, colour: QColor, strength: float = 0.6) -> None:
    """A pool of light that fills `rect`."""
    if accessibility.now().high_contrast:
        return
    stops = (
        (0, faded(colour, strength)),
        (0.5, faded(colour, strength * 0.4)),
        (1, faded(colour, 0)),
    )
    with saved(painter):
        painter.translate(rect.center())
        painter.scale(rect.width() / 200, rect.height() / 200)
        fill(painter, circle(QPointF(), 100), radial(QPointF(), 100, *stops))


def draw_rays(painter: QPainter, centre: QPointF, reach: float, colour: QColor) -> None:
    if accessibility.now().high_contrast:
        return
    fading = radial(centre, reach, (0, faded(colour, 0.26)), (1, faded(colour, 0)))
    for bearing in range(0, 360, 15):  # as one path they would take six times as long
        ray = polygon((0, 0), polar(reach, bearing - 3), polar(reach, bearing + 3))
        fill(painter, ray.translated(centre), fading)


def draw_glory(painter: QPainter, rect: QRectF, colour: QColor = palette.GILT) -> None:
    draw_light(painter, rect, colour, 0.55)
    draw_rays(painter, rect.center(), min(rect.width(), rect.height()) / 2, colour)


def draw_sparks(painter: QPainter, rect: QRectF, colour: QColor = palette.GILT) -> None:
    chance = random.Random(11)
    for _ in range(44):
        x, y = polar(chance.uniform(0.3, 0.5), chance.uniform(0, 360))
        place = rect.center() + QPointF(x * rect.width(), y * rect.height())
        tint = faded(colour, chance.uniform(0.45, 1))
        fill(painter, star(place, chance.uniform(5, 17)), tint)


def star(centre: QPointF, radius: float, points: int = 4, waist: float = 0.28) -> QPainterPath:
    tips = (polar(radius * (waist if n % 2 else 1), n * 180 / points) for n in range(2 * points))
    return polygon(*tips).translated(centre)


def draw_face(painter: QPainter, rect: QRectF, who: Figure, mood: Mood = "calm") -> None:
    """A hidden character's arch holds its seat's mark."""
    if who.face:
        draw_portrait(painter, rect, who.face, who.colour, mood=mood)
        return
    height = min(rect.height(), rect.width() / ASPECT)
    place = portrait_rect(rect.center() - QPointF(0, height / 2), height)
    fill(painter, arch(place), downward(place, *palette.BLACK_RIBBON))
    stroke(painter, arch(place), brass_trim(place), max(1.5, height / 60))
    draw_medallion(painter, place.center() + QPointF(0, height / 20), height / 4, who.colour or 0)


def draw_player(painter: QPainter, rect: QRectF, who: Figure, caption: str) -> None:
    """A portrait over its player's name."""
    draw_face(painter, rect.adjusted(0, 0, 0, -140), who)
    line = QRectF(rect.left(), rect.bottom() - 122, rect.width(), 68)
    font = label_font(58, bold=True)
    draw_named(painter, line, who.colour or 0, who.player, font, palette.IVORY)
    line.translate(0, 62)
    draw_text(painter, line, caption, label_font(38), palette.IVORY, CENTRE, smallest=SMALLEST)


def draw_character_card(
    painter: QPainter, rect: QRectF, who: Figure, glyph: Glyph, mood: Mood = "calm"
) -> None:
    """The dead have a black border, and a band across the corner."""
    dead = mood == "dead"
    with placed(painter, rect.center(), _CARD_TILT):
        _draw_mount(painter, dead=dead)
        draw_parchment(painter, inset(_CARD, 24), corner=6, ruled=True, shadow=False)
        draw_face(painter, portrait_rect(QPointF(0, -384), 570), who, mood)
        if dead:
            band = polygon((130, -448), (220, -448), (318, -350), (318, -260))
            fill(painter, band, downward(_CARD, *palette.BLACK_RIBBON))
        _draw_sprays(painter, 212)
        shades = palette.BLACK_RIBBON if dead else palette.NAVY_ENAMEL
        draw_token(painter, QPointF(0, 212), 42, glyph, shades)
        name = QRectF(-268, 256, 536, 92 if who.note else 140)
        font = story_font(64, bold=True)
        draw_paragraph(painter, name, who.name, font, palette.INK, CENTRE, smallest=32, leading=1.1)
        note, font = QRectF(-268, 348, 536, 50), story_font(38, italic=True)
        draw_text(painter, note, who.note, font, palette.SEPIA, CENTRE, smallest=SMALLEST)


def draw_big_crown(painter: QPainter, rect: QRectF) -> None:
    draw_crown(painter, rect.center(), rect.width())


def draw_sealed_card(painter: QPainter, rect: QRectF) -> None:
    """The back of a character's card."""
    with placed(painter, rect.center(), _CARD_TILT):
        _draw_mount(painter, dead=False)
        field = inset(_CARD, 24)
        fill(painter, rounded(field, 6), downward(field, *palette.NAVY_ENAMEL))
        draw_rays(painter, QPointF(), 290, palette.GILT)
        stroke(painter, rounded(inset(field, 16), 0), palette.BRASS, 3)
        draw_seal(painter, QPointF(), 130, "eye")


def _draw_mount(painter: QPainter, *, dead: bool) -> None:
    draw_shadow(painter, _CARD, 20, blur=14, drop=12, opacity=0.7)
    shape = rounded(_CARD, 20)
    fill(painter, shape, QColor("#121016") if dead else downward(_CARD, *palette.WALNUT))
    stroke(painter, shape, QColor("#7C8890") if dead else brass_trim(_CARD), 3)


def _draw_sprays(painter: QPainter, level: float) -> None:
    leaf, stem = QPainterPath(), QPainterPath(QPointF(20, 6))
    leaf.quadTo(14, -18, 0, -40)
    leaf.quadTo(-14, -18, 0, 0)
    stem.cubicTo(90, 20, 160, 16, 224, -2)
    for side in (1, -1):
        with placed(painter, QPointF(0, level)):
            painter.scale(side, 1)
            stroke(painter, stem, _LEAF[0], 4)
            for share in (n / 8 for n in range(1, 9)):
                for lean, colour in zip((-36, 36), _LEAF, strict=True):
                    turn = 90 - stem.angleAtPercent(share) + lean
                    with placed(painter, stem.pointAtPercent(share), turn):
                        fill(painter, leaf, colour)


def draw_cracks(painter: QPainter, rect: QRectF, colour: QColor = palette.WARNING) -> None:
    """They run left and right from the middle."""
    chance, step = random.Random(11), rect.width() / 14.4
    for bearing in (-101, -84, -70, 70, 84, 101):
        joints = [(0.0, 0.0)]
        for n in range(1, 8):
            swerve = (-1) ** n * chance.uniform(1, 5) * 4 / (n + 1)
            joints.append(polar(n * step, bearing + swerve))
        upper = [(x, y - 15 * (1 - n / 7)) for n, (x, y) in enumerate(joints)]
        lower = [(x, y + 15 * (1 - n / 7)) for n, (x, y) in enumerate(joints)]
        crack = polygon(*upper, *reversed(lower)).translated(rect.center())
        stroke(painter, crack, faded(QColor("#FF7A3C"), 0.22), 10)
        fill(painter, crack, colour)
