"""Opponents."""

from typing import Any

from . import _arguments as check
from . import _native
from ._analysis import checked_seconds
from ._game import BaseGame
from ._values import Json, Move
from ._view import BaseView


class Bot:
    """An opponent for any of the games, from level 1, for children, to level 5.

    With a `seed`, it makes the same moves when it is shown the same views in the same order.
    """

    def __init__(self, level: int, *, seed: int | None = None) -> None:
        self._level = check.whole("level", level, 1, _native.MAX_LEVEL)
        self._seed = check.number_seed(seed)

    @property
    def level(self) -> int:
        """How strong it is, from 1 to 5."""
        return self._level

    def choose(
        self, view: BaseView[Any, Any] | BaseGame[Any, Any, Any], *, seconds: float | None = None
    ) -> Move | None:
        """A legal move, or `None` unless it is the viewer's turn.

        Of a game, it sees only the view of the player to move. `seconds` cuts its thinking short.
        """
        seen = view.view(view.player_to_move) if isinstance(view, BaseGame) else view
        if not isinstance(seen, BaseView):
            raise TypeError(f"a bot needs a Game or a View, not {type(view).__name__}")
        move, self._seed = seen._inner.choose(self._level, self._seed, checked_seconds(seconds))
        return move

    def __repr__(self) -> str:
        return f"Bot(level={self._level})"

    def __getstate__(self) -> Json:
        return {"level": self._level, "seed": self._seed}

    def __setstate__(self, state: Json) -> None:
        Bot.__init__(self, state["level"], seed=state["seed"])
