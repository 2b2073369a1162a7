"""The story's pictures. Each gives what to draw on a tick, back to front, in 256 by 168 pixels."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from arcade_suite.games.framehopper.art import (
    font,
    items,
    panels,
    particles,
    poster,
    prizes,
    shop,
    world_map,
)
from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.boss import BossArt, boss_art
from arcade_suite.games.framehopper.art.cast.characters import BO, CAL, WREN, ZIA
from arcade_suite.games.framehopper.art.cast.costume import Pose
from arcade_suite.games.framehopper.art.kit import (
    Placed,
    cropped,
    enlarged,
    stack,
    tile,
    upside_down,
)
from arcade_suite.games.framehopper.art.story import cinema, props
from arcade_suite.games.framehopper.art.story.cinema import GROUND, HEIGHT, WIDTH
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.art.themes.meadow.backdrop import SMALL_CLOUD
from arcade_suite.games.framehopper.levels.model import BossKind, Theme
from arcade_suite.graphics.pictures import PixelArt

Scene = Callable[[int], Iterable[Placed]]

_BOOTH = 28
"""Where Cal stands to work the projector."""


def villains() -> list[BossArt]:
    """In the order of their worlds, so the last is behind it all."""
    return [boss_art(kind) for kind in BossKind]


def movie_night(tick: int) -> Iterator[Placed]:
    yield from cinema.night(tick, cinema.journey(tick))
    yield CAL.animations[Pose.IDLE].at(tick), _BOOTH, GROUND
    yield from cinema.audience(tick)


def the_cut(tick: int) -> Iterator[Placed]:
    width, height = cinema.SCREEN_WIDTH, cinema.SCREEN_HEIGHT
    showing = [
        (_wash(width, height, "r"), 0, 0),
        (enlarged(villains()[-1].portrait, 2), 34, 34 + tick // 8 % 2),
        (_film(width, 14), 0, height - 18),
        (enlarged(props.SCISSORS.at(tick), 2), 92 - tick // 16 % 2 * 2, height - 24),
    ]
    yield from cinema.night(tick, showing, lit=False)
    yield CAL.animations[Pose.HURT].at(tick), _BOOTH, GROUND - 2
    yield from cinema.audience(tick, hop=3)
    for x, y in ((_BOOTH, GROUND - 30), (117, 126), (174, 127), (231, 126)):
        yield panels.ALERT, x, y - (tick + x) // 10 % 2


def the_thieves(tick: int) -> Iterator[Placed]:
    yield from world_map.sea(tick)
    yield world_map.land(), 0, 0
    for n, (villain, (x, y)) in enumerate(zip(villains(), world_map.STOPS[2::5], strict=True)):
        if (since := tick - 20 - n * 30) >= 0:
            yield villain.portrait, x - 11, y - 10
            yield items.GOLDEN_FRAME.at(tick), x + 14, y - 2 + (tick + n * 9) // 18 % 2
            if since < 20:
                yield enlarged(particles.SMOKE.at(since), 2), x, y - 10


def setting_out(tick: int) -> Iterator[Placed]:
    meadow = theme_art(Theme.MEADOW).backdrop
    yield _wash(WIDTH, HEIGHT, meadow.sky), 0, 0
    yield from ((art, x, y - 16) for art, x, y in meadow.placed(tick * 2, 0, tick, WIDTH))
    for x in (0, 512):
        yield poster.meadow_stage(512, 16), x - tick * 2 % 512, HEIGHT - 16
    for n, runner in enumerate((BO, ZIA)):
        yield enlarged(runner.animations[Pose.RUN].at(tick + n * 9), 2), 56 + n * 56, HEIGHT - 16
    yield enlarged(WREN.animations[Pose.GLIDE].at(tick), 2), 92, 84 + round(5 * math.sin(tick / 20))
    yield enlarged(CAL.animations[Pose.RUN].at(tick), 2), 178, HEIGHT - 16


def a_wrap(tick: int) -> Iterator[Placed]:
    floor = HEIGHT - 24
    yield _curtain(), 0, 0
    yield shop.spotlight(), 84, floor + 10
    yield from ((props.VALANCE, x, 0) for x in range(0, WIDTH, 32))
    yield _film(WIDTH, 10), 0, floor + 12
    beaten = villains()[-1].poses["tangled"].at(tick, -1)
    yield enlarged(beaten, 2), 186, floor + 4
    yield enlarged(CAL.animations[Pose.VICTORY].at(tick), 2), 84, floor + 4
    yield enlarged(items.GOLDEN_FRAME.at(tick), 2), 94, floor - 44
    yield from _sparkles(tick, 94, floor - 60, 30)


def the_splice(tick: int) -> Iterator[Placed]:
    yield from poster.film_wall(tick)
    yield _film(WIDTH, 66), 0, 28
    for n in range(5):
        x, since = 28 + n * 50, tick - 30 - n * 40
        yield _wash(46, 44, "N"), x - 23, 39
        if since >= -12:
            yield cinema.golden_frame(n), x, 61 - max(-since, 0) * 8
        if 0 <= since < 40:
            yield from _sparkles(since, x, 61, 26)
    done = tick > 30 + 4 * 40
    for n, friend in enumerate((WREN, CAL, ZIA, BO)):
        pose = friend.animations[Pose.VICTORY if done else Pose.IDLE]
        yield enlarged(pose.at(tick + n * 7, 1 if n < 2 else -1), 2), 53 + n * 50, HEIGHT - 6


def the_premiere(tick: int) -> Iterator[Placed]:
    yield from cinema.night(tick, cinema.reunion(tick))
    cheering = tick >= 120
    for n, (x, y) in enumerate(((66, 44), (22, 78), (240, 22), (84, 24))):
        if cheering and (age := (tick + n * 29) % 110) < 36:
            yield enlarged(props.FIREWORKS[n % 3].at(age), 2), x, y
    pose = Pose.VICTORY if cheering else Pose.IDLE
    yield CAL.animations[pose].at(tick), _BOOTH, GROUND
    yield from cinema.audience(tick, hop=3 * cheering)
    for n, friend in enumerate((WREN, ZIA, BO)):
        yield friend.animations[pose].at(tick + 5 + n * 5), 14 + n * 24, HEIGHT - 1


def the_back_row(tick: int) -> Iterator[Placed]:
    yield _wash(WIDTH, HEIGHT, "b"), 0, 0
    for n in range(14):
        yield props.TWINKLE.at(tick + n * 23), 9 + n * 73 % 240, 8 + n * 31 % 70
    yield from cinema.lights(tick)
    *cronies, director = villains()
    for crony, x in zip(cronies, (26, 72, 184, 228), strict=True):
        yield crony.poses["intro"].at(tick // 2 + x, 1 if x < 128 else -1), x, 110
    for x in range(8, WIDTH + 12, 24):
        yield props.SEAT, x, 120
    yield _wash(WIDTH, HEIGHT - 120, "N"), 0, 120
    yield enlarged(director.poses["stride"].at(0), 2), 128, 156 + tick // 9 % 2
    for side in (-1, 1):
        for start in (0, 14):
            age = (tick + start) % 28
            x, y = 134 + side * (16 + age), 96 + age * (age - 16) // 8
            yield enlarged(particles.SWEAT.at(0), 2), x, y
    for x in range(-16, WIDTH + 24, 48):
        yield enlarged(props.SEAT, 2), x, HEIGHT + 2


def the_outtakes(tick: int) -> Iterator[Placed]:
    yield _wash(WIDTH, HEIGHT, "b"), 0, 0
    yield cropped(_curtain(), 0, HEIGHT - 32, WIDTH, 32), 0, 0
    yield from ((art, 72 + x, 14 + y) for art, x, y in _blooper(tick))
    yield from ((props.VALANCE, x, -20) for x in range(0, WIDTH, 32))
    for x in (32, 224):
        yield _heap(4), x, 138
    yield _heap(2), 128, 138
    baron, don, maestro, captain, director = villains()
    for n, (laughing, x, y) in enumerate(
        (
            (don.poses["intro"], 32, 91),
            (maestro.poses["sing"], 222, 86),
            (baron.poses["intro"], 80, 140),
            (captain.poses["gloat"], 180, 140),
            (director.poses["intro"], 128, 116),
        )
    ):
        yield laughing.at(tick, 1 if x <= 128 else -1), x, y - (tick + n * 5) // 7 % 2
    for n, friend in enumerate((WREN, CAL, ZIA, BO)):
        hop = round(4 * abs(math.sin(tick / 8 + n)))
        pose = friend.animations[Pose.VICTORY].at(tick + n * 7, 1 if n < 2 else -1)
        yield pose, 92 + n * 24, HEIGHT - 5 - hop
    for rows, x in ((2, 20), (1, 56), (1, 200), (2, 236)):
        yield _heap(rows), x, HEIGHT - 3
    for n, (x, y) in enumerate(((12, 34), (48, 26), (194, 24), (228, 30), (64, 92), (176, 92))):
        if (age := (tick + n * 23) % 70) < 50:
            yield _laugh(), x, y - age // 10
    for x in (32, 224):
        yield from _sparkles(tick, x, 122, 20)


def _blooper(tick: int) -> Iterator[Placed]:
    """The ladybird trips on a carrot and lands on her head. Placed from the screen's top left."""
    width, height, age = 112, 56, tick % 200
    meadow = theme_art(Theme.MEADOW).backdrop
    yield _film(width + 8, height + 20), -4, -10
    yield _wash(width, height, meadow.sky), 0, 0
    yield SMALL_CLOUD, 30, 20
    yield _wash(width, 8, "g"), 0, height - 8
    yield _wash(width, 2, "L"), 0, height - 8
    yield items.CARROT.at(tick), 50, height - 7
    ladybird, flown = cinema.ladybird(tick * 2), min(max(age - 40, 0), 40)
    x, y = 18 + min(age, 40) // 4 + flown * 3 // 2, height - 7 - flown * (40 - flown) // 24
    yield enlarged(upside_down(ladybird) if flown > 12 else ladybird, 2), x, y
    if flown == 40:
        yield from _sparkles(tick, x, y - 24, 14)


