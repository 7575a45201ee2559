"""Checkers, draughts and Jackaroo: rules, records, opponents and learning environments."""

from . import _native, checkers, draughts, jackaroo
from ._analysis import Analysis, Candidate, Line, ReviewedMove, Score, Verdict
from ._any import Reader
from ._board import Effects
from ._bot import Bot
from ._env import env
from ._errors import EditError, Error, IllegalActionError, IllegalMoveError, ParseError
from ._learn import Episode, Outputs, VectorEnv
from ._native import State
from ._pdn import Comment, Glyph, Note, Strength, Variation, Walk
from ._record import ReadError, ReadWarning
from ._table import Table, TableOutput, verify_deals, view_in
from ._values import Color, Ending, GameName, Layout, Move, Outcome, Piece

__version__: str = _native.VERSION

__all__ = [
    "Analysis",
    "Bot",
    "Candidate",
    "Color",
    "Comment",
    "EditError",
    "Effects",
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
    "Reader",
    "ReviewedMove",
    "Score",
    "State",
    "Strength",
    "Table",
    "TableOutput",
    "Variation",
    "VectorEnv",
    "Verdict",
    "Walk",
    "checkers",
    "draughts",
    "env",
    "jackaroo",
    "verify_deals",
    "view_in",
]

# A pickle names its class's module, which must be one that every later release has.
for _public in map(globals().get, __all__):
    if (isinstance(_public, type) and _public is not State) or _public is env:
        _public.__module__ = __name__
