"""The flags by which effects pick a move out, from the source's own flags and fields."""

from libraries.source import Entry

# The source's flags that a move keeps, and what they are called here.
KEPT = {
    **{flag: flag for flag in ("contact", "sound", "punch", "bite", "bullet", "pulse", "slicing", "wind", "powder")},
    **{flag: flag for flag in ("dance", "heal", "minimize", "reflectable")},
    "gravity": "airborne",
    "snatch": "snatchable",
    "bypasssub": "passes a substitute",
    "defrost": "thaws its user",
    "noassist": "not for Assist",
    "failcopycat": "not for Copycat",
    "failencore": "not for Encore",
    "failinstruct": "not for Instruct",
    "failmefirst": "not for Me First",
    "failmimic": "not for Mimic",
    "nosketch": "not for Sketch",
    "nosleeptalk": "not for Sleep Talk",
}
# Nearly every move has these in the source, so it is the others that are flagged.
LACKED = {"metronome": "not for Metronome", "mirror": "not for Mirror Move"}
# What the source keeps in code.
BY_MOVE = {
    "in the air": ("bounce", "fly", "skydrop"),
    "underground": ("dig",),
    "underwater": ("dive",),
    "struggle": ("struggle",),
    "grounding": ("thousandarrows",),
    "keeps its type": (
        "hiddenpower", "judgment", "multiattack", "naturalgift", "revelationdance", "struggle", "technoblast",
        "terrainpulse", "weatherball",
    ),
    "explosive": ("explosion", "mindblown", "mistyexplosion", "selfdestruct"),
}  # fmt: skip


def flags_of(key: str, entry: Entry, generation: int) -> list[str]:
    secondaries = entry.get("secondaries") or [entry.get("secondary") or {}]
    derived = {
        "reckless": entry.get("recoil") or entry.get("hasCrashDamage"),
        "side effect": any(
            entry.get(field) is not None for field in ("secondaries", "secondary", "hasSheerForceBoost")
        ),
        "thaws its target": entry.get("thawsTarget") or (entry["type"] == "Fire" and entry["category"] != "Status"),
        "flinching": any(each.get("volatileStatus") == "flinch" for each in secondaries),
        "several strikes": entry.get("multihit"),
        "two to five strikes": entry.get("multihit") == [2, 5],
    }
    flags = [name for flag, name in KEPT.items() if flag in entry["flags"]]
    flags += [name for flag, name in LACKED.items() if flag not in entry["flags"]]
    flags += [name for name, moves in BY_MOVE.items() if key in moves]
    flags += [name for name, is_so in derived.items() if is_so]
    return [flag for flag in flags if generation > 4 or flag != "not for Instruct"]
