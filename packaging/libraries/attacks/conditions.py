"""The conditions that only damaging moves give."""

from collections.abc import Iterator
from typing import Any

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.attacks import Certainly, FixedDamage, Redirect, SetPower
from dicebeast.effects.outcomes.conditions import EndCondition, EndThis, Inflict, RememberAmount, RememberMove
from dicebeast.effects.outcomes.delays import LandDelayed
from dicebeast.effects.outcomes.hp import LoseHp
from dicebeast.effects.outcomes.modifiers import Add, Multiply
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import ChangeTurnOrder, LoseTurn, Prevent, UseMove
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import Fact, HasType
from dicebeast.effects.tests.event import CausedBy, FormulaTest, NewCondition
from dicebeast.effects.tests.move import MoveFact, MoveFlag, MoveIs
from dicebeast.words import counted
from libraries.rules import under, unless, when
from libraries.status.field_conditions import HELD_DOWN

_WORKED = Fact(fact="has succeeded with a move this round")
_TURNS_TO_COME = FormulaTest(formula="turns_left > 1", words="this is not its last turn")
_REPEATS = (
    when("this begins", RememberMove(which="the move being used")),
    when("starts its turn", UseMove(which="the remembered move", at="a foe at random"), order=-9),
)


def attack_conditions(generation: int) -> Iterator[Condition]:
    yield from _repeating(generation)
    yield from _building(generation)
    yield _condition(
        "rage", "Rage", "{it} is in a rage",
        when("is hit", MoveFact(), StatStages(stages=1, who="it")), when("starts its turn", EndThis(), order=-9),
        tone="good",
    )  # fmt: skip
    yield _condition(
        "futureattack", "Future attack", "An attack is on its way to {it}", when("this runs out", LandDelayed()),
        carrier="a side", duration=3, tone="bad", ends_on_leaving=False,
    )  # fmt: skip
    if generation > 4:
        yield from _later()


def _condition(id: str, name: str, begins: str, *rules: Rule, **fields: Any) -> Condition:
    usual = {"ends_on_leaving": True, "lasting": False, "tone": "neutral", "ends_quietly": "ends" not in fields}
    return Condition(id=id, name=name, begins=begins, rules=rules, **usual | fields)


def _doubled(times: int, formula: str, move: RuleTest) -> Rule:
    so_far = FormulaTest(formula=formula, words=f"it has hit {counted(times, 'time')} running")
    return when("attacks", move, so_far, Multiply(what="power", by=2**times))


def _repeating(generation: int) -> Iterator[Condition]:
    """The user takes no orders meanwhile. The turn that starts one is not among its turns."""
    yield _condition(
        "rampage", "Rampage", "{it} goes on a rampage",
        *_REPEATS,
        when("ends its turn", _TURNS_TO_COME, unless(_WORKED), EndThis(), order=-1),
        when("this runs out", unless(under("sleep")), Inflict(condition="confusion", who="it")),
        takes_over=True, duration_roll="d2", ends="{it} calms down",
    )  # fmt: skip
    yield _condition(
        "rollout", "Rolling", "{it} starts rolling",
        *_REPEATS,
        *(_doubled(n, f"turns_left = {5 - n}", MoveFact(fact="is the remembered one")) for n in range(1, 5)),
        when("ends its turn", unless(_WORKED), EndThis(), order=-1),
        takes_over=True, duration=4, ends="{it} stops rolling",
    )  # fmt: skip
    wakeful = Rule(
        when="would gain a condition",
        whose="anyone",
        tests=(NewCondition(conditions=("sleep",)),),
        then=(Prevent(says="{it} cannot sleep in the uproar"),),
    )
    yield _condition(
        "uproar", "Uproar", "{it} makes an uproar", *_REPEATS, wakeful,
        takes_over=True, duration_roll="d4 + 1" if generation == 4 else "", duration=2, ends="{it} quietens down",
    )  # fmt: skip
    nothing = FormulaTest(formula="remembered = 0", words="it has taken no damage")
    yield _condition(
        "bide", "Bide", "{it} bides its time",
        *_REPEATS,
        when("starts the round", Add(what="priority")),
        when("has lost HP", CausedBy(), RememberAmount(amount="remembered + amount")),
        when("starts its turn", _TURNS_TO_COME, LoseTurn(says="{it} bides its time")),
        when("uses a move", nothing, Prevent()),
        when("uses a move", Redirect(at="whoever last hurt the user")),
        when("attacks", FixedDamage(amount=ShareOf(share="double", of="the remembered amount"))),
        when("gains a condition", NewCondition(conditions=("freeze", "sleep")), EndThis()),
        takes_over=True, duration=2,
    )  # fmt: skip


