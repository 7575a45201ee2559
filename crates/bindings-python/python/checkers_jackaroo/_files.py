"""Paths and open files, as the native reader takes them."""

import os
from collections.abc import Callable
from typing import Protocol, TypeAlias

from . import _arguments as check
from . import _native
from ._values import GameName

_PIECE_SIZE = 1 << 16


class Readable(Protocol):
    """An open file, of bytes or of text."""

    def read(self, size: int, /) -> bytes | str: ...


Source: TypeAlias = str | os.PathLike[str] | Readable


def open_reader(
    source: Source,
    only: GameName | None,
    assuming: str | None,
    encoding: str | None,
    max_bytes: int | None,
    max_notes: int | None,
) -> tuple[_native.Reader, Callable[[], None]]:
    """A reader, and a function that closes the file if it was opened here."""
    options = {
        "only": only,
        "assuming": assuming,
        "encoding": encoding,
        "max_bytes": check.whole_or_none("max_bytes", max_bytes),
        "max_notes": check.whole_or_none("max_notes", max_notes),
    }

    def next_piece() -> bytes:
        piece = file.read(_PIECE_SIZE)
        if not isinstance(piece, str):
            return piece
        if encoding is not None:
            raise ValueError("a text file is decoded already: give no encoding, or open it as 'rb'")
        return piece.encode()

    reader = _native.Reader(next_piece, options)
    if isinstance(source, str | os.PathLike):
        opened = open(source, "rb")  # noqa: SIM115
        file: Readable = opened
        return reader, opened.close
    if not hasattr(source, "read"):
        raise TypeError(
            f"the source must be a path or an open file, not {type(source).__name__}: "
            "wrap a file's contents in io.BytesIO or io.StringIO"
        )
    file = source
    return reader, lambda: None
