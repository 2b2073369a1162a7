"""Your seas: the maps and packs in the player's own folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade_suite.games import CONTRACTS
from arcade_suite.games.pixel_fruits.levels.model import GAME
from arcade_suite.games.pixel_fruits.views.screens.dialog import Dialog
from arcade_suite.making.packs import Place
from arcade_suite.making.shelf import top_entries
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import Context

PAGE = 5


def own_seas() -> list[Path]:
    return [each.file if isinstance(each, Place) else each for each in top_entries(GAME, CONTRACTS)]


def show_shelf(context: Context, choose: Callable[[Path | None], None], page: int = 0) -> None:
    """`choose` is given None for the game's own sea."""
    strings, screens, paths = context.strings, context.screens, own_seas()

    def turn() -> None:
        screens.pop()
        show_shelf(context, choose, (page + 1) % pages)

    items = [Item(strings("shelf.home"), partial(choose, None))]
    items += [Item(path.name[:40], partial(choose, path)) for path in paths[page * PAGE :][:PAGE]]
    if (pages := -(-len(paths) // PAGE)) > 1:
        items.append(Item(strings("shelf.page", page=page + 1, pages=pages), turn))
    items.append(Item(strings("menu.close"), screens.pop))
    screens.push(Dialog(context, Menu(items, back=screens.pop, title=strings("shelf.title"))))
