"""The backdrop of each chapter, and the clouds that drift over them all."""

from arcade_suite.games.fruit_drop.art.scenery.archipelago import archipelago
from arcade_suite.games.fruit_drop.art.scenery.bay import bay
from arcade_suite.games.fruit_drop.art.scenery.beach import beach
from arcade_suite.games.fruit_drop.art.scenery.carnival import carnival
from arcade_suite.games.fruit_drop.art.scenery.creek import creek
from arcade_suite.games.fruit_drop.art.scenery.dam import dam
from arcade_suite.games.fruit_drop.art.scenery.fair import fair
from arcade_suite.games.fruit_drop.art.scenery.grotto import grotto
from arcade_suite.games.fruit_drop.art.scenery.lighthouse import lighthouse
from arcade_suite.games.fruit_drop.art.scenery.market import market
from arcade_suite.games.fruit_drop.art.scenery.orchard import orchard
from arcade_suite.games.fruit_drop.art.scenery.sky import CLOUDS
from arcade_suite.games.fruit_drop.art.scenery.temple import temple
from arcade_suite.games.fruit_drop.art.scenery.view import View
from arcade_suite.games.fruit_drop.art.scenery.volcano import volcano
from arcade_suite.games.fruit_drop.art.scenery.waterfall import waterfall
from arcade_suite.games.fruit_drop.art.scenery.wreck import wreck

__all__ = ["CLOUDS", "PLACES", "View"]

PLACES = (
    beach,
    creek,
    grotto,
    dam,
    volcano,
    fair,
    bay,
    orchard,
    wreck,
    archipelago,
    market,
    lighthouse,
    waterfall,
    temple,
    carnival,
)
"""In the order of the chapters. Each gives its props, back to front, for a `View`. The first is
the sky."""
