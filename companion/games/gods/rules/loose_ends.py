"""Loose ends, which each recap shows until they are tied up."""

from companion.errors import Refusal
from companion.games.gods.rules.facts import TiedUp
from companion.games.gods.rules.questions import LONGEST_LINE
from companion.games.gods.state import Saga
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Offer, Option, Text
from companion.rules.seats import Seat


class AddHook(Move[Saga]):
    title = "Note a loose end"
    by_host = True

    hook: str

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        hook = Text(ask="What should the table remember?", longest=LONGEST_LINE)
        return Offer(label=AddHook.title, hint="Shown in each recap", fields={"hook": hook})

    def apply(self, saga: Saga, play: Play) -> None:
        saga.hooks.append(self.hook)
        play.say("A loose end is noted.", quote=self.hook)


class CloseHook(Move[Saga]):
    title = "Tie up a loose end"
    by_host = True

    hook: int

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if not saga.hooks:
            raise Refusal("There are no loose ends.")
        options = tuple(Option(value=index, label=hook) for index, hook in enumerate(saga.hooks))
        hook = Choice(ask="Which is settled?", look="line", options=options)
        return Offer(label=CloseHook.title, about=str(len(options)), fields={"hook": hook})

    def apply(self, saga: Saga, play: Play) -> None:
        hook = saga.hooks.pop(self.hook)
        play.say("A loose end is tied up.", quote=hook, data=TiedUp(hook=hook))
