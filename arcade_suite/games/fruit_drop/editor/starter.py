"""The board that `level new` begins with: a heart of jelly, easily won."""

from pathlib import Path

from arcade_suite.games.fruit_drop.levels.draft import Draft
from arcade_suite.games.fruit_drop.levels.text import parse_text

_BOARD = """
........  ........  game: fruit-drop
.jj..jj.  .ss..ss.  collect: 24 strawberry, 16 kiwi
j..jj..j  s..ss..s  fruits: all but grape
j......j  s..||..s  moves: 20
.j.ii.j.  .s.kk.s.  goal: 8000
..j..j..  ..s..s..
x..jj..x  ...ss...
Xx....xX  k......k
"""


def starter(path: Path, chapter: str) -> Draft:
    draft = parse_text(_BOARD, path)
    draft.set("name", path.stem.replace("_", " ").replace("-", " "))
    draft.set("chapter", chapter)
    return draft
