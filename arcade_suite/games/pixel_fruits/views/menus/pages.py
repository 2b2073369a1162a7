"""What the Backpack, Quests, Map and Shop menus hold."""

from collections.abc import Callable
from typing import NamedTuple

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.art import cast, goods, icons, islands
from arcade_suite.games.pixel_fruits.art.shapes import GOLD, GREEN, RED
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.games.pixel_fruits.rules.catalogue import GOODS, PRICES, Fruit, Sword
from arcade_suite.games.pixel_fruits.rules.chart import ISLANDS, Island
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.widgets import paint_bar, paint_text_button
from arcade_suite.games.pixel_fruits.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.graphics.text import LEFT, RIGHT, TextStyle
from arcade_suite.stage.menu import Item, Menu

GAP = 10

_Line = tuple[str, TextStyle]


class Contents(NamedTuple):
    """What a page is painted from."""

    voyage: Voyage
    words: Words
    menu: Menu
    wares: dict[str, Item]
    """The shop's buttons, by what they buy."""


class Page(NamedTuple):
    key: str
    icon: Drawing
    paint: Callable[[Canvas, Rect, Contents], float]
    """Paints from the top of a box down, as far as it needs, and returns where it ended."""


def _backpack(canvas: Canvas, box: Rect, contents: Contents) -> float:
    pirate, words = contents.voyage.pirate, contents.words
    fruit, sword = pirate.fruit, pirate.sword
    if fruit is None:
        name = words("hud.no_fruit")
        notes = [words("backpack.no_fruit", level=tuning.FIRST_FRUIT_LEVEL)]
    else:
        name = f"{words.name(fruit.name)} • {_quality(fruit, words)}"
        notes = [
            words(
                "backpack.skill",
                key=words.control(skill.action),
                skill=words.name(fruit.skills[skill.slot]),
                damage=skill.damage(pirate.level),
            )
            for skill in tuning.SKILLS
        ]
    blade = words("backpack.sword_damage", power=sword.power, damage=pirate.sword_damage)
    tokens = words("backpack.tokens", count=tuning.bandit_tokens(pirate.level))
    row = box._replace(height=max((box.height - 2 * GAP) / 3, 104))
    for key, icon, heading, details in (
        ("fruit", goods.icon(fruit) if fruit else icons.NO_FRUIT, name, notes),
        ("sword", goods.icon(sword), words.name(sword.name), [blade]),
        ("materials", icons.TOKEN, tokens, []),
    ):
        lines = [(words(f"backpack.{key}"), style.CAPTION), (heading, style.HEADING)]
        _card(canvas, row, icon, [*lines, *((text, style.NOTE) for text in details)], zoom=1.5)
        row = row.moved(0, row.height + GAP)
    return row.top - GAP


def _quests(canvas: Canvas, box: Rect, contents: Contents) -> float:
    errand, words = contents.voyage.errand, contents.words
    if errand is None:
        canvas.panel(style.CARD, box)
        with canvas.moved(box.center_x, box.center_y - 30, zoom=2):
            for side, picture in zip((-1, 1), cast.GIVERS.values(), strict=True):
                canvas.put(cast.GROUND_SHADOW, 42 * side, 20)
                canvas.put(picture, 42 * side, 0)
                canvas.put(cast.EXCLAMATION, 42 * side, -35)
        y, room = box.center_y + 60, box.width - 30
        canvas.text(words("quests.none"), box.center_x, y, style.HEADING, max_width=room)
        return box.bottom
    quest = errand.quest
    giver = words("quests.giver", giver=words.name(quest.giver.name))
    count = words("hud.count", have=errand.have, need=quest.need)
    prize = words("quests.prize", beli=quest.beli, exp=quest.exp)
    row = box._replace(height=max((box.height - 3 * GAP) / 4, 72))
    for icon, caption, heading in (
        (cast.GIVERS[quest.giver], giver, words.name(quest.title)),
        (cast.enemy(quest.prey, angry=True), words("quests.goal"), words.goal(quest)),
        (icons.SCROLL, words("quests.progress"), count),
        (icons.PURSE, words("quests.reward"), prize),
    ):
        _card(canvas, row, icon, [(caption, style.CAPTION), (heading, style.HEADING)])
        if heading is count:
            bar = Rect(row.left + 170, row.center_y - 11, row.width - 194, 22)
            paint_bar(canvas, bar, errand.have / quest.need, GREEN)
        row = row.moved(0, row.height + GAP)
    return row.top - GAP


