"""What a seat may do now, as data from which a console or a phone draws its controls."""

from typing import Literal

import pydantic

from companion.errors import Refusal
from companion.rules.model import Frozen
from companion.rules.seats import Seat, as_seen, same_name

Value = bool | int | str


class Option(Frozen):
    value: Value
    label: str
    note: str = ""
    seat: Seat | None = None  # shows that seat's medallion
    icon: str = ""
    emblem: str = ""  # one of the game's own pictures, for its own picker to draw
    warns: bool = False  # the note is a warning
    refused: str = ""  # why it cannot be chosen
    place: int | None = None  # from 0: where it stays, with its key, while others come and go
    # Further fields, asked after this option. A plain `{}` would be deep-copied for each one.
    then: "dict[str, Field]" = pydantic.Field(default_factory=dict)


class Choice(Frozen):
    kind: Literal["choice"] = "choice"
    ask: str
    options: tuple[Option, ...]
    look: Literal["chip", "seat", "die", "card", "line"] = "chip"
    default: Value | None = None
    quiet: bool = False  # stands at its default unless someone changes it
    unfolded: bool = False  # a phone lays out every option, so the default is not taken unseen
    private: bool = False  # which options are refused is a secret

    def find(self, value: object) -> Option | None:
        return _find(self.options, value)

    def checked(self, value: object) -> Option:
        option = self.find(value)
        if option is None:
            raise Refusal(f"“{value}” is not one of the answers to “{self.ask}”")
        if option.refused:
            raise Refusal(option.refused)
        return option

    def in_public(self) -> "Choice":
        if not self.private:
            return self
        options = tuple(o.model_copy(update={"refused": "", "note": ""}) for o in self.options)
        return self.model_copy(update={"options": options})


class Number(Frozen):
    kind: Literal["number"] = "number"
    ask: str
    low: int
    high: int
    default: int | None = None
    others: tuple[Option, ...] = ()  # answers that are not numbers, such as a green bead
    before: str = ""  # the button reads: before, the number, after
    after: str = ""
    purse: int | None = None  # what the number is taken from, to show what would be left

    def checked(self, value: object) -> Value:
        if other := _find(self.others, value):
            if other.refused:
                raise Refusal(other.refused)
            return other.value
        if type(value) is not int or not self.low <= value <= self.high:
            if self.low > self.high:
                raise Refusal(f"“{self.ask}” cannot be answered with a number now.")
            raise Refusal(f"“{self.ask}” takes a whole number from {self.low} to {self.high}.")
        return value


class Text(Frozen):
    kind: Literal["text"] = "text"
    ask: str
    default: str = ""
    optional: bool = False
    longest: int = 600
    lines: bool = False  # keeps its line breaks
    suggestions: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()  # answers that are in use, as is any that looks the same

    def checked(self, value: object) -> str:
        if not isinstance(value, str):
            raise Refusal(f"“{self.ask}” takes text.")
        text = tidy(value, lines=self.lines)
        # What an older campaign holds may be offered back, though it could not be typed afresh.
        offered = text in (self.default, *self.suggestions)
        if not offered and not as_seen(text):
            text = ""
        if not text and not self.optional:
            raise Refusal(f"“{self.ask}” cannot be left empty.")
        if len(text) > self.longest:
            raise Refusal(f"That is {len(text)} characters long, and {self.longest} is the most.")
        for other in self.taken:
            if text.casefold() == other.casefold() or (not offered and same_name(text, other)):
                raise Refusal(f"“{text}” is taken at this table.")
        return text


Field = Choice | Number | Text
Fields = dict[str, Field]


class Offer(Frozen):
    label: str
    hint: str = ""
    title: str = ""  # heads its questions, where the move's own title would mislead
    about: str = ""  # names what the move acts on; a move that quotes something else is stale
    fields: Fields = pydantic.Field(default_factory=dict)
    confirm: str = ""  # a question to ask first
    curtained: bool = False  # offered only where its seat's secrets may show
    moot: tuple[str, ...] = ()  # fields that a move sent a moment ago may still answer, in vain
    direct: bool = False  # made by handling something on a panel, so it gets no button

    def in_public(self) -> "Offer":
        """The offer as someone who may not know this seat's secrets is shown it."""
        if not any(isinstance(f, Choice) and f.private for f in self.fields.values()):
            return self
        fields = {n: f.in_public() if isinstance(f, Choice) else f for n, f in self.fields.items()}
        return self.model_copy(update={"fields": fields})

    def checked(self, given: dict[str, object]) -> dict[str, Value]:
        """The answers, tidied and with defaults filled in; or a refusal."""
        answers: dict[str, Value] = {}
        waiting = list(self.fields.items())
        while waiting:
            name, field = waiting.pop(0)
            value = given.get(name, field.default)
            if value is None:
                raise Refusal(f"“{field.ask}” needs an answer.")
            if isinstance(field, Choice):
                option = field.checked(value)
                answers[name] = option.value
                waiting += option.then.items()
            else:
                answers[name] = field.checked(value)
        if unasked := given.keys() - answers.keys() - set(self.moot):
            raise Refusal(f"“{self.label}” does not ask for {', '.join(sorted(unasked))} now.")
        return answers


class Action(Frozen):
    """One kind of move: who can make it, and why the others cannot."""

    name: str
    title: str
    key: str
    icon: str
    who: str  # the question that picks its seat; empty when the seat goes without saying
    offers: dict[Seat, Offer]
    refusals: dict[Seat, str]
    names: dict[Seat, str] = {}  # where a seat goes by a character's name

    @property
    def why_not(self) -> str:
        """The reason that most seats are given."""
        reasons = list(self.refusals.values())
        return max(reasons, key=reasons.count, default="")


def tidy(text: str, *, lines: bool = False) -> str:
    """Typed or pasted text without stray spacing, control codes or broken surrogates."""
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    clean = "".join(c for c in whole if c.isspace() or not _is_code(c))
    if lines:
        return "\n".join(line.rstrip() for line in clean.splitlines()).strip()
    return " ".join(clean.split())


def _is_code(character: str) -> bool:
    return character < " " or "\x7f" <= character <= "\x9f" or character in "\ufffe\uffff"


def _find(options: tuple[Option, ...], value: object) -> Option | None:
    # True equals 1 in Python, but is no answer to "which face?".
    return next((o for o in options if o.value == value and type(o.value) is type(value)), None)
