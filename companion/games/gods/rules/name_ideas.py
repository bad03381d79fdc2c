"""Names to suggest, so that nobody has to type to play."""

from collections.abc import Iterable, Sequence
from typing import cast

from companion.games.gods.tables import Hazard, Target


def _list(text: str) -> tuple[str, ...]:
    return tuple(" ".join(item.split()) for item in text.split(","))


GODS = _list(
    """Aurex, Melisse, Tavi, Brontor, Ilvane, Korrin, Sefa, Ondros, Nyssa, Halcyra, Demmos, Ishkal,
    Peloros, Vashti, Orrune, Thessa, Kadmor, Eluned, Zagros, Anthe, Morvane, Iskander, Lethra,
    Baalun, Cyrene, Urrax, Nephele, Sarpen, Talos, Yrsa, Ekkar, Phaedo, Ninsa, Rhodane, Xanthe"""
)
DOMAINS = _list(
    """Sun, Harvest, Roads, Storms, Forests, War, Love, Sea, Night, Death, Forge, Dreams, Wine,
    Hunt, Hearth, Oaths, Winds, Rivers, Moon, Plague, Trade, Song, Thieves, Horses, Winter, Luck,
    Memory, Healing, Mountains, Vengeance"""
)
_WITH_THE = _list("Sun, Harvest, Sea, Forge, Hunt, Hearth, Moon")
FACTIONS = _list("The Old Gods, The Young Gods, The Bright Court, The Deep Court")
TIES = _list("Siblings, Lovers, Parent and child, Rivals, Liege and vassal, Once wed, Twins")
HEROES = _list(
    """Thalia, Doran, Ione, Kestor, Myrine, Leandros, Phaia, Oxylos, Berenike, Timon, Alkippe,
    Nikandros, Eudora, Stavros, Kallisto, Melanthos, Xenia, Podarkes, Iphis, Theron, Daphnis"""
)
INTRODUCTIONS = _list(
    """child of Oenone and Tamer of the Red Mares, child of nobody and Breaker of the Salt Gate,
    child of a ferryman and Keeper of the Last Ember, child of kings and Burner of Nine Fleets,
    child of Lykos and Singer of the Long War, child of the reeds and Finder of Lost Wells,
    child of Hesper and Thief of the Tin Crown, child of exiles and Shield of Seven Villages"""
)
GIFTS = _list(
    """a voice that parts water, the unbreaking spear, a cloak of leaves, sandals of the west wind,
    a lantern that shows lies, the strength of ten oxen, a hound of living bronze, a honeyed tongue,
    eyes that see by starlight, a rope with no end, the speech of birds, a shield like a mirror,
    a cup that never empties, hands that cannot burn, a borrowed shadow, a ship in a walnut shell"""
)
TITLES = _list(
    """The Stolen Dawn, The Salt Road, The Bronze Oath, The Ninth Wave, The Ashen Crown,
    The Long Drought, The Silent Oracle, The Red Harvest, The Hollow Hill, The Last Ferry,
    The Broken Yoke, The Amber Tide, The Winter Lion, The Unlit Altar, The Serpent’s Due,
    The Drowned Bell, The Thirteenth Moon, The Tin Isles, The Weeping Gate, The Black Sail"""
)
OBJECTS: dict[Target, tuple[str, ...]] = {
    "person": _list(
        """the Drowned King, the Veiled Sibyl, the Tyrant of Kos, the Twice-born Prince,
        the Witch of the Pass, the Blind Admiral, the Queen of Reeds, the Runaway Priest"""
    ),
    "item": _list(
        """the Sun-lamp, the First Plough, the Horn of Tides, the Loom of Years, the Amber Mask,
        the Oath Stone, the Ivory Oar, the Jar of Winds"""
    ),
    "monster": _list(
        """the Bronze Boar, the Marsh Hydra, the Eater of Ships, the Ash Serpent, the Glass Bull,
        the Night Harpy, the Pale Lion, the Cave Mother"""
    ),
}
PLACES: dict[Hazard, tuple[str, ...]] = {
    "army": _list("Red Phalanx, Siege of Ankor, Chariot Host, Field of Spears"),
    "creature": _list("Toll Giant, Hungry Cyclops, Old Gatekeeper, Riddling Beast"),
    "obstacle": _list("Fallen Bridge, Sealed Gate, Broken Stair, Flooded Mine"),
    "river": _list("Black Ford, Snake River, White Rapids, Ox Crossing"),
    "mountains": _list("Goat Pass, Thunder Peaks, Eagle Stair, The Grey Teeth"),
    "sea": _list("Widow Strait, Wine-dark Gulf, Gull Reach, Storm Narrows"),
    "desert": _list("Salt Waste, Singing Dunes, Anvil Sands, Bone Flats"),
    "swamp": _list("Glass Marsh, Heron Fen, Sunken Fields, Leech Mere"),
    "forest": _list("Elder Wood, Cedar Deeps, Wolf Pines, Thorn Wold"),
    "territory": _list("Raider Hills, Tyrant’s March, Watched Road, Outlaw Coast"),
    "magic": _list("Sleeping Vale, Whisper Stones, Mirror Grove, Endless Noon"),
}


def for_kind(kind: Hazard | Target) -> tuple[str, ...]:
    return PLACES.get(cast(Hazard, kind)) or OBJECTS[cast(Target, kind)]


def unused(things: Sequence[str], used: Iterable[str], turn: int = 0) -> tuple[str, ...]:
    """What is left to suggest; all, once none is left. The first for a `turn` stays until used."""
    taken, start = {thing.casefold() for thing in used}, turn % len(things)
    turned = (*things[start:], *things[:start])
    return tuple(thing for thing in turned if thing.casefold() not in taken) or turned


def god_of(domain: str, word: str = "god") -> str:
    return f"{word} of {'the ' * (domain in _WITH_THE)}{domain}"
