"""A battle fought again with its teams as the campaign has them today, and how those differ from its own copies."""

from collections.abc import Sequence
from dataclasses import replace

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import AWAY, HOME
from dicebeast.between_battles.copies import as_new_creature
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Team
from dicebeast.content.fields import Named, Record, without_notes
from dicebeast.content.records import Calendar, Creature, Options, Species, Trainer
from dicebeast.content.teams import creatures_of, trainer_of
from dicebeast.effects.records import HouseRule
from dicebeast.errors import DicebeastError
from dicebeast.words import listed, some

_UNNAMED = {"options": "the house rules", "chart": "the type chart"}
_RULE_KINDS = (Options.kind, HouseRule.kind)


class Rematch:
    """A battle's teams as they are today. A party that came whole comes whole again; late arrivals stay away."""

    def __init__(self, campaign: Campaign, battle: Battle) -> None:
        self._campaign, self._battle, self._old = campaign, battle, battle.setup
        opening = battle.store.step(0).state
        self._fighters = range(len(opening.fighters))
        self._made: dict[int, Creature] = {}  # for this fight alone, by the fighter that each stands in for
        self._teams = [self._team_today(team) for team in range(len(opening.bags))]

    def creatures(self) -> list[Creature]:
        """The campaign's own creatures that would fight."""
        return creatures_of(self._campaign, list(dict.fromkeys(c for team in self._teams for c in team.creatures)))

    def differences(self) -> list[str]:
        """How today's teams differ from the battle's own copies, in sentences."""
        lines = [line for team in range(len(self._teams)) for line in self._team_differences(team)]
        hurt, edited = [], []
        fought = {self._old.entrants[fighter].creature for fighter in self._fighters}
        for now in (creature for creature in self.creatures() if creature.id in fought):
            before = self._old.content.get(Creature, now.id)
            wounds = {field: getattr(now, field) for field in ("damage", "conditions", "spent")}
            if now.species != before.species:
                lines.append(f"{before.name} has become {self._campaign.get(Species, now.species).name}.")
            elif _differ(before.changed(**wounds), now):
                edited.append(now.name)
            if before.changed(**wounds) != before:
                hurt.append(now.name)
        for copy in self._old.content:
            today = self._campaign.of_kind(copy.kind).get(copy.id)
            if today and not isinstance(today, Creature | Trainer | Calendar) and _differ(copy, today):
                edited.append(today.name if isinstance(today, Named) else _UNNAMED.get(today.kind, today.kind))
        lists = ("Hurt or healed", hurt), ("Changed", edited)
        return lines + [f"{heading}: {some(names, 5)}." for heading, names in lists if names]

    def obstacle(self, rested: Sequence[Creature] = ()) -> str:
        """Why today's teams cannot fight, even with these sheets in place of the campaign's. Empty if they can."""
        try:
            rules = self._campaign.system.rules(self._setup(rested))
        except DicebeastError as error:
            return str(error)
        able = {fighter.side for fighter in rules.opening().fighters if rules.able(fighter)}
        beaten = [rules.side_name(side) for side in (HOME, AWAY) if side not in able]
        return f"Nobody is able to fight for {listed(beaten, 'or')} today." if beaten else ""

    def start(self) -> Battle:
        """Starts the rematch, with fresh dice and the same players and secrets."""
        setup, controls = self._setup(), self._battle.controls
        disguised = {self._id_today(n): name for n, name in controls.disguises.items() if n in self._fighters}
        disguises = {n: disguised[each.creature] for n, each in enumerate(setup.entrants) if each.creature in disguised}
        staying = [old for old, team in enumerate(self._teams) if team.creatures]  # an empty team drops out
        players = [self._teams[old].player for old in staying]
        team_dice = {new: controls.team_dice[old] for new, old in enumerate(staying) if old in controls.team_dice}
        controls = controls.changed(seed=Controls().seed, players=players, team_dice=team_dice, disguises=disguises)
        return self._campaign.battles.begin(setup, controls)

    def _members(self, team: int) -> list[int]:
        return [fighter for fighter in self._fighters if self._old.entrants[fighter].team == team]

    def _id_today(self, fighter: int) -> str:
        return (self._made.get(fighter) or self._old.creature(fighter)).id

    def _team_today(self, team: int) -> Team:
        campaign, old = self._campaign, self._old
        before, now = old.trainer(team), campaign.find(Trainer, old.teams[team].trainer)
        brought = {old.entrants[fighter].creature for fighter in self._members(team)}
        party = before.party if before and now and brought >= set(before.party) else ()  # if it came whole
        creatures = list(now.party) if now and party else []
        for fighter in self._members(team):
            entrant = old.entrants[fighter]
            keeper = trainer_of(campaign, entrant.creature)
            # A wild creature that has since been caught stays with its captor, and another like it is met.
            if not entrant.own or (keeper and not before):
                if made := as_new_creature(campaign, old, fighter):
                    self._made[fighter] = made
                    creatures.append(made.id)
            elif entrant.creature not in party and campaign.find(Creature, entrant.creature) and keeper in (None, now):
                creatures.append(entrant.creature)
        return Team(
            trainer=now.id if now else "",
            whole_party=False,
            creatures=tuple(dict.fromkeys(creatures)),
            player=self._battle.player(team),
        )

    def _team_differences(self, team: int) -> list[str]:
        before, today = self._old.trainer(team), self._teams[team]
        now = self._campaign.find(Trainer, today.trainer)
        then = {self._id_today(fighter): self._old.entrants[fighter].name for fighter in self._members(team)}
        whose = self._campaign.system.glossary.say("{}'s team", before.name) if before else "the fight"
        lines = []
        if joined := creatures_of(self._campaign, [each for each in today.creatures if each not in then]):
            lines.append(f"New in {whose}: {some((creature.name for creature in joined), 5)}.")
        if left := [name for each, name in then.items() if each not in today.creatures]:
            lines.append(f"No longer in {whose}: {some(left, 5)}.")
        if not lines and tuple(then) != today.creatures:
            lines.append(f"The order of {whose} has changed.")
        if before and not now:
            lines.append(f"{before.name} has been deleted.")
        elif before and now:
            if now.bag != before.bag:
                lines.append(f"{now.name}'s bag has changed.")
            if _differ(before.changed(money=now.money, bag=now.bag, party=now.party, box=now.box), now):
                lines.append(f"{now.name}'s sheet has changed.")
        return lines

    def _lineup(self, side: int) -> Lineup:
        old = self._old
        teams = [team for n, team in enumerate(self._teams) if old.teams[n].side == side and team.creatures]
        size = sum(old.teams[old.entrants[fighter].team].side == side for fighter in self._fighters)
        everyone = self._campaign.system.all_active and old.places[side] >= size
        return Lineup(teams=tuple(teams), active=None if everyone else old.places[side])

    def _setup(self, rested: Sequence[Creature] = ()) -> Setup:
        campaign, old = self._campaign, self._old
        home, away = self._lineup(HOME), self._lineup(AWAY)
        for side, lineup in ((HOME, home), (AWAY, away)):
            if not lineup.teams:
                raise DicebeastError(f"Nobody is left to fight for {self._battle.rules.side_name(side)} today.")
        encounter = Encounter(name=old.name, home=home, away=away, field_effects=old.field_effects)
        encounter = encounter.changed(
            backdrop=old.backdrop, switches=old.switches, music=old.music, surprised=old.surprised
        )
        setup = build_setup(campaign.system, Content([*campaign, *rested, *self._made.values()]), encounter)
        entrants = (each._replace(own=bool(campaign.find(Creature, each.creature))) for each in setup.entrants)
        return replace(setup, entrants=tuple(entrants))


def rules_have_changed(campaign: Campaign, battle: Battle) -> bool:
    """Whether the campaign's house rules or formulas are no longer those that the battle began with."""
    then, now = (
        {key: without_notes(each) for kind in _RULE_KINDS for key, each in content.of_kind(kind).items()}
        for content in (battle.setup.content, campaign)
    )
    return then != now


def _differ(before: Record, now: Record) -> bool:
    """Whether two records differ in anything but the GM's notes."""
    return without_notes(before) != without_notes(now)
