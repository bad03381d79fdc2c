"""The showdown, lid by lid."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF

from companion.games.cage_match.rules.showdown import of_a_kind
from companion.games.cage_match.views.moments import Bidder, Decided, Showdown
from companion.rules.turn import Turn
from companion.rules.wording import capital
from companion_ui.games.cage_match.moments import showdown_art as art
from companion_ui.sound.names import CHIMES, Sound
from companion_ui.stage.moments.layouts import OBJECT, words_beside
from companion_ui.stage.moments.lettering import draw_headline, draw_label, plate
from companion_ui.stage.moments.props import draw_character_card, draw_sparks
from companion_ui.stage.moments.script import (
    CLEAR,
    LANDING,
    RISING,
    SPREADING,
    Layer,
    Pose,
    Script,
)
from companion_ui.stage.panel import Panel, panel
from companion_ui.theme import motion
from companion_ui.theme.paint import around, inset
from companion_ui.theme.text import LEFT

_NUMBER, _MATCH, _CROWN, _LAST_LID, _SLIDE = 600, 180, 300, 1000, 300
_ROOMY = 4  # bidders who can all have their dice on show
_ROW = QRectF(96, 458, 1728, 436)
_MOON = QRectF(792, 50, 336, 336)
_PLATE = QRectF(500, 936, 920, 84)
_POP = Pose(opacity=0, across=1.25, down=1.25)


@dataclass
class _Column:
    """A bidder's place in the row, and the layers that are there now."""

    bidder: Bidder
    count: int
    rect: QRectF = field(default_factory=QRectF)
    opened: bool = False
    layers: list[Layer] = field(default_factory=list)
    lid: Layer | None = None
    pill: Layer | None = None
    glow: Layer | None = None


class _Staging:
    def __init__(self, showdown: Showdown, ground: Panel) -> None:
        self.script, self.lucky, self.now = Script(ground), showdown.lucky, 0
        self.columns = [_Column(one, one.dice.count(self.lucky)) for one in showdown.bidders]
        self.leader: _Column | None = None
        self._plate: Layer | None = None

    def say(self, turn: Turn) -> None:
        if self._plate:
            self._plate.leave(self.now)
        over = 150 if self._plate else 300
        self._plate = self.script.add(plate(_PLATE, turn), self.now, over, Pose(y=10))

    def make_room(self, opening: _Column) -> None:
        """Beyond four bidders, only the leader and the one to open have their dice on show."""
        columns, first = self.columns, self.now == 0
        rival = self.leader or columns[1]
        wide = [len(columns) <= _ROOMY or one is opening or one is rival for one in columns]
        moved = False
        for column, rect in zip(columns, _places(wide), strict=True):
            if rect != column.rect:
                slide = Pose(x=column.rect.center().x() - rect.center().x())
                if rect.width() != column.rect.width():
                    slide = Pose(opacity=0.3, x=slide.x)
                self._lay(column, rect, RISING if first else slide)
                moved = True
        self.now += _SLIDE * (moved and not first)

    def open(self, column: _Column) -> None:
        script, rect = self.script, column.rect
        assert column.lid
        self._label(column, "Opening…", "on")
        column.lid.leave(self.now, motion.LID, Pose(down=0, y=-art.tray_of(rect).height() / 2))
        column.opened, column.lid = True, None
        script.sound(self.now, Sound.LID)
        self.now += motion.LID
        matches = [n for n, face in enumerate(column.bidder.dice) if face == self.lucky]
        for chime, n in zip(CHIMES, matches, strict=False):
            die = panel(art.draw_match, around(art.die_centre(rect, n), 60), self.lucky, n)
            column.layers.append(script.add(die, self.now, _MATCH, _POP))
            script.sound(self.now, chime)
            self.now += _MATCH
        beaten = self.leader
        if beaten is None or column.count >= beaten.count:
            self.leader = column
            if beaten:
                self._dress(beaten)
            script.sound(self.now, Sound.TICK)
        self._dress(column)
        self.now += _CROWN

    def crown_the_winner(self) -> None:
        assert self.leader
        self._label(self.leader, f"Wins: {of_a_kind(self.leader.count, self.lucky)}", "crown")
        sparks = panel(draw_sparks, inset(self.leader.rect, -70, -110))
        self.script.add_behind(sparks, self.now, 500, SPREADING)

    def _lay(self, column: _Column, rect: QRectF, enter: Pose) -> None:
        for layer in filter(None, (*column.layers, column.lid)):
            layer.leave(self.now)
        column.rect, column.lid, bidder = rect, None, column.bidder
        box = rect.adjusted(0, -art.ABOVE, 0, 0)
        if rect.width() < art.WIDE:
            body = panel(art.draw_narrow, box, bidder, self.lucky, opened=column.opened)
        else:
            body = panel(art.draw_wide, box, bidder, self.lucky, opened=column.opened)
        # Until it has stopped moving, the lid is part of the picture, so no die can peep out.
        shut = rect.width() >= art.WIDE and not column.opened
        column.layers = [self.script.add(body.given(shut=shut), self.now, _SLIDE, enter)]
        if shut:
            column.layers[0].leave(self.now + _SLIDE)
            column.layers = [self.script.add(body, self.now + _SLIDE, 0)]
            lid = panel(art.draw_big_lid, art.tray_of(rect))
            column.lid = self.script.add(lid, self.now + _SLIDE, 0)
        self._dress(column, after=_SLIDE)

    def _dress(self, column: _Column, after: int = 0) -> None:
        """The rim and the pill that say how it stands."""
        if column.glow:
            column.glow.leave(self.now)
        leads, column.glow = column is self.leader, None
        if leads:
            rim = panel(art.draw_rim, column.rect)
            column.glow = self.script.add(rim, self.now + after, _CROWN, CLEAR)
        has = of_a_kind(column.count, self.lucky)
        if leads:
            self._label(column, f"Leads: {has}", "crown", after)
        elif column.opened:
            self._label(column, capital(has), "off", after)
        else:
            last = column is self.columns[-1]
            self._label(column, "Opens last" if last else "Waiting", "off", after)

    def _label(self, column: _Column, text: str, look: art.PillLook, after: int = 0) -> None:
        if column.pill:
            column.pill.leave(self.now)
        rect, column.pill = column.rect, None
        if rect.width() >= art.WIDE:
            place = QRectF(rect.left(), rect.bottom() - 28, rect.width(), 52)
            pill = panel(art.draw_pill, place, text, look)
            over = _CROWN if look == "crown" or after else 0
            column.pill = self.script.add(pill, self.now + after, over, CLEAR if after else _POP)


