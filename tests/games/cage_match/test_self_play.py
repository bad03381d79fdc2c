"""Every scenario plays itself, by random offers, at every size of table."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from companion.errors import Refusal
from companion.games.cage_match.game import GAME
from companion.games.cage_match.scenarios.library import shipped_names
from companion.games.cage_match.state import SPECIALS
from companion.rules.seats import HOST
from tests.support.self_play import CAGE_MATCH_WEIGHTS, play_one, play_out
from tests.support.sitting import NAMES, Sitting, new_campaign

GAMES = [(scenario, seats) for scenario in shipped_names() for seats in range(3, 9)]
# Brisker than a real table, to keep the games short.
WEIGHTS = CAGE_MATCH_WEIGHTS | {"Speak": 0.4, "AdmitSeen": 0.3, "PutSheetAway": 4, "Claim": 3}
WEIGHTS |= {"TurnTo": 0.4}
DEADLY = WEIGHTS | {"Fate": 8, "StayDead": 20, "Challenge": 1}
MAKE_BEADS = {"AddSeat", "Leave", "CorrectBeads"}
MAKE_OR_SPEND_SPECIALS = MAKE_BEADS | {"Green", "White", "Black", "RecordChallenge"}


def regular_beads(match):
    return sum(player.beads for player in match.players.values()) + match.spent


def special_beads(match):
    return [sum(player.specials[c] for player in match.players.values()) for c in SPECIALS]


def is_offered(match, name):
    for seat in (HOST, *match.seated):
        with suppress(Refusal):
            return GAME.offer(match, seat, GAME.moves[name])
    return None


def moves(table, random, weights):
    """A whole game, in which some showdowns are undone, and then a little of its afterlife.
    Yields each move's name, and the state that it was made in."""
    afterlife = (play_one(table, random, weights) for _ in range(4))
    for playing in (play_out(table, random, weights), afterlife):
        before = table.state
        for name in playing:
            yield name, before
            if name == "Declare" and random.random() < 0.2:
                table.undo()
            before = table.state


def play_checking_each_step(campaign, scenario, seats):
    random = Random(f"{scenario} {seats}")
    table = Sitting(
        campaign,
        scenario,
        NAMES[:seats],
        begin=False,
        seed=random.randbytes(8),
        starting_beads=25 if seats <= 4 else random.choice([3, 6, 12]),
        passers_may_return=random.random() < 0.3,
        black_cancels_ending=random.random() < 0.7,
    ).table
    made, standings = Counter(), ()
    for name, before in moves(table, random, DEADLY if seats <= 4 else WEIGHTS):
        after = table.state
        made[name] += 1
        assert name in MAKE_BEADS or regular_beads(after) == regular_beads(before), name
        assert name in MAKE_OR_SPEND_SPECIALS or special_beads(after) == special_beads(before), name
        assert min(min(p.beads, *p.specials.values()) for p in after.players.values()) >= 0, name
        assert sum(after.stock.values()) == (100 if after.rules.company else 0), name
        if name == "Leave":
            (leaver,) = set(before.seated) - set(after.seated)
            assert regular_beads(after) == regular_beads(before) - before.players[leaver].beads
        standings = standings or GAME.summary(after).standings
        if made[name] == 1 or random.random() < 0.15:
            assert table.view().scene
        if random.random() < 0.1:
            main = table.sheet(random.choice(after.seated)).main
            assert is_offered(after, main), f"{main} is refused after {name}"
            table.undo()
            assert table.state.model_dump() == before.model_dump(), name
            table.redo()
            assert table.state.model_dump() == after.model_dump(), name
    return made, table.state.ending.why, standings


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Each game is played once, whichever test asks first."""
    results = {}

    def result(scenario, seats):
        if (scenario, seats) not in results:
            with new_campaign(tmp_path_factory.mktemp("play") / "self.campaign") as campaign:
                results[scenario, seats] = play_checking_each_step(campaign, scenario, seats)
        return results[scenario, seats]

    return result


@pytest.mark.parametrize(("scenario", "seats"), GAMES)
def test_a_game_finishes_conserves_beads_and_undoes_exactly(played, scenario, seats):
    *_, standings = played(scenario, seats)

    assert standings[0].rank == 1


def test_most_games_end_as_the_book_says(played):
    endings = Counter(played(*game)[1] for game in GAMES)

    assert endings["survivor"] >= 3 and endings["beads"] >= 3
    assert endings["survivor"] + endings["beads"] > len(GAMES) * 2 / 3


def test_every_kind_of_move_is_played(played):
    made = sum((played(*game)[0] for game in GAMES), Counter())

    assert set(GAME.moves) - set(made) == set()
