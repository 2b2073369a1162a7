"""The crew card and the four menus. The world stands still behind them."""
