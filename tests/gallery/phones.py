"""Phones, in a real browser; the host's card for them; and the chronicle's pages."""

import asyncio
import re
from contextlib import contextmanager

from PySide6.QtCore import QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPen
from PySide6.QtWidgets import QApplication

from companion.games import KINDS, game_of_kind
from companion.games.cage_match.rules.auction import Challenge
from companion.games.thoth.rules import folds
from companion.rules.chance import Seeded
from companion.table.table import Table
from companion_ui.chronicle.exports import exported
from companion_ui.stage.snapshot import render_scene
from companion_ui.theme import palette
from tests.gallery.frame.tours import NAMES, Picture, wings
from tests.support.browser import ON_ITS_SIDE, Browser, launched
from tests.support.expedition import Trip
from tests.support.gods import ANA, PATRON, STRANGER, Gods
from tests.support.loop import qt_loop
from tests.support.night import GameNight, until
from tests.support.posters import finished_match
from tests.support.rounds import pass_round
from tests.support.sitting import Sitting

TITLE = "Phones and the chronicle"
TALL = (390, 844)


@contextmanager
def _browsing(studio):
    """Gives a function that runs `visit(night, chromium, …)` in a freshly started app."""
    QApplication.instance().setQuitOnLastWindowClosed(False)
    with qt_loop() as loop, launched(loop) as chromium:

        def run(visit, *arguments):
            night = GameNight(studio.folder())

            async def whole():
                try:
                    return await visit(night, chromium, *arguments)
                finally:
                    await night.end()

            return loop.run_until_complete(whole())

        yield run


async def _shot(page):
    await page.evaluate("document.fonts.ready")
    return QImage.fromData(await page.screenshot(animations="disabled"))


async def _game(night, chromium, wing):
    return [
        Picture(f"{wing.TITLE} {number}: {stop}", await _shot(phone.page), "phone")
        async for number, phone, stop in pass_round(night, chromium, wing, NAMES[:6], size=TALL)
    ]


async def _joining(night, chromium, studio):
    await night.lay(Sitting, names=NAMES[:6])
    phone, shots = await Browser.open(night, chromium, TALL, "/"), {}
    await phone.type("room code", night.room.code)
    shots["The room code"] = await _shot(phone.page)
    await phone.tap("Join")
    await phone.sees("Who are you?")
    shots["Picking a seat"] = await _shot(phone.page)
    await phone.type("Add your name", NAMES[0].lower())
    await phone.tap("Sit down")
    await phone.sees("Are you that")
    shots["A name that the table knows"] = await _shot(phone.page)
    await phone.tap(f"Yes, I am {NAMES[0]}")
    await phone.sees("Connected")
    for tab in ("Mine", "Table", "More"):
        await phone.turn_to(tab)
        shots[f"The page called {tab}"] = await _shot(phone.page)
    taken = [Picture(name, image, "phone") for name, image in shots.items()]
    await night.do(night.host.press, "F5")
    taken.append(Picture("The Phones card", await night.do(studio.window, night.host)))
    await night.do(night.host.click, "phones help")
    return [*taken, Picture("If nobody gets through", await night.do(studio.window, night.host))]


async def _lobby(night, chromium, studio):
    def stage():
        return render_scene(night.host.controller.director.scene, QSize(1920, 1080))

    await night.do(night.phones.turn_on, ("127.0.0.1", 0))
    phone = await Browser.open(night, chromium, TALL)
    await phone.type("Add your name", NAMES[0])
    await phone.tap("Sit down")
    await phone.sees("You are in")
    for name in NAMES[1:5]:
        await (wire := await night.wire(code=night.room.code)).say("sit", name=name)
        await wire.next("key")
    await phone.sees(NAMES[4])
    await night.do(night.host.click, "new")
    return [
        Picture("Waiting for the game", await _shot(phone.page), "phone"),
        Picture("The chairs filling, on the TV", await night.do(stage)),
        Picture("Ordering the chairs", await night.do(studio.window, night.host)),
    ]


async def _faces(night, chromium):
    table = finished_match(night.campaign(), NAMES)
    await night.open(table)
    phone, taken = await Browser.seated(night, chromium, table.state.seated[0], TALL), []
    for name, tab, taps in (
        ("Picking a hat", "Mine", ("Change face", "Hat")),
        ("Everyone’s faces", "Table", ()),
        ("Saving the poster", "Play", ("The poster",)),
    ):
        await phone.turn_to(tab)
        await phone.tap(*taps)
        if tab == "Play":
            await phone.sees("Save the poster")
        await phone.pictures_drawn()
        taken.append(Picture(name, await _shot(phone.page), "phone"))
    return taken


