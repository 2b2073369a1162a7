"""Numbers that fit the HUD."""


def short(value: int) -> str:
    """As 5000, 12,500, 125K or 1.25M. It rounds down, so a purse that shows enough is enough."""
    if value < 100_000:
        return f"{value:,}" if value >= 10_000 else str(value)
    if value < 1_000_000:
        return f"{value // 1000}K"
    return f"{value // 10_000 / 100:g}M" if value < 100_000_000 else f"{value // 1_000_000}M"
