"""Keeps what the GM has changed in an aftermath in the campaign, so that it is there when they come back."""

from contextlib import suppress
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from dicebeast.battle.state import Fighter
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.between_battles.proposal import CreatureResult, Destination, TrainerResult
from dicebeast.campaign.campaign import Campaign


class _Wounds(BaseModel):
    """A fighter's HP, conditions and meters."""

    hp: int
    conditions: dict[str, int]
    meters: dict[str, int]


class _Situation(BaseModel):
    """What the GM knew on choosing to overwrite a creature's wounds, or to move it."""

    sheet: dict[str, object]
    notices: list[str]
    captor: str


class _CreatureChanges(BaseModel):
    """What the GM changed for one creature. None leaves the proposal as it is."""

    ended: _Wounds
    situation: _Situation
    wounds: _Wounds
    carry: bool | None
    extra_award: int
    goes_to: Destination | None
    evolve_into: str
    loses_item: bool = True


class _TrainerChanges(BaseModel):
    """What the GM changed for one trainer."""

    proposed: dict[str, int]
    used: dict[str, int]
    money: int
    award: int = 0


class _Changes(BaseModel):
    """A whole draft, as it is stored."""

    ending: str = ""
    creature_results: dict[int, _CreatureChanges] = {}  # by fighter
    trainer_results: dict[str, _TrainerChanges] = {}  # by trainer


class Draft:
    """Stores the GM's changes to an aftermath, and puts them back when it is opened again.

    Only changes are kept, so the rest of the proposal follows the battle and the campaign as they are by then. Rewards
    are always put back. Wounds, items and destinations are put back only if what they corrected is still the same.
    """

    def __init__(self, campaign: Campaign, aftermath: Aftermath) -> None:
        """Takes an aftermath that nobody has changed yet."""
        self._campaign, self._aftermath = campaign, aftermath
        self._key = f"aftermath {aftermath.battle.id}"
        self._creature_results = [
            replace(result, fighter=result.fighter.copy()) for result in aftermath.creature_results
        ]
        self._trainer_results = [replace(result, used=dict(result.used)) for result in aftermath.trainer_results]

    @property
    def kept(self) -> bool:
        return bool(self._campaign.note(self._key))

    def keep(self) -> None:
        aftermath = self._aftermath
        creature_results = zip(self._creature_results, aftermath.creature_results, strict=True)
        trainer_results = zip(self._trainer_results, aftermath.trainer_results, strict=True)
        changes = _Changes(
            ending=self._ending(),
            creature_results={
                result.fighter.id: _creature_changes(proposed, result)
                for proposed, result in creature_results
                if result != proposed
            },
            trainer_results={
                result.trainer.id: _TrainerChanges(
                    proposed=proposed.used, used=result.used, money=result.money, award=result.award
                )
                for proposed, result in trainer_results
                if result != proposed
            },
        )
        self._campaign.set_note(
            self._key, changes.model_dump_json() if changes.creature_results or changes.trainer_results else ""
        )

    def discard(self) -> None:
        self._campaign.set_note(self._key, "")

    def restore(self) -> None:
        aftermath, changes = self._aftermath, _Changes()
        with suppress(ValidationError):  # none was kept, or it cannot be read
            changes = _Changes.model_validate_json(self._campaign.note(self._key))
        for result in aftermath.creature_results:
            if result.fighter.id in changes.creature_results:
                self._restore_creature(result, changes.creature_results[result.fighter.id])
        for each in aftermath.trainer_results:
            if each.trainer.id in changes.trainer_results:
                _restore_trainer(each, changes.trainer_results[each.trainer.id])
        if changes.ending and changes.ending != self._ending():
            aftermath.notices.append(
                "The battle has ended differently since you were last here. The rewards that you typed are kept: "
                "check them. Wounds and items that turned out otherwise follow the new ending."
            )

    def _restore_creature(self, result: CreatureResult, changes: _CreatureChanges) -> None:
        fighter, wounds = result.fighter, changes.wounds
        if changes.ended == _wounds(fighter):
            fighter.hp, fighter.conditions, fighter.meters = wounds.hp, wounds.conditions, wounds.meters
        if changes.situation == _situation(result):
            result.carry = result.carry if changes.carry is None else changes.carry
            result.goes_to = changes.goes_to if changes.goes_to and result.caught else result.goes_to
        elif changes.carry is False:
            result.carry = False
        result.loses_item = changes.loses_item
        result.award = max(0, result.award + changes.extra_award)
        if any(species.id == changes.evolve_into for species in self._aftermath.evolutions(result)):
            result.evolve_into = changes.evolve_into

    def _ending(self) -> str:
        state = self._aftermath.battle.state
        fighters = [(fighter.place, fighter.hp, sorted(fighter.conditions)) for fighter in state.fighters]
        return str([state.outcome and state.outcome.winner, fighters, [sorted(bag.items()) for bag in state.bags]])


def _wounds(fighter: Fighter) -> _Wounds:
    return _Wounds(hp=fighter.hp, conditions=fighter.conditions, meters=fighter.meters)


def _situation(result: CreatureResult) -> _Situation:
    sheet = result.sheet.model_dump(mode="json", include={"species", "damage", "conditions", "spent"})
    return _Situation(sheet=sheet, notices=result.notices, captor=result.captor.id if result.captor else "")


def _creature_changes(proposed: CreatureResult, result: CreatureResult) -> _CreatureChanges:
    return _CreatureChanges(
        ended=_wounds(proposed.fighter),
        situation=_situation(proposed),
        wounds=_wounds(result.fighter),
        carry=None if result.carry == proposed.carry else result.carry,
        extra_award=result.award - proposed.award,
        goes_to=None if result.goes_to == proposed.goes_to else result.goes_to,
        evolve_into=result.evolve_into,
        loses_item=result.loses_item,
    )


def _restore_trainer(result: TrainerResult, changes: _TrainerChanges) -> None:
    result.money, result.award = changes.money, changes.award
    for item, count in result.used.items():
        if changes.proposed.get(item) == count:
            result.used[item] = min(changes.used.get(item, count), result.trainer.bag[item])
