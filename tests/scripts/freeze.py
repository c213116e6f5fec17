"""Freezes files in today's format under tests/frozen, each with what this version reads from it.

Until the format is released, run it after each change: it overwrites a small campaign of each system.
At the release, run it with --release to add the fuller files, and write the folder's program.py.
"""

import argparse
import os
import random
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.battle.rulings import EndFight, SetTag
from dicebeast.battle.status import _NAMED
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.campaign.tables import FORMAT_VERSION, SUFFIX
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.journal import Entry
from dicebeast.content.records import Creature, Trainer
from dicebeast.systems import SYSTEMS, load_system
from helpers.battles.starters import random_step
from helpers.files.frozen_contents import FROZEN, frozen_files, store_contents, stored_contents
from scripts.freeze_release import LIBRARIES, freeze_fully

# A GIF of one pixel.
PICTURE = (
    b"GIF89a\x01\x00\x01\x00\x80\x00\x00\xff\xc8\x57\x00\x00\x00,\x00\x00\x00\x00\x01\x00\x01\x00\x00\x02\x02D\x01\x00;"
)
NICKNAME = "Zoë <3"


def freeze(path, system):
    """A renamed lead with a picture, a journal entry, a settled battle, and one paused with a step undone."""
    with Campaign.create(path, load_system(system)) as campaign:
        encounter = campaign.get(Encounter, FIRST_BATTLE)
        lead = campaign.get(Creature, campaign.get(Trainer, encounter.home.teams[0].trainer).party[0])
        lead = lead.changed(name=NICKNAME, picture=picture_id(PICTURE))
        campaign.apply(Edit("Freeze", [lead, Entry(note="It began to snow.")], pictures={lead.picture: PICTURE}))
        finished = campaign.battles.start(encounter, seed="frozen")
        finished.take(EndFight(winner=0), by_person=True)
        campaign.apply(Aftermath(campaign, finished).edit())

        paused = campaign.battles.start(encounter, seed="frozen")
        paused.set_controls(disguises={1: "Stranger"})
        paused.take(SetTag(0, "Muddy", on=True), by_person=True)
        chance = random.Random(1)
        while paused.state.round < 2:
            random_step(paused, chance)
        random_step(paused, chance)
        paused.go_to(paused.cursor - 1)


def main(release):
    folder = FROZEN / f"format-{FORMAT_VERSION}"
    if (folder / "program.py").exists():
        sys.exit(f"Format {FORMAT_VERSION} is released, so its files stay as they are.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        os.environ["DICEBEAST_DATA"] = data
        for system_id in SYSTEMS:
            freeze(_cleared(folder / f"{system_id}{SUFFIX}"), system_id)
            if release:
                freeze_fully(_cleared(folder / f"{system_id}-{LIBRARIES[system_id]}{SUFFIX}"), system_id)
        for path in frozen_files(folder):
            store_contents(path, Path(tempfile.mkdtemp(dir=data)))
    if release:
        print("No frozen campaign holds:", ", ".join(sorted(_left_out(folder))))


def _left_out(folder):
    """The kinds of record and the statuses that a later version could fail to read, unnoticed."""
    lacking = {kind for system in map(load_system, SYSTEMS) for kind in system.models} | _NAMED.keys()
    for contents in map(stored_contents, folder.glob(f"*{SUFFIX}")):
        steps = (step for battle in contents["battles"] for step in battle["steps"])
        lacking -= {*contents["records"], *(name for step in steps for holder in step["statuses"] for name in holder)}
    return lacking


def _cleared(path):
    path.unlink(missing_ok=True)
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", action="store_true")
    main(parser.parse_args().release)
