"""Writes the Tiled files in levels/, and the tables of docs/levels.md, from the rows and art."""

from arcade_suite.core.outputs import write_file
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.editor.export import export
from arcade_suite.games.framehopper.editor.manual import with_tables
from arcade_suite.games.pixel_fruits.editor.project import WORKSHOP as SEAS


def main() -> None:
    files = export()
    for name, data in files.items():
        write_file(LEVELS / name, data)
    for path, data in SEAS.files():
        write_file(LEVELS / SEAS.game / path, data)
    page = LEVELS.with_name("docs") / "levels.md"
    write_file(page, with_tables(page.read_text(encoding="utf-8")).encode())
    print(f"Wrote the tilesets and projects in {LEVELS}.")


if __name__ == "__main__":
    main()
