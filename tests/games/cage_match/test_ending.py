"""How a story ends, who closes it, and the votes on the way."""

import pytest

from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.beads import Give
from companion.games.cage_match.rules.ending import CloseStory, EndStory, NotYet, TheEnd
from companion.games.cage_match.rules.fates import Fate
from companion.games.cage_match.rules.scoring import OpenSheet
from companion.games.cage_match.rules.showdown import RecordChallenge, Rewrite
from companion.games.cage_match.rules.turns import Speak
from companion.games.cage_match.rules.votes import (
    CallOffVote,
    CastVote,
    ShowOfHands,
    VoteOnDeath,
    VoteToEnd,
)
from companion.rules.seating import Leave, StepAway
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, NAMES, NOOR


def proposed(table):
    return table.table.sheet().main == "EndStory"


def closer(table):
    table.play(HOST, EndStory())
    return table.scene.prompted.seat


def give_all_to(table, taker):
    for seat in table.state.seated:
        if seat != taker:
            table.play(seat, Give(to=taker, beads=table.beads(seat)[0]))


def voters(table):
    return list(table.table.actions()["CastVote"].offers)


def test_c58_the_app_proposes_the_end_and_the_host_confirms(table):
    table.kill(KATE, JAMES)
    assert "runs until" in table.refusal(HOST, EndStory())

    table.kill(JOHN)

    assert (proposed(table), table.state.phase) == (True, "story")
    assert "may be over" in table.refusal(KATE, Speak())
    assert "has not ended" in table.refusal(HOST, OpenSheet())
    assert closer(table) == MICHELLE


def test_c58_the_end_waits_until_the_sentence_is_final(sit):
    table = sit(names=NAMES[:2])
    table.tell()
    table.play(JAMES, RecordChallenge(price=50))
    assert table.refusal(HOST, EndStory()) == "A challenge is being settled."

    table.play(JAMES, Rewrite())

    assert closer(table) == KATE


def test_c58_a_departure_can_bring_the_end(table):
    table.kill(KATE, JAMES)
    table.play(JOHN, Leave())

    assert closer(table) == MICHELLE


def test_c58_a_declined_ending_is_not_pressed_again_until_things_change(table):
    table.kill(KATE, JAMES, JOHN)
    table.play(HOST, NotYet())
    table.tell(2)
    assert not proposed(table) and table.offer(HOST, EndStory)

    table.play(JOHN, Fate(alive=True))
    table.kill(JOHN)

    assert proposed(table)


def test_c59_special_beads_do_not_keep_a_player_in(table):
    give_all_to(table, JOHN)

    assert table.specials(KATE) == {"white": 1, "black": 1, "green": 1}
    assert closer(table) == JOHN


def test_c60_a_gift_can_cause_or_avert_the_end_until_it_is_confirmed(table):
    give_all_to(table, JOHN)
    assert proposed(table)
    table.play(JOHN, Give(to=KATE, beads=1))
    assert not proposed(table)
    table.play(KATE, Give(to=JOHN, beads=1))
    table.play(HOST, EndStory())

    table.play(JOHN, Give(to=KATE, beads=150))

    assert table.scene.prompt == "John: close the story"


def test_c61_the_survivor_closes_rather_than_the_last_with_beads(table):
    give_all_to(table, JOHN)
    table.kill(KATE, MICHELLE, JOHN)

    assert closer(table) == JAMES


def test_c62_with_no_beads_left_the_last_to_hold_one_closes(told):
    give_all_to(told, JOHN)
    told.play(HOST, NotYet())
    told.play(JOHN, RecordChallenge(price=200, winner=KATE))

    assert closer(told) == JOHN


def test_c62_if_they_have_left_the_next_speaker_closes(told):
    give_all_to(told, JOHN)
    told.play(JOHN, Leave())

    assert closer(told) == JAMES


def test_c63_with_nobody_alive_the_richest_closes_and_no_survivor_scores(table):
    table.play(KATE, Give(to=MICHELLE, beads=1))
    table.kill(JOHN, KATE, JAMES, MICHELLE)

    assert closer(table) == MICHELLE
    table.open_sheet()
    assert table.totals == [0, 0, 0, 6]  # John died first


def test_c63_equal_piles_go_by_turn_order(table):
    table.tell(2)
    table.play(MICHELLE, Give(to=KATE, beads=1))
    table.play(MICHELLE, Give(to=JOHN, beads=1))
    table.kill(KATE, JAMES, MICHELLE, JOHN)

    assert closer(table) == JOHN


def test_c64_a_majority_may_end_the_story_and_the_richest_closes(table):
    table.play(KATE, Give(to=JOHN, beads=1))
    table.play(HOST, VoteToEnd())
    table.play(KATE, CastVote(ballot="yes"))
    table.play(JAMES, CastVote(ballot="yes"))
    assert table.state.phase == "story"

    table.play(MICHELLE, CastVote(ballot="yes"))

    assert table.scene.prompt == "John: close the story"
    assert table.table.journal().latest(1)[0].quote.endswith("John has the most beads.")


