"""Opens the map that a view's chart names."""

from contextlib import suppress

from companion.errors import CompanionError
from companion.games.thoth.views.models import Chart
from companion.ink.map import Atlas, Map


def open_chart(atlas: Atlas | None, chart: Chart) -> Map | None:
    """A map that cannot be read leaves a blank sheet, and play goes on; `check` names the fault."""
    with suppress(CompanionError):
        if atlas is not None and chart.map is not None:
            return atlas.open(chart.map)
    return None
