"""No phone tells a result before the stage has shown it."""

from playwright.async_api import expect

from companion.games.cage_match.rules.showdown import Declare
from tests.support.browser import Browser
from tests.support.moments import Theatre, before_the_showdown
from tests.support.sitting import JAMES, KATE, Sitting


async def ready(night):
    theatre = Theatre(night.host)
    game = await night.lay(Sitting)
    assert await night.do(before_the_showdown, game) == KATE
    return theatre, game


async def test_a_phone_is_sent_no_news_until_the_last_lid_is_open(night):
    theatre, game = await ready(night)
    james = await night.seated(JAMES)
    await james.settle()
    heard, step = len(james.heard), game.state.step

    await night.do(game.play, KATE, Declare(lucky=4))
    await james.say("look", tab="table", move="")
    await night.do(theatre.wait, theatre.player.item.script.reveals_at)
    await james.settle()
    assert {message["say"] for message in james.heard[heard:]} == {"suspense", "pong"}

    await night.do(theatre.wait, 400)
    await james.settle()
    assert (james.last("suspense")["hiding"], james.news["step"]) == (False, step + 1)


async def test_the_phone_that_names_the_number_waits_with_the_rest(night, chromium):
    theatre, _ = await ready(night)
    kate = await Browser.seated(night, chromium, KATE)
    cover = kate.page.locator("#suspense")
    await kate.caught_up()

    await kate.tap("My best face")
    await expect(cover).to_be_visible()
    assert theatre.player.hiding and "wins the challenge" not in await kate.words()

    await night.do(night.host.press, "Space")
    await expect(cover).to_be_hidden()
    await kate.sees("wins the challenge")
