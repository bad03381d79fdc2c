import re
from types import SimpleNamespace

from playwright.async_api import expect

from companion.games.gods.game import GAME
from companion.games.gods.setup import Setup
from companion.games.gods.views.prompt import situation
from companion.table.sample import write_sample
from companion.table.table import Table
from tests.support.browser import SMALLEST, USUAL, Browser
from tests.support.gods import ANA, BEN, CY, ORACLE, Gods
from tests.support.night import until
from tests.support.sitting import NAMES, Scripted


def new_saga(campaign):
    chance = Scripted()
    return SimpleNamespace(
        chance=chance, table=Table.start(campaign, GAME, Setup(), NAMES[:3], chance)
    )


async def test_a_whole_quest_is_played_on_phones_within_the_tap_budgets(night, chromium):
    game = await night.lay(new_saga)
    sizes = {ORACLE: USUAL, ANA: USUAL, BEN: SMALLEST}
    phones = {seat: await Browser.seated(night, chromium, seat, sizes[seat]) for seat in sizes}
    oracle, ana, ben = phones.values()

    await ana.type("The god’s name", "Aurex")
    await ana.check("gods-naming")
    while (now := situation(night.state)).name in ("god", "link"):
        await phones[now.seat].caught_up()
        await phones[now.seat].check(f"gods-{now.name}-{now.seat}")
        await phones[now.seat].make()
    await oracle.make()
    await ben.type("The hero’s name", "Brannoch")
    await ben.check("gods-hero")
    await ben.make()  # before Ana, whom the console would ask first
    await ana.make()
    assert night.state.heroes[BEN].name == "Brannoch"
    assert "Aurex" in [god.name for god in night.state.gods.values()]

    assert await oracle.make() == 1
    road = night.state.own_prepared[0].road
    await oracle.turn_to("Mine")
    await oracle.sees(re.compile(re.escape(road[-1].label), re.IGNORECASE))
    await oracle.check("gods-road")
    await oracle.turn_to("More")
    await oracle.sees("For your eyes only")
    await oracle.check("gods-oracle-more")
    await oracle.turn_to("Play")
    assert await oracle.make() == 1
    assert await oracle.make() == 1
    await ana.caught_up()
    await ana.check("gods-act")
    await ben.check("gods-act-small")
    await oracle.check("gods-oracle")

    game.chance.script = ["2"]
    await ana.play(re.compile(r"\+2"))
    assert night.state.action.die == 2
    await ana.tap("Gift of", "A real card?", re.compile("^Q$"), re.compile(r"\+2"))
    await ana.check("gods-real-card")
    await ana.make()
    await oracle.caught_up()
    await oracle.check("gods-ruling")
    while situation(night.state).name in ("ruling", "summons"):
        assert await oracle.make() <= 2
    assert await oracle.make("Please") <= 3
    await ana.turn_to("Mine")
    await ana.sees("How the gods stand")
    await ana.check("gods-hero-sheet")
    await ana.turn_to("Play")

    while night.state.phase == "quest":
        game.chance.script = ["6"]
        if situation(night.state).name == "challenge":
            await ben.play(re.compile(r"\+2"))
        else:
            await oracle.make()
    game.chance.script = []
    await oracle.make()
    await ben.caught_up()
    await ben.check("gods-advance")
    while (now := situation(night.state)).name in ("advance", "gift"):
        await phones[now.seat].make()
    await oracle.make()
    assert len(night.state.tales) == 1
    assert sum(night.state.heroes[BEN].traits.values()) == 5


async def resumed_hero(night, chromium, path):
    write_sample("gods", path)
    await night.do(night.host.controller.open, path, resume=True)
    await night.do(night.phones.turn_on, ("127.0.0.1", 0))
    return await Browser.seated(night, chromium, situation(night.state).seat, SMALLEST)


async def test_a_phones_move_takes_the_recap_off_the_stage(night, chromium, tmp_path):
    hero = await resumed_hero(night, chromium, tmp_path / "saga.campaign")
    stage = night.host.controller.director.scene
    assert stage.selection.page == "recap"

    await hero.play("Wisdom")

    await until(lambda: stage.selection.page != "recap")


async def test_the_smallest_phone_shows_every_trait_and_then_the_result(night, chromium, tmp_path):
    hero = await resumed_hero(night, chromium, tmp_path / "saga.campaign")
    await hero.check("gods-traits-small")
    await expect(hero.button(re.compile("^Speech"))).to_be_in_viewport(ratio=0.9)

    await hero.page.locator("main").evaluate("(page) => page.scrollTo(0, page.scrollHeight)")
    await hero.play(re.compile("^Speech"))

    await expect(hero.page.locator(".moment h2")).to_be_in_viewport(ratio=1)
    await hero.turn_to("Mine")
    await hero.sees("How the gods stand")
    await hero.check("gods-hero-sheet-small")
    tops = "(figures) => new Set(figures.map((one) => one.offsetTop)).size"
    assert await hero.page.locator(".figures dd").evaluate_all(tops) == 1