def showdown_script(showdown: Showdown, ground: Panel) -> Script:
    staging = _Staging(showdown, ground)
    script, columns = staging.script, staging.columns
    script.add(panel(art.draw_moon, _MOON), 0, 300)
    script.add(panel(art.draw_lucky, _MOON, showdown.lucky), 0, _NUMBER, LANDING)
    script.sound(200, Sound.THUD)
    script.add(panel(draw_headline, QRectF(96, 54, 660, 100), showdown.headline, "gold", 92, LEFT))
    script.add(panel(art.draw_stakes, QRectF(98, 154, 660, 216), showdown))
    green = any(bidder.green for bidder in showdown.bidders)
    tie = f"A tie goes to the {'green bead' if green else 'higher bid'}"
    script.add(panel(draw_label, QRectF(96, 954, 396, 48), "Lowest bid opens first", 30))
    script.add(panel(draw_label, QRectF(1428, 954, 396, 48), tie, 30))
    staging.make_room(columns[0])
    staging.say(Turn(who="", does=f"The most {showdown.lucky}s wins"))
    staging.now = _NUMBER + _SLIDE
    for column in columns:
        staging.make_room(column)
        if staging.leader:
            who, needed = column.bidder.who, staging.leader.count
            does = f"needs {of_a_kind(needed, showdown.lucky)}" if needed else "has nothing to beat"
            staging.say(Turn(who=who.player, does=does, colour=who.colour))
            if column is columns[-1]:
                script.sound(staging.now, Sound.DRUM_ROLL)
            staging.now += _LAST_LID if column is columns[-1] else _CROWN
        staging.open(column)
    script.reveals_at = staging.now
    staging.crown_the_winner()
    if showdown.plate:
        staging.say(showdown.plate)
    script.sound(staging.now, Sound.CHORD)
    return script


def decided_script(decided: Decided, ground: Panel) -> Script:
    script = Script(ground)
    card = panel(draw_character_card, OBJECT, decided.winner, "crown")
    script.add(card, 0, 400, Pose(opacity=0, x=-160))
    words_beside(script, decided, 300, "gold", room=270 if decided.lucky else 0, pause=100)
    if decided.lucky:
        script.add(
            panel(art.draw_winning_die, QRectF(1210, 664, 240, 240), decided.lucky),
            400,
            400,
            LANDING,
        )
    script.sound(400, Sound.CHORD)
    return script


def _places(wide: Sequence[bool]) -> list[QRectF]:
    gap, narrow = 32 if all(wide) else 16, wide.count(False)
    spare = _ROW.width() - gap * (len(wide) - 1) - art.WIDE * (len(wide) - narrow)
    widths = [art.WIDE if each else min(200, spare // narrow) for each in wide]
    left, places = _ROW.center().x() - (sum(widths) + gap * (len(wide) - 1)) // 2, []
    for width in widths:
        places.append(QRectF(left, _ROW.top(), width, _ROW.height()))
        left += width + gap
    return places
