"""The sheets that are lists: past quests, and the causes and ties behind the links."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from companion.games.gods.cards import Face
from companion.games.gods.paper.sheets import QuestSheet, Sheets
from companion.games.gods.rules.tapestry import link_in_words
from companion.games.gods.tables import A_TARGET, TARGETS
from companion.rules.wording import capital
from companion_ui.games.gods.console.paper.lines import HEIGHT, Changed, GrowingRows, bound_line
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.layout import Painted, column, row
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile


def _cycle(
    sheet: QuestSheet, field: str, labels: dict[str, str], name: str, changed: Changed
) -> Tile:
    """Each press gives the field its next value."""
    values: Sequence[str] = list(labels)

    def turn() -> None:
        value = values[(values.index(getattr(sheet, field)) + 1) % len(values)]
        setattr(sheet, field, value)
        tile.label = labels[value]
        tile.setAccessibleName(tile.label)
        tile.update()
        changed()

    tile = Tile(labels[getattr(sheet, field)], turn, centred=True, size=17, name=name)
    return tile.wide(124).high(HEIGHT)


def quest_rows(quests: list[QuestSheet], changed: Changed) -> GrowingRows:
    """Edits `quests` in place."""

    def typed() -> None:
        rows.grow()
        changed()

    def make_row(n: int) -> QWidget:
        quests.extend([QuestSheet()] * (n == len(quests)))
        sheet, targets = quests[n], {str(one): capital(A_TARGET[one]) for one in TARGETS}
        outcomes = {"Won": "Won", "Abandoned": "Abandoned"}
        cells = row(
            Label(f"Quest {n + 1}", label_font(17, bold=True), palette.GILT).wide(84),
            (bound_line("Its title", sheet, "title", f"title {n}", typed), 3),
            (bound_line("When it was played", sheet, "date", f"date {n}", typed), 2),
            (bound_line("Its goal: Find the Moon’s Egg", sheet, "goal", f"goal {n}", typed), 4),
            _cycle(sheet, "target", targets, f"target {n}", changed),
            _cycle(sheet, "outcome", outcomes, f"outcome {n}", changed),
            gap=6,
        )
        return Painted(cells)

    rows = GrowingRows(len(quests), make_row, lambda: quests[-1].begun)
    rows.grow()
    return rows


class LinkRows(Painted):
    """A row for each two gods whose cell is marked."""

    def __init__(self, sheets: Sheets, changed: Changed) -> None:
        super().__init__(layout := column(gap=4))
        self._layout, self._sheets, self._changed = layout, sheets, changed
        self._rows: dict[tuple[Face, Face], tuple[Painted, Label]] = {}
        self._none = Label(
            "Each cell that you mark gets a line here.", label_font(17), palette.MIST
        )
        layout.add(self._none)

    def follow(self) -> None:
        name = self._sheets.god_name
        marked = {(god, other): sheet.link for god, other, sheet in self._sheets.marked()}
        for (god, other), link in marked.items():
            if (god, other) not in self._rows:
                self._add(god, other)
            label, words = self._rows[god, other][1], link_in_words(name(god), name(other), link)
            if label.text != words:
                label.set_text(words)
        for gods, (line, _) in self._rows.items():
            line.setVisible(gods in marked)
        self._none.setVisible(not marked)

    def _add(self, god: Face, other: Face) -> None:
        sheet, of = self._sheets.between(god, other), f"{god} {other}"
        label = Label("", label_font(17)).wide(340)
        cause = bound_line("Why?", sheet, "cause", f"cause {of}", self._changed)
        tie = bound_line("A lasting tie, such as twins", sheet, "tie", f"tie {of}", self._changed)
        line = Painted(row(label, (cause, 2), (tie, 1), gap=6))
        self._rows[god, other] = line, label
        self._layout.add(line)
