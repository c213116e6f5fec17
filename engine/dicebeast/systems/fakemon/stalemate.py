"""Whether a fight can still come to anything, now that dice have been lost. In doubt, it can."""

from dicebeast.battle.state import ACTIVE, BENCH, Fighter, State
from dicebeast.battle.status import Modifier
from dicebeast.systems.fakemon import moves
from dicebeast.systems.fakemon.battlefield import hindrance
from dicebeast.systems.fakemon.roster import FakemonRoster

BEST_THROW = 12


def anyone_can_hurt(roster: FakemonRoster, state: State) -> bool:
    present = [fighter for fighter in state.fighters if fighter.place in (ACTIVE, BENCH)]
    for user in present:
        teams = {ally.team for ally in present if ally.side == user.side}
        stocked = {roster.items[item].effect for team in teams for item, n in state.bags[team].items() if n}
        if not user.hp and "revive" not in stocked:
            continue
        pools = roster.species[user.id].pools if "elixir" in stocked else user.meters
        for target in (foe for foe in present if foe.side != user.side and foe.hp):
            catchable = target.hp < BEST_THROW and not roster.setup.teams[target.team].trainer
            if (catchable and "ball" in stocked) or _may_hurt(roster, state, user, pools, target):
                return True
    return False


def _may_hurt(roster: FakemonRoster, state: State, user: Fighter, pools: dict[str, int], target: Fighter) -> bool:
    modifier = user.statuses.get(Modifier)
    for move in roster.known[user.id]:
        dice = moves.most_dice(move, pools)
        if dice and not hindrance(state, moves.type_of(roster, user, move)):
            best = dice * (6 if roster.sixes_count else 5) + max(0, modifier.amount if modifier else 0)
            if move.gm_decides or moves.damage(roster, state, user, move, dice, best, target):
                return True
    return False
