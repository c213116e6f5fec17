"""The drawings and pictures that one seat has been told of, which are the only ones that it may fetch."""

from dicebeast.battle.view_model import BattleView, Look
from dicebeast.campaign.campaign import Campaign
from dicebeast.live.updates import Update
from dicebeast_desktop.web.serving import File


class Artwork:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def portrait(self, look: Look) -> str:
        return ""

    def script(self, before: BattleView | None, update: Update) -> object:
        return None

    def file(self, name: str) -> File | None:
        return None
