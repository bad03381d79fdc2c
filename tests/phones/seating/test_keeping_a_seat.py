"""A seat goes to the right person, and stays theirs whatever the browser or the laptop forgets."""

import asyncio
import json
import re

from companion.hands.addresses import own_name
from companion.store.phone_keys import Keys, fingerprint, new_key
from tests.support.browser import SMALLEST, Browser
from tests.support.night import until
from tests.support.sitting import JAMES, KATE, Sitting


async def test_a_name_that_is_taken_is_asked_about(night, chromium):
    await night.lay(Sitting)
    phone = await Browser.open(night, chromium, SMALLEST)
    await phone.type("Add your name", "kate")
    await phone.tap("Sit down")
    await phone.sees("Are you that Kate?")
    await phone.check("lobby-same-name")
    await phone.tap("No, I am someone else")
    await phone.sees("Add an initial")
    assert night.room.presence == {}

    await phone.tap("Sit down", "Yes, I am Kate")

    await phone.sees("Connected")
    assert night.room.presence == {KATE: "connected"}


async def test_the_lock_outlasts_a_restart_and_a_request_a_reload(night, chromium):
    await night.lay(Sitting)
    await night.do(night.host.click, "phones", "lock")
    await night.restart()
    phone = await Browser.open(night, chromium)
    await phone.tap("Kate")
    await phone.sees("Ask the host")

    await phone.page.reload()

    await phone.sees("Ask the host")
    await night.do(night.host.click, "phones", "allow Kate")
    await phone.sees("Connected")


async def test_a_seat_outlasts_a_new_code_and_the_loss_of_the_pages_storage(night, chromium):
    await night.lay(Sitting)
    phone = await Browser.seated(night, chromium, KATE)
    await phone.type("sentence", "Half a thought")
    await night.do(night.room.change_code)
    await phone.page.goto("about:blank")
    await phone.page.goto(f"{phone.address}/#{night.room.code}")
    await phone.sees("Connected")
    assert await phone.page.locator("textarea").input_value() == "Half a thought"
    (cookie,) = await phone.page.context.cookies()
    assert cookie["httpOnly"]

    await phone.page.evaluate("localStorage.clear()")
    await phone.page.goto("about:blank")
    await phone.page.goto(phone.address)

    await phone.sees("Connected")
    assert night.room.presence == {KATE: "connected"}


async def test_a_key_that_was_kept_under_its_room_code_still_opens_its_seat(night, chromium):
    game = await night.lay(Sitting, on=False)
    Keys(game.campaign.file).give(JAMES, fingerprint(key := new_key()))
    await night.do(night.phones.turn_on, ("127.0.0.1", 0))
    phone = await Browser.open(night, chromium, path="/")
    for name, kept in (("key", new_key()), ("key BCDFG", key)):
        await phone.page.evaluate("(it) => localStorage.setItem(...it)", [name, json.dumps(kept)])

    await phone.page.reload()

    await phone.sees("Connected")
    assert night.room.presence == {JAMES: "connected"}


async def test_a_listener_that_windows_closes_is_opened_again_with_no_error(night):
    await night.lay(Sitting)
    kate, server = await night.seated(KATE), night.phones.server
    port, loop = server.port, asyncio.get_running_loop()

    async def accept_coro():
        raise ConnectionResetError

    # What asyncio's loop for Windows does when a connection is reset before it is accepted.
    task = asyncio.ensure_future(accept_coro())
    await asyncio.wait([task])
    loop.call_exception_handler({"message": "", "exception": task.exception(), "future": task})
    loop.call_exception_handler({"message": "Accept failed on a socket", "exception": OSError()})
    server._listening.close()
    assert server.is_deaf

    await until(lambda: not server.is_deaf)
    assert (await night.seated(JAMES)).news["seat"] == JAMES
    assert await kate.move("Speak") == "" and night.phones.server.port == port


async def test_a_page_that_opens_no_socket_says_so_and_offers_the_other_address(night, chromium):
    await night.lay(Sitting)
    phone = await Browser.open(night, chromium, SMALLEST, "/")
    await phone.page.goto("about:blank")
    await phone.page.route_web_socket(re.compile("/socket"), lambda socket: socket.close())
    other = f"{own_name()}:{night.phones.server.port}"

    await phone.page.goto(f"{phone.address}/#{night.room.code}")
    await phone.sees("will not open a connection")
    assert await phone.page.get_by_role("link").count() == 0  # it is on that address already

    phone.address = night.origin
    await phone.page.goto(night.phones.link)
    link = phone.page.get_by_role("link", name=other)
    assert await link.get_attribute("href") == f"//{other}/#{night.room.code}"
    await phone.check("no-socket")
