"""The PettingZoo environment."""

import copy
from collections.abc import Callable, Sequence
from typing import Any, Literal, Self, SupportsIndex, TypedDict

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _arguments as check
from . import _native
from ._values import GameName, Json

RENDER_MODES = ("ansi", "human")
_PICKLED = (
    "agents",
    "agent_selection",
    "rewards",
    "_cumulative_rewards",
    "terminations",
    "truncations",
    "infos",
)


class Observation(TypedDict):
    observation: NDArray[np.uint8]
    action_mask: NDArray[np.int8]


class Env(AECEnv[str, Observation, SupportsIndex | None]):
    """An illegal action raises `IllegalActionError`, and changes nothing."""

    def __init__(
        self,
        name: GameName,
        rules: str | None,
        max_steps: int,
        render_mode: Literal["ansi", "human"] | None,
        remake: Callable[[], "Env"],
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self._table, self._remake = (name, rules), remake
        self._max_steps = check.whole("max_steps", max_steps, 1, check.MAX_STEPS)
        self._open(self._undealt(None).save())
        self.layout = self._inner.layout
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{name}_v{self.layout.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{n}" for n in range(len(self._inner.teams))]
        actions, shape = self.layout.action_count, self.layout.observation_shape
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.uint8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._begin()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[Any, Any] | None = None) -> None:
        """Begins an episode. A seed gives the deals of `jackaroo.Game(seed=seed)`."""
        undealt = self._undealt(seed)
        self._open(undealt.save_dealt_by(self._inner) if seed is None else undealt.save())
        self._begin()

    def observe(self, agent: str) -> Observation:
        if agent not in self.possible_agents:
            raise ValueError(f"there is no agent {agent!r}: the agents are {self.possible_agents}")
        player, mask = self.possible_agents.index(agent), self._inner.mask()
        return Observation(
            observation=self._inner.observation_of(player),
            action_mask=(mask & (player == self._inner.player_to_move)).view(np.int8),
        )

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.agents and (self.terminations[agent] or self.truncations[agent]):
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("the action is None, which is only for an agent whose episode is over")
        self._inner.step(action)
        self._actions.append(int(action))
        terminated, truncated = self._inner.is_over, self._inner.is_truncated
        if terminated or truncated:
            self.terminations = dict.fromkeys(self.agents, terminated)
            self.truncations = dict.fromkeys(self.agents, truncated)
            rewards = map(self._inner.rewards().__getitem__, self._inner.teams)
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self._accumulate_rewards()
        self._select_agent()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The position after the last whole move, as text. It shows every hand."""
        if self.render_mode == "ansi":
            return str(self._inner)
        if self.render_mode == "human":
            print(self._inner)
        else:
            logger.warn("render() does nothing, as the environment has no render_mode")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _undealt(self, seed: int | None) -> _native.Game:
        return _native.Game(*self._table, None, check.dealing(seed, auto_deal=False))

    def _open(self, opening: str, actions: Sequence[int] = ()) -> None:
        """Plays an episode from a saved game. A pickle holds these two."""
        self._opening, self._actions = opening, list(actions)
        game = _native.Game.restore(self._table[0], opening, check.dealing(auto_deal=False))
        self._inner = game.state(self._max_steps)
        for action in actions:
            self._inner.step(action)

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select_agent()

    def _select_agent(self) -> None:
        if (player := self._inner.player_to_move) is not None:
            self.agent_selection = self.possible_agents[player]

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = type(self).__new__(type(self))
        twin.__dict__.update(copy.deepcopy(self.__dict__, memo))
        return twin

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    def __reduce__(self) -> tuple[Any, ...]:
        kept = {name: getattr(self, name) for name in _PICKLED}
        return self._remake, (), (self._opening, self._actions, kept)

    def __setstate__(self, state: tuple[str, list[int], Json]) -> None:
        opening, actions, kept = state
        self._open(opening, actions)
        vars(self).update(kept)
