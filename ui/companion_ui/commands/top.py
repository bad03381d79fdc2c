"""`companion` itself, with the commands that open the app or put it on the desktop."""

from pathlib import Path

import click

from companion import __version__
from companion.games import game_of_kind
from companion.table.sample import write_sample
from companion_ui import desktop_integration
from companion_ui.commands import campaigns, maps, scenarios
from companion_ui.commands.arguments import PATH, Commands
from companion_ui.commands.launch import open_windows
from companion_ui.commands.phones_option import phones_option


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
        open_windows(phones=_phones())


@click.command(help="Open the app in the campaign FILE.")
@click.argument("file", type=PATH)
@phones_option
def _open_file(file: Path) -> None:
    open_windows(path=file, phones=_phones())


@companion.command()
@click.argument("game")
@click.option("--save", type=PATH, metavar="FILE", help="Write it as a new campaign, and exit.")
@phones_option
def demo(game: str, save: Path | None) -> None:
    """Open a sample table in mid-play. GAME is cage-match, gods or thoth.

    \b
    Example:
      companion demo cage-match --save sample.campaign
    """
    game_of_kind(game)
    if save is None:
        open_windows(sample=game, phones=_phones())
    else:
        write_sample(game, save)


@companion.command()
@click.option("--remove", is_flag=True, help="Take it out again. Campaigns are left alone.")
def desktop(remove: bool) -> None:
    """List the app with your other apps, and have it open .campaign files.

    \b
    Example:
      companion desktop
    """
    click.echo(desktop_integration.remove() if remove else desktop_integration.add())


def _phones() -> tuple[str, int] | None:
    return click.get_current_context().meta.get("phones")


assert isinstance(companion, Commands)
companion.for_a_file = _open_file
for _command in (campaigns.screenshot, campaigns.export, campaigns.check):
    companion.add_command(_command)
companion.add_command(scenarios.scenario)
companion.add_command(maps.maps)
