"""The video games' regions, whose places a campaign can add. Their files hold the games' levels."""

import json
from functools import cache
from typing import Any

from dicebeast.battle.system import System
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.library import FOLDER
from dicebeast.content.place import Place
from dicebeast.content.records import Species
from dicebeast.content.references import remapped
from dicebeast.words import folded

REGIONS = ("Kanto", "Johto", "Hoenn", "Sinnoh")


def regions_for(system: System, content: Content) -> list[str]:
    """The regions of whose species the campaign has most."""
    if "gen4" not in system.libraries:
        return []
    known = _species_ids(content).keys()
    return [region for region in REGIONS if 2 * len(_species_of(region) & known) > len(_species_of(region))]


def places_lacking(content: Content, region: str) -> list[Place]:
    """The region's places that the campaign has neither renamed nor under the same name."""
    names = {folded(place.name) for place in content.all(Place)}
    lacking = (each for each in _stored(region) if not content.find(Place, each["id"]))
    return [Place.model_validate(each) for each in lacking if folded(each["name"]) not in names]


def add_region(system: System, content: Content, region: str) -> Edit:
    """Adds what the campaign lacks of a region, in its own strengths and without the species that it lacks."""
    known = _species_ids(content)
    ids = {(Species.kind, each): known.get(each) for each in _species_of(region)}
    places = (remapped(place, ids) or place for place in places_lacking(content, region))
    return Edit(f"Add {region}", [_in_own_strengths(system, content, place) for place in places])


def _in_own_strengths(system: System, content: Content, place: Place) -> Place:
    def own(level: int | None) -> int | None:
        return None if level is None else system.foe_strength(level, content)

    tables = (
        table.changed(rows=[row.changed(lowest=own(row.lowest), highest=own(row.highest)) for row in table.rows])
        for table in place.tables
    )
    return place.changed(tables=list(tables))


def _species_ids(content: Content) -> dict[str, str]:
    """The campaign's species by the ids that the libraries would give them, which are their names, folded."""
    species = content.all(Species)
    return {folded(each.name): each.id for each in species} | {each.id: each.id for each in species}


@cache
def _species_of(region: str) -> frozenset[str]:
    return frozenset(row["species"] for place in _stored(region) for table in place["tables"] for row in table["rows"])


def _stored(region: str) -> Any:
    return json.loads((FOLDER / "regions" / f"{region.lower()}.json").read_bytes())[Place.kind]
