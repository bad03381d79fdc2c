"""A hand shows what its player needs."""

import re

import pytest
from playwright.async_api import expect

from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.casting import Pick
from companion.games.cage_match.rules.pregame import ChooseFirst, SkipSetup
from companion.games.cage_match.rules.showdown import Declare
from companion.games.cage_match.rules.votes import ShowOfHands, VoteToEnd
from companion.games.cage_match.state import BEFORE_THE_STORY
from companion.games.gods.rules.quest_generator import goal
from companion.hands.payloads import hand_of
from companion.ink.geometry import Box, Points
from companion.ink.marks import Room
from companion.rules.seats import HOST
from tests.support.browser import ON_ITS_SIDE, SMALLEST, Browser
from tests.support.expedition import Trip
from tests.support.gods import ANA, ORACLE, PATRON, Gods
from tests.support.night import until
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, Sitting


async def test_a_match_shows_ones_character_the_showdown_and_a_votes_result(night, chromium):
    game = await night.lay(Sitting, begin=False)
    game.play(HOST, ChooseFirst(first=KATE))
    game.play(HOST, SkipSetup())
    michelle = await Browser.seated(night, chromium, MICHELLE, SMALLEST)
    key, member = next(iter(game.state.setup.cast.items()))
    await night.do(game.play, MICHELLE, Pick(character=key))
    await expect(michelle.page.locator("main h2", has_text=member.name)).to_be_visible()
    await michelle.check("match-own-character")

    def to_the_rewrite():
        game.table.go_to(0)
        game.begin()
        game.tell(text="The purser cuts the lifeboat loose.")
        game.will_roll("123466", "123456", "666661", "123456")
        game.auction(MICHELLE, 3)
        game.play(MICHELLE, Declare())

    await night.do(to_the_rewrite)
    await michelle.sees("“The purser cuts the lifeboat loose.”")
    await michelle.sees("Lucky number 6")
    await expect(michelle.page.locator(".shown-dice .die.marked")).to_have_count(5)
    await michelle.check("match-showdown")

    await night.do(game.table.send, MICHELLE, "LetStand", {})
    await night.do(game.play, HOST, VoteToEnd())
    await night.do(game.play, HOST, ShowOfHands(result="yes"))
    told = [one.text for one in game.table.journal().latest(5) if one.step == game.state.step]
    await expect(michelle.page.locator(".latest")).to_contain_text(told[0])
    assert "vote" in told[0].lower()


async def test_covered_dice_are_not_given_away_by_the_lucky_numbers(night, chromium):
    game = await night.lay(Sitting)
    game.tell()
    game.will_roll(*["666661"] * 4)
    game.auction(MICHELLE, 3)
    michelle = await Browser.seated(night, chromium, MICHELLE)
    dimmed = michelle.page.locator(".options.dice [aria-disabled=true]")

    await michelle.sees("What is your lucky number?")
    await expect(dimmed).to_have_count(0)
    await michelle.tap("Your dice")
    await expect(dimmed).to_have_count(5)


@pytest.mark.parametrize(("seat", "standing"), [(ANA, "Patron"), (ORACLE, "Ana: Patron")])
async def test_a_quest_shows_its_goal_its_challenge_and_the_gods(night, chromium, seat, standing):
    gods = await night.lay(lambda campaign: Gods(campaign).begin().weave(PATRON, "QD", "Enemy"))
    phone = await Browser.seated(night, chromium, seat, SMALLEST)
    pinned = phone.page.locator(".pinned")

    await phone.page.locator("main").evaluate("(page) => page.scrollTo(0, page.scrollHeight)")
    await expect(pinned).to_be_in_viewport(ratio=1)
    await expect(pinned).to_contain_text(goal(gods.quest))
    await expect(pinned).to_contain_text(gods.quest.open[0].label, ignore_case=True)
    await phone.check(f"gods-pinned-{seat}")

    await phone.turn_to("Gods")
    aurex = phone.page.locator(".roster li").filter(has_text="Enemy of Melisse")
    for words in ("Aurex", "of things", standing):
        await expect(aurex).to_contain_text(words, ignore_case=True)
    await phone.check(f"gods-pantheon-{seat}")


