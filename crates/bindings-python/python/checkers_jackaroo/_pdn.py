"""What PDN adds to a record: notes, and files of many games."""

import json
import warnings
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeAlias, TypeVar

from . import _arguments as check
from . import _native
from ._errors import ReadError, SkippedGameWarning
from ._files import Options, Source, open_source, options
from ._record import BaseRecord, GameT
from ._values import Color, Json

MAX_GLYPH = 255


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


def _note_from(data: Json) -> Note:
    ((kind, value),) = data.items()
    if kind == "variation":
        return Variation(value["moves"], [(ply, _note_from(note)) for ply, note in value["notes"]])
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


class PdnRecord(BaseRecord[GameT, Color]):
    @classmethod
    def read(
        cls,
        source: Source,
        *,
        encoding: str | None = None,
        max_bytes: int | None = None,
        max_notes: int | None = None,
    ) -> Self:
        """Reads a path or an open file of exactly one game, or raises `ReadError`."""
        return cls._read(source, options(encoding, None, max_bytes, max_notes))

    def notes(self, ply: int) -> list[Note]:
        """The notes that follow `ply` moves. Those of ply 0 come before the first move."""
        return [_note_from(data) for data in json.loads(self._inner.notes(check.whole("ply", ply)))]

    def annotate(self, ply: int, note: Note) -> None:
        """Adds a note after `ply` moves. A strength replaces the one that was there."""
        self._inner.annotate(
            check.whole("ply", ply), json.dumps(_data_of(note), ensure_ascii=False)
        )

    def take_notes(self, ply: int) -> list[Note]:
        """Removes the notes that follow `ply` moves, and returns them."""
        notes = self.notes(ply)
        self._inner.clear_notes(ply)
        return notes


RecordT = TypeVar("RecordT", bound=PdnRecord[Any])


class PdnReader(Generic[RecordT]):
    _record_type: type[RecordT]

    def __init__(
        self, source: Source, on_error: Callable[[ReadError], object] | None, chosen: Options
    ) -> None:
        if on_error is not None and not callable(on_error):
            raise TypeError(f"on_error must be a function, not {type(on_error).__name__}")
        self._on_error = on_error
        next_piece, close = open_source(source, chosen["encoding"])
        self._close_file = weakref.finalize(self, close)
        name = self._record_type._game_type._name
        self._inner: _native.Reader | None = _native.Reader(name, next_piece, chosen)

    def close(self) -> None:
        """Stops reading. A file that the reader opened is closed, as it is after the last game."""
        self._inner = None
        self._close_file()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> RecordT:
        while self._inner is not None and (result := self._inner.next_record()) is not None:
            found = self._record_type._found(*result)
            if not isinstance(found, ReadError):
                return found
            if self._on_error is None:
                warnings.warn(f"skipped {found}", SkippedGameWarning, stacklevel=2)
            else:
                self._on_error(found)
        self.close()
        raise StopIteration

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
