"""What is fixed for a whole campaign of quests."""

from typing import Annotated

from pydantic import Field

from companion.rules.model import Frozen

LONGEST_TITLE = 48


class HouseRules(Frozen):
    natural_one_tragedy: bool = False  # G-17
    counted_one_is_tragedy: bool = False  # G-37


class Setup(Frozen):
    title: Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE)] = "The Age of Bronze"
    oracle: Annotated[int, Field(ge=0)] = 0  # the first Oracle's place among the names given
    shared_deck: bool = False
    house: HouseRules = HouseRules()
