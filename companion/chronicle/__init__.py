"""Exports. Formats a game's outline, and knows no game."""

from companion.chronicle.html import Draw, Paint, as_html
from companion.chronicle.markdown import as_markdown
from companion.chronicle.model import Chronicle, gather
from companion.store.campaign import Campaign


def as_text(
    chronicle: Chronicle, form: str, draw: Draw | None = None, paint: Paint | None = None
) -> str:
    """`form` is "md", "html" or "json"."""
    if form == "json":
        return chronicle.as_json()
    return as_html(chronicle, draw, paint) if form == "html" else as_markdown(chronicle)


def export_text(
    campaign: Campaign,
    form: str = "md",
    *,
    game: int | None = None,
    score_lines: bool = False,
    secrets: bool = False,
    draw: Draw | None = None,
) -> str:
    """The chronicle of one game, or of them all. It holds public knowledge only, unless asked."""
    return as_text(gather(campaign, game, score_lines=score_lines, secrets=secrets), form, draw)
