"""A battle's characters in ABS12's numbers, with all that bears on their rolls."""

from dicebeast.battle.play import Play
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter
from dicebeast.effects.move_use import added
from dicebeast.effects.roster import EffectRoster
from dicebeast.systems.abs12.conditions import BUFFS, CONDITIONS, HASTED, HASTED_KIND
from dicebeast.systems.abs12.sheets import SPEED_LEAD, Abs12Options, Character, Condition, Description
from dicebeast.systems.abs12.stats import stats_of
from dicebeast.systems.abs12.statuses import RESCUE_BONUS, Experience, Rescuers


class Abs12Roster(EffectRoster):
    health = "Life"
    conditions = CONDITIONS
    buffs = BUFFS

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content = setup.content
        house = content.one(Abs12Options)
        self.rounds_up = house.damage_rounding == "up"
        self.deals_margin = house.damage_dealt == "margin"
        self.fast_attacks = house.fast_attacks
        if self.fast_attacks:
            self.conditions = {HASTED: HASTED_KIND, **self.conditions}
        self.defined = {condition.id: condition for condition in content.all(Condition)}
        self.characters = [content.get(Character, entrant.creature) for entrant in setup.entrants]
        self.descriptions = [content.get(Description, character.species) for character in self.characters]
        self.stats = list(map(stats_of, self.characters, self.descriptions))
        self.specials = [description.special_name for description in self.descriptions]
        self.inflicts = [d.inflicts if d.inflicts in self.defined else "" for d in self.descriptions]

    def strength(self, fighter: int) -> int:
        return self.characters[fighter].power_level

    def at_strength(self, fighter: int, strength: int) -> Character:
        """The fighter's sheet at another PL. A character that rises from PL 0 gains its first description level."""
        character = self.characters[fighter]
        trained = character.description_level if character.power_level else max(1, character.description_level)
        return character.changed(power_level=strength, description_level=trained)

    def max_hp(self, fighter: int) -> int:
        return self.stats[fighter].life

    def new_fighter(self, index: int) -> Fighter:
        fighter = super().new_fighter(index)
        if self.characters[index].dead:
            fighter.hp = 0
        return fighter

    def carried(self, fighter: Fighter) -> dict[str, object]:
        return {**super().carried(fighter), "dead": not fighter.hp}

    def earned(self, fighter: Fighter) -> int:
        experience = fighter.statuses.get(Experience)
        return experience.points if experience else 0

    def conditions_on(self, fighter: Fighter) -> list[Condition]:
        """The fighter's conditions that the GM defined."""
        return [self.defined[key] for key in fighter.conditions if key in self.defined]

    def loss_text(self, fighter: Fighter) -> str:
        return super().loss_text(fighter) if self.stats[fighter.id].pl else "{target} is struck down"

    def attacks_twice(self, user: Fighter, target: Fighter) -> bool:
        return self.fast_attacks and (
            HASTED in user.conditions or self.stats[user.id].speed >= self.stats[target.id].speed + SPEED_LEAD
        )

    def defence(self, play: Play, fighter: Fighter) -> int:
        """The fighter's Defence as it stands, with rescuers and effects."""
        defence = self.stats[fighter.id].defence
        if rescuers := fighter.statuses.get(Rescuers):
            defence += RESCUE_BONUS * rescuers.count
        return defence + self.bonus(play, fighter, "guard")

    def bonus(self, play: Play, fighter: Fighter, what: str) -> int:
        """What effects add to one of its numbers."""
        return added(self.effects.ask(play, fighter, what)) if what in self.effects.listening else 0
