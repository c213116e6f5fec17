"""The presenter: a system's own words on buttons, cards and the battlefield. No rule depends on it."""

from abc import ABC, abstractmethod

from dicebeast.battle.roster import Roster
from dicebeast.battle.state import Action, Fighter, State
from dicebeast.battle.view_model import BattleView, Card, Label


class Presenter(ABC):
    """Supplies the system's own part of buttons and cards. `views.py` and `menu.py` make the part that all share."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    @abstractmethod
    def label(self, state: State, action: Action) -> Label:
        """The button for one of the options."""

    @abstractmethod
    def decorate_card(self, state: State, fighter: Fighter, card: Card) -> Card:
        """Adds the system's own parts to a card: rank, stats, buff chips, body, pose."""

    def decorate_view(self, state: State, view: BattleView) -> BattleView:
        """Adds the initiative strip and facts about the battlefield."""
        return view

    def odds_note(self, state: State) -> str:
        """Why the odds of an exchange may not be what one would expect."""
        return ""

    def stance_help(self, stance: str) -> str:
        """What one of the system's stances does."""
        return ""
