"""The odds of one attack on `adventure`, from the rulebook alone, and the same attack put to the Lab."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import log2, prod

from icepool import d3

from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Species, TypeChart
from dicebeast.exchange.paste_import import preview_paste
from dicebeast.lab.matchup import move_odds
from dicebeast.systems import load_system
from dicebeast.videogame.sheets import VideoMove
from helpers.rules.game_attack import Battler, game_attack, staged

STATS = ("hp", "attack", "defense", "sp_attack", "sp_defense", "speed")
FACES = range(1, 21)


def bonus(multipliers, scale):
    return sum(round(scale * log2(each)) for each in multipliers)


def same_outcomes(attack, user, target, adventure):
    """Whether it hits, the HP lost and the number of ways, for each accuracy die and soak die."""
    evasion, least, critical = (4, 1, 4) if adventure else (8, 0, 0)
    penalty = 5 if attack.knockout else max(0, 8 - (attack.accuracy or 100) // 10)
    base = attack.power // 10 - 8 + 2 * (attack.strikes == 3) + 10 + bonus([attack.chart or 1], 4)
    base += user.stats[attack.attack] + 2 * attack.attack_stages - 4 * attack.burned + bonus(attack.damage_times, 4)
    soak = target.stats[attack.defence] + 2 * attack.defence_stages + bonus(attack.defence_times, 4)
    outmatched = attack.knockout and adventure and target.level > user.level
    for die, soak_die in product(FACES, FACES):
        ways = (2 * die - 1 if attack.strikes > 1 else 1) * (41 - 2 * soak_die if attack.strikes == 3 else 1)
        over = die - penalty + bonus(attack.accuracy_times, 8) - evasion
        total = base + max(0, over // 2) + (critical + bonus(attack.critical_times, 4)) * (die >= attack.critical_from)
        lost = attack.exact or -(-attack.fixed // 10) or max(least, -(-(total - soak - soak_die) // 2))
        yield (over > 0 or attack.sure) and not outmatched, target.hp if attack.knockout else lost, ways


def energy_outcomes(attack, user, target, adventure):
    """The same for each die to hit and each sum of the d3s."""
    speed = int(staged(target.stats["speed"], target.stages["speed"]) * prod(attack.speed_times))
    to_hit = sum(user.stats.values()) // 6 // 5 + bonus(attack.accuracy_times, 8)
    stat = staged(user.stats[attack.attack], attack.attack_stages) // (1 + attack.burned)
    base = stat * attack.power * attack.strikes // 100
    taken_off = int(staged(target.stats[attack.defence], attack.defence_stages) * prod(attack.defence_times)) // 4
    for die, (handful, ways) in product(FACES, ((base // 10) @ d3).items()):
        critical = die >= attack.critical_from
        factor = Fraction(2 + (attack.chart > 1) - (attack.chart < 1) + critical, 2)
        factor *= prod(attack.damage_times + attack.critical_times * critical)
        lost = attack.exact or attack.fixed or max(1, int((base + handful) * factor) - taken_off)
        hit = die + to_hit > 7 + speed // 5 or die == 20 or attack.sure
        if attack.knockout:  # our ruling: a hit then needs the move's own 30%
            yield from ((hit, target.hp, 6), (hit, 0, 14))
        else:
            yield hit, lost, ways


@cache
def library(rules, name, preset):
    system = load_system(rules)
    return Content([*load_library(system, name), system.options(preset)])


def battler(rules, content, words):
    """`words` are "Species/Ability/Item/notes". The notes are a condition, a level, or a share of HP such as 33%."""
    name, ability, item, notes = [*words.split("/"), "", "", ""][:4]
    species, notes = content.named(Species, name), notes.split()
    level = next((int(note) for note in notes if note.isdigit()), 1)
    if rules == "same":
        raised = sum(-(-level // 5) >= each for each in (4, 8, 11, 14, 17, 20))
        stats = {stat: getattr(species, stat) // 10 - 8 + (getattr(species, stat) == 255) + raised for stat in STATS}
        most = stats["hp"] + 10
    else:
        stats = {stat: max(1, getattr(species, stat) // 2) for stat in STATS}
        most = stats["hp"] * 5 // 2
    hp = max(1, most * next((int(note[:-1]) for note in notes if note.endswith("%")), 100) // 100)
    condition = next((note for note in notes if note.isalpha()), "")
    return Battler(species, ability, item, condition, level, stats, hp, most, dict.fromkeys(STATS, 0))


def calculated(rules, name, case, preset="adventure"):
    """`hit` and `hp_lost` for a case, which is "attacker; move; defender"."""
    content, (attacker, move, defender) = library(rules, name, preset), case.split("; ")
    user, target = battler(rules, content, attacker), battler(rules, content, defender)
    if preset != "adventure":
        user.ability = user.item = target.ability = target.item = ""
    attack = game_attack(content.named(VideoMove, move), user, target, content.one(TypeChart), name == "modern")
    outcomes = {"same": same_outcomes, "energy": energy_outcomes}[rules](attack, user, target, preset == "adventure")
    hits, losses = 0, Counter()
    for hit, lost, ways in outcomes:
        hits += ways * (hit and not attack.fails)
        losses[min(lost, target.hp - attack.holds_on) if hit and attack.chart and not attack.fails else 0] += ways
    return Fraction(hits, losses.total()), {lost: Fraction(ways, losses.total()) for lost, ways in losses.items()}


def reported(rules, name, case, preset="adventure"):
    """The same from the Lab, with the two creatures pasted in as Showdown writes them."""
    system, content, (attacker, move, defender) = load_system(rules), library(rules, name, preset), case.split("; ")
    pair = {"Striker": battler(rules, content, attacker), "Struck": battler(rules, content, defender)}
    paste = "\n\n".join(
        f"{nickname} ({each.species.name}){f' @ {each.item}' * bool(each.item)}\n"
        f"Ability: {each.ability or 'Run Away'}\nLevel: {each.level}\n- Tackle"
        for nickname, each in pair.items()
    )
    preview = preview_paste(system, content, paste, "Ada")
    assert not preview.problems
    creatures = [
        creature.changed(damage=each.most - each.hp, conditions={each.condition: 2} if each.condition else {})
        for creature, each in zip(preview.ready[1:], pair.values(), strict=True)
    ]
    if rules == "same":  # a paste spends the floating points, which is no part of the odds
        creatures = [creature.changed(points={}) for creature in creatures]
    [found] = move_odds(system, Content([*content, *creatures]), *pair, move)
    return found.odds.hit, found.odds.hp_lost
