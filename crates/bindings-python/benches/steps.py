"""Measures steps with an observation and a mask, and the nodes of a search, beside OpenSpiel's.

It needs `pip install open_spiel`, and a release build. Times are CPU time on one thread. No way
pays for choosing its actions, which are random. The ways take turns, and each keeps its best round.
"""

import random
import time
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
import pyspiel
from open_spiel.python import observation, rl_environment

from checkers_jackaroo import GameName, State, VectorEnv, checkers, draughts, jackaroo

GAMES = 1_024
ROUNDS = 7
STEPS_A_ROUND = 150
SPIEL = pyspiel.load_game("checkers")

Scripts: TypeAlias = list[list[int]]
Round: TypeAlias = Callable[[], float]
"""Plays for a while, and gives the steps a second."""


def ours(name: GameName, opponent: int | None = None) -> Round:
    games, draws = VectorEnv(name, GAMES, seed=1, opponent=opponent), np.random.default_rng(1)
    now = games.reset()

    def play() -> float:
        nonlocal now
        seconds = 0.0
        for _ in range(STEPS_A_ROUND):
            counts = np.count_nonzero(now.masks, axis=1)
            chosen = np.flatnonzero(now.masks)[counts.cumsum() - 1 - draws.integers(counts)]
            actions = chosen % games.layout.action_count
            started = time.thread_time()
            now = games.step(actions)
            seconds += time.thread_time() - started
        return GAMES * STEPS_A_ROUND / seconds

    # Games that have all just begun would not be a fair mix.
    for _ in range(3):
        play()
    return play


def random_script(seed: int) -> list[int]:
    state, choose = SPIEL.new_initial_state(), random.Random(seed).choice
    while not state.is_terminal():
        state.apply_action(choose(state.legal_actions()))
    return list(state.history())


def tensor_and_mask(scripts: Scripts) -> None:
    for script in scripts:
        state = SPIEL.new_initial_state()
        for action in script:
            state.observation_tensor()
            state.legal_actions_mask()
            state.apply_action(action)


def observer_and_mask(scripts: Scripts) -> None:
    observer = observation.make_observation(SPIEL)
    for script in scripts:
        state = SPIEL.new_initial_state()
        for action in script:
            observer.set_from(state, state.current_player())
            state.legal_actions_mask()
            state.apply_action(action)


def observer_and_list(scripts: Scripts) -> None:
    observer, mask = (
        observation.make_observation(SPIEL),
        np.zeros(SPIEL.num_distinct_actions(), bool),
    )
    for script in scripts:
        state = SPIEL.new_initial_state()
        for action in script:
            observer.set_from(state, state.current_player())
            mask.fill(False)
            mask[state.legal_actions()] = True
            state.apply_action(action)


def observer_and_bytes(scripts: Scripts) -> None:
    observer, size = observation.make_observation(SPIEL), SPIEL.num_distinct_actions()
    for script in scripts:
        state = SPIEL.new_initial_state()
        for action in script:
            observer.set_from(state, state.current_player())
            mask = bytearray(size)
            for legal in state.legal_actions():
                mask[legal] = 1
            state.apply_action(action)


def environment(scripts: Scripts) -> None:
    env: Any = rl_environment.Environment(SPIEL)
    for script in scripts:
        env.reset()
        for action in script:
            env.step([action])


def their_nodes(scripts: Scripts) -> None:
    for script in scripts:
        state = SPIEL.new_initial_state()
        for action in script:
            state.legal_actions()
            state = state.child(action)
            state.is_terminal()


def their_observed_nodes(scripts: Scripts) -> None:
    observer = observation.make_observation(SPIEL)
    for script in scripts:
        state = SPIEL.new_initial_state()
        for action in script:
            observer.set_from(state, state.current_player())
            state.legal_actions()
            state = state.child(action)
            state.is_terminal()


def our_nodes(start: State, is_observed: bool) -> Round:
    def script(seed: int) -> list[int]:
        state, choose, actions = start.copy(), random.Random(seed).choice, []
        while not state.is_over:
            actions.append(choose(state.legal_actions()))
            state.step(actions[-1])
        return actions

    def way(scripts: Scripts) -> None:
        for script in scripts:
            state = start
            for action in script:
                if is_observed:
                    state.observation()
                state.legal_actions()
                state = state.child(action)
                _ = state.is_over

    return timed(way, [script(seed) for seed in range(100)])


def timed(way: Callable[[Scripts], None], scripts: Scripts) -> Round:
    def play() -> float:
        started = time.thread_time()
        way(scripts)
        return sum(map(len, scripts)) / (time.thread_time() - started)

    return play


def compare(peers: list[Callable[[Scripts], None]], own: dict[str, Round]) -> None:
    scripts = [random_script(seed) for seed in range(100)]
    rounds = {f"OpenSpiel checkers, {way.__name__}": timed(way, scripts) for way in peers} | own
    best = dict.fromkeys(rounds, 0.0)
    for _ in range(ROUNDS):
        for label, play in rounds.items():
            best[label] = max(best[label], play())
    fastest = max(speed for label, speed in best.items() if label not in own)
    for label, speed in best.items():
        print(f"{label:<44} {speed:>12,.0f} a second {speed / fastest:>7.2f}")
    print()


def main() -> None:
    starts = {
        "checkers": checkers.Game().state(),
        "draughts": draughts.Game().state(),
        "jackaroo": jackaroo.Game(seed=1).state(),
    }
    for peer, is_observed in (their_nodes, False), (their_observed_nodes, True):
        compare(
            [peer],
            {f"State {name}": our_nodes(start, is_observed) for name, start in starts.items()},
        )

    names: tuple[GameName, ...] = ("checkers", "draughts", "jackaroo")
    compare(
        [tensor_and_mask, observer_and_mask, observer_and_list, observer_and_bytes, environment],
        {f"VectorEnv {name}": ours(name) for name in names}
        | {"VectorEnv checkers, against level 1": ours("checkers", 1)},
    )


if __name__ == "__main__":
    main()
