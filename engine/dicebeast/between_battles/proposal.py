"""What a finished battle would do to each creature and trainer, before the GM has changed anything."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from dicebeast.battle.battle import Battle
from dicebeast.battle.state import CAUGHT, GONE, Fighter
from dicebeast.battle.status import Caught
from dicebeast.between_battles.copies import as_new_creature
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.records import Creature, Item, Species, Trainer
from dicebeast.content.references import named_by
from dicebeast.content.teams import trainer_of
from dicebeast.words import some

FULL_PARTY = 6

Destination = Literal["party", "box", "stray", "released"]


@dataclass
class CreatureResult:
    """What a battle does to one creature. The GM may change `fighter`'s wounds, and all from `carry` on."""

    fighter: Fighter
    name: str
    sheet: Creature  # the campaign's as it is now, or else the battle's
    in_campaign: bool
    captor: Trainer | None
    notices: list[str]
    used_item: str = ""  # the name of the held item that it has used up
    carry: bool = True  # its wounds, conditions and spent dice, and the loss of that item
    loses_item: bool = True
    award: int = 0
    goes_to: Destination = "released"  # only if it was caught
    evolve_into: str = ""

    @property
    def caught(self) -> bool:
        return self.fighter.place == CAUGHT

    @property
    def stays(self) -> bool:
        """Whether the creature will be in the campaign after the aftermath."""
        return self.in_campaign or self.goes_to != "released"


@dataclass
class TrainerResult:
    """What a battle does to one trainer's bag and money, as differences, so that later shopping stands."""

    trainer: Trainer
    used: dict[str, int]
    notices: list[str]
    money: int = 0
    award: int = 0  # where trainers have levels too


class Proposal:
    """Works out each result by comparing the battle's copies with the campaign, and notes where they differ."""

    def __init__(self, campaign: Campaign, battle: Battle) -> None:
        self._campaign, self._battle = campaign, battle
        self.creature_results: list[CreatureResult] = []
        self.trainer_results: list[TrainerResult] = []
        self.notices: list[str] = []  # those that belong to no one creature or trainer
        for fighter in filter(_took_part, battle.state.fighters):
            self._add_creature(fighter)
        for trainer, used in self._items_used().items():
            self._add_trainer(trainer, used)
        if held := [result.name for result in self.creature_results if not result.carry]:
            self.notices.append(f"Wounds are not set to carry over for {some(held, 3)}: see why below.")

    def _add_creature(self, fighter: Fighter) -> None:
        campaign, setup = self._campaign, self._battle.setup
        entrant, award = setup.entrants[fighter.id], self._battle.rules.earned(fighter)
        now = campaign.find(Creature, entrant.creature)
        if entrant.own:
            if not now:
                self.notices.append(f"{entrant.name} has been deleted since, so nothing carries over for it.")
                return
            result = CreatureResult(fighter.copy(), entrant.name, now, True, None, [], award=award)
            self._compare(result, setup.creature(fighter.id), now)
        elif fighter.place == CAUGHT:
            # It was made for the fight, so it is never the campaign's creature, even if one has its id.
            if not (sheet := as_new_creature(campaign, setup, fighter.id)):
                why = "{} cannot be kept, because its species has been deleted."
                self.notices.append(campaign.system.glossary.say(why, entrant.name))
                return
            result = CreatureResult(fighter.copy(), entrant.name, sheet, False, None, [], award=award)
            if now:
                result.notices.append(
                    "It was caught in another match of this battle too. Keeping it makes a second one."
                )
        else:
            return
        item = self._battle.rules.roster.used_up(fighter)
        if item and (item.kind, item.id) in named_by(campaign, result.sheet):
            result.used_item = item.name
        if result.caught:
            self._choose_destination(result)
        self.creature_results.append(result)

    def _compare(self, result: CreatureResult, before: Creature, now: Creature) -> None:
        if doubt := self._doubt(result.fighter, before, now):
            result.carry = False
            result.notices.append(f"{doubt} It stays as it is now, unless you tick Carry over.")
        elif before != now:
            result.notices.append("It has been edited since this battle began. Those edits are kept.")
        if twin := next((other for other in self.creature_results if other.sheet.id == now.id), None):
            result.carry = result.carry and not any(
                other.carry for other in self.creature_results if other.sheet.id == now.id
            )
            result.notices.append(f"This and {twin.name} are one and the same. Only one of them can carry over.")

    def _doubt(self, fighter: Fighter, before: Creature, now: Creature) -> str:
        """Why the fighter's wounds may not belong on the campaign's creature. Empty if they do."""
        keeper = trainer_of(self._campaign, now.id)
        if keeper and keeper.id != self._battle.setup.teams[fighter.team].trainer:
            return f"It belongs to {keeper.name}, but did not fight for them."
        if now.species != before.species:
            return f"It has become {self._campaign.get(Species, now.species).name} since this battle began."
        if any(getattr(before, field) != getattr(now, field) for field in self._battle.rules.carried(fighter)):
            return "It has fought, rested or had its wounds edited since this battle began."
        return ""

    def _choose_destination(self, result: CreatureResult) -> None:
        setup = self._battle.setup
        captor = setup.trainer(result.fighter.statuses[Caught].team)
        result.captor = self._campaign.find(Trainer, captor.id) if captor else None
        keeper = trainer_of(self._campaign, result.sheet.id)
        if keeper and keeper.id != setup.teams[result.fighter.team].trainer:
            result.notices.append(f"It stays with {keeper.name} unless you say otherwise.")
        elif not result.captor:
            result.goes_to = "released" if result.in_campaign else "stray"
        elif result.captor != keeper:
            joining = sum(other.captor == result.captor and other.goes_to == "party" for other in self.creature_results)
            result.goes_to = "party" if len(result.captor.party) + joining < FULL_PARTY else "box"

    def _items_used(self) -> dict[str, Counter[str]]:
        """The items used, by the id of each trainer who took part."""
        battle = self._battle
        present = {fighter.team for fighter in battle.state.fighters if _took_part(fighter)}
        used: dict[str, Counter[str]] = {}
        for team, bag in enumerate(battle.state.bags):
            if team in present and (trainer := battle.setup.trainer(team)):
                used.setdefault(trainer.id, Counter()).update(Counter(battle.rules.roster.new_bag(team)) - Counter(bag))
        return used

    def _add_trainer(self, trainer: str, used: Counter[str]) -> None:
        cast = self._battle.setup.content
        before, now = cast.get(Trainer, trainer), self._campaign.find(Trainer, trainer)
        if not now:
            self.notices.append(f"{before.name} has been deleted since, so nothing carries over for them.")
            return
        result = TrainerResult(
            now, {item: min(count, now.bag[item]) for item, count in used.items() if item in now.bag}, []
        )
        if now != before:
            result.notices.append("Their sheet has changed since this battle began. Those changes are kept.")
        for item, count in used.items():
            if (held := now.bag.get(item, 0)) < count:
                result.notices.append(f"{cast.get(Item, item).name}: {count} used, but only {held} in the bag now.")
        self.trainer_results.append(result)


def _took_part(fighter: Fighter) -> bool:
    """Whether a fighter was really in the battle. A late arrival that was undone was not."""
    return fighter.place != GONE or fighter.seen is not None
