"""The scenarios in which a move, an ability or an item is tried. `battles.py` explains their scripts."""

import re

from comparison.battles import LUCKY, UNLUCKY, changed, scenario

TYPES = (
    "Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground", "Flying", "Psychic", "Bug",
    "Rock", "Ghost", "Dragon", "Dark", "Steel", "Fairy",
)  # fmt: skip
FLAGS = ("sound", "punch", "bite", "bullet", "pulse", "slicing", "wind")
WEATHERS = ("raindance", "sunnyday", "sandstorm", "hail", "snowscape")
TERRAINS = ("electricterrain", "grassyterrain", "mistyterrain", "psychicterrain")
AILMENTS = ("willowisp", "poisonpowder", "toxic", "glare", "hypnosis", "confuseray")
FULL, LOW, LAST = {"hp": 1}, {"hp": 0.2}, {"hp": 0.01}
# For each type, one that is weak to it.
WEAK_TO = {
    "Fire": "Grass", "Water": "Fire", "Electric": "Water", "Grass": "Water", "Ice": "Grass", "Fighting": "Normal",
    "Poison": "Grass", "Ground": "Fire", "Flying": "Grass", "Psychic": "Poison", "Bug": "Grass", "Rock": "Fire",
    "Ghost": "Psychic", "Dragon": "Dragon", "Dark": "Psychic", "Steel": "Ice", "Fairy": "Dragon",
}  # fmt: skip
IMMUNE_TO = {
    "Normal": "Ghost", "Fighting": "Ghost", "Electric": "Ground", "Poison": "Steel", "Ground": "Flying",
    "Psychic": "Dark", "Ghost": "Normal", "Dragon": "Fairy",
}  # fmt: skip


def of_type(*types):
    return {"types": [*types]}


