"""Every sound. Each is a file of this name, which `python -m devtools.sounds` makes."""

from enum import StrEnum, auto


class Sound(StrEnum):
    BEAD = auto()
    BEADS = auto()
    DICE = auto()
    CARD = auto()
    LID = auto()
    TICK = auto()
    THUD = auto()
    DRUM_ROLL = auto()
    CHIME_1 = auto()
    CHIME_2 = auto()
    CHIME_3 = auto()
    CHIME_4 = auto()
    CHIME_5 = auto()
    CHIME_6 = auto()
    CHORD = auto()
    FANFARE = auto()
    BELL = auto()
    KNOCK = auto()
    SCRATCH = auto()
    CRACK = auto()
    RUMBLE = auto()
    THUNDER = auto()
    HARP = auto()
    GROWL = auto()
    OMEN = auto()


CHIMES = tuple(sound for sound in Sound if sound.startswith("chime"))  # rising
