"""What makes text on the stage hard to read from a sofa."""

from itertools import combinations

from companion_ui.stage.canvas import MARGINS

AWKWARD_NAMES = (
    "Alexandria Montgomery-Featherstonehaugh",
    "Alexandria Montgomery-Smythe",
    "<b>Bo</b> & Co",
    "山田 太郎",
    "محمد عبد الله",
    "W" * 40,
    "Wolfgang Amadeus",
    "Jo",
)


def faults(written):
    found = [f"too small: {w.text}" for w in written if w.size < 28]
    found += [f"in the margin: {w.text}" for w in written if not MARGINS.contains(w.ink)]
    found += [f"clipped: {w.text}" for w in written if not w.bounds.contains(w.ink)]
    pairs = combinations(written, 2)
    return found + [f"{a.text} overlaps {b.text}" for a, b in pairs if a.ink.intersects(b.ink)]
