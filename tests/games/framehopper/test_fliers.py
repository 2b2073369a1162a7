"""Pigeon Don and the Maestro in other people's maps, and in every picture that they can need."""

import pytest

from arcade_suite.games.framehopper.art.boss import boss_art
from arcade_suite.games.framehopper.rules.bosses.boss import State
from arcade_suite.games.framehopper.views.actors.boss import boss_pictures
from tests.games.framehopper.helpers import Play

both = pytest.mark.parametrize("kind", ["pigeon-don", "bat-maestro"])


def room(kind, width, height):
    rows = ["." * width] * (height - 1) + ["@" + "B".center(width - 1, ".")]
    return "\n".join(
        [f"boss: {kind}", "---", *(f"#{row}#" for row in ["#" * width, *rows, "#" * width])]
    )


@both
@pytest.mark.parametrize(("width", "height"), [(2, 3), (5, 12), (14, 4), (23, 9)])
def test_the_fight_can_be_won_in_a_room_of_any_shape(kind, width, height):
    play = Play(room(kind, width, height))
    play.hero.safe_until, boss = 10**9, play.world.boss
    while boss.hp:
        play.until(lambda: boss.vulnerable, limit=2000)
        assert boss.arena.left <= boss.x <= boss.arena.right
        assert boss.arena.floor - boss.y + boss.height <= 48
        boss.take_hit(play.world)
    play.until(lambda: play.world.frame)


@both
def test_every_state_has_a_pose_and_every_missile_a_picture(kind):
    play = Play(room(kind, 14, 9))
    play.hero.safe_until, boss, art = 10**9, play.world.boss, boss_art(play.world.boss.kind)
    boss.hp, missiles = 3, set()
    for _ in play.each(2400):
        missiles |= {shot.missile.name for shot in play.world.shots}
        pose = art.poses[boss.state.name].at(boss.age, boss.facing)
        assert (pose, 0, 0) in boss_pictures(boss, (0, 0), calm=True)
    states = {name for name in dir(boss) if isinstance(getattr(type(boss), name, None), State)}
    assert (set(art.poses), set(art.missiles)) == (states - {"defeated"}, missiles)
