"""What goes along when a room or a building is moved."""

from collections.abc import Collection, Iterable

from companion.ink.city_marks import Building, CityMark
from companion.ink.geometry import SQUARE
from companion.ink.map import Map
from companion.ink.marks import Label, Layer, Mark, Picture, Room
from companion.ink.pins import Pin


def carried_by(moving: Iterable[Mark], map: Map, layers: Collection[Layer]) -> dict[int, Mark]:
    holders = (
        mark
        for mark in moving
        if isinstance(mark, Building) or (isinstance(mark, Room) and not (mark.width or mark.cut))
    )
    return {
        number: map.marks[number][1]
        for holder in holders
        for number in map.near(holder.box, layers)
        if _is_in(holder, map.marks[number][1])
    }


def _is_in(holder: Mark, mark: Mark) -> bool:
    """Furniture must fit inside the walls. A pin or a note need only have its middle there."""
    if isinstance(mark, Picture | CityMark) or not holder.touches(mark.box.centre, 1):
        return False
    walls = holder.box.grown(SQUARE / 2)
    return isinstance(mark, Pin | Label) or all(map(walls.holds, mark.box.corners))
