"""Every test and outcome can be shown, stored and played, under every trigger that it fits."""

import random

import pytest
from pydantic import ValidationError

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.menu import choices
from dicebeast.campaign import rows
from dicebeast.content.shapes import shapes
from dicebeast.effects import formulas, triggers
from dicebeast.effects.outcomes.hp import LoseHp
from dicebeast.effects.records import Ability, Condition, HouseRule
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.event import FormulaTest
from dicebeast.exchange.cell_writing import cell_text
from dicebeast.exchange.cells import CellReader
from dicebeast.exchange.names import NameIndex
from dicebeast.systems import load_system
from helpers.rules.effects import fight, library, mon

TESTS, OUTCOMES = (shapes(Rule)[field].item.sheets for field in ("tests", "then"))
IDS = {
    "condition": ["burn", "sleep", "confusion", "rain", "reflect", "substitute", "own"],
    "move": ["tackle", "fly", "uturn", "growl"],
    "ability": ["levitate", "intimidate"],
    "item": ["sitrusberry"],
    "species": ["onix"],
}


@pytest.mark.parametrize("model", [Rule, Condition, *TESTS, *OUTCOMES], ids=lambda model: model.__name__)
def test_every_field_is_explained(model):
    shown = [name for name, shape in shapes(model).items() if len(shape.choices) != 1 and "hidden" not in shape.hints]
    assert "," not in model.model_config.get("title", "")  # it would split a table's cell
    assert all(model.model_fields[name].title and model.model_fields[name].description for name in shown)


def test_a_rule_refuses_an_outcome_that_makes_no_sense_there():
    with pytest.raises(ValidationError, match="loses 1/8 of its maximum HP” cannot happen at all times"):
        Rule(when="always", then=[LoseHp()])


def test_a_formula_with_an_unknown_name_is_refused():
    with pytest.raises(ValidationError, match=r"target\.weight"):
        FormulaTest(formula="target.wieght > 1")


def any_value(shape, luck):
    if shape.base is tuple:
        return [any_value(shape.item, luck)]
    if shape.sheets:
        return any_part(luck.choice(shape.sheets), luck)
    if shape.choices or shape.ref:
        return luck.choice(shape.choices or IDS[shape.ref])
    if shape.base in (int, float):
        return luck.choice([n for n in (-1, 0, 1, 2, 5, 20, 50) if shape.low <= n <= shape.high])
    if "formula" in shape.hints:
        return luck.choice(["2", "d4", luck.choice(list(formulas.NAMES))])
    if shape.base is bool:
        return luck.random() < 0.3
    return luck.choice(["Fire", "Ground"] if "type" in shape.hints else ["contact", "major", "{actor} {it}"])


def any_part(model, luck):
    return model(**{name: any_value(shape, luck) for name, shape in shapes(model).items()})


def any_rules(luck, allowed=triggers.ALL):
    while True:
        outcome, trigger = any_part(luck.choice(OUTCOMES), luck), luck.choice(sorted(allowed))
        if outcome.fits(trigger):
            tests = [any_part(luck.choice(TESTS), luck) for _ in range(luck.randrange(2))]
            yield Rule(when=trigger, whose=luck.choice(shapes(Rule)["whose"].choices), tests=tests, then=[outcome])


@pytest.mark.parametrize("seed", range(30))
def test_a_battle_survives_any_rules_and_its_steps_are_stored_whole(seed):
    luck, rules = random.Random(seed), ("same", "energy")[seed % 2]

    def some(count, allowed=triggers.ALL):
        return [rule for _, rule in zip(range(count), any_rules(luck, allowed), strict=False)]

    carrier = luck.choice(shapes(Condition)["carrier"].choices)
    move = load_system(rules).models["move"](id="own", name="Own", power=40, rules=some(6, triggers.OF_A_MOVE))
    records = [
        HouseRule(name="House", rules=some(8)),
        Ability(name="Own", rules=some(12)),
        Condition(id="own", name="Own", rules=some(8), carrier=carrier, duration=2, ends_with_source=True),
        move,
    ]
    teams = [
        [mon(each, "own", "fly", "uturn", rules=rules, ability="Own", held_item="Sitrus Berry") for each in team]
        for team in (["snorlax", "pikachu", "gastly"], ["wailord", "onix", "pidgey"])
    ]
    setup = fight(*teams, *records, rules=rules, active=(1 + seed % 3 // 2,) * 2).rules.setup
    battle = Battle(load_system(rules), setup, Controls(seed=str(seed), players=("random", "random")))
    while battle.cursor < 60 and (action := battle.automatic_action()):
        if battle.turn:
            assert choices(battle.rules, battle.state, battle.turn)
        step = battle.take(action)
        names = battle.view.names
        assert all("{" not in event.sentence(names) for event in step.events)
        assert all(0 <= fighter.hp <= fighter.max_hp for fighter in step.state.fighters)
    stored = rows.unpack_steps(enumerate(rows.pack_steps(0, [battle.step], ())))
    assert rows.parse_step(next(stored)) == battle.step
    assert all(record.sentence(setup.content) for record in records)


def test_the_librarys_rules_come_back_from_a_table_cell():
    content, shape = library(), shapes(Ability)["rules"]
    reader = CellReader(NameIndex(content), str)
    for record in content:
        if getattr(record, "rules", ()):
            assert record.changed(rules=reader.read(cell_text(record.rules, shape, content), shape)) == record
