"""World 1: sunny meadow slopes."""

from arcade_suite.games.framehopper.art.theme import ThemeArt
from arcade_suite.games.framehopper.art.themes.meadow import (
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
        Kind.WALKER: enemies.GRUMBUG,
        Kind.HOPPER: enemies.PLUMTOAD,
        Kind.FLYER: enemies.BUMBLER,
        Kind.CHARGER: enemies.TUSKER,
        Kind.THROWER: enemies.CHUCKER,
        Kind.SWIMMER: enemies.NIPPER,
        Kind.ROLLER: enemies.WHIRLY,
        Kind.CHASER: enemies.MOWLER,
    },
    gadgets=gadgets.GADGETS,
    missile=enemies.ACORN,
    platform=terrain.PLATFORM,
)
