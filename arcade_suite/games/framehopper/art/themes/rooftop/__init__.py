"""World 2: the Bricktop rooftops by moonlight."""

from arcade_suite.games.framehopper.art.theme import ThemeArt
from arcade_suite.games.framehopper.art.themes.rooftop import (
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
        Kind.WALKER: enemies.GOON,
        Kind.HOPPER: enemies.SOCKHOP,
        Kind.FLYER: enemies.SPITEKITE,
        Kind.CHARGER: enemies.TOMCAT,
        Kind.THROWER: enemies.BINJAMIN,
        Kind.SWIMMER: enemies.DUNKLING,
        Kind.ROLLER: enemies.TINNY,
        Kind.CHASER: enemies.OLD_SMOGGY,
    },
    gadgets=gadgets.GADGETS,
    missile=enemies.APPLE_CORE,
    platform=terrain.PLATFORM,
)
