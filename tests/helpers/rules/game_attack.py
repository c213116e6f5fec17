"""What the video games make of one attack, by the names of abilities, items and moves. It reads no library effect."""

from dataclasses import dataclass, field
from fractions import Fraction as F

HALF, MORE, FIFTH_MORE, TENTH_MORE, THREE_TENTHS_MORE = F(1, 2), F(3, 2), F(6, 5), F(11, 10), F(13, 10)


def names(text):
    return text.split(", ")


def pairs(text):
    return dict(each.split(": ") for each in names(text))


PUNCHES = names("Fire Punch, Ice Punch, Thunder Punch, Mach Punch, Comet Punch, Dynamic Punch, Shadow Punch")
BITES, PULSES = names("Bite, Crunch"), names("Aura Sphere, Dark Pulse, Water Pulse")
SLICES = names("Slash, Night Slash, Leaf Blade, Razor Leaf, Aerial Ace, X-Scissor, Air Slash")
SOUNDS, BULLETS = names("Hyper Voice, Bug Buzz"), names("Aura Sphere, Shadow Ball, Sludge Bomb, Bullet Seed, Gyro Ball")
RECOILS = names("Double-Edge, Take Down")
CONTACT = [*PUNCHES, *BITES, *RECOILS, *names("Tackle, Slash, Waterfall, Wing Attack, Double Kick, Iron Tail, Facade")]
SIDE_EFFECTS = names("Ember, Flamethrower, Fire Blast, Thunderbolt, Ice Beam, Psychic, Bite, Waterfall, Rock Slide")
HIGH_CRITICAL = names("Slash, Night Slash, Leaf Blade, Razor Leaf, Stone Edge, Cross Chop")
ALWAYS_CRITICAL = names("Frost Breath, Storm Throw")
DOUBLES = names("Double Kick, Bonemerang, Double Hit, Twineedle")
BARRAGES = names("Comet Punch, Bullet Seed, Fury Attack, Rock Blast, Triple Kick")
KNOCKOUTS = names("Fissure, Sheer Cold, Horn Drill, Guillotine")
WEATHER = pairs("Drizzle: rain, Drought: sun, Sand Stream: sand, Snow Warning: snow")
TERRAIN = pairs("Electric Surge: Electric, Grassy Surge: Grass, Psychic Surge: Psychic, Misty Surge: Fairy")
SWIFT_IN = pairs("Swift Swim: rain, Chlorophyll: sun, Sand Rush: sand, Slush Rush: snow")
IN_A_PINCH = pairs("Blaze: Fire, Torrent: Water, Overgrow: Grass, Swarm: Bug")
RETYPES = pairs("Pixilate: Fairy, Aerilate: Flying, Refrigerate: Ice, Galvanize: Electric")
ABSORBS = pairs("Volt Absorb: Electric, Motor Drive: Electric, Water Absorb: Water, Dry Skin: Water, Flash Fire: Fire")
ABSORBS_TODAY = pairs(
    "Lightning Rod: Electric, Storm Drain: Water, Sap Sipper: Grass, Earth Eater: Ground, Well-Baked Body: Fire"
)
BOOSTS = pairs(
    "Charcoal: Fire, Mystic Water: Water, Magnet: Electric, Miracle Seed: Grass, Never-Melt Ice: Ice, "
    "Black Belt: Fighting, Poison Barb: Poison, Soft Sand: Ground, Sharp Beak: Flying, Twisted Spoon: Psychic, "
    "Silver Powder: Bug, Hard Stone: Rock, Spell Tag: Ghost, Dragon Fang: Dragon, Black Glasses: Dark, "
    "Metal Coat: Steel, Silk Scarf: Normal, Flame Plate: Fire, Sea Incense: Water"
)
BERRIES = pairs(
    "Occa Berry: Fire, Passho Berry: Water, Wacan Berry: Electric, Rindo Berry: Grass, Yache Berry: Ice, "
    "Chople Berry: Fighting, Shuca Berry: Ground, Colbur Berry: Dark, Charti Berry: Rock, Chilan Berry: Normal"
)
UNBREAKABLE = names("Shadow Shield, Prism Armor, Tablets of Ruin, Vessel of Ruin, Quick Feet") + list(SWIFT_IN)
SHRUGS_OFF_DROPS = names("Clear Body, White Smoke, Hyper Cutter, Full Metal Body")
SHRUGS_OFF_INTIMIDATE = names("Inner Focus, Oblivious, Own Tempo, Scrappy")


