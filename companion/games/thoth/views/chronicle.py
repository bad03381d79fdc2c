"""Builds an expedition's outline for the chronicle: the party, then each stay on a level."""

from collections.abc import Iterator

from companion.games.thoth.rules import (
    archive,
    corrections,
    doom,
    facts,
    fold_moves,
    fold_shortcuts,
    homecoming,
    levels,
    maps,
    monsters,
    travel,
)
from companion.games.thoth.setup import HouseRules
from companion.games.thoth.state import District, Expedition, Explorer
from companion.games.thoth.views import stage
from companion.rules.happenings import Happening
from companion.rules.moves import moves_in
from companion.rules.outline import (
    Grid,
    Outline,
    Participant,
    Past,
    Remark,
    Role,
    Section,
    Told,
    filled,
    public_steps,
)
from companion.rules.seats import Place
from companion.rules.shelves import names
from companion.rules.wording import listed

ARRIVALS = names(levels.SetOut, levels.GoUp, levels.GoDown, levels.ReturnTo, homecoming.GoBackIn)
_STAGECRAFT = names(
    *moves_in(maps, travel, fold_moves, fold_shortcuts),
    corrections.CorrectDoom,
    corrections.CorrectOwed,
    doom.NoteMeaning,
    monsters.HideMonster,
    monsters.ShowCard,
    levels.ShowCity,
    levels.ShowMap,
    homecoming.UnfoldLevels,
    homecoming.TellAll,
    homecoming.ShowDistrict,
)


def outline(trip: Expedition, past: Past, *, secrets: bool) -> Outline:
    journal = past.latest()
    visits = stays([told for told in journal if told.topic != archive.TOPIC], past)
    usual, everyone = HouseRules(), archive.every_explorer(trip, past)
    if trip.phase == "unfolding" and trip.spotlight:  # the rest are still folded
        everyone = [explorer for explorer in everyone if explorer.number <= trip.spotlight]
    party = (
        Section(heading="The explorers", grid=_fates(trip, everyone)),
        *map(_explorer, everyone),
    )
    after = [
        *visits,
        Section(heading="Loot", items=stage.tally(trip.loot)),
        Section(heading="Monsters defeated", items=stage.tally(trip.slain)),
        *(_district(trip, one) for one in homecoming.in_order_found(trip) if one.unfolded),
    ]
    ending = [f"{stage.verdict(trip)}."] * (trip.phase == "home")
    route = [*(stay.heading for stay in visits), *ending]
    return Outline(
        players=tuple(_participant(trip, place, everyone) for place in trip.seats),
        house_rules={name: value for name, value in trip.house if value != getattr(usual, name)},
        before=party if trip.explorers else (),
        story_note="" if visits else "The party has not set out yet.",
        story=(tuple(Told(seat=None, text=text) for text in route),) if route else (),
        after=filled(*after),
        verdict="".join(ending),
        secrets=_secrets(trip) if secrets else (),
        journal=tuple(journal),
    )


def _participant(trip: Expedition, place: Place, everyone: list[Explorer]) -> Participant:
    played = (explorer for explorer in everyone if explorer.owner == place.seat)
    roles = [Role(name=explorer.label, alive=explorer.fate != "dead") for explorer in played]
    return Participant.at(place, roles + [Role(name="The GM")] * (place.seat == trip.gm))


def story_steps(journal: list[Happening], past: Past) -> Iterator[tuple[str, list[Happening]]]:
    """Each public step's move, with as much of what it told as is story."""
    for move, step in public_steps(journal, past):
        if move == monsters.CorrectMonster.__name__:
            yield move, step[1:]  # only what comes of it, such as a defeat
        elif move in _STAGECRAFT:
            yield move, [told for told in step if told.fact(facts.Discovered)]
        else:
            yield move, [told for told in step if not told.fact(facts.Travelled)]


def stays(journal: list[Happening], past: Past) -> list[Section]:
    found: list[tuple[str, list[tuple[Remark, ...]]]] = []
    for move, happenings in story_steps(journal, past):
        remarks = [Remark(text=told.text, quote=told.quote) for told in happenings]
        if move in ARRIVALS:
            found.append((remarks.pop(0).text.removesuffix("."), []))
        if found and remarks:
            found[-1][1].append(tuple(remarks))
    return [Section(heading=heading, events=tuple(events)) for heading, events in found]


def _fates(trip: Expedition, everyone: list[Explorer]) -> Grid:
    def fate(explorer: Explorer) -> str:
        if explorer.fate == "dead":
            return "Died in Thoth"
        if trip.phase == "home":
            return "Came home"
        return "Down" if explorer.fate == "down" else "Still exploring"

    rows = (
        (one.label, fate(one), f"{one.hp} of {one.most_hp}", str(one.armour), str(one.status))
        for one in everyone
    )
    return Grid(headings=("Explorer", "Fate", "HP", "Armour", "Status"), rows=tuple(rows))


def _explorer(explorer: Explorer) -> Section:
    kit = listed([item.words for item in explorer.kit.values()])
    parts = (
        explorer.name and explorer.feature,
        explorer.origin and f"From: {explorer.origin}",
        f"Carries: {kit or 'nothing'}",
        *explorer.answers,
    )
    words = " ".join(f"{part.rstrip('.')}." for part in parts if part)
    return Section(heading=explorer.label, minor=True, paragraphs=(words,))


def _district(trip: Expedition, district: District) -> Section:
    lines = homecoming.sheet_words(district).splitlines()
    return Section(heading=trip.title_of(district), paragraphs=tuple(lines))


def _secrets(trip: Expedition) -> tuple[Section, ...]:
    monsters = tuple(
        f"{trip.title_of(level)}: {monster.name}{', in hiding' * monster.hidden}, "
        f"with {monster.health} Health left. {monster.species.figures}."
        for level in trip.levels
        for monster in level.monsters
        if monster.health
    )
    meanings = tuple(f"{card.title}: {card.meaning}" for card in trip.badness if card.meaning)
    sections = (
        *(_district(trip, d) for d in trip.districts if not d.unfolded),
        Section(heading="Monsters at large", paragraphs=monsters),
        Section(heading="What the badness means", paragraphs=meanings),
    )
    return filled(*sections)
