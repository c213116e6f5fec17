"""The conditions that cover one side: screens, wards, hazards and wishes."""

from collections.abc import Iterator
from typing import Any

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.attacks import Certainly
from dicebeast.effects.outcomes.conditions import EndCondition, EndThis, Inflict, RememberAmount
from dicebeast.effects.outcomes.hp import LoseHp, RegainHp, SpendEnergy
from dicebeast.effects.outcomes.modifiers import Multiply
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Share
from dicebeast.effects.tests.creature import Fact, HasCondition, HasHp, HasType, Related
from dicebeast.effects.tests.event import CausedBy, FormulaTest, NewCondition, StageChange
from dicebeast.effects.tests.move import MoveCategory, MoveFact
from dicebeast.words import counted
from libraries.rules import when

_GROUNDED = Fact(fact="is on the ground")
BY_ANOTHER = Related(who="user", relation="is", other="it", negated=True)


def side_conditions(generation: int) -> Iterator[Condition]:
    yield from _screens(generation)
    yield from _wards(generation)
    yield from _hazards(generation)
    yield from _wishes(generation)
    if generation > 4:
        yield from _guards()


def layers(count: int) -> FormulaTest:
    return FormulaTest(formula=f"count = {count}", words=f"this has {counted(count, 'layer')}")


def _on_side(id: str, name: str, *rules: Rule, **fields: Any) -> Condition:
    usual = {"carrier": "a side", "tone": "good", "lasting": False}
    return Condition(id=id, name=name, rules=rules, **usual | fields)


def _softens(*tests: RuleTest) -> Iterator[Rule]:
    """A screen is weaker when it has two to cover."""
    for by, alone in ((0.5, True), (0.6667, False)):
        others = Fact(fact="has an ally beside it", negated=alone), MoveFact(fact="is a critical hit", negated=True)
        yield when("is struck", *tests, *others, Multiply(by=by))


def _screens(generation: int) -> Iterator[Condition]:
    def screen(id: str, name: str, *rules: Rule) -> Condition:
        return _on_side(id, name, *rules, duration=5, tags=("screen",), begins="{effect} shields {it}")

    physical, special = MoveCategory(category="physical"), MoveCategory(category="special")
    yield screen("reflect", "Reflect", *_softens(physical))
    yield screen("lightscreen", "Light Screen", *_softens(special))
    if generation > 4:
        yield screen(
            "auroraveil",
            "Aurora Veil",
            *_softens(physical, HasCondition(conditions=("reflect",), negated=True)),
            *_softens(special, HasCondition(conditions=("lightscreen",), negated=True)),
        )


def _wards(generation: int) -> Iterator[Condition]:
    ailment = NewCondition(conditions=("confusion", "yawn"), tag="major")
    hazard = CausedBy(cause="anything", tag="hazard")
    yield _on_side(
        "safeguard", "Safeguard",
        when("would gain a condition", ailment, BY_ANOTHER, Prevent()),
        when("would gain a condition", ailment, hazard, Prevent()),
        duration=5, tags=("ward",), begins="{effect} keeps conditions away from {it}",
    )  # fmt: skip
    yield _on_side(
        "mist", "Mist",
        when("would change stages", StageChange(), BY_ANOTHER, Prevent()),
        duration=5, tags=("ward",), begins="{effect} guards the stats of {it}",
    )  # fmt: skip
    yield _on_side(
        "luckychant", "Lucky Chant",
        when("is attacked", Certainly(what="is no critical hit")),
        duration=5, begins="{effect} keeps critical hits away from {it}",
    )  # fmt: skip
    yield _on_side(
        "tailwind", "Tailwind",
        when("always", Multiply(what="speed", by=2)),
        duration=4 if generation > 4 else 3, begins="A tailwind blows behind {it}",
        ends="The tailwind drops behind {it}",
    )  # fmt: skip


