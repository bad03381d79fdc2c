"""People join before there is a game, and stay seated from one game to the next."""

import sqlite3
from contextlib import closing

import pytest

from companion.rules.seats import HOST
from tests.support.browser import SMALLEST, Browser
from tests.support.night import until
from tests.support.sitting import JAMES, KATE, MICHELLE, NAMES, Sitting


async def phones_on(night):
    await night.do(night.phones.turn_on, ("127.0.0.1", 0))


async def guest(night, name, **more):
    wire = await night.wire(code=night.room.code)
    await wire.say("sit", name=name, **more)
    wire.key = (await wire.next("key"))["key"]
    await wire.settle()
    return wire


def on_the_tv(night):
    return [(name, phone) for name, _, phone in night.phones.join_info().seats]


async def test_a_game_starts_with_no_name_typed_on_the_laptop(night, chromium):
    await night.do(night.host.press, "F5", "Esc")
    code = night.room.code
    assert night.phones.join_info().large and on_the_tv(night) == []
    ana = await Browser.open(night, chromium, SMALLEST)
    await ana.type("Add your name", "Ana")
    await ana.check("lobby-name")
    await ana.tap("Sit down")
    await ana.sees("You are in, Ana")
    await night.do(night.host.click, "new")
    ben, cy = await guest(night, "Ben"), await guest(night, "W" * 40)
    await ana.sees("Ben")
    await ana.check("lobby-chairs")
    await cy.close()
    await until(lambda: on_the_tv(night)[2][1] == "offline")

    await night.do(night.host.click, "move up 1")
    assert on_the_tv(night)[:2] == [("Ben", "connected"), ("Ana", "connected")]
    await night.do(night.host.click, "start")

    await ana.sees("Connected")
    assert night.state.seated_names == ("Ben", "Ana", "W" * 40)
    assert (await ben.next("hand"))["seat"] == night.state.seated[0]
    assert night.room.code == code
    await night.restart()
    assert (await (await night.wire(key=cy.key)).next("hand"))["seat"] == night.state.seated[2]
    assert night.room.code == code


async def test_a_returning_name_is_matched_by_its_key_or_by_the_host(night):
    game = await night.lay(Sitting)
    key, path, old_code = (await night.seated(KATE)).key, game.campaign.path, night.room.code
    await night.do(night.host.restart)
    await phones_on(night)
    code = night.room.code
    kate = await night.wire(code=code, key=key)
    await kate.say("sit", name="Katie")
    james, michelle = await guest(night, "james"), await guest(night, "Michelle")

    await night.do(night.host.controller.open, path, resume=True)

    assert (await kate.next("hand"))["seat"] == KATE
    await james.settle()
    assert james.last("lobby")["asks"] == "James" and not james.all("hand")
    await night.do(night.host.click, "phones", "allow all")
    assert [(await w.next("hand"))["seat"] for w in (james, michelle)] == [JAMES, MICHELLE]
    assert night.room.code == old_code
    assert await (await night.wire(code=code)).next("lobby")


async def test_phones_stay_seated_while_the_host_browses_and_a_newcomer_joins_the_next_game(night):
    await night.lay(Sitting)
    kate, controller = await night.seated(KATE), night.host.controller
    await night.do(controller.browse)
    assert (await kate.next("lobby"))["name"] == "Kate"
    zed = await guest(night, "Zed")

    await night.do(controller.new_game)
    assert "Who is here tonight?" in night.host.words()
    assert [name for name, _ in on_the_tv(night)] == [*NAMES[:4], "Zed"]
    await night.do(night.host.click, "remove 1", "start")

    assert (await kate.next("hand"))["seat"] == KATE
    assert night.state.name((await zed.next("hand"))["seat"]) == "Zed"
    assert JAMES not in night.state.seated


async def test_a_group_that_comes_back_to_a_game_is_asked_who_is_here(night):
    game = await night.lay(Sitting)
    controller, path = night.host.controller, game.campaign.path
    await night.do(controller.open, path, resume=True)
    assert not night.host.window.overlays
    await night.do(controller.home)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("update games set played = '2020-01-03T21:00:00+00:00'")

    await night.do(controller.open, path, resume=True)

    assert "Who is here tonight?" in night.host.words()
    await night.do(night.host.click, f"here {JAMES}")
    assert night.state.place(JAMES).status == "away"


async def test_a_seat_with_no_name_is_given_one_before_a_game_or_in_it(night, chromium):
    await phones_on(night)
    await night.do(night.host.click, "new", "nameless", "nameless")
    await guest(night, "Amber", sure=True, rename="Ana")
    await night.do(night.host.click, "start")
    assert night.state.seated_names == ("Ana", "Sky")

    phone = await Browser.open(night, chromium, SMALLEST)
    await phone.tap("Sky")
    await phone.type("Your name", "ana")
    await phone.check("lobby-naming")
    await phone.tap("Sit down")
    await phone.sees("is taken")
    await phone.type("Your name", "Ben")
    await phone.tap("Sit down")

    await phone.sees("Connected")
    assert night.state.seated_names == ("Ana", "Ben")


async def test_a_guest_whom_the_game_began_without_joins_it_in_one_tap(night, chromium):
    await phones_on(night)
    phone = await Browser.open(night, chromium, SMALLEST)
    await phone.type("Add your name", "Zed")
    await phone.tap("Sit down")
    await phone.sees("You are in")
    await night.lay(Sitting)

    await phone.sees("began without you")
    await phone.check("lobby-late")
    await phone.tap("Join it as Zed")

    await phone.sees("Connected")
    assert night.state.seated_names[-1] == "Zed"


async def test_a_guest_may_stand_up_and_two_cannot_share_a_name(night):
    await phones_on(night)
    ana, other = await guest(night, "Ana"), await guest(night, "ANA", sure=True)
    assert other.last("lobby")["asks"] == "Ana" and on_the_tv(night) == [("Ana", "connected")]
    await other.say("sit")

    await ana.say("stand up")

    await ana.next("signed out")
    assert on_the_tv(night) == [] == night.room.requests


async def test_a_seat_that_the_host_adds_for_a_guest_is_theirs(night):
    await phones_on(night)
    zed = await guest(night, "Zed")
    await night.lay(Sitting)

    await night.do(night.table.send, HOST, "AddSeat", {"name": "Zed"})

    assert night.state.name((await zed.next("hand"))["seat"]) == "Zed"


@pytest.mark.parametrize(
    ("scenario", "move", "answers"),
    [
        ("the-night-ferry", "Pick", {"character": "Pip"}),
        ("the-big-hole", "Pick", {"character": "?random"}),
        ("destroy-all-buildings", "Conceive", {"concept": "A moth"}),
        ("pantheon", "NameCharacter", {"name": "Ur"}),
    ],
)
async def test_a_latecomer_is_led_to_a_character(night, scenario, move, answers):
    await night.lay(Sitting, scenario)
    zed = await guest(night, "Zed")
    assert zed.last("hand")["hand"]["beside"] == move

    assert await zed.move(move, **answers) == ""

    await zed.settle()
    assert zed.last("hand")["hand"]["beside"] == ""
