"""A campaign's Stage and overlay. They last until it closes, whether or not their panel is open."""

from PySide6.QtCore import QCoreApplication, QObject

from dicebeast_desktop.controller import Desk
from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.stage.feed import Feed
from dicebeast_desktop.stage.overlay import Overlay
from dicebeast_desktop.stage.stage import Stage


class Studio(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk = desk
        pictures = desk.campaign.picture
        self.feed = Feed(desk, Board(pictures), self)
        self.stage = Stage(self.feed, pictures, desk.settings)
        self.overlay = Overlay(self.feed, pictures, desk.settings)
        desk.closing.connect(self._close)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.overlay.stop)

    def keep_secrets(self, **changes: object) -> None:
        """Changes the controls of the battle on show. A replay shows a copy, so the saved battle changes too."""
        if not self.feed.latest:
            return
        battle, live = self.feed.latest.battle, self.desk.battle

        def change() -> None:
            battle.set_controls(**changes)
            if battle is not live:
                saved = live if live and live.id == battle.id else self.desk.campaign.battles.open(battle.id)
                saved.set_controls(**changes)

        self.desk.attempt(change)
        self.feed.redraw()

    def _close(self) -> None:
        self.overlay.stop()
        self.stage.close()
        self.stage.deleteLater()
        self.deleteLater()


def studio_of(desk: Desk) -> Studio:
    return desk.findChild(Studio) or Studio(desk)
