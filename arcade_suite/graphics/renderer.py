"""Turns SVG into pixels: at once, or for a background thread in a second process.

resvg holds Python's lock while it works, so in this process it would stop play and sound.
"""

import ctypes
import io
import os
import signal
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, TypeVar

import resvg_py
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

T = TypeVar("T")

_NAME = "renderer"
_worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix=_NAME)
_queue: OrderedDict[Future[Any], Callable[[], Any]] = OrderedDict()


def render(svg: str) -> Image.Image:
    if threading.current_thread().name.startswith(_NAME):
        (pipe := _start_process()).send(svg)
        png = pipe.recv_bytes()
    else:
        png = _png(svg)
    # `Image.open` would first load other formats too.
    return PngImageFile(io.BytesIO(png)).convert("RGBA")


def in_background(work: Callable[[], T]) -> Future[T]:
    """One piece of work at a time, in order."""
    future: Future[T] = Future()
    _queue[future] = work
    _worker.submit(_do_next)
    return future


@contextmanager
def held_back() -> Iterator[None]:
    """Begin no background work meanwhile, which would slow the way to a first frame."""
    gate = threading.Event()
    _worker.submit(gate.wait)
    try:
        yield
    finally:
        gate.set()


def hurry(future: Future[T]) -> None:
    """Move it to the front, unless it has begun."""
    with suppress(KeyError):
        _queue.move_to_end(future, last=False)


def _do_next() -> None:
    future, work = _queue.popitem(last=False)
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)


def _png(svg: str) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))


@cache
def _start_process() -> Any:
    """The pipe to it. It ends when this process does, however that happens."""
    import multiprocessing

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    context.Process(target=_serve, args=(theirs,), daemon=True).start()
    theirs.close()
    return ours


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(10)
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_png(pipe.recv()))
