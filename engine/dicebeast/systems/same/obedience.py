"""Whether a creature does as its trainer says."""

from typing import NamedTuple

from dicebeast.content.records import Species, TypeChart
from dicebeast.systems.same.sheets import SameCreature, SameTrainer
from dicebeast.systems.same.stats import LABELS, base_stats
from dicebeast.words import addition


class Obedience(NamedTuple):
    obeys: bool
    reason: str


def obedience(creature: SameCreature, species: Species, trainer: SameTrainer, chart: TypeChart) -> Obedience:
    own, trainers = base_stats(creature), base_stats(trainer)
    second_highest = sorted(own.values())[-2]
    highest = [stat for stat in LABELS if own[stat] >= second_highest]
    shared = len(set(species.types) & set(trainer.types))
    weakness = int(any(chart.factor(mine, (theirs,)) > 1 for mine in species.types for theirs in trainer.types))

    # The stat in which the trainer comes off best decides.
    stat = min(highest, key=lambda stat: own[stat] - trainers[stat])
    will, command = own[stat] + species.stage, trainers[stat] + shared - weakness + 4

    wills = addition(f"base {LABELS[stat]} {own[stat]}", ("for evolving", species.stage))
    terms = ("for shared type" + "s" * (shared > 1), shared), ("for a weakness", -weakness), ("", 4)
    limit = f"the limit of {command} (the trainer's {addition(str(trainers[stat]), *terms)})"
    return Obedience(will <= command, f"Its {wills} is {'within' if will <= command else 'over'} {limit}.")
