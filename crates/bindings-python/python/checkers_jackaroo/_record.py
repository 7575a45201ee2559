"""A game as readable text, in any of the three games."""

import io
from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Self, TypeVar, cast

from . import _arguments as check
from . import _native
from ._analysis import search
from ._errors import EditError, ParseError
from ._files import Source, open_reader
from ._game import BaseGame
from ._values import GameName, Json, Move, Outcome, TeamT, added_attributes

GameT = TypeVar("GameT", bound=BaseGame[Any, Any, Any])


class ReadError(ParseError):
    """A game in a file cannot be read."""

    game: int
    """Which game of the file it is, from 1."""
    line: int
    """The line of the file, from 1."""
    column: int
    """The character of that line, from 1. In a Jackaroo record it is 1."""
    partial: "BaseRecord[Any, Any] | None"
    """The game's tags, and its moves before the fault. `None` if no game was found."""
    candidates: tuple[str, ...] = ()
    """The rules that a game in doubt may be of, the commonest first. `assuming` takes one."""


@dataclass(frozen=True)
class ReadWarning:
    """Something that the reader tidied. `str` gives the message."""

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
        self._record.set_tag(name, value)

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
    def parse(cls, text: str, *, assuming: str | None = None) -> Self:
        """Reads a text of exactly one game, or raises `ReadError`."""
        return cls.read(io.StringIO(check.text("text", text)), assuming=assuming)

    @classmethod
    def read(
        cls,
        source: Source,
        *,
        assuming: str | None = None,
        encoding: str | None = None,
        max_bytes: int | None = None,
        max_notes: int | None = None,
    ) -> Self:
        """Reads a path or an open file of exactly one game, with the options of a `Reader`."""
        name = cls._game_type._name
        reader, close = open_reader(source, name, assuming, encoding, max_bytes, max_notes)
        try:
            record = found([cls], *reader.next_record(True) or (None, None))
        finally:
            close()
        if isinstance(record, ReadError):
            raise record
        return cast(Self, record)

    @property
    def tags(self) -> MutableMapping[str, str]:
        """The tags, to read and to edit. Those that follow from the game raise `EditError`."""
        return Tags(self._inner)

    @property
    def kind(self) -> GameName:
        """Which of the three games it is of."""
        return self._game_type._name

    @property
    def rules(self) -> str:
        """The rules that the game is played under."""
        return self._inner.rules()

    @property
    def moves(self) -> list[Move]:
        """The moves of the main line, from the first."""
        return self._inner.moves()

    @property
    def outcome(self) -> Outcome | None:
        """How the game came out. `None` if it is unfinished or the record does not say."""
        return self._inner.outcome()[0]

    @property
    def winner(self) -> TeamT | None:
        """Who won, if anyone did."""
        number = self._inner.outcome()[1]
        return None if number is None else cast(TeamT, self._game_type._to_team(number))

    @cached_property
    def encoding(self) -> str | None:
        """The encoding that it was read in, such as `windows-1251`."""
        return self._inner.encoding()

    @cached_property
    def warnings(self) -> list[ReadWarning]:
        """The first 100 things that the reader tidied."""
        return [ReadWarning(**warning) for warning in self._inner.warnings()]

    def to_game(self) -> GameT:
        """The game, to look through or to go on playing."""
        return self._game_type._wrap(self._inner.to_game(check.dealing()))

    def set_game(self, game: GameT) -> None:
        """Makes this the record of `game`. Tags stay, and so do notes on moves that agree."""
        self._inner.set_game(self._inner_of(game))

    def mark_mistakes(self, *, nodes: int | None = None, endgames: bool | None = None) -> None:
        """Reviews the game, and writes in each mistake's mark, both scores and the better play.

        If another thread edits the record meanwhile, it keeps that edit and raises `RuntimeError`.
        """
        self._inner.mark_mistakes(search(nodes, endgames=endgames))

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
    def _wrap(cls, inner: _native.Record) -> Self:
        record = cls.__new__(cls)
        record._inner = inner
        return record

    @classmethod
    def _unpickled(cls, text: str, rules: str | None) -> _native.Record:
        file, most = io.StringIO(text), check.MAX_U64
        return cls.read(file, assuming=rules, max_bytes=most, max_notes=most)._inner

    def _repr_svg_(self) -> str:
        return self._inner.to_game(check.dealing(auto_deal=False)).svg(None)

    def __str__(self) -> str:
        return self._inner.text()

    def __repr__(self) -> str:
        return f"<{self._game_type._name}.Record of {len(self.moves)} moves: {self.tags!r}>"

    def __eq__(self, other: object) -> bool:
        return self._inner == other._inner if isinstance(other, BaseRecord) else NotImplemented

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> Json:
        # The text has neither, so they go among the attributes.
        vars(self).update(encoding=self.encoding, warnings=self.warnings)
        return {"record": str(self), "rules": self.rules, **added_attributes(self)}

    def __setstate__(self, state: Json) -> None:
        self._inner = self._unpickled(state["record"], None)
        # A game that no tag names may have been told by its neighbours.
        if self.rules != state.get("rules", self.rules):
            self._inner = self._unpickled(state["record"], state["rules"])
        self.__dict__.update(state.get("attributes", {}))


def found(
    types: Sequence[type[BaseRecord[Any, Any]]],
    inner: _native.Record | None,
    refusal: tuple[Json, Any] | None,
) -> BaseRecord[Any, Any] | ReadError | None:
    """What the native reader gave, as the one of `types` that it is, or as its error."""
    by_name = {one._game_type._name: one for one in types}
    record = None if inner is None else by_name[inner.name()]._wrap(inner)
    if refusal is None:
        return record
    fault, reason = refusal
    error = ReadError(fault["error"], "invalid_record", reason)
    error.game, error.line, error.column = fault["game"], fault["line"], fault["column"]
    error.partial, error.candidates = record, tuple(fault["candidates"])
    if error.candidates:
        error.add_note("Give one of its `candidates` as `assuming`.")
    return error
