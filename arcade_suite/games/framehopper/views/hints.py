"""Names the controls in a hint after the device in the player's hands."""

from arcade_suite.controls.bindings import key_labels, pad_label
from arcade_suite.controls.mapper import ActionMapper, Device


def control_names(mapper: ActionMapper) -> dict[str, str]:
    """By action, in brackets so that a letter does not read as a word."""
    if mapper.device is Device.GAMEPAD:
        labels = {action.name: pad_label(action.pad[0]) for action in mapper.actions}
    else:
        labels = key_labels(mapper.actions)
    return {action: f"[{label}]" for action, label in labels.items()}
