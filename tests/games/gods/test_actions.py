import pytest

from companion.errors import Refusal
from companion.games.gods.cards import DECK, FACES
from companion.games.gods.rules.actions import Act, AskGods, Distract
from companion.games.gods.rules.favour import ALL, Cross, Please
from companion.games.gods.rules.misfortune import NEW_AHEAD, NEW_HERE, STAY, Involve, MoveThreat
from companion.games.gods.rules.pantheon import NameGod
from companion.games.gods.rules.rulings import ChangeTrait, Rule
from companion.games.gods.rules.scenes import Bypass, NextScene, SetThreats, SplitParty
from companion.rules.seats import HOST
from tests.support.gods import ANA, BEN, CY, ORACLE, PATRON, STRANGER, Gods


@pytest.mark.parametrize(("house", "outcome"), [(False, (3, "Failure")), (True, (None, "Tragedy"))])
def test_a_natural_one_adds_its_trait_unless_the_house_says_otherwise(campaign, house, outcome):
    gods = Gods(campaign, natural_one_tragedy=house).begin()
    assert gods.roll(1, "Warfare").outcome == outcome
    assert gods.table.view().heroes[0].odds[0]["Warfare"].results[0] == house


def test_surplus_successes_are_lost(gods):
    assert gods.begin().roll(6, "Warfare").tokens == [0, 2, 3, 3]


def test_with_no_challenge_a_success_removes_nothing_and_a_failure_adds_to_the_next(gods):
    assert gods.begin(scenes=0).roll(6).roll(2).tokens == [2, 2, 3, 3]


def test_another_trait_works_the_same_die_out_afresh(quest):
    quest.stand(STRANGER, "Watching").roll(1).host(ChangeTrait(trait="Warfare"))
    assert (quest.outcome, quest.tokens[2]) == ((3, "Failure"), 4)
    assert quest.standing(STRANGER) == "Watching" and not quest.quest.summons
    assert quest.state.heroes[ANA].actions == 1
    assert quest.table.journal().latest(1)[0].text == "Nyssa is Watching Ana."


def test_a_result_stands_once_something_else_has_changed(quest):
    quest.roll(4).host(SetThreats(tokens=5))
    with pytest.raises(Refusal, match="no fresh result"):
        quest.host(ChangeTrait(trait="Warfare"))


def test_undo_does_not_fish_for_another_card(quest):
    cards = set()
    for _ in range(3):
        cards.add(quest.play(ANA, Act(trait="Craft", gift=1)).state.action.card)
        quest.table.undo()
    assert len(cards) == 1


def test_a_deck_gives_all_54_cards_before_it_is_reshuffled(gods):
    cards = []
    gods.begin(scenes=0)
    for _ in range(len(DECK) + 1):
        cards.append(gods.play(ANA, Act(trait="Craft", gift=1)).state.action.card)
        if gods.state.awaiting:
            gods.table.send(HOST, Rule.__name__, {})
    assert sorted(cards[:-1]) == sorted(DECK) and len(set(DECK)) == 54
    assert len(gods.state.cards_left(ANA)) == 53


@pytest.mark.parametrize("shared", [False, True])
def test_cards_stay_out_of_their_own_deck_until_the_scene_ends(campaign, shared):
    gods = Gods(campaign, shared_deck=shared).begin().draw("2H").host(SplitParty())
    twos = [[c for c in gods.state.cards_left(seat) if c[0] == "2"] for seat in (ANA, BEN)]
    assert list(map(len, twos)) == [3, 3 if shared else 4]
    gods.host(Bypass(which=0), Bypass(), NextScene())
    assert len(gods.state.cards_left(ANA)) == 54


def test_a_tragedy_offends_only_the_acting_hero_s_watchers(quest):
    quest.stand(STRANGER, "Watching").stand(STRANGER, "Watching", BEN).roll(1)
    assert (quest.standing(STRANGER), quest.standing(STRANGER, BEN)) == ("Offended", "Watching")


def test_a_tragedy_s_three_tokens_go_where_the_oracle_likes_and_no_more(gods):
    gods.begin().roll(1)
    for to in (3, NEW_AHEAD, NEW_HERE):
        gods.play(ORACLE, MoveThreat(to=to))
    assert gods.tokens == [1, 1, 1, 2, 3, 4]
    assert len(gods.quest.open) == 2
    with pytest.raises(Refusal, match="No threat has just been added"):
        gods.play(ORACLE, MoveThreat(to=STAY))


