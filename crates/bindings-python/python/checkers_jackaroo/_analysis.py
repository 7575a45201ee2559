"""What searches and reviews find."""

import math
from dataclasses import dataclass
from typing import Generic, Literal, Self, TypeAlias

from . import _arguments as check
from . import _native
from ._values import Json, Move, PlayerT

ScoreKind: TypeAlias = Literal["estimate", "win", "loss", "draw"]
Grade: TypeAlias = Literal["sound", "inaccuracy", "mistake", "blunder"]


def search(
    nodes: int | None,
    seconds: float | None = None,
    lines: int = 1,
    endgames: bool | None = None,
    seed: int | None = None,
) -> Json:
    return {
        "nodes": check.whole_or_none("nodes", nodes),
        "seconds": checked_seconds(seconds),
        "lines": check.whole("lines", lines, low=1),
        "endgames": None if endgames is None else bool(endgames),
        "seed": check.whole_or_none("seed", seed),
    }


def checked_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not (math.isfinite(seconds) and seconds >= 0):
        raise ValueError(f"seconds must be finite and at least 0, not {seconds}")
    return seconds


@dataclass(frozen=True)
class Score:
    """How the player to move stands. Only an estimate can be wrong, given the cards guessed."""

    kind: ScoreKind
    value: int
    """The estimate, where about 100 is a clear lead; the plies to a win or a loss; or 0."""

    def __str__(self) -> str:
        if self.kind == "estimate":
            return f"{self.value:+}"
        return "draw" if self.kind == "draw" else f"{self.kind} in {self.value}"

    @classmethod
    def _from_json(cls, score: Literal["draw"] | dict[ScoreKind, int]) -> Self:
        return cls("draw", 0) if score == "draw" else cls(*score.popitem())


@dataclass(frozen=True)
class Line:
    """A move with the best play after it, and what it is worth."""

    score: Score
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Analysis:
    """What a search of a checkers or draughts position found."""

    lines: tuple[Line, ...]
    """The best first."""
    depth: int
    nodes: int

    @property
    def best_move(self) -> Move:
        """The move to play."""
        return self.line[0]

    @property
    def score(self) -> Score:
        """What the best move is worth."""
        return self.lines[0].score

    @property
    def line(self) -> tuple[Move, ...]:
        """The best move, and the best play after it."""
        return self.lines[0].moves

    @classmethod
    def _from_json(cls, found: Json | None) -> Self | None:
        if found is None:
            return None
        lines = (
            Line(Score._from_json(line["score"]), tuple(line["moves"])) for line in found["lines"]
        )
        return cls(tuple(lines), found["depth"], found["nodes"])


@dataclass(frozen=True)
class Candidate:
    """A Jackaroo move, as a search of many guesses at the hidden cards rates it."""

    move: Move
    score: Score
    visits: int
    """On how many guesses it was played out."""

    @classmethod
    def _all_from_json(cls, found: Json | None) -> list[Self]:
        return [
            cls(Move(line["moves"][0]), Score._from_json(line["score"]), line["visits"])
            for line in (found["lines"] if found else [])
        ]


@dataclass(frozen=True)
class Verdict:
    """How a move compares with the best one, for the team that played it."""

    score: Score
    best_score: Score
    loss: int
    """What the move gave away, where about 100 is a clear lead."""
    better_move: Move | None
    better_line: tuple[Move, ...] = ()
    """The better move, and the best play after it."""

    @property
    def grade(self) -> Grade:
        """How bad the loss is."""
        return _native.grade(self.loss)

    @classmethod
    def _from_json(cls, verdict: Json | None) -> Self | None:
        if verdict is None:
            return None
        score, best = Score._from_json(verdict["score"]), Score._from_json(verdict["best_score"])
        return cls(
            score, best, verdict["loss"], verdict["better_move"], tuple(verdict["better_line"])
        )


@dataclass(frozen=True)
class ReviewedMove(Generic[PlayerT]):
    """One move of a game, with its verdict."""

    player: PlayerT
    played: Move
    verdict: Verdict | None
    """`None` if the move was forced, or the budget was too small to tell."""
