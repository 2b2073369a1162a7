"""Opens the window, or says in plain words why it cannot.

arcade reads its environment as it is imported, so this module is imported before it.
"""

import gc
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from arcade_suite.core.errors import SuiteError

if TYPE_CHECKING:
    from arcade_suite.shell.window import SuiteWindow

_LINUX = sys.platform.startswith("linux")
_PACKAGES = "libgl1 libgl1-mesa-dri libglx-mesa0 libegl1 libegl-mesa0 libfontconfig1 libfreetype6"
_ADVICE = (
    f"Update the graphics driver; on Debian or Ubuntu run: sudo apt-get install {_PACKAGES}"
    if _LINUX
    else "Update the graphics driver."
)
# pyglet searches the system for these as it is imported. The suite decodes nothing with them.
_UNUSED_CODECS = (
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
    "pyglet.image.codecs.gdkpixbuf2",
)
_NO_DISPLAY = (
    "there is no display to open a window on. Run this from a desktop, where DISPLAY is set; "
    "'arcade-suite simulate GAME --screenshot FILE.png' works without one."
)


@contextmanager
def hushed_libraries() -> Iterator[None]:
    """On a machine without a sound card, ALSA prints a page of errors that help nobody."""
    try:
        kept = os.dup(2)
    except OSError:  # There is no console.
        yield
        return
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def open_window(
    size: tuple[int, int], *, offscreen: bool = False, hidden: bool = False
) -> "SuiteWindow":
    """An `offscreen` window needs no display or sound device. A `hidden` one tries for both."""
    if _LINUX and not offscreen and not os.environ.get("DISPLAY"):
        raise SuiteError(_NO_DISPLAY)
    if "arcade" not in sys.modules:
        os.environ["ARCADE_HEADLESS"] = "1" if offscreen and _LINUX else ""
        for name in _UNUSED_CODECS:
            sys.modules.setdefault(name, None)  # type: ignore[arg-type]  # Its import then fails.
        if _LINUX and locale.getencoding() != "UTF-8":
            with suppress(locale.Error):  # Without it, pyglet drops the accents of the title.
                locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
    import pyglet

    pyglet.options.debug_gl = False  # It checks for an error after every call, which is slow.
    if offscreen:
        pyglet.options.audio = ("silent",)
    gc.disable()
    try:
        with hushed_libraries():  # Importing arcade opens the sound device.
            from arcade_suite.shell.window import SuiteWindow

        gc.freeze()  # Modules live for ever, and looking through them would stall a frame.
        return SuiteWindow(size, offscreen=offscreen or hidden)
    # pyglet's own errors cannot be imported for catching when it is OpenGL that is missing.
    except Exception as error:
        if type(error).__name__ == "NoSuchDisplayException":
            raise SuiteError(_NO_DISPLAY) from error
        cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        raise SuiteError(f"OpenGL 3.3 is not available ({cause}). {_ADVICE}") from error
    finally:
        gc.enable()
