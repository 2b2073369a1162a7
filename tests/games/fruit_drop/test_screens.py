import tomllib
from datetime import date
from itertools import combinations
from string import Formatter

import pytest

from arcade_suite import Simulation
from arcade_suite.controls.navigation import STEPS
from arcade_suite.core.dice import Dice
from arcade_suite.core.game import Setup
from arcade_suite.core.geometry import Rect
from arcade_suite.core.paths import RESOURCES
from arcade_suite.core.script import parse_script
from arcade_suite.core.strings import _flatten
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.game import FRUIT_DROP
from arcade_suite.games.fruit_drop.levels.chapters import numbered_level
from arcade_suite.games.fruit_drop.rules.players import at_random
from arcade_suite.games.fruit_drop.rules.puzzle import Status
from arcade_suite.games.fruit_drop.views.layout import fitting_scale, lay_out
from arcade_suite.games.fruit_drop.views.screens.lesson import lessons_of
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.screens import READING_TICKS
from tests.games.fruit_drop.helpers import drag, enter, play_out, settle, stock_shelf
from tests.support.tools import scene_text


@pytest.fixture
def lobby(window, player):
    window.resize_surface((640, 360))
    player.start("fruit-drop")
    player.view.new_seed = lambda: 1
    settle(player)
    return player


def listen(player):
    heard = []
    player.host.mixer.play = heard.append
    return heard


def start(player, level):
    player.view.campaign.choose(str(level))
    player.view.greet()
    player.choose("Jogar")
    settle(player)


def test_the_menu_card_has_its_exact_words(lobby):
    assert set(lobby.read()) >= {
        "Fruit Drop",
        "Troque frutas, crie combos e quebre obstáculos tropicais.",
        "Jogar",
        "Loja",
        "Config.",
        "Mouse ou toque: arraste uma fruta para trocar com a vizinha.",
        "3+ combina. 4 cria foguete, 5 cria arco-íris, 6+ cria bomba.",
    }


def test_the_hud_has_its_exact_words(lobby, monkeypatch):
    from arcade_suite.graphics.canvas import Canvas

    lines = []
    monkeypatch.setattr(Canvas, "text", lambda _, text, *rest, **options: lines.append(text))
    start(lobby, 10)
    lobby.look()
    level = numbered_level(10)
    assert set(lines) >= {"MOVIMENTOS", "PONTOS", "OBJETIVO", str(level.moves), "11.500", "CAIXA"}
    counts = [line for line in lines if line.startswith("0/")]
    assert set(counts) == {f"0/{need}" for need in level.targets.values()} and "BÔNUS" in lines


def test_the_shop_and_the_boosters_by_gamepad(lobby):
    pad = lobby.plug()
    lobby.look()
    pad.tap("down", "a")
    assert "Loja de teste: +1 de cada reforço!" in lobby.read()
    pad.tap("up", "up", "left", "a", "left", "a", "down", "a")
    settle(lobby)
    assert lobby.view.run.setup.options["boosters"] == "bomb moves"
    assert lobby.state()["moves"] == numbered_level(1).moves + 3
    assert lobby.view.campaign.progress.boosters == {
        "bomb": 2,
        "rocket": 3,
        "rainbow": 3,
        "moves": 2,
    }


@pytest.mark.parametrize(("level", "then"), [(299, "Lobby"), (300, "Album")])
def test_the_last_win_opens_an_album_of_every_chapters_stars(lobby, level, then):
    view, pad = lobby.view, lobby.plug()
    view.campaign.progress.level = level
    view.campaign.progress.stars = {str(n): 2 for n in range(1, 41)} | {"20": 3}
    view.campaign.choose(str(level))
    view.campaign.start(1, view.play)
    view.campaign.progress.lessons = [name for name, _ in lessons_of(numbered_level(level))]
    view.rules.status, view.rules.score = Status.WON, numbered_level(level).goal
    view.campaign.finish(view.rules)
    settle(lobby)
    pad.tap("a")
    assert type(lobby.top).__name__ == then
    if then == "Album":
        lobby.wait(READING_TICKS)
        assert "Vulcão" not in lobby.read()
        pad.tap("a")
        lobby.wait()
        assert {"Carnaval", "41/60", "40/60", "1/60"} <= set(lobby.read())
        assert "82 de 900 estrelas  ·  Valeu por jogar!" in lobby.read()
        pad.tap("a")
        assert type(lobby.top).__name__ == "Lobby"


