"""A quest's page as its Oracle has it, with everything that is still secret open to change."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.games.gods import tables
from companion.games.gods.quest_state import Challenge
from companion.games.gods.rules import quest_prep
from companion.games.gods.rules.quest_generator import because, given_by, goal, has_own_name, nature
from companion.games.gods.state import Saga
from companion.games.gods.tables import TWO_DICE, faces_for
from companion.games.gods.views.book.past import chapter, page_in_play, quest_page
from companion.rules.moves import moves_in
from companion.rules.seats import HOST
from companion.rules.shelves import names
from companion.rules.wording import capital, counted
from companion.table.book.book import Book
from companion.table.book.views import PageView, PartView
from companion.table.table import Table
from companion_ui.book.leaf import Desk, Leaf, LeafCallbacks
from companion_ui.games.gods.desk.choices import Choices, Question, Topic
from companion_ui.games.gods.desk.controls import NameLine, PaperChoice
from companion_ui.games.gods.desk.draft import Draft
from companion_ui.games.gods.desk.road import Road
from companion_ui.passages.card import scroll_to
from companion_ui.passages.marks import Mark, PaperTile, ruled_heading
from companion_ui.passages.passage_list import PassageList
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.widgets.containers import Cell
from companion_ui.widgets.layout import Grid, Item, column, kept, row
from companion_ui.widgets.reconcile import renew
from companion_ui.widgets.text import Label

_PREPARING = names(*moves_in(quest_prep))
_SHORT = 24  # a longer title needs the room


def quest_desk(table: Table[Saga]) -> Desk:
    def make() -> str:
        table.play(HOST, quest_prep.RollQuest())
        return quest_page(table.state.own_prepared[-1].page)

    def leaf(book: Book, key: str, do: LeafCallbacks, new: bool) -> Leaf | None:
        draft = Draft(table, book, key, do.attempt)
        return QuestLeaf(draft, do, new=new) if draft.stands else None

    def in_hand() -> str:
        saga = table.state
        if (quest := quest_prep.quest_in_preparation(saga)) is None:
            return ""
        return page_in_play(saga) if quest is saga.quest else quest_page(quest.page)

    return Desk("Write a quest", "Write another", make, in_hand, leaf, _PREPARING)


class QuestLeaf(Leaf):
    """A `new` one leads through the dice in the rulebook's order, with each name ready to type."""

    passages_heading = "For the whole quest"

    def __init__(self, draft: Draft, do: LeafCallbacks, *, new: bool) -> None:
        self._draft, self._leading, self._begun = draft, new, draft.begun
        self._title = NameLine("The quest’s title", title_font(30), self._retitle, "quest title")
        self._name = NameLine("Its name", story_font(21, bold=True), self._rename, "challenge name")
        self._road, self._choices = Road(draft, self._choose), kept(Choices(draft))
        self._errand, self._over_road, self._card_tools = column(gap=6), column(), column(gap=4)
        self._when, self._written = _note(""), column()
        self._notes: PassageList | None = None
        head = row((self._title, 1), self._when, Mark(shown=False))
        self._top = Cell(column(head, self._errand, gap=6))
        self._chosen = Cell(column(self._name.high(36), self._card_tools, self._written, gap=4))
        self._lower = Cell(column(self._over_road, self._road, self._chosen, gap=6))
        self._chosen.hide()
        self.facing = self._choices
        self._choices.question = Question("purpose" if new else "")
        self._choices.answered.connect(self._go_on)
        self._choices.turned.connect(self._lay_open)
        super().__init__(draft.book, draft.page, do, narrow=False)
        self.destroyed.connect(self._choices.deleteLater)
        if facing := draft.quest.open:
            self._select(facing[-1].number)

    @property
    def outdated(self) -> bool:
        return not self._draft.stands or self._draft.begun != self._begun

    def refresh(self) -> None:
        if self.outdated:
            return
        quest = self._draft.quest
        if self._road.chosen and not self._challenge:
            self._select(0)
        super().refresh()
        asked = quest.numbered(self._choices.question.challenge)
        if self._choices.question.challenge and not (asked and asked.status == "ahead"):
            self._choices.question = Question()
        if not self._begun:
            self._fill_errand()
        self._fill_road()
        self._choices.refresh()

    def put_down(self) -> bool:
        self._save_names()
        return super().put_down() and self._put_notes_down()

    def _fill_head(self, page: PageView, *question: Item) -> None:
        if self._begun:
            super()._fill_head(page, *question)
        elif self._head.indexOf(self._top) < 0:
            self._head.refill(self._top)

    def _fill_lead(self, parts: Sequence[PartView]) -> None:
        held_back = (self._part(part) for part in parts if self._begun and part.secret)
        self._lead.refill(*held_back, self._lower)

    @property
    def _challenge(self) -> Challenge | None:
        return self._draft.quest.numbered(self._road.chosen)

    def _fill_errand(self) -> None:
        saga, quest = self._draft.saga, self._draft.quest
        number = saga.era + 1 + saga.own_prepared.index(quest)
        self._title.show_name(quest.title)
        self._when.set_text(chapter(number) + ", being prepared" * (len(quest.title) <= _SHORT))
        goal_dice = (
            faces_for(quest.purpose, tables.purpose_of),
            faces_for(quest.target, partial(tables.target_of, quest.purpose)),
        )
        aim = f"Goal: {quest.verb.lower()} {tables.A_TARGET[quest.target]}"
        reason_dice = faces_for(quest.reason, tables.reason_of, TWO_DICE)
        opposed = saga.god_name(quest.opposed) if quest.opposed else "No god"
        slots = [
            self._slot("purpose", aim, goal(quest, secrets=True), *goal_dice),
            self._slot("reason", "Reason", because(saga, quest), reason_dice),
            self._slot("giver", "Given by", capital(given_by(saga, quest))),
            self._slot("opposed", "Against it", opposed),
        ]
        hook = Label(
            f"The hook: {quest.hook}", story_font(15, italic=True), palette.SEPIA, wrap=True
        )
        renew(self._errand, Grid(slots, 2, gap=6), *[hook] * bool(quest.hook))

    def _slot(self, topic: Topic, over: str, words: str, *dice: list[int]) -> PaperChoice:
        asked = self._choices.question.topic
        lit = topic == ("purpose" if asked == "target" else asked)
        turn = partial(self._turn_aside, Question("" if lit else topic))
        slot = PaperChoice(words, turn, over=over, dice=dice, lit=lit, name=f"quest {topic}")
        return slot.high(62 if dice else 48)

    def _fill_road(self) -> None:
        self._road.refresh()
        tools = list(self._quest_tools())
        how = _note("Drag, or Alt and an arrow" if len(tools) < 4 else "Drag to reorder")
        renew(self._over_road, ruled_heading("The road", how, *tools))
        if challenge := self._challenge:
            self._name.show_name(challenge.label)
            told = challenge is self._draft.quest.object and self._draft.quest.object_told
            self._name.setReadOnly(challenge.status != "ahead" or told)
            about = _note(f"{nature(challenge)}, with {counted(challenge.tokens, 'threat')}")
            renew(self._card_tools, row(about, None, *self._challenge_tools(challenge), gap=4))

    def _quest_tools(self) -> Iterator[PaperTile]:
        draft = self._draft
        if draft.table.last_move in _PREPARING:  # first, so that its coming moves no other
            yield PaperTile("Undo", partial(draft.attempt, draft.table.undo), name="undo change")
        if draft.quest.ahead:
            yield PaperTile("Add one", self._add, name="add challenge")
        if not self._begun:
            if place := draft.saga.own_prepared.index(draft.quest):
                first = partial(draft.play, quest_prep.TakeUp(quest=place + 1))
                yield PaperTile("Play next", first, name="play next")
            yield PaperTile("Discard", self._discard, name="discard quest")

    def _challenge_tools(self, challenge: Challenge) -> Iterator[PaperTile]:
        if challenge.status != "ahead":
            return
        number, is_object = challenge.number, challenge is self._draft.quest.object
        change = partial(self._draft.change, number)
        if self._begun:
            for sign, tokens in (("−", challenge.tokens - 1), ("+", challenge.tokens + 1)):
                step = partial(change, "tokens", tokens=tokens)
                yield PaperTile(f"{sign} Threat", step, name=f"threat {sign}")
        topics: list[Topic] = ["picture"] if is_object else ["kind", "picture"]
        for topic in topics:
            ask = partial(self._turn_aside, Question(topic, number))
            yield PaperTile(topic.title(), ask, name=f"challenge {topic}")
        if not is_object:
            yield PaperTile("Drop", partial(change, "drop"), name="drop challenge")

    def _choose(self, number: int) -> None:
        """A tap on the chosen card gives the keys back to the quest's own passages."""
        self._select(0 if number == self._road.chosen else number)
        self._turn_aside(Question(), quietly=True)
        self._road.focus_on(number)

    def _select(self, number: int) -> None:
        self._save_names()
        if number == self._road.chosen or not self._put_notes_down():
            return
        self._road.chosen, self._notes, self.passages.keys = number, None, not number
        if challenge := self._challenge:
            page, do = self._draft.page_of(challenge), self._do
            self._notes = PassageList(
                self._book, page, do.attempt, follow=do.follow, keys=True, aloud=True
            )
        self._written.refill(*filter(None, [self._notes]))
        self._chosen.setVisible(bool(number))
        self.refresh()

    def _put_notes_down(self) -> bool:
        if self._notes:
            self._notes.finish()
        return not (self._notes and self._notes.typing)

    def _turn_aside(self, question: Question, *, quietly: bool = False) -> None:
        self._leading = False
        self._lay_open(question, quietly=quietly)

    def _lay_open(self, question: Question, *, quietly: bool = False) -> None:
        self._save_names()
        self._choices.question = question
        self.window().setFocus()
        self.refresh()
        if not quietly:
            self.wants_facing.emit()

    def _go_on(self, answered: Question) -> None:
        """What has just been chosen can be named while the next table lies open."""
        quest = self._draft.quest
        aimed = answered.topic in ("purpose", "target")
        named = quest.object.number if aimed else answered.challenge
        self._lay_open(self._after(answered) if self._leading else Question())
        if (challenge := quest.numbered(named)) and answered.topic != "picture":
            self._select(named)
            if not has_own_name(challenge):
                self._name.type_over()
                scroll_to(self._name)

    def _after(self, answered: Question) -> Question:
        if answered.topic in ("purpose", "target"):
            return Question("reason")
        road = [0, *(one.number for one in self._draft.quest.hazards_ahead)]
        later = road[road.index(answered.challenge) + 1 :]
        return Question("kind", later[0]) if later else Question()

    def _add(self) -> None:
        if self._draft.play(quest_prep.ChangeRoad(challenge=quest_prep.NEW, kind="roll")):
            self._select(number := self._draft.quest.last_number)
            self._turn_aside(Question("kind", number))

    def _discard(self) -> None:
        keep = PaperTile("Keep it", self._fill_road, name="back")
        discard = partial(self._draft.play, quest_prep.Discard())
        question = Label("Discard this quest?", label_font(17, bold=True), palette.RED)
        sure = PaperTile("Yes, discard it", discard, name="sure", main=True)
        self._over_road.refill(row(question, sure, None, keep, margin=(0, 6, 0, 0)))

    def _save_names(self) -> None:
        self._title.save()
        self._name.save()

    def _retitle(self, title: str) -> bool:
        if self.outdated:
            return False
        label = self._draft.quest.object.label
        return self._draft.play(quest_prep.NameQuest(name=title, label=label))

    def _rename(self, name: str) -> bool:
        return self._draft.change(self._road.chosen, "label", label=name)


def _note(words: str) -> Label:
    return Label(words, label_font(15), palette.SEPIA)
