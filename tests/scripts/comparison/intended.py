"""Differences from the games that the rulebooks intend. They are listed with their reason, and are no fault."""

import re

# The reason, the ids of the records (or none, for any), and a pattern for "scenario: difference".
INTENDED = [
    ("an effect's formula reads the species' base stat, not the creature's", "strengthsap", "user, regains: "),
    ("a fainted creature is replaced between rounds", "healingwish lunardance", "(reserve|partner), |damage taken"),
    ("a creature here can have no ability, which Trace cannot copy", "", "user, ability: games trace, ours nothing"),
    (
        "here it doubles the number of stages, and in the games their effect",
        "simple",
        r"stage: games (-?1|2), ours (-?2|4)",
    ),
    ("a sleeper wakes as its last lost turn ends", "earlybird rest", "condition: games sleep, ours nothing"),
    (
        "the rulebooks' confusion outlasts a switch",
        "",
        r"(switches|suffers confuseray): round [3-9], .*confused: games nothing, ours True",
    ),
    (
        "a critical adds damage, and ignores no stage or screen",
        "",
        r"(a 20|criticals|to hit): .*games unchanged, ours down",
    ),
    (
        "moves have no PP to run out of",
        "grudge spite eeriespell trumpcard",
        r"uses: games wait|is hit: games nothing|damage taken",
    ),
    ("a creature with no usable move is not forced to Struggle", "", "games struggle, ours nothing"),
    ("a random choice falls differently", "metronome conversion conversion2 assist sleeptalk", "uses: |types: "),
    ("friendship is taken to be whatever suits the move best", "frustration", "^knockout: |damage taken"),
    (
        "damage that goes by level in the games is a share of the user's HP here",
        "psywave nightshade seismictoss",
        "^foe low: |^foe's berry: ",
    ),
    ("Showdown skips a multiplier on a fractional accuracy", "gravity", "stages: .*accuracy: games unchanged"),
    ("a random choice falls differently", "acupressure moody starfberry", " stage: "),
    (
        "any holder may use it, where the games ask for a special form",
        "battlebond embodyaspectcornerstone embodyaspecthearthflame embodyaspectteal embodyaspectwellspring",
        "stage: games nothing",
    ),
    (
        "damage is on another scale, so the substitute breaks at another time",
        "substitute shedtail",
        r"round [3-9].*is hit|damage taken",
    ),
    ("a small change is lost in rounding", "gyroball electroball guardsplit powersplit", "damage taken.*unchanged"),
    ("a small change is lost in rounding", "superfang naturesmadness ruination", "^knockout: .*ours last"),
    ("a move on several targets is no weaker", "memento", "partner, damage taken: games up"),
    ("in SAME, doubling damage adds only 4", "iceball rollout", "^twice, then switches: round 5"),
    (
        "a creature with no usable move is not forced to Struggle",
        "imprison",
        "^doubles: .*user, damage taken",
    ),
    ("the order of turns is settled as the round starts", "speedswap", "round 1, all, order"),
    ("no creature stands opposite another here, so it copies the first foe", "imposter", "all, order"),
    ("it drains before poison acts", "leechseed", "status moves: round 4, user, regains"),
    (
        "poison costs the HP that the rulebooks say, not the games' share",
        "",
        r"^(knockout|foe low): .*condition: games nothing, ours (bad )?poison",
    ),
    ("poison costs the HP that the rulebooks say, not the games' share", "lansatberry micleberry", "^hazards: .*item"),
    ("a tie on Speed is broken by another roll", "transform", "^at an ally: .*order"),
    ("in SAME, halving damage takes off only 4", "multiscale shadowshield terashell", "^a huge blow: "),
    ("the scenario gives it less HP here, so that one blow can fell it", "innardsout", "^a huge blow: .*foe, loses"),
    ("Showdown applies it after the comparison has read the accuracy", "micleberry", "accuracy: games unchanged"),
    ("a small change is lost in rounding", "quickpowder", "^the partner faints: .*order"),
    (
        "damage is on another scale, so HP differs by the time that it acts",
        "saltcure sappyseed",
        "games hurt, ours last|^foe low: .*regains",
    ),
    ("poison costs the HP that the rulebooks say, not the games' share", "mortalspin", "^foe's berry: round 2"),
    ("damage is on another scale, so HP differs by the time that it acts", "micleberry", "^can evolve: .*item"),
    (
        "damage is on another scale, so HP differs by the time that it acts",
        "thundercage shedshell",
        "round [4-7], .*hp: games fainted",
    ),
    (
        "damage is on another scale, so HP differs by the time that it acts",
        "schooling shieldsdown",
        "^a huge blow: |^down to half: .*form",
    ),
    ("any holder may use it, where the games ask for a special form", "terashell zygardite", "games unchanged|form: "),
    ("the scenarios' typeless creatures share a type in Showdown", "synchronoise", r"^(?!.*types: ).*is hit: games \d"),
    ("a power of 1 still does real damage on SAME's scale", "crushgrip wringout hardpress", "^knockout: "),
]


def reason_for(record_id, line):
    for reason, records, pattern in INTENDED:
        if (not records or record_id in records.split()) and re.search(pattern, line):
            return reason
    return None
