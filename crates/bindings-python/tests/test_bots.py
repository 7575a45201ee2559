import _thread
import signal
import subprocess
import sys
import threading
import time

import pytest

from checkers_jackaroo import Bot, Color, Score, checkers, draughts, jackaroo


@pytest.mark.parametrize("level", range(1, 6))
def test_each_level_plays_a_legal_move(game, level):
    assert Bot(level).choose(game) in game.legal_moves


def test_a_seed_repeats_a_bots_moves(game):
    def moves(seed):
        played, bot = game.copy(), Bot(1, seed=seed)
        return [played.play(bot.choose(played)) for _ in range(16)]

    assert moves(3) == moves(3) != moves(4)


def test_nothing_is_chosen_out_of_turn(game):
    assert Bot(3).choose(game.view()) is None
    assert not game.view().analyze()
    game.abandon()
    assert Bot(3).choose(game) is None
    assert not game.analyze()


def test_a_bot_refuses_wrong_arguments():
    with pytest.raises(ValueError, match="level must be from 1 to 5, not 6"):
        Bot(6)
    with pytest.raises(TypeError, match="a Game or a View"):
        Bot(1).choose("B:W6:B2")


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (checkers.Game("casual", position="B:W6,14:B2"), "2x9x18"),
        (draughts.Game(position="W:W32:B28"), "32x23"),
    ],
)
def test_analysis_finds_a_win(game, move):
    found = game.analyze(nodes=2_000)
    assert (found.best_move, found.score, str(found.score)) == (move, Score("win", 1), "win in 1")


def test_the_engine_gives_several_lines_within_its_nodes():
    found = checkers.Game().analyze(nodes=5_000, lines=3)
    assert len({line.moves[0] for line in found.lines}) == 3
    assert found.depth > 2
    assert found.nodes <= 5_000


def test_jackaroo_analysis_rates_every_move():
    game = jackaroo.Game(position="4n 10/12/13/- 2S3S/9H9D/8S8C/8H8D - 3 0")
    assert [one.move for one in game.analyze(nodes=500)] == ["2S 10+2", "3S 10+3"]


def test_a_review_finds_the_blunder():
    game = checkers.Game(position="B:W15:B6")
    game.play("6-10")
    game.play("15x6")
    blunder, forced = game.review(nodes=2_000, endgames=False)
    assert (blunder.player, blunder.played, forced.verdict) == (Color.BLACK, "6-10", None)
    assert (blunder.verdict.score, blunder.verdict.better_move) == (Score("loss", 2), "6-9")
    assert blunder.verdict.loss > 500
    assert (blunder.verdict.grade, blunder.verdict.better_line[0]) == ("blunder", "6-9")


def test_no_time_still_gives_a_move(game):
    assert Bot(5).choose(game, seconds=0) in game.legal_moves
    assert game.analyze(seconds=0)


TABLES = """
import os, signal, threading
from checkers_jackaroo import checkers

game = checkers.Game(position="B:WK32:BK1")
assert game.analyze(seconds=0.01).score.kind == "estimate", "it waited for the tables"
building = threading.Thread(target=game.analyze)
building.start()
building.join(0.1)
if hasattr(os, "fork"):
    if os.fork() == 0:
        signal.alarm(120)
        os._exit(game.analyze().score.kind != "draw")
    assert os.wait()[1] == 0
building.join()
assert game.analyze(seconds=0.01).score.kind == "draw"
"""


def test_neither_a_short_search_nor_a_fork_waits_for_the_endgame_tables():
    subprocess.run([sys.executable, "-W", "ignore", "-c", TABLES], check=True)


def test_every_game_can_be_reviewed(game):
    assert [one.played for one in game.review(nodes=300)] == game.moves


@pytest.fixture
def ctrl_c():
    """A shell's background job starts with Ctrl-C ignored, and Python then leaves it so."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.usefixtures("ctrl_c")
@pytest.mark.parametrize("game", [checkers.Game(), draughts.Game(), jackaroo.Game(seed=7)])
def test_a_search_lets_other_threads_run_and_yields_to_ctrl_c(game):
    assert game.analyze(seconds=0.01)
    with pytest.raises(ValueError, match="seconds"):
        game.analyze(seconds=float("nan"))
    started = time.monotonic()
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        game.analyze(seconds=60)
    assert time.monotonic() - started < 60
