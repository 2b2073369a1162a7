"""World 5: the midnight studio mansion."""

from arcade_suite.games.framehopper.art.theme import ThemeArt
from arcade_suite.games.framehopper.art.themes.mansion import (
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
        Kind.WALKER: enemies.COLONEL_KERNEL,
        Kind.HOPPER: enemies.HAT_TRICK,
        Kind.FLYER: enemies.UNDERSTUDY,
        Kind.CHARGER: enemies.SIR_STUNT,
        Kind.THROWER: enemies.HECKLER,
        Kind.SWIMMER: enemies.CLOCKFIN,
        Kind.ROLLER: enemies.OUTTAKE,
        Kind.CHASER: enemies.THE_EDITOR,
    },
    gadgets=gadgets.GADGETS,
    missile=enemies.TOMATO,
    platform=terrain.MARQUEE,
)
