"""The sample table: a campaign in its third quest, just after a patron has stepped in."""

from collections.abc import Callable, Sequence
from typing import Any

from companion.games.gods.cards import Card, Face, rank_of, suit_of
from companion.games.gods.rules.actions import Act
from companion.games.gods.rules.aftermath import Advance, Fade, PassTime, TakeGift, Triumph
from companion.games.gods.rules.favour import ALL, Cross, Please
from companion.games.gods.rules.heroes import MakeHero
from companion.games.gods.rules.pantheon import ClosePantheon, NameGod, Relate, Tie, TitleGod, Weave
from companion.games.gods.rules.quest_prep import (
    ChangeObject,
    ChangeReason,
    ChangeRoad,
    ChangeSides,
    NameQuest,
    RollQuest,
)
from companion.games.gods.rules.rulings import CallOnPatron, Rule
from companion.games.gods.rules.scenes import Brief, NextScene
from companion.games.gods.sample_book import prepare_the_next_quest, write_the_book
from companion.games.gods.sample_story import tell_the_first_quest
from companion.games.gods.setup import Setup
from companion.games.gods.state import Saga
from companion.games.gods.tables import BEST_TRAIT, Hazard, Link, Purpose, Reason, Target, Trait
from companion.rules.game import Sample
from companion.rules.model import Frozen
from companion.rules.seats import HOST, Seat

NAMES = ("Imogen", "Noor", "Kwame", "Yuki", "Tomas")
_GODS: tuple[tuple[Face, str, str, Face, Link, str], ...] = (
    ("JD", "Tavi", "Roads", "QH", "Ally", "Lovers"),
    ("KH", "Korrin", "War", "KD", "Owing", "Liege and vassal"),
    ("QC", "Ilvane", "Forests", "KC", "Enemy", "Once wed"),
    ("KD", "Aurex", "Sun", "QD", "Ally", "Siblings"),
    ("QD", "Melisse", "Harvest", "KH", "Enemy", ""),
    ("KC", "Brontor", "Storms", "KS", "Ally", "Twins"),
    ("QH", "Sefa", "Love", "KH", "Creditor", ""),
    ("KS", "Ondros", "Sea", "QD", "Creditor", ""),
    ("QS", "Nyssa", "Night", "KD", "Enemy", "Rivals"),
)
_TITLES: tuple[tuple[Face, str, str], ...] = (
    ("KS", "god", "Lord of the Ninth Wave"),
    ("QD", "goddess", "The Gleaner"),
    ("QC", "goddess", "Keeper of the Seed"),
    ("QH", "goddess", "Who Ends Wars"),
    ("QS", "goddess", "The Last Awake"),
)
_HEROES: tuple[tuple[str, tuple[Trait, Trait, Trait], str], ...] = (
    ("Thalia", ("Wisdom", "Travel", "Speech"), "a voice that parts water"),
    ("Doran", ("Warfare", "Craft", "Travel"), "the unbreaking spear"),
    ("Ione", ("Craft", "Wisdom", "Speech"), "a cloak of leaves"),
    ("Kestor", ("Travel", "Warfare", "Speech"), "a lantern that shows lies"),
)


def play_sample(
    start: Callable[[Frozen, Sequence[str]], Sample[Saga]], names: Sequence[str] = NAMES
) -> None:
    table = start(Setup(), names)
    _found(table)
    seats = table.state.company
    first, second, last = seats[0], seats[1 % len(seats)], seats[-1]

    _brief(table, "The Red Harvest", ("Defeat", "monster", "the Bronze Boar"), "evil", "QD", "KH")
    _win(table)
    _deeds(table, Please(hero=last, god="QD"), 3)
    _deeds(table, Please(hero=ALL if seats[1:] else first, god="QH"), 2)
    _close(
        table,
        ("QD", "KC", "Owing", "Brontor’s rain put out the fields that the Boar had fired."),
        ("KH", "KC", "Ally", "They drank to the Boar together."),
        ("QC", "QD", "Ally", "Ilvane hid the last of the seed corn in her woods."),
    )
    tell_the_first_quest(table)
    _brief(table, "The Ninth Wave", ("Find", "person", "the Veiled Sibyl"), "needed", "JD", "KS")
    _win(table)
    _deeds(table, Cross(hero=second, god="KS"), 2)
    _deeds(table, Cross(hero=seats[2 % len(seats)], god="KC"), 3)
    _close(
        table,
        ("JD", "KS", "Enemy", "Tavi’s heroes led the Sibyl away from the sea."),
        ("KS", "QH", "Owing", "Sefa talked him out of drowning the coast."),
        ("QS", "QC", "Ally", "The Sibyl was hidden by both night and leaves."),
        ("KD", "KC", "Enemy", "Brontor’s clouds hid her flight from the sun."),
        gift=last,
    )
    road: list[Hazard] = ["mountains", "swamp", "army", "magic"]
    aim: tuple[Purpose, Target, str] = ("Steal", "item", "the Sun-lamp")
    _brief(table, "The Stolen Dawn", aim, "favourite", "KD", "KS", road)
    prepare_the_next_quest(table)
    table.play(HOST, NextScene())
    while table.state.underway().open:
        table.play(second, Act(trait="Travel", face=5))
    table.play(HOST, NextScene())
    table.play(last, Act(trait="Speech", face=1))
    table.play(second, Act(trait="Wisdom", face=3))
    _draw(table, first, "Speech", "QS")
    table.play(HOST, Rule(ruling="neither"))
    table.play(first, CallOnPatron(god="JD"))
    write_the_book(table)


