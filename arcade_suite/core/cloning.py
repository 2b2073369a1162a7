"""Quick shallow copies, from which rules build their own. A search makes thousands a second."""

from dataclasses import fields
from functools import cache
from typing import TypeVar

T = TypeVar("T")


def clone(actor: T) -> T:
    """A copy of a dataclass that shares its fields' values, quicker than `copy.copy`."""
    kind: type = type(actor)
    twin: T = object.__new__(kind)
    for name in _field_names(kind):
        setattr(twin, name, getattr(actor, name))
    return twin


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))
