"""The dialog for pasting a score sheet and checking how it was read."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QTextCursor

from companion.errors import CompanionError
from companion.games.cage_match.authoring.draft import Draft
from companion.games.cage_match.authoring.paste.parser import Pasted, read_paste
from companion.games.cage_match.authoring.paste.warnings import Query
from companion.games.cage_match.scenarios.text_file import read_text
from companion_ui.games.cage_match.editor.binding import DraftBinding
from companion_ui.games.cage_match.editor.tree import Tree, branches
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Dialog, Parchment, Scroll
from companion_ui.widgets.file_dialog import choose_file
from companion_ui.widgets.layout import column, row
from companion_ui.widgets.text import Label, TextEdit, heading
from companion_ui.widgets.tile import Tile

_PROMPT = "Paste it here, from a PDF, a word processor, a spreadsheet or Notepad."
_PAUSE = 200  # milliseconds without typing, after which the text is read again
_QUERIES_SHOWN = 200


class PasteDialog(Dialog):
    def __init__(self, binding: DraftBinding) -> None:
        super().__init__("Paste a score sheet", 1300, tall=True, close="Cancel")
        self._binding = binding
        self._pad = TextEdit(_PROMPT, "")
        self._pad.setObjectName("pasted")
        self._tree, self._queries, self._ways = (
            Tree("Its parts, lines and points will appear here."),
            column(gap=4),
            row(),
        )
        self._summary = Label("", label_font(17, bold=True), wrap=True)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE)
        self._timer.timeout.connect(self._read)
        self._length = 0
        self._file_warnings: list[str] = []
        self._pad.textChanged.connect(self._changed)
        browse = Tile("From a file", self._browse, look="quiet", size=16, name="paste file")
        left = column(row((heading("The text"), 1), browse.snug(32)), (self._pad, 1), gap=6)
        right = column(
            heading("As it is read").high(32),
            (Parchment(column(Scroll(column(self._tree)), margin=10)), 5),
            self._summary,
            (Scroll(self._queries), 3),
            gap=6,
        )
        self.add((row((left, 1), (right, 1), gap=20), 1), self._ways)
        self.setFocusProxy(self._pad)
        self._read()

    def _changed(self) -> None:
        """A paste is read at once, and typing after a pause."""
        before, self._length = self._length, self._pad.document().characterCount()
        if abs(self._length - before) > 2:
            self._read()
        else:
            self._timer.start()

    def _pasted(self) -> Pasted:
        try:
            return read_paste(self._pad.toPlainText())
        except CompanionError as error:
            raise CompanionError(str(error)[:1].upper() + str(error)[1:]) from None

    def _read(self) -> None:
        self._timer.stop()
        shown, queries, refused = Draft.blank(), list[Query](), ""
        try:
            pasted = self._pasted()
        except CompanionError as error:
            refused = str(error) if self._pad.toPlainText().strip() else "Nothing is pasted yet."
            self._summary.set_text(refused)
        else:
            shown.paste(pasted)
            queries = sorted(pasted.queries, key=lambda query: not query.left_out)
            self._summary.set_text(f"{pasted.summary}.")
        self._tree.show_branches(branches(shown))
        rest = "\n".join(map(str, queries[_QUERIES_SHOWN:]))
        tiles = map(self._query_tile, queries[:_QUERIES_SHOWN])
        if self._pad.document().isEmpty():
            self._file_warnings = []
        warnings = [
            Label(words, label_font(17), palette.WARNING, wrap=True)
            for words in self._file_warnings
        ]
        self._queries.refill(*warnings, *tiles, Label(rest, label_font(16), wrap=True), None)
        add, swap = partial(self._take, False), partial(self._take, True)
        ways = [
            Tile(
                "Add to the sheet",
                add,
                key="Ctrl+Enter",
                look="brass",
                refused=refused,
                name="take",
            )
        ]
        if self._binding.draft.entries("sheet"):
            ways.insert(0, Tile("Replace the sheet", swap, refused=refused, name="replace"))
        self._ways.refill(*(tile.high(54) for tile in ways))

    def _query_tile(self, query: Query) -> Tile:
        icon = "warning" if query.left_out else "eye"
        go = partial(self._show_line, query.line)
        return Tile(str(query), go, icon=icon, look="quiet", size=16, name="query").high(44)

    def _show_line(self, number: int) -> None:
        cursor = QTextCursor(self._pad.document().findBlockByNumber(number - 1))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        self._pad.setTextCursor(cursor)
        self._pad.centerCursor()
        self._pad.setFocus()

    def _take(self, replace: bool) -> None:
        def take() -> None:
            pasted = self._pasted()
            self.dismiss()
            self._binding.do(partial(self._binding.draft.paste, pasted, replace=replace))

        self._binding.attempt(take)

    def _browse(self) -> None:
        def load(path: Path) -> None:
            self._binding.attempt(partial(self.load, path))

        choose_file(self, "Open a sheet", Path.home(), "Text (*.txt *.md *.csv *.tsv);;*", load)

    def load(self, path: Path) -> None:
        warnings: list[str] = []
        try:
            self._pad.setPlainText(read_text(path, warnings.append))
        except CompanionError as error:
            raise CompanionError(f"{path.name}: {error}") from None
        self._file_warnings = [f"{path.name}: {words}" for words in warnings]
        self._read()
