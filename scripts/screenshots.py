"""Takes pictures of the launcher and the fighters, and films the clip in the README."""

from collections.abc import Iterator

from PIL import Image
from scene_scripts import scene
from studio import IMAGES, Studio, montage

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
REPLAY, RESULT = 94, 165
"""Ticks from a knockout to its blow in slow motion, and from there to a victory pose."""
TRAINING = "option opponent dummy\noption dummy jump\n70 right\n1 punch\n24\n16 right\n36\n14 kick"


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


def picture_the_fighters(studio: Studio) -> None:
    for game, script in STILLS.items():
        studio.play(game, script)
        studio.keep(game, studio.look())
    studio.play("dovus-arenasi", TRAINING)
    studio.keep("dovus-arenasi-training", studio.look())
    studio.resize((405, 720))
    studio.play("pixel-arena", STILLS["pixel-arena"])
    tall = [studio.look()]
    studio.shell.show_game(scene(find_game("dovus-arenasi")))
    while studio.shell.view is not None and studio.shell.view.scripted:
        studio.shell.view.tick()
    tall += [studio.look(REPLAY), studio.look(RESULT)]
    studio.keep("fighters-portrait", montage(tall, 3, gap=12))
    studio.resize((1280, 720))


def main() -> None:
    with Studio() as studio:
        studio.shell.show_launcher()
        studio.keep("launcher", studio.look(20))
        picture_the_fighters(studio)
        first, *rest = (frame for part in CLIP.items() for frame in film(studio, *part))
    milliseconds = 1000 * TICKS_A_FRAME // 60
    first.save(
        IMAGES / "clip.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0
    )


if __name__ == "__main__":
    main()
