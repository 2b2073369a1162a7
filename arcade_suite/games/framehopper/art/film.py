"""The edge of the film and its reel, as rewinding shows them."""

from arcade_suite.games.framehopper.art.kit import Animation, centered, tile

EDGE = tile("""
KKKKKKKKKKKKKj
KKKKKKKKKKKKKj
KKKKKKKKKKKKKj
KKKKKKKKKKKKKj
KKKKTTTTTTKKKj
KKKTFFFFFFTKKj
KKKFFFFFFFFKKj
KKKFFFFFFFFKKj
KKKFFFFFFFFKKj
KKKFFFFFFFFKKj
KKKTFFFFFFTKKj
KKKKTTTTTTKKKj
KKKKKKKKKKKKKj
KKKKKKKKKKKKKj
KKKKKKKKKKKKKj
KKKKKKKKKKKKKj
""")
EDGE_WIDTH, PITCH = EDGE.image.size

REEL = Animation(
    [
        centered(
            tile("""
....wwwww....
..wwwjjjwww..
.wwwwjjjwwwE.
.wwwwjjjwwwE.
wwwwwwwwwwwwE
wjjjwwwwwjjjE
wjjjwwKwwjjjE
wjjjwwwwwjjjE
wwwwwwwwwwwwE
.wwwwjjjwwwE.
.wwwwjjjwwEE.
..EEwjjjEEE..
....EEEEE....
""")
        ),
        centered(
            tile("""
....wwwww....
..wwwwwwwww..
.wwjjwwwjjwE.
.wjjjwwwjjjE.
wwjjjwwwjjjwE
wwwwwwwwwwwwE
wwwwwwKwwwwwE
wwwwwwwwwwwwE
wwjjjwwwjjjwE
.wjjjwwwjjjE.
.wwjjwwwjjEE.
..EEwwwwEEE..
....EEEEE....
""")
        ),
    ],
    4,
)
