"""Preparing a quest, playing it through, and what comes between quests."""

import pytest

from companion.errors import Refusal
from companion.games.gods.game import GAME
from companion.games.gods.rules import aftermath, corrections, loose_ends, quest_prep, scenes
from companion.games.gods.rules.heroes import MakeHero, NewOracle, Retire
from companion.games.gods.rules.pantheon import ClosePantheon, EditGod, NameGod, Relate
from companion.games.gods.setup import Setup
from companion.games.gods.views import history
from companion.rules.seating import AddSeat, ComeBack, Leave, StepAway
from companion.rules.seats import HOST
from companion.table.table import Table
from tests.support.gods import ANA, BEN, CY, DEE, ORACLE, PATRON, STRANGER


def test_gods_are_invented_from_the_oracle_s_left_and_a_hero_needs_one(campaign):
    table = Table.start(campaign, GAME, Setup(oracle=1), ["Kate", "James", "Noor"])
    assert table.sheet().headline == "Noor invents a god"
    with pytest.raises(Refusal, match="name a god first"):
        table.play(HOST, ClosePantheon())


def test_the_oracle_must_be_one_of_the_players(campaign):
    with pytest.raises(Refusal, match="needs a seat"):
        Table.start(campaign, GAME, Setup(oracle=2), ["Kate", "James"])


def test_a_god_s_name_and_card_are_its_own_and_suggestions_are_unused(gods):
    with pytest.raises(Refusal, match="taken"):
        gods.host(NameGod(card="JS", name="aurex", domain="Night"))
    with pytest.raises(Refusal, match="On which card"):
        gods.host(NameGod(card=PATRON, name="Talos", domain="Night"))
    assert "Aurex" not in gods.offer(NameGod).fields["name"].suggestions


def test_a_faction_given_to_one_god_is_suggested_for_the_rest(gods):
    gods.host(EditGod(god=PATRON, name="Aurex", domain="Sun", faction="The Reds"))
    assert gods.table.view().gods[PATRON].faction == "The Reds"
    assert gods.offer(EditGod).fields["god"].options[1].then["faction"].suggestions[0] == "The Reds"


def test_a_hero_cannot_take_one_trait_twice(gods):
    traits = {"best": "Craft", "second": "Craft", "third": "Speech"}
    with pytest.raises(Refusal, match="Good at"):
        gods.play(ANA, Retire()).play(ANA, MakeHero(name="Io", patron=PATRON, gift="x", **traits))


def test_reasons_that_name_a_god_set_the_opposed_god_or_the_giver(gods):
    quest = gods.roll_quest(reason="11").quest
    assert quest.opposed in set(gods.state.named) - {PATRON} and quest.giver is None
    quest = gods.play(ORACLE, quest_prep.ChangeReason(reason="offence")).quest
    assert (quest.giver, quest.opposed) == (PATRON, None)


def test_the_briefing_reads_the_sides_off_the_tapestry_without_making_them_opposed(gods):
    gods.weave("QD", "JD", "Ally").weave(STRANGER, "JD", "Enemy").begin(giver="JD", opposed="KC")
    shown = gods.table.view().quest
    assert (shown.approving, shown.disapproving) == (("QD", "JD"), ("KC", STRANGER))
    assert gods.draw(STRANGER).state.awaiting
    assert gods.standing("JD") == "Apathetic"


def test_any_part_can_be_picked_rerolled_labelled_added_or_dropped(gods):
    first, second, _, _ = (challenge.number for challenge in gods.roll_quest().quest.road)
    gods.play(ORACLE, quest_prep.ChangeObject(purpose="Steal", target="person"))
    gods.play(ORACLE, quest_prep.NameQuest(name="Snatch", label="Helen"))
    gods.play(ORACLE, quest_prep.ChangeSides(side="giver", god="none", mortal="the king"))
    gods.chance.script = ["6"]
    for change in (
        {"challenge": first, "change": "roll"},
        {"challenge": first, "change": "label", "label": "Fog"},
        {"challenge": second, "change": "drop"},
        {"challenge": quest_prep.NEW, "kind": "sea"},
    ):
        gods.play(ORACLE, quest_prep.ChangeRoad(**change))
    assert [c.kind for c in gods.quest.road] == ["magic", "obstacle", "sea", "person"]
    assert (gods.tokens, gods.quest.road[0].label) == ([1, 2, 3, 3], "Fog")
    shown = gods.host(scenes.Brief()).table.view().quest
    assert (shown.title, shown.goal, shown.giver) == ("Snatch", "Kidnap Helen", "the king")