@dataclass
class Battler:
    """A creature as it takes the field. `stats` are its sheet's, and `stages` begin at 0."""

    species: object
    ability: str
    item: str
    condition: str
    level: int
    stats: dict
    hp: int
    most: int
    stages: dict

    def based(self, stat):
        """The species' base stat with its stages."""
        return staged(getattr(self.species, stat), self.stages[stat])


@dataclass
class Attack:
    """One attack in the games' terms. Each list is of multipliers."""

    power: int
    accuracy: int | None
    attack: str
    defence: str
    strikes: int
    chart: float = 1
    attack_stages: int = 0
    defence_stages: int = 0
    burned: bool = False
    damage_times: list = field(default_factory=list)
    critical_times: list = field(default_factory=list)
    defence_times: list = field(default_factory=list)
    speed_times: list = field(default_factory=list)
    accuracy_times: list = field(default_factory=list)
    critical_from: int = 20
    sure: bool = False
    fails: bool = False
    knockout: bool = False
    fixed: int = 0  # in the games' HP
    exact: int = 0  # in the system's HP
    holds_on: bool = False


def staged(stat, stages):
    return stat * (2 + max(0, stages)) // (2 - min(0, stages))


def those(*rows):
    return [times for times, applies in rows if applies]


def take_the_field(own, foe, modern):
    """The stages that `own` changes by entering."""
    if own.ability == "Intimidate" and foe.ability not in SHRUGS_OFF_DROPS + SHRUGS_OFF_INTIMIDATE * modern:
        change = {"Contrary": 1, "Guard Dog": 1, "Defiant": 1, "Simple": -2}.get(foe.ability, -1)
        foe.stages["attack"] += 0 if foe.item == "Clear Amulet" or (foe.item == "White Herb" and change < 0) else change
        foe.stages["sp_attack"] += 2 * (foe.ability == "Competitive")
        foe.stages["speed"] += foe.ability == "Rattled"
    if own.ability == "Download":
        own.stages["attack" if foe.based("defense") < foe.based("sp_defense") else "sp_attack"] += 1
    own.stages["attack"] += own.ability == "Intrepid Sword"
    own.stages["defense"] += own.ability == "Dauntless Shield"


