"""Builds a match's outline for the chronicle.

Old steps shed their states, so what happened is read from the journal: by the move that made
each step and, for what may follow from any move, by its topic.
"""

from dataclasses import dataclass

from companion.games.cage_match.rules import auction, claims, fates, showdown
from companion.games.cage_match.rules.beads import Black, Green, White
from companion.games.cage_match.rules.corrections import CorrectFirstDeath
from companion.games.cage_match.rules.ending import CloseStory
from companion.games.cage_match.rules.facts import TELLABLE, OfLine, OfSentence
from companion.games.cage_match.rules.scoring_progress import is_over
from companion.games.cage_match.rules.stock import held
from companion.games.cage_match.scenarios.score_sheet import Line
from companion.games.cage_match.setup import HouseRules
from companion.games.cage_match.state import BEFORE_THE_STORY, Character, Match
from companion.rules.happenings import Happening
from companion.rules.moves import moves_in
from companion.rules.outline import (
    Award,
    Outline,
    Participant,
    Past,
    Remark,
    Role,
    Score,
    Section,
    Told,
    filled,
    public_steps,
)
from companion.rules.seats import Place, Seat
from companion.rules.shelves import names
from companion.rules.wording import counted

LIFE_AND_DEATH = "Life and death"
_SHORTEST_PARAGRAPH = 3


_CALLS = names(auction.Challenge, showdown.RecordChallenge)
_TURNS_OF_A_CHALLENGE = _CALLS + names(
    *(auction.CorrectChallenger, auction.CorrectSpeaker, Green, White),
    *(showdown.Declare, showdown.NameWinner, showdown.Rewrite, showdown.LetStand),
)
FATES = {*names(*moves_in(fates), CorrectFirstDeath)} - {fates.Conceive.__name__}


@dataclass(frozen=True)
class _Step:
    move: str
    told: list[Happening]  # the move's own happening, then what followed from it
    was: str  # the typed sentence that it replaces or strikes out


def outline(match: Match, past: Past, *, score_lines: bool, secrets: bool) -> Outline:
    journal = [
        told.model_copy(update={"quote": ""}) if not score_lines and told.fact(OfLine) else told
        for told in past.latest()
    ]
    steps = _steps(journal, past)
    after = (
        Section(heading="Challenges", events=_challenges(steps)),
        Section(heading="Struck out", events=_strikes(steps)),
        Section(heading=LIFE_AND_DEATH, events=_fates(steps)),
        Section(heading="The stock", paragraphs=_stock(match)),
        Section(heading="The ending", paragraphs=_ending(match, steps)),
    )
    story = _story(steps, past)
    return Outline(
        players=tuple(_participant(match, place) for place in match.seats),
        house_rules=match.setup.house.model_dump(),
        before=filled(*_set_up(match)),
        story_note=_story_note(match, sum(map(len, story))),
        story=story,
        after=filled(*after),
        verdict=f"{claims.verdict(match)}." if is_over(match) else "",
        scores=_scores(match, score_lines) if match.scoring else (),
        secrets=filled(*_secrets(match)) if secrets else (),
        journal=tuple(journal),
    )


def _steps(journal: list[Happening], past: Past) -> list[_Step]:
    steps = []
    sentences: dict[str, str] = {}
    for move, told in public_steps(journal, past):
        was = ""
        for one in told:
            if one.fact(OfSentence):
                was, sentences[one.entry] = sentences.get(one.entry, ""), one.quote
        steps.append(_Step(move, told, was))
    return steps


def _participant(match: Match, place: Place) -> Participant:
    player = match.players[place.seat]

    def role(character: Character, about: str = "") -> Role:
        member = match.setup.cast.get(character.cast or "")
        about = about or (member.role if member else character.trait)
        return Role(name=character.name, about=about, alive=character.alive)

    roles = [role(character) for character in player.characters]
    if player.second:
        roles.append(role(player.second, match.rules.second_character or ""))
    specials = {str(colour): count for colour, count in player.specials.items()}
    return Participant.at(place, roles, beads=player.beads, **specials)


def _set_up(match: Match) -> list[Section]:
    scenario, house, usual = match.setup.scenario, match.setup.house, HouseRules()
    changed = {
        "starting_beads": f"Each player starts with {counted(house.starting_beads, 'bead')}.",
        "passers_may_return": "A player who has passed may bid again.",
        "black_cancels_ending": "A closing sentence cannot be struck out.",
    }
    rules = [text for rule, text in changed.items() if getattr(house, rule) != getattr(usual, rule)]
    return [
        Section(heading="The set-up", paragraphs=scenario.setup),
        Section(heading="Special rules", paragraphs=scenario.rules.told),
        Section(heading="House rules", paragraphs=tuple(rules)),
        Section(
            heading="The opening scene", paragraphs=(scenario.opening,) if scenario.opening else ()
        ),
    ]


