"""The Archipelago: islands from here to the horizon, seen from a height."""

from arcade_suite.games.fruit_drop.art.scenery.land import bush, rock, sapling
from arcade_suite.games.fruit_drop.art.scenery.pieces import at, shaded, sideways
from arcade_suite.games.fruit_drop.art.scenery.sky import birds
from arcade_suite.games.fruit_drop.art.scenery.view import Prop, View
from arcade_suite.games.fruit_drop.art.scenery.water import sailboat, swell
from arcade_suite.graphics import svg


def _shoal(*parts: str) -> str:
    return "".join(
        (
            svg.ellipse(0, 8, 170, 40, "#9cf8e070"),
            svg.ellipse(0, 4, 138, 27, "#ffffffb0"),
            svg.ellipse(0, 1, 128, 22, "#ffe9a8"),
            *parts,
        )
    )


def _peak(x: float, size: float) -> str:
    return at(
        x,
        0,
        shaded(
            "M-62 0C-54 -70 -46 -176 -2 -180C40 -182 46 -80 66 0Q0 10 -62 0Z",
            sideways("#d8c8a8", "#9c9890"),
            svg.path("M14 -180Q34 -90 22 10H70V-180Z", "#40587830"),
            svg.line("M-28 -96l-5 44M-6 -80v50M34 -84l5 36", "#6c708050", 3),
            svg.path(
                (
                    "M-60 -190H60V-116q-12 18 -22 -2q-10 26 -24 0q-10 12 -20 -6"
                    "q-12 30 -26 4q-10 14 -28 4Z"
                ),
                sideways("#8ae05c", "#26a45a"),
            ),
        ),
        size=size,
    )


def _peaks() -> str:
    return _shoal(
        _peak(48, 0.66), _peak(-24, 1), bush(-74, 6, 0.55), bush(14, 10, 0.5), bush(84, 6, 0.4)
    )


def _cay() -> str:
    return _shoal(
        sapling(-22, -4, 1.1, flip=True), sapling(14, -4, 1.4), bush(-6, 4, 0.6), rock(66, 6, 0.36)
    )


def _hut() -> str:
    return _shoal(
        sapling(62, -4, 1.7),
        svg.line("M-62 4V-30M-2 4V-30M-32 6V-30", "#8a5630", 6),
        svg.rect(-68, -76, 72, 48, "#e8aa5c"),
        svg.rect(-42, -62, 20, 34, "#6e4026", 4),
        svg.rect(-78, -31, 92, 7, "#a9713f", 3),
        svg.path(
            (
                "M-32 -128Q-10 -90 24 -68l-16 2l-8 6l-14 -5l-16 6l-16 -6"
                "l-16 5l-10 -6l-16 -2Q-54 -90 -32 -128Z"
            ),
            sideways("#ffe07a", "#dc9c3c"),
        ),
        bush(56, 6, 0.5),
    )


def archipelago(view: View) -> list[Prop]:
    peaks, cay = _peaks(), _cay()
    return view.scene(
        view.across(swell(250)),
        view.between(at(470, 258, peaks, size=0.3), at(800, 256, peaks, size=0.24, flip=True)),
        view.between(
            at(640, 300, cay, size=0.25),
            at(540, 440, cay, size=0.36),
            at(760, 400, peaks, size=0.36),
            at(700, 660, cay, size=0.5, flip=True),
            sailboat(520, 600, 0.45, "#ff9130"),
        ),
        view.left(
            at(60, 274, cay, size=0.42),
            at(226, 350, peaks, size=0.98),
            at(256, 590, _hut(), size=0.88),
        ),
        view.right(
            at(1170, 280, peaks, size=0.62, flip=True),
            at(1030, 340, cay, size=0.6),
            at(1040, 590, peaks, size=0.92, flip=True),
            sailboat(950, 690, 0.55, "#ff5277"),
            birds(980, 140),
        ),
        sky=("#25c3f5", "#7ae4f4", "#e0fcec"),
        horizon=250,
        top=100,
        ground=("#22b4e6", "#48dc94"),
    )
