"""Takes the pictures in docs/pixel-fruits.md."""

import math
from typing import TYPE_CHECKING, cast

from PIL import Image
from pilot import sail
from studio import Studio, montage

from arcade_suite.core.game import Setup
from arcade_suite.core.geometry import Point
from arcade_suite.core.run import Run
from arcade_suite.core.script import parse_script
from arcade_suite.games.pixel_fruits.game import PIXEL_FRUITS
from arcade_suite.games.pixel_fruits.levels.catalogue import FRUITS
from arcade_suite.games.pixel_fruits.levels.load import home_sea
from arcade_suite.games.pixel_fruits.levels.model import Giver
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.games.pixel_fruits.rules.tuning import CONTACT_INTERVAL
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.stage.launch import Launch

if TYPE_CHECKING:
    from arcade_suite.games.pixel_fruits.views.screens.play import Play
    from arcade_suite.graphics.canvas import Canvas

MIDWAY = """
option level 104
option beli 31000
option fruit Frost Fruit
option sword Soul Cane
option quest Sleeping Sentinels
option defeated 4
option fallen sultan / walrus
option x 1275
option y 1130
"""
SMALL = 640, 360


def paint_fruits(canvas: "Canvas") -> None:
    """Each fruit between the emblems of its two skills."""
    from arcade_suite.games.pixel_fruits.art import goods, shapes, skills
    from arcade_suite.games.pixel_fruits.views import style

    canvas.clear(shapes.CREAM)
    for index, fruit in enumerate(FRUITS.values()):
        x, y = 112 + 220 * (index % 5), 52 + 116 * (index // 5)
        with canvas.moved(x, y, zoom=1.3):
            canvas.put(goods.icon(fruit), 0, 0)
        for slot, side in enumerate((-66, 66)):
            canvas.put(skills.emblem(fruit, slot), x + side, y + 4)
        canvas.text(fruit.name, x, y + 48, style.BODY)


def fight(studio: Studio, giver: Giver, fruit: str) -> Image.Image:
    """Straight from the giver to the prey of their last quest, a skill, and back again."""
    quest, (x, y) = giver.quests[-1], giver.position
    start = Progress(
        quest.prey.level, 0, 20 * quest.prey.beli, 0, fruit, quest=quest.title, x=int(x), y=int(y)
    )
    run = Run(PIXEL_FRUITS, Setup(PIXEL_FRUITS.id, options=start.options()))
    voyage = cast("Voyage", run.rules)

    def walk(aim: Point) -> None:
        dx, dy = aim[0] - voyage.pirate.x, aim[1] - voyage.pirate.y
        ways = {"right": dx, "left": -dx, "down": dy, "up": -dy}
        run.step({way: round(far / math.hypot(dx, dy), 2) for way, far in ways.items() if far > 2})

    while math.dist(voyage.objective.place, voyage.pirate.position) > 100:
        walk(voyage.objective.place)
    run.step({"skill1": 1})
    for _ in range(38 if quest.prey.captain else 14):
        walk(giver.position)
    while voyage.pirate.safe_ticks > CONTACT_INTERVAL / 2:  # Until the flash of a touch is over.
        walk(giver.position)
    script = parse_script(run.recording(), PIXEL_FRUITS)
    studio.shell.show_game(Launch(PIXEL_FRUITS, script.setup(PIXEL_FRUITS), script, direct=True))
    return studio.look(run.tick)


def menus(studio: Studio) -> Image.Image:
    studio.resize(SMALL)
    studio.play(PIXEL_FRUITS.id, MIDWAY)
    pages = []
    for number in range(4):
        cast("Play", studio.shell.view and studio.shell.view.play_screen).open_page(number)
        pages.append(studio.look(20))
    return montage(pages, columns=2)


def ending(studio: Studio) -> Image.Image:
    """Of the pilot's own voyage."""
    from arcade_suite.games.pixel_fruits.views.screens.ending import Ending

    moments = sail(Run(PIXEL_FRUITS, Setup(PIXEL_FRUITS.id)))
    voyage = next(voyage for voyage in moments if voyage.is_won)
    options = voyage.progress().options().items()
    studio.play(PIXEL_FRUITS.id, "".join(f"option {name} {value}\n" for name, value in options))
    context = cast("Play", studio.shell.view and studio.shell.view.play_screen).context
    context.screens.push(Ending(context, voyage, None))
    return studio.look(130)


def main() -> None:
    with Studio() as studio:
        studio.shell.start(PIXEL_FRUITS)
        studio.keep("pixel-fruits-crew", studio.look(1))
        studio.keep("pixel-fruits-fruits", studio.compose(paint_fruits, 1104, 360))
        studio.keep("pixel-fruits-ending", ending(studio))
        studio.resize((800, 450))
        givers = home_sea().givers
        fights = [fight(studio, *pair) for pair in zip(givers, FRUITS, strict=False)]
        studio.keep("pixel-fruits-fights", montage(fights, 2, 8).quantize(dither=Image.Dither.NONE))
        studio.keep("pixel-fruits-menus", menus(studio))


if __name__ == "__main__":
    main()
