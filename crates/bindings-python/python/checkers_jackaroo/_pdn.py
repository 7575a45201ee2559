"""What PDN adds to a record: notes and variations."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

from . import _arguments as check
from . import _native
from ._record import BaseRecord, GameT
from ._values import Color, Json, Move

MAX_GLYPH = 2**16 - 1


@dataclass(frozen=True)
class Strength:
    """Marks such as `!` or `?!`. A move has at most one strength."""

    marks: str


@dataclass(frozen=True)
class Glyph:
    """A numbered glyph: `$14` is `Glyph(14)`."""

    number: int


@dataclass(frozen=True)
class Comment:
    """Any text."""

    text: str


@dataclass(frozen=True)
class Variation:
    """What might have been played in place of a move."""

    moves: Sequence[str]
    notes: Sequence[tuple[int, "Note"]] = ()
    """Its own notes, each with the number of its moves that it follows."""

    def __post_init__(self) -> None:
        if isinstance(self.moves, str):
            raise TypeError("a variation's moves must be a sequence of moves, not one str")
        object.__setattr__(self, "moves", tuple(self.moves))
        object.__setattr__(self, "notes", tuple(self.notes))


Note: TypeAlias = Strength | Glyph | Comment | Variation


def _variation_from(data: Json) -> Variation:
    return Variation(data["moves"], [(ply, _note_from(note)) for ply, note in data["notes"]])


def _note_from(data: Json) -> Note:
    ((kind, value),) = data.items()
    if kind == "variation":
        return _variation_from(value)
    simple: dict[str, Callable[[Any], Note]] = dict(strength=Strength, glyph=Glyph, comment=Comment)
    return simple[kind](value)


def _data_of(note: Note) -> Json:
    match note:
        case Strength(marks):
            return {"strength": check.text("marks", marks)}
        case Glyph(number):
            return {"glyph": check.whole("a glyph", number, high=MAX_GLYPH)}
        case Comment(text):
            return {"comment": check.text("a comment", text)}
        case Variation(moves, notes):
            inner = [(check.whole("ply", ply), _data_of(one)) for ply, one in notes]
            return {"variation": {"moves": [check.text("move", m) for m in moves], "notes": inner}}
    raise TypeError(f"a note is a Strength, Glyph, Comment or Variation, not {type(note).__name__}")


class Walk:
    """A point in a record, which steps through its moves and variations.

    A step that cannot be taken changes nothing.
    """

    def __init__(self, inner: _native.Walk) -> None:
        self._inner, self._point = inner, inner.point()

    @property
    def position(self) -> str:
        """The position here, as a FEN."""
        return str(self._point["position"])

    @property
    def ply(self) -> int:
        """How many moves lead here."""
        return int(self._point["ply"])

    @property
    def depth(self) -> int:
        """How many variations have been entered and not left: 0 on the main line."""
        return int(self._point["depth"])

    @property
    def last_move(self) -> Move | None:
        """The move that led here."""
        return cast(Move | None, self._point["last_move"])

    @property
    def next_move(self) -> Move | None:
        """The move that `forward` would play."""
        return cast(Move | None, self._point["next_move"])

    @property
    def notes(self) -> list[Note]:
        """The notes on the move that led here, or at the start of a line, those before it."""
        return list(map(_note_from, self._point["notes"]))

    @property
    def variations(self) -> list[Variation]:
        """The alternatives to the next move."""
        return list(map(_variation_from, self._point["variations"]))

    def forward(self) -> Move | None:
        """Plays the next move, and returns it. `None` at the end of the line."""
        return self.last_move if self._stepped(self._inner.forward()) else None

    def back(self) -> Move | None:
        """Takes a move back, and returns it. `None` at the start of a line or variation."""
        return self.next_move if self._stepped(self._inner.back()) else None

    def enter(self, variation: int) -> bool:
        """Goes to the start of one of the `variations`, from 0. `False` if there is none such."""
        return self._stepped(self._inner.enter(check.whole("variation", variation)))

    def leave(self) -> bool:
        """Returns to where this variation was entered. `False` on the main line."""
        return self._stepped(self._inner.leave())

    def _stepped(self, has_moved: bool) -> bool:
        self._point = self._inner.point()
        return has_moved


class PdnRecord(BaseRecord[GameT, Color]):
    def walk(self) -> Walk:
        """A walk through the record as it is now, from its start."""
        return Walk(self._inner.walk())

    def notes(self, ply: int) -> list[Note]:
        """The notes that follow `ply` moves. Those of ply 0 come before the first move."""
        return list(map(_note_from, self._inner.notes(check.whole("ply", ply))))

    def annotate(self, ply: int, note: Note) -> None:
        """Adds a note after `ply` moves. A strength replaces the one that was there."""
        self._inner.annotate(
            check.whole("ply", ply), json.dumps(_data_of(note), ensure_ascii=False)
        )

    def take_notes(self, ply: int) -> list[Note]:
        """Removes the notes that follow `ply` moves, and returns them."""
        return list(map(_note_from, self._inner.take_notes(check.whole("ply", ply))))
