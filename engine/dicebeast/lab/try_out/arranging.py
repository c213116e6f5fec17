"""Picks the creatures, moves, wounds and conditions that give a record's rules a chance to act."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from dicebeast.battle.build_setup import build_setup, with_records
from dicebeast.battle.setup import Setup
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Team
from dicebeast.content.fields import Named, Record
from dicebeast.content.library import load_library
from dicebeast.content.records import Creature, Move, Options, Species, Trainer, TypeChart
from dicebeast.content.references import naming_fields
from dicebeast.content.shapes import shapes
from dicebeast.effects import triggers
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.hp import Heal, HoldOn, RegainHp
from dicebeast.effects.outcomes.modifiers import Multiply
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.records import Condition, HouseRule
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests import creature, event, move
from dicebeast.videogame.effects import TwoTurn
from dicebeast.videogame.sheets import VideoMove
from dicebeast.words import plural

Wish = Callable[[VideoMove], bool]

CATEGORY_OF = {"attack": "physical", "defense": "physical", "sp_attack": "special", "sp_defense": "special"}
_SHARED = ("chart", "calendar", "species", "move", "ability", "item", "condition")
# At these moments the move is somebody else's.
_RECEIVED = frozenset({
    triggers.IS_ATTACKED, triggers.IS_STRUCK, triggers.IS_HIT, triggers.WOULD_LOSE_HP, triggers.HAS_LOST_HP,
    triggers.WOULD_GAIN, triggers.GAINS, triggers.WOULD_CHANGE_STAGES, triggers.HAS_CHANGED_STAGES, triggers.FAINTS,
})  # fmt: skip
_FEW = 12  # of the moves that would do, the plainest so many are drawn from


class Arrangement(NamedTuple):
    """A scratch battle before it begins. The home side's lead has the effect, or knows the move."""

    setup: Setup
    words: str
    wounds: tuple[float, float]  # the share of its HP that each side's lead starts without
    conditions: tuple[tuple[int, Condition], ...]  # each with the side whose lead gets it
    switches: bool
    move: str  # the id of the move that is being tried, if it is one
    lasts: int  # the rounds to wait for it to run out, if a rule does