# The first is the one against which a move's damage in the others is measured.
EVERY_MOVE = [
    scenario("plain", "X; wait; wait"),
    scenario("lucky", "X/tap; wait/tap", luck=LUCKY),
    scenario("slower", "X/tap; X/zap; X/wait", slow=True, refreshed=True),
    scenario("doubles", "X,wait/tap,zap; wait,tap/tap,zap@second"),
    scenario("protected", "X/protect; wait"),
]
ATTACKS = [scenario("a 19 to hit", "X", face=19), scenario("misses", "X; wait", misses=1)]
CHANCES = [scenario(f"luck {luck}", "X/tap", luck=luck) for luck in (0.12, 0.22, 0.32, 0.52)]
SCRIPTED_MOVES = [
    scenario("again and again", "X*6", refreshed=True),
    scenario("full HP", "X; wait", user=FULL, foe=FULL),
    scenario("user low", "X; wait", user=LOW, reserve=LOW),
    scenario("foe low", "X; wait", foe=LOW),
    scenario("knockout", "X; wait", foe=LAST),
    scenario("after attacks", "tap/tap; wait/zap; X/tap; tap/zap; wait/tap", refreshed=True),
    scenario("foe switches", "X/switch; wait"),
    scenario("then switches", "X; switch/switch; tap/tap; switch/switch"),
    scenario("user's stages", "swordsdance/screech; amnesia; X; tap/tap"),
    scenario("foe's stages", "growl/irondefense; wait/nastyplot; wait/doubleteam; X; tap/tap"),
    scenario("items", "X; wait; tap", user={"item": "charcoal"}, foe={"item": "leftovers"}),
    scenario("foe's berry", "X; wait", foe={"item": "sitrusberry"}),
    scenario("user's berry", "X; wait", user={"item": "sitrusberry"}),
    scenario("abilities", "X; tap/tap", user={"ability": "ironfist"}, foe={"ability": "hugepower"}),
    scenario("types", "X; tap/tap", user=of_type("Fire", "Flying") | {"knows": ["tap-Ice"]}, foe=of_type("Water")),
    scenario("heavy and slow", "X", user={"weight": 400, "speed": 20}, foe={"weight": 5, "speed": 150}),
    scenario("light and fast", "X", user={"weight": 5, "speed": 200}, foe={"weight": 400, "speed": 20}),
    scenario("both poisoned", "poisonpowder/poisonpowder; X; wait", refreshed=True),
    scenario("foe asleep", "hypnosis; X; wait"),
    scenario("screens and hazards", "spikes/reflect; wait/stealthrock; X; tap"),
    scenario("user poisoned", "wait/poisonpowder; X; wait", refreshed=True),
    scenario("at an ally", "X@ally,tap/tap,tap; wait,tap/tap@second,tap"),
]
LASTING_MOVES = [
    scenario("runs its course", "wait/tap; X/tap; tap/tap*9", refreshed=True),
    scenario("runs its course, lucky", "wait/tap; X/tap; tap/zap*7", refreshed=True, luck=LUCKY),
    scenario("then the foe's status moves", "X/growl; wait/recover; wait/swordsdance; wait/toxic; wait/hypnosis"),
    scenario("then attacks of many types", "X; tap-Electric/tap-Ground; tap-Fire/tap-Fire; tap-Water/tap-Electric"),
    scenario("then attacks on the ground", "X; tap-Ground/tap-quick; tap-Grass/zap-sound; tap-Psychic/tap-Dragon"),
    scenario("then criticals", "X; tap/tap*2", face=18),
    scenario("then a 20", "X; tap/tap", face=20),
    scenario("then is knocked out", "X/tap; wait/tap; wait", user=LAST),
    scenario("twice, then switches", "X; X; X; X/switch; switch"),
    scenario("then the foe switches", "X; wait/switch; wait"),
    scenario("against a quick attack", "X,wait/tap-quick,zap-spread; wait,wait/tap-quick,zap-spread"),
    scenario("the partner is attacked", "X,wait/tap@second,zap@second; wait,wait/toxic@second,tap@second"),
    scenario("against a status move", "X,wait/toxic,growl"),
    scenario("a Ghost foe", "X; tap/switch; tap-Psychic", foe=of_type("Ghost")),
    scenario("a Dark, Flying foe", "X; tap-Ground; tap-Psychic", foe=of_type("Dark", "Flying")),
]
# Tried on a move whose definition, in Showdown, mentions one of these words.
CUED = {
    "recycle": [scenario("has eaten", "wait/tap; X; wait", user={"item": "sitrusberry", "hp": 0.52})],
    "assurance": [scenario("foe hurts itself", "X/doubleedge", slow=True)],
    "electrify": [scenario("a Ground user", "X/tap; wait/tap", user=of_type("Ground"))],
    "plus": [scenario("Plus and Minus", "X,/,", user={"ability": "plus"}, partner={"ability": "minus"})],
    "round": [scenario("both use it", "X,X@second/tap,tap")],
    "revivalblessing": [scenario("one has fainted", "wait/tap; X; wait", user=LAST)],
    "lastrespects": [scenario("one has fainted", "wait/tap; X; wait", user=LAST)],
    "retaliate": [scenario("one has fainted", "wait/tap; X; X", user=LAST)],
    "dragoncheer": [scenario("the partner's 19", "X,tap/,; wait,tap/,", face=19)],
    "stompingtantrum": [scenario("after a failure", "tap; X; X", foe=of_type("Ghost"))],
    "temperflare": [scenario("after a failure", "tap; X; X", foe=of_type("Ghost"))],
    "lashout": [scenario("just lowered", "X/leer; X", slow=True)],
    "burningjealousy": [scenario("just raised", "X/swordsdance", slow=True)],
    "alluringvoice": [scenario("just raised", "X/swordsdance", slow=True)],
    "upperhand": [scenario("against a quick attack", "X/tap-quick")],
    "collisioncourse": [scenario("super effective", "X", foe=of_type("Normal"))],
    "electrodrift": [scenario("super effective", "X", foe=of_type("Water"))],
    "coreenforcer": [scenario("after the foe", "X/tap; wait/tap", foe={"ability": "hugepower"}, slow=True)],
    "darkvoid": [scenario("by Darkrai", "X; wait", user={"species": "darkrai"})],
    "fusionbolt": [scenario("after Fusion Flare", "X/fusionflare", slow=True)],
    "fusionflare": [scenario("after Fusion Bolt", "X/fusionbolt", slow=True)],
    "grassyglide": [scenario("slower on grass", "grassyterrain; X/tap", slow=True)],
    "judgment": [scenario("with a plate", "X", user={"item": "flameplate"}, foe=of_type("Ghost"))],
    "multiattack": [scenario("with a memory", "X", user={"item": "firememory"}, foe=of_type("Ghost"))],
    "icespinner": [scenario("on terrain", "grassyterrain; X; wait")],
    "synchronoise": [scenario("shared types", "X", user=of_type("Water"), foe=of_type("Water"))],
    "belch": [scenario("has eaten", "wait/tap; X", user={"item": "sitrusberry", "hp": 0.52})],
    "brn": [scenario("both burned", "willowisp/willowisp; X; wait")],
    "par": [scenario("both paralysed", "glare/glare; X; wait")],
    "slp": [scenario("user asleep", "wait/hypnosis; X; wait", user={"knows": ["tap"]})],
    "stockpile": [scenario("stockpiled", "stockpile; stockpile; X; X", user=LOW)],
    **{word: [scenario(word, f"{word}; X; wait", user=LOW)] for word in WEATHERS},
    **{word: [scenario(word, f"{word}; X; wait")] for word in (*TERRAINS, "gravity", "defensecurl")},
    **{word: [scenario(f"foe's {word}", f"wait/{word}; X; wait")] for word in ("substitute", "minimize")},
    **{word: [scenario(f"foe's {word}", f"X/{word}; wait", slow=True)] for word in ("fly", "dig", "dive")},
    **{
        each.lower(): [scenario(f"{each} types", "X,/,; wait,/,", user=typed, partner=typed, foe=typed)]
        for each, typed in zip(TYPES, map(of_type, TYPES), strict=True)
    },
}  # fmt: skip

