"""The commands under `companion scenario`."""

import sys
from pathlib import Path
from textwrap import TextWrapper

import click

from companion.errors import CompanionError
from companion.games.cage_match.authoring.paste.parser import read_paste
from companion.games.cage_match.authoring.toml_writer import as_toml
from companion.games.cage_match.authoring.user_library import UserLibrary
from companion.games.cage_match.scenarios.library import scenario_json
from companion.games.cage_match.scenarios.text_file import MAX_BYTES, decoded, read_text
from companion.rules.offers import tidy
from companion.store.export_file import write_output
from companion.store.folders import scenarios_folder
from companion_ui.commands.arguments import PATH, Commands


@click.group(cls=Commands, no_args_is_help=False)
def scenario() -> None:
    """List, read and import Cage Match scenarios.

    \b
    Example:
      companion scenario show the-night-ferry
    """


@scenario.command("list")
def list_scenarios() -> None:
    """Name the scenarios that come with the app, and then your own.

    \b
    Example:
      companion scenario list
    """
    entries, troubles = _library().read()
    click.echo("\n".join(one.scenario.slug for one in entries))
    for trouble in (*troubles, *(one.warning for one in entries if one.warning)):
        _warn(trouble)


@scenario.command()
@click.argument("name_or_file")
@click.option("--json", "as_json", is_flag=True, help="All of it, the score sheet included.")
def show(name_or_file: str, as_json: bool) -> None:
    """Print a scenario's set-up, cast and special rules.

    \b
    Example:
      companion scenario show the-night-ferry --json
    """
    shown = _library().load(name_or_file, _warn)
    if as_json:
        click.echo(scenario_json(shown))
        return
    cast = [
        " ".join(filter(None, [", ".join(filter(None, [m.name, m.role])) + ".", m.about]))
        for m in shown.cast
    ]
    parts = {
        shown.title: [shown.pitch, shown.credit],
        "Set-up": shown.setup,
        "Cast": cast,
        "Special rules": shown.rules.told,
        "Score sheet": ["Sealed until the story ends. --json prints it, and spoils it."],
    }
    wrapper = TextWrapper(80, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
    blocks: list[str] = []
    for heading, paragraphs in parts.items():
        filled = [wrapper.fill(paragraph) for paragraph in paragraphs if paragraph]
        if filled or not blocks:
            blocks.append(f"{heading}\n" + "\n\n".join(filled))
    click.echo("\n\n".join(blocks))


@scenario.command("import")
@click.argument("text", type=PATH)
@click.option(
    "-o", "--output", type=PATH, required=True, metavar="TOML", help="A file, or - to print it."
)
@click.option("--title", help="[default: the title in the text, or else the file's name]")
def import_sheet(text: Path, output: Path, title: str | None) -> None:
    """Make a scenario from a score sheet in the file TEXT, or - for standard input.

    Whatever is left out or guessed is listed by its line, on standard error.

    \b
    Example:
      companion scenario import sheet.txt -o heist.toml --title "The Heist"
    """
    piped, printed = str(text) == "-", str(output) == "-"
    if piped and sys.stdin is None:
        raise CompanionError("There is no standard input to read. Name a file.")
    source = "The input" if piped else text

    def warn(words: str) -> None:
        _warn(f"{source}: {words}")

    try:
        pasted = read_paste(
            decoded(sys.stdin.buffer.read(MAX_BYTES + 1), warn) if piped else read_text(text, warn)
        )
    except CompanionError as error:
        raise CompanionError(f"{source}: {error}") from None
    named = "" if piped else tidy(text.stem.replace("_", " "))
    made = pasted.scenario(tidy(title or "") or pasted.title or named or "Untitled")
    left_out = [f"Line {q.line} was left out: {q.left_out}" for q in pasted.queries if q.left_out]
    written = as_toml(made, left_out)
    if printed:
        click.echo(written, nl=False)
    elif not piped and output.exists() and output.samefile(text):
        raise CompanionError(f"{output} is the text itself. Name another file to write.")
    else:
        write_output(output, written.encode())
        click.echo(f"{output} holds {made.title}: {pasted.summary}.")
    for query in pasted.queries:
        click.echo(query, err=True)


def _warn(words: str) -> None:
    click.echo(words, err=True)


def _library() -> UserLibrary:
    return UserLibrary(scenarios_folder())
