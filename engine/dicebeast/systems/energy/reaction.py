"""The dodge as a reaction: an attack is declared, each of its targets answers, and then it is rolled."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.setup import Switch
from dicebeast.battle.state import Action, Fighter, State, Turn
from dicebeast.effects.statuses import Flinched
from dicebeast.systems.energy.roster import EnergyRoster
from dicebeast.systems.energy.stances import DODGE_COST, ENERGY, Dodging, dodge
from dicebeast.systems.energy.statuses import Answered, AttackPending, Declared, OwesTurn
from dicebeast.videogame.moves import MOVE, targets_of
from dicebeast.videogame.statuses import is_protected

STAND, REACT = "stand", "react"

SWITCHES = tuple(
    Switch(
        f"{side} reactions",
        f"Reaction dodge: {side} side",
        f"Before each attack on the {side} side is rolled, its target is asked whether to dodge.",
        True,
    )
    for side in ("home", "away")
)


def next_to_answer(roster: EnergyRoster, state: State, attack: Action) -> Fighter | None:
    """The first of the attack's targets who could still dodge it."""
    user, move = state.fighters[attack.actor], roster.moves[attack.what]
    if not (move.never_misses or move.friendly):
        for target in targets_of(state, user, move, attack.target):
            if target is not user and _may_dodge(roster, state, target):
                return target
    return None


def declare(roster: EnergyRoster, play: Play, attack: Action, target: Fighter) -> None:
    """Holds the attack back until its targets have answered, of whom this is the first."""
    user, name = play.state.fighters[attack.actor], roster.moves[attack.what].name
    play.state.statuses.add(AttackPending(user.id))
    slot, other = roster.slot_of(user, attack.what)
    user.statuses.add(Declared(slot, attack.target, other))
    play.show_move(user, name)
    play.tell(Kind.NOTE, "{actor} comes at {target} with {what}", user.id, target.id, name)


def declared_attack(roster: EnergyRoster, state: State) -> Action:
    """The attack that is pending."""
    user = state.statuses[AttackPending].attacker
    declared = state.fighters[user].statuses[Declared]
    return Action(MOVE, user, declared.move or roster.repertoire(user)[declared.move_slot], declared.target)


def question(roster: EnergyRoster, state: State) -> Turn | None:
    """Who is asked about the pending attack. It is worked out afresh, because the GM may change anything meanwhile."""
    attack = declared_attack(roster, state)
    if target := next_to_answer(roster, state, attack):
        asking, move = "Does {actor} dodge {target}'s {what}?", roster.moves[attack.what].name
        return Turn(target.team, target.id, asking, reacting=True, target=attack.actor, what=move)
    return None


def answer(play: Play, action: Action) -> None:
    """A target dodges, or stands its ground."""
    fighter = play.state.fighters[action.actor]
    fighter.statuses.add(Answered())
    if action.verb == REACT:
        dodge(play, fighter)
        fighter.statuses.add(OwesTurn())
    else:
        play.tell(Kind.NOTE, "{actor} stands its ground", fighter.id)


def _may_dodge(roster: EnergyRoster, state: State, fighter: Fighter) -> bool:
    """Whether the fighter has a turn to give up, something to gain, and the energy to fight on after a dodge."""
    if not state.switches[SWITCHES[fighter.side].key] or roster.effects.is_helpless(fighter):
        return False
    if statuses := fighter.statuses:
        if Answered in statuses or Dodging in statuses or is_protected(state, fighter):
            return False
        if Flinched in statuses or roster.is_busy(fighter):
            return False
    return fighter.meters[ENERGY] - DODGE_COST >= roster.least_energy[fighter.id]
