"""The `companion` command. Each command imports what it needs, so none pays for another's."""

import io
import os
import re
import sys
from pathlib import Path
from typing import Any, NoReturn

import click

from companion import __version__
from companion.errors import CompanionError
from companion_ui import scenario_commands
from companion_ui.phones.option import phones_option

_SMALLEST, _LARGEST = 320, 7680
_FORMATS = ("md", "html", "pdf", "json")
_SQLITE_HEADER = b"SQLite format 3\0"
# Whether a file can be read is for the code that reads it to say, in its own words.
_PATH = click.Path(path_type=Path, readable=False)
_game_option = click.option(
    "--game", type=int, metavar="N", help="The game's number, as `companion check FILE` lists it."
)


class Commands(click.Group):
    """A first word that is no command is a campaign to open, unless it looks like a slip."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = args[0]
        if word in self.commands:
            return super().resolve_command(ctx, args)
        if ctx.parent is None and (re.search(r"[./\\]", word) or os.path.lexists(word)):
            return "", _open_campaign, args
        from difflib import get_close_matches

        close = get_close_matches(word.lower(), self.commands, n=1)
        hint = f"Did you mean “{close[0]}”?" if close else f"There is: {', '.join(self.commands)}."
        what = "command" if ctx.parent else "command or file"
        raise click.UsageError(f"There is no {what} called “{word}”. {hint}", ctx)


@click.group(
    cls=Commands,
    invoke_without_command=True,
    subcommand_metavar="[FILE | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="Table Companion %(version)s")
@phones_option
@click.pass_context
def companion(ctx: click.Context) -> None:
    """Story games round a real table, with the bookkeeping on the TV.

    Opens the app at its home screen, or in the campaign FILE. A FILE that ends in .toml is
    added to your scenarios.

    \b
    Example:
      companion Fridays.campaign
    """
    if ctx.invoked_subcommand is None:
        _open_windows()


@click.command(help="Open the app in the campaign FILE.")
@click.argument("file", type=_PATH)
@phones_option
def _open_campaign(file: Path) -> None:
    from companion.store.campaign import Campaign

    if file.suffix.lower() == ".toml":
        from companion.games.cage_match.library import load_scenario

        load_scenario(file)
    else:
        with Campaign.open(file, writable=False) as campaign:
            campaign.games()
    _open_windows(path=file)


@companion.command()
@click.argument("game")
@click.option("--save", type=_PATH, metavar="FILE", help="Write it as a new campaign, and exit.")
@phones_option
def demo(game: str, save: Path | None) -> None:
    """Open a sample table in mid-play. GAME is cage-match, gods or thoth.

    \b
    Example:
      companion demo cage-match --save sample.campaign
    """
    from companion.games import game_of_kind
    from companion.table.sample import write_sample

    game_of_kind(game)
    if save is None:
        _open_windows(sample=game)
    else:
        write_sample(game, save)


def _size(_context: click.Context, _option: click.Parameter, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip())
    if not found or not all(_SMALLEST <= int(side) <= _LARGEST for side in found.groups()):
        raise click.BadParameter(
            f"“{text}” is not a size such as 1920x1080, each side {_SMALLEST} to {_LARGEST}."
        )
    return int(found[1]), int(found[2])


@companion.command()
@click.argument("file", type=_PATH)
@click.option("--view", type=click.Choice(["stage", "console"]), default="stage", show_default=True)
@click.option("--size", default="1920x1080", show_default=True, metavar="WxH", callback=_size)
@click.option("-o", "--output", type=_PATH, required=True, metavar="PNG", help="Where it goes.")
@_game_option
def screenshot(
    file: Path, view: str, size: tuple[int, int], output: Path, game: int | None
) -> None:
    """Draw a window as it would look now. Needs no display.

    Draws the game played most lately, unless one is named.

    \b
    Example:
      companion screenshot sample.campaign --view stage --size 1920x1080 -o tv.png
    """
    from companion.store.campaign import Campaign
    from companion.store.output import check_output
    from companion.table.table import Table

    with Campaign.snapshot(file) as campaign:
        check_output(output)
        table = Table.open(campaign, game)
        _require_qt()
        from companion_ui.screenshot import save_screenshot

        save_screenshot(table, view, *size, output)


@companion.command()
@click.argument("file", type=_PATH)
@click.option(
    "--format",
    "form",
    type=click.Choice(_FORMATS),
    help="[default: the one that OUT ends in, or else md]",
)
@click.option(
    "-o", "--output", type=_PATH, required=True, metavar="OUT", help="A file, or - to print it."
)
@_game_option
@click.option("--score-lines", is_flag=True, help="Quote the claimed lines, which spoils a sheet.")
@click.option("--secrets", is_flag=True, help="Add private notes, hidden characters and dice.")
def export(file: Path, form: Any, output: Path, **choices: Any) -> None:
    """Write the chronicle of a campaign, or of one game.

    It holds only what the whole table knows, and spoils no score sheet, unless asked.

    \b
    Example:
      companion export sample.campaign --format html -o story.html
    """
    from companion.store.campaign import Campaign
    from companion.store.output import write_output
    from companion_ui.chronicle.exports import exported

    ending = output.suffix.lower().lstrip(".")
    form = form or {"htm": "html"}.get(ending, ending if ending in _FORMATS else "md")
    with Campaign.snapshot(file) as campaign:
        data = exported(campaign, form, before_drawing=_start_qt, **choices)
    if str(output) == "-":
        click.echo(data, nl=False)
    else:
        write_output(output, data)


@companion.command()
@click.argument("file")
def check(file: str) -> None:
    """Verify a campaign, every page of it, or a scenario.

    \b
    Example:
      companion check sample.campaign
    """
    from companion.rules.state import counted

    if not _is_campaign(Path(file)):
        from companion.games.cage_match.library import load_scenario

        click.echo(f"{file} is a valid scenario: {load_scenario(file).title}.")
        return
    from companion.store.campaign import Campaign
    from companion.table.verify import verify

    with Campaign.snapshot(Path(file)) as campaign:
        verify(campaign)
        games = sorted(campaign.games(), key=lambda game: game.number)
        click.echo(f"{file} is a sound campaign: {campaign.title}, {counted(len(games), 'game')}.")
    for game in games:
        click.echo(f"  Game {game.number}: {game.summary.title} ({game.summary.progress})")


def _is_campaign(path: Path) -> bool:
    if path.suffix.lower() == ".campaign":
        return True
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
    except OSError:
        return False


@companion.group(cls=Commands, no_args_is_help=False)
def scenario() -> None:
    """List, read and import Cage Match scenarios.

    \b
    Example:
      companion scenario show the-night-ferry
    """


for _command in scenario_commands.COMMANDS:
    scenario.add_command(_command)


@companion.group("map", cls=Commands, no_args_is_help=False)
def maps() -> None:
    """List and export the maps in a campaign or the sketchbook.

    \b
    Example:
      companion map list sample.campaign
    """


@maps.command("list")
@click.argument("file", type=_PATH)
def list_maps(file: Path) -> None:
    """Number the maps. A district that the table has not found goes unnamed.

    \b
    Example:
      companion map list sample.campaign
    """
    from companion.store.campaign import Campaign
    from companion.table import maps

    with Campaign.open(file, writable=False) as campaign:
        click.echo("\n".join(map(str, maps.list_maps(campaign))) or f"{file} has no maps.")


@maps.command("export")
@click.argument("file", type=_PATH)
@click.option("--map", "number", type=int, required=True, metavar="N", help="From `map list`.")
@click.option("-o", "--output", type=_PATH, required=True, metavar="OUT", help="Where it goes.")
@click.option("--secrets", is_flag=True, help="All of it: no fog, and the GM's notes.")
def export_a_map(file: Path, number: int, output: Path, secrets: bool) -> None:
    """Write a map as the table sees it. OUT ends in .png, .svg, .pdf, .uvtt or .dd2vtt.

    \b
    Example:
      companion map export sample.campaign --map 1 -o district.png --secrets
    """
    _require_qt()
    from companion_ui.canvas.exports import export_from_campaign

    export_from_campaign(file, number, output, secrets=secrets)


def _open_windows(path: Path | None = None, sample: str | None = None) -> NoReturn:
    # Qt aborts the process when it cannot reach a display, so that is found out first.
    _require_qt(_platform_plugin() if sys.platform == "linux" else None)
    from companion_ui.app import run

    sys.exit(run(path, sample, click.get_current_context().meta.get("phones")))


def _platform_plugin() -> str | None:
    """The Qt plugin that the display will need, if that is known; or a refusal."""
    asked, wayland = os.environ.get("QT_QPA_PLATFORM"), os.environ.get("WAYLAND_DISPLAY")
    if asked and asked != "xcb":
        return None
    if wayland and not asked and Path(os.environ.get("XDG_RUNTIME_DIR", ""), wayland).exists():
        return None
    display = os.environ.get("DISPLAY")
    if not display:
        raise CompanionError(
            "There is no display to open the app on. Run it from a desktop; "
            "`companion screenshot` draws without one."
        )
    if not _x_answers():
        raise CompanionError(f"The display {display} does not answer. Check DISPLAY.")
    return "libqxcb.so"


def _x_answers() -> bool:
    import ctypes

    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError as error:
        raise _missing_library(error) from None
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    if failed:
        xcb.xcb_disconnect(connection)
    # A good connection is left open: a bare X server resets when its last client leaves.
    return not failed


def _require_qt(plugin: str | None = None) -> None:
    import ctypes

    try:
        from PySide6 import QtCore, QtWidgets  # noqa: F401

        plugins = QtCore.QLibraryInfo.path(QtCore.QLibraryInfo.LibraryPath.PluginsPath)
        if plugin and (library := Path(plugins, "platforms", plugin)).exists():
            ctypes.CDLL(str(library))
    except (ImportError, OSError) as error:
        raise _missing_library(error) from None


def _start_qt() -> None:
    _require_qt()
    from companion_ui.app import application

    application("-platform", "offscreen")


def _missing_library(error: Exception) -> CompanionError:
    return CompanionError(
        f"Qt cannot start, for want of a library ({error}). "
        "In a checkout, `python dev.py run` installs what it needs."
    )


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.exit(companion.main(prog_name="companion", standalone_mode=False))
    except click.UsageError as error:
        command = error.ctx.command_path.strip() if error.ctx else "companion"
        message = error.format_message()
        stop = "" if message.endswith((".", "?", "?)")) else "."
        _refuse(f"{message}{stop} See `{command} --help`.", 2)
    except CompanionError as error:
        _refuse(str(error), 1)
    except OSError as error:
        sys.stdout = None  # or Python would try it again on the way out, and complain
        _refuse(f"{error.filename or 'The output'} cannot be used: {error.strerror}.", 1)
    except click.Abort:
        sys.exit(130)


def _refuse(message: str, status: int) -> NoReturn:
    click.echo(" ".join(line.strip() for line in message.splitlines()), err=True)
    sys.exit(status)
