"""The sheet of the gods: a row for each, with its name, its links and the heroes' standings.

A mark is chosen once and then put in any number of cells, a tap each.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from companion.games.gods.cards import FACES, Face, card_name
from companion.games.gods.paper.sheets import HeroSheet, Sheets
from companion.games.gods.rules.tapestry import link_in_words, standing_in_words
from companion.games.gods.tables import LINKS, STANDINGS, Link, Standing, mirrored
from companion.rules.seats import Seat
from companion_ui.games.gods.art.icons import STANDING_INKS, draw_link, draw_standing
from companion_ui.games.gods.art.tapestry_cloth import CLOTH, draw_tie
from companion_ui.games.gods.console.paper.lines import HEIGHT, Changed, line
from companion_ui.games.gods.stage.standings import GROUNDS
from companion_ui.pieces.cards import draw_index
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import fill, inset, rounded
from companion_ui.theme.text import CENTRE, draw_text
from companion_ui.widgets.indicators import draw_focus
from companion_ui.widgets.layout import Box, Painted, column, row
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile, plain_tip

LinkMark = Link | Literal["Tie"]
_LINK_MARKS: tuple[LinkMark, ...] = (*LINKS, "Tie")
_LABELS = {"Owing": "Row owes", "Creditor": "Row is owed"}
_GAP, _INDEX, _STANDINGS_WIDTH = 2, 46, 330


class _Index(Painted):
    def __init__(self, card: Face, width: int) -> None:
        super().__init__()
        self._card = card
        self.wide(width).high(HEIGHT)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_index(painter, inset(rect, 0, 4), self._card)


def _draw_standing(painter: QPainter, rect: QRectF, standing: Standing) -> None:
    fill(painter, rounded(rect, 5), GROUNDS.get(standing, CLOTH.lighter(130)))
    if rect.width() > 76 and standing != "Apathetic":
        draw_text(
            painter, rect, standing, label_font(16, bold=True), STANDING_INKS[standing], CENTRE
        )
    else:
        draw_standing(
            painter, QPointF(rect.center()), 10 if standing == "Apathetic" else 21, standing
        )


def _draw_link(painter: QPainter, rect: QRectF, link: Link, *, tied: bool) -> None:
    draw_link(painter, rect, link)
    if tied:
        draw_tie(painter, rect)


class _Cell(Tile):
    """`mark` puts the chosen mark in it; a tap also takes the same mark out again."""

    def __init__(self, name: str, mark: Callable[[bool], object], width: int) -> None:
        super().__init__("", partial(mark, True), look="bare", name=name)
        self.mark = partial(mark, False)
        self._paint: Callable[[QPainter, QRectF], object] = lambda *_: None
        self.wide(width).high(HEIGHT)

    def show_mark(self, words: str, paint: Callable[[QPainter, QRectF], object]) -> None:
        self._paint = paint
        if words != self.accessibleName():
            self.setAccessibleName(words)
            self.setToolTip(plain_tip(words))
            self.update()

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        whole = inset(rect, -1.5)
        self._paint(painter, whole)
        if self.hasFocus():
            draw_focus(painter, whole, 6)


class _MarkTile(Tile):
    sample: Callable[[QPainter, QRectF], object]

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        self.sample(painter, QRectF(rect.left() + 10, rect.center().y() - 12, 24, 24))
        super().draw_face(painter, rect.adjusted(28, 0, 8, 0))


class GodsSheet(Painted):
    def __init__(self, sheets: Sheets, players: dict[Seat, str], changed: Changed) -> None:
        super().__init__(layout := row(gap=14))
        self._sheets, self._players, self._changed = sheets, players, changed
        self._link: LinkMark = "Ally"
        self._standing: Standing = "Patron"
        self._links: dict[tuple[Face, Face], _Cell] = {}
        self._standings: dict[tuple[Face, Seat], _Cell] = {}
        self._width = min(110, _STANDINGS_WIDTH // len(players))
        self._heads = {
            seat: Label("", label_font(16, bold=True), palette.GILT, align=CENTRE).wide(self._width)
            for seat in players
        }
        head = row(
            (Label("Name, domain", label_font(16), palette.GILT), 1),
            row(*(_Index(card, HEIGHT) for card in FACES), gap=_GAP),
            row(*self._heads.values(), gap=_GAP),
            gap=8,
        )
        self._marks = column(gap=_GAP)
        layout.add(
            (column(head, *map(self._row, FACES), gap=_GAP), 1), Painted(self._marks).wide(186)
        )
        self._show_marks()

    def _row(self, god: Face) -> Box:
        def write(text: str) -> None:
            self._sheets.gods[god] = text
            self._changed()

        prompt = "Aurex, Sun" if god == FACES[0] else ""
        name = line(prompt, self._sheets.gods.get(god, ""), f"god {god}", write)
        name.setAccessibleName(f"The {card_name(god)}: name, domain")
        links = [self._link_cell(god, other) for other in FACES]
        for seat in self._players:
            mark = partial(self._mark_standing, god, seat)
            self._standings[god, seat] = _Cell(f"standing {god} {seat}", mark, self._width)
        standings = (self._standings[god, seat] for seat in self._players)
        cells = row(*links, gap=_GAP), row(*standings, gap=_GAP)
        return row(_Index(god, _INDEX), (name, 1), *cells, gap=8)

    def _link_cell(self, god: Face, other: Face) -> _Cell | Painted:
        if god == other:
            return Painted().wide(HEIGHT)
        cell = _Cell(f"link {god} {other}", partial(self._mark_link, god, other), HEIGHT)
        self._links[god, other] = cell
        return cell

    def _link_of(self, god: Face, other: Face) -> Link:
        return _seen_from(god, other, self._sheets.between(god, other).link)

    def _hero(self, seat: Seat) -> HeroSheet:
        return self._sheets.heroes.setdefault(seat, HeroSheet())

    def _mark_link(self, god: Face, other: Face, toggles: bool) -> None:
        sheet = self._sheets.between(god, other)
        if self._link == "Tie":
            sheet.tied = not sheet.tied
        else:
            again = toggles and self._link_of(god, other) == self._link
            sheet.link = "Neutral" if again else _seen_from(god, other, self._link)
        self._changed()

    def _mark_standing(self, god: Face, seat: Seat, toggles: bool) -> None:
        standings = self._hero(seat).standings
        if self._standing == "Apathetic" or (toggles and standings.get(god) == self._standing):
            standings.pop(god, None)
        else:
            standings[god] = self._standing
        self._changed()

    def _choose_link(self, mark: LinkMark) -> None:
        self._link = mark
        self._chosen(self._links.values())

    def _choose_standing(self, standing: Standing) -> None:
        self._standing = standing
        self._chosen(self._standings.values())

    def _chosen(self, cells: Iterable[_Cell]) -> None:
        """A mark's key also fills the cell that has the keyboard."""
        for cell in cells:
            if cell.hasFocus():
                cell.mark()
        for tile in self.findChildren(_MarkTile):
            tile.lit = tile.objectName() in (f"mark link {self._link}", f"mark {self._standing}")
            tile.tell_state(on=tile.lit)
            tile.update()

    def _show_marks(self) -> None:
        def tile(label: str, key: str, name: str, choose: Callable[[], object]) -> _MarkTile:
            made = _MarkTile(label, choose, key=key, look="quiet", size=16, name=name)
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._marks.add(made.high(HEIGHT))
            return made

        self._marks.add(Label("Pick a mark, then cells", label_font(16), palette.GILT).high(26))
        for mark in _LINK_MARKS:
            label, link = _LABELS.get(mark, mark), "Neutral" if mark == "Tie" else mark
            made = tile(label, mark[0], f"mark link {mark}", partial(self._choose_link, mark))
            made.sample = partial(_draw_link, link=link, tied=mark == "Tie")
        self._marks.add(None)
        for key, standing in enumerate(STANDINGS, 1):
            choose = partial(self._choose_standing, standing)
            made = tile(standing, str(key), f"mark {standing}", choose)
            made.sample = partial(_draw_standing, standing=standing)
        self._chosen(())

    def follow(self) -> None:
        """Show the sheets as they now are."""
        names = {god: self._sheets.god_name(god) for god in FACES}
        for (god, other), cell in self._links.items():
            link, sheet = self._link_of(god, other), self._sheets.between(god, other)
            tied = sheet.tied or (sheet.marked and bool(sheet.tie))
            words = link_in_words(names[god], names[other], link) + ", and have a tie" * tied
            cell.show_mark(words, partial(_draw_link, link=link, tied=tied))
        for seat, head in self._heads.items():
            if head.text != (name := self._hero(seat).name or self._players[seat]):
                head.set_text(name)
        for (god, seat), cell in self._standings.items():
            standing = self._hero(seat).standings.get(god, "Apathetic")
            words = standing_in_words(names[god], self._heads[seat].text, standing)
            cell.show_mark(words, partial(_draw_standing, standing=standing))


def _seen_from(god: Face, other: Face, link: Link) -> Link:
    """The sheets keep a link as the earlier card has it."""
    return link if FACES.index(god) < FACES.index(other) else mirrored(link)
