import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from checkers_jackaroo import Episode, IllegalActionError

IDS = [f"checkers_jackaroo.gym:{name}-v1" for name in ("Checkers", "Draughts", "Jackaroo")]


@pytest.mark.parametrize("name", IDS)
def test_gymnasiums_own_checker_passes(name):
    check_env(gymnasium.make(name).unwrapped)


@pytest.mark.parametrize("team", [0, 1])
def test_an_episode_ends_with_the_agents_reward_and_last_observation(team):
    env = gymnasium.make(IDS[0], team=team)
    env.action_space.seed(1)
    (seen, info), terminated = env.reset(seed=1), False
    while not terminated:
        assert np.array_equal(env.unwrapped.action_masks(), info["action_mask"])
        seen, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
    game = env.unwrapped.game()
    assert (reward, info["forfeited"]) == (1 if game.winner == team else -1, False)
    assert np.array_equal(seen, Episode(game.view(team)).observe()[0])
    with pytest.raises(IllegalActionError, match="reset"):
        env.step(0)


def test_a_forbidden_action_forfeits_unless_it_is_to_raise():
    lenient, strict = (gymnasium.make(IDS[0], forfeits=forfeits) for forfeits in (True, False))
    _, reward, terminated, _, info = lenient.step(lenient.reset()[1]["action_mask"].argmin())
    assert (reward, terminated, info["forfeited"]) == (-1, True, True)
    with pytest.raises(IllegalActionError):
        strict.step(strict.reset()[1]["action_mask"].argmin())


@pytest.mark.parametrize("name", IDS)
def test_the_vector_gives_what_gymnasiums_own_does_of_single_ones(name):
    ours = gymnasium.make_vec(name, 1, max_steps=4)
    same_step = {"autoreset_mode": ours.metadata["autoreset_mode"]}
    theirs = gymnasium.make_vec(name, 1, "sync", same_step, max_steps=4)
    counted = RecordEpisodeStatistics(ours)
    assert np.array_equal(counted.reset(seed=3)[0], theirs.reset(seed=3)[0])
    for step in range(1, 9):
        actions = ours.action_masks().argmax(axis=1)
        (*outputs, info), (*expected, their_info) = counted.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, outputs, expected))
        assert outputs[0] in ours.observation_space
        assert np.array_equal(info["action_mask"], their_info["action_mask"])
        if step % 4 == 0:
            assert np.array_equal(info["final_obs"][0], their_info["final_obs"][0])
            assert "episode" in info
