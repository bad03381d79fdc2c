import math
import random
import sqlite3
from contextlib import closing

import pytest

from companion.errors import CompanionError
from companion.ink.geometry import Points
from companion.ink.marks import Door, Fog, Label, Picture, Stamp, at
from companion.ink.view import WHOLE
from companion.store import backups, sketchbook
from companion.store.campaign import Campaign
from companion.store.file import NotSaved
from companion.store.maps import image_name
from companion.table.verify import verify
from tests.support.dungeon import draw_dungeon
from tests.support.marks import ANA, BEN, lifted, line, marks_of, room
from tests.support.png import png

A, B, C = (line((0, y), (10, y)) for y in (1, 2, 3))
PHOTO = Picture(at(0, 0), image=image_name(png()))
IMAGES = {PHOTO.image: png()}


@pytest.fixture
def map(campaign):
    return campaign.maps.create()


def reread(path, number=1):
    with Campaign.open(path, writable=False) as again:
        return again.maps.open(number)


def count(campaign, table):
    return campaign.file.one(f"select count(*) from {table}")[0]


def test_every_kind_of_mark_is_on_disk_and_in_a_backup(campaign, map):
    draw_dungeon(map, ANA)
    map.add(ANA, "prepared", PHOTO, line((0, 0), (1, 1), pressures=b"\1\xff"), images=IMAGES)
    assert len({type(mark) for mark in marks_of(map)}) == 8
    for path in (campaign.path, backups.back_up(campaign.path)):
        assert list(reread(path).marks.items()) == list(map.marks.items())


def test_each_person_undoes_only_their_own_marks_after_a_restart_too(campaign, map):
    for author, mark in (ANA, A), (BEN, B), (ANA, C):
        map.add(author, "shared", mark)
    map.undo(ANA)
    campaign.close()
    with Campaign.open(campaign.path) as again:
        map = again.maps.open(1)
        for _ in range(3):
            map.undo(ANA)
        assert marks_of(map) == [B]
        map.redo(BEN)
        map.redo(ANA)
        assert marks_of(map) == [A, B]
        map.redo(ANA)
        assert marks_of(map) == [A, B, C]


def test_an_undo_leaves_what_someone_else_has_since_made_of_the_mark(map):
    [number] = map.add(ANA, "shared", A)
    map.change(ANA, {number: B})
    map.change(BEN, {number: C})
    map.undo(ANA)
    assert marks_of(map) == [C]
    map.undo(BEN)
    assert marks_of(map) == [A]


def test_an_erased_mark_is_flagged_and_comes_back_in_its_place(campaign, map):
    first, _ = map.add(ANA, "shared", A, B)
    map.change(BEN, {first: None})
    assert (marks_of(map), campaign.maps.entry(1).marks, count(campaign, "marks")) == ([B], 1, 3)
    map.undo(BEN)
    assert marks_of(map) == [A, B]


def test_a_new_mark_ends_only_its_own_authors_redo(map):
    for author in (ANA, BEN):
        map.add(author, "shared", A)
        map.undo(author)
    map.add(ANA, "shared", B)
    assert map.to_redo(ANA) is None and map.to_redo(BEN)


def test_a_former_gm_cannot_undo_the_fog(map):
    map.add(ANA, "shared", A)
    map.add(ANA, "fog", fog := lifted(0, 0, 9, 9))
    map.undo(ANA, ["shared"])
    map.undo(ANA, ["shared"])
    assert marks_of(map) == [fog]


def test_the_file_follows_any_run_of_edits(campaign, map):
    chance = random.Random(2)
    for step in range(150):
        author, mark = chance.choice((ANA, BEN)), line((step, 0), (0, 0))
        match chance.randrange(6):
            case 0 | 1:
                map.add(author, "shared", mark)
            case 2:
                map.change(author, {chance.randint(1, step + 1): chance.choice((mark, None))})
            case 3 | 4:
                map.undo(author)
            case 5:
                map.redo(author)
        if step % 10 == 9:
            assert list(reread(campaign.path).marks.items()) == list(map.marks.items())
            assert campaign.maps.entry(1).marks == len(map.marks)