@cache
def _heap(rows: int) -> PixelArt:
    """A pyramid of reels, anchored at the middle of its foot."""
    return stack(
        *(
            (prizes.REEL.frames[(row + n) % 4], n * 15 - (rows - row - 1) * 15 // 2, -row * 12)
            for row in range(rows)
            for n in range(rows - row)
        )
    )


@cache
def _laugh() -> PixelArt:
    return stack(*font.typeset("HA!", "Y", outline=True))


def _sparkles(tick: int, x: int, y: int, radius: int) -> Iterator[Placed]:
    for turn in range(4):
        angle = (tick // 20 * 4 + turn) * 2.4
        dx, dy = round(radius * math.cos(angle)), round(radius * math.sin(angle))
        yield particles.SPARKLE.at(tick % 20), x + dx, y + dy


@cache
def _wash(width: int, height: int, color: str) -> PixelArt:
    return pattern(width, height, color)


@cache
def _film(width: int, height: int) -> PixelArt:
    """A length of film, with sprocket holes along both edges."""
    size = 5 if height > 30 else 2
    hole = pattern(size, size, "F")
    holes = [
        (hole, x, y)
        for x in range(1, width, size * 2 - size // 3 * 2)
        for y in (size // 2, height - size - size // 2)
    ]
    return pattern(width, height, "K", *holes)


@cache
def _curtain() -> PixelArt:
    folds = tile(" ".join(["NNppppPPppppppNN"] * 8))
    drapes = [(folds, x, y) for x in range(0, WIDTH, 16) for y in range(0, HEIGHT - 32, 8)]
    boards = tile("KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK " + "hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhj " * 7)
    floor = [
        (boards, x + y * 2 % 32, y)
        for x in range(0, WIDTH, 32)
        for y in range(HEIGHT - 32, HEIGHT, 8)
    ]
    return pattern(WIDTH, HEIGHT, "K", *drapes, *floor)
