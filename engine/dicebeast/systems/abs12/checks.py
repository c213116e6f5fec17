"""Skilled and unskilled actions outside combat."""

from dicebeast.battle.checks import Check, CheckResult, Checks
from dicebeast.battle.state import NOBODY
from dicebeast.content.collection import Content
from dicebeast.dice.sources import Dice
from dicebeast.systems.abs12.conditions import edges_of
from dicebeast.systems.abs12.rolls import DIFFICULTIES, PERFECT, situation_die, situation_word, succeeds, verdict
from dicebeast.systems.abs12.sheets import Character, Condition, Description
from dicebeast.systems.abs12.stats import stats_of
from dicebeast.words import addition, number


class Abs12Checks(Checks):
    kinds = ("Skilled", "Unskilled")
    difficulties = DIFFICULTIES
    edges = ("Plain roll", "Advantage", "Disadvantage")

    def roll(self, content: Content, check: Check, dice: Dice) -> CheckResult:
        character = check.creature
        assert isinstance(character, Character)
        stats = stats_of(character, content.get(Description, character.species))
        borne = [condition for key in character.conditions if (condition := content.find(Condition, key))]
        up, down = edges_of(borne)
        edge = (up or check.edge == "Advantage") - (down or check.edge == "Disadvantage")

        die = situation_die(dice, NOBODY, f"{check.kind} action", edge)
        terms = (
            ("PL", stats.pl),
            ("DL", stats.dl if check.kind == "Skilled" else 0),
            ("conditions", sum(condition.skill for condition in borne)),
        )
        total = die + sum(value for _, value in terms)
        working = f"{addition(f'd12 {die}', *terms)} = {number(total)} against {check.difficulty}."
        working += " A natural 12 always succeeds." if die == PERFECT else ""
        working += f" The situation is {situation_word(die)}."
        return CheckResult(succeeds(die, total, check.difficulty), verdict(die, total, check.difficulty), working)
