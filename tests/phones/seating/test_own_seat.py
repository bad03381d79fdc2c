"""A phone answers only for its own seat."""

from companion.games.cage_match.rules import scoring
from companion.games.cage_match.rules.beads import Black
from companion.games.gods.rules import aftermath
from companion.rules.seating import StepAway
from companion.rules.seats import HOST
from tests.support.browser import SMALLEST, Browser
from tests.support.expedition import MARL, Trip
from tests.support.gods import ANA, BEN, CY, ORACLE, STRANGER, Gods
from tests.support.host import settle
from tests.support.night import until
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, Sitting


async def asked(wire):
    await wire.settle()
    return wire.last("proposals")["proposals"]


async def answer(wire, yes=True):
    return await wire.write("agree", proposal=(await asked(wire))[0]["number"], yes=yes)


async def reviewing(night):
    game = await night.lay(Sitting)
    game.open_sheet()
    game.go_on_to("review")
    return game, [await night.seated(seat) for seat in (KATE, JAMES, MICHELLE, JOHN)]


async def test_four_players_who_do_not_object_make_one_move_between_them(night):
    game, wires = await reviewing(night)
    step = game.state.step
    for wire in (*wires[:3], wires[0]):
        assert await wire.move("GoOn") == ""
    assert game.state.step == step
    assert "Waiting for John, or the laptop" in night.phones.join_info().news

    assert await answer(wires[3]) == ""

    assert game.state.step == step + 1
    assert [await asked(wire) for wire in wires] == [[]] * 4


async def test_the_console_shows_a_proposal_for_as_long_as_it_waits(night):
    game, (kate, james, *_) = await reviewing(night)
    host = night.host
    await night.do(settle)
    places = [host.point_at(name) for name in ("main", "menu")]

    await kate.move("GoOn")
    await james.move("GoOn")
    await until(lambda: host.has("proposal") and "Waiting for Michelle and John" in host.words())
    await night.do(settle)
    assert [host.point_at(name) for name in ("main", "menu")] == places

    for wire in (kate, james):
        await answer(wire, yes=False)
    await until(lambda: not host.has("proposal"))
    await kate.move("GoOn")
    await until(lambda: host.has("proposal"))
    await night.do(host.click, "main")
    await until(lambda: not host.has("proposal"))
    assert game.state.scoring.stage == "result"


async def test_the_host_need_not_wait_and_nobody_waits_for_one_who_is_away(night):
    game, (kate, james, michelle, _) = await reviewing(night)
    await kate.move("GoOn")
    game.play(HOST, scoring.GoOn())
    assert await asked(kate) == [] and not kate.all("lapsed")

    game.table.undo()
    for wire in (kate, james, michelle):
        await wire.move("GoOn")
    game.play(JOHN, StepAway())
    step = game.state.step
    await answer(kate)
    assert game.state.step == step + 1


async def test_an_agreement_lapses_aloud_when_its_page_is_turned_or_someone_says_not_yet(night):
    game = await night.lay(Sitting)
    game.open_sheet()
    game.play(HOST, scoring.GoOn())
    kate, james = await night.seated(KATE), await night.seated(JAMES)
    await kate.move("GoBack")
    game.play(HOST, scoring.GoOn())
    assert "“Page back” was not played" in (await kate.next("lapsed"))["why"]

    await kate.move("GoOn")
    await answer(james, yes=False)
    assert (await kate.next("lapsed"))["why"].startswith("James says not yet")
    assert game.state.scoring.page == 2


async def test_agreeing_to_another_answer_gives_up_one_s_own(night):
    game = await night.lay(Sitting)
    game.tell()
    game.kill(JOHN)
    game.play(MICHELLE, Black())
    kate, james = await night.seated(KATE), await night.seated(JAMES)
    await kate.move("SettleChange", stands=False)
    await james.move("SettleChange", stands=True)

    await answer(james)

    for wire in (kate, james):
        assert [(one["by"], one["agreed"]) for one in await asked(wire)] == [("Kate", True)]
    assert "2 players" in night.phones.join_info().news


async def test_only_the_closer_says_the_end(night, chromium):
    game = await night.lay(Sitting)
    game.kill(JAMES, MICHELLE, JOHN)
    game.table.send(HOST, "EndStory", {})
    closer, other = await Browser.seated(night, chromium, KATE, SMALLEST), await night.seated(JOHN)
    await closer.type("closing sentence", "And the sea")

    assert await other.move("TheEnd") == ""
    await closer.sees("John asks")
    await closer.check("proposal")
    assert game.state.phase == "closing"
    await closer.tap("Agree")

    await until(lambda: game.state.phase == "facts")


async def test_a_tap_that_would_end_another_s_choice_warns_first(night):
    gods = await night.lay(Gods)
    gods.begin().draw(STRANGER, "neither")
    ana, ben = await night.seated(ANA), await night.seated(BEN)
    step = gods.state.step

    await ben.move("Act", trait="Craft")
    name = gods.state.name(ANA)
    assert (await asked(ben))[0]["warning"] == f"This ends {name}’s chance to call on a patron."
    assert await asked(ana) == [] and "Waiting" not in night.phones.join_info().news
    await answer(ben, yes=False)
    assert gods.state.step == step

    await ben.move("Act", trait="Craft")
    await answer(ben)
    assert gods.state.action.seat == BEN


async def test_a_hero_is_warned_while_the_oracle_places_a_tragedy_s_threats(night):
    gods = await night.lay(Gods)
    gods.begin().draw(STRANGER, "against")
    ben = await night.seated(BEN)
    await ben.move("Act", trait="Craft")
    assert "to place the threats" in (await asked(ben))[0]["warning"]


async def test_attention_fades_only_when_those_who_would_lose_a_reward_agree(night):
    gods = await night.lay(Gods)
    gods.begin().host(aftermath.Abandon(), aftermath.PassTime(long=False))
    oracle, *heroes = [await night.seated(seat) for seat in (ORACLE, ANA, BEN, CY)]
    await oracle.move("Fade")
    for hero in heroes:
        assert gods.state.phase == "aftermath"
        await answer(hero)
    assert gods.state.phase == "between"


async def test_the_gm_is_asked_before_another_takes_the_chair(night):
    trip = await night.lay(Trip)
    trip.set_out()
    was, heir = trip.state.gm, trip.explorer(MARL).owner
    gm, player = await night.seated(was), await night.seated(heir)
    await player.look("more", "TakeOver")

    assert await player.move("TakeOver") == ""
    number = (await asked(player))[0]["number"]
    await player.write("agree", proposal=number, yes=True)
    assert trip.state.gm == was
    await answer(gm)

    assert trip.state.gm == heir
