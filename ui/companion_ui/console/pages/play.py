"""The console in play. With a TV it has three columns; alone, it is the stage with a drawer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QGraphicsScene, QSizePolicy, QWidget

from companion.rules.happenings import Happening
from companion.table.table import Table
from companion_ui.console.cards import more_card, rules_card
from companion_ui.console.log import LogPanel
from companion_ui.console.moves import MovesPanel
from companion_ui.console.seats import SeatsPanel
from companion_ui.console.sitting import Attempt, Sitting
from companion_ui.console.widgets.grounds import Overlay
from companion_ui.console.widgets.notice import notify
from companion_ui.console.widgets.tile import Tile
from companion_ui.console.widgets.words import Label, heading
from companion_ui.console.widgets.zoom import Item, Painted, column, kept, px, row
from companion_ui.console.window import Bar, Page
from companion_ui.stage.view import StageView
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import brass_trim


def _nothing(*_: object) -> bool:
    return False


@dataclass(frozen=True)
class Errands:
    """What the page asks of the app. A page that is only being photographed asks nothing."""

    attempt: Attempt = _nothing
    lay_over: Callable[[Overlay], object] = _nothing
    curtain: Callable[[Sitting], object] = _nothing
    pause: Callable[[], object] = _nothing
    menu: Callable[[], object] = _nothing
    new_game: Callable[[], object] = _nothing


class _Screen(Painted):
    """The stage at 16:9, in a brass frame."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.view = StageView()
        self.view.setScene(scene)
        super().__init__(layout := column((self.view, 1), margin=2))
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.fills = False

    def sizeHint(self) -> QSize:
        return QSize(px(160), self.width() * 9 // 16)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, palette.NIGHT if self.fills else brass_trim(rect))


class PlayPage(Page):
    def __init__(
        self, table: Table[Any], scene: QGraphicsScene, errands: Errands, *, alone: bool
    ) -> None:
        super().__init__(layout := column(gap=0))
        self._layout, self._errands = layout, errands
        self.sitting = Sitting(table, errands.attempt)
        self.bar = Bar()
        self.moves = MovesPanel(self.sitting, self._footer)
        self.log = LogPanel(self.sitting)
        self.seats = SeatsPanel(self.sitting, self.moves.tap_seat)
        self.stage = _Screen(scene)
        for panel in (self.bar, self.moves, self.log, self.seats, self.stage):
            kept(panel).setParent(self)
        self._alone, self._drawer_shut = alone, False
        self._arranged: object = None
        self._was_scoring = False
        self.moves.asked.connect(self._arrange)
        for line in (self.moves.line, self.log.search):
            line.wanted.connect(self._open_drawer)
        table.watch(self.refresh)
        self.refresh()

    def set_alone(self, alone: bool) -> None:
        self._alone = alone
        self.refresh()

    def leave(self) -> None:
        self.sitting.table.unwatch(self.refresh)
        self.moves.save_draft()

    def key_places(self) -> Sequence[QWidget]:
        if self.moves.picker:
            return [self.moves, self.bar, self.log]
        return [self.moves, self.seats, self.log, self.bar]

    def refresh(self, happenings: Sequence[Happening] = ()) -> None:
        self.sitting.look()
        scoring = self.sitting.sheet.checklist is not None
        self.moves.narrow, self.seats.columns = self._alone, 2 if self._alone else 1
        self.log.low = self._alone
        self._fill_bar()
        self.moves.refresh()
        self.seats.refresh(keys=not self.moves.uses_digits)
        self._arrange()
        if scoring != self._was_scoring:
            self._was_scoring = scoring
            journal, kinds = self.sitting.table.journal(), self.sitting.sheet.searched
            self.log.show_story(scoring and any(journal.entries(kind, 1) for kind in kinds))
        else:
            self.log.refresh()

    def _fill_bar(self) -> None:
        table, errands = self.sitting.table, self._errands
        summary = table.game.summary(table.state)
        self._over = bool(summary.standings)

        def rules() -> None:
            errands.lay_over(rules_card(self.sitting.sheet.help))

        tiles = [
            Tile("Rules", rules, key="F1", size=17, name="rules"),
            Tile("Pause", errands.pause, key="F2", size=17, name="pause"),
            *([Tile("Stage only", self._slide, key="F4", size=17, name="drawer")] * self._alone),
            Tile("Menu", errands.menu, key="Esc", size=17, name="menu"),
        ]
        saved = Label("Saved", label_font(17), palette.GOOD)
        subtitle = f"{table.game.name} · {summary.progress}"
        self.bar.fill(summary.title, subtitle, saved, *(tile.snug() for tile in tiles))

    def _footer(self) -> list[Tile]:
        errands, sitting = self._errands, self.sitting

        def more() -> None:
            errands.lay_over(more_card(sitting, self.moves))

        low = sitting.sheet.checklist is not None
        tiles = [
            Tile(
                "Curtain",
                lambda: errands.curtain(sitting),
                hint="" if low else sitting.sheet.curtain_hint,
                key="D",
                icon="lock",
                look="quiet",
                size=18,
                name="curtain",
            ),
            Tile(
                "More",
                more,
                hint="" if low else "Seats, votes, corrections",
                key="M",
                look="quiet",
                size=18,
                name="more moves",
            ),
        ]
        if self._over:
            tiles[0] = Tile(
                "New game",
                errands.new_game,
                hint="With these players",
                key="N",
                size=18,
                name="new game",
            )
        return [tile.high(40 if low else 54) for tile in tiles]

    def _open_drawer(self) -> None:
        self._drawer_shut = False
        self._arrange()

    def _slide(self) -> None:
        self._drawer_shut = not self._drawer_shut
        self._arrange()
        if self._drawer_shut:
            notify(self, "The keys still work. F4 brings the buttons back.", good=True)

    def _arrange(self) -> None:
        scoring = self.sitting.sheet.checklist is not None
        shut = self._alone and self._drawer_shut and not self.moves.picker and not scoring
        if self._arranged == (self._alone, scoring, shut):
            return
        self._arranged, self.stage.fills = (self._alone, scoring, shut), shut
        grows = QSizePolicy.Policy.Ignored if shut else QSizePolicy.Policy.Maximum
        self.stage.setSizePolicy(QSizePolicy.Policy.Ignored, grows)
        if shut:
            self._layout.refill((self.stage, 1))
            return
        if self._alone:
            below = row((self.log, 1)) if scoring else row((self.seats, 1), (self.log, 1))
            body = row((column((self.stage, 0), (below, 1)), 2), (self.moves, 1), gap=14, margin=12)
        else:
            tv = (heading("On the TV"), self.stage)
            left = column(heading("What happens next"), (self.moves, 1))
            columns: tuple[Item, ...]
            if scoring:
                columns = ((left, 894), (column(*tv, heading("Story and log"), (self.log, 1)), 400))
            else:
                right = column(*tv, heading("At the table"), (self.seats, 1))
                columns = ((left, 520), (column(heading("Log"), (self.log, 1)), 350), (right, 400))
            body = row(*columns, gap=22, margin=(22, 12, 22, 18))
        self._layout.refill(self.bar, (body, 1))
