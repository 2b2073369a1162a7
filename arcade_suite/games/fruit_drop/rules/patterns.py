"""Where obstacles lie. The levels take these figures in turn, and fill more of each as they go.

`i` is ice, `j` jelly, `c` a chain, `X` a crate, `O` a stone and `!` the timed bomb. A figure is the
seven rows under the top one, which always starts clear. Stones keep near the edges, where they
spoil the fewest lines, and the bomb keeps near the middle, where a match can reach it.
"""

from typing import NamedTuple

from arcade_suite.games.fruit_drop.rules.board import SIZE, Cell

_SHEETS = """
    arch      diamond   pillars   smile     hourglass
    ...ii...  O..ii..O  .O....O.  O......O  Oc....cO
    .ci..ic.  ..i..i..  .i.jj.i.  .cc..cc.  ..j..j..
    .i.jj.i.  .c.jj.c.  .i.!..i.  .ii..ii.  X..jj..X
    .cj!.jc.  .Xj!.jX.  .i.jj.i.  ...!....  ...ii...
    ..j..j..  .c.jj.c.  .c.jj.c.  .j.ii.j.  X.i!.i.X
    .X....X.  ..i..i..  .c....c.  X.jjjj.X  .ci..ic.
    OOX..XOO  O..XX..O  .OXXXXO.  OX....XO  O.j..j.O

    pyramid   heart     pinwheel  bridge    butterfly
    ........  ..j..j..  O..i....  ........  O......O
    ...jj...  .j.ii.j.  ..ci..X.  O..!...O  ci....ic
    ..j!.j..  .j.!..j.  X.ji.c..  icijjici  .ij..ji.
    .jiccij.  c.i..i.c  .jj!.jj.  .i.jj.i.  X.jccj.X
    .i.cc.i.  .c.ii.c.  ..c.ij.X  .c.jj.c.  ..j!.j..
    .i.XX.i.  O..XX..O  .X..ic..  .X....X.  .i....i.
    OO.XX.OO  OX....XO  OO..i..O  OX....XO  OX....XO

    crown     islands   anchor    chevrons  gate
    ........  Oii..iiO  O..cc..O  Oi....iO  OO....OO
    i..cc..i  ..j..j..  ...ii...  ..i..i..  c......c
    .i.!..i.  ...cc...  ..jiij..  j..ii..j  ..iiii..
    .ij..ji.  ..j!.j..  ...ii...  .j.!..j.  ..i!.i..
    .cjjjjc.  X..cc..X  X..!...X  ..jccj..  c.j..j.c
    O......O  ..j..j..  cj....jc  X..cc..X  X.jjjj.X
    O.XXXX.O  OXi..iXO  OXj..jXO  OX....XO  X......X

    flower    stairs    basket    turtle
    O......O  O......O  ...cc...  ...jj...
    ...jj...  ic....ci  ..c..c..  O.i..i.O
    .cjiijc.  Xi.!..iX  .j.!..j.  .i.cc.i.
    ..i!.i..  .ji..ij.  .ijjjji.  X.j!.j.X
    .cjiijc.  ..j..j..  O.iiii.O  .i.cc.i.
    X......X  ..cjjc..  ..X..X..  X.j..j.X
    O.X..X.O  O..XX..O  O..XX..O  O......O
"""


class Pattern(NamedTuple):
    name: str
    rows: tuple[str, ...]

    def cells(self, letter: str) -> list[Cell]:
        """Where a letter stands, from the middle outward, so that the first few stay balanced."""
        found = [
            (row, column)
            for row, letters in enumerate(self.rows, start=1)
            for column in range(SIZE)
            if letters[column] == letter
        ]
        return sorted(found, key=lambda cell: (abs(cell[1] - 3.5), abs(cell[0] - 4), -cell[0]))

    def variation(self, lap: int) -> "Pattern":
        """On later laps, ice and jelly trade places, and the figure is mirrored."""
        trade = str.maketrans("ij", "ji") if lap % 2 else {}
        step = -1 if lap // 2 % 2 else 1
        return Pattern(self.name, tuple(row.translate(trade)[::step] for row in self.rows))


PATTERNS = tuple(
    Pattern(name, tuple(rows))
    for sheet in _SHEETS.strip().split("\n\n")
    for name, *rows in zip(*map(str.split, sheet.splitlines()), strict=True)
)
