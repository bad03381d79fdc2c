"""An expedition's poster: its leader, who came home, and who did not."""

from collections import Counter

from companion.games.thoth.rules.archive import every_explorer
from companion.games.thoth.rules.facts import TELLABLE, Attacked, Died, Tested, Wounded
from companion.games.thoth.state import District, Expedition, Explorer
from companion.games.thoth.views.faces import explorer_face
from companion.rules.poster import MOST_FIGURES, Award, Figure, Poster, awarded, records
from companion.rules.told import Story
from companion.rules.wording import counted, listed


def poster(trip: Expedition, story: Story) -> Poster:
    deaths = story.occasions(sort for sort in TELLABLE if sort.kind == "death")
    epitaphs = {died.number: one.words for one in deaths if (died := one.happening.fact(Died))}
    everyone, home = every_explorer(trip, story), trip.phase == "home"

    def figure(explorer: Explorer) -> Figure:
        face, line = explorer_face(trip, explorer), explorer.feature
        if face.dead:
            line = epitaphs.get(explorer.number) or "Lost in Thoth."
        elif home and explorer.stays:
            line = "Stayed in Thoth."
        player = trip.name(explorer.owner) if explorer.owner else ""
        return Figure(name=explorer.label, player=player, colour=face.colour, face=face, line=line)

    leaders = trip.leaders if len(trip.leaders) <= 2 else []
    dead = [explorer for explorer in reversed(everyone) if explorer.fate == "dead"]
    rest = [*(explorer for explorer in trip.living if explorer not in leaders), *dead]
    found = sorted(trip.levels, key=lambda level: level.found)
    gms = _gms(trip, found, but=[*leaders, *rest])
    led = [f"{one.label} ({trip.name(one.owner)})" if one.owner else one.label for one in leaders]
    back = sum(not explorer.stays for explorer in trip.living)
    headline = f"{back or 'None'} of {len(everyone)} came home" if home else "The party so far"
    return Poster(
        game="An expedition",
        title="Gadding-Thoth",
        backdrop="domes",
        headline=headline,
        byline=f"led by {listed(led)}" if leaders else "",
        blurb=f"Through {listed([trip.title_of(level) for level in found])}." if found else "",
        leading=tuple(map(figure, leaders)),
        ribbon="Leaders" if leaders[1:] else "Leader",
        badge=(len(found), "levels" if found[1:] else "level") if found else None,
        figures=(*map(figure, rest[: MOST_FIGURES - len(gms)]), *gms),
        awards=tuple(_awards(trip, story)),
    )


def _gms(trip: Expedition, levels: list[District], *, but: list[Explorer]) -> list[Figure]:
    """A GM has handed their explorers on, and would otherwise be left off the poster."""
    playing = {explorer.owner for explorer in but}
    ran = {level.gm: level for level in levels if level.gm and level.gm not in playing}
    return [
        Figure(name=trip.name(gm), colour=trip.place(gm).colour, line=f"GM of level {level.found}")
        for gm, level in ran.items()
    ]


def _awards(trip: Expedition, story: Story) -> list[Award]:
    colours = {one.label: trip.place(one.owner).colour for one in trip.explorers if one.owner}
    names, damage = records((blow.explorer, blow.damage or 0) for blow, _ in story.facts(Attacked))
    awards = awarded("Hardest blow", "star", names, colours, f"{damage} damage at once")
    passed = Counter(test.explorer for test, _ in story.facts(Tested) if test.passed)
    names, count = records(passed.items())
    awards += awarded("Surest hand", "die 1", names, colours, f"{counted(count, 'test')} passed")
    taken: Counter[str] = Counter()
    for wound, _ in story.facts(Wounded):
        taken[wound.explorer] += wound.damage
    names, damage = records(taken.items())
    return awards + awarded("Most battered", "skull", names, colours, f"{damage} damage taken")
