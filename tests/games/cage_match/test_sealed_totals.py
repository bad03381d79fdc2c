"""No screen adds up a score before the countdown, unless the table asks."""

from companion.games.cage_match.rules.scoring import LookCloser, Reopen, SwitchTotals
from companion.rules.seats import HOST
from tests.support.sitting import KATE

SEALED = [None] * 4, [False] * 4, [""] * 4, (), "2 ticks"
SHOWN = (
    [5, 0, 0, 0],
    [True, False, False, False],
    ["5 points", "0 points", "0 points", "0 points"],
    (5, 0, 0, 0),
    "5 points",
)


def on_screens(game):
    columns, sheet = game.scene.columns, game.table.sheet()
    hand = game.table.game.hand(game.state, KATE, game.table.journal(KATE), "")
    return (
        [column.total for column in columns],
        [column.leads for column in columns],
        [row.figure for row in sheet.seats],
        sheet.checklist.totals,
        hand.ticklist.total,
    )


def claim_five(review):
    review.claim(KATE, "Complained about the soup")
    review.claim(KATE, "Knock back")
    review.play(KATE, LookCloser())


def test_the_stage_the_console_and_the_phones_show_totals_only_when_asked(review):
    claim_five(review)
    assert on_screens(review) == SEALED

    review.play(HOST, SwitchTotals())
    assert on_screens(review) == SHOWN

    review.table.undo()
    assert on_screens(review) == SEALED


def test_the_reviews_one_screen_has_totals_only_when_asked(review):
    review.claim(KATE, "Knock back")
    assert [one.total for one in review.scene.claimants] == [None] * 4

    review.play(HOST, SwitchTotals())

    assert [one.total for one in review.scene.claimants] == [3, 0, 0, 0]


def test_the_review_does_not_add_up_a_players_lines(review):
    claim_five(review)

    assert {column.gained for column in review.scene.columns} == {"–"}


def test_the_result_shows_them_and_reopened_claims_seal_them_again(review):
    claim_five(review)
    review.go_on_to("result")
    assert review.scene.placings[0].total == 5
    assert review.table.sheet().seats[0].figure == "5 points"

    review.play(HOST, Reopen())
    review.play(KATE, LookCloser())
    assert on_screens(review) == SEALED
