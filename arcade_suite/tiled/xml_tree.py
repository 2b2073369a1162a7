"""Parses XML, and stops at the very tag that passes a limit."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from arcade_suite.tiled.limits import (
    MAX_CELLS,
    MAX_GROUP_DEPTH,
    MAX_OBJECTS,
    Allowance,
    Budget,
    Refusal,
    check_depth,
    check_size,
)

MAX_TAG_DEPTH = MAX_GROUP_DEPTH + 32


def parse_xml(text: str, budget: Budget) -> Element:
    """The tree, in which a layer saved as one `<tile>` to a cell has become CSV."""
    try:
        return _Parser(budget).parse(text)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise Refusal(f"line {error.lineno}: is cut short or damaged ({cause})") from None


class _Parser:
    def __init__(self, budget: Budget) -> None:
        self._elements = budget.elements
        self._objects = Allowance("objects", MAX_OBJECTS)
        self._tree = TreeBuilder()
        self._open: list[str] = []
        self._gids: list[str] = []
        self._expat = expat.ParserCreate("utf-8")
        self._expat.buffer_text = True
        self._expat.EntityDeclHandler = self._expat.AttlistDeclHandler = self._refuse_declaration
        self._expat.CharacterDataHandler = self._tree.data
        self._expat.StartElementHandler, self._expat.EndElementHandler = self._start, self._end

    def parse(self, text: str) -> Element:
        self._expat.Parse(text.encode(errors="replace"), True)
        return self._tree.close()

    def _refuse_declaration(self, *_: object) -> None:
        raise Refusal("has an XML entity or attribute declaration, which Tiled never writes")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "tile" and self._open and self._open[-1] in ("data", "chunk"):
            self._expat.StartElementHandler = self._start_cell
            self._expat.EndElementHandler = self._end_cell
            self._expat.CharacterDataHandler = None
            self._start_cell(tag, attributes)
            return
        self._elements.spend()
        self._open.append(tag)
        if tag == "object" and "tileset" not in self._open:
            self._objects.spend()
        elif tag == "group":
            check_depth(self._open.count("group"))
        elif tag == "map" and attributes.get("infinite", "0") == "0":
            size = attributes.get("width", ""), attributes.get("height", "")
            if all(side.isdecimal() and len(side) < 10 for side in size):
                check_size(*map(int, size))
        if len(self._open) > MAX_TAG_DEPTH:
            raise Refusal(f"has tags nested deeper than the limit of {MAX_TAG_DEPTH}")
        self._tree.start(tag, attributes)

    def _end(self, tag: str) -> None:
        self._open.pop()
        self._tree.end(tag)

    def _start_cell(self, tag: str, attributes: dict[str, str]) -> None:
        """The short way through a layer's cells, of which there may be a million."""
        if tag != "tile":
            raise Refusal(f"line {self._expat.CurrentLineNumber}: has <{tag}> among its cells")
        if len(self._gids) == MAX_CELLS:
            raise Refusal(f"has a layer past the limit of {MAX_CELLS:,} cells")
        self._gids.append(attributes.get("gid", "0"))

    def _end_cell(self, tag: str) -> None:
        if tag != "tile":
            self._tree.data(",".join(self._gids))
            self._gids.clear()
            self._expat.CharacterDataHandler = self._tree.data
            self._expat.StartElementHandler, self._expat.EndElementHandler = self._start, self._end
            self._end(tag)
