"""Using a move: whom it reaches, and its effects after a hit. The attack roll is the arithmetic's."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, NOBODY, Action, Fighter, State
from dicebeast.battle.turn_order import at_random
from dicebeast.effects.terms import share_of
from dicebeast.videogame import conditions
from dicebeast.videogame.arithmetic import Arithmetic
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.effects import Effect
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.statuses import Aiming, Charging, Flinched, OutOfReach, Protected, Recharging, is_protected

MOVE, PASS = "move", "pass"


def targets_of(state: State, user: Fighter, move: BattleMove, chosen: int) -> list[Fighter]:
    """Everyone whom the move would reach now."""
    if move.aim == "one foe":
        target = target_of(state, user, chosen)
        return [target] if target else []
    if move.aim == "all foes":
        return state.foes(user)
    return state.others_on_field(user) if move.aim == "everyone else" else [user]


def target_of(state: State, user: Fighter, chosen: int) -> Fighter | None:
    """The chosen target or, if it has left, whoever took its place, or else any foe."""
    target = state.fighters[chosen]
    if chosen != NOBODY and target.place == ACTIVE:
        return target
    foes = state.foes(user)
    for foe in foes:
        if foe.slot == target.slot:
            return foe
    return foes[0] if foes else None


def announce(play: Play, user: Fighter, move: BattleMove, chosen: int, charging: bool = False) -> None:
    """The heading of a move, or of its turn of charging. From now on the audience knows of the move."""
    play.show_move(user, move.name)
    if charging:
        play.tell(Kind.ACT, "{actor} gets ready to use {what}", user.id, what=move.name)
    elif play.narrating:
        first = (targets_of(play.state, user, move, chosen) or [user])[0]
        play.tell(Kind.ACT, "{actor} uses {what}", user.id, first.id, move.name, tone=move.type)


class MoveRunner:
    """Carries out moves once they have been announced."""

    def __init__(self, roster: VideoRoster, arithmetic: Arithmetic) -> None:
        self._roster, self._arithmetic = roster, arithmetic

    def random_move(self, play: Play, user: Fighter, targets: list[Fighter]) -> Action:
        """An order to use any of its moves on any of these."""
        move = at_random(play, user.id, "Random move", self._roster.known[user.id])
        aimed = targets and self._roster.moves[move].aim == "one foe"
        return Action(MOVE, user.id, move, at_random(play, user.id, "Random target", targets).id if aimed else NOBODY)

    def charge(self, play: Play, user: Fighter, move: BattleMove, chosen: int) -> None:
        """The first turn of a two-turn move."""
        user.statuses.add(Charging(self._roster.known[user.id].index(move.sheet.id)))
        user.statuses.add(Aiming(chosen))
        if move.two_turn and move.two_turn.out_of_reach:
            user.statuses.add(OutOfReach())
            play.tell(Kind.NOTE, "{actor} is out of reach", user.id)
        conditions.burn(play, user, self._arithmetic)

    def strike(self, play: Play, user: Fighter, move: BattleMove, chosen: int) -> None:
        """Attacks each target, and applies the move's effects to those that it hits and to its user."""
        targets = targets_of(play.state, user, move, chosen)
        if not targets:
            play.tell(Kind.NOTE, "But nobody is there")
        hit = False
        for target in targets:
            if move.on_self:
                lost: int | None = 0
                play.landed = True
            elif target.statuses and _is_safe(play, target):
                continue
            else:
                lost = self._arithmetic.attack(play, user, target, move)
            if lost is not None:
                for effect in move.effects:
                    self._take_effect(play, user, target, effect, lost, first=not hit)
                hit = True
        if move.protects:
            _protect(play, user)
        if move.recharges and hit:
            user.statuses.add(Recharging())
        if move.self_knockout:
            play.hurt(user, user.hp, "{target} spends all its HP")
        if move.gm_decides and hit:
            play.ask_gm(user, targets[0], move.name)
        if user.conditions:
            conditions.burn(play, user, self._arithmetic)

    def _take_effect(self, play: Play, user: Fighter, target: Fighter, effect: Effect, lost: int, first: bool) -> None:
        """What a move does to its user happens once, however many it hits, except drain and recoil."""
        if effect.effect == "stages" or effect.effect == "condition":
            whom = user if effect.who == "user" else target
            if not whom.hp or (effect.who == "user" and not first):
                return
            if effect.effect == "condition":
                if _happens(play, user, effect.condition.capitalize(), effect.chance):
                    if effect.who == "user" and effect.condition == "sleep":
                        # Otherwise a poisoned creature could heal with Rest every turn, and never sleep.
                        user.conditions.pop(conditions.in_the_way(user, "sleep") or "", None)
                    conditions.inflict(play, whom, effect.condition, self._roster.conditions)
            elif _happens(play, user, "Stat change", effect.chance):
                for stat in effect.stats:
                    self._change_stage(play, whom, stat, self._arithmetic.stages_a_use(stat, effect.stages))
        elif effect.effect == "flinch":
            if target.hp and target.id in play.state.queue and _happens(play, user, "Flinch", effect.chance):
                target.statuses.add(Flinched())
        elif effect.effect == "heal":
            if first and user.hp:
                play.heal(user, share_of(effect.share, user.max_hp))
        elif effect.effect == "drain":
            if user.hp and (hp := share_of(effect.share, lost)):
                play.heal(user, hp, "{target} drains {amount} HP")
        elif effect.effect == "recoil" and user.hp and (hp := share_of(effect.share, lost)):
            play.hurt(user, hp, "{target} loses {amount} HP to recoil")

    def _change_stage(self, play: Play, fighter: Fighter, stat: str, stages: int) -> None:
        kind, before = self._roster.buffs[stat], fighter.buffs.pop(stat, 0)
        after = max(-kind.limit, min(before + stages, kind.limit))
        if after:
            fighter.buffs[stat] = after
        if not play.narrating:
            return
        if after == before:
            text = f"{{target}}'s {{what}} can go no {'higher' if stages > 0 else 'lower'}"
            play.tell(Kind.NOTE, text, target=fighter.id, what=kind.label)
        else:
            text = f"{{target}} is {'strengthened' if stages > 0 else 'weakened'}: now {{what}}"
            play.tell(Kind.BUFF, text, target=fighter.id, what=self._arithmetic.buff_size(stat, after), amount=stages)


def _is_safe(play: Play, target: Fighter) -> bool:
    if is_protected(play.state, target):
        play.tell(Kind.MISS, "{target} is protected", target=target.id, what="Protected")
    elif OutOfReach in target.statuses:
        play.tell(Kind.MISS, "{target} is out of reach", target=target.id, what="Out of reach")
    else:
        return False
    return True


def _protect(play: Play, user: Fighter) -> None:
    if user.statuses.get(Protected) == Protected(play.state.round - 1):
        play.landed = False
        play.tell(Kind.NOTE, "{actor} cannot protect itself twice running", user.id)
    else:
        user.statuses.add(Protected(play.state.round))
        play.tell(Kind.CONDITION, "{target} protects itself", target=user.id, tone="good")


def _happens(play: Play, user: Fighter, purpose: str, chance: int) -> bool:
    """A side effect with chance p% happens on a d20 of p // 5 or less."""
    if chance == 100:
        return True
    happens = play.dice.at_most(user.id, purpose, 20, chance // 5)
    if play.narrating:
        play.judge_roll(happens, chance // 5, at_most=True, public=True)
        verdict = "yes" if happens else "no"
        play.show_working(f"{purpose}? {play.last_roll()}, needs {chance // 5} or less: {verdict}", user.id)
    return happens
