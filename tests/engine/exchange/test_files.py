"""An export replaces an older file whole, or not at all."""

import errno
from pathlib import Path

import pytest

from dicebeast.exchange.files import write_file
from dicebeast.exchange.preview import ExchangeError


@pytest.fixture
def older(tmp_path):
    path = tmp_path / "Species.csv"
    path.write_bytes(b"older")
    return path


def files_beside(path):
    return {each.name: each.read_bytes() for each in path.parent.iterdir()}


def test_an_export_replaces_the_older_file_and_leaves_no_other(older):
    write_file(older, b"newer")
    assert files_beside(older) == {"Species.csv": b"newer"}


def test_a_disk_that_fills_halfway_leaves_the_older_file_whole(older, monkeypatch):
    def fill_the_disk(path, data):
        with path.open("wb") as file:
            file.write(data[:2])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(ExchangeError, match=r"Species\.csv” could not be written: No space left"):
        write_file(older, b"newer")
    assert files_beside(older) == {"Species.csv": b"older"}


def test_a_file_that_excel_has_locked_is_left_whole(older, monkeypatch):
    def refuse(draft, path):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(ExchangeError, match=r"Species\.csv” could not be written: Access is denied"):
        write_file(older, b"newer")
    assert files_beside(older) == {"Species.csv": b"older"}
