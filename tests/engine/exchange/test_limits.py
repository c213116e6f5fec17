"""Whatever a file holds, reading it succeeds or raises our own error, and does so within the limits."""

import io
import json
import subprocess
import sys
import zipfile
from contextlib import suppress
from functools import cache

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebeast import limits
from dicebeast.content.library import load_library
from dicebeast.content.records import Trainer
from dicebeast.errors import DicebeastError
from dicebeast.exchange.grids import grid_text
from dicebeast.exchange.paste_import import preview_paste
from dicebeast.exchange.showdown import write_paste
from dicebeast.exchange.sources import Paste, read_source
from dicebeast.exchange.table_import import paste_rows, preview_table
from dicebeast.exchange.tables import copy_rows, export_table, table_models
from dicebeast.exchange.team_file import TeamFile, preview_team_file, write_team_file
from dicebeast.systems import SYSTEMS, load_system

RULES = st.sampled_from(list(SYSTEMS))
CLASHES = st.sampled_from(["skip", "replace", "keep both"])
SCRAPS = [*'\n\t,;:"()[]/@=-%0 ²', "1e99", "9" * 5000, "—", "===", "Level: ", "(F)", "Flinch", "Mosslet", "Fire"]
TEXT = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=4), max_size=6).map("".join)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)


@cache
def starter(rules):
    return load_system(rules), load_library(load_system(rules), "starter")


def feed(rules, name, data, clash="skip"):
    system, content = starter(rules)
    with suppress(DicebeastError):
        source = read_source(system, name, data)
        if isinstance(source, TeamFile):
            preview = preview_team_file(system, content, source, clash, clash)
        elif isinstance(source, Paste):
            preview = preview_paste(system, content, source.text, source.name, clash)
        else:
            preview = preview_table(system, content, source[0], clash, new_types=clash == "replace")
        for record in preview.edit.put:
            assert system.models[record.kind].model_validate_json(record.model_dump_json()) == record


def spliced(draw, original, scraps):
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(original)))
        original = original[:at] + draw(scraps) + original[at + draw(st.integers(0, 8)) :]
    return original


@cache
def workbook(far_cell="B2"):
    book = openpyxl.Workbook()
    book.active.append(["name", "hp"])
    book.active["A2"], book.active[far_cell] = "Cub", 5
    book.save(out := io.BytesIO())
    return out.getvalue()


@given(RULES, st.sampled_from(["a.csv", "a.txt", "a.dicebeast-team"]), st.binary() | TEXT.map(str.encode))
def test_any_bytes(rules, name, data):
    feed(rules, name, data)


@given(st.data())
def test_a_damaged_workbook(data):
    feed("same", "a.xlsx", spliced(data.draw, workbook(), st.binary(max_size=8)))


@given(RULES, CLASHES, st.data())
def test_any_cells(rules, clash, data):
    system, content = starter(rules)
    model = data.draw(st.sampled_from(table_models(system)))
    rows = [line.split("\t") for line in copy_rows(system, content, model.kind, content.all(model)[:4]).splitlines()]
    for row in rows[1:]:
        place = data.draw(st.integers(0, len(row) - 1))
        row[place] = spliced(data.draw, row[place], TEXT)
    feed(rules, "a.csv", grid_text(rows, ",").encode(), clash)
    feed(rules, "a.csv", spliced(data.draw, export_table(system, content, model.kind), TEXT.map(str.encode)), clash)


@given(RULES, st.sampled_from(["species", "move", "item", "creature", "trainer", "condition"]), TEXT)
def test_any_clipboard(rules, kind, text):
    with suppress(DicebeastError):
        preview = paste_rows(*starter(rules), kind, text)
        assert preview.entries or preview.problems


@given(RULES, CLASHES, st.data())
def test_any_paste(rules, clash, data):
    system, content = starter(rules)
    text = write_paste(system, content, content.all(Trainer)[:1])
    feed(rules, "a.txt", spliced(data.draw, text, TEXT).encode(), clash)


@given(RULES, CLASHES, st.data())
def test_any_value_in_a_team_file(rules, clash, data):
    system, content = starter(rules)
    file = json.loads(write_team_file(system, content, content.all(Trainer)[0], {}.get))
    holder = data.draw(st.sampled_from([file, *(record for shelf in file["records"].values() for record in shelf)]))
    holder[data.draw(st.sampled_from(list(holder)))] = data.draw(JSON)
    feed(rules, "a.dicebeast-team", json.dumps(file).encode(), clash)


def too_big(path):
    with path.open("wb") as file:
        file.truncate(limits.IMPORT_BYTES + 1)


def unpacks_too_big(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("xl/worksheets/sheet1.xml", "")
        archive.infolist()[0].file_size = limits.UNPACKED_BYTES + 1


def far_cell_in_ods(path):
    cell = '<table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="1000"/>'
    sheet = f'<table:table-row table:number-rows-repeated="90000">{cell}</table:table-row>'
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="A">{sheet}</table:table>')


PAST_THE_LIMITS = {
    "big.csv": (too_big, "100 MB"),
    "packed.xlsx": (unpacks_too_big, "400 MB"),
    "far.xlsx": (lambda path: path.write_bytes(workbook("ALL99999")), "cells"),
    "far.ods": (far_cell_in_ods, "cells"),
    "long.csv": (lambda path: path.write_text("name,hp\n" + "a,1\n" * (limits.TABLE_ROWS + 9)), "rows"),
    "wide.csv": (lambda path: path.write_text("name" + ",x" * 500_000), "columns"),
    "open.csv": (lambda path: path.write_text('name,hp\n"a,1\nb,2'), "Row 2 has a quotation mark"),
    "deep.dicebeast-team": (lambda path: path.write_text('{"a":' * 200_000), "damaged"),
}
CAPPED = """
import resource, sys
from pathlib import Path
from dicebeast.errors import DicebeastError
from dicebeast.exchange.sources import open_source
from dicebeast.systems import load_system
resource.setrlimit(resource.RLIMIT_AS, (800_000_000, 800_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
for name in sys.argv[1:]:
    try:
        open_source(load_system("same"), Path(name))
        print("accepted")
    except DicebeastError as error:
        print(ascii(error))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_files_past_the_limits_are_refused_under_a_cap_on_memory_and_time(tmp_path):
    for name, (make, _) in PAST_THE_LIMITS.items():
        make(tmp_path / name)
    run = subprocess.run([sys.executable, "-c", CAPPED, *PAST_THE_LIMITS], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    for line, (_, cause) in zip(run.stdout.splitlines(), PAST_THE_LIMITS.values(), strict=True):
        assert cause in line


def test_a_picture_past_the_limit_is_refused(monkeypatch):
    system, content = starter("same")
    data = write_team_file(system, content, content.all(Trainer)[0].changed(picture="p"), lambda _: b"GIF89a" * 9)
    monkeypatch.setattr(limits, "PICTURE_BYTES", 50)
    with pytest.raises(DicebeastError, match="picture over the limit"):
        read_source(system, "a.dicebeast-team", data)


def test_progress_only_rises_and_can_cancel():
    system, content = starter("same")
    table = read_source(system, "a.csv", export_table(system, content, "species"))[0]
    shares = []
    preview_table(system, content, table, progress=lambda done, total: shares.append(done / total))
    assert shares == sorted(shares)
    assert 0.9 < shares[-1] <= 1

    def cancel(done, total):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        preview_table(system, content, table, progress=cancel)
