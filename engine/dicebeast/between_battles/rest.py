"""How creatures are between fights, and the rest that mends them."""

from collections.abc import Iterable

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.system import System
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Team
from dicebeast.content.records import Calendar, Creature


def ailments(system: System, content: Content, creature: Creature) -> str:
    """The wounds that a creature would bring into a fight, such as "4 / 9 HP, burned". Empty if it is fresh."""
    if not (creature.damage or creature.conditions or creature.spent):
        return ""
    alone = Lineup(teams=(Team(creatures=(creature.id,)),))
    rules = system.rules(build_setup(system, content, Encounter(name=creature.name, home=alone, away=alone)))
    fighter = rules.roster.new_fighter(0)
    if not rules.able(fighter):
        return "Cannot fight"
    said = [f"{fighter.hp} / {fighter.max_hp} HP"] if creature.damage else []
    said += [rules.conditions[key].label for key in fighter.conditions]
    said += [f"{meter.label} −{n}" for key, meter in rules.meters(0).items() if (n := creature.spent.get(key))]
    return ", ".join(said)


def rested(system: System, creatures: Iterable[Creature]) -> list[Creature]:
    """The creatures that a rest would change, as it would leave them."""
    return [after for creature in creatures if (after := system.builder.rest(creature)) != creature]


def rest(system: System, creatures: Iterable[Creature]) -> Edit:
    return Edit("Rest", rested(system, creatures))


def next_day(system: System, content: Content) -> Edit:
    """A night's rest for everyone."""
    calendar = content.one(Calendar)
    return Edit("Next Day", [calendar.changed(day=calendar.day + 1), *rested(system, content.all(Creature))])
