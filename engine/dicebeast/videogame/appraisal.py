"""What the computer and the odds need to know of the video games' moves and items."""

from collections.abc import Hashable
from math import inf

from dicebeast.battle.appraisal import Appraisal, Relevant
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, NOBODY, Action, Fighter, State
from dicebeast.battle.status import Status
from dicebeast.effects import moments, triggers
from dicebeast.effects.outcomes.conditions import EndThis
from dicebeast.effects.outcomes.hp import Absorb, Heal
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import UseMove
from dicebeast.effects.records import Condition
from dicebeast.effects.roll_table import RollTable
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import Entered, LastMove, TimesHit
from dicebeast.videogame.arithmetic import Arithmetic
from dicebeast.videogame.balls import BALL
from dicebeast.videogame.moves import MOVE, targets_of
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.trainers import ITEM, SWITCH

_BEFORE_THE_ROLL = (triggers.CHOOSES_MOVE, triggers.USES_MOVE, triggers.ATTACKS)


class VideoAppraisal(Appraisal):
    """Reads a move's reach, length and type from its sheet."""

    _roster: VideoRoster
    guarding_stats: tuple[str, ...] = ("evasion",)  # those that make a target harder to hit

    def __init__(self, roster: VideoRoster, arithmetic: Arithmetic) -> None:
        super().__init__(roster)
        self._moves, self._arithmetic = roster.moves, arithmetic
        self.elaborate = roster.effects.remembers
        self._covers = {key for key, each in roster.effects.conditions.items() if _has_outcome(each, Absorb)}
        self._situational = {key for key, move in self._moves.items() if move.handlers.keys() & _BEFORE_THE_ROLL}
        self._healing = {key for key, move in self._moves.items() if any(isinstance(e, Heal) for e in move.effects)}
        # Those whose damage bears on their user too.
        self._rebounding = {k for k, m in self._moves.items() if m.flags & {"drain", "recoil"} or m.aim == "everyone"}
        self._straying = {key for key, each in roster.effects.conditions.items() if _may_use_a_move(each)}

    def needs_gm(self, action: Action) -> bool:
        if action.verb == ITEM:
            return not self._roster.does_something(action.what)
        return action.verb == MOVE and self._moves[action.what].gm_decides

    def catches(self, action: Action) -> bool:
        return action.verb == BALL

    def reach(self, state: State, action: Action) -> list[int]:
        if action.verb != MOVE:
            return super().reach(state, action)
        user, move, chosen = state.fighters[action.actor], self._moves[action.what], action.target
        if move.aim == "one foe" and chosen != NOBODY and state.fighters[chosen].place == ACTIVE:
            return [chosen]  # as nearly all are that the computer weighs
        reached = targets_of(state, user, move, chosen)
        return [reached[0].id] if len(reached) == 1 else [target.id for target in reached if target is not user]

    def type_factor(self, state: State, action: Action, target: Fighter) -> float:
        if action.verb != MOVE:
            return 1
        move, effects = self._moves[action.what], self._roster.effects
        if effects.remembers and move.damaging:
            # Effects may change the move's type, or make the target immune.
            play, move = effects.glance(state.copy()), move.begun()
            user, target = play.state.fighters[action.actor], play.state.fighters[target.id]
            effects.fire(triggers.USES_MOVE, Scene(effects, play, user, user, target, move))
            moments.before_roll(effects, play, user, target, move)
            if not moments.before_damage(effects, play, user, target, move):
                return 0
        steps = self._arithmetic.type_steps(target, move)
        return 0 if steps is None else 2.0**steps

    def turns_taken(self, action: Action) -> int:
        move = self._moves[action.what] if action.verb == MOVE else None
        return 1 + bool(move.two_turn) + move.recharges if move else 1

    def is_open(self, action: Action, seen: tuple[str, ...]) -> bool:
        return action.verb != MOVE or self._moves[action.what].name in seen

    def take_condition_damage(self, play: Play, fighter: Fighter) -> None:
        effects = self._roster.effects
        for trigger in (triggers.EXERTS_ITSELF, triggers.ENDS_ROUND):
            moments.happen(effects, effects.glance(play.state), trigger, fighter)

    def enter(self, play: Play, fighter: Fighter) -> None:
        effects = self._roster.effects
        moments.happen(effects, effects.glance(play.state), triggers.ENTERS, fighter)

    def cover(self, fighter: Fighter) -> int:
        return sum([each.amount for key, each in fighter.details.items() if key in self._covers]) if self._covers else 0

    def turns_in_force(self, condition: str) -> float:
        record = self._roster.effects.conditions.get(condition)
        if not (record and self.elaborate) or record.duration_roll or self._roster.conditions[condition].lasting:
            return super().turns_in_force(condition)
        turns = record.duration - record.counts_rounds if record.duration else inf
        used_up = record.carrier == "a creature" and _has_outcome(record, EndThis, Absorb)
        return min(turns, 1) if used_up else turns

    def history(self, state: State, fighter: Fighter) -> tuple[Status, ...]:
        entered, last = fighter.statuses.get(Entered), fighter.statuses.get(LastMove)
        found: list[Status] = [Entered(0 if entered and entered.round < state.round else 1)]
        if last:
            found.append(LastMove(last.move, 0, last.streak, last.used))
        return (*found, fighter.statuses[TimesHit]) if TimesHit in fighter.statuses else tuple(found)

    def usual_history(self) -> tuple[Status, ...]:
        return (Entered(0),) if self.elaborate else ()

    def is_plain(self, action: Action) -> bool:
        return not (self._roster.has_lasting_rules or (action.verb == MOVE and self._moves[action.what].sheet.rules))

    def only_switches(self, action: Action) -> bool:
        return action.verb == SWITCH and not self._roster.has_lasting_rules

    def loss_roll(self, action: Action) -> str:
        return self._arithmetic.loss_roll if action.verb == MOVE and action.what not in self._rebounding else ""

    def relevance(self, action: Action, hp_only: bool) -> tuple[Relevant, Relevant] | None:
        if not (self.is_plain(action) or hp_only):
            return None
        if action.verb != MOVE or action.what in self._situational:
            return Relevant(), Relevant()
        move = self._moves[action.what]
        shifted = [stat for e in move.effects if isinstance(e, StatStages) and not hp_only for stat in e.stats]
        ours = frozenset({move.attacking_stat, "accuracy", *shifted})
        theirs = frozenset({move.defending_stat, *self.guarding_stats, *shifted})
        # A rule may test for any condition, and one may keep another out.
        if not self.is_plain(action) or (move.gives and not hp_only):
            return Relevant(ours), Relevant(theirs)
        on_user = self._answering({*ours, triggers.STARTS_TURN, triggers.EXERTS_ITSELF})
        return Relevant(ours, on_user), Relevant(theirs, self._answering({*theirs, triggers.IS_HIT}))

    def _answering(self, keys: set[str]) -> frozenset[str]:
        """The conditions that have a rule for any of these triggers and stats."""
        effects = self._roster.effects
        answers = ((key, effects.compiled["condition", key].handlers) for key in effects.conditions)
        return frozenset(key for key, handlers in answers if any(each[0] in keys for each in handlers))

    def may_stray(self, conditions: tuple[str, ...]) -> bool:
        return not (self._roster.has_lasting_rules or self._straying.isdisjoint(conditions))

    def most_restored(self, action: Action) -> int | None:
        if not self.is_plain(action) or action.what in self._healing:
            return None
        return self._roster.item(action.what).heals if action.verb == ITEM else 0

    def acts_only_on_entering(self, condition: str) -> bool:
        handlers = self._roster.effects.compiled["condition", condition].handlers
        return bool(handlers) and all(trigger == triggers.ENTERS for trigger, _, _ in handlers)

    def is_harmless(self, action: Action) -> bool:
        if action.verb != MOVE:
            return False
        move = self._moves[action.what]
        return not (move.damaging or move.rules_harm or self._arithmetic.knocks_out(move))

    def is_situational(self, action: Action) -> bool:
        return action.what in self._situational and action.verb == MOVE

    def has_situational_move(self, fighter: Fighter) -> bool:
        return not self._situational.isdisjoint(self._roster.moves_of(fighter))

    def preview(self, state: State, action: Action) -> Hashable:
        effects, move = self._roster.effects, self._moves[action.what].begun()
        user = state.fighters[action.actor]
        scene = Scene(effects, effects.glance(state), user, user, state.fighters[action.target], move)
        for trigger in _BEFORE_THE_ROLL:
            effects.run(trigger, scene, move.handlers.get(trigger, ()))
        return scene.prevented or (move.power, move.fixed, move.modifiers)


def _may_use_a_move(condition: Condition) -> bool:
    """Whether a die can make its bearer use one."""
    tables = (outcome for rule in condition.rules for outcome in rule.then if isinstance(outcome, RollTable))
    return any(isinstance(outcome, UseMove) for table in tables for row in table.rows for outcome in row.then)


def _has_outcome(condition: Condition, *kinds: type) -> bool:
    return any(isinstance(outcome, kinds) for rule in condition.rules for outcome in rule.then)
