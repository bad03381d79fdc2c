"""The panel of secrets that a role's holder, such as the Oracle, sees on keeping the console."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from companion.rules.seating import ShareNotes
from companion.rules.seats import Seat
from companion.rules.sheets import Block, Words
from companion.table.passages import notes_page
from companion_ui.book.leaf import Desk
from companion_ui.console.secret_blocks import block_view
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.passages.passage_list import PassageList
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font
from companion_ui.theme.materials import draw_felt
from companion_ui.widgets.containers import Parchment, Scroll
from companion_ui.widgets.layout import Grid, Item, Painted, column
from companion_ui.widgets.reconcile import renew
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile


class HeldPanel(Painted):
    """The viewer's secrets, curtained moves and notes, on the curtain's cloth. With no viewer it
    holds nothing at all."""

    def __init__(
        self,
        viewpoint: Viewpoint,
        begin: Callable[[str, Seat], object],
        desk: Desk | None,
        open_book: Callable[..., object],
    ) -> None:
        super().__init__(layout := column(gap=6, margin=8))
        self._viewpoint, self._begin, self._layout = viewpoint, begin, layout
        self._notes: tuple[Seat, PassageList] | None = None
        self._desk, self._open_book = desk, open_book
        self._page: _SecretsPage | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_felt(painter, rect, palette.OXBLOOD_FELT, 12)

    def refresh(self) -> None:
        """Notes that are being typed stay open through the others' moves."""
        if not self._notes or self._notes[0] != self._viewpoint.viewer:
            self._show_secrets()

    def _show_secrets(self) -> None:
        viewpoint, seat = self._viewpoint, self._viewpoint.viewer
        self.save_notes()
        self._notes = None
        if seat is None:
            self._page = None
            renew(self._layout)
            return
        shelved = {name for shelf in viewpoint.sheet.shelves for name in shelf.moves}
        shelved |= {viewpoint.sheet.main, ShareNotes.__name__}
        shelved.update(self._desk.moves if self._desk else ())
        tiles = [
            Tile(offer.label, partial(self._begin, name, seat), key=action.key, size=16, name=name)
            for name, action in viewpoint.actions.items()
            if (offer := action.offers.get(seat)) and offer.curtained
            if name not in shelved and not offer.direct
        ]
        if self._desk:
            if page := self._desk.in_hand():
                edit = partial(self._open_at, seat, page)
                tiles.append(Tile("Edit in the book", edit, key="J", size=16, name="to the desk"))
            label = self._desk.another if page else self._desk.label
            prepare = partial(self._open_book, prepare=True)
            tiles.append(Tile(label, prepare, key="W", size=16, name="prepare"))
        tiles.append(
            Tile("My notes", partial(self._write, seat), icon="quill", size=16, name="notes")
        )
        if not self._page or (self._page.seat, self._page.at_hand) != (
            seat,
            viewpoint.sheet.at_hand,
        ):
            self._page = _SecretsPage(viewpoint, seat)
        self._page.show_secrets(viewpoint.sheet.secrets)
        renew(self._layout, (self._page, 1), Grid([tile.high(38) for tile in tiles], 2, gap=4))

    def _open_at(self, seat: Seat, page: str) -> None:
        self._viewpoint.table.book(seat).bookmark = page, ""
        self._open_book()

    def _write(self, seat: Seat) -> None:
        notes = PassageList(
            self._viewpoint.table.passages(seat),
            notes_page(seat),
            self._viewpoint.attempt,
            prompt="Only you see these notes.",
            narrow=True,
        )
        self._notes, self._page = (seat, notes), None
        done = Tile("Back to the secrets", self._show_secrets, size=17, name="done")
        self._layout.refill((Scroll(column(notes, None)), 1), done.high(38))
        notes.carry_on()

    def save_notes(self) -> None:
        if self._notes:
            self._notes[1].save()


class _SecretsPage(Parchment):
    """The passages at hand come first, and stay open for typing while the secrets change."""

    def __init__(self, viewpoint: Viewpoint, seat: Seat) -> None:
        self.seat, self.at_hand = seat, viewpoint.sheet.at_hand
        self._secrets: tuple[Block, ...] | None = None
        self._lines, written = column(gap=4), column(gap=4)
        passages = viewpoint.table.passages(seat)
        for page, heading in ((one.page, one.heading) for one in self.at_hand):
            listed = PassageList(passages, page, viewpoint.attempt, narrow=True, show_key="L")
            written.add(_heading(heading), listed)
        super().__init__(column(Scroll(column(written, self._lines, None, gap=6)), margin=10))

    def show_secrets(self, secrets: tuple[Block, ...]) -> None:
        if secrets == self._secrets:
            return
        self._secrets, lines = secrets, list[Item]()
        for block in secrets:
            if isinstance(block, Words):
                lines.append(_heading(block.heading))
                lines.append(Label(block.text, story_font(16), palette.INK, wrap=True))
            else:
                lines.append(block_view(block))
        none = Label("You have no secrets just now.", story_font(17, italic=True), palette.SEPIA)
        self._lines.refill(*lines or [none])


def _heading(text: str) -> Label:
    return Label(text, story_font(18, bold=True), palette.INK)
