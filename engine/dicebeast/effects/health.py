"""Losing and regaining HP, with the triggers that come before and after."""

from dicebeast.battle.state import Fighter
from dicebeast.effects import triggers
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import LostHp


def _change(scene: Scene, fighter: Fighter, hp: int, tag: str) -> Scene:
    cause = scene.handler.cause
    because = cause._replace(tags=cause.tags | {tag}) if tag else cause
    return Scene(scene.effects, scene.play, fighter, scene.holder, fighter, scene.move, hp, because)


def _set_aside(scene: Scene, fighter: Fighter, lost: int) -> None:
    if scene.play.alone and scene.handler.cause.kind != "move":
        scene.play.aside = {**scene.play.aside, fighter.id: scene.play.aside.get(fighter.id, 0) + lost}


def lose_hp(scene: Scene, fighter: Fighter, hp: int, says: str = "", tag: str = "", certain: bool = False) -> int:
    """The rule that is running takes HP. Returns what was lost. No other effect can lessen a `certain` loss."""
    effects, change = scene.effects, _change(scene, fighter, hp, tag)
    if hp <= 0 or (not certain and effects.fire(triggers.WOULD_LOSE_HP, change).prevented) or change.amount <= 0:
        return 0
    text, what = scene.worded(effects.roster.loss_text(fighter), says)
    change.amount = scene.play.hurt(fighter, change.amount, text, scene.handler.cause.tone, what)
    _set_aside(scene, fighter, change.amount)
    if effects.remembers:
        fighter.statuses.add(LostHp())
    effects.fire(triggers.HAS_LOST_HP, change)
    return change.amount


def regain_hp(scene: Scene, fighter: Fighter, hp: int, says: str = "", drained: Fighter | None = None) -> None:
    """The rule that is running gives HP back. An amount that an effect turns below 0 is lost instead.

    If the HP was `drained` from someone, they are the scene's user, and the cause is tagged "drain".
    """
    effects, change = scene.effects, _change(scene, fighter, hp, "drain" if drained else "")
    change.user = drained or change.user
    if effects.fire(triggers.WOULD_REGAIN_HP, change).prevented:
        return
    if change.amount < 0:
        scene.tell_of_other(fighter, "{what} turns it against {target}", change.modifiers[-1].cause)
        lose_hp(scene, fighter, -change.amount)
    elif fighter.hp < fighter.max_hp or scene.handler.cause.kind == "move":  # only a move is worth a line for 0 HP
        text, what = scene.worded(f"{{target}} regains {{amount}} {effects.roster.health}", says)
        _set_aside(scene, fighter, -scene.play.heal(fighter, change.amount, text, what))
