"""What views show of lasting effects, beyond a creature's own conditions."""

from collections.abc import Callable
from dataclasses import replace

from dicebeast.battle.state import AWAY, FIELD, HOME, Fighter, State
from dicebeast.battle.view_model import BattleView, Card, Chip, look_of
from dicebeast.content.records import Item
from dicebeast.effects.creatures import CurrentCreatures
from dicebeast.effects.interpreter import Interpreter
from dicebeast.effects.records import Ability, HouseRule
from dicebeast.effects.statuses import OtherMoves, Shown

Wording = Callable[[Ability | Item | HouseRule], str]


def with_effects(roster: CurrentCreatures, fighter: Fighter, card: Card, sentence_of: Wording) -> Card:
    """The card with its ability and item, and its present form, types and moves. What has not acted is `gm_only`."""
    if not (roster.equipped or roster.changes(fighter)):
        return card
    content, shown = roster.setup.content, fighter.statuses.get(Shown) or Shown()
    ability, item = content.find(Ability, roster.ability_of(fighter)), content.find(Item, roster.item_of(fighter))
    species = roster.species_of(fighter)
    changed = species is not roster.own_species[fighter.id]
    # Its name would see through a disguise. The audience has the new portrait and types.
    form = (Chip(species.name, "good", "Its present form.", gm_only=True),) if changed else ()
    moves = (
        tuple(roster.moves[move].name for move in roster.moves_of(fighter)) if OtherMoves in fighter.statuses else ()
    )
    return replace(
        card,
        ability=Chip(ability.name, "neutral", sentence_of(ability), ability.id not in shown.abilities)
        if ability
        else None,
        item=Chip(item.name, "neutral", sentence_of(item), item.id not in shown.items) if item else None,
        look=look_of(species) if changed else card.look,
        chips=(*form, *card.chips),
        types=roster.types_of(fighter),
        moves=moves or card.moves,
    )


def with_areas(effects: Interpreter, state: State, view: BattleView, sentence_of: Wording) -> BattleView:
    """The view with the effects on each side and on the field, and the house rules."""
    content = effects.roster.setup.content
    house_rules = [Chip(rule.name, "neutral", sentence_of(rule)) for rule in content.all(HouseRule) if rule.active]
    if not (state.areas or house_rules):
        return view
    sides = _area_chips(effects, state, HOME), _area_chips(effects, state, AWAY)
    return replace(view, side_effects=sides, field=(*view.field, *_area_chips(effects, state, FIELD), *house_rules))


def _area_chips(effects: Interpreter, state: State, key: int) -> tuple[Chip, ...]:
    area, kinds = state.areas.get(key), effects.roster.conditions
    return tuple(
        kinds[condition].chip(value, effects.count_of(area, condition))
        for condition, value in (area.conditions.items() if area else ())
        if not kinds[condition].unseen
    )
