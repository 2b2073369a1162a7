"""After a win, each spare move leaves its pill as a firework and pays its share of the bonus."""

from collections.abc import Iterator

from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Point
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art import sparks
from arcade_suite.games.fruit_drop.art.powers import SPECTRUM
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS, HUES
from arcade_suite.games.fruit_drop.levels.board import FRUITS, Fruit
from arcade_suite.games.fruit_drop.rules.events import Won
from arcade_suite.games.fruit_drop.views.blasts import ROCKET
from arcade_suite.games.fruit_drop.views.counters import Counters
from arcade_suite.games.fruit_drop.views.feedback import POINTS, Feedback
from arcade_suite.games.fruit_drop.views.flourishes import (
    Cue,
    Flourish,
    around,
    bearing,
    curve,
    glow,
    ripple,
    scatter,
    starburst,
)
from arcade_suite.games.fruit_drop.views.spectacles import MIDDLE
from arcade_suite.graphics.brush import WHITE
from arcade_suite.graphics.canvas import Canvas

_CHEER_TICKS = 36
_FLIGHT_TICKS = 22
_TICKS_A_MOVE = 13
_MOST_LAUNCH_TICKS = 126
_BREATH_TICKS = 10
"""Before the last firework, which is the largest."""

_AFTERGLOW_TICKS = 44


class Finale:
    def __init__(self, won: Won, counters: Counters, feedback: Feedback, pill: Point) -> None:
        self._counters, self._feedback, self._pill = counters, feedback, pill
        self._moves, self._share = won.spare_moves, won.bonus // max(won.spare_moves, 1)
        self._total = counters.earned + won.bonus

    def play(self) -> Iterator[None]:
        """It yields once a tick."""
        self._counters.won = True
        self._feedback.sound(sounds.VICTORY)
        self._feedback.prepare(*sounds.FIREWORKS, sounds.LAST_FIREWORK)
        self._feedback.cheers.cheer("won")
        launches = _launches(self._moves)
        last = launches[-1] + _FLIGHT_TICKS if launches else _CHEER_TICKS
        if launches:
            self._feedback.lighting.dim(last + _AFTERGLOW_TICKS // 2)
        for tick in range(last + _AFTERGLOW_TICKS):
            for move, due in enumerate(launches):
                if tick == due:
                    self._launch(move)
                elif tick == due + _FLIGHT_TICKS:
                    self._burst(move)
            yield

    def skip(self) -> None:
        """Leave the counters as the whole of it would have."""
        self._counters.moves = 0
        self._counters.score = self._counters.earned = self._total
        self._feedback.flourishes.finish()
        self._feedback.lighting.dim(0)

    def _spot(self, move: int) -> Point:
        """Each is far round the board from the one before, and the last is in the middle."""
        if move == self._moves - 1:
            return MIDDLE
        return around(MIDDLE, (290, 200, 260)[move % 3], 20 + 137.5 * move)

    def _launch(self, move: int) -> None:
        self._counters.moves -= 1
        self._counters.bump("moves")
        self._feedback.sound(sounds.LAUNCH, 5)
        flight = _flight(self._pill, self._spot(move), HUES[_flavour(move)].main)
        self._feedback.flourishes.cue(
            [Cue(ripple(self._pill, 0.5), 12), Cue(flight, _FLIGHT_TICKS)]
        )

    def _burst(self, move: int) -> None:
        feedback, at, is_last = self._feedback, self._spot(move), move == self._moves - 1
        self._counters.earned += self._share
        if is_last:
            feedback.jackpot(self._share * self._moves)
            feedback.sound(sounds.LAST_FIREWORK)
            feedback.flourishes.cue(_last_firework(at))
            feedback.climax(at)
        else:
            feedback.sound(sounds.FIREWORKS[move * len(sounds.FIREWORKS) // self._moves], 4)
            feedback.flourishes.cue(_firework(at, _flavour(move), feedback.gain(self._share)))
            feedback.jolt(2, 0.15)


def _launches(moves: int) -> list[int]:
    """The tick of each. They quicken, and however many there are they fit the same time."""
    span = min((moves - 1) * _TICKS_A_MOVE, _MOST_LAUNCH_TICKS)
    shares = (move / max(moves - 1, 1) for move in range(moves))
    ticks = [_CHEER_TICKS + round(span * share * (1.65 - 0.65 * share)) for share in shares]
    return [*ticks[:-1], *(tick + _BREATH_TICKS for tick in ticks[-1:])]


def _flavour(move: int) -> Fruit:
    return FRUITS[move % len(FRUITS)]


def _flight(start: Point, end: Point, tint: str) -> Flourish:
    bend = 2 * end[0] - MIDDLE[0], start[1] + 130

    def place(t: float) -> Point:
        return curve(start, bend, end, t * (0.5 + 0.5 * t))

    def paint(canvas: Canvas, t: float) -> None:
        for n in range(8, 0, -1):
            canvas.put(sparks.GLOW, *place(max(t - 0.035 * n, 0)), scale=0.7 - 0.06 * n, tint=tint)
        heading = bearing(place(t), place(t + 0.01))
        canvas.put(ROCKET, *place(t), scale=min(0.25 + t, 0.5), angle=heading)

    return paint


def _firework(at: Point, fruit: Fruit, points: str) -> Iterator[Cue]:
    def figure(canvas: Canvas, t: float) -> None:
        canvas.text(points, *at, POINTS, scale=overshoot(0.3 + 4 * t), alpha=4 * (1 - t))

    hue = HUES[fruit]
    yield Cue(glow(at, 4, hue.main), 24)
    yield Cue(starburst(at, 250, 22, hue.main, hue.light), 38)
    yield Cue(scatter([FRUIT_ICONS[fruit]] * 6, at, 140, 0.62), 36)
    yield Cue(figure, 28)


def _last_firework(at: Point) -> Iterator[Cue]:
    yield Cue(glow(at, 7, "#ffe45c"), 22)
    yield Cue(ripple(at, 3.6), 24)
    yield Cue(starburst(at, 480, 36, *SPECTRUM), _AFTERGLOW_TICKS)
    yield Cue(starburst(at, 280, 20, WHITE, "#ffe45c"), _AFTERGLOW_TICKS - 6, 6)
    yield Cue(scatter([*FRUIT_ICONS.values()] * 2, at, 330, 0.85), _AFTERGLOW_TICKS)
