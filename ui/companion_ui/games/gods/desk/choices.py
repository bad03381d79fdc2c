"""The page that faces a quest: its hooks, the dice tables, the gods and the pictures."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import Signal

from companion.games.gods import tables
from companion.games.gods.cards import FACES, Face
from companion.games.gods.quest_state import Challenge
from companion.games.gods.rules.quest_hooks import sides_in_words
from companion.games.gods.rules.quest_prep import (
    ChangeObject,
    ChangeReason,
    ChangeRoad,
    ChangeSides,
)
from companion.games.gods.rules.questions import LONGEST_NAME, NOBODY
from companion.games.gods.state import Saga
from companion.games.gods.tables import TWO_DICE, Hazard, Purpose, faces_for
from companion.games.gods.views.faces import god_key
from companion.rules.moves import Move
from companion.rules.wording import a_or_an, capital
from companion_ui.games.gods.desk.controls import NameLine, PaperChoice, PictureChoice
from companion_ui.games.gods.desk.draft import Draft
from companion_ui.passages.marks import PaperTile, ruled_heading
from companion_ui.theme import palette
from companion_ui.theme.fonts import story_font
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.keys import TakesKeys
from companion_ui.widgets.layout import Grid, Item, column, row
from companion_ui.widgets.picture_tiles import picture_tiles
from companion_ui.widgets.text import Label

Side = Literal["giver", "opposed"]
Topic = Literal["", "purpose", "target", "reason", "kind", "terrain", "picture", Side]
_HOOK_KEYS = "XYZ"
_NO_HOOKS = "Debts, enmities, offended gods and loose ends will suggest quests here."
_IDLE = "Choose a card to read or change it. An underlined name opens its page here."


class Question(NamedTuple):
    topic: Topic = ""
    challenge: int = 0
    purpose: Purpose = "Destroy"  # whose row of targets is asked for


class Choices(Scroll, TakesKeys):
    """It asks one question. Once that is answered, whoever asked says what comes next."""

    answered = Signal(object)  # the `Question`
    turned = Signal(object)  # to another `Question`

    def __init__(self, draft: Draft) -> None:
        super().__init__(body := column(gap=5, margin=(0, 0, 8, 8)))
        self._draft, self._body, self.question = draft, body, Question()
        self._shown: object = None
        self._tens = False  # a 1 has been typed, of 10, 11 or 12
        self.setObjectName("choices")

    def refresh(self) -> None:
        """Names play no part, so saving one never takes a button from under the pointer."""
        draft, quest = self._draft, self._draft.quest
        errand = quest.purpose, quest.target, quest.reason, quest.giver, quest.opposed, quest.hook
        road = [(one.number, one.kind, one.status, draft.picture_of(one)) for one in quest.road]
        if self._shown != (shown := (self.question, errand, road, draft.hooks, draft.begun)):
            self._shown, self._tens = shown, False
            self._body.refill(*self._page(), None)

    def take_key(self, key: str) -> bool:
        tens, self._tens = self._tens, self.question.topic == "reason" and key == "1"
        if tens and key in ("0", "1", "2"):
            self._answer(ChangeReason(reason=tables.reason_of(10 + int(key))))
            return True
        return self._tens

    def _page(self) -> Iterator[Item]:
        challenge = self._draft.quest.numbered(self.question.challenge)
        match self.question.topic:
            case "purpose":
                yield from self._purposes()
                yield from self._hooks()
            case "target":
                yield from self._targets(self.question.purpose)
            case "reason":
                yield from self._reasons()
            case "giver" | "opposed" as side:
                yield from self._gods(side)
            case "kind" if challenge:
                yield from self._kinds(challenge)
            case "terrain" if challenge:
                rows = (self._kind(challenge, *one) for one in enumerate(tables.TERRAINS, 1))
                yield from self._table("The country: one more die", list(rows))
            case "picture" if challenge:
                yield from self._pictures(challenge)
            case _:
                yield from [_aside(_IDLE)] if self._draft.begun else self._hooks()

    def _table(
        self, heading: str, rows: Sequence[Item], roll: Callable[[], object] | None = None
    ) -> Iterator[Item]:
        yield ruled_heading(heading)
        yield from rows
        again = [PaperTile("Roll again", roll, key="0", name="roll again")] if roll else []
        keep = partial(self.answered.emit, self.question)
        yield row(*again, None, PaperTile("Keep it", keep, key="Enter", name="keep it"), gap=4)

    def _purposes(self) -> Iterator[Item]:
        rows = [
            _row(
                purpose,
                faces_for(purpose, tables.purpose_of),
                partial(self.turned.emit, Question("target", purpose=purpose)),
                lit=purpose == self._draft.quest.purpose,
            )
            for purpose in tables.PURPOSES
        ]
        roll = partial(self._answer, ChangeObject(purpose="roll"))
        return self._table("The goal: first die", [Grid(rows, 2, gap=5)], roll)

    def _targets(self, purpose: Purpose) -> Iterator[Item]:
        quest = self._draft.quest
        rows = [
            _row(
                f"{purpose} {tables.A_TARGET[target]}",
                faces_for(target, partial(tables.target_of, purpose)),
                partial(self._answer, ChangeObject(purpose=purpose, target=target)),
                lit=(purpose, target) == (quest.purpose, quest.target),
            )
            for target in tables.TARGETS
        ]
        roll = partial(self._answer, ChangeObject(purpose=purpose, target="roll"))
        return self._table("The goal: second die", rows, roll)

    def _reasons(self) -> Iterator[Item]:
        rows = [
            _row(
                capital(words.format(god="a god")),
                faces_for(reason, tables.reason_of, TWO_DICE),
                partial(self._answer, ChangeReason(reason=reason)),
                lit=reason == self._draft.quest.reason,
            )
            for reason, words in tables.REASONS.items()
        ]
        roll = partial(self._answer, ChangeReason(reason="roll"))
        return self._table("The reason: two dice, added", rows, roll)

    def _kinds(self, challenge: Challenge) -> Iterator[Item]:
        rows = [self._kind(challenge, *one) for one in tables.HAZARD_BY_DIE.items()]
        terrain = partial(self.turned.emit, Question("terrain", challenge.number))
        lit = challenge.kind in tables.TERRAINS
        crossing = _row(tables.A_TERRAIN, [tables.TERRAIN_DIE], terrain, lit=lit)
        rows.insert(tables.TERRAIN_DIE - 1, crossing)
        place = self._draft.quest.road.index(challenge) + 1
        roll = partial(self._answer, ChangeRoad(challenge=challenge.number, change="roll"))
        return self._table(f"Challenge {place}: one die", rows, roll)

    def _kind(self, challenge: Challenge, face: int, kind: Hazard) -> PaperChoice:
        pick = partial(
            self._answer, ChangeRoad(challenge=challenge.number, change="pick", kind=kind)
        )
        return _row(tables.HAZARDS[kind], [face], pick, lit=kind == challenge.kind)

    def _hooks(self) -> Iterator[Item]:
        draft, hooks = self._draft, self._draft.hooks
        yield ruled_heading("Hooks from the Tapestry")
        for key, hook in zip(_HOOK_KEYS, hooks, strict=False):
            yield PaperChoice(
                hook.reason,
                partial(draft.take, hook),
                over=capital(a_or_an(hook.source)),
                hint=sides_in_words(draft.saga, hook.giver, hook.opposed),
                key=key,
                lit=hook.reason == draft.quest.hook,
                name=f"hook {key}",
            ).high(108)
        if len(hooks) < len(_HOOK_KEYS):
            yield _aside(_NO_HOOKS)

    def _gods(self, side: Side) -> Iterator[Item]:
        draft, quest = self._draft, self._draft.quest
        now, other = (quest.giver, quest.opposed)[:: 1 if side == "giver" else -1]

        def tile(god: Face) -> PictureChoice:
            name, face = draft.saga.god_name(god), draft.book.face(god_key(god)) or ""
            choose = partial(self._answer, ChangeSides(side=side, god=god))
            made = PictureChoice(name, choose, face, lit=god == now, name=f"god {god}")
            made.refused = "That god is on the other side." * (god == other)
            return made.high(104)

        def name_mortal(name: str) -> bool:
            return draft.play(ChangeSides(side=side, god=NOBODY, mortal=name))

        nobody = partial(self._answer, ChangeSides(side=side, god=NOBODY))
        label = "A mortal" if side == "giver" else "No god"
        others: list[Item] = [PaperChoice(label, nobody, lit=not now, name="no god").wide(110)]
        if side == "giver":
            mortal = NameLine("or a mortal’s name", story_font(18), name_mortal, "mortal")
            mortal.setMaxLength(LONGEST_NAME)
            mortal.show_name(quest.mortal)
            others.append((mortal, 1))
        gods = Grid([tile(god) for god in FACES], 4, gap=4)
        heading = "Who gives the quest?" if side == "giver" else "Which god is against it?"
        return self._table(heading, [gods, row(*others, *[None] * (side != "giver"))])

    def _pictures(self, challenge: Challenge) -> Iterator[Item]:
        draft = self._draft

        def draw_as(kind: str) -> None:
            if draft.draw_as(challenge, kind):
                self.answered.emit(self.question)

        def use(data: bytes, name: str) -> None:
            draft.use_picture(challenge, data, name)
            self.answered.emit(self.question)

        tiles = [
            PictureChoice(
                kind.title(),
                partial(draw_as, kind),
                kind,
                lit=kind == draft.picture_of(challenge),
                name=f"picture {kind}",
            ).high(84)
            for kind in tables.PICTURES
        ]
        own = row(*picture_tiles(self, draft.attempt, use), gap=4)
        return self._table("Its picture", [Grid(tiles, 3, gap=4), own])

    def _answer(self, move: Move[Saga]) -> None:
        question = self.question
        for name in self.window().findChildren(NameLine):
            name.save()
        if self._draft.play(move):
            self.answered.emit(question)


def _row(label: str, faces: Sequence[int], act: Callable[[], object], *, lit: bool) -> PaperChoice:
    return PaperChoice(label, act, dice=[faces], keyed=True, lit=lit, name=f"die {faces[0]}")


def _aside(words: str) -> Label:
    return Label(words, story_font(17, italic=True), palette.SEPIA, wrap=True)
