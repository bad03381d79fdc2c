"""Changing a face: who may, what is kept, and who sees it."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from companion.errors import CompanionError, Refusal
from companion.games import KINDS
from companion.games.cage_match.rules.fates import Conceive, Reveal
from companion.games.gods.views.faces import god_key, hero_key
from companion.pictures import reading
from companion.pictures.portrait import backdrop_jpeg, portrait_jpeg
from companion.portraits.kit import MOST_BYTES
from companion.portraits.svg import bust_uri
from companion.rules.seats import HOST
from companion.store import limits
from companion.store.campaign import Campaign
from companion.table.poster import poster_of
from companion.table.sample import write_sample
from companion.table.table import Table
from companion.table.verify import verify
from companion_ui.chronicle.exports import exported
from tests.support.sitting import JAMES, KATE, Sitting

VENN = "cast:Venn"


def png(image):
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def sample(tmp_path, request):
    write_sample(request.param, path := tmp_path / "sample.campaign")
    with Campaign.open(path) as campaign:
        yield Table.open(campaign)


@pytest.mark.parametrize("sample", KINDS, indirect=True)
def test_a_chosen_face_is_kept_and_shown_and_is_no_move(sample):
    before, view, step = sample.portraits.busts(None), sample.view(), sample.state.step
    key = next(key for key, bust in before.items() if bust.colour is not None)
    heard = []
    sample.watch(heard.append)

    sample.portraits.reshuffle(key, before[key].seat)
    sample.portraits.pick(key, HOST, "hat", "stetson")

    after = Table.open(sample.campaign).portraits.busts(None)
    assert [other for other in before if before[other] != after[other]] == [key]
    assert after[key].portrait["hat"] == "stetson" and sample.view() != view
    assert (heard, sample.state.step) == ([[], []], step)
    sample.undo()
    assert sample.portraits.busts(None)[key].portrait == after[key].portrait
    sample.redo()
    sample.portraits.choose(key, HOST, None)
    assert Table.open(sample.campaign).view() == view


@pytest.mark.parametrize("sample", KINDS, indirect=True)
def test_the_chronicle_shows_a_chosen_picture(qapp, sample):
    key = next(key for key, bust in sample.portraits.busts(None).items() if bust.colour is not None)
    sample.portraits.use_picture(key, HOST, portrait_jpeg(png(Image.new("RGB", (40, 52))), "It"))

    assert bust_uri(sample.portraits.busts(None)[key]).encode() in exported(sample.campaign, "html")


def test_a_seat_changes_only_its_own_characters_and_only_to_known_parts(campaign):
    portraits = Sitting(campaign).table.portraits
    for key in (VENN, "cast:Lomax", "nobody"):
        with pytest.raises(Refusal, match="not yours"):
            portraits.reshuffle(key, JAMES)
    for part, choice in (("hat", "colander"), ("beast", "ape"), ("", "")):
        with pytest.raises(Refusal, match="no such part"):
            portraits.pick(VENN, KATE, part, choice)
    assert portraits.chosen == {}


def test_a_hidden_monster_has_a_face_for_its_player_alone_until_revealed(qapp, campaign):
    def others_see():
        views = table.view(), table.view(JAMES), table.portraits.busts(JAMES)
        return views, poster_of(table), exported(campaign, "html")

    s = Sitting(campaign, "destroy-all-buildings")
    table, key = s.table, f"own:{KATE}:0"
    s.play(KATE, Conceive(concept="A giant moth"))
    assert table.portraits.busts(KATE)[key].portrait["beast"] == "moth"
    before = others_see()

    table.portraits.pick(key, KATE, "hide", "violet")
    table.portraits.pick(key, KATE, "beast", "kraken")

    assert others_see() == before and s.mat(KATE).face is None
    assert key not in table.portraits.busts(JAMES) | table.portraits.changeable(HOST)
    s.tell(16)
    s.play(KATE, Reveal())
    assert s.mat(KATE).face.portrait["beast"] == "kraken"


@pytest.mark.parametrize("sample", ["gods"], indirect=True)
def test_a_gods_face_follows_its_name_and_a_hero_keeps_theirs_through_a_new_name(sample):
    saga = sample.state
    seat, hero = next(iter(saga.heroes.items()))
    busts, god = sample.portraits.busts(None), saga.named[0]
    assert busts[hero_key(hero)].portrait not in [busts[god_key(g)].portrait for g in saga.named]
    sample.portraits.pick(hero_key(hero), seat, "hat", "stetson")
    sample.send(seat, "EditHero", {"name": "Somebody Else"})
    assert sample.portraits.busts(None)[hero_key(sample.state.heroes[seat])].chosen

    saga.gods[god].name = "Another"
    assert sample.game.faces(saga)[god_key(god)].portrait != busts[god_key(god)].portrait


def test_any_picture_is_cut_to_a_small_bare_portrait(campaign):
    noise = Image.frombytes("RGB", (900, 500), Random(1).randbytes(900 * 500 * 3))
    table = Sitting(campaign).table
    for image in (noise, Image.new("RGBA", (40, 900))):
        table.portraits.use_picture(VENN, KATE, portrait_jpeg(png(image), "It"))
        jpeg = Table.open(campaign).portraits.chosen[VENN].jpeg
        assert len(jpeg) <= MOST_BYTES and Image.open(BytesIO(jpeg)).size == (400, 520)
    with pytest.raises(CompanionError, match=r"notes\.txt is not a picture"):
        portrait_jpeg(b"Buy milk", "notes.txt")
    table.portraits.pick(VENN, KATE, "age", "adult")
    assert table.portraits.chosen[VENN].picture == ""
    assert table.portraits.chosen[VENN]["hat"] == "captain"


@pytest.mark.parametrize("cut", [portrait_jpeg, backdrop_jpeg])
def test_a_picture_beyond_the_limits_is_refused_before_it_is_decoded(cut, monkeypatch):
    heading_alone = png(Image.new("1", (8000, 7501)))[:100]
    with pytest.raises(CompanionError, match="It is 8,000 by 7,501 pixels, which is too large"):
        cut(heading_alone, "It")
    monkeypatch.setattr(reading, "MOST_BYTES", 2**20)
    with pytest.raises(CompanionError, match="It is over 1 MB"):
        cut(bytes(2**20 + 1), "It")


def test_a_face_beyond_the_limit_is_refused_and_nothing_changes(campaign, monkeypatch):
    monkeypatch.setattr(limits, "PORTRAITS", limits.PORTRAITS._replace(most=1))
    table = Sitting(campaign).table
    table.portraits.reshuffle(VENN, HOST)
    with pytest.raises(Refusal, match="limit on chosen faces"):
        table.portraits.reshuffle("cast:Quill", HOST)
    table.portraits.reshuffle(VENN, HOST)
    assert list(table.portraits.chosen) == list(Table.open(campaign).portraits.chosen) == [VENN]


@pytest.mark.parametrize("text", ['{"parts": {"hat": "<script>"}}', '{"picture": "\\"/>"}', "["])
def test_a_damaged_face_is_named(campaign, text):
    Sitting(campaign)
    with campaign.file.writing() as db:
        db.execute("insert into portraits values (1, ?, ?)", [VENN, text])
    with pytest.raises(CompanionError, match="a portrait in game 1"):
        verify(campaign)