_HELPERS = {*WEATHERS, *TERRAINS, "stockpile", "gravity", "defensecurl", "substitute", "minimize", "fly", "dig", "dive"}


def rounds(pattern, words):
    return "; ".join(pattern.format(word) for word in words)


# For an ability or an item, which the user has. Each list is likely to matter if its pattern is found in the words of
# Showdown's definition.
HOLDERS = {
    "": [
        scenario("plain", "tap/tap; zap/zap; poke/poke; wait"),
        scenario("slower", "tap/tap; wait/zap; recover/zap; tap-Flying/tap; tap/wait*3", slow=True, refreshed=True),
        scenario("doubles", "tap,tap@second/tap,zap; ,zap-around/zap-spread,growl; ,tap-Steel/,", refreshed=True),
    ],
    "random|chance|secondar": [
        scenario("unlucky", "tap/tap; zap/zap; wait", luck=UNLUCKY),
        scenario("luck 0.17", "headbutt/tap; ember/zap", luck=0.17),
        scenario("luck 0.37", "tap/tap; headbutt/tap", luck=0.37),
        scenario("side effects", "crunch; flamethrower; closecombat; overheat"),
    ],
    "secondar|flinch": [scenario("flinches", "tap/headbutt; tap/crunch", slow=True)],
    r"\btype\b": [
        scenario("attacks by type", rounds("tap-{}", TYPES), refreshed=True),
        scenario("attacked by type", rounds("wait/tap-{}", TYPES) + "; tap-Fire; tap-Electric", refreshed=True),
    ],
    "typeMod|Effectiveness|Immunity|STAB|Type\\b": [
        scenario("weak and resistant", "tap-Grass/tap-Water; tap-Fire", user=of_type("Fire"), foe=of_type("Water")),
        scenario("same type", "tap-Poison/tap-Ground; tap/tap", user=of_type("Poison", "Flying"), foe=of_type("Ghost")),
    ],
    "flags|basePower": [
        scenario("flags", rounds("tap-{0}/poke-{0}", FLAGS) + "; tap-weak; tap-strong", refreshed=True),
        scenario("protected", "tap/protect; wait/tap-quick; wait/poisonpowder"),
    ],
    r"\bhp\b": [
        scenario("full HP", "tap-Flying/tap; tap/tap", slow=True, user=FULL, foe=FULL),
        scenario("attacks when low", rounds("zap-{}", ("Fire", "Water", "Grass", "Bug")), user=LOW),
        scenario("down to half", "wait/tap; tap/tap; zap/zap; wait", user={"hp": 0.52}),
        scenario("down to a quarter", "wait/tap; tap/zap; zap; wait", user={"hp": 0.27}, slow=True),
        scenario("is knocked out", "wait/tap; wait", user=LAST),
        scenario("one-hit knockout", "wait/fissure", user=FULL),
        scenario("a huge blow", "wait/tap-huge", user=FULL | {"stats": {"defense": 35}, "frail": True}),
    ],
    "faint|explosion": [
        scenario("knocks out", "tap; tap", foe=LAST),
        scenario("the partner faints", ",/zap-spread,; tap,/,", partner=LAST | {"ability": "ironfist"}),
        scenario("an explosion", "wait/explosion"),
    ],
    "crit": [scenario(f"{face} to hit", "tap/tap", face=face) for face in (18, 19, 20)],
    "focusenergy": [scenario("low, then a 19", "wait/tap; tap", user={"hp": 0.27}, face=19)],
    "sound": [scenario("a sound at a Ghost", "zap-sound", foe=of_type("Ghost"))],
    "cantsuppress|mummy|lingeringaroma": [scenario("is touched", "wait/tap*2", foe={"ability": "hugepower"})],
    "trickroom": [scenario("Trick Room", "wait/trickroom; wait")],
    "tracksTarget": [scenario("Follow Me", "tap,/,followme")],
    "plus": [scenario("beside Plus", "zap,/,", partner={"ability": "plus"})],
    "accuracy": [scenario("misses", "tap/tap; wait", misses=1), scenario("is missed", "tap/tap", misses=2)],
    "status|confusion": [
        *(
            scenario(f"suffers {move}", f"wait/{move}; tap/tap; zap/zap; switch; switch", slow=True, refreshed=True)
            for move in AILMENTS
        ),
        scenario("is frozen", "wait/icebeam; tap"),
        scenario("poisons a foe", "toxic; tap; wait"),
        scenario("a sleeping foe", "hypnosis; wait"),
    ],
    "boost": [
        scenario("stages lowered", "wait/growl; wait/leer; wait/scaryface; wait/sandattack; tap/faketears"),
        scenario("stages raised", "swordsdance/irondefense; tap/doubleteam; tap/swordsdance; wait/tap"),
        scenario("foe's Intimidate", "wait/switch; tap", foe_reserve={"ability": "intimidate"}),
    ],
    r"heal|recoil|drain|onDamage\b": [
        scenario("recoil and drain", "doubleedge/gigadrain; gigadrain; recover/leechseed; wait"),
    ],
    "multihit|charge": [scenario("many strikes", "furyswipes/doublekick; skullbash; wait", refreshed=True)],
    "switch|trap|drag|onStart": [
        scenario("switches", "tap; switch; switch; tap/switch; wait/roar; wait", foe=of_type("Steel")),
    ],
    "attract|taunt|reflectable|disable": [scenario("mind games", "wait/taunt; wait/attract; wait; tap/encore; zap")],
    "item|berry": [
        scenario("items", "tap/tap; wait/knockoff; wait", user={"item": "charcoal"}, foe={"item": "leftovers"}),
        scenario("foe's item", "tap/tap; wait", foe={"item": "sitrusberry", "hp": 0.52}),
        scenario("eats a berry", "wait/tap; tap/tap; wait", user={"item": "sitrusberry", "hp": 0.52}, slow=True),
    ],
    "abilit": [
        scenario("foe's Levitate", "tap-Ground/tap; wait", foe={"ability": "levitate"}),
        scenario("foe's Rough Skin", "tap; tap-punch", foe={"ability": "roughskin"}),
    ],
    "weight|gender": [scenario("weight and gender", "lowkick/lowkick; tap", foe={"gender": "male"})],
    "ally|allies|redirect": [
        scenario("beside an ally", "wait,/,; switch,/,; switch,zap/,; zap,/,", partner={"ability": "minus"}),
        scenario("the partner is attacked", ",/zap-Electric@second,zap-Water@second; ,/toxic@second,tap-quick; ,/,"),
        scenario("the partner is weakened", ",/hypnosis@second,taunt@second; ,/growl,", partner=of_type("Grass")),
    ],
    **{
        f"{move}|suppress": [scenario(move, f"wait/{move}; tap/tap; zap-Ground/zap; wait/toxic", slow=True)]
        for move in WEATHERS + TERRAINS
    },
    **{
        cue: [scenario(f"{move} at {each}", move, foe=of_type(each)) for each in ("Ghost", "Steel", "Water")]
        for cue, move in (("onMemory", "multiattack"), ("onDrive", "technoblast"), ("onPlate", "judgment"))
    },
    "clearBoosts|boosts": [scenario("joins a boosted ally", "switch,swordsdance/,; switch,/,")],
    "setWeather|setTerrain": [scenario("a long wait", "wait*9")],
    # What Showdown writes elsewhere than in the definition.
    "^$": [
        scenario("a short sleep", "wait/hypnosis; tap*4", sleep=4),
        scenario("poisons Steel", "toxic; wait", foe=of_type("Steel")),
        scenario("binds", "wrap; wait*7", refreshed=True),
        scenario("hazards", "wait/spikes; wait/stealthrock; wait/toxicspikes; switch; switch; wait/meanlook; switch"),
        scenario("screens", "reflect/lightscreen; zap/substitute; zap; wait*6"),
        scenario("a pinch berry", "wait/tap; wait", user={"item": "liechiberry", "hp": 0.52}),
        scenario("foe's Drizzle", "wait/switch; tap-Water", foe_reserve={"ability": "drizzle"}),
        scenario("foe's aura", "tap-Dark/tap-Dark", foe={"ability": "darkaura"}),
        scenario("Protosynthesis", "tap/tap; tap", user={"ability": "protosynthesis"}),
        scenario("can evolve", "tap/tap", user={"species": "chansey"}),
        scenario("is robbed", "wait/thief; wait/trick; tap"),
        *(scenario(f"sets {move}", f"{move}; wait*8") for move in (*WEATHERS, TERRAINS[0])),
    ],
}


