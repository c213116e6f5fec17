"""What the Battle page shows while no battle is open: the first screen of a new campaign."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton, QWidget

from dicebeast.between_battles.lineups import tidied
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import button, column, empty_page

_POSTER_HEIGHT = 232


class NoBattle(QWidget):
    """The ways to a fight, under a poster of the campaign's first encounter. Its dialog belongs to `page`."""

    def __init__(self, controller: CampaignController, page: QWidget) -> None:
        super().__init__()
        self._controller, self._page = controller, page
        buttons = [button("Set up a battle…", self._set_up, "primary")]
        if not controller.loading:
            buttons += self._ready_battle()
            # Later, so that a campaign that opens into a battle does not wait for a poster that is never seen.
            later = QTimer(self, singleShot=True, interval=0)
            later.timeout.connect(self._add_poster)
            later.start()
        advice = (
            "Pick two sides and fight now.\n"
            f"For a game night, add your players under {controller.glossary.page('Trainers')}, "
            "and prepare their fights under Encounters."
        )
        self._layout = column(empty_page("No battle is under way", advice, *buttons), spacing=10)
        self.setLayout(self._layout)

    def _ready_battle(self) -> list[QPushButton]:
        """The button for the last paused battle, or else for the sample battle, if there is either."""
        campaign = self._controller.campaign
        if paused := next((each for each in campaign.battles.summaries() if each.winner is None), None):
            help = f"{paused.name}, in round {paused.round}."
            return [button("Resume the last battle", partial(self._controller.open_battle, paused.id), help=help)]
        return [button("Play the sample battle", self._play_sample)] if campaign.find(Encounter, FIRST_BATTLE) else []

    def _add_poster(self) -> None:
        if not self._controller.battle:
            from dicebeast_desktop.pages.encounters.backdrops import Poster
            from dicebeast_desktop.pages.encounters.faces import looks_of

            campaign = self._controller.campaign
            if first := next(iter(campaign.all(Encounter)), None):
                first = tidied(campaign, first)
                poster = Poster(campaign.picture, _POSTER_HEIGHT)
                poster.show_sides(first.backdrop, [looks_of(campaign, side) for side in (first.home, first.away)])
                self._layout.insertWidget(0, poster)

    def _set_up(self) -> None:
        from dicebeast_desktop.pages.encounters import quick_battle

        quick_battle(self._controller, self._page)

    def _play_sample(self) -> None:
        controller = self._controller
        controller.attempt(lambda: controller.start_battle(controller.campaign.get(Encounter, FIRST_BATTLE)))