def test_a_pad_alone_reads_a_lesson_wins_a_level_and_loses_one(lobby):
    pad, view, cards = lobby.plug(), lobby.view, []

    def swap(player, start, end):
        while (cursor := view.play_screen.cursor.cell) != start:
            rows, columns = start[0] - cursor[0], start[1] - cursor[1]
            pad.tap(("up", "down")[rows > 0] if rows else ("left", "right")[columns > 0])
        rows, columns = end[0] - start[0], end[1] - start[1]
        pad.tap("a", ("up", "down")[rows > 0] if rows else ("left", "right")[columns > 0])

    def go_on():
        while view.menu is not None:
            cards.append(type(view.screens.top).__name__)
            pad.tap("a")
            settle(lobby)

    view.campaign.choose("3")
    view.greet()
    go_on()
    play_out(lobby, swap)
    go_on()
    view.rules.moves = 1
    play_out(lobby, swap)
    go_on()
    assert "Lesson" in cards[:2]
    assert [card for card in cards if card != "Lesson"] == [
        "Lobby",
        "Victory",
        "Lobby",
        "Defeat",
        "Lobby",
    ]


def test_config_silences_the_whole_game_and_is_remembered(lobby):
    assert lobby.host.mixer.song is not None
    lobby.choose("Config.")
    assert "Som desligado" in lobby.read()
    lobby.reopen()
    heard = listen(lobby)
    lobby.start("fruit-drop")
    start(lobby, 1)
    drag(lobby, (0, 0), (0, 1))
    settle(lobby)
    assert (heard, lobby.host.mixer.song) == ([], None)


def test_each_obstacle_is_explained_once(lobby):
    titles = []
    for level in (3, 5, 6, 10, 15, 20, 40, 40):
        start(lobby, level)
        while lobby.view.menu:
            titles += lobby.read()
            lobby.tap("enter")
            settle(lobby)
    for name in ("Gelo", "Geleia", "Caixa", "Corrente", "Pedra", "Bomba-relógio", "Estrela"):
        assert titles.count(name) == 1


def test_a_board_full_of_new_things_explains_three_of_them(lobby):
    lobby.view.campaign.choose("2026-12-31")
    lobby.choose("Jogar")
    for _ in range(3):
        settle(lobby)
        lobby.choose("Entendi")
    settle(lobby)
    assert lobby.view.menu is None and len(lobby.view.campaign.progress.lessons) == 3


def test_every_lesson_of_every_level_has_its_words(lobby):
    from arcade_suite.games.fruit_drop.views.screens.lesson import lessons_of

    names = {name for level in range(1, 301) for name, _ in lessons_of(numbered_level(level))}
    assert len({lobby.view.strings(f"lesson.{name}.line") for name in names}) == 13


def test_a_win_lands_its_stars_one_by_one_and_opens_the_next_level(lobby):
    start(lobby, 1)
    heard = listen(lobby)
    play_out(lobby)
    stars = lobby.state()["stars"]
    assert stars and heard[-stars:] == list(sounds.STARS[:stars])
    assert sounds.VICTORY in heard
    assert heard.index(sounds.COMBOS[0]) < heard.index(sounds.COMBOS[1])
    assert "Nível 1 concluído" in lobby.read()
    lobby.choose("Continuar")
    assert "Nível 2" in lobby.read()


def test_a_loss_costs_a_life_even_if_the_player_quits_before_seeing_it(lobby):
    lobby.view.campaign.progress.lessons.append("fusion")
    start(lobby, 2)
    lobby.view.rules.moves = 1
    drag(lobby, *at_random(lobby.view.rules, Dice(0)))
    assert lobby.view.menu is None
    lobby.reopen()
    lobby.start("fruit-drop")
    assert (lobby.view.campaign.progress.lives, lobby.view.campaign.progress.level) == (4, 2)


