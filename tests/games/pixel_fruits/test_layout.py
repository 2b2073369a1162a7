from itertools import combinations

from hypothesis import example, given
from hypothesis import strategies as st

from arcade_suite.core.geometry import Rect

SIDES = st.integers(360, 900) | st.integers(360, 4096)


@given(width=SIDES, height=SIDES)
@example(width=640, height=360)
@example(width=640, height=480)
@example(width=1280, height=720)
@example(width=720, height=1280)
def test_the_hud_fits_any_window_and_leaves_the_pirate_in_sight(window, width, height):
    from arcade_suite.games.pixel_fruits.views.layout import canvas_scale, lay_out

    scale = canvas_scale((width, height))
    screen = Rect(0, 0, width / scale, height / scale)
    at = lay_out(screen.width, screen.height)
    toast, pirate = at.toasts._replace(height=64), Rect.around(*screen.center, 60, 80)
    parts = [at.status, at.quest, *at.buttons, at.pause, at.hint, at.stick, at.cluster]
    parts += [toast, pirate]
    assert not [pair for pair in combinations(parts, 2) if pair[0].overlaps(pair[1])]
    assert all(screen.contains(*p[:2]) and screen.contains(p.right, p.bottom) for p in parts)
    assert toast.width >= 240


def test_the_hint_leaves_starter_islands_label_in_sight(player):
    player.play("pixel-fruits")
    view = player.view
    _, foot = view.play_screen.world.on_screen(
        view.rules, view.play_screen.feedback, (380, 800 + 210 + 58)
    )
    assert foot < view.play_screen.hud.layout.hint.bottom - 37


def test_the_shops_toasts_leave_its_tabs_in_sight_in_a_low_window(player):
    player.window.resize_surface((640, 360))
    player.play("pixel-fruits")
    player.view.play_screen.open_page(3)
    binder = player.top
    assert binder.toasts.right < min(tab.rect.left for tab in binder._tabs)
