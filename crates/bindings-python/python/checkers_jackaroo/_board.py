"""What checkers and draughts have in common."""

import json
from typing import Any, Generic, TypeVar

from ._analysis import Analysis, Search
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

    def _analyze(self, options: Search) -> Analysis | None:
        return Analysis._from_json(self._inner.analyze(options))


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
