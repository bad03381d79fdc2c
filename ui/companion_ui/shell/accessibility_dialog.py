"""The dialog for larger text, high contrast and reduced motion."""

from functools import partial

from companion.store.settings import Settings
from companion_ui.theme import accessibility
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import column
from companion_ui.widgets.tile import switch

_CHOICES = (
    ("larger_text", "Larger text", "L", "Words grow wherever there is room"),
    ("high_contrast", "High contrast", "H", "Plain grounds, and the strongest inks"),
    ("reduced_motion", "Reduced motion", "M", "Nothing flies or tumbles"),
)


def accessibility_dialog(settings: Settings) -> Dialog:
    switches = column()

    def flip(name: str) -> None:
        setattr(settings, name, not getattr(settings, name))
        settings.save()
        accessibility.follow(settings)
        fill()

    def fill() -> None:
        tiles = []
        for name, label, key, hint in _CHOICES:
            tile = switch(label, partial(flip, name), on=getattr(settings, name), name=name)
            tile.key, tile.hint, tile.type_size = key, hint, 20
            tiles.append(tile.high(66))
        switches.refill(*tiles)

    fill()
    return Dialog("Easier to read").say("For the laptop and the TV alike.").add(switches)
