"""The panel in which the writer who has the laptop fills in one step of a folded sheet."""

from functools import partial

from PySide6.QtCore import QTimer

from companion.games.thoth.gm_moves import ARMOUR_ADVICE
from companion.games.thoth.rules.fold_moves import Amend, Write, next_sheet
from companion.games.thoth.state import District
from companion.rules.offers import Choice, Offer, Text, tidy
from companion.rules.seats import Seat
from companion_ui.console.game_panel import GamePanel
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.passages.card import SAVE_AFTER
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.widgets.containers import Parchment
from companion_ui.widgets.layout import Grid, Item, column, row
from companion_ui.widgets.text import Label, LineEdit
from companion_ui.widgets.tile import Tile

_DRAFT = "fold"


class FoldPanel(GamePanel):
    title = "Fold and pass"
    insists = True

    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__(viewpoint, layout := column())
        self._layout = layout
        self._step: tuple[Seat, str] | None = None
        self._lines: dict[str, LineEdit] = {}
        self._saving = QTimer(self, singleShot=True, interval=SAVE_AFTER)
        self._saving.timeout.connect(self._save)

    @property
    def offered(self) -> bool:
        return self.viewpoint.viewer is not None and self.viewpoint.sheet.main == Write.__name__

    def refresh(self) -> None:
        seat = self.viewpoint.viewer
        offer = (
            self.viewpoint.actions[Write.__name__].offers[seat] if seat and self.is_open else None
        )
        step = (seat, offer.about) if seat and offer else None
        if step == self._step:
            return
        if self._saving.isActive():
            self._save()
        self._step, self._lines = step, {}
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self._layout.refill()
        if seat and offer:
            self._show(seat, offer)

    def _show(self, seat: Seat, offer: Offer) -> None:
        first = next(iter(offer.fields.values()))
        sheet = next_sheet(self.viewpoint.table.state, seat)
        kind = "A district" if isinstance(sheet, District) else "An explorer"
        top = row(
            (Label(kind, title_font(22), palette.RED), 1),
            Label(self.viewpoint.sheet.aside, label_font(18, bold=True), palette.SEPIA),
        )
        prompt = Label(first.ask, story_font(32, bold=True), palette.INK, wrap=True)
        fields = self._armours(first) if isinstance(first, Choice) else self._blanks(seat, offer)
        page = Parchment(column(top, None, prompt, *fields, None, gap=10, margin=26))
        buttons: list[Item] = []
        if seat in self.viewpoint.actions[Amend.__name__].offers:
            amend = partial(self.ask, Amend.__name__, seat=seat)
            buttons.append((Tile(Amend.title, amend, size=18, name="amend").high(72), 1))
        if self._lines:
            fold = Tile(
                offer.label,
                self._fold,
                hint=offer.hint,
                key="Enter",
                look="brass",
                size=26,
                name="fold",
            )
            buttons.append((fold.high(72), 2))
        self._layout.refill((page, 1), row(*buttons))
        for line in list(self._lines.values())[:1]:
            self.setFocusProxy(line)
        (self if self._lines else self.window()).setFocus()

    def _armours(self, field: Choice) -> list[Item]:
        tiles = [
            Tile(
                option.label,
                partial(self.viewpoint.make, Write.__name__, {"text": option.value}),
                hint=option.note,
                key=str(index),
                size=24,
                name=f"option {option.value}",
            ).high(88)
            for index, option in enumerate(field.options, 1)
        ]
        return [Label(ARMOUR_ADVICE, label_font(18), palette.SEPIA), Grid(tiles, 2)]

    def _blanks(self, seat: Seat, offer: Offer) -> list[Item]:
        about, *drafted = self.viewpoint.table.draft(seat, _DRAFT).split("\n")
        drafts = dict(zip(offer.fields, drafted, strict=False)) if about == offer.about else {}
        items: list[Item] = []
        for name, field in offer.fields.items():
            assert isinstance(field, Text)
            self._lines[name] = line = LineEdit(field.ask, drafts.get(name, ""), name=name).high(48)
            line.setPlaceholderText("Type here, or take an idea")
            line.setMaxLength(field.longest)
            line.textEdited.connect(lambda: self._saving.start())
            line.returnPressed.connect(partial(self._onward, name))
            ideas = [
                Tile(idea, partial(self._take, name, idea), size=17, name=f"idea {name} {index}")
                for index, idea in enumerate(field.suggestions)
            ]
            few = len(offer.fields) == 1
            items += [
                line,
                Grid([idea.high(46 if few else 38) for idea in ideas], 1 if few else 3, gap=6),
            ]
        return items

    def _take(self, name: str, idea: str) -> None:
        self._lines[name].setText(idea)
        self._lines[name].setFocus()

    def _onward(self, name: str) -> None:
        later = list(self._lines)[list(self._lines).index(name) + 1 :]
        if later:
            self._lines[later[0]].setFocus()
        else:
            self._fold()

    def _fold(self) -> None:
        self._saving.stop()
        self.viewpoint.make(
            Write.__name__, {name: line.text() for name, line in self._lines.items()}
        )

    def _save(self) -> None:
        self._saving.stop()
        if self._step:
            seat, about = self._step
            lines = (tidy(line.text()) for line in self._lines.values())  # a paste may hold breaks
            self.viewpoint.save_draft(seat, _DRAFT, "\n".join((about, *lines)))
