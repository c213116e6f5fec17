"""Every file that a release saved opens whole in every later one, and its programs still run."""

import subprocess
import sys
from itertools import islice

import pytest

from dicebeast.campaign.tables import FORMAT_VERSION
from dicebeast.systems import SYSTEMS
from helpers.files.frozen_contents import FROZEN, contents_of, differences, frozen_files, stored_contents

CAMPAIGNS = sorted(FROZEN.glob("*/*.dicebeast"))


def name(path):
    return f"{path.parent.name}-{path.name}"


def test_every_format_is_frozen_and_todays_in_every_system():
    assert {path.parent.name for path in CAMPAIGNS} == {f"format-{n}" for n in range(1, FORMAT_VERSION + 1)}
    assert {path.stem for path in CAMPAIGNS if path.parent.name == f"format-{FORMAT_VERSION}"} >= set(SYSTEMS)


@pytest.mark.parametrize("frozen", frozen_files(FROZEN), ids=name)
def test_it_opens_whole_and_its_paused_battles_play_on_as_they_did(frozen, tmp_path):
    assert list(islice(differences(stored_contents(frozen), contents_of(frozen, tmp_path)), 10)) == []


@pytest.mark.parametrize("program", sorted(FROZEN.glob("*/program.py")), ids=name)
def test_a_program_written_against_a_release_still_runs(program):
    run = subprocess.run([sys.executable, program], capture_output=True, text=True, timeout=300)
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize(
    ("found", "count"),
    [({"hp": [3], "new": 1}, 0), ({"hp": [4]}, 1), ({"hp": [3, 3]}, 1), ({"hp": []}, 1), ({}, 1)],
)
def test_only_a_new_field_is_no_difference(found, count):
    assert len(list(differences({"hp": [3]}, found))) == count
