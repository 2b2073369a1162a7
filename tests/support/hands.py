"""The mapper and the pads, with no window or shell around them."""

from arcade_suite.controls.gamepads import Gamepads
from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.core.settings import Settings
from tests.support.pads import FakeManager, FakePad


class Hands:
    def __init__(self, game, settings=None):
        self.settings, self.mapper = settings or Settings(), ActionMapper()
        self.manager, self.changes, self.strangers = FakeManager(), [], []
        self.mapper.bind(game, self.settings)
        self.pad_input = self.mapper.pad
        self.pads = Gamepads(self.settings)
        self.pads.watch(self.manager, self)

    def pad_changed(self, *change):
        self.changes.append(change)

    def pad_unknown(self, pad, pressed):
        self.strangers.append((pad.model, pressed))

    def key(self, name, down):
        self.mapper.key_down(name, name) if down else self.mapper.release(name)

    def plug(self, guid="pad", **details):
        self.manager.plug(pad := FakePad(guid, **details))
        return pad

    def held(self):
        """Once every tap has been seen."""
        self.mapper.sample()
        self.mapper.sample()
        return set(self.mapper.sample())

    def jumps(self, pad):
        self.mapper.sample()
        pad.tap("a")
        return set(self.mapper.sample())
