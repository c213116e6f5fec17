"""The buttons and chips of the video games' moves, items, buffs and statuses."""

from dataclasses import replace
from functools import cache

from dicebeast.battle.presenter import Presenter
from dicebeast.battle.state import Action, Fighter, State
from dicebeast.battle.view_model import Card, Chip, Label
from dicebeast.effects.carrying import carrier_for, in_the_way
from dicebeast.effects.mega_evolution import NO_MEGA
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.videogame.arithmetic import Arithmetic
from dicebeast.videogame.balls import BALL
from dicebeast.videogame.moves import MOVE, PASS
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.statuses import Charging, OutOfReach, Recharging, is_protected
from dicebeast.videogame.trainers import SWITCH, stock
from dicebeast.words import counted


class VideoPresenter(Presenter):
    """A system extends it with its own stats and ranks."""

    _roster: VideoRoster

    def __init__(self, roster: VideoRoster, arithmetic: Arithmetic) -> None:
        super().__init__(roster)
        self._arithmetic = arithmetic
        self._move_words = cache(self._word_move)  # every phone's buttons are written again after each tap

    def _word_move(self, move: str) -> tuple[str, str]:
        sheet, content = self._roster.moves[move].sheet, self._roster.setup.content
        return sheet.brief(content), sheet.sentence(content)

    def label(self, state: State, action: Action) -> Label:
        if action.verb == MOVE:
            move = self._roster.moves[action.what]
            gm = (Chip("GM decides", "gm"),) if move.gm_decides else ()
            chips = (Chip(move.type, move.type), *gm, *self._effect_chips(state, action))
            brief, sentence = self._move_words(action.what)
            return Label(move.name, brief, chips=chips, help=sentence)
        if action.verb == SWITCH:
            return Label("Switch", menu="Switch", help="Takes this creature's action, and ends its buffs.")
        if action.verb == PASS:
            return Label("Do nothing", "It lets the turn go by.")
        item = self._roster.item(action.what)
        sentence = item.sentence(self._roster.setup.content)
        menu = "Throw a ball" if action.verb == BALL else "Item"
        return Label(f"{item.name} ×{stock(state, action)}", sentence, menu, help=sentence)

    def stance_help(self, stance: str) -> str:
        return "It keeps its own form this round, and can still Mega Evolve later." if stance == NO_MEGA else ""

    def _effect_chips(self, state: State, action: Action) -> list[Chip]:
        """What a status move's one buff comes to in these rules, or why its condition would not take."""
        move, foes = self._roster.moves[action.what], state.foes(state.fighters[action.actor])
        match () if move.damaging else move.effects:
            case (StatStages(stats=(stat,), stages=stages),) if stages:
                limit = self._roster.buffs[stat].limit
                stages = max(-limit, min(self._roster.stages_a_use(stat, stages), limit))
                return [Chip(self._roster.buff_size(stat, stages), help="From no buff at all.")]
            case (Inflict(who="target", condition=condition),) if not move.friendly:
                effects = self._roster.effects
                record = effects.conditions.get(condition)
                plain = record and record.layers == 1 and record.replaces != "always" and record.again == "does nothing"
                present = (
                    [in_the_way(effects, carrier_for(state, foe, record), record) for foe in foes]
                    if record and plain
                    else []
                )
                if all(present) and (first := next(iter(present), None)):
                    label = self._roster.conditions[first].label.lower()
                    return [Chip(f"Already {label}", "bad", "It would do nothing.")]
        return []

    def decorate_card(self, state: State, fighter: Fighter, card: Card) -> Card:
        chips = [self._buff_chip(stat, stages) for stat, stages in fighter.buffs.items()]
        statuses = fighter.statuses
        if OutOfReach in statuses:
            chips.append(Chip("Out of reach", "good", "No move can touch it until it strikes on its next turn."))
        elif Charging in statuses:
            chips.append(Chip("Getting ready", "neutral", "It strikes on its next turn."))
        if Recharging in statuses:
            chips.append(Chip("Recharging", "bad", "It loses its next turn."))
        if is_protected(state, fighter):
            chips.append(Chip("Protected", "good", "No move can touch it this round."))
        asleep = any(self._roster.conditions[key].tone == "sleep" for key in fighter.conditions)
        pose = "away" if OutOfReach in statuses else "asleep" if asleep else ""
        return replace(card, chips=(*card.chips, *chips), pose=pose)

    def _buff_chip(self, stat: str, stages: int) -> Chip:
        why = f"{counted(abs(stages), 'stage')} {'up' if stages > 0 else 'down'}, until it switches out."
        return Chip(self._roster.buff_size(stat, stages), "good" if stages > 0 else "bad", why)
