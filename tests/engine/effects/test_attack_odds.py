"""The odds of moves whose damage is worked out, against the rulebook's conversions worked out face by face."""

import json
from collections import Counter
from fractions import Fraction
from math import log2, prod
from typing import NamedTuple

import icepool
import pytest
from icepool import d3, d20

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.records import Species, TypeChart
from dicebeast.lab.matchup import move_odds
from dicebeast.systems import load_system
from dicebeast.videogame.sheets import STATS, VideoMove
from dicebeast_desktop.cli import main
from helpers.rules.attacks import library
from helpers.rules.rulebook_odds import fractions

both_systems = pytest.mark.parametrize("rules", ["same", "energy"])


class Case(NamedTuple):
    """A creature is a species, then perhaps a condition or "half" for its HP, then perhaps an item.

    The other fields are what the games make of the move. `power` may be a die, and `fixed` is given both creatures.
    """

    attacker: str
    move: str
    defender: str
    power: object = None
    times: tuple = ()
    fixed: object = None
    chart: float | None = None
    stats: tuple = ()  # attacking and defending
    critical: bool = False
    burned: bool = False
    spares: bool = False


MAGNITUDE = icepool.Die({10: 1, 30: 2, 50: 4, 70: 6, 90: 4, 110: 2, 150: 1})
# One for each row of the rulebook's table that a move can meet, which go through the command itself.
ROWS = [
    Case("Pikachu", "Brine", "Snorlax/half", times=(2,)),
    Case("Machop", "Low Kick", "Snorlax", power=120),
    Case("Bronzong", "Gyro Ball", "Jolteon", power=99),  # 25 * 130 / 33 + 1
    Case("Tauros", "Return", "Snorlax", power=102),
    Case("Dratini", "Dragon Rage", "Snorlax", fixed=lambda user, target: 4 if user.same else 40),
    Case("Chansey", "Seismic Toss", "Onix", fixed=lambda user, target: user.most // 3),
    Case("Raticate", "Super Fang", "Onix", fixed=lambda user, target: target.hp // 2),
    Case("Chansey", "Seismic Toss", "Gengar", fixed=lambda user, target: 0),
]
GEN4 = [
    Case("Pikachu", "Brine", "Snorlax"),
    Case("Machop", "Low Kick", "Pikachu", power=20),
    Case("Machop", "Grass Knot", "Blastoise", power=80),
    Case("Jolteon", "Gyro Ball", "Bronzong", power=7),
    Case("Shuckle", "Gyro Ball", "Snorlax", power=150),
    Case("Tauros", "Frustration", "Snorlax", power=102),
    Case("Tauros", "Flail", "Snorlax", power=20),
    Case("Tauros/half", "Reversal", "Snorlax", power=40),
    Case("Camerupt", "Eruption", "Snorlax", power=150),
    Case("Snorlax/half", "Water Spout", "Blissey", power=75),
    Case("Regigigas", "Crush Grip", "Snorlax", power=121),
    Case("Regigigas", "Wring Out", "Snorlax/half", power=61),
    Case("Absol", "Punishment", "Snorlax", power=60),
    Case("Diglett", "Magnitude", "Snorlax", power=MAGNITUDE),
    Case("Tauros/poison", "Facade", "Snorlax", times=(2,)),
    Case("Tauros/burn", "Facade", "Snorlax", times=(2,), burned=True),
    Case("Machop", "Wake-Up Slap", "Blissey/sleep", times=(2,)),
    Case("Machop", "Smelling Salts", "Blissey/poison"),
    Case("Absol", "Payback", "Snorlax"),
    Case("Absol", "Pursuit", "Snorlax"),
    Case("Absol", "Sucker Punch", "Snorlax"),
    Case("Absol", "Fake Out", "Snorlax"),
    Case("Absol", "Avalanche", "Snorlax"),
    Case("Absol", "Knock Off", "Snorlax//Leftovers"),
    Case("Scizor", "False Swipe", "Diglett/half", spares=True),
    Case("Alakazam", "Future Sight", "Umbreon", chart=1, critical=None),
    Case("Tauros", "Struggle", "Gengar", chart=1),
    Case("Gengar", "Dream Eater", "Snorlax", fixed=lambda user, target: 0),
    Case("Gengar", "Dream Eater", "Snorlax/sleep"),
    Case("Gengar", "Night Shade", "Machamp", fixed=lambda user, target: user.most // 3),
    Case("Voltorb", "Sonic Boom", "Onix", fixed=lambda user, target: 2 if user.same else 20),
    Case("Rattata", "Endeavor", "Snorlax", fixed=lambda user, target: target.hp - user.hp),
    Case("Snorlax", "Endeavor", "Rattata", fixed=lambda user, target: 0),
    Case("Chansey", "Counter", "Snorlax", fixed=lambda user, target: 0),
]
MODERN = [
    Case("Tauros/burn", "Facade", "Snorlax", times=(2,)),
    Case("Regigigas", "Crush Grip", "Snorlax", power=120),
    Case("Snorlax", "Heavy Slam", "Blissey", power=120),
    Case("Blastoise", "Heat Crash", "Pikachu", power=120),
    Case("Pikachu", "Heavy Slam", "Blissey", power=40),
    Case("Jolteon", "Electro Ball", "Blissey", power=80),
    Case("Gengar", "Hex", "Machamp/poison", times=(2,)),
    Case("Gengar", "Venoshock", "Snorlax/poison", times=(2,)),
    Case("Crobat", "Acrobatics", "Snorlax", times=(2,)),
    Case("Crobat//Leftovers", "Acrobatics", "Snorlax"),
    Case("Absol", "Knock Off", "Snorlax//Leftovers", times=(Fraction(3, 2),)),
    Case("Dracozolt", "Bolt Beak", "Snorlax", times=(2,)),
    Case("Koraidon", "Collision Course", "Blissey", times=(Fraction(4, 3),)),
    Case("Alakazam", "Psyshock", "Blissey", stats=("sp_attack", "defense")),
    Case("Steelix", "Body Press", "Blastoise", stats=("defense", "defense")),
    Case("Lapras", "Freeze-Dry", "Blastoise", chart=2),
    Case("Zygarde", "Thousand Arrows", "Charizard", chart=1),
    Case("Lapras", "Frost Breath", "Snorlax", critical=True),
    Case("Dratini", "Dragon Rage", "Clefable", fixed=lambda user, target: 0),
    Case("Rattata", "Final Gambit", "Snorlax", fixed=lambda user, target: user.hp),
]


class Side:
    """A creature of a case: its sheet, its HP, and its stats in the system's numbers."""

    def __init__(self, rules, content, words, name):
        species, state, item = [*words.split("/"), "", ""][:3]
        self.species, self.same = content.named(Species, species), rules == "same"
        bases = {stat: getattr(self.species, stat) for stat in STATS}
        self.stats = {stat: base // 10 - 8 + (base == 255) if self.same else base // 2 for stat, base in bases.items()}
        self.most = self.stats["hp"] + 10 if self.same else self.stats["hp"] * 5 // 2
        self.hp = self.most // 2 if state == "half" else self.most
        conditions = {state: 3} if state not in ("", "half") else {}
        made = load_system(rules).make_creature(content, self.species)
        self.sheet = made.changed(
            name=name, ability="", held_item=item, damage=self.most - self.hp, conditions=conditions
        )


def same(case, move, user, target, stats, power, factor):
    def lost(die, soak):
        over = die - max(0, 8 - (move.accuracy or 100) // 10) - 4
        if over <= 0 and move.accuracy:
            return 0
        if case.fixed:
            return case.fixed(user, target)
        critical = case.critical or (case.critical is not None and die == 20)
        total = power // 10 - 8 + 10 + user.stats[stats[0]] - 4 * case.burned + max(0, over // 2) + 4 * critical
        total += sum(round(4 * log2(each)) for each in (factor, *case.times))
        return max(1, -(-(total - soak - target.stats[stats[1]]) // 2))

    return icepool.map(lost, d20, d20)


def energy(case, move, user, target, stats, power, factor):
    base = user.stats[stats[0]] // (1 + case.burned) * power // 100

    def lost(die, handful):
        if move.accuracy and die != 20 and die + sum(user.stats.values()) // 6 // 5 <= 7 + target.stats["speed"] // 5:
            return 0
        if case.fixed:
            return case.fixed(user, target)
        critical = case.critical or (case.critical is not None and die == 20)
        times = (1 + Fraction((factor > 1) - (factor < 1) + critical, 2)) * prod(case.times)
        return max(1, int((base + handful) * times) - target.stats[stats[1]] // 4)

    return icepool.map(lost, d20, (base // 10) @ d3)


def worked_out(rules, content, case, number=0):
    """The two sheets, and the chance of each loss of HP."""
    user, target = Side(rules, content, case.attacker, f"A{number}"), Side(rules, content, case.defender, f"D{number}")
    move = content.named(VideoMove, case.move)
    stats = case.stats or (("sp_attack", "sp_defense") if move.category == "special" else ("attack", "defense"))
    factor = case.chart or content.one(TypeChart).factor(move.type, target.species.types)
    powers = case.power if isinstance(case.power, icepool.Die) else icepool.Die([case.power or move.power])
    attack, expected = same if user.same else energy, Counter()
    for power, share in fractions(powers).items():
        for lost, chance in fractions(attack(case, move, user, target, stats, power, factor)).items():
            expected[min(lost, target.hp - case.spares)] += share * chance
    return [user.sheet, target.sheet], dict(expected)


@both_systems
@pytest.mark.parametrize(("edition", "cases"), [("gen4", GEN4), ("modern", MODERN)], ids=["gen4", "modern"])
def test_the_odds_are_the_rulebooks(rules, edition, cases):
    system, wrong = load_system(rules), []
    content = Content([*library(rules, edition), system.options("adventure")])
    for case in cases:
        pair, expected = worked_out(rules, content, case)
        [found] = move_odds(system, Content([*content, *pair]), "A0", "D0", case.move)
        wrong += [" ".join(case[:3])] * (found.odds.hp_lost != expected)
    assert not wrong, wrong


@both_systems
def test_the_command_converts_each_kind_of_damage(rules, tmp_path, capsys):
    system, path = load_system(rules), tmp_path / "odds.dicebeast"
    with Campaign.create(path, system, system.options("adventure"), "gen4") as campaign:
        worked = [worked_out(rules, campaign, case, number) for number, case in enumerate(ROWS)]
        campaign.apply(Edit("Add", [sheet for pair, _ in worked for sheet in pair]))
    for case, (pair, expected) in zip(ROWS, worked, strict=True):
        assert not main(["odds", str(path), pair[0].name, pair[1].name, "--move", case.move, "--json"])
        [found] = json.loads(capsys.readouterr().out)["moves"]
        assert found["hp_lost"] == {str(lost): str(chance) for lost, chance in expected.items()}, case.move
