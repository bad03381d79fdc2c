"""Players who double-tap, act at once, type slowly, change tabs and drop out, and what must hold.

The seed fixes what each player tries. How their acts interleave is left to the browsers.
"""

import asyncio
import json
import string
import time
from random import Random

from playwright.async_api import expect

from companion.hands.payloads import WHOSE
from companion.rules.seats import HOST
from companion.table.passages import notes_page
from tests.support.browser import SEEN, SMALLEST, USUAL, Browser

_MOST_BEATS = 60

# The middle of one of the controls that play the game, picked by a number from 0 to 1.
_AIM = """([share, only]) => {
  const open = (selector) => [...document.querySelectorAll(selector)].filter(
    (one) => !one.closest("[inert]") && one.getAttribute("aria-disabled") !== "true",
  );
  const unanswered = open("form .options:not(:has([aria-pressed=true])) button");
  const form = unanswered.length ? unanswered : open("form .brass, main.fills [data-move]");
  const usual = [
    [10, form], [3, open("main [data-move]:not(.brass)")], [4, open("[role=checkbox]")],
    [4, open("footer .brass")], [4, open(".ways button:not(:last-child)")],
  ].filter(([, some]) => some.length);
  const inSheet = open(".sheet").length ? (form.length ? form : open(".sheet .top button")) : [];
  const pressing = [open("#proposal .brass"), inSheet, only ? open(only) : []];
  const first = pressing.find((some) => some.length);
  const groups = first ? [first] : usual.flatMap(([times, some]) => Array(times).fill(some));
  if (!groups.length || (only && !first)) return null;
  const at = share * groups.length, some = groups[Math.floor(at)];
  const control = some[Math.floor((at % 1) * some.length)];
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""
_TO_THE_END = """(room) => {
  const field = [...document.querySelectorAll("form .ruled")].find(
    (one) => !one.closest("[inert]") && one.maxLength - one.value.length >= room,
  );
  if (!field) return false;
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
  window.typedIn = false;
  addEventListener("input", () => (window.typedIn = true), { once: true });
  return true;
}"""
# What is in its fields, and in those of a move that was opened and can be opened again.
_ON_OFFER = """async () => {
  const { allDrafts } = await import("/table.js");
  const opened = allDrafts().filter(([, draft]) => draft["?"]?.inSheet && !draft["?"].lapsed);
  return JSON.stringify([opened, [...document.querySelectorAll(".ruled")].map((one) => one.value)]);
}"""
_OUTBOX = 'import("/table.js").then(({ table }) => table.outbox.map((one) => one.message))'
_MAP = """async () => {
  const { table } = await import("/table.js");
  const { role, place } = table.tab === "draw" ? table.news.sketch : table.news.board;
  const pressed = [...document.querySelectorAll(".bar [aria-pressed=true]")];
  return [`${role} ${place}`, pressed.map((one) => one.getAttribute("aria-label"))];
}"""


def beats_until(happened):
    """For playing on, since what a fixed number of beats brings about depends on their timing."""
    for _ in range(_MOST_BEATS):
        if happened():
            return
        yield
    raise AssertionError(f"It had not happened after {_MOST_BEATS} beats.")


class Player:
    def __init__(self, phone, seat, random):
        self.phone, self.page, self.seat, self.random = phone, phone.page, seat, random
        self.sent, self.words, self.tools = {}, [], {}
        self.offline, self.double_taps, self.tools_checked = False, 0, 0

    async def sit(self):
        def heard(frame):
            if "id" in (message := json.loads(frame)):
                self.sent.setdefault(message["id"], message)

        self.page.on("websocket", lambda socket: socket.on("framesent", heard))
        await self.page.reload()
        chair = self.page.locator(f"[data-seat='{self.seat}']")
        await self._tap_until(chair, self.page.locator("nav"))

    async def _tap_until(self, control, result):
        """A tap is ignored if the page has just changed, as another player's move may make it."""
        for _ in range(40):
            if await result.count():
                return
            if await control.count() and (box := await control.first.bounding_box()):
                point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + 20}
                await self.phone.tap_at(point, time.time())
            await asyncio.sleep(SEEN)
        raise AssertionError(f"It never answered: {await self.phone.words()!r}")

    async def _writes(self):
        self.sent |= {message["id"]: message for message in await self.page.evaluate(_OUTBOX)}
        return len(self.sent)

    async def double_tap(self, only=None):
        point = await self.page.evaluate(_AIM, [self.random.random(), only])
        gap = self.random.uniform(0.2, 0.25)
        if point:
            before, at = await self._writes(), time.time()
            await self.phone.tap_at(point, at)
            await asyncio.sleep(gap)
            await self.phone.tap_at(point, at + gap)
            await asyncio.sleep(0.05)
            await self._writes()
            made = list(self.sent.values())[before:]
            assert len(made) <= 1, f"A double tap sent {made}"
            self.double_taps += len(made)

    async def type_slowly(self):
        """Returns whether there was a field."""
        word = "zq" + "".join(self.random.choices(string.ascii_lowercase, k=5))
        if not await self.page.evaluate(_TO_THE_END, len(word)):
            return False
        await self.page.keyboard.type(word[0])
        if await self.page.evaluate("typedIn"):  # or the field went before the first letter
            self.words.append(word)
            await self.page.keyboard.type(word[1:], delay=90)
        return True

    async def type_or_tap(self):
        if not await self.type_slowly():
            await self.double_tap()

    async def _turn_to(self, name):
        if await self.page.locator(".sheet").count():
            await self.page.keyboard.press("Escape")
        tab = self.page.locator("nav button", has_text=name)
        await self._tap_until(tab, tab.and_(self.page.locator("[aria-current=page]")))

    async def change_tabs(self):
        """On a map, the tools must be as they were left; and then others are picked."""
        tabs = await self.page.locator("nav button").all_inner_texts()
        maps = next((name for name in ("Map", "Draw") if name in tabs), None)
        other = self.random.choice(["Mine", "Table", "More"])
        if maps and not self.offline:
            await self._turn_to(maps)
            await self._use_the_map()
        else:
            await self._turn_to(other)
        await self._turn_to("Play")

    async def _use_the_map(self):
        await expect(self.page.locator("canvas[data-ready=true]")).to_be_visible()
        board, pressed = await self.page.evaluate(_MAP)
        if board in self.tools:
            assert pressed == self.tools[board]
            self.tools_checked += 1
        fog = await self.page.get_by_label("Fog", exact=True).count()
        gm_picks = self.random.choice([("Fog", "Cover"), ("Pen", "Notes")])
        for name in gm_picks if fog else ("Pen", self.random.choice(["Bold", "Trail"])):
            button = self.page.locator(f".bar [aria-label='{name}']")
            await button.scroll_into_view_if_needed()
            await self._tap_until(button, button.and_(self.page.locator("[aria-pressed=true]")))
        self.tools[board] = (await self.page.evaluate(_MAP))[1]

    async def drop_out(self):
        if self.offline:
            await self.come_back()
        elif self.random.random() < 0.4:
            await self.page.reload()
            await self.phone.sees("Connected")
        else:
            self.offline = True
            await self.phone.cut_off()

    async def come_back(self):
        if self.offline:
            self.offline = False
            await self.phone.reconnect()

    async def act(self):
        acts = (self.double_tap, self.type_or_tap, self.change_tabs, self.drop_out)
        (act,) = self.random.choices(acts, (10, 5, 1.5, 10 if self.offline else 1.5))
        await asyncio.sleep(SEEN + self.random.uniform(0, 0.15))
        await act()

    async def traces(self):
        kept = await self.page.evaluate("Object.values(localStorage).join()")
        return f"It sent {[*self.sent.values()]} and keeps {kept}"

    async def on_offer(self):
        await self.come_back()
        await self.phone.caught_up()
        words = await self.page.evaluate(_ON_OFFER)
        await self._turn_to("Play")
        await self.phone.caught_up()
        return words + await self.page.evaluate(_ON_OFFER)