def test_a_loss_says_why_and_ignores_a_press_meant_for_the_board(window, player):
    window.resize_surface((640, 360))
    enter(player, "aa.", "..a", "", "", ".......1")
    drag(player, (1, 2), (0, 2))
    while player.view.menu is None:
        player.wait()
    player.tap("enter")
    settle(player)
    assert "A bomba-relógio explodiu" in player.read()
    player.tap("enter")
    assert "Jogar" in player.read()


def test_a_restart_is_free_before_the_first_move_and_a_loss_after_it(lobby):
    progress = lobby.view.campaign.progress
    lobby.choose("Bomba")
    start(lobby, 1)
    lobby.view.restart()
    assert (lobby.view.run.setup.options["boosters"], progress.lives) == ("bomb", 5)
    settle(lobby)
    drag(lobby, *at_random(lobby.view.rules, Dice(0)))
    settle(lobby)
    for answer, lives in (("Voltar ao jogo", 5), ("Recomeçar", 4)):
        lobby.view.restart()
        settle(lobby)
        lobby.choose(answer)
        settle(lobby)
        assert progress.lives == lives
    assert "Você desistiu" in lobby.read()
    lobby.choose("Tentar de novo")
    start(lobby, 1)
    assert (lobby.view.rules.turn, lobby.view.run.setup.options["boosters"]) == (0, "none")
    assert progress.boosters["bomb"] == 1


def test_continue_returns_to_the_board_and_its_recording_replays(lobby):
    start(lobby, 1)
    drag(lobby, *at_random(lobby.view.rules, Dice(0)))
    before = lobby.view.rules.state()
    lobby.reopen()
    lobby.shell.show_game(Launch(FRUIT_DROP, Setup("fruit-drop"), resumed=True))
    settle(lobby)
    assert lobby.view.rules.state() == before and lobby.view.menu is None
    drag(lobby, *at_random(lobby.view.rules, Dice(0)))
    (replay := Simulation("fruit-drop")).run(lobby.view.run.recording())
    assert replay.state() == lobby.state() and lobby.view.rules.turn == 2


def test_the_map_shows_stars_and_scores_and_replays_a_won_level(lobby):
    progress, view = lobby.view.campaign.progress, lobby.view
    progress.level, progress.stars, progress.scores = 23, {"7": 2}, {"7": 12345}
    lobby.choose("Mapa")
    lobby.choose("Próximo")
    assert {"Riacho das Pedras", "0/60"} <= set(lobby.read())
    assert lobby.host.mixer.song == "fruit-drop-02"
    lobby.choose("24")
    lobby.choose("Anterior")
    view.menu.focus = view.menu.items[6]
    assert {"Praia do Coco", "2/60", "Recorde 12.345"} <= set(lobby.read())
    lobby.tap("enter")
    assert {"Nível 7", "Jogar"} <= set(lobby.read()) and progress.level == 23


def test_the_shelf_names_a_mistake_and_plays_a_pack_in_order_to_its_end(lobby, home):
    stock_shelf(home)
    lobby.host.settings.english = True
    lobby.start("fruit-drop")
    settle(lobby)
    lobby.choose("Map")
    lobby.choose("Your boards")
    assert {"Pack", "Has a mistake", "Page 1 of 2"} <= set(lobby.read())
    lobby.choose("a.txt")
    assert "moves" in " ".join(lobby.read())
    lobby.choose("pomar")
    assert {"Pomar", "by Arcade Suite", "Not open yet"} <= set(lobby.read())
    lobby.choose("um")
    for name in ("um", "dois"):
        settle(lobby)
        assert name in lobby.read()
        lobby.choose("Play")
        settle(lobby)
        play_out(lobby)
        ending = lobby.read()
        lobby.choose("Continue")
    assert "You have finished Pomar, by Arcade Suite!" in ending


