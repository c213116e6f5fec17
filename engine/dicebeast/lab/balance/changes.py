"""Says in words how changed foes differ from those of the encounter as it stands."""

from typing import NamedTuple

from dicebeast.battle.setup import Setup
from dicebeast.battle.state import AWAY
from dicebeast.battle.system import Strength, System
from dicebeast.battle.view_model import Look, look_of
from dicebeast.content.records import Creature, Move
from dicebeast.lab.balance.foes import Foe, Foes
from dicebeast.words import capitalised, listed, number


class Change(NamedTuple):
    """What becomes of one foe."""

    name: str
    look: Look
    words: str  # "Level 5 → 3"


def strength_words(scale: Strength, *strengths: int) -> str:
    """Such as "Level 5", or "Stats 50% → 40%"."""
    return f"{scale.short or scale.label} {' → '.join(number(each) + scale.unit for each in strengths)}"


def changes_between(
    system: System, standing: Foes, foes: Foes, before: Setup, after: Setup
) -> tuple[list[str], list[Change]]:
    """How two lists of foes differ, such as "fewer foes", and a line for each foe that has changed."""
    old = {foe.fighter: foe for foe in standing.each}
    ways, changes = [], []
    if len(foes.each) != len(standing.each):
        ways.append("more foes" if len(foes.each) > len(standing.each) else "fewer foes")
    if foes.active != standing.active:
        ways.append(f"{after.places[AWAY]} on the field at once")
    for fighter, foe in enumerate(foes.in_order(), len(after.entrants) - len(foes.each)):
        look = look_of(after.species(fighter), after.creature(fighter))
        if foe.fighter is None:
            scale, strength = system.strength, foe.strength
            at = f", {strength_words(scale, strength)}" if scale and strength is not None else ""
            changes.append(Change(after.entrants[fighter].name, look, f"Joins{at}"))
        elif differences := _differences(system, old.pop(foe.fighter), foe, fighter, before, after):
            ways += differences
            changes.append(Change(before.entrants[foe.fighter].name, look, ". ".join(differences.values())))
    for gone in (each for each in old if each is not None):
        look = look_of(before.species(gone), before.creature(gone))
        changes.append(Change(before.entrants[gone].name, look, "Sits out"))
    return list(dict.fromkeys(ways)), changes


def _differences(system: System, old: Foe, new: Foe, fighter: int, before: Setup, after: Setup) -> dict[str, str]:
    """The words for each way in which one foe has changed."""
    assert old.fighter is not None
    was, now, differences = before.species(old.fighter), after.species(fighter), {}
    if was.id != now.id:
        differences["later stages" if now.stage > was.stage else "earlier stages"] = f"Becomes {now.name}"
    if system.strength and old.strength is not None and new.strength is not None and old.strength != new.strength:
        way = "stronger foes" if new.strength > old.strength else "weaker foes"
        differences[way] = strength_words(system.strength, old.strength, new.strength)
    if was.id == now.id and isinstance(old.member, Creature) and isinstance(new.member, Creature):
        knew, knows = old.member.moves, new.member.moves
        learns = listed(after.content.get(Move, move).name for move in knows if move not in knew)
        forgets = listed(before.content.get(Move, move).name for move in knew if move not in knows)
        said = [f"{verb} {moves}" for verb, moves in (("forgets", forgets), ("learns", learns)) if moves]
        if said:
            differences["other moves"] = capitalised("; ".join(said))
    return differences
