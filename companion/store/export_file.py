"""Writing an export or a picture to a file that the user named."""

from pathlib import Path

from companion.errors import CompanionError
from companion.store.header import is_campaign
from companion.whole_file import write_whole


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
