"""The Rocket Fair: a big wheel, tents, and a rocket ready to go."""

from arcade_suite.games.fruit_drop.art.scenery.festive import awning, bunting
from arcade_suite.games.fruit_drop.art.scenery.land import hills, meadow, treeline
from arcade_suite.games.fruit_drop.art.scenery.pieces import BRIGHT, at, ball, shaded
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.scenery.water import foam
from arcade_suite.games.fruit_drop.art.shapes import polar, spikes, twinkle
from arcade_suite.graphics import svg


def _firework(x: float, y: float, size: float, color: str) -> str:
    streak = "M0 -14L-4 -56Q0 -66 4 -56Z"
    return at(
        x,
        y,
        *(
            at(0, 0, svg.path(streak, color), svg.circle(0, -72, 3, "#fff"), angle=turn)
            + at(0, 0, svg.path(streak, "#fff"), angle=turn + 15, size=0.62)
            for turn in range(0, 360, 30)
        ),
        twinkle(0, 0, 10),
        size=size,
    )


def _wheel() -> str:
    seats = [polar(0, 0, 118, turn) for turn in range(18, 378, 36)]
    cabins = (
        at(
            x,
            y,
            svg.line("M-12 8V22M12 8V22", "#fff", 2),
            svg.path("M-17 10Q0 -10 17 10Z", BRIGHT[n % 4]),
            svg.path("M-17 21H17Q16 38 0 38T-17 21Z", BRIGHT[n % 4]),
            svg.line("M-16 21H16", "#fff", 3),
        )
        for n, (x, y) in enumerate(seats)
    )
    return "".join(
        (
            svg.line("".join(f"M0 0L{x} {y}" for x, y in seats), "#fff", 3.5),
            svg.circle(0, 0, 118, "none", stroke="#ff5277", stroke_width=9),
            svg.circle(0, 0, 72, "none", stroke="#ffd23c", stroke_width=5),
            *(svg.circle(*polar(0, 0, 118, turn), 2.6, "#fff") for turn in range(0, 360, 12)),
            svg.line("M-70 270L0 0L70 270M-46 180H46", "#7a54d8", 12),
            *cabins,
            svg.circle(0, 0, 23, "#ff5277"),
            svg.polygon(spikes(0, 0, 18, 8, 5), "#ffe66a"),
        )
    )


def _tent(x: float, y: float, size: float, color: str) -> str:
    return at(
        x,
        y,
        svg.ellipse(0, 0, 88, 9, "#12805030"),
        svg.rect(-66, -62, 132, 62, "#fffaf0"),
        *(svg.rect(left, -62, 15, 62, color) for left in (-66, -38, 23, 51)),
        svg.path("M0 -58Q-6 -20 -24 0H24Q6 -20 0 -58Z", "#53327e"),
        at(0, -64, awning(4, 156, 62, color)),
        svg.line("M0 -126V-152", "#fff", 3),
        svg.path("M1 -153l26 8l-26 9Z", "#ffd23c"),
        size=size,
    )


def _rocket(color: str) -> str:
    return "".join(
        (
            svg.path("M-20 -6Q-26 40 0 88Q26 40 20 -6Z", svg.linear("#ffd23c", "#ff6a2a")),
            svg.path("M-10 -6Q-12 22 0 48Q12 22 10 -6Z", "#fff8c0"),
            svg.path(
                "M-40 -96Q-86 -60 -78 16Q-56 -18 -28 -22ZM40 -96Q86 -60 78 16Q56 -18 28 -22Z", color
            ),
            svg.rect(-25, -18, 50, 18, "#6c7ca0", 5),
            shaded(
                "M0 -280C62 -220 60 -100 32 -14H-32C-60 -100 -62 -220 0 -280Z",
                "#fff",
                svg.path("M-60 -290H60V-210Q0 -196 -60 -210Z", color),
                svg.path("M-60 -70Q0 -56 60 -70v18Q0 -38 -60 -52Z", "#ffd23c"),
                svg.path("M0 -280Q44 -160 14 -14H70V-280Z", "#40409026"),
                svg.line("M-14 -250Q-24 -236 -28 -220", "#ffffffb0", 6),
            ),
            svg.circle(0, -150, 28, "#ffd23c"),
            ball(0, -150, 20, "#2f9df5"),
            svg.rect(-5, -84, 10, 92, color, 5),
        )
    )


def fair(view: View) -> list[Prop]:
    far_tents = (
        _tent(x, 566, size, color)
        for x, size, color in (
            (470, 0.44, "#ffa4b8"),
            (570, 0.34, "#ffdc7c"),
            (720, 0.36, "#c0a8f8"),
            (816, 0.46, "#ffb880"),
        )
    )
    fireworks = view.overhead(
        250,
        view.left(_firework(84, 150, 0.85, "#ffe14a"), _firework(310, 122, 0.52, "#ffb0dc")),
        view.between(_firework(520, 92, 0.5, "#fff3a0"), _firework(770, 100, 0.6, "#ffb4d8")),
        view.right(_firework(1190, 170, 0.95, "#ffb0dc"), _firework(966, 140, 0.5, "#ffe14a")),
    )
    return view.scene(
        view.across(
            hills("#82dfbc", 450, 490, 470, 505, 460, 440, foot=570),
            treeline(548, "#52cc92", 20),
            hills("#98e569", 548, 556, 548, foot=590),
            meadow(580),
        ),
        view.between(bunting((470, 502), (816, 500), 18, 26), *far_tents),
        view.left(at(214, 322, _wheel()), _tent(250, 640, 1, "#ff5277")),
        view.right(
            at(1044, 470, _rocket("#ff4a5e"), angle=5),
            foam(1040, 574, 150, 26),
            foam(1040, 600, 200, 18),
            _tent(975, 656, 0.72, "#8f62f0"),
        ),
        sky=("#18b0ee", "#58d8e8", "#fff0b0"),
        horizon=560,
        top=180,
        ground=("#a2e86a", "#42c860"),
        above=fireworks,
    )
