"""The held items of `gen4` and `modern`, and the conditions that only they give."""

from collections.abc import Sequence

from dicebeast.content.fields import Named
from dicebeast.videogame.sheets import VideoSpecies
from libraries.items import berries, boosters, equipment, forms, single_use
from libraries.source import Source


def derive_items(source: Source, species: Sequence[VideoSpecies]) -> list[Named]:
    modern = source.generation > 4
    records = [
        *berries.berries(modern),
        *boosters.boosters(modern, species),
        *equipment.equipment(modern),
        *single_use.single_use(modern),
    ]
    return sorted(forms.with_form_items(source, records), key=lambda record: (record.kind, record.id))
