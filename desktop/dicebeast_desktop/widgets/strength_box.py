"""Chooses how strong a creature is made."""

from PySide6.QtWidgets import QSpinBox

from dicebeast.battle.system import Strength
from dicebeast_desktop.widgets import tip


class StrengthBox(QSpinBox):
    """A spin box for a creature's strength. The value below the lowest means "usual for the species"."""

    def __init__(self, strength: Strength, value: int | None) -> None:
        name = strength.short or strength.label
        super().__init__(prefix=f"{name} ", suffix=strength.unit)
        self.setKeyboardTracking(False)
        self.setSpecialValueText(f"{name}: usual")
        self._default = strength.default
        self.setRange(strength.low - 1, max(strength.high, value or 0))
        self.setValue(self.minimum() if value is None else value)
        self.setToolTip(tip(f"{strength.label}. “Usual” is as the rules make a new one."))

    def strength(self) -> int | None:
        return None if self.value() == self.minimum() else self.value()

    def stepBy(self, steps: int) -> None:
        if steps > 0 and self.strength() is None:
            self.setValue(self._default)
        else:
            super().stepBy(steps)
