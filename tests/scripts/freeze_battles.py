"""The battles of a released format's frozen files: paused in every situation, ruled on, and settled."""

import random

from dicebeast import (
    Battle,
    Edit,
    Encounter,
    LateArrival,
    Lineup,
    LiveBattle,
    Recruit,
    Seat,
    Species,
    Team,
    rulings,
)
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.state import AWAY, FIELD, HOME
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.between_battles.draft import Draft
from dicebeast.content.encounter import FIRST_BATTLE
from dicebeast.live.notes import Note
from helpers.battles.starters import random_step

SEEDS, MOST_STEPS = 200, 24
# Two trainers' creatures, as species, ability, held item and moves. Between them they leave every status.
DOUBLES = {
    "Doubles": (
        ("bulbasaur", "", "", "solarbeam spore futuresight leechseed"),
        ("pidgeotto", "", "", "fly hyperbeam protect raindance"),
        ("squirtle", "", "", "headbutt surf protect reflect"),
        ("growlithe", "", "", "bite dig hyperbeam substitute"),
    ),
    "Changes": (
        ("porygon", "Download", "Quick Claw", "conversion transform mimic uturn"),
        ("shuckle", "Sturdy", "Sitrus Berry", "powertrick spikes encore swordsdance"),
        ("gyarados", "Intimidate", "Leftovers", "roar tackle explosion counter"),
        ("abra", "Prankster", "Choice Band", "trick skillswap batonpass growl"),
        ("scyther", "Swarm", "Quick Claw", "uturn swordsdance quickattack explosion"),
        ("pelipper", "Drizzle", "Life Orb", "uturn surf whirlwind protect"),
    ),
}


def encounters_for(campaign):
    system, first = campaign.system, campaign.get(Encounter, FIRST_BATTLE)
    if system.id == "coin":
        adders = Team(recruits=[Recruit(species="marsh-adder"), Recruit(species="ogre")])
        return [first.changed(away=Lineup(teams=[adders]))]
    if "ability" not in system.models:
        return [first]
    return [_doubles(campaign, name, creatures) for name, creatures in DOUBLES.items()]


def _doubles(campaign, name, creatures):
    system = campaign.system
    made = [
        system.make_creature(campaign, campaign.get(Species, species)).changed(
            ability=ability, held_item=item, moves=tuple(moves.split())
        )
        for species, ability, item, moves in creatures
    ]
    ids, half = [creature.id for creature in made], len(made) // 2
    trainers = [
        system.models["trainer"](name=f"{who} of {name}", party=party, bag={"potion": 1}, money=120)
        for who, party in (("Hazel", ids[:half]), ("Rowan", ids[half:]))
    ]
    home, away = (Lineup(teams=[Team(trainer=trainer.id)], active=2) for trainer in trainers)
    switches = {switch.key: True for switch in system.switches}
    doubles = Encounter(name=name, home=home, away=away, backdrop="arena", switches=switches)
    campaign.apply(Edit(name, [*made, *trainers, doubles]))
    return doubles


def situations(battle):
    """The phase, each status by name, and whatever else makes a position hard to pick up again."""
    state, turn = battle.state, battle.turn
    found = {state.phase, *state.statuses.to_json()}
    for fighter in state.fighters:
        found |= fighter.statuses.to_json().keys()
        found |= {"asleep"} if "sleep" in fighter.conditions else set()
        found |= {"condition with details"} if fighter.details else set()
    found |= {"on the field" if area == FIELD else "on a side" for area in state.areas}
    if turn and turn.reacting:
        found.add("reaction")
    elif turn and state.orders:
        found.add("sealed order")
    return found


def pause_everywhere(campaign, encounters):
    """Searches random play, and saves a few short battles that between them stop in every situation that it met."""
    stops = []
    for encounter in encounters:
        setup = build_setup(campaign.system, campaign, encounter)
        for seed in map(str, range(SEEDS)):
            battle, chance = Battle(campaign.system, setup), random.Random(seed)
            battle.set_controls(seed=seed)
            while battle.cursor < MOST_STEPS and not random_step(battle, chance).state.outcome:
                stops.append((situations(battle), battle.cursor, encounter, seed))
    wanted = set().union(*(found for found, *_ in stops))
    while wanted:
        found, steps, encounter, seed = max(stops, key=lambda stop: (len(stop[0] & wanted), -stop[1]))
        name = ", ".join(sorted(found & wanted))[:50].strip(", ")
        battle, chance = campaign.battles.start(encounter.changed(name=name), seed), random.Random(seed)
        while battle.cursor < steps:
            random_step(battle, chance)
        assert situations(battle) == found
        wanted -= found


def pause_after_rulings(campaign, encounter):
    """Every mark that the GM can leave, a late arrival, secrets on both sides, and steps not yet revealed."""
    battle = campaign.battles.start(encounter.changed(name="Rulings"), "rulings")
    live = LiveBattle(battle, campaign)
    home, away = battle.controls.secrets
    secrets = (
        home.changed(hp="bar", private_rolls=True),
        away.changed(hp="words", disguise="Shadow", silhouettes=True, hide_abilities=True),
    )
    live.set_controls(secrets=secrets, disguises={1: "Stranger"})
    foes = [fighter for fighter in battle.state.fighters if fighter.side == AWAY]
    foe = foes[0]
    live.bring_in(LateArrival(campaign.all(Species)[3], AWAY, onto_field=False))
    live.pin(Note("Cursed", "Ask about the 竜.", rounds=3, fighter=0))
    live.pin(Note("Fog"))
    live.reveal.wait_for_cue(True)
    changes = [
        rulings.GrantCapture(foes[-1].id, team=0),
        rulings.SetHp(foe.id, foe.hp - 1),
        rulings.SetModifier(0, -2),
        rulings.SkipTurn(foe.id, skip=True),
        rulings.GoNext(0),
        rulings.SetTag(foe.id, "Muddy {target}", on=True),
    ]
    if "ability" in campaign.system.models:
        changes.append(rulings.Equip(0, "species", "ivysaur"))
    for ruling in changes:
        live.submit(Seat.GM, ruling)
    random_step(battle, random.Random(1))
    battle.go_to(battle.cursor - 1)
    return battle


def settle_a_capture(campaign, encounter):
    wild = Lineup(teams=[Team(recruits=[Recruit(species=campaign.all(Species)[5].id)], player="greedy")])
    battle = campaign.battles.start(encounter.changed(name="A capture", away=wild), "capture")
    battle.take(rulings.SetHp(0, battle.state.fighters[0].hp - 1), by_person=True)
    battle.take(rulings.GrantCapture(len(battle.state.fighters) - 1, team=0), by_person=True)
    assert battle.state.outcome == (HOME, "capture")
    battle.set_controls(real_dice=(True, False), team_dice={1: True})
    campaign.apply(Aftermath(campaign, battle).edit())


def draft_an_aftermath(campaign, encounter):
    """A won battle whose rewards the GM has typed, and not yet applied."""
    battle = campaign.battles.start(encounter.changed(name="Rewards to come", surprised=AWAY), "draft")
    battle.take(rulings.EndFight(HOME), by_person=True)
    aftermath = Aftermath(campaign, battle)
    draft = Draft(campaign, aftermath)
    aftermath.creature_results[0].award += 2
    aftermath.trainer_results[0].money = 35
    draft.keep()