async def _interrupted(night, chromium):
    game = await night.lay(Sitting, names=NAMES)
    teller, challenger, *_ = game.state.seated
    phone, shots = await Browser.seated(night, chromium, teller, TALL), {}
    await phone.type("sentence", "Purser Quill cuts the last lifeb")
    await night.do(game.play, challenger, Challenge())
    await phone.sees("Send late")
    shots["A sentence that was challenged while being typed"] = await _shot(phone.page)
    await phone.cut_off()
    await phone.tap("Send late")
    shots["A move that waits for the Wi-Fi"] = await _shot(phone.page)
    await phone.reconnect()
    await phone.caught_up()
    await night.do(game.table.send, teller, "StepAway", {})
    await phone.sees("You are away")
    shots["A player who is away"] = await _shot(phone.page)
    return [Picture(name, image, "phone") for name, image in shots.items()]


async def _agreeing(night, chromium):
    game = await night.lay(Sitting, names=NAMES[:4])
    await night.do(game.kill, *game.state.seated[1:])
    asks, asked = [
        await Browser.seated(night, chromium, seat, TALL) for seat in game.state.seated[:2]
    ]
    await asks.tap("End the story", "End the story")
    await asks.sees("You agree")
    await asked.sees("Do you agree?")
    stage = await night.do(render_scene, night.host.controller.director.scene, QSize(1920, 1080))
    return [
        Picture("Waiting for the others to agree", await _shot(asks.page), "phone"),
        Picture("Being asked to agree", await _shot(asked.page), "phone"),
        Picture("A move that waits for agreement, on the TV", stage),
    ]


async def _no_socket(night, chromium):
    await night.lay(Sitting)
    phone = await Browser.open(night, chromium, TALL, "/")
    await phone.page.route_web_socket(re.compile("/socket"), lambda socket: socket.close())
    phone.address = night.origin
    await phone.page.goto(night.phones.link)
    await phone.sees("will not open a connection")
    return Picture("A browser that opens no socket", await _shot(phone.page), "phone")


async def _pantheon(night, chromium):
    await night.lay(lambda campaign: Gods(campaign).begin().weave(PATRON, STRANGER, "Enemy"))
    phone = await Browser.seated(night, chromium, ANA, TALL)
    await phone.turn_to("Gods")
    return Picture("The page called Gods", await _shot(phone.page), "phone")


async def _on_its_side(night, chromium):
    trip = await night.lay(lambda campaign: Trip(campaign).set_out())
    phone = await Browser.seated(night, chromium, trip.state.gm, ON_ITS_SIDE)
    await phone.turn_to("Map")
    await phone.page.locator("canvas[data-ready=true]").wait_for()
    return Picture("The GM’s map, on its side", await _shot(phone.page), "phone")


async def _telling(night, chromium):
    teller = (await night.lay(Sitting)).state.turn
    phone = await Browser.seated(night, chromium, teller, TALL)
    await night.do(night.table.send, teller, "Speak", {})
    await phone.sees("Write down your sentence")
    told = Picture("A sentence to star or write down", await _shot(phone.page), "phone")
    await phone.tap("Write down your sentence")
    await phone.type("What was the sentence?", "Captain Venn loses his hat to the wind.")
    return [told, Picture("Writing it down", await _shot(phone.page), "phone")]


async def _web_page(night, chromium, page):
    tab = await chromium.new_page(viewport={"width": TALL[0], "height": TALL[1]})
    await tab.set_content(page.decode())
    return Picture("The chronicle as a web page", await _shot(tab), "phone")


def _chronicle(studio, campaign):
    with studio.host() as host:
        host.controller.open(campaign.path)
        host.click("read")
        yield Picture("The reader", studio.window(host))
        host.type("lantern")
        host.press("Enter")
        yield Picture("A search", studio.window(host))
        host.click("back", "record")
        for tab in ("wins", "scores", "sheets seen"):
            host.click(tab)
            yield Picture(f"The record: {tab}", studio.window(host))


