"""A scenario's or a score sheet's file as text. Messages leave naming the file to the caller."""

from collections.abc import Callable
from pathlib import Path

from companion.errors import CompanionError

MAX_BYTES = 1_000_000

Warn = Callable[[str], object]

_NOT_TEXT = "this is not a plain text file. Save it as plain text (UTF-8)."
_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
# With more code pages to choose from, short Western files are misread.
_CODE_PAGES = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}


def read_text(path: Path, warn: Warn) -> str:
    return decoded(_read(path), warn)


def decoded(data: bytes, warn: Warn) -> str:
    """Warns unless it is Unicode, since a code page is only ever a guess."""
    if len(data) > MAX_BYTES:
        raise CompanionError("it is over 1 MB, too big for a scenario. Is it the right file?")
    import chardet

    encoding = chardet.detect(
        data,
        max_bytes=MAX_BYTES,
        include_encodings=[*_UNICODE.split(), *_CODE_PAGES],
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise CompanionError(_NOT_TEXT)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise CompanionError(_NOT_TEXT) from None
    if text.startswith("{\\rtf"):
        raise CompanionError(_NOT_TEXT)
    if encoding in _CODE_PAGES:
        warn(
            f"it is not Unicode, and was read as {_CODE_PAGES[encoding]}. If any letter looks "
            "wrong, choose Save As in a text editor, with the encoding UTF-8."
        )
    return text


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise CompanionError("this is a folder. Name the file in it.")
        if path.exists() and not path.is_file():
            raise CompanionError(_NOT_TEXT)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise CompanionError("there is no such file. Check its name and folder.") from None
    except OSError as error:
        raise CompanionError(f"it cannot be read ({error.strerror}).") from None
    return data
