"""A hero's roll in one tap: the traits down, the die and the Gift across, each with its odds."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from companion.games.gods.cards import JOKER
from companion.games.gods.rules.actions import DIE
from companion.games.gods.rules.odds import Odds
from companion.games.gods.rules.real_pieces import APP, SwitchCards, SwitchDice
from companion.games.gods.tables import TRAITS, Trait
from companion.games.gods.views.models import SagaView
from companion.rules.moves import Kind
from companion.rules.offers import Choice, Value
from companion_ui.console.fields import Seating
from companion_ui.console.move_form import MoveForm, Question
from companion_ui.console.question_panel import Picker
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.gods.art.odds_bars import draw_odds
from companion_ui.games.gods.scene import SagaScene
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import inset
from companion_ui.theme.text import RIGHT, draw_text
from companion_ui.widgets.layout import Box, Grid, Item, Painted, column, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile, switch

_SWITCHES: dict[str, tuple[str, str, Kind]] = {
    "face": ("Real die", "D", SwitchDice),
    "rank": ("Real cards", "C", SwitchCards),
}
_CARD_KEYS: dict[Value, str] = {"10": "0", JOKER: "X", APP: "Enter"}  # the rest are as they read
_KEYS = ("12345", "QWERT")  # the die's column, and the Gift's


class _RollTile(Tile):
    odds: Odds

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        room = inset(rect, 9, 6)
        top = QRectF(room.left(), room.top(), room.width(), room.height() - 11)
        self.draw_cap(painter, QRectF(top.right() - 24, top.center().y() - 12, 24, 24), dark=False)
        top.setRight(top.right() - 30)
        chance = self.odds.percent(self.odds.successes) + "+" * bool(self.odds.ruling)
        top.setRight(
            draw_text(painter, top, chance, label_font(16), palette.MIST, RIGHT).left() - 4
        )
        draw_text(painter, top, self.label, label_font(19, bold=True), palette.IVORY, smallest=15)
        draw_odds(painter, QRectF(room.left(), room.bottom() - 8, room.width(), 8), self.odds)


class RollPicker(Picker):
    """Who rolls, and whatever follows the trait, are asked in the usual way."""

    def __init__(
        self,
        viewpoint: Viewpoint,
        scene: SagaScene,
        form: MoveForm,
        seating: Seating,
        done: Callable[[MoveForm], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(form, seating, done, leave)
        self._viewpoint, self._scene = viewpoint, scene
        self._gift, self._thrown = 1, False

    def hideEvent(self, event: QHideEvent) -> None:
        self._scene.look(StageSelection())

    def ask(self) -> None:
        form, offer = self.form, self.form.offer
        self._scene.look(StageSelection(weighing=form.seat, gift=self._gift))
        if offer is None or self._thrown:
            super().ask()
            return
        view, means = self._viewpoint.table.view(), offer.fields["gift"]
        assert isinstance(view, SagaView) and isinstance(means, Choice)
        hero = next(hero for hero in view.heroes if hero.seat == form.seat)
        back = Tile("Cancel", self._leave, key="Esc", size=16, name="back").snug(38)
        quiet = {name: field for name, field in form.quiet_fields().items() if name != "gift"}
        numbers = (DIE, self._gift) if hero.gifts else (DIE,)
        columns = [self._column(means, number, hero.odds[number]) for number in numbers]
        self._layout.refill(
            row((heading(f"{form.action.title} · {hero.name}"), 1), back),
            *(self._quiet(name, field, "") for name, field in quiet.items()),
            (row(*((each, 1) for each in columns), gap=10), 1),
        )
        if not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.window().setFocus()

    def control(self, question: Question, *, last: bool) -> QWidget:
        """A real card's rank and suit each have the key that is printed on it."""
        field = question.field
        if question.name not in ("rank", "suit") or not isinstance(field, Choice):
            return super().control(question, last=last)
        tiles = [
            Tile(
                option.label,
                partial(self._answer, option.value),
                key=_CARD_KEYS.get(option.value, str(option.value)),
                look="quiet" if option.value == APP else "leather",
                size=18 if option.value in (APP, JOKER) else 24,
                name=f"option {option.value}",
            ).high(48, 64)
            for option in field.options
        ]
        return Painted(column(Grid(tiles, 3 if question.name == "rank" else 2, gap=6), None))

    def _quiet(self, name: str, field: Choice, key: str) -> Box:
        """These are one hero's, so they show with that hero's traits and at no other step."""
        if not self.form.offer or self._thrown:
            return row()
        ask = Label(field.ask, label_font(16), palette.GILT).wide(60)
        chosen = self.form.overrides.get(name, field.default)
        names = [
            Tile(
                option.label,
                partial(self._override, name, option.value),
                look="quiet",
                lit=option.value == chosen,
                centred=True,
                size=16,
                name=f"{name} {option.value}",
            ).high(42)
            for option in field.options
        ]
        return row(ask, *((chip, 1) for chip in names), gap=4)

    def _back(self) -> None:
        if not self._thrown or self.form.questions()[0].name == "suit":
            super()._back()
            return
        while self.form.begun and self.form.questions()[0].name != "trait":
            self.form.back()
        self._thrown = False
        self.ask()

    def _column(self, means: Choice, number: int, odds: dict[Trait, Odds]) -> Box:
        option, real = means.options[number], "rank" if number else "face"
        traits, by_hand = option.then["trait"], option.then[real]
        assert isinstance(traits, Choice) and isinstance(by_hand, Choice)
        title: Item = Label(option.label, label_font(18, bold=True), palette.GILT).high(38)
        if number and len(means.options) > 2:
            turn = partial(self._next_gift, len(means.options) - 1)
            title = Tile(option.label, turn, key="G", size=16, name="next gift").high(38)
        tiles = []
        for choice in traits.options:
            place = [str(trait) for trait in TRAITS].index(str(choice.value))
            throw = partial(self._throw, number, choice.value)
            name = f"{'gift' if number else 'die'} {choice.value}"
            key = _KEYS[bool(number)][place]
            tile = _RollTile(choice.label, throw, hint=choice.note, key=key, name=name)
            tile.odds = odds[TRAITS[place]]
            tile.setAccessibleName(f"{choice.label}, with {option.label}")
            tiles.append((tile.high(40, 72), 9))
        label, key, move = _SWITCHES[real]
        own = switch(label, partial(self._switch, move), on=not by_hand.quiet, name=f"real {real}")
        own.key = key
        return column(title, *tiles, None, own, gap=4)

    def _switch(self, move: Kind) -> None:
        """It is a move, after which the same hero is asked afresh."""
        seat = self.form.seat
        if self._viewpoint.make(move.__name__, {}, seat):
            overrides, self.form = (
                self.form.overrides,
                self._viewpoint.form(self.form.action.name, seat),
            )
            self.form.overrides = overrides
            self.ask()

    def _next_gift(self, gifts: int) -> None:
        self._gift = self._gift % gifts + 1
        self.ask()

    def _throw(self, number: int, trait: Value) -> None:
        self.form.overrides["gift"] = number
        self._thrown = True
        questions = self.form.questions()
        if questions and questions[0].name == "trait":
            self._answer(trait)
        else:  # there is only one trait to ask the gods with
            self.ask()
