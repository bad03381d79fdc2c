import os
import re
import socket
import subprocess
import sys

import aiohttp
import pytest
import zxingcpp
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from companion.hands.addresses import Address
from companion.rules.seating import AddSeat, Leave
from companion.rules.seats import HOST, MOST_PLACES
from companion.table.sample import write_sample
from companion_ui.stage.join_overlay import JoinInfo
from companion_ui.stage.snapshot import render_scene
from tests.support.browser import SMALLEST, Browser
from tests.support.expedition import Trip
from tests.support.gods import Gods
from tests.support.night import until
from tests.support.sitting import JAMES, KATE, NAMES, Sitting


def scanned(night, width=1920):
    image = render_scene(night.host.controller.director.scene, QSize(width, width * 9 // 16))
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = memoryview(bytes(grey.constBits())).cast("B", (grey.height(), grey.width()))
    return [code.text for code in zxingcpp.read_barcodes(pixels)]


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program.getsockname()[1]


@pytest.mark.parametrize("game", [Sitting, Gods, Trip])
async def test_one_click_puts_a_code_on_the_stage_that_can_be_scanned(night, game, busy_port):
    night.host.controller.settings.port = busy_port
    await night.lay(game, on=False)
    assert night.phones.server is None and scanned(night) == []

    await night.do(night.host.click, "phones")
    port = night.phones.server.port
    link = f"http://127.0.0.1:{port}/#{night.room.code}"
    assert port != busy_port
    assert scanned(night, 480) == [link]
    await night.do(night.host.press, "Esc")
    assert scanned(night) == [link]
    assert (await night.client.get(link)).status == 200

    await night.do(night.host.click, "phones", "phones off")
    assert scanned(night) == []
    with pytest.raises(aiohttp.ClientConnectorError):
        await night.client.get(link)


async def test_the_longest_address_can_still_be_scanned_from_the_corner(night):
    await night.lay(Gods, on=False)
    link = "http://192.168.100.123:65535/#WWWWW"  # only drawn
    company = JoinInfo(link, "192.168.100.123:65535", "WWWWW", large=False, seats=())

    night.host.controller.director.set_join_info(company)

    assert scanned(night) == [link]


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, loopback has only one address.")
async def test_the_address_follows_the_network_and_the_host_may_choose(night, network, busy_port):
    night.host.controller.settings.port = busy_port
    network[:] = [Address("127.0.0.9", "VPN")]
    await night.lay(Sitting, on=False)
    night.phones.watch.setInterval(10)
    await night.do(night.host.click, "phones")
    assert "on no network" in night.host.words()

    for host in ("127.0.0.2", "127.0.0.3"):
        network[:] = [Address(host, "Wi-Fi"), Address("127.0.0.9", "VPN")]
        await until(lambda host=host: night.phones.address.startswith(host))
        assert scanned(night, 480) == [night.phones.link]
        assert (await night.client.get(night.origin)).status == 200

    await night.do(night.host.click, "address 127.0.0.9")
    assert night.phones.address.startswith("127.0.0.9:")


async def test_the_console_says_why_nobody_may_be_getting_through(night):
    await night.lay(Sitting, on=False)
    night.phones.patience.setInterval(10)
    await night.do(night.phones.turn_on, ("127.0.0.1", 0))
    await night.do(night.host.press, "F5")

    await until(lambda: "No phone has got through" in night.host.words())
    await night.do(night.host.press, "H")
    assert f"open TCP port {night.phones.server.port}" in night.host.words()
    await night.client.get(night.origin)
    assert "No phone has got through" not in night.host.words()


async def test_a_newcomer_types_the_code_and_adds_their_name(night, chromium):
    await night.lay(Sitting, names=(*NAMES[:5], "W" * 40, "Alexandria Montgomery-Smythe"))
    phone = await Browser.open(night, chromium, SMALLEST, "/")
    await phone.type("room code", "WRONG")
    await phone.tap("Join")
    await phone.sees("That is not the room code")
    await phone.check("join-code")
    await phone.type("room code", night.room.code.lower())
    await phone.tap("Join")
    await phone.sees("Who are you?")
    await phone.check("join-lobby")
    name = "<img src=x onerror=alert(1)> Montgomery"
    await phone.type("Add your name", name)
    await phone.tap("Sit down")

    await phone.sees("Connected")
    assert night.state.seats[-1].name == name == await phone.page.locator("h1").inner_text()
    await phone.check("join-long-name")
    await phone.tap("Give beads")
    await phone.check("join-long-seats")
    await phone.page.goto(phone.address)
    await phone.sees("Connected")


async def test_taking_over_a_seat_needs_the_host_and_signs_the_old_phone_out(night, chromium):
    await night.lay(Sitting)
    old = await Browser.seated(night, chromium, KATE)
    key = await old.page.evaluate("import('/seating/keys.js').then((keys) => keys.seatKey())")
    new = await Browser.open(night, chromium)
    await new.tap("Kate")
    await new.sees("Ask the host")
    await new.check("join-asking")
    assert night.phones.join_info().news == "A phone asks for Kate’s seat"
    await night.do(night.host.click, "phones", "refuse Kate")
    await new.sees("did not give you that seat")

    await new.tap("Kate")
    await until(lambda: night.room.requests)
    await night.do(night.host.click, "allow Kate")

    await new.sees("Connected")
    await old.sees("Who are you?")
    assert night.phones.join_info().news == "Another phone takes over Kate’s seat"
    assert (await (await night.wire(key=key)).next("stranger", "hand"))["say"] == "stranger"


async def test_a_seat_cannot_be_had_by_adding_its_name_or_past_a_locked_door(night):
    await night.lay(Sitting)
    await night.seated(KATE)
    wire = await night.wire(code=night.room.code)
    await wire.say("sit", name=" kate ", sure=True)
    await wire.settle()
    assert wire.last("lobby")["asks"] == "Kate"

    await night.do(night.host.click, "phones", "lock")
    await wire.say("sit", seat=JAMES)
    await wire.settle()
    assert wire.last("lobby")["asks"] == "James" and not wire.all("hand")


async def test_with_every_place_used_only_someone_who_left_can_sit_down(night):
    game = await night.lay(Sitting, on=False)
    for number in range(MOST_PLACES - len(game.state.seats)):
        game.play(HOST, AddSeat(name=f"Guest {number}", after=KATE))
        game.play(game.state.seats[1].seat, Leave())
    await night.do(night.phones.turn_on, ("127.0.0.1", 0))
    wire = await night.wire(code=night.room.code)

    await wire.say("sit", name="Zed")
    assert "room for 10 players" in (await wire.next("refused"))["why"]
    await wire.say("sit", name="guest 2", sure=True)

    seat = (await wire.next("hand"))["seat"]
    back = game.state.place(seat)
    assert (back.name, back.status) == ("Guest 2", "present")


async def test_a_new_code_shuts_out_all_but_the_seated(night):
    await night.lay(Sitting)
    old = night.room.code
    kate, lurker = await night.seated(KATE), await night.wire(code=old)
    await lurker.next("lobby")

    await night.do(night.host.click, "phones", "new code")

    await until(lambda: lurker.closed)
    assert await kate.move("Speak") == ""
    assert await (await night.wire(code=old)).next("stranger")
    assert await (await night.wire(code=old, key=kate.key)).next("hand")


async def test_the_command_line_listens_and_prints_where(night, chromium, tmp_path):
    write_sample("cage-match", path := tmp_path / "sample.campaign")
    command = [sys.executable, "-m", "companion_ui", str(path), "--phones", "127.0.0.1:0"]
    paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | paths
    ) as app:
        try:
            said = app.stdout.readline()
            port, code = re.fullmatch(
                r"Phones join at http://127.0.0.1:(\d+)/#(\w+)\n", said
            ).groups()
            phone = await Browser.open(night, chromium, path=f"/#{code}", port=port)
            await phone.tap("Imogen", "Your dice")
            await phone.sees("You have")
            await phone.check("sample-bid")
        finally:
            app.terminate()


@pytest.mark.parametrize("where", ["nonsense", "127.0.0.1", "127.0.0.1:70000", "a b:80"])
def test_a_bad_address_on_the_command_line_is_one_line(where):
    command = [sys.executable, "-m", "companion_ui", "--phones", where]
    paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | paths)

    assert done.returncode == 2
    assert "is not an address and port" in done.stderr and "Traceback" not in done.stderr
