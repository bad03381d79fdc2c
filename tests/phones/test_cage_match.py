import re

from playwright.async_api import expect

from companion.games.cage_match.rules import claims
from companion.rules.seats import HOST
from tests.support.browser import SMALLEST, TABLET, USUAL, Browser
from tests.support.night import until
from tests.support.sitting import JAMES, KATE, MICHELLE, NAMES, Sitting

HANDS = ("112345", "122345", "666541")


async def three_phones(night, chromium, *scenario, **options):
    game = await night.lay(Sitting, *scenario, names=NAMES[:3], **options)
    sizes = {KATE: USUAL, JAMES: SMALLEST, MICHELLE: TABLET}
    return game, *[await Browser.seated(night, chromium, *pair) for pair in sizes.items()]


async def test_a_whole_match_is_played_on_phones_within_the_tap_budgets(night, chromium):
    game, kate, james, michelle = await three_phones(night, chromium, begin=False)
    assert await kate.page.evaluate("isSecureContext") is False
    await kate.check("match-first")
    await kate.play("Kate")
    await kate.check("match-setup")
    while game.state.phase == "setup":
        await kate.play(re.compile(night.table.actions()["ReadOn"].offers[HOST].label))
    await james.check("match-cast")
    for phone, member in zip((kate, james, michelle), game.state.setup.cast.values(), strict=False):
        await phone.play(member.name)
    while game.state.phase != "story":
        await kate.play(night.table.actions()["Begin"].offers[HOST].label)

    await kate.type("sentence", "The purser <b>cuts</b> the last lifeboat loose.")
    await kate.check("match-turn")
    await kate.play("I have spoken")
    await michelle.sees("The purser <b>cuts</b> the last lifeboat loose.")
    await michelle.check("match-listening")
    await james.check("match-turn-small")
    game.will_roll(*HANDS)
    await michelle.play("Challenge")
    assert await michelle.page.locator(".die").count() == 0
    await michelle.tap("Your dice: covered")
    await expect(michelle.button("Your dice: 1, 4, 5, 6, 6, 6")).to_be_visible()
    await michelle.check("match-bid-tablet")
    await michelle.play("Bid 1")
    await kate.tap("Your dice", "5 more")
    await kate.check("match-bid")
    await kate.play("Bid 7")
    await james.type("bid?", "12")
    await james.check("match-bid-small")
    await james.play("Bid 12")
    await michelle.tap("Give beads")
    await michelle.tap("James")
    await michelle.check("match-give")
    await michelle.play(re.compile("^3$"))
    await michelle.play("Pass")
    await kate.tap("Seize the bid")
    await kate.check("match-green")
    await kate.play("Seize the bid")
    await kate.check("match-declare")
    await kate.button(re.compile("^6$")).tap(force=True)
    await kate.sees("a face that you rolled most often")
    await kate.play(re.compile("^1$"))
    await james.play("Gift the win", "Michelle", "Gift the win")
    await michelle.type(re.compile("."), "The lifeboat was never there.")
    await michelle.check("match-rewrite")
    await michelle.play("retold it")
    await kate.play("Strike out", "Strike out")
    players = game.state.players
    assert [players[seat].beads for seat in (KATE, JAMES, MICHELLE)] == [50, 53, 47]
    assert players[KATE].specials == {"white": 1, "black": 0, "green": 1}  # C45

    await james.turn_to("Mine")
    await james.type("Your private notes", "Kate has the key.")
    await until(lambda: night.table.draft(JAMES, "notes") == "Kate has the key.")
    await james.check("match-mine")
    await james.button("Share my notes").dblclick()
    await james.tap("Share my notes")
    await james.check("match-sharing")
    assert night.table.journal().entries("notes") == []
    await james.play("Yes, show all my notes")
    assert [told.quote for told in night.table.journal().entries("notes")] == ["Kate has the key."]
    await james.turn_to("Table")
    await james.sees("plays a black bead")
    await james.check("match-table")
    await james.turn_to("Play")
    await kate.turn_to("More")
    await kate.sees("The seats")
    await kate.sees("I have seen the score sheet")
    await kate.check("match-more")
    await kate.type("Find a move", "BACK co")
    await expect(kate.page.locator("main [data-move]")).to_have_text([re.compile("^Come back")])
    await kate.check("match-more-found")
    await kate.type("Find a move", "vote end")
    await kate.play(game.table.game.moves["VoteToEnd"].title, re.compile("vote|end", re.IGNORECASE))
    await kate.check("match-vote")
    await kate.play("Yes")
    await james.play("Yes")
    if game.state.vote:
        await michelle.play("No")
    assert game.state.phase == "closing"
    await kate.propose("The End", "The End", to=[james])
    await kate.tap("On phones", "Open the score sheet")
    await kate.check("match-seal")
    await kate.propose("Open the score sheet", to=[james, michelle])

    line = next(
        one for one in game.state.score_sheet.scoring if one.mode == "sole" and not one.node.auto
    )
    for phone in (kate, james):
        await phone.tap(line.text, role="checkbox")
        await phone.caught_up()
    await kate.check("match-claims")
    await james.check("match-claims-small")
    await kate.play("Hand in")
    await james.play("Hand in")
    await kate.sees("Waiting for Michelle")
    assert claims.claimants(game.state, line) == {}
    await michelle.play("Hand in")
    await kate.check("match-clash")
    await kate.propose("James", to=[james])
    await james.caught_up()
    await james.sees("Any objections?")
    claim = james.page.locator(".roster li", has_text="One of three left alive").first
    await expect(claim).to_contain_text("+4")
    await expect(james.button("No objections")).to_be_in_viewport(ratio=1)
    await james.sees("Your own lines")
    await james.check("match-review")
    await james.propose("No objections", to=[kate, michelle])
    await kate.sees("James wins")
    await expect(kate.page.locator(".roster li").first).to_contain_text("1. James")
    assert (await kate.words()).count("James wins") == 1
    await kate.check("match-result")


