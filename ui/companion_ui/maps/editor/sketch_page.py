"""Sketching districts with no game in progress. They are kept in the sketchbook."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from companion.errors import CompanionError
from companion.ink.access import Access
from companion.ink.map import Map
from companion.ink.view import OPEN
from companion.rules.offers import tidy
from companion.rules.seats import HOST
from companion.rules.wording import counted
from companion.store.campaign import Campaign
from companion.store.maps import MapEntry
from companion_ui.maps.editor.widget import MapEditor
from companion_ui.maps.exports import picture_of
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.text import CENTRE, draw_text
from companion_ui.widgets.confirm_dialog import confirm_dialog
from companion_ui.widgets.containers import Dialog, Overlay, Scroll
from companion_ui.widgets.layout import Box, Grid, Item, Painted, column, px, row
from companion_ui.widgets.progress import InSlices
from companion_ui.widgets.text import Label, LineEdit, heading
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import Bar, Page

_LONGEST_TITLE = 60
_THUMBNAIL = QSize(300, 170)
_UNTITLED = "Untitled"


class SketchPage(Page):
    def __init__(
        self,
        book: Campaign,
        *,
        attempt: Callable[[Callable[[], object]], bool],
        lay_over: Callable[[Overlay], object],
        home: Callable[[], object],
    ) -> None:
        self._maps, self._attempt, self._lay_over = book.maps, attempt, lay_over
        self._entry: MapEntry | None = None
        self.editor, bar = MapEditor(), Bar()
        self._name = LineEdit("Name this district", name="district").wide(330).high(40)
        self._name.setMaxLength(_LONGEST_TITLE)
        self._name.leaves_on_escape = True
        self._name.returnPressed.connect(self.editor.setFocus)
        self._name.editingFinished.connect(self._keep_name)
        bar.fill(
            "Sketch",
            "Saved as you draw",
            self._name,
            Tile("New", self._new, key="Ctrl+N", size=17, name="new sketch").snug(),
            Tile("Sketches", self._browse, key="Ctrl+O", size=17, name="sketches").snug(),
            Tile("Home", home, key="Esc", size=17, name="home").snug(),
        )
        super().__init__(column(bar, (column(self.editor, margin=(14, 10, 14, 8)), 1), gap=0))
        self.setFocusProxy(self.editor)

    def open_latest(self) -> None:
        self._open(max((entry.number for entry in self._drawn()), default=0) or self._blank())

    def leave(self) -> None:
        self._keep_name()
        self._entry = None
        self.editor.close_map()

    def _drawn(self) -> list[MapEntry]:
        return [entry for entry in self._maps.entries() if entry.marks or entry.title]

    def _blank(self) -> int:
        blanks = (e.number for e in self._maps.entries() if not (e.marks or e.title))
        return next(blanks, None) or self._maps.create().number

    def _open(self, number: int) -> None:
        self._keep_name()
        if self._maps.is_large(number):
            card = InSlices("Opening the sketch", self._maps.opening(number), self._show)
            card.closed.connect(self._blank_if_none)
            self._lay_over(card)
        else:
            self._show(self._maps.open(number))

    def _blank_if_none(self) -> None:
        """There must be paper to draw on, even if opening the first sketch was cancelled."""
        if self._entry is None and self.isVisible():
            self._attempt(lambda: self._show(self._maps.open(self._blank())))

    def _show(self, map: Map) -> None:
        self.editor.open(map, Access.drawer(HOST), sketch=True)
        self._entry = self._maps.entry(map.number)
        self._name.setText(self._entry.title)
        self.editor.set_title(self._entry.title)
        self.editor.setFocus()

    def _keep_name(self) -> None:
        entry, title = self._entry, tidy(self._name.text())
        if entry and title != entry.title:
            self._entry = replace(entry, title=title)
            self.editor.set_title(title)
            self._attempt(partial(self._maps.rename, entry.number, title))

    def _new(self) -> None:
        self._keep_name()
        self._attempt(lambda: self._open(self._blank()))

    def _browse(self) -> None:
        self._keep_name()
        card = Dialog("Sketches", 1060, tall=True)
        cells = []
        for entry in reversed(self._drawn()):
            action = partial(self._attempt, partial(self._open, entry.number))
            tile = card.choice(_Sketch(entry, action, partial(self._thumbnail, entry.number)))
            remove = Tile(
                "Delete", partial(self._delete, entry), look="quiet", size=16, centred=True
            )
            remove.setObjectName(f"delete sketch {entry.number}")
            remove.setAccessibleName(f"Delete {entry.title or _UNTITLED}")
            cells.append(Painted(column(tile.high(226), card.choice(remove).high(34), gap=4)))
        about = "Any of these can join an expedition as one of its districts."
        card.add(Label(about if cells else "Nothing has been drawn yet.", label_font(18)))
        deleted = [self._deleted_row(card, entry) for entry in reversed(self._maps.deleted())]
        below: list[Item] = [heading("Deleted"), *deleted] if deleted else []
        self._lay_over(card.add((Scroll(column(Grid(cells, 3, gap=14), *below, None)), 1)))

    def _deleted_row(self, card: Dialog, entry: MapEntry) -> Box:
        title, number = entry.title or _UNTITLED, entry.number

        def bring_back() -> None:
            self._maps.bring_back(number)
            self._open(number)

        def erase() -> None:
            question = f"Take “{title}” out of the sketchbook for good? A backup is made first."
            action = partial(self._attempt, partial(self._maps.erase, number))
            self._lay_over(confirm_dialog("Erase a sketch", question, "Erase it", action))

        back = Tile(
            f"Bring back {title}",
            partial(self._attempt, bring_back),
            hint=counted(entry.marks, "mark"),
            look="quiet",
            name=f"bring back sketch {number}",
        )
        gone = Tile("Erase", erase, look="quiet", size=16, name=f"erase sketch {number}")
        gone.setAccessibleName(f"Erase {title}")
        return row((card.choice(back), 1), card.choice(gone).snug(62), gap=6)

    def _thumbnail(self, number: int) -> QImage:
        size = _THUMBNAIL * px(100) * self.devicePixelRatioF() / 100
        try:
            return picture_of(self._maps.open(number).view(OPEN), size)
        except CompanionError:  # opening it will say why
            return QImage()

    def _delete(self, entry: MapEntry) -> None:
        def delete() -> None:
            self._maps.delete(entry.number)
            if self._entry and self._entry.number == entry.number:
                self._entry = None
                self._open(self._blank())

        question = f"Delete the sketch “{entry.title or _UNTITLED}”? You can bring it back."
        self._lay_over(
            confirm_dialog("Delete a sketch", question, "Delete it", lambda: self._attempt(delete))
        )


class _Sketch(Tile):
    """Its picture is made when it first comes into sight."""

    def __init__(
        self, entry: MapEntry, action: Callable[[], object], picture: Callable[[], QImage]
    ) -> None:
        super().__init__(entry.title or _UNTITLED, action, name=f"sketch {entry.number}")
        self._picture = cache(picture)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        corner = QPointF(rect.center().x() - _THUMBNAIL.width() / 2, rect.top() + 10)
        painter.drawImage(QRectF(corner, _THUMBNAIL), self._picture())
        words = QRectF(rect.left() + 10, rect.bottom() - 42, rect.width() - 20, 38)
        font = story_font(20, bold=True)
        draw_text(painter, words, self.label, font, palette.IVORY, CENTRE, smallest=16)
