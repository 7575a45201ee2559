"""The exceptions. Each is built from a Rust error's sentence and its JSON."""

import json
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from ._record import BaseRecord

# The variants that only wrap another error, as docs/formats/serde.md lists them.
_WRAPPERS = frozenset({"illegal", "syntax", "misuse", "deal", "move"})


def variant_of(data: Any) -> tuple[str, Any]:
    """The name of the Rust variant that has this JSON form, and its data."""
    return (data, None) if isinstance(data, str) else next(iter(data.items()))


def innermost(reason: Any) -> Any:
    while isinstance(reason, dict) and variant_of(reason)[0] in _WRAPPERS:
        reason = variant_of(reason)[1]
    return reason


class Error(ValueError):
    """Something was refused, and nothing has changed. `str(error)` gives the reason."""

    code: str
    """A stable word to match on: the rule in the way, or the kind of input that was wrong."""
    reason: Any
    """The Rust error as plain data, such as `{"occupied": 11}`. It may be `None`."""

    def __init__(self, message: str, code: str = "", reason: Any = None) -> None:
        super().__init__(message)
        self.code = code
        self.reason = reason

    @classmethod
    def _from_native(cls, error: tuple[str, str], code: str | None) -> Self:
        reason = innermost(json.loads(error[1]))
        return cls(error[0], code or variant_of(reason)[0], reason)


class IllegalMoveError(Error):
    """A move, a deal or an ending is not possible now, or a text is not a move."""


class IllegalActionError(IllegalMoveError):
    """An action is not one that the mask allows, or its episode is over."""


class EditError(Error):
    """A tag or a note does not fit the record."""


class ParseError(Error):
    """A text is not what it should be: rules, a position, JSON or the name of an encoding."""


class ReadError(ParseError):
    """A game in a file cannot be read."""

    game: int
    """Which game of the file it is, from 1."""
    line: int
    """The line of the file, from 1."""
    column: int | None
    """The character of that line, from 1. A Jackaroo record gives none."""
    partial: "BaseRecord[Any, Any]"
    """The game's tags, and its moves before the fault."""


class SkippedGameWarning(UserWarning):
    """A `Reader` has passed over a game that it cannot read."""
