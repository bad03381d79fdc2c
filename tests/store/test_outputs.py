"""The names of files, and writing over earlier ones."""

import errno
import os
import sys

import pytest

from companion.errors import CompanionError
from companion.store.campaign import Campaign
from companion.store.export_file import write_output
from companion.store.folders import campaigns_folder, free_path
from companion.store.sketchbook import open_sketchbook

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs links, modes and pipes")


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("हिन्दी कहानी", "हिन्दी कहानी"),
        ("เรื่องผี", "เรื่องผี"),
        ("Zoe\u0308: night", "Zoe\u0308 night"),
        ("قصه\u200cها", "قصه\u200cها"),
        ("❤\ufe0f Fridays", "Fridays"),
    ],
)
def test_a_files_name_keeps_the_marks_on_its_letters(tmp_path, title, stem):
    assert free_path(tmp_path, title).name == f"{stem}.campaign"


@pytest.mark.parametrize("title", ["Sketchbook", "sketchbook!"])
def test_a_campaign_titled_sketchbook_is_not_the_sketchbook(title):
    Campaign.create(path := free_path(campaigns_folder(), title), title).close()
    with open_sketchbook() as book:
        assert book.path.name.casefold() != path.name.casefold()


def test_an_export_to_a_full_disk_leaves_the_earlier_one_and_nothing_else(tmp_path, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    (folder := tmp_path / "exports").mkdir()
    write_output(target := folder / "story.md", b"earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CompanionError, match=r"story\.md cannot be written: No space left"):
        write_output(target, b"later")
    assert [path.read_bytes() for path in folder.iterdir()] == [b"earlier"]


@posix
def test_an_export_follows_a_link_and_keeps_a_private_file_private(tmp_path):
    (real := tmp_path / "real.md").touch(0o600)
    (link := tmp_path / "link.md").symlink_to(real)
    write_output(link, b"secrets")
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"secrets", 0o600)


@posix
def test_an_export_may_go_down_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_output(pipe, b"story")
        assert reader.read() == b"story"
