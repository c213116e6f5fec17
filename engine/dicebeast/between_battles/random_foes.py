"""Chance meetings: wild creatures and passing trainers, legal and ready to fight."""

from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from dicebeast.battle.system import System
from dicebeast.between_battles.lineups import unused_name
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Recruit
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.errors import DicebeastError

_CALLINGS = "Wanderer Scout Drifter Hunter Scholar Smuggler Captain Pilgrim Herder Tinker Warden Rival"
_NAMES = "Alba Bram Cleo Dara Emeka Fenn Greta Hiro Ines Jory Kavi Lio Mina Noor Otto Pia Quill Rosa Sten Tova"
_MOST_UPGRADES = 100


class FoeRequest(NamedTuple):
    """The kind, strength and number of the random foes that are wanted."""

    type: str = ""  # empty for any
    strength: int | None = None
    number: int = 1
    habitat: str = ""
    generation: int | None = None
    legendary: bool = False  # whether legendary and mythical species may turn up

    def allows(self, species: Species) -> bool:
        return (
            (not self.type or self.type in species.types)
            and self.habitat in ("", getattr(species, "habitat", ""))
            and self.generation in (None, getattr(species, "generation", None))
            and (self.legendary or not getattr(species, "legendary", False))
        )


def values_in(content: Content, field: str) -> list[Any]:
    """What the campaign's species have in a field that not every system has, such as their habitats."""
    return sorted({value for species in content.all(Species) if (value := getattr(species, field, None))})


def types_in(content: Content) -> list[str]:
    return sorted({name for species in content.all(Species) for name in species.types})


def wild(system: System, content: Content, request: FoeRequest, rng: Random) -> list[Recruit]:
    """Random wild creatures. Weaker ones are earlier in their lines, and species repeat only if there are too few."""
    latest = _latest_stage(system, request.strength)
    forms = {form.species for each in content.all(Species) for form in getattr(each, "forms", ())}  # need an item
    species = [each for each in content.all(Species) if request.allows(each) and each.id not in forms]
    rng.shuffle(species)
    suited, others = [], []
    for each in species:
        # Strength may itself evolve a creature.
        made = content.get(Species, system.make_creature(content, each, request.strength).species)
        if not request.type or request.type in made.types:
            others.append(each)
            if made.stage <= latest and (latest or made.evolutions):
                suited.append(each)
        if len(suited) == request.number:
            break
    if not others:
        which = "of that kind" if content.of_kind(Species.kind) else "to meet yet"
        raise DicebeastError(system.glossary.say(f"This campaign has no species[s] {which}."))
    return [
        Recruit(species=each.id, strength=request.strength) for each in islice(cycle(suited or others), request.number)
    ]


def random_trainer(
    system: System, content: Content, request: FoeRequest, rng: Random
) -> tuple[Trainer, list[Creature]]:
    recruits = wild(system, content, request, rng)
    return trainer_with(system, content, trainer_name(content, rng), recruits)


def trainer_name(content: Content, rng: Random) -> str:
    return unused_name(f"{rng.choice(_CALLINGS.split())} {rng.choice(_NAMES.split())}", content.all(Trainer))


def trainer_with(
    system: System, content: Content, name: str, recruits: list[Recruit]
) -> tuple[Trainer, list[Creature]]:
    """A new trainer of the GM's, fit to lead the creatures that these recruits make."""
    party = [system.make_creature(content, content.get(Species, r.species), r.strength) for r in recruits]
    fields = {"name": name, "party": [creature.id for creature in party], "role": "gm"}
    trainer = system.models[Trainer.kind].model_validate(fields)
    assert isinstance(trainer, Trainer)
    return _trained(system, content, trainer, party), party


def _latest_stage(system: System, strength: int | None) -> int:
    scale = system.strength
    if not scale or strength is None:
        return 0
    return max(0, min(2, 3 * (strength - scale.low) // (scale.high - scale.low)))


def _trained(system: System, content: Content, trainer: Trainer, party: list[Creature]) -> Trainer:
    """The trainer, upgraded to their party's rank and until no sheet has a warning."""
    builder = system.builder
    rank, ranked = builder.creature_sheet(content, party[0], trainer).rank, False
    for _ in range(_MOST_UPGRADES):
        sheet = builder.trainer_sheet(content, trainer)
        ranked = ranked or sheet.rank == rank
        troubled = any(builder.creature_sheet(content, creature, trainer).warnings for creature in party)
        rows = sorted(sheet.rows, key=lambda row: (len(row.cells[-1]), row.cells[-1]))
        points = (up.result for row in rows for up in row.upgrades if up.label == "+")
        legal = [t for t in points if isinstance(t, Trainer) and not builder.trainer_sheet(content, t).warnings]
        if legal:
            trainer = legal[0]
        elif sheet.upgrades and (troubled or not ranked) and isinstance(raised := sheet.upgrades[0].result, Trainer):
            trainer = raised
        else:
            break
    return trainer
