"""Warnings about a pasted score sheet, for its author to check."""

from dataclasses import dataclass

from companion.games.cage_match.scenarios.error_messages import quoted


@dataclass(frozen=True, order=True)
class Query:
    line: int
    words: str
    left_out: str = ""  # the text that is not on the sheet; otherwise this is a guess

    def __str__(self) -> str:
        if self.left_out:
            return f"Line {self.line}: left out {quoted(self.left_out)}: {self.words}"
        return f"Line {self.line}: {self.words}"
