"""The two kinds of model that everything else is made of."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """A part of a game's state, which a move changes in place."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class Frozen(BaseModel):
    """A value: a view, an offer, a happening, a scenario."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
