"""The cards that end an attempt."""

import math
from collections.abc import Callable

from arcade_suite.core.easing import ease_out
from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art import icons, powers, sparks
from arcade_suite.games.fruit_drop.campaign import Outcome
from arcade_suite.games.fruit_drop.levels.model import LAST_LEVEL
from arcade_suite.games.fruit_drop.number_format import number
from arcade_suite.games.fruit_drop.progress import LIVES
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from arcade_suite.games.fruit_drop.views import style, widgets
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.layout import row, share
from arcade_suite.games.fruit_drop.views.screens.card import ENTRANCE, Card
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.effects import Burst, Particles

_STAR_TICKS = 24
_STAR_FALL = 10
# Each star's place from the top centre of the card, its size and its lean.
_STARS = ((-148, 230, 124, -14), (0, 210, 152, 0), (148, 230, 124, 14))
CONFETTI = Burst((sparks.CONFETTI,), 36, (250, 900), (1.2, 2.2), gravity=700, drag=0.035, spin=500)
_SCORE = style.VALUE._replace(size=52)
_PRIZE = style.NOTE._replace(color=style.ORANGE)
_HEART_SIZE = 62


class Victory(Card):
    """Its stars land one by one."""

    height = 550

    def __init__(
        self, context: FruitDropContext, outcome: Outcome, onward: Callable[[], None]
    ) -> None:
        super().__init__(context, {"result.onward": onward})
        self.menu.back = onward
        self._outcome = outcome
        self._confetti = Particles()
        self._is_the_last = outcome.level.number == LAST_LEVEL or outcome.completed is not None

    @property
    def stars_landed(self) -> int:
        return min(max(self.age - ENTRANCE, 0) // _STAR_TICKS, self._outcome.stars)

    @property
    def busy(self) -> bool:
        return self.is_guarded or self.stars_landed < self._outcome.stars

    def places(self, sheet: Rect) -> list[Rect]:
        return [row(sheet, 446, 74, margin=110)]

    def tick(self) -> None:
        star = self.stars_landed
        super().tick()
        self._confetti.tick()
        if self.stars_landed > star:
            self.context.play(sounds.STARS[star])
            self._confetti.emit(CONFETTI, *_STARS[star][:2], *powers.SPECTRUM)
        elif self._is_the_last and not self.busy and self.age % _STAR_TICKS == 0:
            volley = self.age // _STAR_TICKS
            self._confetti.emit(
                CONFETTI, (-1) ** volley * 330, volley * 170 % 450, *powers.SPECTRUM
            )

    def paint_face(self, canvas: Canvas, strings: Strings, sheet: Rect, time: float) -> None:
        outcome, x, room = self._outcome, sheet.center_x, sheet.width - 48
        level = outcome.level
        with canvas.moved(x, sheet.top):
            self._confetti.paint(canvas)
        line = widgets.level_name(strings, level)
        if pack := outcome.completed:
            key = "result.pack_by" if pack.author else "result.pack"
            line = strings(key, title=pack.title, author=pack.author)
        elif level.number:
            key = "result.last" if level.number == LAST_LEVEL else "result.cleared"
            line = strings(key, level=level.number)
        heading = strings("result.champion" if self._is_the_last else "result.won")
        canvas.text(heading, x, sheet.top + 58, style.HEADING, max_width=room - 160)
        for side in (-1, 1) if self._is_the_last else ():
            trophy, angle = icons.sized(icons.TROPHY, 120), side * (12 + 4 * math.sin(time * 3))
            canvas.put(trophy, x + side * 244, sheet.top + 30, angle=angle)
        canvas.text(line, x, sheet.top + 110, style.STRONG, max_width=room)

        box = row(sheet, 304, 122)
        counted = ease_out(self.age / (ENTRANCE + outcome.stars * _STAR_TICKS))
        canvas.panel(style.WELL, box)
        canvas.text(strings("hud.score"), x, box.top + 20, style.LABEL)
        canvas.text(number(strings, round(outcome.score * counted)), x, box.top + 58, _SCORE)
        if outcome.record:
            remark, color = strings("result.record"), style.ORANGE
        elif outcome.stars < len(level.star_scores):
            needed = number(strings, level.star_scores[outcome.stars])
            remark, color = strings("result.next_star", score=needed), style.SOFT_INK
        else:
            remark, color = strings("result.perfect"), style.GREEN
        canvas.text(
            remark, x, box.top + 102, style.BODY._replace(color=color), max_width=box.width - 24
        )
        self.paint_button(canvas, "result.onward", icon=icons.PLAY)
        with canvas.moved(x, sheet.top):
            self._paint_stars(canvas, time)
        _paint_prizes(canvas, strings, outcome, box, time)

    def _paint_stars(self, canvas: Canvas, time: float) -> None:
        for x, y, size, lean in _STARS:
            canvas.put(icons.sized(icons.NO_STAR, size), x, y, angle=lean)
        for n, (x, y, size, lean) in enumerate(_STARS[: self._outcome.stars]):
            height = max(ENTRANCE + (n + 1) * _STAR_TICKS - self.age, 0) / _STAR_FALL
            if height < 1:
                scale = 1.03 + 0.02 * math.sin(time * 3 + n) + 1.6 * height
                star, angle = icons.sized(icons.STAR, size), lean - 70 * height
                canvas.put(star, x, y, scale=scale, angle=angle, alpha=1 - height)


class Defeat(Card):
    """It shows what was missing, and a heart falls."""

    def __init__(
        self, context: FruitDropContext, outcome: Outcome, puzzle: Puzzle, retry: Callable[[], None]
    ) -> None:
        super().__init__(context, {"result.retry": retry})
        self.menu.back = retry
        self._outcome, self._puzzle = outcome, puzzle
        self.height = 430 if outcome.lives is None else 550

    def places(self, sheet: Rect) -> list[Rect]:
        return [row(sheet, self.height - 104, 74, margin=110)]

    def paint_face(self, canvas: Canvas, strings: Strings, sheet: Rect, time: float) -> None:
        outcome, puzzle, x, room = self._outcome, self._puzzle, sheet.center_x, sheet.width - 48
        level = outcome.level
        exploded = any(tile.fuse == 0 for tile in puzzle.board.values())
        cause = strings(
            "result.bomb" if exploded else "result.gave_up" if puzzle.moves else "result.no_moves"
        )
        canvas.text(strings("result.lost"), x, sheet.top + 58, style.HEADING, max_width=room)
        canvas.text(cause, x, sheet.top + 110, style.STRONG, max_width=room)

        box, met = row(sheet, 144, 84), outcome.score >= level.goal
        score = f"{number(strings, outcome.score)} / {number(strings, level.goal)}"
        canvas.panel(style.WELL, box)
        canvas.text(strings("hud.score"), x, box.top + 22, style.LABEL)
        lettering = style.VALUE._replace(color=style.GREEN if met else style.INK)
        canvas.text(score, x, box.top + 54, lettering)
        goals = share(row(sheet, 240, 64), 2, 12)
        for card, (fruit, need) in zip(goals, level.targets.items(), strict=True):
            canvas.panel(style.WELL, card)
            widgets.paint_goal(canvas, card.inset(28), fruit, puzzle.collected[fruit], need)

        _paint_prizes(canvas, strings, outcome, box, time)
        if outcome.lives is not None:
            self._paint_hearts(canvas, outcome.lives, x, sheet.top + 356)
            lives = strings("result.life_lost" if outcome.lives else "result.refilled")
            canvas.text(lives, x, sheet.top + 412, style.BODY, max_width=room)
        self.paint_button(canvas, "result.retry")

    def _paint_hearts(self, canvas: Canvas, lives: int, middle: float, y: float) -> None:
        """When the last has fallen, they all come back."""
        heart = icons.sized(icons.HEART, _HEART_SIZE)
        fall = max(self.age / ENTRANCE - 1.5, 0) / 1.5
        for n in range(LIVES):
            x = middle + (n - (LIVES - 1) / 2) * (_HEART_SIZE + 8)
            canvas.put(icons.sized(icons.NO_HEART, _HEART_SIZE), x, y)
            if n == lives and fall < 1:
                canvas.put(heart, x, y + 70 * fall * fall, angle=40 * fall, alpha=1 - fall)
            elif n < lives or not lives:
                canvas.put(heart, x, y, scale=1 if lives else ease_out(2 * (fall - 1) - n / 3))


def _paint_prizes(
    canvas: Canvas, strings: Strings, outcome: Outcome, box: Rect, time: float
) -> None:
    """The boosters that were earned, on either side of the score."""
    for n, (booster, side) in enumerate(zip(outcome.prizes, (1, -1), strict=False)):
        x, y = box.center_x + side * (box.width / 2 - 56), box.top + 36
        widgets.paint_booster(canvas, booster, x, y, angle=7 * math.sin(time * 5 + n))
        canvas.text(strings("result.prize"), x, y + 40, _PRIZE, max_width=104)
