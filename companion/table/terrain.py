"""Answers one move's questions about its game's maps, and holds the ink that the move leaves."""

from contextlib import suppress

from companion.errors import CompanionError
from companion.ink.geometry import Box
from companion.ink.map import Edit, Map, author_of_step
from companion.ink.play import sight
from companion.ink.view import MapView, Sight
from companion.rules.moves import Arrival, Spot, Stairs, Terrain
from companion.store.maps import Maps


class MapTerrain(Terrain):
    def __init__(self, maps: Maps, game: int, step: int) -> None:
        self._maps, self._game, self._step = maps, game, step
        self.ink: tuple[Map, Edit] | None = None  # not yet on its map

    def enter(self, map: int, at: Spot, *, fog: bool, uncover: bool) -> Arrival:
        if (drawing := self._open(map)) is None:
            return Arrival()
        seen, found = sight.survey(drawing, at), []
        if uncover:
            changed, added = sight.uncovering(drawing, seen, fog=fog)
            if changed or added:
                self.ink = drawing, drawing.draft(author_of_step(self._step), changed, added)
            known = len(drawing.view(Sight(secrets=False, fog=fog)).key)
            pins = enumerate(sight.newly_found(drawing, seen), known + 1)
            found = [entry.pin.title or f"Place {number}" for number, entry in pins]
        return Arrival.model_validate(
            {"pin": seen.pins[0].mark if seen.pins else 0, "stairs": seen.stairs, "found": found}
        )

    def stairs(self, map: int, way: Stairs) -> Spot | None:
        drawing = self._open(map)
        point = sight.stairs_of(drawing, way) if drawing else None
        return (round(point[0]), round(point[1])) if point else None

    def shows(self, map: int, at: Spot, *, fog: bool) -> bool:
        view = self._public_view(map, fog)
        return view is None or view.shows_spot(at)

    def walkable(self, map: int, start: Spot, to: Spot, *, fog: bool) -> bool:
        if (view := self._public_view(map, fog)) is None:
            return True
        floor = view.ground_near(Box.around([start, to]).grown(8)).floor
        return view.shows_spot(to) and (floor.holds(to) or not floor.holds(start))

    def _public_view(self, map: int, fog: bool) -> MapView | None:
        drawing = self._open(map)
        return drawing.view(Sight(secrets=False, fog=fog)) if drawing else None

    def _open(self, number: int) -> Map | None:
        """Play goes on without a map that cannot be read."""
        with suppress(CompanionError):
            if self._maps.belongs_to(number, self._game):
                return self._maps.open(number)
        return None
