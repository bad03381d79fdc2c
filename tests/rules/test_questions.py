import pytest

from companion.errors import Refusal
from companion.rules.offers import Option
from companion.rules.questions import anyone_but, either, one_of, pick, which_seat
from tests.support.sitting import JAMES, KATE


def test_a_question_with_a_default_is_asked_only_on_request():
    asked, quiet = one_of("How many?", range(2)), one_of("How many?", range(2), default=0)

    assert [(option.value, option.label) for option in asked.options] == [(0, "0"), (1, "1")]
    assert (asked.quiet, quiet.quiet) == (False, True)
    assert either("Loud?", "No", "Yes").default is False
    assert either("Loud?", "No", "Yes", quiet=False).default is None


def test_a_lone_card_need_not_be_named_and_none_is_a_refusal():
    cards = [Option(value=name, label=name) for name in ("Bat", "Troll")]

    assert [pick("Which?", some, "").default for some in (cards, cards[1:])] == [None, "Troll"]
    with pytest.raises(Refusal, match="There is no monster"):
        pick("Which?", [], "There is no monster.")


def test_a_seat_that_will_not_do_is_shown_with_the_reason(sit):
    question = which_seat(sit().state, "To whom?", anyone_but(KATE, "Not to yourself."))

    assert question.checked(JAMES).label == "James"
    with pytest.raises(Refusal, match="Not to yourself"):
        question.checked(KATE)
