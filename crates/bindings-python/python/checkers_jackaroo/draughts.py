"""International draughts and the other draughts games. A square is its name: `32` or `c3`."""

from . import _arguments as check
from ._board import BoardGame, BoardView
from ._pdn import PdnRecord
from ._reader import BaseReader
from ._values import Color

__all__ = ["Color", "Game", "Reader", "Record", "View"]


class View(BoardView[str]):
    """A game as one viewer has it at one moment. It never changes."""

    _name = "draughts"

    def determinize(self, seed: int | bytes | None = None) -> "Game":
        """A game that goes on from here. A board has no secrets, so the seed changes nothing."""
        return Game._wrap(self._inner.determinize(check.dealing(seed)))


class Game(BoardGame[str, View]):
    """A game of draughts, from the opening or from the FEN in `position`.

    The `rules` are `international` unless given, such as `frisian` or `russian+giveaway`.
    """

    _name = "draughts"
    _view_type = View


class Record(PdnRecord[Game]):
    """One game of a PDN file: its tags, its moves and their notes. `str` writes it."""

    _game_type = Game


class Reader(BaseReader[Record]):
    """The draughts games of a PDN file. Any other is a `ReadError`."""

    _only = "draughts"
    _record_types = (Record,)
