"""One page of sheets for a campaign from paper. They are a draft until one move brings them in."""

from contextlib import suppress

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit

from companion.errors import Refusal
from companion.games.gods.paper.bring_in import BringIn, players_of, tally
from companion.games.gods.paper.sheets import HeroSheet, Misfilled, Sheets
from companion.rules.seats import HOST, Seat, as_seen
from companion_ui.console.game_panel import GamePanel
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.gods.console.paper.gods_sheet import GodsSheet
from companion_ui.games.gods.console.paper.hero_sheet import hero_card
from companion_ui.games.gods.console.paper.lines import growing_lines
from companion_ui.games.gods.console.paper.lists import LinkRows, quest_rows
from companion_ui.passages.card import SAVE_AFTER
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets import focus
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import Box, Grid, column, row
from companion_ui.widgets.notice import notify
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile

_DRAFT = "paper"


def _section(title: str, advice: str) -> Box:
    words = Label(advice, label_font(16), palette.MIST)
    return row(heading(title), (words, 1), gap=16, margin=(0, 12, 0, 0))


class PaperPanel(GamePanel):
    title, key, beside = "From paper", "F", "nothing"

    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__(viewpoint, layout := column(gap=8))
        self._layout, self._sheets = layout, Sheets()
        self._players: dict[Seat, str] = {}  # for whom the page was laid out
        self._saving = QTimer(self, singleShot=True, interval=SAVE_AFTER)
        self._saving.timeout.connect(self._save)

    @property
    def offered(self) -> bool:
        return bool(self.viewpoint.actions[BringIn.__name__].offers)

    def refresh(self) -> None:
        players = players_of(self.viewpoint.table.state)
        if self.is_open and list(players.items()) != list(self._players.items()):
            if not self._players:
                with suppress(Refusal):  # there is no draft
                    self._sheets = Sheets.parse(self.viewpoint.table.draft(HOST, _DRAFT))
            self._players = players
            self._lay_out()

    def save_draft(self) -> None:
        if self._saving.isActive():
            self._save()

    def _save(self) -> None:
        self._saving.stop()
        self.viewpoint.save_draft(HOST, _DRAFT, self._sheets.text)

    def _lay_out(self) -> None:
        sheets, changed = self._sheets, self._changed
        oracle, cards = self.viewpoint.table.state.oracle, []
        for seat, player in self._players.items():
            whose = f"{player}’s hero{', if the Oracle has one' * (seat == oracle)}"
            cards.append(
                hero_card(seat, whose, sheets.heroes.setdefault(seat, HeroSheet()), changed)
            )
        self._gods = GodsSheet(sheets, self._players, changed)
        self._links = LinkRows(sheets, changed)
        self._tally = Label("", label_font(18))
        page = column(
            self._gods,
            _section("The heroes", "A Gift is the patron’s, unless it says “, from” another god."),
            Grid(cards, min(4, len(cards))),
            _section("Past quests", "The oldest first. Only the title is needed."),
            quest_rows(sheets.quests, changed),
            _section("Loose ends", "Optional"),
            growing_lines(
                "What the table should remember", sheets.loose_ends, "loose end", changed
            ),
            _section("Causes and ties", "Optional"),
            self._links,
            None,
            gap=6,
        )
        done = Tile("Bring it in", self._bring_in, key="Ctrl+Enter", look="brass", name="bring in")
        self._layout.refill((Scroll(page), 1), row((self._tally, 1), done.wide(300).high(46)))
        self.setFocusProxy(self._gods.findChildren(QLineEdit)[0])
        self._follow()

    def _changed(self) -> None:
        self._saving.start()
        self._follow()

    def _follow(self) -> None:
        sheets = self._sheets
        self._gods.follow()
        self._links.follow()
        quests = sum(quest.begun for quest in sheets.quests)
        counts = tally(
            sum(bool(as_seen(god)) for god in sheets.gods.values()),
            sum(sheet.link != "Neutral" for *_, sheet in sheets.marked()),
            sum(sheets.heroes[seat].begun for seat in self._players),
            quests,
        )
        self._tally.set_text(f"{counts}. Play goes on with Quest {quests + 1}.")

    def _bring_in(self) -> None:
        self._save()
        try:
            self._sheets.check(self._players)
        except Misfilled as fault:
            notify(self, str(fault))
            focus.give(self.findChildren(QLineEdit, fault.line)[-1])
        else:
            self.viewpoint.make(BringIn.__name__, {"sheets": self._sheets.text})
