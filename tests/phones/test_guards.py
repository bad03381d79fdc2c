import asyncio
import contextlib

import aiohttp
import pytest
from PySide6.QtGui import QImage
from yarl import URL

from companion.hands.limits import Limits, Rate
from companion_ui.theme.images import encoded
from tests.support.expedition import Trip
from tests.support.night import until
from tests.support.sitting import JAMES, KATE, MICHELLE, Sitting


async def connection(night):
    return await asyncio.open_connection("127.0.0.1", night.phones.server.port)


async def is_dropped(reader):
    with contextlib.suppress(ConnectionError):
        return await asyncio.wait_for(reader.read(), 20) == b""
    return True


async def test_a_visitor_with_no_code_learns_nothing_and_guesses_slowly(night):
    game = await night.lay(Sitting)
    kate, silent = await night.seated(KATE), await night.wire()
    await silent.say("sit", seat=JAMES)
    await silent.say("move", id="a", game=1, **kate.prepared("Speak"))
    await silent.say("look", tab="table")
    game.tell()
    await silent.settle()
    assert [said["say"] for said in silent.heard] == ["refused", "pong"]

    reasons = []
    for code in [*"abcde", night.room.code]:
        guess = await night.wire(code=code, screen=code == "a")
        await until(lambda guess=guess: guess.closed)
        (told,) = guess.heard
        reasons.append(told["why"])
    assert set(reasons[:5]) == {"That is not the room code on the TV."}
    assert reasons[5].startswith("Too many wrong codes")
    assert await (await night.wire(key=kate.key)).next("hand")


