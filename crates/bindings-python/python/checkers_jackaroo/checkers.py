"""Checkers, or English draughts. Its squares are the numbers 1 to 32, and Black moves first."""

from . import _arguments as check
from ._board import BoardGame, BoardView
from ._pdn import PdnRecord
from ._reader import BaseReader
from ._values import Color

__all__ = ["Color", "Game", "Reader", "Record", "View"]


class View(BoardView[int]):
    """A game as one viewer has it at one moment. It never changes."""

    _name = "checkers"

    def determinize(self, seed: int | bytes | None = None) -> "Game":
        """A game that goes on from here. A board has no secrets, so the seed changes nothing."""
        return Game._wrap(self._inner.determinize(check.dealing(seed)))


class Game(BoardGame[int, View]):
    """A game of checkers, from the opening or from the FEN in `position`.

    The `rules` are `tournament` unless given, such as `casual` or `tournament+captures=huffing`.
    """

    _name = "checkers"
    _view_type = View


class Record(PdnRecord[Game]):
    """One game of a PDN file: its tags, its moves and their notes. `str` writes it."""

    _game_type = Game


class Reader(BaseReader[Record]):
    """The checkers games of a PDN file. Any other is a `ReadError`."""

    _only = "checkers"
    _record_types = (Record,)
