"""Tries an effect or a move out: arranges short battles around it, and keeps the one in which most of it happens."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from dicebeast.battle import computer
from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import FIELD, PROCEED, Action, Turn
from dicebeast.battle.step import Step
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.effects import carrying
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.hp import HoldOn, RegainHp
from dicebeast.effects.outcomes.modifiers import Multiply, Trait
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.records import HasRules
from dicebeast.effects.roster import EffectRoster
from dicebeast.effects.rule import Rule
from dicebeast.effects.scene import Scene
from dicebeast.lab.try_out.arranging import CATEGORY_OF, Arrangement, Arranger
from dicebeast.videogame.sheets import VideoMove

_BATTLES = 40
_ROUNDS = 4  # or one more than the effect lasts, up to `_MOST_ROUNDS`
_MOST_ROUNDS = 9
_STEPS_A_ROUND = 40
_SEEN_AS: dict[type, Kind] = {Inflict: Kind.CONDITION, StatStages: Kind.BUFF}


Verdict = Literal["acted", "acted in another battle", "never acted"]


class TryOut(NamedTuple):
    """A scratch battle that has been played, and each of the record's rules with whether it acted there."""

    battle: Battle
    arrangement: str  # who has the effect, in a sentence
    rules: tuple[tuple[Rule, Verdict], ...]
    remark: str  # why there is little to see, if that is so


class _Witness(RuleTest):
    """A last test for a rule, which always passes and reports that the others did."""

    report: Callable[[Scene], None]

    def phrase(self, names: object = None) -> str:
        return ""

    def is_so(self, scene: Scene) -> bool:
        self.report(scene)
        return True


