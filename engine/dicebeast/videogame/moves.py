"""Using a move: whom it reaches, and its effects after a hit. The attack roll is each system's own."""

from typing import TYPE_CHECKING

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, NOBODY, Fighter, State
from dicebeast.videogame.conditions import FLINCHED, in_the_way, inflict
from dicebeast.videogame.effects import Effect, share_of
from dicebeast.videogame.technique import Technique

if TYPE_CHECKING:
    from dicebeast.videogame.rules import VideoRules

# Marks on a fighter. PROTECTED holds the round in which it last protected itself.
PROTECTED, RECHARGING, OUT_OF_REACH = "protected", "recharging", "out of reach"
CHARGING, CHARGING_AT = "charging", "charging at"  # which of its moves, and at whom


def targets_of(state: State, user: Fighter, technique: Technique, chosen: int) -> list[Fighter]:
    aim = technique.aim
    if aim == "one foe":
        target = target_of(state, user, chosen)
        return [target] if target else []
    if aim == "all foes":
        return state.foes(user)
    if aim == "everyone else":
        return [fighter for fighter in state.fighters if fighter.place == ACTIVE and fighter is not user]
    return [user]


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


def use_move(rules: "VideoRules", play: Play, user: Fighter, technique: Technique, targets: list[Fighter]) -> None:
    play.show_move(user, technique.name)
    if play.narrating:
        at = targets[0].id if targets else user.id
        play.tell(Kind.ACT, "{actor} uses {what}", user.id, at, technique.name, tone=technique.type)
    if not targets:
        play.tell(Kind.NOTE, "But nobody is there")
    hit = False
    for target in targets:
        if technique.on_self:
            lost: int | None = 0
            play.landed = True
        elif target.marks and _is_safe(play, target):
            continue
        else:
            lost = rules.attack(play, user, target, technique)
        if lost is not None:
            for effect in technique.effects:
                _take_effect(rules, play, user, target, effect, lost, first=not hit)
            hit = True
    if technique.protects:
        _protect(play, user)
    if technique.recharges and hit:
        user.marks[RECHARGING] = 1
    if technique.self_knockout:
        play.hurt(user, user.hp, "{target} spends all its HP")
    if technique.gm_decides and hit:
        play.ask_gm(user, targets[0], technique.name)


def miss(play: Play, user: Fighter, target: Fighter) -> None:
    if play.narrating:
        play.tell(Kind.MISS, "It misses {target}", user.id, target.id, "Miss")


def no_effect(play: Play, user: Fighter, target: Fighter) -> None:
    """A hit on an immune target is still a hit, for the odds."""
    play.tell(Kind.MISS, "{target} is immune", user.id, target.id, "Immune")


def _is_safe(play: Play, target: Fighter) -> bool:
    if target.marks.get(PROTECTED) == play.state.round:
        play.tell(Kind.MISS, "{target} is protected", target=target.id, what="Protected")
    elif OUT_OF_REACH in target.marks:
        play.tell(Kind.MISS, "{target} is out of reach", target=target.id, what="Out of reach")
    else:
        return False
    return True


def _protect(play: Play, user: Fighter) -> None:
    if user.marks.get(PROTECTED) == play.state.round - 1:
        play.landed = False
        play.tell(Kind.NOTE, "{actor} cannot protect itself twice running", user.id)
    else:
        user.marks[PROTECTED] = play.state.round
        play.tell(Kind.CONDITION, "{target} protects itself", target=user.id, tone="good")


def _take_effect(
    rules: "VideoRules", play: Play, user: Fighter, target: Fighter, effect: Effect, lost: int, first: bool
) -> None:
    """What a move does to its user happens once, however many it hits, except drain and recoil."""
    if effect.effect == "stages" or effect.effect == "condition":
        whom = user if effect.who == "user" else target
        if not whom.hp or (effect.who == "user" and not first):
            return
        if effect.effect == "condition":
            if _happens(play, user, effect.condition.capitalize(), effect.chance):
                if effect.who == "user" and effect.condition == "sleep":
                    # Otherwise a poisoned creature could heal with Rest every turn, and never sleep.
                    user.conditions.pop(in_the_way(user, "sleep") or "", None)
                inflict(rules, play, whom, effect.condition)
        elif _happens(play, user, "Stat change", effect.chance):
            for stat in effect.stats:
                change_stage(rules, play, whom, stat, rules.stages_a_use(stat, effect.stages))
    elif effect.effect == "flinch":
        if target.hp and target.id in play.state.queue and _happens(play, user, "Flinch", effect.chance):
            target.marks[FLINCHED] = 1
    elif effect.effect == "heal":
        if first and user.hp:
            play.heal(user, share_of(effect.share, user.max_hp))
    elif effect.effect == "drain":
        if user.hp and (hp := share_of(effect.share, lost)):
            play.heal(user, hp, "{target} drains {amount} HP")
    elif effect.effect == "recoil" and user.hp and (hp := share_of(effect.share, lost)):
        play.hurt(user, hp, "{target} loses {amount} HP to recoil")


def _happens(play: Play, user: Fighter, purpose: str, chance: int) -> bool:
    """A side effect with chance p% happens on a d20 of p // 5 or less."""
    if chance == 100:
        return True
    happens = play.dice.at_most(user.id, purpose, 20, chance // 5)
    if play.narrating:
        verdict = "yes" if happens else "no"
        play.show_working(f"{purpose}? {play.last_roll()}, needs {chance // 5} or less: {verdict}", user.id)
    return happens


def change_stage(rules: "VideoRules", play: Play, fighter: Fighter, stat: str, stages: int) -> None:
    kind, before = rules.buffs[stat], fighter.buffs.pop(stat, 0)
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
        play.tell(Kind.BUFF, text, target=fighter.id, what=rules.buff_size(stat, after), amount=stages)
