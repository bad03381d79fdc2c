"""Typed words are never lost."""

import re

import pytest
from playwright.async_api import expect

from companion.games.cage_match.rules import claims
from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.turns import Speak
from companion.games.gods.game import GAME as GODS
from companion.games.gods.setup import Setup
from companion.ink.marks import Label
from companion.table.passages import notes_page
from companion.table.table import Table
from tests.support.browser import SMALLEST, USUAL, Browser
from tests.support.expedition import Trip
from tests.support.marks import marks_of
from tests.support.night import until
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, NAMES, Scripted, Sitting


async def test_a_sentence_that_is_challenged_in_mid_word_can_be_sent_late(night, chromium):
    game = await night.lay(Sitting)
    kate = await Browser.seated(night, chromium, KATE, SMALLEST)
    await kate.type("sentence", "The purser cu")

    await night.do(game.play, JOHN, Challenge())
    await kate.sees("Not sent: the table moved on")
    await kate.page.keyboard.type("ts it loose.")
    await kate.page.reload()
    await kate.sees("Send late")
    await kate.check("match-unsent")
    await kate.play("Send late")

    assert game.story == ["The purser cuts it loose."]
    await expect(kate.page.locator(".unsent")).to_have_count(0)


@pytest.mark.parametrize("size", [SMALLEST, USUAL])
async def test_a_slip_makes_way_for_the_bid_and_then_comes_back(night, chromium, size):
    game = await night.lay(Sitting)
    kate = await Browser.seated(night, chromium, KATE, size)
    await kate.type("sentence", "The purser cuts the last lifeboat loose and")
    await night.do(game.play, JOHN, Challenge())
    await kate.sees("Not sent")

    await night.do(game.bid, 1)

    await expect(kate.button("Bid 2")).to_be_in_viewport(ratio=1)
    await expect(kate.button("5 more")).to_be_in_viewport(ratio=1)
    stepper, bid = [await kate.button(name).bounding_box() for name in ("5 more", "Bid 2")]
    assert stepper["y"] + stepper["height"] <= bid["y"]
    await kate.page.keyboard.type(" jumps.")
    await kate.play("Bid 2")
    await expect(kate.button("Send late")).to_be_in_viewport(ratio=1)
    await kate.play("Send late")
    assert game.story == ["The purser cuts the last lifeboat loose and jumps."]


async def test_a_sentence_that_the_storys_end_overtakes_can_go_to_the_notes(night, chromium):
    game = await night.lay(Sitting)
    kate = await Browser.seated(night, chromium, KATE)
    await kate.type("sentence", "The lamp goes out.")

    await night.do(game.open_sheet)
    await kate.tap("To my notes")

    await until(
        lambda: "The lamp goes out." in night.table.passages(KATE).text_on(notes_page(KATE))
    )
    await expect(kate.page.locator(".unsent")).to_have_count(0)


async def test_an_undo_puts_the_words_back_in_their_field(night, chromium):
    game = await night.lay(Sitting)
    kate = await Browser.seated(night, chromium, KATE)
    await kate.type("sentence", "The lamp")
    await night.do(game.play, KATE, Speak())
    await kate.sees("Not sent")

    await night.do(game.table.undo)

    await expect(kate.page.locator("form textarea")).to_have_value("The lamp")
    await expect(kate.page.locator(".unsent")).to_have_count(0)


async def test_words_in_a_move_that_waits_for_agreement_stay_until_it_is_played(night, chromium):
    await night.open(Table.start(night.campaign(), GODS, Setup(), NAMES[:3], Scripted()))
    kate, maker = await Browser.seated(night, chromium, KATE), await night.seated(JAMES)
    name = kate.page.get_by_role("textbox", name="The god’s name")

    async def propose(*, agreed):
        await kate.tap("Name a god")
        await kate.sees("You agree")
        await maker.settle()
        (asked,) = maker.last("proposals")["proposals"]
        assert await maker.write("agree", proposal=asked["number"], yes=agreed) == ""

    await name.fill("Aurex  the Elder")
    await propose(agreed=False)
    await kate.sees("James says not yet")
    await expect(name).to_have_value("Aurex  the Elder")

    await propose(agreed=True)
    await kate.sees("Aurex the Elder, god of")
    await expect(kate.page.locator(".unsent")).to_have_count(0)


async def test_words_that_an_idea_has_replaced_can_be_had_back(night, chromium):
    trip = await night.lay(Trip)
    kate = await Browser.seated(night, chromium, KATE, SMALLEST)
    await kate.type("Name a district", "Eel market")

    await kate.tap("Give me an idea", "Give me an idea")
    await kate.check("thoth-idea")
    await kate.play("My words", "Fold and pass")

    assert trip.state.districts[0].entries == ["Eel market"]


async def test_a_label_is_written_when_the_map_is_tapped_again(night, chromium):
    trip = await night.lay(Trip)
    trip.set_out().gm("UseMap", map=(drawing := trip.table.new_map()).number)
    gm = await Browser.seated(night, chromium, trip.state.gm)
    await gm.turn_to("Map")
    await gm.tap(re.compile("^Label$"))
    await gm.touch([(0.3, 0.4)])
    await gm.type("The label’s words", "Vats")

    await gm.touch([(0.7, 0.6)])

    await until(lambda: drawing.marks)
    assert [(type(mark), mark.text) for mark in marks_of(drawing)] == [(Label, "Vats")]
    await expect(gm.page.get_by_label("The label’s words")).to_have_value("")


async def test_a_tick_after_handing_in_counts_when_the_last_player_hands_in(night):
    game = await night.lay(Sitting, names=NAMES[:2])
    game.open_sheet(aloud="phones")
    kate, james = await night.seated(KATE), await night.seated(JAMES)
    line = next(one for one in game.state.score_sheet.scoring if not (one.depth or one.node.auto))

    assert await kate.write("hand in") == ""
    assert await kate.write("tick", line=line.number, count=1) == ""
    assert await james.write("hand in") == ""

    assert claims.claimants(game.state, line) == {KATE: 1}


async def test_offline_the_waiting_move_is_shown_and_can_be_changed_or_cancelled(night, chromium):
    game = await night.lay(Sitting)
    game.tell()
    game.play(JAMES, Challenge())
    game.bid(1)
    michelle, step = await Browser.seated(night, chromium, MICHELLE, SMALLEST), game.state.step
    queued = michelle.page.locator(".queued")

    await michelle.cut_off()
    await michelle.tap("Pass")
    await expect(queued).to_contain_text("Pass")
    await michelle.check("match-queued")
    await michelle.tap("Cancel")
    await michelle.reconnect()
    await michelle.caught_up()
    assert game.state.step == step

    await michelle.cut_off()
    await michelle.tap("Pass", "Bid 2")
    await expect(queued.locator("b")).to_have_text("Bid 2")
    await michelle.reconnect()
    await michelle.caught_up()
    assert (game.state.step, game.last_said) == (step + 1, "Michelle bids 2.")


async def test_an_offline_fold_goes_through_though_another_sheet_has_arrived(night):
    trip = await night.lay(Trip)
    james = await night.seated(JAMES)
    fold = james.prepared("Write", text="Eel market")

    trip.play(KATE, "Write")

    assert await james.write("move", again=True, **fold) == ""
    assert trip.state.districts[1].entries == ["Eel market"]
