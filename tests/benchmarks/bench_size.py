"""The room that battles and backups take, how long a backup holds up an edit, and a reader's memory.

It needs about 5 GB in the temporary folder.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import psutil

from dicebeast import Battle, Campaign, Edit, Encounter, Lineup, Recruit, Species, Team, load_system
from dicebeast.campaign.backups import backup, backups_of, folder_for
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.journal import Entry

WEEKS, BATTLES_A_WEEK = 104, 3
MOST_ROUNDS = 100  # two computer players may never finish
MB = 1_000_000


def megabytes(path):
    return sum(each.stat().st_size for each in (path, *path.rglob("*")) if each.is_file()) / MB


def fight(campaign, chance):
    """Six random species a side at level 20, played by the computer in memory and then saved."""

    def side():
        recruits = [Recruit(species=each.id, strength=20) for each in chance.sample(campaign.all(Species), 6)]
        return Lineup(teams=[Team(recruits=recruits, player="greedy")])

    saved = campaign.battles.start(Encounter(name="Gym", home=side(), away=side()), seed=str(chance.random()))
    played = Battle(campaign.system, saved.setup, saved.controls)
    while played.state.round <= MOST_ROUNDS and (action := played.automatic_action()):
        played.take(action)
    saved.write(1, played.store.steps(1, played.length))
    return played.length


def add_pictures(campaign, chance, total, each=2 * MB):
    """Noise, which like a real picture does not compress."""
    for species in [species for species in campaign.all(Species) if not species.picture][: total * MB // each]:
        data = chance.randbytes(each)
        campaign.apply(Edit("Picture", [species.changed(picture=picture_id(data))], pictures={picture_id(data): data}))


def battle_sizes(path, chance):
    with Campaign.create(path, load_system("same"), library="gen4") as campaign:
        empty = megabytes(campaign.path)
        steps = [fight(campaign, chance) for _ in range(WEEKS * BATTLES_A_WEEK)]
        size = megabytes(campaign.path)
    print(f"A battle of {sum(steps) / len(steps):.0f} steps: {1000 * (size - empty) / len(steps):.0f} kB (target: 100)")
    print(f"{len(steps)} battles: {size:.1f} MB (target: 25)")


def two_years_of_backups(plain, path, chance):
    """The same battles again, in a campaign with pictures, with a backup each week."""
    with Campaign.open(plain) as source, Campaign.create(path, source.system, library="gen4") as campaign:
        add_pictures(campaign, chance, 500)
        for week in range(WEEKS):
            for number in range(BATTLES_A_WEEK):
                battle = source.battles.open(1 + week * BATTLES_A_WEEK + number)
                campaign.battles.begin(battle.setup, battle.controls).write(1, battle.store.steps(1, battle.length))
            with patch.object(backup, "datetime", wraps=datetime) as clock:
                clock.now.return_value = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(weeks=week)
                campaign.database.back_up()
    size, room = megabytes(path), megabytes(folder_for(path))
    print(f"{len(backups_of(path))} backups of {size:.0f} MB: {room:.0f} MB, {room / size:.2f}x (target: under 3x)")


def waits_during_a_backup(path, chance, more_pictures):
    """The first backup of a file, which reads all of it."""
    with Campaign.open(path) as campaign:
        add_pictures(campaign, chance, more_pictures, 5 * MB)
    path = path.rename(path.with_stem(f"{path.stem}+"))
    if hasattr(os, "sync"):
        os.sync()
    with Campaign.open(path) as campaign, ThreadPoolExecutor(1) as thread:
        campaign.apply(Edit("Write", [Entry(note="Warming up.")]))
        waits, began, backing_up = [], time.perf_counter(), thread.submit(campaign.database.back_up)
        while not backing_up.done():
            start = time.perf_counter()
            campaign.apply(Edit("Write", [Entry(note="Snow.")]))
            waits.append(1000 * (time.perf_counter() - start))
            time.sleep(0.02)
        backing_up.result()
    print(
        f"{len(waits)} edits in the {time.perf_counter() - began:.1f} s of backing up {megabytes(path):.0f} MB: "
        f"the longest {max(waits):.0f} ms (target: 100)"
    )
    return path


def readers_memory(path):
    for command in (["export", path, "species", path.with_suffix(".csv")], ["odds", path, "Bulbasaur", "Charmander"]):
        process, peak = (
            psutil.Popen([sys.executable, "-m", "dicebeast_desktop", *command], stdout=subprocess.DEVNULL),
            0,
        )
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.002)
        assert process.returncode == 0
        print(f"`{command[0]}` on {megabytes(path):.0f} MB: {peak / MB:.0f} MB of memory (target: 120)")


def main(folder):
    os.environ["DICEBEAST_DATA"] = str(folder / "data")
    chance, plain, path = random.Random(1), folder / "Plain.dicebeast", folder / "Pictures.dicebeast"
    battle_sizes(plain, chance)
    two_years_of_backups(plain, path, chance)
    for more_pictures in (180, 500):
        # In a process of its own, where the garbage collector does not stop to look through all those battles.
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            path = fresh.submit(waits_during_a_backup, path, random.Random(more_pictures), more_pictures).result()
    readers_memory(path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
