"""The Ice Grotto: a frozen lake, seen from under an arch of icicles."""

from arcade_suite.games.fruit_drop.art.scenery.land import hills
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, fruit, scatter
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.scenery.water import swell
from arcade_suite.games.fruit_drop.art.shapes import twinkle
from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.graphics import svg


def _crystal(x: float, y: float, height: float, angle: float, tones: tuple[str, str, str]) -> str:
    half, neck = 12 + height * 0.08, 14 + height * 0.12 - height
    return at(
        x,
        y,
        svg.polygon(
            ((-half * 0.7, 0), (-half, neck), (0, -height), (half, neck), (half * 0.7, 0)), tones[0]
        ),
        svg.polygon(
            (
                (-half * 0.7, 0),
                (-half, neck),
                (0, -height),
                (half * 0.35, neck + 8),
                (half * 0.25, 0),
            ),
            svg.linear(tones[2], tones[1]),
        ),
        svg.polygon(((-half, neck), (0, -height), (half * 0.35, neck + 8)), "#ffffffd0"),
        svg.line(f"M{-half * 0.55:.0f} {neck + 22:.0f}l2 {height * 0.3:.0f}", "#ffffffb0", 3),
        angle=angle,
    )


def _cluster(tones: tuple[str, str, str]) -> str:
    shards = (
        (-26, 210, -17),
        (34, 190, 20),
        (0, 300, 2),
        (-44, 110, -38),
        (50, 110, 44),
        (8, 120, 8),
    )
    return "".join(_crystal(x, 0, height, angle, tones) for x, height, angle in shards) + svg.path(
        "M-110 22Q-80 -16 -40 -8Q0 -26 40 -8Q90 -14 116 22Q0 38 -110 22Z",
        svg.linear("#fff", "#c8f2fb"),
    )


def _cube(kind: Fruit, x: float, y: float, angle: float) -> str:
    return at(
        x,
        y,
        svg.rect(-42, -84, 84, 84, "#8fdcf8", 14),
        fruit(kind, 0, -42, 66),
        svg.rect(
            -42,
            -84,
            84,
            84,
            svg.linear("#ffffff60", "#9fe6ff28"),
            14,
            stroke="#fff",
            stroke_width=3,
        ),
        svg.line("M-31 -52L-14 -72M-31 -38L-2 -72", "#ffffffc0", 4),
        angle=angle,
    )


def _icicles() -> str:
    parts: list[str] = []
    for n, x in enumerate(range(10, 1280, 34)):
        side = (abs(x - 640) / 640) ** 2
        root, length = 18 + 92 * side, (36 + 120 * side) * (0.45 + n * 0.618 % 1)
        parts += (
            svg.path(
                f"M{x - 18} {root - 20:.0f}L{x} {root + length:.0f}L{x + 18} {root - 20:.0f}Z",
                "#8fdcf8",
            ),
            svg.path(
                f"M{x - 18} {root - 20:.0f}L{x} {root + length:.0f}L{x + 3} {root - 20:.0f}Z",
                "#f0fdff",
            ),
        )
    roof = "M0 -9H1280V116Q640 -70 0 116Z"
    return (
        "".join(parts)
        + svg.path(roof, svg.linear("#1d97dc", "#55c4f2"))
        + svg.line("M0 114Q640 -72 1280 114", "#e6fbff", 9)
    )


def _wall(top: float) -> str:
    """Facets of ice, from the lake up to `top`."""
    course = (
        svg.path("M0 -280H170L128 -160L160 -30L170 1H0Z", "#6fd2f3")
        + svg.path("M0 -280H112L70 -150L112 1H0Z", "#3db4ea")
        + svg.path("M112 -280H170L128 -160L70 -150Z", "#b2ecfb")
        + svg.path("M0 -260L112 -280L70 -150L0 -190ZM0 -110L70 -150L92 -70Z", "#2aa2e2")
    )
    return svg.path("M0 450H170L130 560L0 600Z", "#6fd2f3") + "".join(
        at(0, y, course) for y in range(450, round(top), -280)
    )


def _peak(x: float, size: float) -> str:
    return at(
        x,
        522,
        svg.path("M-170 0L0 -190L170 0Z", "#a4e2f6"),
        svg.path("M0 -190L170 0H40L14 -70L24 -120Z", "#7ed2ea"),
        svg.path("M0 -190L62 -121L30 -132L10 -104L-18 -130L-66 -116Z", "#f6ffff"),
        size=size,
    )


def grotto(view: View) -> list[Prop]:
    top = 718 - view.height
    wall = _wall(top)
    cracks = "M420 600l70 14l40 -16l80 20M490 614l-14 30M720 660l60 -18l70 16l50 -10M780 642l10 -30"
    return view.scene(
        view.middle(_peak(420, 0.9), _peak(880, 1), _peak(640, 1.25)),
        view.across(
            swell(520),
            hills("#f2ffff", 490, 510, 520, 512, 522, 506, 490, foot=528),
            svg.line(cracks, "#ffffff90", 2.5),
        ),
        wall,
        at(view.width + 4, 0, wall, flip=True),
        view.left(
            at(246, 570, _cluster(("#2f9fe8", "#62cdf8", "#dcf9ff"))),
            _cube(Fruit.STRAWBERRY, 286, 642, -5),
        ),
        view.right(
            at(1036, 570, _cluster(("#7f7cea", "#a9b4fa", "#f0eaff")), flip=True),
            _cube(Fruit.ORANGE, 996, 642, 6),
        ),
        view.across(
            *(
                svg.circle(x, y, 2 + n % 3, "#ffffffb0")
                for n, x, y in scatter(46, 0, 740 - view.height, 1280, view.height - 220)
            )
        ),
        view.left(twinkle(262, 280, 20), twinkle(322, 400, 12)),
        view.right(twinkle(1020, 284, 20), twinkle(958, 410, 12)),
        at(0, top, view.across(_icicles())),
        sky=("#2fc0f5", "#8fe8f6", "#e8fff6"),
        horizon=520,
        top=top,
        ground=("#b4f4f4", "#52dcae"),
        palms=("#0b6680", "#1790a4"),
    )
