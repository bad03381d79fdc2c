"""Moving on the map: what it uncovers, who goes where, and what waits at a pin."""

import math

import pytest

from companion.games.thoth.rules.facts import Discovered, Fell, Met, Travelled
from companion.games.thoth.views import boards
from companion.ink.city_marks import Building, Street
from companion.ink.districts.dealing import deal_district
from companion.ink.districts.gazetteer import KINDS
from companion.ink.geometry import REACH, Box, Points
from companion.ink.marks import Door, Fog, Label, Room, Stamp, at
from companion.ink.pins import Pin
from companion.ink.play.spreading import spread
from companion.ink.view import GM, TABLE, Token
from companion.store.campaign import Campaign
from companion.store.file import NotSaved
from companion.table.map_access import seat_map
from companion.table.table import Table
from tests.support.expedition import FENNICK, MARL, ZENOBIA
from tests.support.marks import room
from tests.support.trails import send

WEST, EAST, FAR = (150, 150), (750, 150), (1550, 150)


def lay(trip, *marks):
    drawing = trip.table.new_map()
    drawing.add(trip.state.gm, "prepared", *marks)
    trip.gm("UseMap", map=drawing.number)
    return drawing


def sees(drawing, *points):
    return [drawing.view(TABLE).shows_spot(point) for point in points]


def house(*sides):
    return Building(Points.of(Box(*sides).corners))


@pytest.fixture
def rooms(trip):
    """Three rooms in a row. A door shuts off the second, and the third stands apart."""
    return lay(
        trip,
        *(room(0, 0, 300, 300), room(600, 0, 900, 300), room(1400, 0, 1700, 300)),
        Room(Points.of([WEST, EAST]), 64),
        Door(Points.of([(520, 118), (520, 182)])),
        Pin(at(800, 250), title="Vault", waiting=("2 bats", "Thing"), loot=("A gem",)),
        Stamp(at(1600, 200), name="down"),
    )


def test_a_room_shows_with_what_can_be_seen_from_it_as_far_as_a_door(trip, rooms):
    send(trip, WEST)
    assert sees(rooms, (10, 290), (480, 150), (590, 150), EAST) == [True, True, False, False]
    assert not rooms.view(TABLE).key


def test_only_the_destination_is_uncovered_and_stairs_there_are_offered(trip, rooms):
    send(trip, WEST)
    assert trip.state.level.visit.stairs is None
    send(trip, FAR)
    assert sees(rooms, EAST, FAR) == [False, True] and trip.state.level.visit.stairs == "down"


def test_a_street_shows_as_far_as_the_houses_and_a_roof_lifts_only_on_entering(trip):
    street = Street(Points.of([(0, 0), (1500, 0)]))
    drawing = lay(trip, street, house(0, 30, 400, 330), Pin(at(120, 60), title="Shop"))
    send(trip, (100, 0))
    assert sees(drawing, (550, 0), (900, 0), (120, 60), (200, 400)) == [True, False, False, False]
    assert not drawing.view(TABLE).key
    send(trip, (300, 200))
    assert sees(drawing, (120, 60)) == [True] and trip.said[-1] == "Found: Shop."
    trip.table.undo()
    assert sees(drawing, (120, 60)) == [False] and not drawing.view(TABLE).key


def test_one_undo_takes_back_a_move_with_all_it_uncovered_and_redo_returns_it(trip, rooms):
    send(trip, WEST)
    before = rooms.view(TABLE)
    send(trip, EAST)
    after = rooms.view(TABLE)
    assert [entry.title for entry in after.key] == ["Vault"]
    trip.table.undo()
    assert (rooms.view(TABLE), trip.state.level.party) == (before, WEST)
    trip.table.redo()
    assert rooms.view(TABLE) == after


def test_what_an_undone_move_uncovered_stays_hidden_after_another_and_a_restart(trip, rooms):
    send(trip, EAST)
    trip.table.undo()
    send(trip, FAR)
    send(trip, WEST)
    trip.table.undo()
    path = trip.table.campaign.path
    trip.table.campaign.close()
    with Campaign.open(path) as campaign:
        again = campaign.maps.open(rooms.number)
        assert sees(again, WEST, EAST, FAR) == sees(rooms, WEST, EAST, FAR) == [False, False, True]
        Table.open(campaign).redo()
        assert sees(again, WEST, EAST) == [True, False]


def test_a_move_that_cannot_be_saved_uncovers_nothing(trip, rooms):
    db = trip.table.campaign.file.db
    db.execute("create temp trigger full after insert on marks begin select raise(abort, 'x'); end")
    step = trip.state.step
    with pytest.raises(NotSaved):
        send(trip, EAST)
    assert trip.state.step == step and not rooms.view(TABLE).box
    assert db.execute("select max(number) from steps").fetchone() == (step,)


