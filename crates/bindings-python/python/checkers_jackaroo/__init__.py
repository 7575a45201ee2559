"""Checkers, draughts and Jackaroo: rules, records, opponents and learning environments."""

from . import _native, checkers, draughts, jackaroo
from ._analysis import Analysis, Candidate, Line, ReviewedMove, Score, Verdict
from ._bot import Bot
from ._errors import EditError, Error, IllegalMoveError, ParseError, ReadError, SkippedGameWarning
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
    "Error",
    "GameName",
    "Glyph",
    "IllegalMoveError",
    "Line",
    "Move",
    "Note",
    "Outcome",
    "ParseError",
    "Piece",
    "ReadError",
    "ReadWarning",
    "ReviewedMove",
    "Score",
    "SkippedGameWarning",
    "Strength",
    "Variation",
    "Verdict",
    "checkers",
    "draughts",
    "jackaroo",
]

# A pickle names its class's module, which must be one that every later release has.
for _public in map(globals().get, __all__):
    if isinstance(_public, type):
        _public.__module__ = __name__
