"""Takes pictures of the launcher and the fighters, and films the clip in the README."""

from collections.abc import Iterator

from PIL import Image
from scene_scripts import scene
from studio import IMAGES, Studio

from arcade_suite.games import find_game

CLIP_SIZE = 640, 360
TICKS_A_FRAME = 3
FRAMES_A_GAME = 44
# The tick of each game's scene at which its part of the clip begins.
CLIP = {
    "framehopper": 200,
    "fruit-drop": 38,
    "pixel-fruits": 60,
    "pixel-arena": 120,
    "dovus-arenasi": 120,
}
STILLS = {
    "pixel-arena": "52 right p2.left\n10\n1 p2.punch\n70\n7 p2.left\n9\n19 punch",
    "dovus-arenasi": "88 right\n10\n1 p2.punch\n40\n14 right\n10\n13 kick p2.block",
}


def film(studio: Studio, game: str, start: int) -> Iterator[Image.Image]:
    """One palette serves a game's frames, so that what stands still costs nothing."""
    studio.shell.show_game(scene(find_game(game)))
    studio.look(start)
    frames = [studio.look(TICKS_A_FRAME).reduce(2) for _ in range(FRAMES_A_GAME)]
    samples = Image.new("RGB", (CLIP_SIZE[0], 4 * CLIP_SIZE[1]))
    for row, frame in enumerate(frames[:: FRAMES_A_GAME // 4]):
        samples.paste(frame, (0, row * CLIP_SIZE[1]))
    palette = samples.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    for frame in frames:
        yield frame.quantize(palette=palette, dither=Image.Dither.NONE)


def main() -> None:
    with Studio() as studio:
        studio.shell.show_launcher()
        studio.keep("launcher", studio.look(20))
        for game, script in STILLS.items():
            studio.play(game, script)
            studio.keep(game, studio.look())
        first, *rest = (frame for part in CLIP.items() for frame in film(studio, *part))
    milliseconds = 1000 * TICKS_A_FRAME // 60
    first.save(
        IMAGES / "clip.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0
    )


if __name__ == "__main__":
    main()
