"""Parses XML, and stops at the very tag that passes a limit."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from arcade_suite.tiled.limits import (
    MAX_GROUP_DEPTH,
    MAX_OBJECTS,
    Allowance,
    Budget,
    Refusal,
    check_depth,
    check_size,
)

MAX_TAG_DEPTH = MAX_GROUP_DEPTH + 32

_BEFORE_CELLS = re.compile(r"<(?:data|chunk)\b[^<>]*>(?=\s*<tile\b)")


def parse_xml(text: str, budget: Budget) -> Element:
    text = _cells_as_csv(text, budget)
    budget.values.spend(text.count("="))
    try:
        return _Parser(budget).parse(text)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise Refusal(f"line {error.lineno}: is cut short or damaged ({cause})") from None


def _cells_as_csv(text: str, budget: Budget) -> str:
    """Rewrite layers of one `<tile>` to a cell. Parsing a million tags would take seconds."""
    parts: list[str] = []
    done = 0
    while (found := _BEFORE_CELLS.search(text, done)) and (end := text.find("</", found.end())) > 0:
        budget.elements.spend()
        tags = text[found.end() : end]
        csv = tags.replace(" />", "/>").replace("<tile/>", "0,")
        csv = csv.replace('<tile gid="', "").replace('"/>', ",")
        is_plain = "<" not in csv and not text.startswith("</tile", end)
        parts += text[done : found.end()], csv if is_plain else tags
        done = end
    return "".join([*parts, text[done:]])


class _Parser:
    def __init__(self, budget: Budget) -> None:
        self._elements = budget.elements
        self._objects = Allowance("objects", MAX_OBJECTS)
        self._tree = TreeBuilder()
        self._open: list[str] = []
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
