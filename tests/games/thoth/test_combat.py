"""Attacks, damage, shields, falling, healing and equipment."""

import pytest

from companion.rules.seats import HOST
from tests.support.expedition import ASH, FENNICK, MARL, ZENOBIA


def health(trip):
    return trip.state.level.monsters[-1].health


def test_an_attack_must_beat_the_monsters_armour(trip):
    trip.meet("Jade Juggernaut")
    trip.will_roll("444", "445", "4")
    trip.gm("Attack", explorer=MARL)
    assert (health(trip), trip.state.owed) == (12, 1)
    trip.gm("Attack", explorer=MARL)

    assert (health(trip), trip.state.owed) == (8, 1)


@pytest.mark.parametrize(
    ("rule", "rolls", "left"),
    [("stunt", ("155", "4"), 8), ("stunt", ("154",), 12), ("auto_hit", ("4",), 8)],
)
def test_the_other_ways_to_attack(folding, rule, rolls, left):
    trip = folding(attack=rule).set_out()
    trip.meet("Troll")
    trip.will_roll(*rolls)
    trip.gm("Attack", explorer=MARL)

    assert health(trip) == left


@pytest.mark.parametrize(
    ("explorer", "answers", "face", "damage"),
    [
        (MARL, {}, 4, 4),
        (ZENOBIA, {}, 4, 3),
        (ASH, {}, 4, 5),
        (FENNICK, {"weapon": 0, "tag": "two-handed ranged"}, 4, 4),
        (FENNICK, {"weapon": -1}, 4, 1),
        (FENNICK, {"weapon": -1}, 1, 0),
    ],
)
def test_damage_goes_by_the_weapon_and_never_heals(trip, explorer, answers, face, damage):
    trip.meet("Troll")
    trip.will_roll("666", str(face))
    trip.gm("Attack", explorer=explorer, **answers)

    assert health(trip) == 12 - damage


def test_a_weapon_is_asked_about_only_the_first_time(trip):
    trip.meet("Troll")
    trip.gm("Attack", explorer=FENNICK, weapon=0, tag="melee")

    asked = trip.offer(trip.state.gm, "Attack").fields["explorer"].find(FENNICK)
    assert (list(asked.then), asked.note) == (["monster"], "Frying pan, 1D")


@pytest.mark.parametrize(("face", "left", "owed"), [(5, 7, 0), (-1, 12, 1)])
def test_real_dice_report_a_miss_or_the_damage_die(trip, face, left, owed):
    trip.meet("Troll")
    trip.play(trip.explorer(MARL).owner, "SwitchDice")
    trip.gm("Attack", explorer=MARL, face=face)

    assert (health(trip), trip.state.owed) == (left, owed)


def test_the_gm_rules_on_a_monster_with_no_armour_and_it_deals_no_damage(trip):
    ghost = trip.meet("Hallows Ghost")
    trip.gm("Attack", explorer=MARL, can_hurt=False)
    assert (health(trip), trip.state.owed) == (5, 0)
    trip.will_roll("2")
    trip.gm("Attack", explorer=MARL, can_hurt=True)

    assert health(trip) == 3
    assert trip.offer(trip.state.gm, "Hurt").fields["source"].find(ghost) is None


def test_damage_comes_from_the_monster_last_fought_and_armour_soaks_none(trip):
    trip.meet("Bat")
    trip.meet("Troll")
    trip.host("CorrectOwed", owed=1)
    trip.will_roll("3")
    trip.gm("Hurt", explorer=ASH)

    assert (trip.explorer(ASH).hp, trip.state.owed) == (5, 0)


def test_a_shield_is_whole_then_broken_then_gone_and_refunds_no_hard_move(trip):
    trip.host("CorrectOwed", owed=2)
    for wear in ((True, False), (True, True)):
        trip.gm("Hurt", explorer=MARL, source="exact", amount=20)
        trip.play(trip.explorer(MARL).owner, "UseShield")
        marl = trip.explorer(MARL)
        assert (marl.hp, marl.fate, (marl.items[1].broken, marl.items[1].lost)) == (9, "up", wear)
    trip.gm("Hurt", explorer=MARL, source="trap")

    assert (trip.refusal(trip.state.gm, "UseShield"), trip.state.owed) == ("Marl has no shield.", 0)


def test_a_shield_is_no_use_against_a_fall(trip):
    trip.gm("Hurt", explorer=MARL, source="fall")

    assert "no blow" in trip.refusal(trip.state.gm, "UseShield")


@pytest.mark.parametrize(("fighting", "rolls"), [(False, ["2"]), (True, ["6", "2"])])
def test_repairing_a_shield_is_slow(trip, fighting, rolls):
    trip.gm("Hurt", explorer=MARL, source="trap")
    trip.gm("UseShield")
    if fighting:
        trip.meet("Bat")
    trip.will_roll(*rolls)
    trip.gm("RepairShield")

    assert (trip.explorer(MARL).items[1].broken, trip.state.doom) == (False, [2])


