"""Checks of arguments, so that a wrong one is refused by its name."""

import json
import operator
import secrets
from typing import SupportsIndex

from ._errors import Error
from ._values import Json

MAX_STEPS = 2**32 - 1
MAX_U64 = 2**64 - 1
KEY_BYTES = 32


def integer(name: str, value: SupportsIndex) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None


def whole(name: str, value: SupportsIndex, low: int = 0, high: int = MAX_U64) -> int:
    number = integer(name, value)
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def whole_or_none(
    name: str, value: SupportsIndex | None, low: int = 0, high: int = MAX_U64
) -> int | None:
    return None if value is None else whole(name, value, low, high)


def text(name: str, value: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    return value


def stored(value: str | Json) -> str:
    """The JSON of a game or a view, which may have been parsed as part of a larger message."""
    if isinstance(value, dict):
        return json.dumps(value)
    if not isinstance(value, str):
        raise TypeError(f"stored data must be a str or a dict, not {type(value).__name__}")
    return value


def seat(player: SupportsIndex, player_count: int) -> int:
    number = integer("a player", player)
    if not 0 <= number < player_count:
        reason = f"there is no player {number}: the players are 0 to {player_count - 1}"
        raise Error(reason, "no_such_player", {"no_such_player": number})
    return number


def number_seed(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed)


def dealing(seed: int | bytes | None = None, auto_deal: bool = True) -> tuple[bytes, bool]:
    return key_of(seed), bool(auto_deal)


def key_of(seed: int | bytes | None) -> bytes:
    """The key of `SeededRandom::new(seed)`, the key given, or one from the operating system."""
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    if not isinstance(seed, bytes):
        return whole("seed", seed).to_bytes(KEY_BYTES, "little")
    if len(seed) != KEY_BYTES:
        raise ValueError(f"a seed of bytes must have {KEY_BYTES} of them, not {len(seed)}")
    return seed
