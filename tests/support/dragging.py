"""A file manager's half of X11's drag-and-drop protocol."""

from ctypes import POINTER, byref, c_ubyte, c_ulong, cast

from tests.support.tools import wait_until

_ATOM = 4


def drop_file(display_name, target, path, types=("text/uri-list",)):
    """Drag a file onto a window, offered as these types. Says whether the window took it."""
    from pyglet.libs.x11 import xlib

    display = xlib.XOpenDisplay(display_name.encode())
    root = xlib.XDefaultRootWindow(display)
    source = xlib.XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return xlib.XInternAtom(display, name.encode(), False)

    def store(window, name, kind, bits, data):
        pointer = cast(data, POINTER(c_ubyte))
        xlib.XChangeProperty(display, window, name, kind, bits, 0, pointer, len(data))

    def send(name, *data):
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.format, message.window = xlib.ClientMessage, 32, target
        message.message_type = atom(name)
        message.data.l[: len(data) + 1] = source, *data
        xlib.XSendEvent(display, target, False, 0, byref(event))

    def receive(what):
        wait_until(lambda: xlib.XPending(display), what)
        event = xlib.XEvent()
        xlib.XNextEvent(display, event)
        return event

    try:
        count = xlib.c_int()
        properties = xlib.XListProperties(display, target, byref(count))[: count.value]
        if atom("XdndAware") not in properties:
            return False
        offered = list(map(atom, types))
        store(source, atom("XdndTypeList"), _ATOM, 32, (c_ulong * len(offered))(*offered))
        xlib.XSetSelectionOwner(display, atom("XdndSelection"), source, 0)
        send("XdndEnter", 5 << 24 | (len(offered) > 3), *offered[:3])
        send("XdndPosition", 0, 300 << 16 | 300, 0, atom("XdndActionCopy"))
        if not receive("an answer to the drag").xclient.data.l[1] & 1:
            send("XdndLeave")
            return False
        send("XdndDrop")
        asked = receive("a request for the file").xselectionrequest
        store(asked.requestor, asked.property, asked.target, 8, f"{path.as_uri()}\r\n".encode())
        reply = xlib.XEvent()
        reply.xselection.type = xlib.SelectionNotify
        for field in ("requestor", "selection", "target", "property"):
            setattr(reply.xselection, field, getattr(asked, field))
        xlib.XSendEvent(display, asked.requestor, False, 0, byref(reply))
        return receive("the end of the drag").xclient.message_type == atom("XdndFinished")
    finally:
        xlib.XCloseDisplay(display)
