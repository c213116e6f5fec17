from pathlib import Path

import pytest

from dicebeast.campaign.faults import Damaged
from dicebeast.campaign.stored_records import StoredRecords
from dicebeast.content.journal import Entry


def test_a_record_is_parsed_only_when_it_is_needed_and_only_once():
    snow = Entry(id="snow", note="Snow.")
    records = StoredRecords(Entry, {"garbled": "{", "snow": snow.model_dump_json()}, Path("League.dicebeast"))
    assert (list(records), "garbled" in records, records.get("absent")) == (["garbled", "snow"], True, None)
    assert records["snow"] == snow
    assert records["snow"] is records["snow"]
    for read in (records.values, lambda: records.get("garbled"), lambda: dict(records.items())):
        with pytest.raises(Damaged, match="League"):
            read()
    del records["garbled"]
    assert list(records.values()) == [snow]
