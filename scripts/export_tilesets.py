"""Writes the Tiled project in levels/ from the game's art. Run it after changing either."""

from arcade_suite.core.outputs import write_file
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.editor.export import export


def main() -> None:
    files = export()
    for name, data in files.items():
        write_file(LEVELS / name, data)
    print(f"Wrote {len(files)} files in {LEVELS}.")


if __name__ == "__main__":
    main()
