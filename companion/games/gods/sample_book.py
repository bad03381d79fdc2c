"""What the Oracle and one player have written in the sample saga's book."""

from companion.games.gods.state import Saga
from companion.games.gods.views.book.past import hero_page, quest_page
from companion.games.gods.views.faces import god_key
from companion.rules.game import Sample

_RUMOUR = "The Veiled Sibyl warned: “Pay the ferryman, but never in coin.”"
_ALOUD = (
    "The wind drops. Far beneath the keel something starts to sing, and one by one your rowers "
    "lay down their oars and lean out to listen."
)
_PLOT = (
    "The pilot is Old Maron, {}’s father, sworn to Ondros since the flood. If anyone calls on "
    "Sefa, the sea must pay its debt and let him go."
)


def write_the_book(table: Sample[Saga]) -> None:
    saga = table.state
    seat, quest = saga.company[0], quest_page(saga.underway().page, saga.era)
    hero, oracle, player = saga.heroes[seat], table.book(saga.oracle), table.book(seat)

    sibyl = oracle.make_page("The Veiled Sibyl", "person")
    oracle.show_page(sibyl)
    oracle.show_page(oracle.make_page("Widow’s Strait", "place"))
    maron = oracle.make_page("Old Maron", "person")
    oracle.make_page("The Urn’s maker", "loose end")

    oracle.write(quest, "rumour", _RUMOUR)
    oracle.write(quest, "singing", _ALOUD, "aloud")
    oracle.write(quest, "plot", _PLOT.format(hero.name))
    oracle.write(sibyl, "veil", "Ondros kept her under Widow’s Strait, until Tavi sent for her.")
    oracle.write(maron, "pilot", "He has not set foot on land since Ondros spared him.")
    oracle.write(god_key("KS"), "grudge", "He will forgive anything for the Sibyl’s return.")
    player.write(hero_page(seat, hero), "home", "I left home to find the Veiled Sibyl.")
    player.write(hero_page(seat, hero), "vow", "I have told nobody what I promised Ondros.")
    for book, key in ((oracle, "rumour"), (oracle, "veil"), (player, "home")):
        book.show(key)
