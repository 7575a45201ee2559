"""What one viewer may know, in any of the three games."""

from typing import Self

from . import _arguments as check
from . import _native
from ._standing import Standing
from ._values import Json, PlayerT, TeamT


class BaseView(Standing[PlayerT, TeamT]):
    _inner: _native.View

    def __init__(self) -> None:
        raise TypeError("a view comes from `game.view(viewer)` or `View.from_json(stored)`")

    @classmethod
    def from_json(cls, stored: str | Json) -> Self:
        """Loads what `to_json` gave, here or in another language, as a text or parsed."""
        return cls._wrap(_native.View.from_json(cls._name, check.stored(stored)))

    @property
    def viewer(self) -> PlayerT | None:
        """Whose view this is. `None` for a spectator."""
        number = self._inner.viewer()
        return None if number is None else self._player(number)

    def snapshot(self) -> Json:
        """All that the viewer's screen draws, as plain data."""
        return self._inner.snapshot()

    def __hash__(self) -> int:
        return hash((self.rules, self.viewer, str(self)))

    def __repr__(self) -> str:
        viewer = "a spectator" if self.viewer is None else f"player {int(self.viewer)}"
        return f"<{self._name}.View of {self.rules!r} for {viewer}>"

    def __getstate__(self) -> Json:
        return {"view": self.to_json()}

    def __setstate__(self, state: Json) -> None:
        self._inner = _native.View.from_json(self._name, state["view"])
