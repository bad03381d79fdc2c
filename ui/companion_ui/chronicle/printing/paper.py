"""Pages of A4 or Letter, as a PDF or a picture."""

from collections.abc import Generator, Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter

from companion_ui.chronicle.printing import marks
from companion_ui.chronicle.printing.flow import MM, Page, one_line, paint_pieces
from companion_ui.theme import accessibility
from companion_ui.theme.images import encoded
from companion_ui.theme.paint import SMOOTH

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_MARGIN, _FOOT = 17 * MM, 5 * MM
_UNITS_AN_INCH = 144
_DETAIL = 2  # pixels of a picture to each unit
_PICTURE_SCALE = 1.25


class Paper:
    """`width` and `height` are of the room inside the margins and above the foot."""

    def __init__(self, name: str) -> None:
        self._size = QPageSize(_SIZES[name])
        self._whole = self._size.sizePixels(_UNITS_AN_INCH)
        self.width = self._whole.width() - 2 * _MARGIN
        self.height = self._whole.height() - 2 * _MARGIN - _FOOT

    def printing(
        self, title: str, pages: Sequence[Page], *, numbered: bool
    ) -> Generator[float, None, bytes]:
        """Yields the share that is done after each page, and returns a PDF."""
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(title)
        writer.setCreator("Table Companion")
        writer.setResolution(_UNITS_AN_INCH * _DETAIL)
        writer.setPageLayout(QPageLayout(self._size, QPageLayout.Orientation.Portrait, QMarginsF()))
        with QPainter(writer) as painter:
            painter.scale(_DETAIL, _DETAIL)
            for number, page in enumerate(pages, 1):
                if number > 1:
                    writer.newPage()
                self._paint(painter, title, page, f"   {number}" * numbered)
                yield number / len(pages)
        return bytes(buffer.data().data())

    def picture(self, title: str, page: Page) -> bytes:
        image = QImage(self._whole * _PICTURE_SCALE, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.scale(_PICTURE_SCALE, _PICTURE_SCALE)
            self._paint(painter, title, page, "")
        return encoded(image, "PNG")

    def _paint(self, painter: QPainter, title: str, page: Page, folio: str) -> None:
        style, half = marks.CAPTION._replace(size=16), self.width / 2 - 2 * MM
        running = "" if page.running == title else page.running
        bold = style._replace(colour=marks.RED, bold=True, italic=False)
        left = one_line([(title, style)], half, 20)
        right = one_line([(running, style), (folio, bold)], half, 20, 1).at(self.width - half)
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.translate(_MARGIN, _MARGIN)
        with accessibility.set_aside():
            paint_pieces(painter, page.pieces)
            painter.translate(0, self.height + _FOOT)
            paint_pieces(painter, [*left.pieces, *right.pieces])
        painter.restore()
