"""The tab that deals scenes and rolls facts."""

from functools import partial

from dicebeast.solo import story
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.journal.tool import Tool
from dicebeast_desktop.widgets import button, column, frame, label, row


class StoryTool(Tool):
    """The buttons that deal a scene and roll facts."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        counts = (("One fact", 1), ("Two facts", 2), ("Four facts", 4))
        scene = column(
            label("Scene dealer", "heading"),
            label("Four facts for a setting, a foe from your campaign, and a plot question.", "muted", wrap=True),
            row(button("Deal a scene", self.deal, "primary"), None),
            margin=12,
        )
        facts = column(
            label("Fact generator", "heading"),
            label("One d12 picks a category and one a word. Read into it what you like.", "muted", wrap=True),
            row(*(button(text, partial(self._roll_facts, count)) for text, count in counts), None),
            margin=12,
        )
        self.setLayout(column(10, frame(scene, "card"), frame(facts, "card"), None))

    def deal(self) -> None:
        self.wanted.emit(lambda dice: (story.deal_scene(self.controller.campaign, dice),))

    def _roll_facts(self, count: int) -> None:
        self.wanted.emit(lambda dice: (story.roll_facts(self.tables, count, dice),))
