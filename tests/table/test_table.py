import pytest

from companion.errors import CompanionError, Refusal
from companion.games.cage_match.game import CageMatch
from companion.games.cage_match.rules.auction import Bid, Challenge
from companion.games.cage_match.rules.beads import Black, Give
from companion.games.cage_match.rules.fates import Conceive
from companion.games.cage_match.rules.turns import FixSentence, Speak
from companion.rules.seats import HOST
from companion.store.backups import backups_of
from companion.store.campaign import Campaign
from companion.store.file import NotSaved
from companion.table.table import Table
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE


def tell(table, count):
    for _ in range(count):
        table.play(table.state.turn, Speak(text=f"Sentence {table.state.told + 1}."))


def test_a_move_is_in_the_file_before_a_watcher_hears_of_it(sit, campaign):
    table, found = sit().table, []

    def look_in_the_file(happenings):
        with Campaign.snapshot(campaign.path) as other:
            found.append((happenings[0].text, Table.open(other).undo_label, table.state.told))

    table.watch(look_in_the_file)
    table.play(KATE, Speak())
    assert found == [("Kate adds a sentence.", "Kate adds a sentence.", 1)]


def test_a_failing_watcher_stops_neither_the_move_nor_the_others(sit, caplog):
    table, heard = sit().table, []
    table.watch(lambda happenings: 1 / 0)
    table.watch(heard.extend)
    table.play(KATE, Speak())
    assert ([told.text for told in heard], table.state.turn) == (["Kate adds a sentence."], JAMES)
    assert "ZeroDivisionError" in caplog.text


def test_a_watcher_hears_of_an_undo_with_no_happenings_until_it_stops_watching(sit):
    table, heard = sit().table, []
    table.watch(heard.append)
    table.undo()
    table.unwatch(heard.append)
    table.redo()
    assert heard == [[]]


def test_a_secret_reaches_only_its_seats_watcher_and_journal(sit):
    table = sit("destroy-all-buildings").table
    heard = {None: [], KATE: [], JAMES: []}
    for viewer, happenings in heard.items():
        table.watch(happenings.extend, viewer)
    table.play(KATE, Conceive(concept="A vast moth"))
    for viewer, happenings in heard.items():
        assert ("moth" in str(happenings)) == (viewer == KATE)
        assert ("moth" in str(table.journal(viewer).latest())) == (viewer == KATE)
    assert table.undo_label == "Kate notes down their monster."


def test_a_repeated_move_id_does_nothing_even_after_an_undo_or_a_restart(sit, campaign):
    table, gift = sit().table, Give(to=JAMES, beads=5)
    table.play(KATE, gift, move_id="tap")
    table.play(KATE, gift, move_id="tap")
    assert table.state.players[KATE].beads == 45
    table.undo()
    table = Table.open(campaign)
    table.play(KATE, gift, move_id="tap")
    assert table.state.players[KATE].beads == 50


def test_a_refused_move_does_not_use_up_its_id(sit):
    table = sit().table
    with pytest.raises(Refusal, match="Kate’s turn"):
        table.play(JAMES, Speak(), move_id="tap")
    table.play(KATE, Speak(), move_id="tap")
    assert table.state.told == 1


def test_a_late_black_bead_cannot_hit_the_next_sentence(sit):
    sitting = sit()
    table = sitting.table
    tell(table, 1)
    late = table.actions()["Black"].offers[JOHN].about
    tell(table, 1)
    with pytest.raises(Refusal, match="moved on"):
        table.play(JOHN, Black(), about=late)
    table.play(JOHN, Black(), about=table.actions()["Black"].offers[JOHN].about)
    assert sitting.story == ["Sentence 1."]


@pytest.mark.parametrize(
    ("seat", "name", "answers", "cause"),
    [
        (KATE, "Cheat", {}, "no move called Cheat"),
        (KATE, ["Speak"], {}, "no move called"),
        (99, "Speak", {}, "no seat"),
        (True, "Speak", {}, "no seat"),
        ("1", "Speak", {}, "no seat"),
        (HOST, "Speak", {}, "a player’s move"),
        (KATE, "VoteToEnd", {}, "the table’s move"),
        (KATE, "Speak", None, "must each have a name"),
        (KATE, "Speak", {1: "x"}, "must each have a name"),
        (KATE, "Speak", {"text": 7}, "takes text"),
        (KATE, "Speak", {"text": None}, "needs an answer"),
        (KATE, "Speak", {"text": "x" * 401}, "400 is the most"),
        (KATE, "Speak", {"volume": 11}, "does not ask for volume"),
        (KATE, "Speak", {"apply": 1, "__class__": 1}, "does not ask for __class__, apply"),
        (KATE, "Give", {"to": JAMES}, "needs an answer"),
        (KATE, "Give", {"to": KATE, "beads": 1}, "for someone else"),
        (JAMES, "Give", {"to": True, "beads": 1}, "not one of the answers"),
        *(
            (KATE, "Give", {"to": JAMES, "beads": beads}, "whole number from 1 to 50")
            for beads in (0, -1, 51, 10**30, "5", 5.0, True, [5], {"n": 5})
        ),
    ],
)
def test_a_bad_answer_is_refused_and_changes_nothing(sit, campaign, seat, name, answers, cause):
    table = sit().table
    before = table.state.model_dump(), campaign.path.read_bytes()
    with pytest.raises(Refusal, match=cause):
        table.send(seat, name, answers)
    assert (table.state.model_dump(), campaign.path.read_bytes()) == before


@pytest.mark.parametrize("move_id", [7, ["tap"], "\ud83d"])
def test_a_move_id_that_is_not_text_is_refused(sit, move_id):
    with pytest.raises(Refusal, match="id must be text"):
        sit().table.send(KATE, "Speak", {}, move_id=move_id)


