import subprocess
import sys

import pytest

from dicebeast.campaign.campaign import Campaign
from dicebeast.errors import DicebeastError
from dicebeast_desktop.cli import main, qt_check


def dicebeast(*args, before=()):
    command = [sys.executable, *before, "-m", "dicebeast_desktop", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_smoke_test(tmp_path):
    """The build runs it in every system, and test_battle_page.py plays each one's battle from source."""
    done = dicebeast("--smoke-test", tmp_path / "fight.png", "--rules", "coin")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "fight.png").read_bytes().startswith(b"\x89PNG")


def test_new_takes_a_preset_and_house_rules(tmp_path):
    path = tmp_path / "Île.dicebeast"
    rules = ["--preset", "as-written", "--set", "type_step=2", "--set", "sleep_knocks_out=on"]
    assert main(["new", str(path), "--rules", "same", *rules]) == 0
    with Campaign.open(path) as campaign:
        options = campaign.one(campaign.system.models["options"])
    assert (options.damage_offset, options.type_step, options.sleep_knocks_out) == (0, 2, True)


@pytest.mark.parametrize(
    ("extra", "why"),
    [
        (["--rules", "same", "--set", "luck=1"], "no option “luck”"),
        (["--rules", "same", "--set", "type_step=lots"], "cannot be “lots”"),
        (["--rules", "coin", "--library", "gen4"], "no library “gen4”"),
    ],
)
def test_a_failure_is_one_sentence_and_leaves_no_file(extra, why, tmp_path, capsys):
    assert main(["new", str(tmp_path / "a.dicebeast"), *extra]) == 1
    error = capsys.readouterr().err
    assert (why in error, error.count("\n"), list(tmp_path.iterdir())) == (True, 1, [])


def test_new_loads_neither_qt_nor_alembic(tmp_path):
    done = dicebeast("new", tmp_path / "a.dicebeast", "--rules", "same", before=["-X", "importtime"])
    assert (done.returncode, "PySide6" in done.stderr, "alembic" in done.stderr) == (0, False, False)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lacks Qt's system libraries.")
def test_a_missing_system_library_names_its_package(monkeypatch):
    monkeypatch.setitem(qt_check.ALWAYS, "libabsent.so.1", "libabsent1")
    with pytest.raises(DicebeastError, match=r"sudo apt install libabsent1$"):
        qt_check.check_qt_can_start()
