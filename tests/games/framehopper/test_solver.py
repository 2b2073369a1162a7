import pytest

from arcade_suite import Simulation
from arcade_suite.cli.main import main
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.solver.search import solve
from tests.games.framehopper.helpers import Play, draft

PUZZLES = {
    "left, past enemies": """
        ....................
        E..C....T....W..O..@
        ######..############
    """,
    "up a shaft that doubles back": """
        ..........E.
        ...#########
        ............
        ==..........
        ............
        ............
        #########...
        ............
        ..........==
        ............
        ..........@.
        ############
    """,
    "under water": """
        .@...########....E
        ###~~########~~###
        ###~~#~~~~~~#~~###
        ###~~#~~##~~#~~###
        ###~~#~~##~~#~~###
        ###~~~~~##~Q~~~###
        ###~~~~~##~~~~~###
        ##################
    """,
    "under a pipe": """
        .....####......
        .....nnnn......
        @.............E
        ###############
    """,
    "off a flyer's back": """
        .........E
        ......####
        ......####
        ....F.####
        ......####
        ......####
        @.....####
        ##########
    """,
    "away from a gap that is too wide": """
        ..............................
        ....======================....
        ..............................
        ==............................
        ..............................
        ..............................
        ..==..........................
        ...........@................E.
        ##############............####
    """,
    "on a slow ferry": draft("""
        @.............................E
        ##.......................m...##
    """).path(25, 1, (-22, 0)),
    "in a lift": draft("....E\n...##\n" + ".....\n" * 9 + "@....\n#m...").path(1, 12, (0, -11)),
}


def replayed(level, route, **start):
    play = Play(level, **start)
    for line in route.lines:
        play.hold(line.ticks, " ".join(line.held))
    return play.world


@pytest.mark.parametrize("name", PUZZLES)
def test_a_route_is_found_that_a_person_could_follow(name):
    route = solve(Play(PUZZLES[name]).world)
    world = replayed(PUZZLES[name], route)
    assert (route.won, world.status, world.deaths) == (True, "cleared", 0)
    assert min(line.ticks for line in route.lines) >= 4


@pytest.mark.parametrize(
    ("helper", "level"),
    [
        (Form.SPIN, "......**...\nS..@..**..E\n###########"),
        (Form.GLIDER, "S..@.............E\n#####...........##"),
        (Form.CLIMBER, "......E\n" + ".....##\n" * 9 + "S..@.##\n#######"),
    ],
)
def test_a_helper_fetches_the_swap_star_and_uses_his_talent(helper, level):
    world = replayed(level, solve(Play(level, helper=helper).world, helper), helper=helper)
    assert (world.status, world.hero.form) == ("cleared", helper)


def test_a_hidden_passage_is_taken_only_if_there_is_no_way_in_plain_sight():
    rest = "...#####..\n...%%%%%..\n@..%%%%%.E\n##########"
    over = solve(Play(f"..........\n..........\n{rest}").world)
    assert over.won and all(y <= 32 for x, y in over.trail if 56 < x < 120)
    assert solve(Play(f"...#####..\n...#####..\n{rest}").world).won


def test_the_plain_hero_goes_round_a_swap_star_unless_he_cannot():
    assert solve(Play("......\n@..S.E\n######").world).end.hero.form is Form.HERO
    assert solve(Play("######\n@..S.E\n######").world).won


def test_the_same_level_gives_the_same_route():
    first, second = (solve(Play(PUZZLES["left, past enemies"]).world) for _ in range(2))
    assert first.lines == second.lines


def test_a_boss_is_beaten():
    room = "#..............#\n" * 9 + "#.@.......B....#\n################"
    world = replayed(room, solve(Play(room).world))
    assert (world.status, world.boss.hp, world.deaths) == ("cleared", 0, 0)


def test_the_command_writes_a_script_that_plays_from_any_folder(tmp_path, capsys):
    (tmp_path / "my map.txt").write_text("@..W...E\n#####.##")
    script = tmp_path / "out" / "route.txt"
    assert main(["level", "solve", str(tmp_path / "my map.txt"), "--out", str(script)]) == 0
    assert "as the plain hero" in capsys.readouterr().out
    sim = Simulation("framehopper")
    sim.run(script.read_text())
    assert sim.state()["status"] == "cleared"


def test_without_a_route_it_says_how_far_it_got(tmp_path, capsys):
    (tmp_path / "map.txt").write_text("#######\n@...#.E\n#######")
    script = tmp_path / "route.txt"
    assert main(["level", "solve", str(tmp_path / "map.txt"), "--out", str(script)]) == 1
    assert "got as far as column 3, row 1" in capsys.readouterr().out
    assert not script.exists()


def test_the_budget_ends_a_search_that_could_go_on_for_ever():
    assert not solve(Play("@..W#.E\n#######").world, seconds=0.05).won


@pytest.mark.parametrize(
    ("grid", "flags", "status", "message"),
    [
        ("@..\n###", [], 1, "exit"),
        ("@.E\n###", ["--helper", "Spin"], 1, "no Swap Star"),
        ("@.E\n###", ["--checkpoint", "1"], 2, "no checkpoint 1"),
        ("@.E\n###", ["--out", "map.txt"], 2, "is a map"),
    ],
)
def test_the_command_explains_what_stops_it(
    tmp_path, monkeypatch, capsys, grid, flags, status, message
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "map.txt").write_text(grid)
    assert main(["level", "solve", "map.txt", *flags]) == status
    assert message in "".join(capsys.readouterr())
    assert (tmp_path / "map.txt").read_text() == grid


@pytest.mark.parametrize(
    ("name", "text", "status"),
    [("other.txt", "@..E\n####", 2), ("other.tmx", "<map", 2), ("route.txt", "30 right", 0)],
)
def test_a_route_replaces_an_old_script_and_never_a_map(tmp_path, name, text, status):
    level, out = tmp_path / "map.txt", tmp_path / name
    level.write_text("@.E\n###")
    out.write_text(text)
    assert main(["level", "solve", str(level), "--out", str(out)]) == status
    assert (out.read_text() == text) == bool(status)
