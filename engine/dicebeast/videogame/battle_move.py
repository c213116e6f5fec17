"""A move's sheet, read once into the facts that a battle keeps asking for."""

from dicebeast.effects import triggers
from dicebeast.effects.compiling import may_harm, own_handlers, reads_natural
from dicebeast.effects.handlers import Cause
from dicebeast.effects.move_use import MoveUse
from dicebeast.effects.outcomes.attacks import Matchup, SetMoveType
from dicebeast.effects.outcomes.conditions import Flinch, Inflict
from dicebeast.effects.outcomes.hp import Drain, Recoil
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.parts import Outcome
from dicebeast.effects.rule import Rule
from dicebeast.videogame.effects import OneHitKnockout, Protect, Pursues, Recharge, SelfKnockout, TwoTurn
from dicebeast.videogame.sheets import FRIENDLY_AIMS, VideoMove

# The flags that a move has by its effects alone.
_IMPLIED_FLAGS = {Recoil: "recoil", Drain: "drain", OneHitKnockout: "one-hit knockout", Flinch: "flinch"}
_STRIKES = {"single": 1, "double": 2, "barrage": 3}
_SEVERAL = ("all foes", "everyone else", "everyone", "the user and its allies")
_OF_THE_HIT = (triggers.ATTACKS, triggers.STRIKES, triggers.WOULD_LOSE_HP, triggers.HITS)


class BattleMove(MoveUse):
    """A move in a battle. Plain attributes are quicker to read than a record's properties."""

    def __init__(self, move: VideoMove) -> None:
        super().__init__(move.id, move.name, move.type, move.category, move.power)
        kinds = {type(effect) for effect in move.effects}
        self.sheet = move
        # Once its target is chosen, a move that could have gone to an ally plays as any other.
        self.aim, self.priority = "one foe" if move.aim == "a foe or an ally" else move.aim, move.priority
        self.effects = move.effects
        self.damaging = move.damaging
        self.never_misses = move.accuracy is None
        self.gm_decides = move.gm_decides
        self.friendly = move.aim in FRIENDLY_AIMS
        if move.category == "special":
            self.attacking_stat, self.defending_stat = "sp_attack", "sp_defense"
        self.two_turn = next((effect for effect in move.effects if isinstance(effect, TwoTurn)), None)
        self.protects = Protect in kinds
        self.recharges = Recharge in kinds
        self.self_knockout = SelfKnockout in kinds
        self.knocks_out = OneHitKnockout in kinds
        self.has_marks = self.protects or self.recharges or self.self_knockout or self.gm_decides or self.knocks_out
        self.knockout_chance = next((e.chance or 0 for e in move.effects if isinstance(e, OneHitKnockout)), 0)
        self.pursues = Pursues in kinds
        self.inflicts = {e.condition for e in move.effects if isinstance(e, Inflict) and e.who == "target"}
        self.gives = {effect.condition for effect in move.effects if isinstance(effect, Inflict)}  # to anyone
        # Its effects do no more than hinder the target.
        self.only_hinders = all(_hinders_target(effect) for effect in move.effects if isinstance(effect, Outcome))
        self.sleep_move = "sleep" in self.inflicts and not self.damaging

        self.flags = frozenset([*move.flags, *(flag for kind, flag in _IMPLIED_FLAGS.items() if kind in kinds)])
        if self.damaging and any(map(_is_side_effect, move.effects)):
            self.flags |= {"side effect"}
        self.handlers = own_handlers(Cause(move.kind, move.id, move.name, frozenset(move.flags)), move.all_rules())
        # Simple effects on one target can be run without a copy of the move.
        self.elaborate = bool(move.rules or (self.handlers and move.aim in _SEVERAL))
        self.rules_harm = may_harm(move.rules)
        self.rules_harm_the_immune = may_harm(
            rule for rule in move.rules if not self.damaging or _ignores_immunity(rule)
        )
        self.reads_natural = reads_natural(move.rules)

    @property
    def total_power(self) -> int:
        """The power of all its strikes, for a system in which they make one attack."""
        return self.power * _STRIKES[self.sheet.strikes]


def _ignores_immunity(rule: Rule) -> bool:
    """Whether an attack's rule can matter against a target that is immune to the move's type."""
    return rule.when not in _OF_THE_HIT or any(isinstance(outcome, Matchup | SetMoveType) for outcome in rule.then)


def _hinders_target(outcome: Outcome) -> bool:
    return isinstance(outcome, Flinch) or (isinstance(outcome, Inflict | StatStages) and outcome.who == "target")


def _is_side_effect(effect: object) -> bool:
    if isinstance(effect, Inflict | StatStages):
        return effect.who == "target" or effect.chance < 100
    return isinstance(effect, Flinch)
