"""Files of many games."""

import weakref
from collections.abc import Callable
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from ._files import Source, open_reader
from ._record import BaseRecord, ReadError, found
from ._values import GameName

RecordT = TypeVar("RecordT", bound=BaseRecord[Any, Any])


class BaseReader(Generic[RecordT]):
    _only: ClassVar[GameName | None]
    _record_types: ClassVar[tuple[type[BaseRecord[Any, Any]], ...]]

    def __init__(
        self,
        source: Source,
        *,
        assuming: str | None = None,
        on_error: Callable[[ReadError], object] | None = None,
        encoding: str | None = None,
        max_bytes: int | None = None,
        max_notes: int | None = None,
    ) -> None:
        """Reads a path or an open file, a game at a time.

        A bad game raises `ReadError`, unless there is an `on_error` to take that. A game that no
        tag names is read by the rules in `assuming`. `encoding` is a WHATWG label, such as
        `windows-1256`. The limits are those of one game.
        """
        if on_error is not None and not callable(on_error):
            raise TypeError(f"on_error must be a function, not {type(on_error).__name__}")
        self._on_error, self._is_open = on_error, True
        self._inner, close = open_reader(
            source, self._only, assuming, encoding, max_bytes, max_notes
        )
        self._close_file = weakref.finalize(self, close)

    def close(self) -> None:
        """Stops reading. A file that the reader opened is closed, as it is after the last game."""
        self._is_open = False
        self._close_file()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> RecordT:
        while self._is_open and (result := self._inner.next_record(False)):
            record = found(self._record_types, *result)
            if not isinstance(record, ReadError):
                return cast(RecordT, record)
            if self._on_error is None:
                raise record
            self._on_error(record)
        self.close()
        raise StopIteration

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
