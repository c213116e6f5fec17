"""Items that change their holder's form: Mega Stones, orbs, plates and the rest."""

from collections.abc import Iterable

from dicebeast.content.fields import Named
from dicebeast.effects.outcomes.identity import ChangeForm
from dicebeast.effects.outcomes.modifiers import Trait
from dicebeast.effects.tests.creature import Fact, IsSpecies
from dicebeast.videogame.sheets import VideoItem
from libraries.items.parts import OWN_MOVE, item
from libraries.rules import when
from libraries.source import Source, slug
from libraries.species import item_forms

FITS = Fact(fact="has a form that its item unlocks")
KEPT = when("always", FITS, Trait(trait="cannot lose its item"))
ON_ENTERING = when("enters", FITS, ChangeForm(), order=-9)
FIRST_OF_ITS_TEAM = Fact(fact="has a teammate who has Mega Evolved", negated=True)
WILLING = Fact(fact="was told not to Mega Evolve", negated=True)
MEGA_EVOLUTION = when("starts the round", OWN_MOVE, FITS, FIRST_OF_ITS_TEAM, WILLING, ChangeForm(), order=-9)


def with_form_items(source: Source, records: Iterable[Named]) -> Iterable[Named]:
    """The records, with a change of form added to the items that bring one, and the items that do nothing else."""
    found = {(record.kind, record.id): record for record in records}
    megas = {name: "Mega" in source.pokedex[form]["forme"] for _, form, name in item_forms(source)}
    for name, mega in megas.items():
        key = VideoItem.kind, slug(name)
        plain = found.get(key) or item(name, price=10_000, tags=("mega stone",) * mega)
        assert isinstance(plain, VideoItem)
        rules = (MEGA_EVOLUTION if mega else ON_ENTERING, *plain.rules, KEPT)
        if not mega:  # a creature's sheet may already be of such a form
            forms = tuple(form for _, form, giver in item_forms(source) if giver == name)
            rules += (when("always", IsSpecies(species=forms), *KEPT.then),)
        found[key] = plain.changed(rules=rules)
    return found.values()
