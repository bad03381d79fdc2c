"""The scene that shows a `SagaView`, on whichever page the game or the console calls for."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QTimer

from companion.games.gods.rules.actions import ROLLS
from companion.games.gods.views.models import Deed, QuestView, SagaView
from companion.rules.happenings import Cue
from companion.rules.model import Frozen
from companion.rules.moments import Moment
from companion.rules.offers import Value
from companion.rules.seats import Seat
from companion_ui.games.gods.moments import script_for
from companion_ui.games.gods.stage.deed import draw_roll, tumbling_die
from companion_ui.games.gods.stage.frame import Frame
from companion_ui.games.gods.stage.heroes import arrange_heroes
from companion_ui.games.gods.stage.history import arrange_campaign, arrange_recap
from companion_ui.games.gods.stage.quest import arrange_quest
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.games.gods.stage.standings import arrange_standings
from companion_ui.games.gods.stage.tapestry import arrange_tapestry
from companion_ui.sound.names import Sound
from companion_ui.stage.moments.script import Script
from companion_ui.stage.motions import Motion, arrive, hold, leave
from companion_ui.stage.panel import Layout, Panel, panel
from companion_ui.stage.regions import JOINING
from companion_ui.stage.scene import StageScene
from companion_ui.theme import motion

_REWEAVE = 600
_CHOOSING_MS = 30_000  # after which a phone that was put down gives the stage back


class SagaScene(StageScene):
    gives_way = JOINING
    selection = StageSelection()

    def __init__(self) -> None:
        super().__init__()
        self._on_phone: StageSelection | None = None
        self.patience = QTimer(self, singleShot=True, interval=_CHOOSING_MS)
        self.patience.timeout.connect(lambda: self._follow_phone(None))

    def show_choosing(self, seat: Seat, move: str, answers: Mapping[str, Value]) -> None:
        if move in ROLLS:
            gift = answers.get("gift")
            gift = max(1, gift) if isinstance(gift, int) else 1
            self._follow_phone(StageSelection(weighing=seat, gift=gift))
            self.patience.start()
        elif self._on_phone and self._on_phone.weighing == seat:
            self._follow_phone(None)

    def _follow_phone(self, selection: StageSelection | None) -> None:
        if selection != self._on_phone:
            self._on_phone = selection
            self.rearrange()

    def show_view(self, view: Frozen, cues: Sequence[Cue] = ()) -> None:
        """News comes before a hero who is still choosing."""
        if view != self._view or cues:
            self._on_phone = None
        if self.selection.weighing and _deed(view) not in (None, _deed(self._view)):
            self.selection = StageSelection()
        super().show_view(view, cues)

    def look(self, selection: StageSelection) -> None:
        if selection != self.selection:
            self.selection = selection
            self.rearrange()

    def arrange(self, view: Frozen) -> Layout:
        assert isinstance(view, SagaView)
        selection, frame = self.selection, Frame(joining=self.has_company)
        if self._on_phone and selection == StageSelection():  # the laptop comes first
            selection = self._on_phone
        if selection.history:
            view = view.model_copy(update={"history": selection.history})
        match selection.page or view.page:
            case "quest" if view.quest:
                return arrange_quest(view, view.quest, selection, frame)
            case "tapestry":
                return arrange_tapestry(view, selection, frame)
            case "standings":
                return arrange_standings(view, selection, frame)
            case "heroes":
                return arrange_heroes(view, frame)
            case "recap":
                return arrange_recap(view, frame)
            case _:
                return arrange_campaign(view, selection, frame)

    def script_for(self, moment: Moment) -> Script:
        return script_for(moment)

    def sounds(self, before: Frozen | None, view: Frozen, cues: Sequence[Cue]) -> list[Sound]:
        if not isinstance(before, SagaView) or not isinstance(view, SagaView):
            return []
        was, now = before.quest, view.quest
        if not (was and now):
            return []
        if now.deed and now.deed.step > (was.deed.step if was.deed else 0):
            return [Sound.CARD if now.deed.die is None else Sound.DICE]
        return [Sound.CARD] * (_face_down(now) < _face_down(was))

    def choreograph(
        self, before: Frozen | None, view: Frozen, earlier: Layout, cues: Sequence[Cue]
    ) -> list[Motion]:
        if not isinstance(before, SagaView) or not isinstance(view, SagaView):
            return []
        changed = {name: new for name, new in self.panels.items() if earlier.get(name) != new}
        if (deed := _deed(view)) and "result" in changed:
            return _explain(deed, _deed(before), changed, earlier)
        if "grid" in changed and "grid" in earlier:
            cells = (name for name in changed if name.startswith("cell "))
            unravelled = leave("grid", earlier["grid"], _REWEAVE)
            return [unravelled, *(arrive(name, changed[name], _REWEAVE) for name in cells)]
        turned = (name for name in changed if name.startswith("stop ") and name in earlier)
        return [leave(name, earlier[name], motion.CARD_FLIP) for name in turned]


def _deed(view: Frozen | None) -> Deed | None:
    return view.quest.deed if isinstance(view, SagaView) and view.quest else None


def _face_down(quest: QuestView) -> int:
    return sum(stop.status in ("hidden", "prize") for stop in quest.road)


def _explain(deed: Deed, former: Deed | None, changed: Layout, earlier: Layout) -> list[Motion]:
    """The die or card, then each new step, then the result, and only then what it does."""
    motions, start = list[Motion](), 0
    if former is None or former.step != deed.step:
        motions += _throw(deed, changed.get("piece") or earlier["piece"])
        start = motions[0].end
    for name in (name for name in changed if name.startswith("step ")):
        motions.append(arrive(name, changed[name], motion.CARD_FLIP, start=start, rise=14))
        start += motion.STEP if deed.result else 0
    for name in {"result", "news"} & changed.keys():
        motions.append(arrive(name, changed[name], motion.CARD_FLIP, start=start))
    for name in (name for name in changed if name.startswith("stop ") and name in earlier):
        fading = leave(name, earlier[name], motion.CARD_FLIP)
        motions.append(Motion(fading.name, fading.duration, fading.frame, start + motion.CARD_FLIP))
    return motions


def _throw(deed: Deed, piece: Panel) -> list[Motion]:
    if deed.die is None:
        return [arrive("piece", piece, motion.CARD_FLIP, rise=-50)]
    return [
        hold("piece", panel(draw_roll, piece.rect, None), motion.DICE_TUMBLE),
        Motion("die", motion.DICE_TUMBLE, partial(tumbling_die, deed.die)),
    ]