def test_pasted_text_is_tidied_before_it_is_stored(sit):
    sitting = sit()
    sitting.table.send(KATE, "Speak", {"text": " A\0 bell\r\n rings \ud83d"})
    assert sitting.story == ["A bell rings \ufffd"]


def test_a_state_that_could_not_be_loaded_again_is_never_saved(sit, campaign):
    class Careless(CageMatch):
        def settle(self, state, play):
            state.phase = "interval"

    table = sit().table
    table.game, before = Careless(), campaign.path.read_bytes()
    with pytest.raises(ValueError, match="phase"):
        table.play(KATE, Speak())
    assert (table.state.phase, campaign.path.read_bytes()) == ("story", before)


def test_undo_and_redo_keep_their_labels_across_a_restart(sit, campaign):
    table = sit().table
    tell(table, 2)
    latest = table.state.model_dump()
    table.undo()
    campaign.close()
    with Campaign.open(campaign.path) as reopened:
        table = Table.open(reopened)
        assert (table.undo_label, table.redo_label) == (
            "Kate adds a sentence.",
            "James adds a sentence.",
        )
        table.redo()
        assert (table.state.model_dump(), table.redo_label) == (latest, None)


def test_history_has_two_ends(sit):
    table = sit(begin=False).table
    for move, cause in [
        (table.undo, "nothing to undo"),
        (table.redo, "nothing to redo"),
        (lambda: table.go_to(5), "has not happened"),
    ]:
        with pytest.raises(Refusal, match=cause):
            move()


def test_an_entry_reads_as_its_latest_happening_that_is_not_undone(sit):
    sitting = sit()
    tell(sitting.table, 2)
    sitting.play(HOST, FixSentence(text="Mended."))
    sitting.play(JOHN, Black())
    for story in (["Sentence 1."], ["Sentence 1.", "Mended."], ["Sentence 1.", "Sentence 2."]):
        assert sitting.story == story
        sitting.table.undo()


def test_undo_cannot_fish_for_better_dice(sit, campaign):
    tell(sit().table, 1)
    table = Table.open(campaign)  # with the file's own seed
    table.play(JAMES, Challenge())
    dice = table.state.auction.dice
    table.undo()
    table = Table.open(campaign)
    table.play(KATE, Give(to=JOHN, beads=1))
    table.play(MICHELLE, Challenge())
    assert table.state.auction.dice == dice


def test_each_game_has_a_seed_of_its_own(sit, campaign):
    rolls = []
    for _ in range(2):
        tell(sit().table, 1)
        table = Table.open(campaign)
        table.play(JAMES, Challenge())
        rolls.append(table.state.auction.dice)
    assert rolls[0] != rolls[1]


@pytest.mark.parametrize(("undone", "backed_up"), [(10, []), (11, [12])])
def test_a_new_move_drops_the_undone_steps_after_a_backup_if_many(sit, campaign, undone, backed_up):
    sitting = sit()
    table = sitting.table
    tell(table, 12)
    table.go_to(table.state.step - undone)
    table.play(table.state.turn, Speak(text="Another way."))
    assert (table.redo_label, sitting.story[12 - undone :]) == (None, ["Another way."])
    told = []
    for _, backup in backups_of(campaign.path):
        with Campaign.snapshot(backup) as copy:
            old = Table.open(copy)
            told.append(old.state_at(old.kept_steps()[-1]).told)
    assert told == backed_up


def test_steps_more_than_500_back_shed_their_state_and_keep_their_story(sit):
    sitting = sit()
    table = sitting.table
    tell(table, 5)
    shown = [table.game.summary(table.state_at(step)).progress for step in table.kept_steps()]
    new_rounds = [step for step in range(1, len(shown)) if shown[step] != shown[step - 1]]
    assert 0 < len(new_rounds) < len(shown) / 2
    tell(table, 502)
    last = table.state.step
    assert table.kept_steps() == [0, *new_rounds, *range(last - 500, last + 1)]
    assert len(sitting.story) == 507
    with pytest.raises(Refusal, match="too far back"):
        table.go_to(new_rounds[0] + 1)
    table.go_to(last - 500)
    assert table.state.told == 7
    table.go_to(new_rounds[-1])
    assert table.undo_label is None


def test_drafts_are_each_seats_own_and_outlast_an_undo(sit, campaign):
    table = sit().table
    tell(table, 1)
    table.save_draft(KATE, "notes", "Trust nobody\r\nbut Pip")
    table.undo()
    table = Table.open(campaign)
    assert table.draft(KATE, "notes") == "Trust nobody\nbut Pip"
    assert table.draft(JAMES, "notes") == sit().table.draft(KATE, "notes") == ""


def test_a_table_left_behind_cannot_write_over_later_moves(sit, campaign):
    sitting = sit()
    stale = Table.open(campaign)
    tell(sitting.table, 2)
    with pytest.raises(NotSaved, match="Game 1 has changed"):
        stale.play(KATE, Speak())
    assert len(sitting.story) == 2


def test_an_old_state_is_upgraded_as_it_is_read_and_a_newer_one_is_refused(
    sit, campaign, monkeypatch
):
    table = sit().table
    tell(table, 1)
    table.play(JAMES, Challenge())
    with monkeypatch.context() as later:
        later.setattr(CageMatch, "upgrades", (lambda old: old.update(round=old["round"] + 10),))
        table = Table.open(campaign)
        table.play(JAMES, Bid(beads=1))
        assert Table.open(campaign).state.round == 11
        assert table.state_at(0).round == 11
    with pytest.raises(CompanionError, match="newer Table Companion"):
        Table.open(campaign)
