"""Every way in which a shipped act is shown to be beatable, and where each one's script is kept."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.run import Run
from arcade_suite.core.script import load_script
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import load_level, route_path
from arcade_suite.games.framehopper.levels.model import Item, Thing
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.games.framehopper.rules.events import Popped
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from arcade_suite.games.framehopper.rules.start import Start
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.solver.eyes import Eyes
from arcade_suite.games.framehopper.solver.guide import cell_of

PRIZES = {
    "1a": {Form.GLIDER: (203, 4), Form.SPIN: (166, 16), Form.CLIMBER: (166, 2)},
    "2a": {Form.GLIDER: (213, 4), Form.SPIN: (119, 18), Form.CLIMBER: (167, 2)},
    "3a": {Form.GLIDER: (179, 6), Form.SPIN: (98, 31), Form.CLIMBER: (90, 15)},
    "4a": {Form.GLIDER: (223, 2), Form.SPIN: (255, 10), Form.CLIMBER: (153, 1)},
    "5a": {Form.GLIDER: (191, 9), Form.SPIN: (242, 18), Form.CLIMBER: (125, 1)},
}
"""The column and row of the one-up that each world keeps for each helper's talent."""


@dataclass(frozen=True)
class Trial:
    act: str
    variant: str
    """Empty for the plain hero's run from the start."""
    start: Start
    form: Form = Form.HERO
    """Who must finish."""
    prize: Thing | None = None
    """A balloon to reach, in place of the exit."""

    @property
    def name(self) -> str:
        return f"{self.act}-{self.variant}" if self.variant else self.act

    @property
    def path(self) -> Path:
        plain = route_path(self.act)
        is_public = self.variant in ("", "reels")
        return plain.parent / ("" if is_public else "variants") / f"{self.name}.txt"

    def fault(self) -> str | None:
        """Replay the stored route, and say what keeps it from being a proof, if anything does."""
        try:
            script = load_script(self.path, FRAMEHOPPER)
            run = Run(FRAMEHOPPER, script.setup(FRAMEHOPPER))
        except SuiteError as error:
            return str(error)
        if (run.setup.level, Start.from_options(run.setup.options)) != (self.act, self.start):
            return "its header is another trial's"
        world = run.rules
        assert isinstance(world, World)
        happened: list[object] = []
        eyes = Eyes(world)
        for line in script.each_tick():
            happened += (events := run.step(line.held))
            if eyes.is_blind(world, events):
                return f"it lands blind at column {cell_of(world)[0]}, row {cell_of(world)[1]}"
            # No act may ask for a guess, and the attract mode must give no secret away.
            if not self.variant and world.level.tile(*cell_of(world)) is Tile.FALSE_WALL:
                return "it goes through a hidden passage"
        state = run.state()
        if state["deaths"] or (self.prize is None and state["status"] != "cleared"):
            return f"it ends {state['status']}, with {state['deaths']} deaths"
        if self.prize and not world.taken >> world.level.things.index(self.prize) & 1:
            return "it misses its prize"
        if self.variant == "reels" and world.missing_reels:
            return "it misses a reel"
        swapped = any(isinstance(e, Popped) and e.item is Item.SWAP_STAR for e in happened)
        if state["player"]["form"] != self.form or swapped != (self.form is not Form.HERO):
            return "it takes a Swap Star that it should not, or misses one"
        return None


def trials_of(act: str) -> Iterator[Trial]:
    """From the start, with the reels, from each checkpoint, as each helper, and so on."""
    level = load_level(act)
    yield Trial(act, "", Start())
    if level.all(Kind.REEL):
        yield Trial(act, "reels", Start())
    for number in range(1, len(level.all(Kind.CHECKPOINT)) + 1):
        yield Trial(act, f"checkpoint-{number}", Start(checkpoint=number))
    if level.swap_stars:
        for helper in HELPERS:
            yield Trial(act, helper, Start(helper=helper), helper)
    balloons = {(each.column, each.row): each for each in level.all(Kind.BALLOON)}
    for helper, cell in PRIZES.get(act, {}).items():
        yield Trial(act, f"{helper}-prize", Start(helper=helper), helper, balloons[cell])
    if level.all(Kind.BOSS):
        for difficulty in (Difficulty.EASY, Difficulty.CHALLENGE):
            yield Trial(act, difficulty, Start(difficulty))
