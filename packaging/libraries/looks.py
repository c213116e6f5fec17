"""What a species' drawn portrait takes from the facts: a body plan and a few features. No rule names a species."""

from libraries.source import Entry, Source, slug

# The first line that fits decides. Each needs all of its words, which `_clues` explains.
BODIES = (
    ("squiggle Bug", "cocoon"), ("squiggle", "serpent"),
    ("bug-wings Bug powder", "moth"), ("bug-wings Bug", "wasp"), ("bug-wings Dragon", "dragon"), ("bug-wings", "bat"),
    ("armor Bug larva", "grub"), ("armor Bug", "beetle"), ("armor egg:Water3", "crab"),
    ("armor Grass", "plant"), ("armor", "beetle"),
    ("wings beak", "bird"), ("wings Dragon", "dragon"), ("wings Bug", "wasp"), ("wings fangs", "bat"),
    ("wings egg:Flying", "bird"), ("wings Water", "fish"), ("wings", "bird"),
    ("fish egg:Water2", "fish"), ("fish egg:Field", "seal"), ("fish egg:Monster", "seal"), ("fish", "fish"),
    ("tentacles shell", "snail"), ("tentacles Grass", "plant"), ("tentacles", "jellyfish"),
    ("heads Bug", "wasp"), ("heads", "cluster"),
    ("quadruped", "quadruped"),
    ("upright Ghost egg:Amorphous", "puff"), ("upright Flying egg:Dragon", "dragon"),
    ("upright Flying Dragon", "dragon"), ("upright egg:Flying", "bird"),
    ("upright horn", "biped"), ("upright beak", "bird"), ("humanoid beak", "bird"),
    ("upright egg:Field", "biped"), ("upright egg:Monster", "biped"), ("upright egg:Human-Like", "biped"),
    ("humanoid egg:Human-Like", "humanoid"), ("humanoid egg:Field", "humanoid"),
    ("egg:Grass", "plant"),
    ("upright egg:Fairy", "puff"), ("upright", "biped"),
    ("humanoid egg:Fairy", "puff"), ("humanoid egg:Mineral", "golem"), ("humanoid Rock", "golem"),
    ("humanoid", "humanoid"),
    ("Ghost", "spirit"),
    ("ball Bug", "cocoon"), ("ball egg:Water3", "clam"), ("ball egg:Water1 shell", "clam"), ("ball egg:Water2", "fish"),
    ("ball egg:Ditto", "blob"), ("ball", "orb"),
    ("arms egg:Amorphous Poison", "blob"), ("arms", "floater"),
    ("legs beak", "bird"), ("legs egg:Flying", "bird"), ("legs", "runner"),
    ("egg:Water3", "starfish"), ("Water egg:Dragon", "seahorse"), ("Bug", "cocoon"), ("Ground", "mound"),
    ("", "blob"),
)  # fmt: skip
SKINS = (
    ("Bug", "carapace"), ("egg:Dragon", "scales"), ("Dragon", "scales"), ("Rock", "scales"), ("egg:Water1", "smooth"),
    ("egg:Mineral", "smooth"), ("egg:Field", "fur"),
    ("Normal", "fur"), ("egg:Monster", "scales"), ("egg:Fairy", "fur"), ("Fighting", "smooth"),
    ("quadruped", "fur"), ("", "smooth"),
)  # fmt: skip
FEATURES = (
    ("horn", "horn"), ("shell", "shell"), ("spores", "toadstool"), ("quadruped egg:Field stomps fast", "hooves"),
    ("quadruped egg:Field Normal horn", "hooves"), ("egg:Field gnaws", "incisors"),
    ("egg:Field egg:Fairy Electric", "incisors"), ("quadruped egg:Field howls", "snout"),
    ("wings", "wings"), ("Flying upright", "wings"), ("Flying quadruped", "wings"), ("Flying humanoid", "wings"),
)  # fmt: skip

# What the moves that it learns by level tell of its body.
_SHOWN_BY_MOVES = {
    "horn": {"hornattack", "horndrill", "hornleech"},
    "shell": {"withdraw", "shellsmash"},
    "spores": {"spore"},
    "gnaws": {"hyperfang", "superfang"},
    "howls": {"roar", "howl", "odorsleuth"},
    "stomps": {"stomp"},
    "beak": {"peck", "drillpeck", "pluck", "featherdance"},
    "fangs": {"bite", "leechlife", "poisonsting", "heartstamp"},
    "powder": {"quiverdance", "sleeppowder", "stunspore"},
}


def body_and_features(source: Source, key: str, shape: str) -> tuple[str, list[str]]:
    """`shape` is one of PokéAPI's fourteen."""
    clues = _clues(source, key) | {shape}

    def fitting(rules: tuple[tuple[str, str], ...]) -> list[str]:
        return [result for needs, result in rules if clues.issuperset(needs.split())]

    return fitting(BODIES)[0], [fitting(SKINS)[0], *dict.fromkeys(fitting(FEATURES))]


def _clues(source: Source, key: str) -> set[str]:
    """Its types, its egg groups, and words for what its moves and stats suggest."""
    entry = source.pokedex[key]
    ways = source.learnsets.get(slug(entry.get("baseSpecies") or entry["name"]), {}).get("learnset", {})
    moves = {move for move, codes in ways.items() if any(code[1] == "L" for code in codes)}
    clues = {word for word, telling in _SHOWN_BY_MOVES.items() if telling & moves}
    stats = entry["baseStats"]
    clues |= {word for word, so in (("larva", sum(stats.values()) < 260), ("fast", stats["spe"] >= 60)) if so}
    return clues | {*entry["types"], *(f"egg:{group.replace(' ', '')}" for group in _egg_groups(source, entry))}


def _egg_groups(source: Source, entry: Entry) -> list[str]:
    """One that cannot breed, such as a baby, takes after the rest of its line."""
    for step in ("evos", "prevo"):
        relative: Entry | None = entry
        while relative:
            if relative["eggGroups"] != ["Undiscovered"]:
                return list(relative["eggGroups"])
            names = relative.get(step, "")
            relative = source.pokedex.get(slug(names if isinstance(names, str) else names[0]))
    return []
