"""The moments of a turn, an attack and a round that every system has, each of which fires its triggers."""

from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, FIELD, Fighter
from dicebeast.effects import triggers
from dicebeast.effects.carrying import Carrier, count_down
from dicebeast.effects.interpreter import Interpreter
from dicebeast.effects.move_use import MoveUse
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import LastHit, TimesHit


def happen(effects: Interpreter, play: Play, trigger: str, fighter: Fighter) -> None:
    """Fires a trigger that involves nobody else."""
    if trigger in effects.listening and (handlers := effects.in_force(play).about[fighter.id].get(trigger)):
        effects.run(trigger, Scene(effects, play, fighter), handlers)


def loses_turn(effects: Interpreter, play: Play, fighter: Fighter) -> bool:
    """Starts a turn, in a system where no rule can change the order that was given."""
    handlers = effects.in_force(play).get(triggers.STARTS_TURN)
    return bool(handlers) and effects.fire(triggers.STARTS_TURN, Scene(effects, play, fighter, fighter)).prevented


def end_turn(effects: Interpreter, play: Play, fighter: Fighter, counting: tuple[str, ...]) -> None:
    """`counting` is the conditions that it had as the turn began: one gained since starts with the next."""
    if fighter.place != ACTIVE and fighter.conditions:  # it has switched out, and that was a turn too
        play.in_force = effects.in_force_with(play.state, fighter)
    if handlers := (play.in_force or effects.in_force(play)).about[fighter.id].get(triggers.ENDS_TURN):
        scene = Scene(effects, play, fighter)
        scene.counting = counting
        effects.run(triggers.ENDS_TURN, scene, handlers)
    if fighter.place != ACTIVE:
        play.in_force = None


def end_round(effects: Interpreter, play: Play) -> None:
    """Fires "ends the round", one `order` at a time for everyone, and then counts down durations in rounds."""
    in_force, state = effects.in_force(play), play.state
    if not in_force.placed:
        return
    standing = effects.within(state, FIELD)
    if handlers := in_force.get(triggers.ENDS_ROUND):
        for order in dict.fromkeys([handler.order for handler in handlers]):
            for fighter in standing:
                if fighter.hp and (own := in_force.about[fighter.id].get(triggers.ENDS_ROUND)):
                    due = [h for h in own if h.order == order and (play.in_force is in_force or effects.holds(play, h))]
                    if due:
                        effects.run(triggers.ENDS_ROUND, Scene(effects, play, fighter), tuple(due))
    carriers: list[Carrier] = [fighter for fighter in standing if fighter.hp]
    carriers += state.areas.values()
    for carrier in carriers:
        if carrier.conditions:
            for key in list(carrier.conditions):
                if key in effects.timed_in_rounds:
                    count_down(effects, play, carrier, key)


def _between(
    effects: Interpreter,
    play: Play,
    user: Fighter,
    target: Fighter,
    move: MoveUse,
    ours: str,
    theirs: str,
    lost: int = 0,
) -> bool:
    """Fires one trigger for the user and then another for the target. False if either is prevented."""
    in_force = play.in_force or effects.in_force(play)
    if (ours in in_force.about[user.id] or ours in move.handlers) and effects.fire(
        ours, Scene(effects, play, user, user, target, move, lost)
    ).prevented:
        return False
    if target is user or move.blocked or theirs not in (play.in_force or effects.in_force(play)).about[target.id]:
        return True
    return not effects.fire(theirs, Scene(effects, play, target, user, target, move, lost)).prevented


def before_roll(effects: Interpreter, play: Play, user: Fighter, target: Fighter, move: MoveUse) -> bool:
    """Whether the attack goes ahead. `move` is a begun copy for this one target, here and below."""
    return _between(effects, play, user, target, move, triggers.ATTACKS, triggers.IS_ATTACKED)


def before_damage(effects: Interpreter, play: Play, user: Fighter, target: Fighter, move: MoveUse) -> bool:
    """Whether an attack that has hit does anything."""
    return _between(effects, play, user, target, move, triggers.STRIKES, triggers.IS_STRUCK)


def after_hit(effects: Interpreter, play: Play, user: Fighter, target: Fighter, move: MoveUse, lost: int) -> None:
    _between(effects, play, user, target, move, triggers.HITS, triggers.IS_HIT, lost)
    if lost and triggers.HAS_LOST_HP in effects.in_force(play).about[target.id]:
        effects.fire(triggers.HAS_LOST_HP, Scene(effects, play, target, user, target, move, lost))


def damage_taken(effects: Interpreter, play: Play, user: Fighter, target: Fighter, move: MoveUse, hp: int) -> int:
    """What a hit that would take so many HP takes once effects have had their say. The caller takes it off."""
    answered = effects.in_force(play).about[target.id]
    if hp and (triggers.WOULD_LOSE_HP in answered or triggers.WOULD_LOSE_HP in move.handlers):
        scene = effects.fire(triggers.WOULD_LOSE_HP, Scene(effects, play, target, user, target, move, hp))
        hp = 0 if scene.prevented else max(0, scene.amount)
    if hp and effects.remembers:
        round, before, times = play.state.round, target.statuses.get(LastHit), target.statuses.get(TimesHit)
        earlier = zip(*before.hits_in(round), strict=True) if before and before.round == round else ()
        target.statuses.add(LastHit(user.id, move.id, min(hp, target.hp), round, hp >= target.hp, *earlier))
        target.statuses.add(TimesHit(times.count + 1 if times else 1))
    return hp
