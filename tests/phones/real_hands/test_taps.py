"""A tap acts on what the eye saw."""

import re
import time

from playwright.async_api import expect

from companion.games.cage_match.rules.showdown import Declare, Rewrite
from companion.games.gods.rules.aftermath import PassTime
from companion.games.gods.rules.scenes import SetThreats
from tests.support.browser import Browser
from tests.support.expedition import MARL, Trip
from tests.support.gods import ANA, PATRON, Gods
from tests.support.sitting import JOHN, KATE, MICHELLE, Sitting


def outbid(campaign):
    """Michelle has won the auction against Kate's sentence, and has the best dice."""
    game = Sitting(campaign)
    game.tell(text="The purser cuts the lifeboat loose.")
    game.will_roll("123456", "123456", "666661", "123456")
    game.auction(MICHELLE, 3)
    return game


async def test_a_double_tap_in_a_challenge_is_one_move(night, chromium):
    game = await night.lay(outbid)
    michelle = await Browser.seated(night, chromium, MICHELLE, hasty=True)

    assert await michelle.double_tap("Give beads") == 0
    assert await michelle.double_tap("James") == 0
    await expect(michelle.page.locator(".sheet")).to_contain_text("How many do you give?")
    assert await michelle.double_tap("Cancel") == 0
    assert await michelle.double_tap("My best face") == 1
    assert await michelle.double_tap("I have retold it") == 1

    assert game.state.sentence.status == "replaced"
    assert game.specials(MICHELLE) == {"white": 1, "black": 1, "green": 1}


async def test_a_double_tap_in_a_quest_is_one_action_and_costs_no_patron(night, chromium):
    gods = await night.lay(lambda campaign: Gods(campaign).begin().host(SetThreats(tokens=9)))
    ana = await Browser.seated(night, chromium, ANA, hasty=True)

    assert await ana.double_tap(re.compile("^Warfare")) == 1
    await night.do(lambda: gods.win().host(PassTime(long=False)))
    assert await ana.double_tap(re.compile("^Craft")) == 1

    await ana.sees("Do you take a new Gift?")
    assert gods.standing(PATRON) == "Patron"


async def test_a_double_tap_is_one_fold_or_one_doom_die(night, chromium):
    trip = await night.lay(Trip)
    kate = await Browser.seated(night, chromium, KATE, hasty=True)
    assert await kate.double_tap("Fold and pass") == 1

    await night.do(trip.set_out)
    marl = kate
    if (owner := trip.explorer(MARL).owner) != KATE:
        marl = await Browser.seated(night, chromium, owner, hasty=True)
    assert await marl.double_tap(re.compile("^Roll a doom die|^Doom")) == 1


async def test_a_tap_that_another_players_move_overtakes_does_nothing_and_says_so(night, chromium):
    game = await night.lay(Sitting)
    await night.do(game.tell)
    john = await Browser.seated(night, chromium, JOHN, hasty=True)
    point, at = await john.aim_at(john.button("Challenge")), time.time()

    await night.do(game.tell)
    await john.caught_up()
    await john.tap_at(point, at)

    await john.sees("That changed just as you tapped")
    assert game.state.auction is None


async def test_quick_taps_on_a_stepper_all_count(night, chromium):
    game = await night.lay(Sitting)
    await night.do(game.tell)
    await night.do(game.table.send, JOHN, "Challenge", {})
    john = await Browser.seated(night, chromium, JOHN, hasty=True)

    await john.double_tap("One more")

    await expect(john.button("Bid 3")).to_be_visible()


async def test_after_a_replacement_strike_out_aims_at_the_line_just_told(night, chromium):
    game = await night.lay(outbid)
    await night.do(game.play, MICHELLE, Declare())
    await night.do(game.play, MICHELLE, Rewrite(text="It was never there."))
    john, turn = await Browser.seated(night, chromium, JOHN), game.state.turn

    await expect(john.page.locator("[data-move=Challenge]")).to_be_disabled()
    await john.play("Strike out", "Strike out")

    assert game.state.sentence.status == "struck" and game.state.turn == turn


async def test_an_impatient_player_gets_the_whole_page_at_every_reload(night, chromium):
    await night.lay(Sitting)
    kate = await Browser.seated(night, chromium, KATE)
    refused = []
    kate.page.on("requestfailed", lambda request: refused.append(request.failure))

    for _ in range(15):
        await kate.page.reload()

    assert [why for why in refused if why != "net::ERR_ABORTED"] == []
    await kate.caught_up()
