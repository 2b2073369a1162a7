"""The fighters, enlarged inside a frame. The arena's own camera never moves."""

from arcade_suite.core.geometry import Rect, clamp
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, FLOOR, MIDDLE
from arcade_suite.games.fighters.views.layout import SHAKE_MARGIN, Lens
from arcade_suite.games.fighters.views.world import WorldView
from arcade_suite.graphics.canvas import Canvas, Painter


def paint_close_up(
    canvas: Canvas, lens: Lens, scenery: Painter, world: WorldView, match: Match, dim: float = 0
) -> None:
    """It splits in two, without a jump, when the fighters are too far apart for one view."""
    frame, half = lens.frame, lens.frame.width / 2 / lens.zoom
    placed = zip(world.sprites, world.places(canvas), strict=True)
    (left, one), (right, other) = sorted((x + each.lie, each.player) for each, (x, _) in placed)
    middle = clamp((left + right) / 2, half, ARENA_WIDTH - half)
    lead = half - match.tuning.width * 1.15
    first = max(min(middle, left + lead), half)
    second = min(max(middle, right - lead), ARENA_WIDTH - half)
    side = frame._replace(width=frame.width / 2)
    panes = [(side, first, [one]), (side.moved(side.width, 0), second, [other])]
    for pane, x, players in panes if second > first else [(frame, middle, [0, 1])]:
        with canvas.clipped(pane), canvas.moved(*world.feedback.shake.offset):
            # The scenery is far away, so it slides less. Its ends meet the arena's.
            with canvas.moved(lens.slide * (MIDDLE - x) / (MIDDLE - half), 0):
                canvas.backdrop(scenery, lens.scenery)
            if dim:
                canvas.fill(frame.inset(-SHAKE_MARGIN), "#0a0820", dim)
            with canvas.moved(
                frame.center_x - x * lens.zoom, lens.floor - FLOOR * lens.zoom, lens.zoom
            ):
                world.paint_actors(canvas, match, lens.zoom, players)
    if second > first:
        seam = Rect.around(*frame.center, min((second - first) / 6, 6), frame.height)
        canvas.fill(seam, "#ffffff")
