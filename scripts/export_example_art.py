"""Writes the pictures and tilesets of the example pack, in levels/frostlight/art/."""

from example_art import backdrops, creatures, fixtures, ground, landmarks, things, trimmings
from example_art.tilesets import collection, png, sheet

from arcade_suite.core.outputs import write_file
from arcade_suite.core.paths import LEVELS

PACK = LEVELS / "frostlight"


def files() -> dict[str, bytes]:
    """Each file, by its path inside the pack."""
    art = {f"backdrops/{name}.png": png(image) for name, image in backdrops.pictures().items()}
    for name, material in ground.MATERIALS.items():
        art |= sheet(name, ground.tiles(material))
    art |= sheet("fixtures", fixtures.tiles())
    art |= sheet("trimmings", trimmings.tiles())
    art |= sheet("things", things.tiles())
    art |= sheet("creatures", creatures.tiles())
    art |= collection("landmarks", landmarks.tiles())
    return {f"art/{name}": data for name, data in art.items()}


def main() -> None:
    written = files()
    for name, data in written.items():
        write_file(PACK / name, data)
    print(f"Wrote {len(written)} files in {PACK}.")


if __name__ == "__main__":
    main()
