"""A match on screen: the arena, the two fighters and what flies off them."""

from collections.abc import Callable, Sequence

from arcade_suite.core.geometry import Point
from arcade_suite.games.fighters.art import shared
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, FLOOR
from arcade_suite.games.fighters.views.ending import endings
from arcade_suite.games.fighters.views.feedback import Feedback
from arcade_suite.games.fighters.views.layout import SHAKE_MARGIN
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.games.fighters.views.sprite import FighterSprite
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.host import Host
from arcade_suite.stage.motion import Motion


class WorldView:
    def __init__(self, host: Host, look: Look, match: Match, *, is_replay: bool = False) -> None:
        self.sprites = [FighterSprite(fighter, host.settings) for fighter in match.fighters]
        self.feedback = Feedback(host, self.sprites, look.colors, is_replay=is_replay)
        self.overlay: Callable[[Canvas, Match, float], None] | None = None
        """Paints over the fighters, in the arena's units and at some zoom."""
        self._look, self._motion = look, Motion()

    def end(self, match: Match) -> None:
        """From now on the fighters move by themselves."""
        for sprite, ending in zip(self.sprites, endings(match), strict=True):
            sprite.ending = ending

    def tick(self, match: Match) -> None:
        self._motion.remember((each.player, (each.x, each.y)) for each in self.sprites)
        for sprite in self.sprites:
            sprite.tick(match)
        self.feedback.tick()

    def places(self, canvas: Canvas) -> list[Point]:
        return [self._motion.place(s.player, (s.x, s.y), canvas.blend) for s in self.sprites]

    def paint(self, canvas: Canvas, match: Match) -> None:
        layout = self._look.layout
        left = (canvas.width - ARENA_WIDTH * layout.zoom) / 2
        with canvas.moved(*self.feedback.shake.offset):
            canvas.backdrop(self._look.paint_scenery, canvas.rect.inset(-SHAKE_MARGIN))
            self._look.paint_sign(canvas)
            with canvas.moved(left, layout.floor - FLOOR * layout.zoom, layout.zoom):
                self.paint_actors(canvas, match, layout.zoom)

    def paint_actors(
        self, canvas: Canvas, match: Match, zoom: float, players: Sequence[int] = (0, 1)
    ) -> None:
        """In the arena's units."""
        sprites, fighters, places = self.sprites, match.fighters, self.places(canvas)
        for player in players:
            x, y = places[player]
            shared.paint_shadow(canvas, x + sprites[player].lie, y, match.tuning.width * 1.25)
        self._look.paint_names(canvas, sprites, places, zoom, players)
        # Whoever is attacking comes last, so that their strike is never hidden.
        for player in sorted(players, key=lambda each: sprites[each].extension(fighters[each])):
            self._look.paint_fighter(canvas, fighters[player], sprites[player], places[player])
        self.feedback.particles.paint(canvas)
        if self.overlay is not None:
            self.overlay(canvas, match, zoom)
