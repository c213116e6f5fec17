"""The words for a species' usual form, which some lists write and others take for granted."""

_AFTER_ANY_NAME = {"normal", "standard", "ordinary", "regular", "default", "base", "altered", "incarnate", "m"}
# These would be part of the name in another species, such as an invented Snap Plant. Some only pad a form's name.
_BY_SPECIES = {
    "aegislash": "shield", "basculin": "red striped", "burmy": "plant", "calyrex": "rider", "castform": "normal",
    "cherrim": "overcast", "darmanitan": "standard", "deerling": "spring", "deoxys": "normal",
    "dudunsparce": "two segment", "eiscue": "ice face", "enamorus": "incarnate", "flabebe": "red flower",
    "floette": "red flower", "florges": "red flower", "furfrou": "natural trim", "gastrodon": "west sea",
    "genesect": "drive", "gimmighoul": "chest", "giratina": "altered", "gourgeist": "average medium variety",
    "hoopa": "confined", "keldeo": "ordinary", "koraidon": "apex build", "landorus": "incarnate",
    "lycanroc": "midday", "maushold": "family of three", "meloetta": "aria", "mimikyu": "disguised",
    "minior": "red core", "miraidon": "ultimate", "morpeko": "full belly", "ogerpon": "teal mask",
    "oricorio": "baile", "palafin": "zero", "pikachu": "cap", "poltchageist": "counterfeit", "polteageist": "phony",
    "pumpkaboo": "average medium variety", "sawsbuck": "spring", "shaymin": "land", "shellos": "west sea",
    "sinistcha": "unremarkable", "sinistea": "phony", "squawkabilly": "green plumage", "tatsugiri": "curly",
    "tauros": "breed", "thundurus": "incarnate", "tornadus": "incarnate", "toxtricity": "amped",
    "urshifu": "single strike", "vivillon": "meadow pattern", "wishiwashi": "solo", "wormadam": "plant",
    "xerneas": "active", "zacian": "hero of many battles sword", "zamazenta": "hero of many battles shield",
    "zygarde": "50",
}  # fmt: skip


def without_usual_form(words: list[str]) -> list[str]:
    """The folded words of a species' name, less those that name its usual form."""
    unsaid = {extra for word in words for extra in _BY_SPECIES.get(word, "").split()}
    kept = [word for word in words if word not in unsaid]
    return kept[:-1] if len(kept) > 1 and kept[-1] in _AFTER_ANY_NAME else kept
