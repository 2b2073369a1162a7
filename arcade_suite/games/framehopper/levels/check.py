"""The design checks of `level check`: mistakes that show without playing."""

from collections.abc import Iterator

from arcade_suite.core.problems import Problem, Severity
from arcade_suite.games.framehopper.levels.draft import Draft
from arcade_suite.games.framehopper.levels.flags import WET
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import Level, Thing
from arcade_suite.games.framehopper.levels.tiles import CHANGING, SOLIDS, Tile

_PRIZES = (Kind.CARROT, Kind.BALLOON, Kind.KEY, Kind.REEL)
_INTANGIBLE = (Kind.SPOTLIGHT, Kind.SCROLL, Kind.ZIP)
_RESPAWN_POINTS = (Kind.START, Kind.CHECKPOINT)


def check(draft: Draft) -> list[Problem]:
    """All that is wrong: with the file, with the cast, then with each thing from left to right."""
    if draft.level is None:
        return draft.problems
    level = draft.level
    # With a tileset or template lost, the start and the exit may well be in the map.
    problems = [*draft.problems, *(_cast(draft, level) if draft.complete else ())]
    for thing in level.things:
        if found := _placement(level, thing):
            problems.append(draft.about(thing, *found))
    return problems


def _cast(draft: Draft, level: Level) -> Iterator[Problem]:
    if not level.all(Kind.START):
        yield Problem(Severity.ERROR, "no start; place one where the hero begins (@ in ASCII)")
    if not level.all(Kind.EXIT) and not level.all(Kind.BOSS):
        yield Problem(Severity.ERROR, "no exit; place one (E in ASCII), or a boss to beat")
    yield from _gadgets(draft, level)
    for kind in (Kind.START, Kind.BOSS):
        for extra in level.all(kind)[1:]:
            yield draft.about(extra, Severity.ERROR, f"a second {kind}; a level takes only one")


def _gadgets(draft: Draft, level: Level) -> Iterator[Problem]:
    """Those that lack their other half."""
    tiles, ways = set().union(*level.tiles), level.doorways()
    has_blocks = bool(tiles & {Tile.RED_BLOCK, Tile.BLUE_BLOCK})
    for door in level.all(Kind.DOOR):
        if door not in ways:
            message = "this door leads nowhere; add another, or pick one as its 'to'"
            yield draft.about(door, Severity.WARNING, message)
    for sign in level.all(Kind.SIGN):
        if not sign.text:
            yield draft.about(sign, Severity.WARNING, "this sign has no text")
    for lacks, message in (
        (Tile.LOCK in tiles and not level.all(Kind.KEY), "there is a lock, but no key"),
        (level.all(Kind.KEY) and Tile.LOCK not in tiles, "there is a key, but no lock"),
        (has_blocks and not level.all(Kind.SWITCH), "there are red or blue blocks, but no switch"),
        (level.all(Kind.SWITCH) and not has_blocks, "there is a switch, but no red or blue block"),
        (Tile.PHANTOM in tiles and not level.all(Kind.SPOTLIGHT), "the phantoms have no spotlight"),
        (level.all(Kind.TRAP) and not level.all(Kind.CHASER), "there is a trap, but no chaser"),
        (
            tiles == {Tile.EMPTY},
            "there is no ground; give a visible layer or its tiles the class 'solid'",
        ),
    ):
        if lacks:
            yield Problem(Severity.WARNING, message)


def _placement(level: Level, thing: Thing) -> tuple[Severity, str] | None:
    column, row, kind = thing.column, thing.row, thing.kind
    tile = level.tile(column, row)
    if not (0 <= column < level.width and 0 <= row < level.height):
        return Severity.ERROR, f"the {kind} is outside the map"
    if tile in SOLIDS and kind not in _INTANGIBLE and not (tile in CHANGING and kind in _PRIZES):
        return Severity.ERROR, f"the {kind} is inside a wall"
    if kind is Kind.SWIMMER and not tile.row.flags & WET:
        return Severity.WARNING, "the swimmer is out of water"
    if kind in _RESPAWN_POINTS:
        if level.tile(column, row - 1) in SOLIDS:
            return Severity.WARNING, f"the hero has no room to stand at the {kind}"
        below = (level.tile(column, down) for down in range(row, min(row + 64, level.height + 1)))
        landing = next((t for t in below if t not in (Tile.EMPTY, Tile.FALSE_WALL)), None)
        if landing is Tile.SPIKES or (landing is None and row + 64 > level.height):
            return Severity.WARNING, f"the {kind} is over {'spikes' if landing else 'a pit'}"
    return None