def test_brushed_fog_stays_through_an_undo_and_can_cover_what_a_move_showed(trip, rooms):
    send(trip, WEST)
    rooms.add(
        trip.state.gm, "fog", Fog(Points.of([WEST]), 80, lift=False), Fog(Points.of([FAR]), 80)
    )
    assert sees(rooms, WEST, FAR) == [False, True]
    trip.table.undo()
    assert sees(rooms, FAR) == [True]


def test_with_the_fog_lifted_by_hand_a_move_only_opens_the_pin_for_the_gm(trip, rooms):
    trip.gm("SwitchUncovering")
    send(trip, EAST)
    assert not rooms.view(TABLE).box
    assert trip.table.view(trip.state.gm).screen.visit.pin == rooms.view(GM).key[0].mark


def test_a_roof_lifted_after_a_hand_over_was_undone_does_not_cost_the_gm_the_map(trip):
    lay(trip, house(0, 0, 300, 300))
    gm, later = trip.state.gm, trip.state.players[0]
    trip.play(later, "TakeOver")
    seat_map(trip.table, later, boards.own(trip.state, later))
    trip.table.undo()
    send(trip, WEST)
    assert not seat_map(trip.table, gm, boards.own(trip.state, gm)).withheld


def test_explorers_move_as_a_party_until_they_are_separated(trip, rooms):
    def spots():
        return [trip.state.spot_of(trip.explorer(one)) for one in (MARL, ZENOBIA)]

    send(trip, WEST)
    send(trip, EAST, token=-MARL)
    assert sees(rooms, EAST) == [True] and trip.said[0] == "Marl leaves the party’s side."
    send(trip, FAR)
    assert spots() == [EAST, FAR]
    send(trip, FAR, token=-MARL)
    send(trip, WEST)
    assert spots() == [WEST, WEST]
    send(trip, EAST, token=-ZENOBIA)
    trip.gm("Regroup")
    assert spots() == [WEST, WEST]


def test_a_player_walks_their_own_explorer_within_what_is_known_and_uncovers_nothing(trip, rooms):
    send(trip, WEST)
    owner, before = trip.explorer(MARL).owner, rooms.view(TABLE)
    trip.play(owner, "Walk", token=-MARL, x=400, y=150)
    assert trip.state.level.apart == {MARL: (400, 150)}
    trip.play(owner, "Walk", token=-MARL, x=750, y=150)
    assert 500 < trip.state.level.apart[MARL][0] < 540 and rooms.view(TABLE) == before
    assert "not one of the answers" in trip.refusal(owner, "Walk", token=-ZENOBIA, x=0, y=0)
    assert "for the GM" in trip.refusal(owner, "MoveToken", token=-MARL, x=0, y=0)


def test_new_monsters_stand_on_known_floor_beside_the_party(trip, rooms):
    send(trip, (40, 40))
    troll = trip.meet("Troll", "HideMonster")
    trip.gm("MoveHidden", token=troll, x=1550, y=150)
    trip.gm("AddMonster", species="Bat", count=3)
    trip.gm("RevealMonster", monster=troll)
    spots = {monster.at for monster in trip.state.foes}
    assert len(spots) == 4 and all(map(rooms.view(TABLE).ground.floor.holds, spots))
    assert max(math.dist(spot, (40, 40)) for spot in spots) < 200


def test_the_table_sees_that_a_monster_is_wounded_and_not_its_health(trip, rooms):
    send(trip, WEST)
    troll, seen = trip.meet("Troll"), []
    for _ in range(3):
        seen.append(trip.table.view())
        trip.gm("WoundMonster", monster=troll, amount=2)
    assert [view.scene.chart.tokens[-1].wounded for view in seen] == [False, True, True]
    assert seen[1] == seen[2] and trip.said == ["Troll is hurt."]
    trip.gm("ShowCard", monster=troll)
    assert trip.scene.chart.tokens[-1].health == (6, 12)


def test_the_tv_lets_go_of_its_frame_when_the_party_leaves_it(trip, rooms):
    trip.gm("FrameMap", left=0, top=0, width=400, height=300)
    send(trip, WEST)
    assert trip.scene.chart.frame
    send(trip, FAR)
    assert trip.scene.chart.frame is None


def test_a_token_may_be_sent_past_the_edge_of_the_map(trip, rooms):
    send(trip, (10**6, 0))
    send(trip, (REACH - 20, 0))
    assert sees(rooms, (REACH - 10, 0)) == [True]