class Crowd:
    def __init__(self, night):
        self.night, self.table, self.players = night, night.table, []

    @classmethod
    async def gather(cls, night, chromium, seed):
        crowd = cls(night)
        for seat in night.state.seated:
            size = SMALLEST if seat == 2 else USUAL
            phone = await Browser.open(night, chromium, size, hasty=True)
            crowd.players.append(Player(phone, seat, Random(f"{seed} {seat}")))
        await asyncio.gather(*(player.sit() for player in crowd.players))
        return crowd

    async def play(self, beats):
        """All four act at once, so many times. Then every word must be somewhere."""
        for _ in range(beats):
            await asyncio.gather(*(player.act() for player in self.players))
        await self.find_every_word()

    async def begin_typing(self):
        """Nobody moves until a word is in a field, for the play that follows to put at risk."""
        for _ in beats_until(lambda: any(player.words for player in self.players)):
            await asyncio.sleep(SEEN)
            await asyncio.gather(*(player.type_slowly() for player in self.players))

    async def go_for(self, controls):
        """One beat in which all double-tap at one of these controls, or at what it has opened."""
        await asyncio.sleep(SEEN)
        await asyncio.gather(*(player.double_tap(controls) for player in self.players))
        await asyncio.gather(*(player.phone.caught_up() for player in self.players))

    async def find_every_word(self):
        for player in self.players:
            await player.come_back()
            await player.phone.caught_up()
        offered = await asyncio.gather(*(player.on_offer() for player in self.players))
        table = self.table
        kept = [told.model_dump_json() for told in table.journal(secrets=True).latest()]
        kept += [table.state_at(step).model_dump_json() for step in table.kept_steps()]
        for player, on_phone in zip(self.players, offered, strict=True):
            notes = table.passages(player.seat).text_on(notes_page(player.seat))
            everything = " ".join([*kept, on_phone, notes]).lower()
            lost = [word for word in player.words if word not in everything]
            assert not lost, f"Seat {player.seat} lost {lost}. {await player.traces()}"

    def moves_by_phones(self):
        """Their names. Each was its own seat's, or had the word of everyone who decides it."""
        table, made, used = self.table, [], set()
        players = {player.seat: player for player in self.players}
        steps = "select number, move_id, seat, move from steps where move_id like 'phone %'"
        for number, move_id, mover, name in table.campaign.file.db.execute(steps).fetchall():
            _, seat, sent_id, *_ = move_id.split()
            seat, before = int(seat), table.state_at(number - 1)
            message = players[seat].sent[sent_id]
            made.append(name)
            if message["say"] == "move" and mover != HOST:
                assert mover == message["answers"].get(WHOSE, seat), (name, seat, mover)
            if mover == HOST:
                asked = (m for p in self.players for m in p.sent.values() if m.get("move") == name)
                answers = max((m for m in asked if m["step"] < number), key=lambda m: m["step"])
                move = table.game.moves[name](**answers["answers"])
                for decider in set(table.game.deciders(before, move)) - {seat}:
                    word = next(self._consents(players[decider], name, message, used), None)
                    assert word, f"{name} was made without seat {decider}"
                    used.add(word)
        return made

    @staticmethod
    def _consents(player, name, last, used):
        for key, message in player.sent.items():
            agreed = message.get("yes") and message["proposal"] == last.get(
                "proposal", message["proposal"]
            )
            if key not in used and (agreed or message.get("move") == name):
                yield key
