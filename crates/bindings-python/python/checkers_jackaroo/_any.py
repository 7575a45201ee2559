"""What takes any of the three games."""

from typing import TypeAlias

from . import checkers, draughts, jackaroo
from ._reader import BaseReader

AnyGame: TypeAlias = checkers.Game | draughts.Game | jackaroo.Game
AnyView: TypeAlias = checkers.View | draughts.View | jackaroo.View
GAME_TYPES: dict[str, type[AnyGame]] = {
    game._name: game for game in (checkers.Game, draughts.Game, jackaroo.Game)
}


class Reader(BaseReader[checkers.Record | draughts.Record | jackaroo.Record]):
    """The games of any file, each as the `Record` of the game that it is."""

    _only = None
    _record_types = (checkers.Record, draughts.Record, jackaroo.Record)
