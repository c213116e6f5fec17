"""The control for a record's rules: a card for each, and the menu that adds one."""

from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu

from dicebeast.effects.rule import Rule
from dicebeast.effects.vocabulary import Vocabulary
from dicebeast_desktop.pages.editors.controls import Control, FieldSpec
from dicebeast_desktop.pages.editors.form import scroll_to
from dicebeast_desktop.pages.editors.rules.examples import examples
from dicebeast_desktop.pages.editors.rules.rule_card import RuleCard
from dicebeast_desktop.widgets import column, row
from dicebeast_desktop.widgets.menu_buttons import add_entry, menu_button


class RuleList(Control):
    """Edits a list of rules. Its value has each card's latest valid rule, so one invalid card blocks no other."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._vocabulary = Vocabulary(spec.controller.system, spec.model)
        self._cards: list[RuleCard] = []
        self._unfinished: list[tuple[Rule, Rule]] = []  # saved rules that are out of view, each with its misfit draft
        self._list = column(spacing=8)
        self._adder = menu_button("Add a rule", "Start from a common rule, or from a blank one.", self._offer)
        self.setLayout(column(self._list, row(self._adder, None)))

    def value(self) -> Any:
        return tuple(card.rule for card in self._cards)

    def show_value(self, value: Any) -> None:
        if len(value) == len(self._cards) and all(a is b for a, b in zip(value, self.value(), strict=True)):
            return
        for card in self._cards[:]:
            if card.draft != card.rule:
                self._unfinished.append((card.rule, card.draft))
            self._drop(card)
        for rule in value:
            self._append(rule, next((draft for saved, draft in self._unfinished if saved is rule), rule))
        self._unfinished = [pair for pair in self._unfinished if not any(pair[0] is rule for rule in value)]

    def commit(self) -> None:
        for card in self._cards:
            card.commit()

    def _offer(self, menu: QMenu) -> None:
        for text, rule in examples(self._vocabulary, self.spec.controller.campaign):
            add_entry(menu, text, partial(self._add, rule))
        menu.addSeparator()
        add_entry(
            menu, "A blank rule", partial(self._add, Rule.model_validate({"when": self._vocabulary.usual_trigger}))
        )

    def _add(self, rule: Rule) -> None:
        self._append(rule, rule)
        self.edited.emit()
        QTimer.singleShot(0, self._adder, partial(scroll_to, self._adder))

    def _append(self, rule: Rule, draft: Rule) -> None:
        card = RuleCard(self.spec.controller, self._vocabulary, rule, draft)
        card.edited.connect(self.edited)
        card.removed.connect(partial(self._remove, card))
        self._cards.append(card)
        self._list.addWidget(card)

    def _remove(self, card: RuleCard) -> None:
        self._drop(card)
        self.edited.emit()

    def _drop(self, card: RuleCard) -> None:
        self._cards.remove(card)
        card.blockSignals(True)  # a box that loses the focus would save into the next record
        card.hide()
        card.deleteLater()
