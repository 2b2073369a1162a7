"""World 4: Splash pier lagoon."""

from arcade_suite.games.framehopper.art.theme import ThemeArt
from arcade_suite.games.framehopper.art.themes.lagoon import (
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
        Kind.WALKER: enemies.PAILBACK,
        Kind.HOPPER: enemies.CLACKER,
        Kind.FLYER: enemies.SKUA,
        Kind.CHARGER: enemies.BLUBBER,
        Kind.THROWER: enemies.OCTOLOB,
        Kind.SWIMMER: enemies.LAMPJAW,
        Kind.ROLLER: enemies.BEACH_BULLY,
        Kind.CHASER: enemies.FINNEGAN,
    },
    gadgets=gadgets.GADGETS,
    missile=enemies.COCONUT,
    platform=terrain.RAFT,
)
