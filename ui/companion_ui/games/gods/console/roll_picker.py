"""A hero's roll in one tap: the traits down, the die and the Gift across, each with its odds."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPainter

from companion.games.gods.rules.actions import APP, DIE
from companion.games.gods.rules.odds import Odds
from companion.games.gods.tables import TRAITS, Trait
from companion.games.gods.views.models import SagaView
from companion.rules.offers import Choice, Value
from companion.rules.questions import APP_ROLLS
from companion_ui.console.fields import Seating
from companion_ui.console.move_form import MoveForm
from companion_ui.console.question_panel import Picker
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.gods.art.odds_bars import draw_odds
from companion_ui.games.gods.scene import SagaScene
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import inset
from companion_ui.theme.text import RIGHT, draw_text
from companion_ui.widgets.layout import Box, Grid, Item, column, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile

_UNENTERED: dict[str, Value] = {"face": APP_ROLLS, "rank": APP}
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
        self._real = dict(_UNENTERED)

    def hideEvent(self, event: QHideEvent) -> None:
        self._scene.look(StageSelection())

    def ask(self) -> None:
        form, offer = self.form, self.form.offer
        if offer is None or self._thrown:
            self._scene.look(StageSelection())
            super().ask()
            return
        self._scene.look(StageSelection(weighing=form.seat, gift=self._gift))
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
        if not self._thrown:
            super()._back()
            return
        while self.form.begun and self.form.questions()[0].name != "trait":
            self.form.back()
        self._thrown, self.form.overrides = False, {}
        self.ask()

    def _column(self, means: Choice, number: int, odds: dict[Trait, Odds]) -> Box:
        option, real = means.options[number], "rank" if number else "face"
        traits, by_hand = option.then["trait"], option.then[real]
        assert isinstance(traits, Choice) and isinstance(by_hand, Choice)
        title: Item = Label(option.label, label_font(18, bold=True), palette.GILT).high(38)
        if number and len(means.options) > 2:
            turn = partial(self._next_gift, len(means.options) - 1)
            title = Tile(option.label, turn, key="G", size=16, name="next gift").high(38)
        tiles, refused = [], self._why_not(number)
        for choice in traits.options:
            place = [str(trait) for trait in TRAITS].index(str(choice.value))
            throw = partial(self._throw, number, real, choice.value)
            name = f"{'gift' if number else 'die'} {choice.value}"
            key = _KEYS[bool(number)][place]
            tile = _RollTile(
                choice.label, throw, hint=choice.note, key=key, refused=refused, name=name
            )
            tile.odds = odds[TRAITS[place]]
            tile.setAccessibleName(f"{choice.label}, with {option.label}")
            tiles.append((tile.high(40, 62), 9))
        faces = [
            Tile(
                "Jkr" if len(choice.label) > 2 else choice.label,
                partial(self._enter, real, choice.value),
                look="quiet",
                lit=choice.value == self._real[real],
                centred=True,
                size=16,
                name=f"{real} {choice.value}",
            ).high(30 if number else 47)
            for choice in by_hand.options[1:]
        ]
        for face, choice in zip(faces, by_hand.options[1:], strict=True):
            face.setAccessibleName(f"A real {'card' if number else 'die'}: {choice.label}")
        advice = Label(f"Real {'card' if number else 'die'}? Tap it first.", label_font(16))
        return column(title, *tiles, None, advice, Grid(faces, 5 if number else 3, gap=4), gap=4)

    def _next_gift(self, gifts: int) -> None:
        self._gift = self._gift % gifts + 1
        self.ask()

    def _why_not(self, number: int) -> str:
        """A real die is of no use to a Gift, nor a real card to the die."""
        if number and self._real["face"] != APP_ROLLS:
            return "A Gift draws a card, but a real die is entered. Tap the die again to clear it."
        if not number and self._real["rank"] != APP:
            return "A real card is entered, which is for a Gift. Tap the card again to clear it."
        return ""

    def _enter(self, name: str, value: Value) -> None:
        self._real = _UNENTERED | ({} if self._real[name] == value else {name: value})
        self.ask()

    def _throw(self, number: int, real: str, trait: Value) -> None:
        self.form.overrides |= {"gift": number, real: self._real[real]}
        self._thrown = True
        self._scene.look(StageSelection())
        if self.form.questions()[0].name == "trait":
            self._answer(trait)
        else:  # there is only one trait to ask the gods with
            self.ask()
