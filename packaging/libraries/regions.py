"""The places of the four regions, with their wild tables at the games' levels."""

import csv
import re
from collections import Counter
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from dicebeast.content.encounter import Backdrop
from dicebeast.content.place import Place, WildRow, WildTable
from dicebeast.words import capitalised, folded, natural_order

# Derived from PokéAPI's tables. Its notice is in the licences, as 2-library-data.txt.
ROUTES = Path(__file__).with_name("routes.csv")
_METHODS = ("walking", "surfing", "old rod", "good rod", "super rod")
_BACKDROPS: dict[Backdrop, str] = {
    "snow": r"\bIce|Snowpoint|Acuity|Route 21[67]",
    "forest": r"Forest|Woods|Bush|Marsh|Garden",
    "cave": r"Cave|Tunnel|Mt\.|Mountain|Chamber|Victory Road|Well|Mine|Gate|Ruins|Underpass|Hideout|Falls|Den|Fiery"
    r"|Ravaged|Seafoam|Whirl|Iron Island",
    "dusk": r"Tower|Mansion|Chateau|Pillar",
    "city": r"City|Town|Power Plant|Ironworks|New Mauville",
    "shore": r"Sea |Lake|Beach|Island|Ship",
}
_AREAS = {
    "1fsmall room": "1F small room",
    "backsmall room": "Back, small room",
    "neacro bike area": "North-east",
    "nwmach bike area": "North-west",
    "se": "South-east",
    "sw": "South-west",
    "0 9 different unown caught": "With up to 9 Unown caught",
    "10 25 different unown caught": "With 10 to 25 Unown caught",
    "26 plus different unown caught": "With 26 Unown caught",
}
_UPPER_CASE = r"\bb?\d+f\b|\b[a-i]$"
_TITLE_CASE = r"\w+ (city|town)\b|team rocket|galactic|\broute\b"

Line = dict[str, str]


def derive_regions(species: dict[int, str]) -> dict[str, list[Place]]:
    """The places of each region. `species` has the id of each Pokédex number."""
    with ROUTES.open(encoding="utf-8", newline="") as file:
        lines = sorted(csv.DictReader(file), key=_order)
    places = {key: list(own) for key, own in groupby(lines, itemgetter("region", "place"))}
    uses = Counter(name for _, name in places)
    regions: dict[str, list[Place]] = {}
    for (region, name), own in places.items():
        tables = tuple(
            WildTable(method=capitalised(method), area=_area(area), rows=tuple(_row(line, species) for line in rows))
            for (area, method), rows in groupby(own, itemgetter("part", "method"))
        )
        place = Place(
            id=f"{folded(region)}-{folded(name)}",
            name=f"{name} ({region})" if uses[name] > 1 else name,
            region=region,
            backdrop=_backdrop(name, tables),
            tables=tables,
        )
        regions.setdefault(region, []).append(place)
    return regions


def _order(line: Line) -> tuple[object, ...]:
    """Routes come before the other places, and walking before the other ways."""
    place = line["place"].removeprefix("Sea ")
    where = line["region"], not place.startswith("Route"), natural_order(place)
    return *where, line["method"] != "walking", natural_order(line["part"]), _METHODS.index(line["method"])


def _row(line: Line, species: dict[int, str]) -> WildRow:
    lowest, highest = int(line["lowest_level"]), int(line["highest_level"])
    return WildRow(species=species[int(line["number"])], weight=int(line["percent"]), lowest=lowest, highest=highest)


def _area(part: str) -> str:
    part = re.sub(_UPPER_CASE, lambda found: found[0].upper(), _AREAS.get(part, part))
    return capitalised(re.sub(_TITLE_CASE, lambda found: found[0].title(), part))


def _backdrop(name: str, tables: tuple[WildTable, ...]) -> Backdrop:
    usual: Backdrop = "meadow" if tables[0].method == "Walking" else "shore"
    return next((backdrop for backdrop, words in _BACKDROPS.items() if re.search(words, name)), usual)