async def test_only_the_pages_own_files_are_served_and_only_to_its_own_name(night):
    await night.lay(Sitting)
    get, origin, port = night.client.get, night.origin, night.phones.server.port

    policy = (await get(origin)).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    for path in ("/../pyproject.toml", "/%2e%2e/data.py", "//main.js", "/Cinzel-OFL.txt", "/ui"):
        assert (await get(URL(origin + path, encoded=True))).status == 404
    assert (await get(origin, headers={"Host": f"elsewhere.test:{port}"})).status == 421
    assert (await night.client.post(f"{origin}/photo")).status == 403
    for other in (None, "null", "http://elsewhere.test", "http://127.0.0.1:1"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await night.client.ws_connect(f"{origin}/socket", origin=other)


async def test_a_message_cannot_choose_its_seat_or_reach_past_its_hand(night):
    game = await night.lay(Sitting)
    james, step = await night.seated(JAMES), game.state.step

    assert await james.move("Speak") == "It is Kate’s turn."
    assert "understand" in await james.write("move", seat=KATE, **james.prepared("Speak"))
    assert "does not ask for" in await james.move("Challenge", **{"?whose": MICHELLE})
    assert await james.move("RecordChallenge") == "That move is not in your hand."
    await james.say("sit", seat=KATE)
    await james.say("hello", key="another")
    await james.settle()
    assert james.news["seat"] == JAMES and game.state.step == step


async def test_nonsense_is_refused_and_too_much_ends_the_socket(night):
    await night.lay(Sitting)
    kate = await night.seated(KATE)
    window = '{"say":"window","width":99,"height":99,"density":NaN}'
    for text in ("", "[]", "[" * 5000, '{"say":"x"}', '{"say":"look","move":"\\ud800"}', window):
        await kate.socket.send_str(text)
        assert await kate.next("garbled")
    assert "nothing to tick" in await kate.write("tick", line=1, count=1)
    await kate.draw([0, 0], [50, 50])
    assert "no map" in kate.last("refused")["why"]
    reader, writer = await connection(night)
    writer.write(b"\x16\x03\x01 not HTTP\r\n\r\n")
    assert b" 400 " in await reader.readline()
    writer.close()

    await kate.socket.send_str("x" * (Limits().message_bytes + 1))
    await until(lambda: kate.closed and not night.room.phones)


async def test_a_flooding_phone_is_cut_off_while_the_rest_play_on(night):
    await night.lay(Sitting)
    kate, james = await night.seated(KATE), await night.seated(JAMES)
    with contextlib.suppress(ConnectionError):
        for count in range(5000):
            await james.say("look", tab=("more", "table")[count % 2])

    assert await kate.move("Speak") == ""
    await until(lambda: james.closed)
    assert len(james.all("hand")) < 100
    assert night.room.presence == {KATE: "connected", JAMES: "offline"}


async def test_moves_beyond_a_seats_rate_are_refused(night):
    night.phones.limits = Limits(writes=Rate(2, 0.001))
    await night.lay(Sitting)
    kate, james = await night.seated(KATE), await night.seated(JAMES)

    answers = [await james.write("jot", text=text) for text in "abc"]

    assert answers == ["", "", "That is too fast. Wait a moment."]
    assert await kate.move("Speak") == ""


def choke(night, wire):
    """The last phone to arrive stops reading, with more on its way than the buffers hold."""
    transport, line = wire.socket._response.connection.transport, night.room.phones[-1].line
    transport.pause_reading()
    line.tell("ballast", text="x" * 30_000_000)
    line.tell("ballast", text="x" * 1_000_000)
    return transport, line


async def test_a_phone_that_takes_nothing_holds_nobody_up(night):
    night.phones.limits = Limits(stuck_seconds=600, silence_seconds=600)
    game = await night.lay(Sitting)
    kate, james = await night.seated(KATE), await night.seated(JAMES)
    transport, stuck = choke(night, james)

    assert await kate.move("Speak") == ""
    assert kate.news["step"] == game.state.step and stuck.open
    transport.abort()


async def test_a_phone_that_takes_nothing_is_dropped(night):
    night.phones.limits = Limits(stuck_seconds=1, silence_seconds=600)
    await night.lay(Sitting)
    transport, _ = choke(night, await night.seated(JAMES))

    await until(lambda: night.room.presence[JAMES] == "offline")
    transport.abort()


async def test_connections_are_counted_and_an_idle_one_is_dropped(night):
    night.phones.limits = Limits(connections_each=3, greeting_seconds=2)
    await night.lay(Sitting)
    kate = await night.seated(KATE)
    idle = [await connection(night) for _ in range(2)]

    with pytest.raises(aiohttp.ClientError):
        await night.client.get(night.origin)

    for reader, writer in idle:
        assert await is_dropped(reader)
        writer.close()
    assert (await night.client.get(night.origin)).status == 200
    assert await kate.move("Speak") == ""


async def test_screens_and_unseated_phones_have_a_limit(night):
    night.phones.limits = Limits(screens=1, sockets=2)
    await night.lay(Sitting)
    code = night.room.code

    for screen, first, why in ((True, "bytes", "screens"), (False, "lobby", "phones")):
        assert await (await night.wire(code=code, screen=screen)).next(first)
        one_more = await night.wire(code=code, screen=screen)
        assert (await one_more.next("stranger"))["why"].startswith(f"Too many {why}")


async def test_a_photo_needs_a_seat_with_a_map_and_is_held_to_its_limits(night):
    night.phones.limits = Limits(photos=Rate(5, 0.001), photo_bytes=2**20)
    trip = await night.lay(Trip)
    trip.host("QuickFill", part="explorers")
    trip.host("QuickFill", part="districts")
    kate = await night.seated(KATE)

    def jpeg(width):
        image = QImage(width, 100, QImage.Format.Format_RGB32)
        image.fill(0)
        return encoded(image, "JPEG")

    async def post(data, key=kate.key):
        headers = {"Origin": night.origin, "Authorization": f"Bearer {key}"}
        return (await night.client.post(f"{night.origin}/photo", data=data, headers=headers)).status

    assert await post(jpeg(100), "guess") == 403
    assert await post(jpeg(100)) == 422  # its map is not open
    await kate.open_map()
    assert await post(bytes(2**20 + 1)) == 413
    assert [await post(bad) for bad in (b"<svg/>", jpeg(100)[:-40], jpeg(9000))] == [422] * 3
    assert trip.table.campaign.maps.entries() == []
    assert [await post(jpeg(100)), await post(jpeg(100))] == [200, 429]
