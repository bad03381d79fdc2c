"""What is fixed for a whole expedition: its house rules."""

from typing import Literal

from companion.rules.model import Frozen


class HouseRules(Frozen):
    open_maps: bool = False  # T-5
    swap_status_tests: bool = False  # T-17
    attack: Literal["vs_armour", "stunt", "auto_hit"] = "vs_armour"  # T-35
    zero_hp: Literal["gm", "dead"] = "gm"  # T-40


class Setup(Frozen):
    house: HouseRules = HouseRules()
