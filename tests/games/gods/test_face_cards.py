"""A god's draw in every combination, against tables written out from the rulings."""

from itertools import product

import pytest

from companion.errors import Refusal
from companion.games.gods.game import GAME
from companion.games.gods.rules.actions import Act
from companion.games.gods.rules.corrections import EditGift
from companion.games.gods.rules.heroes import ChoosePatron
from companion.games.gods.rules.pantheon import NameGod
from companion.games.gods.rules.rulings import (
    CallOnPatron,
    ChangeTrait,
    EnemyIntervenes,
    Flip,
    Rule,
)
from companion.games.gods.rules.scenes import NextScene, SetThreats, TakeSide
from companion.rules.seats import HOST
from tests.support.gods import ANA, BEN, ORACLE, PATRON, STRANGER, Gods

GIVER = "QD"
STANDINGS = ("Patron", "Pleased", "Watching", "Apathetic", "Offended", "Enemy")
LINKS = ("Neutral", "Ally", "Enemy", "Owing", "Creditor")

# By the god's roles, then by standing in the order above: Allied, Opposed or neither (-).
SIDES = {
    (): "A---OO",
    ("gift",): "AAAAAO",
    ("giver",): "AAAAAO",
    ("opposed",): "AOOOOO",
    ("hates the giver",): "AOOOOO",
    ("gift", "giver"): "AAAAAO",
    ("gift", "opposed"): "AAAAAO",
    ("giver", "hates the giver"): "AAAAAO",
    ("opposed", "hates the giver"): "AOOOOO",
}
# An allied god's standing afterwards, by the standing before.
ALLIED = {
    "approves": ("Patron", "Pleased", "Pleased", "Pleased", "Pleased"),
    "indifferent": ("Patron", "Pleased", "Watching", "Apathetic", "Offended"),
    "disapproves": ("Offended", "Offended", "Offended", "Offended", "Enemy"),
}
# Any other god, by its link to the patron: the card's worth, and the link afterwards.
OTHER = {
    "inside": ((10, "Neutral"), (11, "Ally"), (9, "Enemy"), (10, "Owing"), (10, "Creditor")),
    "against": ((1, "Neutral"), (2, "Ally"), (0, "Enemy"), (1, "Owing"), (1, "Creditor")),
    "neither": ((5, "Neutral"), (6, "Ally"), (4, "Enemy"), (10, "Neutral"), (1, "Enemy")),
}
RESULTS = ["Tragedy"] * 2 + ["Failure"] * 2 + ["Mortal success"] * 4 + ["Heroic success"] * 4
RESULTS += ["Legendary success"] * 2


def expected(side, standing, link, ruling, bonus, house):
    """The total, the result, the standing and the link."""
    if side == "O":
        return None, "Tragedy", "Enemy", link
    if side == "A":
        total, standing = 10 + bonus, ALLIED[ruling][STANDINGS.index(standing)]
    else:
        worth, link = OTHER[ruling][LINKS.index(link)]
        total = None if house and worth <= 2 else worth + bonus
        standing = "Watching" if 4 <= worth <= 6 and standing == "Apathetic" else standing
    result = RESULTS[total or 0]
    if standing == "Watching":
        standing = {"Tragedy": "Offended", "Legendary success": "Pleased"}.get(result, standing)
    return total, result, standing, link


