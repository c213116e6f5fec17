"""The part of the vocabulary that works in every system, from which one without the video games' moves starts."""

from collections.abc import Collection, Mapping

from dicebeast.battle.system import EffectSupport
from dicebeast.content.fields import Sheet
from dicebeast.effects import triggers
from dicebeast.effects.amounts import Points
from dicebeast.effects.outcomes import attacks, conditions, hp, modifiers, turns
from dicebeast.effects.roll_table import RollTable, Row
from dicebeast.effects.tests import creature, event

_TRIGGERS = frozenset({
    triggers.ENTERS, triggers.STARTS_TURN, triggers.ATTACKS, triggers.IS_ATTACKED, triggers.STRIKES, triggers.IS_STRUCK,
    triggers.HITS, triggers.IS_HIT, triggers.EXERTS_ITSELF, triggers.ENDS_TURN, triggers.ENDS_ROUND,
    triggers.HAS_LOST_HP, triggers.WOULD_REGAIN_HP, triggers.WOULD_GAIN, triggers.GAINS, triggers.FAINTS,
    triggers.BEGINS, triggers.RUNS_OUT,
})  # fmt: skip
_PARTS: frozenset[type[Sheet]] = frozenset({
    creature.HasHp, creature.HasCondition, creature.IsSpecies, creature.Fact, creature.Related, event.ByChance,
    event.NewCondition, event.CausedBy, event.FormulaTest, hp.LoseHp, hp.RegainHp, hp.SetHp, conditions.Inflict,
    conditions.PassOn, conditions.EndCondition, conditions.EndThis, conditions.Count, conditions.RememberAmount,
    turns.Prevent, turns.LoseTurn, turns.Say, RollTable, Row,
})  # fmt: skip
_CHOICES: dict[tuple[type[Sheet], str], tuple[str, ...]] = {
    (creature.Fact, "fact"): ("is in its first round on the field", "has fainted"),
    (creature.Related, "relation"): ("is", "is a foe of", "has the same gender as", "has the opposite gender to"),
    (event.CausedBy, "cause"): ("a hit", "a condition", "anything"),
    (modifiers.Suppress, "kind"): ("condition",),
    (Points, "scale"): ("HP",),
}
# For a system in which a hit deals a number of HP.
DAMAGE_TRIGGERS = (triggers.ALWAYS, triggers.WOULD_LOSE_HP)
DAMAGE_PARTS = (modifiers.Multiply, modifiers.Add, modifiers.Suppress, attacks.FixedDamage, hp.HoldOn, hp.Absorb)


def basic_support(
    more_triggers: Collection[str] = (),
    more_parts: Collection[type[Sheet]] = (),
    choices: Mapping[tuple[type[Sheet], str], tuple[str, ...]] | None = None,
    die: int = 20,
) -> EffectSupport:
    """What every system has, with one system's additions."""
    return EffectSupport(
        _TRIGGERS.union(more_triggers), _PARTS.union(more_parts), _CHOICES | dict(choices or {}), die=die
    )
