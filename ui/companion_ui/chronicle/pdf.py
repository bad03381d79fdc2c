"""The chronicle as pages of A4."""

from collections.abc import Generator
from itertools import count

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPageLayout,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from companion.chronicle.blocks import Block, blocks, by_game
from companion.chronicle.html import Draw
from companion.chronicle.model import Chronicle
from companion_ui.chronicle.document import blocks_of, typeset
from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font

# In pixels, at 96 to the inch.
_MARGIN = 76
_RULE = 36
_TYPE = 14
_FOOT = 560
_ROOM_UNDER_A_HEADING = 110


def printing(chronicle: Chronicle, draw: Draw, pdf: bytearray) -> Generator[float, None, None]:
    """Yields the share that is done after each page, and at last fills `pdf`."""
    title = chronicle.title if chronicle.record else chronicle.games[0].title
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Table Companion")
    writer.setResolution(96)
    a4 = QPageSize(QPageSize.PageSizeId.A4)
    writer.setPageLayout(QPageLayout(a4, QPageLayout.Orientation.Portrait, QMarginsF()))
    paper = QRectF(0, 0, writer.width(), writer.height())
    page = QSizeF(paper.width() - 2 * _MARGIN, paper.height() - 2 * _MARGIN)
    run, folios = blocks(chronicle), count(1)
    front, *games = by_game(run)
    parts = [front + games[0], *games[1:]] if games else [front]
    with QPainter(writer) as painter:
        for index, part in enumerate(parts):
            document = paged(part, draw, page, writer)
            for number in range(document.pageCount()):
                if (folio := next(folios)) > 1:
                    writer.newPage()
                with accessibility.set_aside():
                    _frame(painter, paper, title, folio)
                    _print_page(painter, document, number)
                yield (index + (number + 1) / document.pageCount()) / len(parts)
    pdf += buffer.data().data()


def paged(run: list[Block], draw: Draw, page: QSizeF, device: QPaintDevice) -> QTextDocument:
    """With no heading left at the foot of a page, or parted from its table or map."""
    document = QTextDocument()
    layout, height = document.documentLayout(), page.height()
    layout.setPaintDevice(device)
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    typeset(document, run, draw, _TYPE, QSizeF(page.width(), height * 0.6))

    def lay_out() -> None:
        # Afresh and to the end: after an edit, Qt leaves the last pages as they were.
        document.setPageSize(page)
        layout.documentSize()

    lay_out()
    for block in blocks_of(document):
        style, after = block.blockFormat(), block.next()
        if style.headingLevel() < 3:
            continue
        while after.isValid() and (not after.text() or _is_verdict(after)):
            after = after.next()
        place = layout.blockBoundingRect(block)
        end = place.top() + _ROOM_UNDER_A_HEADING
        if after.isValid() and (table := QTextCursor(after).currentTable()):
            last = layout.blockBoundingRect(table.lastCursorPosition().block()).bottom()
            last += _TYPE  # its padding and rule
            end = last if last - place.top() < height * 0.8 else end
        elif after.text().startswith("\ufffc"):
            end = layout.blockBoundingRect(after).bottom()
        if end // height > place.top() // height:
            style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            QTextCursor(block).setBlockFormat(style)
            lay_out()
    return document


def _is_verdict(block: QTextBlock) -> bool:
    """It stands between the scores and their heading, and is the one paragraph with a ground."""
    shaded = block.blockFormat().hasProperty(QTextFormat.Property.BackgroundBrush)
    return shaded and not QTextCursor(block).currentTable()


def _frame(painter: QPainter, paper: QRectF, title: str, folio: int) -> None:
    painter.setPen(palette.BRASS)
    for gap in (_RULE, _RULE + 4):
        painter.drawRect(paper.adjusted(gap, gap, -gap, -gap))
    painter.setPen(palette.SEPIA)
    painter.setFont(label_font(11))
    strip = QRectF(_MARGIN, paper.bottom() - _MARGIN + 8, paper.width() - 2 * _MARGIN, 22)
    fitted = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, _FOOT)
    painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, f"\u200e{fitted}\u200e · {folio}")


def _print_page(painter: QPainter, document: QTextDocument, number: int) -> None:
    size = document.pageSize()
    window = QRectF(0, number * size.height(), size.width(), size.height())
    context = QAbstractTextDocumentLayout.PaintContext()
    context.clip = window
    colours = QPalette()
    colours.setColor(QPalette.ColorRole.Text, palette.INK)
    context.palette = colours
    painter.save()
    painter.translate(_MARGIN, _MARGIN - window.top())
    painter.setClipRect(window)
    document.documentLayout().draw(painter, context)
    painter.restore()
