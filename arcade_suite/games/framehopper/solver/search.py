"""The search: always try more moves from the most promising situation.

A situation grows less promising each time that it is tried. So where the guide is wrong, as before
a gap that needs a platform to arrive, the search spreads backward and waits instead of insisting.
The clock only ends it: the same level always gives the same route.
"""

import heapq
import random
import time
from bisect import insort
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import count

from arcade_suite.core.actions import NOTHING, Held
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.solver.eyes import Eyes
from arcade_suite.games.framehopper.solver.guide import (
    NO_ERRAND,
    Errand,
    Guide,
    cell_of,
    changes_of,
)
from arcade_suite.games.framehopper.solver.moves import Move, fuss_of, is_biding, moves_for, play
from arcade_suite.games.framehopper.solver.route import Progress, Route, retrace

DEFAULT_SECONDS = 120.0
REPORT_SECONDS = 1.0
RETRY_COST = 1.0
HURT_COST = 12.0
WORLDS_PER_SITUATION = 12
"""Bounds the memory of a long search."""

History = tuple["History", Move] | None


class _OutOfTimeError(Exception):
    pass


@dataclass(slots=True, eq=False)
class _Node:
    world: World
    history: History
    held: Held
    eyes: Eyes | None
    hurts: int = 0
    estimate: float = 0.0
    spent: float = 0.0
    """The part of its past fuss that still counts against it."""
    rank: float = 0.0


@dataclass(slots=True, eq=False)
class _Situation:
    nodes: list[_Node] = field(default_factory=list)
    """Best first."""
    tries: int = 0
    ticket: int = -1
    """Which of its entries in the queue is the current one."""


def solve(
    world: World,
    form: Form = Form.HERO,
    seconds: float = DEFAULT_SECONDS,
    report: Callable[[Progress], None] = lambda _: None,
    polish: float = 0.0,
    errand: Errand = NO_ERRAND,
    sighted: bool = False,
) -> Route:
    """A way to win as `form` without dying or, once `seconds` are up, the best attempt.

    `polish`, from 0 to 1, buys a cleaner route with a longer search. A `sighted` one lands only
    where the screen has shown for half a second.
    """
    search = _Search(world, seconds, report, polish, sighted)
    try:
        won = search.run(form, errand)
    except _OutOfTimeError:
        won = False
    moves, history = [], search.best.history
    while history is not None:
        history, move = history
        moves.append(move)
    return retrace(world, moves[::-1], won, search.progress())


class _Search:
    def __init__(
        self,
        world: World,
        seconds: float,
        report: Callable[[Progress], None],
        polish: float,
        sighted: bool,
    ) -> None:
        self._polish = polish
        self.best = _Node(world, None, NOTHING, Eyes(world) if sighted else None)
        self._report = report
        self._began = time.monotonic()
        self._deadline, self._next_report = self._began + seconds, self._began + REPORT_SECONDS
        self._dice = random.Random(0)
        self._tickets = count()
        self._seen: set[int] = set()
        self._situations: dict[Hashable, _Situation] = {}
        self._queue: list[tuple[float, int, _Situation]] = []

    def run(self, form: Form, errand: Errand) -> bool:
        guide = Guide(self.best.world, form, self._breathe, errand)
        self.best.estimate = guide.estimate(self.best.world)
        node: _Node | None = self.best
        while node is not None:
            self._breathe()
            for move in moves_for(node.world):
                eyes = node.eyes and node.eyes.copy()
                world, hurt, is_blind = play(node.world, node.held, move, eyes)
                if is_blind:
                    continue
                child = _Node(world, (node.history, move), move[-1].held, eyes, node.hurts + hurt)
                if guide.has_won(world):
                    self.best = child
                    return True
                if world.hero.fate is None and self._is_new(child):
                    fuss = fuss_of(move, node.held)
                    child.spent = node.spent + (0 if world.boss else self._polish * fuss)
                    child.estimate = guide.estimate(world) + HURT_COST * child.hurts
                    child.rank = child.estimate + child.spent + (1 - self._polish) * fuss
                    self._keep(child, (guide.situation(world), child.hurts))
            node = self._choose()
        return False

    def progress(self) -> Progress:
        world = self.best.world
        hp = world.boss.hp if world.boss is not None else None
        return Progress(time.monotonic() - self._began, len(self._seen), *cell_of(world), hp)

    def _is_new(self, node: _Node) -> bool:
        world, hero = node.world, node.world.hero
        is_timed = (
            world.enemies or world.platforms or world.lights or world.scroll or is_biding(world)
        )
        place = (hero.x // 2, hero.y // 2, hero.vx // 24, hero.vy // 32, hero.height)
        extras = (hero.holds_jump, hero.spin_ticks > 0, hero.pow // 25, hero.form is Form.HERO)
        changes = (changes_of(world), len(world.enemies), node.hurts, world.reels)
        key = hash((place, extras, changes, world.tick // 8 if is_timed else 0))
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def _keep(self, node: _Node, key: Hashable) -> None:
        if node.estimate < self.best.estimate:
            self.best = node
        situation = self._situations.setdefault(key, _Situation())
        nodes = situation.nodes
        if len(nodes) == WORLDS_PER_SITUATION:
            del nodes[self._dice.randrange(1, WORLDS_PER_SITUATION)]
        insort(nodes, node, key=lambda node: node.rank)
        if nodes[0] is node:
            self._enqueue(situation)

    def _choose(self) -> _Node | None:
        """A situation's best world, and on every other retry any of them, to vary the timing."""
        while self._queue:
            _, ticket, situation = heapq.heappop(self._queue)
            if ticket != situation.ticket:
                continue
            nodes = situation.nodes
            node = nodes.pop(self._dice.randrange(len(nodes)) if situation.tries % 2 else 0)
            situation.tries += 1
            if nodes:
                self._enqueue(situation)
            return node
        return None

    def _enqueue(self, situation: _Situation) -> None:
        situation.ticket = next(self._tickets)
        priority = situation.nodes[0].rank + RETRY_COST * situation.tries
        heapq.heappush(self._queue, (priority, situation.ticket, situation))

    def _breathe(self) -> None:
        now = time.monotonic()
        if now >= self._deadline:
            raise _OutOfTimeError
        if now >= self._next_report:
            self._next_report = now + REPORT_SECONDS
            self._report(self.progress())