def _found(table: Sample[Saga]) -> None:
    for card, name, domain, other, link, tie in _GODS:
        table.play(HOST, NameGod(card=card, name=name, domain=domain))
        table.play(HOST, Relate(other=other, link=link, tie=tie))
    table.play(HOST, Tie(god="JD", other="KD", tie="Child and parent"))
    for card, word, epithet in _TITLES:
        table.play(HOST, TitleGod(god=card, word=word, epithet=epithet))
    table.play(HOST, ClosePantheon())
    for index, seat in enumerate(table.state.players):
        name, (best, second, third), gift = _HEROES[index % len(_HEROES)]
        answers: dict[str, Any] = {"best": best, "second": second, "third": third}
        # Past the fourth, a hero takes the name and the Gift that are suggested.
        answers |= {"name": name, "gift": gift} if index < len(_HEROES) else {}
        table.play(seat, MakeHero.model_construct(**answers))


def _brief(
    table: Sample[Saga],
    title: str,
    aim: tuple[Purpose, Target, str],
    reason: Reason,
    giver: Face,
    opposed: Face,
    road: Sequence[Hazard] = (),
) -> None:
    oracle, (purpose, target, label) = table.state.oracle, aim
    table.play(HOST, RollQuest())
    table.play(oracle, ChangeObject(purpose=purpose, target=target))
    table.play(oracle, NameQuest(name=title, label=label))
    table.play(oracle, ChangeReason(reason="evil"))
    table.play(oracle, ChangeSides(side="giver", god=giver))
    table.play(oracle, ChangeReason(reason=reason))
    table.play(oracle, ChangeSides(side="opposed", god=opposed))
    for challenge, kind in zip(table.state.prepared[0].road[:-1], road, strict=False):
        table.play(oracle, ChangeRoad(challenge=challenge.number, change="pick", kind=kind))
    table.play(HOST, Brief())


def _draw(table: Sample[Saga], seat: Seat, trait: Trait, card: Card) -> None:
    table.play(seat, Act(trait=trait, gift=1, rank=rank_of(card), suit=suit_of(card)))


def _deeds(table: Sample[Saga], deed: Please | Cross, times: int) -> None:
    for _ in range(times):
        table.play(HOST, deed)


def _best(table: Sample[Saga], seat: Seat) -> Trait:
    traits = table.state.heroes[seat].traits
    return max(traits, key=traits.__getitem__)


def _win(table: Sample[Saga]) -> None:
    """The heroes take turns with real dice, which fall well enough."""
    turn = 0
    while not table.state.underway().won:
        if not table.state.underway().open:
            table.play(HOST, NextScene())
        seat = table.state.company[turn % len(table.state.company)]
        table.play(seat, Act(trait=_best(table, seat), face=(4, 6, 1, 5, 6, 3)[turn % 6]))
        turn += 1


def _close(
    table: Sample[Saga], *woven: tuple[Face, Face, Link, str], gift: Seat | None = None
) -> None:
    table.play(HOST, Triumph())
    for god, other, link, cause in woven:
        table.play(HOST, Weave(god=god, other=other, link=link, cause=cause))
    table.play(HOST, PassTime(long=False))
    for seat in table.state.company:
        traits = table.state.heroes[seat].traits
        rising = max((t for t in traits if traits[t] < BEST_TRAIT), key=traits.__getitem__)
        table.play(seat, Advance(trait=rising))
    if gift:
        table.play(gift, TakeGift(giver="QD", gift="a sheaf that never spoils"))
    table.play(HOST, Fade())
