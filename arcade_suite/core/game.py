"""The contract between a game and the suite."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, Self

from arcade_suite.core.actions import Action, Input
from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.formats import Format
from arcade_suite.core.settings import Settings
from arcade_suite.core.strings import Strings

State = dict[str, Any]
"""What `simulate` prints: plain JSON values, in the game's own units."""


class Rules(Protocol):
    """A game without its picture and sound: the same setup and input give the same state."""

    def step(self, given: Input, /) -> Sequence[object]:
        """Advance one tick and return its events, which hold only values, for a view to show."""

    def state(self) -> State:
        """A fresh description of the game as it stands. The suite adds `tick`."""

    def copy(self) -> Self:
        """Rules that go on alone, exactly as these would. They share whatever never changes."""


@dataclass(frozen=True)
class Setup:
    """Everything that shapes a run apart from its input: the header of a script."""

    game: str
    level: str | None = None
    seed: int = 0
    options: Mapping[str, str] = field(default_factory=dict)
    map: tuple[str, ...] = ()
    """The level itself, as a recording carries it. `level` is then only its name."""


@dataclass(frozen=True)
class Option:
    """A setting that changes the rules, written `option NAME VALUE` in a script."""

    name: str
    default: str
    parse: Callable[[str], str]
    """Returns the value in its standard spelling, or raises `ValueError` with the reason."""


def one_of(kind: str, *choices: str) -> Callable[[str], str]:
    """A parser for one of a few names, in any capitals."""
    spellings = {choice.lower(): choice for choice in choices}

    def parse(text: str) -> str:
        name = " ".join(text.lower().split())
        if name not in spellings:
            raise ValueError(unknown(kind, text, spellings))
        return spellings[name]

    return parse


def whole_number(kind: str, low: int, high: int) -> Callable[[str], str]:
    """A parser for a whole number from `low` to `high`."""

    def parse(text: str) -> str:
        try:
            if low <= int(text) <= high:
                return str(int(text))
        except ValueError:
            pass
        raise ValueError(f"{kind} must be a whole number from {low} to {high}, not '{text}'")

    return parse


class Choice(NamedTuple):
    """An option that the launcher's card offers. The game's text names each value as NAME.VALUE."""

    name: str
    values: tuple[str, ...]
    saved: Callable[[Any], str]
    """The value that a save holds."""


def cycled(values: Sequence[str], value: str, step: int) -> str:
    """The next or the one before, going round at either end."""
    return values[(values.index(value) + step) % len(values)]


class Standing(NamedTuple):
    """How far the player has come in a game."""

    progress: str
    records: str
    """One line, or two in a game with no `share`."""
    share: float | None = None
    """From 0 to 1, in a game that has something to continue."""


@dataclass(frozen=True)
class Game:
    """All that the suite knows about a game. Building one loads no graphics."""

    id: str
    """Its name on the command line, and of its text files in `resources/text`."""
    language: str
    players: int
    actions: tuple[Action, ...]
    make_rules: Callable[[Setup], Rules]
    """Is given a setup that `complete` has checked."""
    view: str
    """`module:name` of its `GameView`, imported when the game is shown."""
    cover: str
    """`module:name` of a function that paints its cover on a `Canvas` of 640x360 units."""
    options: tuple[Option, ...] = ()
    choice: Choice | None = None
    """In a game that has a save and nothing to continue. The view finds it in `Launch.setup`."""
    plays_alone: bool = False
    """Whether a game for two can also be played by one."""
    commands: Mapping[str, Callable[[Sequence[str]], tuple[str, ...]]] = field(default_factory=dict)
    """For each command, what returns its arguments in standard spelling or raises `ValueError`."""
    parse_level: Callable[[str], str] | None = None
    """Like `Option.parse`, for `--level`. None in a game without levels."""
    level_kit: str | None = None
    """`module:name` of its `LevelKit`, in a game whose levels are files."""
    carry_map: Callable[[Setup, Any], Sequence[str]] = lambda _setup, _rules: ()
    """Spells the map of a run's rules for `Setup.map`, if it is not one of the game's own."""
    clip_size: tuple[int, int] = (640, 360)
    presets: Mapping[str, Mapping[str, tuple[str, ...]]] = field(default_factory=dict)
    """Other sets of default keys by name: the keys of each action that differs."""
    view_actions: tuple[Action, ...] = ()
    """Controls that the rules never see, such as a cursor's directions or the key for a menu.

    They are listed and rebound with the actions, and reach the view as `Press.action`, or as a
    `Press.nav` through its `action_nav`.
    """
    save: Format[Any] | None = None
    standing: Callable[[Any, Strings], Standing | None] = lambda _save, _strings: None
    """Sums up what a save holds, in the game's own text. None before any play."""
    on_screen_controls: bool | None = True
    """Whether they show until the player says otherwise. None in a game that has none."""

    def shows_controls(self, settings: Settings) -> bool:
        return settings.on_screen_controls.get(self.id, bool(self.on_screen_controls))

    def level(self, text: str) -> str:
        """A level in its standard spelling, or `ValueError`."""
        if self.parse_level is None:
            raise ValueError(f"{self.id} has no levels to choose from; leave the level out")
        return self.parse_level(text)

    def option(self, name: str, text: str) -> str:
        """An option's value in its standard spelling, or `ValueError`."""
        for option in self.options:
            if option.name == name:
                return option.parse(text)
        raise ValueError(unknown("option", name, (option.name for option in self.options)))

    def complete(self, setup: Setup) -> Setup:
        """Check a setup and give every option that it leaves out its default."""
        options = {option.name: option.default for option in self.options}
        try:
            level = setup.level if setup.level is None or setup.map else self.level(setup.level)
            for name, text in setup.options.items():
                options[name.lower()] = self.option(name.lower(), text)
        except ValueError as error:
            raise SuiteError(str(error)) from error
        return Setup(self.id, level, setup.seed, options, setup.map)
