"""Turns the state and events of a voyage, and the bindings in force, into on-screen text."""

from arcade_suite.controls.bindings import key_label, pad_label
from arcade_suite.controls.mapper import ActionMapper, Device
from arcade_suite.core.strings import Strings
from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.rules.guide import objective
from arcade_suite.games.pixel_fruits.rules.quests import Errand, Quest
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage

_DIRECTIONS = ("up", "left", "down", "right")


class Words:
    """Call it as you would `Strings`."""

    def __init__(self, strings: Strings, mapper: ActionMapper) -> None:
        self._strings, self._mapper = strings, mapper

    def __call__(self, key: str, /, **values: object) -> str:
        return self._strings(key, **values)

    def name(self, name: str) -> str:
        """What the player calls something that the rules have a name for."""
        return self(f"name.{name}") if f"name.{name}" in self._strings else name

    def either(self, key: str, pad: str) -> str:
        """The label of a key or of a pad's control, whichever kind was used last."""
        return pad_label(pad) if self._on_pad else key_label(key)

    def control(self, action: str) -> str:
        """The label of an action's first binding on the device in use."""
        return self._mapper.labels()[action]

    def hint(self) -> str:
        return self("hint.play", move=self._movement(), **self._mapper.labels())

    def goal(self, quest: Quest) -> str:
        return self(f"goal.{quest.prey.name}", need=quest.need)

    def objective(self, voyage: Voyage) -> str:
        details = self._errand(voyage.errand) if voyage.errand else {}
        return self(f"objective.{objective(voyage).aim.value}", **details)

    def toast(self, event: object) -> str | None:
        """What an event announces, if anything."""
        match event:
            case events.Refused():
                return self(f"toast.{event.value}")
            case events.SkillUsed(fruit, skill):
                return self("toast.skill", skill=self.name(fruit.skills[skill.slot]))
            case events.Accepted(quest):
                return self("toast.accepted", **self._errand(Errand(quest)))
            case events.Reminded(giver, errand) if giver is not errand.quest.giver:
                speaker = self.name(giver.name)
                return self("toast.finish_first", speaker=speaker, **self._errand(errand))
            case events.Advanced(errand) | events.Reminded(_, errand):
                key = "toast.report" if errand.done else "toast.progress"
                return self(key, **self._errand(errand))
            case events.Completed(quest):
                return self("toast.completed", **self._errand(Errand(quest)))
            case events.TurnedAway(giver):
                return self("toast.too_weak", speaker=self.name(giver.name), level=giver.level)
            case events.Gifted(giver, fruit):
                keys = {action: self.control(action) for action in ("skill1", "skill2")}
                speaker = self.name(giver.name)
                return self("toast.gift", speaker=speaker, fruit=self.name(fruit.name), **keys)
            case events.LevelledUp(level):
                return self("toast.level_up", level=level)
            case events.Fainted():
                return self("toast.fainted")
            case events.Bought(goods):
                return self("toast.bought", goods=self.name(goods.name))
        return None

    @property
    def _on_pad(self) -> bool:
        return self._mapper.device is Device.GAMEPAD

    def _errand(self, errand: Errand) -> dict[str, object]:
        quest = errand.quest
        return {
            "quest": self.name(quest.title),
            "giver": self.name(quest.giver.name),
            "goal": self.goal(quest),
            "have": errand.have,
            "need": quest.need,
            "beli": quest.beli,
            "exp": quest.exp,
        }

    def _movement(self) -> str:
        """Each whole set of four keys, such as `WASD / arrows`."""
        if self._on_pad:
            return self("hint.stick")
        keys = {action.name: action.keys for action in self._mapper.actions}
        sets = zip(*(keys[direction] for direction in _DIRECTIONS), strict=False)
        return " / ".join(map(self._key_set, sets))

    def _key_set(self, keys: tuple[str, ...]) -> str:
        if keys == _DIRECTIONS:
            return self("hint.arrows")
        labels = list(map(key_label, keys))
        return ("" if max(map(len, labels)) == 1 else ", ").join(labels)
