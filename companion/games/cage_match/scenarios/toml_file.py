"""Reads a TOML file as people really save it, and explains it when it is not TOML."""

import codecs
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from companion.errors import CompanionError
from companion.games.cage_match.old_encodings import old_western

MAX_BYTES = 1_000_000
MAX_LEVELS = 8

_TOO_DEEP = f"it is nested too deeply. Keep the sheet to {MAX_LEVELS} levels."
_NOT_TEXT = "this is not a plain text file. Save it as plain text (UTF-8)."
_CONTROLS = re.compile(rb"[\x00-\x08]")
# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What the faulty line looks like, and the likeliest fix.
_SYNTAX_FIXES = (
    (r"^\s*```", "Delete the lines of backticks."),
    (r"""^[^"']*[“”„‘’]|=\s*[“„‘]|^[^"“]*"[^"“]*”\W*$""", 'Put straight quotes (") round text.'),
    (r"^\s*[\w-]+\s*:", "Write = after a key, not a colon."),
    (r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\s*([,}]|$)", "Write true or false."),
    (r"=\s*[−–—]\d", "Write a minus as a plain hyphen (-)."),
    (r"=\s*(?!true|false)[^\W\d]", 'Put straight quotes (") round text.'),
    (r'^[^"]*("[^"]*"[^"]*)*"[^"]*$', 'Close the quotes; text over several lines goes in """.'),
    (r"\\", "Write a backslash twice."),
    (r"\{[^}\[]*$", "Keep a { … } on one line, and close it."),
)


def read_toml(path: Path) -> dict[str, Any]:
    """The file's tables. An error's message leaves naming the file to the caller."""
    text = _tidy(read_text(path))
    if not text.strip():
        raise CompanionError("the file is empty. A scenario needs a title and a sheet.")
    # tomllib takes quadratic time over a dotted key.
    if re.search(r"(\.[\w-]+){100}", text):
        raise CompanionError(_TOO_DEEP)
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise CompanionError(_explain(str(error), text)) from None
    except RecursionError:
        raise CompanionError(_TOO_DEEP) from None
    except ValueError:  # Python refuses to convert thousands of digits
        raise CompanionError("a number in it is far too long. Shorten it.") from None
    # Each level of the sheet is a list and a table; the file and a line's tags add one each.
    if _nests_beyond(tables, 2 * MAX_LEVELS + 2):
        raise CompanionError(_TOO_DEEP)
    return tables


def read_text(path: Path) -> str:
    """In whatever encoding it was saved."""
    return decoded(_read(path))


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


def decoded(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise CompanionError("it is over 1 MB, too big for a scenario. Is it the right file?")
    try:
        text = data.decode(encoding := _encoding(data))
    except UnicodeDecodeError:
        if encoding != "utf-8" or _CONTROLS.search(data) or data.startswith(b"%PDF"):
            raise CompanionError(_NOT_TEXT) from None
        text = old_western(data)
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise CompanionError(_NOT_TEXT)
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Most of the text is ASCII, so UTF-16 without a mark has a zero in most of its pairs.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) // 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _tidy(text: str) -> str:
    """Undoes what editors and pasting do unseen: line ends, split accents, hard-space indents."""
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))
    return re.sub(r"(?m)^[ \t\xa0]+", lambda indent: indent[0].replace("\xa0", " "), text)


def _explain(message: str, text: str) -> str:
    cause, _, position = message.rpartition(" (at ")
    cause = f"not valid TOML ({cause[:1].lower()}{cause[1:80]})"
    found = re.match(r"line (\d+)", position)
    if not found:
        return f"at the end: {cause}. Close the quote or bracket that was left open."
    line = text.split("\n")[int(found[1]) - 1]
    return f"{position.rstrip(')')}: {cause}. {_syntax_fix(message, line[:1000])}"


def _syntax_fix(message: str, line: str) -> str:
    if message.startswith(("Cannot", "Duplicate")):
        return "Give each key once, and begin each part or cast member with its own [[heading]]."
    if "\xa0" in re.sub(r'"[^"]*"', "", line):
        return "Retype the spaces on this line: one is a no-break space."
    for pattern, fix in _SYNTAX_FIXES:
        if re.search(pattern, line):
            return fix
    return "Look for a missing comma, quote or bracket here or on the line before."


def _nests_beyond(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nests_beyond(item, levels - 1) for item in inner)
