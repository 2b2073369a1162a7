from arcade_suite import Simulation

FLOOR = 720 * 0.78
BOTH = ("pixel-arena", "dovus-arenasi")


def placed(game, one, two):
    """A match with its fighters standing at these places."""
    sim = Simulation(game)
    for fighter, x in zip(sim._run.rules.fighters, (one, two), strict=True):
        fighter.body.x = x
    return sim


def fighter(sim, player):
    return sim.state()["fighters"][player - 1]


def ticks_until(sim, condition, *held, limit=600):
    for tick in range(1, limit + 1):
        sim.step(1, *held)
        if condition():
            return tick
    return None


def thaw(sim):
    """Wait for the end of a hit's freeze."""
    sim.step(sim.state()["hit_stop"])


def health(sim):
    return [each["hp"] for each in sim.state()["fighters"]]


def gap(sim):
    return abs(fighter(sim, 1)["x"] - fighter(sim, 2)["x"])


def knock_out(player, victim=2):
    """In the window: one punch ends the match. It returns on the tick of that blow."""
    fighters = player.view.rules.fighters
    fighters[0].body.x, fighters[1].body.x, fighters[victim - 1].hp = 590, 690, 1
    player.view.play_screen.countdown.skip()
    player.host.mapper.tap("punch" if victim == 2 else "p2.punch")
    for _ in range(20):
        if player.state()["winner"] is None:
            player.wait()