class Arranger:
    """Reads what a record's rules ask for. Whatever they leave open is drawn afresh for each arrangement."""

    def __init__(self, system: System, content: Content, record: Named) -> None:
        self._system, self._record = system, record
        records: list[Record] = [r for kind in _SHARED if kind in system.models for r in content.of_kind(kind).values()]
        if not content.all(Species):  # an empty campaign borrows the starter's creatures
            records = [*(r for r in load_library(system, "starter") if r.kind in _SHARED), *records]
        options = content.one(system.models[Options.kind])
        acting = {name: True for name in ("abilities", "held_items") if name in type(options).model_fields}
        in_use = record.changed(active=True) if isinstance(record, HouseRule) else record
        self._content = Content([*records, options.changed(**acting), in_use])
        self._rules: tuple[Rule, ...] = getattr(record, "rules", ())
        self._parts = [part for rule in self._rules for part in (*rule.tests, *rule.then)]
        self._parts += getattr(record, "effects", ())
        self._plain_moves = sorted((m for m in self._content.all(Move) if isinstance(m, VideoMove)), key=_complications)

    def arrange(self, luck: Random) -> Arrangement:
        record = self._record
        asked = [(_side_of(rule, test, luck), test) for rule in self._rules for test in rule.tests if not test.negated]
        tests = [[test for side, test in asked if side == wanted] for wanted in (0, 1)]
        species = [self._species(tests[side], luck) for side in (0, 1)]
        leads = [self._creature(side, species, tests[side], luck) for side in (0, 1)]
        switches = any(rule.when in (triggers.ENTERS, triggers.LEAVES) for rule in self._rules)
        setup = self._setup(leads, switches or any(getattr(p, "effect", "") == "switch" for p in self._parts), luck)
        conditions = [(side, c) for side in (0, 1) for c in self._conditions(tests[side], luck) if c.id != record.id]
        conditions += [(0, record)] if isinstance(record, Condition) else []
        heals = any(isinstance(part, RegainHp | Heal) for part in self._parts)
        heals |= any(rule.when == triggers.WOULD_REGAIN_HP for rule in self._rules)
        waits = any(rule.when == triggers.RUNS_OUT for rule in self._rules)
        return Arrangement(
            with_records(setup, self._content, [record, *(condition for _, condition in conditions)]),
            self._in_words(leads[0]),
            (self._wound(0, tests[0], heals, luck), self._wound(1, tests[1], False, luck)),
            tuple(conditions),
            switches,
            record.id if isinstance(record, Move) else "",
            (getattr(record, "duration", None) or 3) * waits,
        )

    def _in_words(self, lead: Creature) -> str:
        record = self._record
        carrier = getattr(record, "carrier", "the field" if isinstance(record, HouseRule) else "a creature")
        if carrier != "a creature":
            return f"{record.name} is on {'the field' if carrier == 'the field' else f'the side of {lead.name}'}."
        return f"{lead.name} { {'move': 'knows', 'item': 'holds'}.get(record.kind, 'has') } {record.name}."

    def _species(self, tests: list[Any], luck: Random) -> Species:
        fitting = self._content.all(Species)
        for test in tests:
            # Where moves have no type of their own, they have their user's.
            if isinstance(test, creature.HasType) or (isinstance(test, move.MoveType) and not self._plain_moves):
                fitting = [each for each in fitting if set(each.types) & set(test.types)] or fitting
            elif isinstance(test, creature.IsSpecies):
                fitting = [each for each in fitting if each.id in test.species] or fitting
        return luck.choice(fitting)

    def _creature(self, side: int, species: list[Species], tests: list[Any], luck: Random) -> Creature:
        """A creature with no ability or item but the one on trial, and any that a test asks for."""
        record, scale = self._record, self._system.strength
        lethal = any(isinstance(part, HoldOn) for part in self._parts)
        lethal |= any(rule.when == triggers.FAINTS for rule in self._rules)
        strength = (scale.high if side else scale.low) if scale and lethal else scale and scale.default
        made = self._system.make_creature(self._content, species[side], strength)
        fields: dict[str, Any] = {}
        for field, kind in naming_fields(type(made)):
            ids = [each for test in tests for each in getattr(test, plural(kind), ())]
            ids += [record.id] if not side and record.kind == kind else []
            fields[field] = getattr(self._content.of_kind(kind).get(ids[-1]), "name", "") if ids else ""
        if self._plain_moves:
            fields["moves"] = tuple(dict.fromkeys(self._moves(side, species[1 - side], lethal, luck)))
        return made.changed(**fields)

    def _moves(self, side: int, foe: Species, lethal: bool, luck: Random) -> Iterator[str]:
        """A move for each rule that this side's move could set off, or else a plain attack."""
        if isinstance(self._record, Move) and not side:
            yield self._record.id
            return
        chart = self._content.one(TypeChart)
        reaching = [m for m in self._plain_moves if chart.factor(m.type, foe.types)]
        rules = (
            []
            if isinstance(self._record, Move)
            else [r for r in self._rules if _mover(r) in (side, None) or _may_be_own_doing(r)]
        )
        for wishes in [wishes for rule in rules if (wishes := list(_wishes(rule, chart, foe)))] or [[]]:
            fitting = reaching or self._plain_moves
            for wish in (*wishes, _is_strong if lethal else _is_mild):
                fitting = [each for each in fitting if wish(each)] or fitting
            yield luck.choice(fitting[:_FEW]).id

    def _setup(self, leads: list[Creature], with_bench: bool, luck: Random) -> Setup:
        records: list[Record] = []
        sides = []
        for side, lead in enumerate(leads):
            others = [luck.choice(self._content.all(Species)) for _ in range(with_bench)]
            team = [lead, *(self._creature(1, [each, each], [], luck) for each in others)]
            model = self._system.models[Trainer.kind]
            obeyed = {"level": shape.high} if (shape := shapes(model).get("level")) else {}
            trainer = model.model_validate({"name": ("Home", "Away")[side], "party": [c.id for c in team], **obeyed})
            records += [*team, trainer]
            sides.append(Lineup(teams=(Team(trainer=trainer.id),), active=1))
        encounter = Encounter(name="Try it", home=sides[0], away=sides[1], backdrop="arena")
        return build_setup(self._system, Content([*self._content, *records]), encounter)

    def _conditions(self, tests: list[Any], luck: Random) -> Iterator[Condition]:
        everything = [each for each in self._content.of_kind(Condition.kind).values() if isinstance(each, Condition)]
        for test in (test for test in tests if isinstance(test, creature.HasCondition)):
            if fitting := [each for each in everything if each.id in test.conditions or test.tag in each.all_tags()]:
                yield luck.choice(fitting)

    def _wound(self, side: int, tests: list[Any], heals: bool, luck: Random) -> float:
        limits = [test for test in tests if isinstance(test, creature.HasHp)]
        if any(test.compare == "at most" for test in limits):
            return luck.choice((0.4, 0.5, 0.7, 0.85))
        return 0.4 if heals and not limits else 0


