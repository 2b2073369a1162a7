"""Starts a process that saves over and over, kills it, and prints what is left. And again."""

import json
import os
import signal
import sys
import time
from pathlib import Path
from random import Random

from arcade_suite.core.formats import Format, Stored
from arcade_suite.core.storage import Storage


class Save(Stored):
    count: int = 0
    padding: str = "." * 50_000


SAVE = Format("save", Save)


def save_for_ever(home, pipe):
    storage = Storage(home)
    save = storage.load(SAVE)
    while True:
        save.count += 1
        storage.save(SAVE, save)
        os.write(pipe, f"{save.count}\n".encode())


def main(home, rounds):
    random = Random(1)
    Storage(home).save(SAVE, Save())
    for _ in range(rounds):
        reading, writing = os.pipe()
        if not (saver := os.fork()):
            try:
                save_for_ever(home, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            first = pipe.readline()
            time.sleep(random.uniform(0, 0.005))
            os.kill(saver, signal.SIGKILL)
            os.waitpid(saver, 0)
            confirmed = int((first + pipe.read()).split()[-1])
        mid_write, told = any(home.glob(".*.tmp")), []
        storage = Storage(home, lambda notice, told=told: told.append(notice.key))
        storage.check_writable()
        loaded = storage.load(SAVE).count
        print(
            json.dumps(
                {"confirmed": confirmed, "loaded": loaded, "told": told, "mid_write": mid_write}
            ),
            flush=True,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
