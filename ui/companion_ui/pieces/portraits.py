"""A character's portrait in its brass arch."""

from PIL import ImageOps
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

from companion.pictures.stored import decode
from companion.portraits.busts import Bust
from companion.portraits.kit import Portrait
from companion.portraits.svg import HEIGHT, WIDTH, Mood, portrait_svg
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.theme import palette
from companion_ui.theme.images import to_qimage
from companion_ui.theme.materials import brass_trim
from companion_ui.theme.paint import circle, downward, draw_cached, fill, inset, saved, stroke

ASPECT = WIDTH / HEIGHT


def portrait_rect(top_centre: QPointF, height: float) -> QRectF:
    return QRectF(top_centre.x() - height * ASPECT / 2, top_centre.y(), height * ASPECT, height)


def arch(rect: QRectF) -> QPainterPath:
    path = QPainterPath(rect.bottomLeft())
    path.arcTo(QRectF(rect.x(), rect.y(), rect.width(), rect.width()), 180, -180)
    path.lineTo(rect.bottomRight())
    path.closeSubpath()
    return path


def draw_seated(
    painter: QPainter, rect: QRectF, bust: Bust | None, colour: int | None, *, away: bool = False
) -> None:
    """A face with its seat's medallion at the foot. With no face, the medallion stands alone."""
    place = _fitted(rect)
    centre, radius = place.center(), place.width() * 0.4
    if bust:
        with saved(painter):
            painter.setOpacity(painter.opacity() * (0.5 if away else 1))
            draw_bust(painter, place, bust)
        radius = 7 + place.width() * 0.1
        centre = place.bottomRight() - QPointF(radius * 0.7, radius * 0.8)
    if colour is not None:
        draw_medallion(painter, centre, radius, colour, greyed=away)


def draw_bust(painter: QPainter, rect: QRectF, bust: Bust | None) -> None:
    """The dead close their eyes. With no bust, it is a shadow."""
    if bust is None:
        _draw_shadow(painter, _fitted(rect))
        return
    draw_portrait(painter, rect, bust.portrait, bust.colour, mood="dead" if bust.dead else "calm")


def draw_portrait(
    painter: QPainter,
    rect: QRectF,
    portrait: Portrait,
    colour: int | None = None,
    *,
    mood: Mood = "calm",
    outlined: bool = False,
) -> None:
    """Draws it as large as fits in the middle of `rect`, on rays of a seat's `colour`."""
    place = _fitted(rect)
    rim = max(1.5, place.height() / (130 if outlined else 60))
    inner = inset(place, rim / 2)

    def draw(painter: QPainter) -> None:
        with saved(painter):
            painter.setClipPath(arch(inner), Qt.ClipOperation.IntersectClip)
            if portrait.picture:
                painter.drawImage(
                    place, stored_image(portrait.jpeg, grey=mood == "dead" or outlined)
                )
            else:
                svg = portrait_svg(portrait, colour, mood, outlined=outlined, framed=False)
                QSvgRenderer(svg.encode()).render(painter, place)
        mourning = downward(place, QColor("#4A4654"), QColor("#1A181F"))
        trim = palette.INK if outlined else mourning if mood == "dead" else brass_trim(place)
        stroke(painter, arch(inner), trim, rim)

    if outlined:  # on paper it stays as lines
        draw(painter)
    else:
        draw_cached(painter, (portrait, colour, mood), place, draw)


def stored_image(jpeg: bytes, *, grey: bool = False) -> QImage:
    """Decodes a stored JPEG. The image is empty if the picture is damaged."""
    image = decode(jpeg)
    if image is None:
        return QImage()
    return to_qimage(ImageOps.grayscale(image) if grey else image)


def _fitted(rect: QRectF) -> QRectF:
    height = min(rect.height(), rect.width() / ASPECT)
    return portrait_rect(rect.center() - QPointF(0, height / 2), height)


def _draw_shadow(painter: QPainter, rect: QRectF) -> None:
    width, foot = rect.width(), QPointF(rect.center().x(), rect.bottom())
    head = foot - QPointF(0, width * 0.72)
    fill(painter, arch(rect), downward(rect, QColor("#1A1E46"), QColor("#6A5A8C")))
    stroke(painter, circle(head, width * 0.36), palette.faded(palette.GILT, 0.6), width / 120)
    figure = circle(head, width * 0.21).united(circle(foot - QPointF(0, width / 12), width * 0.44))
    fill(painter, figure.intersected(arch(rect)), QColor("#141230"))
    stroke(painter, arch(rect), brass_trim(rect), max(1.5, rect.height() / 60))