def for_move(move, entry, mentioned_by):
    """`entry` is the move's in Showdown's catalogue, and `mentioned_by` the moves whose definitions name it."""
    scenes, attack = [*EVERY_MOVE], entry["category"] != "Status"
    scenes += ATTACKS * attack + CHANCES * entry["chancy"] + LASTING_MOVES * entry["lasting"]
    if entry["scripted"] or (entry["lasting"] and not attack):
        scenes += SCRIPTED_MOVES
    if entry["target"] != "self":
        foes = [IMMUNE_TO.get(entry["type"]), *([] if attack else ["Grass", "Fire", "Electric"])]
        scenes += [scenario(f"a foe of type {each}", "X; wait", foe=of_type(each)) for each in foes if each]
    for word in dict.fromkeys([*entry["mentions"], *mentioned_by, *[move] * (move not in _HELPERS)]):
        scenes += CUED.get(word, [])
    if move == "encore":  # its length is rolled on the same dice as sleep's
        scenes = [scene._replace(sleep=2 if scene.luck == LUCKY else 6) for scene in scenes]
    return [scene if scene.luck else scene._replace(luck=UNLUCKY) for scene in scenes]


def for_holder(entry, thorough):
    """An ability or item that belongs to a species is tried on it, against a slower foe."""
    likely = (each for cue, each in HOLDERS.items() if thorough or re.search(cue, entry["words"], re.IGNORECASE))
    scenes = [scene for each in likely for scene in each]
    for each in (each for each in WEAK_TO if each.lower() in entry["mentions"]):
        weak = of_type(WEAK_TO[each])
        scenes.append(scenario(f"weak to {each}", f"zap-{each}/zap-{each}*2", user=weak, foe=weak))
    if "electric" in entry["mentions"]:
        scenes.append(scenario("immune to Electric", "wait/zap-Electric", user=of_type("Ground")))
    if entry["owner"]:
        scenes = [_with_owner(scene, entry["owner"]) for scene in scenes]
    return [scene if scene.luck else scene._replace(luck=LUCKY) for scene in scenes]


def _with_owner(scene, species):
    return scene._replace(creatures=changed(changed(scene.creatures, "user", species=species), "foe", speed=1))
