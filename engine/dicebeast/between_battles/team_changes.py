"""The changes that a player may make to their own team between battles, and the edit that each comes to.

The limits that only warn the GM refuse a player.
"""

from typing import Literal, NamedTuple

from dicebeast import limits
from dicebeast.battle.system import System
from dicebeast.between_battles.growth import taught
from dicebeast.between_battles.item_use import use_item
from dicebeast.between_battles.members import money
from dicebeast.campaign.edits import Edit
from dicebeast.content.builder import Builder, SheetView
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Item, Move, Trainer
from dicebeast.content.teams import moved, traded
from dicebeast.errors import IllegalAction, require

Verb = Literal[
    "spend", "take back", "learn", "forget", "lead", "earlier", "later", "box", "party", "buy", "sell", "use"
]


class TeamChange(NamedTuple):
    """What a player asks for. It names no result, so that it still makes sense after other changes."""

    verb: Verb
    creature: str = ""  # its id; empty for the trainer's own sheet and bag
    what: str = ""  # the label of a sheet's row, or the id of a move or an item
    amount: int = 1  # of the item
    instead_of: str = ""  # the id of a move to forget for the one that is learned


class Proposal(NamedTuple):
    """A change worked out against a team as it stands."""

    edit: Edit  # whose label also tells the GM what is asked
    needs_gm: bool = False  # even when the GM lets changes through


def propose(system: System, content: Content, trainer_id: str, change: TeamChange) -> Proposal:
    """Works out a change for one trainer, or raises a DicebeastError that says why they cannot make it."""
    trainer, builder = content.get(Trainer, trainer_id), system.builder
    if change.verb in ("buy", "sell"):
        return Proposal(_trade(content.get(Item, change.what), trainer, change))
    if change.verb in ("spend", "take back") and not change.creature:
        return Proposal(_spend(builder, content, trainer, trainer, change))
    require(change.creature in trainer.party + trainer.box, "That creature is not yours.")
    creature = content.get(Creature, change.creature)
    if change.verb in ("spend", "take back"):
        return Proposal(_spend(builder, content, trainer, creature, change))
    if change.verb == "learn":
        return _learn(builder, content, creature, change)
    if change.verb == "use":
        use = use_item(system, content, trainer, content.get(Item, change.what), creature)
        return Proposal(use.edit, use.needs_gm)
    if change.verb == "forget":
        return Proposal(_forget(creature, content.get(Move, change.what)))
    return Proposal(_reorder(content, trainer, creature, change.verb))


def is_for_sale(item: Item) -> bool:
    """An item with no price is the GM's to give, so players are not told of it."""
    return item.price > 0


def sheet_of(builder: Builder, content: Content, trainer: Trainer | None, record: Creature | Trainer) -> SheetView:
    if isinstance(record, Creature):
        return builder.creature_sheet(content, record, trainer)
    return builder.trainer_sheet(content, record)


def _spend(
    builder: Builder, content: Content, trainer: Trainer, record: Creature | Trainer, change: TeamChange
) -> Edit:
    sheet, spends = sheet_of(builder, content, trainer, record), change.verb == "spend"
    upgrades = (upgrade for row in sheet.rows if row.label == change.what for upgrade in row.upgrades)
    upgrade = next((each for each in upgrades if each.cost is not None and (each.cost > 0) == spends), None)
    if upgrade is None:
        raise IllegalAction("That stat can go no further.")
    assert isinstance(upgrade.result, Creature | Trainer)
    after = sheet_of(builder, content, trainer, upgrade.result)
    if spends and (broken := [warning for warning in after.warnings if warning not in sheet.warnings]):
        raise IllegalAction(f"That would break a limit. {broken[0]}")
    stat = change.what.partition(" (")[0]  # "HP (+10)"
    return Edit(f"{'Raise' if spends else 'Lower'} {record.name}'s {stat}", [upgrade.result])


def _learn(builder: Builder, content: Content, creature: Creature, change: TeamChange) -> Proposal:
    """Proposes learning a move. A machine, tutor or egg move needs the GM, who knows whether the story allows it."""
    lesson = next((each for each in builder.all_lessons(content, creature) if each.move.id == change.what), None)
    if lesson is None or not lesson.ready:
        raise IllegalAction(f"{creature.name} cannot learn that move now.")
    how = "" if lesson.by_level else f" ({lesson.when})"
    if change.instead_of:
        require(change.instead_of in creature.moves, f"{creature.name} does not know that move.")
        how += f" in place of {content.get(Move, change.instead_of).name}"
    after = taught(creature, change.what, change.instead_of)
    return Proposal(Edit(f"Teach {creature.name} {lesson.move.name}{how}", [after]), not lesson.by_level)


def _forget(creature: Creature, move: Move) -> Edit:
    require(move.id in creature.moves, f"{creature.name} does not know that move.")
    require(len(creature.moves) > 1, f"{creature.name} must keep one move.")
    kept = [each for each in creature.moves if each != move.id]
    return Edit(f"Have {creature.name} forget {move.name}", [creature.changed(moves=kept)])


def _reorder(content: Content, trainer: Trainer, creature: Creature, verb: Verb) -> Edit:
    party, name = (*trainer.party, "", ""), creature.name  # in front of nobody is last
    if verb == "party":
        require(creature.id in trainer.box, f"{name} is in the party already.")
        return Edit(f"Move {name} to the party", moved(content, creature.id, trainer, "party"))
    require(creature.id in trainer.party, f"{name} is not in the party.")
    if verb == "box":
        require(len(trainer.party) > 1, "Someone must stay in the party.")
        return Edit(f"Move {name} to the box", moved(content, creature.id, trainer, "box"))
    at = party.index(creature.id)
    before = {"lead": party[0], "earlier": party[max(0, at - 1)], "later": party[at + 2]}[verb]
    trainers = moved(content, creature.id, trainer, "party", before)
    require(bool(trainers), f"{name} is there already.")
    return Edit(f"Make {name} the lead" if verb == "lead" else f"Move {name} {verb} in the party", trainers)


def _trade(item: Item, trainer: Trainer, change: TeamChange) -> Edit:
    amount, held, buys = change.amount, trainer.bag.get(item.id, 0), change.verb == "buy"
    require(is_for_sale(item), "The shop does not deal in that.")
    require(amount > 0, "Choose at least one.")
    if buys:
        require(item.price * amount <= trainer.money, "There is not enough money for that.")
        require(held + amount <= limits.STAT, "The bag cannot hold so many.")
    else:
        require(amount <= held, "The bag does not hold so many.")
    label = f"{change.verb.capitalize()} {item.name} ×{amount:,} for {money(item.price * amount)}"
    return Edit(label, [traded(trainer, item, amount if buys else -amount, paid=True)])