def test_once_the_quest_starts_tokens_move_with_their_challenge_and_the_goal_is_fixed(gods):
    gods.begin(scenes=0)
    gods.play(ORACLE, quest_prep.ChangeRoad(challenge=gods.quest.road[0].number, change="later"))
    assert gods.tokens == [2, 1, 3, 3]
    with pytest.raises(Refusal, match="have been told"):
        gods.play(ORACLE, quest_prep.ChangeObject(purpose="roll"))


def test_quests_can_be_prepared_during_another_and_played_in_any_order(gods):
    gods.begin().roll_quest("11").roll_quest("61").play(ORACLE, quest_prep.TakeUp(quest=2))
    gods.play(ORACLE, quest_prep.NameQuest(name="Later", label="Helen"))
    assert gods.quest.title != "Later"
    gods.finish().host(scenes.Brief())
    assert (gods.quest.title, gods.quest.purpose, len(gods.state.prepared)) == ("Later", "Steal", 1)


def test_the_next_scene_waits_for_the_way_to_be_clear_and_turns_no_card_by_itself(gods):
    with pytest.raises(Refusal, match="stands in the way"):
        gods.begin().host(scenes.NextScene())
    assert not gods.roll(6).quest.open


def test_a_split_party_aims_each_roll_at_one_challenge(gods):
    gods.begin().host(scenes.SplitParty()).roll(2, where=0).roll(4, where=1)
    assert gods.tokens == [2, 1, 3, 3]


def test_a_quest_is_won_when_its_object_falls_and_not_before(gods):
    with pytest.raises(Refusal, match="still stands"):
        gods.begin(scenes=4).roll(6, "Warfare").host(aftermath.Triumph())
    gods.roll(4).host(aftermath.Triumph())
    assert gods.state.heroes[CY].deeds == [gods.state.tales[0].goal.replace("Find", "Found")]


def test_an_abandoned_quest_and_a_needed_object_leave_loose_ends(gods):
    gods.begin().host(aftermath.Abandon(), aftermath.PassTime(long=False), aftermath.Fade())
    view = gods.roll_quest(reason="45").host(scenes.Brief()).finish().table.view()
    assert [tale.outcome for tale in view.history.tales] == ["Abandoned", "Won"]
    assert "undone" in view.hooks[0] and "needed" in view.hooks[1]
    assert gods.host(loose_ends.CloseHook(hook=0)).state.hooks == [view.hooks[1]]


@pytest.fixture
def rewards(quest):
    return quest.win().host(aftermath.PassTime(long=True))


def test_rewards_wait_for_the_tapestry_and_the_question_of_time(quest):
    with pytest.raises(Refusal, match="Tapestry comes first"):
        quest.win().play(ANA, aftermath.Advance(trait="Craft"))


def test_a_hero_advances_once_to_three_at_most_and_is_skipped_when_perfect(rewards):
    rewards.play(ANA, aftermath.Advance(trait="Warfare"))
    with pytest.raises(Refusal, match="no advance"):
        rewards.play(ANA, aftermath.Advance(trait="Craft"))
    for trait in rewards.state.heroes[BEN].traits:
        rewards.play(BEN, corrections.SetTrait(trait=trait, value=3))
    assert rewards.table.sheet().seat == CY
    with pytest.raises(Refusal, match="is the most"):
        rewards.play(CY, corrections.SetTrait(trait="Craft", value=3))
        rewards.play(CY, aftermath.Advance(trait="Craft"))


def test_a_gift_and_then_time_cost_the_patron_as_warned_and_the_gift_still_works(rewards):
    assert "Apathetic as time passes. No patron" in rewards.offer(aftermath.TakeGift, ANA).hint
    rewards.play(ANA, aftermath.TakeGift(giver=PATRON, gift="wings")).host(aftermath.Fade())
    assert rewards.standing(PATRON) == "Apathetic"
    assert rewards.begin().draw(PATRON, "indifferent", gift=2).outcome[0] == 10


