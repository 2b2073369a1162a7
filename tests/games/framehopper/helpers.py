"""Small maps, and a way to play them with the words of a script."""

from textwrap import dedent

from arcade_suite.core.actions import Command, Input
from arcade_suite.games.framehopper.levels.ascii import parse_ascii
from arcade_suite.games.framehopper.levels.flags import SOLID
from arcade_suite.games.framehopper.rules.hero import TALENTS, Form
from arcade_suite.games.framehopper.rules.start import Start, begin
from tests.games.framehopper.builder import LevelBuilder

FIELD = "....@" + "." * 75 + "\n" + "#" * 80


def draft(drawing):
    return LevelBuilder(parse_ascii(dedent(drawing)))


class Play:
    """A world, the events that it has given, and the buttons that are down."""

    def __init__(self, level=FIELD, form=Form.HERO, **start):
        level = draft(level) if isinstance(level, str) else level
        self.world = begin(
            level.build() if isinstance(level, LevelBuilder) else level, Start(**start)
        )
        if form is not Form.HERO:
            self.world.hero.talents = TALENTS[form]
        self.events = []
        self._held = {}

    @property
    def hero(self):
        return self.world.hero

    def hold(self, ticks, actions=""):
        held = dict.fromkeys(actions.split(), 1.0)
        for _ in range(ticks):
            self.events += self.world.step(Input(held, frozenset(held.keys() - self._held.keys())))
            self._held = held
        return self

    def each(self, ticks, actions=""):
        """Hold some actions, and yield the hero after every tick."""
        for _ in range(ticks):
            yield self.hold(1, actions).hero

    def until(self, condition, actions="", limit=900):
        """Hold some actions until something is so, and return how many ticks that took."""
        for taken, _ in enumerate(self.each(limit, actions), start=1):
            if condition():
                return taken
        raise AssertionError(f"still not so after {limit} ticks: {self.world.state()}")

    def buy(self, ware="life"):
        self._held = {}
        self.events += self.world.step(Input(command=Command("buy", (ware,))))

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def in_solid(body, terrain):
    """Whether any of a body is in a wall, bar the uphill corner that a slope buries."""
    inset = body.half_width - 0.01
    points = [(0, 0.01), (0, body.height - 0.01)]
    points += [
        (dx, up) for dx in (-inset, inset) for up in (body.half_width + 0.01, body.height - 0.01)
    ]
    return terrain.is_filled(body.x, body.y - 0.01) or any(
        terrain.at(body.x + dx, body.y - up) & SOLID for dx, up in points
    )
