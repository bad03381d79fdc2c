"""The errors that people are meant to read."""


class CompanionError(Exception):
    """Something could not be done. The message names the cause, in the user's terms."""

    @property
    def advice(self) -> str:
        """A way on, for the command line. The app offers buttons instead."""
        return ""


class Refusal(CompanionError):
    """The rules do not allow that move now. The message is also the disabled button's tooltip."""
