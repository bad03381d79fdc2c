"""A campaign's maps for a reader outside any game, who knows what the table knows unless told."""

from dataclasses import dataclass

from companion.errors import CompanionError
from companion.ink.view import MapView
from companion.rules.game import ShownMap
from companion.rules.wording import counted
from companion.store.campaign import Campaign
from companion.store.maps import MapEntry
from companion.table.map_access import exported_view
from companion.table.table import Table


@dataclass(frozen=True)
class Listed:
    entry: MapEntry
    shown: ShownMap | None

    @property
    def title(self) -> str:
        return self.shown.title if self.shown else self.entry.title

    def view(self, campaign: Campaign, *, secrets: bool) -> MapView | None:
        """As the table sees it, or whole. None if the table has not been shown it."""
        return exported_view(campaign, self.entry.number, self.shown, secrets=secrets)

    def __str__(self) -> str:
        entry = self.entry
        if entry.game is None:
            about = f"{self.title or 'Untitled'} (a sketch, {counted(entry.marks, 'mark')})"
        else:
            about = f"{self.title if self.shown else 'Not yet found'} (game {entry.game})"
        return f"Map {entry.number}: {about}"


def list_maps(campaign: Campaign) -> list[Listed]:
    entries, shown = campaign.maps.entries(), {}
    for game in {entry.game for entry in entries if entry.game is not None}:
        table = Table.open(campaign, game)
        shown.update(table.game.shown_maps(table.state))
    return [Listed(entry, shown.get(entry.number)) for entry in entries]


def view_to_export(campaign: Campaign, number: int, *, secrets: bool) -> tuple[MapView, str]:
    """The map as the table sees it, or whole; and its title."""
    campaign.maps.open(number)  # which refuses a number that names no map
    listed = next(one for one in list_maps(campaign) if one.entry.number == number)
    view = listed.view(campaign, secrets=secrets)
    if not view or (view.box is None and not secrets):
        raise CompanionError(
            f"The table has seen nothing of map {number}. Add --secrets to export all of it."
        )
    return view, listed.title
