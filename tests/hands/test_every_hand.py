"""At any moment of any game, every seat has a hand; and between them they hold the whole game."""

import json
from itertools import islice
from random import Random

import pytest

from companion.hands.messages import Look
from companion.hands.payloads import hand_of, shown
from tests.support import expedition, gods
from tests.support.self_play import play_out
from tests.support.sitting import Sitting


def match(campaign, random):
    table = Sitting(campaign, "destroy-all-buildings", begin=False).table
    return table, play_out(table, random)


def saga(campaign, random):
    table = gods.Gods(campaign).table
    return table, gods.play_quests(table, random, 2)


def trip(campaign, random):
    sitting = expedition.Trip(campaign)
    return sitting.table, sitting.wander(random, 200)


@pytest.mark.parametrize("begin", [match, saga, trip])
def test_some_phone_can_always_make_the_move_that_the_table_waits_for(campaign, begin):
    random = Random(5)
    table, moves = begin(campaign, random)
    for _ in islice(moves, 350):
        hands = {place.seat: hand_of(table, place.seat) for place in table.state.seats}
        main = table.sheet().main
        assert not main or any(hand.holds(main) for hand in hands.values()), main

        seat = random.choice(list(hands))
        look = Look(say="look", tab=random.choice(["play", "own", "table", "more"]), move=main)
        news = json.loads(json.dumps(shown(table, seat, hands[seat], look)))
        assert news["hand"]["heading"] and set(hands[seat].in_view) <= set(news["moves"])
