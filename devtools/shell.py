"""Running other programs, and telling the developer about it."""

import subprocess
import sys
from pathlib import Path


class SetUpError(Exception):
    """Set-up cannot go on. The message says why, and what to do."""


def say(message: str) -> None:
    """On standard error, so that what the app prints can be piped."""
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, silently: bool = False) -> bool:
    output = subprocess.DEVNULL if silently else sys.stderr
    try:
        return subprocess.call(command, stdout=output, stderr=output) == 0
    except OSError:
        return False
