"""Two games that differ only in a secret look the same to all who may not know it."""

from contextlib import ExitStack

import pytest

from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.ending import TheEnd
from companion.games.cage_match.rules.scoring import GoOn, OpenSheet
from companion.games.cage_match.rules.showdown import Declare
from companion.games.cage_match.rules.votes import ShowOfHands, VoteToEnd
from companion.rules.seating import ShareNotes
from companion.rules.seats import HOST
from tests.support.secrets import PAIRS, PUT_AWAY
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, PASS, new_campaign

VIEWERS = (None, KATE, JAMES, MICHELLE, JOHN)


@pytest.fixture
def both(tmp_path):
    """Plays a pair: its two tables, what each viewer's watcher heard at each, and the owner."""
    with ExitStack() as files:

        def play(name, variant):
            campaign = files.enter_context(new_campaign(tmp_path / f"{variant}.campaign"))
            heard = {viewer: [] for viewer in VIEWERS}

            def watch(table):
                for viewer in VIEWERS:
                    table.watch(heard[viewer].append, viewer)

            table, owner = PAIRS[name](campaign, variant, watch)
            return table, heard, owner

        def pair(name):
            tables, heard, owners = zip(play(name, 0), play(name, 1), strict=True)
            return tables, heard, owners[0]

        yield pair


def seen_by(table, viewer):
    return {
        "view": table.view(viewer),
        "sheet": table.sheet(viewer),
        "actions": table.actions(viewer),
        "journal": [told.model_dump(exclude={"at"}) for told in table.journal(viewer).latest()],
        "labels": (table.undo_label, table.redo_label),
        "summary": (table.game.summary(table.state), table.campaign.game().summary),
        "notes": viewer and table.draft(viewer, "notes"),
    }


def who_can_tell(tables):
    """The viewers who see any difference, with what differs."""
    differences = {}
    for viewer in VIEWERS:
        one, other = (seen_by(table, viewer) for table in tables)
        if parts := [part for part in one if one[part] != other[part]]:
            differences[viewer] = parts
    return differences


@pytest.mark.parametrize("name", PAIRS)
def test_only_its_owner_can_tell_a_secret_now_or_by_undoing(both, name):
    tables, (heard, other_heard), owner = both(name)
    for viewer in set(VIEWERS) - ({owner} - {None}):
        assert heard[viewer] == other_heard[viewer]
    assert any(heard[None])

    telling = [who_can_tell(tables)]
    for _ in range(min(6, tables[0].state.step)):
        for table in tables:
            table.undo()
        telling.append(who_can_tell(tables))

    assert set().union(*telling) == {owner} - {None}, telling
    assert bool(telling[0]) == (owner is not None and name not in PUT_AWAY)


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        (
            "sheet_during_the_story",
            [VoteToEnd(), ShowOfHands(result="yes"), TheEnd(), OpenSheet()],
        ),
        ("sheet_at_the_final_facts", [OpenSheet()]),
        ("lines_not_yet_read_aloud", [GoOn()]),
        ("pages_not_yet_turned_to", [GoOn()]),
    ],
)
def test_everyone_can_tell_the_sheets_apart_once_they_are_read(both, name, moves):
    tables, *_ = both(name)

    for table in tables:
        for move in moves:
            table.play(HOST, move)

    assert set(who_can_tell(tables)) == set(VIEWERS)


def test_the_lucky_number_shows_a_bidders_dice_to_everyone(both):
    tables, *_ = both("dice_before_the_lucky_number")

    for table in tables:
        table.play(JOHN, Declare())

    assert set(who_can_tell(tables)) == set(VIEWERS)


def test_the_showdown_lifts_the_bidders_lids_alone(told):
    told.will_roll("111111", "222222", "333333", "444444")
    told.play(JAMES, Challenge())
    told.bid(1, 2, PASS, PASS, PASS)
    told.play(MICHELLE, Declare())

    assert [mat.tray.dice for mat in told.scene.mats] == [(), (2,) * 6, (3,) * 6, ()]


def test_notes_are_public_once_their_author_shares_them(table):
    table.play(JOHN, ShareNotes(notes="Quill has the key."))

    assert [told.quote for told in table.table.journal().entries("notes")] == ["Quill has the key."]
