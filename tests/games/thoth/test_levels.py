"""Levels, the GM's chair, the map's place in play, and going home."""

import pytest

from companion.games.thoth.game import GAME
from companion.rules.seats import HOST
from tests.support.expedition import ASH, FENNICK, MARL
from tests.support.sitting import NAMES, NOOR


def stack(trip):
    trip.state.city_shown or trip.host("ShowCity")
    return [(storey.found, storey.here) for storey in trip.scene.city.storeys]


def test_levels_are_drawn_at_random_and_undo_draws_the_same_again(folding):
    assert len({folding(seed=bytes([seed])).set_out().state.here for seed in range(8)}) > 2
    trip = folding().set_out()
    trip.gm("GoUp")
    drawn = trip.state.here
    trip.table.undo()
    trip.gm("GoDown")

    assert trip.state.here == drawn


def test_the_chair_and_its_secrets_change_hands_and_the_doom_dice_stay(trip):
    old = trip.state.gm
    trip.host("Doom")
    trip.host("CorrectOwed", owed=2)
    trip.meet("Troll", "HideMonster")
    before = trip.state
    trip.gm("GoDown")

    new = trip.state.gm
    assert new == trip.state.level.namer != old
    assert [e.number for e in trip.state.held_by(old)] == [e.number for e in before.held_by(new)]
    assert (trip.state.owed, trip.state.doom) == (0, before.doom)
    assert trip.table.view(old).screen is None and trip.table.view(new).screen.monsters == ()
    assert "That is for the GM" in trip.refusal(old, "HardMove")


def test_a_visited_level_keeps_its_place_its_gm_and_its_monsters(trip):
    first = trip.state.gm
    trip.meet("Troll")
    trip.gm("GoDown", chased=False)
    trip.gm("GoUp")
    assert (trip.state.gm, [card.name for card in trip.scene.foes]) == (first, ["Troll"])
    trip.gm("GoUp", chased=False)

    assert stack(trip) == [(3, True), (1, False), (2, False)]


def test_pursuers_are_handed_over_and_those_in_hiding_are_not(trip):
    trip.meet("Bat")
    trip.meet("Troll", "HideMonster")
    trip.gm("GoUp", chased=True)

    assert [card.name for card in trip.table.view(trip.state.gm).screen.monsters] == ["Bat"]


def test_when_the_maps_run_out_a_new_district_can_be_written_alone(folding):
    trip = folding(NAMES[:2]).set_out()
    trip.gm("GoDown")
    assert "No maps are left" in trip.refusal(trip.state.gm, "GoDown")
    trip.host("AddSeat", name="Latecomer")
    late = trip.state.seated[-1]
    trip.play(late, "AddDistrict", how="write")
    for text in ("Latecomers’ Lane", "", "", ""):
        trip.play(late, "Write", text=text)
    trip.play(late, "FinishMap", where="paper")
    trip.gm("GoDown")

    assert (trip.scene.title, trip.state.gm) == ("Latecomers’ Lane", late)


def test_an_absent_namer_gives_way_to_the_drawer_and_then_to_a_volunteer(folding):
    trip = folding(NAMES[:5])
    trip.host("QuickFill", part="explorers")
    trip.host("QuickFill", part="districts")
    trip.play(NOOR, "FinishMap", where="paper")
    trip.host("Unfold")
    trip.play(trip.state.pile[0].namer, "StepAway")
    trip.host("SetOut")
    assert trip.state.gm == NOOR
    trip.play(NOOR, "Leave")
    assert (trip.state.gm, trip.table.sheet().main) == (None, "TakeOver")
    trip.play(trip.state.present[0], "TakeOver")

    assert {explorer.owner for explorer in trip.state.living} == set(trip.state.players)


def test_a_gm_who_steps_out_keeps_the_chair(trip):
    gm = trip.state.gm
    trip.play(gm, "StepAway")

    assert trip.state.gm == gm


def test_an_explorer_who_stays_behind_is_elsewhere_until_the_party_returns(trip):
    trip.gm("SplitParty", explorer=ASH)
    trip.gm("GoDown")
    assert (trip.scene.party[3].pill, trip.scene.city.storeys[0].left_behind) == ("Elsewhere", 1)
    assert "not one of the answers" in trip.refusal(trip.state.gm, "Stunt", explorer=ASH)
    trip.gm("ReturnTo")

    assert trip.scene.party[3].pill == ""


@pytest.mark.parametrize("open_maps", [False, True])
def test_the_prepared_map_is_under_fog_unless_published_and_its_notes_always(folding, open_maps):
    trip = folding(open_maps=open_maps).set_out()
    trip.gm("UseMap", map=trip.table.new_map().number)
    assert trip.scene.chart.sight.fog != open_maps
    trip.gm("PublishMap")

    assert trip.scene.chart.sight.fog == open_maps == GAME.shown_maps(trip.state)[1].fog
    assert not trip.scene.chart.sight.secrets


def test_a_sketch_stays_secret_on_the_pile_until_it_is_drawn_or_all_is_told(trip):
    sketch = trip.table.new_map().number
    trip.play(trip.state.players[0], "BringSketch", map=sketch, name="The Doodles")
    assert GAME.shown_maps(trip.state) == {} and "Doodles" not in repr(
        trip.table.journal().latest()
    )
    trip.host("GoHome")
    trip.host("TellAll")

    assert GAME.shown_maps(trip.state)[sketch].title == "The Doodles"
    for _ in range(4):
        trip.host("ShowDistrict")
    assert (trip.scene.title, trip.scene.aside, trip.scene.chart.map) == (
        "The Doodles",
        "Never found",
        sketch,
    )
    trip.host("ShowDistrict")
    assert trip.scene.kind == "recap"


def test_a_hidden_monsters_token_is_the_gms_alone(trip):
    trip.gm("UseMap", map=trip.table.new_map().number)
    trip.gm("MoveToken", token=0, x=10, y=20)
    trip.gm("MoveHidden", token=trip.meet("Troll", "HideMonster"), x=30, y=40)
    trip.gm("FrameMap", left=0, top=5, width=100, height=50)

    own = trip.table.view(trip.state.gm).screen.chart
    assert [(one.label, one.hidden) for one in own.tokens if not one.friendly] == [("Troll", True)]
    assert [token.at for token in trip.scene.chart.tokens] == [(10, 20)] * 5
    assert trip.scene.chart.frame == (0, 5, 100, 55)


def test_going_home_gives_a_recap_and_no_winner(trip):
    trip.host("TakeLoot", name="A jade ibis")
    trip.meet("Bat")
    trip.will_roll("666", "6")
    trip.gm("Attack", explorer=MARL)
    trip.gm("Dies", explorer=FENNICK)
    trip.gm("GoDown")
    assert trip.offer(HOST, "GoHome").confirm
    trip.host("GoHome")

    recap = trip.scene
    assert recap.verdict == "3 of 4 explorers came home from 2 levels of Thoth"
    assert (recap.fallen, recap.loot, recap.slain) == (("Fennick",), ("A jade ibis",), ("Bat",))
    assert GAME.summary(trip.state).standings == ()
