"""The switches above the cards, for the way in which a move is used: its stance, or how many dice it risks."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from dicebeast.battle.menu import Choice
from dicebeast.battle.state import Action
from dicebeast.words import percent
from dicebeast_desktop.pages.battle.button_odds import ButtonOdds
from dicebeast_desktop.widgets import button, clear, label, named, row, tip

_ALL_DICE = 0
_STANCE_KEYS, _DICE_KEYS = "ZXVNM", "AQWER"


class MoveSwitches(QWidget):
    """Holds the stance and the number of dice that the next card will use."""

    changed = Signal()

    def __init__(self, odds: ButtonOdds) -> None:
        super().__init__()
        self._odds = odds
        self.stance = ""
        self._most_dice = _ALL_DICE
        self.keys: dict[str, QPushButton] = {}
        self._dice_switches: dict[int, QPushButton] = {}
        self._risky: list[Choice] = []  # those that risk dice, with the one that the switches describe first
        self._title, self._switches, self._example = label(role="muted"), row(spacing=4), label(role="help")
        self.setLayout(row(self._title, self._switches, self._example))

    def reset(self) -> None:
        self.stance, self._most_dice = "", _ALL_DICE

    def offer(self, stances: Mapping[str, str], choices: list[Choice]) -> None:
        """Shows the switches for these stances and choices, or hides them if there is nothing to switch."""
        clear(self._switches)
        self.keys, self._dice_switches = {}, {}
        self._example.hide()
        if len(stances) > 1:
            self._title.setText("Stance")
            for stance, key in zip(stances, _STANCE_KEYS, strict=False):
                help = f"{stances[stance]} Goes with the move that you pick.".strip()
                self._add(stance or "Normal", stance == self.stance, key, help, stance, self._most_dice)
        pool = max((action.amount for choice in choices for action in choice.actions), default=0)
        self._risky = [choice for choice in choices if pool > 1 and any(action.amount for action in choice.legal())]
        if self._risky:
            self._title.setText("Dice to risk")
            for dice, key in enumerate(_DICE_KEYS[:pool]):
                on = dice == self._most_dice
                self._dice_switches[dice] = self._add(str(dice or "All"), on, key, "", self.stance, dice)
        self.setVisible(bool(self._switches.count()))

    def _add(self, text: str, on: bool, key: str, help: str, stance: str, dice: int) -> QPushButton:
        switch = named(button(text, partial(self._choose, stance, dice), "way", with_key(help, key)), text)
        switch.setCheckable(True)
        switch.setChecked(on)
        self._switches.addWidget(switch)
        self.keys[key] = switch
        return switch

    def _choose(self, stance: str, dice: int) -> None:
        self.stance, self._most_dice = stance, dice
        self.changed.emit()

    def actions_of(self, choice: Choice) -> list[Action]:
        """What the choice does as the switches stand: one action for each target."""
        return _risking(choice, self._most_dice)

    def weighed_actions(self) -> list[Action]:
        """The actions whose odds the switches show."""
        return [action for choice in self._risky for action in choice.legal()]

    def describe(self, choice: Choice) -> None:
        self._risky.sort(key=lambda each: each is not choice)
        self.show_odds()

    def show_odds(self) -> None:
        """Shows on each number of dice what it would do for the move that was last pointed at."""
        if not self._risky:
            return
        move, em = self._risky[0], self.font().pixelSize()
        room = (self.parentWidget() or self).width() - self._title.sizeHint().width() - em
        ems_each = room / em / len(self._dice_switches)
        figured = False
        for dice, switch in self._dice_switches.items():
            text = switch.accessibleName()
            if (odds := self._odds.forecast(_risking(move, dice))) and odds.lines:
                deals, risk = f"deals {odds.mean_damage:.1f}", percent(odds.risk)
                sayings = {21: f"{deals} HP, {risk} to lose a die", 12.2: f"{deals}, {risk} risk", 8: deals}
                if said := next((said for ems, said in sayings.items() if ems <= ems_each), ""):
                    text, figured = f"{text}: {said}", True
                told = f"{move.label.name} {deals} HP on average; {risk} to lose a die."
                switch.setToolTip(tip(with_key(told, _DICE_KEYS[dice])))
            switch.setText(text)
        room -= sum(switch.sizeHint().width() + 4 for switch in self._dice_switches.values())
        example = f"with {move.label.name}"
        self._example.setText(self._example.fontMetrics().elidedText(example, Qt.TextElideMode.ElideRight, room))
        self._example.setVisible(figured and room >= 5 * em)


def with_key(help: str, key: str) -> str:
    return f"{help}\nKey: {key}".strip() if key else help


def _risking(choice: Choice, most: int) -> list[Action]:
    """The choice's actions that risk as many dice as they may, up to `most`."""
    legal = choice.legal()
    amounts = [action.amount for action in legal]
    amount = max((n for n in amounts if most == _ALL_DICE or n <= most), default=min(amounts, default=0))
    return [action for action in legal if action.amount == amount]
