"""Paths and open files, as the native readers take them."""

import os
from collections.abc import Callable
from typing import Protocol, TypeAlias, TypedDict

from . import _arguments as check

_PIECE_SIZE = 1 << 16


class Readable(Protocol):
    """An open file, of bytes or of text."""

    def read(self, size: int, /) -> bytes | str: ...


Source: TypeAlias = str | os.PathLike[str] | Readable


class Options(TypedDict):
    encoding: str | None
    assuming: str | None
    max_bytes: int | None
    max_notes: int | None


def options(
    encoding: str | None, assuming: str | None, max_bytes: int | None, max_notes: int | None
) -> Options:
    return Options(
        encoding=check.text_or_none("encoding", encoding),
        assuming=check.text_or_none("assuming", assuming),
        max_bytes=check.whole_or_none("max_bytes", max_bytes),
        max_notes=check.whole_or_none("max_notes", max_notes),
    )


def open_source(
    source: Source, encoding: str | None
) -> tuple[Callable[[], bytes], Callable[[], None]]:
    """A function that gives the next bytes, and one that closes the file if it was opened here."""
    if isinstance(source, str | os.PathLike):
        file = open(source, "rb")  # noqa: SIM115
        return lambda: file.read(_PIECE_SIZE), file.close
    if not hasattr(source, "read"):
        raise TypeError(
            f"the source must be a path or an open file, not {type(source).__name__}: "
            "wrap a file's contents in io.BytesIO or io.StringIO"
        )

    def next_piece() -> bytes:
        piece = source.read(_PIECE_SIZE)
        if not isinstance(piece, str):
            return piece
        if encoding is not None:
            raise ValueError("a text file is decoded already: give no encoding, or open it as 'rb'")
        return piece.encode()

    return next_piece, lambda: None
