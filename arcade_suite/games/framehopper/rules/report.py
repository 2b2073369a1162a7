"""A world as the plain values that `simulate` prints."""

from __future__ import annotations

from itertools import chain
from typing import TYPE_CHECKING

from arcade_suite.core.game import State
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.rules.body import Body

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


def report(world: World) -> State:
    hero, boss = world.hero, world.boss
    living = sorted(chain(world.enemies, *world.sleepers.values()), key=lambda enemy: enemy.id)
    return {
        "status": world.status.value,
        "player": {
            **_place(hero),
            "vx": _tidy(hero.vx),
            "vy": _tidy(hero.vy),
            "state": hero.state.value,
            "facing": hero.facing,
            "form": hero.form.value,
            "shield": hero.shielded,
            "pow": _tidy(hero.pow),
        },
        "lives": world.lives,
        "deaths": world.deaths,
        "carrots": world.carrots,
        "score": world.score,
        **({"keys": world.keys} if world.index.has_keys else {}),
        **({"switched": world.terrain.switched} if world.terrain.switched_rows else {}),
        "reels": world.reels.bit_count(),
        "time": _tidy(world.elapsed * DT),
        "enemies": [{"kind": enemy.kind.value, **_place(enemy)} for enemy in living],
        "shots": [{"kind": shot.missile.name, **_place(shot)} for shot in world.shots],
        "boss": boss
        and {"kind": boss.kind.value, "hp": boss.hp, "state": boss.state.name, **_place(boss)},
    }


def _place(body: Body) -> dict[str, float]:
    return {"x": _tidy(body.x), "y": _tidy(body.y)}


def _tidy(value: float) -> float:
    """Three places, and never minus zero."""
    return round(value, 3) + 0.0
