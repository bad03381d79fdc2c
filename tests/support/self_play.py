"""Plays any game from its offers alone, as a console would."""

from companion.errors import Refusal
from companion.rules.offers import Choice, Number
from companion.rules.seats import HOST

WORDS = (
    "",
    "The lamps go out.",
    "Something <b>knocks</b> & waits.",
    "夜のフェリー 🙂",
    "A long sentence that goes on, " * 5 + "and stops.",
)


def answers_for(offer, random):
    answers, waiting = {}, list(offer.fields.items())
    while waiting:
        name, field = waiting.pop(0)
        if isinstance(field, Choice):
            open_options = [option for option in field.options if not option.refused]
            if field.private and not open_options:  # to withhold the offer would tell a secret
                raise Refusal(field.options[0].refused)
            option = random.choice(open_options)
            answers[name] = option.value
            waiting += option.then.items()
        elif isinstance(field, Number):
            numbers = range(field.low, min(field.high, field.low + 12) + 1)
            others = [other.value for other in field.others if not other.refused]
            answers[name] = random.choice([*numbers, *others])
        elif field.optional:
            answers[name] = random.choice(WORDS)[: field.longest]
        else:
            answers[name] = f"Name {random.randrange(10**9)}"
    return answers


def random_move(table, random, weights):
    """(seat, move name, answers, about). Mostly what the console puts forward, but anything may
    come. `weights` scales how often a move is chosen, by its name."""
    game, state, sheet = table.game, table.state, table.sheet()
    shelved = {name for shelf in sheet.shelves for name in shelf.moves}
    if sheet.checklist:
        shelved.add(sheet.checklist.move)

    def weight(name):
        return weights.get(name, 1) * (40 if name == sheet.main else 6 if name in shelved else 0.6)

    draws = {name: random.expovariate(rate) for name in game.moves if (rate := weight(name))}
    for name in sorted(draws, key=draws.get):
        seats = [HOST] if game.moves[name].by_host else [place.seat for place in state.seats]
        for seat in random.sample(seats, len(seats)):
            try:
                offer = game.offer(state, seat, game.moves[name])
                return seat, name, answers_for(offer, random), offer.about
            except Refusal:
                continue
    raise AssertionError("The game is stuck: no move is offered.")


CAGE_MATCH_WEIGHTS = {
    "Bid": 0.3,
    "DropOut": 2,
    "Challenge": 3,
    "Fate": 0.5,
    "Give": 0.3,
    "Claim": 5,
    "HandIn": 40,
    "GoBack": 0.3,
    "TurnTo": 0.1,
    "Leave": 0.15,
    "AddSeat": 0.2,
    "StepAway": 0.4,
    "ComeBack": 4,
    "VoteToEnd": 0.08,
    "Reroll": 5,
    "Peek": 3,
}


def play_one(table, random, weights=CAGE_MATCH_WEIGHTS):
    """Make a random move, and return its name."""
    seat, name, answers, about = random_move(table, random, weights)
    table.send(seat, name, answers, about=about)
    return name


def play_out(table, random, weights=CAGE_MATCH_WEIGHTS, most=4000):
    """Play to a result, yielding each move's name after it is made."""
    for _ in range(most):
        yield play_one(table, random, weights)
        if table.game.summary(table.state).standings:
            return
    raise AssertionError(f"No result after {most} moves.")
