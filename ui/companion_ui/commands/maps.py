"""The commands under `companion map`."""

from pathlib import Path
from random import randrange

import click

from companion.ink.city_marks import SEEDS
from companion.ink.districts.dealing import deal_district
from companion.ink.districts.gazetteer import KINDS, Kind
from companion.store.campaign import Campaign
from companion.table import map_import
from companion.table import maps as table_maps
from companion_ui.commands.arguments import PATH, Commands
from companion_ui.commands.launch import require_qt


@click.group("map", cls=Commands, no_args_is_help=False)
def maps() -> None:
    """List, import, generate and export the maps in a campaign or the sketchbook.

    \b
    Example:
      companion map list sample.campaign
    """


@maps.command("list")
@click.argument("file", type=PATH)
def list_maps(file: Path) -> None:
    """Number the maps. A district that the table has not found goes unnamed.

    \b
    Example:
      companion map list sample.campaign
    """
    with Campaign.open(file, writable=False) as campaign:
        click.echo("\n".join(map(str, table_maps.list_maps(campaign))) or f"{file} has no maps.")


@maps.command("import")
@click.argument("file", type=PATH)
@click.option("-o", "--output", type=PATH, metavar="NEW", help="A new campaign file to put it in.")
@click.option("--page", type=int, default=1, metavar="N", help="Of a PDF or a TIFF; 1 by default.")
def import_a_map(file: Path, output: Path | None, page: int) -> None:
    """Make a sketch of a picture, a PDF or a Universal VTT file, in the sketchbook.

    \b
    Example:
      companion map import scan.pdf --page 2 -o cellars.campaign
    """
    number, path = map_import.import_sketch(file, output, page)
    click.echo(f"{file.name} is map {number} of {path}.")


@maps.command("generate")
@click.option("--seed", type=int, metavar="N", help="The same seed and kind give the same map.")
@click.option("--kind", type=click.Choice(KINDS, case_sensitive=False), help="Any, by default.")
@click.option("-o", "--output", type=PATH, metavar="NEW", help="A new campaign file to put it in.")
def generate_a_map(seed: int | None, kind: Kind | None, output: Path | None) -> None:
    """Draw and key a district, as a sketch in the sketchbook.

    \b
    Example:
      companion map generate --seed 7 --kind harbour -o docks.campaign
    """
    seed = randrange(SEEDS) if seed is None else seed
    dealt = deal_district(seed, kind)
    sketch = map_import.ImportedMap(marks=dealt.marks)
    number, path = map_import.keep_sketch(sketch, dealt.title, output)
    click.echo(f"{dealt.title} ({dealt.kind}, seed {seed}) is map {number} of {path}.")


@maps.command("export")
@click.argument("file", type=PATH)
@click.option("--map", "number", type=int, required=True, metavar="N", help="From `map list`.")
@click.option("-o", "--output", type=PATH, required=True, metavar="OUT", help="Where it goes.")
@click.option("--secrets", is_flag=True, help="All of it: no fog; notes, pins and a PDF's key.")
@click.option("--ink-light", is_flag=True, help="A PDF in black lines on white, for a printer.")
def export_a_map(file: Path, number: int, output: Path, secrets: bool, ink_light: bool) -> None:
    """Write a map as the table sees it. OUT ends in .png, .svg, .pdf, .uvtt or .dd2vtt.

    \b
    Example:
      companion map export sample.campaign --map 1 -o district.png --secrets
    """
    require_qt()
    from companion_ui.maps.exports import export_from_campaign

    export_from_campaign(file, number, output, secrets=secrets, ink_light=ink_light)
