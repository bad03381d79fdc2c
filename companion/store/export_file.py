"""Writing an export or a picture to a file or folder that the user named."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from companion.errors import CompanionError
from companion.store.header import is_campaign
from companion.whole_file import write_whole

_LIST = ".exported"  # in an exported folder: each file, with its hash


def check_output(target: Path) -> None:
    """An earlier output may be replaced. A campaign may not, under any of its names."""
    try:
        if target.is_dir():
            raise CompanionError(f"{target} is a folder. Name a file to write.")
        if not target.absolute().parent.is_dir():
            raise CompanionError(f"There is no folder at {target.absolute().parent}.")
        if target.is_file() and is_campaign(target):
            raise CompanionError(f"{target} is a campaign, and is never overwritten by an export.")
    except OSError as error:
        raise _not_written(target, error) from error


def write_output(target: Path, data: bytes) -> None:
    check_output(target)
    try:
        write_whole(target, data)
    except OSError as error:
        raise _not_written(target, error) from error


def _not_written(target: Path, error: OSError) -> CompanionError:
    return CompanionError(f"{target} cannot be written: {error.strerror}.")


def write_folder(target: Path, files: Mapping[str, bytes]) -> None:
    """An earlier export there is replaced whole, so that no secret of it stays behind. A file
    that anyone else has written or changed is never replaced or removed."""
    try:
        if not target.absolute().parent.is_dir():
            raise CompanionError(f"There is no folder at {target.absolute().parent}.")
        if target.exists() and not target.is_dir():
            raise CompanionError(f"{target} is a file. Name a folder to write.")
        earlier = _earlier_export(target)
        for name in files:
            if os.path.lexists(target / name) and target / name not in earlier:
                raise _not_ours(target / name)
        for path in earlier:
            path.unlink()
        target.mkdir(exist_ok=True)
        listed = "".join(f"{_digest(data)} {name}\n" for name, data in files.items())
        write_whole(target / _LIST, listed.encode())
        for name, data in files.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(data)
    except OSError as error:
        raise _not_written(target, error) from error


def _earlier_export(folder: Path) -> set[Path]:
    if not (folder / _LIST).is_file():
        return set()
    found = set()
    for line in (folder / _LIST).read_text("utf-8", "replace").splitlines():
        digest, _, name = line.partition(" ")
        path = folder / name
        if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
            if _digest(path.read_bytes()) != digest:
                raise _not_ours(path)
            found.add(path)
    return found


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _not_ours(path: Path) -> CompanionError:
    return CompanionError(f"{path} is not as an export left it. Move it, or name another folder.")
