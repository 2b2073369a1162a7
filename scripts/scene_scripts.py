"""Each game's busiest play, as a script in `scripts/scenes`, for benchmarks and screenshots."""

from pathlib import Path

from arcade_suite.core.game import Game
from arcade_suite.core.script import load_script
from arcade_suite.stage.launch import Launch

FOLDER = Path(__file__).resolve().parent / "scenes"


def scene(game: Game) -> Launch:
    script = load_script(FOLDER / f"{game.id}.txt", game)
    return Launch(game, script.setup(game), script, direct=True, seeded=True)
