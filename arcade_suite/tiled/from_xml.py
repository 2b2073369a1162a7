"""Translates Tiled's XML into a document. A value that is not what it should be stays text."""

from xml.etree.ElementTree import Element

from arcade_suite.tiled import spelling
from arcade_suite.tiled.limits import Budget
from arcade_suite.tiled.node import Document

_FLAGS = {"0": False, "1": True, "false": False, "true": True}


def from_xml(root: Element, budget: Budget) -> Document:
    return _translate(root, budget) | {"type": root.tag}


def _translate(element: Element, budget: Budget) -> Document:
    values = _attributes(element)
    lists: dict[str, list[Document]] = {}
    if element.tag == "text":
        values["text"] = element.text or ""
    for child in element:
        tag = child.tag
        if tag in spelling.LAYER_TYPES:
            layer = _translate(child, budget) | {"type": spelling.LAYER_TYPES[tag]}
            if element.tag == "tile":
                values[tag] = layer
            else:
                lists.setdefault("layers", []).append(layer)
        elif key := spelling.LISTS.get((element.tag, tag)):
            lists.setdefault(key, []).append(_translate(child, budget))
        elif tag in spelling.WRAPPED_LISTS:
            values[tag] = [_translate(item, budget) for item in child]
        elif tag == "properties":
            values[tag] = [_property(entry) for entry in child]
        elif tag == "data":
            values |= _data(child)
        elif tag == "image":
            values |= _image(child)
        elif tag in spelling.MARKS:
            values[tag] = True
        elif tag in spelling.LINES:
            values[tag] = _points(child.get("points", ""), budget)
        else:
            values[tag] = _translate(child, budget)
    return values | lists


def _attributes(element: Element) -> Document:
    return {key: _attribute(key, text) for key, text in element.attrib.items()}


def _attribute(key: str, text: str) -> object:
    if key in spelling.NUMBERS:
        return _number(text)
    if key in spelling.FLAGS:
        return _FLAGS.get(text.strip().lower(), text)
    if key == "wangid":
        return [_number(corner) for corner in text.split(",", 7)]
    return text


def _number(text: str) -> object:
    try:
        number = float(text)
    except ValueError:
        return text
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _points(text: str, budget: Budget) -> list[Document]:
    budget.elements.spend(text.count(" "))
    pairs = (pair.partition(",") for pair in text.split(" ") if pair)
    return [{"x": _number(x), "y": _number(y)} for x, _, y in pairs]


def _image(image: Element) -> Document:
    values = {
        key: _attribute(name, image.attrib[name])
        for name, key in spelling.IMAGE_KEYS.items()
        if name in image.attrib
    }
    if color := image.get("trans"):
        values["transparentcolor"] = "#" + color.lstrip("#")
    return values


def _data(data: Element) -> Document:
    values: Document = dict(data.attrib)
    chunks = data.findall("chunk")
    if chunks:
        values["chunks"] = [_attributes(chunk) | {"data": _cells(chunk)} for chunk in chunks]
    else:
        values["data"] = _cells(data)
    return values


def _cells(block: Element) -> str:
    return ",".join(cell.get("gid", "0") for cell in block.iterfind("tile")) or block.text or ""


def _property(entry: Element) -> Document:
    kind = entry.get("type", "string")
    text = entry.get("value", entry.text or "")
    value: object = text
    if kind == "class":
        members = map(_property, entry.iterfind("properties/property"))
        value = {member.get("name", ""): member["value"] for member in members}
    elif kind == "list":
        value = [_property(item) for item in entry]
    elif kind == "bool":
        value = _FLAGS.get(text.lower(), text)
    elif kind in ("int", "float", "object"):
        value = _number(text)
    return {**entry.attrib, "type": kind, "value": value}
