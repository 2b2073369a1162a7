"""The image layers. Each is as tall as the screen and repeats sideways without a seam."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from example_art.landmarks import pine
from example_art.pixels import Pixels, blank, color

WIDTH, HEIGHT = 384, 192
Y, X = np.indices((HEIGHT, WIDTH))
Field = NDArray[np.floating]

PEAKS = ((150, 52), (300, 66), (40, 78), (222, 88), (96, 98), (350, 96))
"""Each summit's place, the farthest first."""


def pictures() -> dict[str, Image.Image]:
    layers = {
        "morning-sky": _morning(),
        "morning-peaks": _peaks("#fcf4f0 #ccd0f4 #b4b4e4 #9ca4dc #d4dcf8"),
        "morning-woods": _woods(),
        "glacier-depths": _depths(),
        "glacier-pillars": _pillars(),
        "aurora-sky": _aurora(),
        "aurora-peaks": _peaks("#b0d4e4 #849cd0 #6878b8 #5864a8 #7c84c4"),
        "aurora-clouds": _cloud_sea(),
    }
    return {name: Image.fromarray(pixels) for name, pixels in layers.items()}


def _wave(turns: int, phase: float = 0) -> Field:
    wave: Field = np.sin(2 * np.pi * (turns * X / WIDTH + phase))
    return wave


