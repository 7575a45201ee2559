"""The way in to PettingZoo, which is imported only when it is wanted."""

from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Literal

from . import _native
from ._values import GameName

if TYPE_CHECKING:
    from ._pettingzoo import Env


def env(
    name: GameName,
    rules: str | None = None,
    *,
    max_steps: int = _native.DEFAULT_MAX_STEPS,
    render_mode: Literal["ansi", "human"] | None = None,
) -> "Env":
    """A PettingZoo environment of agents that take turns, called `player_0` and so on."""
    if find_spec("pettingzoo") is None:
        raise ImportError('env needs PettingZoo: pip install "checkers-jackaroo[pettingzoo]"')
    from ._pettingzoo import Env

    remake = partial(env, name, rules, max_steps=max_steps, render_mode=render_mode)
    return Env(name, rules, max_steps, render_mode, remake)
