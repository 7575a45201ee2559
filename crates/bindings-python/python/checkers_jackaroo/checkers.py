"""Checkers, or English draughts. Its squares are the numbers 1 to 32, and Black moves first."""

from . import _arguments as check
from ._analysis import Analysis, ReviewedMove, search
from ._board import BoardGame, BoardView
from ._pdn import PdnRecord
from ._reader import BaseReader
from ._values import Color

__all__ = ["Color", "Game", "Reader", "Record", "View"]


class View(BoardView[int]):
    """A game as one viewer has it at one moment. It never changes."""

    _name = "checkers"

    def analyze(
        self,
        *,
        nodes: int | None = None,
        seconds: float | None = None,
        lines: int = 1,
        endgames: bool | None = None,
    ) -> Analysis | None:
        """As `Game.analyze`. `None` unless it is the viewer's turn."""
        return self._analyze(search(nodes, seconds, lines, endgames))

    def determinize(self, seed: int | bytes | None = None) -> "Game":
        """A game that goes on from here. A board has no secrets, so the seed changes nothing."""
        return Game._wrap(self._inner.determinize(check.dealing(seed)))


class Game(BoardGame[int, View]):
    """A game of checkers, from the opening or from the FEN in `position`.

    The `rules` are `tournament` unless given, such as `casual` or `tournament+captures=huffing`.
    """

    _name = "checkers"
    _view_type = View

    def analyze(
        self,
        *,
        nodes: int | None = None,
        seconds: float | None = None,
        lines: int = 1,
        endgames: bool | None = None,
    ) -> Analysis | None:
        """The engine's best `lines`, within `nodes` and `seconds`. `None` if the game is over.

        Unless `endgames` is false, it uses the tables of four pieces. The first search of an ending
        that has no `seconds`, or three or more, takes about one to build them.
        """
        return self.view(self.player_to_move)._analyze(search(nodes, seconds, lines, endgames))

    def review(
        self, *, nodes: int | None = None, endgames: bool | None = None
    ) -> list[ReviewedMove[Color]]:
        """The engine's verdict on each move, with searches of so many `nodes`."""
        return self._review(search(nodes, endgames=endgames))


class Record(PdnRecord[Game]):
    """One game of a PDN file: its tags, its moves and their notes. `str` writes it."""

    _game_type = Game


class Reader(BaseReader[Record]):
    """The checkers games of a PDN file. Any other is a `ReadError`."""

    _only = "checkers"
    _record_types = (Record,)
