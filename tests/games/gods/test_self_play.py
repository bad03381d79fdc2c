from collections import Counter
from itertools import permutations
from random import Random

from companion.chronicle import export_text
from companion.games.gods.cards import DECK, FACES
from companion.games.gods.game import GAME
from companion.games.gods.rules.tapestry import threads
from companion.games.gods.setup import HouseRules, Setup
from companion.rules.chance import Seeded
from companion.table.table import Table
from companion.table.verify import verify
from tests.support.gods import WEIGHTS, play_quests
from tests.support.sitting import NAMES, new_campaign

MIRROR = {"Owing": "Creditor", "Creditor": "Owing"}
SETUPS = {
    2: Setup(house=HouseRules(natural_one_tragedy=True)),
    5: Setup(oracle=2, shared_deck=True),
    8: Setup(house=HouseRules(counted_one_is_tragedy=True)),
}


def check_tapestry(table):
    """The journal's threads, woven from a blank cloth, are a second witness."""
    state, cloth, woven = table.state, table.view().history.cloths[table.state.era], {}
    for thread, _ in threads(table.journal(), None):
        assert woven.get((thread.god, thread.other), "Neutral") == thread.was
        woven[thread.god, thread.other] = thread.now
        woven[thread.other, thread.god] = MIRROR.get(thread.now, thread.now)
    for god, other in permutations(FACES, 2):
        link = state.link(god, other)
        assert state.link(other, god) == MIRROR.get(link, link)
        assert cloth.link(god, other) == link == woven.get((god, other), "Neutral")


def check_cards(before, state, answers):
    for seat in state.company:
        out = state.drawn.get(state.deck_of(seat), [])
        assert sorted(out + state.cards_left(seat)) == sorted(DECK)
    action = state.action
    if action and action.step == state.step and action.card:
        assert "rank" in answers or action.card in before.cards_left(action.seat)
        assert action.card not in state.cards_left(action.seat)


def play(campaign, seats, made):
    """A move that has yet to be `made` is jumped at, so that the rare ones are reached."""
    table = Table.start(campaign, GAME, SETUPS[seats], NAMES[:seats], Seeded(bytes([seats])))
    before = table.state
    weights = {name: WEIGHTS.get(name, 1) if made[name] else 100 for name in GAME.moves}
    weights["BringIn"] = 0  # test_from_paper.py plays on from it
    for name, answers in play_quests(table, Random(seats), 10, weights):
        weights[name] = WEIGHTS.get(name, 1)
        # A hero has two patrons to choose between only after pleasing a god several times.
        weights["Please"] = WEIGHTS["Please"] if made["ChoosePatron"] else 3
        state, made[name] = table.state, made[name] + 1
        check_cards(before, state, answers)
        if state.links != before.links or state.step % 20 == 0:
            check_tapestry(table)
        if quest := state.quest:
            assert all(challenge.tokens for challenge in quest.open)
            assert quest.won or quest.object.tokens
        if state.step % 25 == 0:
            table.undo()
            assert table.state.model_dump() == before.model_dump()
            table.redo()
        before = table.state
    return table


def test_ten_quest_campaigns_are_mostly_won_and_use_every_move(tmp_path):
    made = Counter()
    for seats in SETUPS:
        with new_campaign(tmp_path / f"{seats}.campaign") as campaign:
            table = play(campaign, seats, made)
            assert [tale.outcome for tale in table.state.tales].count("Won") >= 7
            assert "The tenth quest: " in export_text(campaign)
            verify(campaign)
    assert set(GAME.moves) - set(made) == {"BringIn"}
    assert made["Act"] > 20 * made["Bypass"]
