"""Keeps what the GM has changed in an aftermath in the campaign, so that it is there when they come back."""

from contextlib import suppress
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from dicebeast.battle.state import Fighter
from dicebeast.campaign.campaign import Campaign
from dicebeast.evening.aftermath import Aftermath
from dicebeast.evening.proposal import Destination, Fate, Purse


class _Wounds(BaseModel):
    hp: int
    conditions: dict[str, int]
    meters: dict[str, int]


class _Situation(BaseModel):
    """What the GM knew on choosing to overwrite a creature's wounds, or to move it."""

    sheet: dict[str, object]
    notices: list[str]
    captor: str


class _FateChanges(BaseModel):
    """None leaves the proposal as it is."""

    ended: _Wounds
    situation: _Situation
    wounds: _Wounds
    carry: bool | None
    extra_award: int
    goes_to: Destination | None
    evolve_into: str


class _PurseChanges(BaseModel):
    proposed: dict[str, int]
    used: dict[str, int]
    money: int


class _Changes(BaseModel):
    ending: str = ""
    fates: dict[int, _FateChanges] = {}  # by fighter
    purses: dict[str, _PurseChanges] = {}  # by trainer


class Draft:
    """Only changes are kept, so the rest of the proposal follows the battle and the campaign as they are by then.

    Rewards always come back. Wounds, items and destinations do if what they corrected is still the same.
    """

    def __init__(self, campaign: Campaign, aftermath: Aftermath) -> None:
        """Takes an aftermath that nobody has changed yet."""
        self._campaign, self._aftermath = campaign, aftermath
        self._key = f"aftermath {aftermath.battle.id}"
        self._fates = [replace(fate, fighter=fate.fighter.copy()) for fate in aftermath.fates]
        self._purses = [replace(purse, used=dict(purse.used)) for purse in aftermath.purses]

    @property
    def kept(self) -> bool:
        return bool(self._campaign.note(self._key))

    def keep(self) -> None:
        aftermath = self._aftermath
        fates = zip(self._fates, aftermath.fates, strict=True)
        purses = zip(self._purses, aftermath.purses, strict=True)
        changes = _Changes(
            ending=self._ending(),
            fates={fate.fighter.id: _fate_changes(proposed, fate) for proposed, fate in fates if fate != proposed},
            purses={
                purse.trainer.id: _PurseChanges(proposed=proposed.used, used=purse.used, money=purse.money)
                for proposed, purse in purses
                if purse != proposed
            },
        )
        self._campaign.set_note(self._key, changes.model_dump_json() if changes.fates or changes.purses else "")

    def discard(self) -> None:
        self._campaign.set_note(self._key, "")

    def restore(self) -> None:
        aftermath, changes = self._aftermath, _Changes()
        with suppress(ValidationError):  # none was kept, or it cannot be read
            changes = _Changes.model_validate_json(self._campaign.note(self._key))
        for fate in aftermath.fates:
            if fate.fighter.id in changes.fates:
                self._restore_fate(fate, changes.fates[fate.fighter.id])
        for purse in aftermath.purses:
            if purse.trainer.id in changes.purses:
                _restore_purse(purse, changes.purses[purse.trainer.id])
        if changes.ending and changes.ending != self._ending():
            aftermath.notices.append(
                "The battle has ended differently since you were last here. The rewards that you typed are kept: "
                "check them. Wounds and items that turned out otherwise follow the new ending."
            )

    def _restore_fate(self, fate: Fate, changes: _FateChanges) -> None:
        fighter, wounds = fate.fighter, changes.wounds
        if changes.ended == _wounds(fighter):
            fighter.hp, fighter.conditions, fighter.meters = wounds.hp, wounds.conditions, wounds.meters
        if changes.situation == _situation(fate):
            fate.carry = fate.carry if changes.carry is None else changes.carry
            fate.goes_to = changes.goes_to if changes.goes_to and fate.caught else fate.goes_to
        elif changes.carry is False:
            fate.carry = False
        fate.award = max(0, fate.award + changes.extra_award)
        if any(species.id == changes.evolve_into for species in self._aftermath.evolutions(fate)):
            fate.evolve_into = changes.evolve_into

    def _ending(self) -> str:
        state = self._aftermath.battle.state
        fighters = [(fighter.place, fighter.hp, sorted(fighter.conditions)) for fighter in state.fighters]
        return str([state.outcome and state.outcome.winner, fighters, [sorted(bag.items()) for bag in state.bags]])


def _wounds(fighter: Fighter) -> _Wounds:
    return _Wounds(hp=fighter.hp, conditions=fighter.conditions, meters=fighter.meters)


def _situation(fate: Fate) -> _Situation:
    sheet = fate.sheet.model_dump(mode="json", include={"species", "damage", "conditions", "spent"})
    return _Situation(sheet=sheet, notices=fate.notices, captor=fate.captor.id if fate.captor else "")


def _fate_changes(proposed: Fate, fate: Fate) -> _FateChanges:
    return _FateChanges(
        ended=_wounds(proposed.fighter),
        situation=_situation(proposed),
        wounds=_wounds(fate.fighter),
        carry=None if fate.carry == proposed.carry else fate.carry,
        extra_award=fate.award - proposed.award,
        goes_to=None if fate.goes_to == proposed.goes_to else fate.goes_to,
        evolve_into=fate.evolve_into,
    )


def _restore_purse(purse: Purse, changes: _PurseChanges) -> None:
    purse.money = changes.money
    for item, count in purse.used.items():
        if changes.proposed.get(item) == count:
            purse.used[item] = min(changes.used.get(item, count), purse.trainer.bag[item])
