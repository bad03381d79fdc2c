"""What the TV, the console and the phones say is true of the table as it stands."""

from companion.games.cage_match.rules import ending
from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.beads import Green
from companion.games.cage_match.views.next_hint import what_follows
from companion.games.cage_match.views.prompt import situation
from companion.games.cage_match.views.stage_review import claims_of
from companion.rules.seats import HOST
from companion.rules.shelves import moves_on
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE

LIFEBOAT = "Had a seat in the lifeboat"


def in_hand(game, seat):
    hand = game.table.game.hand(game.state, seat, game.table.journal(seat), "")
    return {hand.main, hand.beside, *moves_on(hand.shelves)}


def test_there_is_no_last_call_for_green_once_one_is_played(told):
    told.play(JAMES, Challenge())
    told.bid(1)
    told.table.send(HOST, "AllPass", {})
    assert "green" in what_follows(told.state, situation(told.state))
    told.play(JOHN, Green())
    assert "green" not in what_follows(told.state, situation(told.state))


def test_only_a_latecomer_s_phone_asks_for_a_character(table):
    table.table.send(HOST, "AddSeat", {"name": "Eve"})
    (eve,) = set(table.state.seated) - {KATE, JAMES, MICHELLE, JOHN}
    table.table.send(eve, "TakeTurn", {})
    assert "Pick" in in_hand(table, eve) - in_hand(table, KATE)


def test_only_the_closer_s_phone_sells_a_sentence(table):
    table.kill(JAMES, MICHELLE, JOHN)
    table.play(HOST, ending.EndStory())
    table.play(KATE, ending.CloseStory())
    assert "CloseStory" in in_hand(table, KATE) - in_hand(table, JOHN)


def test_a_player_with_no_phone_is_told_where_to_tick(table):
    table.open_sheet(aloud="phones")
    for seat in (KATE, JAMES, MICHELLE):
        table.table.send(seat, "HandIn", {})
    prompt = situation(table.state).prompt
    assert prompt.who == "John" and "laptop" in prompt.does


def test_the_console_names_everyone_who_has_yet_to_hand_in(table):
    table.open_sheet(aloud="phones")
    table.table.send(JAMES, "HandIn", {})
    assert table.table.sheet().quote == "Yet to hand in: Kate, Michelle and John."
    table.table.send(HOST, "CollectClaims", {})
    assert not table.table.sheet().quote


def test_the_review_says_why_a_shared_line_scores_nothing_alone(review):
    def rows():
        return [(row.text, row.points) for row in claims_of(review.state, KATE)]

    review.claim(KATE, LIFEBOAT)
    assert rows() == [(f"{LIFEBOAT} (needs two to share it)", "+0")]
    review.claim(JOHN, LIFEBOAT)
    assert rows() == [(LIFEBOAT, "+6")]


def test_a_total_below_zero_has_a_minus_sign_and_stays_with_its_name(review):
    review.claim(KATE, "Pushed a passenger overboard")
    review.go_on_to("result")
    sheet = review.table.sheet()
    assert sheet.quote.endswith("Kate\N{NO-BREAK SPACE}−3")
    assert sheet.seats[0].figure == "−3 points"


def test_objecting_to_a_claim_is_listed_with_the_score_sheet(table):
    (shelf,) = (one for one in table.table.sheet().more if "Dispute" in one.moves)
    assert shelf.heading == "The score sheet"
