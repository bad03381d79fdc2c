"""A character's portrait in its brass arch."""

from PIL import ImageOps
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

from companion.pictures.stored import decode
from companion.portraits.busts import Bust
from companion.portraits.kit import Portrait
from companion.portraits.svg import HEIGHT, WIDTH, Mood, portrait_svg
from companion_ui.theme import palette
from companion_ui.theme.materials import brass_trim
from companion_ui.theme.paint import downward, draw_cached, inset, saved, stroke

ASPECT = WIDTH / HEIGHT


def portrait_rect(top_centre: QPointF, height: float) -> QRectF:
    return QRectF(top_centre.x() - height * ASPECT / 2, top_centre.y(), height * ASPECT, height)


def arch(rect: QRectF) -> QPainterPath:
    path = QPainterPath(rect.bottomLeft())
    path.arcTo(QRectF(rect.x(), rect.y(), rect.width(), rect.width()), 180, -180)
    path.lineTo(rect.bottomRight())
    path.closeSubpath()
    return path


def draw_bust(painter: QPainter, rect: QRectF, bust: Bust, mood: Mood | None = None) -> None:
    """The dead close their eyes, unless another `mood` is given."""
    mood = mood or ("dead" if bust.dead else "calm")
    draw_portrait(painter, rect, bust.portrait, bust.colour, mood=mood)


def draw_portrait(
    painter: QPainter,
    rect: QRectF,
    portrait: Portrait,
    colour: int | None = None,
    *,
    mood: Mood = "calm",
    outlined: bool = False,
) -> None:
    """As large as fits in the middle of `rect`, on rays of a seat's `colour`."""
    height = min(rect.height(), rect.width() / ASPECT)
    place = portrait_rect(rect.center() - QPointF(0, height / 2), height)
    rim = max(1.5, height / (130 if outlined else 60))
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
    """Empty if the picture is damaged."""
    image = decode(jpeg)
    if image is None:
        return QImage()
    image = ImageOps.grayscale(image).convert("RGBA") if grey else image
    return QImage(image.tobytes(), *image.size, QImage.Format.Format_RGBA8888).copy()
