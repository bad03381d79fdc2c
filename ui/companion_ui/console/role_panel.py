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

    def __init__(self, viewpoint: Viewpoint, begin: Callable[[str, Seat], object]) -> None:
        super().__init__(layout := column(gap=6, margin=8))
        self._viewpoint, self._begin, self._layout = viewpoint, begin, layout
        self._notes: tuple[Seat, PassageList] | None = None
        self._page: tuple[tuple[Block, ...], Parchment] | None = None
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
        tiles = [
            Tile(offer.label, partial(self._begin, name, seat), key=action.key, size=16, name=name)
            for name, action in viewpoint.actions.items()
            if (offer := action.offers.get(seat)) and offer.curtained
            if name not in shelved and not offer.direct
        ]
        tiles.append(
            Tile("My notes", partial(self._write, seat), icon="quill", size=16, name="notes")
        )
        if not self._page or self._page[0] != viewpoint.sheet.secrets:
            self._page = viewpoint.sheet.secrets, _page_of(viewpoint.sheet.secrets)
        renew(self._layout, (self._page[1], 1), Grid([tile.high(38) for tile in tiles], 2, gap=4))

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


def _page_of(secrets: tuple[Block, ...]) -> Parchment:
    lines: list[Item] = []
    for block in secrets:
        if isinstance(block, Words):
            lines.append(Label(block.heading, story_font(18, bold=True), palette.INK))
            lines.append(Label(block.text, story_font(16), palette.INK, wrap=True))
        else:
            lines.append(block_view(block))
    if not lines:
        lines = [Label("You have no secrets just now.", story_font(17, italic=True), palette.SEPIA)]
    return Parchment(column(Scroll(column(*lines, None, gap=4)), margin=10))
