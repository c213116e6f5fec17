"""ABS12's battle: everyone on the field at once, each choosing when its initiative comes up."""

from dicebeast.battle.appraisal import Appraisal
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter
from dicebeast.battle.status import Status
from dicebeast.effects.referee import EffectReferee
from dicebeast.systems.abs12.decisions import Abs12Decisions
from dicebeast.systems.abs12.presenter import Abs12Presenter
from dicebeast.systems.abs12.roster import Abs12Roster
from dicebeast.systems.abs12.round import Abs12Round
from dicebeast.systems.abs12.specials import end_rescue
from dicebeast.systems.abs12.statuses import Rescuers


class Abs12Rules(Rules):
    health = "Life"
    felled = "To the death"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.roster = roster = Abs12Roster(setup)
        self.referee = Abs12Referee(roster)
        self.decisions = Abs12Decisions(roster)
        self.round = Abs12Round(roster, self.referee)
        self.presenter = Abs12Presenter(roster)
        self.appraisal = Abs12Appraisal(roster)


class Abs12Referee(EffectReferee):
    _roster: Abs12Roster

    def defeat_text(self, fighter: Fighter) -> str:
        return "{target} is dead"

    def leave_field(self, play: Play, fighter: Fighter) -> None:
        """Benches a fighter. It keeps only the conditions that the GM defined, and only if it is alive."""
        super().leave_field(play, fighter)
        state = play.state
        end_rescue(state, fighter)
        kept = self._roster.defined if fighter.hp else {}
        fighter.conditions = {key: turns for key, turns in fighter.conditions.items() if key in kept}
        play.in_force = None
        # Whoever had chosen it as a target chooses again.
        state.orders = {actor: order for actor, order in state.orders.items() if order.target != fighter.id}


class Abs12Appraisal(Appraisal):
    def guards(self, fighter: Fighter) -> tuple[Status, ...]:
        rescuers = fighter.statuses.get(Rescuers)
        return (rescuers,) if rescuers and rescuers.count else ()
