"""Settles a finished battle: its proposal, as the GM has changed it, goes into the campaign once."""

from dicebeast.battle.battle import Battle
from dicebeast.battle.state import HOME
from dicebeast.battle.view_model import Meter
from dicebeast.between_battles.chronicle import battle_entry, battle_entry_id, catch_entry, evolution_entry
from dicebeast.between_battles.growth import ready_evolutions
from dicebeast.between_battles.proposal import CreatureResult, Proposal, TrainerResult
from dicebeast.between_battles.rewards import awarded, raised
from dicebeast.between_battles.sightings import met_in
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.builder import Award
from dicebeast.content.collection import Content
from dicebeast.content.fields import Record
from dicebeast.content.journal import Entry, written
from dicebeast.content.party import players
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.content.settlement import Settlement
from dicebeast.content.teams import moved
from dicebeast.errors import DicebeastError
from dicebeast.words import some

_BATTLES_SEARCHED = 20  # for creatures that are fighting elsewhere


def settlement_of(content: Content, battle: int) -> Settlement | None:
    return content.find(Settlement, str(battle))


def aftermath_label(battle: Battle) -> str:
    return f"Aftermath of {battle.setup.name}"


def settled_last(campaign: Campaign, battle: Battle) -> bool:
    """Whether the campaign's next undo would take back this battle's aftermath."""
    latest = [settlement.id for settlement in campaign.all(Settlement)[-1:]]
    return campaign.undo_label == aftermath_label(battle) and latest == [str(battle.id)]


