"""Hooks, a challenge's own name, picture and page, and the challenge that a Failure brings."""

import pytest

from companion.errors import Refusal
from companion.games.gods.rules.loose_ends import AddHook
from companion.games.gods.rules.misfortune import NEW_HERE, MoveThreat
from companion.games.gods.rules.name_ideas import PLACES
from companion.games.gods.rules.quest_hooks import hooks_for
from companion.games.gods.rules.quest_prep import (
    NEW,
    ChangeReason,
    ChangeRoad,
    TakeHook,
    WorkOn,
)
from companion.games.gods.rules.scenes import Brief, Bypass, ChangeKind, NextScene, SplitParty
from tests.support.book import key_of, passages, write
from tests.support.gods import ANA, BEN, ORACLE


def hooks(gods):
    return [(one.reason, one.giver, one.opposed) for one in hooks_for(gods.state, gods.quest)]


def change(gods, place, how, /, **answers):
    number = gods.quest.road[place].number
    return gods.play(ORACLE, ChangeRoad(challenge=number, change=how, **answers))


def test_each_hook_gives_its_reason_and_its_sides(gods):
    assert hooks(gods.roll_quest()) == []
    gods.weave("JD", "QS", "Owing").stand("QS", "Watching").weave("QS", "KC", "Enemy")
    gods.stand("QD", "Offended", BEN)
    assert hooks(gods) == [
        ("Tavi still owes Nyssa, and Nyssa is watching Ana", "QS", "KC"),
        ("Melisse is offended by Ben, who serves Aurex", "KD", "QD"),
    ]  # the enmity would be the first one over again

    gods.host(AddHook(hook="Brontor’s bull ate TAVI’s maps"))
    assert ("Brontor’s bull ate TAVI’s maps", "KC", "JD") in hooks(gods)
    gods.weave("JD", "QS", "Neutral")
    assert ("Nyssa and Brontor are enemies, and Nyssa is watching Ana", "QS", "KC") in hooks(gods)
    assert len(hooks(gods)) == 3 and "owes" not in str(hooks(gods))


@pytest.mark.parametrize(
    ("reason", "god"), [("offence", "QS"), ("favourite", "KC"), ("evil", None)]
)
def test_a_hook_s_sides_outlast_any_reason(gods, reason, god):
    gods.weave("QS", "KC", "Enemy").stand("QS", "Pleased").roll_quest(reason="22")
    gods.play(ORACLE, TakeHook(hook=1)).play(ORACLE, ChangeReason(reason=reason))
    assert (gods.quest.giver, gods.quest.opposed, gods.quest.reason_god) == ("QS", "KC", god)
    assert hooks_for(gods.roll_quest().state, gods.state.prepared[1]) == []


def test_working_on_a_later_quest_leaves_the_next_one_alone(gods):
    first, second = gods.roll_quest().roll_quest().state.prepared
    gods.play(ORACLE, WorkOn(page=second.page)).play(ORACLE, ChangeReason(reason="worth"))
    assert [one.reason for one in gods.state.prepared] == ["evil", "worth"]
    change(gods.host(Brief()), 0, "label", label="Troll")
    assert (gods.quest.title, gods.quest.road[0].label) == (first.title, "Troll")


def test_a_typed_name_outlasts_a_change_of_kind_and_a_suggested_one_does_not(gods):
    change(gods.roll_quest(), 0, "label", label="Troll")
    for place in (0, 1):
        change(gods, place, "pick", kind="sea")
    assert gods.quest.road[0].label == "Troll" and gods.quest.road[1].label in PLACES["sea"]


def test_a_challenge_s_passages_stay_with_it_from_preparation_to_legend(gods):
    oracle, public = gods.table.book(ORACLE), gods.table.book()
    change(gods.roll_quest(), 2, "label", label="Troll")
    change(gods, 2, "picture", picture="forest")
    aloud = write(oracle, "Troll", "It smells you.", "aloud")
    write(oracle, "Troll", "It fears Tavi.")
    change(gods, 2, "place", place=1).host(Brief())
    assert "Troll" not in str(gods.table.sheet(ORACLE).at_hand)

    gods.host(NextScene())
    assert [one.page for one in gods.table.sheet(ORACLE).at_hand] == [key_of(oracle, "Troll")]
    assert gods.table.sheet(ANA).at_hand == () and gods.table.view().quest.road[0].kind == "forest"
    oracle.show(aloud)
    gods.finish()
    assert passages(oracle, "Troll") == ["It smells you.", "It fears <Tavi>."]
    assert passages(public, "Troll") == ["It smells you."]
    assert public.pages[key_of(public, "Troll")].picture == "challenge forest"
    assert [(hit.title, hit.chapter) for hit in public.search("smells").hits] == [
        ("Troll", "Quest 1")
    ]


def test_a_new_challenge_does_not_inherit_a_dropped_one_s_passages(gods):
    oracle = gods.table.book(ORACLE)
    write(oracle, gods.roll_quest().quest.road[2].label, "Dropped.")
    change(gods, 2, "drop").play(ORACLE, ChangeRoad(challenge=NEW, kind="sea"))
    assert passages(oracle, gods.quest.road[2].label) == []
    assert passages(oracle, "Loose passages") == ["Dropped."]


def test_a_failure_s_challenge_is_what_the_oracle_says_and_can_be_changed(gods):
    gods.begin().roll(2)
    gods.play(ORACLE, MoveThreat(to=NEW_HERE, kind="terrain", terrain="swamp", label="Dark cave"))
    assert (gods.quest.open[1].kind, gods.quest.open[1].label) == ("swamp", "Dark cave")

    gods.host(ChangeKind(which=1, kind="magic"))
    stop = gods.table.view().quest.road[1]
    assert (stop.kind, stop.label, stop.nature) == ("magic", "Dark cave", "An enchantment")
    book = gods.host(Bypass(which=0)).finish().table.book()
    road = book.page(book.first_page()).lead[0]
    assert road.rows[1].icon == "challenge magic"


def test_the_object_s_kind_cannot_be_changed_in_play(gods):
    gods.begin(scenes=3).host(SplitParty())
    assert [one.value for one in gods.offer(ChangeKind).fields["which"].options] == [0]
    with pytest.raises(Refusal, match="what the heroes were sent for"):
        gods.host(Bypass(which=0), ChangeKind(kind="army"))
