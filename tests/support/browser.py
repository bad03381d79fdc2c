"""A player with a phone: real Chromium, real taps, and a count of them."""

import asyncio
import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.async_api import async_playwright, expect

from companion.hands.addresses import own_name
from tests.support.night import PATIENCE, until

expect.set_options(timeout=PATIENCE * 1000)

USUAL, SMALLEST, TABLET = (390, 750), (320, 568), (820, 1180)
ON_ITS_SIDE = (750, 342)
SEEN = 0.42  # seconds for which a control must have stood before it takes a tap

_FAULTS = """() => {
  const faults = [], wide = document.documentElement.clientWidth;
  for (const each of document.querySelectorAll("button, input, textarea, summary")) {
    const box = each.getBoundingClientRect(), label = each.labels && each.labels[0];
    const name = (each.getAttribute("aria-label") || (label || each).textContent).trim();
    if (!name) faults.push(`unlabelled: ${each.outerHTML}`);
    if (Math.min(box.width, box.height) < 44) faults.push(`too small: ${name}`);
    if ((box.left < 0 || box.right > wide) && !each.closest(".bar")) faults.push(`cut: ${name}`);
  }
  for (const each of document.querySelectorAll("main, header, nav, .sheet .body, .company")) {
    if (each.scrollWidth > each.clientWidth) faults.push(`too wide: ${each.tagName}`);
  }
  for (const each of document.querySelectorAll("button, .parchment, .mat, .field")) {
    const over = [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight];
    if (over[0] > 2 || over[1] > 8) faults.push(`spilt: ${each.textContent.slice(0, 40)}`);
  }
  const main = document.querySelector("main");
  if (main && main.clientHeight < innerHeight / 3) faults.push("no room for the page");
  return faults;
}"""
_SETTLED_AT = """async () => {
  const { table } = await import("/table.js");
  for (let tries = 0; tries < 4000; tries++) {
    await new Promise((done) => setTimeout(done, 5));
    if (table.online && table.news && !table.outbox.length) return table.news.step;
  }
  throw new Error("The phone never caught up.");
}"""

_TURNED = """async () => {
  const { table } = await import("/table.js");
  for (let tries = 0; table.online && table.news.tab !== table.tab; tries++) {
    if (tries > 4000) throw new Error(`${table.tab} never came: ${document.body.innerText}`);
    await new Promise((done) => setTimeout(done, 5));
  }
}"""

# The page ignores a tap that comes too soon to be meant. Rather than wait before each one, a
# careful player's clock has each press happen a second later than it did.
CAREFUL = """(() => {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let pauses = 1000;
  const pause = () => (pauses += 1000);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, pause, true);
  const later = { get() { return real.call(this) + pauses; } };
  Object.defineProperty(Event.prototype, "timeStamp", later);
})()"""


