"""Takes the pictures in docs/pixel-fruits.md."""

from typing import TYPE_CHECKING, cast

from PIL import Image
from pilot import sail
from studio import Studio, montage

from arcade_suite.core.game import Setup
from arcade_suite.core.run import Run
from arcade_suite.core.script import parse_script
from arcade_suite.games.pixel_fruits.game import PIXEL_FRUITS
from arcade_suite.games.pixel_fruits.levels.catalogue import FRUITS
from arcade_suite.games.pixel_fruits.levels.load import home_sea
from arcade_suite.games.pixel_fruits.levels.model import Giver
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.games.pixel_fruits.rules.tuning import SKILL_COOLDOWN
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
    """The pilot's way into the last quest of a chain, to the thick of the fight."""
    quest, (x, y) = giver.quests[-1], giver.position
    start = Progress(
        quest.prey.level,
        beli=20 * quest.prey.beli,
        fruit=fruit,
        quest=quest.title,
        x=int(x),
        y=int(y),
    )
    run = Run(PIXEL_FRUITS, Setup(PIXEL_FRUITS.id, options=start.options()))
    for voyage in sail(run):
        pirate, captain = voyage.pirate, voyage.captain_in_pursuit
        is_clear = pirate.skill_wait < SKILL_COOLDOWN / 3 and pirate.sword_wait < 9
        is_ashore = voyage.sea.island_at(*pirate.position, -12)
        if captain and captain.hp < captain.species.hp and is_clear and is_ashore:
            break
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
        givers = home_sea().givers[2:]
        fights = [fight(studio, *pair) for pair in zip(givers, list(FRUITS)[1:], strict=False)]
        studio.keep("pixel-fruits-fights", montage(fights, 2, 8).quantize(dither=Image.Dither.NONE))
        studio.keep("pixel-fruits-menus", menus(studio))


if __name__ == "__main__":
    main()
