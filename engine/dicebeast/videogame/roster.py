"""The creatures of a video-game battle: their types, moves, abilities and items, and what items can do for them."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import ClassVar

from dicebeast.battle.play import Play
from dicebeast.battle.roster import ConditionKind
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter, State
from dicebeast.content.fields import Record
from dicebeast.effects.move_use import Modifier, MoveUse
from dicebeast.effects.outcomes.hp import Recoil
from dicebeast.effects.records import Ability, Condition
from dicebeast.effects.roster import EffectRoster
from dicebeast.effects.scene import plain
from dicebeast.effects.statuses import LastMove, OtherForm, OtherStats, OtherTypes, Transformed
from dicebeast.effects.terms import STAT_NAMES
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.sheets import VideoCreature, VideoItem, VideoMove, VideoOptions, VideoSpecies
from dicebeast.videogame.standard_conditions import standard_conditions
from dicebeast.videogame.statuses import Charging, OutOfReach, Protected, Recharging, is_protected
from dicebeast.words import listed

# Its id is one that no library's own Struggle has.
STRUGGLE = VideoMove(
    id="(struggle)", name="Struggle", type="Typeless", flags=("struggle",), power=50, effects=(Recoil(share="1/4"),)
)
_OTHER_DEFENCE = {"defense": "sp_defense", "sp_defense": "defense"}
_SWAPPED = "has Defense and Sp. Defense swapped"
# The statuses that can give a creature other types, and other stats, than its sheet does.
_RETYPING = frozenset({OtherForm, Transformed, OtherTypes})
_RESTATING = frozenset({OtherForm, Transformed, OtherStats})


class VideoRoster(EffectRoster):
    """A system adds `max_hp`, `stat`, its `buffs`, and whatever its arithmetic reads from a sheet."""

    has_forms = True
    moves: dict[str, BattleMove]
    condition_help: ClassVar[Mapping[str, str]] = {}  # for the standard conditions, in the system's own numbers

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content = setup.content
        self.moves = {move.id: BattleMove(move) for move in (*content.all(VideoMove), STRUGGLE)}
        self.known = self.own_moves
        options = content.one(VideoOptions)
        self.abilities_act, self.game_immunities = options.abilities, options.game_immunities
        for fighter, entrant in enumerate(setup.entrants):
            creature = content.get(VideoCreature, entrant.creature)
            if options.abilities and (ability := content.named(Ability, creature.ability)):
                self.own_abilities[fighter] = ability.id
            if options.held_items and (item := content.named(VideoItem, creature.held_item)):
                self.own_items[fighter] = item.id
        self._taking_over = {key for key, condition in self.effects.conditions.items() if condition.takes_over}
        self.items_act = options.held_items
        self.equipped = self.allows_equipment
        self.item = cache(partial(content.get, VideoItem))
        # Whether using the item has an effect that needs no GM.
        self.does_something = cache(lambda item: bool(self.item(item).phrases()))
        self._swaps_defences = _SWAPPED in self.effects.listening
        self._own_factor = cache(
            lambda attacking, fighter: self.chart.factor(attacking, self.own_species[fighter].types)
        )

    def standard_conditions(self) -> Iterable[Condition]:
        return standard_conditions()

    def idle_records(self) -> list[Record]:
        content = self.setup.content
        options = content.one(VideoOptions)
        return [
            *([] if options.abilities else content.all(Ability)),
            *([] if options.held_items else content.all(VideoItem)),
        ]

    def kind_of(self, condition: Condition) -> ConditionKind:
        kind = super().kind_of(condition)
        unedited = any(each.id == condition.id and each.rules == condition.rules for each in standard_conditions())
        return kind._replace(help=self.condition_help.get(condition.id, kind.help)) if unedited else kind

    def repertoire(self, fighter: int) -> tuple[str, ...]:
        """Every move that it could come to use without copying or calling one."""
        return self.known[fighter]

    def slot_of(self, fighter: Fighter, move: str) -> tuple[int, str]:
        """How a status keeps a move: by its place in the repertoire or, if it has none there, by its id."""
        own = self.repertoire(fighter.id)
        return (own.index(move), "") if move in own else (0, move)

    def type_factor(self, move: MoveUse, target: Fighter) -> float:
        if move.matchups or (target.statuses and not _RETYPING.isdisjoint(target.statuses)):
            return super().type_factor(move, target)
        factor: float = self._own_factor(move.type, target.id)
        return factor

    def stat_modifiers(self, play: Play, fighter: Fighter, stat: str, against: MoveUse | None) -> tuple[Modifier, ...]:
        """What effects do to one of its stats. `against` is the move that it is defending itself from."""
        modifiers = self.effects.ask(play, fighter, stat, against)
        if against:
            if against.modifiers:
                modifiers += against.changes(stat)
            if modifiers and play.narrating:
                causes = plain(listed(modifier.cause for modifier in modifiers))
                play.show_working(f"{{target}}'s {STAT_NAMES[stat]} is changed by {causes}", target=fighter.id)
        return modifiers

    def attacking_stat(self, play: Play, user: Fighter, target: Fighter, move: MoveUse) -> int:
        """The stat that a move attacks with, as far as effects have changed whose it is and what counts."""
        owner = target if move.targets_stat else user
        if owner.conditions and (move.targets_stat or "user's conditions" in move.ignored):
            play = self.effects.glance(play.state.copy())
            owner = play.state.fighters[owner.id]
            owner.conditions.clear()
        return self.stat(play, owner, move.attacking_stat, None, "user's stages" not in move.ignored)

    def unlocked_form(self, fighter: Fighter) -> str:
        species, item = self.own_species[fighter.id], self.item_of(fighter)
        assert isinstance(species, VideoSpecies)
        return next((form.species for form in species.forms if item and form.item == item), "")

    def is_protected(self, state: State, fighter: Fighter) -> bool:
        return is_protected(state, fighter)

    def was_protected(self, state: State, fighter: Fighter) -> bool:
        last = fighter.statuses.get(LastMove)
        if last and last.streak and last.round == state.round - 1 and "protects" in self.moves[last.move].flags:
            return True
        return fighter.statuses.get(Protected) == Protected(state.round - 1)

    def unstaged_stat(self, play: Play, fighter: Fighter, stat: str) -> int:
        """As `own_stat`, but an effect may have put the other defence in this one's place."""
        if self._swaps_defences and stat in _OTHER_DEFENCE and self.effects.has_trait(play, fighter, _SWAPPED):
            stat = _OTHER_DEFENCE[stat]
        return self.own_stat(fighter, stat)

    def has_own_stats(self, fighter: Fighter) -> bool:
        """Whether `unstaged_stat` is sure to be what its sheet says."""
        return not self._swaps_defences and _RESTATING.isdisjoint(fighter.statuses)

    def charged_move(self, fighter: Fighter) -> str:
        """The two-turn move that it is in the middle of."""
        charging = fighter.statuses[Charging]
        return charging.move or self.repertoire(fighter.id)[charging.move_slot]

    def hiding_places(self, fighter: Fighter) -> frozenset[str]:
        if OutOfReach not in fighter.statuses:
            return frozenset()
        flags = self.moves[self.charged_move(fighter)].flags if Charging in fighter.statuses else frozenset()
        return flags | {"out of reach"}

    def interrupt(self, play: Play, fighter: Fighter, what: str) -> bool:
        if what == "protection":
            return is_protected(play.state, fighter) and bool(fighter.statuses.pop(Protected, None))
        if Charging not in fighter.statuses or (what == "flight" and "in the air" not in self.hiding_places(fighter)):
            return False
        del fighter.statuses[Charging]
        fighter.statuses.pop(OutOfReach, None)
        if fighter.id in play.state.queue:
            play.state.queue.remove(fighter.id)
        return True

    def is_busy(self, fighter: Fighter) -> bool:
        """Whether the fighter is in the middle of a move, so that it takes no order."""
        if fighter.conditions and not self._taking_over.isdisjoint(fighter.conditions):
            return True
        return Charging in fighter.statuses or Recharging in fighter.statuses

    def would_help(self, item: VideoItem, fighter: Fighter) -> bool:
        """Whether the item would do anything for it."""
        if not fighter.hp:
            return item.revives
        if fighter.hp < fighter.max_hp and item.heals:
            return True
        return bool(fighter.conditions) and not fighter.conditions.keys().isdisjoint(item.cures)
