"""Jackaroo, for two to four players."""

import json
from functools import cached_property
from typing import NewType, Self, cast

from . import _arguments as check
from . import _native
from ._analysis import Candidate, search
from ._game import BaseGame
from ._record import BaseRecord
from ._values import Json, Move, Player, Team
from ._view import BaseView

__all__ = ["Card", "Cell", "Game", "Player", "Record", "Team", "View"]

Card = NewType("Card", str)
"""A rank and a suit, such as `7S` or `TH`."""
Cell = NewType("Cell", str)
"""A cell of the track, such as `12`, or of a safe zone, such as `s1`."""

# A pickle names its class's module, which must be one that every later release has.
Player.__module__ = Team.__module__ = __name__


class View(BaseView[Player, Team]):
    """What one viewer may know at one moment: no other hand, and no card to come."""

    _name = "jackaroo"
    _to_player, _to_team = Player, Team

    @property
    def hand(self) -> list[Card] | None:
        """The viewer's cards. `None` for a spectator."""
        return None if self.viewer is None else list(self._stored["hand"])

    @property
    def hand_sizes(self) -> list[int]:
        """How many cards each player holds."""
        return list(self._stored["hand_sizes"])

    @property
    def marbles(self) -> list[list[Cell]]:
        """Where each player's marbles stand. The rest of their four are at home."""
        return [list(cells) for cells in self._stored["marbles"]]

    @property
    def fire_pile(self) -> list[Card]:
        """The cards of this deck that have been played, in no order."""
        return list(self._stored["fire_pile"])

    @property
    def top_card(self) -> Card | None:
        """The card on top of the fire pile, if it was seen to fall."""
        return cast(Card | None, self._stored["past"]["top_card"])

    @property
    def last_move(self) -> Move | None:
        """The last move played."""
        return cast(Move | None, self._stored["past"]["last_move"])

    @property
    def ruled_out(self) -> list[list[Card]]:
        """The cards that each player has shown not to hold, as a discard means having no play."""
        return [
            [
                Card(rank + suit)
                for value, rank in enumerate("A23456789TJQK", start=1)
                for suit, values in zip("SHDC", by_suit, strict=True)
                if value in values
            ]
            for by_suit in self._stored["past"]["ruled_out"]
        ]

    @property
    def draw_pile_size(self) -> int:
        """How many cards are still to be dealt."""
        return int(self._stored["draw_pile_size"])

    @property
    def dealer(self) -> Player:
        """Who deals this deck."""
        return Player(self._stored["dealer"])

    def effects(self, move: str) -> list[Json]:
        """The events that a legal move of the viewer's would cause, as plain data."""
        return list(self._inner.effects(move))

    def determinize(self, seed: int | bytes | None = None) -> "Game":
        """A game that the viewer cannot tell from the real one. `seed` draws the hidden cards."""
        return Game._wrap(self._inner.determinize(check.dealing(seed)))

    def analyze(
        self, *, nodes: int | None = None, seconds: float | None = None, seed: int | None = None
    ) -> list[Candidate]:
        """As `Game.analyze`. Empty unless it is the viewer's turn."""
        options = search(nodes, seconds, lines=max(len(self.legal_moves), 1), seed=seed)
        return Candidate._all_from_json(self._inner.analyze(options))

    @cached_property
    def _stored(self) -> Json:
        return cast(Json, json.loads(self.to_json()))


class Game(BaseGame[Player, Team, View]):
    """A game of Jackaroo. It holds every hand, so send a player a `view`.

    The `rules` are `4n` unless given, such as `2n` or `4c+track=72`. The game deals whenever a
    round is due, unless `auto_deal` is off. A `seed`, or a key of 32 bytes, gives the same deals as
    in Rust. With none, the key comes from the operating system's secure generator.
    """

    _name = "jackaroo"
    _to_player, _to_team = Player, Team
    _view_type = View

    def __init__(
        self,
        rules: str | None = None,
        *,
        position: str | None = None,
        seed: int | bytes | None = None,
        auto_deal: bool = True,
    ) -> None:
        self._inner = _native.Game(self._name, rules, position, check.dealing(seed, auto_deal))

    @classmethod
    def from_json(
        cls, stored: str | Json, *, seed: int | bytes | None = None, auto_deal: bool = True
    ) -> Self:
        """Loads what `to_json` gave. With its first `seed`, the deals go on where they were."""
        dealing = check.dealing(seed, auto_deal)
        return cls._wrap(_native.Game.from_json(cls._name, check.stored(stored), dealing))

    @classmethod
    def restore(cls, saved: str | Json, *, auto_deal: bool = True) -> Self:
        """Loads what `save` gave, here or in JavaScript. The deals go on as they would have."""
        dealing = check.dealing(None, auto_deal)
        return cls._wrap(_native.Game.restore(cls._name, check.stored(saved), dealing))

    @property
    def is_deal_due(self) -> bool:
        """Whether the game waits for `deal`, as it can when `auto_deal` is off."""
        return self._inner.is_deal_due()

    def deal(self) -> None:
        """Deals the round that is due."""
        self._inner.deal()

    def deal_hands(self, hands: str) -> None:
        """Deals the round that is due exactly as given, such as `AS2S3S4S5S/AH2H3H4H5H`."""
        self._inner.deal_hands(hands)

    def events(self, viewer: int | None = None, from_ply: int = 0) -> list[Json]:
        """What this player or a spectator has seen happen, as plain data."""
        return self._inner.events(self._seat(viewer), check.whole("from_ply", from_ply))

    def analyze(
        self, *, nodes: int | None = None, seconds: float | None = None, seed: int | None = None
    ) -> list[Candidate]:
        """Every legal move, the most promising first, on what the player to move knows."""
        return self.view(self.player_to_move).analyze(nodes=nodes, seconds=seconds, seed=seed)

    def __repr__(self) -> str:
        # Without the position, so that a log shows no hand.
        return f"<jackaroo.Game of {self.rules!r} at ply {self.ply}>"


class Record(BaseRecord[Game, Team]):
    """A game as text, with its tags. It shows every hand. `str` writes it."""

    _game_type = Game

    def to_game(self, *, seed: int | bytes | None = None, auto_deal: bool = True) -> Game:
        """The game, to look through or to go on playing, with deals as in `from_json`."""
        return Game._wrap(self._inner.to_game(check.dealing(seed, auto_deal)))
