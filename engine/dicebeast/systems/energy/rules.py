"""Energy's battle, put together from its parts. The three that add little to the video games' are here too."""

from dicebeast.battle.appraisal import Relevant
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action, Fighter, State
from dicebeast.battle.status import END_OF_ATTACK, Status
from dicebeast.effects.referee import EffectReferee
from dicebeast.systems.energy.arithmetic import EnergyArithmetic
from dicebeast.systems.energy.decisions import EnergyDecisions
from dicebeast.systems.energy.presenter import EnergyPresenter
from dicebeast.systems.energy.reaction import REACT, STAND, declared_attack
from dicebeast.systems.energy.roster import EnergyRoster
from dicebeast.systems.energy.round import EnergyRound
from dicebeast.systems.energy.stances import DODGE, ENERGY, Dodging, InStance
from dicebeast.systems.energy.statuses import AttackPending, Declared
from dicebeast.systems.energy.waiting import WAIT
from dicebeast.videogame.appraisal import VideoAppraisal
from dicebeast.videogame.sheets import VideoItem
from dicebeast.videogame.trainers import Trainers


class EnergyRules(Rules):
    wild = "Wild"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.roster = roster = EnergyRoster(setup)
        self.referee = EnergyReferee(roster)
        arithmetic, trainers = EnergyArithmetic(roster), EnergyTrainers(roster, self.referee)
        self.decisions = EnergyDecisions(roster, trainers)
        self.round = EnergyRound(roster, self.referee, arithmetic, trainers)
        self.presenter = EnergyPresenter(roster, arithmetic)
        self.appraisal = EnergyAppraisal(roster, arithmetic)


class EnergyReferee(EffectReferee):
    def defeat_text(self, fighter: Fighter) -> str:
        return "{target} is too tired to fight" if fighter.hp else super().defeat_text(fighter)

    def leave_field(self, play: Play, fighter: Fighter) -> None:
        """An attack that it has declared is called off."""
        super().leave_field(play, fighter)
        if Declared in fighter.statuses:
            play.state.end_statuses(END_OF_ATTACK)


class EnergyTrainers(Trainers):
    _roster: EnergyRoster

    def use_item(self, play: Play, item: VideoItem, target: Fighter) -> None:
        """Items can also restore energy."""
        super().use_item(play, item, target)
        if energy := self._roster.energy_restored(item, target):
            target.meters[ENERGY] += energy
            play.tell(Kind.CONDITION, "{target} regains energy", target=target.id, tone="good")
            play.show_working(f"Energy +{energy}: now {target.meters[ENERGY]}", target=target.id)


class EnergyAppraisal(VideoAppraisal):
    _roster: EnergyRoster
    guarding_stats = ("evasion", "speed")

    def guards(self, fighter: Fighter) -> tuple[Status, ...]:
        stance, dodge = fighter.statuses.get(InStance), fighter.statuses.get(Dodging)
        return tuple(filter(None, (stance, dodge))) if stance or dodge else ()

    def only_guards(self, action: Action) -> bool:
        return action.verb in (DODGE, REACT)

    def is_harmless(self, action: Action) -> bool:
        return action.verb == WAIT or super().is_harmless(action)

    def relevance(self, action: Action, hp_only: bool) -> tuple[Relevant, Relevant] | None:
        nothing = Relevant(frozenset(), frozenset())
        waits = action.verb == WAIT and self.is_plain(action)
        return (nothing, nothing) if waits else super().relevance(action, hp_only)

    def threat(self, state: State) -> Action | None:
        return declared_attack(self._roster, state) if AttackPending in state.statuses else None

    def turns_taken(self, action: Action) -> int:
        return 0 if action.verb == STAND else super().turns_taken(action)
