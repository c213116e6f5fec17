"""The dialog's Options tab: who rolls, whether players see odds or need approval, and retiring the links."""

from functools import partial

from PySide6.QtWidgets import QMessageBox, QRadioButton, QWidget

from dicebeast.battle.state import HOME
from dicebeast_desktop.stage.invite.invitation import Invitation
from dicebeast_desktop.web.odds import keeps_odds_secret, secrets_allowing_odds
from dicebeast_desktop.widgets import button, column, frame, label, message, row, tick_box

_ROLLING = {
    "automatic": "Dicebeast rolls them at once",
    "tap": "Each player taps to roll",
    "type": "Each player rolls real dice, and types the result",
}
_ODDS_HIDDEN = "⚠ None show while this battle hides the foes' numbers."
_UNHIDING = "In this battle, everyone then sees the foes' exact HP, rolls, types and abilities, and your rulings."
_TEAMS = "Players spend points, learn moves, reorder the party and shop. Undo takes any change back."
_RETIRING = "Every link and QR code stops working, and everyone must join again."


class OptionsTab(QWidget):
    def __init__(self, invitation: Invitation) -> None:
        super().__init__()
        self._invitation = invitation
        dice = column(label("Players' dice", "heading"), margin=14)
        for rolling, words in _ROLLING.items():
            choice = QRadioButton(words)
            choice.setChecked(rolling == invitation.links.rolling)
            choice.clicked.connect(partial(self._set_rolling, rolling))
            dice.addWidget(choice)
        dice.addWidget(label("This computer makes every digital roll. You can roll for anyone.", "help", wrap=True))
        show_odds = tick_box("Show odds on players' buttons", "Show odds", invitation.links.odds, "")
        show_odds.toggled.connect(lambda on: invitation.set_options(odds=on))
        self._hidden = frame(
            row(label(_ODDS_HIDDEN, "warning", wrap=True), button("Stop hiding them", self._unhide, help=_UNHIDING)), ""
        )
        odds = column(label("Odds", "heading"), show_odds, self._hidden, margin=14)
        through = "Let changes through without asking me"
        let_through = tick_box(through, through, invitation.links.let_through, "")
        let_through.toggled.connect(lambda on: invitation.set_options(let_through=on))
        teams = column(label("Between battles", "heading"), let_through, label(_TEAMS, "help", wrap=True), margin=14)
        retire = row(label(_RETIRING, "help", wrap=True), button("Retire all links…", self._ask_to_retire))
        retire.setStretch(0, 1)
        links = column(retire, margin=14)
        self.setLayout(column(frame(dice), frame(odds), frame(teams), frame(links), None))

    def refresh(self) -> None:
        battle = self._invitation.controller.battle
        self._hidden.setVisible(bool(self._invitation.links.odds and battle and keeps_odds_secret(battle, HOME)))

    def _unhide(self) -> None:
        controller = self._invitation.controller
        if live := controller.live:
            controller.attempt(lambda: live.set_controls(secrets=secrets_allowing_odds(live.battle, HOME)))
            controller.battle_moved.emit()

    def _set_rolling(self, rolling: str, checked: bool = True) -> None:
        self._invitation.set_options(rolling=rolling)

    def _ask_to_retire(self) -> None:
        box = message(self, "Retire all links?", _RETIRING, question=True)
        retire = box.addButton("Retire", QMessageBox.ButtonRole.AcceptRole)
        retire.clicked.connect(lambda: self._invitation.controller.attempt(self._invitation.lobby.retire_all))
