"""One game's chronicle, set on the screen, with the words of a search lit."""

from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QTextBlock, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from companion.chronicle.blocks import chapter_blocks
from companion.chronicle.model import Chapter
from companion.chronicle.search import spans
from companion.store.campaign import Campaign
from companion_ui.chronicle.document import as_typed, blocks_of, map_picture, typeset
from companion_ui.theme import palette
from companion_ui.widgets.layout import Zoomed, px

_MAPS_KEPT = 64


class Reader(QTextBrowser, Zoomed):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.picture = lru_cache(_MAPS_KEPT)(partial(map_picture, campaign, secrets=False))
        self.chapter: Chapter | None = None
        self.setObjectName("reader")
        self.setAccessibleName("The chronicle of this game")
        self.setTabChangesFocus(True)
        self.setOpenLinks(False)
        self.anchorClicked.connect(lambda link: self.scrollToAnchor(link.fragment()))
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(
            f"QTextBrowser {{ background: transparent; color: {palette.INK.name()};"
            " border: 3px solid transparent; border-radius: 8px }"
            f"QTextBrowser:focus {{ border-color: {palette.NAVY.name()} }}"
        )

    def read(self, chapter: Chapter) -> None:
        if chapter is not self.chapter:
            self.chapter = chapter
            self.rescale()
        self.verticalScrollBar().setValue(0)

    def rescale(self) -> None:
        self.setExtraSelections([])
        if self.chapter:
            room = QSizeF(px(760), px(560))
            typeset(self.document(), chapter_blocks(self.chapter), self.picture, px(19), room)
            self.document().setDocumentMargin(px(18))
            self.moveCursor(QTextCursor.MoveOperation.Start)

    def mark(self, sought: str, passage: Sequence[str] = (), repeat: int = 0) -> None:
        """Light the sought words everywhere, and turn to that repeat of a hit's pieces."""
        marks, places = [], []
        pieces = {*passage, *(" ".join(piece.split()) for piece in passage)}
        for block in blocks_of(self.document()) if sought.strip() else ():
            found = [self._mark(block, *span) for span in spans(block.text(), sought)]
            marks += found
            if found and pieces.intersection(as_typed(block.text()).split("\u2028")):
                places.append(block)
        self.setExtraSelections(marks)
        if places:
            place = places[min(repeat, len(places) - 1)]
            top = self.document().documentLayout().blockBoundingRect(place).top()
            self.document().size()  # lays out the rest, so that there is room to scroll
            self.verticalScrollBar().setValue(round(top) - self.height() // 3)

    def _mark(self, block: QTextBlock, start: int, end: int) -> QTextEdit.ExtraSelection:
        def position(index: int) -> int:  # Qt counts in UTF-16 units
            return block.position() + len(block.text()[:index].encode("utf-16-le")) // 2

        cursor, mark = QTextCursor(block), QTextEdit.ExtraSelection()
        cursor.setPosition(position(start))
        cursor.setPosition(position(end), QTextCursor.MoveMode.KeepAnchor)
        mark.cursor = cursor
        mark.format.setBackground(palette.NAVY)
        mark.format.setForeground(palette.IVORY)
        return mark
