"""The small values that the games share."""

import json
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal, NewType, Self, TypeAlias, TypeVar, cast

from ._errors import variant_of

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
Player = NewType("Player", int)
"""A seat at a Jackaroo table, from 0."""
Team = NewType("Team", int)
"""Those who win or lose together in Jackaroo, from 0."""

_OWN_ATTRIBUTES = ("_inner", "_generator", "_auto_deal")

PlayerT = TypeVar("PlayerT", bound=int)
TeamT = TypeVar("TeamT", bound=int)


PlayerLike: TypeAlias = int | Literal["black", "white"]
"""A player as an argument: a number, or on a board a `Color` or its name."""


class Color(IntEnum):
    """A side in checkers or draughts. Its number is that of its player, and of its team."""

    BLACK = 0
    WHITE = 1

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

    @classmethod
    def _from_native(cls, ending: tuple[str, str] | None) -> Self | None:
        if ending is None:
            return None
        code, _ = variant_of(json.loads(ending[1]))
        return cls(cast(EndingCode, code), ending[0])


def split_outcome(text: str | None) -> tuple[Outcome | None, int | None]:
    """An outcome's kind and its winner, from its JSON."""
    if text is None:
        return None, None
    kind, winner = variant_of(json.loads(text))
    return cast(Outcome, kind), winner


def as_move(text: str | None) -> Move | None:
    return cast(Move | None, text)


def as_moves(texts: list[str]) -> list[Move]:
    return cast(list[Move], texts)


def added_attributes(value: object) -> Json:
    """The part of a pickle that keeps what a subclass or a user has put on `value`."""
    added = {name: kept for name, kept in vars(value).items() if name not in _OWN_ATTRIBUTES}
    return {"attributes": added} if added else {}