@pytest.mark.parametrize("house", [False, True])
def test_every_standing_role_link_and_ruling(campaign, house):
    gods = Gods(campaign, heroes=1, counted_one_is_tragedy=house).begin()
    tried = 0

    def after(state, seat, move):
        state = state.model_copy(deep=True)
        GAME.advance(state, seat, move, None, gods.chance, ())
        return state

    for roles, standing, link in product(SIDES, STANDINGS, LINKS):
        side, state = SIDES[roles][STANDINGS.index(standing)], gods.state.model_copy(deep=True)
        hero = state.heroes[ANA]
        hero.standings[STRANGER] = standing
        hero.gifts[0].giver = STRANGER if "gift" in roles else GIVER
        state.quest.giver = STRANGER if "giver" in roles else None
        state.quest.opposed = STRANGER if "opposed" in roles else None
        state.set_link(STRANGER, PATRON, link)
        state.set_link(STRANGER, GIVER, "Enemy" if "hates the giver" in roles else "Neutral")
        for trait, bonus in (("Travel", 0), ("Warfare", 2)):
            drawn = after(state, ANA, Act(trait=trait, gift=1, rank="Q", suit="S"))
            assert bool(drawn.awaiting) == (side != "O"), (roles, standing, link)
            for ruling in {"A": ALLIED, "-": OTHER, "O": [None]}[side]:
                end = after(drawn, HOST, Rule(ruling=ruling)) if ruling else drawn
                effects, now = end.action.effects, end.heroes[ANA].standing(STRANGER)
                found = effects.total, effects.result, now, end.link(STRANGER, PATRON)
                case = side, standing, link, ruling, bonus, house
                assert found == expected(*case), (roles, case)
                tried += 1
    assert tried == 1180


@pytest.fixture
def first(gods):
    """At the first challenge, with a threat on it and 2, 3 and 3 ahead. Brontor is opposed."""
    return gods.begin(opposed="KC")


def test_the_likely_ruling_is_chosen_and_each_shows_what_it_would_do(first):
    first.host(TakeSide(god=PATRON, stance="disapproves")).draw(PATRON)
    ruling = first.offer(Rule).fields["ruling"]
    assert ruling.default == "disapproves"
    assert ruling.find("disapproves").note == "Counts 10. Turns Offended."


def test_nothing_else_is_rolled_until_the_oracle_has_ruled(first):
    first.draw(STRANGER)
    with pytest.raises(Refusal, match="yet to rule"):
        first.roll(4, seat=BEN)


def test_a_correction_that_leaves_nothing_to_rule_on_settles_the_draw(first):
    first.draw(STRANGER).stand(STRANGER, "Enemy")
    assert first.outcome == (None, "Tragedy")


def test_a_blank_card_is_an_other_god_who_can_be_named_afterwards(first):
    first.weave("JH", PATRON, "Ally").draw("JH", "neither")
    assert first.outcome == (6, "Mortal success")
    assert first.offer(NameGod).fields["card"].default == "JH"
    first.host(NameGod(card="JH", name="Talos", domain="Bronze"))
    assert first.table.view().quest.deed.steps[0].title == "Talos"


def test_the_gift_s_giver_counts_if_still_a_patron_and_else_the_main_patron(first):
    first.stand("JD", "Patron").stand("QD", "Patron").play(ANA, ChoosePatron(patron="JD"))
    first.weave(STRANGER, PATRON, "Ally").weave(STRANGER, "JD", "Enemy").host(SetThreats(tokens=9))
    assert first.draw(STRANGER, "inside").outcome[0] == 11
    assert first.stand(PATRON, "Pleased").draw(STRANGER, "inside").outcome[0] == 9
    first.stand("JD", "Pleased").stand("QD", "Pleased")
    assert first.draw(STRANGER, "inside").outcome[0] == 10


def test_a_god_who_is_both_allied_and_opposed_can_be_counted_either_way(first):
    first.stand(PATRON, "Offended").draw(PATRON).host(Flip())
    assert (first.outcome[1], first.standing(PATRON), first.tokens[0]) == ("Tragedy", "Enemy", 4)
    first.host(Flip(), Rule(ruling="indifferent"))
    assert (first.outcome[0], first.standing(PATRON), first.tokens[0]) == (10, "Offended", 0)
    assert not first.quest.summons


def test_approval_does_not_make_peace_with_an_enemy(first):
    first.stand(PATRON, "Enemy").draw(PATRON).host(Flip(), Rule(ruling="approves"))
    assert (first.outcome[0], first.standing(PATRON)) == (10, "Enemy")


