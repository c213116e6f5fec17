"""Carrying out a move, with the triggers on the way. The rolls are the arithmetic's."""

from functools import partial

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Blow, Play
from dicebeast.battle.state import NOBODY, Action, Fighter
from dicebeast.battle.status import SwitchingOut
from dicebeast.battle.turn_order import at_random
from dicebeast.effects import moments, triggers
from dicebeast.effects.gathering import NOTHING
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import LastMove
from dicebeast.videogame.arithmetic import Arithmetic
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.moves import MOVE, pursuits, targets_of
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.statuses import Aiming, Charging, OutOfReach, Protected, Recharging, is_protected


class MoveRunner:
    """Carries out moves once they have been announced."""

    def __init__(self, roster: VideoRoster, arithmetic: Arithmetic) -> None:
        self._roster, self._arithmetic, self._effects = roster, arithmetic, roster.effects
        conditions = roster.effects.conditions
        standard = {each.id for each in roster.standard_conditions() if conditions[each.id].rules == each.rules}
        self._giving_others = {key for key, move in roster.moves.items() if not move.gives <= standard}

    def random_move(self, play: Play, user: Fighter, targets: list[Fighter]) -> Action:
        """An order to use any of its moves on any of these."""
        move = at_random(play, user.id, "Random move", self._roster.moves_of(user))
        aimed = targets and self._roster.moves[move].aim == "one foe"
        return Action(MOVE, user.id, move, at_random(play, user.id, "Random target", targets).id if aimed else NOBODY)

    def must_charge(self, play: Play, user: Fighter, move: BattleMove) -> bool:
        """Whether a two-turn move spends its first turn getting ready, which an effect may spare it."""
        scene = Scene(self._effects, play, user, user, move=move)
        return not (self._effects.fire(triggers.GETS_READY, scene).prevented or play.alone)

    def charge(self, play: Play, user: Fighter, move: BattleMove, chosen: int) -> None:
        """The first turn of a two-turn move."""
        user.statuses.add(Charging(*self._roster.slot_of(user, move.id)))
        user.statuses.add(Aiming(chosen))
        if move.two_turn and move.two_turn.out_of_reach:
            user.statuses.add(OutOfReach())
            play.tell(Kind.NOTE, "{actor} is out of reach", user.id)
        self.exert(play, user)

    def exert(self, play: Play, user: Fighter) -> None:
        if user.hp:
            moments.happen(self._effects, play, triggers.EXERTS_ITSELF, user)

    def strike(self, play: Play, user: Fighter, move: BattleMove, chosen: int) -> None:
        """Uses the move on each of its targets."""
        effects, targets = self._effects, targets_of(play.state, user, move, chosen)
        in_force = NOTHING if play.in_force is NOTHING else effects.in_force(play)
        if move.elaborate or in_force.elaborate or (effects.remembers and self._may_be_recalled(play, move)):
            told = len(play.events) if play.narrating else 0
            self._strike_with_effects(play, user, move.begun(), targets)
            if play.narrating and not (move.damaging or move.gm_decides or play.called):
                _tell_if_idle(play, told)
            return
        hit = False
        for target in targets:
            if (lost := self._attack(play, user, target, move)) is not None:
                hit = True
                if move.handlers and not (play.hp_only and move.only_hinders and target is not user):
                    scene = Scene(effects, play, user, user, target, move, lost)
                    effects.run(triggers.HITS, scene, move.handlers[triggers.HITS])
        if move.has_marks or not targets:
            self._follow_through(play, user, move, targets, hit)
        if user.conditions or in_force:
            self.exert(play, user)

    def _may_be_recalled(self, play: Play, move: BattleMove) -> bool:
        """Whether a rule could ask about this use of the move. When it is tried `alone`, no later turn can."""
        if not play.alone or move.called:
            return True
        return self._roster.has_lasting_rules and (bool(play.in_force) or move.id in self._giving_others)

    def _strike_with_effects(self, play: Play, user: Fighter, move: BattleMove, targets: list[Fighter]) -> None:
        effects, in_force = self._effects, self._effects.in_force(play)
        if triggers.USES_MOVE in in_force.about[user.id] or triggers.USES_MOVE in move.handlers:
            scene = Scene(effects, play, user, user, targets[0] if targets else None, move)
            if effects.fire(triggers.USES_MOVE, scene).prevented:
                self._remember(play, user, move, False)
                self.exert(play, user)
                return
            if move.aim == "all foes":  # it may not have been
                targets = play.state.foes(user)
            elif move.redirected is not None:
                targets = [play.state.fighters[move.redirected]]
        for target in targets:
            attack = move.begun() if len(targets) > 1 else move
            if (lost := self._attack(play, user, target, attack)) is not None:
                move.hits = attack.hits = move.hits + 1
                move.lost += lost
                if _needs_no_roll(user, target, move):
                    scene = Scene(effects, play, user, user, target, attack)
                    effects.run(triggers.HITS, scene, move.handlers.get(triggers.HITS, ()))
                else:
                    moments.after_hit(effects, play, user, target, attack, lost)
            move.missed |= attack.missed
        self._follow_through(play, user, move, targets, move.hits > 0)
        if effects.remembers:
            self._remember(play, user, move, move.hits > 0)
        if triggers.HAS_USED_MOVE in move.handlers or triggers.HAS_USED_MOVE in effects.in_force(play).about[user.id]:
            scene = Scene(effects, play, user, user, targets[0] if targets else None, move, move.lost)
            effects.fire(triggers.HAS_USED_MOVE, scene)
        self.exert(play, user)
        if SwitchingOut in user.statuses and move.damaging:
            self._call_pursuers(play, user)

    def _call_pursuers(self, play: Play, leaver: Fighter) -> None:
        """Makes foes who chose a move such as Pursuit use it now, on a fighter that is leaving by its own attack."""
        for pursuit in pursuits(self._roster, play.state, leaver):
            if pursuit.actor in play.state.queue:
                play.state.queue.remove(pursuit.actor)
                play.called += (pursuit,)

    def land_delayed(self, play: Play, user: Fighter, move: BattleMove, target: Fighter) -> None:
        """The attack of a move that was used in an earlier round. Its user may have left the field since."""
        falling = move.sheet.shown_as()._replace(name="strike from above")
        play.tell(Kind.ACT, "{what} strikes {target}", NOBODY, target.id, move.name, tone=move.type, animation=falling)
        attack = move.begun()
        if (lost := self._attack(play, user, target, attack)) is not None:
            attack.hits = 1
            moments.after_hit(self._effects, play, user, target, attack, lost)

    def _attack(self, play: Play, user: Fighter, target: Fighter, move: BattleMove) -> int | None:
        """The HP that the target loses, or None if the move's effects do not follow."""
        if _needs_no_roll(user, target, move):
            play.landed = True
            return 0
        effects, arithmetic, live = self._effects, self._arithmetic, move.live
        if live and not moments.before_roll(effects, play, user, target, move):
            return None
        if target.statuses and self._is_safe(play, target, move):
            return None
        if move.knocks_out and arithmetic.is_outmatched(user, target, move):
            play.tell(Kind.MISS, "{target} is too strong for it", user.id, target.id, "No effect")
            return None
        natural = live and (move.reads_natural or effects.in_force(play).reads_natural)
        hit = arithmetic.roll_to_hit(play, user, target, move, natural)
        if hit is None:
            if live:
                move.missed = True
            if play.narrating:
                play.tell(Kind.MISS, "It misses {target}", user.id, target.id, "Miss")
            return None
        play.landed = True  # even if the target is immune, for the odds
        steps = arithmetic.type_steps(target, move)
        if live and steps is not None:
            _, move.critical, move.natural = hit
            if not moments.before_damage(effects, play, user, target, move):
                return None
            steps = arithmetic.type_steps(target, move)
            move.uncapped = triggers.WOULD_LOSE_HP in effects.in_force(play)
        if steps is None:
            play.tell(Kind.MISS, "{target} is immune", user.id, target.id, "Immune")
            return None
        knockout = (move.knocks_out or move.sleep_move) and arithmetic.knocks_out(move)
        if knockout and not arithmetic.knockout_lands(play, user, target, move):
            return None
        if knockout:
            hp = target.hp
        elif not move.damaging:
            return 0
        elif play.last_blows is not None and _ends_turn(play, user, target, move):
            play.last_blows.append(Blow(target, partial(arithmetic.roll_damage, play, user, target, move, hit, steps)))
            return 0
        else:
            hp = arithmetic.roll_damage(play, user, target, move, hit, steps) if move.fixed is None else move.fixed
        if live:
            hp = moments.damage_taken(effects, play, user, target, move, hp)
        if knockout and hp >= target.hp:
            return play.hurt(target, hp, "{target} is taken out with one hit")
        return play.hurt(target, hp) if hp else 0

    def _is_safe(self, play: Play, target: Fighter, move: BattleMove) -> bool:
        if is_protected(play.state, target) and "protection" not in move.ignored:
            play.tell(Kind.MISS, "{target} is protected", target=target.id, what="Protected")
        elif OutOfReach in target.statuses and move.ignored.isdisjoint(self._roster.hiding_places(target)):
            play.tell(Kind.MISS, "{target} is out of reach", target=target.id, what="Out of reach")
        else:
            return False
        return True

    def _follow_through(self, play: Play, user: Fighter, move: BattleMove, targets: list[Fighter], hit: bool) -> None:
        """What the marks among the move's effects do."""
        if not targets:
            play.tell(Kind.NOTE, "But nobody is there")
        if move.protects:
            self._protect(play, user)
        if move.recharges and hit:
            user.statuses.add(Recharging())
        if move.self_knockout:
            play.hurt(user, user.hp, "{target} spends all its HP")
        if move.gm_decides and hit:
            play.ask_gm(user, targets[0], move.name)

    def _remember(self, play: Play, user: Fighter, move: BattleMove, worked: bool) -> None:
        before = user.statuses.get(LastMove)
        streak = 1 + before.streak if before and before.move == move.id else 1
        used = before.used if before else ()
        used = used if move.id in used else (*used, move.id)
        last = LastMove(move.id, play.state.round, streak if worked else 0, used)
        if not move.called:  # to Encore and its kin, the move that did the calling is its last
            user.statuses.add(last)
        play.state.statuses.add(last)

    def _protect(self, play: Play, user: Fighter) -> None:
        if self._roster.was_protected(play.state, user):
            play.landed = False
            play.tell(Kind.NOTE, "{actor} cannot protect itself twice running", user.id)
        else:
            user.statuses.add(Protected(play.state.round))
            play.tell(Kind.CONDITION, "{target} protects itself", target=user.id, tone="good")


def _needs_no_roll(user: Fighter, target: Fighter, move: BattleMove) -> bool:
    """Nothing guards against a friendly move, or against a status move that is meant to reach its own user."""
    meant = move.aim == "everyone" or (move.redirected is not None and not move.damaging)
    return move.friendly or (target is user and meant)


def _ends_turn(play: Play, user: Fighter, target: Fighter, move: BattleMove) -> bool:
    """Whether it is sure that nothing follows the move's blow, and that no status is used up by its roll."""
    plain = move.aim == "one foe" and not (move.live or move.handlers or move.has_marks)
    return plain and play.in_force is NOTHING and not (user.statuses or target.statuses)


def _tell_if_idle(play: Play, told: int) -> None:
    """Says so if a status move has given the log nothing but dice since it had `told` events."""
    if not any(event.text and event.kind is not Kind.WORKING for event in play.events[told:]):
        play.tell(Kind.NOTE, "But nothing happens")
