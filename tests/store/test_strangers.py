"""A campaign from someone else is data only, and no more of it is read than the limits allow."""

import os
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from companion.errors import CompanionError, Refusal
from companion.games.cage_match.rules.turns import Speak
from companion.ink.marks import Picture, at
from companion.store import backups, limits
from companion.store.campaign import Campaign
from companion.store.maps import image_name
from companion.store.preview import read_preview
from companion.table.table import Table
from tests.support.marks import line
from tests.support.png import png
from tests.support.sitting import KATE, Sitting, new_campaign


@pytest.fixture
def theirs(tmp_path):
    with new_campaign(tmp_path / "theirs.campaign") as campaign:
        sitting = Sitting(campaign)
        sitting.play(KATE, Speak(text="The lamps go out."))
        name = image_name(png())
        marks = line((0, 0), (9, 9)), Picture(at(0, 0), image=name)
        campaign.maps.create("Loft").add(0, "prepared", *marks, images={name: png()})
    return tmp_path / "theirs.campaign"


def alter(path, script, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("pragma synchronous = OFF")
        other.execute(script, values) if values else other.executescript(script)


def counting(to):
    return f"with recursive n(i) as (select 1 union all select i + 1 from n where i < {to})"


ALTERED = {
    "trigger": "create trigger t after update on campaign begin delete from steps; end",
    "view": "create view v as select 1",
    "endless view for a table": f"""drop table players; create view players as {counting(1e18)}
        select i id, '' name, 0 colour, '[]' seen, '' key_hash from n""",
    "generated column": "alter table players add column big any as (zeroblob(1e9))",
    "index on an expression": "create index i on players (length(name))",
    "table": "create table more (game references games on delete restrict)",
    "virtual table": "create virtual table words using fts5(text)",
    "check": """pragma writable_schema = ON; update sqlite_schema
        set sql = replace(sql, 'title text', 'title text check (zeroblob(1e9))')""",
    "thousands of views": f"""pragma writable_schema = ON; {counting(20_000)}
        insert into sqlite_schema select 'view', 'v' || i, 'v' || i, 0,
        'create view v' || i || ' as select 1' from n""",
}


@pytest.mark.parametrize("change", ALTERED)
def test_a_schema_that_is_not_ours_is_refused_untouched_by_every_way_in(theirs, change):
    alter(theirs, ALTERED[change])
    before = theirs.read_bytes()
    for way_in in (Campaign.open, Campaign.snapshot, read_preview, backups.back_up):
        with pytest.raises(CompanionError, match=r"theirs.campaign (has tables|is damaged .some)"):
            way_in(theirs)
    assert theirs.read_bytes() == before


def test_sqlites_own_housekeeping_does_no_harm(theirs):
    backup = backups.back_up(theirs)
    alter(theirs, "analyze; vacuum")
    Campaign.open(theirs).close()
    assert backups.newest_good(theirs).path == backup


def test_an_identity_cannot_lead_a_backup_out_of_its_folder(theirs, home):
    alter(theirs, "update campaign set identity = 'campaign-/../../../elsewhere'")
    assert backups.back_up(theirs).parent.parent == home / "backups"


def bomb():
    """A gigabyte of zeros, in about a megabyte: one flushed block, again and again."""
    packer, zeros = zlib.compressobj(), bytes(2**20)
    first, block = (packer.compress(zeros) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + block * 1023


def text(size):
    return f"hex(zeroblob({size // 2}))"


def nested():
    return "[" * 5000


def many(value, times):
    return lambda: zlib.compress(b'{"seats": [' + value * times + b"0]}")


OVERSIZED = [
    ("update steps set state = ?", bomb, str(limits.STATE)),
    ("update steps set state = ?", many(b"{},", 600_000), str(limits.OBJECTS)),
    ("update steps set state = ?", many(b"0,", 900_000), str(limits.VALUES)),
    ("update steps set state = ?", many(b"{},0,0,0,0,0,0,0,0,0,", 9990), "cannot be read"),
    ("update games set setup = ?", lambda: "[" + "{}," * 600_000 + "0]", str(limits.OBJECTS)),
    ("update steps set state = zeroblob(5e6) where number = 0", None, str(limits.STATE)),
    (f"update games set setup = {text(5_000_000)}", None, str(limits.SETUP)),
    (f"update games set summary = {text(20_000)}", None, str(limits.HEADING)),
    (f"update campaign set title = {text(20_000)}", None, str(limits.HEADING)),
    (f"update players set name = {text(20_000)}", None, str(limits.HEADING)),
    (f"update happenings set quote = {text(300_000)} where id = 1", None, str(limits.TEXT)),
    ("update marks set points = zeroblob(2e6)", None, str(limits.MARK)),
    ("update marks set style = ?", nested, "style is too long"),
    ("update games set memory = ?", nested, "game 1 cannot be read"),
    ("update players set seen = ?", nested, "its players"),
    ("update images set data = zeroblob(34e6)", None, str(limits.PICTURE)),
    ("update games set played = '0001-01-01T00:00+23:00'", None, "list of games"),
    ("update campaign set revision = 9223372036854775807", None, "revision"),
    (
        f"{counting(600)} insert into players (name, colour) select i, 0 from n",
        None,
        str(limits.PLAYERS),
    ),
    (
        f"""{counting(200_001)} insert into marks
        select 1, 2, i, 0, 0, 'shared', 'erased', '{{}}', x'', x'' from n""",
        None,
        str(limits.MARKS),
    ),
]

UNDER_A_CAP = """
import resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from companion.errors import CompanionError
from companion.store.campaign import Campaign
from companion.table.verify import verify
for name in sys.argv[1:]:
    try:
        with Campaign.snapshot(Path(name)) as campaign:
            campaign.title
            verify(campaign)
        print("accepted")
    except CompanionError as error:
        print(error, flush=True)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_whatever_is_oversized_is_refused_under_a_cap_on_memory_and_time(theirs):
    paths = [shutil.copy(theirs, theirs.with_stem(str(n))) for n in range(len(OVERSIZED) + 1)]
    for path, (sql, value, _) in zip(paths, OVERSIZED, strict=False):
        alter(path, sql, *([value()] if value else []))
    os.truncate(paths[-1], limits.FILE.most + 1)
    wanted = [*(cause for *_, cause in OVERSIZED), str(limits.FILE), "accepted"]

    command = [sys.executable, "-X", "utf8", "-c", UNDER_A_CAP, *paths, theirs]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")

    for path in paths:
        path.unlink()
    assert (done.returncode, done.stderr) == (0, "")
    said = zip(wanted, done.stdout.splitlines(), strict=True)
    assert [(cause, line) for cause, line in said if cause not in line] == []


def test_the_app_writes_nothing_that_it_would_refuse_to_read(theirs, monkeypatch):
    with Campaign.open(theirs) as campaign:
        table, map, before = Table.open(campaign), campaign.maps.open(1), theirs.read_bytes()
        stroke = line((0, 0), (5, 5))
        campaign.file.backed_up(campaign.file.revision)  # or its first check meets the low limits
        for name, most, change in [
            ("STATE", 100, lambda: table.play(table.state.turn, Speak())),
            ("TEXT", 10, lambda: table.save_draft(KATE, "notes", "Far too long a note")),
            ("FILE", 100, lambda: campaign.rename("Another name")),
            ("MARKS", 2, lambda: map.add(0, "shared", stroke)),
            ("PICTURE", 3, lambda: map.add(0, "shared", stroke, images={"a": b"four"})),
            ("HEADING", 5, lambda: campaign.maps.rename(1, "Net Loft")),
            ("MAPS", 1, campaign.maps.create),
            ("GAMES", 1, lambda: Sitting(campaign)),
        ]:
            with monkeypatch.context() as patch, pytest.raises(Refusal, match="too much to keep"):
                patch.setattr(limits, name, getattr(limits, name)._replace(most=most))
                change()
        assert (theirs.read_bytes(), len(map.marks)) == (before, 2)


def test_a_picture_at_the_limit_is_kept_backed_up_and_read(campaign):
    data = png().ljust(limits.PICTURE.most, b"\0")
    name = image_name(data)
    campaign.maps.create().add(0, "prepared", Picture(at(0, 0), image=name), images={name: data})
    with Campaign.snapshot(backups.back_up(campaign.path)) as copy:
        copy.file.check_pages()
        copy.maps.verify()
        assert copy.maps.entry(1).marks == 1


def test_every_limit_is_stated_in_the_manual():
    page = (Path(__file__).parents[2] / "docs" / "format.md").read_text(encoding="utf-8")
    every = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    assert [one for one in every if f"| {one.what} | {one.amount}" not in page] == [] != every


def test_the_statistics_of_a_sqlite_built_with_stat4_do_no_harm(theirs):
    alter(
        theirs,
        """analyze; pragma writable_schema = on; drop table if exists sqlite_stat4;
        CREATE TABLE sqlite_stat4(tbl,idx,neq,nlt,ndlt,sample);
        insert into sqlite_stat4 values ('steps', 'steps', '1 1', '0 0', '0 0', x'03ff00')""",
    )
    with Campaign.open(theirs) as campaign:
        campaign.file.check_pages()
        campaign.rename("Analysed")
    assert backups.back_up(theirs) == backups.newest_good(theirs).path
