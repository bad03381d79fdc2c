"""How each of a saga's big moments is staged."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from companion.games.gods.views import moments as vm
from companion.rules.moments import Figure, Moment
from companion.rules.wording import capital, counted
from companion_ui.games.gods.art.cards import draw_back
from companion_ui.games.gods.art.icons import draw_threat
from companion_ui.games.gods.art.moment_props import (
    draw_bolts,
    draw_card_back,
    draw_clouds,
    draw_pieces,
    draw_standing_ribbon,
    draw_swayed,
)
from companion_ui.pieces.dice import draw_die
from companion_ui.pieces.portraits import portrait_rect
from companion_ui.pieces.tokens import draw_laurel
from companion_ui.sound.names import CHIMES, Sound
from companion_ui.stage.canvas import SMALLEST
from companion_ui.stage.moments.grounds import MIDDLE, ground
from companion_ui.stage.moments.layouts import (
    OBJECT,
    plain_script,
    turn_over,
    words_above,
    words_below,
    words_beside,
)
from companion_ui.stage.moments.lettering import draw_label
from companion_ui.stage.moments.props import draw_face, draw_sparks, placed
from companion_ui.stage.moments.script import (
    LANDING,
    RISING,
    SPREADING,
    Pose,
    Script,
)
from companion_ui.stage.panel import panel
from companion_ui.theme import motion, palette
from companion_ui.theme.fonts import story_font
from companion_ui.theme.paint import around, inset
from companion_ui.theme.text import CENTRE, LEFT, draw_text

_BACKDROP = "temple"
_DIVINE, _WRATH, _GLORY = QColor("#6A5ACD"), QColor("#C8402E"), QColor("#D8A030")
_CLOUDS, _EYES, _THREAT = 500, 400, 200
_DEALT = Pose(opacity=0, y=260)
_NUMBERS = ("", "one", "two", "three")


def script_for(moment: Moment) -> Script:
    match moment:
        case vm.CardTurned():
            return _card_turns(moment, moment.piece, hides=True)
        case vm.GodNamed():
            return _card_turns(moment, moment.piece, hides=False)
        case vm.Intervened():
            return _intervened(moment)
        case vm.Extreme():
            return _extreme(moment)
        case vm.QuestMoment():
            return _quest(moment)
    return plain_script(moment)


def _card_turns(moment: Moment, piece: vm.Piece, *, hides: bool) -> Script:
    script, turns = Script(ground(_BACKDROP, _DIVINE if hides else _GLORY)), 900 if hides else 500
    back = script.add(panel(draw_card_back, OBJECT), 0, 400, _DEALT)
    turn_over(script, back, panel(draw_pieces, OBJECT, (piece,)), turns)
    shown = turns + motion.CARD_FLIP
    script.add_behind(panel(draw_sparks, inset(OBJECT, -70, -20)), shown - 100, 500, SPREADING)
    words_beside(script, moment, shown - 100, "gold")
    script.sound(shown - 100, Sound.HARP)
    script.reveals_at = shown * hides
    return script


def _intervened(moment: vm.Intervened) -> Script:
    kind = moment.counts > 1
    script = Script(ground(_BACKDROP, _GLORY if kind else _WRATH))
    drawn, helper = QRectF(84, 80, 470, 640), QRectF(340, 360, 470, 640)
    script.add(panel(draw_pieces, drawn, (moment.drawn,), tilt=-6, named=False), 0, 300, RISING)
    card = panel(draw_pieces, helper, (moment.helper,), angry=not kind, tilt=5)
    script.add(card, 300, 500, Pose(opacity=0, x=500, y=120))
    words_beside(script, moment, 500, "gold" if kind else "blood", room=250)
    figures = QRectF(1030, 680, 600, 220)
    script.add(panel(draw_swayed, figures, None), 500)
    script.add(panel(draw_swayed, figures, moment.counts), 1200, 400, LANDING)
    script.sound(400, Sound.CARD)
    script.sound(1300, Sound.HARP if kind else Sound.OMEN)
    return script


def _extreme(moment: vm.Extreme) -> Script:
    tragic, turned = moment.tragic, _CLOUDS + motion.CARD_FLIP
    script = Script(ground(_BACKDROP, _WRATH if tragic else _GLORY))
    if tragic:
        script.add(panel(draw_bolts, QRectF(20, 40, 860, 600)), turned + _EYES, _THREAT)
        script.add(panel(draw_clouds, QRectF(0, -40, 1920, 170)), 0, _CLOUDS, Pose(y=-170))
    pieces = panel(draw_pieces, OBJECT, moment.pieces)
    if face := moment.pieces[0].die:
        die = panel(_draw_rolled, around(OBJECT.center(), 250), face)
        script.add(die, 100, turned - 100, Pose(opacity=0, x=-300, y=-200, turn=-200))
        script.sound(100, Sound.DICE)
    else:
        back = script.add(panel(draw_card_back, OBJECT), 0, 400, _DEALT)
        calm = turn_over(script, back, pieces, _CLOUDS)
        if tragic and moment.ribbon:
            calm.leave(turned + _EYES)
            script.add(pieces.given(angry=True), turned, _EYES)
    if moment.ribbon:
        ribbon = panel(draw_standing_ribbon, QRectF(110, 866, 720, 150), moment.ribbon, tragic)
        script.add(ribbon, turned + 200, 300, Pose(across=0))
    if not tragic:
        script.add_behind(panel(draw_sparks, inset(OBJECT, -70, -20)), turned, 600, SPREADING)
    room = 130 * (bool(moment.threats) + moment.summons)
    words_beside(script, moment, turned, "blood" if tragic else "gold", room=room)
    _count_threats(script, moment, turned + _EYES, 930 - room)
    script.sound(turned, Sound.THUNDER if tragic else Sound.FANFARE)
    script.reveals_at = turned + 200
    return script


def _count_threats(script: Script, moment: vm.Extreme, at: int, top: float) -> None:
    count = min(moment.threats, 3)
    for n in range(count):
        token = around(QPointF(1230 - 112 * (count - 1 - n), top + 44), 52)
        if moment.tragic:
            script.add(panel(_draw_token, token), at + n * _THREAT, _THREAT, LANDING)
        else:
            script.add(panel(_draw_token, token, spent=True), at - 200, 0)
            lit = script.add(panel(_draw_token, token), at - 400, 200)
            lit.leave(at + n * _THREAT, 2 * _THREAT, Pose(opacity=0, y=-90))
        script.sound(at + n * _THREAT + 100, Sound.THUD if moment.tragic else CHIMES[2 * n])
    label = QRectF(1314, top + 12, 500, 64)
    if count:
        more, fewer = counted(count, "more threat"), counted(count, "threat goes", "threats go")
        words = capital((more if moment.tragic else fewer).replace(str(count), _NUMBERS[count]))
        script.add(panel(draw_label, label, words, 48, LEFT, bold=True), at + count * _THREAT)
    if moment.summons:
        label, at = label.translated(0, 130 * bool(count)), at + (count + 1) * _THREAT
        card = around(QPointF(1230, label.center().y()), 60)
        script.add(panel(_draw_newcomer, card), at, 300, LANDING)
        script.add(panel(draw_label, label, "A new god joins in", 48, LEFT, bold=True), at)


def _quest(moment: vm.QuestMoment) -> Script:
    script = Script(ground(_BACKDROP, _GLORY if moment.won else _DIVINE, MIDDLE))
    heroes, at = moment.heroes, 400
    step = min(400, 1700 / max(1, len(heroes)))
    height = (step - 24) * 1.3 * 0.9
    for n, hero in enumerate(heroes):
        x = 960 + (n - (len(heroes) - 1) / 2) * step
        place = QRectF(x - step / 2, 520 - height / 2, step, height + 70)
        script.add(panel(_draw_hero, place, hero, moment.won), at, 400, Pose(opacity=0, y=120))
        script.sound(at, CHIMES[min(n, len(CHIMES) - 1)])
        at += 180
    if moment.won:
        script.add_behind(panel(draw_sparks, QRectF(60, 200, 1800, 680)), at, 700, SPREADING)
    words_above(script, moment, 0, "gold")
    words_below(script, moment, at + 100, top=822)
    script.sound(at + 100, Sound.FANFARE if moment.won else Sound.CHORD)
    return script


def _draw_hero(painter: QPainter, rect: QRectF, hero: Figure, crowned: bool) -> None:
    face = portrait_rect(QPointF(rect.center().x(), rect.top()), rect.height() - 70)
    draw_face(painter, face, hero)
    if crowned:
        radius = face.width() * 0.42
        draw_laurel(
            painter, QPointF(face.center().x(), face.bottom() - radius * 1.1), radius, palette.GILT
        )
    name, font = (
        QRectF(rect.left() + 6, face.bottom() + 8, rect.width() - 12, 62),
        story_font(48, bold=True),
    )
    draw_text(painter, name, hero.name, font, palette.IVORY, CENTRE, smallest=SMALLEST)


def _draw_rolled(painter: QPainter, rect: QRectF, face: int) -> None:
    draw_die(painter, rect.center(), 400, face, tilt=-12)


def _draw_token(painter: QPainter, rect: QRectF, *, spent: bool = False) -> None:
    draw_threat(painter, rect.center(), rect.width() / 2, spent=spent)


def _draw_newcomer(painter: QPainter, rect: QRectF) -> None:
    with placed(painter, rect.center(), 6, 0.64):
        draw_back(painter, QRectF(-68, -90, 136, 180))
