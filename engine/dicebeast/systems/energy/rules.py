"""Energy's battle: the shared video-game round, with costs, stances, dodging and waiting."""

from collections.abc import Container, Mapping

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Label
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import NOBODY, ORDERS, Action, Fighter, State, Turn
from dicebeast.battle.view_model import Card, Meter
from dicebeast.systems.energy import attack as attacks
from dicebeast.systems.energy import buffs, display, reaction, stats
from dicebeast.systems.energy.reaction import ATTACKER, DECLARED, OWES_A_TURN, REACT, STAND
from dicebeast.systems.energy.sheets import EnergyCreature, EnergyItem, EnergyOptions, EnergySpecies
from dicebeast.systems.energy.stances import (
    DODGE,
    DODGE_COST,
    DODGING,
    ENERGY,
    STANCE,
    STANCE_NAMED,
    dodge,
    pay,
    take_stance,
)
from dicebeast.systems.energy.waiting import WAIT, WAITING, has_a_say, wait
from dicebeast.videogame import conditions, items
from dicebeast.videogame.effects import Recoil
from dicebeast.videogame.moves import CHARGING
from dicebeast.videogame.orders import MOVE, PASS
from dicebeast.videogame.rules import CREATURES, VideoRules
from dicebeast.videogame.sheets import VideoItem, VideoMove
from dicebeast.videogame.technique import Technique
from dicebeast.words import addition

# Its id is one that no library's own Struggle has.
STRUGGLE = VideoMove(id="(struggle)", name="Struggle", type="Typeless", power=50, effects=(Recoil(share="1/4"),))


