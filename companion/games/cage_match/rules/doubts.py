"""Claims that go against what the app tracked. The table rules on each before anyone wins."""

from companion.errors import Refusal
from companion.games.cage_match.rules import claims
from companion.games.cage_match.rules.scoring import say_of_line
from companion.games.cage_match.rules.scoring_progress import counting, doubt_in_question
from companion.games.cage_match.rules.stock import held
from companion.games.cage_match.scenarios.score_sheet import Line
from companion.games.cage_match.state import Match
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Offer, Option
from companion.rules.seats import Seat
from companion.rules.wording import counted, listed


def question(match: Match, line: Line, seat: Seat) -> str:
    claimed = seat in claims.claimants(match, line)
    return f"Does {match.name(seat)} {'earn' if claimed else 'escape'} it?"


def what_was_tracked(match: Match, line: Line, seat: Seat) -> str:
    name, cast = match.character_of(seat), match.players[seat].character.cast
    match line.node.auto or line.needs:
        case "first-death" if match.deaths:
            return f"{match.character_of(match.deaths[0])} died first."
        case "first-death":
            return "Nobody died."
        case "died":
            return f"{name} never died."
        case "second-died":
            return f"{match.name(seat)}’s {match.rules.second_character or 'other'} did not die."
        case "alive" | "sole-survivor" | "two-survivors" | "three-survivors":
            if seat in match.survivors:
                return f"{counted(len(match.survivors), 'character')} survived."
            return f"{name} {'is dead' if seat in match.in_story else 'was not there at the end'}."
    holders = line.node.of or [cast]
    return listed([f"{holder or name} holds {held(match, holder)}%" for holder in holders]) + "."


class SettleDoubt(Move[Match]):
    """The table outranks the app, so the claim may stand."""

    title = "Settle a doubt"
    by_host = True

    stands: bool

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        counting(match)
        doubt = doubt_in_question(match)
        if doubt is None:
            raise Refusal("No claim is in doubt now.")
        line, claimant = doubt
        options = (
            Option(value=False, label="No: go by the facts"),
            Option(value=True, label="Yes: it stands"),
        )
        stands = Choice(ask=question(match, *doubt), options=options)
        about = f"line {line.number} of {claimant}"
        return Offer(label="Settle it", about=about, fields={"stands": stands})

    def apply(self, match: Match, play: Play) -> None:
        doubt = doubt_in_question(match)
        assert doubt is not None
        line, seat = doubt
        if self.stands:
            told = f"The table takes {match.name(seat)}’s word over the facts."
        else:
            claims.go_by_the_facts(match, line, seat)
            told = f"{match.name(seat)}’s claim is put right by the facts."
        claims.uphold(match, line, seat)
        say_of_line(play, told, line, seat)
