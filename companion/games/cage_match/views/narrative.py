"""A match as a story to read: a paragraph for each lap of the table, and each death."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from companion.games.cage_match.rules.beads import Black, Green
from companion.games.cage_match.rules.facts import TELLABLE, Died, OfSentence
from companion.games.cage_match.rules.scoring_progress import shows_totals
from companion.games.cage_match.rules.showdown import RecordChallenge
from companion.games.cage_match.state import Match
from companion.games.cage_match.views.chronicle import FATES, LIFE_AND_DEATH
from companion.games.cage_match.views.faces import faces
from companion.rules.happenings import night
from companion.rules.narrative import (
    Beat,
    Episode,
    Figure,
    Gloss,
    Narrative,
    Scene,
    TurningPoint,
    credits,
    weight_of,
)
from companion.rules.outline import Outline, Past, Section, filled, public_steps
from companion.rules.seats import Seat
from companion.rules.told import Occasion, key_of
from companion.rules.wording import counted, listed

_SHORTEST_PARAGRAPH = 3
_BUYS = Green.__name__, RecordChallenge.__name__
_MOST_NOTES = 5  # beside a stretch that nobody wrote down


@dataclass
class _Lap:
    sentences: list[Occasion] = field(default_factory=list)
    margin: list[Gloss] = field(default_factory=list)
    winners: list[str] = field(default_factory=list)  # of its challenges

    @property
    def written(self) -> bool:
        return any(one.words or one.notes for one in self.sentences)

    def ends_before(self, sentence: Occasion) -> bool:
        """Laps that nobody wrote down run on together."""
        lapped = sentence.teller in {one.teller for one in self.sentences}
        full = self.written or sentence.words or len(self.margin) >= _MOST_NOTES
        return lapped and len(self.sentences) >= _SHORTEST_PARAGRAPH and bool(full)


def narrative(match: Match, past: Past, outline: Outline) -> Narrative:
    played = ((one, Seat(one.seat)) for one in faces(match).values() if one.seat and one.name)
    cast = (Figure(one.name, f"played by {match.name(seat)}", one) for one, seat in played)
    beats = tuple(_beats(match, past, outline))
    story = Episode("", "The story", outline.story_note, beats, day=night(outline.journal[-1].at))
    living = (f"{listed(list(map(match.character_of, match.survivors))) or 'Nobody'}.",)
    return Narrative(
        cast=tuple(cast),
        before=outline.before,
        episodes=(story,),
        after_title="How it was played",
        after=tuple(one for one in outline.after if one.heading != LIFE_AND_DEATH),
        unsettled=filled(Section(heading="Alive", items=living * bool(beats))),
        scores_sealed=match.scoring is not None and not shows_totals(match),
    )


def _beats(match: Match, past: Past, outline: Outline) -> Iterator[Beat]:
    """A sentence stands where it was first told, in the words that it has now."""
    names, colours = match.names_by_seat, match.colours_by_seat
    occasions = past.occasions(TELLABLE)
    waiting = {one.happening.entry: one for one in occasions if one.kind == "sentence"}
    deaths = {one.key: one for one in occasions if one.kind == "death"}
    busts = {(bust.seat, bust.name): bust for bust in faces(match).values()}
    lap, bought = _Lap(), False  # a challenge that nobody buys lapses
    for move, step in public_steps(outline.journal, past):
        for index, told in enumerate(step):
            colour = colours.get(told.seat) if told.seat else None
            if told.fact(OfSentence) and (sentence := waiting.pop(told.entry, None)):
                if lap.ends_before(sentence):
                    yield from _paragraph(lap, names)
                    lap = _Lap()
                lap.sentences.append(sentence)
            elif died := told.fact(Died):
                if death := deaths.get(key_of(told)):
                    yield from _paragraph(lap, names)
                    lap, face = _Lap(), busts.get((died.seat, died.name))
                    yield TurningPoint(
                        f"{died.name} dies",
                        tuple(line.text for line in death.telling),
                        face and face.model_copy(update={"dead": True}),
                        credits([death], names),
                        weight_of([death]) + 2,
                    )
            elif told.topic == "decided":
                lap.margin.append(Gloss("", told.text.removesuffix("."), colour))
                lap.winners += [names[told.seat]] if bought and told.seat in names else []
                bought = False
            elif told.topic == "paid" or move in _BUYS:
                bought = True
            elif told.topic == "fate" or (not index and move in (*FATES, Black.__name__)):
                lap.margin.append(Gloss("", told.text.removesuffix("."), colour))
    yield from _paragraph(lap, names)


def _paragraph(lap: _Lap, names: Mapping[Seat, str]) -> Iterator[Scene]:
    if not (lap.sentences or lap.margin):
        return
    sentences = tuple(filter(None, (one.words or _jotted(one, names) for one in lap.sentences)))
    aloud = sum(not (one.words or one.notes) for one in lap.sentences)
    margin = [*lap.margin, *credits(lap.sentences, names)]
    if sentences and aloud:
        margin.append(Gloss("", f"{aloud} more told aloud", quiet=True))
    yield Scene("", sentences or (_plain(lap, names),), tuple(margin), weight_of(lap.sentences))


def _jotted(sentence: Occasion, names: Mapping[Seat, str]) -> str:
    notes = listed([f"“{note.text}”" for note in sentence.notes])
    teller = names.get(sentence.teller, "Someone")
    return f"{teller}’s sentence is remembered as {notes}." if notes else ""


def _plain(lap: _Lap, names: Mapping[Seat, str]) -> str:
    tellers = list(dict.fromkeys(names.get(one.teller, "someone") for one in lap.sentences))
    who = "The table" if len(tellers) == len(names) > 2 else listed(tellers)
    told = f"{who} told {counted(len(lap.sentences), 'sentence')}" if who else "The story paused"
    if not lap.winners:
        return f"{told}."
    challenges = "a challenge" if len(lap.winners) == 1 else f"{len(lap.winners)} challenges"
    return f"{told}, and {challenges} went to {listed(list(dict.fromkeys(lap.winners)))}."
