"""To be drawn."""

from arcade_suite.games.pixel_fruits.art.cast.body import Look
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.graphics.pictures import Drawing

LOOKS: dict[str, Look] = {}
GIVERS: dict[Theme, Drawing] = {}
