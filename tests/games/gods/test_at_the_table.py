"""A split party, real dice and cards, debts beside ties, and what moves call the heroes."""

import pytest

from companion.chronicle import export_text
from companion.errors import Refusal
from companion.games.gods.game import GAME
from companion.games.gods.rules.actions import Act
from companion.games.gods.rules.aftermath import Abandon, Fade, PassTime
from companion.games.gods.rules.pantheon import NameGod, Relate, Weave
from companion.games.gods.rules.real_pieces import SwitchCards, SwitchDice
from companion.games.gods.rules.rulings import CallOnPatron, ChangeTrait
from companion.games.gods.rules.scenes import Bypass, ExtraScene, Regroup, Relabel, SplitParty
from companion.games.gods.setup import Setup
from companion.hands import told_lines
from companion.hands.messages import Look
from companion.hands.payloads import WHOSE, hand_of, offer_of
from companion.rules.seats import HOST
from companion.table.poster import poster_of
from companion.table.table import Table
from tests.support.gods import ANA, BEN, CY, ORACLE, STRANGER, Gods
from tests.support.sitting import NAMES


@pytest.fixture
def split(gods):
    """Ana is at the Ford, with one threat, and Ben and Cy at the Gate, with two."""
    gods.begin().host(SplitParty(hero=BEN, companion=CY))
    return gods.host(Relabel(which=0, label="the Ford"), Relabel(which=1, label="the Gate"))


def where(gods):
    return {stop.label: stop.heroes for stop in gods.table.view().quest.road if stop.heroes}


def test_a_split_party_says_who_goes_where_and_each_acts_there_unless_told_otherwise(split):
    assert where(split) == {"The Ford": ("Ana",), "The Gate": ("Ben", "Cy")}
    assert split.table.sheet().quote == "Ana at the Ford. Ben and Cy at the Gate."
    assert split.roll(2, seat=CY).roll(2, seat=ANA).roll(2, seat=BEN).tokens[:2] == [2, 4]

    split.roll(2, seat=CY, where=0)
    assert where(split) == {"The Ford": ("Ana", "Cy"), "The Gate": ("Ben",)}
    split.host(Regroup(hero=CY, where=1))
    assert where(split)["The Gate"] == ("Ben", "Cy")


def test_the_party_is_whole_once_one_side_is_through_unless_that_is_taken_back(split):
    assert where(split.roll(2, "Warfare")) == {}
    assert where(split.host(ChangeTrait(trait="Speech")))["The Ford"] == ("Ana",)


def test_a_lone_hero_cannot_split_and_two_cannot_both_go(campaign):
    with pytest.raises(Refusal, match="two heroes"):
        Gods(campaign, 1).begin().host(SplitParty())
    with pytest.raises(Refusal, match="does not ask for companion"):
        Gods(campaign, 2).begin().host(SplitParty(hero=ANA, companion=BEN))


def test_each_action_of_a_split_party_is_chronicled_under_its_own_challenge(split):
    split.draw(STRANGER, "inside").roll(6, seat=BEN)

    (quest,) = GAME.chronicle(split.state, split.table.journal(), secrets=False).after
    ford, gate = (" ".join(remark.text for remark in event) for event in quest.events[1:])
    assert "Ana tries Travel at the Ford" in ford and "Ana: Heroic success" in ford
    assert "Ben: Mortal success" in gate and "Ana" not in gate and "Ben" not in ford
    ford, gate = export_text(split.campaign).split("The Ford.")[1].split("The Gate.")
    assert "Ana" in ford and "Ben" not in ford and "Ben and Cy" in gate
    lore = GAME.lore(split.state, split.table.journal())
    rows = lore.facts(f"quest:{split.quest.page}", None, secrets=False).parts[-1].rows
    filed = [(row.text[:3], row.aside) for row in rows if row.aside]
    assert filed == [("Ana", "The Ford"), ("Ben", "The Gate")]


def test_real_dice_and_cards_are_asked_for_only_of_the_seat_that_has_them(quest):
    def asked(seat):
        die, gift = quest.offer(Act, seat).fields["gift"].options
        return not die.then["face"].quiet, not gift.then["rank"].quiet

    quest.play(ANA, SwitchDice()).play(BEN, SwitchCards())
    assert [asked(seat) for seat in (ANA, BEN, CY)] == [(1, 0), (0, 1), (0, 0)]
    assert not quest.offer(ExtraScene).fields
    assert "die" in quest.play(ORACLE, SwitchDice()).offer(ExtraScene).fields
    quest.play(ANA, SwitchDice())
    assert asked(ANA) == (0, 0)


@pytest.mark.parametrize(("rank", "told"), [("8", "an 8"), ("10", "a 10"), ("A", "an Ace")])
def test_a_real_card_that_is_no_god_has_no_suit_and_still_leaves_the_deck(quest, rank, told):
    quest.stand("KD", "Pleased")
    for left in (3, 2, 1, 0, 3):  # a fifth shows that the real deck was shuffled
        quest.play(ANA, Act(trait="Travel", gift=1, rank=rank))
        assert sum(card[:-1] == rank for card in quest.state.cards_left(ANA)) == left
    assert f"Ana tries Travel, and draws {told}." in [
        h.text for h in quest.table.journal().latest()
    ]


