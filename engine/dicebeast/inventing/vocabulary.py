"""The words and body shapes from which species are invented. Each list of words is one string."""

from typing import NamedTuple

from dicebeast.content.records import Body, Feature


class Animal(NamedTuple):
    """A shape of body, and the ends of names that suit it when young and when grown."""

    body: Body
    young: str = ""
    grown: str = ""
    features: tuple[Feature, ...] = ()


ANIMALS = {
    "hound": Animal("quadruped", "pup mutt whelp", "hound fang howl wolf", ("fur", "snout")),
    "cat": Animal("quadruped", "kit paw purr", "lynx mane prowl puma", ("fur",)),
    "ram": Animal("quadruped", "lamb calf foal", "ram hart hoof stag", ("hooves", "horn")),
    "lizard": Animal("quadruped", "newt eft gecko", "gator saur lisk don", ("scales",)),
    "rodent": Animal("biped", "vole nib mouse", "hare marten gnaw", ("fur", "incisors")),
    "bear": Animal("biped", "cub tot tyke", "bruin maul ursa", ("snout",)),
    "imp": Animal("humanoid", "imp kin elf", "monk sage squire"),
    "bird": Animal("bird", "chick pip wren", "hawk talon heron plume"),
    "bat": Animal("bat", "flit bat squeak", "wing shriek swoop"),
    "fish": Animal("fish", "fry fin guppy", "pike marlin gill ray"),
    "seal": Animal("seal", "pup flip otter", "tusk selkie orca"),
    "jellyfish": Animal("jellyfish", "jelly bell polyp", "medusa veil kraken"),
    "crab": Animal("crab", "nip crab krill", "claw pincer clamp"),
    "turtle": Animal("shell", "tot hatch dawdle", "shell back dome"),
    "snail": Animal("snail", "snail winkle curl", "conch whelk helix"),
    "serpent": Animal("serpent", "eel worm coil", "viper adder boa cobra"),
    "dragon": Animal("dragon", "ling whelp newt", "drake wyrm vern gon"),
    "beetle": Animal("beetle", "mite grub tick", "scarab horn chafer"),
    "moth": Animal("moth", "moth midge flit", "wing monarch flutter"),
    "wasp": Animal("wasp", "bee gnat buzz", "hornet sting vespa"),
    "plant": Animal("plant", "bud sprig pod", "bloom bough thorn"),
    "blob": Animal("blob", "blob drip goo", "ooze maw gulp"),
    "puff": Animal("puff", "puff mop bun", "fluff belle dream"),
    "spirit": Animal("spirit", "wisp boo mote", "wraith geist shroud"),
    "golem": Animal("golem", "nub lump bit", "golem giant hulk"),
    "orb": Animal("orb", "bead dot bit", "sphere core tron"),
    "brute": Animal("brute"),
    "skeleton": Animal("skeleton"),
}
# What a game with no types calls each animal. One that is left out is too sweet for it.
MONSTERS = {
    "hound": "hound wolf howler jackal", "cat": "lynx prowler panther", "ram": "ram stag charger",
    "lizard": "basilisk lizard crawler", "rodent": "rat gnawer", "bear": "bear mauler", "imp": "imp goblin fiend",
    "bird": "shrike raven vulture", "bat": "bat shrieker", "fish": "pike gulper", "jellyfish": "drifter stinger",
    "crab": "crab pincer", "turtle": "shellback creeper", "serpent": "adder serpent eel", "beetle": "scarab borer",
    "wasp": "hornet wasp", "plant": "creeper strangler", "blob": "ooze slime",
    "spirit": "wraith haunt phantom", "golem": "golem hulk sentinel", "brute": "ogre troll raider",
    "skeleton": "revenant sentry wight",
}  # fmt: skip


class Theme(NamedTuple):
    """What a type lends an invention."""

    roots: str  # the starts of names
    animals: str
    colours: str  # for games with no types, whose portraits have nothing else to go by


