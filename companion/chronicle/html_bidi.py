"""Words as HTML, each running its own way."""

from html import escape

from companion.bidi import has_backward, runs_backward, split_at_names


def way(text: str) -> str:
    """The attribute for an element that holds this text."""
    if not has_backward(text):
        return ""
    return ' dir="rtl"' if runs_backward(text) else ' dir="ltr"'


def words(text: str) -> str:
    """For an element that has the text's `way`."""
    return escape(text) if runs_backward(text) else sentence(text)


def inside(text: str) -> str:
    """For a cell, which keeps to its column's side whichever way its words run."""
    return apart(text) if runs_backward(text) else sentence(text)


def sentence(text: str) -> str:
    """One of the app's own, which runs from the left whoever is named in it."""
    parts = enumerate(split_at_names(text))
    return "".join(apart(part) if index % 2 else escape(part) for index, part in parts)


def apart(text: str) -> str:
    """A player's own words, among others that may run the other way."""
    return f"<bdi>{escape(text)}</bdi>" if has_backward(text) else escape(text)
