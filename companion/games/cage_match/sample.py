"""The sample table: The Night Ferry in its fourth round, in the middle of an auction."""

from collections.abc import Callable, Sequence

from companion.games.cage_match.rules.auction import Bid, Challenge, DropOut
from companion.games.cage_match.rules.beads import Black, Give
from companion.games.cage_match.rules.casting import Pick
from companion.games.cage_match.rules.pregame import Begin, ChooseFirst, SkipSetup
from companion.games.cage_match.rules.showdown import RecordChallenge, Rewrite
from companion.games.cage_match.rules.turns import Speak
from companion.games.cage_match.scenarios.library import load_scenario
from companion.games.cage_match.setup import Setup
from companion.games.cage_match.state import Match
from companion.rules.game import Sample
from companion.rules.model import Frozen
from companion.rules.seats import HOST, Seat

NAMES = ("Noor", "Tomas", "Imogen", "Kwame", "Yuki", "Rafa")


def play_sample(start: Callable[[Frozen, Sequence[str]], Sample[Match]]) -> None:
    setup = Setup(scenario=load_scenario("the-night-ferry"))
    table = start(setup, NAMES)
    noor, tomas, imogen, kwame, yuki, rafa = seats = table.state.present

    def tell(*sentences: str) -> None:
        for text in sentences:
            table.play(table.state.turn, Speak(text=text))

    def aloud(payer: Seat, price: int | None, retold: str = "") -> None:
        table.play(payer, RecordChallenge(price="green" if price is None else price))
        if table.state.undecided:
            table.play(payer, Rewrite(text=retold))

    table.play(HOST, ChooseFirst(first=noor))
    table.play(HOST, SkipSetup())
    for seat, character in zip(seats, setup.cast, strict=False):
        table.play(seat, Pick(character=character))
    table.play(HOST, Begin())
    table.play(HOST, Begin())
    tell(
        "Captain Venn announces that all is well, and asks where they are.",
        "Purser Quill counts the passengers again and gets forty-two.",
        "Countess Ilse sends back the soup, which is moving.",
        "Bram drops the Countess’s trunks into the furnace.",
    )
    aloud(imogen, 12, "Bram carries the Countess’s trunks up three decks, weeping.")
    tell(
        "Doctor Sable explains that the knocking is only a herring.",
        "Pip drops out of a ventilator and onto the Captain’s hat.",
        "Captain Venn has Pip clapped in irons.",
    )
    aloud(rafa, 24, "Captain Venn claps Pip on the back and makes the child a lookout.")
    tell(
        "Purser Quill slides a bill under the door of Cabin 13.",
        "The Countess pushes Quill overboard.",
    )
    table.play(tomas, Black())
    tell("Bram whispers to the boiler until she coughs.", "Doctor Sable’s bag swallows Bram whole.")
    aloud(kwame, 33, "Doctor Sable’s bag swallows Bram’s novel, and is ill.")
    tell("Pip sells the Captain’s compass to something in the fog.")
    aloud(noor, 19, "Pip returns the Captain’s compass, which now points down.")
    tell("Captain Venn writes “uneventful” in the log.", "Quill fines Pip for lurking.")
    table.play(kwame, Give(to=rafa, beads=5))
    aloud(tomas, 26)
    tell(
        "The Countess recognises the knocking as her third husband’s.",
        "Bram locks Pip in the coal hole.",
    )
    aloud(rafa, 25, "Bram lets Pip out of the coal hole, and wishes he had not looked inside.")
    tell("Doctor Sable finds seawater in the teapot.")
    aloud(yuki, 7)
    tell("Pip hears something knock below the hold.")
    aloud(rafa, None)
    tell(
        "Captain Venn orders every lamp put out.",
        "Purser Quill cuts the last lifeboat loose while the Countess hunts for pearls.",
    )
    table.play(imogen, Challenge())
    for seat, bid in ((imogen, 3), (kwame, 0), (yuki, 4), (rafa, 0), (noor, 5), (tomas, 7)):
        table.play(seat, Bid(beads=bid) if bid else DropOut())
