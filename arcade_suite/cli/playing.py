"""The commands that run a game: the launcher, `play` and `simulate`."""

import json
import logging
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from arcade_suite.cli.subcommand import Subcommand
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.outputs import CLIP, PICTURE, SCRIPT, check_output
from arcade_suite.core.replay import Replay
from arcade_suite.core.run import Run
from arcade_suite.core.script import Script, load_script, save_script
from arcade_suite.core.settings import LARGEST_WINDOW, SMALLEST_WINDOW
from arcade_suite.games import CONTRACTS, find_game
from arcade_suite.making.kit import Sources, kit_of
from arcade_suite.shell import app
from arcade_suite.stage.launch import Launch

log = logging.getLogger(__name__)


def open_launcher(_options: Namespace) -> int:
    app.play()
    return 0


def _play(options: Namespace) -> int:
    launch = _launch(options)
    if options.watch and not launch.game.level_kit:
        raise SuiteError(f"{launch.game.id} has no level files to watch; leave --watch out")
    if options.watch and launch.setup.level is None:
        raise SuiteError("--watch needs a level to watch; add --level FILE")
    if launch.direct:
        Run(launch.game, launch.setup)  # A broken level is reported before any window opens.
    if options.record:
        check_output(options.record, SCRIPT, [options.script, *_sources(launch).files])
    has_strayed = app.play(
        replace(launch, watch=options.watch),
        size=options.size,
        fullscreen=options.fullscreen,
        record=options.record,
        freeze=options.freeze,
    )
    return int(has_strayed)


def _simulate(options: Namespace) -> int:
    launch = replace(_launch(options), direct=True, seeded=True)
    run = Run(launch.game, launch.setup)
    (files, losses), is_seen = _sources(launch), options.screenshot or options.clip
    taken = [options.script, *files]
    outputs = (options.record, SCRIPT), (options.screenshot, PICTURE), (options.clip, CLIP)
    for path, kind in outputs:
        if path:
            check_output(path, kind, taken)
            taken.append(path)
    for warning in () if is_seen else losses:  # Else the game itself says them.
        log.warning("%s", warning)
    (replay := Replay(launch.script or Script())).finish(run)
    written = [save_script(options.record, run.recording())] if options.record else []
    if is_seen:
        written += app.photograph(
            launch,
            options.size,
            picture=options.screenshot,
            clip=options.clip,
            own_settings=options.my_settings,
        )
    for each in written:
        if each.kept:
            log.warning("%s", each)
    print(json.dumps(run.state(), indent=2))
    return int(replay.strayed_at is not None)


def _launch(options: Namespace) -> Launch:
    game = find_game(options.game)
    script = load_script(options.script, game) if options.script else None
    setup = (script or Script()).setup(game, options.level, options.seed)
    try:
        game.make_rules(game.complete(setup)) if setup.map else game.complete(setup)
    except SuiteError as error:
        from_script = script is not None and options.level is None
        raise SuiteError(f"{options.script}: {error}" if from_script else error) from error
    return Launch(
        game,
        setup,
        script,
        direct=script is not None or options.level is not None,
        seeded=script is not None or options.seed is not None,
    )


def _sources(launch: Launch) -> Sources:
    level, game = launch.setup.level, launch.game
    return kit_of(game).sources(level) if level and game.level_kit else Sources([], [])


def _add_common_flags(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(CONTRACTS))
    parser.add_argument("--level", metavar="L", help="start at this level")
    parser.add_argument("--seed", metavar="N", type=int, help="seed the rules' random stream")
    parser.add_argument("--script", metavar="FILE", type=Path, help="play this input script")
    parser.add_argument("--record", metavar="FILE", type=Path, help="write the run as a script")
    parser.add_argument("--size", metavar="WxH", type=_size, help="in pixels, such as 1280x720")


def _add_play_flags(parser: ArgumentParser) -> None:
    _add_common_flags(parser)
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen; F11 toggles")
    parser.add_argument("--watch", action="store_true", help="reload the level when it is saved")
    parser.add_argument("--freeze", action="store_true", help="advance only by F2; F3 toggles")


def _add_simulate_flags(parser: ArgumentParser) -> None:
    _add_common_flags(parser)
    parser.add_argument("--screenshot", metavar="PNG", type=Path, help="save the last frame")
    parser.add_argument("--clip", metavar="GIF", type=Path, help="save the last ten seconds")
    parser.add_argument(
        "--my-settings", action="store_true", help="show those with your language, keys and lives"
    )


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text):
        size = int(match[1]), int(match[2])
        if min(size) >= min(SMALLEST_WINDOW) and max(size) <= max(LARGEST_WINDOW):
            return size
    raise ArgumentTypeError(
        f"'{text}' is not a size such as 1280x720,"
        f" with each side from {min(SMALLEST_WINDOW)} to {max(LARGEST_WINDOW)}"
    )


PLAY = Subcommand(_add_play_flags, _play)
SIMULATE = Subcommand(_add_simulate_flags, _simulate)
