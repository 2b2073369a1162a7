"""The random player at length, with the memory that the process holds as it goes. Needs glibc.

python -m tests.soak GAME [--ticks N] [--seed N]
"""

import argparse
import ctypes
import gc
import os
import tempfile
from pathlib import Path

import pyglet

from arcade_suite.games import CONTRACTS
from arcade_suite.graphics.art_cache import ART_CACHE
from tests.support.tools import virtual_display

LEVELS = {
    "framehopper": [f"{w}{act}" for w in range(1, 6) for act in ("a", "a2", "b", "b2", "c", "x")],
    "fruit-drop": ["3", "15", "40", "120", "300"],
}
VISIT = 5000


def megabytes():
    gc.collect()
    # Freed pages that the allocator keeps would hide a leak, or pass for one.
    ctypes.CDLL(None).malloc_trim(0)
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") >> 20


def soak(game, ticks, seed, home):
    pyglet.options.audio, pyglet.options.debug_gl = ("silent",), False
    from arcade_suite.backend.window import SuiteWindow
    from tests.support.monkey import Monkey
    from tests.support.player import Player

    gc.freeze()
    ART_CACHE.keep_in(home / "cache")
    player = Player(SuiteWindow((1280, 720), offscreen=True), home)
    monkey, reported = Monkey(player, game, seed, ticks_a_frame=61), 0
    while monkey.ticks < ticks:
        levels = LEVELS.get(game, [None])
        monkey.visit(VISIT, monkey.random.choice([*levels, *[None] * len(levels)]))
        if monkey.ticks * 10 // ticks > reported:
            reported += 1
            print(f"{game}: {monkey.ticks:>9,} ticks, {megabytes()} MB", flush=True)
    player.shell.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(CONTRACTS))
    parser.add_argument("--ticks", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with virtual_display() as display, tempfile.TemporaryDirectory() as folder:
        os.environ |= {"DISPLAY": display, "ARCADE_SUITE_HOME": folder}
        soak(options.game, options.ticks, options.seed, Path(folder))
