"""The function keys: debugging, a screenshot and a clip."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from arcade_suite.controls.navigation import Press
from arcade_suite.core.errors import SuiteError
from arcade_suite.shell.clips import Clipper
from arcade_suite.shell.services import Services
from arcade_suite.shell.snapshots import save_snapshot


class Hotkeys:
    def __init__(self, host: Services, draw: Callable[[], None]) -> None:
        self._host, self._draw = host, draw
        self._clipper = Clipper()
        self.clips: list[Future[Path]] = []
        """Those that are being made."""

    def press(self, press: Press) -> bool:
        host = self._host
        match press.key:
            case "f1":
                host.overlay.debugging = not host.overlay.debugging
            case "f2":
                if host.frozen and not host.paused:
                    host.scene.tick()
                    host.scene.blend = 1
            case "f3":
                host.frozen = host.view is not None and not host.frozen
            case "f10" if press.action is None:
                self._ask_for_clip()
            case "f12":
                self._draw()
                name = host.view.game.id if host.view else "launcher"
                self._announce("snapshot", lambda: save_snapshot(host.screen.image(), name))
            case _:
                return False
        return True

    def poll(self) -> None:
        if self.clips and self.clips[0].done():
            self._announce("clip.saved", self.clips.pop(0).result)

    def _ask_for_clip(self) -> None:
        host, run = self._host, self._host.last_run
        if run is None or not run.tick:
            host.toast(host.strings("clip.nothing"))
        elif not run.is_replayable:
            host.toast(host.strings("clip.edited"))
        else:
            self.clips.append(self._clipper.order(run.copy()))
            host.toast(host.strings("clip.making"))

    def _announce(self, key: str, save: Callable[[], Path]) -> None:
        try:
            self._host.toast(self._host.strings(key, path=save()))
        except SuiteError as error:
            self._host.toast(str(error))
