"""ABS12's buttons, cards and initiative strip."""

from dataclasses import replace
from itertools import groupby

from dicebeast.battle.presenter import Presenter
from dicebeast.battle.state import ACTIVE, Action, Fighter, State
from dicebeast.battle.view_model import BattleView, Card, Chip, Label
from dicebeast.systems.abs12.conditions import FALLEN, HASTED_KIND, HIDDEN
from dicebeast.systems.abs12.decisions import ATTACK, COVERT, HASTE, HEAL, RESCUE, SWITCH, WAIT
from dicebeast.systems.abs12.rolls import STEP, VERY_EASY
from dicebeast.systems.abs12.roster import Abs12Roster
from dicebeast.systems.abs12.sheets import Description
from dicebeast.systems.abs12.specials import HIDING, further
from dicebeast.systems.abs12.stats import damage_text
from dicebeast.systems.abs12.statuses import RESCUE_BONUS, Rescuers, TurnRank
from dicebeast.words import number, signed


def special_text(description: Description) -> str:
    if description.special == RESCUE:
        return f"An ally has {signed(RESCUE_BONUS)} Defence until the rescuer's next turn."
    if description.special == COVERT:
        return "Hide, then strike with advantage, +1 to hit and +1 damage."
    dice = damage_text(description.power_divisor)
    return f"Restores {dice} Life." if description.special == HEAL else f"Deals {dice} damage. The target may defend."


class Abs12Presenter(Presenter):
    _roster: Abs12Roster

    def label(self, state: State, action: Action) -> Label:
        if action.verb == WAIT:
            return Label("Wait", menu="Wait", help="Lets this turn go by.")
        if action.verb == SWITCH:
            return Label("Switch", menu="Switch", help="Takes this character's action.")
        description, stats = self._roster.descriptions[action.actor], self._roster.stats[action.actor]
        roll = f"d12 + {stats.pl + stats.dl}"
        if action.verb == ATTACK:
            text = f"{roll} + the damage roll, {damage_text(stats.divisor)}."
            naturals = "On a natural 1 the attacker falls. Only a 12 stops a natural 12."
            user = state.fighters[action.actor]
            if slower := [foe for foe in state.foes(user) if self._roster.attacks_twice(user, foe)]:
                text = f"{'Twice' if slower == state.foes(user) else 'Twice at the slower foes'}: {text}"
            return Label("Attack", text, help=f"{text}\n{naturals}")
        text = special_text(description)
        if action.verb == RESCUE:
            return Label("Rescue", text, help=text)
        if action.verb == COVERT:
            return Label("Covert", text, help=f"{text}\nHiding is {roll} against {HIDING}.")
        reach = f"{roll} against {VERY_EASY} within 10 feet, and {STEP} more for each further 10 feet."
        if action.verb == HASTE:
            return Label("Haste", HASTED_KIND.help, chips=(Chip("Power"),), help=f"{HASTED_KIND.help}\n{reach}")
        return Label(description.special_name, text, chips=(Chip("Power"),), help=f"{text}\n{reach}")

    def decorate_card(self, state: State, fighter: Fighter, card: Card) -> Card:
        stats, description = self._roster.stats[fighter.id], self._roster.descriptions[fighter.id]
        chips = list(card.chips)
        if not fighter.hp:
            chips.append(Chip("Dead", "bad", "No rest cures it."))
        elif (rescuers := fighter.statuses.get(Rescuers)) and rescuers.count:
            why = "More Defence, until the rescuer's next turn."
            chips.append(Chip(f"Rescued {signed(RESCUE_BONUS * rescuers.count)}", "good", why))
        if steps := further(fighter):
            why = f"A power must meet {VERY_EASY + STEP * steps} to reach it."
            chips.append(Chip(f"{10 + 10 * steps} feet", "neutral", why))
        numbers = (
            ("PL", str(stats.pl)),
            ("DL", str(stats.dl)),
            ("Defence", number(self._roster.defence(self._roster.effects.glance(state), fighter))),
            ("Speed", str(stats.speed)),
            ("Damage", damage_text(stats.divisor)),
        )
        return replace(
            card,
            hp_text=f"{stats.life_text(fighter.hp)} / {stats.life_text(fighter.max_hp)}",
            rank=stats.rank,
            chips=tuple(chips),
            moves=() if description.special == "none" else (description.special_name,),
            stats=numbers,
            pose="fallen" if FALLEN in fighter.conditions else "hidden" if HIDDEN in fighter.conditions else "",
        )

    def decorate_view(self, state: State, view: BattleView) -> BattleView:
        """The initiative strip: those who have acted this round, then those still to act."""
        done = [f for f in state.fighters if f.place == ACTIVE and TurnRank in f.statuses and f.id not in state.queue]
        done.sort(key=lambda fighter: -fighter.statuses[TurnRank].rank)
        order = tuple(
            tuple(fighter.id for fighter in tied)
            for fighters in (done, [state.fighters[index] for index in state.queue])
            for _, tied in groupby(fighters, lambda fighter: fighter.statuses[TurnRank].rank)
        )
        return replace(view, order=order)
