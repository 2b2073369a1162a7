"""A match on screen: the arena, the two fighters and what flies off them."""

from arcade_suite.games.fighters.art import shared
from arcade_suite.games.fighters.rules.match import Match
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, FLOOR
from arcade_suite.games.fighters.views.feedback import Feedback
from arcade_suite.games.fighters.views.layout import SHAKE_MARGIN
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.games.fighters.views.sprite import FighterSprite
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.host import Host
from arcade_suite.stage.motion import Motion


class WorldView:
    def __init__(self, host: Host, look: Look, match: Match) -> None:
        self.sprites = [FighterSprite(fighter, host.settings) for fighter in match.fighters]
        self.feedback = Feedback(host, self.sprites, look.colors)
        self._look, self._motion = look, Motion()

    def tick(self, match: Match) -> None:
        self._motion.remember((each.player, (each.x, each.y)) for each in self.sprites)
        for sprite in self.sprites:
            sprite.tick(match.fighters[sprite.player], match.fighters[1 - sprite.player])
        self.feedback.tick()

    def paint(self, canvas: Canvas, match: Match) -> None:
        look, layout, sprites = self._look, self._look.layout, self.sprites
        left = (canvas.width - ARENA_WIDTH * layout.zoom) / 2
        places = [self._motion.place(s.player, (s.x, s.y), canvas.blend) for s in sprites]
        with canvas.moved(*self.feedback.shake.offset):
            canvas.backdrop(look.paint_scenery, canvas.rect.inset(-SHAKE_MARGIN))
            with canvas.moved(left, layout.floor - FLOOR * layout.zoom, layout.zoom):
                for place in places:
                    shared.paint_shadow(canvas, *place, match.tuning.width * 1.25)
                # Whoever is attacking comes last, so that their strike is never hidden.
                for each in sorted(match.fighters, key=lambda f: sprites[f.player].extension(f)):
                    look.paint_fighter(canvas, each, sprites, places[each.player])
                self.feedback.particles.paint(canvas)
        canvas.flush()
