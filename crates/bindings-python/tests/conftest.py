import random

import pytest

from checkers_jackaroo import checkers, draughts, jackaroo


@pytest.fixture(params=[checkers, draughts, jackaroo], ids=lambda module: module.__name__)
def module(request):
    return request.param


@pytest.fixture
def game(module):
    """A game of each kind, after six random moves."""
    game = module.Game(seed=1) if module is jackaroo else module.Game()
    choose = random.Random(1).choice
    for _ in range(6):
        game.play(choose(game.legal_moves))
    return game
