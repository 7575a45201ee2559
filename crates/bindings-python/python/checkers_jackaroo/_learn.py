"""Games as a learning program needs them: numbered actions, masks, observations and rewards."""

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _arguments as check
from . import _native
from ._any import GAME_TYPES, AnyGame
from ._errors import IllegalActionError
from ._game import BaseGame
from ._values import GameName, Layout, Move
from ._view import BaseView

Numbers: TypeAlias = NDArray[np.integer[Any]] | Sequence[SupportsIndex]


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

    Episodes begin from the `starts` in turn, which are games or positions. With a level as the
    `opponent`, the caller moves for `team` alone, or for one that each episode draws. With
    `forfeits`, an action that the mask forbids loses its episode, and does not raise.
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
        starts: Iterable[AnyGame | str] | None = None,
        opponent: int | None = None,
        team: int | None = None,
        forfeits: bool = False,
    ) -> None:
        self._name = name
        self._num_envs = check.whole("num_envs", num_envs, 1, _native.MAX_ENVS)
        first_game = check.whole("first_game", first_game, high=check.MAX_U64 - self._num_envs)
        if team is not None and opponent is None:
            raise ValueError("a team needs an opponent, to play the other teams")
        if isinstance(starts, str | BaseGame):
            raise TypeError("starts must be a list of games or positions, not one of them")
        self._starts = [_start(name, rules, one) for one in ([None] if starts is None else starts)]
        self._options = {
            "games": (first_game, first_game + self._num_envs),
            "max_steps": check.whole("max_steps", max_steps, 1, check.MAX_STEPS),
            "threads": check.whole("threads", threads, 1, _native.MAX_THREADS),
            "forfeits": bool(forfeits),
            "opponent": check.whole_or_none("opponent", opponent, 1, _native.MAX_LEVEL),
            "team": check.whole_or_none("team", team, 0, np.iinfo(np.uint8).max),
        }
        self._inner = _native.VectorEnv(self._starts, check.number_seed(seed), self._options)
        first = self.state(0)
        self._layout, self._teams, self._team_count = (
            first.layout,
            first.teams,
            len(first.rewards()),
        )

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
        return np.array(self._teams, np.intp)

    def reset(self, *, seed: int | None = None) -> Outputs:
        """Restarts every game, as a new environment with this `seed` would.

        With none, the last seed's streams go on, so the deals are new.
        """
        inner = self._inner
        if seed is not None:
            inner = _native.VectorEnv(self._starts, check.whole("seed", seed), self._options)
        outputs, self._inner = self._outputs(inner.reset), inner
        return outputs

    def step(self, actions: Numbers) -> Outputs:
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
            check.whole("an action", array.max(), high=np.iinfo(np.int64).max)
        return self._outputs(
            partial(self._inner.step, array.astype(np.int64, copy=False).tobytes())
        )

    def copy_games(self, sources: Numbers, targets: Numbers) -> Outputs:
        """Makes each target go on from where its source stood, deals and all, to its end."""
        if len(sources) != len(targets):
            raise ValueError(f"there are {len(sources)} sources for {len(targets)} targets")
        pairs = list(zip(map(self._index, sources), map(self._index, targets), strict=True))
        return self._outputs(partial(self._inner.copy_games, pairs))

    def last_observations(self) -> NDArray[np.uint8]:
        """How each game that the last step ended looks to its last mover. Other rows are zeros."""
        shape = (self._num_envs, *self._layout.observation_shape)
        return np.ndarray(shape, np.uint8, self._inner.last_observations())

    def game(self, index: SupportsIndex, *, finished: bool = False) -> AnyGame:
        """A copy of one game with all its whole moves, or of the last that it `finished`."""
        return GAME_TYPES[self._name]._wrap(self._inner.game(self._index(index), bool(finished)))

    def state(self, index: SupportsIndex, *, finished: bool = False) -> _native.State:
        """The same as a `State`, which may be in the middle of a capture."""
        return self._inner.state(self._index(index), bool(finished))

    def _index(self, index: SupportsIndex) -> int:
        return check.whole("a game's index", index, high=self._num_envs - 1)

    def _outputs(self, write: Callable[[list[NDArray[np.uint8]]], bytearray]) -> Outputs:
        count, shape = self._num_envs, self._layout.observation_shape
        widths = self._layout.action_count, 1, 4 * self._team_count, 1, 1
        observations = write(arrays := [np.empty(count * width, np.uint8) for width in widths])
        masks, players, rewards, terminated, truncated = arrays
        return Outputs(
            np.ndarray((count, *shape), np.uint8, observations),
            masks.view(np.bool_).reshape(count, -1),
            players,
            rewards.view(np.float32).reshape(count, -1),
            terminated.view(np.bool_),
            truncated.view(np.bool_),
        )

    def __repr__(self) -> str:
        return f"<VectorEnv of {self._num_envs} games of {self._name}>"

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        twin.__dict__.update(self.__dict__, _inner=self._inner.copy())
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()


def _start(name: GameName, rules: str | None, start: AnyGame | str | None) -> _native.Game:
    if not isinstance(start, BaseGame):
        return _native.Game(name, rules, start, check.dealing(auto_deal=False))
    if start._name != name or (rules and start.rules != _start(name, rules, None).rules()):
        raise ValueError(f"a start must be a game of {name} under the rules given, not {start!r}")
    return start._inner.copy()


class Episode:
    """The viewer's next move in a view, as a trained model sees it and makes it."""

    def __init__(self, view: BaseView[Any, Any]) -> None:
        if not isinstance(view, BaseView):
            raise TypeError(f"an episode needs a View, not {type(view).__name__}")
        self._view = view
        self._inner = view._inner.state()
        self._is_open = bool(view.legal_moves)

    @property
    def layout(self) -> Layout:
        """The sizes of its mask and its observation."""
        return self._inner.layout

    def observe(self) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        """The observation and the mask. The mask is empty unless the viewer has a move to make."""
        return self._inner.observation_of(self._view.viewer), self._inner.mask() & self._is_open

    def act(self, action: SupportsIndex) -> Move | None:
        """Takes an action. It returns the move once that is whole, and `None` within a capture."""
        self._check_open()
        move = self._inner.step(action)
        self._is_open = move is None
        return move

    def action_toward(self, move: str) -> int | None:
        """The next action of a legal move. `None` if another capture is under way."""
        self._check_open()
        return self._inner.action_toward(move)

    def _check_open(self) -> None:
        if not self._is_open:
            reason = "the viewer has no move to make: start an episode from the view of the mover"
            raise IllegalActionError(reason, "episode_over", "episode_over")

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
