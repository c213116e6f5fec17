"""The buttons for a decision. They come from the rules' own list, so they fit every system."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from dicebeast.battle.battle import Battle
from dicebeast.battle.menu import Choice, choices, label_of, stances
from dicebeast.battle.state import ACTIVE, SEND, Action, Turn
from dicebeast.battle.view_model import Label
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.battle.button_odds import ButtonOdds
from dicebeast_desktop.pages.battle.card_row import CardRow
from dicebeast_desktop.pages.battle.card_search import CardSearch
from dicebeast_desktop.pages.battle.choice_card import ChoiceCard, Face
from dicebeast_desktop.pages.battle.move_switches import MoveSwitches, with_key
from dicebeast_desktop.scene.portraits import portrait
from dicebeast_desktop.widgets import OneLine, button, clear, column, frame, row

_COMPUTER_KEY = "C"


class DecisionButtons(QWidget):
    """Narrows a decision down to one action: by a menu such as Item, then a card, then a target."""

    chosen = Signal(object)  # an Action
    aiming = Signal(object)  # the fighters that may be clicked as a target

    def __init__(self, controller: CampaignController, battle: Battle) -> None:
        super().__init__()
        self._controller, self._battle = controller, battle
        self._turn: Turn | None = None
        self._menu = ""
        self._targets: dict[int, Action] = {}
        self._keys: dict[str, QPushButton] = {}  # of the small buttons
        self.odds = ButtonOdds(battle, self)
        self._card_row, self._small = CardRow(), row()
        self._switches, self._search_bar = MoveSwitches(self.odds), CardSearch(self._card_row)
        self._top = frame(row(self._switches, None, self._search_bar), "")
        self._top.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = column(self._top, self._card_row, self._small, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._fit()

        self._switches.changed.connect(lambda: self._lay_out(self._card_row.first))
        self._search_bar.changed.connect(self._lay_out)
        self._card_row.moved.connect(self._show_top)
        self.odds.learned.connect(self._show_odds)
        controller.settings.changed.connect(self._follow_settings)
        controller.closing.connect(self.odds.background.shut_down)

    def ask(self, turn: Turn) -> None:
        self._turn = turn
        self._switches.reset()
        self.odds.forget()
        self._open("")

    @property
    def is_aiming(self) -> bool:
        """Whether a move has been picked and is waiting for its target."""
        return bool(self._targets)

    def aim_at(self, fighter: int) -> None:
        if fighter in self._targets:
            self.chosen.emit(self._targets[fighter])

    def take_key(self, event: QKeyEvent) -> bool:
        keys = {card.key: card for card in self._card_row.cards if card.key} | self._switches.keys | self._keys
        if event.key() == Qt.Key.Key_Escape:
            self._go_back()
        elif event.text() == "/" and self._search_bar.search.isVisible():
            self._search_bar.search.setFocus()
        elif pressed := keys.get(event.text().upper()):
            pressed.click()
        else:
            return self._card_row.take_key(event.key())
        return True

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._switches.show_odds()

    def _fit(self) -> None:
        """Keeps one height whatever is on offer, so that the board never jumps.

        Without switches, the cards are taller.
        """
        em = self.font().pixelSize()
        self.setFixedHeight(10 * em + 46)
        self._search_bar.search.setMaximumWidth(13 * em)

    def _show_top(self) -> None:
        self._top.setHidden(self._switches.isHidden() and self._search_bar.isHidden())

    # Narrowing down

    def _open(self, menu: str) -> None:
        self._menu = menu
        self._search_bar.search.clear()
        self.setFocus()
        self._lay_out()

    def _go_back(self) -> None:
        if self._targets:
            self._lay_out()
        else:
            self._open("")

    def _pick(self, choice: Choice) -> None:
        actions = self._switches.actions_of(choice)
        if len(actions) == 1:
            self.chosen.emit(actions[0])
        else:
            self._ask_target(choice.label, actions)

    def _suggest(self) -> None:
        assert self._turn
        self.chosen.emit(self._battle.suggestion(self._turn))

    # Laying the buttons out

    def _lay_out(self, first: int = 0) -> None:
        assert self._turn
        rules, state = self._battle.rules, self._battle.state
        menus: dict[str, list[Choice]] = {}
        for choice in choices(rules, state, self._turn, self._switches.stance):
            menus.setdefault(choice.label.menu, []).append(choice)
        offered = menus.pop(self._menu, [])
        if not self._search_bar.search.hasFocus():
            self.setFocus()
        self._switches.offer({} if self._menu else stances(rules, state, self._turn), offered)
        self._show([self._card(choice) for choice in self._search_bar.filtered(offered)], len(offered), {}, first)
        if self._menu:
            self._add_back(f"{self._menu}: choose one.")
        else:
            for menu, members in menus.items():
                self._add_menu(menu, members)
            self._add_small("Let the computer choose", self._suggest, "", _COMPUTER_KEY, stretch=2)

    def _ask_target(self, what: Label, actions: list[Action]) -> None:
        fighters = self._battle.view.cards
        self.setFocus()
        self._switches.offer({}, [])
        self._search_bar.search.hide()
        cards = [
            ChoiceCard(label_of(self._battle.rules, fighters[a.target]), [a], face=self._face(a.target))
            for a in actions
        ]
        for card, action in zip(cards, actions, strict=True):
            card.clicked.connect(lambda _=False, action=action: self.chosen.emit(action))
        self._show(cards, len(cards), {action.target: action for action in actions})
        on_the_board = any(fighters[action.target].place == ACTIVE for action in actions)
        where = ", here or on the board" if on_the_board else ""
        self._add_back(f"{what.name}: choose one{where}. {what.text}")

    def _show(self, cards: Sequence[ChoiceCard], out_of: int, targets: dict[int, Action], first: int = 0) -> None:
        clear(self._small)
        self._keys, self._targets = {}, targets
        self._card_row.numbered_through = bool(targets)
        self._card_row.show_cards(cards, out_of, first)
        self.aiming.emit(list(targets))
        self._want_odds()

    def _card(self, choice: Choice) -> ChoiceCard:
        action = next(iter(choice.actions))
        face = self._face(action.actor) if action.verb == SEND else None
        card = ChoiceCard(choice.label, self._switches.actions_of(choice), choice.refusal(), face)
        card.clicked.connect(lambda: self._pick(choice))
        card.noticed.connect(lambda: self._switches.describe(choice))
        return card

    def _face(self, fighter: int) -> Face:
        return partial(portrait, self._battle.view.cards[fighter].look, pictures=self._controller.campaign.picture)

    def _add_menu(self, menu: str, members: list[Choice]) -> None:
        """Adds a small button. If its menu's only choice has the menu's name, as Flee does, it makes that choice."""
        alone = [member.label.name for member in members] == [menu]
        opens = partial(self._pick, members[0]) if alone else partial(self._open, menu)
        refusals = [member.refusal() for member in members]
        why_not = refusals[0] if all(refusals) else None
        taken = {_COMPUTER_KEY, *self._keys, *self._switches.keys}
        key = next((letter for letter in menu.upper() if letter.isalpha() and letter not in taken), "")
        self._add_small(menu, opens, why_not or (members[0].label.help if alone else ""), key).setEnabled(not why_not)

    def _add_small(self, text: str, do: Callable[[], None], help: str, key: str, stretch: int = 1) -> QPushButton:
        small = button(text, do, help=with_key(help, key))
        self._small.addWidget(small, stretch)
        if key:
            self._keys[key] = small
        return small

    def _add_back(self, question: str) -> None:
        self._small.addWidget(button("Back", self._go_back, help="Key: Esc"))
        self._small.addWidget(OneLine(question, "muted"), 1)

    # Odds

    def showEvent(self, event: QShowEvent) -> None:
        if self._turn in self._battle.turns + self._battle.sealed_turns:
            self._want_odds()

    def hideEvent(self, event: QHideEvent) -> None:
        self.odds.background.cancel()

    def _follow_settings(self, setting: str) -> None:
        if setting == "show_odds" and self.isVisible():
            self._want_odds()

    def _want_odds(self) -> None:
        wanted = self._controller.settings.show_odds
        self._search_bar.offer_order(wanted and not self._menu)
        if wanted:
            cards = [*self._card_row.in_view, *self._card_row.cards]  # those in view first
            self.odds.want([*(action for card in cards for action in card.aims), *self._switches.weighed_actions()])
        else:
            self.odds.forget()
            for card in self._card_row.cards:
                card.show_odds(None)
            self._switches.show_odds()

    def _show_odds(self, complete: bool) -> None:
        for card in self._card_row.cards:
            if card.forecast is None and (forecast := self.odds.forecast(card.aims)):
                card.show_odds(forecast)
        self._switches.show_odds()
        if complete:
            self._search_bar.put_in_order()
