"""Carnival: two floats on the avenue, under bunting and confetti."""

from arcade_suite.games.fruit_drop.art.scenery.festive import awning, bunting
from arcade_suite.games.fruit_drop.art.scenery.pieces import BRIGHT, at, ball, scatter, sideways
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.shapes import twinkle
from arcade_suite.graphics import svg

_GOLD = "#ffd23c"


def _plumes(y: float, size: float, *colors: str) -> str:
    feather = "M0 0C-34 -70 -34 -150 0 -186C34 -150 34 -70 0 0Z"
    turns = (-60, 60, -40, 40, -20, 20, 0)
    return "".join(
        at(
            0,
            y,
            svg.path(feather, colors[n // 2 % len(colors)]),
            svg.path("M0 0V-186C34 -150 34 -70 0 0Z", "#ffffff38"),
            svg.ellipse(0, -138, 11, 16, _GOLD),
            svg.circle(0, -136, 6, "#2f6de8"),
            angle=turn,
            size=size * (0.8 + n // 2 * 0.07),
        )
        for n, turn in enumerate(turns)
    )


def _float(color: str) -> str:
    return "".join(
        (
            svg.ellipse(0, 2, 140, 11, "#12805038"),
            *(svg.circle(x, -16, 20, "#53327e") + ball(x, -16, 9, _GOLD) for x in (-72, 72)),
            svg.rect(-88, -104, 176, 40, color, 10),
            *(twinkle(x, -86, 11, _GOLD) for x in range(-64, 65, 32)),
            at(0, -42, awning(226, 244, 28, color)),
            svg.rect(-118, -76, 236, 11, _GOLD, 5),
            *(svg.circle(x, -70.5, 3, "#fff") for x in range(-105, 106, 21)),
        )
    )


def _mask() -> str:
    half = (
        svg.path(
            ("M-1 -30Q44 -62 108 -62Q108 34 48 36Q18 36 -1 12ZM22 -4Q46 22 78 -20Q44 -34 22 -4Z"),
            svg.linear("#b06cff", "#6a3cd8"),
            fill_rule="evenodd",
        )
        + svg.line(
            "M0 -30Q44 -62 108 -62Q108 34 48 36Q18 36 0 12M22 -4Q46 22 78 -20Q44 -34 22 -4",
            _GOLD,
            5,
        )
        + "".join(
            svg.circle(x, y, 3.5, "#fff")
            for x, y in ((50, -38), (68, -43), (86, -46), (90, -14), (78, 10))
        )
    )
    return "".join(
        (
            svg.line("M0 -100V-220", _GOLD, 10),
            _plumes(-226, 1.12, "#ff4a8c", "#ff9130", "#22c46c", "#ff4a8c"),
            at(
                0,
                -200,
                svg.ellipse(0, -8, 86, 26, "#fff4d8"),
                half,
                at(0, 0, half, flip=True),
                svg.circle(0, -36, 17, _GOLD),
                ball(0, -36, 11, "#ff3a5e"),
                angle=-6,
            ),
        )
    )


def _crowned_drum() -> str:
    points = ((-76, -318), (-38, -334), (0, -352), (38, -334), (76, -318))
    return "".join(
        (
            _plumes(-250, 1.05, "#8f62f0", "#ff4a8c", "#2f8df5", "#8f62f0"),
            svg.rect(-72, -220, 144, 116, sideways("#ff7a6a", (0.3, "#ff4a5e"), "#c82c50")),
            svg.line("M-68 -210" + "l17 94l17 -94" * 4, "#fff", 4),
            svg.rect(-78, -226, 156, 16, "#fff6dc", 8),
            svg.rect(-78, -118, 156, 16, "#fff6dc", 8),
            svg.path(
                (
                    "M-58 -230L-76 -318L-46 -280L-38 -334L-18 -284L0 -352L18 -284"
                    "L38 -334L46 -280L76 -318L58 -230Z"
                ),
                svg.linear("#fff08a", "#ffb020"),
                stroke="#e08a14",
                stroke_width=3,
            ),
            *(ball(x, y, 8, "#fff") for x, y in points),
            svg.rect(-64, -252, 128, 26, "#ffc42e", 8, stroke="#e08a14", stroke_width=3),
            *(
                ball(x, -239, 8, color)
                for x, color in ((-38, "#22c46c"), (0, "#ff3a5e"), (38, "#2f8df5"))
            ),
        )
    )


def _crowd(width: float) -> str:
    dancer = (
        svg.circle(0, -44, 8, "#3cbc9c")
        + svg.line("M0 -30V0", "#3cbc9c", 18)
        + svg.line("M-17 -54L-10 -32H10L20 -48", "#3cbc9c", 5)
    )
    return "".join(
        at(x, 562 + n * 5 % 3 * 4, dancer, angle=n * 7 % 5 * 5 - 10, flip=n % 2 == 1)
        for n, x in enumerate(range(0, round(width), 31))
    )


def carnival(view: View) -> list[Prop]:
    top = 718 - view.height
    flags = bunting((-10, 60), (430, -10), 40, 13) + bunting((-10, 140), (430, -10), 66, 13)
    loaf = "M380 570Q450 440 520 460T620 520C670 500 680 330 750 330S830 500 900 570Z"
    confetti = (
        at(x, y, svg.rect(-5, -2.5, 10, 5, BRIGHT[n % 6], 1), angle=n * 67)
        for n, x, y in scatter(150, 0, 730 - view.height, view.width, view.height)
        if abs(x / view.width - 0.5) > 0.22 or n % 4 == 0
    )
    waves = (
        svg.line(f"M0 {y}" + f"q40 {-size} 80 0t80 0" * 8, "#ffffff48", size * 0.6)
        for y, size in ((598, 10), (630, 16), (676, 24))
    )
    return view.scene(
        view.middle(svg.path(loaf, "#84dcbc")),
        _crowd(view.width),
        view.across(
            svg.rect(0, 564, 1280, 16, "#ffd23c"),
            svg.line("M8 572H1280", "#ff4a8c", 7, stroke_dasharray="0 22"),
            *waves,
        ),
        *confetti,
        view.left(at(226, 644, _mask(), _float("#ff4a8c"))),
        view.right(at(1054, 644, _crowned_drum(), _float("#8f62f0"))),
        at(0, top, flags),
        at(view.width + 4, top, flags, flip=True),
        sky=("#1cc0f4", "#6ce6e4", "#fff2a4"),
        horizon=570,
        top=top,
        ground=("#a8ec7c", "#3ccc74"),
        above=view.rays(570),
    )