def _building(generation: int) -> Iterator[Condition]:
    """These count a move's uses, and make the next one stronger."""
    cuts, layers = MoveIs(moves=("furycutter",)), 4 if generation == 4 else 2
    yield _condition(
        "furycutter", "Fury Cutter", "{it}'s next Fury Cutter will be stronger",
        *(_doubled(n, f"count = {n}", cuts) for n in range(1, layers + 1)),
        when("uses a move", unless(cuts), EndThis()),
        when("ends its turn", unless(_WORKED), EndThis()),
        layers=layers, tone="good",
    )  # fmt: skip
    trumps = MoveIs(moves=("trumpcard",))
    power = SetPower(power="if(count = 1, 50, if(count = 2, 60, if(count = 3, 80, 200)))", words="50, 60, 80, then 200")
    yield _condition(
        "trumpcard", "Trump Card", "{it}'s next Trump Card will be stronger",
        when("attacks", trumps, power, order=-9),
        when("has used a move", trumps, FormulaTest(formula="count = 5", words="that was its fifth"), EndThis()),
        layers=5, tone="good", ends_on_leaving=False,
    )  # fmt: skip


def _later() -> Iterator[Condition]:
    lands = when("this begins", EndCondition(conditions=("magnetrise", "telekinesis")))
    yield _condition(
        "smackdown", "Smack Down", "{it} falls to the ground", *HELD_DOWN, lands,
        label="Grounded", tone="bad", tags=("grounding",),
    )  # fmt: skip
    brittle, salt = HasType(types=("Steel", "Water")), "{it} loses {amount} HP to the salt"
    yield _condition(
        "saltcure", "Salt Cure", "{it} is covered in salt",
        when("ends the round", unless(brittle), LoseHp(amount=ShareOf(share="1/8"), says=salt), order=3),
        when("ends the round", brittle, LoseHp(amount=ShareOf(share="1/4"), says=salt), order=3),
        tone="bad",
    )  # fmt: skip
    yield _condition(
        "syrupbomb", "Syrup", "{it} is covered in syrup",
        when("ends the round", _TURNS_TO_COME, StatStages(stats=("speed",), who="it")),
        tone="bad", duration=4, counted_in="rounds", ends_with_source=True, ends="{it} is rid of the syrup",
    )  # fmt: skip
    yield _condition(
        "throatchop", "Throat Chop", "{it} can make no sound",
        when("chooses a move", MoveFlag(flag="sound"), Prevent()),
        when("this begins", EndCondition(conditions=("uproar",))),
        tone="bad", duration=2, counted_in="rounds", ends="{it} finds its voice",
    )  # fmt: skip
    yield _condition(
        "glaiverush", "Glaive Rush", "{it} is left wide open",
        when("is attacked", Certainly(), Multiply(by=2)), when("starts its turn", EndThis(), order=-9), tone="bad",
    )  # fmt: skip
    yield _condition(
        "shelltrap", "Shell Trap", "{it} sets a trap",
        when("is hit", Fact(fact="was hurt by a physical move this round"), ChangeTurnOrder(who="it")),
        tone="good", duration=1, counted_in="rounds",
    )  # fmt: skip
    yield _condition(
        "beakblast", "Beak Blast", "{it} heats up its beak",
        when("is hit", MoveFlag(flag="contact"), Inflict(condition="burn", who="user")),
        when("has used a move", EndThis()), tone="good", duration=1, counted_in="rounds",
    )  # fmt: skip
