"""`dicebeast odds` for the abilities that bear on one attack, against the rulebook worked out face by face."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from math import log2, prod
from typing import NamedTuple

import pytest

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Species, TypeChart
from dicebeast.lab.matchup import move_odds
from dicebeast.systems import load_system
from dicebeast.videogame.sheets import VideoMove
from dicebeast_desktop.cli import main

HALF, MORE = Fraction(1, 2), Fraction(3, 2)


class Case(NamedTuple):
    """Each creature is a species, then perhaps an ability, then perhaps a condition or "weak". The rest is expected."""

    attacker: str
    move: str
    defender: str
    damage: tuple = ()
    accuracy: tuple = ()
    defence: Fraction = 1
    stages: int = 0  # of the attacking stat
    critical_from: int = 20
    critical_damage: tuple = ()
    chart: float | None = None  # in place of the chart's own factor
    sure: bool = False
    holds_on: bool = False


BOTH = [
    Case("Charmander/Blaze", "Ember", "Snorlax"),
    Case("Charmander/Blaze/weak", "Ember", "Snorlax", (MORE,)),
    Case("Charmander/Blaze/weak", "Scratch", "Snorlax"),
    Case("Azumarill/Huge Power", "Waterfall", "Snorlax", (2,)),
    Case("Azumarill/Huge Power", "Surf", "Snorlax"),
    Case("Scizor/Technician", "Wing Attack", "Snorlax", (MORE,)),
    Case("Scizor/Technician", "X-Scissor", "Snorlax"),
    Case("Charizard", "Flamethrower", "Snorlax/Thick Fat", (HALF,)),
    Case("Charizard", "Flamethrower", "Bronzong/Heatproof", (HALF,)),
    Case("Charizard", "Flamethrower", "Toxicroak/Dry Skin", (Fraction(5, 4),)),
    Case("Golem", "Earthquake", "Weezing/Levitate", chart=0),
    Case("Rampardos/Mold Breaker", "Earthquake", "Weezing/Levitate"),
    Case("Rampardos/Mold Breaker", "Fire Punch", "Snorlax/Thick Fat"),
    Case("Gengar", "Shadow Ball", "Mr. Mime/Filter", (Fraction(3, 4),)),
    Case("Gengar", "Thunderbolt", "Mr. Mime/Filter"),
    Case("Yanmega/Tinted Lens", "Bug Buzz", "Machamp", (2,)),
    Case("Yanmega/Tinted Lens", "Bug Buzz", "Snorlax"),
    Case("Porygon-Z/Adaptability", "Swift", "Snorlax", (Fraction(4, 3),)),
    Case("Porygon-Z/Adaptability", "Thunderbolt", "Snorlax"),
    Case("Butterfree/Compound Eyes", "Thunder", "Snorlax", accuracy=(1.3,)),
    Case("Machamp/No Guard", "Dynamic Punch", "Blastoise", sure=True),
    Case("Pikachu", "Thunder", "Machamp/No Guard", sure=True),
    Case("Togekiss/Hustle", "Headbutt", "Snorlax", (MORE,), (0.8,)),
    Case("Togekiss/Hustle", "Air Slash", "Snorlax"),
    Case("Swellow/Guts/poison", "Wing Attack", "Snorlax", (MORE,)),
    Case("Raticate/Guts/burn", "Strength", "Snorlax", (MORE,)),
    Case("Raticate/Guts", "Strength", "Snorlax"),
    Case("Tauros", "Strength", "Milotic/Marvel Scale/poison", defence=MORE),
    Case("Tauros", "Strength", "Milotic/Marvel Scale"),
    Case("Absol/Super Luck", "Bite", "Snorlax", critical_from=19),
    Case("Absol/Super Luck", "Night Slash", "Snorlax", critical_from=18),
    Case("Kingdra/Sniper", "Surf", "Snorlax", critical_damage=(MORE,)),
    Case("Absol/Super Luck", "Night Slash", "Armaldo/Battle Armor", critical_from=21),
    Case("Tauros", "Surf", "Shedinja/Wonder Guard", chart=0),
    Case("Tauros", "Bite", "Shedinja/Wonder Guard"),
    Case("Pikachu", "Thunderbolt", "Lanturn/Volt Absorb/weak", chart=0),
    Case("Blastoise", "Surf", "Vaporeon/Water Absorb/weak", chart=0),
    Case("Charizard", "Ember", "Arcanine/Flash Fire", chart=0),
    Case("Tauros", "Hyper Voice", "Exploud/Soundproof", chart=0),
    Case("Kangaskhan/Scrappy", "Strength", "Dusknoir", chart=1),
    Case("Delcatty/Normalize", "Bite", "Dusknoir", chart=0),
    Case("Hitmonchan/Iron Fist", "Fire Punch", "Snorlax", (Fraction(6, 5),)),
    Case("Staraptor/Reckless", "Brave Bird", "Snorlax", (Fraction(6, 5),)),
    Case("Regigigas/Slow Start", "Strength", "Snorlax", (HALF,)),
    Case("Tauros", "Strength", "Gyarados/Intimidate", stages=-1),
    Case("Metagross/Clear Body", "Strength", "Gyarados/Intimidate"),
    Case("Bibarel/Simple", "Strength", "Gyarados/Intimidate", stages=-2),
    Case("Porygon2/Download", "Thunderbolt", "Cloyster", stages=1),
    Case("Kyogre/Drizzle", "Surf", "Snorlax", (MORE,)),
    Case("Charizard", "Flamethrower", "Politoed/Drizzle", (HALF,)),
    Case("Kyogre/Drizzle", "Surf", "Groudon/Drought", (HALF,)),  # the slower one's weather comes last
    Case("Kyogre/Drizzle", "Surf", "Rayquaza/Air Lock"),
    Case("Charizard/Solar Power", "Flamethrower", "Groudon/Drought", (MORE, MORE)),
    Case("Alakazam", "Thunderbolt", "Tyranitar/Sand Stream", defence=MORE),
    Case("Hippowdon/Sand Stream", "Strength", "Garchomp/Sand Veil", accuracy=(0.8,)),
]
GEN4 = [Case("Blastoise", "Surf", "Geodude/Sturdy"), Case("Pikachu", "Thunderbolt", "Manectric/Lightning Rod")]
MODERN = [
    Case("Scizor/Technician", "Acrobatics", "Snorlax", (2,)),  # 55 doubled is over 60
    Case("Blastoise", "Surf", "Geodude/Sturdy", holds_on=True),
    Case("Rampardos/Mold Breaker", "Earthquake", "Geodude/Sturdy"),
    Case("Pikachu", "Thunderbolt", "Manectric/Lightning Rod", chart=0),
    Case("Lapras", "Ice Beam", "Dragonite/Multiscale", (HALF,)),
    Case("Lapras", "Ice Beam", "Dragonite/Multiscale/weak"),
    Case("Tauros", "Strength", "Furfrou/Fur Coat", defence=2),
    Case("Nidoking/Sheer Force", "Sludge Bomb", "Snorlax", (Fraction(13, 10),)),
    Case("Sylveon/Pixilate", "Hyper Voice", "Machamp", (Fraction(6, 5),), chart=2),
    Case("Charizard", "Fire Punch", "Bewear/Fluffy", (HALF, 2)),
    Case("Bisharp/Defiant", "Strength", "Gyarados/Intimidate", stages=1),
    Case("Xerneas/Fairy Aura", "Dazzling Gleam", "Snorlax", (Fraction(4, 3),)),
    Case("Chien-Pao/Sword of Ruin", "Strength", "Snorlax", defence=Fraction(3, 4)),
    Case("Tapu Koko/Electric Surge", "Thunderbolt", "Snorlax", (Fraction(13, 10),)),
    Case("Tauros", "Quick Attack", "Tsareena/Queenly Majesty", chart=0),
]
CASES = {"gen4": BOTH + GEN4, "modern": MODERN}


def bonus(factors, a_doubling):
    return sum(round(a_doubling * log2(factor)) for factor in factors)


def same(case, move, attacker, defender, factor):
    """The HP lost for each pair of accuracy and soak dice, on `adventure`."""
    attack, defence = ("sp_attack", "sp_defense") if move.category == "special" else ("attack", "defense")
    base = move.power // 10 - 8 + 10 + getattr(attacker, attack) // 10 - 8 + 2 * case.stages
    soak = getattr(defender, defence) // 10 - 8 + bonus([case.defence], 4)
    for die, soak_die in product(range(1, 21), repeat=2):
        over = die - max(0, 8 - (move.accuracy or 100) // 10) + bonus(case.accuracy, 8) - 4
        if not factor or (over <= 0 and move.accuracy and not case.sure):
            yield 0
            continue
        total = base + max(0, over // 2) + bonus([factor], 4) + bonus(case.damage, 4)
        total += 4 + bonus(case.critical_damage, 4) if die >= case.critical_from else 0
        yield max(1, -(-(total - soak - soak_die) // 2))


def energy(case, move, attacker, defender, factor):
    """The same for each die to hit and each fall of the d3s. A new creature has half of each base stat."""
    attack, defence = ("sp_attack", "sp_defense") if move.category == "special" else ("attack", "defense")
    accuracy = sum(getattr(attacker, s) // 2 for s in ("hp", "attack", "defense", "sp_attack", "sp_defense", "speed"))
    staged = Fraction(2 + max(0, case.stages), 2 - min(0, case.stages))
    base = int(getattr(attacker, attack) // 2 * staged) * move.power // 100
    taken_off = int(getattr(defender, defence) // 2 * case.defence) // 4
    handfuls = Counter(map(sum, product((1, 2, 3), repeat=base // 10)))
    for die, (handful, ways) in product(range(1, 21), handfuls.items()):
        misses = die + accuracy // 6 // 5 + bonus(case.accuracy, 8) <= 7 + defender.speed // 2 // 5 and die != 20
        critical = die >= case.critical_from
        times = (1 + HALF * ((factor > 1) - (factor < 1) + critical)) * prod(
            case.damage + case.critical_damage * critical
        )
        lost = max(1, int((base + handful) * times) - taken_off)
        yield from [0 if not factor or (misses and move.accuracy and not case.sure) else lost] * ways


def entered(system, content, words):
    """The creature that a case describes, its species, and the HP that it has."""
    name, ability, state = [*words.split("/"), "", ""][:3]
    species = content.named(Species, name)
    most = species.hp // 10 + 2 if system.id == "same" else max(1, species.hp // 2) * 5 // 2
    hp = max(1, most // 3) if state == "weak" else most
    conditions = {state: 1} if state not in ("", "weak") else {}
    sheet = {"name": f"My {words}", "ability": ability, "damage": most - hp, "conditions": conditions}
    return system.make_creature(content, species).changed(**sheet), species, hp


def worked_out(system, content, case):
    """The two creatures, and the chance of each loss of HP."""
    attacking, attacker, _ = entered(system, content, case.attacker)
    defending, defender, hp = entered(system, content, case.defender)
    move = content.named(VideoMove, case.move)
    factor = content.one(TypeChart).factor(move.type, defender.types) if case.chart is None else case.chart
    losses = {"same": same, "energy": energy}[system.id](case, move, attacker, defender, factor)
    ways = Counter(min(lost, hp - case.holds_on) for lost in losses)
    return [attacking, defending], {lost: Fraction(n, ways.total()) for lost, n in ways.items()}


@pytest.mark.parametrize("rules", ["same", "energy"])
@pytest.mark.parametrize("library", CASES)
def test_the_odds_are_the_rulebooks(rules, library):
    system, wrong = load_system(rules), []
    content = Content([*load_library(system, library), system.options("adventure")])
    cases = {case: worked_out(system, content, case) for case in CASES[library]}
    content = Content([*content, *{each.name: each for pair, _ in cases.values() for each in pair}.values()])
    for case, (pair, expected) in cases.items():
        [found] = move_odds(system, content, pair[0].name, pair[1].name, case.move)
        wrong += [" ".join(case[:3])] * (found.odds.hp_lost != expected)
    assert not wrong, wrong


def test_the_command_gives_species_their_first_ability_and_lets_it_act(tmp_path, capsys):
    system, path = load_system("same"), tmp_path / "odds.dicebeast"
    with Campaign.create(path, system, system.options("adventure"), "gen4") as campaign:
        _, expected = worked_out(system, campaign, Case("Kyogre", "Waterfall", "Gyarados", (MORE,), stages=-1))
    assert not main(["odds", str(path), "Kyogre", "Gyarados", "--move", "Waterfall", "--json"])
    [found] = json.loads(capsys.readouterr().out)["moves"]
    assert found["hp_lost"] == {str(lost): str(chance) for lost, chance in expected.items()}
