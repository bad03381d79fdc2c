"""A poster says only what was recorded, of any game at any point."""

import shutil
from pathlib import Path
from random import Random

import pytest

from companion.errors import Refusal
from companion.games import KINDS
from companion.games.gods.rules.corrections import WriteDeed
from companion.rules.poster import records
from companion.store.campaign import Campaign
from companion.table.poster import poster_of
from companion.table.table import Table
from companion_ui.stage.poster import poster_image
from tests.support.any_game import WEIGHTS, start
from tests.support.gods import ANA, BEN, Gods
from tests.support.posters import BEST_LINE, CLAIMED, EPITAPH, finished_match
from tests.support.self_play import random_move
from tests.support.sitting import NAMES, Sitting


def test_a_match_has_its_winner_fates_best_line_and_awards_and_no_score_line(campaign):
    table = finished_match(campaign)
    poster, standings = poster_of(table), table.game.summary(table.state).standings

    assert (poster.headline, poster.byline) == ("Kate wins", "as Captain Venn")
    assert poster.badge == (standings[0].points, "points")
    assert [one.points for one in poster.figures] == [one.points for one in standings[1:]]
    fates = {one.player: one.line for one in poster.figures}
    assert fates == {"James": EPITAPH, "Michelle": "Survived.", "John": "Did not survive."}
    assert (poster.quote, poster.quoted) == (BEST_LINE, "Best line, told by James")
    assert [(one.title, one.winner, one.detail) for one in poster.awards] == [
        ("Biggest bid", "James", "19 beads at once"),
        ("Luckiest roll", "James", "Five 2s in a hand"),
        ("Most struck out", "James", "1 line lost"),
    ]
    lines = {line.text for line in table.state.score_sheet.lines.values()}
    lines -= {member.name for member in table.state.setup.cast.values()}
    assert CLAIMED in lines and not [line for line in lines if line in poster.model_dump_json()]


def test_totals_are_not_on_it_before_the_result_and_it_waits_for_the_tv(campaign):
    table = finished_match(campaign)
    table.suspense.begin()
    with pytest.raises(Refusal, match="Watch the TV"):
        poster_of(table)
    table.undo()
    poster = poster_of(table)
    assert not (poster.leading or poster.badge or any(one.points for one in poster.figures))


def test_what_has_no_facts_is_left_out(campaign):
    poster = poster_of(Sitting(campaign).table)
    assert (poster.awards, poster.quote, poster.leading) == ((), "", ())


def test_a_record_needs_a_figure_and_at_most_two_holders():
    assert records([("a", 3), ("b", 3), ("a", 3), ("c", 1)]) == (["a", "b"], 3)
    assert records([("a", 0)])[0] == records([("a", 1), ("b", 1), ("c", 1)])[0] == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_poster_can_be_painted_at_any_point_of_any_game(qapp, campaign, kind):
    table, random, posters = start(campaign, kind, NAMES, b"poster"), Random(1), []
    for _ in range(150):
        posters.append(poster_of(table))
        seat, name, answers, about = random_move(table, random, WEIGHTS[kind])
        table.send(seat, name, answers, about=about)
    assert any(one.face for one in posters[-1].figures)
    for poster in (posters[0], posters[-1]):
        image = poster_image(poster)
        assert image.width() == 1200 and image.height() >= 1600


def test_a_saga_s_poster_has_the_line_and_awards_of_the_quest_that_it_names(campaign):
    gods = Gods(campaign).begin().roll(6, "Warfare")
    told = gods.table.told
    told.write(key := told.occasions(1)[0].key, ANA, "Ana holds the ford.")
    told.star(key, BEN)
    first = poster_of(gods.finish().table)
    assert (first.quote, {one.winner for one in first.awards}) == ("Ana holds the ford.", {"Ana"})

    second = poster_of(gods.begin().roll(4, seat=BEN).finish().table)

    assert (second.quote, {one.winner for one in second.awards}) == ("", {"Ben"})


def test_a_hero_s_line_is_their_own_deed_and_not_the_whole_party_s(campaign):
    gods = Gods(campaign).begin().finish().play(BEN, WriteDeed(which=1, words="Rowed all night"))
    lines = [one.line for one in poster_of(gods.table).figures]
    assert lines[1] == "Rowed all night" and lines[0].startswith("I am Ana")


def test_a_quest_that_the_last_release_began_is_on_the_poster(tmp_path):
    kept = Path(__file__).parents[1] / "durability/kept/format-2/gods.campaign"
    with Campaign.open(Path(shutil.copy(kept, tmp_path))) as campaign:
        poster = poster_of(Table.open(campaign, 1))
    assert (poster.headline, poster.ribbon) == ("The Stolen Dawn", "For Aurex")
