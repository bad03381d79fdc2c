"""Composes a portrait as SVG, 200 by 260, for the stage, the phones and the exports alike."""

import base64
import re
from functools import cache, lru_cache
from typing import Literal

from companion.data import RESOURCES
from companion.portraits.busts import Bust
from companion.portraits.kit import COLOURS, Portrait

Mood = Literal["calm", "angry", "dead"]

WIDTH, HEIGHT = 200, 260
ARCH = "M-100,260 V100 A100,100 0 0 1 100,100 V260Z"
# Behind a face: each seat's colour, from its dark end to its light; then that of no seat.
SKIES = (
    *(("#9A5616", "#EDB04C"), ("#24608C", "#8CC6E4"), ("#9A2E28", "#EE8C68")),
    *(("#B08E1C", "#F7EA86"), ("#403C96", "#A09CEC"), ("#14685A", "#62CCA6")),
    *(("#7E7A80", "#EDE8E0"), ("#80305E", "#E49AC4")),
)
_NO_SEAT = "#1A1E46", "#6A5A8C"
_ANGRY = "#1A1236", "#8A2830"
_HEAD_WIDTHS = {"oval": 37, "square": 39, "round": 40, "heart": 38, "long": 35}
_DRAWN_FOR_WIDTH = 38
_COVERING_HATS = ("wimple", "hood", "plume", "turban", "helm")
_PUPIL = "#0E0907"
_COLOUR = re.compile(r"#[0-9A-F]{6}")


@lru_cache(maxsize=128)
def portrait_svg(
    portrait: Portrait,
    colour: int | None = None,
    mood: Mood = "calm",
    *,
    outlined: bool = False,
    framed: bool = True,
) -> str:
    """`colour` is a seat's. Qt cannot clip SVG, so its painter frames the portrait itself."""
    if portrait.picture:
        grey = ' style="filter:grayscale(.8)"' if mood == "dead" or outlined else ""
        body = (
            f'<image x="-100" width="{WIDTH}" height="{HEIGHT}"{grey}'
            f' href="data:image/jpeg;base64,{portrait.picture}"/>'
        )
    else:
        figure = _monster(portrait, mood) if portrait.is_monster else _human(portrait, mood)
        sky = _ANGRY if mood == "angry" else _NO_SEAT if colour is None else SKIES[colour % 8]
        tints = _tints(portrait) | {"sky-dark": sky[0], "sky-light": sky[1]}
        body = figure if outlined else _shape("frame", "sky") + figure
        body = re.sub(r"var\(--([a-z-]+)\)", lambda found: tints[found[1]], body)
        if outlined:
            body = _in_outline(body)
        elif mood == "dead":
            body = _COLOUR.sub(lambda found: _drained(found[0]), body)
    if framed:
        rim = "#222222" if outlined else "#2A2630" if mood == "dead" else "#D8B160"
        body = (
            f'<clipPath id="arch"><path d="{ARCH}"/></clipPath><g clip-path="url(#arch)">{body}'
            f'<path d="{ARCH}" fill="none" stroke="{rim}" stroke-width="{4 if outlined else 12}"/>'
            "</g>"
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 0 {WIDTH} {HEIGHT}"'
        f' stroke-linecap="round" stroke-linejoin="round">{body}</svg>'
    )


def bust_svg(bust: Bust) -> str:
    mood: Mood = "dead" if bust.dead else "calm"
    return portrait_svg(bust.portrait, bust.colour, mood)


def bust_uri(bust: Bust) -> str:
    """The face as a data address, for the `src` of an HTML image."""
    svg = bust_svg(bust).encode()
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"


