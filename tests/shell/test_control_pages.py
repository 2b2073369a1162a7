import pytest


@pytest.fixture
def changing(player):
    """At Pixel Arena's page for changing the controls, in English."""
    player.host.settings.english = True
    player.start("pixel-arena")
    player.tap("escape")
    player.choose("Controls")
    player.choose("Change controls")
    return player


def held_by(player, *keys):
    player.host.pages.close()
    player.host.mapper.sample()
    player.down(*keys)
    held = set(player.host.mapper.sample())
    player.up(*keys)
    return held


def prompt(player, page, action):
    player.choose(page)
    player.choose(action)


def test_a_new_key_works_shows_in_the_hint_and_is_remembered(changing):
    prompt(changing, "Keyboard (P1)", "Punch")
    changing.tap("g")
    assert "G" in changing.read()
    changing.reopen()
    changing.start("pixel-arena")
    assert (held_by(changing, "g"), held_by(changing, "f")) == ({"punch"}, set())
    assert any("W jump · G punch" in line for line in changing.read())
    changing.start("dovus-arenasi")
    assert held_by(changing, "g") == set()


@pytest.mark.parametrize(
    ("answer", "on_f", "on_up"), [("Swap them", "p2.jump", "punch"), ("Cancel", "punch", "p2.jump")]
)
def test_a_key_in_use_gives_a_warning_and_a_choice(changing, answer, on_f, on_up):
    prompt(changing, "Keyboard (P1)", "Punch")
    changing.tap("up")
    assert "↑ is already used for Jump (P2)." in changing.read()
    changing.choose(answer)
    assert (held_by(changing, "f"), held_by(changing, "up")) == ({on_f}, {on_up})


@pytest.mark.parametrize("name", ["escape", "f11"])
def test_the_suites_own_keys_cannot_be_taken(changing, name):
    prompt(changing, "Keyboard (P1)", "Punch")
    changing.tap(name)
    assert changing.host.settings.keys == {}


def test_a_drifting_stick_neither_answers_nor_closes_the_prompt(changing):
    one, two = changing.plug("one"), changing.plug("two")
    prompt(changing, "Gamepad (P2)", "Punch")
    for tilt in (0.3, 0.7, 0.1, -1, 0.6):
        two.tilt(tilt, tilt)
        changing.wait(40)
    assert changing.host.pages.top.title == "Punch" and changing.host.settings.buttons == {}
    two.tilt(0)
    two.tap("rightshoulder")
    changing.host.pages.close()
    for pad in (one, two):
        pad.tap("rightshoulder")
    assert set(changing.host.mapper.sample()) == {"p2.punch"}


def test_a_pad_alone_can_leave_a_prompt_for_a_key(changing):
    prompt(changing, "Keyboard (P1)", "Punch")
    changing.plug().tap("b")
    assert changing.host.pages.top.title == "Keyboard (P1)"


def test_reset_brings_the_defaults_back(changing):
    prompt(changing, "Keyboard (P2)", "Left")
    changing.tap("j", "escape")
    changing.choose("Reset controls")
    assert (held_by(changing, "j"), held_by(changing, "left")) == (set(), {"p2.left"})


def test_a_clash_typed_into_the_settings_is_named(changing):
    changing.host.settings.keys["pixel-arena"] = {"punch": ("a",)}
    changing.host.save_settings()
    assert "A does both Left (P1) and Punch (P1)." in changing.read()


@pytest.mark.parametrize("name", ["Spacebar", "escape"])
def test_a_key_that_cannot_be_bound_is_named_and_the_action_keeps_its_default(changing, name):
    changing.host.settings.keys["pixel-arena"] = {"punch": (name,)}
    changing.host.save_settings()
    changing.reopen()
    changing.start("pixel-arena")
    assert f"'{name}' (keys, pixel-arena, punch)" in " ".join(changing.host.overlay.toasts)
    assert held_by(changing, "f") == {"punch"}
    assert changing.host.settings.keys["pixel-arena"] == {"punch": (name,)}


def test_players_choose_whose_pad_is_whose(changing):
    one, two = changing.plug("one"), changing.plug("two")
    prompt(changing, "Whose gamepad", "Player 1")
    two.tap("y")
    changing.host.pages.close()
    two.hold("x")
    one.hold("left")
    assert set(changing.host.mapper.sample()) == {"punch", "p2.left"}
    assert changing.host.settings.pad_owners == ["two", "one"]


@pytest.mark.parametrize(
    ("buttons", "pads", "jump"),
    [
        ({}, ["Gamepad"], ["A / ↑"]),
        ({"p2.jump": ["l2"]}, ["Gamepad (P1)", "Gamepad (P2)"], ["A / ↑", "LT"]),
    ],
)
def test_each_player_has_a_pad_column_only_if_their_buttons_differ(player, buttons, pads, jump):
    player.host.settings.english = True
    player.host.settings.buttons["pixel-arena"] = buttons
    player.start("pixel-arena")
    player.tap("escape")
    player.choose("Controls")
    rows = {name: cells[2:] for name, *cells in player.host.pages.top.table}
    assert (rows[""], rows["Jump"]) == (pads, jump)
