"""Exports. Formats a game's outline, and knows no game."""

from pathlib import Path
from typing import Literal

from companion.chronicle.gather import gather
from companion.chronicle.html import Draw, as_html
from companion.chronicle.markdown import as_markdown
from companion.store.campaign import Campaign
from companion.store.output import write_output

Format = Literal["md", "html", "json"]


def export_text(
    campaign: Campaign,
    form: Format = "md",
    *,
    game: int | None = None,
    score_lines: bool = False,
    secrets: bool = False,
    draw: Draw | None = None,
) -> str:
    """The chronicle of one game, or of them all. It holds public knowledge only, unless asked."""
    chronicle = gather(campaign, game, score_lines=score_lines, secrets=secrets)
    if form == "json":
        return chronicle.as_json()
    return as_html(chronicle, draw) if form == "html" else as_markdown(chronicle)


def export_file(
    campaign: Campaign,
    target: Path,
    form: Format = "md",
    *,
    game: int | None = None,
    score_lines: bool = False,
    secrets: bool = False,
    draw: Draw | None = None,
) -> None:
    """Replaces an earlier export, but never a campaign."""
    text = export_text(
        campaign, form, game=game, score_lines=score_lines, secrets=secrets, draw=draw
    )
    write_output(target, text.encode())
