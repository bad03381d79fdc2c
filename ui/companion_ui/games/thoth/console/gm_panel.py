"""Behind the GM's screen: the district's sheet, its monsters, and what a GM may do."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.gm_moves import HARD_MOVES, SOFT_MOVES, YESES
from companion.games.thoth.rules import custom_content, doom, monsters
from companion.games.thoth.views.console import GM
from companion.games.thoth.views.models import MonsterCard
from companion.rules.offers import Choice, Value
from companion_ui.console.game_panel import GamePanel
from companion_ui.console.viewpoint import Viewpoint
from companion_ui.games.thoth.console.map_panels import sheet_page, view_of
from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.widgets.containers import Leather, Parchment, Scroll
from companion_ui.widgets.layout import Grid, Item, Painted, column, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile

CARRIED_OUT = {"Announce badness": "Announce", "Deliver badness": "Deliver", "Deal damage": "Hurt"}


class _Emblem(Painted):
    def __init__(self, emblem: str) -> None:
        super().__init__()
        self._emblem = emblem
        self.wide(72).high(72)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_emblem(painter, rect.center(), 35, self._emblem)


class ScreenPanel(GamePanel):
    title = "Screen"
    key = "G"
    beside = "moves"

    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__(viewpoint, layout := row(gap=14))
        self._layout = layout
        self._list: Scroll | None = None

    @property
    def offered(self) -> bool:
        return self.viewpoint.viewer is not None and self.viewpoint.sheet.role_id == GM

    def refresh(self) -> None:
        screen = view_of(self.viewpoint).screen if self.is_open else None
        scrolled, self._list = self._list.verticalScrollBar().value() if self._list else 0, None
        if screen is None:
            self._layout.refill()
            return
        cards = [self._card(card) for card in sorted(screen.monsters, key=lambda card: card.hidden)]
        none = Label(
            "No monster lurks here yet. Hide one, or build your own.",
            story_font(18, italic=True),
            wrap=True,
        )
        self._list = Scroll(column(*cards, *[none] * (not cards), None, gap=8))
        makers = (monsters.HideMonster, custom_content.BuildMonster, doom.NoteMeaning)
        buttons = [self._button(move.title, move.__name__) for move in makers]
        left = column((sheet_page(screen), 3), (self._list, 4), row(*buttons, gap=6), gap=8)
        self._layout.refill((left, 5), (self._prompts(), 4))
        bar = self._list.verticalScrollBar()
        bar.rangeChanged.connect(lambda: bar.setValue(scrolled))

    def _button(self, label: str, move: str, *answers: Value, hint: str = "") -> Tile:
        action = self.viewpoint.actions[move]
        refused = "" if action.offers else self.viewpoint.why_not(action)
        begin = partial(self.ask, move, *answers)
        return Tile(label, begin, hint=hint, size=16, refused=refused, name=f"screen {move}").high(
            42
        )

    def _suits(self, move: str, card: MonsterCard) -> bool:
        fields = (offer.fields["monster"] for offer in self.viewpoint.actions[move].offers.values())
        return any(isinstance(field, Choice) and field.find(card.number) for field in fields)

    def _card(self, card: MonsterCard) -> Leather:
        assert card.health
        left, most = card.health

        def tile(
            label: str, move: str, name: str = "", /, *, icon: str = "", **answers: Value
        ) -> list[Tile]:
            make = partial(self.viewpoint.make, move, {"monster": card.number, **answers})
            made = Tile(label, make, icon=icon, size=16, name=f"{name or move} {card.number}")
            made.setAccessibleName(f"{card.name}: {label or name}")
            return [made.high(48 if len(label) > 30 else 40)] if self._suits(move, card) else []

        set_health = monsters.CorrectMonster.__name__
        health = [
            *tile("", set_health, "Less Health", icon="dash", health=max(0, left - 1)),
            *tile("", set_health, "More Health", icon="plus", health=min(most, left + 1)),
            *tile("", monsters.RemoveMonster.__name__, "Remove", icon="cross"),
        ]
        deeds = [
            *(
                made
                for move in card.moves
                for made in tile(move, monsters.MonsterMove.__name__, move, move=move)
            ),
            *tile("Spawn one", monsters.Spawn.__name__),
            *tile("Change form" if left else "It rises again", monsters.ChangeForm.__name__),
            *tile("Bring it out", monsters.RevealMonster.__name__),
            *tile("Cover its card" if card.shown else "Show its card", monsters.ShowCard.__name__),
        ]
        state = "In hiding" if card.hidden else "" if left else "Defeated"
        notes = (state, card.condition, *card.qualities, *card.moves * card.hidden)
        figures = f"Health {left} of {most} · {card.armour} · {card.damage}"
        words = column(
            row(
                (Label(card.name, story_font(20, bold=True)), 1),
                *(t.wide(36).high(32) for t in health),
                gap=4,
            ),
            Label(figures, label_font(16), wrap=True),
            Label(" · ".join(filter(None, notes)), label_font(16), palette.GILT, wrap=True),
            gap=0,
        )
        top = row(_Emblem(card.emblem), (words, 1), gap=8)
        return Leather(column(top, Grid(deeds, 3, gap=4), gap=6, margin=8))

    def _prompts(self) -> Scroll:
        def hard(name: str, hint: str) -> Tile:
            if name in CARRIED_OUT:
                return self._button(name, CARRIED_OUT[name], hint=hint).high(48)
            make = partial(self.viewpoint.make, doom.HardMove.__name__, {"which": name})
            return Tile(name, make, hint=hint, size=16, name=name).high(48)

        return Scroll(
            column(
                heading("Soft moves, at any time"),
                _reminders(SOFT_MOVES),
                heading("When they ask if they can"),
                _reminders(YESES),
                heading("Hard moves"),
                Grid([hard(name, hint) for name, hint in HARD_MOVES.items()], 2, gap=4),
                None,
                gap=4,
            )
        )


def _reminders(prompts: Mapping[str, str]) -> Parchment:
    lines: list[Item] = [
        row(
            Label(name, label_font(16, bold=True), palette.INK).wide(136),
            (Label(hint, label_font(16), palette.SEPIA), 1),
            gap=4,
        )
        for name, hint in prompts.items()
    ]
    return Parchment(column(*lines, gap=1, margin=8))