def _map(canvas: Canvas, box: Rect, contents: Contents) -> float:
    columns = 5 if box.width > 740 else 3 if box.width > 520 else 2
    width = (box.width + GAP) / columns - GAP
    rows = -(-len(ISLANDS) // columns)
    height = max((box.height + GAP) / rows - GAP, 158)
    for index, island in enumerate(ISLANDS):
        row, column = divmod(index, columns)
        cell = Rect(
            box.left + column * (width + GAP), box.top + row * (height + GAP), width, height
        )
        _island(canvas, cell, island, contents)
    return box.top + rows * (height + GAP) - GAP


def _island(canvas: Canvas, cell: Rect, island: Island, contents: Contents) -> None:
    words, pirate = contents.words, contents.voyage.pirate
    unlocked = pirate.level >= island.level
    canvas.panel(style.CARD if unlocked else style.FADED_CARD, cell)
    x, room = cell.center_x, cell.width - 14
    with canvas.moved(x, cell.top + (cell.height - 64) * 0.58, zoom=min(cell.height / 150, 1.35)):
        canvas.put(islands.miniature(island), 0, 0)
        if not unlocked:
            canvas.put(icons.LOCK, 32, 14)
        if island.contains(*pirate.position):
            canvas.put(icons.HAT, -26, 10)
    state = words("map.unlocked" if unlocked else "map.locked")
    for text, font, above in (
        (words.name(island.name), style.SMALL, 57),
        (words("world.level", level=island.level), style.NOTE, 38),
        (state, style.SMALL._replace(color=style.LEAF if unlocked else RED), 19),
    ):
        canvas.text(text, x, cell.bottom - above, font, max_width=room)


def _shop(canvas: Canvas, box: Rect, contents: Contents) -> float:
    words, pirate = contents.words, contents.voyage.pirate
    purse = words("hud.beli", beli=pirate.beli)
    intro = box._replace(width=box.width - canvas.measure(purse, style.BODY) - 44)
    lines = len(canvas.wrap(words("shop.text"), style.SMALL, intro.width))
    canvas.paragraph(words("shop.text"), intro.moved(2, 3), style.SMALL, align=LEFT)
    canvas.text(purse, box.right - 28, box.top + 13, style.BODY, align=RIGHT)
    canvas.put(icons.COIN, box.right - 12, box.top + 13)
    top = box.top + 14 + 20 * lines
    row = Rect(box.left, top, box.width, max((box.bottom - top + GAP) / len(PRICES) - GAP, 68))
    for name, item in contents.wares.items():
        ware, price = GOODS[name], PRICES[name]
        offer = words("shop.offer", price=price, detail=_quality(ware, words))
        text = [(words.name(name), style.HEADING), (offer, style.NOTE)]
        _card(canvas, row, goods.icon(ware), text, reserved=130)
        item.rect = Rect(row.right - 128, row.center_y - 22, 110, 40)
        item.label = words("shop.equipped" if pirate.has(ware) else "shop.buy")
        affordable = pirate.beli >= price
        fill = GREEN if pirate.has(ware) else GOLD if affordable else style.GREY
        paint_text_button(canvas, item, contents.menu, fill)
        row = row.moved(0, row.height + GAP)
    return row.top - GAP


def _quality(ware: Fruit | Sword, words: Words) -> str:
    if isinstance(ware, Fruit):
        return words(f"rarity.{ware.rarity.value}")
    return words("menu.power", power=ware.power)


def _card(
    canvas: Canvas,
    rect: Rect,
    icon: Drawing,
    lines: list[_Line],
    *,
    zoom: float = 1,
    reserved: float = 0,
) -> None:
    """An icon, and lines of text beside it that leave `reserved` free on the right."""
    canvas.panel(style.CARD, rect)
    indent = 28 + 54 * zoom
    with canvas.moved(rect.left + indent / 2, rect.center_y + 1, zoom):
        canvas.put(icon, 0, 0)
    y = rect.center_y - sum(font.size + 5 for _, font in lines) / 2
    for text, font in lines:
        middle, room = y + (font.size + 5) / 2, rect.width - indent - reserved - 12
        canvas.text(text, rect.left + indent, middle, font, align=LEFT, max_width=room)
        y += font.size + 5


SHOP = Page("shop", icons.CART, _shop)
PAGES = (
    Page("backpack", icons.BACKPACK, _backpack),
    Page("quests", icons.SCROLL, _quests),
    Page("map", icons.MAP, _map),
    SHOP,
)
