"""The big moments of a saga, made from what a move has told everyone."""

from collections.abc import Iterator, Sequence

from companion.games.gods.cards import FACES, Card, Face, a_card, card_name
from companion.games.gods.rules.facts import QuestBegan, QuestEnded, Resulted
from companion.games.gods.rules.name_ideas import god_of
from companion.games.gods.state import Action, Effects, Saga
from companion.games.gods.views.faces import faces, god_key, hero_key
from companion.rules.happenings import Happening
from companion.rules.model import Frozen
from companion.rules.moments import Figure, Moment
from companion.rules.seats import Seat
from companion.rules.turn import Turn
from companion.rules.wording import capital, listed

_FANNED = 4


class Piece(Frozen):
    """A playing card, which may be a god's; or else a die."""

    card: Card | None = None
    die: int | None = None
    god: Figure | None = None


class CardTurned(Moment):
    """A hero draws a god."""

    piece: Piece


class GodNamed(Moment):
    piece: Piece


class Intervened(Moment):
    helper: Piece
    drawn: Piece
    counts: int  # in place of five


class Extreme(Moment):
    """A Tragedy or a Legendary success."""

    tragic: bool
    pieces: tuple[Piece, ...]  # the gods whom it moves; with none, the roll or the card
    ribbon: str
    threats: int  # that come, or go
    summons: bool


class QuestMoment(Moment):
    won: bool
    heroes: tuple[Figure, ...]


def moments(before: Saga, saga: Saga, told: Sequence[Happening]) -> Iterator[Moment]:
    named = [god for god in saga.named if not before.is_named(god)]
    if len(named) == 1:  # a pantheon from paper is no news to the table
        yield _named(saga, named[0])
    if action := saga.action:
        was = before.action if before.action and before.action.step == action.step else None
        if action.step == saga.step and action.card and action.card in FACES:
            yield _turned(saga, action, action.card)
        if was and action.intervention and not was.intervention:
            yield _intervened(saga, action)
        earlier, effects = was.effects.result if was and was.effects else None, action.effects
        fresh = effects and effects.result != earlier and any(one.fact(Resulted) for one in told)
        if fresh and effects and effects.result in ("Tragedy", "Legendary success"):
            yield _extreme(saga, action, effects)
    for one in told:
        if began := one.fact(QuestBegan):
            yield QuestMoment(
                headline=began.title,
                overline=f"Quest {began.number} begins",
                words=f"{began.goal}, for {began.given_by}.",
                plate=_oracle(saga, "sets the scene"),
                won=False,
                heroes=tuple(_hero(saga, seat) for seat in saga.at_hand),
            )
        elif (ended := one.fact(QuestEnded)) and ended.outcome == "Won" and saga.aftermath:
            yield QuestMoment(
                headline="The quest is won",
                overline=ended.title,
                words=f"{ended.deed}.",
                plate=Turn(who="", does="It will be sung of"),
                won=True,
                heroes=tuple(_hero(saga, seat) for seat in saga.aftermath.gifts),
            )


def _oracle(saga: Saga, does: str) -> Turn:
    turn = Turn.of(saga, saga.oracle, does)
    return turn.model_copy(update={"who": f"{turn.who}, the Oracle,"})


def _hero(saga: Saga, seat: Seat) -> Figure:
    bust = faces(saga)[hero_key(saga.heroes[seat])]
    return Figure(name=bust.name, player=saga.name(seat), colour=bust.colour, face=bust.portrait)


def _card(saga: Saga, card: Card) -> Piece:
    if card not in FACES:
        return Piece(card=card)
    god = Figure(name=saga.god_name(card))
    if bust := faces(saga).get(god_key(card)):
        god = Figure(name=bust.name, note=saga.gods[card].domain, face=bust.portrait)
    return Piece(card=card, god=god)


def _named(saga: Saga, card: Face) -> GodNamed:
    god = saga.gods[card]
    return GodNamed(
        headline=god.name,
        overline="A new god",
        words=f"{capital(god_of(god.domain))}.",
        plate=Turn(who="", does=f"Takes the {card_name(card)}"),
        piece=_card(saga, card),
    )


def _turned(saga: Saga, action: Action, god: Face) -> CardTurned:
    hero, named = saga.heroes[action.seat], saga.is_named(god)
    return CardTurned(
        headline=saga.god_name(god) if named else "A nameless god",
        overline="A god takes notice",
        words=f"{hero.name} tried {action.trait}, and drew the {card_name(god)}.",
        plate=None if action.effects else _oracle(saga, "gives a ruling"),
        piece=_card(saga, god),
    )


def _intervened(saga: Saga, action: Action) -> Intervened:
    plea, hero = action.intervention, saga.heroes[action.seat].name
    assert plea and action.card
    drawn, kind = saga.the_god(action.card), plea.by == "patron"
    helper = saga.the_god(plea.god, first=True)
    return Intervened(
        headline="Intervention",
        overline=f"{'A patron' if kind else 'An enemy'} steps in",
        words=f"{helper} wins {drawn} over to {hero}’s side."
        if kind
        else f"{helper} turns {drawn} against {hero}.",
        plate=Turn(who=helper, does="is now in debt"),
        helper=_card(saga, plea.god),
        drawn=_card(saga, action.card),
        counts=10 if kind else 1,
    )


def _extreme(saga: Saga, action: Action, effects: Effects) -> Extreme:
    tragic, hero = effects.result == "Tragedy", saga.heroes[action.seat].name
    moods = ("Offended", "Enemy") if tragic else ("Pleased",)
    moved = [
        change
        for change in effects.shifts
        if change.seat == action.seat and change.now in moods and change.was != "Patron"
    ]
    gods, standings = [change.god for change in moved], {change.now for change in moved}
    card, own = action.card, _card(saga, action.card) if action.card else Piece(die=action.die)
    words = f"{hero} drew {a_card(card)}" if card else f"{hero} rolled a {action.die}"
    if watchers := [saga.the_god(god) for god in gods if god != card]:
        who = listed(watchers) if len(watchers) < _FANNED else f"{len(watchers)} gods"
        words += f", and {who} {'was' if len(watchers) == 1 else 'were'} watching"
    elif not tragic:
        words += f", for {effects.total} in all"
    return Extreme(
        headline="Tragedy" if tragic else "Legendary",
        words=f"{words}.",
        plate=_oracle(saga, "tells it") if tragic else Turn.of(saga, action.seat, "tells how"),
        tragic=tragic,
        pieces=tuple(_card(saga, god) for god in gods[:_FANNED]) or (own,),
        ribbon=standings.pop() if len(standings) == 1 else "Angered" * bool(gods),
        threats=abs(effects.tokens),
        summons=effects.summoned,
    )
