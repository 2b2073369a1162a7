"""Reads and writes one file as a document. Its content says whether it is XML or JSON."""

import json
import re
from pathlib import Path
from typing import NoReturn

from arcade_suite.core.files import read_text
from arcade_suite.core.outputs import Written, write_output
from arcade_suite.tiled.from_xml import from_xml
from arcade_suite.tiled.limits import Budget, Refusal
from arcade_suite.tiled.node import Document, Node
from arcade_suite.tiled.to_xml import to_xml
from arcade_suite.tiled.xml_tree import parse_xml

XML_SUFFIXES = (".tmx", ".tsx", ".tx")
FORMAT = {"version": "1.8", "tiledversion": "1.8.2"}
"""What a new file says of itself: the oldest Tiled that it is tested with."""
_PLAIN_OBJECT = {"name": "", "type": "", "width": 0, "height": 0, "rotation": 0, "visible": True}
_PLAIN_LAYER = {"name": "", "opacity": 1, "visible": True, "x": 0, "y": 0}
_EMPTY = {"group": "layers", "objectgroup": "objects"}


def read_document(path: Path, kind: str, budget: Budget) -> Node:
    """`kind` is what the file must hold: a map, a tileset or a template."""
    text = read_text(path).lstrip()
    with Node({}, path).refusing():
        budget.bytes.spend(len(text))
        if text.startswith("<"):
            document = from_xml(parse_xml(text, budget), budget)
        elif text.startswith("{"):
            document = _parse_json(text, budget)
        else:
            raise Refusal(f"is not a Tiled {kind}: it is {'not XML or JSON' if text else 'empty'}")
    node = Node(document, path)
    if (found := node.text("type", kind)) != kind:
        raise node.error(f"is not a Tiled {kind}: it holds a '{found[:40]}'")
    return node


def _parse_json(text: str, budget: Budget) -> Document:
    # Counted first, because sixteen megabytes of `[],` take hundreds to hold.
    budget.elements.spend(text.count("{") + text.count("["))
    budget.values.spend(text.count('"') // 3 + text.count("."))
    try:
        document: Document = json.loads(text, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise Refusal(f"line {error.lineno}: is cut short or damaged ({error.msg})") from None
    except RecursionError:
        raise Refusal("has groups or values nested past the limit") from None
    except ValueError:
        raise Refusal("has a number that is thousands of digits long") from None
    return document


def _refuse_constant(name: str) -> NoReturn:
    raise Refusal(f"has {name} where a finite number belongs")


def spell(document: Document, suffix: str) -> bytes:
    """The contents of a file with this suffix."""
    if suffix.lower() in XML_SUFFIXES:
        return to_xml(document).encode()
    text = json.dumps(_with_json_defaults(document), indent=1)
    # A list of numbers, such as a layer's cells, goes on one line.
    return re.sub(r"\[\n[\d\s,]+\]", lambda found: "".join(found[0].split()), text).encode() + b"\n"


def _with_json_defaults(document: Document) -> Document:
    """Add, in place, the values that XML leaves out and that readers of the JSON insist on."""
    for layer in document.get("layers", ()):
        layer |= _PLAIN_LAYER | layer
        if key := _EMPTY.get(layer["type"]):
            layer.setdefault(key, [])
        for thing in layer.get("objects", ()):
            if "template" not in thing:
                thing |= _PLAIN_OBJECT | thing
        if layer["type"] == "group":
            _with_json_defaults(layer)
    return document


def write_document(document: Document, path: Path) -> Written:
    return write_output(path, spell(document, path.suffix))
