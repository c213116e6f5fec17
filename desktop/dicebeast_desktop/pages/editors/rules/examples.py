"""The common rules that "Add a rule" offers, each ready to be changed a word at a time."""

from collections.abc import Iterator

from dicebeast.content.collection import Content
from dicebeast.content.fields import Sheet
from dicebeast.effects import triggers
from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.conditions import EndThis, Inflict
from dicebeast.effects.outcomes.hp import LoseHp, RegainHp
from dicebeast.effects.outcomes.modifiers import Add, Multiply
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import LoseTurn, Prevent
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import HasHp
from dicebeast.effects.tests.event import ByChance
from dicebeast.effects.tests.move import MoveType, Natural
from dicebeast.effects.vocabulary import Vocabulary

_ANY = "condition ability item house rule move"


def examples(vocabulary: Vocabulary, content: Content) -> Iterator[tuple[str, Rule]]:
    """The common rules that suit the kind of record and work in its system, each with its name."""
    of_a_type, gives = (vocabulary.new(model, triggers.HITS, content) for model in (MoveType, Inflict))
    best = Natural(least=vocabulary.die, most=vocabulary.die)
    table: list[tuple[str, str, str, tuple[Sheet, ...]]] = [
        ("Lose HP each round", _ANY, triggers.ENDS_ROUND, (LoseHp(),)),
        ("Regain HP each round", _ANY, triggers.ENDS_ROUND, (RegainHp(amount=ShareOf(share="1/16")),)),
        ("Halve or double a stat", _ANY, triggers.ALWAYS, (Multiply(what="attack", by=0.5),)),
        ("A bonus or penalty to hit", _ANY, triggers.ALWAYS, (Add(what="roll to hit"),)),
        ("Sometimes lose the turn", "condition", triggers.STARTS_TURN, (ByChance(chance=25), LoseTurn())),
        ("End when hit by a type of move", "condition", triggers.IS_HIT, (of_a_type, EndThis())),
        ("Strengthen a type of move", "condition ability item", triggers.STRIKES, (of_a_type, Multiply(by=1.5))),
        ("Be immune to a type of move", "ability item", triggers.IS_STRUCK, (of_a_type, Prevent())),
        ("Weaken foes on entering", "ability", triggers.ENTERS, (StatStages(who="foes"),)),
        ("Hurt whoever hits it", "ability item", triggers.IS_HIT, (LoseHp(who="user"),)),
        (
            "Heal once, when badly hurt", "item", triggers.HAS_LOST_HP,
            (HasHp(), RegainHp(amount=ShareOf(share="1/4")), EndThis()),
        ),
        ("Give a condition on a hit", "ability item house rule move", triggers.HITS, (gives,)),
        (f"More damage on a natural {vocabulary.die}", "house rule ability move", triggers.STRIKES, (best, Multiply())),
        ("More damage when the target is weak", "move", triggers.STRIKES, (HasHp(who="target"), Multiply())),
        ("Work only while the user is healthy", "move", triggers.USES_MOVE, (HasHp(), Prevent())),
    ]  # fmt: skip
    for name, kinds, trigger, parts in table:
        tests = [part for part in parts if isinstance(part, RuleTest)]
        rule = Rule.model_validate({"when": trigger, "tests": tests, "then": parts[len(tests) :]})
        if vocabulary.kind in kinds and vocabulary.allows(rule):
            yield name, rule
