"""The buttons and chips that SAME and Energy share."""

from dataclasses import replace
from typing import TYPE_CHECKING

from dicebeast.battle.rules import Label
from dicebeast.battle.state import Action, Fighter, State
from dicebeast.battle.view_model import Card, Chip
from dicebeast.videogame.conditions import in_the_way
from dicebeast.videogame.effects import Inflict, StatStages
from dicebeast.videogame.moves import CHARGING, OUT_OF_REACH, PROTECTED, RECHARGING
from dicebeast.videogame.orders import MOVE, PASS, SWITCH
from dicebeast.videogame.sheets import VideoItem
from dicebeast.words import counted

if TYPE_CHECKING:
    from dicebeast.videogame.rules import VideoRules


def label(rules: "VideoRules", state: State, action: Action) -> Label:
    if action.verb == MOVE:
        move = rules.techniques[action.what].move
        gm = (Chip("GM decides", "gm"),) if rules.needs_gm(action) else ()
        chips = (Chip(move.type, move.type), *gm, *_outcome(rules, state, action))
        return Label(move.name, move.sentence(), chips=chips, help=move.sentence())
    if action.verb == SWITCH:
        return Label("Switch", menu="Switch", help="Takes this creature's action, and ends its buffs.")
    if action.verb == PASS:
        return Label("Do nothing", "It lets the turn go by.")
    item = rules.setup.content.get(VideoItem, action.what)
    return Label(f"{item.name} ×{rules.stock(state, action)}", item.sentence(), "Item", help=item.sentence())


def _outcome(rules: "VideoRules", state: State, action: Action) -> list[Chip]:
    """What a status move's one buff comes to in these rules, or why its condition would not take."""
    technique, foes = rules.techniques[action.what], state.foes(state.fighters[action.actor])
    match () if technique.damaging else technique.effects:
        case (StatStages(stats=(stat,), stages=stages),) if stages:
            stages = max(-rules.buffs[stat].limit, min(rules.stages_a_use(stat, stages), rules.buffs[stat].limit))
            return [Chip(rules.buff_size(stat, stages), help="From no buff at all.")]
        case (Inflict(who="target", condition=condition),) if not technique.on_self:
            present = [in_the_way(foe, condition) for foe in foes]
            if all(present) and (first := next(iter(present), None)):
                return [Chip(f"Already {rules.conditions[first].label.lower()}", "bad", "It would do nothing.")]
    return []


def buff_chip(rules: "VideoRules", stat: str, stages: int) -> Chip:
    why = f"{counted(abs(stages), 'stage')} {'up' if stages > 0 else 'down'}, until it switches out."
    return Chip(rules.buff_size(stat, stages), "good" if stages > 0 else "bad", why)


def dress(rules: "VideoRules", state: State, fighter: Fighter, card: Card) -> Card:
    chips = [buff_chip(rules, stat, stages) for stat, stages in fighter.buffs.items()]
    marks = fighter.marks
    if OUT_OF_REACH in marks:
        chips.append(Chip("Out of reach", "good", "No move can touch it until it strikes on its next turn."))
    elif CHARGING in marks:
        chips.append(Chip("Getting ready", "neutral", "It strikes on its next turn."))
    if RECHARGING in marks:
        chips.append(Chip("Recharging", "bad", "It loses its next turn."))
    if marks.get(PROTECTED) == state.round:
        chips.append(Chip("Protected", "good", "No move can touch it this round."))
    pose = "away" if OUT_OF_REACH in marks else "asleep" if "sleep" in fighter.conditions else ""
    return replace(card, chips=(*card.chips, *chips), pose=pose)
