"""A real Table of Gadding-Thoth on a real file, with nothing scripted but the dice."""

import pytest

from companion.errors import Refusal
from companion.games.thoth.game import GAME
from companion.games.thoth.setup import HouseRules, Setup
from companion.rules.seats import HOST
from companion.table.table import Table
from tests.support.self_play import play_one
from tests.support.sitting import NAMES, Scripted

# Name, Armour, HP, Status, equipment.
PARTY = (
    ("Marl", 11, 9, 14, "Cutlass, Round shield, Lantern"),
    ("Zenobia", 9, 6, 11, "Short bow, Chalk"),
    ("Fennick", 10, 2, 7, "Frying pan"),
    ("Ash", 12, 10, 12, "Halberd, Buckler"),
)
MARL, ZENOBIA, FENNICK, ASH = range(1, 5)

WEIGHTS = {
    **dict.fromkeys(("UsePaper", "QuickFill", "SkipWriter", "Reassign", "GoHome"), 0.1),
    **dict.fromkeys(("Leave", "AddSeat", "StepAway", "Doom", "GoUp", "GoDown", "Dies"), 0.25),
    **dict.fromkeys(("ComeBack", "Attack", "Amend", "UseShield", "RepairShield", "Spawn"), 4),
    **dict.fromkeys(("HideMonster", "RevealMonster", "MoveToken"), 3),
    **dict.fromkeys(("Walk", "Regroup", "HealMonster", "WoundMonster", "MoveHidden"), 8),
    "FinishMap": 20,
    "ChangeForm": 20,
}


class Trip:
    def __init__(self, campaign, names=NAMES[:4], *, extra=2, seed=b"test", **house):
        self.chance = Scripted(seed)
        self.will_roll(str(extra))
        self.table = Table.start(
            campaign, GAME, Setup(house=HouseRules(**house)), names, self.chance
        )

    def set_out(self, party=PARTY):
        """Quick-filled districts, a party from paper, and the first level's map on the stage."""
        self.host("UsePaper", part="explorers")
        self.host("QuickFill", part="words")
        self.host("Unfold")
        for name, armour, hp, status, items in party:
            self.host("CopyExplorer", name=name, armour=armour, hp=hp, status=status, items=items)
        self.host("SetOut")
        self.host("ShowMap")
        return self

    @property
    def state(self):
        return self.table.state

    @property
    def scene(self):
        return self.table.view().scene

    @property
    def said(self):
        """What the last move told everyone."""
        told = self.table.journal().latest(20)
        return [each.text for each in told if each.step == self.state.step]

    def will_roll(self, *rolls):
        self.chance.script = list(rolls)

    def play(self, seat, move, /, **answers):
        self.table.send(seat, move, answers)

    def host(self, move, /, **answers):
        self.play(HOST, move, **answers)

    def gm(self, move, /, **answers):
        self.play(self.state.gm, move, **answers)

    def offer(self, seat, move):
        return GAME.offer(self.state, seat, GAME.moves[move])

    def refusal(self, seat, move, /, **answers):
        with pytest.raises(Refusal) as refused:
            self.play(seat, move, **answers)
        return str(refused.value)

    def explorer(self, number):
        return self.state.explorer(number)

    def meet(self, species, move="AddMonster"):
        self.gm(move, species=species)
        return self.state.level.monsters[-1].number

    def wander(self, random, moves):
        """Random moves, at least so many, and on until two levels and a blow have been seen."""
        struck = False
        for made in range(20 * moves):
            name = play_one(self.table, random, WEIGHTS)
            struck |= name == "Attack"
            yield name
            if made >= moves and struck and len(self.state.levels) >= 2:
                return
        raise AssertionError("The party never got anywhere.")
