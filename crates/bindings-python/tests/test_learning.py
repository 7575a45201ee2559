import copy
import pickle
import runpy
import subprocess
import sys
import threading
from dataclasses import astuple
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from checkers_jackaroo import (
    Episode,
    Error,
    IllegalActionError,
    IllegalMoveError,
    ParseError,
    VectorEnv,
    checkers,
    env,
    jackaroo,
)

NAMES = ["checkers", "draughts", "jackaroo"]
TABLES = [(name, None) for name in NAMES] + [
    ("checkers", "tournament+captures=huffing"),
    ("draughts", "turkish"),
    ("jackaroo", "3c"),
]


def any_legal(masks, random):
    return (masks * (1 + random.random(masks.shape))).argmax(axis=-1)


def run(games, steps):
    outputs = [games.reset()]
    for _ in range(steps):
        outputs.append(games.step(outputs[-1].masks.argmax(axis=1)))
    return [np.stack(arrays) for arrays in zip(*map(astuple, outputs), strict=True)]


def same(first, second):
    return all(np.array_equal(*pair) for pair in zip(first, second, strict=True))


# PettingZoo advises against a dict with a mask, except in its own board games.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.parametrize(("name", "rules"), TABLES)
def test_pettingzoos_own_tests_pass(name, rules):
    api_test(env(name, rules), num_cycles=300)
    seed_test(lambda: env(name, rules), num_cycles=50)


def test_pettingzoo_rewards_both_partners():
    table, random, rewards = env("jackaroo"), np.random.default_rng(1), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, rewards[agent], terminated, truncated, _ = table.last()
        table.step(None if terminated or truncated else any_legal(seen["action_mask"], random))
    assert [rewards[agent] for agent in table.possible_agents] in ([1, -1, 1, -1], [-1, 1, -1, 1])
    with pytest.raises(IllegalActionError, match="over"):
        table.step(0)


def test_pettingzoo_refuses_copies_and_truncates():
    table = env("checkers", max_steps=1, render_mode="ansi")
    start, mask = table.render(), table.observe("player_0")["action_mask"]
    with pytest.raises(IllegalActionError):
        table.step(mask.argmin())
    twin = copy.deepcopy(table)
    table.step(mask.argmax())
    assert table.truncations == {"player_0": True, "player_1": True}
    assert twin.render() == start != table.render()


def test_a_pickled_pettingzoo_goes_on_with_its_episode_and_its_deals():
    table = env("jackaroo", render_mode="ansi")
    first = table.render()
    table.reset()
    assert table.render() != first
    table.step(table.last()[0]["action_mask"].argmax())
    twin = pickle.loads(pickle.dumps(table))
    for _ in range(2):
        assert (twin.render(), twin.agent_selection) == (table.render(), table.agent_selection)
        table.reset()
        twin.reset()


def test_pettingzoo_deals_as_a_game_does():
    table, game = env("jackaroo"), jackaroo.Game(seed=7)
    table.reset(seed=7)
    for player, agent in enumerate(table.agents):
        seen = table.observe(agent)
        assert same(Episode(game.view(player)).observe(), seen.values())


@pytest.mark.parametrize(("name", "rules"), TABLES)
def test_outputs_have_the_layouts_shapes(name, rules):
    games = VectorEnv(name, 3, seed=1, rules=rules)
    layout, teams = games.layout, len(set(games.teams))
    assert [(array.shape, array.dtype) for array in astuple(games.reset())] == [
        ((3, *layout.observation_shape), np.uint8),
        ((3, layout.action_count), bool),
        ((3,), np.uint8),
        ((3, teams), np.float32),
        ((3,), bool),
        ((3,), bool),
    ]


