"""The parts of a new map or tileset that are the same in every game."""

import io

from PIL.Image import Image

from arcade_suite.tiled.documents import FORMAT
from arcade_suite.tiled.node import Document


def new_map(columns: int, rows: int, side: int) -> Document:
    return {
        "type": "map",
        **FORMAT,
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "width": columns,
        "height": rows,
        "tilewidth": side,
        "tileheight": side,
        "infinite": False,
    }


def new_tileset(name: str, size: tuple[int, int], count: int, columns: int) -> Document:
    grid = {"tilewidth": size[0], "tileheight": size[1], "tilecount": count, "columns": columns}
    return {"type": "tileset", **FORMAT, "name": name, **grid}


def image_link(name: str, image: Image) -> Document:
    return {"image": name, "imagewidth": image.width, "imageheight": image.height}


def png(image: Image) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", optimize=True)
    return data.getvalue()
