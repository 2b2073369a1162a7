"""What a map may ask of the machine. Each limit is checked before the work that it bounds."""

from dataclasses import dataclass

from arcade_suite.core.files import MAX_FILE_BYTES

MAX_CELLS = 1_000_000
MAX_OBJECTS = 10_000
MAX_GROUP_DEPTH = 32
MAX_IMAGE_PIXELS = 4096 * 4096
MAX_ART_PIXELS = 64_000_000

# These follow from no ordinary map within the limits above. They stop a small file from
# multiplying its way past them, with a thousand compressed layers or a million empty tags.
MAX_LAYER_CELLS = 16 * MAX_CELLS
MAX_LAYERS = 1_000
MAX_CHUNKS = 30_000
MAX_TILES_USED = 20_000
MAX_FILES = 1_000
MAX_ELEMENTS = 250_000
MAX_VALUES = 600_000
MAX_NUMBER = 2**32
MAX_FRAMES = 256


class Refusal(Exception):  # noqa: N818
    """What is wrong, raised where the file is not known. The caller adds the place."""


@dataclass
class Allowance:
    """A running count that refuses to pass its limit."""

    what: str
    limit: int
    used: int = 0

    def spend(self, amount: int = 1) -> None:
        self.used += amount
        if self.used > self.limit:
            raise Refusal(f"has more than the limit of {self.limit:,} {self.what}")


class Budget:
    """The allowances that one map shares with its tilesets and templates."""

    def __init__(self) -> None:
        self.files = Allowance("tilesets and templates", MAX_FILES)
        self.bytes = Allowance("bytes in the map and the files it uses", 2 * MAX_FILE_BYTES)
        self.elements = Allowance("elements", MAX_ELEMENTS)
        self.values = Allowance("values besides its cells", MAX_VALUES)
        self.layers = Allowance("layers", MAX_LAYERS)
        self.objects = Allowance("objects", MAX_OBJECTS)
        self.chunks = Allowance("chunks", MAX_CHUNKS)
        self.cells = Allowance("cells in all its layers together", MAX_LAYER_CELLS)
        self.tiles = Allowance("different tiles on its layers", MAX_TILES_USED)


def check_size(columns: int, rows: int) -> None:
    if max(columns, 1) * max(rows, 1) > MAX_CELLS:
        raise Refusal(f"is {columns:,} by {rows:,} cells, past the limit of {MAX_CELLS:,} cells")


def check_depth(groups: int) -> None:
    if groups > MAX_GROUP_DEPTH:
        raise Refusal(f"has groups nested deeper than the limit of {MAX_GROUP_DEPTH}")