def test_games_end_with_rewards_and_restart():
    games, random = VectorEnv("checkers", 16, seed=1), np.random.default_rng(1)
    now = first = games.reset()
    kept = astuple(first)
    while not now.rewards.any():
        now = games.step(any_legal(now.masks, random))
    (game, *_), _ = now.rewards.nonzero()
    assert now.terminated[game]
    assert sorted(now.rewards[game]) == [-1, 1]
    assert np.array_equal(now.observations[game], first.observations[game])
    assert same(astuple(first), kept), "a later step wrote over these arrays"


def test_endless_games_are_truncated():
    *_, truncated = run(VectorEnv("draughts", 1, max_steps=3), 6)
    assert truncated.nonzero()[0].tolist() == [3, 6]


def test_a_run_depends_on_its_seed_and_not_on_threads_or_shards():
    whole = run(VectorEnv("jackaroo", 6, seed=5), 30)
    assert same(whole, run(VectorEnv("jackaroo", 6, seed=5, threads=2), 30))
    shard = run(VectorEnv("jackaroo", 2, seed=5, first_game=4), 30)
    assert same([array[:, 4:] for array in whole], shard)
    assert not same(whole, run(VectorEnv("jackaroo", 6, seed=6), 30))
    assert not same(run(VectorEnv("jackaroo", 6), 0), run(VectorEnv("jackaroo", 6), 0))


@pytest.mark.parametrize(
    "form",
    [
        list,
        lambda actions: actions.tolist(),
        lambda actions: actions.astype(np.uint8),
        lambda actions: actions.astype(np.uint64),
        lambda actions: actions.astype(">i2"),
        lambda actions: actions.repeat(2)[::2],
    ],
)
def test_any_list_of_integers_will_do(form):
    games = VectorEnv("jackaroo", 4, seed=1)
    actions = games.reset().masks.argmax(axis=1)
    assert same(astuple(copy.copy(games).step(form(actions))), astuple(games.step(actions)))


@pytest.mark.parametrize(
    ("spoil", "exception", "message"),
    [
        (lambda actions: [*actions[:3], 0], IllegalActionError, "action 0 is illegal in game 3"),
        (lambda actions: -actions, IllegalActionError, "game 0"),
        (lambda actions: actions + 2**16, IllegalActionError, "game 0"),
        (lambda actions: [2**70] * 4, TypeError, "integers"),
        (lambda actions: np.full(4, 2**64 - 1, np.uint64), ValueError, str(2**64 - 1)),
        (lambda actions: actions.astype(float), TypeError, "float64"),
        (lambda actions: actions > 0, TypeError, "bool"),
        (lambda actions: actions[:3], ValueError, r"\(4,\), not \(3,\)"),
        (lambda actions: actions[:, None], ValueError, "shape"),
        (lambda actions: None, ValueError, "shape"),
    ],
)
def test_wrong_actions_change_no_game(spoil, exception, message):
    games = VectorEnv("checkers", 4)
    actions, twin = games.reset().masks.argmax(axis=1), copy.deepcopy(games)
    with pytest.raises(exception, match=message):
        games.step(spoil(actions))
    assert same(astuple(games.step(actions)), astuple(twin.step(actions)))


def test_wrong_settings_are_refused():
    for name, value in [("num_envs", 0), ("num_envs", 2**40), ("seed", -1), ("threads", 0)]:
        with pytest.raises(ValueError, match=name):
            VectorEnv("checkers", **{"num_envs": 1, name: value})
    with pytest.raises(ValueError, match="the games are"):
        env("chess")
    with pytest.raises(ParseError):
        VectorEnv("jackaroo", 1, rules="9n")


def test_a_step_releases_the_gil():
    games, is_ready, others_ran = VectorEnv("checkers", 1_024), threading.Event(), []
    now = games.reset()
    other = threading.Thread(target=lambda: others_ran.append(is_ready.wait()))
    usual = sys.getswitchinterval()
    # Python now never takes the GIL from this thread, so the other runs only if a step gives it up.
    sys.setswitchinterval(1_000)
    try:
        other.start()
        actions = now.masks.argmax(axis=1).tolist()
        twins = [copy.deepcopy(games) for _ in range(20)]
        is_ready.set()
        for twin in twins:
            twin.step(actions)
        assert others_ran
    finally:
        sys.setswitchinterval(usual)
        other.join()


