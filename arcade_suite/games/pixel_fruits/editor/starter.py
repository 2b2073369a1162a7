"""The sea that `level new` begins with: two islands, three quests and a captain."""

from dataclasses import replace

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.levels.bestiary import BESTIARY
from arcade_suite.games.pixel_fruits.levels.catalogue import GOODS
from arcade_suite.games.pixel_fruits.levels.model import (
    Giver,
    Home,
    Island,
    Prop,
    Quest,
    Sea,
    Theme,
)
from arcade_suite.games.pixel_fruits.levels.vocabulary import COLORS

_BANDIT, _MONKEY = BESTIARY["bandit"], BESTIARY["monkey"]
_KING = replace(
    _MONKEY,
    kind="King Coconut",
    name="King Coconut",
    level=12,
    hp=2400,
    beli=800,
    exp=600,
    damage=14,
    sight=110,
    size=2,
    color="#e0a030",
    captain=True,
    prize=GOODS["Flame Fruit"],
)
_LUNCH = Quest(
    "Stolen Lunch",
    _BANDIT,
    need=3,
    beli=300,
    exp=900,
    offer="Bandits ran off with my sandwiches. Catch three before they reach the cheese.",
    thanks="Only slightly bitten! Row east to Pip, who has worse trouble than I do.",
)
_BUSINESS = Quest(
    "Monkey Business",
    _MONKEY,
    need=4,
    beli=600,
    exp=2600,
    prize=GOODS["Coral Saber"],
    offer="The monkeys have unpicked my sail to make hammocks. Wake up four of them.",
    thanks="That's the sail. Now, their king is wearing my compass as a crown.",
)
_CROWN = Quest(
    "The Compass Crown",
    _KING,
    need=1,
    beli=1500,
    exp=1000,
    offer="King Coconut is big, but he is slow. Keep moving, and bring back my compass.",
    thanks="North at last! I had been going round this island for weeks.",
)
_TREES = {Theme.JUNGLE: "jungle-tree", Theme.FROZEN: "ice", Theme.FISHFOLK: "coral"}
_LANDMARKS = dict(
    zip(
        Theme,
        (
            "flag",
            "idol",
            "pyramid",
            "igloo",
            "temple",
            "volcano",
            "wreck",
            "clam",
            "castle",
            "pagoda",
        ),
        strict=True,
    )
)


def starter(name: str, theme: Theme) -> Sea:
    """`theme` is the second island's."""
    tree, wares = _TREES.get(theme, "tree"), {"Coral Saber": 900, "Vine Fruit": 1200}
    return Sea(
        name,
        Rect(0, 0, 1500, 900),
        spawn=(290, 540),
        islands=(
            Island("Picnic Cove", 1, 400, 520, (260, 190), COLORS[Theme.STARTER], Theme.STARTER),
            Island("Coconut Rock", 5, 1130, 370, (240, 165), COLORS[theme], theme, wares),
        ),
        givers=(
            Giver("Skipper Mo", Theme.STARTER, (215, 470), 1, (_LUNCH,), GOODS["Stretch Fruit"]),
            Giver("Lookout Pip", theme, (850, 385), 5, (_BUSINESS, _CROWN)),
        ),
        homes=(
            *(Home(_BANDIT, at) for at in ((505, 425), (585, 495), (545, 590), (470, 660))),
            *(Home(_MONKEY, at) for at in ((1060, 300), (1075, 400), (1090, 480), (1170, 450))),
            Home(_KING, (1280, 360)),
        ),
        docks=(Rect(60, 465, 198, 48), Rect(800, 380, 132, 48)),
        props=(
            Prop("flag", 340, 440),
            Prop("bandit-tent", 470, 510),
            Prop("barrel", 420, 520),
            Prop("crate", 275, 445),
            Prop("rock", 370, 660),
            *(Prop("tree", *at) for at in ((300, 385), (420, 370), (230, 620))),
            Prop(_LANDMARKS[theme], 1170, 300),
            *(Prop(tree, *at) for at in ((985, 290), (1280, 285), (990, 470), (1260, 480))),
        ),
        ending="With a whole sail and a true compass, any sea is yours. Chart the next one!",
    )
