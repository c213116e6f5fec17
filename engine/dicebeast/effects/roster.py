"""The roster of a system that has lasting effects."""

from collections.abc import Iterable

from dicebeast.battle.play import Play
from dicebeast.battle.roster import ConditionKind
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter, State
from dicebeast.battle.view_model import BattleView, Card
from dicebeast.content.fields import Record
from dicebeast.content.records import Item
from dicebeast.content.references import needed_with
from dicebeast.effects import chips
from dicebeast.effects.creatures import CurrentCreatures
from dicebeast.effects.interpreter import Interpreter
from dicebeast.effects.move_use import modified
from dicebeast.effects.records import Ability, Condition, HouseRule
from dicebeast.effects.statuses import (
    OtherAbility,
    OtherForm,
)


class EffectRoster(CurrentCreatures):
    """Builds the setup's interpreter, and says how its effects are shown."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content = setup.content
        records = {condition.id: condition for condition in (*self.standard_conditions(), *content.all(Condition))}
        unusual = self._kinds_with_rules()
        # A plain battle keeps no history, since no rule could ask for a last move, a last hit or a source.
        self.effects = Interpreter(self, records, remembers=bool(unusual))
        self.has_lasting_rules = bool(unusual - {"move"})  # more than the standard conditions can come into force
        self.conditions = {**self.conditions, **{key: self.kind_of(record) for key, record in records.items()}}
        self._sentences: dict[tuple[str, str], str] = {}

    def standard_conditions(self) -> Iterable[Condition]:
        """The conditions that every battle has, whether or not its setup holds them."""
        return ()

    def idle_records(self) -> list[Record]:
        """The setup's abilities and items that the house rules keep from acting."""
        return []

    def _kinds_with_rules(self) -> set[str]:
        """The kinds of the records whose rules can act in this battle, apart from the standard conditions."""
        content = self.setup.content
        idle = {(record.kind, record.id) for record in needed_with(content, self.idle_records())}
        known = {("move", move) for moves in self.own_moves for move in moves}
        others = [record for record in content if (record.kind, record.id) not in idle - known]
        acting = needed_with(
            content, [r for r in others if r.kind in ("move", "ability", "item", "condition", "house rule")]
        )
        standard = {("condition", condition.id): condition.rules for condition in self.standard_conditions()}
        return {
            record.kind
            for record in acting
            if getattr(record, "ends_with_source", False)
            or getattr(record, "rules", ()) != standard.get((record.kind, record.id), ())
        }

    def in_force(self, state: State) -> object:
        return self.effects.in_force(self.effects.glance(state))

    def kind_of(self, condition: Condition) -> ConditionKind:
        """How a condition is shown."""
        return ConditionKind(
            label=f"{condition.icon} {condition.label or condition.name}".strip(),
            help=condition.sentence(self.setup.content),
            tone=condition.colour(),
            timed=condition.timed,
            lasting=condition.lasting
            and not (condition.ends_on_leaving or condition.ends_with_source or condition.unseen),
            turns=condition.usual_value,
            carrier=condition.carrier,
            unit="round" if condition.counts_rounds else "turn",
            unseen=condition.unseen,
            gm_only=condition.is_note,
            layers=condition.layers,
        )

    def show_effects(self, state: State, fighter: Fighter, card: Card) -> Card:
        return chips.with_effects(self, fighter, card, self._sentence_of)

    def show_areas(self, state: State, view: BattleView) -> BattleView:
        return chips.with_areas(self.effects, state, view, self._sentence_of)

    def _sentence_of(self, record: Ability | Item | HouseRule) -> str:
        """What one of the setup's records does. It is worded once, since every view shows it."""
        if (key := (record.kind, record.id)) not in self._sentences:
            self._sentences[key] = record.sentence(self.setup.content)
        return self._sentences[key]

    def ability_of(self, fighter: Fighter) -> str:
        """The id of the fighter's ability, or "" if it has none that can act.

        A form that cannot have that ability has its own first one.
        """
        if other := fighter.statuses.get(OtherAbility):
            return other.ability
        if OtherForm in fighter.statuses and self.abilities_act:
            form = self.species_of(fighter)
            brought = getattr(form, "abilities", ()) if form is not self.own_species[fighter.id] else ()
            if (
                brought
                and self.own_abilities[fighter.id] not in brought
                and self.setup.content.find(Ability, brought[0])
            ):
                return str(brought[0])
        return self.own_abilities[fighter.id]

    def weight(self, play: Play, fighter: Fighter) -> int:
        """The fighter's weight, in tenths of a kilogram."""
        weight = round(10 * getattr(self.species_of(fighter), "weight", 0))
        return max(1, modified(weight, self.effects.ask(play, fighter, "weight")))
