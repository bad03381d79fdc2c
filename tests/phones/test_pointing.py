"""Thoth's map on phones: the GM explores and fights on it, and a player walks their own token."""

from companion.ink.marks import at
from companion.ink.pins import Pin
from companion.ink.view import TABLE
from tests.support.browser import SMALLEST, Browser
from tests.support.expedition import MARL, ZENOBIA, Trip
from tests.support.marks import room
from tests.support.night import until

WEST, EAST = (200, 200), (800, 200)


async def a_level(night):
    trip = await night.lay(Trip, attack="auto_hit")
    drawing = trip.set_out().table.new_map()
    vault = Pin(
        at(*EAST),
        title="The Vault",
        aloud="Scales rock by themselves.",
        secret="A crowbar is loud.",
        waiting=("Troll",),
        loot=("A true weight",),
    )
    drawing.add(trip.state.gm, "prepared", room(0, 0, 400, 400), room(600, 0, 1000, 400), vault)
    trip.gm("UseMap", map=drawing.number)
    trip.gm("MoveToken", token=0, x=WEST[0], y=WEST[1])
    return trip, drawing


def context_of(night):
    (remote,) = filter(None, (phone._remote_map for phone in night.room.phones))
    return remote._tools.context


def token(night, number):
    return next(one.at for one in context_of(night).laid_tokens() if one.key == str(number))


async def touch(night, phone, *points):
    await phone.caught_up()
    seen = context_of(night).seen
    await phone.touch(
        [((x - seen.left) / seen.width, (y - seen.top) / seen.height) for x, y in points]
    )
    await phone.caught_up()


async def test_the_gm_enters_a_place_fights_and_gives_its_loot_on_a_phone(night, chromium):
    trip, drawing = await a_level(night)
    gm = await Browser.seated(night, chromium, trip.state.gm, SMALLEST)
    await gm.turn_to("Map")
    await until(lambda: context_of(night).seen.width > 1)

    await touch(night, gm, WEST, (500, 200), EAST)
    await gm.sees("GM only: A crowbar is loud.")
    assert drawing.view(TABLE).shows_spot(EAST)
    await gm.check("thoth-gm-place")
    await gm.tap("Show on the TV")
    await until(lambda: trip.table.tv.card)
    for button in ("Reveal Troll", "Give A true weight", "Close this menu"):
        await gm.tap(button)
        await gm.caught_up()
    await until(lambda: trip.state.loot == ["A true weight"])

    (troll,) = trip.state.foes
    await touch(night, gm, token(night, troll.number))
    await gm.sees("Troll 12 of 12")
    await gm.check("thoth-gm-token")
    trip.will_roll("4")
    await gm.tap("Attack", "Marl")
    await until(lambda: trip.state.foes[0].health == 8)

    await gm.turn_to("Play")
    await gm.page.locator("[data-move=ChooseHardMove]").first.tap()
    await gm.sees("Trample")
    await gm.check("thoth-gm-hard-moves")


async def test_a_menus_button_that_is_tapped_twice_acts_once_and_a_player_has_no_menu(night):
    trip, _ = await a_level(night)
    gm, player = await night.seated(trip.state.gm), await night.seated(trip.state.players[0])
    await gm.open_map()
    await player.open_map()
    await gm.draw(WEST, EAST)
    (reveal,) = (one for one in gm.last("menu")["menu"]["buttons"] if "Troll" in one["name"])

    await player.say("pick", what="menu", name=reveal["id"])
    await player.settle()
    assert not trip.state.foes and [one["menu"] for one in player.all("menu")] == [None]
    for _ in range(2):
        await gm.say("pick", what="menu", name=reveal["id"])
    await gm.settle()
    assert len(trip.state.foes) == 1


async def test_the_menu_warns_before_a_blow_ends_the_chance_to_use_a_shield(night):
    trip, _ = await a_level(night)
    gm = await night.seated(trip.state.gm)
    await gm.open_map()
    await gm.draw(WEST, EAST)

    async def tap(name):
        await gm.settle()
        (button,) = (one for one in gm.last("menu")["menu"]["buttons"] if one["name"] == name)
        await gm.say("pick", what="menu", name=button["id"])
        await gm.settle()

    async def hurt_zenobia():
        await gm.draw(token(night, -ZENOBIA))
        await tap("Damage")

    trip.gm("Hurt", explorer=MARL, source="exact", amount=2)
    owner, step = trip.state.name(trip.explorer(MARL).owner), trip.state.step
    await hurt_zenobia()
    assert gm.last("menu")["menu"]["lines"] == [f"This ends {owner}’s chance to use Marl’s shield."]
    await gm.say("pick", what="menu", name="close")
    await gm.settle()
    assert trip.state.step == step and "Go on" not in str(gm.last("menu"))

    await hurt_zenobia()
    await tap("Go on")
    assert trip.state.step == step + 1 and trip.state.blow.explorer == ZENOBIA


async def test_a_player_drags_their_own_token_and_no_other_and_uncovers_nothing(night):
    trip, drawing = await a_level(night)
    wire = await night.seated(trip.explorer(MARL).owner)
    await wire.open_map()
    known = drawing.view(TABLE).clear.sweeps

    await wire.draw(token(night, -MARL), (300, 300), EAST)
    (x, _), step = trip.state.level.apart[MARL], trip.state.step
    assert 400 < x < 470 and drawing.view(TABLE).clear.sweeps == known
    await wire.draw(WEST, (50, 50))
    assert trip.state.step == step and not drawing.view(TABLE).key
    await wire.draw(token(night, -MARL), WEST)
    assert not trip.state.level.apart
