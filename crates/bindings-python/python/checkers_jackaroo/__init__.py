"""Checkers, draughts and Jackaroo: rules, records, opponents and learning environments."""

from . import _native, checkers, draughts, jackaroo
from ._analysis import Analysis, Candidate, Line, ReviewedMove, Score, Verdict
from ._bot import Bot
from ._env import env
from ._errors import (
    EditError,
    Error,
    IllegalActionError,
    IllegalMoveError,
    ParseError,
    ReadError,
    SkippedGameWarning,
)
from ._learn import Episode, Layout, Outputs, VectorEnv
from ._pdn import Comment, Glyph, Note, Strength, Variation
from ._record import ReadWarning
from ._values import Color, Ending, GameName, Move, Outcome, Piece

__version__: str = _native.VERSION

__all__ = [
    "Analysis",
    "Bot",
    "Candidate",
    "Color",
    "Comment",
    "EditError",
    "Ending",
    "Episode",
    "Error",
    "GameName",
    "Glyph",
    "IllegalActionError",
    "IllegalMoveError",
    "Layout",
    "Line",
    "Move",
    "Note",
    "Outcome",
    "Outputs",
    "ParseError",
    "Piece",
    "ReadError",
    "ReadWarning",
    "ReviewedMove",
    "Score",
    "SkippedGameWarning",
    "Strength",
    "Variation",
    "VectorEnv",
    "Verdict",
    "checkers",
    "draughts",
    "env",
    "jackaroo",
]

# A pickle names its class's module, which must be one that every later release has.
for _public in map(globals().get, __all__):
    if isinstance(_public, type) or _public is env:
        _public.__module__ = __name__