async def test_a_fight_shows_hp_and_the_health_that_the_seat_may_know(night, chromium):
    trip = await night.lay(Trip)
    troll = trip.set_out().meet("Troll")
    seat = trip.state.players[0]
    player, own = await Browser.seated(night, chromium, seat), trip.state.held_by(seat)[0]
    foes = player.page.locator(".roster")

    await expect(foes).to_contain_text("Troll")
    await player.sees(f"{own.hp}/{own.most_hp}")
    await player.check("thoth-fight")
    assert "Health" not in hand_of(trip.table, seat).model_dump_json(include={"pieces"})
    assert "Health" in hand_of(trip.table, trip.state.gm).pieces[0].entries[0].aside

    await night.do(trip.gm, "ShowCard", monster=troll)
    await expect(foes).to_contain_text("Health")


async def test_a_doom_match_is_the_headline(night):
    trip = await night.lay(Trip)
    trip.set_out().will_roll("4", "4")
    for _ in range(2):
        trip.host("Doom")

    assert {hand_of(trip.table, seat).heading for seat in trip.state.seated} == {
        "Doom: two 4s match!"
    }


async def test_a_player_with_an_unfinished_map_can_still_play(night, chromium):
    trip = await night.lay(Trip)
    trip.host("UsePaper", part="explorers")
    trip.host("QuickFill", part="districts")
    trip.play(KATE, "UseMap", map=trip.table.new_map().number)
    trip.play(KATE, "FinishMap", where="app")
    trip.host("Unfold")
    for name in ("Marl", "Zenobia", "Fennick", "Ash"):
        trip.host("CopyExplorer", name=name, armour=9, hp=6, status=9, items="Chalk")
    trip.host("SetOut")
    trip.host("ShowMap")
    player = await Browser.seated(night, chromium, trip.state.players[0])

    assert await player.make("Stunt") == 1
    await player.turn_to("Draw")
    await expect(player.page.locator("canvas[data-ready=true]")).to_be_visible()


async def a_level_with_two_rooms(night):
    trip = await night.lay(Trip)
    trip.set_out().gm("UseMap", map=(drawing := trip.table.new_map()).number)
    for left in (0, 2400):
        room = Room(Points.of(Box(left, 0, left + 600, 400).corners))
        drawing.add(trip.state.gm, "prepared", room)
    return trip, drawing


async def test_a_players_map_follows_the_lifting_fog(night):
    trip, _ = await a_level_with_two_rooms(night)
    gm, player = await night.seated(trip.state.gm), await night.seated(trip.state.players[0])
    await gm.open_map()
    await gm.say("pick", what="tool", name="fog")
    await gm.draw([100, 100], [200, 100], [300, 100])
    await player.look("map")
    await player.say("window", width=400, height=400, density=1, box=None)
    assert (await player.next("picture"))["box"][2] < 2400

    await gm.draw([2500, 100], [2600, 100], [2700, 100])

    await until(lambda: player.last("picture")["box"][2] > 2700)
    assert player.last("picture")["box"][0] < 100


async def test_on_its_side_the_map_is_large_and_clear_of_the_notch(night, chromium):
    trip, drawing = await a_level_with_two_rooms(night)
    gm = await Browser.seated(night, chromium, trip.state.gm, ON_ITS_SIDE)
    settings = await gm.page.context.new_cdp_session(gm.page)
    await settings.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47}})
    await gm.turn_to("Map")
    await gm.tap("Pen")
    await gm.touch([(0.2, 0.5), (0.4, 0.4), (0.6, 0.5)])

    await until(lambda: len(drawing.marks) == 3)
    paper = await gm.page.locator("canvas").bounding_box()
    assert paper["x"] >= 47 and paper["height"] > 0.75 * ON_ITS_SIDE[1]
    await gm.check("thoth-map-on-its-side")
    await expect(gm.page.get_by_label("Camera")).to_have_attribute("capture", "environment")
    await expect(gm.page.get_by_label("Photo")).not_to_have_attribute("capture", re.compile(""))


async def test_back_closes_an_open_sheet_and_keeps_the_seat(night, chromium):
    await night.lay(Sitting)
    kate = await Browser.seated(night, chromium, KATE)
    await kate.turn_to("More")
    for _ in range(2):
        await kate.tap("Add a player")
        await expect(kate.page.locator(".sheet")).to_be_visible()
        await kate.page.evaluate("history.back()")
        await expect(kate.page.locator(".sheet")).to_have_count(0)
    await kate.sees("Connected")


