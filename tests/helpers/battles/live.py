"""Live battles with no window."""

from dicebeast import Battle, Encounter, Lineup, LiveBattle, Recruit, Species, Team, load_system
from dicebeast.battle.battle import Controls
from dicebeast.battle.build_setup import build_setup
from helpers.battles.starters import starter_content


def live_battle(system_id="same", a_side=2, species=None, **controls):
    """People play every team, each with one creature. Team, seat and fighter have the same number."""
    system, content = load_system(system_id), starter_content(system_id)
    species = species or [each.id for each in content.all(Species)]
    teams = [Team(recruits=[Recruit(species=species[n % len(species)])]) for n in range(2 * a_side)]
    encounter = Encounter(name="Test", home=Lineup(teams=teams[:a_side]), away=Lineup(teams=teams[a_side:]))
    live = LiveBattle(Battle(system, build_setup(system, content, encounter), Controls(seed="live", **controls)))
    live.play_on()
    return live


def answer(live, seat, option=0):
    """The seat's answer to the first decision that it owes, not yet submitted."""
    decision = live.pending(seat)[0]
    return decision.choose(decision.options[option].action)


def choose(live, *seats):
    for seat in seats:
        assert live.submit(seat, answer(live, seat))
