"""The F1 help for each phase: what is happening, and the rules that apply."""

from companion.games.thoth.gm_moves import HARD_MOVES, SOFT_MOVES, YESES
from companion.games.thoth.state import Expedition
from companion.rules.sheets import Help


def _lines(book: tuple[str, ...], ours: tuple[str, ...], tips: tuple[str, ...] = ()) -> list[Help]:
    return [
        *(Help(text=text, source="book") for text in book),
        *(Help(text=text, source="ruling") for text in ours),
        *(Help(text=text, source="app") for text in tips),
    ]


_FOLDING = _lines(
    (
        "Everyone starts a district. Each step is written blind, folded, and passed to the left.",
        "The fifth player to hold a district reads it and draws it, with a way up and a way down.",
        "There is one explorer for each player, and a die’s worth more. They are folded too.",
        "A coin decides whether each item survives. Hit points are 2D, and Status is 3D.",
    ),
    (
        "Nobody waits for a round: write whatever has reached you.",
        "You may change an entry until the next one on that sheet is written.",
    ),
    ("Pass the laptop round behind the curtain, or quick-fill, or fold real paper.",),
)
_UNFOLDING = _lines(
    (
        "Everyone asks or answers one question about each explorer.",
        "The first level is drawn at random. Whoever named it is its GM.",
        "The other players share the explorers. The highest Status leads, in name at least.",
    ),
    (
        "Questions are spoken, and can be skipped.",
        "Wretched rolls stand, and so does an empty pack.",
    ),
)
_LEVELS = _lines(
    ("Going up or down draws a new map, and its namer becomes GM.",),
    (
        "A level that you have seen keeps its map, its monsters and its GM.",
        "The new GM’s explorers go to the old GM. Hard moves owed lapse; the doom dice stay.",
        "There is no winner. Go home when the table agrees.",
    ),
)
_HOME = _lines((), ("There is no score. Unfold every district only if you will not go back in.",))
_ATTACKS = {
    "vs_armour": "To attack, roll 3D above the monster’s Armour. A miss earns a hard move.",
    "stunt": "To attack, pass a Stunt. A miss earns a hard move.",
    "auto_hit": "Every attack hits. Roll only its damage.",
}


def _tests(trip: Expedition) -> list[Help]:
    low, high = ("Rank", "Cunning") if trip.house.swap_status_tests else ("Cunning", "Rank")
    status = f"{low} needs your Status or less. {high} needs your Status or more."
    return [
        *_lines(
            ("Roll 3D. Defend needs your Armour or less. Stunt needs your Armour or more.",), ()
        ),
        Help(text=status, source="ruling" if trip.house.swap_status_tests else "book"),
        *_lines(
            (
                "Miss, and the GM gets a hard move and says whether you did it anyway.",
                "Anything slow or loud adds a doom die. A matching pair leaves, for a hard move.",
                f"Soft moves, at any time: {'; '.join(SOFT_MOVES)}.",
                f"To a fair request the GM says one of: {'; '.join(YESES)}.",
                f"Hard moves: {'; '.join(HARD_MOVES)}.",
            ),
            ("Slow and loud together is still one doom die. Helping gives no bonus.",),
        ),
    ]


def _fight(trip: Expedition) -> list[Help]:
    fallen = (
        "dead" if trip.house.zero_hp == "dead" else "down, and can be saved until the GM says not"
    )
    return _lines(
        (
            "There are no turns. Whoever would act first, does.",
            "Melee does 1D, ranged 1D−1, and a two-handed weapon one more.",
            "A shield stops one blow and breaks. Broken, it stops one more and is gone.",
            "A slow action in a fight needs a 6 on 1D, and one doom die when it ends.",
        ),
        (
            _ATTACKS[trip.house.attack],
            "Damage from a hard move allows no Defend, and Armour soaks none of it.",
            f"At 0 HP an explorer is {fallen}. Resting heals, for a doom die.",
        ),
    )


def help_for(trip: Expedition) -> tuple[Help, ...]:
    return (Help(text=_now(trip), source="app"), *_rules(trip))


def _now(trip: Expedition) -> str:
    match trip.phase:
        case "folding":
            return "Everyone writes the city and its explorers in secret, a step at a time."
        case "unfolding" if trip.spotlight:
            return "An explorer is unfolded. Ask about them aloud, and give them a name."
        case "unfolding":
            return "The party is ready. Draw the first level, and its namer becomes the GM."
        case "home":
            return "The expedition is over. The stage shows who came back, and with what."
    if trip.city_shown:
        return "The stage shows the city, who is GM here, and who plays which explorer."
    if trip.foes:
        return "There is a fight. Anyone may attack or try something, and the GM answers."
    return "The GM describes the place. Say what your explorers do, and test what is risky."


def _rules(trip: Expedition) -> tuple[Help, ...]:
    if trip.phase != "exploring":
        return tuple({"folding": _FOLDING, "unfolding": _UNFOLDING, "home": _HOME}[trip.phase])
    own = _lines((), tuple(f"{card.name}: {card.text}" for card in trip.cards.values()))
    if trip.city_shown:
        return (*_LEVELS, *_tests(trip), *own, *_fight(trip))
    if trip.foes:
        return (*_fight(trip), *_tests(trip), *own, *_LEVELS)
    return (*_tests(trip), *own, *_LEVELS, *_fight(trip))
