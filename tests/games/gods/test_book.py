"""The book's example of play, and every row of its tables."""

import pytest

from companion.games.gods.game import GAME
from companion.games.gods.rules.actions import Act
from companion.games.gods.rules.favour import Cross, Please
from companion.games.gods.rules.heroes import MakeHero
from companion.games.gods.rules.misfortune import NEW_HERE, MoveThreat
from companion.games.gods.rules.pantheon import ClosePantheon, NameGod, Relate, Tie
from companion.games.gods.rules.quest_prep import ChangeRoad, RollQuest
from companion.games.gods.rules.rulings import ChangeTrait
from companion.games.gods.rules.scenes import Brief, ExtraSceneByHand, NextScene
from companion.games.gods.setup import Setup
from companion.rules.seats import HOST
from companion.table.table import Table
from tests.support.gods import ANA, ORACLE, STRANGER, Gods
from tests.support.sitting import Scripted


def test_the_example_of_play(campaign):
    chance = Scripted()
    table = Table.start(campaign, GAME, Setup(), ["Rachel", "Adam", "Tim", "Gage"], chance)
    rachel, adam, tim, gage = table.state.seated
    for move in (
        NameGod(card="JS", name="Robernius", domain="The Sky"),
        Relate(other="QD", link="Enemy"),
        NameGod(card="QD", name="Fariamonia", domain="Feast and famine"),
        Relate(other="JD", tie="Siblings"),
        Tie(god="JD", other="JS", tie="Father and son"),
        NameGod(card="KC", name="Airon", domain="War"),
        Relate(other="QD", link="Creditor"),
        ClosePantheon(),
    ):
        table.play(HOST, move)
    state = table.state
    assert [state.gods[god].maker for god in ("JS", "QD", "KC")] == [adam, tim, gage]
    assert (state.link("QD", "KC"), state.link("KC", "QD")) == ("Owing", "Creditor")
    assert (state.link("QD", "JS"), state.link("QD", "JD")) == ("Enemy", "Neutral")
    assert "JD" in state.gods and not state.is_named("JD")

    traits = {"best": "Warfare", "second": "Travel", "third": "Speech"}
    for seat, name in ((adam, "Policaus"), (tim, "Gallus"), (gage, "Drusilla")):
        table.play(seat, MakeHero(name=name, patron="KC", gift="a tireless horse", **traits))
    assert list(table.state.heroes[adam].traits.values()) == [2, 0, 0, 1, 1]

    chance.script = ["46", "24", "453", "2"]
    table.play(HOST, RollQuest())
    table.play(HOST, Brief())
    quest = table.state.quest
    assert (quest.purpose, quest.target, quest.reason) == ("Find", "monster", "evil")
    assert [stop.kind for stop in quest.road] == ["mountains", "territory", "obstacle", "monster"]

    table.play(HOST, NextScene())
    table.play(adam, Act(trait="Travel", gift=1, rank="8", suit="C"))
    deed = table.view().quest.deed
    assert (deed.total, deed.result, deed.teller) == (9, "Heroic success", "Adam")
    assert table.state.quest.road[0].status == "overcome"

    table.play(HOST, NextScene())
    table.play(gage, Act(trait="Warfare", face=6))
    table.play(HOST, NextScene())
    table.play(tim, Act(trait="Warfare", face=2))
    table.play(HOST, ChangeTrait(trait="Craft"))
    deed = table.view().quest.deed
    assert (deed.total, deed.result, deed.teller) == (2, "Failure", "Rachel")
    table.play(rachel, MoveThreat(to=NEW_HERE))
    assert [challenge.tokens for challenge in table.state.quest.open] == [3, 1]


def test_the_example_of_a_road(gods):
    gods.roll_quest("16", "22", "234", "3")
    sea = gods.quest.road[2].number
    for number, change in (
        (sea, "earlier"),
        (sea, "earlier"),
        (gods.quest.road[0].number, "later"),
    ):
        gods.play(ORACLE, ChangeRoad(challenge=number, change=change))
    assert [(each.kind, each.tokens) for each in gods.quest.road] == [
        ("sea", 1),
        ("obstacle", 2),
        ("creature", 3),
        ("monster", 3),
    ]