def test_a_failure_s_token_can_only_stay_or_start_a_challenge(gods):
    options = gods.begin().roll(2).offer(MoveThreat, ORACLE).fields["to"].options
    assert [option.value for option in options] == [NEW_HERE]


def test_the_god_of_a_tragedy_can_wait_is_new_if_possible_and_starts_watching(quest):
    quest.roll(1).roll(5, seat=BEN)
    god = quest.offer(Involve).fields["god"].default
    assert god not in quest.state.gods
    quest.host(Involve(god=god))
    assert (quest.standing(god), quest.standing(god, BEN)) == ("Watching", "Apathetic")


def test_with_a_full_pantheon_a_tragedy_brings_in_whoever_is_left_and_then_nobody(quest):
    for card in set(FACES) - set(quest.state.named):
        quest.host(NameGod(card=card, name=card, domain="Things"))
    for _ in range(11):
        quest.roll(1).table.send(HOST, Involve.__name__, {})
    assert set(quest.quest.involved) == set(FACES) - {PATRON}
    assert not quest.roll(1).quest.summons


def test_asking_the_gods_earns_an_answer_and_removes_nothing_but_can_go_wrong(quest):
    quest.roll(3, "Wisdom", move=AskGods, god=STRANGER)
    deed = quest.table.view().quest.deed
    assert (deed.consequence, deed.teller, quest.tokens[2]) == ("A true answer", "Kate", 3)
    assert quest.table.sheet(ORACLE).secrets[0].heading == "The mind of Nyssa"
    assert quest.roll(2, "Wisdom", move=AskGods, god=STRANGER).tokens[2] == 4


@pytest.fixture
def offended(quest):
    """Ana's Tragedy has offended Nyssa, who is watching Ben too."""
    return quest.stand(STRANGER, "Watching").stand(STRANGER, "Watching", BEN).roll(1)


def test_a_distraction_undoes_the_standing_but_not_the_tokens(offended):
    offended.roll(6, "Warfare", BEN, Distract, which=0)
    assert (offended.standing(STRANGER), offended.tokens[2]) == ("Watching", 6)
    offended.host(ChangeTrait(trait="Travel"))
    assert offended.standing(STRANGER) == "Watching"


def test_a_failed_distraction_adds_its_token_and_was_the_one_try(offended):
    offended.roll(2, seat=BEN, move=Distract, which=0)
    assert (offended.standing(STRANGER), offended.tokens[2]) == ("Offended", 7)
    with pytest.raises(Refusal, match="has just judged"):
        offended.offer(Distract, BEN)


def test_only_a_watched_hero_distracts_and_only_straight_away(offended):
    with pytest.raises(Refusal, match="watches you"):
        offended.offer(Distract, CY)
    with pytest.raises(Refusal, match="has just judged"):
        offended.roll(4, seat=CY).offer(Distract, BEN)


def test_a_god_can_be_distracted_from_a_good_deed_too(quest):
    quest.stand(STRANGER, "Watching", BEN).host(Please(hero=ANA, god=STRANGER))
    assert quest.roll(4, seat=BEN, move=Distract, which=0).standing(STRANGER) == "Apathetic"


def test_a_deed_of_all_the_heroes_moves_each_one_step(quest):
    quest.stand(STRANGER, "Watching", BEN).host(Cross(hero=ALL, god=STRANGER))
    assert [quest.standing(STRANGER, s) for s in (ANA, BEN)] == ["Watching", "Offended"]


def test_a_card_s_change_replaces_the_ladder_s_for_that_hero(quest):
    quest.draw(STRANGER, "neither")
    with pytest.raises(Refusal, match="card has moved this god"):
        quest.host(Please(hero=ANA, god=STRANGER))
    quest.host(Please(hero=ALL, god=STRANGER))
    assert [quest.standing(STRANGER, s) for s in (ANA, BEN)] == ["Watching", "Watching"]


def test_the_odds_come_from_the_cards_left_with_unruled_gods_apart(gods):
    gods.begin(opposed="KC").draw("AS")
    die, gift = gods.table.view().heroes[0].odds
    assert (die["Travel"].results, die["Warfare"].results) == ((1, 2, 3, 0, 0), (0, 1, 4, 1, 0))
    # Three aces, two jokers and Brontor; the tens and Aurex; and ten other gods.
    assert (gift["Warfare"].results, gift["Warfare"].ruling) == ((6, 0, 16, 16, 5), 10)
