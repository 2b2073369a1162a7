"""Boards drawn as text, and a player's hands on the real view."""

from dataclasses import replace

from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.levels.board import (
    CELLS,
    FRUITS,
    Blocker,
    Fruit,
    Overlay,
    Power,
    Tile,
)
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.rules.matching import legal_swaps
from arcade_suite.games.fruit_drop.rules.players import planner
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle

APPLE = Tile(Fruit.APPLE)
PLAIN = Level({}, FRUITS, {Fruit.APPLE: 10, Fruit.BANANA: 10}, 27, 60, (5200, 6500, 7800), number=1)
_WHOLE = {
    "a": APPLE,
    "b": Tile(Fruit.BANANA),
    "I": APPLE._replace(overlay=Overlay.ICE, hits=1),
    "J": APPLE._replace(overlay=Overlay.JELLY, hits=1),
    "C": APPLE._replace(overlay=Overlay.CHAIN, hits=2),
    "*": APPLE._replace(star=True),
    "X": Tile(blocker=Blocker.CRATE, hits=1),
    "2": Tile(blocker=Blocker.CRATE, hits=2, holds=Fruit.BANANA),
    "T": APPLE._replace(overlay=Overlay.ICE, hits=2),
    "F": Tile(power=Power.BOMB, overlay=Overlay.ICE, hits=1),
    "O": Tile(blocker=Blocker.STONE),
    "-": Tile(power=Power.ROCKET_ROW),
    "|": Tile(power=Power.ROCKET_COLUMN),
    "R": Tile(power=Power.RAINBOW),
    "B": Tile(power=Power.BOMB),
    "L": Tile(power=Power.LIGHTNING),
}
_ON_FILLER = {
    ".": {},
    "i": {"overlay": Overlay.ICE, "hits": 1},
    "j": {"overlay": Overlay.JELLY, "hits": 1},
    "c": {"overlay": Overlay.CHAIN, "hits": 2},
    "!": {"fuse": 15},
    "1": {"fuse": 1},
}


def drawn(*rows):
    """Rows from the top left. The rest is five other fruits, laid so that no swap matches."""
    board = {}
    for row, column in CELLS:
        letter = rows[row][column] if row < len(rows) and column < len(rows[row]) else "."
        filler = Tile(FRUITS[2 + (2 * row + column) % 5])
        board[row, column] = _WHOLE.get(letter) or filler._replace(**_ON_FILLER[letter])
    return board


def puzzle_of(*rows, seed=0, **changes):
    puzzle = Puzzle(replace(PLAIN, **changes), seed)
    puzzle.board = drawn(*rows)
    return puzzle


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def has_three_in_line(board):
    def fruit(row, column):
        return board[row, column].fruit if (row, column) in board else None

    return any(
        fruit(r, c) and fruit(r, c) == fruit(r + dr, c + dc) == fruit(r + 2 * dr, c + 2 * dc)
        for r, c in CELLS
        for dr, dc in ((0, 1), (1, 0))
    )


def stones(board):
    return {cell for cell, tile in board.items() if tile.blocker is Blocker.STONE}


def assert_sound(puzzle):
    board = puzzle.board
    assert not has_three_in_line(board)
    assert stones(board) == stones(puzzle.level.layout)
    assert puzzle.status != "playing" or any(legal_swaps(board))
    for row, column in set(CELLS) - set(board):
        assert Blocker.CRATE in [
            board[r, column].blocker for r in range(row) if (r, column) in board
        ]


def settle(player):
    """Wait for the animation to end."""
    player.wait(2)
    player.shell.finish_script()


def enter(player, *rows):
    """Start a level on a board of the test's own."""
    player.play("fruit-drop", level="1", seed=0)
    player.view.run.rules = puzzle_of(*rows)
    player.view.show_run(player.view.run)
    settle(player)


def spot(grid, cell):
    return grid.left + (cell[1] + 0.5) * grid.width / 8, grid.top + (cell[0] + 0.5) * grid.width / 8


def click(player, cell):
    player.click(*spot(player.view.context.layout.grid, cell))


def drag(player, start, end):
    grid = player.view.context.layout.grid
    player.mouse("press", *spot(grid, start))
    player.mouse("drag", *spot(grid, end))
    player.mouse("release", *spot(grid, end))
    player.wait()


def play_out(player, move=drag, choose=planner):
    """Play until a card comes up."""
    random = Dice(0)
    while player.view.menu is None:
        move(player, *choose(player.view.rules, random))
        settle(player)


def stock_shelf(home):
    """A pack of two boards, a broken board and enough others for a second page."""
    board = "game: fruit-drop\ncollect: 3 apple, 3 banana\nmoves: 30\n" + "........\n" * 8
    (pack := home / "levels" / "pomar").mkdir(parents=True)
    manifest = 'title = "Pomar"\nauthor = "Arcade Suite"\nlevels = ["um.txt", "dois.txt"]'
    (pack / "pack.toml").write_text(manifest)
    (pack.parent / "a.txt").write_text(board.replace("moves: 30", "moves: none"))
    for path in (pack / "um.txt", pack / "dois.txt", *(pack.parent / f"{n}.txt" for n in "bcde")):
        path.write_text(f"name: {path.stem}\n{board}".replace("30", str(29 + len(path.stem))))
    return pack