@pytest.mark.parametrize(
    ("layer", "mark", "cause"),
    [
        ("shared", line((0, 0), (math.nan, 0)), "not a number"),
        ("shared", line((0, 0), (1e6, 0)), "beyond the edge"),
        ("shared", line(), "0 points"),
        ("shared", line((0, 0), pressures=b"ab"), "pressures"),
        ("shared", line((0, 0), ink="plaid"), "ink"),
        ("shared", Door(at(0, 0)), "door"),
        ("shared", Stamp(at(0, 0), size=math.inf), "size"),
        ("shared", Label(at(0, 0), text="x" * 2001), "text"),
        ("shared", Fog(Points()), "layer"),
        ("fog", A, "layer"),
    ],
)
def test_a_mark_that_would_not_load_is_refused_with_its_whole_edit(
    campaign, map, layer, mark, cause
):
    with pytest.raises(CompanionError, match=cause):
        map.add_drawn(ANA, [("shared", B), (layer, mark)])
    assert not map.marks and not count(campaign, "marks")


def test_ink_that_cannot_be_saved_does_not_show(campaign, map):
    map.add(ANA, "shared", A)
    told = []
    map.watch(lambda: told.append(1))
    with closing(sqlite3.connect(campaign.path)) as other, other:
        other.execute("update campaign set revision = revision + 5")
    for change in (lambda: map.add(ANA, "shared", B), lambda: map.undo(ANA)):
        with pytest.raises(NotSaved):
            change()
    assert (marks_of(map), told) == ([A], [])


def test_a_failing_watcher_holds_up_nobody_and_a_stopped_one_hears_nothing(map, caplog):
    told = []
    map.watch(lambda: 1 / 0)
    stop = map.watch(lambda: told.append(len(map.marks)))
    map.add(ANA, "shared", A)
    stop()
    map.add(ANA, "shared", B)
    assert told == [1] and "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("update marks set points = substr(points, 1, 13) where kind = 'stroke'", "cut short"),
        ("update marks set style = '[' where kind = 'stroke'", "mark 1 of map 1"),
        ("update marks set style = '{\"lift\": 1}' where kind = 'stroke'", "style"),
        ("update marks set kind = 'blob'", "blob"),
        ("update marks set layer = 'attic'", "layer"),
        ("update images set data = x'00'", "picture on map 1"),
        ("delete from images", "picture on map 1"),
    ],
)
def test_the_check_finds_damaged_ink(campaign, map, damage, cause):
    map.add(ANA, "prepared", A, PHOTO, images=IMAGES)
    verify(campaign)
    with campaign.file.writing() as db:
        db.execute(damage)
    with pytest.raises(CompanionError, match=f"is damaged .*{cause}"):
        verify(campaign)


@pytest.mark.parametrize(
    "data",
    [b"<svg/>", png(2561, 1), png()[:20], b"\xff\xd8\xff\xe0\0\x10JFIF", b"\xff\xd8\0\0\0\0"],
)
def test_the_check_finds_a_picture_that_would_not_be_drawn(campaign, map, data):
    name = image_name(data)
    map.add(ANA, "prepared", Picture(at(0, 0), image=name), images={name: data})
    with pytest.raises(CompanionError, match="a picture on map 1 is not a JPEG or a PNG"):
        verify(campaign)


def test_a_picture_is_kept_once_and_goes_with_the_last_map_that_has_it(campaign, map, sit):
    sit()
    for one in (map, campaign.maps.create(game=1)):
        one.add(ANA, "prepared", PHOTO, images=IMAGES)
    campaign.maps.delete(map.number)
    campaign.maps.erase(map.number)
    assert count(campaign, "images") == 1
    campaign.delete_game(1)
    campaign.erase_game(1)
    assert [count(campaign, table) for table in ("maps", "marks", "images")] == [0, 0, 0]


def test_a_sketch_joins_a_game_as_a_copy(campaign, sit):
    sit()
    assert sketchbook.sketches() == []
    with sketchbook.open_sketchbook() as book:
        book.maps.create("Blank")
        sketch = book.maps.create("Net Loft")
        sketch.add(0, "prepared", room(0, 0, 64, 64), PHOTO, images=IMAGES)
        [entry] = sketchbook.sketches()
        copy = sketchbook.bring_sketch(entry.number, campaign.maps, 1)
    assert (entry.title, campaign.maps.entry(copy.number).title) == ("Net Loft", "")
    assert copy.view(WHOLE) == sketch.view(WHOLE)
    assert copy.view(WHOLE).image(PHOTO.image) == png()
    assert copy.to_undo(0) is None
