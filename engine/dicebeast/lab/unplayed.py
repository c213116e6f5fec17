"""What a fight holds that the computer cannot play, and that a simulation therefore leaves out."""

from collections.abc import Iterable

from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action
from dicebeast.battle.system import System
from dicebeast.content.fields import Named
from dicebeast.content.records import Move
from dicebeast.effects.records import HasRules
from dicebeast.words import some


def unplayed_notice(system: System, setups: Iterable[Setup]) -> str:
    """Names the moves, abilities and held items that need the GM, wholly or in part. Empty if there are none."""
    wholly: list[str] = []
    partly: list[str] = []
    for setup in setups:
        rules = system.rules(setup)
        for fighter in rules.opening().fighters:
            for move in (setup.content.get(Move, move) for move in setup.creature(fighter.id).moves):
                if rules.needs_gm(Action("move", fighter.id, move.id)):
                    wholly.append(move.name)
                elif getattr(move, "reminder", ""):
                    partly.append(move.name)
            for kind, key in rules.roster.equipment(fighter).items():
                record = setup.content.of_kind(kind).get(key)
                if isinstance(record, HasRules) and isinstance(record, Named) and record.reminder:
                    (partly if record.rules else wholly).append(record.name)
    said = [f"Left out, as only the GM can play them: {some(wholly, 5)}."] if wholly else []
    said += [f"Played only in part: {some(partly, 5)}."] if partly else []
    return " ".join(said)
