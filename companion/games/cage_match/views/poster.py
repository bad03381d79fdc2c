"""A match's poster. Nothing on it is read from the score sheet but the totals."""

from collections import Counter
from collections.abc import Iterable

from companion.games.cage_match.rules import claims, scoring_progress
from companion.games.cage_match.rules.facts import TELLABLE, Counted, Died, Offered
from companion.games.cage_match.rules.showdown import of_a_kind
from companion.games.cage_match.state import Match
from companion.games.cage_match.views.faces import seat_faces
from companion.games.cage_match.views.prompt import progress
from companion.rules.poster import Award, Figure, Poster, awarded, records
from companion.rules.seats import Seat
from companion.rules.told import Story
from companion.rules.wording import capital, counted, listed


def poster(match: Match, story: Story) -> Poster:
    scenario, over = match.setup.scenario, scoring_progress.is_over(match)
    faces, epitaphs = seat_faces(match), _epitaphs(story)

    def figure(seat: Seat, points: int | None) -> Figure:
        place, character = match.place(seat), match.players[seat].character
        fate = "Survived." if over and not match.rules.no_deaths else ""
        if not character.alive:
            fate = epitaphs.get(seat) or "Did not survive."
        name = character.name
        if seat in match.in_story and not match.players[seat].revealed:  # it stays a secret
            name, fate = f"An unseen {match.rules.character}", "Never came into view." * over
        return Figure(
            name=name or place.name,
            player=place.name if name else "",
            colour=place.colour,
            face=faces.get(seat),
            points=points,
            line=fate if seat in match.in_story else "",
        )

    common = Poster(
        game="A Cage Match",
        title=scenario.title,
        backdrop=match.setup.pictured.backdrop,
        headline="The story so far",
        byline=progress(match),
        blurb=scenario.pitch,
        figures=tuple(figure(seat, None) for seat in match.seated),
        awards=tuple(_awards(match, story)),
    )
    if not over:
        return common
    standings = claims.standings(match)
    figures = [figure(standing.seat, standing.points) for standing in standings]
    winners, points = sum(standing.rank == 1 for standing in standings), standings[0].points
    leading = figures[:winners] if winners <= 2 else []
    parts = [
        one.name if match.players[standing.seat].revealed else f"an unseen {match.rules.character}"
        for one, standing in zip(leading, standings, strict=False)
        if one.player
    ]
    sharing = "" if leading else listed([standing.name for standing in standings[:winners]])
    result = {
        "headline": claims.verdict(match) if leading else f"{winners} players share the win",
        "byline": f"as {listed(parts)}" if parts else "",
        "blurb": leading[0].line if winners == 1 else sharing,
        "leading": tuple(leading),
        "ribbon": "Winner" if winners == 1 else "Winners",
        "badge": (points, "point" if abs(points) == 1 else "points"),
        "figures": tuple(figures[len(leading) :]),
    }
    return common.model_copy(update=result)


def _epitaphs(story: Story) -> dict[Seat, str]:
    """The epitaph of each seat's latest death."""
    deaths = story.occasions(sort for sort in TELLABLE if sort.kind == "death")
    died = ((death.happening.fact(Died), death.words) for death in deaths)
    return {fact.seat: words for fact, words in died if fact and fact.nth}


def _awards(match: Match, story: Story) -> list[Award]:
    colours = {place.name: place.colour for place in match.seats}

    def best(feats: Iterable[tuple[Seat | None, int]]) -> tuple[list[str], int]:
        return records((match.name(seat), figure) for seat, figure in feats if seat)

    def most(topic: str) -> tuple[list[str], int]:
        return best(Counter(told.seat for told in story.on_topics([topic])).items())

    names, beads = best((told.seat, bid.beads) for bid, told in story.facts(Offered))
    awards = awarded("Biggest bid", "beads", names, colours, f"{counted(beads, 'bead')} at once")
    hands = [
        (*hand, fact.lucky) for fact, _ in story.facts(Counted) for hand in fact.counts.items()
    ]
    names, count = best((seat, count) for seat, count, _ in hands)
    if faces := {lucky for _, matching, lucky in hands if matching == count > 1}:
        hand = of_a_kind(count, max(faces)) if len(faces) == 1 else f"{count} lucky dice"
        detail = f"{capital(hand)} in a hand"
        awards += awarded("Luckiest roll", f"die {max(faces)}", names, colours, detail)
    names, lost = most("strike")
    awards += awarded("Most struck out", "black", names, colours, f"{counted(lost, 'line')} lost")
    names, won = most("decided")
    awards += awarded("Best arguer", "crown", names, colours, f"{counted(won, 'challenge')} won")
    names, gifts = most("gift")
    return awards + awarded("Most generous", "star", names, colours, counted(gifts, "gift"))
