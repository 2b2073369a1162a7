"""Names the controls in a hint after the device in the player's hands."""

from arcade_suite.controls.mapper import ActionMapper, Device

_ON_SCREEN = {"jump": "A", "run": "B"}


def control_names(mapper: ActionMapper, on_screen_controls: bool) -> dict[str, str]:
    """By action, in brackets so that a letter does not read as a word."""
    labels = mapper.labels()
    if on_screen_controls and mapper.device is Device.POINTER:
        labels = labels | _ON_SCREEN
    return {action: f"[{label}]" for action, label in labels.items()}
