"""Runs ESLint and `tsc --checkJs` on the project's scripts: `python -m devtools.javascript`."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from devtools.shell import SetUpError, say, succeeds

ROOT = Path(__file__).resolve().parent.parent
MODULES = ROOT / "node_modules"

# These are older than the checks. Add none.
EXEMPT = tuple(
    f"ui/hand/{name}.js"
    for name in (
        *("asking", "blocks", "direction", "dom", "door", "fields", "kept", "link"),
        *("main", "map", "moves", "pages", "pieces", "play", "sketch", "table", "ticklist"),
    )
)


def install() -> None:
    """Installs the checkers at their locked versions, unless they are there already."""
    lock, record = (ROOT / "package-lock.json").read_bytes(), MODULES / ".installed-lock"
    npm = shutil.which("npm")
    if not npm:
        raise SetUpError("The JavaScript checks need Node.js 18.18 or newer, with npm.")
    if record.exists() and record.read_bytes() == lock:
        return
    say("Installing ESLint and TypeScript.")
    if not succeeds(npm, "ci", "--include=dev", "--prefix", ROOT):
        raise SetUpError("Could not install ESLint and TypeScript; npm's reason is above.")
    record.write_bytes(lock)


def lint_errors(folder: Path) -> str:
    ignored = (f"--ignore-pattern={path}" for path in EXEMPT)
    return _errors(folder, "eslint/bin/eslint.js", "--max-warnings=0", *ignored)


def type_errors(folder: Path) -> str:
    """tsc checks whatever a script imports, so its errors in the exempt files are dropped."""
    tsc = ("typescript/bin/tsc", "--pretty", "false", "--project")
    report = "".join(_errors(folder, *tsc, name) for name in ("tsconfig.json", "tsconfig.es5.json"))
    errors = re.split(r"(?m)^(?=\S)", report)  # an error's further lines are indented
    return "".join(error for error in errors if not error.startswith(EXEMPT))


def _errors(folder: Path, program: str, *arguments: str) -> str:
    command = ["node", str(MODULES / program), *arguments]
    ran = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if ran.returncode == 0:
        return ""
    return ran.stdout + ran.stderr or f"{program} ended with status {ran.returncode}.\n"


def main() -> str | None:
    try:
        install()
    except SetUpError as error:
        return str(error)
    return lint_errors(ROOT) + type_errors(ROOT) or None


if __name__ == "__main__":
    sys.exit(main())
