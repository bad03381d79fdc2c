"""What ordinary, replacement and closing sentences have in common."""

from companion.games.cage_match.state import Match, Sentence
from companion.rules.offers import Text
from companion.rules.seats import Seat

LONGEST_SENTENCE = 400


def words(ask: str, default: str = "") -> Text:
    return Text(ask=ask, default=default, optional=True, longest=LONGEST_SENTENCE)


def record_sentence(match: Match, seat: Seat, text: str) -> Sentence:
    """It closes the one before to challenges and beads (C13, C47)."""
    match.changes = [c for c in match.changes if c.told >= match.told or c.questioned]
    match.told += 1
    match.auction = None
    match.sentence = Sentence(
        number=match.told, speaker=seat, teller=seat, round=match.round, text=text
    )
    return match.sentence


def reminder(match: Match, seat: Seat) -> str:
    character = match.players[seat].character
    trait = f" Trait: {character.trait.rstrip('.')}." if character.trait and character.alive else ""
    return _mentions(match, seat) + trait


def _mentions(match: Match, seat: Seat) -> str:
    """Whom this player's sentence may mention. It is never policed (C6)."""
    player, kind = match.players[seat], match.rules.character
    character, name = player.character, match.character_of(seat)
    if not character.alive:  # C10
        if match.rules.replacements and not player.stays_dead:
            return f"Bring in a new {kind}, or mention up to two of the others."
        return f"{name} is dead: mention up to two other players’ {kind}s."
    second = player.second and (player.second.name or f"your {match.rules.second_character}")
    if player.second and not player.second.alive:
        second = None
    if not player.revealed:
        if player.turns >= match.rules.hidden_turns:
            return f"You may now reveal your {kind}, or go on hinting at it."
        either = f", or tell of {second}" if second else ""
        return f"Only hint at your {kind}{either}. Mention at most one other player’s character."
    own = character.name or f"your {kind}"
    if not character.introduced:
        return f"Introduce {own}, and mention at most one other player’s {kind}."
    if second:
        return f"Mention {own} or {second}, and at most one other player’s character."
    others = "character" if player.second else kind
    return f"Mention {own}, and at most one other player’s {others}."
