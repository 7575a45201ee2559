"""Jackaroo, for two to four players."""

import json
from functools import cached_property
from typing import NewType, Self, cast

from . import _arguments as check
from . import _native
from ._analysis import Candidate, search
from ._game import BaseGame
from ._record import BaseRecord
from ._values import Ending, Json, Move, Player, Team
from ._view import BaseView

__all__ = ["Card", "Cell", "Game", "Player", "Record", "Team", "View"]

Card = NewType("Card", str)
"""A rank and a suit, such as `7S` or `TH`."""
Cell = NewType("Cell", str)
"""A cell of the track, such as `12`, or of a safe zone, such as `s1`."""


class View(BaseView[Player, Team]):
    """What one viewer may know at one moment: no other hand, and no card to come."""

    _name = "jackaroo"
    _to_player = _to_team = int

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
    def draw_pile_size(self) -> int:
        """How many cards are still to be dealt."""
        return int(self._stored["draw_pile_size"])

    @property
    def dealer(self) -> Player:
        """Who deals this deck."""
        return Player(self._stored["dealer"])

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
    _to_player = _to_team = int
    _view_type = View

    def __init__(
        self,
        rules: str | None = None,
        *,
        position: str | None = None,
        seed: int | bytes | None = None,
        auto_deal: bool = True,
    ) -> None:
        super().__init__(rules, position=position)
        self._start_dealing(seed, auto_deal)

    @classmethod
    def from_json(
        cls, stored: str | Json, *, seed: int | bytes | None = None, auto_deal: bool = True
    ) -> Self:
        """Loads what `to_json` gave. With its first `seed`, the deals go on where they were."""
        return super().from_json(stored)._start_dealing(seed, auto_deal)

    @classmethod
    def restore(cls, saved: str | Json, *, auto_deal: bool = True) -> Self:
        """Loads what `save` gave, here or in JavaScript. The deals go on as they would have."""
        game = super().restore(saved)
        game._generator = _native.Random.from_json(check.saved_part(saved, "generator"))
        game._auto_deal = bool(auto_deal)
        game._deal_if_due()
        return game

    def save(self) -> Json:
        """The game and its generator. It foretells the deals: keep it from the players."""
        return super().save() | {"generator": json.loads(self._generator.to_json())}

    @property
    def is_deal_due(self) -> bool:
        """Whether the game waits for `deal`, as it can when `auto_deal` is off."""
        return self._inner.is_deal_due()

    def deal(self) -> None:
        """Deals the round that is due."""
        self._inner.deal(self._generator)

    def deal_hands(self, hands: str) -> None:
        """Deals the round that is due exactly as given, such as `AS2S3S4S5S/AH2H3H4H5H`."""
        self._inner.deal_hands(check.text("hands", hands))

    def reopen(self) -> Ending | None:
        """Withdraws a resignation, a timeout or an abandonment, and returns it."""
        ending = super().reopen()
        self._deal_if_due()
        return ending

    def events(self, viewer: int | None = None, from_ply: int = 0) -> list[Json]:
        """What this player or a spectator has seen happen, as plain data."""
        text = self._inner.events(self._seat(viewer), check.whole("from_ply", from_ply))
        return cast(list[Json], json.loads(text))

    def analyze(
        self, *, nodes: int | None = None, seconds: float | None = None, seed: int | None = None
    ) -> list[Candidate]:
        """Every legal move, the most promising first, on what the player to move knows."""
        return self.view(self.player_to_move).analyze(nodes=nodes, seconds=seconds, seed=seed)

    def copy(self) -> Self:
        """A game that goes its own way from here, and is dealt the same cards."""
        game = super().copy()
        game._generator = _native.Random.from_json(self._generator.to_json())
        return game

    def _play(self, move: str, player: int | None) -> Move:
        played = super()._play(move, player)
        self._deal_if_due()
        return played

    def _start_dealing(self, seed: int | bytes | None, auto_deal: bool) -> Self:
        self._generator = self._inner.resume_dealing(_native.Random(check.key_of(seed)))
        self._auto_deal = bool(auto_deal)
        self._deal_if_due()
        return self

    def _deal_if_due(self) -> None:
        if self._auto_deal and self.is_deal_due:
            self.deal()

    def __repr__(self) -> str:
        # Without the position, so that a log shows no hand.
        return f"<jackaroo.Game of {self.rules!r} at ply {self.ply}>"

    def __getstate__(self) -> Json:
        dealing = {"generator": self._generator.to_json(), "auto_deal": self._auto_deal}
        return super().__getstate__() | dealing

    def __setstate__(self, state: Json) -> None:
        super().__setstate__(state)
        self._generator = _native.Random.from_json(state["generator"])
        self._auto_deal = state["auto_deal"]


class Record(BaseRecord[Game, Team]):
    """A game as text, with its tags. It shows every hand. `str` writes it."""

    _game_type = Game

    def to_game(self, *, seed: int | bytes | None = None, auto_deal: bool = True) -> Game:
        """The game, to look through or to go on playing, with deals as in `from_json`."""
        return super().to_game()._start_dealing(seed, auto_deal)