def _hazards(generation: int) -> Iterator[Condition]:
    def hazard(id: str, name: str, begins: str, ends: str, *rules: Rule, most: int = 1) -> Condition:
        return _on_side(id, name, *rules, tone="bad", tags=("hazard",), layers=most, begins=begins, ends=ends)

    def on_entering(outcome: Outcome, *tests: RuleTest, order: int = -5) -> Rule:
        """Hazards act before the newcomer's ability does."""
        return when("enters", *tests, outcome, order=order)

    shares: tuple[Share, ...] = ("1/8", "1/6", "1/4")
    pricks = (LoseHp(amount=ShareOf(share=share), says="{it} loses {amount} HP to the spikes") for share in shares)
    yield hazard(
        "spikes", "Spikes", "Spikes are scattered on {it}", "The spikes are cleared from {it}",
        *(on_entering(prick, _GROUNDED, layers(count)) for count, prick in enumerate(pricks, 1)),
        most=3,
    )  # fmt: skip
    yield hazard(
        "toxicspikes", "Toxic Spikes",
        "Poisoned spikes are scattered on {it}", "The poisoned spikes are cleared from {it}",
        on_entering(EndThis(), _GROUNDED, HasType(types=("Poison",)), order=-6),
        on_entering(Inflict(condition="poison", who="it"), _GROUNDED, layers(1)),
        on_entering(Inflict(condition="bad poison", who="it"), _GROUNDED, layers(2)),
        most=2,
    )  # fmt: skip
    yield hazard(
        "stealthrock", "Stealth Rock", "Sharp stones hang over {it}", "The sharp stones are cleared from {it}",
        on_entering(LoseHp(amount=ShareOf(share="1/8", type="Rock"), says="{it} loses {amount} HP to {effect}")),
    )  # fmt: skip
    if generation > 4:
        yield hazard(
            "stickyweb", "Sticky Web", "A sticky web is spread over {it}", "The sticky web is cleared from {it}",
            on_entering(StatStages(stats=("speed",), who="it"), _GROUNDED),
        )  # fmt: skip


def _wishes(generation: int) -> Iterator[Condition]:
    says, modern = "The wish comes true: {it} regains {amount} HP", generation > 4
    amount = ShareOf(share="1/2", of="the remembered amount" if modern else "its maximum HP")
    yield _on_side(
        "wish", "Wish",
        *[when("this begins", RememberAmount(amount="it.max_hp", words="its maximum HP"))] * modern,
        when("this runs out", RegainHp(who="source", amount=amount, says=says)),
        duration=2, begins="A wish hangs over {it}", ends="The wish is spent",
    )  # fmt: skip
    # In the later games the gift waits for someone who needs it.
    unhurt = HasHp(compare="at least", share="all", negated=True)
    needs = [(unhurt,), (HasCondition(tag="major"),)] if modern else [()]
    restored = RegainHp(amount=ShareOf(share="all")), EndCondition(tag="major")
    for id, name, more in (
        ("healingwish", "Healing Wish", ()),
        ("lunardance", "Lunar Dance", (SpendEnergy(uses=-99),)),
    ):
        rules = (when("enters", *tests, *restored, *more, EndThis(), order=-7 if modern else -4) for tests in needs)
        yield _on_side(id, name, *rules, begins="{effect} waits for the next to join {it}", ends="{effect} is spent")


def _guards() -> Iterator[Condition]:
    guards = {
        "craftyshield": ("Crafty Shield", MoveCategory(category="status")),
        "matblock": ("Mat Block", MoveFact(fact="deals damage")),
        "quickguard": ("Quick Guard", MoveFact(fact="has priority")),
        "wideguard": ("Wide Guard", MoveFact(fact="is aimed at several")),
    }
    for id, (name, test) in guards.items():
        blocks = when("is attacked", test, Prevent(says="{it} is protected by {effect}"), order=-9)
        # Crafty Shield also stops the status moves that get past Protect.
        tags = ("guard",) if id == "craftyshield" else ("guard", "protection")
        yield _on_side(id, name, blocks, duration=1, tags=tags, begins="{effect} covers {it}", ends_quietly=True)
