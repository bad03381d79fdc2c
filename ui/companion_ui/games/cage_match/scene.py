"""The scene that shows a `MatchView`."""

from collections.abc import Sequence

from companion.games.cage_match.views.models import (
    Board,
    MatchView,
    PlayView,
    Result,
    Review,
    ScorePage,
    Spread,
)
from companion.rules.happenings import Cue
from companion.rules.model import Frozen
from companion.rules.moments import Moment
from companion_ui.games.cage_match.moments.scripts import script_for, sounds_of
from companion_ui.games.cage_match.stage.animations import choreograph
from companion_ui.games.cage_match.stage.nicknames import arrange_nicknames
from companion_ui.games.cage_match.stage.play_layout import arrange_play
from companion_ui.games.cage_match.stage.result import arrange_result, arrange_unclaimed
from companion_ui.games.cage_match.stage.score_sheet import arrange_score_sheet
from companion_ui.games.cage_match.stage.wide_sheet import arrange_review, arrange_spread
from companion_ui.sound.names import Sound
from companion_ui.stage.join_overlay import spare
from companion_ui.stage.moments.script import Script
from companion_ui.stage.motions import Motion
from companion_ui.stage.panel import Layout
from companion_ui.stage.scene import StageScene


class MatchScene(StageScene):
    gives_way = "note"

    def arrange(self, view: Frozen) -> Layout:
        assert isinstance(view, MatchView)
        layout = _page(view)
        if self.has_company and self.gives_way not in layout:
            layout[self.gives_way] = spare(layout.pop("title").rect)
        return layout

    def script_for(self, moment: Moment) -> Script:
        return script_for(moment)

    def sounds(self, before: Frozen | None, view: Frozen, cues: Sequence[Cue]) -> list[Sound]:
        return sounds_of(cues)

    def choreograph(
        self, before: Frozen | None, view: Frozen, earlier: Layout, cues: Sequence[Cue]
    ) -> list[Motion]:
        assert isinstance(view, MatchView)
        former = before if isinstance(before, MatchView) else None
        return choreograph(former, view, earlier, self.panels, cues)


def _page(view: MatchView) -> Layout:
    match view.scene:
        case PlayView(middle=Board() as board):
            return arrange_nicknames(view, view.scene, board) or arrange_play(view, view.scene)
        case PlayView():
            return arrange_play(view, view.scene)
        case ScorePage():
            return arrange_score_sheet(view, view.scene)
        case Spread():
            return arrange_spread(view, view.scene)
        case Review():
            return arrange_review(view, view.scene)
        case Result():
            return arrange_result(view, view.scene)
        case _:
            return arrange_unclaimed(view, view.scene)
