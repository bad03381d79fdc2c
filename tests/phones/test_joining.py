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
from companion_ui.stage.company import Company
from companion_ui.stage.picture import render_scene
from tests.support.browser import SMALLEST, Browser
from tests.support.evening import until
from tests.support.expedition import Trip
from tests.support.gods import Gods
from tests.support.sitting import JAMES, KATE, NAMES, Sitting


def scanned(evening, width=1920):
    image = render_scene(evening.host.desk.projector.scene, QSize(width, width * 9 // 16))
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = memoryview(bytes(grey.constBits())).cast("B", (grey.height(), grey.width()))
    return [code.text for code in zxingcpp.read_barcodes(pixels)]


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program.getsockname()[1]


@pytest.mark.parametrize("game", [Sitting, Gods, Trip])
async def test_one_click_puts_a_code_on_the_stage_that_can_be_scanned(evening, game, busy_port):
    evening.host.desk.settings.port = busy_port
    await evening.lay(game, on=False)
    assert evening.phones.server is None and scanned(evening) == []

    await evening.do(evening.host.click, "phones")
    port = evening.phones.server.port
    link = f"http://127.0.0.1:{port}/#{evening.room.code}"
    assert port != busy_port
    assert scanned(evening, 480) == [link]
    await evening.do(evening.host.press, "Esc")
    assert scanned(evening) == [link]
    assert (await evening.client.get(link)).status == 200

    await evening.do(evening.host.click, "phones", "phones off")
    assert scanned(evening) == []
    with pytest.raises(aiohttp.ClientConnectorError):
        await evening.client.get(link)


async def test_the_longest_address_can_still_be_scanned_from_the_corner(evening):
    await evening.lay(Gods, on=False)
    link = "http://192.168.100.123:65535/#WWWWW"  # only drawn
    company = Company(link, "192.168.100.123:65535", "WWWWW", large=False, seats=())

    evening.host.desk.projector.set_company(company)

    assert scanned(evening) == [link]


async def test_the_address_follows_the_network_and_the_host_may_choose(evening, network, busy_port):
    evening.host.desk.settings.port = busy_port
    network[:] = [Address("127.0.0.9", "VPN")]
    await evening.lay(Sitting, on=False)
    evening.phones.watch.setInterval(10)
    await evening.do(evening.host.click, "phones")
    assert "on no network" in evening.host.words()

    for host in ("127.0.0.2", "127.0.0.3"):
        network[:] = [Address(host, "Wi-Fi"), Address("127.0.0.9", "VPN")]
        await until(lambda host=host: evening.phones.address.startswith(host))
        assert scanned(evening, 480) == [evening.phones.link]
        assert (await evening.client.get(evening.origin)).status == 200

    await evening.do(evening.host.click, "address 127.0.0.9")
    assert evening.phones.address.startswith("127.0.0.9:")


async def test_the_console_says_why_nobody_may_be_getting_through(evening):
    await evening.lay(Sitting, on=False)
    evening.phones.patience.setInterval(10)
    await evening.do(evening.phones.turn_on, ("127.0.0.1", 0))
    await evening.do(evening.host.press, "F5")

    await until(lambda: "No phone has got through" in evening.host.words())
    await evening.do(evening.host.press, "H")
    assert f"open TCP port {evening.phones.server.port}" in evening.host.words()
    await evening.client.get(evening.origin)
    assert "No phone has got through" not in evening.host.words()


async def test_a_newcomer_types_the_code_and_adds_their_name(evening, chromium):
    await evening.lay(Sitting, names=(*NAMES[:5], "W" * 40, "Alexandria Montgomery-Smythe"))
    phone = await Browser.open(evening, chromium, SMALLEST, "/")
    await phone.type("room code", "WRONG")
    await phone.tap("Join")
    await phone.sees("That is not the room code")
    await phone.check("join-code")
    await phone.type("room code", evening.room.code.lower())
    await phone.tap("Join")
    await phone.sees("Who are you?")
    await phone.check("join-lobby")
    name = "<img src=x onerror=alert(1)> Montgomery"
    await phone.type("Add your name", name)
    await phone.tap("Sit down")

    await phone.sees("Connected")
    assert evening.state.seats[-1].name == name == await phone.page.locator("h1").inner_text()
    await phone.check("join-long-name")
    await phone.tap("Give beads")
    await phone.check("join-long-seats")
    await phone.page.goto(phone.address)
    await phone.sees("Connected")


async def test_taking_over_a_seat_needs_the_host_and_signs_the_old_phone_out(evening, chromium):
    await evening.lay(Sitting)
    old = await Browser.seated(evening, chromium, KATE)
    key = await old.page.evaluate("import('/table.js').then((table) => table.seatKey())")
    new = await Browser.open(evening, chromium)
    await new.tap("Kate")
    await new.sees("Ask the host")
    await new.check("join-asking")
    assert evening.phones.company().news == "A phone asks for Kate’s seat"
    await evening.do(evening.host.click, "phones", "refuse Kate")
    await new.sees("did not give you that seat")

    await new.tap("Kate")
    await until(lambda: evening.room.requests)
    await evening.do(evening.host.click, "allow Kate")

    await new.sees("Connected")
    await old.sees("Who are you?")
    assert evening.phones.company().news == "Another phone takes over Kate’s seat"
    assert (await (await evening.wire(key=key)).next("stranger", "hand"))["say"] == "stranger"


async def test_a_seat_cannot_be_had_by_adding_its_name_or_past_a_locked_door(evening):
    await evening.lay(Sitting)
    await evening.seated(KATE)
    wire = await evening.wire(code=evening.room.code)
    await wire.say("sit", name=" kate ")
    await wire.settle()
    assert wire.last("lobby")["asks"] == "Kate"

    await evening.do(evening.host.click, "phones", "lock")
    await wire.say("sit", seat=JAMES)
    await wire.settle()
    assert wire.last("lobby")["asks"] == "James" and not wire.all("hand")


async def test_with_every_place_used_only_someone_who_left_can_sit_down(evening):
    game = await evening.lay(Sitting, on=False)
    for number in range(MOST_PLACES - len(game.state.seats)):
        game.play(HOST, AddSeat(name=f"Guest {number}", after=KATE))
        game.play(game.state.seats[1].seat, Leave())
    await evening.do(evening.phones.turn_on, ("127.0.0.1", 0))
    wire = await evening.wire(code=evening.room.code)

    await wire.say("sit", name="Zed")
    assert "room for 10 players" in (await wire.next("refused"))["why"]
    await wire.say("sit", name="guest 2")

    seat = (await wire.next("hand"))["seat"]
    back = game.state.place(seat)
    assert (back.name, back.status) == ("Guest 2", "present")


async def test_a_new_code_shuts_out_all_but_the_seated(evening):
    await evening.lay(Sitting)
    old = evening.room.code
    kate, lurker = await evening.seated(KATE), await evening.wire(code=old)
    await lurker.next("lobby")

    await evening.do(evening.host.click, "phones", "new code")

    await until(lambda: lurker.closed)
    assert await kate.move("Speak") == ""
    assert await (await evening.wire(code=old)).next("stranger")
    assert await (await evening.wire(code=old, key=kate.key)).next("hand")


async def test_the_command_line_listens_and_prints_where(evening, chromium, tmp_path):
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
            phone = await Browser.open(evening, chromium, path=f"/#{code}", port=port)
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
