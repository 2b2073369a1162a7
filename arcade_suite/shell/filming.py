"""Films the end of a script as a GIF."""

import io
from collections.abc import Iterator, Sequence
from itertools import islice

from PIL import Image

from arcade_suite.core.run import Run
from arcade_suite.core.script import Script
from arcade_suite.core.timestep import TICK_RATE, ticks
from arcade_suite.shell.shell import Shell

LENGTH = ticks(10)
MOST_BYTES = 7_900_000
_TICKS_A_FRAME = 3
_LONGEST_SIDE = 640
_LEAD_IN = ticks(4)
"""Shown before the film begins, for the camera to settle and the banners to go."""
_SAVINGS = ((255, 1), (96, 1), (96, 0.75), (64, 0.6), (32, 0.35))
"""The colours and the share of the size that are tried in turn, until it is small enough."""


def film(shell: Shell, run: Run, script: Script) -> bytes:
    """The shell must be showing the run's game. Only the end is played on screen."""
    skipped = max(sum(line.ticks for line in script.lines) - LENGTH - _LEAD_IN, 0)
    lines = script.each_tick()
    for line in islice(lines, skipped):
        run.step(line.held, line.command)
    rest = Script(lines=[line._replace(ticks=1) for line in lines])
    # A view may take longer than its rules do, so a first showing finds where the end is.
    length = sum(1 for _ in _show(shell, run.copy(), rest))
    frames = [
        _frame(shell)
        for left, _ in zip(reversed(range(length)), _show(shell, run, rest), strict=True)
        if left < LENGTH and left % _TICKS_A_FRAME == 0
    ]
    return to_gif(frames)


def to_gif(frames: Sequence[Image.Image]) -> bytes:
    for colors, share in _SAVINGS:
        if len(gif := _encode(frames, colors, share)) <= MOST_BYTES:
            break
    return gif


def _show(shell: Shell, run: Run, script: Script) -> Iterator[None]:
    view = shell.view
    assert view is not None
    view.ticks_shown = 0
    view.show_run(run, script)
    while view.busy:  # Its entrance would make a poor first frame.
        view.tick()
    yield
    while view.scripted or view.busy:
        view.tick()
        yield


def _frame(shell: Shell) -> Image.Image:
    shell.scene.canvas.do_chores()
    shell.draw()
    image = shell.host.screen.image()
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.LANCZOS)
    return image


def _encode(frames: Sequence[Image.Image], colors: int, share: float) -> bytes:
    """With one palette and no dithering, what stands still costs nothing after the first frame."""
    size = width, height = round(frames[0].width * share), round(frames[0].height * share)
    samples = frames[:: max(len(frames) // 16, 1)]
    strip = Image.new("RGB", (width // 2, height // 2 * len(samples)))
    for number, frame in enumerate(samples):
        small = frame.resize((width // 2, height // 2), Image.Resampling.NEAREST)
        strip.paste(small, (0, number * small.height))
    # Half of the colours go to wide gradients, and half to what is small and bright.
    methods = Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE
    palette = Image.new("P", (1, 1))
    palette.putpalette(
        [n for m in methods for n in strip.quantize(colors // 2, m).getpalette() or ()]
    )
    first, *rest = (
        frame.resize(size).quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames
    )
    gif, duration = io.BytesIO(), 1000 * _TICKS_A_FRAME // TICK_RATE
    first.save(
        gif, "GIF", save_all=True, append_images=rest, duration=duration, loop=0, optimize=True
    )
    return gif.getvalue()
