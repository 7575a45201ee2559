"""The small values that the games share."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal, NewType, TypeAlias, TypeVar

GameName: TypeAlias = Literal["checkers", "draughts", "jackaroo"]
Outcome: TypeAlias = Literal["win", "draw", "no_result"]
EndingCode: TypeAlias = Literal[
    "abandonment",
    "adjudication",
    "agreement",
    "all_safe",
    "blocked",
    "endgame",
    "no_pieces",
    "no_progress",
    "repetition",
    "resignation",
    "timeout",
    "won_breakthrough",
    "won_giveaway",
]
Json: TypeAlias = dict[str, Any]

Move = NewType("Move", str)
"""A move, in its game's notation: `11-15`, `c3:e5` or `AS out`."""

PlayerT = TypeVar("PlayerT", bound=int)
TeamT = TypeVar("TeamT", bound=int)


PlayerLike: TypeAlias = int | Literal["black", "white"]
"""A player as an argument: a number, or on a board a `Color` or its name."""


class Player(int):
    """A seat at a Jackaroo table, from 0. Only `None` is false, so even player 0 is true."""

    def __bool__(self) -> bool:
        return True


class Team(int):
    """Those who win or lose together in Jackaroo, from 0. Even team 0 is true."""

    def __bool__(self) -> bool:
        return True


class Color(IntEnum):
    """A side in checkers or draughts. Its number is its player's and its team's. Both are true."""

    BLACK = 0
    WHITE = 1

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return self.name.capitalize()

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)


@dataclass(frozen=True)
class Piece:
    """A man or a king."""

    color: Color
    is_king: bool


@dataclass(frozen=True)
class Ending:
    """Why a game ended. `str` gives the message."""

    code: EndingCode
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Layout:
    """The sizes of a table's masks and observations."""

    version: int
    """The version of what the actions and the entries mean. Store it with a trained model."""
    action_count: int
    observation_shape: tuple[int, ...]


def added_attributes(value: object) -> Json:
    """The part of a pickle that keeps what a subclass or a user has put on `value`."""
    added = {name: kept for name, kept in vars(value).items() if name != "_inner"}
    return {"attributes": added} if added else {}
