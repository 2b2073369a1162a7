"""The credits: the cast takes a bow, world by world."""

from functools import partial

from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.art import font, items, panels, poster, shop
from arcade_suite.games.framehopper.art.boss import boss_art
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.kit import enlarged
from arcade_suite.games.framehopper.art.palette import BLACK
from arcade_suite.games.framehopper.art.story import cinema, props
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import WORLDS
from arcade_suite.games.framehopper.levels.model import BossKind, Theme
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.views.actors.hero import COSTUMES
from arcade_suite.games.framehopper.views.layout import MIDDLE, WIDTH
from arcade_suite.games.framehopper.views.pen import CENTER, put_all, put_box, write, write_lines
from arcade_suite.games.framehopper.views.screens.slides import Slide
from arcade_suite.graphics.canvas import Canvas

_NEWCOMERS = (Kind.SPINY, Kind.DIVER, Kind.CRAWLER, Kind.PUFFER, Kind.MIMIC)
_STAY = ticks(6)
_FOOT = Rect(0, 220, WIDTH, 20)
"""Behind the buttons."""


def credit_roll(strings: Strings, score: int) -> list[Slide]:
    casts = [
        partial(_paint_cast, world, theme, boss, strings)
        for world, theme, boss in zip(WORLDS, Theme, BossKind, strict=True)
    ]
    pages = [*casts, partial(_paint_stars, strings), partial(_paint_tools, strings)]
    slides = [Slide(page, _STAY) for page in pages]
    return [*slides, Slide(partial(_paint_the_end, score, strings))]


def _paint_cast(
    world: int, theme: Theme, boss: BossKind, text: Strings, canvas: Canvas, tick: int
) -> None:
    art = theme_art(theme)
    canvas.clear(art.backdrop.sky)
    put_all(canvas, ((part, x, y - 32) for part, x, y in art.backdrop.placed(tick, 0, tick, WIDTH)))
    canvas.fill(Rect(0, 104, WIDTH, 136), BLACK)
    canvas.put(font.headline(text(f"world.{world}").upper()), MIDDLE, 8)
    chaser = art.skins[Kind.CHASER]
    for picture, name, plate in (
        (chaser.moving.at(tick), chaser.name, Rect(4, 95, 90, 17)),
        (boss_art(boss).poses["intro"].at(tick, -1), text(f"boss.{boss}"), Rect(96, 95, 156, 17)),
    ):
        canvas.put(picture, plate.center_x, plate.top)
        put_box(canvas, plate)
        write(canvas, name.upper(), plate.center_x, plate.top + 5, "Y", CENTER)
    regulars = (skin for skin in art.skins.values() if skin is not chaser)
    for n, skin in enumerate([*regulars, art.skin(_NEWCOMERS[world - 1])]):
        if tick > 10 + n * 8:
            x, y = 6 + n % 2 * 128, 115 + n // 2 * 27
            put_box(canvas, Rect(x, y, 30, 26), panels.SKY_BOX)
            canvas.put(skin.moving.at(tick), x + 15, y + 23)
            lines = font.wrap(skin.name.upper(), 86)
            write_lines(canvas, lines, x + 34, y + 15 - len(lines) * font.LINE // 2)


def _paint_stars(text: Strings, canvas: Canvas, tick: int) -> None:
    _paint_wall(canvas, text("credits.starring"), tick)
    for n, (form, costume) in enumerate(COSTUMES.items()):
        card = Rect(8 + n % 2 * 122, 46 + n // 2 * 86, 118, 82)
        put_box(canvas, card, panels.GOLD_BOX)
        put_box(canvas, Rect(card.left + 4, card.top + 4, card.width - 8, 54), panels.SKY_BOX)
        canvas.put(enlarged(costume.portrait, 2), card.left + 34, card.top + 31)
        canvas.put(costume.animations[Pose.VICTORY].at(tick + n * 7), card.left + 86, card.top + 46)
        keys = (
            ("credits.hero", "credits.hero_role")
            if form is Form.HERO
            else (f"helper.{form}.name", f"helper.{form}.role")
        )
        for row, (key, color) in enumerate(zip(keys, "rK", strict=True)):
            write(canvas, text(key).upper(), card.center_x, card.top + 60 + row * 9, color, CENTER)


def _paint_tools(text: Strings, canvas: Canvas, tick: int) -> None:
    _paint_wall(canvas, text("credits.made"), tick)
    canvas.put(enlarged(props.PROJECTOR.at(tick), 2), 100, 118)
    canvas.put(enlarged(shop.KEEPER.at(tick, -1), 2), 164, 118)
    put_box(canvas, Rect(16, 117, 224, 90))
    for top, key, color in ((130, "tools", "W"), (170, "generated", "C")):
        write_lines(
            canvas, font.wrap(text(f"credits.{key}").upper(), 208), MIDDLE, top, color, CENTER
        )


def _paint_the_end(score: int, text: Strings, canvas: Canvas, tick: int) -> None:
    canvas.clear(BLACK)
    canvas.put(font.headline(text("credits.end").upper()), MIDDLE, 18)
    canvas.put(enlarged(cinema.golden_frame(4), 2), MIDDLE, 92)
    for side in (-1, 1):
        canvas.put(items.CARROT.at(tick, side), MIDDLE + side * 72, 34)
    write(canvas, text("credits.score", score=score).upper(), MIDDLE, 154, "Y", CENTER)
    write(canvas, text("credits.thanks").upper(), MIDDLE, 178, "W", CENTER)
    write(canvas, text("credits.yours").upper(), MIDDLE, 192, "C", CENTER)


def _paint_wall(canvas: Canvas, heading: str, tick: int) -> None:
    put_all(canvas, poster.film_wall(tick))
    canvas.fill(_FOOT, BLACK)
    canvas.put(font.headline(heading.upper()), MIDDLE, 19)