def power_of(move, user, target, modern):
    def step(value, limits, powers):
        return powers[sum(value >= limit for limit in limits)]

    match move.name:
        case "Low Kick" | "Grass Knot":
            return step(target.species.weight, (10, 25, 50, 100, 200), (20, 40, 60, 80, 100, 120))
        case "Heavy Slam" | "Heat Crash":
            return step(user.species.weight / target.species.weight, (2, 3, 4, 5), (40, 60, 80, 100, 120))
        case "Flail" | "Reversal":
            parts, limits = (48, (2, 5, 10, 17, 33)) if modern else (64, (2, 6, 13, 22, 43))
            return step(parts * user.hp // user.most, limits, (200, 150, 100, 80, 40, 20))
        case "Eruption" | "Water Spout":
            return max(1, 150 * user.hp // user.most)
        case "Wring Out" | "Crush Grip":
            return max(1, 120 * target.hp // target.most + (not modern))
        case "Gyro Ball":
            return min(150, 25 * target.based("speed") // user.based("speed") + 1)
        case "Electro Ball":
            return step(user.based("speed") // target.based("speed"), (1, 2, 3, 4), (40, 60, 80, 120, 150))
        case "Return" | "Frustration":
            return 102
        case "Punishment":
            return 60 + 20 * sum(max(0, each) for each in target.stages.values())
        case "Stored Power":
            return 20 + 20 * sum(max(0, each) for each in user.stages.values())
    return move.power or 0


def game_attack(move, user, target, chart, modern):
    """The attack that `user` makes on `target`, once both have taken the field."""
    take_the_field(user, target, modern)
    take_the_field(target, user, modern)
    name, mine, held, worn, both = move.name, user.ability, user.item, target.item, (user.ability, target.ability)
    broken = mine in ("Mold Breaker", "Teravolt", "Turboblaze") and target.ability not in UNBREAKABLE
    theirs = "" if broken else target.ability
    held, worn = ("" if mine == "Klutz" else held), ("" if target.ability == "Klutz" else worn)
    slower_first = sorted((user, target), key=lambda each: each.stats["speed"])
    weather = next((WEATHER[each.ability] for each in slower_first if each.ability in WEATHER), "")
    weather = "" if {"Cloud Nine", "Air Lock"} & set(both) else weather
    terrain = next((TERRAIN[each.ability] for each in slower_first if each.ability in TERRAIN), "")
    user_grounded = "Flying" not in user.species.types and mine != "Levitate"
    floats = worn != "Iron Ball" and ("Flying" in target.species.types or theirs == "Levitate" or worn == "Air Balloon")

    kind, physical, power = move.type, move.category == "physical", power_of(move, user, target, modern)
    retyped = mine == "Normalize" or (mine in RETYPES and kind == "Normal")
    if name == "Weather Ball":
        kind = {"rain": "Water", "sun": "Fire", "sand": "Rock", "snow": "Ice", "": "Normal"}[weather]
    elif retyped:
        kind = RETYPES.get(mine, "Normal")
    factor = 1
    for each in target.species.types:
        one = 2 if (name, each) == ("Freeze-Dry", "Water") else chart.factor(kind, (each,))
        factor *= one or int((mine, each) == ("Scrappy", "Ghost") or (worn, each) == ("Iron Ball", "Flying"))
    if modern and (kind, worn) == ("Ground", "Iron Ball") and "Flying" in target.species.types:
        factor = 1
    absorbed = kind == (ABSORBS | (ABSORBS_TODAY if modern else {})).get(theirs) or (kind == "Ground" and floats)
    proof = name in {"Soundproof": SOUNDS, "Bulletproof": BULLETS}.get(theirs, ())
    if absorbed or proof or (theirs == "Wonder Guard" and factor <= 1):
        factor = 0
    if name in KNOCKOUTS and (
        theirs == "Sturdy" or (modern and name == "Sheer Cold" and "Ice" in target.species.types)
    ):
        factor = 0

    strikes = 2 if name in DOUBLES else 3 if name in BARRAGES else 1
    defence = "defense" if physical or name == "Psyshock" else "sp_defense"
    stat = "defense" if name == "Body Press" else "attack" if physical else "sp_attack"
    attack = Attack(power, move.accuracy, stat, defence, strikes, factor, knockout=name in KNOCKOUTS)
    attack.attack_stages = 0 if theirs == "Unaware" else user.stages[stat]
    attack.defence_stages = 0 if mine == "Unaware" else target.stages[defence]
    attack.burned = user.condition == "burn" and physical and mine != "Guts" and not (modern and name == "Facade")
    whole, species = target.hp == target.most, user.species.name
    doubled = {
        "Facade": user.condition,
        "Brine": 2 * target.hp <= target.most,
        "Hex": target.condition,
        "Venoshock": target.condition == "poison",
        "Wake-Up Slap": target.condition == "sleep",
        "Acrobatics": not user.item,
        "Weather Ball": weather,
    }.get(name)
    attack.damage_times = those(
        (2, doubled),
        (MORE, name == "Knock Off" and modern and target.item),
        (MORE, (weather, kind) in (("rain", "Water"), ("sun", "Fire"))),
        (HALF, (weather, kind) in (("rain", "Fire"), ("sun", "Water"))),
        (THREE_TENTHS_MORE, kind == terrain != "Fairy" and user_grounded),
        (HALF, (terrain, kind) == ("Fairy", "Dragon") and not floats),
        (HALF, (terrain, name) == ("Grass", "Earthquake")),
        (2, mine in ("Huge Power", "Pure Power") and physical),
        (MORE, (mine in ("Hustle", "Gorilla Tactics") or (mine == "Guts" and user.condition)) and physical),
        (HALF, mine == "Slow Start" and physical),
        (HALF, mine == "Defeatist" and 2 * user.hp <= user.most),
        (MORE, mine == "Solar Power" and weather == "sun" and not physical),
        (MORE, mine == "Flower Gift" and weather == "sun" and physical),
        (MORE, (mine, user.condition, physical) in (("Toxic Boost", "poison", True), ("Flare Boost", "burn", False))),
        (MORE, IN_A_PINCH.get(mine) == kind and 3 * user.hp <= user.most),
        (MORE, mine == "Technician" and power * (2 if doubled else 1) <= 60),
        (FIFTH_MORE, name in {"Iron Fist": PUNCHES, "Reckless": RECOILS}.get(mine, ())),
        (MORE, name in {"Strong Jaw": BITES, "Mega Launcher": PULSES, "Sharpness": SLICES}.get(mine, ())),
        (THREE_TENTHS_MORE, name in {"Tough Claws": CONTACT, "Sheer Force": SIDE_EFFECTS}.get(mine, ())),
        (THREE_TENTHS_MORE, mine == "Punk Rock" and name in SOUNDS),
        (THREE_TENTHS_MORE, mine == "Sand Force" and weather == "sand" and kind in ("Rock", "Ground", "Steel")),
        (THREE_TENTHS_MORE, (mine, kind) == ("Transistor", "Electric")),
        (MORE, (mine, kind) in (("Steelworker", "Steel"), ("Dragon's Maw", "Dragon"), ("Rocky Payload", "Rock"))),
        (F(4, 3), (kind == "Dark" and "Dark Aura" in both) or (kind == "Fairy" and "Fairy Aura" in both)),
        (FIFTH_MORE, retyped and modern),
        (F(4, 3), mine == "Adaptability" and kind in user.species.types),  # our ruling, as is the next
        (F(5, 3), mine == "Skill Link" and strikes == 3),
        (2, (mine, kind) == ("Water Bubble", "Water") or (mine == "Tinted Lens" and factor < 1)),
        (F(5, 4), (mine == "Neuroforce" and factor > 1)),
        (F(5, 4), (theirs, kind) == ("Dry Skin", "Fire")),
        (HALF, theirs == "Thick Fat" and kind in ("Fire", "Ice")),
        (HALF, theirs in ("Heatproof", "Water Bubble") and kind == "Fire"),
        (HALF, (theirs, kind) == ("Purifying Salt", "Ghost") or (theirs == "Ice Scales" and not physical)),
        (HALF, theirs in ("Multiscale", "Shadow Shield") and whole),
        (HALF, name in {"Fluffy": CONTACT, "Punk Rock": SOUNDS}.get(theirs, ())),
        (2, (theirs, kind) == ("Fluffy", "Fire")),
        (F(3, 4), theirs in ("Filter", "Solid Rock", "Prism Armor") and factor > 1),
        (F(3, 4), theirs == ("Tablets of Ruin" if physical else "Vessel of Ruin")),
        (FIFTH_MORE, BOOSTS.get(held) == kind or (held == "Expert Belt" and factor > 1)),
        (MORE, held == ("Choice Band" if physical else "Choice Specs")),
        (TENTH_MORE, held == ("Muscle Band" if physical else "Wise Glasses")),
        (TENTH_MORE, held == "Punching Glove" and name in PUNCHES),
        (THREE_TENTHS_MORE, held == "Life Orb" or (held, kind) == ("Normal Gem", "Normal")),
        (2, (held, species) == ("Light Ball", "Pikachu")),
        (2, (held, species, physical) in (("Thick Club", "Marowak", True), ("Deep Sea Tooth", "Clamperl", False))),
        (HALF, BERRIES.get(worn) == kind and (factor > 1 or kind == "Normal") and mine != "Unnerve"),
    )
    special_defence = defence == "sp_defense"
    attack.defence_times = those(
        (MORE, weather == "sand" and "Rock" in target.species.types and special_defence),
        (MORE, weather == "snow" and "Ice" in target.species.types and modern and not special_defence),
        (MORE, theirs == "Flower Gift" and weather == "sun" and special_defence),
        (MORE, theirs == "Marvel Scale" and target.condition and not special_defence),
        (2, theirs == "Fur Coat" and not special_defence),
        (F(3, 4), mine == ("Beads of Ruin" if special_defence else "Sword of Ruin")),
        (MORE, worn == "Eviolite" and target.species.evolutions),
        (MORE, worn == "Assault Vest" and special_defence),
        (2, (worn, target.species.name) == ("Deep Sea Scale", "Clamperl") and special_defence),
    )
    attack.speed_times = those(
        (2, SWIFT_IN.get(target.ability) == weather),
        (MORE, target.ability == "Quick Feet" and target.condition),
        (HALF, target.ability == "Slow Start"),
        (MORE, worn == "Choice Scarf"),
        (HALF, worn in ("Iron Ball", "Macho Brace")),
    )
    attack.accuracy_times = [] if attack.knockout else those(
        (THREE_TENTHS_MORE, mine == "Compound Eyes"),
        (TENTH_MORE, mine == "Victory Star"),
        (F(4, 5), mine == "Hustle" and physical),
        (F(4, 5), (theirs, weather) in (("Sand Veil", "sand"), ("Snow Cloak", "snow"))),
        (TENTH_MORE, held == "Wide Lens"),
        (F(9, 10), worn in ("Bright Powder", "Lax Incense")),
    )  # fmt: skip
    stormy = name in ("Thunder", "Hurricane")
    attack.accuracy_times += those((F(50, 70), stormy and weather == "sun"))
    attack.sure = (
        move.accuracy is None
        or "No Guard" in both
        or (stormy and weather == "rain")
        or (name, weather) == ("Blizzard", "snow")
    )
    attack.critical_from -= (name in HIGH_CRITICAL) + (mine == "Super Luck") + (held in ("Scope Lens", "Razor Claw"))
    if name in ALWAYS_CRITICAL or (mine, target.condition) == ("Merciless", "poison"):
        attack.critical_from = 1
    if theirs in ("Battle Armor", "Shell Armor"):
        attack.critical_from = 21
    attack.critical_times = those((MORE, mine == "Sniper"))
    attack.fixed = {"Dragon Rage": 40, "Sonic Boom": 20}.get(name, 0)
    attack.exact = {
        "Seismic Toss": max(1, user.most // 3),
        "Night Shade": max(1, user.most // 3),
        "Super Fang": max(1, target.hp // 2),
        "Endeavor": target.hp - user.hp,
        "Final Gambit": user.hp,
    }.get(name, 0)
    attack.fails = {
        "Endeavor": target.hp <= user.hp,
        "Dream Eater": target.condition != "sleep",
        "Explosion": "Damp" in (mine, theirs),
        "Poltergeist": not target.item,
    }.get(name, name in ("Snore", "Counter", "Mirror Coat", "Spit Up"))
    attack.holds_on = name == "False Swipe" or (whole and (worn == "Focus Sash" or (modern and theirs == "Sturdy")))
    return attack