def test_a_patron_lifts_a_five_keeps_the_modifier_and_pays_the_price_that_was_shown(first):
    first.weave(STRANGER, PATRON, "Ally").draw(STRANGER, "neither", trait="Craft")
    assert first.offer(CallOnPatron, ANA).hint == (
        "Aurex drops to Pleased and owes Nyssa, in place of Ally. No patron is left."
    )
    first.play(ANA, CallOnPatron(god=PATRON))
    assert first.outcome == (12, "Legendary success")
    assert (first.standing(PATRON), first.standing(STRANGER)) == ("Pleased", "Pleased")
    assert first.state.link(PATRON, STRANGER) == "Owing"


def test_only_the_hero_s_own_patron_is_called_and_only_on_a_five(first):
    first.draw(STRANGER, "neither")
    with pytest.raises(Refusal, match="Only the hero who drew"):
        first.play(BEN, CallOnPatron(god=PATRON))
    first.draw(STRANGER, "against")
    with pytest.raises(Refusal, match="counts five"):
        first.play(ANA, CallOnPatron(god=PATRON))
    first.stand(STRANGER, "Pleased").stand(PATRON, "Pleased").draw(STRANGER, "neither")
    with pytest.raises(Refusal, match="no patron"):
        first.offer(CallOnPatron, ANA)


def test_an_enemy_sinks_a_five_for_a_token_from_further_on_and_only_one_god_steps_in(first):
    first.draw(STRANGER, "neither").play(ORACLE, EnemyIntervenes(god="KC", source=2))
    assert (first.outcome, first.tokens) == ((1, "Tragedy"), [4, 2, 2, 3])
    assert (first.state.link("KC", STRANGER), first.standing(STRANGER)) == ("Owing", "Offended")
    with pytest.raises(Refusal, match="already"):
        first.play(ANA, CallOnPatron(god=PATRON))


def test_another_trait_keeps_an_intervention_and_does_not_charge_for_it_twice(first):
    first.draw(STRANGER, "neither").play(ORACLE, EnemyIntervenes(god="KC", source=2))
    first.host(ChangeTrait(trait="Warfare"))
    assert (first.outcome, first.tokens) == ((3, "Failure"), [2, 2, 2, 3])
    assert first.standing(STRANGER) == "Watching"
    assert [woven.words for woven in first.table.view().history.woven] == ["Brontor now owes Nyssa"]


def test_the_hero_s_the_patron_s_and_the_quest_s_enemies_may_step_in(first):
    first.play(ANA, EditGift(which=0, words="a spear", giver="KC")).stand("JD", "Enemy")
    first.weave("QD", PATRON, "Enemy").weave(STRANGER, PATRON, "Enemy").draw(STRANGER, "neither")
    options = first.offer(EnemyIntervenes, ORACLE).fields["god"].options
    assert [option.value for option in options] == ["QD", "JD", "KC"]


def test_a_challenge_emptied_by_interventions_stays_face_down_and_is_skipped(first):
    for _ in range(2):
        first.draw(STRANGER, "neither", trait="Warfare")
        first.play(ORACLE, EnemyIntervenes(god="KC", source=1))
    assert [stop.status for stop in first.table.view().quest.road].count("hidden") == 2
    first.host(SetThreats(tokens=0), NextScene())
    assert [challenge.kind for challenge in first.quest.road] == ["army", "obstacle", "monster"]


def test_the_object_keeps_its_last_token_and_pays_nothing_once_it_is_current(gods):
    gods.begin(scenes=3, opposed="KC")
    for _ in range(2):
        gods.draw(STRANGER, "neither", trait="Warfare").play(ORACLE, EnemyIntervenes(god="KC"))
    gods.draw(STRANGER, "neither")
    with pytest.raises(Refusal, match="no threat to spare"):
        gods.play(ORACLE, EnemyIntervenes(god="KC"))
    gods.host(SetThreats(tokens=0), NextScene()).draw(STRANGER, "neither")
    with pytest.raises(Refusal, match="No challenge lies ahead"):
        gods.offer(EnemyIntervenes, ORACLE)
