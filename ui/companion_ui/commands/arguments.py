"""How the words of a command line are read."""

import os
import re
from difflib import get_close_matches
from pathlib import Path

import click

# Whether a file can be read is for the code that reads it to say, in its own words.
PATH = click.Path(path_type=Path, readable=False)


class Commands(click.Group):
    """A first word that is no command goes to `for_a_file`, unless it looks like a slip."""

    for_a_file: click.Command | None = None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = args[0]
        if word in self.commands:
            return super().resolve_command(ctx, args)
        if self.for_a_file and (re.search(r"[./\\]", word) or os.path.lexists(word)):
            return "", self.for_a_file, args
        close = get_close_matches(word.lower(), self.commands, n=1)
        hint = f"Did you mean “{close[0]}”?" if close else f"There is: {', '.join(self.commands)}."
        what = "command or file" if self.for_a_file else "command"
        raise click.UsageError(f"There is no {what} called “{word}”. {hint}", ctx)
