"""What comes first on a phone during a level."""


def hand(trip, seat):
    return trip.table.game.hand(trip.state, seat, trip.table.journal(seat), "")


def test_in_a_fight_attack_comes_before_the_tests(trip):
    player = trip.state.players[0]
    assert hand(trip, player).shelves[0].moves[0] == "Defend"
    trip.gm("AddMonster", species="Bat")

    assert [shelf.moves[0] for shelf in hand(trip, player).shelves] == ["Attack", "Defend"]


def test_a_new_gm_has_the_district_to_read_and_the_players_do_not(trip):
    trip.gm("GoDown")
    entry = trip.state.level.entries[1]

    assert entry in hand(trip, trip.state.gm).pieces[0].text
    assert not any(entry in repr(hand(trip, player)) for player in trip.state.players)


def test_a_doom_match_is_news_once(trip):
    player = trip.state.players[0]
    for _ in range(2):
        trip.will_roll("2")
        trip.host("Doom")
    assert hand(trip, player).heading == "Doom: two 2s match!"
    trip.gm("MoveToken", token=0, x=100, y=100)

    assert trip.state.owed and hand(trip, player).heading == trip.state.level.entries[0]


def test_a_latecomer_is_asked_whom_they_take_and_nothing_else(trip):
    trip.host("AddSeat", name="Dee", after=trip.state.seated[-1])
    late = hand(trip, trip.state.seated[-1])

    assert (late.main, late.shelves, late.chosen) == ("TakeSpare", (), ())