def _story(steps: list[_Step], past: Past) -> tuple[tuple[Told, ...], ...]:
    """A paragraph for each lap of the table, and one for the closing sentences."""
    begun: dict[str, tuple[Seat | None, bool]] = {}
    for step in steps:
        for told in step.told:
            begun.setdefault(told.entry, (told.seat, step.move == CloseStory.__name__))
    paragraphs: list[list[Told]] = [[]]
    speakers: set[Seat | None] = set()
    was_closing = False
    for sentence in past.occasions(TELLABLE):
        told = sentence.happening
        if sentence.kind != "sentence" or not sentence.words:
            continue
        speaker, closing = begun[told.entry]
        lapped = speaker in speakers and len(paragraphs[-1]) >= _SHORTEST_PARAGRAPH
        if not was_closing and (closing or lapped):
            paragraphs.append([])
            speakers.clear()
        paragraphs[-1].append(Told(seat=told.seat, text=sentence.words))
        speakers.add(speaker)
        was_closing = closing
    return tuple(tuple(paragraph) for paragraph in paragraphs if paragraph)


def _story_note(match: Match, typed: int) -> str:
    if match.phase in BEFORE_THE_STORY:
        return "The story has not begun."
    told = f"{counted(match.told, 'sentence')} told in {counted(match.round, 'round')}"
    if typed == match.told:
        return f"{told}."
    if not typed:
        return f"{told}. The story was told aloud."
    return f"{told}. What follows is what was written down and still stands."


def _challenges(steps: list[_Step]) -> tuple[tuple[Remark, ...], ...]:
    """Each without its bidding, which only the price outlasts."""
    challenges: list[list[Remark]] = []
    undecided = False
    for step in steps:
        if step.move in _CALLS and not undecided:
            challenges.append([])
            undecided = True
        if step.move in _TURNS_OF_A_CHALLENGE or (undecided and step.move == Black.__name__):
            telling = step.told
        else:
            telling = [t for t in step.told[1:] if t.topic in ("decided", "paid")]
        for told in telling if challenges else ():
            decides = told.topic == "decided"
            undecided &= not (decides or told.struck)
            if told.entry and step.was and not told.struck:
                challenges[-1].append(Remark(text="The sentence was:", quote=step.was))
            quote = told.quote if told.entry else ""
            challenges[-1].append(Remark(text=told.text, quote=quote, stressed=decides))
            if decides and told.quote and step.move not in _CALLS:
                challenges[-1].append(Remark(text=told.quote))
    if undecided:
        challenges[-1].append(Remark(text="It is not settled yet."))
    return tuple(map(tuple, challenges))


def _strikes(steps: list[_Step]) -> tuple[tuple[Remark, ...], ...]:
    return tuple(
        tuple(Remark(text=told.text, quote=step.was if told.struck else "") for told in step.told)
        for step in steps
        if step.move == Black.__name__
    )


def _fates(steps: list[_Step]) -> tuple[tuple[Remark, ...], ...]:
    return tuple(
        (Remark(text=told.text, quote=told.quote),)
        for step in steps
        for index, told in enumerate(step.told)
        if told.topic == "fate" or (not index and step.move in FATES)
    )


def _stock(match: Match) -> tuple[str, ...]:
    if match.company_gone:
        return (f"{match.rules.company} no longer exists.",)
    holdings = ", ".join(f"{holder} {held(match, holder)}%" for holder in match.stock)
    return (f"{match.rules.company}: {holdings}.",) if holdings else ()


def _ending(match: Match, steps: list[_Step]) -> tuple[str, ...]:
    """In the words used at the time, since the closer may have spent their beads since."""
    if match.ending is None:
        return ()
    ends = [told for step in steps for told in step.told if told.topic == "ending"]
    lines = [f"{told.quote} {told.text}" for told in ends[-1:]]
    if not match.rules.no_deaths:
        alive = ", ".join(map(match.character_of, match.survivors))
        lines.append(f"Alive at the end: {alive or 'nobody'}.")
    return tuple(lines)


def _scores(match: Match, score_lines: bool) -> tuple[Score, ...]:
    """Only lines that have been read count: a pre-tick on a later page is still sealed."""
    read = set(match.score_sheet.scoring) if is_over(match) else claims.unsealed(match)
    seats = [place.seat for place in match.seats if claims.is_scored(match, place.seat)]
    totals = {seat: claims.total(match, seat, read) for seat in seats}

    def award(line: Line, seat: Seat) -> Award:
        points, times = claims.points_for(match, line, seat), claims.claimants(match, line)[seat]
        return Award(text=line.full_text, points=points, times=times)

    return tuple(
        Score(
            seat=seat,
            name=match.name(seat),
            rank=1 + sum(other > points for other in totals.values()),
            points=points,
            lines=tuple(
                award(line, seat)
                for line in (claims.claimed_by(match, seat) if score_lines else ())
                if line in read and not claims.in_doubt(match, line, seat)
            ),
        )
        for seat, points in sorted(totals.items(), key=lambda item: -item[1])
    )


def _secrets(match: Match) -> list[Section]:
    concepts = [
        f"{match.name(seat)}’s {match.rules.character}: {player.concept}"
        for seat, player in match.players.items()
        if player.concept
    ]
    rolled, shown = (match.auction.dice, match.auction.counts) if match.auction else ({}, {})
    dice = [
        f"{match.name(seat)}: {' '.join(map(str, faces))}"
        for seat, faces in rolled.items()
        if faces and seat not in shown
    ]
    return [
        Section(heading="Not yet revealed", paragraphs=tuple(concepts)),
        Section(heading="Dice under the lids", paragraphs=tuple(dice)),
    ]