def _human(portrait: Portrait, mood: Mood) -> str:
    def front(part: str) -> str:
        covered = part == "hair" and portrait["hat"] in _COVERING_HATS
        return "" if covered else _shape(part, portrait[part])

    def back(part: str) -> str:
        covered = part == "hair" and portrait["hat"] in _COVERING_HATS
        return "" if covered else _shape(part, f"{portrait[part]}-back")

    def fitted(*shapes: str) -> str:
        width = _HEAD_WIDTHS[portrait["head"]] / _DRAWN_FOR_WIDTH
        return _moved(f"scale({width:.3f} 1)", *shapes)

    child = portrait["age"] == "child"
    eyes = {"dead": "shut", "angry": "angry", "calm": "wide" if child else "open"}[mood]
    return _moved(
        "translate(0 -2) scale(1.08)" if child else "translate(0 -8) scale(1.08)",
        fitted(back("hat"), back("hair")),
        _moved(f"scale({0.82 if child else 1} 1)", front("clothes"), back("jewels")),
        *(back("head"), front("head"), front("age"), fitted(back("beard")), _shape("eyes", eyes)),
        _shape("mouth", "stern" if mood == "angry" else portrait["mouth"]),
        *(front("beard"), fitted(front("hair")), front("detail")),
        fitted(front("jewels"), front("hat")),
    )


def _monster(portrait: Portrait, mood: Mood) -> str:
    shapes = (_shape(part, portrait[part]) for part in ("crest", "beast", "jaw"))
    gaze = _shape("gaze", "shut" if mood == "dead" else portrait["gaze"])
    return _moved("translate(0 -6) scale(1.08)", *shapes, gaze)


def _moved(transform: str, *shapes: str) -> str:
    return f'<g transform="{transform}">{"".join(shapes)}</g>'


def _shape(part: str, choice: str) -> str:
    return _shapes(part).get(choice, "")


@cache
def _shapes(part: str) -> dict[str, str]:
    """A part's file has a top-level group for each choice, whose id is its name."""
    text = (RESOURCES / "portraits" / f"{part}.svg").read_text("utf-8")
    _, *pieces = re.split(r'<g id="([a-z-]+)">', text.replace("</svg>", ""))
    return {name: f"<g>{rest}" for name, rest in zip(pieces[::2], pieces[1::2], strict=True)}


def _tints(portrait: Portrait) -> dict[str, str]:
    skin, hair, eyes, cloth, hide = (shades[portrait[part]] for part, shades in COLOURS.items())
    return {
        "skin": skin,
        "shade": _mixed(skin, "#5A2218", 0.26),
        "deep": _mixed(skin, "#3A120C", 0.55),
        "lip": _mixed(skin, "#8E2E2A", 0.48),
        "hair": hair,
        "hair-light": _mixed(hair, "#FFF3DC", 0.2 if _lightness(hair) < 0.55 else 0.55),
        "hair-dark": _mixed(hair, "#1A1018", 0.28),
        "brow": _mixed(hair, "#1A1018", 0.45),
        "eyes": eyes,
        "cloth": cloth,
        "cloth-dark": _mixed(cloth, "#0A0810", 0.32),
        "cloth-light": _mixed(cloth, "#FFFFFF", 0.14),
        "hide": hide,
        "hide-dark": _mixed(hide, "#0A0810", 0.42),
        "hide-light": _mixed(hide, "#FFF3DC", 0.42),
    }


def _in_outline(body: str) -> str:
    """Line art, which spares a printer's ink and can be coloured in."""
    body = re.sub(r"<[^<]*-opacity[^>]*>", "", body)
    body = re.sub(
        r'stroke="[^"]*" stroke-width="([\d.]+)"',
        lambda found: f'stroke="#222222" stroke-width="{min(float(found[1]), 1.8)}"',
        body,
    )
    return re.sub(f'fill="(?!{_PUPIL})#[^"]*"', 'fill="#FFFFFF" stroke="#222222"', body)


def _drained(colour: str) -> str:
    return _mixed(_mixed("#0E1620", "#F4F6EE", _lightness(colour)), colour, 0.3)


def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.3 * red + 0.55 * green + 0.15 * blue) / 255


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex().upper()
