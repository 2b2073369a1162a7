"""Prints the speed of each game's rules and frames, beside arcade's platformer tutorial.

Run it with the project's Python. It needs a display; `xvfb-run -a -s "-screen 0 1920x1200x24"`
provides one. docs/performance.md explains the figures.
"""

import argparse
import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import Any

from fighting_styles import STYLES, Stylist, as_input
from scene_scripts import FOLDER, scene

from arcade_suite import Simulation
from arcade_suite.core.game import Game
from arcade_suite.core.paths import HOME_VARIABLE, PACKAGE, cache_folder
from arcade_suite.core.run import Run
from arcade_suite.core.timestep import TICK_RATE
from arcade_suite.games import CONTRACTS, all_games
from arcade_suite.games.fighters.rules.dovus_arenasi import TUNING
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.rules.opponent.computer import Computer
from arcade_suite.games.fighters.rules.opponent.strength import STRENGTHS

PROBE = Path(__file__).with_name("frame_probe.py")
SIZES = ("1280x720", "1920x1080")
PARTS = (*SIZES, "crowded", "start", "idle", "rules")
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


def copy_cost(game: Game, copies: int = 5000) -> float:
    """Milliseconds for one `Simulation.copy`, at the end of the game's scene."""
    sim = Simulation(game.id)
    sim.run((FOLDER / f"{game.id}.txt").read_text(encoding="utf-8"))
    return timeit.timeit(sim.copy, number=copies, timer=time.process_time) / copies * 1000


def opponent_cost(strength: str, matches: int = 10) -> list[float]:
    """Milliseconds that Dövüş Arenası's computer takes on each tick, against a player who spars."""
    times = []
    for seed in range(matches):
        match, person = Match(TUNING), Stylist(STYLES["keeping distance"], seed, 0)
        computer = Computer(STRENGTHS[strength], seed)
        while match.winner is None:
            started = time.perf_counter()
            answer = computer.choose(match.bout)
            times.append((time.perf_counter() - started) * 1000)
            match.step(as_input(person.choose(match.bout), answer))
    return times


def probe(subject: str, size: str, frames: int, manner: str = "usual") -> Any:
    arguments = [subject, manner, *size.split("x"), str(frames), str(time.time())]
    result = subprocess.run([sys.executable, PROBE, *arguments], capture_output=True, text=True)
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
    table("Rules", "Ticks a second", "Times real time", "A copy, ms")
    for game in games:
        rate = ticks_a_second(game)
        row(game.id, f"{rate:,.0f}", f"{rate / TICK_RATE:,.0f}", f"{copy_cost(game):.3f}")


def report_opponent() -> None:
    table("Computer opponent, ms a tick", "Mean", "Slowest 1%")
    for strength in STRENGTHS:
        times = sorted(opponent_cost(strength), reverse=True)
        row(strength, f"{mean(times):.3f}", f"{mean(times[: len(times) // 100]):.3f}")


def report_starts(subjects: list[str]) -> None:
    """The best of five rounds. Subjects take turns, so that a slow minute slows them all."""
    tries: dict[str, list[tuple[float, ...]]] = defaultdict(list)
    for subject in ("example", "empty", *subjects) * 5:
        shutil.rmtree(cache_folder(), ignore_errors=True)
        cold, warm = (probe(subject, SIZES[0], 0) for _ in range(2))
        tries[subject].append((warm["first_frame"], cold["first_frame"], cold["all_art"]))
    reference = min(map(min, tries["example"]))
    table("Seconds", "First frame", "First frame of the first ever start", "All of its art made")
    for subject, times in tries.items():
        best = [min(column) for column in zip(*times, strict=True)]
        if subject in REFERENCES:  # Which has no cache of art.
            best = [min(best)] * len(best)
        row(REFERENCES.get(subject, subject), *(f"{s:.2f} ({s / reference:.2f}x)" for s in best))


def report_frames(subjects: list[str], size: str, frames: int, manner: str = "usual") -> None:
    references = {subject: probe(subject, size, frames) for subject in REFERENCES}
    shipped, plain = references["example"], references["example-plain"]
    table(
        size if manner == "usual" else f"{size}, ten times the particles and enemies",
        "CPU a frame, ms",
        "Against the tutorial",
        "Against it unsampled",
        "Draw calls",
        "Interval: median / slowest 1%, ms",
        "Peak memory, MB",
    )
    for subject in (*REFERENCES, *subjects):
        figures = references.get(subject) or probe(subject, size, frames, manner)
        memory = figures["memory"]
        row(
            REFERENCES.get(subject, subject),
            f"{figures['cpu']:.1f}",
            f"{figures['cpu'] / shipped['cpu']:.2f}x",
            f"{figures['cpu'] / plain['cpu']:.2f}x",
            f"{figures['calls']}",
            f"{figures['median']:.1f} / {figures['slowest']:.1f}",
            f"{memory:.0f} ({memory / shipped['memory']:.2f}x)" if memory else "",
        )


def report_idling(games: list[str]) -> None:
    table("Share of one core", "Paused", "Hidden")
    for game in games:
        shares = probe(game, SIZES[0], 0, "idle")
        row(game, f"{shares['paused']:.1%}", f"{shares['hidden']:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=list(CONTRACTS))
    parser.add_argument("--part", action="append", choices=PARTS, help="rules needs no display")
    parser.add_argument("--frames", type=int, default=600)
    options = parser.parse_args()
    games = [game for game in all_games() if not options.game or game.id in options.game]
    names, parts = [game.id for game in games], options.part or PARTS
    compileall.compile_dir(PACKAGE, quiet=1)  # As installing it would, and did for the tutorial.
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        os.environ.setdefault("ALSOFT_DRIVERS", "null")  # Sound is mixed, with a device or without.
        for size in (size for size in SIZES if size in parts):
            report_frames(["launcher", *names], size, options.frames)
        if "crowded" in parts:
            report_frames(names, SIZES[0], options.frames, "crowded")
        if "start" in parts:
            report_starts(["launcher", *names])
        if "idle" in parts:
            report_idling(names)
    if "rules" in parts:
        report_rules(games)
        if "dovus-arenasi" in names:
            report_opponent()


if __name__ == "__main__":
    main()
