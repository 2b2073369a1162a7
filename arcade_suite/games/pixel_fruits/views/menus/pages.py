"""What the Backpack, Quests, Map and Shop menus hold."""

from collections.abc import Callable
from typing import NamedTuple

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.art import cast, goods, icons, islands, marks, skills
from arcade_suite.games.pixel_fruits.art.shapes import GOLD, GREEN, OCEAN, PARCHMENT, RED
from arcade_suite.games.pixel_fruits.levels.catalogue import GOODS, SWORDS, Fruit, Goods
from arcade_suite.games.pixel_fruits.levels.model import Island
from arcade_suite.games.pixel_fruits.number_format import short
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.menus.cards import paint_card, paint_row
from arcade_suite.games.pixel_fruits.views.widgets import paint_bar, paint_text_button
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.graphics.text import LEFT, RIGHT
from arcade_suite.stage.menu import Item, Menu

GAP = 10
_RARITIES = {1: "rarer", 0: "as_rare", -1: "commoner"}
_MOST_TICKS = 6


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
    fruit, sword, tokens = pirate.fruit, pirate.sword, tuning.bandit_tokens(pirate.level)
    height = max((box.height - 2 * GAP) / 3, 104)
    rows = [Rect(box.left, box.top + n * (height + GAP), box.width, height) for n in range(3)]

    def slot(row: Rect, key: str, icon: Drawing, color: str, name: str, *notes: str) -> Rect:
        lines = [(words(f"backpack.{key}"), style.CAPTION), (name, style.HEADING)]
        return paint_card(canvas, row, icon, color, [*lines, *((n, style.NOTE) for n in notes)])

    if fruit is None:
        note = words("backpack.no_fruit", level=tuning.FIRST_FRUIT_LEVEL)
        slot(rows[0], "fruit", icons.NO_FRUIT, PARCHMENT, words("hud.no_fruit"), note)
    else:
        name = f"{words.name(fruit.name)} • {quality(fruit, words)}"
        notes = [_skill(fruit, skill, contents) for skill in tuning.SKILLS]
        spare = slot(rows[0], "fruit", goods.icon(fruit), fruit.color, name, *notes)
        paint_row(canvas, spare, [skills.emblem(fruit, skill.slot) for skill in tuning.SKILLS])
    note = words("backpack.sword_damage", power=sword.power, damage=pirate.sword_damage)
    spare = slot(rows[1], "sword", goods.icon(sword), sword.color, words.name(sword.name), note)
    if spare.width > 200:
        gauge = Rect(spare.right - 196, spare.center_y - 10, 190, 20)
        paint_bar(canvas, gauge, sword.power / max(s.power for s in SWORDS.values()), GOLD)
    spare = slot(rows[2], "materials", icons.TOKEN, RED, words("backpack.tokens", count=tokens))
    paint_row(canvas, spare, [icons.TOKEN] * min(tokens, 8), step=30)
    return rows[2].bottom


def _skill(fruit: Fruit, skill: tuning.Skill, contents: Contents) -> str:
    words, damage = contents.words, skill.damage(contents.voyage.pirate.level)
    name = words.name(fruit.skills[skill.slot])
    return words("backpack.skill", key=words.control(skill.action), skill=name, damage=damage)


def _quests(canvas: Canvas, box: Rect, contents: Contents) -> float:
    errand, words = contents.voyage.log.errand, contents.words
    if errand is None:
        _no_quest(canvas, box, contents)
        return box.bottom
    quest, prey = errand.quest, cast.portrait(errand.quest.prey)
    height = max((box.height - 3 * GAP) / 4, 72)
    rows = [Rect(box.left, box.top + n * (height + GAP), box.width, height) for n in range(4)]

    def entry(row: Rect, icon: Drawing, color: str, caption: str, text: str) -> Rect:
        return paint_card(
            canvas, row, icon, color, [(caption, style.CAPTION), (text, style.HEADING)]
        )

    giver = words("quests.giver", giver=words.name(errand.giver.name))
    entry(rows[0], cast.GIVERS[errand.giver.look], OCEAN, giver, words.name(quest.title))
    entry(rows[1], prey, RED, words("quests.goal"), words.goal(quest))
    count = words("hud.count", have=errand.have, need=quest.need)
    spare = entry(rows[2], icons.SCROLL, GREEN, words("quests.progress"), count)
    if quest.need <= _MOST_TICKS:
        paint_row(canvas, spare, [icons.TICK] * errand.have + [prey] * (quest.need - errand.have))
    elif spare.width > 120:
        paint_bar(
            canvas,
            Rect(spare.left, spare.center_y - 10, spare.width, 20),
            errand.have / quest.need,
            GREEN,
        )
    prize = words("quests.prize", beli=short(quest.beli), exp=short(quest.exp))
    if (extra := quest.prize or quest.prey.prize) and quest.title not in contents.voyage.log.done:
        prize = words("quests.extra", goods=words.name(extra.name), rest=prize)
    entry(rows[3], icons.PURSE, GOLD, words("quests.reward"), prize)
    return rows[3].bottom


def _no_quest(canvas: Canvas, box: Rect, contents: Contents) -> None:
    """Whom the arrow points to."""
    x, y, words = box.center_x, box.center_y - 16, contents.words
    if giver := contents.voyage.objective.giver:
        with canvas.moved(x, y, zoom=2):
            canvas.put(marks.GROUND_SHADOW, 0, 20)
            canvas.put(cast.GIVERS[giver.look], 0, 0)
            canvas.put(marks.EXCLAMATION, 0, -38)
    objective = words.objective(contents.voyage, contents.voyage.objective)
    canvas.text(objective, x, y + 80, style.SMALL, max_width=box.width - 30)
    canvas.text(
        words("quests.none"), box.center_x, y + 140, style.HEADING, max_width=box.width - 30
    )


