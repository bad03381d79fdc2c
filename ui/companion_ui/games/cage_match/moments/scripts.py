"""Chooses each moment's script, and the sounds of the moves that have none."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.cage_match.rules.facts import Cues
from companion.games.cage_match.views import moments as vm
from companion.rules.happenings import Cue
from companion.rules.moments import Fate, Moment
from companion_ui.games.cage_match.moments.beads import bead_script, struck_script
from companion_ui.games.cage_match.moments.finale import countdown_script, seal_script
from companion_ui.games.cage_match.moments.showdown import decided_script, showdown_script
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.sound.names import Sound
from companion_ui.stage.moments import grounds
from companion_ui.stage.moments.fates import fate_script
from companion_ui.stage.moments.layouts import OBJECT, plain_script, turn_over, words_beside
from companion_ui.stage.moments.props import (
    draw_character_card,
    draw_sealed_card,
)
from companion_ui.stage.moments.script import UNWRITTEN, Pose, Script
from companion_ui.stage.panel import Panel, panel
from companion_ui.theme import palette
from companion_ui.theme.paint import polyline, stroke

_SOUNDS: dict[str, Sound] = {
    Cues.ROLL: Sound.DICE,
    Cues.PEEK: Sound.LID,
    Cues.SHOWDOWN: Sound.DICE,
    Cues.SPECIAL: Sound.KNOCK,
    Cues.STRIKE: Sound.SCRATCH,
    Cues.CLAIM: Sound.TICK,
    Cues.UNSEAL: Sound.CARD,
    Cues.WINNER: Sound.FANFARE,
}
_GOLD, _FIRE = QColor("#D8A030"), QColor("#D8401E")
_RISES = Pose(opacity=0, y=220)


def sounds_of(cues: Sequence[Cue]) -> list[Sound]:
    """The sound of each cue. One with a count and no sound of its own is beads moving."""
    heard = (
        _SOUNDS.get(cue.kind) or (Sound.BEADS if cue.count > 1 else Sound.BEAD)
        for cue in cues
        if cue.kind in _SOUNDS or cue.count
    )
    return list(dict.fromkeys(heard))


def script_for(moment: Moment) -> Script:
    ground = grounds.ground(moment.backdrop, low=not isinstance(moment, vm.Showdown))
    match moment:
        case vm.Showdown():
            return showdown_script(moment, ground)
        case vm.Decided():
            return decided_script(moment, ground)
        case vm.BeadPlayed():
            return bead_script(moment, ground)
        case vm.StruckOut():
            return struck_script(moment, ground)
        case Fate():
            return fate_script(moment, ground)
        case vm.Unveiled():
            return _unveiled(moment, grounds.ground(moment.backdrop, _FIRE))
        case vm.LastWord():
            return _last_word(moment, ground)
        case vm.SealBroken():
            return seal_script(moment, grounds.ground(moment.backdrop, _GOLD, grounds.MIDDLE))
        case vm.Countdown():
            return countdown_script(moment, grounds.ground(moment.backdrop, _GOLD))
    return plain_script(moment)


def _unveiled(moment: vm.Unveiled, ground: Panel) -> Script:
    script, turns = Script(ground), 1400
    back = script.add(panel(draw_sealed_card, OBJECT), 0, 500, _RISES)
    turn_over(script, back, panel(draw_character_card, OBJECT, moment.who, "eye"), turns)
    words_beside(script, moment, 500, "fire", pause=turns - 100)
    script.sound(200, Sound.RUMBLE)
    script.sound(turns + 200, Sound.GROWL)
    script.reveals_at = turns + 400
    return script


def _last_word(moment: vm.LastWord, ground: Panel) -> Script:
    script = Script(ground)
    script.add(panel(draw_character_card, OBJECT, moment.who, "quill"), 0, 500, _RISES)
    words_beside(script, moment, 400, "gold", room=250)
    script.add(panel(_draw_stroke, QRectF(1000, 836, 560, 40)), 900, 700, UNWRITTEN)
    script.add(panel(_draw_quill, QRectF(1546, 676, 190, 190)), 900, 700, Pose(x=-560))
    script.sound(400, Sound.HARP)
    script.sound(900, Sound.SCRATCH)
    return script


def _draw_stroke(painter: QPainter, rect: QRectF) -> None:
    line = polyline((rect.left(), rect.bottom()))
    for n in range(4):
        x, step = rect.left() + n * rect.width() / 4, rect.width() / 4
        level, swing = rect.center().y(), 70 - 14 * n
        line.cubicTo(x + 1.3 * step, level - swing, x - 0.3 * step, level - swing, x + step, level)
    stroke(painter, line, palette.GILT, 5)


def _draw_quill(painter: QPainter, rect: QRectF) -> None:
    draw_glyph(painter, rect.center(), rect.width(), "quill", palette.IVORY)