class Aftermath:
    """What a finished battle does to the campaign. The GM may change its results; `edit` then applies them."""

    def __init__(self, campaign: Campaign, battle: Battle) -> None:
        if not battle.state.outcome:
            raise DicebeastError("This battle is not over yet.")
        self.battle = battle
        self.label = aftermath_label(battle)
        self._campaign, self._builder = campaign, campaign.system.builder
        proposal = Proposal(campaign, battle)
        self.creature_results, self.trainer_results, self.notices = (
            proposal.creature_results,
            proposal.trainer_results,
            proposal.notices,
        )
        self._look_elsewhere()

    def lasting_meters(self, result: CreatureResult) -> dict[str, Meter]:
        """A creature's meters that stay spent after a battle. The others refill by themselves."""
        rules, drained = self.battle.rules, result.fighter.copy()
        meters = rules.meters(drained.id)
        drained.meters = dict.fromkeys(meters, 0)
        spent = rules.carried(drained)["spent"]
        return {key: meter for key, meter in meters.items() if isinstance(spent, dict) and key in spent}

    def rank(self, result: CreatureResult) -> str:
        """A creature's rank, such as "Lv 3", or "Lv 3 → Lv 5" if its award raises it."""
        sheets = result.sheet, self._awarded(result.sheet, result.award)
        before, after = (self._builder.creature_sheet(self._campaign, each, None).rank for each in sheets)
        return before if before == after else f"{before} → {after}"

    def warnings(self, result: CreatureResult) -> list[str]:
        """The new warnings that a creature's sheet would have with its wounds, such as that it is dead."""
        if not result.carry:
            return []
        sheets = result.sheet, result.sheet.changed(**self.battle.rules.carried(result.fighter))
        before, after = (self._builder.creature_sheet(self._campaign, each, None).warnings for each in sheets)
        return [warning for warning in after if warning not in before]

    def evolutions(self, result: CreatureResult) -> list[Species]:
        """The species that a creature could become, counting its award."""
        return ready_evolutions(self._builder, self._campaign, self._awarded(result.sheet, result.award))

    def of_the_players(self) -> list[CreatureResult | TrainerResult]:
        """The results that a reward for everyone goes to: the party's or, if none of it fought, the home side's."""
        teams, party = self.battle.setup.teams, {trainer.id for trainer in players(self._campaign)}
        theirs = [n for n, team in enumerate(teams) if team.trainer in party]
        theirs = theirs or [n for n, team in enumerate(teams) if team.side == HOME]
        return [
            *(each for each in self.trainer_results if any(teams[n].trainer == each.trainer.id for n in theirs)),
            *(each for each in self.creature_results if each.fighter.team in theirs and not each.caught),
        ]

    def rewarded(self) -> list[Creature | Trainer]:
        """The sheets, as they are before the aftermath, of those whom it awards something."""
        creatures = {each.sheet.id: each.sheet for each in self.creature_results if each.award and each.stays}
        return [*creatures.values(), *(each.trainer for each in self.trainer_results if each.award)]

    def friendly(self) -> Edit:
        entries = written(self._campaign, battle_entry(self.battle, friendly=True))
        return Edit(self.label, [self._settlement(friendly=True), *entries])

    def reopening(self, settlement: Settlement) -> Edit:
        """Takes back a friendly match, however long ago it was settled."""
        entry = self._campaign.find(Entry, battle_entry_id(self.battle.id))
        return Edit(f"Reopen {self.label}", delete=[settlement, entry] if entry else [settlement])

    def edit(self) -> Edit:
        settlement, campaign = self._settlement(), self._campaign
        creature_results = [result for result in self.creature_results if result.stays]
        creatures: dict[str, Creature] = {}
        for result in creature_results:
            if result.carry and any(
                f.carry and f is not result and f.sheet.id == result.sheet.id for f in creature_results
            ):
                raise DicebeastError(f"{result.sheet.name} fought twice over: carry over only one of the two.")
            creatures[result.sheet.id] = self._after(result, creatures.get(result.sheet.id, result.sheet))
        trainers = Content(
            [*campaign.all(Trainer), *(_paid(each, self._builder.award) for each in self.trainer_results)]
        )
        for result in creature_results:
            if result.goes_to != "released":
                to = trainers.find(Trainer, result.captor.id) if result.captor and result.goes_to != "stray" else None
                changed = moved(trainers, result.sheet.id, to, "box" if result.goes_to == "box" else "party")
                trainers = Content([*trainers, *changed])
        records: list[Record] = [*creatures.values(), *trainers, *self._entries()]
        return Edit(self.label, [settlement, *(r for r in records if r != campaign.of_kind(r.kind).get(r.id))])

    def _settlement(self, friendly: bool = False) -> Settlement:
        if settlement_of(self._campaign, self.battle.id):
            raise DicebeastError("This battle's aftermath has been settled already.")
        seen, kept = met_in(self._campaign, self.battle)
        party = players(self._campaign)
        joining = (each for each in self.creature_results if each.goes_to in ("party", "box") and not friendly)
        kept |= {each.sheet.species for each in joining if each.captor in party}
        return Settlement(id=str(self.battle.id), friendly=friendly, seen=tuple(sorted(seen)), kept=tuple(sorted(kept)))

    def _awarded(self, creature: Creature, amount: int) -> Creature:
        return awarded(creature, self._builder.award, amount)

    def _entries(self) -> list[Entry]:
        """The journal's entries for the battle, its catches and its evolutions."""
        campaign, entries = self._campaign, [battle_entry(self.battle, friendly=False)]
        for result in self.creature_results:
            if result.caught and result.goes_to != "released":
                entries.append(catch_entry(campaign, result.sheet, result.captor))
            if result.stays and (into := campaign.find(Species, result.evolve_into)):
                entries.append(evolution_entry(campaign, result.sheet, into))
        return written(campaign, *entries)

    def _after(self, result: CreatureResult, creature: Creature) -> Creature:
        if result.carry:
            creature = creature.changed(**self.battle.rules.carried(result.fighter))
            if result.used_item and result.loses_item:
                creature = creature.changed(held_item="")
        creature = self._awarded(creature, result.award)
        into = self._campaign.find(Species, result.evolve_into)
        return self._builder.evolve(self._campaign, creature, into) if into else creature

    def _look_elsewhere(self) -> None:
        """Adds a notice if these creatures are also in an unsettled battle, paused or begun later."""
        campaign, this = self._campaign, self.battle.id
        overlapping = (s for s in campaign.battles.summaries() if s.id > this or (s.id != this and s.winner is None))
        names, battles = [], []
        for summary in [s for s in overlapping if not settlement_of(campaign, s.id)][:_BATTLES_SEARCHED]:
            own = {entrant.creature for entrant in campaign.battles.open(summary.id).setup.entrants if entrant.own}
            if shared := [result.sheet.name for result in self.creature_results if result.sheet.id in own]:
                names += shared
                battles.append(f"“{summary.name}”")
        if names:
            self.notices.append(f"{some(names, 3)} also fought in {some(battles, 3)}, still to be settled.")


def _paid(result: TrainerResult, award: Award | None) -> Trainer:
    trainer = result.trainer
    left = {item: count - result.used.get(item, 0) for item, count in trainer.bag.items()}
    bag = {item: count for item, count in left.items() if count > 0 or item not in result.used}
    return awarded(raised(trainer.changed(bag=bag), "money", result.money), award, result.award)