@pytest.mark.parametrize("size", [(640, 360), (360, 640), (1024, 768)])
def test_on_the_map_nothing_overlaps_and_directions_reach_everything(window, lobby, size):
    window.resize_surface(size)
    lobby.shell.update(0)
    settle(lobby)
    lobby.choose("Mapa")
    for _ in range(4):
        menu, screen = lobby.view.menu, lobby.view.canvas.rect
        rects = [item.rect for item in menu.items] + [lobby.view.screens.top.pause_button]
        assert not any(one.overlaps(other) for one, other in combinations(rects, 2))
        assert all(
            screen.contains(r.left, r.top) and screen.contains(r.right, r.bottom) for r in rects
        )
        reached = [menu.focus]
        for item in reached:
            for nav in STEPS:
                menu.focus = item
                menu.navigate(nav)
                reached += [menu.focus] * (menu.focus not in reached)
        assert len(reached) == len(menu.items)
        lobby.choose("Próximo")


def test_the_daily_button_puts_todays_board_on_the_card_without_boosters(lobby):
    lobby.choose("Diário")
    settle(lobby)
    lobby.choose("Bomba")
    assert f"Diário {date.today():%d/%m}" in lobby.read()
    lobby.choose("Jogar")
    assert (lobby.view.rules.level.day, lobby.view.run.setup.options["boosters"]) == (
        date.today(),
        "none",
    )


def test_the_mouse_alone_finds_the_way_out(lobby):
    start(lobby, 1)
    lobby.look()
    lobby.click(*lobby.view.screens.top.pause_button.center)
    lobby.choose("Sair do nível")
    lobby.look()
    lobby.click(*lobby.view.screens.top.pause_button.center)
    lobby.choose("Voltar aos jogos")
    assert lobby.view is None


def test_the_language_changes_under_an_open_card(lobby):
    start(lobby, 3)
    lobby.host.settings.english = True
    lobby.host.save_settings()
    assert {"Ice", "Got it", "6,600"} <= set(lobby.read())


def test_both_languages_have_the_same_keys_and_blanks():
    def blanks(language):
        texts = tomllib.loads((RESOURCES / f"text/fruit-drop.{language}.toml").read_text("utf-8"))
        return {k: {part[1] for part in Formatter().parse(t)} - {None} for k, t in _flatten(texts)}

    assert blanks("pt") == blanks("en")


@pytest.mark.parametrize(
    "size",
    [(640, 360), (360, 640), (360, 360), (1024, 768), (1280, 938), (3840, 2160), (3440, 900)],
)
def test_nothing_overlaps_or_leaves_the_window(size):
    scale = fitting_scale(size)
    screen = Rect(0, 0, size[0] / scale, size[1] / scale)
    places = lay_out(screen, scale)
    cards = places.cards(numbered_level(5)).values()
    boxes = [*places.pills, places.badge, places.meter, places.pause, places.frame, *cards]
    boxes += [places.instruction, places.tip, places.keys]
    for box in boxes:
        assert min(box.left, box.top, screen.right - box.right, screen.bottom - box.bottom) >= 0
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert places.frame.center_x == pytest.approx(screen.center_x)
    assert places.pills[0].bottom < places.frame.top < places.frame.bottom < places.goals.top


def test_every_sound_is_audible_and_does_not_clip():
    effects = [each for each in vars(sounds).values() if isinstance(each, sounds.Effect)]
    for effect in (*effects, *sounds.COMBOS, *sounds.STARS):
        assert 0.04 < abs(effect.samples).max() < 1


def test_the_first_cascades_and_powers_make_no_texture(window, player):
    window.resize_surface((640, 360))
    script = parse_script(scene_text("fruit-drop"), FRUIT_DROP)
    player.shell.show_game(Launch(FRUIT_DROP, script.setup(FRUIT_DROP), script, direct=True))
    player.shell.update(0)  # The shell notices the new size.
    view = player.view
    player.look()
    textures = len(view.canvas.textures)
    while view.scripted or view.busy:
        player.wait(9)
        player.shell.draw()
    assert view.rules.turn == 7
    assert len(view.canvas.textures) == textures
    assert not any(line.startswith(("+", "Combo")) for line in player.read())
