"""The commands that read a campaign and leave it as it is: screenshot, export and check."""

import re
from pathlib import Path
from typing import Any

import click

from companion.errors import CompanionError
from companion.games.cage_match.scenarios.library import load_scenario
from companion.games.cage_match.scenarios.size import require_playable
from companion.rules.wording import counted
from companion.store.campaign import Campaign
from companion.store.export_file import check_output, write_folder, write_output
from companion.table.poster import poster_of
from companion.table.table import Table
from companion.table.verify import verify
from companion_ui.chronicle.exports import (
    PAPERS,
    PART_FORMS,
    at_once,
    exported,
    exporting_part,
    exporting_vault,
)
from companion_ui.commands.arguments import PATH
from companion_ui.commands.launch import require_qt, start_offscreen

_SMALLEST, _LARGEST = 320, 7680
_FORMATS = ("md", "html", "pdf", "json")
_SQLITE_HEADER = b"SQLite format 3\0"
_game_option = click.option(
    "--game", type=int, metavar="N", help="The game's number, as `companion check FILE` lists it."
)


def _size(_context: click.Context, _option: click.Parameter, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip())
    if not found or not all(_SMALLEST <= int(side) <= _LARGEST for side in found.groups()):
        raise click.BadParameter(
            f"“{text}” is not a size such as 1920x1080, each side {_SMALLEST} to {_LARGEST}."
        )
    return int(found[1]), int(found[2])


@click.command()
@click.argument("file", type=PATH)
@click.option("--view", type=click.Choice(["stage", "console"]), default="stage", show_default=True)
@click.option("--size", default="1920x1080", show_default=True, metavar="WxH", callback=_size)
@click.option("-o", "--output", type=PATH, required=True, metavar="PNG", help="Where it goes.")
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
    with Campaign.snapshot(file) as campaign:
        check_output(output)
        table = Table.open(campaign, game)
        require_qt()
        from companion_ui.commands.screenshot import save_screenshot

        save_screenshot(table, view, *size, output)


@click.command()
@click.argument("file", type=PATH)
@click.option(
    "--format",
    "form",
    type=click.Choice([*_FORMATS, "vault"]),
    help="A vault is a saga's book, as a folder. [default: the one that OUT ends in, or else md]",
)
@click.option(
    "-o", "--output", type=PATH, required=True, metavar="OUT", help="A file, or - to print it."
)
@_game_option
@click.option("--score-lines", is_flag=True, help="Quote the claimed lines, which spoils a sheet.")
@click.option("--secrets", is_flag=True, help="Add private notes, hidden characters and dice.")
@click.option(
    "--part",
    type=click.Choice(["poster", *PART_FORMS]),
    help="In place of the chronicle: a poster, “Previously”, or a saga's sheets to print.",
)
@click.option("--teaser", default="", metavar="TEXT", help="A line about next time, for a recap.")
@click.option(
    "--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True
)
def export(
    file: Path, form: Any, output: Path, part: str | None, teaser: str, **choices: Any
) -> None:
    """Write the chronicle of a campaign, or of one game.

    It holds only what the whole table knows, and spoils no score sheet, unless asked.

    \b
    Example:
      companion export sample.campaign --format html -o story.html
      companion export sample.campaign --part recap -o previously.pdf
    """
    if teaser and part != "recap":
        raise click.UsageError("--teaser goes with --part recap.")
    if form == "vault":
        if part:
            raise CompanionError("A vault is the whole book, so give no --part.")
        _write_vault(file, output, choices["game"], secrets=choices["secrets"])
        return
    ending = output.suffix.lower().lstrip(".")
    ending, choices["before_drawing"] = {"htm": "html"}.get(ending, ending), start_offscreen
    if part == "poster" and (form or ending not in ("png", "")):
        raise CompanionError("A poster is a PNG. End its name in .png, and give no --format.")
    with Campaign.snapshot(file) as campaign:
        if part == "poster":
            data = _poster(Table.open(campaign, choices["game"]))
        elif part:
            del choices["score_lines"]  # no part quotes a score sheet
            form = form or ending or PART_FORMS[part][0]
            data = at_once(exporting_part(campaign, part, form, teaser=teaser, **choices))
        else:
            data = exported(campaign, form or (ending if ending in _FORMATS else "md"), **choices)
    if str(output) == "-":
        click.echo(data, nl=False)
    else:
        write_output(output, data)


def _poster(table: Table[Any]) -> bytes:
    start_offscreen()
    from companion_ui.stage.poster import poster_png

    return poster_png(poster_of(table))


@click.command()
@click.argument("file")
def check(file: str) -> None:
    """Verify a campaign, every page of it, or a scenario.

    \b
    Example:
      companion check sample.campaign
    """
    if not _is_campaign(Path(file)):
        scenario = load_scenario(file, lambda warning: click.echo(warning, err=True))
        try:
            require_playable(scenario)
        except CompanionError as error:
            raise CompanionError(f"{file}: {error}") from None
        click.echo(f"{file} is a valid scenario: {scenario.title}.")
        return
    with Campaign.snapshot(Path(file)) as campaign:
        verify(campaign)
        games = sorted(campaign.games(), key=lambda game: game.number)
        click.echo(f"{file} is a sound campaign: {campaign.title}, {counted(len(games), 'game')}.")
    for game in games:
        click.echo(f"  Game {game.number}: {game.summary.title} ({game.summary.progress})")


def _write_vault(file: Path, folder: Path, game: int | None, *, secrets: bool) -> None:
    if str(folder) == "-":
        raise CompanionError("A vault cannot be printed. Name a folder to write.")
    with Campaign.snapshot(file) as campaign:
        steps = exporting_vault(
            campaign, game=game, secrets=secrets, before_drawing=start_offscreen
        )
        write_folder(folder, at_once(steps))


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
