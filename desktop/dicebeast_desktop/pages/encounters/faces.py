"""Small portraits, for lists of creatures."""

from itertools import zip_longest

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dicebeast.battle.view_model import Look
from dicebeast.between_battles.lineups import members
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Lineup
from dicebeast.content.fields import Named
from dicebeast.content.records import Species, Trainer
from dicebeast.content.teams import creatures_of
from dicebeast_desktop.scene.portraits import Pictures, look_for, portrait


def face_of(content: Content, record: Named) -> Look | None:
    """The Look that stands for a record in a line-up. A trainer is shown by their lead creature."""
    shown = creatures_of(content, record.party) if isinstance(record, Trainer) else [record]
    return look_for(content, shown[0]) if shown else None


def looks_of(content: Content, lineup: Lineup) -> list[Look]:
    """The Looks of a side's creatures, with every team's lead before the rest."""
    teams = (
        [*members(content, team), *(content.get(Species, recruit.species) for recruit in team.recruits)]
        for team in lineup.teams
    )
    return [look for rank in zip_longest(*teams) for each in rank if each and (look := face_of(content, each))]


class Face(QWidget):
    """A small portrait of fixed size."""

    def __init__(self, look: Look | None, pictures: Pictures, size: int = 44, faded: bool = False) -> None:
        super().__init__()
        self._look, self._pictures, self._faded = look, pictures, faded
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._look:
            with QPainter(self) as painter:
                painter.setOpacity(0.35 if self._faded else 1)
                painter.drawPixmap(0, 0, portrait(self._look, self.width(), self.devicePixelRatioF(), self._pictures))