@contextmanager
def launched(loop):
    """Chromium. It can reach loopback and nothing else, by a name: an insecure context."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    # Failing that, Playwright knows where each system keeps Google Chrome.
    rules = f"--host-resolver-rules=MAP {own_name()} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    playwright = loop.run_until_complete(async_playwright().start())
    try:
        launch = playwright.chromium.launch(
            executable_path=program,
            channel=None if program else "chrome",
            args=[rules, "--no-proxy-server"],
        )
        browser = loop.run_until_complete(launch)
        yield browser
        loop.run_until_complete(browser.close())
    finally:
        loop.run_until_complete(playwright.stop())


class Browser:
    def __init__(self, night, page, port):
        self.night, self.page, self.faults, self.taps = night, page, [], 0
        self._settings = self._finger = None
        self.address = f"http://{own_name()}:{port or night.phones.server.port}"
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._logged)
        page.on("request", self._asked)
        night.browsers.append(self)

    @classmethod
    async def open(
        cls, night, chromium, size=USUAL, path=None, port=None, *, sharp=False, hasty=False
    ):
        """A `hasty` player's taps count at the time that they are made."""
        context = await chromium.new_context(
            viewport={"width": size[0], "height": size[1]},
            is_mobile=True,
            has_touch=True,
            device_scale_factor=2 if sharp or "COMPANION_SHOTS" in os.environ else 1,
        )
        if not hasty:
            await context.add_init_script(CAREFUL)
        phone = cls(night, await context.new_page(), port)
        await phone.page.goto(phone.address + (path or f"/#{night.room.code}"))
        return phone

    @classmethod
    async def seated(cls, night, chromium, seat, size=USUAL, *, hasty=False):
        phone = await cls.open(night, chromium, size, hasty=hasty)
        if hasty:
            await phone.aim_at(phone.button(night.state.name(seat)))
        await phone.tap(night.state.name(seat))
        await phone.sees("Connected")
        phone.taps = 0
        return phone

    async def sit(self, seat):
        await self.page.locator(f"[data-seat='{seat}']").tap()
        await self.sees("Connected")

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _asked(self, request):
        if not request.url.removeprefix("blob:").startswith((self.address, "data:")):
            self.faults.append(f"asked for {request.url}")

    @property
    def top(self):
        """What a finger can reach: a sheet that has risen, or else the page."""
        return self.page.locator("#proposal, #hand > :not([inert])")

    def button(self, name, role="button"):
        return self.top.get_by_role(role, name=name).first

    async def tap(self, *names, role="button"):
        for name in names:
            await self.button(name, role).tap()
            self.taps += 1

    async def tap_at(self, point, at):
        """`at` is the time of the touch, however late a busy machine delivers it."""
        self._finger = self._finger or await self.page.context.new_cdp_session(self.page)
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": at}
            await self._finger.send("Input.dispatchTouchEvent", event)

    async def aim_at(self, control):
        """Its middle, once a `hasty` player has had time to see it."""
        await control.scroll_into_view_if_needed()
        await asyncio.sleep(SEEN)
        box = await control.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    async def double_tap(self, name):
        """The second lands on whatever the first has put there. It returns the moves made."""
        await self.caught_up()
        point, step = await self.aim_at(self.button(name)), self.night.state.step
        first = time.time()
        for at in (first, first + 0.25):
            await asyncio.sleep(at - time.time())
            await self.tap_at(point, at)
            await self.caught_up()
        return self.night.state.step - step

    async def turn_to(self, tab):
        await self.page.locator("nav").get_by_role("button", name=tab).tap()
        await self.page.evaluate(_TURNED)

    async def caught_up(self):
        began = time.monotonic()
        while (at := await self.page.evaluate(_SETTLED_AT)) != self.night.room.table.state.step:
            assert time.monotonic() < began + PATIENCE, f"At step {at}: {await self.words()!r}"

    async def play(self, *names, role="button"):
        """Taps that make one move. It returns how many there were."""
        await self.caught_up()
        step = self.night.state.step
        await self.tap(*names, role=role)
        try:
            await until(lambda: self.night.state.step > step)
        except TimeoutError:
            raise AssertionError(f"No move: {await self.words()!r}") from None
        await self.caught_up()
        return len(names)

    async def propose(self, *names, to):
        """Taps for a move that is made once those other phones agree."""
        await self.caught_up()
        await self.tap(*names)
        for other in to[:-1]:
            await other.tap("Agree")
            await other.sees("You agree")
        await to[-1].play("Agree")
        await self.caught_up()

    async def make(self, move=None):
        """Takes the first answer that is open, until the move is made. Returns the taps."""
        await self.caught_up()
        step, taps = self.night.state.step, self.taps
        if move:
            await self.top.locator(f"[data-move={move}]").first.tap()
            self.taps += 1
            await self.caught_up()
        unanswered = ".options:not(:has([aria-pressed=true])) button:not([aria-disabled=true])"
        warned = "button:text-is('Go on anyway')"
        while self.night.state.step == step:
            assert self.taps < taps + 12, repr(await self.words())
            await self.top.locator(f"{warned}, form {unanswered}, form .brass").first.tap()
            self.taps += 1
            await self.caught_up()
            await self._others_agree()
        return self.taps - taps

    async def _others_agree(self):
        asked = self.page.locator("#proposal").get_by_text("You agree")
        for other in self.night.browsers if await asked.count() else ():
            if other is not self and await other.button("Agree").count():
                await other.tap("Agree")
                await other.caught_up()
                await self.caught_up()

    async def type(self, label, text):
        await (
            self.top.get_by_label(label).and_(self.page.locator("input, textarea")).first.fill(text)
        )

    async def words(self):
        return await self.page.locator("body").inner_text()

    async def sees(self, text):
        await expect(self.page.locator("body")).to_contain_text(text)

    async def pictures_drawn(self):
        await self.page.evaluate("Promise.all([...document.images].map((one) => one.decode()))")

    async def check(self, name):
        """Every control is labelled, in reach and large enough. COMPANION_SHOTS keeps a picture."""
        await self.page.evaluate("document.fonts.ready")
        if folder := os.environ.get("COMPANION_SHOTS"):
            await self.page.screenshot(path=Path(folder, f"{name}.png"))
        self.faults += [f"{name}: {fault}" for fault in await self.page.evaluate(_FAULTS)]

    async def resize(self, size, text=16):
        """`text` is the phone's own setting for the size of type."""
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self._settings = self._settings or await self.page.context.new_cdp_session(self.page)
        await self._settings.send("Page.setFontSizes", {"fontSizes": {"standard": text}})

    async def cut_off(self):
        """As when the Wi-Fi goes: the socket dies, and no new one can be opened."""
        await self.page.context.set_offline(True)
        await self.sees("Reconnecting")

    async def reconnect(self):
        await self.page.context.set_offline(False)
        await self.sees("Connected")

    async def touch(self, *fingers, lift=True):
        """Each finger's path over the map, in shares of its width and height."""
        paper = self.page.locator("canvas[data-ready=true]")
        await expect(paper).to_be_visible()
        box = await paper.bounding_box()
        self._touches = await self.page.context.new_cdp_session(self.page)
        for index, places in enumerate(zip(*fingers, strict=True)):
            points = [
                {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"], "id": n}
                for n, (x, y) in enumerate(places)
            ]
            event = {"type": "touchMove" if index else "touchStart", "touchPoints": points}
            await self._touches.send("Input.dispatchTouchEvent", event)
        if lift:
            await self.lift()

    async def lift(self):
        await self._touches.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}
        )

    async def close(self):
        await self.page.context.close()
