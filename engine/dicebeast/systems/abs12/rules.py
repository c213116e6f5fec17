"""ABS12's battle: everyone on the field at once, each choosing when its initiative comes up."""

from collections.abc import Container

from dicebeast.battle.events import Kind
from dicebeast.battle.play import SKIP, Play
from dicebeast.battle.rules import Label, Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import ACTIVE, BENCH, ORDERS, Action, Fighter, State, Turn
from dicebeast.battle.view_model import BattleView, Card
from dicebeast.systems.abs12 import display
from dicebeast.systems.abs12.attack import EXPERIENCE
from dicebeast.systems.abs12.conditions import (
    ADVANTAGE,
    ADVANTAGE_ONCE,
    BUFFS,
    CONDITIONS,
    DISADVANTAGE,
    DISADVANTAGE_ONCE,
    FALLEN,
    HIDDEN,
    RESCUERS,
    edges_of,
    kind_of,
)
from dicebeast.systems.abs12.rolls import situation_die, situation_word
from dicebeast.systems.abs12.sheets import Abs12Options, Character, Condition, Description
from dicebeast.systems.abs12.specials import RESCUE_BONUS, end_rescue, in_sight
from dicebeast.systems.abs12.stats import stats_of
from dicebeast.systems.abs12.turns import (
    ATTACK,
    COVERT,
    FIREBALL,
    HEAL,
    RESCUE,
    SWITCH,
    WAIT,
    line_up,
    next_to_act,
    take_turns,
)

TURNS = "turns"


