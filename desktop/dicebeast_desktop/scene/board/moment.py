"""One instant of a step, and the easing curves that animations share."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import pi, sin

from PySide6.QtCore import QEasingCurve

from dicebeast.battle.events import Kind
from dicebeast.battle.state import ACTIVE, NOBODY
from dicebeast.battle.view_model import BattleView, Card
from dicebeast_desktop.scene.board.layout import Layout, Spot
from dicebeast_desktop.scene.board.script import Cue, Script

_OVERSHOOT = QEasingCurve(QEasingCurve.Type.OutBack)
_OVERSHOOT.setOvershoot(1.7)

# Each maps a share of an animation's time, which it clamps, to a share of its way from 0 to 1.
ease = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress  # quick at first, and gentle at the end
pop = _OVERSHOOT.valueForProgress  # a little past 1, and back


def clamp(share: float) -> float:
    return max(0.0, min(1.0, share))


def arch(share: float) -> float:
    """An easing curve that goes from 0 up to 1 and back."""
    return sin(pi * share) if 0 < share < 1 else 0.0


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


@dataclass(frozen=True)
class Moment:
    """Everything needed to draw one frame: the layout, the script, the time into it and the view on show."""

    layout: Layout
    script: Script
    seconds: float
    view: BattleView
    reduced_motion: bool  # reduced motion
    keyed: bool  # on a flat key colour

    def playing(self, *kinds: Kind, target: int | None = None) -> Iterator[tuple[Cue, float]]:
        """The cues of these kinds whose animations are under way, with how far along each is."""
        for cue in self.script.cues:
            under_way = cue.at <= self.seconds < cue.at + cue.length
            if under_way and cue.event.kind in kinds and target in (None, cue.event.target):
                yield cue, (self.seconds - cue.at) / cue.length

    def spot(self, fighter: int) -> Spot | None:
        """Where a fighter stands, or stood until a moment ago. None for one who is out of sight."""
        if fighter == NOBODY:
            return None
        card = self.view.cards[fighter]
        if card.place != ACTIVE and not any(self.playing(Kind.FAINT, Kind.LEAVE, Kind.CAUGHT, target=fighter)):
            return None
        spots = self.layout.spots[card.side]
        return spots[min(card.slot, len(spots) - 1)]

    def on_field(self) -> list[tuple[Card, Spot]]:
        """The fighters in sight with their spots, from the back to the front."""
        placed = [(card, spot) for card in self.view.cards if (spot := self.spot(card.id))]
        return sorted(placed, key=lambda each: each[1].ground)
