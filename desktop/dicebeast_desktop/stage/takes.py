"""Steps on their way from the GM's board to the audience's."""

from typing import NamedTuple

from dicebeast.battle.audience import Audience, audience_of
from dicebeast.battle.events import Kind
from dicebeast.battle.step import Step
from dicebeast.dice.rolls import Roll
from dicebeast_desktop.controller import CampaignController, Showing

RECENT_STEPS = 10  # enough to fill the log, and to find the dice on the table


class Take(NamedTuple):
    showing: Showing
    steps: list[Step]  # those up to a jump; read at once, since the GM may rewrite those steps before it is revealed


def take_of(showing: Showing) -> Take:
    return Take(showing, [showing.step] if showing.animated else recent_steps(showing))


def kept_back(waiting: list[Take], showing: Showing, released: Showing | None) -> list[Take]:
    """What waits for a cue once the GM's board shows this. Steps that the GM has undone are never revealed."""
    battle = showing.battle
    if not showing.animated:
        waiting = [take for take in waiting if take.showing.battle is battle and take.showing.number <= showing.number]
    last = waiting[-1].showing if waiting else released
    audience = audience_of(battle, showing.step)
    looks_the_same = last and last.battle is battle and audience_of(battle, last.step).view == audience.view
    has_news = not looks_the_same or (showing.animated and audience.events)
    return [*waiting, take_of(showing)] if has_news else waiting


def open_position(controller: CampaignController) -> Showing | None:
    battle = controller.battle
    return Showing(battle, battle.cursor, battle.step, animated=False) if battle else None


def recent_steps(showing: Showing) -> list[Step]:
    return [*showing.battle.shelf.steps(max(0, showing.number - RECENT_STEPS + 1), showing.number), showing.step]


def dice_on_the_table(audiences: list[Audience]) -> list[Roll]:
    """Those of the latest step that rolled any, which is none if they were private."""
    rolled = [each for each in audiences if any(beat.kind is Kind.ROLL for beat in each.beats)]
    return [event.roll for event in rolled[-1].events if event.roll] if rolled else []
