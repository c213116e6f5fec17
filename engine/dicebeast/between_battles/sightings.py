"""The species that the party has seen and caught. It is for players, so it holds nothing that they have not met."""

from collections.abc import Iterable
from typing import NamedTuple

from dicebeast.battle.battle import Battle
from dicebeast.battle.state import Fighter
from dicebeast.battle.view_model import Look, look_of
from dicebeast.content.collection import Content
from dicebeast.content.party import players
from dicebeast.content.records import Species
from dicebeast.content.settlement import Settlement
from dicebeast.content.teams import creatures_of


class Sighting(NamedTuple):
    """All that players are told of a species. Every field is listed here, so the GM's notes cannot slip in."""

    name: str
    number: int | None
    types: tuple[str, ...]
    look: Look
    caught: bool  # it is, or once was, in a player's team


def sightings(content: Content, can_catch: bool = True) -> list[Sighting]:
    """The species that the party has met, by number. In a system with no captures, only foes are listed."""
    settlements = content.all(Settlement)
    caught = {species for each in settlements for species in each.kept}
    caught |= {each.species for player in players(content) for each in creatures_of(content, player.party + player.box)}
    caught = caught if can_catch else set()
    met = caught | {species for each in settlements for species in each.seen}
    found = (
        Sighting(species.name, species.number, species.types, look_of(species), key in caught)
        for key in met
        if (species := content.find(Species, key))
    )
    return sorted(found, key=lambda each: (each.number is None, each.number or 0, each.name.casefold()))


def tally(found: Iterable[Sighting], can_catch: bool) -> str:
    caught = [each.caught for each in found]
    return f"{len(caught):,} seen, {sum(caught):,} caught" if can_catch else f"{len(caught):,} met"


def sightings_title(can_catch: bool) -> str:
    return "Seen and caught" if can_catch else "Foes met"


def met_in(content: Content, battle: Battle) -> tuple[set[str], set[str]]:
    """The species that the party saw in a battle, and those that fought for it. Both are empty if it was not there."""
    setup, party = battle.setup, {trainer.id for trainer in players(content)}
    fighters = battle.state.fighters
    own = [fighter for fighter in fighters if setup.teams[fighter.team].trainer in party]
    others = [fighter for fighter in fighters if fighter not in own and _showed_itself(battle, fighter)] if own else []
    # One that was only lent to a player for the fight is seen, and not theirs.
    lent = [fighter for fighter in own if not setup.entrants[fighter.id].own and _showed_itself(battle, fighter)]
    kept = {setup.species(fighter.id).id for fighter in own if setup.entrants[fighter.id].own}
    return {setup.species(fighter.id).id for fighter in (*others, *lent)}, kept


def _showed_itself(battle: Battle, fighter: Fighter) -> bool:
    """Whether the fighter took the field, and had no disguise when the battle was settled."""
    controls = battle.controls
    return fighter.seen is not None and not (
        controls.disguises.get(fighter.id) or controls.secrets[fighter.side].disguise
    )
