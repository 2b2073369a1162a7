"""Prints the speed of each game's rules and frames, beside arcade's platformer tutorial.

Run it with the project's Python. It needs a display; `xvfb-run -a -s "-screen 0 1920x1080x24"`
provides one. docs/performance.md explains the figures.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from scene_scripts import scene

from arcade_suite.core.game import Game
from arcade_suite.core.run import Run
from arcade_suite.core.timestep import TICK_RATE
from arcade_suite.games import GAMES

PROBE = Path(__file__).with_name("frame_probe.py")
REFERENCES = {
    "example": "Platformer tutorial, as shipped",
    "example-plain": "The same, multisampling off",
    "empty": "Empty window",
}


def ticks_a_second(game: Game, seconds: float = 2) -> float:
    """Of processor time, replaying the game's scene with no window."""
    launch = scene(game)
    assert launch.script is not None
    ticks, spent = 0, 0.0
    while spent < seconds:
        run, started = Run(game, launch.setup), time.process_time()
        for line in launch.script.each_tick():
            run.step(line.held, line.command)
        spent += time.process_time() - started
        ticks += run.tick
    return ticks / spent


def probe(subject: str, size: list[str], frames: int) -> Any:
    command = [sys.executable, str(PROBE), subject, *size, str(frames), str(time.time())]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"Measuring {subject} failed; it needs a display.\n{result.stderr[-2000:]}")
    return json.loads(result.stdout)


def table(*heading: str) -> None:
    print()
    row(*heading)
    row("---", *["---:"] * (len(heading) - 1))


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def report_rules(games: list[Game]) -> None:
    table("Rules", "Ticks a second", "Times real time")
    for game in games:
        rate = ticks_a_second(game)
        row(game.id, f"{rate:,.0f}", f"{rate / TICK_RATE:,.0f}")


def report_frames(games: list[Game], size: list[str], frames: int) -> None:
    references = {subject: probe(subject, size, frames) for subject in REFERENCES}
    table(
        f"Frames at {'x'.join(size)}",
        "CPU, ms",
        "Against the tutorial",
        "Against it unsampled",
        "Draw calls",
        "Median / slowest 1%, ms",
        "First frame, s",
        "Peak memory, MB",
    )
    for subject in (*REFERENCES, "launcher", *(game.id for game in games)):
        figures = references.get(subject) or probe(subject, size, frames)
        row(
            REFERENCES.get(subject, subject),
            f"{figures['cpu']:.1f}",
            f"{figures['cpu'] / references['example']['cpu']:.2f}x",
            f"{figures['cpu'] / references['example-plain']['cpu']:.2f}x",
            f"{figures['calls']}",
            f"{figures['median']:.1f} / {figures['slowest']:.1f}",
            f"{figures['first_frame']:.1f}",
            f"{figures['memory']:.0f}" if figures["memory"] else "",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=[game.id for game in GAMES])
    parser.add_argument("--size", default="1280x720", metavar="WxH")
    parser.add_argument("--frames", type=int, default=540)
    parser.add_argument("--rules-only", action="store_true", help="needs no display")
    options = parser.parse_args()
    games = [game for game in GAMES if not options.game or game.id in options.game]
    report_rules(games)
    if not options.rules_only:
        report_frames(games, options.size.lower().split("x"), options.frames)


if __name__ == "__main__":
    main()
