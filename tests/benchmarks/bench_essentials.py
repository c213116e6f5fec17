"""Importing a full-size PBS folder, against making a `modern` campaign. Targets: at most 5x, and linear growth."""

import sys
import tempfile
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.library import load_library
from dicebeast.content.records import Move
from dicebeast.exchange.essentials.folder import open_game
from dicebeast.exchange.essentials.game_import import preview_game
from dicebeast.systems import load_system
from helpers.fan_game import function_codes, write_game

SYSTEM = load_system("same")
PROSE = "Words about it, of much the length that such words usually have in a game of this kind, which is this long."


def game_files(scale):
    """At scale 1: 900 species, 450 forms, 740 moves, 270 abilities, 700 items, 200 trainers and 60 maps."""
    library, codes = load_library(SYSTEM, "modern"), function_codes()
    species, moves, abilities, items = (count * scale for count in (900, 740, 270, 700))

    def each(count, section):
        return "\n#-----\n".join(map(section, range(count)))

    def some_moves(n, count):
        return [f"MOVE{(7 * n + 13 * k) % moves}" for k in range(count)]

    def move(n):
        code = codes[n % len(codes)]
        like = library.get(Move, (code["moves"] or "pound").split()[0])
        return (
            f"[MOVE{n}]\nName = Move {n}\nType = {like.type.upper()}\n"
            f"Category = {like.category}\nPower = {like.power}\n"
            f"Accuracy = 95\nTotalPP = 15\nTarget = NearOther\nFunctionCode = {code['name']}\nDescription = {PROSE}"
        )

    def beast(n):
        learnset = ",".join(f"{3 * k + 1},{name}" for k, name in enumerate(some_moves(n, 16)))
        return (
            f"[BEAST{n}]\nName = Beast {n}\nTypes = FIRE,ROCK\nBaseStats = 50,60,70,80,90,100\nMoves = {learnset}\n"
            f"Abilities = KNACK{n % abilities}\nTutorMoves = {','.join(some_moves(n + 1, 55))}\n"
            f"EggMoves = {','.join(some_moves(n + 2, 5))}\nHeight = 1.2\nWeight = 30.5\nColor = Red\nShape = Winged\n"
            f"Pokedex = {PROSE}\n" + f"Evolutions = BEAST{n + 1},Level,20" * (n % 3 < 2)
        )

    team = "".join(f"\nPokemon = BEAST{{{k}}},30" for k in range(3))
    return {
        "pokemon.txt": each(species, beast),
        "pokemon_forms.txt": each(species // 2, lambda n: f"[BEAST{n},1]\nFormName = Northern\nTypes = ICE"),
        "moves.txt": each(moves, move),
        "abilities.txt": each(abilities, lambda n: f"[KNACK{n}]\nName = Knack {n}\nDescription = {PROSE}"),
        "items.txt": each(items, lambda n: f"[THING{n}]\nName = Thing {n}\nPrice = 100\nDescription = {PROSE}"),
        "trainers.txt": each(200 * scale, lambda n: f"[HIKER,Rival {n}]" + team.format(n, n + 1, n + 2)),
        "encounters.txt": each(
            60 * scale, lambda n: f"[{n}]\nLand" + "".join(f"\n9,BEAST{n + k},5,9" for k in range(12))
        ),
    }


def seconds_to_make_modern(path):
    start = process_time()
    Campaign.create(path, SYSTEM, library="modern").close()
    return process_time() - start


def seconds_to_import(folder, scale):
    pbs = write_game(folder, game_files(scale))
    with Campaign.create(folder / "game.dicebeast", SYSTEM, library="none") as campaign:
        start = process_time()
        preview = preview_game(SYSTEM, campaign, open_game(pbs))
        campaign.apply(preview.edit)
        seconds = process_time() - start
        assert len(campaign.of_kind("species")) == 1_350 * scale and not preview.problems
    return seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        modern = min(seconds_to_make_modern(root / f"{n}.dicebeast") for n in range(3))
        full = min(seconds_to_import(root / f"full {n}", 1) for n in range(2))
        print(f"Making modern {modern:.2f} s; importing {full:.2f} s: {full / modern:.1f}x (target: at most 5x)")
        tenfold = seconds_to_import(root / "tenfold", 10)
        print(f"Ten times the size {tenfold:.2f} s: {tenfold / full:.1f}x as long (target: about 10x)")
