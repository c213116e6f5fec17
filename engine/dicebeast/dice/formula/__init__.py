"""The formula language: arithmetic, tests and dice, written as in a spreadsheet.

>>> formula = parse("max(1, user.max_hp / 8)", allowed=["user.max_hp"])
>>> formula.value({"user.max_hp": 21})
2
"""

from dicebeast.dice.formula.bounds import Bounds
from dicebeast.dice.formula.formula import Formula, Worked, parse
from dicebeast.dice.formula.tree import FUNCTIONS, FormulaError

__all__ = ["FUNCTIONS", "Bounds", "Formula", "FormulaError", "Worked", "parse"]
