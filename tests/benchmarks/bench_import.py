"""How the time to import a species table grows with its rows. Linear growth keeps the time per row level."""

import tempfile
from pathlib import Path
from time import perf_counter

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Species
from dicebeast.exchange.sources import read_source
from dicebeast.exchange.table_import import preview_table
from dicebeast.exchange.tables import export_table
from dicebeast.systems import load_system

SYSTEM = load_system("same")


def table_of(rows):
    """The modern library's species, learnsets and all, over and over under new names."""
    library = load_library(SYSTEM, "modern")
    models = library.all(Species)
    alone = {"evolutions": (), "forms": ()}
    species = (models[n % len(models)].changed(id=f"s{n}", name=f"Beast {n}", **alone) for n in range(rows))
    others = (record for record in library if record.kind != "species")
    return export_table(SYSTEM, Content([*others, *species]), "species")


def measure(rows, folder):
    data = table_of(rows)
    with Campaign.create(folder / f"{rows}.dicebeast", SYSTEM, library="modern") as campaign:
        content = Content(campaign)
        start = perf_counter()
        table = read_source(SYSTEM, "species.csv", data)[0]
        read = perf_counter()
        preview = preview_table(SYSTEM, content, table)
        previewed = perf_counter()
        campaign.apply(preview.edit)
        saved = perf_counter()
    assert len(preview.ready) == rows
    print(
        f"{rows:>6,} rows: read {read - start:5.2f} s, preview {previewed - read:5.2f} s, "
        f"save {saved - previewed:5.2f} s; {1000 * (saved - start) / rows:.2f} ms a row"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for rows in (1_200, 4_000, 12_000):
            measure(rows, Path(folder))
