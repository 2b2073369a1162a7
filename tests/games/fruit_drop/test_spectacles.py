"""The fusions and the finale, on the real screen."""

from itertools import product

import numpy as np
import pytest

from arcade_suite.audio.synth import mix, samples_in
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.levels.board import CELLS, Fruit, Power, Tile
from arcade_suite.games.fruit_drop.levels.marks import MARKS
from arcade_suite.games.fruit_drop.rules.events import Cleared
from arcade_suite.games.fruit_drop.rules.fusions import RECIPES, Fusion
from arcade_suite.games.fruit_drop.rules.powers import SHOWERS, STORMS

SWAP = (3, 3), (3, 4)
CLUTTERED = """
    goal: 900000
    collect: 999 apple, 999 kiwi
    .a..X..+  .j......
    ..a..H..  ..I.....
    #..z..a.  ...i..C.
    .|.{}..=  .......j
    a...@...  !.......
    ..x..a..  .....i..
    .a..+..a  .*......
    ...I..j.  ........
"""
WALLED_IN = "goal: 900000\n" + "########\n" * 3 + "###{}###\n" + "########\n" * 4
EASY = "goal: 1\ncollect: 1 apple, 1 banana\nmoves: {}\n"
EASY += "........\n" * 3 + "ab.=|...\n" + "........\n" * 4


@pytest.fixture
def begin(player, tmp_path):
    """Deal a board in a small window, and give its screen."""

    def begin(board):
        (path := tmp_path / "board.txt").write_text(f"game: fruit-drop\n{board}")
        player.window.resize_surface((640, 360))
        player.play("fruit-drop", level=str(path), seed=1)
        player.wait()
        player.look()
        return player.view.play_screen

    return begin


@pytest.fixture
def heard(player, monkeypatch):
    """Each effect that is played, with the tick on which it was."""
    heard, now, wait = [], [0], player.wait

    def counting(ticks=1):
        for _ in range(ticks):
            now[0] += 1
            wait()

    monkeypatch.setattr(player, "wait", counting)
    monkeypatch.setattr(player.host.mixer, "play", lambda effect: heard.append((now[0], effect)))
    return heard


def loudest(heard):
    """Of them all together, at the default volume."""
    parts = (np.pad(effect.samples, (samples_in(tick * DT), 0)) for tick, effect in heard)
    return 0.7 * abs(mix(*parts)).max()


def pair(fusion):
    return "".join(MARKS[power].symbol for power in RECIPES[fusion])


def swap(player, screen):
    screen.send("swap", *SWAP[0], *SWAP[1])
    player.wait()


def first_wave(rules):
    return next(event for event in rules.copy().play(SWAP) if isinstance(event, Cleared))


def win(player, screen):
    swap(player, screen)
    while not screen.world.playback.counters.won:
        player.wait()
    return screen.world.playback


@pytest.mark.parametrize("fusion", Fusion)
def test_a_fusion_is_named_and_heard_and_ends_as_the_rules_did(player, begin, heard, fusion):
    screen = begin(CLUTTERED.format(pair(fusion)))
    playback, canvas = screen.world.playback, player.view.canvas
    read, textures = set(), len(canvas.textures)
    swap(player, screen)
    while playback.busy:
        player.wait(11)
        read.update(player.read())
        assert player.host.screen.draw_calls <= 12
    assert playback.board == screen.rules.board
    assert playback.counters.score == screen.rules.score
    for fruit in screen.rules.level.targets:
        assert playback.counters.collected[fruit] == screen.rules.collected[fruit]
    assert screen.strings(f"cheer.{fusion}") in read
    effects = [effect for _, effect in heard]
    assert [each for each in Fusion if sounds.FUSIONS[each] in effects] == [fusion]
    assert loudest(heard) < 1
    assert len(canvas.textures) == textures


