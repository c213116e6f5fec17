"""A seat's updates as the protocol's steps, each with the script that plays it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicebeast.battle.view_model import BattleView
from dicebeast.live.updates import Update
from dicebeast_desktop.show.pacing import Timeline, at_rest, following
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.writer import write_script
from dicebeast_desktop.web.board_data import Data


class Scripted(NamedTuple):
    """An update with its script. All seats on one side know the same, so they share these."""

    update: Update
    timeline: Timeline
    script: Script

    def data(self, board_data: Callable[[BattleView], Data]) -> Data:
        update = self.update
        cues = [number for number, event in enumerate(update.events) if event.text]
        log = [line._asdict() | ({} if update.jump else {"cue": cues[n]}) for n, line in enumerate(update.log)]
        return {
            "jump": update.jump,
            "fresh": update.another_battle,
            "log": log,
            "board": board_data(update.board),
            "script": self.script.data(board_data),
        }


def scripted(updates: Sequence[Update], timeline: Timeline | None, calm: bool) -> list[Scripted]:
    """Scripts for updates that follow a timeline. One that shows nothing, such as a sealed order, is left out."""
    steps = []
    for update in updates:
        if update.jump or timeline is None:
            timeline = at_rest(update.board, update.dice, verdicts=update.verdicts)
        elif update.events or update.board != timeline.after:
            timeline = following(timeline, update.events, update.board)
        else:
            continue
        steps.append(Scripted(update, timeline, write_script(timeline, Staging(cards=False, reduced_motion=calm))))
    return steps
