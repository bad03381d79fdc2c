"""The scene that shows a `ThothView`: panels, and among them the live map."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from companion.games.thoth.rules.ability_tests import ROLLED
from companion.games.thoth.rules.doom import DOOM_FALLS
from companion.games.thoth.views.models import Exploring, Folding, ThothView, Unfolded, Unfolding
from companion.ink.map import Atlas
from companion.rules.happenings import Cue
from companion.rules.model import Frozen
from companion.rules.moments import Moment
from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.games.thoth.moments import script_for
from companion_ui.games.thoth.open_map import open_chart
from companion_ui.games.thoth.stage import layouts
from companion_ui.games.thoth.stage.doom_tray import falling_die
from companion_ui.games.thoth.stage.outcome import tumbling_dice
from companion_ui.maps.stage_item import MapItem
from companion_ui.sound.names import Sound
from companion_ui.stage.moments.script import Script
from companion_ui.stage.motions import Motion, arrive, hold, in_turn
from companion_ui.stage.panel import Layout, Panel
from companion_ui.stage.regions import JOINING
from companion_ui.stage.scene import StageScene
from companion_ui.theme import motion

_DICE = {"outcome": ROLLED.kind, "doom": DOOM_FALLS.kind}  # each panel that rolls, and its cue
_ON_THE_FELT = 0.5  # the table is the first panel, and every other lies over the map


class ThothScene(StageScene):
    gives_way = JOINING

    def __init__(self) -> None:
        super().__init__()
        self._atlas: Atlas | None = None
        self.map = MapItem(QRectF(0, 0, 1, 1), draw_emblem)
        self.map.setZValue(_ON_THE_FELT)
        self.addItem(self.map)

    def use_maps(self, atlas: Atlas | None) -> None:
        self._atlas = atlas
        self.map.show_map(None)

    def arrange(self, view: Frozen) -> Layout:
        assert isinstance(view, ThothView)
        scene, joining = view.scene, self.has_company
        self._lay_map(scene if isinstance(scene, Exploring | Unfolded) else None)
        match scene:
            case Folding():
                return layouts.arrange_folding(scene, view.turn, joining=joining)
            case Unfolding():
                return layouts.arrange_unfolding(scene, view.turn, joining=joining)
            case Exploring():
                return layouts.arrange_exploring(scene, view.turn, joining=joining)
            case Unfolded():
                return layouts.arrange_unfolded(scene, view.turn, joining=joining)
            case _:
                return layouts.arrange_recap(scene, view.turn, joining=joining)

    def _lay_map(self, scene: Exploring | Unfolded | None) -> None:
        covered = isinstance(scene, Exploring) and (scene.city or scene.sheet)
        self.map.setVisible(scene is not None and not covered)
        self.map.animated = not self.reduced_motion
        if scene is None:
            self.map.show_map(None)
            return
        chart = scene.chart
        self.map.set_rect(layouts.map_rect(scene))
        self.map.set_heading(scene.title, scene.aside)
        self.map.set_notice(chart.notice)
        self.map.set_frame(chart.frame)
        self.map.show_map(open_chart(self._atlas, chart), chart.sight)
        self.map.set_tokens(chart.tokens)

    def script_for(self, moment: Moment) -> Script:
        return script_for(moment)

    def sounds(self, before: Frozen | None, view: Frozen, cues: Sequence[Cue]) -> list[Sound]:
        return [Sound.DICE] * any(cue.kind in _DICE.values() for cue in cues)

    def choreograph(
        self, before: Frozen | None, view: Frozen, earlier: Layout, cues: Sequence[Cue]
    ) -> list[Motion]:
        kinds = {cue.kind for cue in cues}
        rolled = [name for name, kind in _DICE.items() if kind in kinds and name in self.panels]
        new = [name for name in self.panels if earlier and name not in (*earlier, *rolled)]
        rolls = [_roll(name, self.panels[name]) for name in rolled]
        arrivals = [arrive(name, self.panels[name], motion.CARD_FLIP, rise=18) for name in new]
        # What the dice decide must not show before they land.
        held = [
            hold(name, earlier[name], len(rolled) * motion.DICE_TUMBLE)
            for name, panel in self.panels.items()
            if rolled and name not in rolled and earlier.get(name, panel) != panel
        ]
        return in_turn([*rolls, arrivals]) + held


def _roll(name: str, landed: Panel) -> list[Motion]:
    """Only the dice are painted afresh for each frame."""
    flying = partial(tumbling_dice if name == "outcome" else falling_die, landed)
    return [
        hold(name, landed.given(landed=False), motion.DICE_TUMBLE),
        Motion(f"{name} dice", motion.DICE_TUMBLE, flying),
    ]