@pytest.mark.parametrize("fusion", [Fusion.WIDE_CROSS, SHOWERS[0], STORMS[0], Fusion.TEMPEST])
def test_a_fusion_with_nothing_to_strike_still_ends(player, begin, fusion):
    screen = begin(WALLED_IN.format(pair(fusion)))
    assert first_wave(screen.rules).blasts[0].cells == ()
    swap(player, screen)
    while screen.world.playback.busy:
        player.wait(20)
        player.shell.draw()
    assert screen.world.playback.board == screen.rules.board


def test_however_long_its_chain_a_fusion_is_over_in_two_and_a_half_seconds(begin):
    from arcade_suite.games.fruit_drop.views.feedback import POP_TICKS
    from arcade_suite.games.fruit_drop.views.timetable import Timetable

    rules = begin(EASY.format(9)).rules.copy()
    for recipe, power in product(RECIPES.values(), Power):
        rules.board = {
            cell: Tile(power=power) if cell[1] % 4 else Tile(Fruit.APPLE) for cell in CELLS
        }
        rules.board |= {cell: Tile(power=each) for cell, each in zip(SWAP, recipe, strict=True)}
        assert Timetable(first_wave(rules)).last + POP_TICKS <= ticks(2.5 - 1 / 6)


@pytest.mark.parametrize("fusion", SHOWERS + STORMS)
def test_planted_powers_are_all_seen_waiting_together(player, begin, monkeypatch, fusion):
    from arcade_suite.games.fruit_drop.views.fusing import EMBLEMS
    from arcade_suite.games.fruit_drop.views.layout import center

    screen = begin(CLUTTERED.format(pair(fusion)))
    planted = {
        (EMBLEMS[blast.power], *center(blast.origin))
        for blast in first_wave(screen.rules).blasts
        if screen.world.playback.board.get(blast.origin).fruit
    }
    shown, seen = set(), 0
    monkeypatch.setattr(player.view.canvas, "put", lambda *where, **_: shown.add(where))
    swap(player, screen)
    for _ in range(ticks(2)):
        shown.clear()
        player.wait()
        screen.world.paint_effects(player.view.canvas)
        seen += planted <= shown
    assert len(planted) >= 4
    assert seen >= ticks(0.25)


def test_each_fusion_has_a_sound_of_its_own_that_is_audible_and_does_not_clip():
    assert len({sounds.FUSIONS[each].samples.tobytes() for each in Fusion}) == len(Fusion)
    for effect in (
        *sounds.FUSIONS.values(),
        sounds.FUSING,
        sounds.LAST_FIREWORK,
        *sounds.FIREWORKS,
    ):
        assert 0.1 < abs(effect.samples).max() < 1


@pytest.mark.parametrize("spare", [0, 20, 98])
def test_the_finale_pays_for_every_spare_move_within_four_seconds(player, begin, heard, spare):
    screen = begin(EASY.format(spare + 1))
    textures, playback = len(player.view.canvas.textures), win(player, screen)
    board, moves = playback.board, [playback.counters.moves]
    for tick in range(ticks(4)):
        player.wait()
        moves.append(playback.counters.moves)
        if playback.busy and tick % 20 == 0:
            player.shell.draw()
            assert len(player.view.canvas.textures) == textures
    assert not playback.busy
    assert loudest(heard) < 1
    assert (moves[0], moves[-1]) == (spare, 0)
    assert len(set(moves)) > min(spare, 20)
    assert playback.counters.score == screen.rules.score
    assert playback.board == board == screen.rules.board


@pytest.mark.parametrize(("after", "by"), [(0, "click"), (100, "enter"), (205, "click")])
def test_the_finale_can_be_skipped(player, begin, after, by):
    screen = begin(EASY.format(21))
    playback = win(player, screen)
    player.wait(after)
    assert playback.busy
    player.click(*screen.context.layout.grid.center) if by == "click" else player.tap(by)
    counters = playback.counters
    assert (counters.moves, counters.score) == (0, screen.rules.score)
    assert all(counters.collected[fruit] == 1 for fruit in screen.rules.level.targets)
    assert type(player.top).__name__ == "Victory"
    assert not playback.skip_finale()
