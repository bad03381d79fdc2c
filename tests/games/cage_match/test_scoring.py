"""Opening and reading the sheet, clashes, disputes, nominations and the result."""

import pytest

from companion.games.cage_match.rules.scoring import (
    Claim,
    GoBack,
    GoOn,
    LookCloser,
    OpenSheet,
    Reopen,
    SettleClash,
    ShowUnclaimed,
    SwitchPace,
    TurnTo,
)
from companion.games.cage_match.rules.votes import (
    CallOffVote,
    CastVote,
    Dispute,
    Nominate,
    ShowOfHands,
)
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE

FIRST = "Knock back"
UNMASKED, ALL_ALONG = "Unmasked the forty-first passenger", "and it was you all along"
PENALTY = "Called it all a dream"
SOUP = "Complained about the soup"


def sealed(table):
    return [row.sealed for row in table.scene.rows]


def claim_a_long_list(table, seat):
    for option in table.offer(seat, Claim).fields["line"].options[4:16]:
        table.play(seat, Claim(line=option.value))
    table.uphold_doubted_claims()


def test_the_sheet_opens_only_after_the_final_facts(table):
    assert "sealed" in table.refusal(KATE, Claim(line=1))
    table.end()

    assert table.refusal(HOST, OpenSheet()) == "The story is being closed."


def test_reading_aloud_unseals_a_line_at_a_time_and_only_read_lines_can_be_claimed(table):
    table.open_sheet(aloud=True)
    second = table.line("One of two left alive")
    assert sealed(table) == [False] + [True] * 5
    assert table.refusal(KATE, Claim(line=second))
    assert table.refusal(KATE, Nominate(line=second))

    table.play(HOST, GoOn())
    table.play(KATE, Claim(line=second))

    assert sealed(table) == [False] * 2 + [True] * 4
    assert [row.current for row in table.scene.rows].index(True) == 1


def test_a_pre_tick_stays_out_of_the_totals_until_its_line_is_read(table):
    table.kill(JAMES)
    table.open_sheet(aloud=True)
    totals = []
    for _ in range(5):
        totals.append(table.totals)
        table.play(HOST, GoOn())

    assert totals == [[0] * 4] * 3 + [[4, 0, 4, 4], [4, 6, 4, 4]]


def test_the_pace_can_change_and_nothing_read_is_sealed_again(table):
    table.open_sheet(aloud=True)
    table.play(HOST, SwitchPace())
    assert not any(sealed(table))
    table.play(HOST, SwitchPace())
    assert not any(sealed(table))

    table.play(HOST, GoOn())

    assert sealed(table)[:2] == [False, True]


def test_turning_back_keeps_the_readers_place_and_nobody_can_turn_ahead(table):
    table.open_sheet(aloud=True)
    for _ in range(7):
        table.play(HOST, GoOn())
    place = table.scene
    assert table.refusal(HOST, TurnTo(page=2))

    table.play(HOST, GoBack())
    assert not any(sealed(table))
    table.play(HOST, GoOn())

    assert table.scene == place


def test_c72_two_claims_on_a_first_score_for_nobody_until_the_table_picks_one(review):
    review.claim(KATE, FIRST)
    review.claim(JOHN, FIRST)
    assert (review.totals, review.scene.question.tag) == ([0] * 4, "Clash")
    assert "settle this clash" in review.refusal(HOST, GoOn())
    assert review.refusal(HOST, SettleClash(holder=JAMES))

    review.play(HOST, SettleClash(holder=JOHN))

    assert (review.totals, review.scene.kind) == ([0, 0, 0, 3], "review")


def test_c72_simultaneous_firsts_both_score_in_full_until_a_third_claims(review):
    review.claim(KATE, FIRST)
    review.claim(JOHN, FIRST)
    review.play(HOST, SettleClash(holder=HOST))
    assert review.totals == [3, 0, 0, 3]

    review.claim(JAMES, FIRST)

    assert review.scene.question.answers == ("claims", "claims", "out", "claims")


def test_losing_a_clash_loses_the_bonus_too(review):
    review.claim(KATE, ALL_ALONG)
    review.claim(JOHN, UNMASKED)
    assert review.totals == [0] * 4

    review.play(HOST, SettleClash(holder=JOHN))

    assert review.totals == [0, 0, 0, 7]


def test_a_clash_is_marked_on_its_page_but_waits_for_the_review(table):
    table.open_sheet()
    table.claim(KATE, "The first to die")
    table.claim(JOHN, "The first to die")

    assert [tick.state for tick in table.scene.rows[4].ticks] == [
        "clash",
        "empty",
        "empty",
        "clash",
    ]
    table.go_on_to("review")
    table.uphold_doubted_claims()
    assert table.table.sheet().main == "SettleClash"