def _complications(each: VideoMove) -> tuple[int, int]:
    """How much a move does besides the plain thing, and then how often it misses."""
    extras = len(each.effects) + 2 * len(each.rules) + 9 * each.gm_decides
    return extras + (each.strikes != "single"), -(each.accuracy or 99)


def _is_strong(each: VideoMove) -> bool:
    return each.damaging and each.power >= 80


def _is_mild(each: VideoMove) -> bool:
    return each.damaging and each.power <= 60


def _mover(rule: Rule) -> int | None:
    """The side whose move sets a rule off, or None if either's may."""
    if rule.whose not in ("it", "a foe") or rule.when == triggers.ALWAYS:
        return None
    return int((rule.when in _RECEIVED) != (rule.whose == "a foe"))


def _may_be_own_doing(rule: Rule) -> bool:
    """Whether a creature's own move may set the rule off too, as with recoil or a screen that it puts up."""
    return any(isinstance(test, event.CausedBy | event.NewCondition) for test in rule.tests)


def _side_of(rule: Rule, test: object, luck: Random) -> int:
    """The side whose lead a test is about."""
    who, mover = getattr(test, "who", "user" if isinstance(test, move.MoveTest) else "holder"), _mover(rule)
    if who in ("user", "target"):
        return luck.randrange(2) if mover is None else mover if who == "user" else 1 - mover
    return int(who in ("foes", "source") or (who == "it" and rule.whose in ("a foe", "anyone else")))


def _wishes(rule: Rule, chart: TypeChart, foe: Species) -> Iterator[Wish]:
    """What a move should be like, to set the rule off."""
    for part in (*(test for test in rule.tests if not test.negated), *rule.then):
        if wish := _wish(part, chart, foe):
            yield wish
    if rule.when in (triggers.WOULD_GAIN, triggers.GAINS):
        yield lambda m: any(isinstance(e, Inflict) and e.chance == 100 and e.who == "target" for e in m.effects)
    elif rule.when in (triggers.WOULD_CHANGE_STAGES, triggers.HAS_CHANGED_STAGES):
        yield lambda m: any(isinstance(e, StatStages) and e.chance == 100 and e.who == "target" for e in m.effects)
    elif kind := {triggers.GETS_READY: TwoTurn, triggers.WOULD_REGAIN_HP: Heal}.get(rule.when):
        yield lambda m: any(isinstance(e, kind) for e in m.effects)


def _wish(part: object, chart: TypeChart, foe: Species) -> Wish | None:
    match part:
        case move.MoveType(types=types):
            return lambda m: m.type in types
        case move.MoveCategory(category=category):
            return lambda m: m.category == category
        case move.MoveFlag(flag=flag):
            return lambda m: flag in m.flags or any(e.effect == flag for e in m.effects)
        case move.MoveIs(moves=ids):
            return lambda m: m.id in ids
        case move.MoveFact(fact="is super effective"):
            return lambda m: chart.factor(m.type, foe.types) > 1
        case move.MoveFact(fact="is resisted"):
            return lambda m: chart.factor(m.type, foe.types) < 1
        case move.MoveFact(fact="has priority"):
            return lambda m: m.priority > 0
        case event.NewCondition(conditions=ids):
            return lambda m: any(isinstance(e, Inflict) and e.condition in ids for e in m.effects)
        case event.CausedBy(tag="recoil" | "drain" as tag):
            return lambda m: any(e.effect == tag for e in m.effects)
        case event.StageChange(stats=stats) if stats:
            return lambda m: any(isinstance(e, StatStages) and set(e.stats) & set(stats) for e in m.effects)
        case Multiply(what=what) if what in CATEGORY_OF:
            return lambda m: m.category == CATEGORY_OF[what]
    return None
