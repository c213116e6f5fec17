"""Opening a huge campaign in the window, against a `modern` one with no battles (target: within 2x)."""

import os
import statistics
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from dicebeast.battle.battle import Battle
from dicebeast.battle.build_setup import build_setup
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Species, Trainer
from dicebeast.systems import load_system
from dicebeast_desktop.shell.app import Application

RUNS = 7


def swell(campaign, species=12_000, trainers=300, battles=1000):
    own = campaign.all(Species)
    copies = enumerate(islice(cycle(own), species - len(own)))
    records = [each.changed(id=f"copy {n}", name=f"{each.name} {n}") for n, each in copies]
    for n in range(trainers - len(campaign.all(Trainer))):
        party = [campaign.system.make_creature(campaign, each, 10) for each in own[n : n + 6]]
        records += [*party, campaign.system.models["trainer"](name=f"Trainer {n}", party=[c.id for c in party])]
    campaign.apply(Edit("Swell", records))

    played = Battle(campaign.system, build_setup(campaign.system, campaign, campaign.get(Encounter, FIRST_BATTLE)))
    played.set_controls(players=("greedy", "greedy"), seed="1")
    while action := played.automatic_action():
        played.take(action)
    for _ in range(battles):
        campaign.battles.begin(played.setup, played.controls).write(1, played.store.steps(1, played.length))


def seconds_to_open(app, path):
    """Until the first paint, and until the file is copied and checked."""
    start = time.perf_counter()
    app.window.open_campaign(path)
    app.window.repaint()
    painted = time.perf_counter() - start
    app.window.workspace.controller.campaign.database.check_file()
    ready = time.perf_counter() - start
    app.window.close_campaign()
    app.processEvents()
    path.touch()  # so that the next opening has its backup to make too
    return painted, ready


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEBEAST_DATA"] = folder
        small, huge = (Path(folder) / f"{name}.dicebeast" for name in ("modern", "huge"))
        Campaign.create(small, load_system("same"), library="modern").close()
        with Campaign.create(huge, load_system("same"), library="modern") as campaign:
            swell(campaign)
        app = Application(Path(folder) / "settings.ini")
        app.window.show()
        runs = [(*seconds_to_open(app, small), *seconds_to_open(app, huge)) for _ in range(RUNS)]
        usual, _, large, ready = (statistics.median(times) * 1000 for times in zip(*runs, strict=True))
        size = huge.stat().st_size / 1e6
        print(f"modern: {usual:.0f} ms; huge ({size:.0f} MB): {large:.0f} ms; {large / usual:.2f}x (target: within 2x)")
        print(f"The huge one's records and battles can be read after {ready:.0f} ms.")


if __name__ == "__main__":
    main()
