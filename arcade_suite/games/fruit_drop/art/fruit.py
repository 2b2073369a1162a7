"""The seven fruits, each with a silhouette of its own."""

from arcade_suite.games.fruit_drop.art.shapes import leaf, lit, polar, shine
from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.graphics import svg


def _body(commands: str, fill: svg.Fill, edge: str) -> str:
    return svg.path(commands, fill, stroke=edge, stroke_width=3)


def _stem(commands: str) -> str:
    return svg.line(commands, "#4a2508", 7) + svg.line(commands, "#a0642a", 3)


def _apple() -> str:
    body = (
        "M50 29C38 17 11 21 10 51C10 74 27 96 41 93Q50 89 59 93C73 96 90 74 90 51"
        "C89 21 62 17 50 29Z"
    )
    return "".join(
        (
            _body(body, lit("#ff8a70", "#f3202a", "#a80820"), "#750718"),
            svg.line("M38 31Q50 39 62 31", "#a30c1e", 3),
            svg.line("M81 54Q80 73 66 84", "#ff8f6b", 3.5, opacity=0.6),
            _stem("M50 33Q50 18 43 8"),
            leaf(51, 20, -22, 1.05),
            shine(26, 44, 6, 12, 24, 0.85),
            shine(22.5, 62, 2.6, 3.4, 0, 0.7),
        )
    )


def _banana() -> str:
    body = "M67 19C62 48 44 64 13 64Q5 66 8 74C22 92 62 93 80 64Q91 44 78 19Z"
    one = "".join(
        (
            _body(body, svg.linear("#fff79a", "#ffdc1f", "#f5a800", end=(0.8, 1)), "#8a5200"),
            svg.clipped(
                svg.path(body, "#000"),
                svg.path("M74 20C78 56 52 80 8 71L8 100H100V20Z", "#e68f00", opacity=0.4),
                svg.circle(6, 69, 7, "#5e3408"),
            ),
            svg.line("M69 37C63 55 50 66 31 69", "#fff", 3.6, opacity=0.85),
        )
    )
    return "".join(
        (
            svg.group(one, transform="translate(-3 -1) rotate(24 72 16) translate(9 2) scale(.87)"),
            svg.group(one, transform="translate(2 3) rotate(-4 72 16)"),
            _body("M66 23L66 9Q72 4 79 8L81 23Q74 28 66 23Z", "#9bbd2f", "#5d5a08"),
            svg.ellipse(72.5, 8.5, 6.5, 3.4, "#5e3408"),
        )
    )


def _grapes() -> str:
    berries = (
        (50, 84),
        (38, 69),
        (62, 69),
        (26, 53),
        (74, 53),
        (22, 35),
        (78, 35),
        (50, 54),
        (39, 36),
        (61, 36),
    )
    skin = lit("#dc9cff", "#9333ea", "#55109e")
    return "".join(
        (
            _stem("M50 30Q49 15 57 6"),
            *(
                svg.circle(x, y, 13, skin, stroke="#3a0a70", stroke_width=2.6)
                + shine(x - 4.5, y - 5, 2.6, 4, 40, 0.85)
                for x, y in berries
            ),
            leaf(50, 21, 200, 1.0),
            leaf(53, 21, -8, 0.85),
        )
    )


def _strawberry() -> str:
    body = "M50 24C30 16 11 26 14 47C17 68 38 95 50 95C62 95 83 68 86 47C89 26 70 16 50 24Z"
    crown = (
        "M50 16Q34 8 19 21Q28 22 32 25Q25 31 24 40Q36 38 42 32Q44 41 50 46Q56 41 58 32"
        "Q64 38 76 40Q75 31 68 25Q72 22 81 21Q66 8 50 16Z"
    )
    rows = {52: (26, 42, 58, 74), 65: (34, 50, 66), 78: (42, 58)}
    return "".join(
        (
            _body(body, lit("#ff8fa3", "#ff2358", "#bd0540"), "#7d0530"),
            svg.line("M20 43Q20 50 23 58", "#fff", 3.6, opacity=0.7),
            *(
                svg.ellipse(x + 1, y + 1, 3.3, 4.6, "#a8043a", opacity=0.6)
                + svg.ellipse(x + 1, y, 2.2, 3.5, "#fff0a0")
                for y, xs in rows.items()
                for x in xs
            ),
            _body(crown, svg.linear("#9bea4c", "#22993a"), "#14602a"),
            svg.line("M50 21Q49 12 54 6", "#14602a", 8),
            svg.line("M50 22Q49 12 54 6", "#6fd03f", 3.4),
        )
    )


