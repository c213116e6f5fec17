"""The interpreter: finds the rules that are in force, and runs those that answer a trigger."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from operator import attrgetter

from dicebeast import limits
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, FIELD, NOBODY, Fighter, State
from dicebeast.content.fields import Named
from dicebeast.dice.sources import StreamDice
from dicebeast.effects.carrying import Carrier
from dicebeast.effects.compiling import Compiled
from dicebeast.effects.creatures import CurrentCreatures
from dicebeast.effects.handlers import Cause, Handler, InForce, Placed
from dicebeast.effects.move_use import Modifier, MoveUse
from dicebeast.effects.outcomes.modifiers import SUPPRESSION
from dicebeast.effects.records import Condition, HasRules, HouseRule
from dicebeast.effects.scene import NO_DETAIL, Scene
from dicebeast.effects.statuses import OtherAbility, OtherForm, OtherItem
from dicebeast.effects.triggers import ALWAYS, STARTS_TURN

_ORDER = attrgetter("order")
_REFITS = frozenset({OtherAbility, OtherItem, OtherForm})  # these change which ability or item a fighter has
_NO_TAGS: frozenset[str] = frozenset()
# Every chance fails on these, for a question that is asked outside a step.
_UNLUCKY = StreamDice(lambda: 0.999)


NOTHING: InForce[Scene] = InForce({}, (), False)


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
        self._house_rules = [(NOBODY, FIELD, r.kind, r.id) for r in content.all(HouseRule) if r.active]
        self._sides = [roster.setup.teams[entrant.team].side for entrant in roster.setup.entrants]
        self._usual_equipment: dict[int, list[Placed]] = {}
        self._gathered = lru_cache(2048)(self._gather)

    # What is in force

    def in_force(self, play: Play) -> InForce[Scene]:
        """Kept on the play until an effect comes or goes, which sets `play.in_force` to None."""
        found: InForce[Scene] | None = play.in_force
        if found is None:
            placed = self._placed(play.state)
            found = play.in_force = self._gathered(placed) if placed else NOTHING
            if SUPPRESSION in found:
                found = play.in_force = self._without_suppressed(play, found)
        return found

    def in_force_with(self, state: State, benched: Fighter) -> InForce[Scene]:
        """What would be in force if this fighter stood on the field too."""
        return self._gathered(self._placed(state, benched))

    def glance(self, state: State) -> Play:
        """A play for asking questions of a position, which rolls no die that anyone sees."""
        return Play(state, _UNLUCKY, alone=True)

    def _placed(self, state: State, also: Fighter | None = None) -> tuple[Placed, ...]:
        placed, roster = self._house_rules.copy(), self.roster
        for area in state.areas.values():
            placed += [(NOBODY, area.side, "condition", key) for key in area.conditions]
        for fighter in state.fighters:
            if fighter.place == ACTIVE or (also and fighter.id == also.id):
                if roster.equipped:
                    usual = self._usual_equipment.get(fighter.id) if _REFITS.isdisjoint(fighter.statuses) else None
                    placed += self._equipment(fighter) if usual is None else usual
                if fighter.conditions:
                    placed += [(fighter.id, fighter.side, "condition", key) for key in fighter.conditions]
        return tuple(placed)

    def _equipment(self, fighter: Fighter) -> list[Placed]:
        """Its ability and its item. Those of its sheet are kept, since every question needs them."""
        held = (("ability", self.roster.ability_of(fighter)), ("item", self.roster.item_of(fighter)))
        placed = [(fighter.id, fighter.side, kind, key) for kind, key in held if key]
        if _REFITS.isdisjoint(fighter.statuses):
            self._usual_equipment[fighter.id] = placed
        return placed

    def _gather(self, placed: tuple[Placed, ...]) -> InForce[Scene]:
        found: defaultdict[str, list[Handler[Scene]]] = defaultdict(list)
        natural = False
        for holder, side, kind, record_id in placed:
            if compiled := self.compiled.get((kind, record_id)):
                natural |= compiled.reads_natural
                for key, whose, (cause, order, tests, outcomes, *_) in compiled.handlers:
                    subjects = self._subjects(holder, side, whose)
                    found[key].append(Handler(cause, order, tests, outcomes, holder, side, subjects))
        return InForce({key: tuple(sorted(each, key=_ORDER)) for key, each in found.items()}, placed, natural)

    def _subjects(self, holder: int, side: int, whose: str) -> frozenset[int]:
        if whose == "it" and holder != NOBODY:
            return frozenset((holder,))
        everyone = frozenset(range(len(self._sides)))
        if side == FIELD or whose in ("anyone", "anyone else"):
            return everyone - {holder} if whose == "anyone else" else everyone
        friends = frozenset(fighter for fighter in everyone if self._sides[fighter] == side)
        return everyone - friends if whose == "a foe" else friends - {holder} if whose == "an ally" else friends

    def _without_suppressed(self, play: Play, everything: InForce[Scene]) -> InForce[Scene]:
        asking = self.glance(play.state)
        asking.in_force = noted = InForce(everything, everything.placed, False)
        for fighter in self.within(play.state, FIELD):
            self.ask(asking, fighter, SUPPRESSION)
        left = tuple(each for each in everything.placed if (each[:2], *each[2:]) not in noted.suppressed)
        return self._gathered(left)

    def carried_by(self, state: State, fighter: Fighter) -> Iterator[tuple[tuple[int, int], Cause]]:
        """The effects on the fighter, its side and the field, each with its carrier."""
        for holder, side, kind, record_id in self._placed(state):
            over_it = holder == fighter.id or (holder == NOBODY and side in (fighter.side, FIELD))
            if over_it and (compiled := self.compiled.get((kind, record_id))):
                yield (holder, side), compiled.cause

    def conditions_over(self, play: Play, fighter: Fighter) -> list[str]:
        """Its own conditions, and those that are working on its side and the field."""
        if not play.state.areas:
            return list(fighter.conditions)
        placed, sides = self.in_force(play).placed, (fighter.side, FIELD)
        shared = [
            key for holder, side, kind, key in placed if holder == NOBODY and side in sides and kind == "condition"
        ]
        return [*fighter.conditions, *shared]

    def harm_is_in_force(self, state: State) -> bool:
        """Whether any effect but a creature's own conditions could lead to a loss of HP."""
        others = (
            (kind, key) for holder, _, kind, key in self._placed(state) if holder == NOBODY or kind != "condition"
        )
        return any(key in self.compiled and self.compiled[key].harms for key in others)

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
        """Those who stand on one side, or anywhere on the field."""
        return [f for f in state.fighters if f.place == ACTIVE and area in (FIELD, f.side)]

    def is_helpless(self, fighter: Fighter) -> bool:
        """Whether a condition of its own is sure to take its next turn."""
        return bool(fighter.conditions) and not self.disabling.isdisjoint(fighter.conditions)

    # Running rules

    def fire(self, trigger: str, scene: Scene) -> Scene:
        """Runs the move's own rules for the trigger, and then the others in order, until one prevents it."""
        if (move := scene.move) and not scene.because and (own := move.handlers.get(trigger)):
            self.run(trigger, scene, own)
        if trigger in self.listening and (handlers := self.in_force(scene.play).get(trigger)):
            self.run(trigger, scene, handlers)
        return scene

    def fire_own(self, trigger: str, scene: Scene, kind: str, record_id: str) -> None:
        """Runs only one record's rules, as the creature, its side or the field carries it."""
        if trigger in self.listening:
            it, handlers = scene.it, self.in_force(scene.play).get(trigger, ())
            own = (h for h in handlers if h.cause[:2] == (kind, record_id) and h.holder in (it.id, NOBODY))
            self.run(trigger, scene, tuple(h for h in own if h.area in (it.side, FIELD)))

    def run(self, trigger: str, scene: Scene, handlers: tuple[Handler[Scene], ...]) -> None:
        """Runs those of these handlers that are for `scene.it`, and are still in force when their turn comes."""
        play, it = scene.play, scene.it.id
        if play.depth >= limits.EFFECT_DEPTH:
            self.stop_chain(play)
            return
        play.depth += 1
        scene.trigger, gathered = trigger, play.in_force or self.in_force(play)
        for handler in handlers:
            if scene.prevented or play.overrun:
                break
            if handler.cause.kind != "move":
                if it not in handler.subjects or _is_ignored(handler, scene):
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
        if not (handlers := (self.in_force(play) if in_force is None else in_force).get(question)):
            return ()
        scene = Scene(self, play, fighter, move=move)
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


def _is_ignored(handler: Handler[Scene], scene: Scene) -> bool:
    """Whether the move that is being used gets past this effect. It gets past its user's own only to start."""
    move = scene.move
    if not (move and move.ignored) or move.ignored.isdisjoint(handler.cause.tags):
        return False
    return scene.user is None or scene.trigger == STARTS_TURN or handler.holder != scene.user.id
