"""The dodge as a reaction: an attack is declared, each of its targets answers, and then it is rolled."""

from typing import TYPE_CHECKING

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Action, Fighter, State, Turn
from dicebeast.battle.system import Switch
from dicebeast.systems.energy.stances import DODGE_COST, DODGING, ENERGY, dodge, is_helpless
from dicebeast.videogame.conditions import FLINCHED
from dicebeast.videogame.moves import PROTECTED, targets_of
from dicebeast.videogame.orders import MOVE

if TYPE_CHECKING:
    from dicebeast.systems.energy.rules import EnergyRules

STAND, REACT = "stand", "react"
# The state's mark for whose attack is held back, and that fighter's marks for the move and its target.
ATTACKER, DECLARED, DECLARED_AT = "attacker", "declared", "declared at"
# Marks on a target.
ANSWERED, OWES_A_TURN = "answered", "owes a turn"

SWITCHES = tuple(
    Switch(
        f"{side} reactions",
        f"Reaction dodge: {side} side",
        f"Before each attack on the {side} side is rolled, its target is asked whether to dodge.",
        True,
    )
    for side in ("home", "away")
)


def declare(rules: "EnergyRules", play: Play, user: Fighter, order: Action) -> bool:
    """Holds the attack back if anyone could dodge it."""
    target = _next_to_answer(rules, play.state, order)
    if target is None:
        return False
    play.state.marks[ATTACKER] = user.id
    user.marks[DECLARED], user.marks[DECLARED_AT] = rules.repertoire(user.id).index(order.what), order.target
    name = rules.techniques[order.what].move.name
    play.show_move(user, name)
    play.tell(Kind.NOTE, "{actor} comes at {target} with {what}", user.id, target.id, name)
    return True


def declared(rules: "EnergyRules", state: State) -> Action:
    user = state.fighters[state.marks[ATTACKER]]
    return Action(MOVE, user.id, rules.repertoire(user.id)[user.marks[DECLARED]], user.marks[DECLARED_AT])


def question(rules: "EnergyRules", state: State) -> Turn | None:
    """Worked out afresh each time, because the GM may change anything while the question stands."""
    attack = declared(rules, state)
    if target := _next_to_answer(rules, state, attack):
        asking, move = "Does {actor} dodge {target}'s {what}?", rules.techniques[attack.what].name
        return Turn(target.team, target.id, asking, reacting=True, target=attack.actor, what=move)
    return None


def answer(play: Play, action: Action) -> None:
    fighter = play.state.fighters[action.actor]
    fighter.marks[ANSWERED] = 1
    if action.verb == REACT:
        dodge(play, fighter)
        fighter.marks[OWES_A_TURN] = 1
    else:
        play.tell(Kind.NOTE, "{actor} stands its ground", fighter.id)


def close(state: State) -> None:
    """The attack is about to be rolled, or its user has left."""
    user = state.fighters[state.marks.pop(ATTACKER)]
    del user.marks[DECLARED], user.marks[DECLARED_AT]
    for fighter in state.fighters:
        fighter.marks.pop(ANSWERED, None)


def _next_to_answer(rules: "EnergyRules", state: State, order: Action) -> Fighter | None:
    user, technique = state.fighters[order.actor], rules.techniques[order.what]
    if technique.move.accuracy is not None:
        for target in targets_of(state, user, technique, order.target):
            if target is not user and _may_dodge(rules, state, target):
                return target
    return None


def _may_dodge(rules: "EnergyRules", state: State, fighter: Fighter) -> bool:
    """It needs a turn to give, something to gain, and the energy to fight on afterwards."""
    marks = fighter.marks
    if not state.switches[SWITCHES[fighter.side].key]:
        return False
    if ANSWERED in marks or DODGING in marks or marks.get(PROTECTED) == state.round:
        return False
    if rules.is_busy(fighter) or is_helpless(fighter) or FLINCHED in marks:
        return False
    return fighter.meters[ENERGY] - DODGE_COST >= rules.least_energy[fighter.id]
