"""Gymnasium environments, in which an agent plays against a level. Importing this registers them.

The agent moves for one team. An action that the mask forbids loses the game, with a reward of -1.
"""

from typing import Any, Literal, SupportsIndex, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces, vector
from numpy.typing import NDArray

from ._any import GAME_TYPES, AnyGame
from ._errors import IllegalActionError
from ._learn import Numbers, VectorEnv
from ._values import GameName, Json

__all__ = ["GymEnv", "GymVectorEnv"]

Observation: TypeAlias = NDArray[np.uint8]
Flags: TypeAlias = NDArray[np.bool_]


class GymVectorEnv(vector.VectorEnv[Observation, Numbers, NDArray[Any]]):
    """Many games. One that ends restarts in the same step, and `info` has its `final_obs`.

    The `settings` are those of a `VectorEnv`, which is in `games`.
    """

    metadata = {"autoreset_mode": vector.AutoresetMode.SAME_STEP}  # noqa: RUF012

    def __init__(self, name: GameName, num_envs: int, level: int, **settings: Any) -> None:
        self.games = VectorEnv(name, num_envs, opponent=level, **{"forfeits": True} | settings)
        self.num_envs, layout = num_envs, self.games.layout
        self.single_observation_space = spaces.Box(0, 1, layout.observation_shape, np.uint8)
        self.single_action_space = spaces.Discrete(layout.action_count)
        self.observation_space = vector.utils.batch_space(self.single_observation_space, num_envs)
        self.action_space = vector.utils.batch_space(self.single_action_space, num_envs)
        self._now = self.games.reset()

    def action_masks(self) -> Flags:
        """Whether each action is legal, with a row for each game."""
        return self._now.masks.copy()

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        self._now = self.games.reset(seed=seed)
        return self._now.observations, self._info()

    def step(self, actions: Numbers) -> tuple[Observation, NDArray[np.float32], Flags, Flags, Json]:
        before, rows = self._now, np.arange(self.num_envs)
        now = self._now = self.games.step(actions)
        info, ended = self._info(), now.terminated | now.truncated
        if ended.any():
            last, seen = np.full(self.num_envs, None), self.games.last_observations()
            for game in ended.nonzero()[0]:
                last[game] = seen[game].copy()
            forfeited = ~before.masks[rows, np.asarray(actions)]
            final_info = {"forfeited": forfeited, "_forfeited": ended}
            info |= {
                "final_obs": last,
                "_final_obs": ended,
                "final_info": final_info,
                "_final_info": ended,
            }
        rewards = now.rewards[rows, self.games.teams[before.players]]
        return now.observations, rewards, now.terminated, now.truncated, info

    def _info(self) -> Json:
        return {
            "action_mask": self.action_masks().view(np.int8),
            "_action_mask": np.ones(self.num_envs, bool),
        }


class GymEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One game. The `settings` are those of a `VectorEnv`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: GameName,
        level: int,
        render_mode: Literal["ansi"] | None = None,
        **settings: Any,
    ) -> None:
        self._one, self._has_ended = GymVectorEnv(name, 1, level, **settings), False
        self.observation_space = self._one.single_observation_space
        self.action_space = self._one.single_action_space
        self.render_mode = render_mode

    def action_masks(self) -> Flags:
        """Whether each action is legal. None is, once the episode has ended."""
        return self._one.action_masks().ravel() & (not self._has_ended)

    def game(self) -> AnyGame:
        """A copy of the episode's game, with all its whole moves."""
        return self._one.games.game(0, finished=self._has_ended)

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        # The step that ended an episode has begun the next.
        if seed is not None or not self._has_ended:
            self._one.reset(seed=seed)
        self._has_ended = False
        return self._one._now.observations[0], {"action_mask": self.action_masks().view(np.int8)}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Json]:
        if self._has_ended:
            raise IllegalActionError(
                "the episode is over: reset it", "episode_over", "episode_over"
            )
        (seen,), (reward,), (terminated,), (truncated,), infos = self._one.step([action])
        self._has_ended = bool(terminated or truncated)
        info: Json = {"action_mask": self.action_masks().view(np.int8)}
        if self._has_ended:
            seen, info["forfeited"] = (
                infos["final_obs"][0],
                bool(infos["final_info"]["forfeited"][0]),
            )
        return seen, float(reward), bool(terminated), bool(truncated), info

    def render(self) -> Any:
        """The board as text, with every hand."""
        return str(self.game()) if self.render_mode == "ansi" else None


for _name, _game in GAME_TYPES.items():
    gymnasium.register(
        f"{_name.capitalize()}-v{_game().state().layout.version}",
        f"{__name__}:GymEnv",
        vector_entry_point=f"{__name__}:GymVectorEnv",
        kwargs={"name": _name, "level": 1},
    )
