"""Any mix of generating, keying, fog, undo, redo and reopening, against a plain list of what the
map has held. The views that are kept up edit by edit must be those of the file, read afresh."""

import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from companion.ink.access import Access
from companion.ink.districts.dealing import deal_district
from companion.ink.keying import MapKey
from companion.ink.pins import Pin
from companion.ink.view import GM, TABLE
from companion.store.campaign import Campaign
from tests.support.marks import ANA, change_a_pin, lifted

seeds = st.integers(0, 2**32).map(Random)
done = Counter()


class KeyedMap(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.campaign = Campaign.create(Path(self.folder.name, "maps.campaign"), "Maps")
        self.map = self.campaign.maps.create()
        self.held, self.at, self.generated = [{}], 0, False

    def teardown(self):
        try:
            self.reopen()
            self.campaign.maps.verify()
        finally:
            self.campaign.close()
            self.folder.cleanup()

    @property
    def key(self):
        return MapKey(self.map, Access.gm(ANA))

    def edited(self, what):
        self.at += 1
        self.held[self.at :] = [dict(self.map.marks)]
        done[what] += 1

    @rule(seed=st.integers(0, 999))
    def generate(self, seed):
        if not self.generated:
            self.map.add(ANA, "prepared", *deal_district(seed).marks)
            self.edited("generate")
            self.generated = True

    @rule(random=seeds)
    def change_pins(self, random):
        for _ in range(3):
            change_a_pin(self.key, random)
            self.edited("pin")

    @rule(random=seeds, part=st.sampled_from(["title", "aloud", "secret"]))
    def type(self, random, part):
        mark = self.key.place((random.uniform(0, 900), 300))
        self.edited("pin")
        for words in "一", "一行", "一行 🙂":
            self.key.write(mark, part, words)
        self.edited("type")

    @rule(random=seeds, lift=st.booleans())
    def fog(self, random, lift):
        x, y = random.uniform(0, 1500), random.uniform(0, 900)
        self.map.add(ANA, "fog", lifted(x, y, x + 400, y + 300, lift=lift))
        self.edited("fog")

    @rule(ways=st.lists(st.sampled_from([-1, 1]), min_size=1, max_size=6))
    def undo_and_redo(self, ways):
        for way in ways:
            go = self.map.undo if way < 0 else self.map.redo
            go(ANA)
            if self.at + way in range(len(self.held)):
                self.at += way
                done[go.__name__] += 1

    @rule()
    def reopen(self):
        views = [self.map.view(sight) for sight in (TABLE, GM)]
        self.campaign.close()
        self.campaign = Campaign.open(self.campaign.path)
        self.map = self.campaign.maps.open(1)
        assert views == [self.map.view(sight) for sight in (TABLE, GM)]

    @invariant()
    def the_map_is_as_it_was_shown(self):
        assert self.map.marks == self.held[self.at]
        found = [one for one in self.key.entries if one.found]
        bare = [(one.number, Pin(one.pin.points, title=one.pin.title)) for one in found]
        assert [(one.number, one.pin) for one in self.map.view(TABLE).key] == bare


def test_no_mix_of_keying_and_generating_loses_or_reveals_anything():
    how = settings(
        max_examples=6,
        stateful_step_count=25,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(KeyedMap, settings=how)
    assert set(done) == {"generate", "pin", "type", "fog", "undo", "redo"}
