"""Opens the window, or says in plain words why it cannot.

arcade reads its environment as it is imported, so this module is imported before it.
"""

import gc
import locale
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from arcade_suite.core.errors import SuiteError

if TYPE_CHECKING:
    from arcade_suite.backend.window import SuiteWindow

_LINUX = sys.platform.startswith("linux")
_PACKAGES = _LINUX * (
    "; on Debian or Ubuntu run: sudo apt-get install libgl1 libgl1-mesa-dri libglx-mesa0 libegl1"
    " libegl-mesa0 libfontconfig1 libfreetype6"
)
_OPENGL_ERRORS = (
    *("NoOpenGLException", "NoSuchConfigException", "ContextException", "ConfigException"),
    *("GLException", "GLXInfoException", "MissingFunctionException", "ShaderException"),
)
# pyglet searches the system for these as it is imported. The suite decodes nothing with them.
_UNUSED_CODECS = (
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
    "pyglet.image.codecs.gdkpixbuf2",
)
_USE_A_DESKTOP = (
    "Run this from a desktop, where DISPLAY is set; "
    "'arcade-suite simulate GAME --screenshot FILE.png' works without one."
)
_NO_DISPLAY = f"there is no display to open a window on. {_USE_A_DESKTOP}"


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


def prepare_libraries(*, offscreen: bool = False) -> None:
    """Before anything imports arcade or a part of pyglet."""
    if "arcade" not in sys.modules:
        os.environ["ARCADE_HEADLESS"] = "1" if offscreen and _LINUX else ""
        for name in _UNUSED_CODECS:
            sys.modules.setdefault(name, None)  # type: ignore[arg-type]  # Its import then fails.
        if _LINUX and locale.getencoding() != "UTF-8":
            with suppress(locale.Error):  # Without it, the title and the keys lose their accents.
                locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
    import pyglet

    pyglet.options.debug_gl = False  # It checks for an error after every call, which is slow.
    pyglet.options.shadow_window = False  # Else merely importing its sound needs a display.
    if offscreen:
        pyglet.options.audio = ("silent",)
    elif sys.platform == "win32":
        # XAudio2 calls Python for every 10 ms of sound, so it stalls whenever art is rasterised.
        # pyglet also crashes in it when the device is unplugged.
        pyglet.options.audio = ("directsound", "silent")


def open_window(
    size: tuple[int, int], *, offscreen: bool = False, hidden: bool = False, fit: bool = False
) -> "SuiteWindow":
    """An `offscreen` window needs no display or sound device. A `hidden` one tries for both.

    With `fit`, it is made smaller if the screen has no room for it.
    """
    if _LINUX and not offscreen and not os.environ.get("DISPLAY"):
        raise SuiteError(_NO_DISPLAY)
    gc.disable()
    try:
        prepare_libraries(offscreen=offscreen)
        with hushed_libraries():  # Importing arcade opens the sound device.
            from arcade_suite.backend.window import SuiteWindow

        gc.freeze()  # Modules live for ever, and looking through them would stall a frame.
        return SuiteWindow(
            SuiteWindow.fitting(size) if fit else size, offscreen=offscreen or hidden
        )
    except Exception as error:
        raise SuiteError(explain(error)) from error
    finally:
        gc.enable()


def explain(error: Exception) -> str:
    """Errors go by name, as pyglet's own cannot be imported when it is OpenGL that is missing."""
    kind, cause = type(error).__name__, " ".join(str(error).split()).rstrip(".")
    library = re.search(r'Library "(.+?)" not found|(lib\S+?\.so\S*): cannot open', cause)
    if kind == "NoSuchDisplayException":
        return f"the display {os.environ.get('DISPLAY')} cannot be reached. {_USE_A_DESKTOP}"
    if library:
        return f"the system library {library[1] or library[2]} is missing. Install it{_PACKAGES}"
    if kind in _OPENGL_ERRORS:
        return (
            f"OpenGL 3.3 is not available ({cause or kind}). Update the graphics driver{_PACKAGES}"
        )
    if isinstance(error, ImportError):
        return f"a Python package is missing or damaged ({cause}). Install the suite again"
    return f"the window could not be opened ({kind}: {cause})"
