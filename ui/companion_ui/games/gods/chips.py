"""Chips that give all their room to a name, for a pre-filled field with many options."""

from collections.abc import Callable
from functools import partial

from companion.rules.offers import Choice, Value
from companion_ui.console.asking import Asking
from companion_ui.console.widgets.tile import Tile


def chips(
    asking: Asking, name: str, field: Choice, choose: Callable[[str, Value], object]
) -> list[Tile]:
    chosen = asking.overrides.get(name, field.default)
    return [
        Tile(
            option.label,
            partial(choose, name, option.value),
            look="quiet",
            lit=option.value == chosen,
            centred=True,
            size=16,
            name=f"{name} {option.value}",
        ).high(42)
        for option in field.options
    ]
