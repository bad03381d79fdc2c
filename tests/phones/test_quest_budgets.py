"""The frequent moves of Game of the Gods and Gadding-Thoth take few taps on a phone."""

import re

from companion.games.gods.rules.scenes import SetThreats
from tests.support.browser import Browser
from tests.support.expedition import FENNICK, MARL, Trip
from tests.support.gods import ANA, ORACLE, PATRON, STRANGER, Gods

TRAIT = re.compile("^Travel")


async def test_a_quest(night, chromium):
    def begun(campaign):
        gods = Gods(campaign, 2).begin(opposed="KC").weave(PATRON, "QD", "Enemy")
        return gods.host(SetThreats(tokens=9))

    gods = await night.lay(begun)
    oracle, ana = [await Browser.seated(night, chromium, seat) for seat in (ORACLE, ANA)]

    assert await ana.play("Gift of", TRAIT) == 2 and gods.state.action.card
    await night.do(gods.table.undo)
    await night.do(gods.draw, STRANGER)
    assert await oracle.play(re.compile("^Neither")) == 1
    assert await ana.make("CallOnPatron") == 1
    await night.do(gods.table.undo)
    await oracle.caught_up()
    await oracle.play("An enemy steps in", re.compile("Brontor"), "Go on anyway")
    assert gods.state.action.intervention.god == "KC"

    await night.do(gods.roll, 1)
    for _ in range(3):
        await oracle.play("The Object")
    assert gods.quest.object.tokens >= 5
    await oracle.make()
    assert await oracle.make("Cross") <= 3
    assert await oracle.make("ExtraScene") == 1


async def test_a_fight(night, chromium):
    def fighting(campaign):
        trip = Trip(campaign, ("Ana", "Bo", "Cy", "Di", "Ed")).set_out()
        trip.meet("Troll")
        return trip

    trip = await night.lay(fighting)
    marl, fennick = [
        await Browser.seated(night, chromium, trip.explorer(number).owner)
        for number in (MARL, FENNICK)
    ]

    assert await fennick.make("Attack") == 2 and trip.explorer(FENNICK).weapons
    await night.do(trip.table.undo)
    await night.do(trip.meet, "Bat")
    assert await fennick.make("Attack") == 2
    assert await marl.make("Attack") == 2
    await night.do(trip.gm, "Hurt", explorer=MARL, source="exact", amount=3)
    assert await marl.make("UseShield") == 1
    await night.do(trip.play, trip.explorer(MARL).owner, "SwitchDice")
    await marl.caught_up()
    await marl.play(re.compile("^Defend"), re.compile("^9$"))
    assert trip.state.outcome.total == 9
