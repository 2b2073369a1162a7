"""The kinds of enemy. A new one is a table in the data file, and a `Look` in `art/cast`."""

import tomllib

from arcade_suite.core.paths import LEVELS
from arcade_suite.games.pixel_fruits.levels.catalogue import GOODS
from arcade_suite.games.pixel_fruits.levels.model import GAME, Species

FOLDER = LEVELS / GAME

BESTIARY = {
    kind: Species(
        kind, kind, **row | {"cry": tuple(row["cry"]), "prize": GOODS.get(row.get("prize", ""))}
    )
    for kind, row in tomllib.loads((FOLDER / "bestiary.toml").read_text(encoding="utf-8")).items()
}
