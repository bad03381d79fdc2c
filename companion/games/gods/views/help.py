"""The F1 help for each phase: what is happening, and the rules that apply."""

from typing import Literal

from companion.games.gods.state import Saga
from companion.games.gods.views.prompt import Situation
from companion.rules.sheets import Help


def _lines(source: Literal["book", "ruling", "app"], *texts: str) -> tuple[Help, ...]:
    return tuple(Help(text=text, source=source) for text in texts)


_PANTHEON = (
    *_lines(
        "book",
        "From the Oracle’s left, each player makes up a god: name, domain, card and one link.",
        "The other gods can wait until play calls for them. Factions are optional.",
    ),
    *_lines(
        "ruling",
        "A link may be to a card that has no name yet.",
        "Two gods have one link. Owing and Creditor are the same debt, seen from each end.",
        "Kin, lovers and the like are ties, written beside the link.",
    ),
    *_lines("app", "On the Tapestry, an arrow points at the god who is owed."),
)
_BETWEEN = (
    *_lines(
        "book",
        "A hero has one trait at +2, two at +1 and two at 0, a patron, and that patron’s Gift.",
        "A quest has a challenge for each hero, kept secret until the heroes reach it.",
        "The last challenge has 3 threats, the one before it 2, the rest 1, and the Object 3.",
        "Between quests, a player may retire a hero and make another.",
    ),
    *_lines(
        "ruling",
        "The Oracle may reroll or pick any part of a quest before the briefing.",
        "The Oracle’s role changes hands between quests, and the Oracle’s own hero rests.",
    ),
    *_lines("app", "Behind the curtain, the Oracle can keep the console and see the road ahead."),
)
_ACTION = (
    *_lines(
        "book",
        "Roll a die and add a trait. With a Gift, draw a card in place of the die.",
        "1, an ace or a joker is a Tragedy: 3 threats, a new god, and watchers take offence.",
        "2 or 3 fails and adds a threat. 4 to 7 removes one, and 8 to 11 removes two.",
        "12 or more is Legendary: three threats go, and watchers are Pleased.",
        "Players tell their successes, and the Oracle tells the rest.",
        "Acting for or against a god moves the hero’s standing by a step.",
        "A hero whom a god is Watching may distract it from what another hero just did.",
        "An extra scene turns into a challenge of one threat on a 1 to 3.",
    ),
    *_lines(
        "ruling",
        "A Gift may be used whenever it fits the story. Drawn cards stay out for the scene.",
        "There are no turns and no bonus for helping. Spare successes are lost.",
        "Asking or distracting a god can add threats, but never removes any.",
        "Only a correction makes peace with an Enemy.",
    ),
)
_FACE = (
    *_lines(
        "book",
        "A patron, or the giver of the quest or the Gift, is allied and counts 10.",
        "An Offended god, the quest’s opposed god or an enemy of the Gift’s giver is a Tragedy.",
        "Any other god counts 10 within its sphere, 1 against it, and otherwise 5.",
        "A god who owes the patron counts 10, and one whom the patron owes counts 1.",
        "A patron can lift a 5 to 10. The Oracle can spend a threat to sink it to 1.",
    ),
    *_lines(
        "ruling",
        "A god who is both allied and opposed is allied, unless it is the hero’s Enemy.",
        "The sphere comes before a debt. The patron’s ally adds 1, and its enemy takes 1.",
        "The hero has first refusal on an intervention, and there is one for each draw.",
    ),
)
_AFTERMATH = (
    *_lines(
        "book",
        "The Oracle updates the Tapestry, and each hero raises a trait, to +3 at most.",
        "A hero may take a new Gift from one patron, who drops to Pleased.",
        "Watching gods lose interest. After a long time, so do Pleased and Offended ones.",
    ),
    *_lines(
        "ruling", "Whoever missed the whole quest does not advance. Abandoning it still counts."
    ),
)

_THREATS = (
    *_lines("book", "A Tragedy adds three threats."),
    *_lines(
        "ruling",
        "They land here, and may move to any challenge not yet overcome, a new one or the Object.",
    ),
)
_SUMMONS = (
    *_lines("book", "A Tragedy involves another god."),
    *_lines("ruling", "That god starts Watching the hero."),
)
_WON = _lines("ruling", "A quest is won when the Object has no threats left.")
_FIRST = {"threats": _THREATS, "summons": _SUMMONS, "won": _WON}

NOW = {
    "god": "A player invents a god, and chooses the face card that stands for it.",
    "link": "The new god needs a history with one other: as ally, enemy, debtor or creditor.",
    "founded": "There are gods enough to start. Name more, or go on to the heroes.",
    "hero": "Each player but the Oracle makes a hero.",
    "unrolled": "The Oracle rolls a quest: its goal, its reason and its challenges.",
    "rolled": "A quest is ready. The Oracle may look it over in secret, then briefs the heroes.",
    "onward": "Nothing bars the way. The Oracle sets the next scene, or an extra one.",
    "challenge": "Any hero may act against the challenge: choose the hero, then a trait.",
    "ruling": "A Gift has drawn a god. The Oracle says how that god takes the deed.",
    "threats": "It is a Tragedy. The Oracle may move its threats, or leave them where they fell.",
    "summons": "The Tragedy has drawn in another god, whom the table may name now or later.",
    "won": "The quest is won. Tell how it ends, then go on to the aftermath.",
    "tapestry": "The Oracle changes any links between gods, and says if a long time passes.",
    "advance": "Each hero who was on the quest raises one trait.",
    "gift": "A hero may ask a patron for a new Gift, at the price of that patronage.",
    "fade": "The gods lose interest, and then the saga is ready for its next quest.",
}


def help_for(saga: Saga, now: Situation) -> tuple[Help, ...]:
    return (*_lines("app", NOW[now.name]), *_FIRST.get(now.name, ()), *_rules(saga, now))


def _rules(saga: Saga, now: Situation) -> tuple[Help, ...]:
    if saga.phase != "quest":
        return {"pantheon": _PANTHEON, "aftermath": _AFTERMATH}.get(saga.phase, _BETWEEN)
    house = saga.setup.house
    natural = "is always a Tragedy" if house.natural_one_tragedy else "still adds the trait"
    counted = "is a Tragedy" if house.counted_one_is_tragedy else "still adds the trait"
    ours = _lines("ruling", f"A 1 on the die {natural}.", f"A god who counts 1 {counted}.")
    return (*_FACE, *ours, *_ACTION) if now.name == "ruling" else (*_ACTION, *ours, *_FACE)