class EnergyRules(VideoRules):
    conditions = buffs.CONDITIONS
    buffs = buffs.BUFFS
    guard_marks = (STANCE, DODGING)
    attack = attacks.attack
    type_steps = attacks.type_half
    could_wound = attacks.could_wound

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.house = setup.content.one(EnergyOptions)
        self.struggles = self.house.out_of_energy == "struggle"
        self.creatures = [setup.content.get(EnergyCreature, entrant.creature) for entrant in setup.entrants]
        self.species = [setup.content.get(EnergySpecies, creature.species) for creature in self.creatures]
        self.sheets: list[dict[str, int]] = [dict(creature.stats) for creature in self.creatures]
        self.costs = {key: stats.energy_cost(technique.move) for key, technique in self.techniques.items()}
        self.costs[STRUGGLE.id], self.techniques[STRUGGLE.id] = 0, Technique(STRUGGLE)
        self.cheapest = [min((self.costs[move] for move in moves), default=1) for moves in self.known]
        # With less than this a creature is too tired to fight.
        self.least_energy = [0 if self.struggles else cost for cost in self.cheapest]
        for technique in self.techniques.values():
            # These rules have no one-hit knockouts, and ignore the poor accuracy that keeps them fair.
            technique.gm_decides |= technique.knocks_out

    # Numbers

    def max_hp(self, fighter: int) -> int:
        return stats.hit_points(self.sheets[fighter]["hp"])

    def strength(self, fighter: int) -> int:
        return stats.percent_of_base(self.creatures[fighter], self.species[fighter])

    def at_strength(self, fighter: int, strength: int) -> EnergyCreature:
        return stats.at_percent(self.creatures[fighter], self.species[fighter], strength)

    def meters(self, fighter: int) -> Mapping[str, Meter]:
        most = stats.most_energy(self.creatures[fighter])
        return {ENERGY: Meter("Energy", most, most)}

    def carried(self, fighter: Fighter) -> dict[str, object]:
        """Energy resets after a fight."""
        return super().carried(fighter) | {"spent": {}}

    def stat(self, fighter: Fighter, stat: str) -> int:
        value = self.sheets[fighter.id][stat]
        return buffs.changed(fighter, stat, value) if fighter.buffs or fighter.conditions else value

    def stages_a_use(self, stat: str, stages: int) -> int:
        return max(-1, min(stages, 1)) if stat in buffs.FLAT else stages

    def toll(self, fighter: Fighter, hp: int) -> int:
        return max(1, hp * fighter.max_hp // 16)

    def initiative(self, play: Play, fighter: Fighter) -> int:
        speed = self.stat(fighter, "speed")
        if self.house.initiative == "speed":
            return speed
        die, gm = play.dice.total(fighter.id, "Initiative", 20), play.modifier(fighter)
        roll = die + speed // 2 + gm
        if play.narrating:
            said = addition(f"d20 {die}", ("for Speed", speed // 2), ("GM", gm))
            play.show_working(f"{{actor}}'s initiative: {said} = {roll}", fighter.id)
        return roll

    # Running out of energy

    def cost(self, action: Action) -> int:
        if action.verb == MOVE:
            return self.costs[action.what] + STANCE_NAMED[action.stance].cost
        return DODGE_COST if action.verb == DODGE else 0

    def is_too_tired(self, fighter: Fighter) -> bool:
        """It first finishes a move that it has paid for."""
        spent = fighter.meters[ENERGY] < self.least_energy[fighter.id]
        return spent and CHARGING not in fighter.marks and DECLARED not in fighter.marks

    def must_struggle(self, fighter: Fighter) -> bool:
        return self.struggles and (fighter.meters[ENERGY] < self.cheapest[fighter.id] or not self.known[fighter.id])

    def able(self, fighter: Fighter) -> bool:
        return super().able(fighter) and not self.is_too_tired(fighter)

    def drop_out(self, play: Play, fighter: Fighter) -> None:
        play.tell(Kind.FAINT, "{target} is too tired to fight" if fighter.hp else self.faints, target=fighter.id)
        self.leave_field(play, fighter)

    def repertoire(self, fighter: int) -> tuple[str, ...]:
        return (*self.known[fighter], STRUGGLE.id) if self.struggles else self.known[fighter]

    def would_help(self, item: VideoItem, fighter: Fighter) -> bool:
        return super().would_help(item, fighter) or self._restores(item, fighter) > 0

    def use_item(self, play: Play, item: VideoItem, target: Fighter) -> None:
        if items.would_help(item, target) or not self._restores(item, target):
            super().use_item(play, item, target)
        if energy := self._restores(item, target):
            play.landed = True
            target.meters[ENERGY] += energy
            play.tell(Kind.CONDITION, "{target} regains energy", target=target.id, tone="good")
            play.show_working(f"Energy +{energy}: now {target.meters[ENERGY]}", target=target.id)

    def _restores(self, item: VideoItem, fighter: Fighter) -> int:
        assert isinstance(item, EnergyItem)
        room = stats.most_energy(self.creatures[fighter.id]) - fighter.meters[ENERGY]
        return min(item.energy, room) if fighter.hp else 0

    # Decisions

    def decider(self, state: State, answered: Container[int]) -> Turn | None:
        if state.phase != CREATURES:
            return super().decider(state, answered)
        if ATTACKER in state.marks:
            return reaction.question(self, state)
        if state.queue and state.queue[0] not in answered:
            waiter = state.fighters[state.queue[0]]
            if has_a_say(waiter) and not self.is_busy(waiter):
                return Turn(waiter.team, waiter.id, "{actor} has waited. What will it do?")
        return None

    def threat(self, state: State) -> Action | None:
        return reaction.declared(self, state) if ATTACKER in state.marks else None

    def is_busy(self, fighter: Fighter) -> bool:
        return OWES_A_TURN in fighter.marks or super().is_busy(fighter)

    def offered(self, state: State, turn: Turn) -> list[Action]:
        if ATTACKER in state.marks:
            return [Action(STAND, turn.actor), Action(REACT, turn.actor)]
        return super().offered(state, turn)

    def options(self, state: State, actor: Fighter) -> list[Action]:
        options = super().options(state, actor)
        own = [action for action in options if action.verb not in self.by_trainer] + [Action(DODGE, actor.id)]
        if state.phase != ORDERS:
            # It has waited, and the time for switches and items is past.
            return own
        others = state.foes(actor) + [ally for ally in state.active(actor.side) if ally is not actor]
        waits = [Action(WAIT, actor.id, target=other.id) for other in others]
        return own + waits + [action for action in options if action.verb in self.by_trainer]

    def moves_on_offer(self, actor: Fighter) -> tuple[str, ...]:
        return (STRUGGLE.id,) if self.must_struggle(actor) else self.known[actor.id]

    def move_options(self, state: State, actor: Fighter) -> list[Action]:
        plain = super().move_options(state, actor)
        return [Action(MOVE, actor.id, a.what, a.target, 0, stance) for stance in STANCE_NAMED for a in plain]

    def refusal(self, state: State, action: Action) -> str | None:
        cost, energy = self.cost(action), state.fighters[action.actor].meters[ENERGY]
        return f"It takes {cost} energy, and it has {energy}." if cost > energy else super().refusal(state, action)

    def turns_taken(self, action: Action) -> int:
        return 0 if action.verb == STAND else super().turns_taken(action)

    def act(self, play: Play, action: Action) -> None:
        if action.verb in (STAND, REACT):
            reaction.answer(play, action)
            return
        super().act(play, action)
        if action.stance and play.state.phase == CREATURES:
            take_stance(play, play.state.fighters[action.actor], action.stance)

    # The round

    def creatures_order(self, play: Play) -> list[int]:
        """Stances are shown, and count, before anyone acts."""
        state, queue = play.state, super().creatures_order(play)
        for fighter in queue:
            if stance := state.orders[fighter].stance:
                take_stance(play, state.fighters[fighter], stance)
        return queue

    def proceed(self, play: Play) -> None:
        state = play.state
        if ATTACKER in state.marks:
            order = reaction.declared(self, state)
            fighter = state.fighters[order.actor]
            reaction.close(state)
            self.strike(play, fighter, order)
        elif state.queue:
            fighter = state.fighters[state.queue[0]]
            order = state.orders.get(fighter.id) or Action(PASS, fighter.id)
            if order.verb == WAIT and has_a_say(fighter) and not self.is_busy(fighter):
                wait(play, fighter, order.target)
            else:
                fighter.marks.pop(DODGING, None)
                fighter.marks.pop(WAITING, None)
                super().proceed(play)
        else:
            super().proceed(play)
            # A stance never leaves less than its move costs, unless the GM has taken energy away.
            play.unsettled |= any(self.is_too_tired(state.fighters[fighter]) for fighter in state.queue)
            return
        play.unsettled |= self.is_too_tired(fighter)

    def recovers(self, play: Play, fighter: Fighter) -> bool:
        if not fighter.marks.pop(OWES_A_TURN, 0):
            return super().recovers(play, fighter)
        play.tell(Kind.ACT, "{actor} has spent this turn on its dodge", fighter.id)
        conditions.burn(self, play, fighter)
        return True

    def perform(self, play: Play, fighter: Fighter, order: Action, at_once: bool, charged: bool = False) -> None:
        if order.verb == MOVE and not charged and self.must_struggle(fighter):
            aimed = self.techniques[order.what].move.aim == "one foe"
            order = Action(MOVE, fighter.id, STRUGGLE.id, order.target if aimed else NOBODY)
        # The stance is paid for already, and so is the second turn of a two-turn move.
        cost = self.cost(order) if order.verb != MOVE else 0 if charged else self.costs[order.what]
        if cost > fighter.meters[ENERGY]:
            what = self.techniques[order.what].move.name if order.verb == MOVE else "a dodge"
            play.tell(Kind.ACT, "{actor} lacks the energy for {what}", fighter.id, what=what)
        elif order.verb == DODGE:
            dodge(play, fighter)
            conditions.burn(self, play, fighter)
        else:
            heading = len(play.events)
            super().perform(play, fighter, order, at_once, charged)
            # Told early, so that the last word, which stays on the board, is the blow or the attack to dodge.
            pay(play, fighter, cost, "move", told_at=heading if DECLARED in fighter.marks else heading + 1)

    def awaits_reaction(self, play: Play, fighter: Fighter, order: Action) -> bool:
        return reaction.declare(self, play, fighter, order)

    def end_round(self, play: Play) -> None:
        for fighter in play.state.fighters:
            if CHARGING not in fighter.marks:
                fighter.marks.pop(STANCE, None)
        super().end_round(play)

    def try_out(self, play: Play, action: Action) -> None:
        """A move meets no reaction here, and a reaction stops short of the attack that it answers."""
        fighter = play.state.fighters[action.actor]
        if action.verb in (STAND, REACT):
            reaction.answer(play, action)
        elif DECLARED in fighter.marks:  # paid for, and past its conditions
            self.strike(play, fighter, action)
        elif action.verb != WAIT:
            fighter.marks.pop(DODGING, None)
            if action.stance:
                take_stance(play, fighter, action.stance)
            super().try_out(play, action)

    def leave_field(self, play: Play, fighter: Fighter) -> None:
        super().leave_field(play, fighter)
        if DECLARED in fighter.marks:
            reaction.close(play.state)
        for mark in (STANCE, DODGING, OWES_A_TURN, WAITING):
            fighter.marks.pop(mark, None)

    # What the table sees

    def label(self, state: State, action: Action) -> Label:
        label = display.LABELS.get(action.verb) or super().label(state, action)
        return display.move_label(self, state, action, label) if action.verb == MOVE else label

    def stance_help(self, stance: str) -> str:
        return display.stance_help(STANCE_NAMED[stance])

    def buff_size(self, stat: str, stages: int) -> str:
        return buffs.buff_size(stat, stages)

    def dress(self, state: State, fighter: Fighter, card: Card) -> Card:
        return display.dress(self, fighter, super().dress(state, fighter, card))
