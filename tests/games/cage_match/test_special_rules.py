"""What each of the book's scenarios adds to the rules."""

import pytest

from companion.games.cage_match.rules.beads import Black, Give
from companion.games.cage_match.rules.casting import (
    GUEST,
    RANDOM,
    Deal,
    NameCharacter,
    NameSecond,
    Pick,
)
from companion.games.cage_match.rules.ending import EndStory, TheEnd
from companion.games.cage_match.rules.fates import (
    Conceive,
    Fate,
    Replace,
    Reveal,
    SecondFate,
    StayDead,
    SwapBack,
)
from companion.games.cage_match.rules.pregame import Begin, ChooseFirst, SkipSetup
from companion.games.cage_match.rules.sentences import reminder
from companion.games.cage_match.rules.stock import CompanyFate, MoveStock, SetStock
from companion.games.cage_match.rules.turns import SkipTurn
from companion.games.cage_match.rules.votes import ShowOfHands, VoteOnDeath
from companion.rules.seating import AddSeat
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, NAMES, NOOR


def proposed(table):
    return table.table.sheet().main == "EndStory"


def final_totals(table):
    table.go_on_to("review")
    return table.totals


class TestGraveAndWatery:
    @pytest.fixture
    def table(self, sit):
        return sit("grave-and-watery")

    def test_no_other_scenarios_tracker_is_offered(self, table):
        offered = {name for name, action in table.table.actions().items() if action.offers}

        assert not offered & {"MoveStock", "Reveal", "SecondFate", "Replace", "NameSecond"}
        assert [mat.detail for mat in table.scene.mats] == [""] * 4

    @pytest.mark.parametrize(("dead", "totals"), [("no", [9, 0, 0, 9]), ("yes", [12, 0, 0, 0])])
    def test_a_revived_character_survives_unless_voted_otherwise(self, table, dead, totals):
        table.kill(JOHN)
        table.play(JOHN, Fate(alive=True))
        table.kill(JAMES, MICHELLE)
        table.play(JOHN, VoteOnDeath())
        table.play(HOST, ShowOfHands(result=dead))

        assert final_totals(table) == totals


class TestBoardroomBlitz:
    """Clockwise: Angela, Mercedes, Todd, Jimmy, Becky and Buck."""

    @pytest.fixture
    def table(self, sit):
        return sit("boardroom-blitz", NAMES[:6])

    def test_nobody_may_die_and_the_story_ends_on_beads(self, table):
        assert "may die" in table.refusal(KATE, Fate())
        assert "may die" in table.refusal(KATE, VoteOnDeath())
        assert table.refusal(HOST, EndStory()) == "The story runs until only one player has beads."

        for seat in table.state.seated[1:]:
            table.play(seat, Give(to=KATE, beads=50))

        assert proposed(table)

    def test_the_ledger_opens_with_the_books_holdings_whoever_is_played(self, sit):
        ledger = sit("boardroom-blitz", NAMES[:3]).scene.middle.ledger

        assert [row.note for row in ledger] == ["9%", "8%", "12%", "13%", "3%", "4%", "51%"]
        assert ledger[-1].text == "Others"

    def test_stock_moves_in_whole_percentages_that_the_giver_holds(self, table):
        assert "from 1 to 3" in table.refusal(
            HOST, MoveStock(giver="Becky", taker="Todd", percent=4)
        )

        table.play(HOST, MoveStock(giver="Becky", taker="Todd", percent=3))

        assert table.mat(MICHELLE).detail == "15% of the stock"
        assert table.mat(NOOR).detail == "0% of the stock"

    def test_the_ledger_can_be_filled_in_at_the_end_and_still_comes_to_100(self, table):
        table.end()
        table.play(HOST, TheEnd())
        assert "from 0 to 60" in table.refusal(HOST, SetStock(holder="Angela", percent=61))

        table.play(HOST, SetStock(holder="Angela", percent=30))

        assert (table.state.stock["Others"], sum(table.state.stock.values())) == (30, 100)

    def test_each_point_held_scores_and_a_net_loss_costs_on_top(self, table):
        table.play(HOST, MoveStock(giver="Angela", taker="Mercedes", percent=6))
        table.play(HOST, MoveStock(giver="Mercedes", taker="Angela", percent=2))

        assert final_totals(table) == [5 - 4, 12, 12, 13, 3, 4 + 10 + 30]

    @pytest.mark.parametrize(
        ("todd", "totals"),
        [
            (28, [9, 8, 28, 13, 3, 4 + 10 + 30]),
            (29, [9, 8, 29, 13, 3, 4 + 10]),
            (50, [9, 8, 50, 13, 3, 4 + 10]),
            (51, [9 + 20, 8, 51 + 30, 13, 3, 4]),
        ],
    )
    def test_the_thresholds_are_pre_ticked_from_51_per_cent(self, table, todd, totals):
        table.play(HOST, SetStock(holder="Todd", percent=todd))

        assert final_totals(table) == totals

    def test_with_the_company_gone_all_stock_is_lost(self, table):
        table.play(HOST, CompanyFate())
        assert "no longer exists" in table.refusal(HOST, SetStock(holder="Todd", percent=1))

        assert final_totals(table) == [-9, -8, -12, -13, -3, -4 + 10 + 30]

    def test_a_spin_off_has_one_owner(self, table):
        table.go_on_to("review")
        table.claim(KATE, "Own the perfume house")
        table.claim(JOHN, "Own the perfume house")

        assert table.scene.question.tag == "Clash"