def test_a_pins_monsters_are_brought_on_by_name_and_its_loot_is_given(trip, rooms):
    pin = rooms.view(GM).key[0].mark
    trip.gm("BringOn", pin=pin, name="2 bats")
    trip.gm("BringOn", pin=pin, name="Thing")
    trip.gm("GiveLoot", pin=pin, name="A gem")
    assert [monster.name for monster in trip.state.foes] == ["Bat", "Bat 2", "Thing"]
    assert trip.state.loot == ["A gem"]


def test_facts_say_where_the_party_went_and_where_it_fought_and_fell(trip, rooms):
    send(trip, WEST)
    send(trip, EAST, token=-FENNICK)
    trip.meet("Bat")
    trip.gm("Hurt", explorer=FENNICK, source="exact", amount=9)

    def spots(kind):
        return [fact.where.at for fact, _ in trip.table.journal().facts(kind)]

    assert spots(Travelled) == [WEST, EAST]
    assert spots(Discovered) == spots(Met) == spots(Fell) == [EAST]


def test_the_hard_moves_list_has_the_monsters_and_the_badness_first(trip):
    trip.gm("Announce", omen="A bell")
    trip.meet("Troll")
    trip.meet("Bat", "HideMonster")
    trip.host("CorrectOwed", owed=3)
    options = trip.offer(trip.state.gm, "ChooseHardMove").fields["which"].options
    values = {option.label: option.value for option in options}
    own = trip.state.foes[0].species.moves
    assert [*values][: len(own) + 3] == ["As told aloud", *own, "A bell", "Announce badness"]
    assert not trip.table.actions()["ChooseHardMove"].offers

    trip.gm("ChooseHardMove", which=values["Trample"])
    assert trip.scene.outcome.heading == "Troll: Trample"
    trip.gm("ChooseHardMove", which="Deal damage", explorer=MARL, source="exact", amount=2)
    trip.gm("ChooseHardMove", which=values["A bell"])
    assert (trip.state.owed, trip.state.badness, trip.explorer(MARL).hp) == (0, [], 7)


@pytest.mark.parametrize("kind", KINDS)
def test_every_pin_of_a_generated_district_is_found_by_going_to_it(trip, kind):
    drawing = lay(trip, *deal_district(7, kind).marks)
    stairs = set()
    for entry in drawing.view(GM).key:
        send(trip, entry.pin.points[0])
        assert trip.state.level.visit.pin == entry.mark, entry.title
        stairs.add(trip.state.level.visit.stairs)
    assert all(entry.found for entry in drawing.view(GM).key) and stairs == {"up", "down", None}


def test_a_crowd_of_tokens_leaves_a_place_name_clear(trip):
    name = Label(at(0, 50), 40, text="Nettle Round")
    view = lay(trip, name).view(GM)
    laid = spread(view, [Token(str(n), "", (0, 0), colour=n) for n in range(8)], 40)

    assert laid[0].at == (0, 0) and not any(name.box.holds(token.at) for token in laid)
    assert spread(view, [Token("1", "", (0, 50), colour=1)], 40)[0].at == (0, 50)


def two_rooms(trip, *between):
    """Further apart than anyone sees, so that a stretch of corridor is seen from neither."""
    ends = WEST, (1400, 150)
    halls = room(0, 0, 300, 300), room(1250, 0, 1550, 300)
    drawing = lay(trip, *halls, Room(Points.of(ends), 64), *between)
    for end in ends:
        send(trip, end)
    return drawing


def test_a_scrap_of_fog_stays_over_nothing_too_or_it_would_give_things_away(trip):
    assert sees(two_rooms(trip), (775, 150)) == [False]


@pytest.mark.parametrize(
    ("secret", "spot"),
    [
        (Stamp(at(775, 150), name="treasure"), (775, 150)),
        (Door(Points.of([(775, 118), (775, 182)])), (775, 150)),
        (room(750, 200, 800, 250), (775, 205)),
        (Room(Points.of([(775, 150), (775, 900)]), 64), (775, 260)),
    ],
)
def test_a_scrap_of_fog_stays_over_whatever_was_not_seen(trip, secret, spot):
    assert sees(two_rooms(trip, secret), spot) == [False]


def test_sight_ends_at_the_edge_of_the_city(trip):
    drawing = lay(trip, Street(Points.of([(0, 0), (1500, 0)])), house(0, 30, 400, 330))
    send(trip, (100, 0))
    assert sees(drawing, (550, 0), (-20, 0), (-300, 0), (100, -300)) == [True, True, False, False]
