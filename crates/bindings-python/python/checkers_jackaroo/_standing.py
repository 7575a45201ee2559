"""What a game and a view both tell."""

from typing import Any, ClassVar, Generic, Self, cast

from . import _arguments as check
from . import _native
from ._values import Color, Ending, GameName, Move, Outcome, PlayerLike, PlayerT, TeamT


class Standing(Generic[PlayerT, TeamT]):
    _name: ClassVar[GameName]
    _to_player: ClassVar[type[int]]
    _to_team: ClassVar[type[int]]
    _inner: _native.Game | _native.View

    @property
    def kind(self) -> GameName:
        """Which of the three games this is."""
        return self._name

    @property
    def rules(self) -> str:
        """The rules, as the text that a new game takes."""
        return self._inner.rules()

    @property
    def player_count(self) -> int:
        """How many play. They are numbered from 0."""
        return self._inner.player_count()

    @property
    def player_to_move(self) -> PlayerT | None:
        """Whose turn it is. `None` once the game has ended, or while a deal is due."""
        number = self._inner.player_to_move()
        return None if number is None else self._player(number)

    @property
    def legal_moves(self) -> list[Move]:
        """Every legal move. A view has them only on its viewer's turn."""
        return self._inner.legal_moves()

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.outcome is not None

    @property
    def outcome(self) -> Outcome | None:
        """How the game came out. `None` until it has ended."""
        return self._inner.outcome()[0]

    @property
    def winner(self) -> TeamT | None:
        """Who has won, if anyone has."""
        number = self._inner.outcome()[1]
        return None if number is None else self._team(number)

    @property
    def ending(self) -> Ending | None:
        """Why the game ended, if it has."""
        return (ending := self._inner.ending()) and Ending(*ending)

    def diagram(self) -> str:
        """The board as text, which `str` gives too."""
        return self._inner.diagram()

    def svg(self, seen_by: PlayerLike | None = None) -> str:
        """A picture, with the player `seen_by` at the bottom."""
        return self._inner.svg(self._seat(seen_by))

    def to_json(self) -> str:
        """The stored form, which Rust and JavaScript load too."""
        return self._inner.to_json()

    @classmethod
    def _wrap(cls, inner: Any) -> Self:
        wrapped = cls.__new__(cls)
        wrapped._inner = inner
        return wrapped

    def _player(self, number: int) -> PlayerT:
        return cast(PlayerT, type(self)._to_player(number))

    def _team(self, number: int) -> TeamT:
        return cast(TeamT, type(self)._to_team(number))

    def _number_of(self, player: PlayerLike) -> int:
        if self._to_player is Color and isinstance(player, str):
            if player.upper() not in Color.__members__:
                raise TypeError(f'a player must be 0, 1, "black" or "white", not {player!r:.40}')
            return Color[player.upper()].value
        return check.seat(cast(int, player), self.player_count)

    def _seat(self, player: PlayerLike | None) -> int | None:
        return None if player is None else self._number_of(player)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.diagram()

    def __eq__(self, other: object) -> bool:
        return self._inner == other._inner if isinstance(other, Standing) else NotImplemented
