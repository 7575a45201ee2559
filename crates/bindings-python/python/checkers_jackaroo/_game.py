"""A game with its history, in any of the three games."""

import json
from typing import Any, Generic, Self, TypeVar

from . import _arguments as check
from . import _native
from ._analysis import ReviewedMove, Verdict, search
from ._standing import Standing
from ._values import Ending, Json, Move, PlayerLike, PlayerT, TeamT, added_attributes
from ._view import BaseView

ViewT = TypeVar("ViewT", bound=BaseView[Any, Any])


class BaseGame(Standing[PlayerT, TeamT], Generic[PlayerT, TeamT, ViewT]):
    _view_type: type[ViewT]
    _inner: _native.Game

    def __init__(self, rules: str | None = None, *, position: str | None = None) -> None:
        self._inner = _native.Game(self._name, rules, position, check.dealing())

    @classmethod
    def from_json(cls, stored: str | Json) -> Self:
        """Loads what `to_json` gave, here or in another language, as a text or parsed."""
        return cls._wrap(_native.Game.from_json(cls._name, check.stored(stored), check.dealing()))

    @classmethod
    def restore(cls, saved: str | Json) -> Self:
        """Loads what `save` gave, here or in JavaScript, as a text or parsed."""
        return cls._wrap(_native.Game.restore(cls._name, check.stored(saved), check.dealing()))

    def save(self) -> Json:
        """All that `restore` needs to go on after a restart, as plain data.

        In Jackaroo it foretells the deals: keep it from the players.
        """
        return dict(json.loads(self._inner.save()))

    @property
    def position(self) -> str:
        """The current position, as the text that a new game takes. On a board it is a FEN."""
        return self._inner.position()

    @property
    def start(self) -> str:
        """The position that the game began from."""
        return self._inner.start()

    @property
    def ply(self) -> int:
        """How many moves have been played."""
        return self._inner.ply()

    @property
    def moves(self) -> list[Move]:
        """The moves played, from the first."""
        return self._inner.moves()

    @property
    def last_move(self) -> Move | None:
        """The last move played."""
        return self._inner.last_move()

    def team_of(self, player: PlayerLike) -> TeamT:
        """The team that a player is on. On a board, each is a team alone."""
        return self._team(self._inner.team_of(self._number_of(player)))

    def parse_move(self, text: str) -> Move:
        """The legal move that `text` means, or else `IllegalMoveError`. It is not played."""
        return self._inner.parse_move(text)

    def play(self, move: str) -> Move:
        """Plays a move and returns it in full, or raises `IllegalMoveError` and changes nothing."""
        return self._inner.play(move, None)

    def play_as(self, player: PlayerLike, move: str) -> Move:
        """Plays a move that `player` sent, as a server must.

        The seat is checked first, so that a refusal tells nothing of another's cards.
        """
        return self._inner.play(move, self._number_of(player))

    def undo(self) -> Move | None:
        """Takes back the last move, and any ending with it. `None` if there is no move."""
        return self._inner.undo()

    def resign(self, player: PlayerLike) -> None:
        """Ends the game as a loss for this player, on anyone's turn."""
        self._inner.stop(json.dumps({"resignation": self._number_of(player)}))

    def time_out(self, player: PlayerLike) -> None:
        """Ends the game as a loss on time for this player. The caller keeps the clock."""
        self._inner.stop(json.dumps({"timeout": self._number_of(player)}))

    def abandon(self) -> None:
        """Ends the game with no result."""
        self._inner.stop(json.dumps("abandonment"))

    def reopen(self) -> Ending | None:
        """Withdraws an ending that was declared, and returns it. `None` if there is none."""
        return (ending := self._inner.reopen()) and Ending(*ending)

    def view(self, viewer: PlayerLike | None = None) -> ViewT:
        """What this player may know now, or with none, a spectator."""
        return self._view_type._wrap(self._inner.view(self._seat(viewer)))

    def state(self, *, max_steps: int | None = None) -> _native.State:
        """The game from here on, for a search. It lasts to the end, or for `max_steps` actions."""
        return self._inner.state(check.whole_or_none("max_steps", max_steps, 1, check.MAX_STEPS))

    def snapshot(self, viewer: PlayerLike | None = None) -> Json:
        """All that the screen of this player or of a spectator draws, as plain data."""
        return self._inner.snapshot(self._seat(viewer))

    def history(self, viewer: PlayerLike | None = None, from_ply: int = 0) -> list[Json]:
        """What each move did once `from_ply` had been played, as a snapshot's `last_move`."""
        return self._inner.history(self._seat(viewer), check.whole("from_ply", from_ply))

    def review(
        self, *, nodes: int | None = None, endgames: bool | None = None
    ) -> list[ReviewedMove[PlayerT]]:
        """Judges each move on what its player knew, with searches of so many `nodes`.

        On a board it uses small tables unless `endgames` is false. They take a few seconds, once.
        """
        return [
            ReviewedMove(
                self._player(one["player"]), one["played"], Verdict._from_json(one["verdict"])
            )
            for one in self._inner.review(search(nodes, endgames=endgames))
        ]

    def copy(self) -> Self:
        """A game that goes its own way from here, and is dealt the same cards."""
        game = type(self).__new__(type(self))
        game.__dict__.update(self.__dict__, _inner=self._inner.copy())
        return game

    def __repr__(self) -> str:
        return f"<{self._name}.Game of {self.rules!r} at ply {self.ply}: {self.position!r}>"

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> Json:
        parts = {name: json.dumps(part) for name, part in self.save().items()}
        return {**parts, "auto_deal": self._inner.auto_deal, **added_attributes(self)}

    def __setstate__(self, state: Json) -> None:
        saved = {name: json.loads(state[name]) for name in ("game", "generator") if name in state}
        dealing = check.dealing(None, state.get("auto_deal", True))
        self._inner = _native.Game.restore(self._name, json.dumps(saved), dealing)
        self.__dict__.update(state.get("attributes", {}))
