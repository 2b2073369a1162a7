"""Flies goal fruit, and the star, to their cards. Each is counted as it arrives."""

from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS, STAR_MARK
from arcade_suite.games.fruit_drop.levels.board import Cell, Fruit
from arcade_suite.games.fruit_drop.views.counters import Counters
from arcade_suite.games.fruit_drop.views.feedback import Feedback
from arcade_suite.games.fruit_drop.views.flourishes import fly
from arcade_suite.games.fruit_drop.views.layout import Layout, center
from arcade_suite.games.fruit_drop.views.widgets import goal_icon_x

_FLIGHT_TICKS = 28


class Harvest:
    def __init__(self, counters: Counters, feedback: Feedback, layout: Layout) -> None:
        self.layout = layout
        self._counters, self._feedback = counters, feedback
        self._sent = counters.collected.copy()

    def send(self, fruit: Fruit | None, cell: Cell) -> None:
        """None is the star. A fruit that no card still wants stays behind."""
        counters, feedback = self._counters, self._feedback
        if self._sent[fruit] >= counters.needs.get(fruit, 0):
            return
        card = self.layout.cards(counters.level)[fruit]
        end = self.layout.to_board(goal_icon_x(card), card.center_y)

        def arrive() -> None:
            counters.collected[fruit] += 1
            counters.bump(fruit)
            met = counters.collected[fruit] == counters.needs[fruit]
            feedback.sound(sounds.GOAL_MET if met else sounds.COLLECT)
            if met:
                feedback.sparkle(end)

        self._sent[fruit] += 1
        picture, size = (FRUIT_ICONS[fruit], 0.7) if fruit else (STAR_MARK, 1.4)
        straggle = self._sent[fruit] % 3 * 2
        feedback.flourishes.add(
            fly(picture, center(cell), end, size), _FLIGHT_TICKS + straggle, arrive
        )
