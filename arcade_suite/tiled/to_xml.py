"""Translates a document into XML, laid out like Tiled's so that a re-save changes little."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from arcade_suite.tiled import spelling
from arcade_suite.tiled.node import Document

_LAYER_TAGS = {kind: tag for tag, kind in spelling.LAYER_TYPES.items()}
_ITEM_TAGS = {(parent, key): tag for (parent, tag), key in spelling.LISTS.items()}
_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}
_NOT_ATTRIBUTES = {"data", "encoding", "compression", "startx", "starty", "text", *spelling.MARKS}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NAME = re.compile(r"[a-z]+")


def to_xml(document: Document) -> str:
    """The text of a `.tmx`, `.tsx` or `.tx` file. A layer's `data` must be a list of ids."""
    return serialise(_element(document["type"], _untyped(document)))


def serialise(root: Element) -> str:
    indent(root, " ")
    text = _NOT_IN_XML.sub("", tostring(root, encoding="unicode").replace('" />', '"/>'))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def _untyped(values: Document) -> Document:
    """Without the `type` that the tag gives in XML."""
    return {key: value for key, value in values.items() if key != "type"}


def _element(tag: str, values: Document) -> Element:
    element = Element(tag)
    for key, value in values.items():
        plain = key not in _NOT_ATTRIBUTES and key not in spelling.IMAGE_KEYS.values()
        if plain and isinstance(value, str | int | float) and _NAME.fullmatch(key):
            element.set(key, _spell(value))
    if "wangid" in values:
        element.set("wangid", ",".join(map(str, values["wangid"])))
    if tag == "text":
        element.text = str(values.get("text", ""))
    element.extend(_children(tag, values))
    return element


def _children(tag: str, values: Document) -> Iterator[Element]:
    for key, value in values.items():
        if isinstance(value, dict) and key != "properties" and _NAME.fullmatch(key):
            yield _element(key, _untyped(value) if key == "objectgroup" else value)
    if properties := values.get("properties"):
        yield _properties(properties)
    if values.get("image"):
        image = {name: values[key] for name, key in spelling.IMAGE_KEYS.items() if key in values}
        if "trans" in image:
            image["trans"] = image["trans"].lstrip("#")
        yield Element("image", {name: _spell(value) for name, value in image.items()})
    yield from (Element(mark) for mark in spelling.MARKS if values.get(mark))
    for line in spelling.LINES:
        if line in values:
            points = (f"{_spell(point['x'])},{_spell(point['y'])}" for point in values[line])
            yield Element(line, points=" ".join(points))
    for (parent, key), item_tag in _ITEM_TAGS.items():
        if parent == tag:
            yield from (_element(item_tag, item) for item in values.get(key, ()))
    for key, item_tag in spelling.WRAPPED_LISTS.items():
        if key in values:
            yield (wrapper := Element(key))
            wrapper.extend([_element(item_tag, item) for item in values[key]])
    for layer in values.get("layers", ()):
        if layer["type"] in _LAYER_TAGS:
            yield _element(_LAYER_TAGS[layer["type"]], _untyped(layer))
    if tag == "layer":
        yield _data(values)


def _spell(value: object) -> str:
    if isinstance(value, bool) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return str(value)


def _data(layer: Document) -> Element:
    data = Element("data", encoding="csv")
    if "chunks" in layer:
        for chunk in layer["chunks"]:
            data.append(element := _element("chunk", chunk))
            element.text = _csv(chunk)
    else:
        data.text = _csv(layer)
    return data


def _csv(block: Document) -> str:
    gids, width = block["data"], max(int(block["width"]), 1)
    rows = (",".join(map(str, gids[start : start + width])) for start in range(0, len(gids), width))
    return "\n" + ",\n".join(rows) + "\n"


def _properties(properties: list[Document] | dict[str, Any]) -> Element:
    if isinstance(properties, dict):
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    element = Element("properties")
    for entry in properties:
        _property(SubElement(element, "property", name=entry.get("name", "")), entry)
    return element


def _property(element: Element, entry: Document) -> None:
    value = entry.get("value", "")
    kind = entry.get("type") or _TYPES.get(type(value), "string")
    if kind != "string":
        element.set("type", kind)
    if "propertytype" in entry:
        element.set("propertytype", str(entry["propertytype"]))
    if isinstance(value, dict):
        element.append(_properties(value))
    elif isinstance(value, list):
        for item in value:
            _property(SubElement(element, "item"), item)
    else:
        element.set("value", str(value).lower() if isinstance(value, bool) else _spell(value))
