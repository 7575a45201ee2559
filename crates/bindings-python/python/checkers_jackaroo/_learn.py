"""Games as a learning program needs them: numbered actions, masks, observations and rewards."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _arguments as check
from . import _native
from ._errors import IllegalActionError
from ._values import GameName, Move, as_move
from ._view import BaseView

MAX_STEPS = 2**32 - 1
MAX_THREADS = 256


@dataclass(frozen=True)
class Layout:
    """The sizes of a table's masks and observations."""

    version: int
    """The version of what the actions and the entries mean. Store it with a trained model."""
    action_count: int
    observation_shape: tuple[int, ...]


def layout_of(inner: _native.Episode | _native.Env | _native.VectorEnv) -> Layout:
    version, action_count, shape = inner.layout()
    return Layout(version, action_count, tuple(shape))


def action_number(action: SupportsIndex) -> int:
    return check.whole("an action", action, -(2**63), 2**63 - 1)


@dataclass(frozen=True, eq=False, slots=True)
class Outputs:
    """New arrays, with a row for each game.

    Where a game has just ended, its rewards and flags are of the old episode, and the rest is from
    the new one.
    """

    observations: NDArray[np.uint8]
    """What the player to move sees, as 0s and 1s."""
    masks: NDArray[np.bool_]
    """Whether each action is legal."""
    players: NDArray[np.uint8]
    """The player to move."""
    rewards: NDArray[np.float32]
    """A column for each team: 1 for a win, -1 for a loss, and otherwise 0."""
    terminated: NDArray[np.bool_]
    """Whether this step ended the game by its rules."""
    truncated: NDArray[np.bool_]
    """Whether this step was the last only because of `max_steps`."""


class VectorEnv:
    """Many games that each take one action in a step. One that ends restarts at once.

    A run depends on the seed and the actions alone, on any number of `threads`. To share one among
    machines, give each the same seed, and the number of its `first_game`.
    """

    def __init__(
        self,
        name: GameName,
        num_envs: int,
        seed: int | None = None,
        rules: str | None = None,
        *,
        max_steps: int = _native.DEFAULT_MAX_STEPS,
        threads: int = 1,
        first_game: int = 0,
    ) -> None:
        self._name = check.game_name(name)
        self._num_envs = check.whole("num_envs", num_envs, 1, _native.MAX_ENVS)
        first_game = check.whole("first_game", first_game, high=check.MAX_U64 - self._num_envs)
        self._rules = check.text_or_none("rules", rules)
        self._games = (first_game, first_game + self._num_envs)
        self._max_steps = check.whole("max_steps", max_steps, 1, MAX_STEPS)
        self._threads = check.whole("threads", threads, 1, MAX_THREADS)
        self._inner = self._seeded(check.number_seed(seed))
        self._layout = layout_of(self._inner)

    @property
    def num_envs(self) -> int:
        """How many games there are."""
        return self._num_envs

    @property
    def layout(self) -> Layout:
        """The sizes of one game's mask and observation."""
        return self._layout

    @property
    def teams(self) -> NDArray[np.intp]:
        """The team of each player, so that `teams[outputs.players]` are the teams to move."""
        return np.array(self._inner.teams(), np.intp)

    def reset(self, *, seed: int | None = None) -> Outputs:
        """Restarts every game, as a new environment with this `seed` would.

        With none, the last seed's streams go on, so the deals are new.
        """
        if seed is not None:
            self._inner = self._seeded(check.whole("seed", seed))
        return self._outputs(self._inner.reset())

    def step(self, actions: NDArray[np.integer[Any]] | Sequence[SupportsIndex]) -> Outputs:
        """Takes one action in each game, without the GIL.

        An illegal one raises `IllegalActionError`, which names its game, and no game changes.
        """
        array = np.asarray(actions)
        if array.shape != (self._num_envs,):
            raise ValueError(f"actions must have the shape ({self._num_envs},), not {array.shape}")
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers of at most 64 bits, not {array.dtype}")
        if array.dtype.kind == "u":
            # So that a huge number is not reported as the negative one that it would wrap to.
            action_number(array.max())
        return self._outputs(self._inner.step(array.astype(np.int64, copy=False).tobytes()))

    def _seeded(self, seed: int) -> _native.VectorEnv:
        return _native.VectorEnv(
            self._name, self._rules, self._games, seed, self._max_steps, self._threads
        )

    def _outputs(self, buffers: list[bytearray]) -> Outputs:
        observations, masks, players, rewards, terminated, truncated = buffers
        count, layout = self._num_envs, self._layout
        return Outputs(
            np.ndarray((count, *layout.observation_shape), np.uint8, observations),
            np.ndarray((count, layout.action_count), np.bool_, masks),
            np.ndarray(count, np.uint8, players),
            np.frombuffer(rewards, np.float32).reshape(count, -1),
            np.ndarray(count, np.bool_, terminated),
            np.ndarray(count, np.bool_, truncated),
        )

    def __repr__(self) -> str:
        return f"<VectorEnv of {self._num_envs} games of {self._name}>"

    def __copy__(self) -> Self:
        return copy.deepcopy(self)


class Episode:
    """The viewer's next move in a view, as a trained model sees it and makes it."""

    def __init__(self, view: BaseView[Any, Any]) -> None:
        if not isinstance(view, BaseView):
            raise TypeError(f"an episode needs a View, not {type(view).__name__}")
        self._view = view
        self._inner = _native.Episode(view._inner)
        self._is_open = bool(view.legal_moves)

    @property
    def layout(self) -> Layout:
        """The sizes of its mask and its observation."""
        return layout_of(self._inner)

    def observe(self) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        """The observation and the mask. The mask is empty unless the viewer has a move to make."""
        observation, mask = self._inner.observe(self._view.viewer)
        shape = self.layout.observation_shape
        return np.ndarray(shape, np.uint8, observation), np.frombuffer(
            mask, np.bool_
        ) & self._is_open

    def act(self, action: SupportsIndex) -> Move | None:
        """Takes an action. It returns the move once that is whole, and `None` within a capture."""
        self._check_open()
        move = as_move(self._inner.act(action_number(action)))
        self._is_open = move is None
        return move

    def action_toward(self, move: str) -> int | None:
        """The next action of a legal move. `None` if another capture is under way."""
        self._check_open()
        return self._inner.action_toward(self._view._inner, check.text("move", move))

    def _check_open(self) -> None:
        if not self._is_open:
            reason = "the viewer has no move to make: start an episode from the view of the mover"
            raise IllegalActionError(reason, "episode_over", "episode_over")

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