def rolled(gods, *dice):
    quest = gods.roll_quest(*dice).quest
    gods.table.undo()
    return quest


@pytest.mark.parametrize(
    ("firsts", "purpose", "targets"),
    [
        ("1", "Destroy", "piimmm"),
        ("23", "Defeat", "pppimm"),
        ("4", "Find", "ppiiim"),
        ("56", "Steal", "piiiim"),
    ],
)
def test_the_object_table(gods, firsts, purpose, targets):
    for first in firsts:
        quests = [rolled(gods, f"{first}{second}") for second in "123456"]
        assert {quest.purpose for quest in quests} == {purpose}
        assert "".join(quest.target[0] for quest in quests) == targets


def test_the_reason_table(gods):
    dice = ["11", "12", "13", "14", "15", "16", "26", "36", "46", "56", "66"]
    assert " ".join(rolled(gods, "11", pair).reason for pair in dice) == (
        "favourite favourite offence offence evil prophecy worth needed needed chosen chosen"
    )


def test_the_challenge_table(campaign):
    gods = Gods(campaign, heroes=6)
    assert " ".join(c.kind for c in rolled(gods, "11", "33", "123456", "1").road[:-1]) == (
        "army creature obstacle river territory magic"
    )
    assert " ".join(c.kind for c in rolled(gods, "11", "33", "444444", *"123456").road[:-1]) == (
        "river mountains sea desert swamp forest"
    )


@pytest.mark.parametrize(
    ("heroes", "tokens"), [(1, [3, 3]), (2, [2, 3, 3]), (7, [1, 1, 1, 1, 1, 2, 3, 3])]
)
def test_tokens_are_dealt_from_the_end_of_the_road(campaign, heroes, tokens):
    assert Gods(campaign, heroes).roll_quest().tokens == tokens


@pytest.mark.parametrize(
    ("totals", "result", "tokens", "watcher"),
    [
        ([1], "Tragedy", 6, "Offended"),
        ([2, 3], "Failure", 4, "Watching"),
        ([4, 5, 6, 7], "Mortal success", 2, "Watching"),
        ([8, 9, 10, 11], "Heroic success", 1, "Watching"),
        ([12], "Legendary success", 0, "Pleased"),
    ],
)
def test_the_results_table(quest, totals, result, tokens, watcher):
    quest.stand(STRANGER, "Watching")
    for total in totals:
        if total == 1:
            quest.roll(1)
        else:
            bonus = max(0, total - 10)
            quest.draw(f"{total - bonus}H", trait=("Travel", "Craft", "Warfare")[bonus])
        assert quest.outcome == (total, result)
        assert (quest.tokens[2], quest.standing(STRANGER)) == (tokens, watcher)
        quest.table.undo()


@pytest.mark.parametrize("card", ["AS", "Joker"])
def test_an_ace_or_a_joker_is_a_tragedy_whatever_the_trait(quest, card):
    assert quest.draw(card, trait="Warfare").outcome == (None, "Tragedy")


@pytest.mark.parametrize(
    ("was", "after"),
    [
        ("Patron", "Patron Pleased Patron Patron"),
        ("Pleased", "Patron Watching Pleased Apathetic"),
        ("Watching", "Pleased Offended Apathetic Apathetic"),
        ("Apathetic", "Watching Watching Apathetic Apathetic"),
        ("Offended", "Watching Enemy Offended Apathetic"),
        ("Enemy", "Enemy Enemy Enemy Enemy"),
    ],
)
def test_the_standings_table(quest, was, after):
    start, found = quest.stand(STRANGER, was).state.step, []
    for event in (
        lambda: quest.host(Please(hero=ANA, god=STRANGER)),
        lambda: quest.host(Cross(hero=ANA, god=STRANGER)),
        lambda: quest.finish(),
        lambda: quest.finish(long=True),
    ):
        found.append(event().standing(STRANGER))
        quest.table.go_to(start)
    assert found == after.split()


def test_an_extra_scene_is_a_challenge_of_one_token_on_a_one_to_three(gods):
    gods.begin(scenes=0)
    for die in range(1, 7):
        gods.host(ExtraSceneByHand(die=die))
        assert [challenge.tokens for challenge in gods.quest.open] == [1] * (die <= 3)
        assert len(gods.quest.ahead) == 4
        gods.table.undo()