def test_an_empty_quiver_and_a_shield_with_a_two_hander_are_warned_of(trip):
    trip.meet("Bat")
    for _ in range(3):
        trip.gm("TakeQuiver")

    explorers = trip.offer(trip.state.gm, "Attack").fields["explorer"]
    assert "Quiver is empty" in explorers.find(ZENOBIA).note
    assert "no hand for the shield" in explorers.find(ASH).note
    assert "Nobody has a Quiver" in trip.refusal(trip.state.gm, "TakeQuiver")


@pytest.mark.parametrize(("rule", "pill"), [("gm", "Down"), ("dead", "Dead")])
def test_at_no_hit_points_an_explorer_falls(folding, rule, pill):
    trip = folding(zero_hp=rule).set_out()
    trip.gm("Hurt", explorer=FENNICK, source="exact", amount=5)

    assert (trip.scene.party[2].hp, trip.scene.party[2].pill) == (0, pill)
    assert trip.offer(trip.state.gm, "Stunt").fields["explorer"].find(FENNICK) is None


def test_healing_raises_the_fallen_stops_at_the_maximum_and_resting_costs_doom(trip):
    trip.gm("Hurt", explorer=FENNICK, source="exact", amount=5)
    assert "from 1 to 2" in trip.refusal(trip.state.gm, "Heal", amount=3)
    trip.gm("Heal", amount=2, resting=True)

    fennick = trip.explorer(FENNICK)
    assert (fennick.hp, fennick.fate, len(trip.state.doom)) == (2, "up", 1)


@pytest.mark.parametrize(("taken", "party"), [(ASH, 3), (0, 4)])
def test_a_bereaved_player_takes_a_spare_or_someone_new(trip, taken, party):
    player = trip.explorer(FENNICK).owner
    trip.gm("Dies", explorer=FENNICK)
    assert "TakeSpare" in trip.table.sheet().shelves[-1].moves
    trip.play(player, "TakeSpare", explorer=taken)

    assert (len(trip.state.held_by(player)), len(trip.state.living)) == (1, party)


def test_a_wipe_offers_a_new_party_or_the_end(trip):
    for explorer in range(1, 5):
        trip.gm("Dies", explorer=explorer)
    sheet = trip.table.sheet()
    assert sheet.main == "RollParty" and "GoHome" in sheet.shelves[0].moves
    trip.will_roll("3")
    trip.host("RollParty")

    assert len(trip.state.living) == 7 and all(e.owner for e in trip.state.living)


def test_equipment_is_found_passed_from_the_dead_and_lost(trip):
    trip.gm("FindItem", explorer=FENNICK, name="Rusty sword")
    trip.gm("Dies", explorer=FENNICK)
    trip.gm("PassItem", explorer=FENNICK, item=1, to=ZENOBIA)
    trip.gm("LoseItem", explorer=ZENOBIA, item=0)

    assert [(i.name, i.tag) for i in trip.explorer(ZENOBIA).weapons.values()] == [
        ("Rusty sword", "melee")
    ]


def test_corrections_are_public_and_keep_the_figures_possible(trip):
    trip.host("CorrectExplorer", explorer=MARL, what="most_hp", number=4)
    assert trip.said == ["Corrected: Marl’s Full HP is 4."] and trip.explorer(MARL).hp == 4
    assert "from 0 to 4" in trip.refusal(
        HOST, "CorrectExplorer", explorer=MARL, what="hp", number=5
    )
    trip.gm("Dies", explorer=ASH)
    trip.host("Revive")
    trip.host("SetCondition", explorer=ASH, condition="Poisoned")
    trip.host("CorrectItem", explorer=ZENOBIA, item=0, quiver=1)

    assert (trip.scene.party[3].hp, trip.scene.party[3].pill) == (1, "Poisoned")
    assert trip.explorer(ZENOBIA).items[0].words == "Short bow (Quiver 1)"


def test_an_improvised_weapon_is_melee_unless_more_is_said(trip):
    trip.meet("Troll")
    trip.will_roll("666", "4")
    trip.gm("Attack", explorer=FENNICK, weapon=0)

    assert (health(trip), trip.explorer(FENNICK).items[0].tag) == (8, "melee")


def test_among_several_monsters_an_attack_asks_only_which_and_a_weapon_is_offered_beside(trip):
    trip.meet("Troll")
    trip.meet("Bat")
    owner = trip.explorer(FENNICK).owner

    def shelved():
        hand = trip.table.game.hand(trip.state, owner, trip.table.journal(owner), "")
        pages = trip.table.sheet(), hand
        return [any("Wield" in shelf.moves for shelf in page.shelves) for page in pages]

    assert list(trip.offer(owner, "Attack").fields["explorer"].find(FENNICK).then) == ["monster"]
    assert shelved() == [True, True]
    trip.play(owner, "Wield", explorer=FENNICK, weapon=0, tag="two-handed")
    assert shelved() == [False, False]
