"""The game's own lines in the suite's options and in its F1 overlay."""

from collections.abc import Callable

from arcade_suite.core.geometry import clamp
from arcade_suite.core.strings import Strings
from arcade_suite.games.framehopper.campaign import Campaign
from arcade_suite.games.framehopper.progress import MAX_TOUCH_OPACITY
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.stage.host import Host
from arcade_suite.stage.menu import Item


def option_items(
    host: Host, campaign: Campaign, text: Strings, rules_changed: Callable[[], None]
) -> list[Item]:
    progress = campaign.progress

    def change_opacity(step: int) -> None:
        opacity = clamp(progress.touch_opacity + step, 1, MAX_TOUCH_OPACITY)
        campaign.choose(touch_opacity=int(opacity))

    def change_difficulty(step: int) -> None:
        choices = list(Difficulty)
        place = choices.index(progress.difficulty) + step
        campaign.choose(difficulty=choices[place % len(choices)])
        rules_changed()

    def toggle_flash(_step: int) -> None:
        host.settings.flashing = not host.settings.flashing
        host.save_settings()

    def switch(name: str, changed: Callable[[], None] = lambda: None) -> Item:
        def toggle(_step: int) -> None:
            campaign.choose(**{name: not getattr(progress, name)})
            changed()

        return Item(
            text(f"options.{name}"),
            adjust=toggle,
            value=lambda: text("options.on" if getattr(progress, name) else "options.off"),
        )

    return [
        Item(
            text("options.touch_opacity"),
            adjust=change_opacity,
            value=lambda: progress.touch_opacity / MAX_TOUCH_OPACITY,
        ),
        Item(
            text("options.reduced_flash"),
            adjust=toggle_flash,
            value=lambda: text("options.off" if host.settings.flashing else "options.on"),
        ),
        Item(
            text("options.difficulty"),
            adjust=change_difficulty,
            value=lambda: text(f"options.{progress.difficulty}"),
        ),
        switch("infinite_lives", rules_changed),
        switch("invincible", rules_changed),
        switch("rewind"),
        switch("ghosts"),
    ]


def debug_lines(level: str, world: World) -> list[str]:
    hero, boss = world.hero, world.boss
    lines = [
        f"act {level}   tick {world.tick}",
        f"position {hero.x:.1f}, {hero.y:.1f}",
        f"velocity {hero.vx:.0f}, {hero.vy:.0f}",
        f"state {hero.state} ({hero.form})",
    ]
    return [*lines, f"boss HP {boss.hp}/{boss.max_hp}   {boss.state.name}"] if boss else lines
