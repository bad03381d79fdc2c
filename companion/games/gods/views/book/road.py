"""The cards of a quest's road, each of which is a page of the book."""

from typing import NamedTuple

from companion.games.gods.quest_state import Challenge, Quest
from companion.games.gods.rules.facts import SceneBegan
from companion.games.gods.rules.quest_generator import nature
from companion.games.gods.views.book.past import SagaPast
from companion.games.gods.views.challenges import challenge_page, picture_of
from companion.rules.pages import Facts, Row
from companion.rules.wording import capital, counted


class RoadCard(NamedTuple):
    row: Row
    facts: Facts  # of its own page


def road_of(past: SagaPast, number: int) -> list[RoadCard]:
    """The cards of a quest that has begun, secret ones included if it is under way."""
    quest, page = past.begun[number - 1], past.quests[number]
    if isinstance(quest, Quest):
        return cards_of(past, page, quest)
    scenes = past.scenes[number].items()
    return [_card(past, challenge_page(page, n), scene, quest.title) for n, scene in scenes]


def cards_of(past: SagaPast, page: str, quest: Quest) -> list[RoadCard]:
    cards = []
    for one in quest.road:
        row, facts = _card(past, challenge_page(page, one.number), one, quest.title)
        over = one.status in ("overcome", "bypassed")
        aside = capital(one.status) if over else counted(one.tokens, "threat")
        cards.append(RoadCard(row._replace(aside=aside, secret=one.status == "ahead"), facts))
    return cards


def _card(past: SagaPast, page: str, one: Challenge | SceneBegan, quest: str) -> RoadCard:
    picture = picture_of(past.saga, page, one.picture or one.kind)
    row = Row(capital(one.label), icon=f"challenge {picture}", page=page)
    return RoadCard(row, Facts(over=nature(one), under=f"On the road of {quest}."))
