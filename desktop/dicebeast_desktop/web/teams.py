"""The Team tab of the players' pages: what each is sent of their own team, and the changes that they ask for."""

from collections.abc import Callable

from pydantic import BaseModel, Field

from dicebeast.battle.system import System
from dicebeast.battle.view_model import Chip
from dicebeast.between_battles.approvals import Approvals
from dicebeast.between_battles.members import type_chips
from dicebeast.between_battles.player_team import MoveRow, PlayerCreature, player_sheet, player_team
from dicebeast.between_battles.sightings import sightings, tally
from dicebeast.between_battles.team_changes import TeamChange, Verb
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Trainer
from dicebeast.errors import require
from dicebeast_desktop.web.artwork import Artwork
from dicebeast_desktop.web.board_data import Data, card_data, chips_data
from dicebeast_desktop.web.host import Host
from dicebeast_desktop.web.links import Device
from dicebeast_desktop.web.seating import Seating
from dicebeast_desktop.web.trainers import seat_keys

_MOST_SETTLED = 40  # of a trainer's requests that are sent, so that the page can say what came of them


class ChangeMessage(BaseModel):
    request: str = Field(min_length=1, max_length=40)
    verb: Verb
    creature: str = ""
    what: str = ""
    amount: int = 1
    instead_of: str = ""


class TeamPages:
    """Adds the Team tab to a `Seating`. `apply` saves an edit; without it teams can only be looked at."""

    def __init__(self, seating: Seating, host: Host, apply: Callable[[Edit], object] | None = None) -> None:
        self.approvals = Approvals(host.campaign, apply)
        self._seating, self._host, self._editable = seating, host, apply is not None
        self._teams: dict[str, tuple[object, Data]] = {}  # by device, with what it was made from
        self._opened: dict[str, str] = {}  # by device, whose sheet it shows: a creature's id, or "" for the trainer's
        seating.handlers.update(change=self._change, cancel=self._cancel, sheet=self._open_sheet)
        seating.extras.append(self._message)

    def _change(self, device: Device, message: Data) -> None:
        asked, locked = ChangeMessage.model_validate(message), self._why_locked(device.trainer)
        require(not locked, locked)
        change = TeamChange(asked.verb, asked.creature, asked.what, asked.amount, asked.instead_of)
        self.approvals.ask(device.trainer, asked.request, change, self._seating.links.let_through)

    def _cancel(self, device: Device, message: Data) -> None:
        self.approvals.withdraw(device.trainer, str(message.get("change")))

    def _open_sheet(self, device: Device, message: Data) -> None:
        self._opened[device.token] = str(message.get("creature"))

    def _why_locked(self, trainer: str) -> str:
        say = self._host.campaign.system.glossary.say
        if not self._editable:
            return say("Teams can be changed when the GM has the campaign open in Dicebeast's window.")
        battle = self._host.live.battle if self._host.live else None
        # An ending that the GM has yet to reveal must not unlock it.
        if battle and trainer in seat_keys(battle):
            over = battle.state.outcome and self._host.reveal.is_level_with(battle)
            return "" if over else say("You can change your team once the battle is over.")
        return ""

    def _message(self, device: Device) -> Data:
        campaign, opened = self._host.campaign, self._opened.get(device.token)
        if not campaign.find(Trainer, device.trainer):
            return {"type": "team", "team": None}
        requests = self.approvals.requests_of(device.trainer)[-_MOST_SETTLED:]
        sources = campaign.revision, requests, opened
        if device.token not in self._teams or self._teams[device.token][0] != sources:
            self._teams[device.token] = sources, self._team(device.trainer, opened)
        asked = [{"id": r.id, "label": r.label, "outcome": r.outcome, "reason": r.reason} for r in requests]
        team = self._teams[device.token][1] | {"locked": self._why_locked(device.trainer), "requests": asked}
        return {"type": "team", "team": team}

    def _team(self, trainer_id: str, opened: str | None) -> Data:
        system, content = self._host.campaign.system, self.approvals.as_asked(trainer_id)
        trainer, artwork = content.get(Trainer, trainer_id), self._seating.artwork_of(trainer_id)
        team = player_team(system, content, trainer)
        known = opened is not None and opened in ("", *trainer.party, *trainer.box)
        return team._asdict() | {
            "money": team.money if system.has("money") else None,
            "has_box": system.has("box"),
            "words": {word: system.glossary.say(word) for word in ("Team", "team", "creature", "Box")},
            "party": [_creature(each, artwork) for each in team.party],
            "box": [_creature(each, artwork) for each in team.box],
            "items": [item._asdict() for item in team.items],
            "sightings": _sightings(self._host.campaign, system.has("capture"), artwork),
            "sheet": _sheet(system, content, trainer, str(opened)) if known else None,
        }


def _creature(creature: PlayerCreature, artwork: Artwork) -> Data:
    return creature._asdict() | {"card": card_data(creature.card, artwork.portrait)}


def _sightings(content: Content, can_catch: bool, artwork: Artwork) -> Data:
    found = sightings(content, can_catch)
    species = [
        {"name": each.name, "number": each.number, "types": chips_data(type_chips(each.types)), "caught": each.caught}
        | {"portrait": artwork.portrait(each.look)}
        for each in found
    ]
    return {"tally": tally(found, can_catch), "species": species}


def _sheet(system: System, content: Content, trainer: Trainer, creature: str) -> Data:
    sheet = player_sheet(system, content, trainer, content.get(Creature, creature) if creature else trainer)
    return sheet._asdict() | {
        "creature": creature,
        "rows": [row._asdict() for row in sheet.rows],
        "moves": [*map(_move, sheet.moves)],
        "lessons": [*map(_move, sheet.lessons)],
    }


def _move(move: MoveRow) -> Data:
    return move._asdict() | {"types": chips_data([Chip(move.type, move.type)] if move.type else [])}
