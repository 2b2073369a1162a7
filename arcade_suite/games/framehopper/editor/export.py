"""Makes the Tiled project's files from the game's art. `scripts/export_tilesets.py` writes them."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from PIL import Image

from arcade_suite.games.framehopper.editor.pictures import terrain_picture, thing_picture
from arcade_suite.games.framehopper.editor.project import WORKSHOP, object_types
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Theme
from arcade_suite.games.framehopper.levels.tiled import catalogue
from arcade_suite.games.framehopper.levels.tiled.vocabulary import write_property
from arcade_suite.making.project import OBJECT_TYPES, Program, spell_project
from arcade_suite.tiled.documents import spell
from arcade_suite.tiled.fresh import image_link, new_tileset, png


def export() -> dict[str, bytes]:
    """The contents of each file, by its path inside `levels/`."""
    files = {
        WORKSHOP.project_file: spell_project(WORKSHOP.project(Program())),
        OBJECT_TYPES: object_types(),
    }
    for theme in Theme:
        files.update(_terrain(theme))
    for tile in catalogue.PLACED_TERRAIN:
        tileset = catalogue.terrain_tileset(Theme.MEADOW)
        files[catalogue.template_file(tile)] = _template(
            tileset, tile, tile.row.ids[-1], (TILE, TILE)
        )
    return files | dict(_things())


def _terrain(theme: Theme) -> Iterator[tuple[str, bytes]]:
    columns = catalogue.TERRAIN_COLUMNS
    rows = max(catalogue.TERRAIN) // columns + 1
    sheet = Image.new("RGBA", (columns * TILE, rows * TILE))
    entries = sorted(catalogue.TERRAIN.items())
    for number, entry in entries:
        row, column = divmod(number, columns)
        sheet.paste(terrain_picture(theme, entry), (column * TILE, row * TILE))
    path = PurePosixPath(catalogue.terrain_tileset(theme))
    tileset = {
        **new_tileset(f"{theme} terrain", (TILE, TILE), columns * rows, columns),
        **image_link(f"{path.stem}.png", sheet),
        "tiles": [{"id": n, "type": entry.tile} for n, entry in entries],
    }
    yield str(path), spell(tileset, path.suffix)
    yield str(path.with_suffix(".png")), png(sheet)


def _things() -> Iterator[tuple[str, bytes]]:
    path = PurePosixPath(catalogue.THINGS_TILESET)
    tiles = []
    for number, thing in sorted(catalogue.THINGS.items()):
        picture, name = thing_picture(thing), f"{path.stem}/{thing.name}.png"
        yield str(path.parent / name), png(picture)
        properties = [write_property(*setting) for setting in thing.properties.items()]
        tiles.append(
            {
                "id": number,
                "type": thing.kind,
                "properties": properties,
                **image_link(name, picture),
            }
        )
        template = _template(str(path), thing.kind, number, thing.size)
        yield catalogue.template_file(thing.name), template
    widths, heights = zip(*(kind.row.size for kind in Kind), strict=True)
    tileset = {
        **new_tileset("things", (max(widths), max(heights)), len(tiles), columns=0),
        "grid": {"orientation": "orthogonal", "width": 1, "height": 1},
        "tiles": tiles,
    }
    yield str(path), spell(tileset, path.suffix)


def _template(tileset: str, kind: str, number: int, size: tuple[int, int]) -> bytes:
    template = {
        "type": "template",
        "tileset": {"firstgid": 1, "source": f"../{tileset}"},
        "object": {"type": kind, "gid": number + 1, "width": size[0], "height": size[1]},
    }
    return spell(template, ".tx")