def _from(x: int) -> Field:
    """How far each pixel is to the right of a column, by the shorter way round."""
    return ((X - x + WIDTH // 2) % WIDTH - WIDTH // 2).astype(np.float64)


def _zigzag(along: Field, period: int) -> Field:
    return abs(along % period - period / 2) - period / 4


def _bands(tones: str) -> Pixels:
    """From the top of the screen to the bottom, in steps."""
    stops = np.array([color(name) for name in tones.split()])
    along = Y // 8 * 8 / HEIGHT * (len(stops) - 1)
    channels = [np.interp(along, range(len(stops)), channel) for channel in stops.T]
    return np.dstack(channels).astype(np.uint8)


def _glaze(pixels: Pixels, name: str, strength: Field) -> None:
    pixels[:] = pixels + (np.array(color(name)) - pixels) * strength[..., None]


def _puffs(pixels: Pixels, puffs: list[tuple[int, int, int]], base: int, tones: str) -> None:
    for lift, name in enumerate(tones.split()):
        for x, y, radius in puffs:
            inside = np.hypot(_from(x - lift) / 1.4, Y - y + lift) < radius - lift
            pixels[inside & (base - 2 * lift > Y)] = color(name)


def _morning() -> Pixels:
    pixels = _bands("#68acf4 #94c8fc #dcd4f4 #fcd4c8 #fce4c0 #fce4c0")
    for radius, strength in ((34, 0.15), (24, 0.25), (15, 1.0)):
        _glaze(pixels, "#fcf8dc", (np.hypot(_from(62), Y - 50) < radius) * strength)
    for x, y in ((112, 36), (214, 56), (322, 28), (14, 72)):
        puffs = [(x - 18, y, 7), (x - 4, y - 4, 10), (x + 11, y - 1, 8), (x + 24, y + 1, 5)]
        _puffs(pixels, puffs, y + 4, "#e4dcf4 #fcf8f8")
    return pixels


def _peaks(tones: str) -> Pixels:
    snow, snow_shade, rock, rock_shade, haze = tones.split()
    pixels = blank(WIDTH, HEIGHT)
    for x, top in PEAKS:
        dx, down = _from(x), (Y - top).astype(np.float64)
        body = down > abs(dx) * 0.95 + _zigzag(dx + x, 23) * 0.5
        shaded = dx > _zigzag(down + 5, 22) + down * 0.18
        snowy = down < 34 + _zigzag(dx, 13) * 2 + _zigzag(dx + x, 31) - abs(dx) * 0.1
        for where, lit, dark in ((body, rock, rock_shade), (body & snowy, snow, snow_shade)):
            pixels[where] = color(lit)
            pixels[where & shaded] = color(dark)
    _glaze(pixels, haze, np.clip((Y - 96) // 8, 0, 6) / 6 * (pixels[..., 3] > 0))
    return pixels


def _woods() -> Pixels:
    image, random = Image.new("RGBA", (3 * WIDTH, HEIGHT)), Random(4)
    for base, phase, tiers, tones in (
        (132, 0.1, 1, "#9cbcd8 #90acd0 #e0e8fc #ccd8f4"),
        (160, 0.6, 2, "#78a8c0 #6c94b8 #d8e4f8 #bcccec"),
    ):
        ridge = base + 7 * _wave(2, phase) + 3 * _wave(5, phase)
        tree, hill = Image.fromarray(pine(tiers, *tones.split())), blank(WIDTH, HEIGHT)
        hill[ridge < Y] = color(tones.split()[2])
        hill[ridge + 7 + 3 * _wave(9) < Y] = color(tones.split()[3])
        places = [x + int(random.random() * 8) for x in range(0, WIDTH - 8, 7 + 6 * tiers)]
        for left in (0, WIDTH, 2 * WIDTH):
            for x in places:
                if _wave(3, phase)[0, x] < 0.5:
                    top = int(ridge[0, x]) - tree.height + 5 + x % 4
                    image.alpha_composite(tree, (left + x - tree.width // 2, top))
        image.alpha_composite(Image.fromarray(hill), (WIDTH, 0))
    return np.array(image.crop((WIDTH, 0, 2 * WIDTH, HEIGHT)))


def _depths() -> Pixels:
    """Facets of ice, with daylight slanting through them."""
    pixels, random = _bands("#98dcec #6c9ce0"), Random(2)
    seeds = [(int(random.random() * WIDTH), random.random() * HEIGHT) for _ in range(70)]
    facet = np.argmin([abs(_from(x)) + abs(Y - y) * 0.6 for x, y in seeds], axis=0)
    _glaze(pixels, "#d0f4fc", facet % 4 * 0.07)
    _glaze(pixels, "#e0fcfc", (facet != np.roll(facet, 1, axis=1)) * 0.22)
    for start, width in ((70, 30), (112, 10), (250, 22), (340, 14)):
        shaft = (X + Y // 2 - start) % WIDTH < width
        _glaze(pixels, "#f4fcf0", shaft * (HEIGHT - Y // 16 * 16) / HEIGHT * 0.4)
    return pixels


def _pillars() -> Pixels:
    pixels, random = blank(WIDTH, HEIGHT), Random(9)
    shapes = [
        (x, waist + ((Y - 96 - x % 30) / 22) ** 2) for x, waist in ((40, 7), (180, 4), (282, 9))
    ]
    for x in range(0, WIDTH, 16):
        hanging, rising = 16 + random.random() ** 2 * 60, 22 + random.random() ** 2 * 50
        shapes += [(x, (hanging - Y) / 4), (x + 7, (rising - HEIGHT + Y) / 3.2)]
    for x, half in reversed(shapes):
        dx = _from(x)
        for name, left, right in (("#70b0e0", -1, 1), ("#90ccec", -0.8, -0.3), ("#64a0d8", 0.4, 1)):
            pixels[(dx > left * half) & (dx < right * half) & (half > 0)] = color(name)
    return pixels


def _aurora() -> Pixels:
    pixels, random = _bands("#384890 #6070b4 #a88cc8"), Random(7)
    for _ in range(110):
        pixels[int(random.random() * 150), int(random.random() * WIDTH)] = color("#c0ccf4")
    for base, phase, hem, crown in (
        (58, 0.55, "#e890dc", "#9c6cd8"),
        (92, 0.0, "#90fcc0", "#40d0c0"),
    ):
        up = base + 17 * _wave(2, phase) + 6 * _wave(5, phase + 0.3) - Y
        rays = 46 + 9 * _wave(7, phase) + 6 * _wave(31) + 5 * _wave(53, phase)
        glow = np.where(up >= 0, 1 - up / rays, 1 + up / 4).clip(0, 1)
        _glaze(pixels, crown, np.ceil(glow * 6) / 6 * 0.55)
        _glaze(pixels, hem, np.floor(glow**3 * 5) / 5 * 0.75)
    return pixels


def _cloud_sea() -> Pixels:
    pixels, random = blank(WIDTH, HEIGHT), Random(3)
    for top, tones in ((158, "#b0b8e4 #949cd4"), (178, "#c8ccf0 #a8ace0")):
        rim, body = tones.split()
        for x in range(0, WIDTH, 24):
            y, radius = top + random.random() * 10, 12 + random.random() * 7
            for name, sink in ((rim, 0), (body, 3)):
                pixels[np.hypot(_from(x) / 1.5, np.minimum(Y - y - sink, 0)) < radius] = color(name)
    return pixels
