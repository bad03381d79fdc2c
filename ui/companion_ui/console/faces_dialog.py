"""The dialog in which the table changes its characters' faces."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QDragEnterEvent, QDropEvent

from companion.pictures.portrait import portrait_jpeg
from companion.portraits.busts import Bust
from companion.rules.happenings import Happening
from companion.rules.seats import HOST
from companion.table.table import Table
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.widgets.containers import Dialog, Scroll
from companion_ui.widgets.face_picker import FacePicker, FaceTile
from companion_ui.widgets.layout import Grid, column, kept
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.pasted_picture import may_hold_picture, picture_in
from companion_ui.widgets.picture_tiles import picture_tiles
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile


class FacesDialog(Dialog):
    """First everyone whom the table can see, then the one who is chosen."""

    def __init__(self, table: Table[Any], attempt: Attempt) -> None:
        super().__init__("Faces", 1240, tall=True, close="Back")
        self._portraits, self._attempt = table.portraits, attempt
        self._key = ""
        self._shown: object = None
        self._picker = kept(FacePicker(self._pick))
        self._picker.setParent(self)
        self._picker.hide()
        self.setAcceptDrops(True)
        table.watch(self._fill)
        self.closed.connect(partial(table.unwatch, self._fill))
        self._fill()

    def back_out(self) -> None:
        if self._key:
            self._open("")
        else:
            self.dismiss()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(self._key) and may_hold_picture(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._attempt(lambda: self._use_picture(*picture_in(event.mimeData())))

    def _open(self, key: str) -> None:
        self._key = key
        self._fill()

    def _fill(self, _happenings: Sequence[Happening] = ()) -> None:
        busts = self._portraits.changeable(HOST)
        self._key = self._key if self._key in busts else ""
        shown = busts.get(self._key, busts)
        if shown != self._shown:
            self._shown = shown
            if self._key:
                self._show_one(busts[self._key])
            else:
                self._show_all(sorted(busts.values(), key=lambda bust: bust.seat is None))

    def _show_all(self, busts: Sequence[Bust]) -> None:
        tiles = [
            FaceTile(
                one.name, partial(self._open, one.key), one.portrait, one.colour, name=one.key
            ).high(250 if len(busts) <= 12 else 184)
            for one in busts
        ]
        words = "Whose face? A player with a phone can change their own there."
        words = words if busts else "Nobody has a face yet. A character gets one on being seen."
        grid = Grid(tiles, 6 if len(busts) <= 12 else 8)
        self.body.refill(Label(words, label_font(20)), (Scroll(column(grid, None)), 1))

    def _show_one(self, bust: Bust) -> None:
        def tile(label: str, key: str, change: Callable[[], object], refused: str = "") -> Tile:
            action = partial(self._attempt, change)
            made = Tile(label, action, key=key, size=18, refused=refused, name=label.lower())
            made.repeats = True
            return made.high(48)

        portraits, first = self._portraits, "" if bust.chosen else "This is the first face."
        actions = [
            tile("Reshuffle", "R", partial(portraits.reshuffle, bust.key, HOST)),
            *picture_tiles(self, self._attempt, self._use_picture),
            tile("The first face", "F", partial(portraits.choose, bust.key, HOST, None), first),
        ]
        self.body.refill(Label(bust.name, story_font(28, bold=True)), (self._picker, 1))
        self._picker.show_face(bust.portrait, bust.colour, actions)

    def _pick(self, part: str, choice: str) -> None:
        self._attempt(partial(self._portraits.pick, self._key, HOST, part, choice))

    def _use_picture(self, data: bytes, name: str) -> None:
        self._portraits.use_picture(self._key, HOST, portrait_jpeg(data, name))