def test_an_episode_turns_every_move_into_actions_and_back(game):
    view = game.view(game.player_to_move)
    for move in view.legal_moves:
        episode, played = Episode(view), None
        while played is None:
            action = episode.action_toward(move)
            assert episode.observe()[1][action]
            played = episode.act(action)
        assert played == move


def test_an_episode_serves_one_move_of_its_viewer():
    game = checkers.Game(position="B:W6,7,14,15:B2")
    episode = Episode(game.view(0))
    with pytest.raises(IllegalMoveError, match="ambiguous"):
        episode.action_toward("2x18")
    with pytest.raises(IllegalActionError):
        episode.act(-1)
    assert episode.act(episode.action_toward("2x9x18")) is None
    assert episode.action_toward("2x11x18") is None
    assert episode.act(episode.observe()[1].argmax()) == "2x9x18"
    for closed in (episode, Episode(game.view(1))):
        assert not closed.observe()[1].any()
        with pytest.raises(IllegalActionError, match="no move to make"):
            closed.act(0)


def test_the_self_play_example_runs():
    example = runpy.run_path(str(Path(__file__).parents[1] / "examples/self_play.py"))
    games, random = VectorEnv("jackaroo", 4, seed=1), np.random.default_rng(1)
    model, now = example["Model"](games.layout), games.reset()
    for _ in range(60):
        now = example["update"](model, games, now, random)
    assert np.isfinite(model.policy.values).all()
    assert model.policy.values.any()
    assert example["share_won"](model, 8, random) > 0


def test_a_reset_with_a_seed_starts_that_seeds_run():
    settings = dict(rules="2c", max_steps=3, first_game=5)
    games, fresh = (VectorEnv("jackaroo", 4, seed=seed, **settings) for seed in (1, 7))
    games.reset()
    now, expected = games.reset(seed=7), fresh.reset()
    for _ in range(5):
        assert all(map(np.array_equal, astuple(now), astuple(expected)))
        actions = now.masks.argmax(axis=1)
        now, expected = games.step(actions), fresh.step(actions)


def test_a_state_plays_as_its_game_does(game):
    state, random = game.state(), np.random.default_rng(1)
    start, first = state.copy(), game.position
    while not state.is_over:
        assert state.mask().nonzero()[0].tolist() == state.legal_actions()
        action = random.choice(state.legal_actions())
        child = state.child(action)
        if move := state.step(action):
            game.play(move)
            seen = Episode(game.view(game.player_to_move)).observe()[0]
            assert np.array_equal(state.observation(), seen)
        assert child.position == state.position == game.position
        assert state.player_to_move == game.player_to_move
    assert state.rewards()[game.winner or 0] == bool(game.winner)
    assert (state.legal_actions(), state.is_truncated, start.position) == ([], False, first)


def test_a_state_refuses_what_is_wrong_and_stays_as_it_was(game):
    state = game.state()
    for call, exception in [
        (lambda: state.step(state.mask().argmin()), IllegalActionError),
        (lambda: state.child(-1), IllegalActionError),
        (lambda: state.step(2**70), ValueError),
        (lambda: state.step(1.0), TypeError),
        (lambda: state.observation_of(4), Error),
        (lambda: state.reseed(-1), ValueError),
    ]:
        with pytest.raises(exception):
            call()
    assert state.position == game.position


def test_a_new_seed_changes_a_states_deals_to_come():
    def after_two_rounds(seed):
        state = jackaroo.Game(seed=7).state()
        state.reseed(seed)
        for _ in range(32):
            state.step(state.legal_actions()[0])
        return state.position

    assert after_two_rounds(1) == after_two_rounds(1) != after_two_rounds(2)


