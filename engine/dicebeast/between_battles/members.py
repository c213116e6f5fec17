"""All that the team builder, the printed sheet and a player's phone show of a creature."""

from typing import NamedTuple

from dicebeast.battle.build_setup import with_creatures, with_team
from dicebeast.battle.rules import Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import HOME
from dicebeast.battle.system import System
from dicebeast.battle.view_model import Card, Chip
from dicebeast.battle.views import card_of
from dicebeast.content.builder import SheetView
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.heroes import hero_of
from dicebeast.content.records import Creature, Species, Trainer

_GENDERS = {"none": "", "female": "♀", "male": "♂"}


class Member(NamedTuple):
    """A creature with its species, its sheet and its battle card."""

    creature: Creature
    species: Species
    sheet: SheetView
    card: Card  # as it would enter a battle now

    @property
    def caption(self) -> str:
        """The line under a creature's name: its species if it has a nickname, its rank and its gender."""
        kind = "" if self.species.name == self.creature.name else self.species.name
        return " · ".join(filter(None, (kind, self.sheet.rank, _GENDERS[self.creature.gender])))

    @property
    def types(self) -> list[Chip]:
        return type_chips(self.species.types)


def rules_alone(system: System, content: Content, creature: Creature, trainer: Trainer | None) -> Rules:
    """The rules of a battle that holds only this creature, as fighter 0."""
    shared = Content(record for kind in system.battle_kinds for record in content.of_kind(kind).values())
    alone = Setup("", shared, (), (), switches={switch.key: switch.default for switch in system.switches})
    alone = with_creatures(with_team(alone, content, HOME, trainer.id if trainer else ""), content, 0, [creature])
    return system.rules(alone)


def member_of(system: System, content: Content, creature: Creature, trainer: Trainer | None) -> Member:
    rules = rules_alone(system, content, creature, trainer)
    state = rules.opening()
    card = card_of(rules, state, state.fighters[0])
    sheet = system.builder.creature_sheet(content, creature, trainer)
    return Member(creature, content.get(Species, creature.species), sheet, card)


def type_chips(types: tuple[str, ...]) -> list[Chip]:
    return [Chip(name, name) for name in types]


def notes_last(model: type[Named]) -> list[str]:
    return sorted(model.model_fields, key=lambda name: name == "notes")


def money(amount: int) -> str:
    return f"{'−' if amount < 0 else ''}${abs(amount):,}"


def trainer_caption(system: System, content: Content, trainer: Trainer) -> str:
    rank = system.builder.trainer_sheet(content, trainer).rank
    if not system.has("trainers") and (hero := hero_of(content, trainer)):
        return member_of(system, content, hero, trainer).caption
    creatures = system.glossary.counted(len(trainer.party + trainer.box), "creature")
    return " · ".join(filter(None, (rank, creatures, money(trainer.money) if system.has("money") else "")))
