"""A game's own parts of the console, for what is better handled directly than asked about."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGraphicsScene, QLayout, QSizePolicy, QWidget

from companion.rules.offers import Value
from companion.rules.seats import Seat
from companion_ui.book.leaf import Desk
from companion_ui.console.moves import MovesPanel
from companion_ui.console.question_panel import MakePicker
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.widgets.layout import Painted
from companion_ui.widgets.tile import Tile


@dataclass(frozen=True)
class PageParts:
    """What the page lends to a panel that takes the whole of it."""

    moves: MovesPanel  # to be shown while it has a `picker`
    log: QWidget
    held: QWidget
    more: Callable[[], object]
    hand_back: Callable[[], object]
    open_panel: Callable[["GamePanel"], object]


class GamePanel(Painted):
    """Opens in place of the moves, from a button beside the curtain's. It reads the table as
    `viewpoint.viewer` and makes moves with `viewpoint.make`, so it has the console's rights and
    no more. What it fetched for one viewer must go in the next `refresh`, open or not."""

    title = ""
    key = ""
    # Its share of a lone laptop's width, against 2 for the stage.
    share = 2
    # What stays in view next to it. One that lies beside the moves stays while they ask.
    beside: Literal["stage", "moves", "nothing"] = "stage"
    takes_keys = False  # Ctrl+Z too
    # It has no button, and stands in for the page's own layout whenever no other panel is open.
    whole_page = False
    insists = False  # it has no button, and is open for as long as it is `offered`

    closing = Signal()  # it has done its work, and the moves should come back
    asks = Signal(object)  # an `Asking`, for the console to finish in the usual way

    def __init__(self, viewpoint: Viewpoint, layout: QLayout | None = None) -> None:
        super().__init__(layout)
        self.viewpoint = viewpoint
        self.is_open = False
        self.narrow = False  # it shares its window with the stage
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def offered(self) -> bool:
        return True

    def refresh(self) -> None:
        """The table, the viewer, `is_open` or `narrow` may have changed."""

    def save_draft(self) -> None:
        """The page is being left, so whatever is half typed must be saved now."""

    def borrow(self, parts: PageParts) -> None:
        """Called once, before the first `refresh`."""

    def follow_tv(self) -> None:
        """A card has been put on the TV, or taken down."""

    def bar_tiles(self) -> list[Tile]:
        """Its own buttons for the bar, while it is open. They must be the same each time."""
        return []

    def ask(self, name: str, *answers: Value, seat: Seat | None = None) -> None:
        """Begin a move with its first answers given. The panel returns once it is done."""
        form = self.viewpoint.form(name, seat)
        for answer in answers:
            form.answer(answer)
        self.asks.emit(form)


@dataclass(frozen=True)
class Extras:
    panels: Sequence[GamePanel] = ()
    opening: GamePanel | None = None  # open from the start, and with no button of its own
    pickers: Mapping[str, MakePicker] = field(default_factory=dict)  # by the move's name
    desk: Desk | None = None  # in the book


MakeExtras = Callable[[Viewpoint, QGraphicsScene, bool], Extras]
"""`extras` in a game's `console` module. The flag says that a saved game is being resumed."""
