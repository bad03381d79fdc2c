"""The chronicle as pages of A4."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from companion.chronicle.blocks import blocks
from companion.chronicle.gather import Chronicle
from companion.chronicle.html import Draw
from companion_ui.chronicle.document import blocks_of, typeset
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font

# In pixels, at 96 to the inch.
_MARGIN = 76
_RULE = 36
_TYPE = 14
_ROOM_UNDER_A_HEADING = 110


def as_pdf(chronicle: Chronicle, draw: Draw) -> bytes:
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
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    typeset(document, blocks(chronicle), draw, _TYPE, QSizeF(page.width(), page.height() * 0.6))
    document.setPageSize(page)
    _break_pages(document)
    with QPainter(writer) as painter:
        for number in range(document.pageCount()):
            if number:
                writer.newPage()
            _frame(painter, paper, f"{title[:70]} · {number + 1}")
            _print_page(painter, document, number)
    return bytes(buffer.data().data())


def _break_pages(document: QTextDocument) -> None:
    """Each game but the first begins a page, and no heading is left at the foot of one."""
    layout, height, games = document.documentLayout(), document.pageSize().height(), 0

    def page_of(block: QTextBlock, below: float = 0) -> int:
        return int((layout.blockBoundingRect(block).top() + below) // height)

    for block in blocks_of(document):
        style = block.blockFormat()
        if not (level := style.headingLevel()):
            continue
        games += level == 2
        needs = _ROOM_UNDER_A_HEADING / (2 if level == 4 else 1)
        after = block.next()
        if table := QTextCursor(after).currentTable():
            needs += min(layout.frameBoundingRect(table).height(), height / 2) - 20
        elif after.text().startswith("\ufffc"):
            needs += height * 0.6
        if (level == 2 and games > 1) or page_of(block, needs) > page_of(block):
            style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            QTextCursor(block).setBlockFormat(style)


def _frame(painter: QPainter, paper: QRectF, foot: str) -> None:
    painter.setPen(palette.BRASS)
    for gap in (_RULE, _RULE + 4):
        painter.drawRect(paper.adjusted(gap, gap, -gap, -gap))
    painter.setPen(palette.SEPIA)
    painter.setFont(label_font(11))
    strip = QRectF(_MARGIN, paper.bottom() - _MARGIN + 8, paper.width() - 2 * _MARGIN, 22)
    painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, foot)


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
