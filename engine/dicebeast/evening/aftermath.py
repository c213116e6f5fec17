"""What a finished battle carries into the campaign: proposed, changed by the GM, and applied once."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from dicebeast.battle.history import Battle
from dicebeast.battle.rules import CAPTOR
from dicebeast.battle.state import CAUGHT, GONE, Fighter
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.fields import Record, Sheet
from dicebeast.content.records import Creature, Item, Species, Trainer
from dicebeast.content.references import references, remapped
from dicebeast.content.settlement import Settlement
from dicebeast.content.shelves import Content
from dicebeast.content.teams import moved, trainer_of
from dicebeast.errors import DicebeastError
from dicebeast.words import some

FULL_PARTY = 6
_BATTLES_SEARCHED = 20  # for creatures that are fighting elsewhere

Home = Literal["party", "box", "stray", "released"]


@dataclass
class Fate:
    """One creature's part. The GM may change `fighter`'s HP, conditions and meters, and all from `carry` on."""

    fighter: Fighter
    name: str
    sheet: Creature  # the campaign's as it is now, or else the battle's
    kept: bool  # the campaign has it
    captor: Trainer | None
    notices: list[str]
    carry: bool = True  # its wounds, conditions and spent dice
    award: int = 0
    home: Home = "released"  # only if it was caught
    evolve_into: str = ""

    @property
    def caught(self) -> bool:
        return self.fighter.place == CAUGHT

    @property
    def stays(self) -> bool:
        """Whether it will be in the campaign afterwards."""
        return self.kept or self.home != "released"


@dataclass
class Purse:
    """One trainer's part. Both are changes, so what was bought or paid meanwhile stands."""

    trainer: Trainer
    used: dict[str, int]
    notices: list[str]
    money: int = 0


def settlement_of(content: Content, battle: int) -> Settlement | None:
    return content.find(Settlement, str(battle))


def aftermath_label(battle: Battle) -> str:
    return f"Aftermath of {battle.setup.name}"


def settled_last(campaign: Campaign, battle: Battle) -> bool:
    """Whether the campaign's next undo would take back this battle's aftermath."""
    latest = [settlement.id for settlement in campaign.all(Settlement)[-1:]]
    return campaign.undo_label == aftermath_label(battle) and latest == [str(battle.id)]


def headroom(sheet: Sheet, field: str) -> tuple[int, int]:
    """The most that can be taken from a whole-number field, as a negative, and the most that can be added."""
    bounds = type(sheet).model_fields[field].metadata
    low = next((bound.ge for bound in bounds if hasattr(bound, "ge")), 0)
    high = next((bound.le for bound in bounds if hasattr(bound, "le")), 10**9)
    return low - getattr(sheet, field), high - getattr(sheet, field)


