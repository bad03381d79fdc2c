"""The chronicle as Qt's rich text, for the reader, and its maps and pictures."""

import base64
from collections.abc import Iterable, Iterator
from functools import cache

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QFont,
    QImage,
    QPainter,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextLength,
    QTextTable,
)

from companion.chronicle.blocks import Block
from companion.chronicle.html import Draw, Markup, body
from companion.chronicle.html_story import Art
from companion.chronicle.model import Plate
from companion.data import RESOURCES
from companion.portraits.busts import Bust
from companion.store.campaign import Campaign
from companion.table.maps import view_to_export
from companion_ui.games.gods.art.challenges import draw_picture
from companion_ui.maps.exports import area_of, picture_of
from companion_ui.pieces.portraits import ASPECT, draw_bust
from companion_ui.theme import accessibility
from companion_ui.theme.fonts import STORY_FAMILY, load_fonts
from companion_ui.theme.images import encoded
from companion_ui.theme.paint import inset

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_MAP_SIDE = 1600
_VIEW_HEIGHT, _VIEW_ASPECT = 200, 1.47
_USUAL_TYPE = 19
_HEADINGS = {1: 2.6, 2: 2.1, 3: 1.2, 4: 1.1}  # as multiples of the type's size
_WOVEN_COLUMNS = 7  # a table as wide as this is a pattern, whose columns are equal


def map_picture(campaign: Campaign, plate: Plate, *, secrets: bool) -> bytes:
    load_fonts()
    view, _ = view_to_export(campaign, plate.number, secrets=secrets)
    area = area_of(view)
    scale = _MAP_SIDE / max(area.width, area.height)
    size = QSize(max(1, round(area.width * scale)), max(1, round(area.height * scale)))
    with accessibility.set_aside():
        return encoded(picture_of(view, size, plate.trail), "JPEG")


@cache
def challenge_picture(kind: str) -> bytes:
    with accessibility.set_aside():
        picture = _art(kind, QSize(round(_VIEW_HEIGHT * _VIEW_ASPECT), _VIEW_HEIGHT), bleed=6)
    return encoded(picture.convertToFormat(QImage.Format.Format_RGB32), "JPEG")


def _art(art: Bust | str, size: QSize, bleed: int = 0) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    rect = inset(QRectF(image.rect()), -bleed)
    with QPainter(image) as painter:
        if isinstance(art, Bust):
            draw_bust(painter, rect, art)
        else:
            draw_picture(painter, rect, art)
    return image


def typeset(
    document: QTextDocument, run: Iterable[Block], draw: Draw, size: int, plate: QSizeF
) -> None:
    """`size` is the type's, and `plate` the most room that a map may take, both in pixels."""
    load_fonts()
    font = QFont(STORY_FAMILY)
    font.setPixelSize(size)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    document.setUndoRedoEnabled(False)
    document.setDefaultFont(font)
    document.setDefaultStyleSheet((RESOURCES / "chronicle" / "print.css").read_text("utf-8"))
    sources: dict[object, QUrl] = {}

    def image(art: Art, height: int) -> str:
        height = round(height * size / _USUAL_TYPE)
        width = round(height * (ASPECT if isinstance(art, Bust) else _VIEW_ASPECT))
        if (key := (art if isinstance(art, Bust) else art.kind, height)) not in sources:
            sources[key] = QUrl(f"art:{len(sources)}")
            drawn = _art(key[0], QSize(width, height) * 2)
            document.addResource(QTextDocument.ResourceType.ImageResource, sources[key], drawn)
        return f'<img src="{sources[key].toString()}" width="{width}" height="{height}">'

    document.clear()
    written = body(run, Markup(draw, image, upright=False))
    # Qt knows no <bdi>, but does know the characters that it stands for.
    document.setHtml(written.replace("<bdi>", _ISOLATE).replace("</bdi>", _END_ISOLATE))
    editing = QTextCursor(document)
    editing.beginEditBlock()
    for block in blocks_of(document):
        if level := block.blockFormat().headingLevel():
            _resize(block, round(size * _HEADINGS[level]))
        elif block.text().startswith("\ufffc"):
            _fit_picture(block, plate)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable) and frame.columns() >= _WOVEN_COLUMNS:
            _even_out(frame, size)
    editing.endEditBlock()


def blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def as_typed(text: str) -> str:
    """A document's text without the marks that only keep its directions apart."""
    return text.replace(_ISOLATE, "").replace(_END_ISOLATE, "")


def _resize(block: QTextBlock, size: int) -> None:
    """Qt sizes a heading by its level, whatever a style sheet says."""
    cursor = QTextCursor(block)
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    style = cursor.charFormat()
    style.clearProperty(QTextCharFormat.Property.FontSizeAdjustment)
    style.setProperty(QTextCharFormat.Property.FontPixelSize, size)
    cursor.setCharFormat(style)


def _fit_picture(block: QTextBlock, room: QSizeF) -> None:
    cursor = QTextCursor(block)
    cursor.movePosition(QTextCursor.MoveOperation.Right, QTextCursor.MoveMode.KeepAnchor)
    style = cursor.charFormat().toImageFormat()
    if style.name().startswith("data:"):
        image = QImage.fromData(base64.b64decode(style.name().partition(",")[2]))
        size = QSizeF(image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        style.setWidth(size.width())
        style.setHeight(size.height())
        cursor.setCharFormat(style)


def _even_out(table: QTextTable, size: int) -> None:
    style, columns = table.format(), table.columns()
    share = QTextLength(QTextLength.Type.PercentageLength, 78 / (columns - 1))
    style.setColumnWidthConstraints([QTextLength(), *[share] * (columns - 1)])
    table.setFormat(style)
    for row in range(table.rows()):
        for column in range(columns):
            _resize(table.cellAt(row, column).firstCursorPosition().block(), round(size * 0.68))
