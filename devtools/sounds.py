"""Synthesises the stage's sounds into `resources/sounds/`: `python -m devtools.sounds`.

Each is sines and seeded noise. Nothing is sampled, and a second run gives the same files.
"""

import math
import wave
from array import array
from collections.abc import Callable, Sequence
from itertools import zip_longest
from pathlib import Path
from random import Random

FOLDER = Path(__file__).parents[1] / "resources" / "sounds"
RATE = 22_050

Wave = list[float]
Partials = Sequence[tuple[float, float]]  # each one's ratio to the pitch, and its strength

_GLASS: Partials = ((1, 1), (1.51, 0.5), (2.32, 0.3))
_WOOD: Partials = ((1, 1), (1.8, 0.5), (2.9, 0.25))
_CHIME: Partials = ((1, 1), (2, 0.25), (2.76, 0.18), (5.4, 0.04))
_BELL: Partials = ((0.5, 0.5), (1, 1), (1.19, 0.55), (1.5, 0.3), (2, 0.6), (2.52, 0.25), (3, 0.2))
_STRING: Partials = ((1, 1), (2, 0.4), (3, 0.18), (4, 0.07))
_PENTATONIC = (0, 2, 4, 7, 9, 12)  # semitones


def note(semitones: float) -> float:
    """The pitch that many semitones above middle C."""
    return float(261.63 * 2 ** (semitones / 12))


def timed(seconds: float, sample: Callable[[float], float]) -> Wave:
    return [sample(index / RATE) for index in range(round(seconds * RATE))]


def struck(pitch: float, seconds: float, partials: Partials) -> Wave:
    """Something hit once. Its higher partials die sooner."""

    def sample(t: float) -> float:
        return min(1, t / 0.002) * sum(
            strength * math.sin(math.tau * pitch * ratio * t) * math.exp(-6 * t / seconds * fade)
            for ratio, strength in partials
            for fade in [max(1, math.sqrt(ratio))]
        )

    return timed(seconds, sample)


def blown(pitch: float, seconds: float) -> Wave:
    """Brass, which is brighter as it is louder."""

    def sample(t: float) -> float:
        swell = min(1, t / 0.05) * min(1, (seconds - t) / (seconds * 0.6))
        phase = math.tau * pitch * t + 0.25 * math.sin(math.tau * 5 * t)
        return sum(math.sin(n * phase) * swell * (0.35 + 0.4 * swell) ** n for n in range(1, 8))

    return timed(seconds, sample)


def noise(seconds: float, low: float, high: float, shape: Callable[[float], float]) -> Wave:
    """Noise between two frequencies. `shape` gives its loudness from 0 to 1 of its length."""
    random, count = Random(f"{seconds} {low} {high}"), round(seconds * RATE)
    fast, slow = (1 - math.exp(-math.tau * edge / RATE) for edge in (high, low))
    first = second = floor = 0.0
    samples = []
    for index in range(count):
        first += fast * (random.uniform(-1, 1) - first)
        second += fast * (first - second)
        floor += slow * (second - floor)
        samples.append((second - floor) * shape(index / count))
    return scaled(samples, 1)


