"""The moves' titles in a scenario's own words, where it has monsters, humans or gods."""

from functools import lru_cache

from companion.games.cage_match.rules import casting, fates
from companion.games.cage_match.scenarios.model import SpecialRules
from companion.rules.offers import Action
from companion.rules.wording import a_or_an, capital


def in_its_words(action: Action, rules: SpecialRules) -> Action:
    title, who = _words(rules).get(action.name, (action.title, action.who))
    return action.model_copy(update={"title": title, "who": who})


@lru_cache(maxsize=8)
def _words(rules: SpecialRules) -> dict[str, tuple[str, str]]:
    """By a move's name: its title, and the question of whose move it is."""
    own, second = rules.character, rules.second_character
    words: dict[type, tuple[str, str]] = {}
    if own != SpecialRules().character:
        words |= {
            casting.NameCharacter: (f"Name {a_or_an(own)}", f"Whose {own}?"),
            fates.Fate: (fates.Fate.title, f"Whose {own} dies, or lives again?"),
            fates.Conceive: (f"Note my secret {own}", fates.Conceive.who),
            fates.Reveal: (f"Reveal {a_or_an(own)}", f"Whose {own} comes into full view?"),
            fates.Replace: (f"New {own}", fates.Replace.who),
            fates.StayDead: (fates.StayDead.title, f"Who declines a new {own}?"),
            fates.SwapBack: (f"Return to an old {own}", f"Who returns to an old {own}?"),
        }
    if second:
        fate = f"{a_or_an(second)}’s fate"
        words |= {
            casting.NameSecond: (f"Name {a_or_an(second)}", f"Whose {second}?"),
            fates.SecondFate: (capital(fate), f"Whose {second} dies, or lives again?"),
        }
    return {move.__name__: pair for move, pair in words.items()}
