import sqlite3
import zlib
from contextlib import closing, suppress
from random import Random

import pytest

from companion.chronicle import export_text
from companion.errors import CompanionError
from companion.store.campaign import Campaign
from companion.table.sample import write_sample
from companion.table.verify import verify


@pytest.fixture
def sample(tmp_path):
    write_sample("cage-match", tmp_path / "sample.campaign")
    with Campaign.snapshot(tmp_path / "sample.campaign") as campaign:
        verify(campaign)
    return tmp_path / "sample.campaign"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("update steps set state = x'00' where number = 3", "step 3 of game 1"),
        (f"update steps set state = x'{zlib.compress(b'{}').hex()}' where number = 4", "step 4"),
        ("update steps set state = null", "is missing"),
        ("update games set setup = '{}'", "the set-up of game 1"),
        ("update games set summary = '7'", "list of games"),
        ("update games set started = 'Friday'", "list of games"),
        ("update games set memory = '7'", "game 1 cannot be read"),
        ("update games set kind = 'chess'", "no game called “chess”"),
        ("update players set seen = '['", "its players"),
        ("update happenings set audience = '{' where id = 2", "journal of game 1"),
        ("delete from happenings where step = 5", "journal of game 1 is missing"),
        ("delete from steps where number = 5", "happenings belongs to none of its steps"),
        ("insert into drafts values (1, 1, 'notes', cast(x'ff' as text))", "text cannot be read"),
    ],
)
def test_whatever_would_not_load_is_named(sample, damage, cause):
    with closing(sqlite3.connect(sample, isolation_level=None)) as other:
        other.execute(damage)
    with pytest.raises(CompanionError, match=cause), Campaign.snapshot(sample) as campaign:
        verify(campaign)


def test_damage_to_any_page_is_found(sample):
    whole = sample.read_bytes()
    for start in range(0, len(whole), 4096):
        sample.write_bytes(whole[:start] + b"\xff" * 4096 + whole[start + 4096 :])
        with pytest.raises(CompanionError), Campaign.snapshot(sample) as campaign:
            verify(campaign)


def test_a_file_with_a_wrong_byte_is_refused_in_words_or_else_can_be_exported(sample):
    whole, random, passed = sample.read_bytes(), Random(1), 0
    for place in random.sample([index for index, byte in enumerate(whole) if byte], 80):
        sample.write_bytes(whole[:place] + random.randbytes(1) + whole[place + 1 :])
        sound = False
        with suppress(CompanionError), Campaign.snapshot(sample) as campaign:
            verify(campaign)
            sound = True
        if sound:
            with Campaign.snapshot(sample) as campaign:
                assert "The story" in export_text(campaign, secrets=True)
            passed += 1
    assert 0 < passed < 80
