"""What a printed map needs: its key as pages of text, and a drawing that spares the ink."""

from collections.abc import Iterator

from PIL import Image, ImageChops, ImageFilter
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QPageLayout,
    QPainter,
    QPdfWriter,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)

from companion.ink.pins import HEADINGS
from companion.ink.view import MapView
from companion_ui.maps.render.pins import PLUM
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.paint import saved
from companion_ui.theme.text import draw_text

_PAGE_WIDTH = 760  # in the units that the key's type is sized in
_TITLE = 140  # dots
_MARGIN, _INDENT = 28, 26
_COARSE = 4  # a drawing's flat colours are found at a quarter of its size
_FAINT = 22  # a line that is no darker than this against its ground is left out
_TINT = 0.07  # of a flat colour, so that water and roofs can still be told apart


def has_key(view: MapView) -> bool:
    return view.sight.secrets and bool(view.key or any(view.entries))


def print_title(painter: QPainter, width: int, title: str) -> int:
    """Prints the title across the top of the map's page, and returns its height."""
    band = QRectF(0, 0, width, _TITLE if title else 0)
    draw_text(painter, band.adjusted(0, 0, 0, -20), title, title_font(84), palette.INK, smallest=50)
    return round(band.height())


def print_key(painter: QPainter, writer: QPdfWriter, view: MapView, title: str) -> Iterator[None]:
    """Prints the key on upright pages of its own, and yields after each."""
    writer.setPageOrientation(QPageLayout.Orientation.Portrait)
    scale = writer.width() / _PAGE_WIDTH
    page = QSizeF(_PAGE_WIDTH, writer.height() / scale)
    document = _key_document(view, title, page)
    for number in range(document.pageCount()):
        writer.newPage()
        with saved(painter):
            painter.scale(scale, scale)
            painter.translate(0, -number * page.height())
            shown = QRectF(0, number * page.height(), page.width(), page.height())
            document.drawContents(painter, shown)
        yield


def _key_document(view: MapView, title: str, page: QSizeF) -> QTextDocument:
    document = QTextDocument(documentMargin=_MARGIN, undoRedoEnabled=False)
    document.setUseDesignMetrics(True)
    document.setPageSize(page)
    cursor = QTextCursor(document)

    def say(text: str, font: QFont, ink: QColor = palette.INK) -> None:
        look = QTextCharFormat()
        look.setFont(font)
        look.setForeground(ink)
        cursor.insertText(text, look)

    def begin(above: int, indent: int = 0) -> None:
        block = QTextBlockFormat()
        block.setTopMargin(above)
        block.setLeftMargin(indent)
        cursor.insertBlock(block)

    def passage(lead: str, text: str, indent: int, ink: QColor, *, aloud: bool = False) -> None:
        for place, paragraph in enumerate(filter(None, text.split("\n"))):
            begin(4, indent)
            say("" if place else f"{lead}  ", label_font(13, bold=True), ink)
            say(paragraph, story_font(14, italic=aloud))

    say(f"Key to {title or 'the map'}", title_font(26))
    for heading, text in zip(HEADINGS, view.entries, strict=False):
        passage(heading, text, 0, palette.RED)
    for entry in view.key:
        begin(18)
        say(f"{entry.number}  ", label_font(19, bold=True), palette.NAVY)
        say(entry.title, story_font(18, bold=True))
        say("  found" * entry.found, label_font(13), palette.SEPIA)
        # A heading goes over the page with its first lines.
        top = document.documentLayout().blockBoundingRect(cursor.block()).top() % page.height()
        if top > page.height() - _MARGIN - 80:
            block = cursor.blockFormat()
            block.setPageBreakPolicy(QTextBlockFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            cursor.setBlockFormat(block)
        passage("Read aloud", entry.pin.aloud, _INDENT, palette.RED, aloud=True)
        passage("GM only", entry.pin.secret, _INDENT, PLUM)
        passage("Waiting", " · ".join(entry.pin.waiting), _INDENT, palette.RED)
        passage("Loot", " · ".join(entry.pin.loot), _INDENT, palette.RED)
    return document


def line_drawing(picture: QImage) -> QImage:
    """Black lines on nearly white. It works on pixels, so it lightens a photo too."""
    source = picture.convertToFormat(QImage.Format.Format_Grayscale8)
    size = source.width(), source.height()
    grey = Image.frombytes("L", size, source.constBits(), "raw", "L", source.bytesPerLine())
    # Closing takes out whatever is dark and thin, and leaves the ground that it is drawn on.
    ground = grey.reduce(_COARSE).filter(ImageFilter.MaxFilter(7)).filter(ImageFilter.MinFilter(5))
    ground = ground.resize(size, Image.Resampling.BILINEAR)
    lines = ImageChops.subtract(ground, grey).point(lambda depth: 255 - 2 * max(depth - _FAINT, 0))
    tint = ground.point(lambda tone: 255 - round(_TINT * max(215 - tone, 0)))
    pixels = ImageChops.darker(lines, tint).tobytes()
    return QImage(pixels, *size, size[0], QImage.Format.Format_Grayscale8).copy()
