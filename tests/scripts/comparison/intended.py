"""Differences from the games that the rulebooks intend. They are listed with their reason, and are no fault."""

import re

# The reason, the ids of the records (or none, for any), and a pattern for "scenario: difference".
INTENDED = []


def reason_for(record_id, line):
    for reason, records, pattern in INTENDED:
        if (not records or record_id in records.split()) and re.search(pattern, line):
            return reason
    return None
