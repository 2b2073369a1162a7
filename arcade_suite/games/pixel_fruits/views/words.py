"""Turns the state and events of a voyage, and the bindings in force, into on-screen text."""

from arcade_suite.controls.bindings import key_label, pad_label
from arcade_suite.controls.mapper import ActionMapper, Device
from arcade_suite.core.strings import Strings
from arcade_suite.games.pixel_fruits.levels.model import Giver, Quest, Sea
from arcade_suite.games.pixel_fruits.number_format import short
from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.rules.guide import Objective
from arcade_suite.games.pixel_fruits.rules.log import Errand
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage

_DIRECTIONS = ("up", "left", "down", "right")


class Words:
    """Call it as you would `Strings`."""

    def __init__(self, strings: Strings, mapper: ActionMapper) -> None:
        self._strings, self._mapper = strings, mapper
        self._hint: tuple[object, str] = None, ""

    def __call__(self, key: str, /, **values: object) -> str:
        return self._strings(key, **values)

    def name(self, name: str) -> str:
        """What the player calls something that the rules have a name for."""
        return self(f"name.{name}") if f"name.{name}" in self._strings else name

    def either(self, key: str, pad: str) -> str:
        """The label of a key or of a pad's control, whichever kind was used last."""
        return pad_label(pad) if self._on_pad else key_label(key, self._strings.language)

    def control(self, action: str) -> str:
        """The label of an action's first binding on the device in use."""
        return self._mapper.labels()[action]

    def hint(self) -> str:
        if (labels := self._mapper.labels()) is not self._hint[0]:
            self._hint = labels, self("hint.play", move=self._movement(), **labels)
        return self._hint[1]

    def goal(self, quest: Quest) -> str:
        key = "goal.one" if quest.prey.captain and quest.need == 1 else "goal.many"
        return self(key, need=quest.need, prey=self.name(quest.prey.name))

    def objective(self, voyage: Voyage, aim: Objective) -> str:
        sea, errand = voyage.sea, voyage.log.errand
        details = self._errand(errand) if errand else {}
        if aim.giver:
            details |= {"giver": self.name(aim.giver.name), "where": self._where(sea, aim.giver)}
        if aim.ahead:
            details |= {"ahead": self.name(aim.ahead.name), "level": aim.ahead.level}
        if aim.prey:
            details["prey"] = self.name(aim.prey.name)
        return self(f"objective.{aim.aim.value}", **details)

    def toast(self, event: object, sea: Sea) -> str | None:
        """What an event announces, if anything."""
        match event:
            case events.Refused():
                return self(f"toast.{event.value}")
            case events.SkillUsed(fruit, skill):
                return self("toast.skill", skill=self.name(fruit.skills[skill.slot]))
            case events.Accepted(errand):
                return self("toast.accepted", **self._errand(errand))
            case events.Reminded(giver, errand) if giver is not errand.giver:
                speaker = self.name(giver.name)
                return self("toast.finish_first", speaker=speaker, **self._errand(errand))
            case events.Advanced(errand) | events.Reminded(_, errand):
                key = "toast.report" if errand.done else "toast.progress"
                return self(key, **self._errand(errand))
            case events.Completed(errand):
                return self("toast.completed", **self._errand(errand))
            case events.SentOn(giver):
                return self("toast.sent_on", speaker=self.name(giver.name))
            case events.TurnedAway(giver):
                return self("toast.too_weak", speaker=self.name(giver.name), level=giver.level)
            case events.Gifted(giver, fruit):
                keys = {action: self.control(action) for action in ("skill1", "skill2")}
                speaker = self.name(giver.name)
                return self("toast.gift", speaker=speaker, fruit=self.name(fruit.name), **keys)
            case events.LevelledUp(level, gained):
                return self(f"toast.level{'s' * (gained > 1)}_up", level=level, gained=gained)
            case events.Fainted():
                return self("toast.fainted", island=self.name(sea.nearest_island(*sea.spawn).name))
            case events.CaptainFell(enemy):
                return self("toast.fell", captain=self.name(enemy.species.name))
            case events.Awarded(goods, is_equipped):
                return self(
                    "toast.prize" if is_equipped else "toast.spare", goods=self.name(goods.name)
                )
            case events.Bought(goods):
                return self("toast.bought", goods=self.name(goods.name))
        return None

    @property
    def _on_pad(self) -> bool:
        return self._mapper.device is Device.GAMEPAD

    def _where(self, sea: Sea, giver: Giver) -> str:
        island = self.name(sea.nearest_island(*giver.position).name)
        return giver.where or self("objective.where", island=island)

    def _errand(self, errand: Errand) -> dict[str, object]:
        quest = errand.quest
        return {
            "quest": self.name(quest.title),
            "giver": self.name(errand.giver.name),
            "goal": self.goal(quest),
            "have": errand.have,
            "need": quest.need,
            "beli": short(quest.beli),
            "exp": short(quest.exp),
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
        labels = [key_label(key, self._strings.language) for key in keys]
        return ("" if max(map(len, labels)) == 1 else ", ").join(labels)
