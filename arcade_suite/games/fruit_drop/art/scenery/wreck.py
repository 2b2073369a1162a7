"""The Shipwreck: a galleon on the reef, and its anchor and gold on a sandbar."""

import math

from arcade_suite.core.geometry import Point, lerp
from arcade_suite.games.fruit_drop.art.scenery.festive import crate, heap
from arcade_suite.games.fruit_drop.art.scenery.land import hills, rock, vine
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, ball, fruit, shaded, sideways
from arcade_suite.games.fruit_drop.art.scenery.sky import birds
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.scenery.water import foam, swell, wake
from arcade_suite.games.fruit_drop.art.shapes import spikes, twinkle
from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.graphics import svg

_WOOD, _IRON = "#6e4026", "#4a627e"


def _chain(start: Point, end: Point, sag: float, links: int) -> str:
    parts = []
    for n in range(links):
        t = n / (links - 1)
        x, y = lerp(start[0], end[0], t), lerp(start[1], end[1], t) + 4 * sag * t * (1 - t)
        slope = math.atan2(end[1] - start[1] + 4 * sag * (1 - 2 * t), end[0] - start[0])
        link = (
            svg.line("M-8 0H8", "#8ba2b8", 5)
            if n % 2
            else svg.rect(-10, -6, 20, 12, "none", 6, stroke=_IRON, stroke_width=4)
        )
        parts.append(at(x, y, link, angle=math.degrees(slope)))
    return "".join(parts)


def _galleon() -> str:
    sail = (
        "M-84 -300H76Q94 -250 78 -190L58 -212L44 -180L22 -204L4 -172"
        "L-16 -216L-34 -186L-54 -206L-78 -180Q-62 -240 -84 -300"
        "ZM30 -270l-12 22l20 12l14 -22Z"
    )
    planks = "".join(f"M-170 {y - 24}Q0 {y + 30} 180 {y - 10}" for y in (-64, -42, -20, 2, 24))
    return "".join(
        (
            svg.line(
                (
                    "M-4 -390L-174 -146M-4 -390L150 -140M-4 -170L-50 -80M-4 -170"
                    "L-28 -80M-42 -98H-24M-32 -118H-18"
                ),
                "#fff3d0",
                2,
            ),
            svg.line("M-4 -70V-420M-140 -104L-176 -146M-92 -302H84M-58 -372H50", _WOOD, 9),
            svg.path("M96 -100V-214l6 12l7 -22l3 124Z", _WOOD),
            svg.path(sail, sideways("#fffbe8", "#ecd4a4"), fill_rule="evenodd"),
            svg.path(
                (
                    "M-52 -368H44Q54 -344 46 -318L26 -332L8 -314L-14 -334L-48 -316"
                    "Q-42 -340 -52 -368Z"
                ),
                "#fff6dc",
            ),
            fruit(Fruit.BANANA, -22, -254, 60),
            svg.path("M0 -422Q30 -432 66 -418L48 -408L64 -394Q30 -404 0 -394Z", "#ff4a5e"),
            shaded(
                (
                    "M-156 -116Q-110 -84 -20 -82H70V-112H104V-144H176Q182 -20 130 60"
                    "H-70Q-146 10 -156 -116Z"
                ),
                svg.linear("#cf8a46", "#74422a"),
                svg.line(planks, "#5a321e70", 2.5),
                svg.line("M-170 -100Q-90 -56 0 -60T190 -76", "#e04a40", 13),
                svg.line("M-170 -108Q-90 -64 0 -68T190 -84", "#ffd23c", 3),
                svg.path(
                    "M-60 30L-70 -6L-48 0L-44 -34L-24 -18L-4 -40L4 -14L28 -18L18 30Z", "#35201e"
                ),
                svg.line("M-36 -18V30M-10 -24V30", "#a86a38", 6),
            ),
            svg.line("M-156 -116Q-110 -84 -20 -82H70V-112H104V-144H176", "#f0b868", 7),
            *(
                svg.circle(x, y, 10, "#27405c", stroke="#ffd23c", stroke_width=4)
                for x, y in ((-100, -40), (62, -34), (112, -40))
            ),
            vine(-128, -96, 50),
            vine(40, -80, 30),
        )
    )


def _anchor() -> str:
    iron = "M0 -236V-10M-58 -196H58M-92 -84Q-70 -6 0 -6T92 -84"
    return "".join(
        (
            svg.circle(0, -260, 24, "none", stroke=_IRON, stroke_width=13),
            svg.line(iron, _IRON, 24),
            svg.path(
                "M-104 -126L-116 -62L-60 -84ZM104 -126L116 -62L60 -84Z",
                _IRON,
                stroke=_IRON,
                stroke_width=6,
            ),
            at(-4, -4, svg.line(iron, "#8ba6c0", 6)),
            ball(-62, -196, 17, "#5f7a98"),
            ball(62, -196, 17, "#5f7a98"),
            svg.polygon(spikes(2, -120, 22, 10, 5), "#ff8a5a", stroke="#ff8a5a", stroke_width=5),
        )
    )


def _chest() -> str:
    return "".join(
        (
            svg.path(
                "M-44 -44L-50 -84Q0 -106 50 -84L44 -44Z",
                "#6a3822",
                stroke="#ffc83c",
                stroke_width=5,
            ),
            heap(0, -42, "#ffd83c", 5),
            svg.rect(-46, -44, 92, 46, "#b06a32", 4, stroke="#ffc83c", stroke_width=5),
            svg.line("M-24 -42V0M24 -42V0", "#ffc83c", 5),
            ball(0, -28, 8, "#ffe680"),
            twinkle(24, -74, 13),
        )
    )


def wreck(view: View) -> list[Prop]:
    reef = ("#41707e", "#63949c", "#9cc4c0")
    return view.scene(
        view.across(hills("#74d4c8", 440, 470, 492, 492, 486, 492, 450, foot=491), swell(490)),
        view.between(
            rock(560, 520, 0.4, reef),
            rock(596, 522, 0.24, reef),
            wake(730, 620, 64),
            crate(730, 618, 0.6, 10),
        ),
        view.left(
            svg.ellipse(190, 640, 250, 56, "#ffffff60"),
            svg.ellipse(180, 634, 228, 46, "#ffe9a8"),
            at(212, 590, _anchor(), angle=8, size=1.05),
            svg.path("M110 612Q200 560 320 612Z", "#ffe9a8"),
            _chain((262, 336), (372, 640), -10, 23),
            at(290, 650, _chest(), size=0.85),
            birds(150, 190),
        ),
        view.right(
            at(1092, 584, _galleon(), angle=-13, size=0.94),
            rock(1190, 652, 1.2, reef),
            rock(1000, 650, 0.7, reef),
            foam(1100, 652, 270, 17),
        ),
        sky=("#22bdf0", "#6cdcdc", "#d8f8cc"),
        horizon=490,
        top=130,
        ground=("#1cbcd4", "#44da94"),
        palms=("#0a5f60", "#118478"),
    )
