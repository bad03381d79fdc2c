"""The animation for each cue. A cue about something that is not on the stage has none."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.cage_match.rules.facts import Cues
from companion.games.cage_match.views.models import (
    Mat,
    MatchView,
    PlayView,
    Result,
    ScorePage,
    Telling,
)
from companion.rules.happenings import Cue
from companion.rules.seats import Seat
from companion_ui.games.cage_match.stage.play_layout import MIDDLE
from companion_ui.games.cage_match.stage.player_mat import fittings
from companion_ui.games.cage_match.stage.pot import pot_centre
from companion_ui.games.cage_match.stage.score_rows import tick_centre
from companion_ui.games.cage_match.stage.score_sheet import score_grid
from companion_ui.pieces.beads import SPECIALS, Special, draw_bead, draw_special
from companion_ui.stage.motions import (
    MOST_IN_FLIGHT,
    Motion,
    arrive,
    fly,
    hold,
    in_turn,
    leave,
    wipe,
)
from companion_ui.stage.panel import Layout, Panel, panel
from companion_ui.theme import motion, palette
from companion_ui.theme.motion import eased
from companion_ui.theme.paint import around, circle, stroke


def choreograph(
    before: MatchView | None, view: MatchView, earlier: Layout, layout: Layout, cues: Sequence[Cue]
) -> list[Motion]:
    scene, former = view.scene, before.scene if before else None
    kinds = {cue.kind for cue in cues}
    if isinstance(scene, PlayView):
        if "nicknames" in layout:  # a page with no mats for beads to fly between
            return []
        table = _Table(scene, earlier, layout)
        glows = [
            arrive(name, shown, motion.TURN_GLOW)
            for name, shown in layout.items()
            if name.startswith("glow") and earlier and name not in earlier
        ]
        return glows + in_turn(table.on(cue, f"cue {n}") for n, cue in enumerate(cues))
    if isinstance(scene, Result):
        return _placings_arrive(scene, layout) if Cues.WINNER in kinds else []
    page = former if isinstance(former, ScorePage) else None
    if Cues.UNSEAL in kinds:
        return _rows_open(page, earlier, layout)
    if Cues.CLAIM in kinds and page and isinstance(scene, ScorePage):
        return _ticks_land(page, scene, layout)
    return []


@dataclass(frozen=True)
class _Table:
    play: PlayView
    earlier: Layout
    layout: Layout

    def on(self, cue: Cue, name: str) -> list[Motion]:
        mat, trays = self._mat(cue.seat), [mat for mat in self.play.mats if mat.tray]
        if cue.kind == Cues.ROLL:
            return [self._rattle(mat, motion.DICE_TUMBLE, 9) for mat in trays]
        if cue.kind == Cues.SHOWDOWN:
            return self._in_suspense([each for mat in trays for each in self._reveal(mat)])
        if cue.kind == Cues.STRIKE:
            return self._strike()
        if mat is None:
            return []
        if cue.kind == Cues.PEEK:
            return [self._rattle(mat, motion.LID, 1)] if mat.tray else []
        if cue.kind == Cues.FATE:
            was = self.earlier.get(seat := f"mat {mat.who.seat}")
            return [leave(seat, was, motion.STEP)] if was else []
        return self._travel(cue, mat, name)

    def _mat(self, seat: Seat | None) -> Mat | None:
        return next((mat for mat in self.play.mats if mat.who.seat == seat), None)

    def _home(self, mat: Mat, special: Special | None) -> QPointF:
        places = fittings(self.layout[f"mat {mat.who.seat}"].rect, mat)
        return (places.specials[SPECIALS.index(special)] if special else places.dish).center()

    def _middle(self) -> QPointF:
        middle = self.play.middle
        if isinstance(middle, Telling) and middle.pot:
            return pot_centre(self.layout["pot"].rect, middle.pot)
        return MIDDLE.center()

    def _travel(self, cue: Cue, mat: Mat, name: str) -> list[Motion]:
        special = next((special for special in SPECIALS if special == cue.special), None)
        start, receiver = self._home(mat, special), self._mat(cue.to)
        end = self._home(receiver, special) if receiver else self._middle()
        if cue.kind == Cues.REFUND:
            start, end = end, start
        if special:
            return [fly(name, panel(_draw_special, around(start, 30), special), end)]
        bead = panel(_draw_bead, around(start, 15), palette.seat_colour(mat.who.colour))
        return [
            fly(f"{name} bead {n}", bead, end, start=n * motion.BEAD_GAP, bow=40 + n * 37 % 70)
            for n in range(min(cue.count, MOST_IN_FLIGHT))
        ]

    def _rattle(self, mat: Mat, duration: int, shakes: int) -> Motion:
        name = f"tray {mat.who.seat}"
        lid = self.layout[name]

        def frame(progress: float) -> Panel:
            swing = math.sin(progress * math.pi * shakes) * (1 - progress)
            return lid.posed(
                shift=QPointF(7 * swing * (shakes > 1), -12 * abs(swing) / shakes**0.4)
            )

        return Motion(name, duration, frame)

    def _reveal(self, mat: Mat) -> list[Motion]:
        if not (mat.tray and mat.tray.dice):
            return []
        name = f"tray {mat.who.seat}"
        tray, lid = self.layout[name], self.earlier.get(name)
        motions = [
            Motion(name, motion.DICE_TUMBLE, lambda t: tray.given(tumble=t), motion.LID // 2)
        ]
        if lid and lid != tray:

            def lifted(progress: float) -> Panel:
                return lid.posed(opacity=1 - progress**2, shift=QPointF(0, -80 * eased(progress)))

            motions.append(Motion(f"lid {mat.who.seat}", motion.LID, lifted))
        return motions

    def _in_suspense(self, tumbling: list[Motion]) -> list[Motion]:
        """Nothing tells who has won until the dice lie still."""
        if not tumbling or "pot" not in self.earlier:
            return tumbling
        wait = max(each.end for each in tumbling)
        return tumbling + [
            hold(name, self.earlier.get(name, shown.posed(opacity=0)), wait)
            for name, shown in self.layout.items()
            if not name.startswith("tray")
        ]

    def _strike(self) -> list[Motion]:
        if not (isinstance(self.play.middle, Telling) and self.play.middle.struck):
            return []
        card = self.layout["card"]
        return [wipe("card", card.given(struck=0), motion.CARD_FLIP)]


def _rows_open(before: ScorePage | None, earlier: Layout, layout: Layout) -> list[Motion]:
    """A seal slides off its line; the lines of a new page arrive from the top."""
    changed = [n for n in layout if n.startswith("row") and layout[n] != earlier.get(n)]
    if before and earlier["head"] == layout.get("head") and any(r.sealed for r in before.rows):
        opened = [
            name
            for index, row in enumerate(before.rows)
            if row.sealed and (name := f"row {index}") in changed and row not in layout[name].args
        ]
        return [leave(name, earlier[name], motion.CARD_FLIP, slide=60) for name in opened]
    return [
        arrive(name, layout[name], motion.CARD_FLIP, start=index * motion.BEAD_GAP, rise=14)
        for index, name in enumerate(changed)
    ]


def _ticks_land(before: ScorePage, page: ScorePage, layout: Layout) -> list[Motion]:
    def ripple(name: str, centre: QPointF) -> Motion:
        ring = panel(_draw_ripple, around(centre, 26), spread=0)
        return Motion(name, motion.CARD_FLIP, lambda t: ring.given(spread=eased(t)))

    return [
        ripple(
            f"ripple {n} {column}", tick_centre(layout[f"row {n}"].rect, score_grid(page), column)
        )
        for n, (was, row) in enumerate(zip(before.rows, page.rows, strict=False))
        if was.text == row.text and not (row.current and page.question)
        for column, (old, tick) in enumerate(zip(was.ticks, row.ticks, strict=False))
        if tick.count > old.count
    ]


def _placings_arrive(result: Result, layout: Layout) -> list[Motion]:
    """Lowest first. Those who share a rank arrive together, and the wreath with the winners."""
    ranks = sorted({placing.rank for placing in result.placings}, reverse=True)
    starts = {
        f"placing {index}": ranks.index(placing.rank) * motion.STEP
        for index, placing in enumerate(result.placings)
    }
    last = max(starts.values(), default=0)
    return [
        *(arrive(n, layout[n], motion.CARD_FLIP, start=at, rise=24) for n, at in starts.items()),
        arrive("winner", layout["winner"], motion.STEP, start=last, rise=40),
    ]


def _draw_bead(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    draw_bead(painter, rect.center(), rect.width() / 2, colour)


def _draw_special(painter: QPainter, rect: QRectF, special: Special) -> None:
    draw_special(painter, rect.center(), rect.width() / 2, special)


def _draw_ripple(painter: QPainter, rect: QRectF, *, spread: float) -> None:
    ring = circle(rect.center(), rect.width() / 2 + 26 * spread)
    stroke(painter, ring, palette.faded(palette.BRASS, 1 - spread), 8)
