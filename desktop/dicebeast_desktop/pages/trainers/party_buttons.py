"""The Trainers page's buttons that concern the whole party."""

from PySide6.QtWidgets import QBoxLayout

from dicebeast.between_battles.sightings import sightings_title
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.pages.trainers.growing.reward import has_rewards, reward_party
from dicebeast_desktop.pages.trainers.sightings import open_sightings
from dicebeast_desktop.widgets import button, column


def party_buttons(controller: CampaignController, page: Page) -> QBoxLayout:
    def reward() -> None:
        page.commit()
        reward_party(controller, page)

    buttons = column(spacing=6)
    if has_rewards(controller):
        buttons.addWidget(button("Reward the party…", reward, help="Gives every player the same at once."))
    title = sightings_title(controller.system.has("capture"))
    buttons.addWidget(button(f"{title}…", lambda: open_sightings(controller, page), help="A record for the players."))
    return buttons
