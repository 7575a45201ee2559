"""What checkers and draughts have in common."""

import json
import math
from typing import Any, Generic, TypeVar

from . import _arguments as check
from ._analysis import Analysis
from ._game import BaseGame
from ._values import Color, Piece, PlayerLike
from ._view import BaseView

SquareT = TypeVar("SquareT", int, str)


class BoardView(BaseView[Color, Color], Generic[SquareT]):
    _to_player = _to_team = Color

    @property
    def pieces(self) -> dict[SquareT, Piece]:
        """The piece on each square that has one."""
        return {
            piece["at"]["square"]: Piece(Color[piece["color"].upper()], piece["king"])
            for piece in self.snapshot()["pieces"]
        }

    def _analyze(
        self, nodes: int | None, seconds: float | None, lines: int = 1, endgames: bool = False
    ) -> Analysis | None:
        if seconds is not None and not (math.isfinite(seconds) and seconds >= 0):
            raise ValueError(f"seconds must be finite and at least 0, not {seconds}")
        nodes, lines = check.whole_or_none("nodes", nodes), check.whole("lines", lines, low=1)
        return Analysis._from_native(self._inner.analyze(nodes, seconds, lines, bool(endgames)))


BoardViewT = TypeVar("BoardViewT", bound=BoardView[Any])


class BoardGame(BaseGame[Color, Color, BoardViewT], Generic[SquareT, BoardViewT]):
    _to_player = _to_team = Color

    @property
    def pieces(self) -> dict[SquareT, Piece]:
        """The piece on each square that has one."""
        return self.view().pieces

    def agree_draw(self) -> None:
        """Ends the game as a draw by agreement."""
        self._inner.agree_draw()

    def adjudicate(self, *, loser: PlayerLike | None) -> None:
        """Ends the game by an arbiter's decision: against `loser`, or with `None` as a draw."""
        number = self._seat(loser)
        self._inner.adjudicate(json.dumps(None if number is None else Color(number).name.lower()))
