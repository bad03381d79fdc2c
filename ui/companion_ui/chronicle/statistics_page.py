"""The page of a campaign's wins and scores, who has seen which score sheet, and its dice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from companion.bidi import isolated
from companion.chronicle.statistics import PlayerRecord, record_of
from companion.rules.happenings import night
from companion.rules.seats import Seat, same_name
from companion.rules.wording import listed
from companion.store.campaign import Campaign
from companion_ui.chronicle.dice_chart import DiceChart, verdict
from companion_ui.games import sheet_titles
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.tokens import draw_crown
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.text import RIGHT, draw_text
from companion_ui.widgets.containers import Parchment, Scroll
from companion_ui.widgets.layout import Box, Grid, Item, Painted, column, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import Bar, Page

_FIGURE = 92
_COLUMNS = ("Games", "Wins", "Points", "Best")
_KEY = "The dashed line is a fair share, and 19 bars in 20 end within the band."
_UNSCORED = "Play a Cage Match to the end of its score sheet, and the result is kept here."
_SMALL_PRINT = "Only the app’s dice count, once the table has seen them."


class _Standing(Painted):
    """A player's row, or with no colour the row of headings."""

    def __init__(
        self, name: str, figures: Sequence[str], colour: int | None = None, *, leads: bool = False
    ) -> None:
        super().__init__()
        self._name, self._figures, self._colour, self._leads = name, figures, colour, leads
        self.setAccessibleName(" ".join([name, *figures]))
        if colour is not None:
            named = (f"{title} {figure}" for title, figure in zip(_COLUMNS, figures, strict=True))
            self.setAccessibleDescription(", ".join([*named, *["most wins"] * leads]))
        self.high(30 if colour is None else 46)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        font, ink, middle = story_font(22, bold=True), palette.INK, rect.center().y()
        left = rect.width() - 10 - _FIGURE * len(self._figures)
        if self._colour is None:
            font, ink = label_font(16, bold=True), palette.SEPIA
        else:
            draw_medallion(painter, QPointF(22, middle), 17, self._colour)
            room = QRectF(50, 0, left - 90, rect.height())
            name = draw_text(painter, room, self._name, label_font(21, bold=True), ink, smallest=16)
            if self._leads:
                draw_crown(painter, QPointF(name.right() + 22, middle), 26)
        for index, figure in enumerate(self._figures):
            cell = QRectF(left + index * _FIGURE, 0, _FIGURE, rect.height())
            draw_text(painter, cell, figure, font, ink, RIGHT)
        rule = palette.faded(palette.SEPIA, 0.9 if self._colour is None else 0.25)
        painter.fillRect(QRectF(0, rect.bottom() - 1.5, rect.width(), 1.5), rule)


