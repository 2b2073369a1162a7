"""When each thing happens in a wave, in ticks from its start."""

import math

from arcade_suite.games.fruit_drop.levels.board import Cell
from arcade_suite.games.fruit_drop.rules.events import Cleared
from arcade_suite.games.fruit_drop.rules.fusions import Fusion
from arcade_suite.games.fruit_drop.rules.powers import Blast
from arcade_suite.games.fruit_drop.views import blasts, fusing
from arcade_suite.games.fruit_drop.views.spectacles import SPECTACLES

_VOLLEY_TICKS = 24
_TICKS_A_SHOT = 7
_LAST_WIND_UP = 93
"""However long a chain is, its last powers begin by now, so that the player is not kept waiting."""


class Timetable:
    def __init__(self, wave: Cleared) -> None:
        self.fusion: Fusion | None = None
        self.climax = 0
        """The height of the fusion's spectacle."""
        self.planted: dict[Blast, int] = {}
        """When a fruit turns into the power that makes each of these."""
        self._reached = dict.fromkeys((cell for match in wave.matches for cell in match.cells), 0)
        self._starts: dict[Cell, int] = {}
        self._follow(wave)
        times = self._reached | self._starts
        self.hits = {cell: times.get(cell, 0) for cell in (*wave.popped, *wave.damaged)}
        """A power's own is when it begins to wind up, and a planted one's when it goes off."""
        shown = self.climax + SPECTACLES[self.fusion].linger if self.fusion else 0
        self.last = max(shown, *self.hits.values())

    def _follow(self, wave: Cleared) -> None:
        """The swap sets off the first blast, and whatever first reaches another sets that off."""
        chained = list(wave.blasts)
        if chained:
            self._reached[chained[0].origin] = 0
        if chained and isinstance(fusion := chained[0].power, Fusion):
            tiles = {**wave.popped, **wave.damaged}
            self._fuse(fusion, chained.pop(0), [b for b in chained if tiles[b.origin].fruit])
            chained = [blast for blast in chained if blast not in self.planted]
        while chained:
            blast = min(chained, key=lambda each: self._reached.get(each.origin, math.inf))
            chained.remove(blast)
            self._starts[blast.origin] = start = min(self._reached[blast.origin], _LAST_WIND_UP)
            self._fire(blast, start + blasts.WIND_UP)

    def _fuse(self, fusion: Fusion, blast: Blast, planted: list[Blast]) -> None:
        """What it plants goes off from the climax on, the nearest first."""
        spectacle = SPECTACLES[fusion]
        self.fusion, self.climax = fusion, fusing.TICKS + spectacle.climax
        self._starts = dict.fromkeys((blast.origin, blast.partner or blast.origin), 0)
        for order, cell in enumerate(blast.cells):
            self._reached[cell] = fusing.TICKS + spectacle.delay(blast, order)
        planted.sort(key=lambda each: math.dist(each.origin, blast.origin))
        self.planted = {each: self._reached[each.origin] for each in planted}
        for rank, each in enumerate(planted):
            wait = min(rank * _TICKS_A_SHOT, rank * _VOLLEY_TICKS // len(planted))
            self._starts[each.origin] = self.climax + wait
            self._fire(each, self.climax + wait)

    def _fire(self, blast: Blast, tick: int) -> None:
        for order, cell in enumerate(blast.cells):
            arrives = tick + blasts.delay(blast, order)
            self._reached[cell] = min(arrives, self._reached.get(cell, arrives))
