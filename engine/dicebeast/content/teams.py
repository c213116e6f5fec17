"""Trainers and their creatures between battles. Each change is given as the records to put."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from dicebeast import limits
from dicebeast.content.builder import Builder
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Item, Move, Species, Trainer, TypeChart

Place = Literal["party", "box"]
MOST_MONEY = 10**9


class Matchup(NamedTuple):
    """How a team stands against one type."""

    type: str
    factors: tuple[float, ...]  # what that type's moves do to each member
    answers: tuple[str, ...]  # the team's attacks that are super effective against it

    @property
    def weak(self) -> int:
        return sum(factor > 1 for factor in self.factors)

    @property
    def resistant(self) -> int:
        return sum(factor < 1 for factor in self.factors)


def trainer_of(content: Content, creature_id: str) -> Trainer | None:
    return next((trainer for trainer in content.all(Trainer) if creature_id in trainer.party + trainer.box), None)


def creatures_of(content: Content, ids: Sequence[str]) -> list[Creature]:
    return [creature for each in ids if (creature := content.find(Creature, each))]


def unowned_creatures(content: Content) -> list[Creature]:
    """The creatures that have no trainer."""
    kept = {creature for trainer in content.all(Trainer) for creature in trainer.party + trainer.box}
    return [creature for creature in content.all(Creature) if creature.id not in kept]


def inherited_moves(content: Content, species: str) -> set[str]:
    """What the earlier forms of a species learn, and so what it may have kept through evolving."""
    everything, line = content.all(Species), {species}
    while earlier := {s.id for s in everything for way in s.evolutions if way.species in line} - line:
        line |= earlier
    forms = [content.get(Species, each) for each in line - {species}]
    return {move for form in forms for move in (*(lesson.move for lesson in form.learnset), *form.taught_moves())}


def moved(content: Content, creature_id: str, to: Trainer | None, place: Place, before: str = "") -> list[Trainer]:
    """The trainers who change when a creature goes in front of another, or else last."""
    if before == creature_id:
        return []
    changed = {}
    for trainer in content.all(Trainer):
        if creature_id in trainer.party + trainer.box:
            party, box = ([each for each in ids if each != creature_id] for ids in (trainer.party, trainer.box))
            changed[trainer.id] = trainer.changed(party=party, box=box)
    if to:
        to = changed.get(to.id, to)
        ids = list(getattr(to, place))
        ids.insert(ids.index(before) if before in ids else len(ids), creature_id)
        changed[to.id] = to.changed(**{place: ids})
    return [trainer for trainer in changed.values() if trainer != content.find(Trainer, trainer.id)]


def traded(trainer: Trainer, item: Item, amount: int, paid: bool) -> Trainer:
    """The trainer with more of an item, or fewer. Money may run into debt: the GM has the last word."""
    held = trainer.bag.get(item.id, 0)
    now = max(0, min(held + amount, limits.STAT))
    bag = {key: n for key, n in {**trainer.bag, item.id: now}.items() if n}
    left = trainer.money - (item.price * (now - held) if paid else 0)
    return trainer.changed(bag=bag, money=max(-MOST_MONEY, min(left, MOST_MONEY)))


def matchups(content: Content, builder: Builder, team: Sequence[Creature]) -> list[Matchup]:
    chart = content.one(TypeChart)
    types = [content.get(Species, creature.species).types for creature in team]
    moves = [(creature, content.get(Move, move)) for creature in team for move in creature.moves]
    views = [(move.name, builder.move_view(content, creature, move)) for creature, move in moves]
    attacks = list(dict.fromkeys((name, view.type) for name, view in views if view.attacks))
    return [
        Matchup(
            each,
            tuple(chart.factor(each, own) for own in types),
            tuple(name for name, kind in attacks if chart.factor(kind, (each,)) > 1),
        )
        for each in chart.types
    ]