class Abs12Rules(Rules):
    buffs = BUFFS
    guard_marks = (RESCUERS,)
    health = "Life"
    faints = "{target} is dead"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content = setup.content
        house = content.one(Abs12Options)
        self.rounds_up = house.damage_rounding == "up"
        self.deals_margin = house.damage_dealt == "margin"
        self.defined = {condition.id: condition for condition in content.all(Condition)}
        self.conditions = CONDITIONS | {key: kind_of(condition) for key, condition in self.defined.items()}
        self.characters = [content.get(Character, entrant.creature) for entrant in setup.entrants]
        self.descriptions = [content.get(Description, character.species) for character in self.characters]
        self.stats = list(map(stats_of, self.characters, self.descriptions))
        self.specials = [description.special_name for description in self.descriptions]
        self.inflicts = [d.inflicts if d.inflicts in self.defined else "" for d in self.descriptions]

    def strength(self, fighter: int) -> int:
        return self.characters[fighter].power_level

    def at_strength(self, fighter: int, strength: int) -> Character:
        """One that rises from PL 0 takes its first description level."""
        character = self.characters[fighter]
        trained = character.description_level if character.power_level else max(1, character.description_level)
        return character.changed(power_level=strength, description_level=trained)

    # Life and death

    def max_hp(self, fighter: int) -> int:
        return self.stats[fighter].life

    def new_fighter(self, index: int) -> Fighter:
        fighter = super().new_fighter(index)
        if self.characters[index].dead:
            fighter.hp = 0
        return fighter

    def take_life(self, play: Play, fighter: Fighter, life: int) -> None:
        half = not self.stats[fighter.id].pl
        play.hurt(fighter, life, "{target} is struck down" if half else "{target} loses {amount} Life")

    def leave_field(self, play: Play, fighter: Fighter) -> None:
        super().leave_field(play, fighter)
        state = play.state
        end_rescue(state, fighter)
        fighter.conditions = {
            key: turns for key, turns in fighter.conditions.items() if fighter.hp and key in self.defined
        }
        # Whoever had chosen it as a target chooses again.
        state.orders = {actor: order for actor, order in state.orders.items() if order.target != fighter.id}

    def carried(self, fighter: Fighter) -> dict[str, object]:
        return {**super().carried(fighter), "dead": not fighter.hp}

    def earned(self, fighter: Fighter) -> int:
        return fighter.marks.get(EXPERIENCE, 0)

    def anyone_can_hurt(self, state: State) -> bool:
        """A natural 12 can hurt anybody, so only a field where all are helpless for good is stuck."""
        for fighter in state.fighters:
            if fighter.place == ACTIVE:
                borne = self.borne(fighter)
                if not any(c.helpless and not c.duration for c in borne) or any(c.life < 0 for c in borne):
                    return True
        return bool(self.reserves(state))

    # What bears on a roll

    def borne(self, fighter: Fighter) -> list[Condition]:
        """Its conditions that the GM defined."""
        return [self.defined[key] for key in fighter.conditions if key in self.defined]

    def helpless(self, fighter: Fighter) -> bool:
        return any(condition.helpless for condition in self.borne(fighter))

    def defence(self, fighter: Fighter) -> int:
        defence = self.stats[fighter.id].defence + RESCUE_BONUS * fighter.marks.get(RESCUERS, 0)
        return defence + sum(c.defence for c in self.borne(fighter)) if fighter.conditions else defence

    def edge(self, fighter: Fighter, advantage: bool = False, disadvantage: bool = False) -> int:
        """For the roll that it is about to make, which uses up any edge granted once."""
        if conditions := fighter.conditions:
            up, down = edges_of(self.borne(fighter))
            advantage |= bool(conditions.pop(ADVANTAGE_ONCE, 0)) or ADVANTAGE in conditions or up
            disadvantage |= bool(conditions.pop(DISADVANTAGE_ONCE, 0)) or DISADVANTAGE in conditions or down
        return advantage - disadvantage

    def situation(self, play: Play, fighter: Fighter, purpose: str, advantage: bool = False) -> int:
        die = situation_die(play.dice, fighter.id, purpose, self.edge(fighter, advantage))
        if play.narrating:
            play.tell(Kind.NOTE, f"The situation is {situation_word(die)}: {play.last_roll()}", fighter.id)
        return die

    # Choosing

    def decider(self, state: State, answered: Container[int]) -> Turn | None:
        for fighter in next_to_act(state):
            if fighter.id in answered or SKIP in fighter.marks:
                continue
            if not (fighter.conditions and (FALLEN in fighter.conditions or self.helpless(fighter))):
                return Turn(fighter.team, fighter.id)
        return None

    def takes_sealed_orders(self, state: State) -> bool:
        return len(next_to_act(state)) > 1

    def options(self, state: State, actor: Fighter) -> list[Action]:
        me, special = actor.id, self.descriptions[actor.id].special
        foes = state.foes(actor)
        actions = [Action(ATTACK, me, "", foe.id) for foe in foes]
        if special == FIREBALL:
            actions += [Action(FIREBALL, me, "", foe.id) for foe in foes]
        elif special == COVERT:
            actions.append(Action(COVERT, me, "", me))
        elif special in (HEAL, RESCUE):
            allies = (ally for ally in state.active(actor.side) if special == HEAL or ally is not actor)
            actions += [Action(special, me, "", ally.id) for ally in allies]
        actions.append(Action(WAIT, me))
        bench = (f for f in state.fighters if f.place == BENCH and f.hp and f.team == actor.team)
        return actions + [Action(SWITCH, me, "", reserve.id) for reserve in bench]

    def refusal(self, state: State, action: Action) -> str | None:
        verb = action.verb
        if verb in (ATTACK, RESCUE, WAIT):
            return None
        actor, target = state.fighters[action.actor], state.fighters[action.target]
        if verb == COVERT:
            return "It is hidden already." if HIDDEN in actor.conditions else None
        if verb == SWITCH:
            taken = any(order.verb == SWITCH and order.target == target.id for order in state.others_orders(actor.id))
            return "It is already going in." if taken else None
        if not in_sight(actor, target):
            return "The target of a power must be in sight."
        return "There is no wound to heal." if verb == HEAL and target.hp == target.max_hp else None

    # The round

    def act(self, play: Play, action: Action) -> None:
        state = play.state
        if self.takes_sealed_orders(state):
            state.orders[action.actor] = action
        else:
            del state.queue[0]
            take_turns(self, play, [action])

    def proceed(self, play: Play) -> None:
        state = play.state
        if state.phase == ORDERS:
            state.phase = TURNS
            line_up(self, play)
        elif tied := next_to_act(state):
            del state.queue[: len(tied)]
            take_turns(self, play, [state.orders.pop(f.id, Action(WAIT, f.id)) for f in tied])
        else:
            self.next_round(play)

    def try_out(self, play: Play, action: Action) -> None:
        take_turns(self, play, [action])

    # What the table sees

    def label(self, state: State, action: Action) -> Label:
        return display.label(self, action)

    def dress(self, state: State, fighter: Fighter, card: Card) -> Card:
        return display.dress(self, fighter, card)

    def dress_field(self, state: State, view: BattleView) -> BattleView:
        return display.with_initiative(state, view)
