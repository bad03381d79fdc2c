"""Picks a face from a name, the same on every machine. Skin never follows from what words mean."""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from companion.portraits.kit import (
    CLOTHES,
    HATS,
    HUMAN_PARTS,
    MONSTER_PARTS,
    NONE,
    Portrait,
    Wardrobe,
)

_TRIES = 40  # for hair and a hat that nobody else has
_SHORT_HAIR = ("crop", "part", "mop", "curls", "bald")
_LONG_HAIR = ("bob", "long", "waves", "bun", "braids", "curls")
_BEARDLESS = {"beard": NONE}

_TITLES: dict[str, dict[str, str]] = {
    "captain admiral commander": {"hat": "captain", "clothes": "uniform"},
    "doctor dr professor prof": {"clothes": "lab-coat"},
    "nurse": {"hat": "nurse"},
    "sheriff tex": {"hat": "stetson"},
    "detective inspector": {"hat": "fedora", "clothes": "suit"},
    "king prince emperor": {"hat": "crown"},
    "queen princess empress": {"hat": "crown", **_BEARDLESS},
    "countess duchess baroness": {"hat": "feathered", **_BEARDLESS},
    "mrs miss ms lady madame dame aunt mother sister": _BEARDLESS,
    "old granny grandma grandpa": {"age": "old"},
}
_BEASTS: dict[str, dict[str, str]] = {
    "lizard dinosaur rex reptile turtle": {"beast": "lizard", "jaw": "fangs"},
    "dragon": {"beast": "lizard", "jaw": "fangs", "crest": "wings"},
    "ape gorilla monkey yeti": {"beast": "ape", "crest": NONE},
    "moth butterfly wasp bee": {"beast": "moth", "crest": "feelers", "gaze": "round"},
    "spider crab lobster beetle ant": {"beast": "spider", "gaze": "many", "jaw": "pincers"},
    "ooze blob slime sludge smog pollution": {"beast": "ooze"},
    "kraken squid octopus": {"beast": "kraken", "jaw": "beak"},
    "robot mech mecha machine": {"beast": "robot", "gaze": "visor", "jaw": "grille"},
}


def seeded(
    name: str,
    wardrobe: Wardrobe = "modern",
    pinned: Mapping[str, str] | None = None,
    others: Collection[Portrait] = (),
) -> Portrait:
    """`pinned` parts are kept. Unless they forbid it, it is told apart from the `others`."""
    taken = {_outline(other) for other in others if not other.is_monster}
    pins = tuple((pinned or {}).items())
    tries = (_seeded(name, wardrobe, pins, turn) for turn in range(_TRIES))
    return next((p for p in tries if _outline(p) not in taken), _seeded(name, wardrobe, pins, 0))


def _outline(portrait: Portrait) -> tuple[str, str]:
    return portrait["hair"], portrait["hat"]


@lru_cache(maxsize=512)
def _seeded(
    name: str, wardrobe: Wardrobe, pins: tuple[tuple[str, str], ...], turn: int
) -> Portrait:
    def pick(part: str, choices: Sequence[str]) -> str:
        again = turn if part in ("hair", "hat") else 0
        digest = hashlib.sha256(f"{name.casefold()}/{part}/{again}".encode()).digest()
        return choices[int.from_bytes(digest[:4]) % len(choices)]

    pinned = dict(pins)
    if "beast" in pinned or (wardrobe == "monster" and not pinned.keys() & HUMAN_PARTS):
        parts = {part: pick(part, choices) for part, choices in MONSTER_PARTS.items()}
        return Portrait(parts=parts | _named(name, _BEASTS) | pinned)
    wardrobe = "modern" if wardrobe == "monster" else wardrobe
    pinned = (_named(name, _TITLES) if wardrobe == "modern" else {}) | pinned
    age = pinned.get("age") or pick("age", ("adult",) * 5 + ("old",))
    beard = pinned.get("beard") or pick("beard", (NONE,) * 14 + HUMAN_PARTS["beard"])
    plain = beard != NONE or age == "child"
    details = ("freckles", "spectacles" if wardrobe == "modern" else "scar")
    hair_colours = HUMAN_PARTS["hair_colour"]
    choices = HUMAN_PARTS | {
        "age": (age,),
        "beard": (NONE if age == "child" else beard,),
        "hair": _SHORT_HAIR if beard != NONE else (*_SHORT_HAIR[:3], *_LONG_HAIR),
        "hair_colour": hair_colours[-2:] if age == "old" else hair_colours[:2] + hair_colours[:-2],
        "mouth": ("calm", "smile", "stern") if plain else ("calm", "smile", "smile", "painted"),
        "detail": (NONE,) * 5 + details,
        "jewels": (NONE,) if plain else (NONE, NONE, "studs", "drops", "hoops"),
        "hat": HATS[wardrobe],
        "clothes": CLOTHES[wardrobe],
    }
    return Portrait(parts={part: pick(part, among) for part, among in choices.items()} | pinned)


def _named(name: str, meanings: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    words = set(re.findall(r"\w+", name.casefold()))
    found = (parts for known, parts in meanings.items() if words.intersection(known.split()))
    return {part: choice for parts in found for part, choice in parts.items()}
