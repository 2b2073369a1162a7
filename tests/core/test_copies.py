"""Any moment of any game can be copied, and nothing but the run holds on to its rules."""

from contextlib import suppress
from itertools import chain
from random import Random

import pytest

from arcade_suite import Simulation
from arcade_suite.core.dice import Dice
from arcade_suite.core.script import parse_script
from arcade_suite.games import CONTRACTS, find_game
from arcade_suite.games.framehopper.levels.load import route_path
from arcade_suite.games.fruit_drop.rules.players import planner
from tests.support.tools import scene_text

SCRIPTS = [(game, scene_text(game)) for game in CONTRACTS]
ROUTES = [("framehopper", route_path(act).read_text()) for act in ("2b", "2c", "5c")]


def ticks_of(game, text):
    return list(parse_script(text, find_game(game)).each_tick())


@pytest.mark.parametrize(("game", "text"), SCRIPTS + ROUTES, ids=lambda each: each[:14])
def test_a_copy_goes_on_as_the_original_would_and_neither_disturbs_the_other(game, text):
    lines, dice = ticks_of(game, text), Random(1)
    header = "\n".join(
        line for line in text.splitlines() if line.startswith(("level", "seed", "option"))
    )
    plain, copied = Simulation(game), Simulation(game)
    for sim in (plain, copied):
        sim.run(header)
    for line in lines:
        if dice.random() < 0.1:
            original, copied = copied, copied.copy()
            for stray in dice.choices(lines, k=5):
                original._run.step(stray.held, stray.command)
        for sim in (plain, copied):
            sim._run.step(line.held, line.command)
    assert (copied.state(), copied.recording()) == (plain.state(), plain.recording())


def wreck(rules):
    """So that whatever still looks at these rules, or at their actors, raises an error."""
    parts = [getattr(rules, name, None) for name in ("hero", "boss", "pirate")]
    for name in ("fighters", "enemies", "shots", "loose_carrots"):
        parts += getattr(rules, name, ())
    for part in (*filter(None, parts), rules):
        for name in dir(part):
            with suppress(AttributeError, TypeError):
                delattr(part, name)


def outcome(player, game, text, *, swapping):
    """Through the real campaign, with its save."""
    script, pictures = parse_script(text, find_game(game)), []
    player.start(game)
    view = player.view
    view.play(script.setup(view.game), script)
    for tick in range(100_000):
        if swapping:
            old = view.rules
            view.run.become(view.run.copy())
            wreck(old)
        view.tick()
        if tick % 150 == 0 or not (view.scripted or view.busy):
            view.blend = 0.5
            pictures.append(player.look().tobytes())
        if not (view.scripted or view.busy):
            break
    state = player.state()
    player.shell.show_launcher()
    saves = {path.name: path.read_text() for path in player.folder.glob(f"{game}*.json")}
    for path in player.folder.glob(f"{game}*"):
        path.unlink()
    player.reopen()
    return state, saves, pictures


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_swapping_in_a_copy_on_every_tick_changes_no_state_picture_or_save(player, game):
    player.window.resize_surface((640, 360))
    text = {
        "framehopper": route_path("1c").read_text(),
        "fruit-drop": winning_moves(),
    }.get(game, scene_text(game))
    plain, swapped = (outcome(player, game, text, swapping=each) for each in (False, True))
    assert plain[1], "the run should have saved something"
    assert plain[:2] == swapped[:2]
    assert [one == other for one, other in zip(plain[2], swapped[2], strict=True)].count(False) == 0


def winning_moves():
    sim = Simulation("fruit-drop", level=1)
    while sim.state()["status"] == "playing":
        sim.run("swap {} {} {} {}".format(*chain(*planner(sim._run.rules, Dice(0)))))
    return sim.recording()


@pytest.mark.parametrize("game", ["pixel-arena", "pixel-fruits"])
def test_stepping_a_copy_to_a_result_writes_no_save(player, game):
    player.start(game)
    player.view.resume()
    before = {path: path.read_bytes() for path in player.folder.glob("*.json")}
    twin = player.view.run.copy()
    for line in ticks_of(game, scene_text(game)):
        twin.step(line.held, line.command)
    player.wait(200)
    assert {path: path.read_bytes() for path in player.folder.glob("*.json")} == before
