"""The greedy player: whatever takes the most HP now, in the ordinary stance."""

from dicebeast.battle.computer.forecast import MOST_REACHED, Forecaster, likeliest_targets
from dicebeast.battle.computer.posture import Posture
from dicebeast.battle.computer.tryouts import MEMORY
from dicebeast.battle.state import ACTIVE, NOBODY, Action, Fighter, State

GREEDY_SAMPLES = 10  # half of careful's, which is enough to put attacks in order
_KNOCKOUT = 0.5  # on top of the share of its HP that the target loses


class GreedyPlayer:
    """Ranks a fighter's attacks, and remembers the ranking for each position."""

    def __init__(self, forecaster: Forecaster) -> None:
        self._forecaster = forecaster
        self._decisions, self._appraisal = forecaster.decisions, forecaster.appraisal
        self._has_dice = any(map(any, forecaster.pips))
        self._rankings: dict[tuple[object, ...], list[Action]] = {}

    def hardest_blow(self, state: State, me: Fighter) -> Action | None:
        """The fighter's best legal attack, or None if it has none that would hurt."""
        # The position, as far as the ranking depends on it. This runs for every choice of a simulation.
        facts: list[object] = [me.id, *me.meters.values()] if self._has_dice else [me.id]
        for fighter in state.fighters:
            if fighter.place == ACTIVE:
                if fighter.conditions or fighter.buffs or fighter.statuses or state.areas:
                    facts.append(self._forecaster.posture(state, fighter))
                if fighter is not me:
                    facts += fighter.id, fighter.hp
        if self._appraisal.elaborate and self._appraisal.has_situational_move(me):
            facts += me.hp, *[self._appraisal.history(state, f) for f in state.fighters if f.place == ACTIVE]
        position = tuple(facts)
        ranking = self._rankings.get(position)
        if ranking is None:
            if len(self._rankings) >= MEMORY:
                self._rankings.clear()
            ranking = self._rankings[position] = self._rank(state, me)
        for action in ranking:
            if not self._decisions.refusal(state, action):
                return action
        return None

    def _rank(self, state: State, me: Fighter) -> list[Action]:
        appraisal, forecaster = self._appraisal, self._forecaster
        rested = me.copy()
        rested.meters = dict(zip(me.meters, forecaster.pools(me), strict=True))
        options = [action for action in self._decisions.options(state, rested) if not action.stance]
        if len(options) == 1 and options[0].target != NOBODY and not options[0].what:
            return options
        foes = {foe.id for foe in state.foes(me)}
        attacks = [a for a in options if a.target in foes and not (appraisal.needs_gm(a) or appraisal.catches(a))]
        targets = {foe.id for foe in likeliest_targets(state, me, len({attack.what for attack in attacks}) * len(foes))}
        mine, worths = forecaster.posture(state, me, guarded=False), {}
        postures: dict[int, Posture] = {}
        for action in attacks:
            reached = appraisal.reach(state, action)
            if len(reached) == 1 and reached[0] not in targets:
                continue
            worth, spent = 0.0, 0.0
            for target in (state.fighters[other] for other in reached[:MOST_REACHED]):
                if (theirs := postures.get(target.id)) is None:
                    theirs = postures[target.id] = forecaster.posture(state, target)
                forecast = forecaster.damage_of(action, mine, theirs, state)
                damage, knockout = forecast.against(target.hp)
                harm = 0 if forecast.fatal else damage / target.hp + _KNOCKOUT * knockout
                worth += harm if target.id in foes else -harm
                spent = sum(forecast.spent)
            if worth > 0:
                worth *= max(1, len(reached) / MOST_REACHED) / appraisal.turns_taken(action)
                worths[action] = round(worth, 9), -spent
        return sorted(worths, key=worths.__getitem__, reverse=True)