def test_a_latecomer_adds_no_challenge_and_advances_but_an_absentee_does_not(gods):
    gods.play(CY, StepAway()).begin().host(AddSeat(name="Noor")).make_hero(DEE, "Dee")
    assert len(gods.quest.road) == 3
    gods.play(BEN, StepAway()).win().play(CY, ComeBack())
    assert gods.state.aftermath.advances == [ANA, BEN, DEE]


def test_a_new_hero_starts_fresh_and_the_tapestry_stays(gods):
    gods.weave("QD", "JD", "Ally").stand(STRANGER, "Enemy").begin().finish().play(ANA, Retire())
    assert gods.table.sheet().headline == "James makes a hero"
    gods.make_hero(ANA, "Io")
    assert (gods.standing(STRANGER), gods.state.heroes[ANA].deeds) == ("Apathetic", [])
    assert (gods.state.link("JD", "QD"), gods.state.retired[0].name) == ("Ally", "Ana")


def test_the_oracle_changes_between_quests_and_their_hero_rests(gods):
    with pytest.raises(Refusal, match="between quests"):
        gods.begin().host(NewOracle(oracle=ANA))
    gods.finish().host(NewOracle(oracle=ANA)).make_hero(ORACLE, "Io").begin()
    assert gods.state.company == [BEN, CY, ORACLE]
    with pytest.raises(Refusal, match="is the Oracle"):
        gods.roll(4)


def test_if_the_oracle_leaves_the_quest_goes_on_under_a_stand_in_who_can_be_changed(gods):
    gods.begin().play(ORACLE, Leave())
    assert gods.table.sheet().holder == ANA and gods.table.sheet(ANA).secrets
    assert gods.host(NewOracle(oracle=CY)).roll(4).tokens[0] == 0


def test_gifts_and_deeds_can_be_added_reworded_and_struck_out(gods):
    gods.play(ANA, corrections.EditGift(which=1, words="wings", giver="JD"))
    gods.play(ANA, corrections.EditGift(which=0, words="", giver=PATRON))
    gods.play(ANA, corrections.WriteDeed(which=0, words="Swam"))
    hero = gods.play(ANA, corrections.WriteDeed(which=0, words="Swam far")).state.heroes[ANA]
    assert ([(gift.name, gift.giver) for gift in hero.gifts], hero.deeds) == (
        [("wings", "JD")],
        ["Swam far"],
    )


def test_the_tapestry_can_be_read_as_it_stood_after_each_quest(gods):
    gods.weave("QD", "JD", "Ally").begin().weave("QD", "JD", "Owing").finish()
    table = gods.begin().weave("JD", "QD", "Enemy").table
    cloths = history.whole(table.state, table.journal()).cloths
    assert [cloths[era].link("JD", "QD") for era in range(3)] == ["Ally", "Creditor", "Enemy"]


def test_a_quest_rolled_while_heroes_are_being_made_has_a_challenge_for_each_player(gods):
    gods.play(BEN, Retire()).play(CY, Retire()).host(quest_prep.RollQuest())
    assert gods.tokens == [1, 2, 3, 3]


def test_a_new_god_s_link_starts_as_what_an_earlier_player_made_it(campaign):
    table = Table.start(campaign, GAME, Setup(), ["Kate", "James", "Noor"])
    table.play(HOST, NameGod(card="KD", name="Aurex", domain="Sun"))
    table.play(HOST, Relate(other="QD", link="Owing"))
    table.play(HOST, NameGod(card="QD", name="Melisse", domain="Harvest"))
    others = GAME.offer(table.state, HOST, Relate).fields["other"]
    assert others.find("KD").note == "Now: Creditor"
    assert [others.find(god).then["link"].default for god in ("KD", "JD")] == [
        "Creditor",
        "Neutral",
    ]


@pytest.mark.parametrize(("domain", "words"), [("Sun", "god of the Sun"), ("War", "god of War")])
def test_a_suggested_domain_reads_as_english(gods, domain, words):
    gods.host(NameGod(card="JS", name="Talos", domain=domain))
    assert gods.table.journal().latest(1)[0].text == f"Talos, {words}, takes the Jack of Spades."


def test_the_console_gives_a_named_challenge_its_own_threats(gods):
    gods.begin()
    assert gods.table.sheet().aside == "1 threat left"
    gods.host(scenes.SplitParty())
    assert gods.table.sheet().aside == "2 threats here, 3 in all"
    gods.roll(4, where=1)
    assert gods.tokens[:2] == [1, 1] and gods.table.sheet().aside == "2 threats left in all"
