"""Reads a TOML file as people really save it, and explains it when it is not TOML."""

import re
import tomllib
import unicodedata
from typing import Any

from companion.errors import CompanionError

MAX_LEVELS = 8

_TOO_DEEP = f"it is nested too deeply. Keep the sheet to {MAX_LEVELS} levels."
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


def read_toml(text: str) -> dict[str, Any]:
    """The file's tables. An error's message leaves naming the file to the caller."""
    text = _tidy(text)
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
