"""What the GM's rulings do to lasting effects. No effect can prevent a ruling, or answer it."""

from dicebeast.battle.play import Play
from dicebeast.battle.state import FIELD, Area, Detail, Fighter
from dicebeast.effects import triggers
from dicebeast.effects.carrying import Carrier, in_the_way, remove
from dicebeast.effects.interpreter import Interpreter
from dicebeast.effects.records import Condition
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import OtherAbility, OtherForm, OtherItem, OtherTypes, Transformed


def set_condition(effects: Interpreter, play: Play, carrier: Carrier, condition: Condition, value: int) -> None:
    """Gives a condition or changes its value; 0 ends it. A new one begins as usual, and ends any that it replaces."""
    if not value:
        remove(play, carrier, condition.id)
        return
    rival = in_the_way(effects, carrier, condition)
    if rival and rival != condition.id and condition.replaces == "always":
        remove(play, carrier, rival)
    if isinstance(carrier, Area):
        play.state.areas[carrier.side] = carrier
    is_new, carrier.conditions[condition.id] = condition.id not in carrier.conditions, value
    play.in_force = None
    bearers = [carrier] if isinstance(carrier, Fighter) else effects.within(play.state, carrier.side)
    if is_new and bearers and effects.remembers:
        source = _source(play, carrier, bearers[0], condition)
        if source:
            carrier.details = {**carrier.details, condition.id: Detail(source.id)}
        scene = Scene(effects, play, bearers[0], source, bearers[0])
        scene.condition = condition.id
        effects.fire_own(triggers.BEGINS, scene, condition.kind, condition.id)


def _source(play: Play, carrier: Carrier, bearer: Fighter, condition: Condition) -> Fighter | None:
    """Who counts as having given it: the bearer if it helps, or else the first foe, whom Leech Seed then feeds."""
    if isinstance(carrier, Area) and carrier.side == FIELD:
        return None
    return bearer if condition.tone == "good" else next(iter(play.state.foes(bearer)), None)


def equip(effects: Interpreter, play: Play, fighter: Fighter, kind: str, record_id: str) -> None:
    """Changes a fighter's ability, item or species. A new ability acts as if its holder had just come in."""
    before = effects.roster.ability_of(fighter)
    if kind == "ability":
        fighter.statuses.add(OtherAbility(record_id))
    elif kind == "item":
        fighter.statuses.add(OtherItem(record_id))
    else:
        for change in (OtherForm, Transformed, OtherTypes):
            fighter.statuses.pop(change, None)
        if record_id != effects.roster.own_species[fighter.id].id:
            fighter.statuses.add(OtherForm(record_id))
    play.in_force = None
    if (ability := effects.roster.ability_of(fighter)) != before:
        effects.fire_own(triggers.ENTERS, Scene(effects, play, fighter), "ability", ability)
