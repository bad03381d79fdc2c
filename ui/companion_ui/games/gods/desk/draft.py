"""One of the Oracle's quests, and the moves that change it."""

from typing import Any

from companion.games.gods.quest_state import Challenge, Quest
from companion.games.gods.rules import quest_prep
from companion.games.gods.rules.quest_hooks import Hook, hooks_for
from companion.games.gods.state import Saga
from companion.games.gods.views.book.past import page_in_play, quest_page
from companion.games.gods.views.challenges import challenge_page, picture_of
from companion.pictures.portrait import scene_jpeg
from companion.rules.moves import Move
from companion.rules.offers import Value
from companion.table.book.book import Book
from companion.table.table import Table
from companion_ui.widgets.notice import Attempt


def quest_on(saga: Saga, page: str) -> Quest | None:
    """The quest with that page, if the Oracle can still change it."""
    if saga.phase == "quest" and page == page_in_play(saga):
        return saga.quest
    return next((one for one in saga.own_prepared if quest_page(one.page) == page), None)


class Draft:
    def __init__(self, table: Table[Saga], book: Book, page: str, attempt: Attempt) -> None:
        self.table, self.book, self.page, self.attempt = table, book, page, attempt

    @property
    def saga(self) -> Saga:
        return self.table.state

    @property
    def stands(self) -> bool:
        """A move from a phone may end the quest, or give the role to another."""
        return self.book.viewer == self.saga.oracle and bool(quest_on(self.saga, self.page))

    @property
    def quest(self) -> Quest:
        quest = quest_on(self.saga, self.page)
        assert quest
        return quest

    @property
    def begun(self) -> bool:
        return self.quest is self.saga.quest

    @property
    def hooks(self) -> list[Hook]:
        """A loose end may be a page that the Oracle has invented."""
        pages = (one for one in self.book.pages.values() if one.key in self.book.writings.pages)
        ends = [one.title for one in pages if one.kind == "loose end"]
        return hooks_for(self.saga, self.quest, ends)

    def page_of(self, challenge: Challenge) -> str:
        return challenge_page(self.page, challenge.number)

    def picture_of(self, challenge: Challenge) -> str:
        return picture_of(self.saga, self.page_of(challenge), challenge.drawn_as)

    def play(self, move: Move[Any]) -> bool:
        def play() -> None:
            oracle = self.saga.oracle
            if quest_prep.quest_in_preparation(self.saga) is not self.quest:
                self.table.play(oracle, quest_prep.WorkOn(page=self.quest.page))
            self.table.play(oracle, move)

        return self.stands and self.attempt(play)

    def change(self, number: int, change: quest_prep.Change, **answers: Value) -> bool:
        given: dict[str, Any] = answers
        return self.play(quest_prep.ChangeRoad(challenge=number, change=change, **given))

    def take(self, hook: Hook) -> bool:
        offered = hooks_for(self.saga, self.quest)
        if hook in offered:
            return self.play(quest_prep.TakeHook(hook=offered.index(hook) + 1))
        return self.play(quest_prep.TakeHook(hook=quest_prep.OWN_HOOK, words=hook.reason))

    def draw_as(self, challenge: Challenge, kind: str) -> bool:
        drawn = kind == challenge.drawn_as or self.change(challenge.number, "picture", picture=kind)
        page = self.page_of(challenge)
        return drawn and self.attempt(lambda: self.table.portraits.illustrate(page, None))

    def use_picture(self, challenge: Challenge, data: bytes, name: str) -> None:
        self.table.portraits.illustrate(self.page_of(challenge), scene_jpeg(data, name))
