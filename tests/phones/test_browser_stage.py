import asyncio
import base64
import struct

from playwright.async_api import expect
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from companion.games.cage_match.rules.auction import Challenge
from companion_ui.stage.snapshot import render_scene
from tests.support.browser import Browser
from tests.support.expedition import Trip
from tests.support.night import until
from tests.support.sitting import JAMES, Sitting

BRIGHTEST = """() => stage.getContext("2d").getImageData(0, 0, 1920, 900).data
  .reduce((most, value, index) => (index % 4 < 3 ? Math.max(most, value) : most), 0)"""


def worst_difference(one, other):
    """Between patches of 20 pixels, which JPEG's grain does not move."""
    smooth = {"mode": Qt.TransformationMode.SmoothTransformation}
    greys = (
        i.scaled(96, 54, **smooth).convertToFormat(QImage.Format.Format_Grayscale8)
        for i in (one, other)
    )
    first, second = (bytes(grey.constBits()) for grey in greys)
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


async def test_a_browser_with_the_code_shows_the_stage_itself(night, chromium):
    game = await night.lay(Sitting)
    tv = await Browser.open(night, chromium, (1280, 720), "/tv")
    await tv.type("room code", night.room.code)
    await tv.check("browser-stage-code")
    await tv.tap("Join")
    await expect(tv.page.get_by_role("img", name="The stage")).to_be_visible()

    async def catches_up():
        async with asyncio.timeout(20):
            while True:
                address = await tv.page.evaluate("stage.toDataURL('image/jpeg', 0.9)")
                shown = QImage.fromData(base64.b64decode(address.partition(",")[2]))
                scene = night.host.controller.director.scene
                if (
                    not scene.moving
                    and worst_difference(shown, render_scene(scene, shown.size())) < 6
                ):
                    return shown.size()
                await asyncio.sleep(0.2)

    game.tell()
    game.play(JAMES, Challenge())
    assert await catches_up() == QSize(1920, 1080)
    await night.do(night.host.press, "F2")
    await catches_up()
    for blank in (True, False):
        await night.do(night.host.controller.director.blank, blank)
        await catches_up()
        brightest = await tv.page.evaluate(BRIGHTEST)
        assert (brightest < 60) == blank


async def test_nothing_is_sent_at_rest_or_before_the_last_frame_is_drawn(night):
    game = await night.lay(Sitting)
    screen = await night.wire(code=night.room.code, screen=True)
    await screen.next("bytes")
    await screen.say("seen")
    await asyncio.sleep(0.5)
    assert len(screen.heard) == 1

    game.tell()
    await screen.next("bytes")
    game.tell()
    await asyncio.sleep(0.5)
    assert len(screen.heard) == 2

    await screen.say("seen")
    await screen.next("bytes")


async def test_a_phones_stroke_shows_on_the_stage_before_the_finger_lifts(night):
    trip = await night.lay(Trip)
    trip.set_out().gm("UseMap", map=(drawing := trip.table.new_map()).number)
    player = await night.seated(trip.state.players[0])
    await player.open_map()
    await player.draw([100, 100], [900, 500])
    await until(lambda: not night.host.controller.director.scene.moving)
    screen = await night.wire(code=night.room.code, screen=True)
    while True:
        await screen.say("seen")
        heard = len(screen.heard)
        await asyncio.sleep(0.4)
        if 0 < heard == len(screen.heard):
            break
    await screen.settle()

    await player.say("touch", phase="down", points=[[400, 200], [450, 260], [500, 200]])

    frame = (await screen.next("bytes"))["data"]
    assert len(drawing.marks) == 1
    assert min(struct.unpack(">HH", frame[:4])) > 0 and QImage.fromData(frame[4:]).width() < 1920