class RecordPage(Page):
    def __init__(
        self, campaign: Campaign, readers: Mapping[str, Sequence[str]], back: Callable[[], object]
    ) -> None:
        """`readers` has, by sheet, the names of those who have opened it in the editor."""
        self._campaign, self._readers, self._record = campaign, readers, record_of(campaign)
        self._tabs, self._sheet = row(gap=6), column(gap=0)
        self._chart, self._whose = column(gap=6), column()
        bar = Bar()
        leave = Tile("Back", back, key="Esc", size=17, name="back").snug()
        bar.fill(campaign.title, "The record", leave)
        left = column(self._tabs, (Parchment(column(Scroll(self._sheet), margin=20)), 1))
        right = column(
            heading("Are the dice rigged?").high(44),
            (Parchment(column(self._chart, margin=18)), 3),
            (Scroll(self._whose), 1),
        )
        body = row((left, 1), Painted(right).wide(520), gap=22, margin=(22, 14, 22, 18))
        super().__init__(column(bar, (body, 1), gap=0))
        self._show("Wins")
        self._show_dice(None)

    def _show(self, chosen: str) -> None:
        tabs = {"Wins": self._wins, "Scores": self._scores, "Sheets seen": self._seen}
        self._tabs.refill(
            *(
                Tile(
                    name,
                    partial(self._show, name),
                    key=str(number),
                    look="quiet",
                    lit=name == chosen,
                    size=18,
                    name=name.lower(),
                ).high(44)
                for number, name in enumerate(tabs, 1)
            )
        )
        self._sheet.refill(*tabs[chosen](), None)

    def _wins(self) -> list[Item]:
        colours = {player.seat: player.colour for player in self._campaign.players()}
        most = max((player.wins for player in self._record.players), default=0)

        def standing(player: PlayerRecord) -> _Standing:
            points = [result.points for result in player.results]
            scored = (player.wins, sum(points), max(points)) if points else "–––"
            figures = [_signed(figure) for figure in (player.games, *scored)]
            leads = player.wins == most > 0
            return _Standing(player.name, figures, colours[player.seat], leads=leads)

        headings = _Standing("", _COLUMNS)
        return [headings, *map(standing, self._record.players)]

    def _scores(self) -> list[Item]:
        games = sorted(self._campaign.games(), key=lambda game: -game.number)
        entries: list[Item] = [
            _entry(
                f"{game.summary.title}: {_named(s.name for s in placed if s.rank == 1)} won",
                f"Game {game.number} · {night(game.played)}",
                ", ".join(f"{isolated(s.name)} {_signed(s.points)}" for s in placed),
            )
            for game in games
            if (placed := game.summary.standings)
        ]
        return entries or [_entry("No game has been scored yet", _UNSCORED)]

    def _seen(self) -> list[Item]:
        players = self._record.players
        titles = {key: key.replace("-", " ").capitalize() for p in players for key in p.seen}
        titles |= sheet_titles()
        entries: list[Item] = []
        for key, title in titles.items():
            readers = self._readers.get(key, ())
            seen = [
                player.name
                for player in players
                if key in player.seen or any(same_name(player.name, name) for name in readers)
            ]
            fresh = [player.name for player in players if player.name not in seen]
            if seen and fresh:
                entries.append(
                    _entry(title, f"Seen by {_named(seen)}", f"Blind for {_named(fresh)}")
                )
            else:
                entries.append(
                    _entry(
                        title, "Seen by everyone" if seen else "", "Blind for everyone" * (not seen)
                    )
                )
        return entries

    def _show_dice(self, seat: Seat | None) -> None:
        rollers = {p.seat: p for p in self._record.players if sum(p.dice)}
        counts = rollers[seat].dice if seat else self._record.dice
        finding = Label(verdict(counts), story_font(20, bold=True), palette.INK, wrap=True)
        finding.setObjectName("dice verdict")
        key = f"{_KEY} {_SMALL_PRINT}" if sum(counts) else _SMALL_PRINT
        self._chart.refill(
            finding, (DiceChart(counts), 1), Label(key, label_font(16), palette.SEPIA, wrap=True)
        )
        whose: list[tuple[Seat | None, str]] = [(None, "Everyone")]
        whose += [(player.seat, player.name) for player in rollers.values()]
        tiles = [
            Tile(
                name,
                partial(self._show_dice, other),
                look="quiet",
                lit=other == seat,
                size=17,
                centred=True,
                name=f"dice {other or 'all'}",
            ).high(42)
            for other, name in whose
        ]
        self._whose.refill(Grid(tiles, 4, gap=6), None)


def _named(names: Iterable[str]) -> str:
    return listed([isolated(name) for name in names])


def _signed(figure: object) -> str:
    return str(figure).replace("-", "−")


def _entry(title: str, aside: str = "", words: str = "") -> Box:
    return column(
        Label(title, story_font(22, bold=True), palette.INK, wrap=True),
        *([Label(aside, label_font(18), palette.SEPIA, wrap=True)] if aside else []),
        *([Label(words, label_font(18, bold=True), palette.GREEN, wrap=True)] if words else []),
        gap=1,
        margin=(0, 0, 0, 18),
    )
