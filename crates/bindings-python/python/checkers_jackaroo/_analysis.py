"""What searches and reviews find."""

from dataclasses import dataclass
from typing import Generic, Literal, Self, TypeAlias

from ._values import Move, PlayerT, as_move, as_moves

ScoreKind: TypeAlias = Literal["estimate", "win", "loss", "draw"]
NativeScore: TypeAlias = tuple[ScoreKind, int]
NativeAnalysis: TypeAlias = tuple[list[tuple[NativeScore, list[str]]], int, int]
NativeVerdict: TypeAlias = tuple[NativeScore, NativeScore, int, str | None]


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
    def _from_native(cls, found: NativeAnalysis | None) -> Self | None:
        if found is None:
            return None
        lines = tuple(Line(Score(*score), tuple(as_moves(moves))) for score, moves in found[0])
        return cls(lines, depth=found[1], nodes=found[2])


@dataclass(frozen=True)
class Candidate:
    """A Jackaroo move, as a search of many guesses at the hidden cards rates it."""

    move: Move
    score: Score | None
    """`None` if the budget did not reach this move."""
    visits: int


@dataclass(frozen=True)
class Verdict:
    """How a move compares with the best one, for the team that played it."""

    score: Score
    best_score: Score
    loss: int
    """What the move gave away, where about 100 is a clear lead and a win counts as 1,000."""
    better_move: Move | None

    @classmethod
    def _from_native(cls, verdict: NativeVerdict | None) -> Self | None:
        if verdict is None:
            return None
        score, best_score, loss, better_move = verdict
        return cls(Score(*score), Score(*best_score), loss, as_move(better_move))


@dataclass(frozen=True)
class ReviewedMove(Generic[PlayerT]):
    """One move of a game, with its verdict."""

    player: PlayerT
    played: Move
    verdict: Verdict | None
    """`None` if the move was forced, or the budget was too small to tell."""
