"""Energy's rolls as a printed sheet gives them."""

from dicebeast.content.builder import Facts
from dicebeast.systems.energy import stats
from dicebeast.systems.energy.arithmetic import base_and_dice
from dicebeast.systems.energy.sheets import EnergyCreature, EnergyOptions
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.sheets import VideoMove
from dicebeast.words import addition


def move_rolls(options: EnergyOptions, creature: EnergyCreature, sheet: VideoMove) -> Facts:
    move = BattleMove(sheet)
    if move.friendly or (move.never_misses and not move.damaging):
        return ()
    roll = addition("d20", ("", stats.hit_bonus(creature.stats.accuracy)))
    needed = "their guard or more" if options.ties_hit else "over their guard"
    critical = f"; critical on {'19 or 20' if sheet.high_critical else '20'}" if move.damaging else ""
    rolls = [("To hit", ("d20, always hits" if move.never_misses else f"{roll}, {needed}") + critical)]
    if move.knockout_chance:
        rolls.append(("Knockout", f"after a hit, d20, {move.knockout_chance // 5} or less"))
    if move.damaging and not sheet.fixed_damage:
        strength = getattr(creature.stats, move.attacking_stat)
        base, dice = base_and_dice(strength, move)
        damage = f"{base} + {dice}d3" if dice else str(base)
        if sheet.varying_power:
            damage = f"power% of {strength}, + a d3 for each 10"
        rolls.append(("Damage", f"{damage}, less their {move.category} reduction"))
    return tuple(rolls)


def own_rolls(options: EnergyOptions, creature: EnergyCreature) -> Facts:
    own = creature.stats
    physical, special = (stat * options.defense_share // 100 for stat in (own.defense, own.sp_defense))
    return (
        ("Hit on", f"{stats.guard(own.speed) + (not options.ties_hit)} or more, or a natural 20"),
        ("Damage reduction", f"{physical} physical, {special} special"),
    )


def rules_in_short(options: EnergyOptions) -> Facts:
    order = "the highest Speed" if options.initiative == "speed" else "the highest d20 + half Speed"
    both = "×2" if options.crit_stacking == "add" else "×2¼"
    least = f" A hit deals at least {options.minimum_damage}." if options.minimum_damage else ""
    return (
        ("Order", f"Move priority first, then {order}."),
        ("Damage", f"×1½ if super effective or critical ({both} for both), ×½ if resisted; then the reduction.{least}"),
        ("Fight defensively", "−3 to hit, guard +2, and 1 more energy."),
        ("Go all out", "+4 to hit, guard −7, and 2 more energy."),
        ("Dodge", "Guard +4 until its next turn, for 4 energy."),
    )
