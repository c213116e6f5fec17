"""Rolling one of the GM's formulas in a battle, with its working for the log."""

from collections.abc import Mapping

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.dice.formula import FormulaError, Worked, parse
from dicebeast.dice.spread import Spread, TooManyWays
from dicebeast.systems.custom.sheets import CustomOptions
from dicebeast.videogame.arithmetic import Terms, total
from dicebeast.words import addition, number

Names = Mapping[str, int]


class HouseFormula:
    """One of the formulas that are rolled in play.

    Past a limit, it comes to 0 in a real battle and the GM is asked. Odds and simulations are refused.
    """

    def __init__(self, options: CustomOptions, option: str) -> None:
        self.title = CustomOptions.model_fields[option].title or ""
        self.formula = parse(getattr(options, option))
        self.names = self.formula.names

    def roll(self, play: Play, roller: Fighter, names: Names, natural: bool = False) -> Worked:
        """The working is written only for the log, and the sum of the dice also if `natural`."""
        try:
            if play.narrating:
                return self.formula.work_out(names, play.dice, roller.id, self.title)
            if natural:
                value, dice = self.formula.value_with_natural(names, play.dice, roller.id, self.title)
                return Worked(value, "", dice)
            return Worked(self.formula.value(names, play.dice, roller.id, self.title), "", 0)
        except FormulaError as error:
            if not play.narrating:
                raise self._refusal(error) from error
            play.show_working(f"{self._refusal(error)} It counts as 0. Mend it in House Rules, then start again.")
            play.tell(Kind.GM_DECIDES, "The GM decides what {what} comes to", roller.id, roller.id, self.title)
            return Worked(0, "0", 0)

    def value(self, names: Names) -> int:
        """The value of a formula with no dice, for the exact odds."""
        try:
            return self.formula.evaluate(names.__getitem__, None, 0, "")
        except FormulaError as error:
            raise self._refusal(error) from error

    def spread(self, names: Names, natural: bool = False) -> Spread[tuple[int, int]]:
        """The exact odds of its value and, if `natural`, of the sum of its dice."""
        try:
            return self.formula.spread_with_natural(names, natural)
        except FormulaError as error:
            raise self._refusal(error) from error

    def _refusal(self, error: FormulaError) -> TooManyWays:
        return TooManyWays(f"The formula for {self.title} is past a limit: {str(error)[0].lower()}{str(error)[1:]}")

    def said(self, worked: Worked, terms: Terms = ()) -> str:
        """The formula's line in the log, with any additions: "Attack roll: d20 6 + 6 attack ÷ 2 + 1 buff = 10"."""
        working, value = worked.working, worked.value + total(terms)
        if any(amount for _, amount in terms):
            working = addition(f"({working})" if self.formula.is_test else working, *terms)
        elif self.formula.is_one_term or working == number(value):
            return f"{self.title}: {working}"
        return f"{self.title}: {working} = {number(value)}"
