"""The blocks that only a story needs, and a recap made of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.rules.narrative import Beat, Episode, Figure, Gloss, Picture, Scene, Weave
from companion.rules.outline import Grid, Tone

LINK_WORDS: dict[str, tuple[str, Tone]] = {
    "Enemy": ("Enemy", "bad"),
    "Creditor": ("Owed", "cool"),
    "Neutral": ("–", "even"),
    "Owing": ("Owes", "warm"),
    "Ally": ("Ally", "good"),
}
_FEWEST_BEATS = 3  # a recap of an episode with fewer begins with the one before
_BEAT = 110  # letters, for the room that a beat takes beyond its words


@dataclass(frozen=True)
class Title:
    """The heading of an episode."""

    over: str
    text: str
    under: str
    anchor: str = ""
    new_page: bool = False

    @property
    def in_full(self) -> str:
        return f"{self.over}: {self.text}" if self.over else self.text


@dataclass(frozen=True)
class Contents:
    entries: tuple[tuple[Title, str], ...]  # each with its day


@dataclass(frozen=True)
class Cast:
    figures: tuple[Figure, ...]


@dataclass(frozen=True)
class Road:
    pictures: tuple[Picture, ...]


@dataclass(frozen=True)
class Telling:
    beats: tuple[Beat, ...]


def stopped(sentence: str) -> str:
    """People type without a full stop, and their sentences must not run together."""
    return f"{sentence}." if sentence[-1:].isalnum() else sentence


def prose(beat: Beat) -> str:
    return " ".join(map(stopped, beat.sentences))


def gloss_words(gloss: Gloss) -> str:
    return f"{gloss.lead} {gloss.text}".strip()


def beat_passages(beat: Beat) -> list[str]:
    main = [f"{beat.lead} {prose(beat)}"] if isinstance(beat, Scene) else [beat.title, prose(beat)]
    return [text.strip() for text in (*main, *map(gloss_words, beat.margin)) if text.strip()]


def woven(weave: Weave) -> list[int]:
    """The places of those who have a name or a link."""
    return [
        index
        for index, figure in enumerate(weave.figures)
        if figure.name or set(weave.links[index]) - {"", "Neutral"}
    ]


def grid_of(weave: Weave) -> Grid:
    """The weave as a table. A character with no name is listed by their card."""
    there = woven(weave)
    names = [weave.figures[index].name or weave.figures[index].card for index in there]
    rows = (
        (name, *(LINK_WORDS[link][0] if (link := weave.links[row][to]) else "" for to in there))
        for name, row in zip(names, there, strict=True)
    )
    return Grid(headings=("", *names), rows=tuple(rows), tones=dict(LINK_WORDS.values()))


def latest(episodes: Sequence[Episode]) -> Sequence[Episode]:
    return episodes[-1:] if episodes and len(episodes[-1].beats) >= _FEWEST_BEATS else episodes[-2:]


def condensed(beats: Sequence[Beat], letters: int) -> Iterator[Beat]:
    """Keeps the first and last beats and the weightiest that fit, in order, without margins."""
    ends = 0, len(beats) - 1
    ranked = sorted(range(len(beats)), key=lambda n: (n not in ends, -beats[n].weight, -n))
    kept, most = {}, letters // 2
    for index in ranked:
        beat, words = beats[index]._replace(margin=()), prose(beats[index])
        if len(words) > most:
            words = words[:most].rsplit(" ", 1)[0] + "…"
            beat = beat._replace(sentences=(words,))
        if index in ends or len(words) + _BEAT <= letters:
            kept[index] = beat
            letters -= len(words) + _BEAT
    return (kept[index] for index in sorted(kept))