def try_out(system: System, content: Content, record: Named, seed: int = 1) -> TryOut:
    """The same seed gives the same battle. Raises DicebeastError if no battle can be made."""
    rules: tuple[Rule, ...] = getattr(record, "rules", ())
    fired: set[int] = set()
    watched = [_witnessed(rule, partial(fired.add, place)) for place, rule in enumerate(rules)]
    arranger = Arranger(system, content, record)
    can_fire = sum(bool(rule.then) for rule in rules)
    best: tuple[tuple[int, bool, int], Battle, Arrangement, frozenset[int]] | None = None
    ever: set[int] = set()
    for attempt in range(_BATTLES):
        luck = Random(f"{seed}/{attempt}")
        fired.clear()
        arrangement = arranger.arrange(luck)
        stand_in = record.model_copy(update={"rules": tuple(watched)}) if rules else None
        battle = _play(system, arrangement, stand_in, fired, can_fire, luck)
        score = len(fired), _shows(battle, record), -min(fired, default=0)  # the first rule is usually the main one
        ever |= fired
        if best is None or score > best[0]:
            best = score, battle, arrangement, frozenset(fired)
        # A passive rule may never be named in the log, so a few more tries are enough.
        if best[0][0] == can_fire and (best[0][1] or (attempt >= _BATTLES // 5 and not isinstance(record, VideoMove))):
            break
    assert best
    (_, seen, _), battle, arrangement, acted = best
    shown = Battle(system, arrangement.setup, battle.controls, battle.store, battle.cursor, battle.cursor + 1)
    found: dict[int, Verdict] = dict.fromkeys(ever, "acted in another battle")
    found.update(dict.fromkeys(acted, "acted"))
    verdicts = tuple((rule, found.get(place, "never acted")) for place, rule in enumerate(rules))
    return TryOut(shown, arrangement.words, verdicts, _remark(record, seen))


def _witnessed(rule: Rule, note: Callable[[], None]) -> Rule:
    def report(scene: Scene) -> None:
        if any(_changes_anything(outcome, scene) for outcome in rule.then):
            note()

    return rule.model_copy(update={"tests": (*rule.tests, _Witness(report=report))})


def _changes_anything(outcome: object, scene: Scene) -> bool:
    """Whether an outcome will do something. A few often do nothing, even though their rule's tests have passed."""
    if isinstance(outcome, HoldOn):
        return scene.amount >= scene.it.hp
    if isinstance(outcome, RegainHp):
        return any(fighter.hp < fighter.max_hp for fighter in scene.everyone(outcome.who))
    if isinstance(outcome, Multiply) and scene.move and outcome.what in CATEGORY_OF:
        return scene.move.category == CATEGORY_OF[outcome.what]
    return True


def _play(
    system: System, arrangement: Arrangement, stand_in: Named | None, fired: set[int], can_fire: int, luck: Random
) -> Battle:
    """Plays a few rounds. The battle's cursor is left at the end of the last round that showed anything new."""
    setup = arrangement.setup
    if stand_in:
        setup = replace(setup, content=Content([*setup.content, stand_in]))
    battle = Battle(system, setup, Controls(seed=str(luck.random())))
    _prepare(battle, arrangement, luck)
    _ask_for_traits(battle, getattr(stand_in, "rules", ()))
    rounds = min(max(_ROUNDS, arrangement.lasts + 1), _MOST_ROUNDS)
    least = 1 if can_fire else 2
    end, seen, this_round = battle.cursor, -1, battle.state.round
    for _ in range(rounds * _STEPS_A_ROUND):
        turn = battle.turn
        if battle.state.outcome or battle.state.round > this_round:
            if len(fired) > seen or this_round <= least:
                end, seen = battle.cursor, len(fired)
            if battle.state.outcome or this_round >= rounds or (seen == can_fire and this_round >= least):
                break
            this_round = battle.state.round
        battle.take(_action(battle, turn, arrangement, luck) if turn else PROCEED)
    battle.go_to(end if len(fired) == seen else battle.cursor)
    return battle


def _prepare(battle: Battle, arrangement: Arrangement, luck: Random) -> None:
    """Adds the step that gives the wounds and conditions with which the creatures start."""
    dice, roster = battle.dice(1), battle.rules.roster
    play = Play(battle.state.copy(), dice, dice.events)
    leads = [play.state.active(side)[0] for side in (0, 1)]
    for lead, share in zip(leads, arrangement.wounds, strict=True):
        if lost := min(int(lead.max_hp * share), lead.hp - 1):
            play.hurt(lead, lost, "{target} starts out hurt")
    for side, condition in arrangement.conditions:
        if isinstance(roster, EffectRoster):
            gain = Scene(roster.effects, play, leads[side], leads[1 - side], leads[side])
            carrier, turns = carrying.carrier_for(play.state, leads[side], condition), condition.duration or 3
            carrying.place(roster.effects, play, carrier, condition, turns if condition.timed else 1, gain)
            if condition.layers > 1:
                carrying.set_count(condition, carrier, luck.randint(1, condition.layers))
    battle.rules.referee.settle(play)
    battle.write(1, [Step(PROCEED, tuple(play.events), play.state)])


def _ask_for_traits(battle: Battle, rules: Iterable[Rule]) -> None:
    """Asks for each trait, so that its rule counts as acting even if the battle has no cause to ask."""
    if isinstance(roster := battle.rules.roster, EffectRoster):
        for trait in (outcome.trait for rule in rules for outcome in rule.then if isinstance(outcome, Trait)):
            for fighter in roster.effects.within(battle.state, FIELD):
                roster.effects.has_trait(roster.effects.glance(battle.state), fighter, trait)


def _action(battle: Battle, turn: Turn, arrangement: Arrangement, luck: Random) -> Action:
    """Picks a move wherever there is one, or now and then a switch if the rules on trial need that."""
    legal = battle.rules.legal(battle.state, turn)
    verb = "switch" if arrangement.switches and battle.state.round > 1 and luck.random() < 0.4 else "move"
    wanted = [action for action in legal if action.verb == verb] or [a for a in legal if a.verb in ("move", "attack")]
    tried = [action for action in wanted if action.what == arrangement.move and battle.state.round == 1]
    if wanted and not turn.reacting:
        return luck.choice(tried or wanted)
    return computer.choose(
        battle.rules, battle.state, turn, "greedy" if turn.reacting else "random", str(luck.random())
    )


def _shows(battle: Battle, record: Named) -> bool:
    """Whether the log names the effect, or shows the move land with the side effects that it leaves to chance."""
    steps = battle.store.steps(0, battle.cursor + 1)
    if not isinstance(record, VideoMove):
        return any(record.name in event.text + event.what for step in steps for event in step.events)
    chancy = (effect for effect in record.effects if (getattr(effect, "chance", None) or 100) < 100)
    wanted = {_SEEN_AS[type(effect)] for effect in chancy if type(effect) in _SEEN_AS}
    uses = (step.events for step in steps if any(event.what == record.name for event in step.events))
    seen = ({event.kind for event in events} for events in uses)
    return any(Kind.MISS not in kinds and wanted <= kinds for kinds in seen)


def _remark(record: Named, shown: bool) -> str:
    """What to say where no list of rules says it."""
    if isinstance(record, VideoMove):
        return "" if shown or record.rules else "It missed, or not all of its effects came up, in this battle."
    if isinstance(record, HasRules) and not record.all_rules():
        return f"It has no rules{' for when it is held' * (record.kind == 'item')}, so nothing comes of it here."
    return ""