class Aftermath:
    def __init__(self, campaign: Campaign, battle: Battle) -> None:
        if not battle.state.outcome:
            raise DicebeastError("This battle is not over yet.")
        self.battle = battle
        self.label = aftermath_label(battle)
        self.notices: list[str] = []  # those that belong on no one card
        self.fates: list[Fate] = []
        self._campaign, self._builder = campaign, campaign.system.builder
        for fighter in battle.state.fighters:
            if fighter.place != GONE or fighter.seen is not None:
                self._propose(fighter)
        self.purses = self._purses()
        if held := [fate.name for fate in self.fates if not fate.carry]:
            self.notices.append(f"Wounds are not set to carry over for {some(held, 3)}: see why below.")
        self._look_elsewhere()

    def evolutions(self, fate: Fate) -> list[Species]:
        """What it could become, counting its award."""
        campaign, creature = self._campaign, self._awarded(fate.sheet, fate.award)
        ways = campaign.get(Species, creature.species).evolutions
        ready = dict.fromkeys(way.species for way in ways if self._builder.ready_to_evolve(creature, way))
        return [species for each in ready if (species := campaign.find(Species, each))]

    def friendly(self) -> Edit:
        return Edit(self.label, [self._settlement(friendly=True)])

    def edit(self) -> Edit:
        settlement, campaign = self._settlement(), self._campaign
        fates = [fate for fate in self.fates if fate.stays]
        creatures: dict[str, Creature] = {}
        for fate in fates:
            if fate.carry and any(f.carry and f is not fate and f.sheet.id == fate.sheet.id for f in fates):
                raise DicebeastError(f"{fate.sheet.name} fought twice over: carry over only one of the two.")
            creatures[fate.sheet.id] = self._after(fate, creatures.get(fate.sheet.id, fate.sheet))
        trainers = Content([*campaign.all(Trainer), *map(_paid, self.purses)])
        for fate in fates:
            if fate.home != "released":
                to = trainers.find(Trainer, fate.captor.id) if fate.captor and fate.home != "stray" else None
                changed = moved(trainers, fate.sheet.id, to, "box" if fate.home == "box" else "party")
                trainers = Content([*trainers, *changed])
        records: list[Record] = [*creatures.values(), *trainers]
        return Edit(self.label, [settlement, *(r for r in records if r != campaign.shelf(r.kind).get(r.id))])

    def _settlement(self, friendly: bool = False) -> Settlement:
        if settlement_of(self._campaign, self.battle.id):
            raise DicebeastError("This battle's aftermath has been settled already.")
        return Settlement(id=str(self.battle.id), friendly=friendly)

    def _awarded(self, creature: Creature, amount: int) -> Creature:
        if not (award := self._builder.award):
            return creature
        low, high = headroom(creature, award.field)
        return creature.changed(**{award.field: getattr(creature, award.field) + max(low, min(amount, high))})

    def _after(self, fate: Fate, creature: Creature) -> Creature:
        if fate.carry:
            creature = creature.changed(**self.battle.rules.carried(fate.fighter))
        creature = self._awarded(creature, fate.award)
        into = self._campaign.find(Species, fate.evolve_into)
        return self._builder.evolve(self._campaign, creature, into) if into else creature

    # The proposal

    def _propose(self, fighter: Fighter) -> None:
        campaign, setup, rules = self._campaign, self.battle.setup, self.battle.rules
        before, name = setup.creature(fighter.id), setup.entrants[fighter.id].name
        now, owner = campaign.find(Creature, before.id), trainer_of(setup.content, before.id)
        sheet = now or remapped(before, {k: None for k in references(before) if k[1] not in campaign.shelf(k[0])})
        if setup.entrants[fighter.id].own and not now:
            self.notices.append(f"{name} has been deleted since, so nothing carries over for it.")
        elif fighter.place == CAUGHT and not sheet:
            self.notices.append(f"{name} cannot be kept, because its species has been deleted.")
        elif sheet and (now or fighter.place == CAUGHT):
            fate = Fate(fighter.copy(), name, sheet, bool(now), None, [], award=rules.earned(fighter))
            if now:
                self._compare(fate, before, now)
            if fate.caught:
                self._house(fate, owner)
            self.fates.append(fate)

    def _compare(self, fate: Fate, before: Creature, now: Creature) -> None:
        carried = self.battle.rules.carried(fate.fighter)
        if any(getattr(before, field) != getattr(now, field) for field in carried):
            fate.carry = False
            fate.notices.append(
                "It has fought, rested or had its wounds edited since this battle began. "
                "It stays as it is now, unless you tick Carry over."
            )
        elif before != now:
            fate.notices.append("It has been edited since this battle began. Those edits are kept.")
        if twin := next((other for other in self.fates if other.sheet.id == now.id), None):
            fate.carry = False
            fate.notices.append(f"This is the same creature as {twin.name}. Only one of them can carry over.")

    def _house(self, fate: Fate, owner: Trainer | None) -> None:
        captor = self.battle.setup.trainer(fate.fighter.marks[CAPTOR])
        fate.captor = self._campaign.find(Trainer, captor.id) if captor else None
        keeper = trainer_of(self._campaign, fate.sheet.id)
        if keeper and (not owner or keeper.id != owner.id):
            fate.notices.append(f"It belongs to {keeper.name} now, and stays there unless you say otherwise.")
        elif not fate.captor:
            fate.home = "released" if fate.kept else "stray"
        elif fate.captor != keeper:
            joining = sum(other.captor == fate.captor and other.home == "party" for other in self.fates)
            fate.home = "party" if len(fate.captor.party) + joining < FULL_PARTY else "box"

    def _purses(self) -> list[Purse]:
        battle, campaign = self.battle, self._campaign
        used: dict[str, Counter[str]] = {}
        for team, bag in enumerate(battle.state.bags):
            present = any(f.team == team and (f.place != GONE or f.seen is not None) for f in battle.state.fighters)
            if present and (trainer := battle.setup.trainer(team)):
                used.setdefault(trainer.id, Counter()).update(Counter(battle.rules.new_bag(team)) - Counter(bag))
        purses = []
        for trainer_id, items in used.items():
            before, now = battle.setup.content.get(Trainer, trainer_id), campaign.find(Trainer, trainer_id)
            if not now:
                self.notices.append(f"{before.name} has been deleted since, so nothing carries over for them.")
                continue
            notices = ["Their sheet has changed since this battle began. Those changes are kept."] * (now != before)
            for item, count in items.items():
                if now.bag.get(item, 0) < count:
                    name = battle.setup.content.get(Item, item).name
                    notices.append(f"{name}: {count} used, but only {now.bag.get(item, 0)} in the bag now.")
            purses.append(
                Purse(now, {item: min(n, now.bag[item]) for item, n in items.items() if item in now.bag}, notices)
            )
        return purses

    def _look_elsewhere(self) -> None:
        """In unsettled battles that are paused or were begun after this one."""
        campaign, this = self._campaign, self.battle.id
        overlapping = (s for s in campaign.battles.summaries() if s.id > this or (s.id != this and s.winner is None))
        names, battles = [], []
        for summary in [s for s in overlapping if not settlement_of(campaign, s.id)][:_BATTLES_SEARCHED]:
            cast = campaign.battles.open(summary.id).setup.content
            if shared := [fate.sheet.name for fate in self.fates if cast.find(Creature, fate.sheet.id)]:
                names += shared
                battles.append(f"“{summary.name}”")
        if names:
            self.notices.append(f"{some(names, 3)} also fought in {some(battles, 3)}, still to be settled.")


def _paid(purse: Purse) -> Trainer:
    trainer = purse.trainer
    low, high = headroom(trainer, "money")
    left = {item: count - purse.used.get(item, 0) for item, count in trainer.bag.items()}
    bag = {item: count for item, count in left.items() if count > 0 or item not in purse.used}
    return trainer.changed(bag=bag, money=trainer.money + max(low, min(purse.money, high)))
