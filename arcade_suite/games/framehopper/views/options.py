"""The game's own lines in the suite's options and in its F1 overlay."""

from arcade_suite.core.geometry import clamp
from arcade_suite.core.strings import Strings
from arcade_suite.games.framehopper.campaign import MAX_TOUCH_OPACITY, Campaign
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.stage.menu import Item


def option_items(campaign: Campaign, text: Strings) -> list[Item]:
    progress = campaign.progress

    def change_opacity(step: int) -> None:
        progress.touch_opacity = int(clamp(progress.touch_opacity + step, 1, MAX_TOUCH_OPACITY))
        campaign.save()

    def change_difficulty(step: int) -> None:
        choices = list(Difficulty)
        campaign.set_difficulty(choices[(choices.index(progress.difficulty) + step) % len(choices)])

    def toggle_flash(_step: int) -> None:
        progress.reduced_flash = not progress.reduced_flash
        campaign.save()

    return [
        Item(
            text("options.touch_opacity"),
            adjust=change_opacity,
            value=lambda: progress.touch_opacity / MAX_TOUCH_OPACITY,
        ),
        Item(
            text("options.difficulty"),
            adjust=change_difficulty,
            value=lambda: text(f"options.{progress.difficulty}"),
        ),
        Item(
            text("options.reduced_flash"),
            adjust=toggle_flash,
            value=lambda: text("options.on" if progress.reduced_flash else "options.off"),
        ),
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
