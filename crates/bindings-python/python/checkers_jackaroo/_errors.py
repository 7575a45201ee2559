"""The exceptions, which the native module raises too."""

from typing import Any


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


class IllegalMoveError(Error):
    """A move, a deal or an ending is not possible now, or a text is not a move."""


class IllegalActionError(IllegalMoveError):
    """An action is not one that the mask allows, or its episode is over."""


class EditError(Error):
    """A tag or a note does not fit the record."""


class ParseError(Error):
    """A text is not what it should be: rules, a position, JSON or the name of an encoding."""
