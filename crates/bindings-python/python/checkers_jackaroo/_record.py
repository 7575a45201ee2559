"""A game as readable text, in any of the three games."""

import io
import json
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar, cast

from . import _arguments as check
from . import _native
from ._errors import EditError, ReadError, innermost, variant_of
from ._files import Options, Source, open_source, options
from ._game import BaseGame
from ._values import Json, Move, Outcome, TeamT, added_attributes, as_moves, split_outcome

GameT = TypeVar("GameT", bound=BaseGame[Any, Any, Any])


@dataclass(frozen=True)
class ReadWarning:
    """Something that the reader had to repair or guess. `str` gives the message."""

    code: str
    line: int
    message: str

    def __str__(self) -> str:
        return self.message


class Tags(MutableMapping[str, str]):
    """A record's tags, in their order. A name is found in either letter case."""

    def __init__(self, record: _native.Record) -> None:
        self._record = record

    def __getitem__(self, name: str) -> str:
        value = self._record.tag(name) if isinstance(name, str) else None
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        self._record.set_tag(check.text("a tag's name", name), check.text("a tag's value", value))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._record.remove_tag(name)

    def update(self, other: Any = (), /, **more: str) -> None:
        """Sets all of these tags, or none if one is refused."""
        tags = dict(other, **more)
        for target in Tags(self._record.copy()), self:
            for name, value in tags.items():
                target[name] = value

    def clear(self) -> None:
        """Removes every tag but those that follow from the game."""
        for name in list(self):
            with suppress(EditError):
                del self[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._record.tag_names())

    def __len__(self) -> int:
        return len(self._record.tag_names())

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


class BaseRecord(Generic[GameT, TeamT]):
    _game_type: type[GameT]
    _inner: _native.Record

    def __init__(self) -> None:
        raise TypeError("a record comes from `Record.from_game`, `parse` or `read`")

    @classmethod
    def from_game(cls, game: GameT) -> Self:
        """The record of a game, finished or not."""
        return cls._wrap(_native.Record(cls._inner_of(game)))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads a text of exactly one game, or raises `ReadError`."""
        return cls.read(io.StringIO(check.text("text", text)))

    @classmethod
    def read(
        cls, source: Source, *, encoding: str | None = None, max_bytes: int | None = None
    ) -> Self:
        """Reads a path or an open file of exactly one game, or raises `ReadError`."""
        return cls._read(source, options(encoding, None, max_bytes, None))

    @property
    def tags(self) -> MutableMapping[str, str]:
        """The tags, to read and to edit. Those that follow from the game raise `EditError`."""
        return Tags(self._inner)

    @property
    def rules(self) -> str:
        """The rules that the tags name, or else the usual ones."""
        return self._inner.rules()

    @property
    def moves(self) -> list[Move]:
        """The moves of the main line, from the first."""
        return as_moves(self._inner.moves())

    @property
    def outcome(self) -> Outcome | None:
        """How the game came out. `None` if it is unfinished or the record does not say."""
        return split_outcome(self._inner.outcome())[0]

    @property
    def winner(self) -> TeamT | None:
        """Who won, if anyone did."""
        number = split_outcome(self._inner.outcome())[1]
        return None if number is None else cast(TeamT, self._game_type._to_team(number))

    @property
    def warnings(self) -> list[ReadWarning]:
        """The first 100 things that the reader had to repair or guess."""
        found = ((message, json.loads(text)) for message, text in self._inner.warnings())
        return [ReadWarning(variant_of(data["kind"])[0], data["line"], say) for say, data in found]

    def to_game(self) -> GameT:
        """The game, to look through or to go on playing."""
        return self._game_type._wrap(self._inner.to_game())

    def set_game(self, game: GameT) -> None:
        """Makes this the record of `game`. Tags stay, and so do notes on moves that agree."""
        self._inner.set_game(self._inner_of(game))

    def copy(self) -> Self:
        """A record that can be edited apart from this one."""
        record = self._wrap(self._inner.copy())
        record.__dict__.update(self.__dict__, _inner=record._inner)
        return record

    @classmethod
    def _inner_of(cls, game: GameT) -> _native.Game:
        if not isinstance(game, cls._game_type):
            raise TypeError(f"this record needs a {cls._game_type._name}.Game, not {game!r:.60}")
        return game._inner

    @classmethod
    def _read(cls, source: Source, chosen: Options) -> Self:
        next_piece, close = open_source(source, chosen["encoding"])
        try:
            found = cls._found(
                *_native.Reader.only_record(cls._game_type._name, next_piece, chosen)
            )
        finally:
            close()
        if isinstance(found, ReadError):
            raise found
        return found

    @classmethod
    def _found(cls, inner: _native.Record, fault: tuple[str, str] | None) -> Self | ReadError:
        if fault is None:
            return cls._wrap(inner)
        message, place = fault[0], json.loads(fault[1])
        if variant_of(place["kind"])[0] == "other_variant":
            message += ": give its rules as `assuming`"
        error = ReadError._from_native((message, fault[1]), "invalid_record")
        error.reason, error.partial = innermost(place["kind"]), cls._wrap(inner)
        error.game, error.line = place.get("game", 1), place["line"]
        error.column = place.get("column")
        return error

    @classmethod
    def _wrap(cls, inner: _native.Record) -> Self:
        record = cls.__new__(cls)
        record._inner = inner
        return record

    def _repr_svg_(self) -> str:
        return self._inner.to_game().svg(None)

    def __str__(self) -> str:
        return self._inner.text()

    def __repr__(self) -> str:
        return f"<{self._game_type._name}.Record of {len(self.moves)} moves: {self.tags!r}>"

    def __eq__(self, other: object) -> bool:
        return self._inner == other._inner if isinstance(other, BaseRecord) else NotImplemented

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> Json:
        return {"record": str(self), **added_attributes(self)}

    def __setstate__(self, state: Json) -> None:
        unlimited = options(None, None, check.MAX_U64, check.MAX_U64)
        self._inner = self._read(io.StringIO(state["record"]), unlimited)._inner
        self.__dict__.update(state.get("attributes", {}))
