"""World 3: the crystal cave."""

from arcade_suite.games.framehopper.art.theme import ThemeArt
from arcade_suite.games.framehopper.art.themes.cave import (
    backdrop,
    decor,
    enemies,
    gadgets,
    terrain,
)
from arcade_suite.games.framehopper.levels.kinds import Kind

ART = ThemeArt(
    terrain=terrain.TERRAIN,
    backdrop=backdrop.BACKDROP,
    decor=decor.DECOR,
    skins={
        Kind.WALKER: enemies.WICKET,
        Kind.HOPPER: enemies.CRICKLE,
        Kind.FLYER: enemies.PIPSQUEAK,
        Kind.CHARGER: enemies.RATTLER,
        Kind.THROWER: enemies.KNOCKER,
        Kind.SWIMMER: enemies.GILLY,
        Kind.ROLLER: enemies.GEODE,
        Kind.CHASER: enemies.GRINDWORM,
    },
    gadgets=gadgets.GADGETS,
    missile=enemies.RUBY,
    platform=terrain.PLATFORM,
)