def pictures(studio):
    with studio.campaign() as campaign:
        for game in map(game_of_kind, KINDS):
            game.sample(lambda *how, game=game: Table.start(campaign, game, *how, Seeded(b"test")))
        page = exported(campaign, "html")
    with _browsing(studio) as run:
        yield from run(_lobby, studio)
        yield from run(_joining, studio)
        yield from run(_faces)
        for wing in wings("screens_at").values():
            yield from run(_game, wing)
        yield from run(_interrupted)
        yield from run(_agreeing)
        yield run(_no_socket)
        yield run(_pantheon)
        yield run(_on_its_side)
        yield from run(_telling)
        yield run(_web_page, page)
    yield from _chronicle(studio, campaign)


async def _sat(night, chromium, seat):
    phone = await Browser.open(night, chromium, TALL, sharp=True)
    await phone.sit(seat)
    return phone


async def _bidding(night, chromium):
    game = await night.lay(Sitting, names=NAMES[:6])
    _, challenger, bidder, *_ = game.state.seated
    game.tell(text="Purser Quill cuts the last lifeboat loose.")
    game.will_roll(*["444162"] * 6)
    game.play(challenger, Challenge())
    game.bid(8)
    phone = await _sat(night, chromium, bidder)
    await phone.tap("Your dice")
    return await _shot(phone.page)


async def _writing(night, chromium):
    trip = await night.lay(Trip, NAMES[:2], extra=1)
    seat = trip.state.seated[0]
    while not any(sheet.step == 2 for sheet in folds.queue(trip.state, seat)[:1]):
        await night.do(_fold, trip, seat)
    phone = await _sat(night, chromium, seat)
    await phone.page.locator("textarea").first.fill("Eel smugglers camp in the old dye vats.")
    fold = await _shot(phone.page)

    while not any(map(folds.at_map, folds.queue(trip.state, seat)[:1])):
        await night.do(_fold, trip, seat)
    await phone.caught_up()
    await phone.tap("Draw the map")
    for tool, path in _SKETCH:
        await phone.page.get_by_role("button", name=tool, exact=True).tap()
        await phone.touch(path)
    await phone.type("The label’s words", "Bone Chapel")
    await phone.tap("Write it")
    drawing = night.table.campaign.maps.open(folds.queue(trip.state, seat)[0].map)
    await until(lambda: len(drawing.marks) == len(_SKETCH))
    await phone.page.get_by_role("button", name="Pen", exact=True).tap()
    await asyncio.sleep(1)  # for the picture to come back
    return fold, await _shot(phone.page)


_SKETCH = (
    ("Room", [(0.12, 0.1), (0.3, 0.2), (0.55, 0.35)]),
    ("Room", [(0.3, 0.3), (0.35, 0.5), (0.42, 0.6)]),
    ("Room", [(0.18, 0.55), (0.5, 0.7), (0.88, 0.88)]),
    ("Stamp", [(0.22, 0.2)]),
    ("Label", [(0.53, 0.72)]),
)


def _fold(trip, seat):
    """The sheet in front of that seat, or else the one that it waits for."""
    for writer in (seat, *trip.state.seated):
        waiting = folds.queue(trip.state, writer)
        if waiting and not folds.at_map(waiting[0]):
            offer = trip.table.game.offer(trip.state, writer, trip.table.game.moves["Write"])
            likely = {name: field.default for name, field in offer.fields.items()}
            if offer.fields["text"].kind == "choice":  # armour, which has no likely answer
                likely["text"] = "11"
            trip.play(writer, "Write", **likely)
            return
    raise AssertionError("Nobody has a sheet to write on.")


def _three_phones(studio):
    with _browsing(studio) as run:
        shots = [run(_bidding), *run(_writing)]
    gap, (width, height) = 44, TALL
    image = QImage(3 * width + 4 * gap, height + 2 * gap, QImage.Format.Format_RGB32)
    image.fill(palette.LEATHER[1])
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, shot in enumerate(shots):
            screen = QRectF(gap + index * (width + gap), gap, width, height)
            painter.setPen(QPen(palette.DARK_BRASS, 2))
            painter.setBrush(palette.NIGHT)
            painter.drawRoundedRect(screen.marginsAdded(QMarginsF(10, 18, 10, 18)), 26, 26)
            smooth = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(screen, shot.scaledToWidth(width, smooth))
    return image


MANUAL = {"phones.jpg": _three_phones}
