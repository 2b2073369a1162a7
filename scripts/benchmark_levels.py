"""Prints how long Framehopper's maps take to load, refuse, play and solve, in processor time."""

import base64
import json
import shutil
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from benchmark import row, table

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.paths import LEVELS
from arcade_suite.core.run import Run
from arcade_suite.core.script import load_script
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.editor.saving import save_level
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.load import (
    EXAMPLE,
    SCENES,
    load_level,
    read_level,
    route_path,
)
from arcade_suite.games.framehopper.levels.model import MAX_CELLS, MAX_THINGS, TILE, Level
from arcade_suite.games.framehopper.rules.start import Start, begin
from arcade_suite.games.framehopper.solver.search import solve
from arcade_suite.making.packs import open_pack
from arcade_suite.tiled.resave import resave


def milliseconds(work: Callable[[], object]) -> str:
    """The best of three."""
    times = []
    for _ in range(3):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return f"{min(times) * 1000:,.0f}"


def repeated(level: Level, times: int) -> Level:
    things = [
        replace(thing, x=thing.x + copy * level.width * TILE)
        for copy in range(times)
        for thing in level.things
    ]
    tiles = tuple(cells * times for cells in level.tiles)
    return replace(level, tiles=tiles, things=tuple(things[:MAX_THINGS]))


def oversized() -> Iterator[tuple[str, str]]:
    def tmx(body: str) -> str:
        return f'<map width="1000" height="1000" tilewidth="16" tileheight="16">{body}</map>'

    def layer(data: str, attributes: str = "") -> str:
        return f'<layer width="1000" height="1000"><data {attributes}>{data}</data></layer>'

    packer, zipped = zlib.compressobj(), 'encoding="base64" compression="zlib"'
    bomb = b"".join(packer.compress(bytes(2**24)) for _ in range(128)) + packer.flush()
    yield "A layer that inflates to 2 GB", tmx(layer(base64.b64encode(bomb).decode(), zipped))
    full = base64.b64encode(zlib.compress(bytes(4 * MAX_CELLS))).decode()
    yield "1,000 full layers", tmx(layer(full, zipped) * 1000)
    yield "2,000,000 `<tile>` tags", tmx(layer("<tile/>" * 2 * MAX_CELLS))
    yield "1,000,000 objects", tmx(f"<objectgroup>{'<object/>' * 1_000_000}</objectgroup>")
    yield "16 MB of JSON cells", '{"layers": [{"data": [' + "0," * 8 * MAX_CELLS + "0]}]}"


def refuse(path: Path) -> None:
    try:
        load_level(str(path))
    except SuiteError:
        return
    raise AssertionError(f"{path} was not refused")


def report_own_art(folder: Path) -> None:
    """The example's first level, with each row of tiles repeated."""
    source = (
        shutil.copytree(LEVELS / EXAMPLE, folder / EXAMPLE) / open_pack(LEVELS / EXAMPLE).levels[0]
    )
    resave(source, path := source.with_suffix(".tmj"))
    text = path.read_text()
    table("Loading a level in its own art", "Cells", "ms")
    for times in (1, 10, 30):
        document = json.loads(text)
        width = document["width"]
        for layer in (layer for layer in document["layers"] if "data" in layer):
            cells = np.reshape(layer["data"], (-1, width))
            layer |= {"width": width * times, "data": np.tile(cells, times).ravel().tolist()}
        path.write_text(json.dumps(document | {"width": width * times}))
        count = f"{width * times * document['height']:,}"
        row(f"{times} times over", count, milliseconds(partial(read_level, path)))


def report_packs(folder: Path) -> None:
    table("Refusing a zip of", "ms")
    for name, count, ending, data in (
        ("201 levels", 201, "txt", b"@.E\n###"),
        ("2,000 levels", 2_000, "txt", b"@.E\n###"),
        ("201 levels of 1.2 MB", 201, "txt", b"#" * 1_200_000),
        ("300,000 files", 300_000, "png", b""),
        ("1 GB", 64, "png", bytes(2**24)),
    ):
        with ZipFile(path := folder / f"{name}.zip", "w", ZIP_DEFLATED) as zipped:
            for number in range(count):
                zipped.writestr(f"{number}.{ending}", data)
        started = time.process_time()
        refuse(path)
        row(name, f"{(time.process_time() - started) * 1000:,.0f}")


def report_acts() -> None:
    table("Act", "Columns", "Rules, times real time", "Solving, s")
    for act in SCENES:
        level, script = load_level(act), load_script(route_path(act), FRAMEHOPPER)
        runs = [Run(FRAMEHOPPER, script.setup(FRAMEHOPPER)) for _ in range(5)]
        started = time.process_time()
        for run in runs:
            for line in script.each_tick():
                run.step(line.held)
        pace = sum(run.tick for run in runs) * DT / (time.process_time() - started)
        started = time.process_time()
        won = solve(begin(level, Start())).won
        solving = f"{time.process_time() - started:.1f}" if won else "no route"
        row(act, str(level.width), f"{pace:,.0f}", solving)


def main() -> None:
    act = load_level("1a")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "map.tmx")
        table("Loading act 1a", "Cells", "Things", "ms")
        for times in (1, 10, MAX_CELLS // (act.width * act.height)):
            save_level(level := repeated(act, times), path)
            counts = f"{level.width * level.height:,}", f"{len(level.things):,}"
            row(f"{times} times over", *counts, milliseconds(partial(read_level, path)))
        table("Refusing", "ms")
        for name, text in oversized():
            path.write_text(text)
            row(name, milliseconds(partial(refuse, path)))
        report_own_art(Path(folder))
        report_packs(Path(folder))
    report_acts()


if __name__ == "__main__":
    main()
