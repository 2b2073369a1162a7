"""A simulated device under pyglet's real `Controller` class, as the system's backend makes one."""

from pyglet.input.base import AbsoluteAxis, Button, Controller, ControllerManager, Device
from pyglet.input.controller import mapping_list

from arcade_suite.backend.system import unmapped
from arcade_suite.controls.pad_mapping import Lesson

BUTTONS = ("a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start")
_MAPPING = ",".join(
    [
        *(f"{name}:b{number}" for number, name in enumerate(BUTTONS)),
        "leftx:a0,lefty:a1,lefttrigger:a2,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,",
    ]
)
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class _Device(Device):
    def __init__(self, guid):
        super().__init__(None, "Simulated Pad")
        self.get_guid = lambda: guid
        self.buttons = {name: Button(name) for name in BUTTONS}
        self.x = AbsoluteAxis("x", -32767, 32767)
        self.y = AbsoluteAxis("y", -32767, 32767)
        self.trigger = AbsoluteAxis("z", 0, 255)
        self.trigger.value = 0
        self.hat_x = AbsoluteAxis("hat_x", -1, 1)
        self.hat_y = AbsoluteAxis("hat_y", -1, 1, inverted=True)

    def get_controls(self):
        return [*self.buttons.values(), self.x, self.y, self.trigger, self.hat_x, self.hat_y]


class FakePad(Controller):
    """Its methods move the device's raw controls, where down is positive."""

    def __init__(self, guid="pad", mapping=_MAPPING, serial=None):
        super().__init__(_Device(guid), unmapped(guid))
        self.device.uniq = serial
        mapping_list[:] = [row for row in mapping_list if not row.startswith(f"{guid},")]
        mapping_list.extend([f"{guid},Simulated Pad,{mapping}"] if mapping else [])
        self.rumbles = []

    def rumble_play_strong(self, strength=1.0, duration=0.5):
        self.rumbles.append((strength, duration))

    def hold(self, name, down=True):
        """One of `BUTTONS`, or a direction of the d-pad."""
        if name in _DIRECTIONS:
            x, y = _DIRECTIONS[name]
            (self.device.hat_x if x else self.device.hat_y).value = (x or y) * down
        else:
            self.device.buttons[name].value = down

    def tap(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, False)

    def tilt(self, x, y=0):
        self.device.x.value, self.device.y.value = round(x * 32767), round(y * 32767)

    def work_each_control(self):
        """In the order of a lesson, pausing before each. It has no right trigger."""
        for name in Lesson.STEPS:
            yield
            if name == "lefttrigger":
                self.device.trigger.value = 255
                self.device.trigger.value = 0
            elif name in ("leftx", "lefty"):
                self.tilt(name == "leftx", name == "lefty")
                self.tilt(0)
            else:
                self.tap("a" if name == "righttrigger" else name.removeprefix("dp"))


class FakeManager(ControllerManager):
    def __init__(self):
        self.pads = []

    def get_controllers(self):
        return list(self.pads)

    def plug(self, pad):
        self.pads.append(pad)
        self.dispatch_event("on_connect", pad)

    def unplug(self, pad):
        self.pads.remove(pad)
        self.dispatch_event("on_disconnect", pad)
