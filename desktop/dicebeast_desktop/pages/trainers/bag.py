"""A trainer's bag beside the shop."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from dicebeast import limits
from dicebeast.between_battles.members import money
from dicebeast.campaign.edits import Edit
from dicebeast.content.records import Item, Trainer
from dicebeast.content.teams import MOST_MONEY, traded
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.trainers.item_button import item_button
from dicebeast_desktop.pages.trainers.offers import Offer, Offers, OfferSearch, matching
from dicebeast_desktop.widgets import button, column, follow_text_size, label, named, row, scrolling, stack


class BagPanel(QWidget):
    """Lists what a trainer carries and what the shop sells, with controls to buy and sell."""

    _trainer: Trainer

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._bag = Offers(controller, "Bag", self._held)
        self._bag.when_empty = "The bag is empty. Buy something from the shop."
        self._shop = Offers(controller, "Shop", self._for_sale)
        self._shop.when_empty = "No such item. Make one on the Items page."
        selling = _TradeControls(self._bag, -1, "How many to part with", "Sell", "Take away")
        buying = _TradeControls(self._shop, 1, "How many to get", "Buy", "Give free")
        self._trade_controls = selling, buying
        self._shop.taken.connect(lambda: buying.trade(paid=True))
        self._search = OfferSearch("Search the shop", self._shop)
        self._search.textChanged.connect(lambda: self._stock(from_the_top=True))
        self._money = named(QSpinBox(minimum=-MOST_MONEY, maximum=MOST_MONEY, prefix="$"), "Money")
        self._money.setGroupSeparatorShown(True)
        self._money.setKeyboardTracking(False)
        self._money.valueChanged.connect(self._set_money)
        self._debt = label("", "warning")

        self._outcome = label("", "good", wrap=True)
        self._use = item_button(controller, lambda: (self._trainer, self._bag.current), self._outcome.setText)

        bag_heading = row(label("Bag", "heading"), None, self._debt, label("Money", "muted"), self._money)
        shop_heading = row(label("Shop", "heading"), 8, self._search)
        both = QGridLayout()
        both.setHorizontalSpacing(24)
        both.setVerticalSpacing(8)
        both.setContentsMargins(0, 0, 0, 0)
        for side, (top, offers, controls) in enumerate(
            ((bag_heading, self._bag, selling), (shop_heading, self._shop, buying))
        ):
            both.addLayout(top, 0, side)
            both.addWidget(offers, 1, side)
            both.addWidget(controls, 2, side)
            both.setColumnStretch(side, 1)
        both.setRowStretch(1, 1)
        using = row(self._use, self._outcome)
        using.setStretch(1, 1)
        both.addLayout(using, 3, 0, 1, 2)
        self.setLayout(column(scrolling(both)))
        follow_text_size(self, controller.settings, lambda _: self._fit())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def show_trainer(self, trainer: Trainer) -> None:
        self._trainer = trainer
        for controls in self._trade_controls:
            controls.trainer = trainer
        self._money.setValue(trainer.money)
        self._debt.setText("⚠ In debt" if trainer.money < 0 else "")
        self._bag.fill([self._controller.campaign.get(Item, item) for item, held in trainer.bag.items() if held])
        self._use.setEnabled(self._bag.current is not None and bool(trainer.party or trainer.box))
        self._outcome.clear()
        self._stock(from_the_top=False)

    def commit(self) -> None:
        self._money.interpretText()

    def _fit(self) -> None:
        for controls in self._trade_controls:
            stack(controls.line, self.width() < 49 * self._controller.settings.text_size)

    def _stock(self, from_the_top: bool) -> None:
        self._shop.fill(matching(self._controller.campaign.all(Item), self._search.text()), from_the_top)
        for controls in self._trade_controls:
            controls.show_price()

    def _held(self, item: Item) -> Offer:
        name = f"{item.name} ×{self._trainer.bag.get(item.id, 0)}"
        return Offer(name, item.sentence(self._controller.campaign), (), money(item.price))

    def _for_sale(self, item: Item) -> Offer:
        caution = "Too expensive" if item.price > max(0, self._trainer.money) else ""
        return Offer(item.name, item.sentence(self._controller.campaign), (), money(item.price), caution=caution)

    def _set_money(self, amount: int) -> None:
        if amount != self._trainer.money:
            self._controller.apply(Edit(f"Change {self._trainer.name}'s money", [self._trainer.changed(money=amount)]))


class _TradeControls(QWidget):
    """The amount and buttons that move a list's current item into the bag (`direction` 1) or out (−1)."""

    trainer: Trainer

    def __init__(self, offers: Offers, direction: int, how_many: str, paying: str, free: str) -> None:
        super().__init__()
        self._offers, self._direction = offers, direction
        self._amount = named(QSpinBox(minimum=1, maximum=limits.STAT, prefix="× "), how_many)
        self._paying = named(button(paying, partial(self.trade, True), "primary" if direction > 0 else ""), paying)
        self._free = named(button(free, partial(self.trade, False), help="No money changes hands."), free)
        self._amount.valueChanged.connect(self.show_price)
        offers.selectionModel().currentChanged.connect(self.show_price)
        self.line = row(row(self._amount, self._paying, spacing=6), self._free, spacing=6)
        self.line.setStretch(0, 1)
        self.setLayout(self.line)

    def show_price(self) -> None:
        after, verb = self._after(paid=True), self._paying.accessibleName()
        self._paying.setText(f"{verb} for {money(abs(after.money - self.trainer.money))}" if after else verb)
        self.setEnabled(after is not None)

    def trade(self, paid: bool) -> None:
        if (after := self._after(paid)) and (item := self._offers.current):
            verb = (self._paying if paid else self._free).accessibleName()
            self._offers.controller.apply(Edit(f"{verb} {item.name}", [after]))

    def _after(self, paid: bool) -> Trainer | None:
        item, amount = self._offers.current, self._direction * self._amount.value()
        return traded(self.trainer, item, amount, paid) if isinstance(item, Item) else None
