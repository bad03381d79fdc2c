"""The only way to a seat's secrets on the console."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from companion.rules.seats import Seat
from companion.table.table import Table
from companion_ui.console.private_page import OwnPage
from companion_ui.console.secret_blocks import block_view
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.theme import accessibility, palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.materials import draw_felt
from companion_ui.theme.paint import linear
from companion_ui.theme.text import CENTRE, draw_paragraph, draw_text
from companion_ui.widgets.containers import Overlay
from companion_ui.widgets.keys import TakesKeys
from companion_ui.widgets.layout import Grid, Item, PaintedLabel, column, row
from companion_ui.widgets.notice import hush
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

_NO_SECRETS = "No secrets just now. N opens your notes."


class _Usher(PaintedLabel):
    """What stands where the secrets will be."""

    def __init__(self, name: str, colour: int, warning: str) -> None:
        super().__init__()
        self._words, self._colour, self._warning = f"Pass the laptop to {name}", colour, warning
        self.setAccessibleName(f"{self._words}. {warning}")

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        middle = rect.center()
        draw_medallion(painter, middle - QPointF(0, 80), 62, self._colour)
        words = QRectF(0, middle.y(), rect.width(), 70)
        draw_text(
            painter,
            words,
            self._words,
            story_font(46, bold=True),
            palette.IVORY,
            CENTRE,
            smallest=24,
        )
        below = QRectF(0, words.bottom(), rect.width(), 64)
        draw_paragraph(painter, below, self._warning, label_font(24), palette.GILT, CENTRE)


class Curtain(Overlay, TakesKeys):
    """Secrets show while a button is held, or until dismissed for typing. They are fetched when
    they are shown and thrown away when they are hidden."""

    kept = Signal(int)  # the holder of the game's role takes the console with them
    secret = True

    def __init__(self, public: Viewpoint, *, mirrored: bool) -> None:
        super().__init__(layout := column(gap=14, margin=(60, 20, 60, 26)))
        self._public, self._layout, self._mirrored = public, layout, mirrored
        self.setAccessibleName("The curtain")
        self._table: Table[Any] = public.table
        self._page: OwnPage | None = None
        self._middle = column()
        self._hold: Tile | None = None
        self._looking = False
        self.seat: Seat = public.sheet.holder or public.sheet.seat or self._table.state.present[0]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_felt(painter, rect, palette.OXBLOOD_FELT)
        if accessibility.now().high_contrast:
            return
        dark, clear = palette.faded(palette.BLACK, 0.22), palette.faded(palette.BLACK, 0)
        for left in range(0, int(rect.width()), 96):  # folds
            fold = QRectF(left, 0, 96, rect.height())
            painter.fillRect(
                fold, linear(fold.topLeft(), fold.topRight(), dark, clear, clear, dark)
            )

    def call(self, seat: Seat) -> None:
        """Draw the curtain, and say who may look next."""
        self._put_notes_away()
        hush(self)
        self.seat, seating, state = seat, self._public.seating, self._table.state
        following = state.left_of(seat)
        hold = Tile(
            "Hold to look",
            hint=self._public.sheet.curtain_hint,
            key="Space",
            icon="eye",
            look="brass",
            size=26,
            name="hold",
        )
        hold.pressed.connect(self.look)
        hold.released.connect(self.cover)
        self._hold, self._middle = hold, column()
        notes = Tile(
            "My notes",
            self._open_notes,
            hint="Stays open for typing",
            key="N",
            icon="quill",
            name="notes",
        )
        onward = Tile(
            f"On to {state.name(following)}",
            partial(self.call, following),
            key="Right",
            name="onward",
        )
        seats = [
            Tile(
                state.name(other),
                partial(self.call, other),
                key=seating.key(other),
                icon=seating.icon(other),
                look="quiet",
                lit=other == seat,
                size=17,
                name=f"option {other}",
            ).high(46)
            for other in state.seated
        ]
        self._layout.refill(
            self._top("The curtain"),
            (self._middle, 1),
            row((notes.high(84), 3), (hold.high(84), 5), *self._keep(), (onward.high(84), 3)),
            Grid(seats, len(seats) if len(seats) <= 6 else 4),
        )
        self.cover()
        self.window().setFocus()  # so that Space looks, whichever button was pressed

    def _keep(self) -> list[Item]:
        sheet = self._table.sheet(self.seat)
        if self.seat != sheet.holder:
            return []

        def keep() -> None:
            self.dismiss()
            self.kept.emit(self.seat)

        if sheet.briefly and self._hold:
            self._hold.look, self._hold.key = "leather", ""
            tile = Tile(
                "I have it", keep, hint=sheet.aside, key="K", look="brass", size=26, name="keep"
            )
            return [(tile.high(84), 5)]
        label, hint = "Keep the console", f"The {sheet.role}’s secrets stay in view"
        barred = self._mirrored and not sheet.prepares
        if self._mirrored and sheet.prepares:
            label, hint = "Prepare", "On the TV, until you hand back"
        tile = Tile(
            label,
            keep,
            hint=hint,
            key="K",
            look="navy",
            refused="The TV shows this screen, so secrets cannot stay on it." * barred,
            name="keep",
        )
        return [(tile.high(84), 4)]

    def take_key(self, key: str) -> bool:
        """Not Enter, which draws the curtain at times and may be pressed once too often."""
        if key == "Space" and self._hold:
            self.look()
        return key == "Space" and self._hold is not None

    def release_key(self) -> None:
        if self._hold and self._looking:
            self.cover()

    def cover(self) -> None:
        place, self._looking = self._table.state.place(self.seat), False
        warning = "The TV shows this screen: everyone else, look away." * self._mirrored
        self._middle.refill(
            (_Usher(place.name, place.colour, warning or "For their eyes only."), 1)
        )

    def look(self) -> None:
        if own := self._admit():
            self._looking = True
            at_hand = self._table.passages(self.seat).in_words(own.sheet.at_hand)
            blocks = [block_view(block) for block in (*at_hand, *own.sheet.secrets)]
            nothing = Label(_NO_SECRETS, story_font(28), align=CENTRE)
            self._middle.refill(None, *(blocks or [nothing]), None)

    def _admit(self) -> Viewpoint | None:
        """The seat's own view, once the table has been told of the look."""
        public = self._public
        telling = public.actions.get(public.sheet.curtain_move)
        if (
            telling
            and self.seat in telling.offers
            and not public.send(public.form(telling.name, self.seat))
        ):
            return None
        return Viewpoint(self._table, public.attempt, self.seat)

    def _top(self, title: str) -> Item:
        close = Tile("Back to the table", self.dismiss, key="Esc", size=17, name="close").snug()
        return row((Label(title, story_font(26, bold=True), palette.GILT), 1), close)

    def _open_notes(self) -> None:
        self._put_notes_away()
        if (own := self._admit()) is None:
            return
        page = OwnPage(own, self.seat)
        self._hold, self._page = None, page
        title = f"For {self._table.state.name(self.seat)}’s eyes only"
        self._layout.refill(self._top(title), (page, 1))
        page.notes.carry_on()

    def _put_notes_away(self) -> None:
        if self._page:
            self._page.notes.save()
        self._page = None

    def dismiss(self) -> None:
        self._put_notes_away()
        self._hold = None
        self._layout.refill()
        hush(self)
        super().dismiss()