def _map(canvas: Canvas, box: Rect, contents: Contents) -> float:
    columns = 5 if box.width > 700 else 4 if box.width > 600 else 2
    width = (box.width + GAP) / columns - GAP
    charted = contents.voyage.sea.islands
    rows = -(-len(charted) // columns)
    height = max((box.height + GAP) / max(rows, 2) - GAP, 158)
    for index, island in enumerate(charted):
        row, column = divmod(index, columns)
        cell = Rect(
            box.left + column * (width + GAP), box.top + row * (height + GAP), width, height
        )
        _island(canvas, cell, island, contents)
    return box.top + rows * (height + GAP) - GAP


def _island(canvas: Canvas, cell: Rect, island: Island, contents: Contents) -> None:
    words, voyage, pirate = contents.words, contents.voyage, contents.voyage.pirate
    unlocked = pirate.level >= island.level
    canvas.panel(style.CARD if unlocked else style.FADED_CARD, cell)
    sea = Rect(cell.left + 8, cell.top + 8, cell.width - 16, cell.height - 78)
    canvas.panel(style.flat(OCEAN if unlocked else "#a9c3d1", 8, 0), sea)
    x, room = cell.center_x, cell.width - 14
    with canvas.moved(x, sea.top + sea.height * 0.58, zoom=min(sea.height / 82, 1.28)):
        canvas.put(islands.miniature(island), 0, 0)
        if not unlocked:
            canvas.put(icons.LOCK, 32, 14)
        if island is voyage.island:
            canvas.put(icons.HAT, -26, 10)
    captains = (
        kind
        for kind, at in voyage.sea.captains.values()
        if voyage.sea.nearest_island(*at) is island
    )
    if captain := next(captains, None):
        has_fallen = captain.kind in voyage.log.fallen
        with canvas.moved(sea.right - 26, sea.top + 32, zoom=0.66):
            canvas.put(cast.portrait(captain), 0, 0, alpha=0.5 if has_fallen else 1)
            if has_fallen:
                canvas.put(icons.TICK, 0, 4)
    state = words("map.unlocked" if unlocked else "map.locked")
    for text, font, above in (
        (words.name(island.name), style.SMALL, 57),
        (words("world.level", level=island.level), style.NOTE, 38),
        (state, style.SMALL._replace(color=style.LEAF if unlocked else RED), 19),
    ):
        canvas.text(text, x, cell.bottom - above, font, max_width=room)


def _shop(canvas: Canvas, box: Rect, contents: Contents) -> float:
    words, pirate = contents.words, contents.voyage.pirate
    purse = words("hud.beli", beli=short(pirate.beli))
    intro = _shop_intro(canvas, box, contents)
    canvas.paragraph(words("shop.text"), intro.moved(2, 3), style.SMALL, align=LEFT)
    canvas.text(purse, box.right - 28, box.top + 13, style.BODY, align=RIGHT)
    canvas.put(icons.COIN, box.right - 12, box.top + 13)
    rows = shop_rows(canvas, box, contents)
    for (name, item), row in zip(contents.wares.items(), rows, strict=True):
        ware, price = GOODS[name], contents.voyage.stock[name]
        offer = words(
            "shop.offer" if price else "shop.won", price=short(price), detail=quality(ware, words)
        )
        text = [(words.name(name), style.HEADING), (offer, style.NOTE)]
        if (old := pirate.replaced_by(ware)) and old is not ware:
            gain = pirate.gain_from(ware)
            key = (
                "shop.power"
                if not isinstance(ware, Fruit)
                else f"shop.{_RARITIES[(gain > 0) - (gain < 0)]}"
            )
            color = style.LEAF if gain > 0 else RED if gain < 0 else style.MUTED
            text.append(
                (
                    words(key, gain=f"{gain:+}", old=words.name(old.name)),
                    style.SMALL._replace(color=color),
                )
            )
        paint_card(canvas, row, goods.icon(ware), ware.color, text, reserved=130)
        fill = GREEN if pirate.has(ware) else GOLD if pirate.beli >= price else style.GREY
        paint_text_button(canvas, item, contents.menu, fill)
    return rows[-1].bottom


def shop_rows(canvas: Canvas, box: Rect, contents: Contents) -> list[Rect]:
    intro = _shop_intro(canvas, box, contents)
    top = (
        box.top + 14 + 20 * len(canvas.wrap(contents.words("shop.text"), style.SMALL, intro.width))
    )
    count = len(contents.wares)
    height = max((box.bottom - top + GAP) / max(count, 5) - GAP, 74)
    return [Rect(box.left, top + n * (height + GAP), box.width, height) for n in range(count)]


def _shop_intro(canvas: Canvas, box: Rect, contents: Contents) -> Rect:
    purse = contents.words("hud.beli", beli=short(contents.voyage.pirate.beli))
    return box._replace(width=box.width - canvas.measure(purse, style.BODY) - 44)


def quality(ware: Goods, words: Words) -> str:
    if isinstance(ware, Fruit):
        return words(f"rarity.{ware.rarity.value}")
    return words("menu.power", power=ware.power)


SHOP = Page("shop", icons.CART, _shop)
PAGES = (
    Page("backpack", icons.BACKPACK, _backpack),
    Page("quests", icons.SCROLL, _quests),
    Page("map", icons.MAP, _map),
    SHOP,
)
