"""A side's updates as the protocol's steps, each with the script that plays it."""

from collections.abc import Sequence
from typing import NamedTuple

from dicebeast.battle.view_model import BattleView, Card, Look
from dicebeast.live.updates import Update
from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.pacing import Timeline, at_rest, following
from dicebeast_desktop.show.posters import VERSUS_SECONDS, versus, victory
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.writer import write_script
from dicebeast_desktop.web.board_data import Data, Viewer, as_json, board_data


class Steps(NamedTuple):
    """Some steps, written out once for all the seats of a side, since they all know the same."""

    json: str
    timeline: Timeline  # of the last
    board_json: str  # afterwards
    drawings: list[Drawing]
    looks: set[Look]
    sounds: set[str]


def write_steps(viewer: Viewer, updates: Sequence[Update], timeline: Timeline | None, staging: Staging) -> Steps | None:
    """The steps that follow a timeline, without any that shows nothing, such as a sealed order. None for no steps."""
    steps, drawings, boards = [], list[Drawing](), list[tuple[BattleView, Data]]()
    sounds, cards = set[str](), dict[int, tuple[Card, Data]]()

    def board(view: BattleView) -> Data:
        if not (boards and boards[-1][0] == view):
            boards.append((view, board_data(viewer, view, cards)))
        return boards[-1][1]

    for update in updates:
        if update.jump or timeline is None:
            timeline = at_rest(update.board, update.dice, verdicts=update.verdicts)
        elif update.events or update.board != timeline.after:
            timeline = following(timeline, update.events, update.board)
        else:
            continue
        script = write_script(timeline, staging)
        drawings += script.drawings
        sounds |= {sound.name for sound in script.sounds}
        about: Data = {"jump": update.jump, "fresh": update.another_battle, "log": _log(update)}
        if update.board.outcome:
            drawings += (card := victory(update.board, staging, viewer.side)).drawings
            about["victory"] = card.data()
        elif update.another_battle and update.number == 0:
            drawings += (card := versus(update.board, staging)).drawings
            about["intro"] = card.data() | {"seconds": VERSUS_SECONDS}
        steps.append({**about, "script": script.data(board), "board": board(update.board)})
    if not (steps and timeline):
        return None
    looks = {card.look for view, _ in boards for card in view.cards if card.name}
    return Steps(as_json(steps), timeline, as_json(steps[-1]["board"]), drawings, looks, sounds)


def _log(update: Update) -> list[Data]:
    cues = [number for number, event in enumerate(update.events) if event.text]
    return [line._asdict() | ({} if update.jump else {"cue": cues[n]}) for n, line in enumerate(update.log)]
