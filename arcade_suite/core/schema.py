"""Checks JSON values against the type annotations of a dataclass."""

import math
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

_NAMES = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "an object",
}


def to_json(value: Any) -> Any:
    """Dataclasses, enums and containers of them as plain JSON values."""
    if is_dataclass(value):
        return {field.name: to_json(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    return value


def from_json(kind: type[T], value: object) -> T:
    """Build a dataclass from JSON, or raise `ValueError` that names the wrong field.

    Fields may be bool, int, float, str, an enum, another dataclass, `X | None`, `list[X]`,
    `tuple[X, ...]` or `dict[str, X]`. A missing field takes its default. A class checks its own
    ranges by raising `ValueError` in `__post_init__`.
    """
    return cast(T, _convert(kind, value, "data"))


def _convert(kind: Any, value: Any, where: str) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:
        (present,) = (argument for argument in arguments if argument is not NoneType)
        return None if value is None else _convert(present, value, where)
    if origin in (list, tuple):
        items = enumerate(_plain(list, value, where))
        return origin(_convert(arguments[0], item, f"{where}[{n}]") for n, item in items)
    if origin is dict:
        pairs = _plain(dict, value, where).items()
        return {key: _convert(arguments[1], item, f"{where}.{key}") for key, item in pairs}
    if isinstance(kind, type) and is_dataclass(kind):
        return _build(kind, _plain(dict, value, where), where)
    if issubclass(kind, Enum):
        if value not in [member.value for member in kind]:
            raise ValueError(f"{where} cannot be {value!r}")
        return kind(value)
    return _plain(kind, value, where)


def _plain(kind: type, value: Any, where: str) -> Any:
    if kind is float and type(value) is int and abs(value) < 2**53:
        return float(value)
    if type(value) is not kind or (isinstance(value, float) and not math.isfinite(value)):
        raise ValueError(f"{where} must be {_NAMES[kind]}")
    return value


def _build(kind: Any, given: dict[str, Any], where: str) -> Any:
    types = get_type_hints(kind)
    known = {field.name: field for field in fields(kind)}
    for name in given.keys() - known.keys():
        raise ValueError(f"{where}.{name} is not a known field")
    for name, field in known.items():
        if name not in given and field.default is MISSING and field.default_factory is MISSING:
            raise ValueError(f"{where}.{name} is missing")
    return kind(**{name: _convert(types[name], given[name], f"{where}.{name}") for name in given})