@pytest.mark.parametrize(("result", "points"), [("yes", -5), ("no", 0), ("tie", 0)])
def test_c73_anyone_may_be_nominated_for_a_penalty_and_the_table_votes(review, result, points):
    review.play(JAMES, Nominate(line=review.line(PENALTY)))
    assert review.scene.question.answers == ("voting", "out", "voting", "voting")

    review.play(HOST, ShowOfHands(result=result))

    assert review.totals == [0, points, 0, 0]


def test_c73_nobody_is_nominated_for_another_characters_line(review):
    assert review.refusal(JAMES, Nominate(line=review.line("Sweet-talked the boiler")))


@pytest.mark.parametrize(
    ("move", "points"),
    [(ShowOfHands(result="yes"), 2), (ShowOfHands(result="no"), 0), (CallOffVote(), 2)],
)
def test_a_disputed_claim_is_in_doubt_until_the_vote(review, move, points):
    review.claim(KATE, SOUP)
    review.play(KATE, Dispute(line=review.line(SOUP)))
    assert (review.totals[0], review.scene.columns[0].gained) == (0, "+2?")
    assert review.refusal(HOST, GoOn()) == "The table is voting."

    review.play(HOST, move)

    assert review.totals[0] == points


def test_c68_a_tie_through_abstention_fails_a_claim(review):
    review.claim(KATE, SOUP)
    review.play(KATE, Dispute(line=review.line(SOUP)))
    assert "sits this out" in review.refusal(KATE, CastVote(ballot="yes"))
    for seat, ballot in [(JAMES, "yes"), (MICHELLE, "no"), (JOHN, "abstains")]:
        review.play(seat, CastVote(ballot=ballot))

    assert (review.last_said, review.totals[0]) == (
        "The table votes that Kate does not earn it.",
        0,
    )


def test_a_counted_claim_that_is_upheld_keeps_its_count(review):
    fog = "Blamed something on the fog"
    review.claim(KATE, fog, 4)
    review.play(KATE, Dispute(line=review.line(fog)))
    review.play(HOST, ShowOfHands(result="yes"))

    assert review.totals[0] == 4


def test_the_review_is_one_screen_until_someone_objects(review):
    review.claim(KATE, SOUP)
    review.claim(JAMES, ALL_ALONG)
    review.claim(JAMES, "Blamed something on the fog", 3)
    everyone = review.scene
    assert [[(row.text, row.points) for row in one.claims] for one in everyone.claimants] == [
        [(SOUP, "+2")],
        [(f"{UNMASKED} › {ALL_ALONG}", "+11"), ("Blamed something on the fog ×3", "+3")],
        *[[("Nothing claimed", "")]] * 2,
    ]

    review.play(KATE, Dispute(line=review.line(SOUP)))
    assert review.scene.question.tag == "Disputed"
    review.play(HOST, ShowOfHands(result="yes"))
    assert review.scene == everyone

    review.play(HOST, GoOn())
    assert review.scene.headline == "James wins"


def test_a_closer_look_pages_through_one_players_claims_and_returns_to_everyone(review):
    claim_a_long_list(review, JAMES)
    everyone = review.scene
    review.play(JAMES, LookCloser())
    first = review.scene
    review.play(HOST, GoOn())
    assert review.scene.reviewed.seat == JAMES and review.scene.rows != first.rows
    review.play(HOST, GoOn())
    assert review.scene == everyone

    review.table.undo()
    for page in (first, everyone):
        review.play(HOST, GoBack())
        assert review.scene == page
    review.play(HOST, GoBack())
    assert review.state.scoring.stage == "pages"
    assert review.refusal(JAMES, LookCloser())


def test_the_review_stays_on_a_player_while_other_claims_change(review):
    review.play(JAMES, LookCloser())

    claim_a_long_list(review, KATE)

    assert review.scene.reviewed.seat == JAMES


def test_the_result_is_fixed_until_the_claims_are_reopened(review):
    review.claim(KATE, SOUP)
    review.go_on_to("result")
    assert review.scene.headline == "Kate wins"
    assert "Reopen" in review.refusal(JOHN, Claim(line=review.line(FIRST)))

    review.play(HOST, Reopen())
    assert review.result == []
    review.claim(JOHN, FIRST)
    review.go_on_to("result")

    assert review.scene.headline == "John wins"


def test_the_last_page_has_the_best_lines_that_nobody_claimed(review):
    review.claim(KATE, UNMASKED)
    review.go_on_to("result")

    review.play(HOST, ShowUnclaimed())

    texts = [row.text for row in review.scene.rows]
    assert texts[0] == "Had a seat in the lifeboat" and "First to go down with dignity" in texts
    assert not {UNMASKED, ALL_ALONG, PENALTY, "The only one left alive"} & set(texts)
    assert review.result[0] == ("Kate", 7, 1)
