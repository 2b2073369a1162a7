"""What a save amounts to: what is open, what is found, and how much of the game that is."""

from arcade_suite.core.game import Standing
from arcade_suite.core.strings import Strings
from arcade_suite.games.framehopper.levels.load import ACTS, BONUSES, SCENES
from arcade_suite.games.framehopper.levels.medals import medals_for
from arcade_suite.games.framehopper.progress import Progress
from arcade_suite.games.framehopper.rules.start import REELS

REEL_SCENES = tuple(act for act in ACTS if not act.endswith("c"))
BOSS_ACTS = tuple(act for act in ACTS if act.endswith("c"))
BONUS_PRICE = 8
"""Of a world's twelve reels."""


def act_label(act: str) -> str:
    """`1a2` as `1-A2`."""
    return f"{act[0]}-{act[1:].upper()}"


def world_of(act: str) -> int:
    return int(act[0])


def acts_of(world: int) -> list[str]:
    return [act for act in ACTS if world_of(act) == world]


def completed_worlds(progress: Progress) -> list[int]:
    return [world_of(act) for act in BOSS_ACTS if act in progress.cleared_acts]


def is_cleared(progress: Progress, scene: str) -> bool:
    if scene in BONUSES:
        return scene in progress.records or scene in progress.assisted_records
    return scene in progress.cleared_acts


def is_open(progress: Progress, scene: str) -> bool:
    if scene in BONUSES:
        return reels_found(progress, world_of(scene)) >= BONUS_PRICE
    index = ACTS.index(scene)
    known = (*progress.cleared_acts, *progress.opened)
    return index == 0 or scene in known or ACTS[index - 1] in progress.cleared_acts


def current_act(progress: Progress) -> str:
    """The one to offer first: where the journey stands, or the last open one before that."""
    reached = ACTS[: ACTS.index(progress.act) + 1]
    return next(act for act in reversed(reached) if is_open(progress, act))


def reels_found(progress: Progress, world: int | None = None) -> int:
    scenes = (scene for scene in REEL_SCENES if world in (None, world_of(scene)))
    return sum(progress.reels.get(scene, 0).bit_count() for scene in scenes)


def has_every_reel(progress: Progress) -> bool:
    return reels_found(progress) == REELS * len(REEL_SCENES)


def medals(progress: Progress, scene: str) -> int:
    """An assisted run earns none."""
    record = progress.records.get(scene)
    return medals_for(scene, record.ticks) if record else 0


def completion(progress: Progress) -> int:
    """Per cent: a scene is worth two reels."""
    done = 2 * sum(is_cleared(progress, scene) for scene in SCENES) + reels_found(progress)
    return 100 * done // (2 * len(SCENES) + REELS * len(REEL_SCENES))


def standing(progress: Progress, text: Strings) -> Standing | None:
    """How the journey stands, for the launcher."""
    if not (progress.seen_opening or progress.cleared_acts):
        return None
    records = progress.assisted_records | progress.records
    bests = {scene: records[scene] for scene in SCENES if scene in records}
    key = "standing.records" if bests.keys() <= progress.records.keys() else "standing.assisted"
    act, frames = act_label(current_act(progress)), len(completed_worlds(progress))
    return Standing(
        text("standing.progress", act=act, frames=frames),
        text(key, score=f"{sum(best.score for best in bests.values()):,}") if bests else "",
        completion(progress) / 100,
    )
