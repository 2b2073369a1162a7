"""The two steps of X11's drag-and-drop protocol that pyglet gets wrong."""

from ctypes import POINTER, byref, cast
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window.xlib import XA_ATOM


def begin(window: Any, message: Any) -> None:
    """Note whether a drag holds files. pyglet raises an error if it offers under four types."""
    atoms = window._xdnd_atoms
    source, flags, *types = message.data.l
    if flags & 1:  # There are more than the message has room for.
        data, count, _ = window.get_single_property(source, atoms["XdndTypeList"], XA_ATOM)
        types = cast(data, POINTER(xlib.Atom))[:count]
        xlib.XFree(data)
    window._xdnd_source, window._xdnd_version = source, flags >> 24
    window._xdnd_format = atoms["text/uri-list"] if atoms["text/uri-list"] in types else None


def finish(window: Any) -> None:
    """Tell the file manager that its drag is over. pyglet tells the desktop instead."""
    event = xlib.XEvent()
    message = event.xclient
    message.type, message.format, message.window = xlib.ClientMessage, 32, window._xdnd_source
    message.message_type = window._xdnd_atoms["XdndFinished"]
    message.data.l[:3] = window._window, 1, window._xdnd_atoms["XdndActionCopy"]
    xlib.XSendEvent(window._x_display, window._xdnd_source, False, xlib.NoEventMask, byref(event))
    xlib.XFlush(window._x_display)
