"""Takes the pictures in the docs: the liveliest moment of some scenes, and the example pack."""

from dataclasses import replace
from pathlib import Path

from PIL import Image
from studio import Studio, montage

from arcade_suite.core.geometry import Rect
from arcade_suite.core.paths import LEVELS
from arcade_suite.core.run import Run
from arcade_suite.core.script import Script, load_script
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.load import ACTS, EXAMPLE, route_path
from arcade_suite.games.framehopper.rules.camera import Camera
from arcade_suite.games.framehopper.rules.scrolling import HEIGHT, WIDTH
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.making.packs import open_pack
from arcade_suite.stage.launch import Launch

SIZE = 640, 480
PICTURED = ("1a2", "2b2", "3a2", "4a2", "5a2", *(act for act in ACTS if act.endswith("c")))
SETTLED = 150
"""Ticks until the act's banner has gone."""
EXAMPLE_TICKS = 1400, 1400, 1290


def liveliness(world: World, camera: Camera) -> float:
    hero, boss = world.hero, world.boss
    if world.tick < SETTLED or world.invulnerable or hero.y - camera.y < 64:
        return 0
    if boss is not None:
        if not (boss.harmful and boss.age > 8 and 40 < abs(boss.x - hero.x) < 120):
            return 0
        return (
            10
            + 2 * min(len(world.shots), 3)
            + (not hero.grounded)
            - abs(boss.x - boss.arena.middle) / 40
        )
    area = Rect(camera.x, camera.y, WIDTH, HEIGHT).inset(16)
    enemies = [enemy.kind for enemy in world.enemies if area.contains(enemy.x, enemy.y - 8)]
    things = [thing for thing in world.fixtures_in(area) if area.contains(thing.x, thing.y)]
    return 3 * len(set(enemies)) + len(enemies) + min(len(things), 6) / 2 + 2 * (not hero.grounded)


def liveliest_tick(script: Script) -> int:
    run = Run(FRAMEHOPPER, script.setup(FRAMEHOPPER))
    assert isinstance(run.rules, World)
    camera, scores = Camera(run.rules), {}
    for line in script.each_tick():
        run.step(line.held)
        camera.follow(run.rules)
        scores[run.tick] = liveliness(run.rules, camera)
    return max(scores, key=scores.__getitem__)


def main() -> None:
    with Studio(SIZE) as studio:

        def take(name: str, ticks: int) -> None:
            image = studio.look(ticks).convert("P", palette=Image.Palette.ADAPTIVE)
            studio.keep(f"framehopper-{name}", image)

        studio.shell.start(FRAMEHOPPER)
        take("title", 20)
        for act in PICTURED:
            script = load_script(route_path(act), FRAMEHOPPER)
            launch = Launch(FRAMEHOPPER, script.setup(FRAMEHOPPER), script, direct=True)
            studio.shell.show_game(launch)
            take(act, liveliest_tick(script))
        pack, shots = open_pack(LEVELS / EXAMPLE), []
        for name, tick in zip(pack.levels, EXAMPLE_TICKS, strict=True):
            route = route_path(f"{EXAMPLE}/{Path(name).stem}")
            script = replace(load_script(route, FRAMEHOPPER), level=pack.place(name).name)
            launch = Launch(FRAMEHOPPER, script.setup(FRAMEHOPPER), script, direct=True)
            studio.shell.show_game(launch)
            shots.append(studio.look(tick))
        studio.keep(EXAMPLE, montage(shots, 3, 8).convert("P", palette=Image.Palette.ADAPTIVE))


if __name__ == "__main__":
    main()
