"""Learns Jackaroo by self-play, with NumPy alone, until it beats random play.

A linear policy plays every seat, and a linear value judges it. They learn as actor and critic, from
nothing but who wins.
"""

import argparse
import sys
import time
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from checkers_jackaroo import Layout, Outputs, VectorEnv

Floats: TypeAlias = NDArray[np.float32]
Integers: TypeAlias = NDArray[np.integer[Any]]

GAMES = 256
STEPS_AN_UPDATE = 16
# The policy reads only the entries about its marbles and the table, which makes it much cheaper.
POLICY_INPUTS = slice(112, 312)
# How far back a change in value is credited, to the value and to the policy: each is a lambda.
VALUE_TRACE, POLICY_TRACE = 0.9, 0.5
UPDATES_A_TRIAL = 200
# A trial is short, so it must clear the target by a margin before the long match is played.
TRIAL_GAMES, TRIAL_TARGET = 200, 0.88
MATCH_GAMES, MATCH_TARGET = 1_000, 0.8


class Weights:
    """Weights that start at 0 and are fitted by Adam."""

    def __init__(self, *shape: int, rate: float) -> None:
        self.values, self.mean, self.square = np.zeros((3, *shape), np.float32)
        self.rate, self.updates = rate, 0

    def climb(self, gradient: Floats) -> None:
        self.updates += 1
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.01 * (gradient**2 - self.square)
        rate = self.rate * (1 - 0.99**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        self.values += rate * self.mean / (np.sqrt(self.square) + 1e-6)


class Model:
    def __init__(self, layout: Layout) -> None:
        # Inputs are taken less their usual values, or their common part drowns the signal.
        self.usual = np.zeros(layout.observation_shape, np.float32)
        self.policy = Weights(len(self.usual[POLICY_INPUTS]), layout.action_count, rate=0.001)
        self.bias = Weights(layout.action_count, rate=0.03)
        self.value = Weights(len(self.usual), rate=0.001)

    def predict(self, now: Outputs) -> tuple[Floats, Floats, Floats]:
        """For each game: the inputs, each action's probability, and the value to the mover."""
        inputs = now.observations.astype(np.float32) - self.usual
        odds = np.exp(inputs[:, POLICY_INPUTS] @ self.policy.values + self.bias.values) * now.masks
        return inputs, odds / odds.sum(axis=1, keepdims=True), inputs @ self.value.values


def sample(weights: NDArray[Any], random: np.random.Generator) -> Integers:
    """One column of each row, in proportion to its weight."""
    totals = weights.cumsum(axis=1, dtype=np.float32)
    drawn = random.random((len(weights), 1), np.float32) * totals[:, -1:]
    return np.asarray((totals > drawn).argmax(axis=1))


def update(model: Model, games: VectorEnv, now: Outputs, random: np.random.Generator) -> Outputs:
    """Plays a few steps of every game, and learns from them."""
    sides, history = np.where(games.teams == 0, 1, -1).astype(np.float32), []
    for _ in range(STEPS_AN_UPDATE):
        inputs, odds, value = model.predict(now)
        side, actions = sides[now.players], sample(odds, random)
        now = games.step(actions)
        history.append((inputs, odds, value, side, actions, now))

    # Returns are carried back as team 0's, and turned to the side of whoever moved.
    traces = np.array([[VALUE_TRACE], [POLICY_TRACE]], np.float32)
    returns = np.tile(sides[now.players] * model.predict(now)[2], (2, 1))
    fitted = model.policy, model.bias, model.value
    gradients = [np.zeros_like(weights.values) for weights in fitted]
    for inputs, odds, value, side, actions, after in reversed(history):
        returns = np.where(after.terminated | after.truncated, after.rewards[:, 0], returns)
        error, advantage = side * returns - value
        slopes = odds * -advantage[:, None]
        slopes[np.arange(games.num_envs), actions] += advantage
        gradients[0] += inputs[:, POLICY_INPUTS].T @ slopes
        gradients[1] += slopes.sum(axis=0)
        gradients[2] += error @ inputs
        returns = traces * returns + (1 - traces) * side * value
    for weights, gradient in zip(fitted, gradients, strict=True):
        weights.climb(gradient)
    model.usual += 0.05 * inputs.mean(axis=0)
    return now


def share_won(model: Model, count: int, random: np.random.Generator) -> float:
    """Plays `count` new games against random play, half of them as each team."""
    games = VectorEnv("jackaroo", count, seed=int(random.integers(2**63)))
    rows, now = np.arange(count), games.reset()
    ours, won, over = rows % 2, np.zeros(count, bool), np.zeros(count, bool)
    while not over.all():
        best = model.predict(now)[1].argmax(axis=1)
        now = games.step(
            np.where(games.teams[now.players] == ours, best, sample(now.masks, random))
        )
        # Only the first game in each place counts, or the quick games would count for more.
        won |= ~over & (now.rewards[rows, ours] > 0)
        over |= now.terminated | now.truncated
    return float(won.mean())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=240, help="when to give up")
    arguments = parser.parse_args()

    started, random = time.monotonic(), np.random.default_rng(arguments.seed)
    games = VectorEnv("jackaroo", GAMES, seed=arguments.seed)
    model, now, updates = Model(games.layout), games.reset(), 0
    while time.monotonic() - started < arguments.seconds:
        now, updates = update(model, games, now, random), updates + 1
        if updates % UPDATES_A_TRIAL == 0:
            share = share_won(model, TRIAL_GAMES, random)
            print(f"{updates * GAMES * STEPS_AN_UPDATE:>10,} steps: {share:.0%}", flush=True)
            if share >= TRIAL_TARGET:
                break

    share = share_won(model, MATCH_GAMES, random)
    print(f"It won {share:.1%} of {MATCH_GAMES:,} new games against random play.")
    print(f"That took {time.monotonic() - started:.0f} s, and {time.process_time():.0f} s of CPU.")
    return 0 if share >= MATCH_TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
