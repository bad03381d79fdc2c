"""The dialog for the pace of moments, the volume and the sound's output."""

from functools import partial

from companion.store.settings import LOUDEST, Settings
from companion_ui.sound.names import Sound
from companion_ui.sound.speaker import Speaker
from companion_ui.theme.fonts import label_font
from companion_ui.theme.palette import IVORY
from companion_ui.theme.text import CENTRE
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import Grid, column, row
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile, switch

MUTE_KEY = "F7"
_PACES = (
    ("full", "F", "Every beat"),
    ("brisk", "B", "Twice as fast"),
    ("off", "O", "Straight to the result"),
)
_MOST_OUTPUTS = 9  # one for each digit


def moments_dialog(settings: Settings, speaker: Speaker) -> Dialog:
    body, found = column(), speaker.outputs()

    def choose(name: str, value: object) -> None:
        setattr(settings, name, value)
        settings.save()
        if name != "moments":
            speaker.hush()
            speaker.play(Sound.CHORD)
        fill()

    def option(name: str, value: str, label: str, key: str, hint: str = "") -> Tile:
        pick, lit = partial(choose, name, value), getattr(settings, name) == value
        tile = Tile(label, pick, key=key, hint=hint, lit=lit, size=18, name=f"{name} {value}")
        return tile.high(58)

    def step(label: str, key: str, by: int) -> Tile:
        turn = partial(choose, "volume", min(max(settings.volume + by, 1), LOUDEST))
        return Tile(label, turn, key=key, size=18, name=label.lower()).high(58)

    def fill() -> None:
        paces = [option("moments", pace, pace.title(), key, hint) for pace, key, hint in _PACES]
        flip = partial(choose, "muted", not settings.muted)
        sound = switch("Sound", flip, on=not settings.muted, name="sound")
        sound.key = MUTE_KEY
        level = f"Volume {settings.volume} of {LOUDEST}"
        volume = Label(level, label_font(20, bold=True), IVORY, align=CENTRE)
        loudness = (sound.high(58), step("Softer", "-", -1), volume, step("Louder", "+", 1))
        names = [*dict.fromkeys(["", *found, settings.sound_output])][:_MOST_OUTPUTS]
        outputs = [
            option("sound_output", name, name or "The system’s own", str(key), absence(name))
            for key, name in enumerate(names, 1)
        ]
        body.refill(
            heading("Big moments on the stage"),
            Grid(paces, 3),
            heading("Sound"),
            row(*((each, 1) for each in loudness)),
            heading("Comes out of"),
            Grid(outputs, 3),
        )

    def absence(name: str) -> str:
        if name:
            return "" if name in found else "Not plugged in"
        return "" if found else "No device was found"

    fill()
    dialog = Dialog("Moments and sound", 1040).add(body)
    dialog.setObjectName("moments")
    return dialog
