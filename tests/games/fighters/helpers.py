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
