"""A moment as layers that come and go, and sounds, on one clock in milliseconds."""

from dataclasses import dataclass, field

from companion_ui.sound.names import Sound
from companion_ui.stage.panel import Panel
from companion_ui.theme.motion import eased

FADE = 300  # in and out


@dataclass(frozen=True)
class Pose:
    """How a layer's pixels lie, measured from their place at rest."""

    opacity: float = 1
    x: float = 0
    y: float = 0
    across: float = 1  # scale
    down: float = 1
    turn: float = 0  # degrees
    shown: float = 1  # the share of its width, from the left
    spread: float = 1  # the same, from the middle

    def towards(self, other: "Pose", share: float) -> "Pose":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Pose(*(here + (there - here) * share for here, there in pairs))


REST, CLEAR, RISING = Pose(), Pose(opacity=0), Pose(opacity=0, y=36)
EDGE_ON, UNWRITTEN = Pose(across=0), Pose(shown=0)
LANDING = Pose(opacity=0, across=1.5, down=1.5)
SPREADING = Pose(opacity=0, spread=0)  # far quicker than scaling, for a large layer
GROWING = Pose(opacity=0, across=0.4, down=0.4)


@dataclass
class Layer:
    """A panel that is painted once. It comes from `enter`, and may go towards `exit`."""

    panel: Panel
    start: int
    over: int
    enter: Pose
    until: int | None = None
    out: int = 0
    exit: Pose = CLEAR

    @property
    def end(self) -> int:
        return self.start + self.over if self.until is None else self.until + self.out

    def leave(self, at: int, over: int = 0, to: Pose = CLEAR) -> None:
        self.until, self.out, self.exit = at, over, to

    def pose(self, now: float) -> Pose | None:
        """How the layer lies at that time, or None while it is off the stage."""
        if now < self.start:
            return None
        if self.until is not None and now >= self.until:
            if now >= self.end:
                return None
            return REST.towards(self.exit, ((now - self.until) / self.out) ** 2)
        if now >= self.start + self.over:
            return REST
        return self.enter.towards(REST, eased((now - self.start) / self.over))


@dataclass
class Script:
    """The ground fades in over the stage, and then the layers play, from the back to the front."""

    ground: Panel
    layers: list[Layer] = field(default_factory=list)
    sounds: list[tuple[int, Sound]] = field(default_factory=list)
    reveals_at: int = 0  # until then the result is hidden everywhere

    def add(self, shown: Panel, at: int = 0, over: int = 300, enter: Pose = CLEAR) -> Layer:
        self.layers.append(layer := Layer(shown, at, over, enter))
        return layer

    def add_behind(self, shown: Panel, at: int, over: int, enter: Pose) -> None:
        self.layers.insert(0, Layer(shown, at, over, enter))

    def sound(self, at: int, sound: Sound) -> None:
        self.sounds.append((at, sound))

    @property
    def end(self) -> int:
        """The time at which the last beat ends."""
        return max((layer.end for layer in self.layers), default=0)
