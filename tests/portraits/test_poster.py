"""A poster says only what was recorded, of any game at any point."""

import shutil
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from companion.chronicle import export_text
from companion.errors import Refusal
from companion.games import KINDS
from companion.games.cage_match.rules.fates import Conceive, Reveal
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
from tests.support.sitting import JAMES, KATE, NAMES, Sitting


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


def test_a_monster_that_was_never_revealed_is_unseen_and_keeps_its_secret(qapp, campaign):
    s = Sitting(campaign, "destroy-all-buildings")
    s.play(KATE, Conceive(concept="A giant moth"))
    s.play(JAMES, Conceive(concept="A robot ape"))
    s.tell(17)
    s.play(JAMES, Reveal())
    s.open_sheet()
    s.claim(KATE, "Won the war of the monsters")
    s.go_on_to("result")

    poster = poster_of(s.table)

    (kate,), james = poster.leading, poster.figures[0]
    assert (kate.name, kate.player, kate.face) == ("An unseen monster", "Kate", None)
    assert (poster.byline, poster.blurb) == ("as an unseen monster", "Never came into view.")
    assert james.name == "A robot ape" and james.face
    assert "moth" not in poster.model_dump_json(exclude={"figures"})
    s.table.portraits.pick(f"own:{KATE}:0", KATE, "beast", "kraken")
    assert poster_image(poster_of(s.table)) == poster_image(poster)


def test_a_win_that_many_share_has_its_wreath_names_and_points(qapp, campaign):
    s = Sitting(campaign, names=NAMES[:6])
    s.go_on_to("result")

    poster = poster_of(s.table)

    assert poster.blurb == "Kate, James, Michelle, John, Noor and Tomas"
    assert poster.badge == (0, "points") and len(poster.figures) == 6
    crown = poster_image(poster).pixelColor(310, 702)
    assert crown.red() > 150 > crown.blue()


@pytest.mark.parametrize(
    ("played", "date"),
    [
        ("2026-02-28 23:50", "Saturday 28 February 2026"),
        ("2026-03-01 00:10", "Saturday 28 February 2026"),
        ("2026-03-01 04:59", "Saturday 28 February 2026"),
        ("2026-03-01 09:00", "Sunday 1 March 2026"),
    ],
)
def test_a_game_that_runs_past_midnight_keeps_its_nights_date(campaign, monkeypatch, played, date):
    stamp = datetime.fromisoformat(played).astimezone(UTC).isoformat()
    monkeypatch.setattr("companion.store.game_log.now", lambda: stamp)
    assert poster_of(Sitting(campaign).table).date == date
    assert f" · {date.split(' ', 1)[1]} · " in export_text(campaign)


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
