"""The characters of a match who have faces."""

from collections.abc import Iterator

from companion.games.cage_match.state import Match
from companion.portraits.busts import Bust, Subject, busts_of
from companion.rules.seats import Seat


def cast_key(short: str) -> str:
    return f"cast:{short}"


def second_key(seat: Seat) -> str:
    return f"second:{seat}"


def character_key(match: Match, seat: Seat, number: int | None = None) -> str:
    """The key of the seat's present character, or of its character with that `number`."""
    player = match.players[seat]
    number = player.active if number is None else number
    cast = player.characters[number].cast
    return cast_key(cast) if cast else f"own:{seat}:{number}"


def faces(match: Match, viewer: Seat | None = None) -> dict[str, Bust]:
    return busts_of(subjects(match), match.portraits, viewer)


def seat_faces(match: Match) -> dict[Seat, Bust]:
    """Each seat's present character. One that is hidden, or yet to be chosen, is left out."""
    busts = faces(match)
    keys = {seat: character_key(match, seat) for seat in match.players}
    return {seat: busts[key] for seat, key in keys.items() if key in busts}


def subjects(match: Match) -> Iterator[Subject]:
    setup, played_by = match.setup, match.played_by
    wardrobe = setup.pictured.wardrobe
    for short, member in setup.cast.items():
        one = Subject(cast_key(short), member.name, wardrobe, pinned=member.face)
        if seat := played_by.get(short):
            dead = not match.players[seat].character.alive
            one = one._replace(seat=seat, colour=match.place(seat).colour, dead=dead)
        yield one
    for number in range(max((len(p.characters) for p in match.players.values()), default=0)):
        for seat, player in match.players.items():
            if number < len(player.characters) and _is_invented(match, seat, number):
                yield _invented(match, seat, number)
    for seat, player in match.players.items():
        if second := player.second:
            place = match.place(seat)
            name = second.name or f"{place.name}’s {match.rules.second_character}"
            human = "modern" if wardrobe == "monster" else wardrobe
            yield Subject(second_key(seat), name, human, seat, place.colour, dead=not second.alive)


def _is_invented(match: Match, seat: Seat, number: int) -> bool:
    player = match.players[seat]
    character = player.characters[number]
    choosing = (match.setup.cast or match.setup.nicknames) and not character.chosen and not number
    return not (character.cast or choosing or player.part == "onlooker")


def _invented(match: Match, seat: Seat, number: int) -> Subject:
    player, place = match.players[seat], match.place(seat)
    character = player.characters[number]
    name = character.name or player.concept
    return Subject(
        key=character_key(match, seat, number),
        name=name or f"{place.name}’s {match.rules.character}",
        wardrobe=match.setup.pictured.wardrobe,
        seat=seat,
        colour=place.colour,
        seed=name or f"{seat}/{number}/{match.setup.scenario.title}",
        dead=not character.alive,
        hidden=not player.revealed,
    )