async def test_a_party_splits_and_real_cards_are_chosen_and_entered_on_phones(night, chromium):
    await night.lay(lambda campaign: Gods(campaign).begin())
    oracle, cy = [await Browser.seated(night, chromium, seat, SMALLEST) for seat in (ORACLE, CY)]
    await oracle.turn_to("More")
    await oracle.tap("Split the party", "Cy")
    await oracle.check("gods-split")
    await oracle.play("Nobody")
    await cy.sees(re.compile(r"\(Cy\) · "))

    await cy.turn_to("More")
    await cy.make("SwitchCards")
    await cy.turn_to("Play")
    await cy.tap("Gift of", re.compile("^Travel"))
    await cy.check("gods-own-cards")
    await cy.play(re.compile("^7$"))
    action = night.state.action
    assert (action.effects.total, action.challenge) == (7, night.state.quest.road[1].number)


async def test_the_stage_shows_a_hero_who_is_choosing_on_a_phone(night, chromium):
    game = await night.lay(lambda campaign: Gods(campaign).begin())
    cy = await Browser.seated(night, chromium, CY)
    stage = night.host.controller.director.scene

    async def shows_chooser(shown):
        await until(lambda: ("chooser" in stage.panels) == shown)

    await cy.tap("Gift of")
    await shows_chooser(True)
    assert stage.panels["chooser"].args[0].seat == CY
    await night.do(stage.patience.timeout.emit)
    await shows_chooser(False)

    await cy.tap("Ask the gods")
    await shows_chooser(True)
    await cy.tap("Cancel")
    await shows_chooser(False)

    await cy.tap("A die")
    await shows_chooser(True)
    game.chance.script = ["6"]
    await cy.play(re.compile("^Travel"))
    await until(lambda: "result" in stage.panels)

    wire = await night.seated(ANA)
    await wire.say("look", move="Act", answers={"gift": 99})
    await shows_chooser(True)
    hero, _, gift = stage.panels["chooser"].args
    assert (hero.seat, gift) == (ANA, 1)


async def test_the_oracles_phone_names_a_new_challenge_after_a_failure(night, chromium):
    game = await night.lay(lambda campaign: Gods(campaign).begin())
    oracle, cy = [await Browser.seated(night, chromium, seat) for seat in (ORACLE, CY)]
    game.chance.script = ["2"]
    await cy.play(re.compile(r"\+0|^\w+ 0"))
    await oracle.caught_up()

    await oracle.tap("New challenge")
    await expect(oracle.page.locator(".sheet h2")).to_have_text("New challenge")
    assert "one a tap" not in await oracle.words()
    await oracle.tap("An enchantment")
    await oracle.type("What is it called?", "The Tithe Hound")
    await oracle.make()

    arisen = night.state.quest.open[-1]
    assert (arisen.kind, arisen.label) == ("magic", "The Tithe Hound")


async def test_a_new_gods_link_is_laid_out_on_a_phone(night, chromium):
    await night.lay(new_saga)
    ana = await Browser.seated(night, chromium, ANA, SMALLEST)
    await ana.make()
    await ana.tap("Queen of Diamonds", "Enemy")
    await ana.check("gods-first-link")
    await ana.play("Link the new god")
    assert night.state.link("KD", "QD") == "Enemy"


async def test_the_teller_is_asked_for_a_line_in_view_and_nobody_waits_for_it(night, chromium):
    game = await night.lay(lambda campaign: Gods(campaign).begin())
    cy = await Browser.seated(night, chromium, CY, (375, 630))
    oracle = await night.seated(ORACLE)
    game.chance.script = ["6"]
    await cy.play(re.compile("^Travel"))

    await expect(cy.button("Write down what you told")).to_be_in_viewport(ratio=0.9)
    await oracle.settle()
    assert situation(night.state).name == "onward"
    assert oracle.last("hand")["hand"]["awaited"] == [ORACLE]


async def test_a_hero_can_call_on_a_patron_without_scrolling(night, chromium):
    await night.lay(lambda campaign: Gods(campaign).begin().draw("QS", "neither"))
    ana = await Browser.seated(night, chromium, ANA, (375, 630))
    await ana.check("gods-plea")

    await expect(ana.button(re.compile("^Call on a patron"))).to_be_in_viewport(ratio=1)
    await expect(ana.button("Write down what you told")).to_be_in_viewport(ratio=0.9)
    await ana.tap(re.compile("^Act"))
    await ana.check("gods-plea-declined")
    await ana.play(re.compile("^Speech"))
    assert night.state.action.trait == "Speech"
