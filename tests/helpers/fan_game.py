"""Invented games in the layouts of Pokémon Essentials."""

import csv
from pathlib import Path

from dicebeast.content.library import FOLDER

CURRENT = {
    "types.txt": """
[NORMAL]
Name = Normal
Immunities = STEAM
[QMARKS]
Name = ???
IsPseudoType = true
[FIRE]
Name = Feu
Weaknesses = WATER,STEAM
[WATER]
Name = Water
Resistances = FIRE
[STEAM]
Name = Steam
Resistances = FIRE,WATER
""",
    "abilities.txt": """
[BLAZE]
Name = Brasier
[WHISTLE]
Name = Whistle
Description = Its #1 trick scares foes off.
""",
    "items.txt": """
[LEFTOVERS]
Name = Leftovers
Price = 77
[POTION]
Name = Potion
Price = 45
[SUPERPOTION]
Name = Super Potion
Price = 90
[TM01]
Name = TM01
Move = SPOUT
[BOILERITE]
Name = Boilerite
""",
    "moves.txt": """
# The moves.
[SPOUT]
Name = "Spout"
Type = STEAM
Category = Special
Power = 55 # was 60
Accuracy = 0
TotalPP = 15
Target = AllNearFoes
Priority = 1
FunctionCode = BurnTarget
Flags = CanProtect,HighCriticalHitRate,Sound
EffectChance = 20
#-------------------------------
[EMBER]
Name = Ember
Type = FIRE
Category = Special
Power = 45
Accuracy = 90
TotalPP = 30
Target = NearOther
FunctionCode = BurnTarget
EffectChance = 40
""",
    "pokemon.txt": """
[KETTLET]
Name = Kettlé
Types = FIRE,STEAM
BaseStats = 41,42,43,44,45,46
Abilities = BLAZE
HiddenAbilities = WHISTLE
Moves = 1,EMBER,7,SPOUT
TutorMoves = SPOUT,PROTECT
Height = 0.3
Weight = 2.5
Color = Gray
Shape = HeadArms
Evolution = BOILER,Level,18
Evolution = BOILER,Item,LEFTOVERS
""",
    "pokemon_late.txt": """
[BOILER]
Name = Boiler
Types = STEAM
BaseStats = 81,82,83,84,85,86
Abilities = WHISTLE
Moves = 1,SPOUT
""",
    "pokemon_forms.txt": """
[KETTLET,1]
FormName = Copper Form
Types = WATER
[BOILER,2]
FormName = Mega Boiler
MegaStone = BOILERITE
BaseStats = 81,102,103,104,105,106
""",
    "trainer_types.txt": "[TEALADY]\nName = Tea Lady\n",
    "trainers.txt": """
[TEALADY,Oolong]
Items = POTION,POTION
Pokemon = KETTLET,12
    Name = Pip
    Moves = SPOUT
    AbilityIndex = 2
    Item = LEFTOVERS
    Gender = female
    Form = 1
Pokemon = BOILER,24
""",
    "encounters.txt": """
[003] # Hot Spring
LandNight,21
    80,KETTLET,3,6
    20,BOILER,22
OldRod
    70,KETTLET_1,11
    30,BOILER,11
""",
}

# The same game, as it would have been written in 2015.
OLD = {
    "types.txt": "".join(
        f"[{number}]\nInternalName={name}\n{rest}\n"
        for number, (name, rest) in enumerate(
            [
                ("NORMAL", "Name=Normal\nImmunities=STEAM"),
                ("FIRE", "Name=Feu\nWeaknesses=WATER,STEAM"),
                ("WATER", "Name=Water\nResistances=FIRE"),
                ("STEAM", "Name=Steam\nResistances=FIRE,WATER"),
            ]
        )
    ),
    "abilities.txt": '1,BLAZE,Brasier,""\n2,WHISTLE,Whistle,"Its #1 trick scares foes off."\n',
    "items.txt": """
1,LEFTOVERS,Leftovers,Leftovers,1,77,"",0,0,0,
2,POTION,Potion,2,45,"",1,1,0,
3,SUPERPOTION,Super Potion,Super Potions,2,90,"",1,1,0,
4,TM01,TM01,TM01s,4,0,"",3,0,0,SPOUT
5,BOILERITE,Boilerite,Boilerites,1,0,"",0,0,0,
""",
    "moves.txt": """
1,SPOUT,Spout,00A,55,STEAM,Special,0,15,20,04,1,bhk,""
2,EMBER,Ember,00A,45,FIRE,Special,90,30,40,00,0,b,Tough,"" # Untested
""",
    "pokemon.txt": """
[1]
Name=Kettlé
InternalName=KETTLET
Type1=FIRE
Type2=STEAM
BaseStats=41,42,43,44,45,46
Abilities=BLAZE
HiddenAbility=WHISTLE
Moves=1,EMBER,7,SPOUT
Height=0.3
Weight=2.5
Color=Gray
Shape=4
Evolutions=BOILER,Level,18,BOILER,Item,LEFTOVERS
[2]
Name=Boiler
InternalName=BOILER
Type1=STEAM
BaseStats=81,82,83,84,85,86
Abilities=WHISTLE
Moves=1,SPOUT
Evolutions=
""",
    "pokemonforms.txt": """
[KETTLET-1]
FormName=Copper Form
Type1=WATER
[BOILER-2]
FormName=Mega Boiler
MegaStone=BOILERITE
BaseStats=81,102,103,104,105,106
""",
    "tm.txt": "[SPOUT]\nKETTLET\n[PROTECT]\nKETTLET,\n",
    "trainertypes.txt": "0,TEALADY,Tea Lady,60,,,,Female,,\n",
    "trainers.txt": """
#-------------------
TEALADY
Oolong
2,POTION,POTION
KETTLET,12,LEFTOVERS,SPOUT,,,,2,F,1,,,,,Pip
BOILER,24
""",
    "encounters.txt": "003 # Hot Spring\n25,10,10\nLandNight\n"
    + "KETTLET,3,6\n" * 6
    + "BOILER,22\n" * 6
    + "OldRod\nKETTLET_1,11\nBOILER,11\n",
}


def write_game(folder: Path, files: dict[str, str]) -> Path:
    """Writes a PBS folder as Essentials does, with a byte-order mark and Windows' line ends."""
    (pbs := folder / "PBS").mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (pbs / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    return pbs


def function_codes():
    return list(csv.DictReader((FOLDER / "essentials-codes.csv").read_text(encoding="utf-8").splitlines()))