class TestTheBigHole:
    @pytest.fixture
    def table(self, sit):
        table = sit("the-big-hole", NAMES, begin=False, hidden=())
        table.play(HOST, ChooseFirst(first=KATE))
        table.play(HOST, SkipSetup())
        return table

    def test_a_nickname_is_unique_and_brings_its_trait(self, table):
        assert len(table.offer(KATE, Pick).fields["character"].options) == 52 + 2

        table.play(KATE, Pick(character="Bong"))

        assert [(row.text, row.who.seat) for row in table.scene.middle.rows if row.who] == [
            ("Bong", KATE)
        ]
        assert len(table.scene.middle.rows) == 52
        assert "A hippie who is getting on in years" in reminder(table.state, KATE)
        assert table.refusal(JAMES, Pick(character="Bong"))
        assert "taken" in table.refusal(JAMES, NameCharacter(name="bong"))

    def test_a_typed_nickname_is_off_the_list_whatever_its_case(self, table):
        table.play(KATE, NameCharacter(name="BLIZZARD", trait="Talks too much"))

        assert [row.text for row in table.scene.middle.rows if row.who] == ["Blizzard"]
        assert "Talks too much" in reminder(table.state, KATE)
        assert table.refusal(JAMES, Pick(character="Blizzard"))

    def test_nicknames_can_be_drawn_at_random(self, table):
        table.play(KATE, Pick(character=RANDOM))
        table.play(HOST, Deal())

        names = {mat.character for mat in table.scene.mats}
        assert len(names) == 8 and names <= set(table.state.setup.nicknames)

    def test_nobody_needs_a_nickname(self, table):
        table.play(KATE, Pick(character=GUEST))
        table.play(HOST, Begin())
        table.play(HOST, Begin())

        assert (table.state.phase, table.mat(KATE).character) == ("story", "")

    def test_deaths_are_kept_in_order(self, sit):
        table = sit("the-big-hole")
        table.kill(JOHN, KATE)

        assert final_totals(table) == [0, 5, 5, 5]


