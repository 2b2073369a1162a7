"""Where Tiled's XML and JSON spell one thing differently. Both translations read these tables."""

NUMBERS = frozenset(
    """columns compressionlevel duration firstgid gid height hexsidelength id margin nextlayerid
    nextobjectid offsetx offsety opacity parallaxoriginx parallaxoriginy parallaxx parallaxy
    pixelsize probability rotation spacing tile tilecount tileheight tileid tilewidth width x y
    """.split()  # noqa: SIM905
)
"""Attributes that are numbers in JSON."""

FLAGS = frozenset(
    """bold hflip infinite italic kerning locked preferuntransformed repeatx repeaty rotate
    strikeout underline vflip visible wrap""".split()  # noqa: SIM905
)
"""Attributes that are booleans in JSON."""

LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
"""For each tag of a layer, its `type` in JSON."""

LISTS = {
    ("map", "tileset"): "tilesets",
    ("tileset", "tile"): "tiles",
    ("objectgroup", "object"): "objects",
    ("wangset", "wangcolor"): "colors",
    ("wangset", "wangtile"): "wangtiles",
}
"""For a tag that repeats inside another, the key of the list in JSON."""

WRAPPED_LISTS = {"animation": "frame", "wangsets": "wangset"}
"""Lists that have a tag of their own, with the tag of an item."""

IMAGE_KEYS = {
    "source": "image",
    "width": "imagewidth",
    "height": "imageheight",
    "trans": "transparentcolor",
}
"""JSON has no `<image>`: its attributes are keys of the owner."""

MARKS = ("point", "ellipse", "capsule")
"""Shapes that are an empty tag in XML and a flag in JSON."""

LINES = ("polygon", "polyline")

_SEPARATORS = str.maketrans("", "", " _-")


def squeeze(name: str) -> str:
    """People spell differently too: `One Way`, `one_way` and `one-way` are one name."""
    return name[:60].lower().translate(_SEPARATORS)
