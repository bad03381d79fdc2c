"""What the Oracle and one player have prepared and written in the sample saga's book."""

from companion.games.gods.rules.quest_hooks import hooks_for
from companion.games.gods.rules.quest_prep import (
    ChangeObject,
    ChangeReason,
    ChangeRoad,
    NameQuest,
    RollQuest,
    TakeHook,
    WorkOn,
)
from companion.games.gods.state import Saga
from companion.games.gods.tables import Hazard
from companion.games.gods.views.book.past import hero_page, quest_page
from companion.games.gods.views.challenges import challenge_page
from companion.games.gods.views.faces import god_key
from companion.rules.game import Sample
from companion.rules.seats import HOST

_RUMOUR = "The Veiled Sibyl warned: “Pay the ferryman, but never in coin.”"
_ALOUD = (
    "The wind drops. Far beneath the keel something starts to sing, and one by one your rowers "
    "lay down their oars and lean out to listen."
)
_PLOT = (
    "The pilot is Old Maron, {}’s father, sworn to Ondros since the flood. If anyone calls on "
    "Sefa, the sea must pay its debt and let him go."
)


_NEXT_ROAD: tuple[tuple[Hazard, str], ...] = (
    ("desert", "The Salt Road"),
    ("territory", "Beacon Coast"),
    ("sea", "Widow’s Strait"),
    ("creature", "The Doorward"),
)
_MARSH = "The water lies so still that you meet your own faces, and they look away first."
_MARSH_NOTE = "Ondros sank the Sun-lamp’s bearer here. Old Maron knows where."


def prepare_the_next_quest(table: Sample[Saga]) -> None:
    """It waits, secret, while the third is played."""
    oracle = table.state.oracle
    table.play(HOST, RollQuest())
    quest = table.state.prepared[0]
    hooks = enumerate(hooks_for(table.state, quest), 1)
    for move in (
        WorkOn(page=quest.page),
        ChangeObject(purpose="Destroy", target="item"),
        NameQuest(name="The Drowned Song", label="the Singing Urn"),
        TakeHook(hook=next((n for n, one in hooks if one.opposed == "KS"), 1)),
        ChangeReason(reason="offence"),
    ):
        table.play(oracle, move)
    for challenge, (kind, name) in zip(quest.hazards_ahead, _NEXT_ROAD, strict=False):
        table.play(oracle, ChangeRoad(challenge=challenge.number, change="pick", kind=kind))
        table.play(oracle, ChangeRoad(challenge=challenge.number, change="label", label=name))
    table.play(oracle, WorkOn(page=table.state.underway().page))


def write_the_book(table: Sample[Saga]) -> None:
    saga = table.state
    seat, quest = saga.company[0], quest_page(saga.underway().page, saga.era)
    hero, oracle, player = saga.heroes[seat], table.book(saga.oracle), table.book(seat)

    sibyl = oracle.make_page("The Veiled Sibyl", "person")
    oracle.show_page(sibyl)
    oracle.show_page(oracle.make_page("Widow’s Strait", "place"))
    maron = oracle.make_page("Old Maron", "person")
    oracle.make_page("The Urn’s maker", "loose end")

    ready = saga.prepared[0]
    strait = challenge_page(quest_page(ready.page), ready.hazards_ahead[:3][-1].number)
    oracle.write(quest, "rumour", _RUMOUR)
    oracle.write(strait, "singing", _ALOUD, "aloud")
    oracle.write(strait, "plot", _PLOT.format(hero.name))
    here = challenge_page(quest, saga.underway().open[-1].number)
    oracle.write(here, "still", _MARSH, "aloud")
    oracle.write(here, "sunk", _MARSH_NOTE)
    oracle.write(sibyl, "veil", "Ondros kept her under Widow’s Strait, until Tavi sent for her.")
    oracle.write(maron, "pilot", "He has not set foot on land since Ondros spared him.")
    oracle.write(god_key("KS"), "grudge", "He will forgive anything for the Sibyl’s return.")
    player.write(hero_page(seat, hero), "home", "I left home to find the Veiled Sibyl.")
    player.write(hero_page(seat, hero), "vow", "I have told nobody what I promised Ondros.")
    for book, key in ((oracle, "rumour"), (oracle, "veil"), (player, "home")):
        book.show(key)