async def test_a_pause_being_away_and_having_left_are_shown(night, chromium):
    game = await night.lay(Sitting)
    john = await Browser.seated(night, chromium, JOHN, SMALLEST)
    standing = john.page.locator(".standing")

    await night.do(night.host.press, "F2")
    await expect(standing).to_contain_text("The game is paused")
    await night.do(night.host.press, "Esc")
    await expect(standing).to_have_count(0)

    await night.do(game.table.send, JOHN, "StepAway", {})
    await expect(standing).to_contain_text("You are away")
    await john.check("match-away")
    await john.play("Come back")
    await expect(standing).to_have_count(0)

    await night.do(game.table.send, JOHN, "Leave", {})
    await expect(standing).to_contain_text("You have left this game")
    await john.check("match-left")


async def test_a_phone_buzzes_once_when_it_comes_to_be_awaited(night, chromium):
    game = await night.lay(Sitting)
    james = await Browser.seated(night, chromium, JAMES)
    await james.page.evaluate("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; 0")

    async def buzzes_after(*move):
        await night.do(*move)
        await james.caught_up()
        return await james.page.evaluate("buzzes")

    assert await buzzes_after(game.tell) == 1
    assert await buzzes_after(game.table.send, JOHN, "Give", {"to": KATE, "beads": 1}) == 1
    assert await buzzes_after(game.play, JOHN, Challenge()) == 1


async def test_neither_a_long_sentence_nor_a_showdown_pushes_the_move_out_of_sight(night, chromium):
    game = await night.lay(Sitting)
    michelle = await Browser.seated(night, chromium, MICHELLE)
    await night.do(game.tell, 1, "The purser cuts the lifeboat loose, and on it goes. " * 5)
    game.will_roll("123466", "123456", "666661", "123456")

    await night.do(game.play, MICHELLE, Challenge())
    await michelle.caught_up()
    more, bid = [await michelle.button(name).bounding_box() for name in ("5 more", "Bid 1")]
    assert more["y"] + more["height"] <= bid["y"]

    await night.do(game.bid, 1, 2, 3, 4, None, None, None)
    await night.do(game.play, game.state.auction.payer, Declare(lucky=6))
    await michelle.sees("Lucky number 6")
    assert len(game.state.auction.counts) == 4
    await expect(michelle.page.locator(".shown-dice")).to_have_count(1)
    await expect(michelle.button("I have retold it")).to_be_in_viewport(ratio=1)


async def test_a_monster_is_noted_at_once_and_moves_have_the_scenarios_words(night, chromium):
    game = await night.lay(Sitting, "destroy-all-buildings", begin=False)
    game.play(HOST, ChooseFirst(first=KATE))
    game.play(HOST, SkipSetup())
    kate = await Browser.seated(night, chromium, KATE, SMALLEST)
    await kate.tap("Note my monster")
    await kate.type("What is your monster?", "A vast moth")
    await kate.play("Note my monster")

    def four_rounds():
        while game.state.phase in BEFORE_THE_STORY:
            game.table.send(HOST, game.table.sheet().main, {})
        game.tell(16)

    await night.do(four_rounds)
    await kate.sees("A human’s fate")
    assert game.state.players[KATE].concept == "A vast moth"


async def test_the_closer_speaks_for_themselves_and_no_stray_tap_undoes_a_death(night, chromium):
    game = await night.lay(Sitting)
    await night.do(game.kill, KATE, JOHN, JAMES)
    michelle, kate = [await Browser.seated(night, chromium, seat) for seat in (MICHELLE, KATE)]
    await night.do(game.table.send, HOST, "EndStory", {})
    await michelle.play("I have spoken")
    await expect(michelle.button("Buy a sentence")).to_be_visible()
    await night.do(game.table.send, HOST, "TheEnd", {})

    await kate.tap("My death never happened")

    await kate.sees("replaced or struck out")
    assert not game.state.players[KATE].character.alive
    await kate.play("My death never happened")
    assert game.state.players[KATE].character.alive