def scaled(samples: Wave, peak: float) -> Wave:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is when it starts, its peak and its samples."""
    tracks = ([0.0] * round(start * RATE) + scaled(part, peak) for start, peak, part in parts)
    return [sum(samples) for samples in zip_longest(*tracks, fillvalue=0.0)]


def dying(share: float) -> float:
    return min(1, share * 60) * math.exp(-6 * share)


def swelling(share: float) -> float:
    return math.sin(math.pi * share) ** 2


def clatter(times: Sequence[float], pitches: tuple[int, int], partials: Partials) -> Wave:
    random = Random(len(times))
    knocks = (struck(random.uniform(*pitches), 0.07, partials) for _ in times)
    return mix(*((at, 1 - at, knock) for at, knock in zip(times, knocks, strict=True)))


def drum(pitch: float, seconds: float) -> Wave:
    return mix((0, 1, struck(pitch, seconds, _WOOD)), (0, 0.4, noise(0.1, 200, 1200, dying)))


def chord(at: float, seconds: float, *notes: int) -> list[tuple[float, float, Wave]]:
    return [(at, 1, blown(note(each), seconds)) for each in notes]


def growl() -> Wave:
    def sample(t: float) -> float:
        phase = math.tau * (95 * t - 14 * t * t)
        throat = sum(math.sin(n * phase) / n for n in range(1, 9))
        return throat * swelling(t / 1.1) * (0.65 + 0.35 * math.sin(math.tau * 27 * t))

    return mix((0, 1, timed(1.1, sample)), (0, 0.4, noise(1.1, 150, 700, swelling)))


def sounds() -> dict[str, tuple[float, Wave]]:
    """Each sound's peak, as a share of full scale, and its samples."""
    tap = noise(0.08, 300, 2600, dying)
    roll = ((n * 0.045, 0.3 + n / 30, tap) for n in range(20))
    strings = enumerate((0, 4, 7, 11, 14, 19))
    calls = (*chord(0, 0.16, -5, 7), *chord(0.17, 0.16, 0, 12), *chord(0.34, 0.16, 4, 16))
    splinters = ((at, 1 - 5 * at, noise(0.12 + at, 500, 4000, dying)) for at in (0, 0.04, 0.11))
    rolling = noise(1.9, 50, 380, lambda s: dying(s / 2) * (1 - s) * (1.3 + math.sin(s * 23) / 2))
    return {
        "bead": (0.18, struck(2100, 0.12, _GLASS)),
        "beads": (0.2, clatter((0, 0.05, 0.12, 0.16, 0.25, 0.31, 0.42), (1700, 2700), _GLASS)),
        "dice": (0.26, clatter((0, 0.06, 0.15, 0.2, 0.3, 0.37, 0.47, 0.53), (650, 1300), _WOOD)),
        "card": (0.16, mix((0, 0.6, noise(0.16, 900, 4000, swelling)), (0.14, 1, tap))),
        "lid": (0.2, mix((0, 1, drum(260, 0.12)), (0.04, 0.4, noise(0.3, 300, 1200, swelling)))),
        "tick": (0.14, struck(1200, 0.06, _WOOD)),
        "thud": (0.36, drum(120, 0.45)),
        "drum_roll": (0.22, mix(*roll)),
        **{
            f"chime_{number}": (0.2, struck(note(12 + step), 0.6, _CHIME))
            for number, step in enumerate(_PENTATONIC, 1)
        },
        "chord": (0.34, mix(*chord(0, 1.1, -12, -5, 0, 4))),
        "fanfare": (0.38, mix(*calls, *chord(0.52, 1.3, -12, 0, 4, 7, 12))),
        "bell": (0.36, struck(note(-5), 2.2, _BELL)),
        "knock": (0.3, mix((0, 1, struck(900, 0.2, _GLASS)), (0, 0.7, drum(170, 0.15)))),
        "scratch": (0.12, noise(0.25, 1800, 5000, lambda s: swelling(s) * (2 + math.sin(s * 50)))),
        "crack": (0.36, mix(*splinters, (0, 0.8, drum(110, 0.4)))),
        "rumble": (0.3, noise(1.3, 50, 240, swelling)),
        "thunder": (0.36, rolling),
        "harp": (0.26, mix(*((n * 0.07, 1, struck(note(s), 1.1, _STRING)) for n, s in strings))),
        "growl": (0.3, growl()),
        "omen": (0.26, mix(*chord(0, 1.5, -17, -11), *chord(0.35, 1.15, -4))),
    }


def finished(peak: float, samples: Wave) -> "array[int]":
    """It begins and ends at nothing, so that it cannot click."""
    last = len(samples) - 1
    eased = [s * min(1, n / 40, (last - n) / 400) for n, s in enumerate(samples)]
    return array("h", (round(sample * 32_767) for sample in scaled(eased, peak)))


def write(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, (peak, samples) in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(finished(peak, samples).tobytes())


if __name__ == "__main__":
    write(FOLDER)
