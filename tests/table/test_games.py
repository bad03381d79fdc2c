"""What a campaign carries from one game to another."""

import pytest

from companion.errors import CompanionError, Refusal
from companion.games.cage_match.rules.ending import TheEnd
from companion.games.cage_match.rules.scoring import OpenSheet
from companion.games.cage_match.rules.turns import Speak
from companion.games.cage_match.rules.votes import ShowOfHands, VoteToEnd
from companion.rules.seating import Rename
from companion.rules.seats import HOST
from companion.table.table import Table
from tests.support.sitting import JAMES, JOHN, KATE, NAMES, NOOR


def test_a_known_name_keeps_its_seat_and_colour_and_a_new_one_joins(sit, campaign):
    first, second = sit().state, sit(names=["JOHN", "Noor", "James"]).state
    assert second.seated == [JOHN, NOOR, JAMES]
    assert second.place(JOHN).colour == first.place(JOHN).colour
    assert len({place.colour for place in second.seats}) == 3
    assert len(campaign.players()) == 5


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Kate"], "2 to 8 seats, not 1"),
        ([*NAMES, "Ninth"], "2 to 8 seats, not 9"),
        (["Kate", " kate "], "is taken"),
        (["Kate", " "], "cannot be left empty"),
        (["Kate", "x" * 41], "40 is the most"),
    ],
)
def test_a_table_that_cannot_be_seated_leaves_no_trace(sit, campaign, names, cause):
    with pytest.raises(Refusal, match=cause):
        sit(names=names)
    assert (campaign.games(), campaign.players()) == ([], [])


def test_several_games_go_on_side_by_side_and_the_latest_played_comes_first(sit, campaign):
    ferry, hole = sit(), sit("the-big-hole")
    hole.play(KATE, Speak(text="Down."))
    ferry.play(KATE, Speak(text="Across."))
    assert [game.number for game in campaign.games()] == [1, 2]
    assert (ferry.story, hole.story) == (["Across."], ["Down."])
    hole.table.undo()
    assert Table.open(campaign).number == 2
    assert Table.open(campaign, 1).state.told == 1


def test_a_game_that_is_not_there_is_refused_with_those_that_are(sit, campaign):
    with pytest.raises(CompanionError, match="no game in it yet"):
        Table.open(campaign)
    sit()
    with pytest.raises(CompanionError, match=r"no game 0\. It has: 1"):
        Table.open(campaign, 0)


def test_a_corrected_name_is_the_campaigns_until_undone_whatever_older_games_say(sit, campaign):
    older, newer = sit(), sit()
    newer.play(KATE, Rename(name="Cate"))
    older.play(KATE, Speak())
    assert campaign.players()[0].name == "Cate"
    newer.table.undo()
    assert campaign.players()[0].name == "Kate"


def test_a_sheet_once_opened_stays_seen_through_undo_and_into_the_next_game(sit):
    sitting = sit()
    for move in (VoteToEnd(), ShowOfHands(result="yes"), TheEnd(), OpenSheet()):
        sitting.play(HOST, move)
    sitting.table.undo()
    assert sit(names=["Noor", "James"]).state.seen == [JAMES]
    assert sit("the-big-hole").state.seen == []