def _orange() -> str:
    pores = ((20, 60), (27, 70), (30, 61), (62, 36), (70, 44), (60, 46), (37, 77))
    segments = (
        svg.polygon(
            [polar(0, 2, 3.5, turn + 22), *(polar(0, 2, 21, turn + n) for n in (5, 22, 39))],
            "#ffa114",
            stroke="#ffa114",
            stroke_width=1.5,
        )
        for turn in range(90, 270, 45)
    )
    wedge = svg.group(
        _body("M-29 0A29 29 0 0 0 29 0Z", "#ff8a00", "#9c3a00"),
        svg.path("M-25 1.5A25 25 0 0 0 25 1.5Z", "#fff6dc"),
        *segments,
        transform="translate(66 66) rotate(-32)",
    )
    peel = lit("#ffd36b", "#ff9100", "#e05400")
    return "".join(
        (
            svg.circle(46, 53, 37, peel, stroke="#9c3a00", stroke_width=3),
            *(svg.circle(x, y, 1.5, "#cf5200", opacity=0.7) for x, y in pores),
            shine(27, 39, 5.5, 11, 38, 0.8),
            leaf(47, 21, -20, 0.95),
            svg.circle(46, 21, 4, "#4f9a26", stroke="#1b6a26", stroke_width=2),
            wedge,
        )
    )


def _watermelon() -> str:
    outline = "M46 9Q50 3 54 9L93 71Q95 75 91 78Q50 104 9 78Q5 75 7 71Z"
    seeds = ((50, 35, 0), (40, 50, 16), (60, 50, -16), (50, 63, 0), (31, 63, 24), (69, 63, -24))
    return svg.group(
        svg.clipped(
            svg.path(outline, "#000"),
            svg.rect(0, 0, 100, 100, "#128a3a"),
            svg.circle(50, 6, 78, "#7ddc4a"),
            svg.circle(50, 6, 74, "#f4ffdc"),
            svg.circle(50, 6, 69.5, svg.radial("#ff2846", (0.7, "#ff4257"), "#ff8585")),
        ),
        _body(outline, "none", "#0b4f2a"),
        *(
            svg.path(
                "M0 -5.5Q5 2 2.4 4.2Q0 6 -2.4 4.2Q-5 2 0 -5.5Z",
                "#35121a",
                transform=f"translate({x} {y}) rotate({angle})",
            )
            for x, y, angle in seeds
        ),
        svg.line("M47 19L32 43", "#fff", 3.6, opacity=0.7),
        transform="rotate(-9 50 55) translate(0 -3)",
    )


def _kiwi() -> str:
    flesh = svg.radial((0.25, "#eaff9e"), (0.55, "#97de2a"), "#4fae14")
    fuzz = ((52, 18), (64, 14), (76, 18), (84, 29), (72, 27), (86, 42), (62, 23))
    rays = "".join(
        "M{} {}L{} {}".format(*polar(43, 58, 20, turn), *polar(43, 58, 27, turn))
        for turn in range(15, 375, 30)
    )
    skin = lit("#c99a5b", "#96622e", "#5f3814")
    return "".join(
        (
            svg.ellipse(
                60,
                42,
                37,
                29,
                skin,
                stroke="#40240a",
                stroke_width=3,
                transform="rotate(-42 60 42)",
            ),
            svg.line("".join(f"M{x} {y}l2.4 -1.6" for x, y in fuzz), "#e2bd84", 1.6),
            svg.circle(43, 58, 36, "#8a5a28", stroke="#40240a", stroke_width=3),
            svg.circle(43, 58, 31.5, flesh),
            svg.line(rays, "#e2ff9c", 1.6, opacity=0.8),
            *(
                svg.ellipse(43, 41.5, 1.8, 3.3, "#1d1a0c", transform=f"rotate({turn} 43 58)")
                for turn in range(0, 360, 30)
            ),
            svg.circle(43, 58, 9.5, "#fdffe6"),
            svg.line("M19 48Q23 37 34 33", "#fff", 3.4, opacity=0.7),
        )
    )


FRUIT_MARKUP = {
    Fruit.APPLE: _apple(),
    Fruit.BANANA: _banana(),
    Fruit.GRAPE: _grapes(),
    Fruit.STRAWBERRY: _strawberry(),
    Fruit.ORANGE: _orange(),
    Fruit.WATERMELON: _watermelon(),
    Fruit.KIWI: _kiwi(),
}