def test_a_paid_debt_s_cause_goes_and_the_tie_stays(campaign):
    table = Table.start(campaign, GAME, Setup(), NAMES[:3])
    table.play(HOST, NameGod(card="KD", name="Aurex", domain="Sun"))
    table.play(HOST, Relate(other="QS", link="Owing", cause="A borrowed star", tie="Twins"))

    def parts():
        facts = GAME.lore(table.state, table.journal()).facts("god:KD", None, secrets=False)
        return repr(facts.lead), repr(facts.parts[1])

    debts, ties = parts()
    assert "A borrowed star" in debts and "Twins" not in debts and "Twins" in ties
    table.play(HOST, Weave(god="KD", other="QS", link="Neutral", cause="It was given back"))
    assert "borrowed" not in repr((parts(), table.view().ties))
    assert table.view().history.cloths[0].tied == ("KD-QS",)


def test_moves_name_heroes_and_only_those_about_chairs_name_players(campaign):
    gods = Gods(campaign, names=("Rachel", "Tim", "Adam", "Gage")).begin()
    actions = gods.table.actions()
    assert actions["Act"].names == actions["SetTrait"].names == {ANA: "Ana", BEN: "Ben", CY: "Cy"}
    assert actions["StepAway"].names == {}
    whose = offer_of(gods.table, ORACLE, hand_of(gods.table, ORACLE), "Retire").fields[WHOSE]
    assert [option.label for option in whose.options] == ["Rachel", "Ana", "Ben", "Cy"]


def test_the_log_says_why_a_tragedy_has_no_number(gods):
    gods.begin().draw("AH")
    (told,) = gods.table.journal().on_topics(["result"])
    assert told.quote == "Ace. Always a Tragedy: nothing is added. 3 threats added."


def test_a_phone_does_not_ask_again_what_its_heading_has_asked(gods):
    hand = hand_of(gods.begin().draw(STRANGER).table, ORACLE)
    assert hand.main == "Rule" and hand.asks["Rule.ruling"] != hand.heading


def test_a_phone_says_when_the_object_is_won(gods):
    gods.begin(scenes=4).host(Bypass())
    assert hand_of(gods.table, ANA).pinned[-1] == "The quest is won"


def test_a_passage_on_a_prepared_quest_is_found_under_that_quest_s_number(gods):
    book = gods.begin().finish().roll_quest().table.book(ORACLE)
    book.write(book.first_page(), "omen", "A gull falls.")
    assert [hit.chapter for hit in book.search("gull").hits] == ["Quest 2"]


def reminded(gods):
    """What each phone is asked to write down."""
    look = Look(say="look", tab="play")
    own = {seat: told_lines.shown(gods.table, seat, look)["own"] for seat in gods.state.present}
    return {seat: item["happened"] for seat, item in own.items() if item}


@pytest.mark.parametrize(("face", "teller"), [(1, ORACLE), (2, ORACLE), (6, ANA)])
def test_whoever_tells_a_result_is_asked_to_write_it_down(gods, face, teller):
    gods.begin().roll(face)

    result = next(one for one in gods.table.told.occasions() if one.happening.topic == "result")
    assert reminded(gods) == {teller: result.happening.text}
    assert result.teller == (ANA if teller == ANA else HOST)


def test_nobody_is_asked_about_a_quest_that_is_closed(gods):
    gods.begin().roll(6).host(Abandon())
    assert ANA in reminded(gods)
    gods.host(PassTime(long=False), Fade())
    assert reminded(gods) == {}
    gods.begin()
    assert reminded(gods) == {}


def test_a_name_in_brackets_is_shown_without_them_and_edited_with_them(gods):
    table, typed = gods.begin().roll(6).table, "She prays to [[tavi]] and [[Old Maron]]."
    key = table.told.occasions()[-1].key
    table.told.write(key, ANA, typed)
    table.told.star(key, BEN)
    gods.finish()

    plain = "She prays to tavi and Old Maron."
    item = told_lines.shown(table, ANA, Look(say="look", tab="play", move=f"told 0 {key}"))
    assert poster_of(table).quote == plain
    assert table.told.card(key).paragraphs == (plain,)
    assert (item["chosen"]["lines"][0]["text"], item["chosen"]["text"]) == (plain, typed)


def test_a_nameless_god_takes_an_article_until_it_is_named(gods):
    gods.begin().weave("KD", "KH", "Enemy").weave("KH", "JS", "Ally")
    gods.draw("QH", "neither").play(ANA, CallOnPatron(god="KD"))

    said = " ".join(f"{one.text} {one.quote}" for one in gods.table.journal().latest())
    assert "Aurex and the King of Hearts are now enemies." in said
    assert "The King of Hearts and the Jack of Spades are now allies." in said
    assert "begged Aurex to win the Queen of Hearts over." in said

    gods.host(NameGod(card="QH", name="Ione", domain="Things"))
    assert gods.state.action.effects.steps[0].title == "Ione"
