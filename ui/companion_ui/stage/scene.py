"""The base class of every game's scene."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QAbstractAnimation, QVariantAnimation, Signal
from PySide6.QtWidgets import QGraphicsScene

from companion.ink.map import Atlas
from companion.rules.happenings import Cue
from companion.rules.model import Frozen
from companion.rules.moments import Moment
from companion.rules.offers import Value
from companion.rules.seats import Seat
from companion_ui.sound.names import Sound
from companion_ui.stage.canvas import CANVAS
from companion_ui.stage.join_overlay import JoinInfo, arrange_join_info
from companion_ui.stage.moments.item import MomentItem
from companion_ui.stage.moments.layouts import plain_script
from companion_ui.stage.moments.script import Script
from companion_ui.stage.motions import Motion, cross_fade
from companion_ui.stage.panel import Layout, Panel, PanelItem, PanelPixels
from companion_ui.stage.pixel_cache import Pixels
from companion_ui.theme import accessibility, palette


class StageScene(QGraphicsScene):
    """Shows the layout that a game makes of a view. Motions only ever lie over that layout."""

    sounded = Signal(object)  # a Sound that goes with a change of view
    gives_way = ""  # the panel whose place the code for phones may take

    def __init__(self) -> None:
        super().__init__(CANVAS)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setBackgroundBrush(palette.NIGHT)
        self.reduced_motion = accessibility.now().reduced_motion
        self.panels: Layout = {}
        self.shown: Layout = {}  # at this instant: with the motions, and the code for phones
        self._view: Frozen | None = None
        self._put_off: Frozen | None = None  # the view that a moment is about to tell of
        self._items: dict[str, PanelItem] = {}
        self._pixels = PanelPixels()
        self._motions: list[Motion] = []
        self._company: JoinInfo | None = None
        self._moments: list[MomentItem] = []
        self.covered = False
        self._last_ground: tuple[Panel, Pixels] | None = None
        self.clock = QVariantAnimation(self)
        self.clock.setStartValue(0.0)
        self.clock.setEndValue(1.0)
        self.clock.valueChanged.connect(self._show_frame)
        self.clock.finished.connect(self.settle)
        accessibility.changes.changed.connect(self._follow_accessibility)

    def use_maps(self, atlas: Atlas | None) -> None:
        """For a scene that shows ink: where its maps are, or None once it must let go of them."""

    def show_choosing(self, seat: Seat, move: str, answers: Mapping[str, Value]) -> None:
        """A phone has begun a move, or dropped it. Only a move made in the open may be shown."""

    def arrange(self, view: Frozen) -> Layout:
        """The picture of `view` at rest."""
        raise NotImplementedError

    def choreograph(
        self, before: Frozen | None, view: Frozen, earlier: Layout, cues: Sequence[Cue]
    ) -> list[Motion]:
        """How to get from `earlier`, the layout of `before`, to `self.panels`."""
        return []

    def sounds(self, before: Frozen | None, view: Frozen, cues: Sequence[Cue]) -> list[Sound]:
        """What is heard of a move that has no moment."""
        return []

    def script_for(self, moment: Moment) -> Script:
        """How one of the game's moments is staged."""
        return plain_script(moment)

    def begin_moment(self, script: Script) -> MomentItem:
        """The ground is slow to paint and often the same as the last, so its pixels are kept."""
        ground, pixels = self._last_ground or (None, None)
        item = MomentItem(script, pixels if ground == script.ground else None)
        self._last_ground = script.ground, item.ground
        if self._moments:
            item.setZValue(self._moments[-1].zValue() + 1)
        self._moments.append(item)
        self.addItem(item)
        return item

    def end_moment(self, item: MomentItem) -> None:
        self._moments.remove(item)
        self.removeItem(item)

    def cover(self, covered: bool) -> None:
        """While it is covered, only its moments are painted."""
        if covered != self.covered:
            self.covered = covered
            for item in self.items():
                if not isinstance(item, MomentItem):
                    item.setFlag(item.GraphicsItemFlag.ItemHasNoContents, covered)
        if not covered and self._put_off is not None:
            self._view, self._put_off = self._put_off, None
            self.rearrange()

    @property
    def opaque(self) -> bool:
        """Whether a moment or the table covers the whole canvas."""
        back = next(iter(self.shown.values()), None)
        return self.covered or (back is not None and back.is_table)

    def show_view(self, view: Frozen, cues: Sequence[Cue] = ()) -> None:
        # A moment fades in over the stage as it was, or its news would be seen before it.
        arriving = self.covered and any(moment.now < 0 for moment in self._moments)
        self._put_off = view if arriving else None
        if arriving or (view == self._view and not cues):
            return
        before, earlier = self._view, self.panels
        self._view, self.panels = view, self.arrange(view)
        if self._moments and self._moments[-1].holds_stage:
            self.settle()
            return
        for sound in self.sounds(before, view, cues):
            self.sounded.emit(sound)
        if self.reduced_motion:
            self._play(cross_fade(earlier, self.panels))
        else:
            self._play(self.choreograph(before, view, earlier, cues))

    def show_company(self, company: JoinInfo | None) -> None:
        had_company, self._company = self.has_company, company
        if had_company != self.has_company:
            self.rearrange()
        else:
            self._show_frame()

    @property
    def has_company(self) -> bool:
        """Whether the stage shows the phones' code, for which a layout may make room."""
        return self._company is not None

    def rearrange(self) -> None:
        """Lay out the same view again, at rest."""
        if self._view is not None:
            self.panels = self.arrange(self._view)
        self.settle()

    def settle(self) -> None:
        """End all animation at once."""
        self._play([])

    @property
    def moving(self) -> bool:
        return self.clock.state() != QAbstractAnimation.State.Stopped

    def _follow_accessibility(self) -> None:
        self.reduced_motion = accessibility.now().reduced_motion
        self.rearrange()
        self.update()

    def _play(self, motions: list[Motion]) -> None:
        self.clock.stop()
        self._motions = motions
        if motions:
            self.clock.setDuration(max(motion.end for motion in motions))
            self.clock.start()
        self._show_frame()

    def _show_frame(self) -> None:
        now, shown = self.clock.currentTime(), dict(self.panels)
        # Where two motions share a panel, the earlier has it until it ends.
        for motion in sorted(self._motions, key=lambda motion: -motion.start):
            if now < motion.end:
                shown[motion.name] = motion.frame(max(0, now - motion.start) / motion.duration)
        if self._company:
            place = self.panels.get(self.gives_way)
            shown.pop(self.gives_way, None)
            shown |= arrange_join_info(self._company, place.rect if place else None)
        self.shown = shown
        for moment in self._moments:
            moment.forget_stage()
        for name in self._items.keys() - shown.keys():
            self.removeItem(self._items.pop(name))
        for depth, (name, panel) in enumerate(shown.items()):
            if name not in self._items:
                self._items[name] = PanelItem(self._pixels)
                self.addItem(self._items[name])
            self._items[name].set_panel(panel, depth, resting=panel == self.panels.get(name))
