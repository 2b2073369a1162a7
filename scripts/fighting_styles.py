"""Simple ways to play, against which the rules and the computer are measured.

Each glances at the fight as it is, every 2 to 7 ticks, and holds its buttons until the next glance.
The newcomer takes 15 to 40.
"""

from collections.abc import Callable

from arcade_suite.core.actions import Input, action_name
from arcade_suite.core.dice import Dice
from arcade_suite.core.timestep import ticks
from arcade_suite.games.fighters.rules.bout import Bout
from arcade_suite.games.fighters.rules.buttons import Buttons, walking
from arcade_suite.games.fighters.rules.dovus_arenasi import TUNING
from arcade_suite.games.fighters.rules.match import DRAW, Match
from arcade_suite.games.fighters.rules.opponent.computer import Computer
from arcade_suite.games.fighters.rules.opponent.strength import STRENGTHS
from arcade_suite.games.fighters.rules.physics import Body

Style = Callable[[Body, Body, Dice], frozenset[str]]
"""What a fighter holds, given where they and the other are."""

_GLANCES, _SLOW_GLANCES = range(2, 8), range(15, 41)
_LONGEST_MATCH = ticks(120)


def _mashing(own: Body, other: Body, dice: Dice) -> frozenset[str]:
    return walking(-own.side, dice.choice(("punch", "punch", "kick")))


def _only_kicks(own: Body, other: Body, dice: Dice) -> frozenset[str]:
    return walking(-own.side, *["kick"] * (abs(own.x - other.x) < 220))


def _only_blocking(own: Body, other: Body, dice: Dice) -> frozenset[str]:
    return walking(0, "block")


def _jumping_in(own: Body, other: Body, dice: Dice) -> frozenset[str]:
    gap = abs(own.x - other.x)
    is_dropping_on_them = own.vy > 100 and gap < 220
    verbs = ["kick"] * is_dropping_on_them + ["jump"] * (own.grounded and gap < 340)
    return walking(-own.side * (gap > 100), *verbs)


def _keeping_distance(own: Body, other: Body, dice: Dice) -> frozenset[str]:
    """It kicks whoever walks in, and punches whoever jumps in."""
    gap = abs(own.x - other.x)
    if not other.grounded:
        return walking(0, *["punch"] * (other.vy > 150 and gap < 170))
    return walking(own.side * ((gap < 130) - (gap > 230)), *["kick"] * (gap < 190))


def _newcomer(own: Body, other: Body, dice: Dice) -> frozenset[str]:
    """It has found the keys, but not the reach of its blows."""
    if abs(own.x - other.x) > 200:
        return walking(-own.side)
    return walking(-own.side * dice.choice((0, 1)), dice.choice(("punch", "kick", "kick", "jump")))


STYLES: dict[str, Style] = {
    "mashing": _mashing,
    "only kicks": _only_kicks,
    "only blocking": _only_blocking,
    "jumping in": _jumping_in,
    "keeping distance": _keeping_distance,
    "newcomer": _newcomer,
}


class Stylist:
    def __init__(self, style: Style, seed: int, player: int) -> None:
        self._style, self._player, self._dice = style, player, Dice(f"{seed} {player}")
        self._held, self._glances_in = walking(0), 0
        self._glances = _SLOW_GLANCES if style is _newcomer else _GLANCES

    def choose(self, bout: Bout) -> Buttons:
        self._glances_in -= 1
        if self._glances_in > 0:
            return Buttons(self._held)
        own, other = bout.fighters[self._player], bout.fighters[1 - self._player]
        self._held = self._style(own.body, other.body, self._dice)
        self._glances_in = self._dice.choice(self._glances)
        return Buttons(self._held, self._held)


def as_input(*players: Buttons) -> Input:
    held = {action_name(n, verb): 1.0 for n, each in enumerate(players) for verb in each.held}
    pressed = (action_name(n, verb) for n, each in enumerate(players) for verb in each.pressed)
    return Input(held, frozenset(pressed))


def play_out(first: str, second: str, seed: int) -> int:
    """The winner between two styles or strengths. After two minutes it is a draw."""
    match = Match(TUNING)
    players = [
        Computer(STRENGTHS[name], 2 * seed + player, player)
        if name in STRENGTHS
        else Stylist(STYLES[name], seed, player)
        for player, name in enumerate((first, second))
    ]
    while match.winner is None and match.ticks_played < _LONGEST_MATCH:
        match.step(as_input(*(each.choose(match.bout) for each in players)))
    return DRAW if match.winner is None else match.winner
