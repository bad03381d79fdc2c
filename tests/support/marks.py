"""Short ways to write marks."""

from companion.ink.geometry import Box, Points
from companion.ink.marks import Fog, Room, Stroke

ANA, BEN = 1, 2


def room(*sides, **style):
    return Room(Points.of(Box(*sides).corners), **style)


def line(*points, **style):
    return Stroke(Points.of(points), **style)


def lifted(*sides, **style):
    return Fog(Points.of(Box(*sides).corners), **style)


def marks_of(map):
    return [mark for _, mark in map.marks.values()]


def change_a_pin(key, random):
    """One thing that a GM does to a key, other than typing. It is always one edit."""
    entry, luck = random.choice([None, *key.entries]), random.random()
    unfound = [one for one in key.entries if not one.found]
    if entry is None or luck < 0.2:
        key.place((random.uniform(0, 900), random.uniform(0, 600)))
    elif luck < 0.4 and len(unfound) > 1:
        key.reorder(unfound[0].mark, random.randint(1, 3))
    elif luck < 0.7:
        key.set_found(entry.mark, not entry.found)
    elif luck < 0.9:
        key.add_thing(entry.mark, random.choice(["waiting", "loot"]), "Bat 🦇")
    else:
        key.delete(entry.mark)
