"""Differences from the games that the rulebooks intend. They are listed with their reason, and are no fault."""

import re

# The reason, the ids of the records (or none, for any), and a pattern for "scenario: difference".
INTENDED = [
    ("a formula's stat is the species' base stat", "strengthsap", "user, regains: "),
    (
        "SAME's stats are too coarse to show so small a change",
        "guardsplit powersplit",
        "damage taken: .*ours unchanged",
    ),
    ("a fainted creature is replaced between rounds", "healingwish lunardance", "is hit: |, hp: |damage taken"),
    (
        "a move that only harms cannot be aimed at an ally",
        "confuseray defog leechseed supersonic sweetkiss torment yawn",
        "^at an ally: ",
    ),
    ("no creature in the games lacks an ability", "trace", "user, ability: games trace, ours nothing"),
    ("it doubles the stages, where the games doubled their effect", "simple", r"stage: games (-1|2), ours (-2|4)"),
    ("a sleeper wakes as its last lost turn ends", "earlybird rest", "condition: games sleep, ours nothing"),
    ("the rulebooks' confusion outlasts a switch", "", r"switches: round [3-9], .*confused: games nothing, ours True"),
    (
        "a critical adds damage, and ignores no stage or screen",
        "",
        r"(a 20|criticals|to hit): .*games unchanged, ours down",
    ),
    ("there are no PP", "grudge spite eeriespell trumpcard", r"uses: games wait|is hit: games nothing|damage taken"),
    ("a creature with no move left does nothing, and does not struggle", "", "games struggle, ours nothing"),
    ("a move that is sure to fail cannot be chosen", "fakeout firstimpression lastresort", "user, uses: games X|order"),
    ("the log names it again as it strikes", "bide", "user, uses: games nothing, ours X"),
    ("it strikes in nobody's turn", "doomdesire futuresight", r"(is hit: games \d.*ours nothing|loses: games nothing)"),
    ("a power of 1 converts to more than nothing", "crushgrip wringout hardpress", "^knockout: "),
]


def reason_for(record_id, line):
    for reason, records, pattern in INTENDED:
        if (not records or record_id in records.split()) and re.search(pattern, line):
            return reason
    return None
