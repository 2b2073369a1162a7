"""Write a sheet of Framehopper's sprites, enlarged, to judge them by."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from arcade_suite.games.framehopper.art.catalogue import Entry, catalogue

WIDTH = 1800
GAP = 12
LABEL = 16
PAPER = "#88b8d8"


def card(entry: Entry, scale: int) -> Image.Image:
    """One sprite's frames in a line, over its name."""
    name, frames = entry
    images = [frame.rasterise(scale).image for frame in frames]
    width = max(sum(image.width + scale for image in images), 6 * len(name))
    height = max(image.height for image in images)
    result = Image.new("RGBA", (width, height + LABEL), PAPER)
    x = 0
    for image in images:
        result.alpha_composite(image, (x, height - image.height))
        x += image.width + scale
    ImageDraw.Draw(result).text((0, height + 2), name, fill="black")
    return result


def lines(entries: list[Entry], scale: int) -> Iterator[list[Image.Image]]:
    line: list[Image.Image] = []
    for each in (card(entry, scale) for entry in entries):
        if line and sum(other.width + GAP for other in line) + each.width > WIDTH:
            yield line
            line = []
        line.append(each)
    yield line


def sheet(sections: list[list[Entry]], scale: int) -> Image.Image:
    rows = [line for entries in sections for line in lines(entries, scale)]
    heights = [max(each.height for each in row) + GAP for row in rows]
    result = Image.new("RGB", (WIDTH + 2 * GAP, sum(heights) + GAP), PAPER)
    bottom = 0
    for row, height in zip(rows, heights, strict=True):
        x, bottom = GAP, bottom + height
        for each in row:
            result.paste(each, (x, bottom - each.height))
            x += each.width + GAP
    return result


def main() -> None:
    sections = catalogue()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the PNG file to write")
    parser.add_argument("--only", nargs="+", choices=list(sections), default=list(sections))
    parser.add_argument("--scale", type=int, default=4)
    arguments = parser.parse_args()
    sheet([sections[name] for name in arguments.only], arguments.scale).save(arguments.out)


if __name__ == "__main__":
    main()
