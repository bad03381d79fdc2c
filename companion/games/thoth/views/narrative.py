"""An expedition as a story to read: a chapter for each stay on a level, a paragraph to a fight."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from companion.games.thoth.odds import Test
from companion.games.thoth.rules import archive, facts, gear, harm
from companion.games.thoth.state import Expedition
from companion.games.thoth.views import stage
from companion.games.thoth.views.chronicle import ARRIVALS, stays, story_steps
from companion.games.thoth.views.faces import explorer_face
from companion.portraits.busts import Bust
from companion.rules.happenings import Happening, night
from companion.rules.narrative import (
    Beat,
    Episode,
    Figure,
    Gloss,
    Narrative,
    Scene,
    TurningPoint,
    credits,
    days,
    telling,
    weight_of,
)
from companion.rules.outline import Outline, Past, Section, filled
from companion.rules.shelves import names
from companion.rules.told import Occasion, key_of
from companion.rules.wording import counted, listed

_NOTED = names(gear.FindItem, gear.LoseLoot, gear.PassItem, harm.Heal, harm.UseShield)
_LONGEST_PARAGRAPH = 8  # sentences
_TESTS: dict[Test, tuple[str, str]] = {  # passed, and failed
    "Defend": ("turned a blow aside", "could not turn a blow aside"),
    "Stunt": ("proved quick and tough enough", "proved too slow or too weak"),
    "Cunning": ("got by on wits", "found that wits were not enough"),
    "Rank": ("pulled rank", "pulled rank in vain"),
}


@dataclass
class _Paragraph:
    """What happens often is said once, where it first happened, of all whom it happened to."""

    lead: str = ""
    lines: dict[str, list[str]] = field(default_factory=dict)  # each wording, and who it is of
    told: list[Occasion] = field(default_factory=list)
    notes: Counter[Gloss] = field(default_factory=Counter)
    blows: dict[tuple[str, int | None], list[int | None]] = field(default_factory=dict)

    def say(self, words: str, who: str = "") -> None:
        """Any `who` goes at the first "{}"."""
        known = self.lines.setdefault(words, [])
        known += [who] * bool(who and who not in known)

    @property
    def sentences(self) -> tuple[str, ...]:
        return tuple(
            words.replace("{}", listed(who), 1) if who else words
            for words, who in self.lines.items()
        )

    @property
    def margin(self) -> Iterator[Gloss]:
        for (name, colour), blows in self.blows.items():
            hits = [blow for blow in blows if blow is not None]
            parts = [f"{counted(len(hits), 'hit')} for {sum(hits)}"] * bool(hits)
            parts += [counted(len(blows) - len(hits), "miss", "misses")] * (None in blows)
            yield Gloss(name, ", ".join(parts), colour)
        for note, count in self.notes.items():
            yield note if count == 1 else note._replace(text=f"{note.text} (× {count})")


def narrative(trip: Expedition, past: Past, outline: Outline) -> Narrative:
    journal = [told for told in outline.journal if told.topic != archive.TOPIC]
    busts = {one.number: explorer_face(trip, one) for one in archive.every_explorer(trip, past)}
    teller = _Teller(trip, past, busts)
    visits: list[list[tuple[str, Happening]]] = []
    for move, step in story_steps(journal, past):
        if move in ARRIVALS:
            visits.append([])
        if visits:
            visits[-1] += [(move, told) for told in step]
    logged = {section.heading for section in stays(journal, past)}
    folded = trip.phase == "unfolding"
    living = [] if folded else trip.living
    hurt = tuple(f"{one.label}, with {one.hp} of {one.most_hp} HP." for one in living)
    return Narrative(
        cast=tuple(Figure(one.label, "", busts[one.number]) for one in living),
        episodes=tuple(map(teller.episode, visits)) or (_not_begun(outline),),
        after_title="The party",
        after=(*outline.before, *(one for one in outline.after if one.heading not in logged)),
        unsettled=filled(
            Section(heading="The party", items=hurt),
            Section(heading="Loot", items=stage.tally(trip.loot)),
        ),
    )


def _not_begun(outline: Outline) -> Episode:
    return Episode("", "The story", outline.story_note, ())


class _Teller:
    def __init__(self, trip: Expedition, past: Past, busts: dict[int, Bust]) -> None:
        self._names = trip.names_by_seat
        self._colours = trip.colours_by_seat
        self._occasions = {one.key: one for one in past.occasions(facts.TELLABLE)}
        self._busts, self._visits = busts, defaultdict[str, int](int)
        self._height: int | None = None

    def episode(self, steps: Sequence[tuple[str, Happening]]) -> Episode:
        first = steps[0][1]
        arrival = next(filter(None, (told.fact(facts.Arrived) for _, told in steps)), None)
        title = arrival.level if arrival else first.text.removesuffix(".")
        self._visits[title] += 1
        over = _height(arrival.height) + ", again" * (self._visits[title] > 1) if arrival else ""
        return Episode(
            over=over,
            title=title,
            under=f"Explored {days(told.at for _, told in steps)}",
            beats=tuple(self._beats(steps if arrival else steps[1:], has_facts=bool(arrival))),
            day=night(first.at),
        )

    def _beats(self, steps: Sequence[tuple[str, Happening]], *, has_facts: bool) -> Iterator[Beat]:
        """A stay from before there were facts reads as its sentences, each once."""
        now = _Paragraph()
        for move, told in steps:
            occasion = self._occasions.get(key_of(told))
            met, died = told.fact(facts.Met), told.fact(facts.Died)
            begins = met and met.what == "appear"
            if begins or (died and occasion) or len(now.lines) >= _LONGEST_PARAGRAPH:
                yield from self._scene(now)
                now = _Paragraph(
                    f"{listed(stage.tally([*met.monsters]))}." if met and begins else ""
                )
            if died and occasion:
                face, own = self._busts.get(died.number), [occasion]
                margin, weight = credits(own, self._names), weight_of(own) + 2
                yield TurningPoint(f"{died.name} dies", telling(own), face, margin, weight)
            elif occasion:
                plain = self._note(now, told)
                now.told.append(occasion)
                for words in telling([occasion]):
                    now.say(words)
                if plain[0] and not occasion.words:
                    now.say(*plain)
            elif not has_facts and not died:
                now.say(told.text)
                if told.quote:
                    now.notes[Gloss("", told.quote.removesuffix("."))] += 1
            elif move in _NOTED:
                words = ": ".join(filter(None, [told.text.removesuffix("."), told.quote]))
                now.notes[Gloss("", words)] += 1
            if met and met.what == "defeated":
                yield from self._scene(now)
                now = _Paragraph()
        yield from self._scene(now)

    def _scene(self, part: _Paragraph) -> Iterator[Scene]:
        if margin := (*part.margin, *credits(part.told, self._names)):
            sentences = part.sentences or ("The party pressed on.",)
            yield Scene(part.lead, sentences, margin, weight_of(part.told) + bool(part.lead))
        elif part.lines:
            yield Scene(part.lead, part.sentences)

    def _note(self, part: _Paragraph, told: Happening) -> tuple[str, str]:
        """Puts its mechanics in the margin, and returns its plain wording and whom that is of."""
        colour = self._colours.get(told.seat) if told.seat else None
        if blow := told.fact(facts.Attacked):
            part.blows.setdefault((blow.explorer, colour), []).append(blow.damage)
            return f"{{}} fought {blow.monster}.", blow.explorer
        if test := told.fact(facts.Tested):
            result = f"{test.test} {test.total}, {'success' if test.passed else 'failure'}"
            part.notes[Gloss(test.explorer, result, colour)] += 1
            return f"{{}} {_TESTS[test.test][not test.passed]}.", test.explorer
        if wound := told.fact(facts.Wounded):
            part.notes[Gloss(wound.explorer, f"takes {wound.damage} damage", colour)] += 1
            return f"{wound.cause} hurt {{}}." * bool(wound.damage), wound.explorer
        if fell := told.fact(facts.Fell):
            return "{} went down.", fell.explorer
        if move := told.fact(facts.MovedHard):
            lead = {"move": "Hard move", "monster": move.monster}.get(move.what, "Badness")
            part.notes[Gloss(lead, move.words)] += 1
            return _hard_move(move), ""
        if loot := told.fact(facts.Looted):
            part.notes[Gloss("Loot", loot.thing)] += 1
            return "The party took {}.", _lowered(loot.thing)
        if found := told.fact(facts.Discovered):
            return "They found {}.", _lowered(found.place)
        if home := told.fact(facts.CameHome):
            return f"{listed(home.survivors) or 'Nobody'} came home.", ""
        if arrival := told.fact(facts.Arrived):
            was, self._height = self._height, arrival.height
            how = "climbed to" if was is not None and arrival.height > was else "went down to"
            came = "entered Thoth at" if was in (None, arrival.height) else how
            return f"The party {came} {arrival.level}.", ""
        met = told.fact(facts.Met)
        if met is None or met.what == "appear":
            return "The party was no longer alone.", ""
        if met.what == "becomes":
            return f"{met.monsters[0]} became {met.monsters[-1]}.", ""
        return "{} was defeated.", met.monsters[0]


def _hard_move(move: facts.MovedHard) -> str:
    if move.what == "monster":
        return f"{move.monster} struck back."
    if move.what == "move":
        return "Thoth turned against them."
    warned = "There was warning of trouble" if move.what == "omen" else "The trouble came"
    return f"{warned}: {_lowered(move.words).rstrip('.')}." if move.words else f"{warned}."


def _lowered(thing: str) -> str:
    """Only an article loses its capital, since any other first word may be a name."""
    first = thing.partition(" ")[0]
    return first.lower() + thing[len(first) :] if first in ("A", "An", "The") else thing


def _height(height: int) -> str:
    if not height:
        return "The level of the gate"
    return f"{counted(abs(height), 'level')} {'above' if height > 0 else 'below'} the gate"
