"""International draughts and the other draughts games. A square is its name: `32` or `c3`."""

import io
from collections.abc import Callable
from typing import Self

from . import _arguments as check
from ._analysis import Analysis, search
from ._board import BoardGame, BoardView
from ._errors import ReadError
from ._files import Source, options
from ._pdn import PdnReader, PdnRecord
from ._values import Color

__all__ = ["Color", "Game", "Reader", "Record", "View"]


class View(BoardView[str]):
    """A game as one viewer has it at one moment. It never changes."""

    _name = "draughts"

    def analyze(
        self, *, nodes: int | None = None, seconds: float | None = None, lines: int = 1
    ) -> Analysis | None:
        """As `Game.analyze`. `None` unless it is the viewer's turn."""
        return self._analyze(search(nodes, seconds, lines))


class Game(BoardGame[str, View]):
    """A game of draughts, from the opening or from the FEN in `position`.

    The `rules` are `international` unless given, such as `frisian` or `russian+giveaway`.
    """

    _name = "draughts"
    _view_type = View

    def analyze(
        self, *, nodes: int | None = None, seconds: float | None = None, lines: int = 1
    ) -> Analysis | None:
        """The best `lines` found within `nodes` and `seconds`. `None` if the game is over."""
        return self.view(self.player_to_move)._analyze(search(nodes, seconds, lines))


class Record(PdnRecord[Game]):
    """One game of a PDN file: its tags, its moves and their notes. `str` writes it."""

    _game_type = Game

    @classmethod
    def parse(cls, text: str, *, assuming: str | None = None) -> Self:
        """Reads a text of exactly one game, by the rules in `assuming` if no tag names its own."""
        return cls.read(io.StringIO(check.text("text", text)), assuming=assuming)

    @classmethod
    def read(
        cls,
        source: Source,
        *,
        assuming: str | None = None,
        encoding: str | None = None,
        max_bytes: int | None = None,
        max_notes: int | None = None,
    ) -> Self:
        """Reads a path or an open file of exactly one game, with the options of a `Reader`."""
        return cls._read(source, options(encoding, assuming, max_bytes, max_notes))


class Reader(PdnReader[Record]):
    """The games of a PDN file, as `checkers.Reader` gives them.

    Each is read by its `GameType` tag. One that has none is read by the rules in `assuming`.
    """

    _record_type = Record

    def __init__(
        self,
        source: Source,
        *,
        assuming: str | None = None,
        on_error: Callable[[ReadError], object] | None = None,
        encoding: str | None = None,
        max_bytes: int | None = None,
        max_notes: int | None = None,
    ) -> None:
        super().__init__(source, on_error, options(encoding, assuming, max_bytes, max_notes))
