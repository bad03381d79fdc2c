"""Collects a move's answers one at a time: who, then each field, then any confirmation.

The last answer makes the move. A field with one option is skipped, and a `quiet` one starts out
answered.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from companion.errors import Refusal
from companion.rules.offers import Action, Choice, Field, Offer, Option, Text, Value
from companion.rules.seats import Place, Seat

WHO, SURE = "?who", "?sure"


@dataclass(frozen=True)
class Question:
    name: str
    field: Field


class MoveForm:
    def __init__(
        self,
        action: Action,
        places: list[Place],
        seat: Seat | None = None,
        *,
        now: Callable[[], Action] | None = None,
    ) -> None:
        """With no `seat`, it is asked for. `now` gives the action as others' moves have left it."""
        self.action, self._places, self._fixed_seat = action, places, seat
        self._given: dict[str, Value] = {}
        self._now = now
        self._set_aside: dict[str, Value] = {}  # a refused answer, and all that followed it
        self.overrides: dict[str, Value] = {}  # answers given unasked, and quiet fields changed

    @property
    def seat(self) -> Seat | None:
        who = self._given.get(WHO)
        return self._fixed_seat if who is None else Seat(int(who))

    @property
    def offer(self) -> Offer | None:
        return None if self.seat is None else self.action.offers[self.seat]

    @property
    def title(self) -> str:
        return (self.offer and self.offer.title) or self.action.title

    @property
    def begun(self) -> bool:
        return bool(self._given)

    def questions(self) -> list[Question]:
        """What is still to be asked, as far as can be told from the answers so far."""
        offer = self.offer
        if offer is None:
            return [Question(WHO, self._who())]
        questions = [Question(n, f) for n, f, value in self._walk(offer.fields) if value is None]
        if offer.confirm and SURE not in self._given:
            yes = Option(value=True, label=offer.label)
            questions.append(
                Question(SURE, Choice(ask=offer.confirm, options=(yes,), default=True))
            )
        return questions

    def answer(self, value: Value) -> None:
        name = self.questions()[0].name
        self._given |= self._set_aside | {name: value}
        self._set_aside = {}

    def reopen(self) -> str:
        """Go back to words that another's move has since ruled out, if any, and say why."""
        action = self._now() if self._now else self.action
        offer = None if self.seat is None else action.offers.get(self.seat)
        for name, field, value in self._walk(offer.fields if offer else {}):
            if isinstance(field, Text) and field.taken and name in self._given:
                try:
                    field.checked(value)
                except Refusal as refusal:
                    asked = list(self._given)
                    self._set_aside = {n: self._given.pop(n) for n in asked[asked.index(name) :]}
                    self.action = action
                    return str(refusal)
        return ""

    def refused(self, name: str) -> str:
        """The words that a reopened question had been given."""
        return str(self._set_aside.get(name, ""))

    @property
    def stands(self) -> bool:
        """Whether each answer so far is still among its options."""
        return all(
            (option := field.find(value)) and not option.refused
            for name, field, value in self._walk(self.offer.fields if self.offer else {})
            if name in self._given and isinstance(field, Choice)
        )

    def back(self) -> None:
        self._set_aside = {}
        self._given.popitem()

    def answers(self) -> dict[str, Value]:
        fields = self.offer.fields if self.offer else {}
        return {name: value for name, _, value in self._walk(fields) if value is not None}

    def trail(self) -> list[str]:
        """The answers so far, in words."""
        words = [self._name(p) for p in self._places if p.seat == self._given.get(WHO)]
        for name, field, value in self._walk(self.offer.fields if self.offer else {}):
            if name in self._given or (name in self.overrides and name not in self.quiet_fields()):
                options = field.options if isinstance(field, Choice) else ()
                words.append(next((o.label for o in options if o.value == value), str(value)))
        return words

    def quiet_fields(self) -> dict[str, Choice]:
        """Pre-filled fields. Until the seat is known, as most seats would have them."""
        offers = [self.offer] if self.offer else list(self.action.offers.values())
        found: dict[str, list[Choice]] = {}
        for offer in offers:
            for name, field in offer.fields.items():
                if isinstance(field, Choice) and field.quiet and len(field.options) > 1:
                    found.setdefault(name, []).append(field)
        return {name: _most_open(fields) for name, fields in found.items()}

    def _walk(self, fields: dict[str, Field]) -> Iterator[tuple[str, Field, Value | None]]:
        for name, field in fields.items():
            value = self._given.get(name, self.overrides.get(name))
            if isinstance(field, Choice):
                if field.quiet:
                    value = self.overrides.get(name, field.default)
                elif len(field.options) == 1:
                    value = field.options[0].value
            yield name, field, value
            if isinstance(field, Choice) and (option := field.find(value)):
                yield from self._walk(option.then)

    def _name(self, place: Place) -> str:
        return self.action.names.get(place.seat, place.name)

    def _who(self) -> Choice:
        offers = self.action.offers
        says_more = len({(offer.label, offer.hint) for offer in offers.values()}) > 1
        options = tuple(
            Option(
                value=place.seat,
                label=self._name(place),
                seat=place.seat,
                note=offer.hint or offer.label if offer and says_more else "",
                refused=self._why_not(offer) if offer else self.action.refusals.get(place.seat, ""),
            )
            for place in self._places
            if (offer := offers.get(place.seat)) or place.status != "gone"
        )
        return Choice(ask=self.action.who or "Who?", look="seat", options=options)

    def _why_not(self, offer: Offer) -> str:
        for name, value in self.overrides.items():
            field = offer.fields.get(name)
            if isinstance(field, Choice) and (option := field.find(value)) and option.refused:
                return option.refused
        return ""


def _most_open(fields: list[Choice]) -> Choice:
    """One field for many seats: an option is open if it is open to any of them."""
    defaults = [field.default for field in fields]
    options = tuple(
        min(variants, key=lambda option: bool(option.refused))
        for variants in zip(*(field.options for field in fields), strict=False)
    )
    return fields[0].model_copy(
        update={"options": options, "default": max(defaults, key=defaults.count)}
    )
