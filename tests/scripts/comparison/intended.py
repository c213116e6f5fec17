"""Differences from the games that the rulebooks intend. They are listed with their reason, and are no fault."""

import re

# The reason, the ids of the records (or none, for any), and a pattern for "scenario: difference".
INTENDED = [
    ("a formula's stat is the species' base stat", "strengthsap", "user, regains: "),
    ("a fainted creature is replaced between rounds", "healingwish lunardance", "(reserve|partner), |damage taken"),
    ("no creature in the games lacks an ability", "", "user, ability: games trace, ours nothing"),
    ("it doubles the stages, where the games doubled their effect", "simple", r"stage: games (-?1|2), ours (-?2|4)"),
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
    ("there are no PP", "grudge spite eeriespell trumpcard", r"uses: games wait|is hit: games nothing|damage taken"),
    ("a creature with no move left need not struggle", "", "games struggle, ours nothing"),
    ("a random choice falls differently", "metronome conversion conversion2 assist sleeptalk", "uses: |types: "),
    ("friendship is at its best for the move", "frustration", "^knockout: |damage taken"),
    ("damage by level is a share of the user's HP", "psywave nightshade seismictoss", "^foe low: |^foe's berry: "),
    ("Showdown skips a multiplier on a fractional accuracy", "gravity", "stages: .*accuracy: games unchanged"),
    ("a random choice falls differently", "acupressure moody starfberry", " stage: "),
    (
        "any holder may use it, where the games ask for a special form",
        "battlebond embodyaspectcornerstone embodyaspecthearthflame embodyaspectteal embodyaspectwellspring",
        "stage: games nothing",
    ),
    (
        "hits are of other sizes, so it breaks at another time",
        "substitute shedtail",
        r"round [3-9].*is hit|damage taken",
    ),
    ("a small change is lost in rounding", "gyroball electroball guardsplit powersplit", "damage taken.*unchanged"),
    ("a small change is lost in rounding", "superfang naturesmadness ruination", "^knockout: .*ours last"),
    ("a move on several targets is no weaker", "memento", "partner, damage taken: games up"),
    ("in SAME each doubling is only +4", "iceball rollout", "^twice, then switches: round 5"),
    (
        "a creature with no move left need not struggle",
        "imprison",
        "^doubles: .*user, damage taken",
    ),
    ("the order of turns is settled as the round starts", "speedswap", "round 1, all, order"),
    ("places do not face each other, so it copies the first foe", "imposter", "all, order"),
    ("it drains before poison acts", "leechseed", "status moves: round 4, user, regains"),
    ("poison costs the rulebooks' HP", "", r"^(knockout|foe low): .*condition: games nothing, ours (bad )?poison"),
    ("poison costs the rulebooks' HP", "lansatberry micleberry", "^hazards: .*item"),
    ("a tie on Speed falls differently", "transform", "^at an ally: .*order"),
    ("half damage is 4 less", "multiscale shadowshield terashell", "^a huge blow: "),
    ("the scenario gives it less HP here, so that one blow can fell it", "innardsout", "^a huge blow: .*foe, loses"),
    ("Showdown applies it after the comparison has read the accuracy", "micleberry", "accuracy: games unchanged"),
    ("a small change is lost in rounding", "quickpowder", "^the partner faints: .*order"),
    ("earlier hits are of other sizes", "saltcure sappyseed", "games hurt, ours last|^foe low: .*regains"),
    ("poison costs the rulebooks' HP", "mortalspin", "^foe's berry: round 2"),
    ("earlier hits are of other sizes", "micleberry", "^can evolve: .*item"),
    ("earlier hits are of other sizes", "thundercage shedshell", "round [4-7], .*hp: games fainted"),
    ("earlier hits are of other sizes", "schooling shieldsdown", "^a huge blow: |^down to half: .*form"),
    ("any holder may use it, where the games ask for a special form", "terashell zygardite", "games unchanged|form: "),
    ("the scenarios' typeless creatures share a type in Showdown", "synchronoise", r"^(?!.*types: ).*is hit: games \d"),
    ("a power of 1 converts to more than nothing", "crushgrip wringout hardpress", "^knockout: "),
]


def reason_for(record_id, line):
    for reason, records, pattern in INTENDED:
        if (not records or record_id in records.split()) and re.search(pattern, line):
            return reason
    return None