THEMES = {
    "normal": Theme("amble burr dapple tuft scamper velvet tawny romp", "hound cat ram rodent bear bird puff", "Brown"),
    "fire": Theme("ember cinder pyro scorch kiln sear flare ash", "hound cat ram lizard bird imp moth", "Red Orange"),
    "water": Theme("brine ripple tide aqua surf drizzle rill delta", "fish seal jellyfish crab turtle serpent", "Blue"),
    "grass": Theme("fern moss briar petal clover verdi sedge ivy", "plant plant ram rodent lizard turtle", "Green"),
    "electric": Theme("volt spark zap jolt arc dyna fizz ion", "hound cat rodent bird orb serpent wasp", "Yellow"),
    "ice": Theme("frost rime sleet glaci snow chill polar hail", "bear seal hound ram golem bird puff", "White Blue"),
    "fighting": Theme("brawl jab spar dojo tussle valor grapple", "imp imp bear rodent crab", "Red Brown"),
    "poison": Theme("venom toxi mire blight bane murk nettle", "serpent blob beetle wasp bat lizard snail", "Purple"),
    "ground": Theme("dune loam terra dust clay burrow quake silt", "rodent ram lizard serpent turtle crab", "Brown"),
    "flying": Theme("gale gust zephyr aero cirro breeze sky squall", "bird bird bird bat moth", "White Blue"),
    "psychic": Theme("psy trance omen rune astra muse mesmer aura", "imp cat orb spirit puff jellyfish", "Pink Purple"),
    "bug": Theme("chit silk nectar hive skitter pollen thistle", "beetle moth wasp", "Green Yellow"),
    "rock": Theme("crag flint shale cobble geo slate basalt tor", "golem golem turtle ram crab beetle snail", "Grey"),
    "ghost": Theme("gloom grave phanto pall eerie crypt wane", "spirit spirit spirit cat bat orb", "Purple Grey"),
    "dragon": Theme("draco regal elder hoard scale saga tyra", "dragon dragon dragon serpent lizard", "Navy Teal"),
    "dark": Theme("dusk umbra shade grim sable nox sly gloam", "hound cat bat bird imp beetle", "Black"),
    "steel": Theme("ferro rivet chrome cog anvil alloy iron", "golem orb beetle turtle hound bird crab", "Grey"),
    "fairy": Theme("pixi glimmer charm twinkle fae sugar lumi wish", "puff puff rodent ram moth imp cat", "Pink"),
    "wood": Theme("oak bark alder timber acorn birch grove", "plant rodent ram bear beetle bird", "Brown Green"),
    "shore": Theme("sand pearl coral kelp salt cove reef", "crab snail turtle seal bird", "Cream Teal"),
    "city": Theme("neon metro alley brick smog tram gutter", "rodent cat hound bird golem orb", "Grey"),
}
THEMES |= {"sky": THEMES["flying"], "venom": THEMES["poison"]}
SHAPING_TYPES = ("bug", "flying", "dragon")
ANY_THEME = Theme("wonder riddle quirk motley fable rove", "hound cat ram rodent bird lizard blob spirit imp", "Teal")

# Where a game has no types, a monster is named for its haunt, which stands for one of the themes.
HAUNTS = {
    "fire": "cinder ash furnace ember soot",
    "water": "fen weir brine millpond tide",
    "grass": "briar moss thicket hedge orchard",
    "ice": "frost rime winter glacier sleet",
    "poison": "mire blight bog nettle plague",
    "ground": "dune ditch burrow dust quarry",
    "rock": "crag flint cavern scree granite",
    "ghost": "crypt gallows belfry chapel grave",
    "dark": "dusk twilight shadow hollow gloom",
}

PLAIN_MOVE_STARTS = "head tail quick heavy wild rolling leaping sudden double sly"
PLAIN_MOVE_ENDS = "barge swipe bash jab rush tackle stomp snap lunge shove"
TYPED_MOVE_ENDS = "burst lash wave bolt surge volley breath whirl blast shower"
