"""The referee of a system that has lasting effects: the triggers of coming, going and fainting."""

from dicebeast.battle.dice import PlayDice
from dicebeast.battle.play import Play
from dicebeast.battle.referee import Referee
from dicebeast.battle.state import ACTIVE, FIELD, ORDERS, Area, Fighter
from dicebeast.battle.status import Replacing, SwitchingOut
from dicebeast.effects import overruling, triggers
from dicebeast.effects.carrying import FOR_EVER, Carrier, end, field_changes, remove, tell_beginning
from dicebeast.effects.moments import happen
from dicebeast.effects.roster import EffectRoster
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import Arriving, Entered, Fainted, LastHit

PASSED_ON = "passed on"


class EffectReferee(Referee):
    _roster: EffectRoster

    def __init__(self, roster: EffectRoster) -> None:
        super().__init__(roster)
        self._effects = roster.effects
        self._greets = not roster.effects.listening.isdisjoint((triggers.ENTERS, triggers.FIELD_CHANGES))

    def begin(self, play: Play) -> None:
        """The encounter's own weather and the like come first, and last until something ends them."""
        for key in self._roster.setup.field_effects:
            if condition := self._effects.conditions.get(key):
                field = play.state.areas.get(FIELD) or Area(FIELD)
                overruling.set_condition(self._effects, play, field, condition, FOR_EVER if condition.timed else 1)
                tell_beginning(play, field, condition, "")
        super().begin(play)

    def set_condition(self, play: Play, carrier: Carrier, key: str, value: int) -> None:
        if condition := self._effects.conditions.get(key):
            overruling.set_condition(self._effects, play, carrier, condition, value)
            if condition.carrier == "the field":
                field_changes(self._effects, play)
        else:
            super().set_condition(play, carrier, key, value)

    def equip(self, play: Play, fighter: Fighter, kind: str, record_id: str) -> None:
        overruling.equip(self._effects, play, fighter, kind, record_id)

    def after_entries(self, play: Play) -> None:
        """Fires "enters" for those who have come in, the fastest first, once no place is waiting to be filled."""
        effects, state = self._effects, play.state
        if not self._greets or (state.phase == ORDERS and self.reserves(state)):
            return
        arrivals = [fighter for fighter in effects.within(state, FIELD) if fighter.statuses.pop(Arriving, None)]
        if len(arrivals) > 1:
            arrivals.sort(key=lambda fighter: -self._roster.stat(play, fighter, "speed"))
        for fighter in arrivals:
            happen(effects, play, triggers.ENTERS, fighter)
        if arrivals:
            field_changes(effects, play)

    def greet_leads(self, play: Play) -> None:
        """The opening step has no dice, so if the leads' effects would roll any, they act in the step after it."""
        if self._greets:
            dice = PlayDice("")
            self.after_entries(Play(play.state.copy(), dice))
            if dice.events:
                play.state.statuses.add(Replacing())
            else:
                self.after_entries(play)

    def place(self, play: Play, fighter: Fighter) -> None:
        super().place(play, fighter)
        play.in_force, state = None, play.state
        if self._effects.remembers:
            fighter.statuses.add(Entered(state.round + (state.phase != ORDERS)))
        if self._greets:
            fighter.statuses.add(Arriving())

    def switch(self, play: Play, leaving: Fighter, entering: Fighter) -> None:
        happen(self._effects, play, triggers.LEAVES, leaving)
        if (going := leaving.statuses.get(SwitchingOut)) and going.passes:
            passed = [key for key in leaving.conditions if PASSED_ON in self._effects.tags_of("condition", key)]
            entering.buffs = leaving.buffs.copy()
            entering.conditions |= {key: leaving.conditions[key] for key in passed}
            entering.details = entering.details | {
                key: leaving.details[key] for key in passed if key in leaving.details
            }
            for key in passed:
                remove(play, leaving, key)
        super().switch(play, leaving, entering)

    def leave_field(self, play: Play, fighter: Fighter) -> None:
        """Benches a fighter.

        Ends its conditions that end on leaving, and any others that last only while it is there.
        """
        super().leave_field(play, fighter)
        play.in_force, effects = None, self._effects
        for key in list(fighter.conditions):
            if (condition := effects.conditions.get(key)) and (condition.ends_on_leaving or not fighter.hp):
                remove(play, fighter, key)
        if effects.remembers:
            if not fighter.hp:
                fighter.statuses.add(Fainted(play.state.round))
            carriers: list[Carrier] = [*effects.within(play.state, FIELD), *play.state.areas.values()]
            for carrier in carriers:
                for key, detail in carrier.details.items():
                    if (
                        detail.source == fighter.id
                        and key in carrier.conditions
                        and effects.conditions[key].ends_with_source
                    ):
                        end(effects, play, carrier, key)

    def settle(self, play: Play) -> None:
        """Fires "faints" for the fallen before they leave. That may bring down others."""
        effects, state, done = self._effects, play.state, set()
        while triggers.FAINTS in effects.listening and (
            fallen := [f for f in state.fighters if f.place == ACTIVE and not f.hp and f.id not in done]
        ):
            for fighter in fallen:
                done.add(fighter.id)
                effects.fire(triggers.FAINTS, self._fainting(play, fighter))
        super().settle(play)

    def _fainting(self, play: Play, fighter: Fighter) -> Scene:
        """If a move has knocked it out, that and its user are part of the scene."""
        hit = fighter.statuses.get(LastHit)
        if not (hit and hit.fatal and hit.round == play.state.round):
            return Scene(self._effects, play, fighter, target=fighter)
        user, move = play.state.fighters[hit.attacker], self._roster.moves.get(hit.move)
        return Scene(self._effects, play, fighter, user, fighter, move, hit.lost)
