"""SAME's rolls as a printed sheet gives them."""

from dicebeast.content.builder import Facts
from dicebeast.dice.rolls import Read
from dicebeast.systems.same.arithmetic import MoveNumbers
from dicebeast.systems.same.sheets import SameCreature, SameOptions
from dicebeast.systems.same.stats import LABELS, total_stats
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.sheets import VideoMove, VideoSpecies
from dicebeast.words import addition, number, signed


def move_rolls(options: SameOptions, species: VideoSpecies, creature: SameCreature, sheet: VideoMove) -> Facts:
    move = BattleMove(sheet)
    numbers = MoveNumbers(move, options)
    if move.friendly or (numbers.never_misses and not move.damaging):
        return ()
    miss = options.evasion + numbers.penalty - creature.ability_bonus  # the highest face that misses
    dice = "better of two d20" if numbers.accuracy_dice is Read.BEST else "d20"
    needed = "always hits" if numbers.never_misses or miss < 1 else f"{miss + 1} or more"
    rolls = [("To hit", f"{dice}, {needed}")]
    if move.damaging and not sheet.fixed_damage:
        stat = total_stats(creature, species)[move.attacking_stat]
        start = number(numbers.base_damage + stat)
        if sheet.varying_power:
            start = addition("power ÷ 10", ("", options.damage_offset - 8 + stat))
        soak = "the worse of two d20" if numbers.soak_dice is Read.WORST else "d20"
        bonus = f"+1 for every 2 rolled over {number(miss)}"
        rolls.append(("Total", f"{start} damage, {bonus}"))
        rolls.append(("Soak", f"{soak} + their {LABELS[move.defending_stat]}"))
    return tuple(rolls)


def own_rolls(options: SameOptions, species: VideoSpecies, creature: SameCreature) -> Facts:
    stats = total_stats(creature, species)
    physical, special = (addition("d20", ("", stats[stat])) for stat in ("defense", "sp_defense"))
    return (
        ("Evasion", f"{number(options.evasion)}, which an accuracy roll must beat"),
        ("Soak", f"{physical} physical, {special} special"),
    )


def rules_in_short(options: SameOptions) -> Facts:
    least = f" A hit costs at least {options.minimum_damage}." if options.minimum_damage else ""
    rules = [
        ("Order", "Trainers act, and then creatures: move priority first, then the highest Spd."),
        ("To hit", "Each move gives the number to roll. Accuracy and evasion buffs move it by 3, 5 or 6."),
        ("HP lost", f"Half of the damage that is over the soak, rounded up.{least}"),
    ]
    if step := options.type_step:
        rules.append(("Types", f"{signed(step)} damage for each weakness, {signed(-step)} for each resistance."))
    if options.critical_damage:
        rules.append(("Critical", f"{signed(options.critical_damage)} damage on a 20, or a 19 if high-critical."))
    return (
        *rules,
        ("Buffs", "Each stage of another stat is 2."),
        ("A ball", "d20 + the trainer's Acc must be over 8 + the creature's HP."),
        ("Breaking free", "Any of three d20 + HP over the ball's power, adding Atk or SAt, then Spd, then Def or SDf."),
    )
