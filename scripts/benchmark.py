"""Prints the speed of each game's rules and frames, beside arcade's platformer tutorial.

Run it with the project's Python. It needs a display; `xvfb-run -a -s "-screen 0 3840x2160x24"`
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
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median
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
USUAL, LARGE, HUGE = "1280x720", "1920x1080", "3840x2160"
TUTORIAL = "tutorial"
SKIPPING_PIXELS = {"LP_NO_RAST": "1", "force_gl_renderer": "Card"}
"""With these Mesa shades nothing and hides its name, which leaves the work that a card needs."""
FRAMES = {
    "skipped": ("1280x720, pixels skipped", USUAL, "usual", SKIPPING_PIXELS),
    USUAL: (USUAL, USUAL, "usual", {}),
    LARGE: (LARGE, LARGE, "usual", {}),
    "crowded": ("1280x720, ten times the particles and enemies", USUAL, "crowded", {}),
}
PARTS = (*FRAMES, "start", HUGE, "idle", "rules")
ROUNDS, START_ROUNDS = 3, 7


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


def turns(
    subject: str, size: str, frames: int, manner: str = "usual", **variables: str
) -> Iterator[Any]:
    """Gives None after each of the subject's turns, and then its figures."""
    command = [sys.executable, str(PROBE), subject, manner, *size.split("x"), str(frames)]
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(
            [*command, str(time.time())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            env=os.environ | variables,
        ) as process,
    ):
        assert process.stdout is not None
        while (line := process.stdout.readline()) == "\n":
            yield None
            print(file=process.stdin, flush=True)
        if process.wait():
            errors.seek(0)
            sys.exit(f"Measuring {subject} failed; it needs a display.\n{errors.read()[-2000:]}")
    yield json.loads(line)


def probe(subject: str, size: str, manner: str = "usual") -> Any:
    """For a measure that takes no turns."""
    return next(turns(subject, size, 0, manner))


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


def report_starts(subjects: list[str], size: str) -> None:
    """The middle one of the rounds. A start is held against the tutorial's on either side of it."""
    references = [probe(TUTORIAL, size)["first_frame"]]
    tries: dict[str, list[tuple[float, ...]]] = defaultdict(list)

    def start(subject: str) -> tuple[Any, float]:
        figures = probe(subject, size)
        references.append(probe(TUTORIAL, size)["first_frame"])
        return figures, figures["first_frame"] / mean(references[-2:])

    for subject in subjects * START_ROUNDS:
        shutil.rmtree(cache_folder(), ignore_errors=True)
        (cold, cold_ratio), (warm, ratio) = start(subject), start(subject)
        firsts = warm["first_frame"], ratio, cold["first_frame"], cold_ratio
        tries[subject].append((*firsts, cold["all_art"], cold["longest_frame"], cold["lost"]))
    table(
        f"{size}, seconds",
        "First frame",
        "First frame of the first ever start",
        "All of its art sharp",
        "Longest frame until then",
        "Lost to play",
    )
    row(TUTORIAL, f"{median(references):.2f}", "", "", "", "")
    for subject, times in tries.items():
        warm, ratio, cold, cold_ratio, sharp, longest, lost = map(median, zip(*times, strict=True))
        cells = f"{warm:.2f} ({ratio:.2f}x)", f"{cold:.2f} ({cold_ratio:.2f}x)"
        row(subject, *cells, f"{sharp:.1f}", f"{longest:.2f}", f"{lost:.2f}")


def report_frames(subjects: list[str], part: str, frames: int) -> None:
    """The middle one of the rounds. Subjects take short turns, as the machine's pace wanders."""
    title, size, manner, variables = FRAMES[part]
    tries: dict[str, list[Any]] = {subject: [] for subject in (TUTORIAL, *subjects)}
    for _ in range(ROUNDS):
        running = (turns(subject, size, frames, manner, **variables) for subject in tries)
        *_, results = zip(*running, strict=True)
        for subject, figures in zip(tries, results, strict=True):
            tries[subject].append(figures)

    def middle(subject: str, figure: str) -> float:
        return float(median(each[figure] or 0 for each in tries[subject]))

    def compared(subject: str, figure: str, places: int) -> str:
        if not middle(TUTORIAL, figure):
            return ""
        rounds = zip(tries[subject], tries[TUTORIAL], strict=True)
        ratio = median(own[figure] / reference[figure] for own, reference in rounds)
        return f"{middle(subject, figure):.{places}f} ({ratio:.2f}x)"

    intervals = "Interval: median / slowest 1%, ms"
    table(title, "CPU a frame, ms", "Draw calls", intervals, "Peak memory, MB")
    for subject in tries:
        row(
            subject,
            compared(subject, "cpu", 1),
            f"{middle(subject, 'calls'):.0f}",
            f"{middle(subject, 'median'):.1f} / {middle(subject, 'slowest'):.1f}",
            compared(subject, "memory", 0),
        )


def report_idling(games: list[str]) -> None:
    table("Share of one core", "Paused", "Hidden")
    for game in games:
        shares = probe(game, USUAL, "idle")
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
        for part in (part for part in FRAMES if part in parts):
            subjects = names if part == "crowded" else ["launcher", *names]
            report_frames(subjects, part, options.frames)
        for part, size in (("start", USUAL), (HUGE, HUGE)):
            if part in parts:
                report_starts(["launcher", *names], size)
        if "idle" in parts:
            report_idling(names)
    if "rules" in parts:
        report_rules(games)
        if "dovus-arenasi" in names:
            report_opponent()


if __name__ == "__main__":
    main()
