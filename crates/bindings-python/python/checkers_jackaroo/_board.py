"""What checkers and draughts have in common."""

import json
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ._analysis import Analysis, search
from ._game import BaseGame
from ._values import Color, Json, Move, Piece, PlayerLike
from ._view import BaseView

SquareT = TypeVar("SquareT", int, str)


@dataclass(frozen=True)
class Effects(Generic[SquareT]):
    """What a move does on a board."""

    move: Move
    path: tuple[SquareT, ...]
    """Every square that the piece stands on, from first to last. For a huff, its one square."""
    victims: dict[SquareT, Piece]
    """The pieces that it takes, in the order in which they are jumped."""
    crowns: bool


def _by_square(pieces: list[Json]) -> dict[Any, Piece]:
    return {one["at"]["square"]: Piece(Color[one["color"].upper()], one["king"]) for one in pieces}


class BoardView(BaseView[Color, Color], Generic[SquareT]):
    _to_player = _to_team = Color

    @property
    def pieces(self) -> dict[SquareT, Piece]:
        """The piece on each square that has one."""
        return _by_square(self.snapshot()["pieces"])

    def effects(self, move: str) -> Effects[SquareT]:
        """What a legal move of the viewer's would do, or else `IllegalMoveError`."""
        found = self._inner.effects(move)
        path = tuple(place["square"] for place in found["path"])
        return Effects(found["move"], path, _by_square(found["victims"]), found["crowns"])

    def analyze(
        self,
        *,
        nodes: int | None = None,
        seconds: float | None = None,
        lines: int = 1,
        endgames: bool | None = None,
    ) -> Analysis | None:
        """As `Game.analyze`. `None` unless it is the viewer's turn."""
        return Analysis._from_json(self._inner.analyze(search(nodes, seconds, lines, endgames)))


BoardViewT = TypeVar("BoardViewT", bound=BoardView[Any])


class BoardGame(BaseGame[Color, Color, BoardViewT], Generic[SquareT, BoardViewT]):
    _to_player = _to_team = Color

    @property
    def pieces(self) -> dict[SquareT, Piece]:
        """The piece on each square that has one."""
        return self.view().pieces

    def effects(self, move: str) -> Effects[SquareT]:
        """What a legal move would do, or else `IllegalMoveError`. It is not played."""
        return self.view(self.player_to_move).effects(move)

    def agree_draw(self) -> None:
        """Ends the game as a draw by agreement."""
        self._inner.stop(json.dumps("agreement"))

    def adjudicate(self, *, loser: PlayerLike | None) -> None:
        """Ends the game by an arbiter's decision: against `loser`, or with `None` as a draw."""
        self._inner.stop(json.dumps({"adjudication": self._seat(loser)}))

    def analyze(
        self,
        *,
        nodes: int | None = None,
        seconds: float | None = None,
        lines: int = 1,
        endgames: bool | None = None,
    ) -> Analysis | None:
        """The engine's best `lines`, within `nodes` and `seconds`. `None` if the game is over.

        Unless `endgames` is false, it uses small tables. The first search of an ending that has no
        `seconds`, or ten or more, takes a few to build them.
        """
        view = self.view(self.player_to_move)
        return view.analyze(nodes=nodes, seconds=seconds, lines=lines, endgames=endgames)
