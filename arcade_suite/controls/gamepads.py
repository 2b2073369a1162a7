"""The pads that are plugged in, each given to one player."""

import logging
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from arcade_suite.backend.pads import Pad, watch_pads
from arcade_suite.controls import pad_mapping
from arcade_suite.controls.pad_controls import PadControls, PadInput
from arcade_suite.core.settings import Settings

log = logging.getLogger(__name__)


class Listener(Protocol):
    def pad_input(self, pad: PadInput) -> None: ...

    def pad_changed(self, player: int, connected: bool) -> None:
        """A player's pad came or went."""

    def pad_unknown(self, pad: Pad, pressed: bool) -> None:
        """A pad that has no mapping was plugged in, or has a button down."""


@dataclass
class _Seat:
    pad: Pad
    mapping: str
    is_guess: bool = False
    """Whether it may be another player's, whose pad the system cannot tell from it."""
    controls: PadControls = field(default_factory=PadControls)


class Gamepads:
    """Seats each pad where it sat before, or else as the first player without one."""

    _listener: Listener

    def __init__(self, settings: Settings) -> None:
        self.tutor: Callable[[Pad], bool] | None = None
        """Is offered each pad that moves or goes, and says whether it has taken it."""
        self._settings = settings
        self._pads: list[Pad] = []
        self._seats: dict[int, _Seat] = {}
        self._owners = dict(enumerate(settings.pad_owners))
        """The pad that each player last had."""
        self._manager: object = None

    @property
    def players(self) -> list[int]:
        return sorted(self._seats)

    @property
    def are_guessed(self) -> bool:
        """Whether two players may have each other's pads."""
        return sum(seat.is_guess for seat in self._seats.values()) > 1

    def name(self, player: int) -> str | None:
        return self._seats[player].pad.name if player in self._seats else None

    def watch(self, manager: object, listener: Listener) -> None:
        """Take the pads of what `find_manager` found, and follow them as they come and go."""
        self._listener = listener
        self._manager = manager  # Nothing else keeps it alive.
        if manager is not None:
            watch_pads(manager, self._connect, self._disconnect)
        names = [self._owners[player] for player in self._seats]
        for player, seat in self._seats.items():  # The system lists twins in any order.
            seat.is_guess |= names.count(self._owners[player]) > 1

    def swap(self, one: int, other: int) -> None:
        """Exchange two players' pads, and note in the settings whose is whose."""
        for player in {one, other} & self._seats.keys():
            self._let_go(player)
        exchange = {one: other, other: one}
        self._seats = {exchange.get(n, n): seat for n, seat in self._seats.items()}
        self._owners = {exchange.get(n, n): name for n, name in self._owners.items()}
        players = range(max(self._owners, default=-1) + 1)
        self._settings.pad_owners = [self._owners.get(player, "") for player in players]
        self.accept()

    def accept(self) -> None:
        """The players are content with the pads that they have."""
        for seat in self._seats.values():
            seat.is_guess = False

    def learn(self, pad: Pad, mapping: str) -> None:
        """Note in the settings how every pad of this model is laid out."""
        self._settings.pad_mappings[pad.model] = mapping
        for alike in (pad, *(each for each in self._pads if each.model == pad.model)):
            if (player := self._player_of(alike)) is None:
                self._seat(alike, mapping)
            else:
                self._seats[player].mapping = mapping

    def forget_lessons(self) -> None:
        """For each pad here that has a mapping of its own."""
        for seat in self._seats.values():
            if seat.pad.mapping:
                self._settings.pad_mappings.pop(seat.pad.model, None)
                seat.mapping = seat.pad.mapping

    def rumble(self, player: int | None, strength: float, seconds: float) -> None:
        """Shake one player's pad, or with None every pad."""
        for number, seat in self._seats.items():
            if player in (None, number):
                seat.pad.rumble(strength, seconds)

    def _connect(self, pad: Pad) -> None:
        try:
            pad.open(lambda: self._hear(pad))
        except Exception as error:  # Drivers raise what they like for a pad that is unusable.
            log.warning("cannot use the gamepad %s: %s", pad.name, error)
            return
        self._pads.append(pad)
        if mapping := mapping_of(pad, self._settings):
            self._seat(pad, mapping)
        else:
            self._listener.pad_unknown(pad, pressed=False)

    def _disconnect(self, pad: Pad) -> None:
        if pad in self._pads:
            self._pads.remove(pad)
            pad.close()
            if self.tutor is not None:
                self.tutor(pad)
        if (player := self._player_of(pad)) is not None:
            self._let_go(player)
            del self._seats[player]
            self._listener.pad_changed(player, False)

    def _seat(self, pad: Pad, mapping: str) -> None:
        name = f"{pad.model} {pad.serial}".strip()
        free = [n for n in range(len(self._seats) + 2) if n not in self._seats]
        own = [n for n in free if self._owners.get(n) == name]
        own = own or [n for n in free if self._owners.get(n) == pad.model]
        twins = [seat for n, seat in self._seats.items() if self._owners[n] == name]
        is_guess = len(own) > 1 or any(seat.is_guess for seat in twins)
        player = (own or free)[0]
        self._seats[player], self._owners[player] = _Seat(pad, mapping, is_guess), name
        self._listener.pad_changed(player, True)

    def _hear(self, pad: Pad) -> None:
        player = self._player_of(pad)
        if self.tutor is not None and self.tutor(pad):
            if player is not None:
                self._let_go(player)
        elif player is not None:
            seat = self._seats[player]
            for change in seat.controls.changes(player, pad_mapping.read(seat.mapping, pad.inputs)):
                self._listener.pad_input(change)
                if self._seats.get(player) is not seat:  # That press gave it to another player.
                    break
        elif self.tutor is None and any(
            value for name, value in pad.inputs.items() if name[0] == "b"
        ):
            self._listener.pad_unknown(pad, pressed=True)

    def _let_go(self, player: int) -> None:
        for change in self._seats[player].controls.changes(player, defaultdict(float)):
            self._listener.pad_input(change)

    def _player_of(self, pad: Pad) -> int | None:
        return next((player for player, seat in self._seats.items() if seat.pad is pad), None)


def mapping_of(pad: Pad, settings: Settings) -> str | None:
    """What the player has taught comes first."""
    taught = settings.pad_mappings.get(pad.model, "")
    return taught if pad_mapping.is_readable(taught) else pad.mapping