class TestDestroyAllBuildings:
    @pytest.fixture
    def table(self, sit):
        return sit("destroy-all-buildings")

    def test_a_monster_may_be_revealed_from_its_players_fifth_turn(self, table):
        table.play(JAMES, Conceive(concept="A vast moth"))
        assert "Only hint" in table.scene.middle.reminder
        table.tell(16)
        assert "turn 5" in table.refusal(JAMES, Reveal())
        table.tell()
        assert table.mat(JAMES).character == "An unseen monster"

        table.play(JAMES, Reveal())

        assert table.mat(JAMES).character == "A vast moth"
        assert "or your human" in table.scene.middle.reminder

    def test_cancelled_and_skipped_turns_count(self, table):
        table.play(JOHN, Black(sentence="telling"))
        table.play(JAMES, SkipTurn())

        assert [mat.detail[-7:] for mat in table.scene.mats] == ["3 turns"] * 2 + ["4 turns"] * 2

    @pytest.mark.parametrize("after", [KATE, JOHN])
    def test_a_latecomers_monster_appears_in_the_tables_fifth_round(self, table, after):
        table.tell(10)
        table.play(HOST, AddSeat(name="Noor", after=after))
        while NOOR not in table.table.actions()["Reveal"].offers:
            table.tell()

        assert (table.state.round, table.state.turn) == (5, NOOR)

    def test_revealing_is_optional_and_no_monster_dies_unrevealed(self, table):
        table.tell(24)
        assert "before it is revealed" in table.refusal(JOHN, Fate())
        assert "before it is revealed" in table.refusal(JOHN, VoteOnDeath())

        table.play(JOHN, Reveal())
        table.kill(JOHN)

        assert table.mat(JOHN).dead

    def test_only_monsters_count_for_survival_and_a_human_is_not_replaced(self, table):
        for seat in table.state.seated:
            table.play(seat, SecondFate(alive=False))
        assert not proposed(table) and table.mat(KATE).detail == "Human is dead"
        assert "not replaced" in table.refusal(KATE, Replace())
        table.play(KATE, SecondFate(alive=True))
        table.tell(20)

        for seat in (KATE, JAMES, JOHN):
            table.play(seat, Reveal())
            table.kill(seat)

        assert table.offer(HOST, EndStory).hint == "Michelle closes it"

    def test_a_human_can_be_named_from_the_books_lists(self, table):
        names = table.state.setup.scenario.names
        suggestion = table.offer(KATE, NameSecond).fields["name"].suggestions[0]
        given, family = suggestion.split()
        assert given in names.female and family in names.family

        table.play(KATE, NameSecond(name=suggestion))

        assert table.last_said == f"Kate’s human is {suggestion}."


class TestPantheon:
    @pytest.fixture
    def table(self, sit):
        return sit("pantheon")

    def test_a_god_is_replaced_on_its_players_turn_free_and_without_limit(self, table):
        table.play(JAMES, Give(to=KATE, beads=20))
        for name in ("Second", "Third"):
            table.kill(JAMES)
            assert "player’s turn" in table.refusal(JAMES, Replace(name=name))
            table.tell()
            table.play(JAMES, Replace(name=name))
            table.tell(3)

        mat = table.mat(JAMES)
        assert (mat.character, mat.dead, mat.beads) == ("Third", False, 30)

    def test_a_sidelined_god_can_be_replaced_and_swapped_back(self, table):
        table.play(KATE, NameCharacter(name="Old Tide"))
        table.play(KATE, Replace(name="New Moon"))
        assert table.mat(KATE).character == "New Moon"

        table.play(KATE, SwapBack(character=0))

        assert table.mat(KATE).character == "Old Tide"

    def test_the_last_survivor_ends_it_only_once_all_the_others_decline_to_return(self, table):
        table.kill(KATE, JAMES, JOHN)
        table.play(KATE, StayDead())
        table.play(JAMES, StayDead())
        assert not proposed(table)

        table.play(JOHN, StayDead())

        assert table.offer(HOST, EndStory).hint == "Michelle closes it"

    def test_all_of_a_players_gods_score_but_each_line_only_once(self, table):
        for _ in range(2):
            table.kill(KATE)
            table.play(KATE, Replace())

        assert final_totals(table) == [3, 0, 0, 0]

    def test_a_player_may_hold_several_titles(self, table):
        table.go_on_to("review")
        sheet = table.state.score_sheet
        titles = [line for line in sheet.scoring if line.ancestors[-1].text == "Titles at the end"]
        for title in titles[:3]:
            table.claim(KATE, title.text)

        assert table.totals[0] == sum(title.points for title in titles[:3])


def test_revealing_asks_first_only_if_it_would_show_a_secret_note(sit):
    table = sit("destroy-all-buildings")
    table.play(KATE, Conceive(concept="A moth"))
    table.tell(4 * (table.state.rules.hidden_turns + 1))

    assert table.offer(KATE, Reveal).confirm == "Show what Kate noted in secret?"
    assert table.offer(JAMES, Reveal).confirm == ""
