"""The bosses. A new one is a file here and a line in `BOSSES`."""

from arcade_suite.games.framehopper.levels.model import BossKind
from arcade_suite.games.framehopper.rules.bosses.bat_maestro import BatMaestro
from arcade_suite.games.framehopper.rules.bosses.boss import Boss
from arcade_suite.games.framehopper.rules.bosses.burrow_baron import BurrowBaron
from arcade_suite.games.framehopper.rules.bosses.captain_crabclaw import CaptainCrabclaw
from arcade_suite.games.framehopper.rules.bosses.director import Director
from arcade_suite.games.framehopper.rules.bosses.pigeon_don import PigeonDon

BOSSES: dict[BossKind, type[Boss]] = {
    BossKind.BURROW_BARON: BurrowBaron,
    BossKind.PIGEON_DON: PigeonDon,
    BossKind.BAT_MAESTRO: BatMaestro,
    BossKind.CAPTAIN_CRABCLAW: CaptainCrabclaw,
    BossKind.DIRECTOR: Director,
}
