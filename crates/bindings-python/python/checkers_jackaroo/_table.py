"""A game among people. The manual's page on the table has its protocol."""

import json
import time
from typing import Any, Self, TypedDict, cast

from . import _arguments as check
from . import _native
from ._any import GAME_TYPES, AnyGame, AnyView
from ._values import GameName, Json


class TableOutput(TypedDict):
    """What the host must do, in this order."""

    store: str | None
    """The table's `save`, if it has changed."""
    messages: list[Json]
    """What to send, each to its own viewer alone."""
    jobs: list[Json]
    """What to give to `Table.run`, on any thread."""
    wake_at: int | None
    """When to give the table `"wake"`."""


class Table:
    """Seats, clocks, offers and bots around a game. It does no I/O.

    The keywords are those of its setup. Its secret comes from the operating system. `now` is in
    milliseconds, and unless given is that of `time.monotonic`.
    """

    def __init__(self, kind: GameName, **setup: Any) -> None:
        self._inner = _native.Table(json.dumps({"kind": kind, **setup}), check.key_of(None))

    @classmethod
    def restore(cls, saved: str | Json) -> Self:
        """Loads what `save` gave, here or in another language. Its clients must join again."""
        table = cls.__new__(cls)
        table.__setstate__({"table": check.stored(saved)})
        return table

    def save(self) -> str:
        """All that a restart needs. It holds every hand and token, and foretells the deals."""
        return self._inner.save()

    def game(self) -> AnyGame:
        """A copy of the game, with every secret. It is for the host, and not for a player."""
        saved = json.loads(self.save())
        return GAME_TYPES[saved["kind"]].restore(saved)

    def handle(self, input: str | Json, now: int | None = None) -> TableOutput:
        """Takes an input, such as `"wake"` or `{"request": …}`, and tells the host what to do."""
        return cast(TableOutput, json.loads(self._inner.handle(json.dumps(input), _millis(now))))

    def settle(self, input: str | Json, now: int | None = None) -> TableOutput:
        """As `handle`, but it runs the jobs itself, and so returns once a person must act."""
        return cast(TableOutput, json.loads(self._inner.settle(json.dumps(input), _millis(now))))

    @staticmethod
    def run(job: Json) -> Json:
        """Does a job's thinking, without the GIL. It returns the input that answers it."""
        return cast(Json, json.loads(_native.Table.run(json.dumps(job))))

    def __getstate__(self) -> Json:
        return {"table": self.save()}

    def __setstate__(self, state: Json) -> None:
        self._inner = _native.Table.restore(state["table"])


def view_in(news: Json) -> AnyView:
    """The view in a table's news, whatever its game, to show or to give to a `Bot`."""
    if "view" not in news:
        raise ValueError("this message is not news: it has no view")
    return GAME_TYPES[news["table"]["kind"]]._view_type.from_json(news["view"])


def verify_deals(
    record: str,
    deals: Json,
    commitment: str,
    contribution: str | None = None,
    moves: list[str] | None = None,
) -> None:
    """Raises `Error` unless every deal of a finished game was fixed before it began.

    `record` and `deals` are the table's. The rest is what the player saw, and gave.
    """
    seen = {"commitment": commitment, "contribution": contribution, "moves": moves}
    _native.Table.verify(json.dumps({"record": record, "deals": deals, **seen}))


def _millis(now: int | None) -> int:
    return time.monotonic_ns() // 1_000_000 if now is None else check.whole("now", now)