def test_an_episode_makes_up_no_hand_while_a_deal_is_due():
    observation, mask = Episode(jackaroo.Game(auto_deal=False).view(0)).observe()
    assert not observation[:56].any() and not mask.any()


@pytest.mark.parametrize("name", NAMES)
def test_a_level_answers_and_the_finished_game_comes_back(name):
    games, random = VectorEnv(name, 2, seed=1, opponent=1, team=1), np.random.default_rng(1)
    now = games.reset()
    with pytest.raises(Error, match="finished no episode"):
        games.game(0, finished=True)
    while not now.terminated.any():
        assert games.teams[now.players].tolist() == [1, 1]
        players, now = now.players, games.step(any_legal(now.masks, random))
    ended = now.terminated.argmax()
    game, last = games.game(ended, finished=True), games.last_observations()
    assert game.is_over and now.rewards[ended, game.winner or 0] == bool(game.winner)
    assert np.array_equal(last[ended], Episode(game.view(players[ended])).observe()[0])
    assert not last[~now.terminated].any()
    assert games.state(ended, finished=True).position == game.position


def test_games_start_from_what_is_given_and_are_copied():
    played = checkers.Game()
    played.play("11-15")
    games = VectorEnv("checkers", 3, starts=["B:W30:B1", played])
    played.undo()
    before = games.reset()
    assert [games.game(n).moves for n in range(3)] == [[], ["11-15"], []]
    now = games.copy_games([1, 0], np.array([0, 1]))
    assert np.array_equal(now.observations, before.observations[[1, 0, 2]])
    assert games.game(1).position == "B:W30:B1"
    for sources, targets in ([0], [3]), ([-1], [0]), ([0], []):
        with pytest.raises(ValueError, match=r"index|sources"):
            games.copy_games(sources, targets)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (dict(starts=[]), "must be a start"),
        (dict(starts=["B:W30:B"]), "over"),
        (dict(starts=[jackaroo.Game()]), "game of checkers"),
        (dict(starts=[checkers.Game()], rules="casual"), "rules given"),
        (dict(opponent=6), "opponent must be from 1 to 5"),
        (dict(opponent=1, team=2), "no team 2"),
        (dict(team=0), "needs an opponent"),
    ],
)
def test_wrong_starts_and_opponents_are_refused(settings, message):
    with pytest.raises(ValueError, match=message):
        VectorEnv("checkers", 1, **settings)


def test_a_second_thread_is_told_that_the_environment_is_in_use():
    games = VectorEnv("checkers", 4_096)
    stepping = threading.Thread(target=lambda: [games.reset() for _ in range(5)])
    usual = sys.getswitchinterval()
    # This thread now runs only while the other has given up the GIL, which it does in a reset.
    sys.setswitchinterval(1_000)
    try:
        stepping.start()
        with pytest.raises(RuntimeError, match="another thread is using this VectorEnv"):
            while stepping.is_alive():
                games.state(0)
                stepping.join(0.001)
    finally:
        sys.setswitchinterval(usual)
        stepping.join()


SHORT_OF_MEMORY = """
import copy, resource
from pathlib import Path
from checkers_jackaroo import VectorEnv

used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 60 * 2**20, -1))
small, wide = VectorEnv("draughts", 300), VectorEnv("checkers", 1_000)
for exhaust in (
    lambda: VectorEnv("checkers", 2**20),
    lambda: VectorEnv("draughts", 20_000),
    lambda: [copy.copy(small) for _ in range(100)],
    lambda: [wide.last_observations() for _ in range(400)],
):
    try:
        exhaust()
    except MemoryError:
        continue
    raise AssertionError("there was memory enough")
small.step(small.reset().masks.argmax(axis=1))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a limit on address space")
def test_too_little_memory_is_a_memory_error():
    subprocess.run([sys.executable, "-c", SHORT_OF_MEMORY], check=True)