def test_c64_a_tie_for_the_most_beads_is_explained(table):
    table.end()

    told = table.table.journal().latest(1)[0]
    assert told.quote == "The table has voted to stop, and Kate ties on beads but speaks sooner."


@pytest.mark.parametrize(
    "move", [ShowOfHands(result="no"), ShowOfHands(result="tie"), CallOffVote()]
)
def test_c64_without_a_majority_the_story_goes_on(table, move):
    table.play(HOST, VoteToEnd())
    assert table.refusal(KATE, Speak()) == "The table is voting."

    table.play(HOST, move)

    assert table.scene.prompt == "Kate: add a sentence"


def test_a_vote_to_stop_does_not_take_the_last_word_from_the_last_survivor(table):
    table.kill(KATE, JAMES, JOHN)
    table.play(HOST, NotYet())

    table.end()

    assert table.scene.prompt == "Michelle: close the story"


def test_c65_one_closing_sentence_is_free_and_more_cost_ten_which_gifts_may_fund(sit):
    table = sit(starting_beads=15)
    table.end()
    assert table.refusal(JAMES, CloseStory()) == "Kate closes the story."
    table.play(KATE, CloseStory())
    assert table.beads(KATE) == [15]
    table.play(KATE, CloseStory())
    assert "costs 10 beads" in table.refusal(KATE, CloseStory())

    table.play(JOHN, Give(to=KATE, beads=5))
    table.play(KATE, CloseStory())

    assert (table.beads(KATE), table.state.told) == ([0], 3)


def test_c65_the_closing_sentence_may_be_declined(table):
    table.end()
    table.play(HOST, TheEnd())

    assert (table.table.sheet().main, table.state.told) == ("OpenSheet", 0)


def test_a_closing_sentence_cannot_be_challenged(table):
    table.end()
    table.play(KATE, CloseStory())

    assert table.refusal(JOHN, Challenge()) == "The story is being closed."
    assert table.refusal(JOHN, RecordChallenge(price=1)) == "The story is being closed."


def test_c66_deaths_and_revivals_in_the_closing_count_and_are_confirmed_after(table):
    table.kill(JAMES, MICHELLE, JOHN)
    table.end()
    table.play(KATE, CloseStory())
    table.play(JOHN, Fate(alive=True))
    table.play(HOST, TheEnd())

    assert [row.note for row in table.scene.middle.rows] == ["Alive", "Died first", "Dead", "Alive"]
    assert table.offer(HOST, OpenSheet).confirm
    table.open_sheet()
    assert table.totals == [8, 6, 0, 8]


def test_c66_the_mention_limit_is_shown_for_closing_sentences(table):
    table.end()

    assert "limit on mentions" in table.scene.middle.reminder


def test_c67_with_an_even_head_count_the_interested_player_sits_out(table):
    table.play(JAMES, VoteOnDeath())

    assert voters(table) == [KATE, MICHELLE, JOHN]
    assert table.mat(JAMES).status.text == "Sits out"


def test_c67_only_those_present_are_counted_and_with_an_odd_count_all_vote(table):
    table.play(JOHN, StepAway())
    table.play(JAMES, VoteOnDeath())

    assert voters(table) == [KATE, JAMES, MICHELLE]


def test_c67_a_show_of_hands_is_one_move(table):
    table.play(JAMES, VoteOnDeath())
    table.play(HOST, ShowOfHands(result="yes"))

    assert table.mat(JAMES).dead


def test_c68_a_tie_through_abstention_leaves_the_character_alive(table):
    table.play(JAMES, VoteOnDeath())
    for seat, ballot in [(KATE, "yes"), (MICHELLE, "abstains"), (JOHN, "no")]:
        table.play(seat, CastVote(ballot=ballot))

    assert table.last_said == "The table votes that Purser Quill lives."
    assert not table.mat(JAMES).dead


def test_a_vote_says_what_it_needs_and_closes_once_it_cannot_change(sit):
    table = sit(names=NAMES[:5])
    table.play(NOOR, VoteOnDeath())
    assert table.scene.middle.paragraphs == ("It takes 3 of 5 votes to carry.",)
    for seat, ballot in [(KATE, "yes"), (JAMES, "no"), (MICHELLE, "yes")]:
        table.play(seat, CastVote(ballot=ballot))
    assert table.scene.middle.paragraphs == ("2 yes, 1 no. 1 more yes carries it.",)

    table.play(JOHN, CastVote(ballot="yes"))

    assert table.mat(NOOR).dead


def test_c69_a_vote_settles_alive_or_dead_and_a_first_death_stays_first(table):
    table.play(JAMES, VoteOnDeath())
    table.play(HOST, ShowOfHands(result="yes"))
    table.kill(JOHN)
    table.play(JAMES, Fate(alive=True))
    table.open_sheet()

    assert table.totals == [4, 4 + 6, 4, 0]
