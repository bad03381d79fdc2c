"""`--phones`, for each command that opens the app."""

import click

from companion.errors import CompanionError
from companion.hands.addresses import parse


def _phones(context: click.Context, _option: click.Parameter, text: str | None) -> None:
    """Kept on the context, since it may come before a command's name or after it."""
    if text is not None:
        try:
            context.meta["phones"] = parse(text)
        except CompanionError as error:
            raise click.BadParameter(str(error)) from None


phones_option = click.option(
    "--phones",
    metavar="HOST:PORT",
    callback=_phones,
    expose_value=False,
    help="Also listen there for phones, and print the address to join at. :PORT is the Wi-Fi’s.",
)
