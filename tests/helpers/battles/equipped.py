"""SAME battles on the `adventure` preset, between creatures that are given their moves, ability and item."""

from dicebeast import Encounter, Lineup, Species, Team
from dicebeast.campaign.edits import Edit
from dicebeast.content.records import Move
from dicebeast.effects.outcomes.stages import StatStages

# Their types, base HP and base Speed.
SPECIES = {
    "Machop": (["Fighting"], 70, 90),
    "Chansey": (["Normal"], 250, 50),
    "Onix": (["Rock", "Ground"], 35, 70),
    "Gengar": (["Ghost", "Poison"], 60, 110),
}


def adventure(campaign, *records):
    """Adds the records to a starter campaign, with a few plain species, moves and an item."""
    models = campaign.system.models
    species = [models["species"](name=name, types=t, hp=hp, speed=speed) for name, (t, hp, speed) in SPECIES.items()]
    harden = StatStages(stats=["defense"], stages=1, who="user")
    others = [
        models["move"](id="tackle", name="Tackle", power=40),
        models["move"](id="harden", name="Harden", category="status", aim="the user", accuracy=None, effects=[harden]),
        models["item"](id="charm", name="Charm"),
    ]
    campaign.apply(Edit("Prepare", [campaign.system.options("adventure"), *species, *others, *records]))
    return campaign


def creature(content, system, species, *moves, ability="", item="", level=1):
    """The species and the moves are given by name."""
    made = system.make_creature(content, content.named(Species, species), level)
    return made.changed(moves=[content.named(Move, move).id for move in moves], ability=ability, held_item=item)


def encounter_of(home, away, active=1, **more):
    """People play both sides."""
    home, away = (Lineup(teams=[Team(creatures=[each.id for each in side])], active=active) for side in (home, away))
    return Encounter(name="Test", home=home, away=away, **more)


def start(campaign, home, away, active=1, **more):
    campaign.apply(Edit("Add", [*home, *away]))
    return campaign.battles.start(encounter_of(home, away, active, **more), seed="effects")
