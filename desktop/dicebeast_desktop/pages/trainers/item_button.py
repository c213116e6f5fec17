"""The bag's button for using an item outside battle."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from dicebeast.between_battles.item_use import ItemUse, use_item
from dicebeast.between_battles.rest import ailments
from dicebeast.content.records import Item, Trainer
from dicebeast.content.teams import creatures_of
from dicebeast.errors import IllegalAction
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import literal
from dicebeast_desktop.widgets.menu_buttons import add_entry, menu_button


def item_button(
    controller: CampaignController, chosen: Callable[[], tuple[Trainer, object]], tell: Callable[[str], None]
) -> QPushButton:
    """Drops down the `chosen` trainer's creatures, each with its wounds or why the `chosen` item would be wasted."""

    def apply(use: ItemUse) -> None:
        if controller.apply(use.edit):
            tell(use.outcome)

    def fill(menu: QMenu) -> None:
        (trainer, item), system, campaign = chosen(), controller.system, controller.campaign
        if not isinstance(item, Item):
            return
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        for creature in creatures_of(campaign, trainer.party + trainer.box):
            try:
                use = use_item(system, campaign, trainer, item, creature)
            except IllegalAction as refusal:
                menu.addAction(literal(f"{creature.name}: {refusal}")).setEnabled(False)
            else:
                wounds = ailments(system, campaign, creature)
                add_entry(menu, f"{creature.name} ({wounds})" if wounds else creature.name, partial(apply, use))

    return menu_button("Use on", "Uses the chosen item now, or gives it to a creature to hold.", fill)
