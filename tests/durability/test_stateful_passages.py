"""Any mix of writing, showing, handing on, deleting, play, undo and reopening, against a plain
list of who may read which words."""

import tempfile
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from companion.errors import Refusal
from companion.games import KINDS
from companion.rules.chance import Seeded
from companion.store.campaign import Campaign
from companion.table.passages import new_key, notes_page
from companion.table.table import Table
from companion.table.verify import verify
from tests.support.any_game import WEIGHTS, start
from tests.support.self_play import random_move
from tests.support.sitting import NAMES, new_campaign

SEED = b"passages"
CHANGES = ("edit", "show", "show_on_tv", "hide", "hand_on", "delete", "bring_back")
seeds = st.integers(0, 2**32).map(Random)


@dataclass
class Written:
    """One passage, as it should be. Its first word is in no other."""

    word: str
    holders: set = field(default_factory=set)
    shown: bool = False
    deleted: bool = False

    def known_to(self, viewer):
        return not self.deleted and (self.shown or viewer in self.holders)


class Writers(RuleBasedStateMachine):
    def __init__(self, kind, done):
        super().__init__()
        self.folder, self.done = tempfile.TemporaryDirectory(), done
        self.campaign = new_campaign(Path(self.folder.name, "written.campaign"))
        self.table = start(self.campaign, kind, NAMES[:3], SEED)
        self.seats, self.written = list(self.table.state.seated), {}
        self.words = (f"word{number}x" for number in count())

    def teardown(self):
        try:
            verify(self.campaign)
        finally:
            self.campaign.close()
            self.folder.cleanup()

    def text(self, word):
        return f"{word} 山田 🙂\nOf [[Pilot {word}]]."

    @initialize(random=seeds)
    def begin(self, random):
        self.play(random, random.choice([0, 30]))
        self.write(random)

    @rule(random=seeds)
    def write(self, random):
        seat, key, word = random.choice(self.seats), new_key(), next(self.words)
        passages, pages = self.table.passages(seat), [notes_page(seat)]
        if self.table.game.book:
            pages = [page for page in passages.pages if passages.may_write_on(page)]
        passages.write(random.choice(pages), key, self.text(word))
        passages.finish(key)
        self.written[key] = Written(word, {seat})

    @rule(random=seeds)
    def change_some(self, random):
        for how in random.sample(CHANGES, 3):
            self.change(random, how)
            self.each_viewer_reads_what_they_may_and_no_more()

    def change(self, random, how):
        key, one = random.choice(list(self.written.items()))
        seat, word = random.choice([*self.seats, *one.holders]), next(self.words)
        passages = self.table.passages(seat)
        heir = random.choice([seat for seat in self.seats if seat in passages.heirs] or [None])

        def attempt():
            if how == "edit":
                passages.write("", key, self.text(word))
            else:
                getattr(passages, how)(key, *[heir] * (how == "hand_on"))

        public = one.known_to(None) and how.startswith("show")
        if (seat not in one.holders and not public) or (how == "hand_on" and not heir):
            with pytest.raises(Refusal):
                attempt()
            self.done["refused"] += 1
            return
        attempt()
        self.done[how] += 1
        one.word = word if how == "edit" else one.word
        one.holders |= {heir} if how == "hand_on" else set()
        one.shown = how != "hide" and (one.shown or how.startswith("show"))
        one.deleted = how == "delete" or (one.deleted and how in ("hide", "hand_on"))

    @precondition(lambda self: self.table.writings.pages)
    @rule(random=seeds)
    def rename_or_delete_a_page(self, random):
        page = random.choice(list(self.table.writings.pages.values()))
        book = self.table.book(page.author)
        if page.deleted:
            book.bring_page_back(page.key)
        elif random.random() < 0.5:
            book.delete_page(page.key)
        else:
            book.rename_page(page.key, f"Ferry {next(self.words)}", "place")

    @rule(random=seeds, moves=st.integers(1, 5))
    def play(self, random, moves):
        for _ in range(moves):
            seat, name, answers, about = random_move(
                self.table, random, WEIGHTS[self.table.game.kind]
            )
            self.table.send(seat, name, answers, about=about)

    @precondition(lambda self: self.table.state.step)
    @rule(random=seeds)
    def rewind(self, random):
        self.table.go_to(random.randrange(self.table.state.step))
        self.done["rewind"] += 1

    @rule()
    def reopen(self):
        before = self.table.writings
        passages, pages = before.passages, before.pages
        self.campaign.close()
        self.campaign = Campaign.open(self.campaign.path)
        self.campaign.file.db.execute("pragma synchronous = OFF")
        self.table = Table.open(self.campaign, 1, Seeded(SEED))
        assert list(self.table.writings.passages.items()) == list(passages.items())
        assert self.table.writings.pages == pages
        self.done["reopen"] += 1

    @invariant()
    def each_viewer_reads_what_they_may_and_no_more(self):
        for viewer in (None, *self.seats):
            passages = self.table.passages(viewer)
            pages = passages.pages if self.table.game.book else map(notes_page, self.seats)
            read = {one.key: one.text.split()[0] for page in pages for one in passages.on(page)}
            known = {key: one.word for key, one in self.written.items() if one.known_to(viewer)}
            assert read == known
            if self.table.game.book:
                hits = passages.search("山田", most=1000).hits
                assert {hit.passage for hit in hits} - {""} == set(known)
        if card := self.table.tv.card:
            assert self.written[card.key].known_to(None)
            assert card.paragraphs[0].split()[0] == self.written[card.key].word


@pytest.mark.parametrize("kind", KINDS)
def test_no_mix_of_writing_loses_a_passage_or_gives_one_away(kind):
    done = Counter()
    how = settings(
        max_examples=6,
        stateful_step_count=40,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Writers(kind, done), settings=how)

    assert set(done) == {*CHANGES, "refused", "rewind", "reopen"}
