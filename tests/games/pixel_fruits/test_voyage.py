"""A whole voyage, by the controls alone."""

from pilot import sail
from pixel_fruits_pace import LONGEST, SHORTEST, marks_of, stays_in

from arcade_suite.core.storage import Storage
from arcade_suite.games.pixel_fruits.campaign import Campaign
from tests.games.pixel_fruits.helpers import SEA, Trial


def test_a_new_voyage_reaches_the_ending_through_a_save_and_no_island_drags(tmp_path):
    trial, campaign = Trial(), Campaign(Storage(tmp_path))

    def moments():
        nonlocal trial
        campaign.begin(trial.run.setup, trial.voyage)
        for voyage in sail(trial.run):
            yield voyage
            if len(voyage.log.fallen) == 4:
                break
        campaign.rest(voyage)
        trial = Trial(**Campaign(Storage(tmp_path)).saved(SEA).options())
        assert trial.voyage.progress() == voyage.progress()
        yield from sail(trial.run)

    stays = stays_in(marks_of(moments()))
    assert trial.run.state()["status"] == "won" and len(trial.voyage.log.fallen) == 8
    assert tuple(stay.first.island for stay in stays) == SEA.islands
    assert all(SHORTEST <= stay.minutes <= LONGEST for stay in stays)
    for stay in stays[2:]:
        assert 0.65 <= stay.first.level / stay.first.island.level <= 1.2
    assert trial.pirate.sword.name == "Dragon Fang"
