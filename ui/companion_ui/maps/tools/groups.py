"""The tools in their groups. One group is on show at a time, beside the tools for any work."""

from collections.abc import Collection

from companion_ui.maps.tools import building, city, dealing, editing, gm, marking, pinning
from companion_ui.maps.tools.context import ToolContext
from companion_ui.maps.tools.tool import Option, Tool

# Where a city tool and a room tool do alike they share a key, which goes to the group on show.
# The first of a group is picked up with it, so it must be one that can show the table nothing.
GROUPS: dict[str, tuple[type[Tool], ...]] = {
    "Rooms": (
        *(building.BoxRoom, building.Corridor, building.RoundRoom, building.FreeRoom),
        *(building.Flood, building.CutAway),
    ),
    "City": (
        *(city.Streets, city.Plazas, city.Canals, city.Walls, city.Buildings, city.Landmarks),
        *(dealing.FillBlock, city.Brush, city.RoofLifter, dealing.Districts),
    ),
    "Play": (gm.Tokens, gm.FogBrush, city.RoofLifter, gm.Framing, gm.Pinging),
}
COMMON: tuple[type[Tool], ...] = (
    *(marking.Pen, marking.Stamps, marking.Labels, pinning.Pins, marking.Doors),
    *(editing.Eraser, editing.Select, gm.Pan),
)
TOOLS = tuple(dict.fromkeys([*(kind for group in GROUPS.values() for kind in group), *COMMON]))


class Toolbox:
    """The tools that one person is offered, and which group of them is on show."""

    def __init__(self, context: ToolContext, without: Collection[type[Tool]] = ()) -> None:
        offered = (kind for kind in TOOLS if kind.offered(context.access) and kind not in without)
        self._context, self.tools = context, {kind: kind(context) for kind in offered}
        self.common = [self.tools[kind] for kind in COMMON if kind in self.tools]
        self.groups = {
            name: [self.tools[kind] for kind in kinds if kind in self.tools]
            for name, kinds in GROUPS.items()
            if name != "Play" or "shared" in context.access.layers
        }
        # The group on show comes first, and then the others as they were last used.
        self._recent = sorted(self.groups, key=lambda n: n != "City" or not context.view.city)

    @property
    def group(self) -> str:
        return self._recent[0]

    def show(self, group: str) -> Tool:
        """Gives the tool to pick up."""
        self._recent.sort(key=lambda name: name != group)
        return self.groups[group][0]

    def bring_out(self, tool: Tool) -> None:
        """Show a group that has the tool, if any does."""
        self._recent.sort(key=lambda name: tool not in self.groups[name])

    def with_key(self, key: str) -> Tool | None:
        tools = (tool for name in self._recent for tool in self.groups[name])
        return next((tool for tool in tools if tool.key == key), None)

    def invitation(self, in_hand: Tool) -> list[list[Option]]:
        districts = self.tools.get(dealing.Districts)
        if isinstance(districts, dealing.Districts) and in_hand is not districts:
            return districts.invitation()
        return []
