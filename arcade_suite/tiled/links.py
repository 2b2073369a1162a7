"""Follows a map's links to tilesets, templates and images, reading each file once."""

import os
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from arcade_suite.core.files import folded, is_inside
from arcade_suite.tiled.documents import read_document
from arcade_suite.tiled.images import exists
from arcade_suite.tiled.limits import Budget
from arcade_suite.tiled.model import MapObject, Missing
from arcade_suite.tiled.node import Document, Node
from arcade_suite.tiled.objects import read_object
from arcade_suite.tiled.tilesets import Palette, Tileset

Spares = Mapping[str, Path | Document]
"""A game's own tilesets and templates by file name: each a file, or what one would hold."""


class Links:
    def __init__(self, budget: Budget, spares: Spares, pack: Path | None, *, alone: bool) -> None:
        self._alone = alone
        self._budget = budget
        self._spares = spares
        self._pack = pack
        self._listing = cache(lambda folder: {folded(path.name): path for path in folder.iterdir()})
        self._tilesets: dict[Path, Tileset | None] = {}
        self._templates: dict[Path, MapObject | None] = {}
        self._images: set[Path] = set()
        self.missing: list[Missing] = []

    @property
    def files(self) -> tuple[Path, ...]:
        return *self._tilesets, *self._templates, *self._images

    def fenced(self, document: Node) -> Node:
        """In a pack, refuse a file that links out of it, before any link is followed."""
        for holder, key in links_in(document) if self._pack else ():
            link = holder.link(key)
            assert link and self._pack
            if is_inside(link, self._pack):
                if not exists(link) and (found := self._in_any_spelling(link, self._pack)):
                    holder.values[key] = os.path.relpath(found, holder.file.parent)
                continue
            if link.name not in self._spares:
                name = holder.text(key)[:200]
                raise holder.error(
                    f"uses {name}, which is outside its pack; move that into the pack's folder,"
                    " or let `level pack` gather it"
                )
            holder.values[key] = link.name
            if not is_inside(holder.file.with_name(link.name), self._pack):
                raise holder.error(f"uses {link.name}, which is a link out of its pack")
        return document

    def _in_any_spelling(self, link: Path, pack: Path) -> Path | None:
        """The maker's system may have ignored capitals, and how an accent is encoded."""
        path = pack
        for part in Path(os.path.relpath(link, pack)).parts:
            if not (is_inside(path, pack) and os.path.isdir(path)):  # noqa: PTH112
                return None
            path = self._listing(path).get(folded(part), path / part)
        return path if is_inside(path, pack) and exists(path) else None

    def palette(self, entries: list[Node]) -> Palette:
        tilesets = {entry.whole("firstgid", least=1): self._tileset(entry) for entry in entries}
        return Palette(tilesets)

    def template(self, instance: Node, layer: str) -> MapObject | None:
        """What an object starts from: blank if it has no template, None if that is missing."""
        link = instance.link("template")
        if link is None:
            return MapObject()
        if link not in self._templates:
            self._templates[link] = None
            at = instance.number("x", 0), instance.number("y", 0)
            if node := self._read(
                link, Missing("template", tidy(link), False, layer, at), instance
            ):
                palette = self.palette([node.child("tileset")] if "tileset" in node else [])
                self._templates[link] = read_object(node.child("object"), palette, MapObject())
        return self._templates[link]

    def note_image(self, link: Path, tileset: str | None = None) -> None:
        if link not in self._images:
            self._images.add(link)
            if not exists(link):
                self.missing.append(Missing("image", tidy(link), tileset=tileset))

    def _tileset(self, entry: Node) -> tuple[Tileset | None, Path | None]:
        link = entry.link("source")
        if link is None:
            with entry.refusing():
                self._budget.files.spend()
            name = f"'{entry.text('name')}'"
            return self._build(entry.at(f"tileset {name}"), name), None
        if link not in self._tilesets:
            node = self._read(link, Missing("tileset", tidy(link)), entry)
            self._tilesets[link] = self._build(node, str(tidy(link))) if node else None
        return self._tilesets[link], tidy(link)

    def _build(self, node: Node, name: str) -> Tileset:
        tileset = Tileset(node)
        for image in tileset.images():
            self.note_image(image, name)
        return tileset

    def _read(self, link: Path, if_missing: Missing, user: Node) -> Node | None:
        with user.at("").refusing():
            self._budget.files.spend()
        if not self._alone and exists(link):
            return self.fenced(read_document(link, if_missing.what, self._budget))
        spare = self._spares.get(link.name)
        self.missing.append(if_missing._replace(replaced=spare is not None))
        if isinstance(spare, Path):
            return read_document(spare, if_missing.what, self._budget)
        return Node(spare, link) if spare else None


def links_in(document: Node) -> Iterator[tuple[Node, str]]:
    """Each part of a document that names a tileset, template or image, with the key."""
    parts = [document]
    while parts:
        part = parts.pop()
        yield from ((part, key) for key in ("source", "template", "image") if part.text(key))
        parts += [part.child(key) for key in ("tileset", "object") if key in part]
        for key in ("tilesets", "tiles", "layers", "objects"):
            parts += part.children(key)


def tidy(path: Path) -> Path:
    """Without its `..` steps."""
    return Path(os.path.normpath(path))
