"""Turns, sentences, deaths and corrections."""

import pytest

from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.beads import Black
from companion.games.cage_match.rules.corrections import (
    CorrectBeads,
    CorrectFirstDeath,
    CorrectRound,
    CorrectTurns,
)
from companion.games.cage_match.rules.fates import Fate, NeverDied
from companion.games.cage_match.rules.showdown import RecordChallenge, Rewrite
from companion.games.cage_match.rules.turns import FixSentence, SkipTurn, Speak, TakeTurn
from companion.games.cage_match.rules.votes import CastVote, VoteToEnd
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, PASS


def test_turns_go_clockwise_and_a_lap_is_a_round(table):
    assert table.refusal(JAMES, Speak()) == "It is Kate’s turn."
    prompts = []
    for _ in range(5):
        prompts.append((table.scene.prompted.seat, table.state.round))
        table.tell()

    assert prompts == [(KATE, 1), (JAMES, 1), (MICHELLE, 1), (JOHN, 1), (KATE, 2)]


def test_only_typed_sentences_are_in_the_story_and_one_can_be_typed_afterwards(told):
    told.tell(2)
    told.play(HOST, FixSentence(text="The Countess faints."))

    assert told.story == ["Venn drops the anchor.", "The Countess faints."]


def test_tapping_a_later_seat_counts_those_between_as_having_spoken(table):
    table.play(JOHN, TakeTurn())

    assert (table.state.turn, table.state.told) == (JOHN, 3)


def test_c06_the_limit_is_shown_but_not_policed_and_speaking_again_is_free(table):
    assert "at most one other" in table.scene.middle.reminder
    table.tell(3, text="Venn, Quill, Ilse and Bram all explode.")
    table.tell()

    table.play(JOHN, TakeTurn())

    assert (table.state.turn, table.state.round, table.state.told) == (JOHN, 1, 3)
    assert table.beads() == [50] * 4


def test_c07_a_skip_counts_as_a_turn_taken(table):
    table.play(KATE, SkipTurn())

    assert (table.state.turn, table.state.players[KATE].turns, table.state.told) == (JAMES, 1, 0)


def test_c08_the_first_round_allows_challenges_and_deaths(told):
    told.play(JOHN, RecordChallenge(price=2))
    told.play(JOHN, Rewrite())
    told.kill(MICHELLE)

    assert (told.state.round, told.beads(JOHN), told.mat(MICHELLE).dead) == (1, [48], True)


def test_c09_a_cancelled_introduction_is_made_next_turn_and_the_character_lives(told):
    told.play(JOHN, Black())
    told.tell(3)

    assert told.scene.middle.reminder.startswith("Introduce Captain Venn")
    assert not told.mat(KATE).dead
    told.tell()
    assert told.scene.middle.reminder.startswith("Mention Purser Quill")


def test_c10_a_dead_characters_player_keeps_turns_beads_bids_and_vote(table):
    table.kill(KATE)
    assert "up to two" in table.scene.middle.reminder
    table.tell(2)
    table.play(KATE, Challenge())
    table.bid(4, PASS, PASS, PASS)
    assert table.beads(KATE) == [46]
    table.play(JOHN, Black())

    table.play(HOST, VoteToEnd())
    table.play(KATE, CastVote(ballot="yes"))

    assert table.mat(KATE).status.text == "Yes"


def test_c10_revival_restores_the_usual_limit(table):
    table.kill(KATE)
    table.play(KATE, Fate(alive=True))

    assert "at most one other" in table.scene.middle.reminder


def test_a_repeated_death_does_not_revive(table):
    table.kill(KATE)

    assert table.refusal(KATE, Fate(alive=False))
    assert table.mat(KATE).dead


def test_c34_a_replacement_is_the_rewriters_and_the_original_never_happened(told):
    told.play(JOHN, RecordChallenge(price=1))
    told.play(JOHN, Rewrite(text="Venn drops his teacup."))

    (entry,) = told.table.journal().entries("sentence")
    assert (entry.quote, entry.seat) == ("Venn drops his teacup.", JOHN)
    assert told.scene.middle.byline == "Retold by John"


def test_c34_a_death_that_was_cancelled_is_not_the_first(told):
    told.kill(JOHN)
    told.play(JOHN, Black())
    told.play(JOHN, NeverDied())
    told.kill(JAMES)
    told.open_sheet()

    assert told.totals == [4, 6, 4, 4]


@pytest.mark.parametrize(
    ("seat", "move", "note"),
    [
        (JOHN, CorrectBeads(count=31), "Corrected: John has 31 regular beads, not 50."),
        (JOHN, CorrectBeads(colour="green", count=2), "Corrected: John has 2 green beads, not 1."),
        (HOST, CorrectRound(round=7), "Corrected: it is round 7."),
    ],
)
def test_a_correction_shows_on_the_stage_and_can_be_undone(table, seat, move, note):
    before = table.scene

    table.play(seat, move)

    assert table.table.view().note == note and table.scene != before
    table.table.undo()
    assert table.scene == before


def test_a_correction_sets_the_pile_but_not_below_a_standing_bid(told):
    told.play(JOHN, Challenge())
    told.bid(20)

    assert "from 20" in told.refusal(JOHN, CorrectBeads(count=19))
    told.play(JOHN, CorrectBeads(count=20))
    told.play(JOHN, CorrectBeads(colour="white", count=0))
    assert (told.mat(JOHN).beads, told.mat(JOHN).white) == (20, 0)


def test_who_died_first_can_be_corrected(table):
    table.kill(JAMES, JOHN)
    assert "has not died" in table.refusal(HOST, CorrectFirstDeath(first=KATE))

    table.play(HOST, CorrectFirstDeath(first=JOHN))
    table.open_sheet()

    assert table.totals == [8, 0, 8, 6]


def test_turns_taken_can_be_corrected_where_they_matter(sit, table):
    assert "nothing depends" in table.refusal(KATE, CorrectTurns(turns=3))
    monsters = sit("destroy-all-buildings")

    monsters.play(KATE, CorrectTurns(turns=3))

    assert monsters.mat(KATE).detail == "Hidden for 1 turn"


def test_a_story_that_is_not_typed_recalls_its_events_and_not_its_turns(sit):
    table = sit()
    table.tell(3)
    assert [told.text for told in table.scene.middle.earlier] == [table.state.setup.scenario.pitch]

    table.kill(JOHN)
    table.tell(5)

    assert [told.text for told in table.scene.middle.earlier] == ["Bram the stoker dies."]
