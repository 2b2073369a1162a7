"""Dresses the shared poses as one character."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from arcade_suite.games.framehopper.art.cast import poses
from arcade_suite.games.framehopper.art.kit import (
    Animation,
    Colors,
    Placed,
    centered,
    columns,
    mirrored,
    outlined,
    shape,
    sprite,
    stack,
    tile,
)
from arcade_suite.graphics.pictures import PixelArt


class Pose(Enum):
    IDLE = auto()
    BLINK = auto()
    RUN = auto()
    JUMP = auto()
    FALL = auto()
    SKID = auto()
    DUCK = auto()
    SLIDE = auto()
    SWIM = auto()
    HURT = auto()
    VICTORY = auto()
    GLIDE = auto()
    SPIN = auto()
    CLING = auto()
    SLUMP = auto()
    CLIMB = auto()


FOCUSED, SHUT, PAINED, GLAD = columns("""
KKK..KK  .......  KK...KK  .KK..KK
.WKK.KW  .......  ..K.K..  .WK..WK
.WK..KW  KKK..KK  KK...KK  .......
.......  .......  .......  .KKKKK.
..sKKs.  ..sKKs.  ..KKK..  .sKRRK.
.......  .......  ..KrK..  ...KK..
""")

FRIENDLY = """
.KK..KK
.WK..WK
.KK..KK
I......
..K..K.
...KK..
"""


@dataclass(frozen=True)
class Costume:
    head: str
    """With no face, and `@` at the chin."""
    rear_head: str
    """Seen from behind, with `@` at the nape, just right of the middle."""
    colors: Colors
    """For the digits of the poses, and any letters of its own."""
    portrait: PixelArt
    face: str = FRIENDLY
    back: tuple[Placed, ...] = ()
    """What is worn behind the body, placed from the neck: at rest, and then on the move."""
    rear_worn: tuple[Placed, ...] = ()
    """What covers the body when it is seen from behind, placed from the neck."""
    overhead: Placed | None = None
    """What is held up while gliding."""

    @cached_property
    def icon(self) -> PixelArt:
        return centered(self._head(self.face))

    @cached_property
    def animations(self) -> dict[Pose, Animation]:
        def frames(grid: str, face: str = self.face, *, dip: int = 0) -> list[PixelArt]:
            moving = grid not in (poses.STAND, poses.DUCK, poses.VICTORY, poses.CLING)
            return [self._dress(body, face, dip, moving) for body in columns(grid)]

        stand, spin = frames(poses.STAND), frames(poses.SPIN, GLAD)
        glide = frames(poses.GLIDE)
        if self.overhead:
            glide = [stack(self.overhead, (frame, 0, 0)) for frame in glide]
        return {
            Pose.IDLE: Animation(stand + frames(poses.STAND, dip=1), 32),
            Pose.BLINK: Animation(frames(poses.STAND, SHUT)),
            Pose.RUN: Animation(frames(poses.RUN), 6),
            Pose.JUMP: Animation(frames(poses.JUMP)),
            Pose.FALL: Animation(frames(poses.FALL)),
            Pose.SKID: Animation(frames(poses.SKID)),
            Pose.DUCK: Animation(frames(poses.DUCK, dip=3)),
            Pose.SLIDE: Animation(frames(poses.SLIDE, dip=2)),
            Pose.SWIM: Animation(frames(poses.SWIM, dip=1), 12),
            Pose.HURT: Animation(frames(poses.HURT, PAINED)),
            Pose.VICTORY: Animation(frames(poses.VICTORY, GLAD), 14),
            Pose.SLUMP: Animation(
                [*frames(poses.SLIDE, SHUT, dip=1), *frames(poses.SLIDE, SHUT, dip=2)], 40
            ),
            Pose.GLIDE: Animation(glide),
            Pose.SPIN: Animation(spin + [mirrored(frame) for frame in spin], 3),
            Pose.CLING: Animation(frames(poses.CLING)),
            Pose.CLIMB: Animation([self._from_behind(body) for body in columns(poses.CLIMB)], 8),
        }

    def _head(self, face: str) -> PixelArt:
        return outlined(stack((self._bare_head(self.head), 0, 0), (tile(face), -3, -6)))

    def _bare_head(self, grid: str) -> PixelArt:
        """Anchored just under its `@`."""
        x, y = _marker(grid)
        return PixelArt(shape(grid.replace("@", "S"), self.colors).image, (x, y + 1))

    def _body(self, grid: str) -> tuple[PixelArt, int, int]:
        """A body, and where its neck is from its feet."""
        body = sprite(grid, {**self.colors, "@": self.colors["1"]})
        column, row = _marker(grid)
        return body, column + 1 - body.anchor[0], row + 1 - body.anchor[1]

    def _from_behind(self, grid: str) -> PixelArt:
        body, x, y = self._body(grid)
        worn = [(art, x + dx, y + dy) for art, dx, dy in self.rear_worn]
        return stack((body, 0, 0), *worn, (outlined(self._bare_head(self.rear_head)), x, y))

    def _dress(self, grid: str, face: str, dip: int, moving: bool) -> PixelArt:
        body, x, y = self._body(grid)
        worn = self.back[-1:] if moving else self.back[:1]
        # Nothing that is worn may hang below the feet.
        behind = [(art, x + dx, min(y + dy, 0)) for art, dx, dy in worn]
        return stack(*behind, (body, 0, 0), (self._head(face), x, y - 1 + dip))


def _marker(grid: str) -> tuple[int, int]:
    return next((row.index("@"), y) for y, row in enumerate(grid.split()) if "@" in row)
