"""The interpreter: finds the rules that are in force, and runs those that answer a trigger."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from dicebeast import limits
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, FIELD, NOBODY, Fighter, State
from dicebeast.content.fields import Named
from dicebeast.dice.sources import StreamDice
from dicebeast.effects.carrying import Carrier
from dicebeast.effects.compiling import Compiled
from dicebeast.effects.creatures import CurrentCreatures
from dicebeast.effects.gathering import Gatherer
from dicebeast.effects.handlers import Cause, Handler, InForce
from dicebeast.effects.move_use import Modifier, MoveUse
from dicebeast.effects.outcomes.modifiers import SUPPRESSION
from dicebeast.effects.records import Condition, HasRules
from dicebeast.effects.scene import NO_DETAIL, Scene
from dicebeast.effects.triggers import ALWAYS, STARTS_TURN

_NO_TAGS: frozenset[str] = frozenset()
# Every chance fails on these, for a question that is asked outside a step.
_UNLUCKY = StreamDice(lambda: 0.999)


class Interpreter:
    """One setup's effects. It keeps nothing of any position, so odds, undo and simulation can all share it."""

    def __init__(self, roster: CurrentCreatures, conditions: Mapping[str, Condition], remembers: bool) -> None:
        self.roster = roster
        self.conditions = conditions
        self.remembers = remembers  # the battle keeps the last move, the last hit and each condition's source
        content = roster.setup.content
        self._records: dict[tuple[str, str], Named] = {
            (record.kind, record.id): record
            for record in (*content, *conditions.values())
            if isinstance(record, Named) and isinstance(record, HasRules)
        }
        self.compiled = {key: Compiled(record) for key, record in self._records.items()}
        self.listening = {key for each in self.compiled.values() for key, _, _ in each.handlers}
        self.disabling = {key for key in conditions if self.compiled["condition", key].disables}
        self.timed_in_rounds = {key for key, each in conditions.items() if each.timed and each.counts_rounds}
        self._harmful = {key for key, each in self.compiled.items() if each.harms}
        gatherer = Gatherer(roster, self.compiled)
        self._in_position, self._gathered = gatherer.in_position, lru_cache(256)(gatherer.gather)

    # What is in force

    def in_force(self, play: Play) -> InForce[Scene]:
        """The effects in force, cached on the play until one comes or goes and sets `play.in_force` to None."""
        found: InForce[Scene] | None = play.in_force
        if found is None:
            found = play.in_force = self._in_position(play.state)
            if SUPPRESSION in found:
                found = play.in_force = self._without_suppressed(play, found)
        return found

    def in_force_with(self, state: State, benched: Fighter) -> InForce[Scene]:
        """What would be in force if this fighter stood on the field too."""
        return self._in_position(state, benched.id)

    def glance(self, state: State) -> Play:
        """A Play for asking questions about a position. It rolls no die that anyone sees."""
        return Play(state, _UNLUCKY, None, True)

    def _without_suppressed(self, play: Play, everything: InForce[Scene]) -> InForce[Scene]:
        asking = self.glance(play.state)
        asking.in_force = noted = InForce(everything, everything.placed, False)
        for fighter in self.within(play.state, FIELD):
            self.ask(asking, fighter, SUPPRESSION)
        left = tuple(each for each in everything.placed if (each[:2], *each[2:]) not in noted.suppressed)
        return self._gathered(left)

    def carried_by(self, state: State, fighter: Fighter) -> Iterator[tuple[tuple[int, int], Cause]]:
        """The effects on the fighter, its side and the field, each with its carrier."""
        for holder, side, kind, record_id in self._in_position(state).placed:
            over_it = holder == fighter.id or (holder == NOBODY and side in (fighter.side, FIELD))
            if over_it and (compiled := self.compiled.get((kind, record_id))):
                yield (holder, side), compiled.cause

    def conditions_over(self, play: Play, fighter: Fighter) -> list[str]:
        """The fighter's own conditions, and those that are working on its side and the field."""
        if not play.state.areas:
            return list(fighter.conditions)
        placed, sides = self.in_force(play).placed, (fighter.side, FIELD)
        shared = [
            key for holder, side, kind, key in placed if holder == NOBODY and side in sides and kind == "condition"
        ]
        return [*fighter.conditions, *shared]

    def harm_is_in_force(self, state: State) -> bool:
        """Whether any effect but a creature's own conditions could lead to a loss of HP."""
        for holder, _, kind, key in self._in_position(state).placed:
            if (kind, key) in self._harmful and (holder == NOBODY or kind != "condition"):
                return True
        return False

    def may_come_to_harm(self, state: State) -> bool:
        """As `harm_is_in_force`, or through a condition on anyone who still stands."""
        own = (self.compiled.get(("condition", key)) for f in state.fighters if f.hp for key in f.conditions)
        return any(each and each.harms for each in own) or self.harm_is_in_force(state)

    def cause_of(self, kind: str, record_id: str) -> Cause:
        return self.compiled[kind, record_id].cause

    def tags_of(self, kind: str, record_id: str) -> frozenset[str]:
        compiled = self.compiled.get((kind, record_id))
        return compiled.cause.tags if compiled else _NO_TAGS

    def count_of(self, carrier: Carrier | None, key: str) -> int:
        """A condition's layers or counter. Where it is timed, `conditions` holds its turns instead."""
        if not carrier or key not in carrier.conditions or key not in self.conditions:
            return 0
        return carrier.details.get(key, NO_DETAIL).counter if self.conditions[key].timed else carrier.conditions[key]

    def within(self, state: State, area: int) -> list[Fighter]:
        """The fighters who stand on one side, or anywhere on the field."""
        return [f for f in state.fighters if f.place == ACTIVE and area in (FIELD, f.side)]

    def is_helpless(self, fighter: Fighter) -> bool:
        """Whether one of the fighter's conditions is sure to take its next turn."""
        return bool(fighter.conditions) and not self.disabling.isdisjoint(fighter.conditions)

    # Running rules

    def fire(self, trigger: str, scene: Scene) -> Scene:
        """Runs the move's own rules for the trigger, and then the others in order, until one prevents it."""
        if (move := scene.move) and not scene.because and (own := move.handlers.get(trigger)):
            self.run(trigger, scene, own)
        if trigger in self.listening:
            in_force = scene.play.in_force or self.in_force(scene.play)
            if handlers := in_force.about[scene.it.id].get(trigger):
                self.run(trigger, scene, handlers)
        return scene

    def fire_own(self, trigger: str, scene: Scene, kind: str, record_id: str) -> None:
        """Runs only one record's rules, as the creature, its side or the field carries it."""
        if trigger in self.listening:
            it, handlers = scene.it, self.in_force(scene.play).get(trigger, ())
            own = [h for h in handlers if h.cause[:2] == (kind, record_id) and h.holder in (it.id, NOBODY)]
            self.run(trigger, scene, tuple([h for h in own if h.area in (it.side, FIELD)]))

    def run(self, trigger: str, scene: Scene, handlers: tuple[Handler[Scene], ...]) -> None:
        """Runs those of these handlers that are for `scene.it`, and are still in force when their turn comes."""
        play, it, move = scene.play, scene.it.id, scene.move
        if play.depth >= limits.EFFECT_DEPTH:
            self.stop_chain(play)
            return
        play.depth += 1
        scene.trigger, gathered = trigger, play.in_force or self.in_force(play)
        for handler in handlers:
            if scene.prevented or play.overrun:
                break
            if handler.cause.kind != "move":
                if it not in handler.subjects or (move and move.ignored and _is_ignored(handler, scene, move)):
                    continue
                if play.in_force is not gathered and not self.holds(play, handler):
                    continue
            scene.handler, scene.named = handler, False
            if play.narrating and handler.cause.kind in ("ability", "item"):
                _run_secretly(handler, scene)
                continue
            for test in handler.tests:
                if not test(scene):
                    break
            else:
                for outcome in handler.outcomes:
                    outcome(scene)
        play.depth -= 1
        if not play.depth:
            play.overrun = False

    def scene_of(self, play: Play, fighter: Fighter, condition: Condition) -> Scene:
        """A scene in which the system's own rules, and no effect, are about to give the fighter a condition."""
        scene = Scene(self, play, fighter)
        scene.trigger, scene.handler = "", Handler(self.cause_of(condition.kind, condition.id), 0, (), ())
        return scene

    def holds(self, play: Play, handler: Handler[Scene]) -> bool:
        """Whether the handler's effect is still in force."""
        return (handler.holder, handler.area, handler.cause.kind, handler.cause.id) in self.in_force(play).placed

    def stop_chain(self, play: Play) -> None:
        """Gives up on effects that keep setting each other off. Play goes on from where the first of them began."""
        if not play.overrun:
            play.tell(
                Kind.NOTE, f"These effects keep setting each other off, so they stop after {limits.EFFECT_DEPTH} links"
            )
        play.overrun = play.depth > 0

    # Questions

    def ask(self, play: Play, fighter: Fighter, question: str, move: MoveUse | None = None) -> tuple[Modifier, ...]:
        """What the rules that hold "always" do to one of a fighter's numbers, or which of them give it a trait."""
        if question not in self.listening:
            return ()
        if fighter.place != ACTIVE:
            play = self.glance(play.state)
            play.in_force = self.in_force_with(play.state, fighter)
        in_force = play.in_force
        if not (handlers := (self.in_force(play) if in_force is None else in_force).about[fighter.id].get(question)):
            return ()
        scene = Scene(self, play, fighter, None, None, move)
        self.run(ALWAYS, scene, handlers)
        return scene.modifiers

    def has_trait(self, play: Play, fighter: Fighter, trait: str) -> bool:
        return trait in self.listening and bool(self.ask(play, fighter, trait))


def _run_secretly(handler: Handler[Scene], scene: Scene) -> None:
    """Runs an ability's or item's rule and marks its rolls, even if it stops for real dice."""
    first = len(scene.play.events)
    try:
        if all(test(scene) for test in handler.tests):
            for outcome in handler.outcomes:
                outcome(scene)
    finally:
        scene.play.credit_rolls(first, handler.holder, handler.cause.name)


def _is_ignored(handler: Handler[Scene], scene: Scene, move: MoveUse) -> bool:
    """Whether the move that is being used gets past this effect. It gets past its user's own only to start."""
    if move.ignored.isdisjoint(handler.cause.tags):
        return False
    return scene.user is None or scene.trigger == STARTS_TURN or handler.holder != scene.user.id