async def test_a_phone_cut_off_in_mid_auction_comes_back_to_its_dice(night, chromium):
    game, kate, james, michelle = await three_phones(night, chromium)
    game.tell()
    game.will_roll(*HANDS)
    await james.play("Challenge")
    await james.play("Bid 1")

    await michelle.cut_off()
    await michelle.tap("Pass")
    await michelle.sees("You are offline")
    await kate.sees("Michelle offline")
    await kate.sees("Waiting for Michelle")
    await kate.check("match-offline-other")
    await michelle.check("match-offline")
    assert "phones" in night.host.controller.director.scene._items
    await night.do(night.host.click, "main")
    assert night.host.last_said == "Michelle bids 2."
    await kate.play("Bid 3")
    await james.play("Bid 4")

    await michelle.reconnect()
    await michelle.sees("The table moved on before that arrived")
    assert MICHELLE not in game.state.auction.passed
    await night.restart()
    await michelle.page.reload()
    await michelle.tap("Your dice")
    await expect(michelle.button("Your dice: 1, 4, 5, 6, 6, 6")).to_be_visible()
    await michelle.play("Bid 5")
    await kate.play("Pass")


async def test_a_long_sheet_is_searched_and_its_ticks_outlast_a_reload(night, chromium):
    game = await night.lay(Sitting, "pantheon", NAMES)
    game.open_sheet(aloud="phones")
    kate = await Browser.seated(night, chromium, KATE, SMALLEST)
    await kate.check("pantheon-claims")
    parent = next(one for one in game.state.score_sheet.scoring if one.children and not one.depth)
    bonus = kate.button(parent.children[0].text, "checkbox")
    await expect(bonus).to_have_count(0)

    await kate.type("Search the lines", parent.text.upper())
    await expect(kate.page.get_by_role("checkbox")).to_have_count(1)
    await kate.tap(parent.text, role="checkbox")
    await kate.page.reload()

    await expect(kate.button(parent.text, "checkbox")).to_be_checked()
    await expect(bonus).not_to_be_checked()
    await kate.sees("1 tick, secret until all are in")
    await night.do(night.table.send, HOST, "SwitchTotals", {})
    await kate.sees(f"{parent.points} points, secret")


async def test_a_reload_returns_to_the_page_and_the_move_that_were_being_typed_in(night, chromium):
    await night.lay(Sitting)
    kate = await Browser.seated(night, chromium, KATE)
    await kate.turn_to("Mine")
    await kate.type("Your private notes", "James has the")
    await kate.page.reload()
    await expect(kate.page.get_by_label("Your private notes")).to_have_value("James has the")

    await kate.turn_to("More")
    await kate.tap("Add a player")
    await kate.type("Who is joining?", "Imog")
    await kate.page.reload()
    await expect(kate.page.get_by_role("textbox", name="Who is joining?")).to_have_value("Imog")
