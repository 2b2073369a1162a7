"""The Dam: a wall across the valley, with its gates open at both ends."""

from arcade_suite.games.fruit_drop.art.scenery.festive import crate
from arcade_suite.games.fruit_drop.art.scenery.land import bush, hills
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, ball, sideways
from arcade_suite.games.fruit_drop.art.scenery.sky import birds
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.scenery.water import (
    fall,
    foam,
    ripples,
    sailboat,
    swell,
    wake,
)
from arcade_suite.games.fruit_drop.art.shapes import polar
from arcade_suite.graphics import svg


def _wall() -> str:
    piers = (
        svg.path(f"M{x - 7} 420h14l9 190h-32Z", "#e9f2e6")
        + svg.path(f"M{x + 7} 420l9 190h10l-12 -190Z", "#7fa9b050")
        for x in range(440, 841, 100)
    )
    return "".join(
        (
            svg.rect(0, 412, 1280, 196, "#c2dcd6"),
            svg.line("M0 468H1280M0 514H1280M0 560H1280", "#7fa9b040", 2),
            *piers,
            svg.rect(0, 418, 1280, 10, "#5f8f9c50"),
            svg.rect(0, 404, 1280, 15, "#fbfbee"),
            svg.line(
                "M0 388H1280" + "".join(f"M{x} 388v16" for x in range(0, 1280, 20)), "#fbfbee", 3
            ),
        )
    )


def _gatehouse(roof: str) -> str:
    """It stands on the crest."""
    spokes = "".join(
        "M0 -196L{} {}".format(*polar(0, -196, 27, turn)) for turn in range(0, 360, 60)
    )
    return "".join(
        (
            svg.path("M-96 0H96L110 204H-110Z", "#8db3b8"),
            *(
                svg.rect(x - 30, 16, 60, 70, "#2d6078", 26) + fall(x, 46, 54, 160)
                for x in (-46, 46)
            ),
            *(svg.path(f"M{x - 8} 0h16l4 190h-24Z", "#f1f5e6") for x in (-96, 0, 96)),
            svg.rect(-88, -96, 176, 96, sideways("#fff6d8", "#f3d9a4")),
            svg.rect(-88, -96, 176, 12, "#a8683030"),
            *(
                svg.path(
                    f"M{x - 14} -26v-30a14 14 0 0 1 28 0v30Z",
                    "#3aa6dc",
                    stroke="#fff",
                    stroke_width=4,
                )
                for x in (-52, 0, 52)
            ),
            svg.path("M-9 -140L-4 -196H4L9 -140Z", "#6c8a9c"),
            svg.line(spokes, "#e8483c", 4),
            svg.circle(0, -196, 27, "none", stroke="#ff5f4a", stroke_width=7),
            ball(0, -196, 7, "#ffd23c"),
            svg.path("M-106 -94L-70 -146H70L106 -94Z", roof),
            svg.line("M-92 -112H92M-80 -129H80", "#40104030", 2.5),
            svg.rect(-108, -8, 216, 18, "#ffd23c", 4),
            *(svg.path(f"M{x} 10l10 -18h12l-10 18Z", "#3d5068") for x in range(-100, 90, 26)),
            foam(0, 206, 220, 17),
        )
    )


def dam(view: View) -> list[Prop]:
    bank = (
        svg.path("M0 300Q90 310 120 400L150 560Q160 640 0 680Z", "#38b664")
        + bush(70, 650, 1.4)
        + bush(40, 330, 1.2)
    )
    return view.scene(
        view.across(
            hills("#7fdfd6", 190, 240, 300, 270, 300, 220, 180, foot=340),
            hills("#5ad0a6", 250, 300, 328, 330, 296, 240, foot=340),
            svg.rect(0, 330, 1280, 80, svg.linear("#8fecf4", "#22b6e2")),
            ripples(12, 100, 338, 1040, 44),
            swell(604),
            _wall(),
        ),
        view.between(sailboat(700, 366, 0.4, "#ff5277")),
        bank,
        at(view.width + 4, 0, bank, flip=True),
        view.left(at(236, 404, _gatehouse("#ff7048")), wake(330, 682, 80), crate(330, 680, 0.8, 8)),
        view.right(
            at(1044, 404, _gatehouse("#5a78e8")),
            wake(960, 676, 70),
            crate(960, 674, 0.7, -8),
            birds(1130, 140),
        ),
        sky=("#20bff5", "#72e2f4", "#cdf8e4"),
        horizon=330,
        top=100,
        ground=("#22b6e2", "#48dc94"),
    )
