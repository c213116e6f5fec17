"""A move: roll the dice, lose the sixes, take off the guard, then double or halve."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter, State
from dicebeast.effects import moments
from dicebeast.effects.move_use import MoveUse, modified
from dicebeast.effects.scene import plain
from dicebeast.systems.fakemon.antidote import ANTIDOTE
from dicebeast.systems.fakemon.battlefield import hindrance, in_its_element
from dicebeast.systems.fakemon.roster import FakemonRoster
from dicebeast.systems.fakemon.sheets import FakemonMove, dice_in_words
from dicebeast.words import addition, listed, number


def type_of(roster: FakemonRoster, user: Fighter, move: FakemonMove) -> str:
    """A move's type, or "" for a normal move."""
    return (move.type or roster.biomes[user.id]) if move.category == "special" else ""


def most_dice(move: FakemonMove, pools: dict[str, int]) -> int:
    pool = pools[move.category]
    return min(pool, move.most_dice) if move.most_dice else pool


def obstacle(roster: FakemonRoster, state: State, user: Fighter, move: FakemonMove) -> str | None:
    """Why the move cannot be used now."""
    if not user.meters[move.category]:
        return f"It has no {move.category} dice left until it rests."
    return hindrance(state, type_of(roster, user, move))


def use_move(roster: FakemonRoster, play: Play, user: Fighter, move: FakemonMove, dice: int, target: Fighter) -> None:
    biome = type_of(roster, user, move)
    play.show_move(user, move.name)
    if play.narrating:
        shown = move.shown_as()._replace(type=biome, strength=min(3, max(1, dice - 1)))
        play.tell(Kind.ACT, "{actor} uses {what}", user.id, target.id, move.name, tone=biome, animation=shown)
    # The GM may have changed its dice or the battlefield since the choice was made.
    if reason := obstacle(roster, play.state, user, move):
        play.tell(Kind.MISS, f"It fails. {reason[:-1]}", user.id, target.id, "Fails")
        return
    effects, use = roster.effects, None
    if effects.in_force(play):
        use = MoveUse(move.id, move.name, biome, "special" if biome else "physical").begun()
        use.attacking_stat = "sp_attack" if biome else "attack"
        if not moments.before_roll(effects, play, user, target, use):
            return
    most = most_dice(move, user.meters)
    dice = min(dice, most) if dice else most
    rolled, sixes = play.dice.pool(user.id, "Damage roll", dice)
    user.meters[move.category] -= sixes
    if roster.sixes_count:
        rolled += 6 * sixes
    gm = play.modifier(user)
    dealt = damage(roster, play.state, user, move, dice, rolled + gm, target)
    play.landed = True
    if play.narrating:
        play.show_working(_working(roster, play, user, move, dice, rolled, sixes, gm, target), user.id, target.id)
        if sixes:
            lost = f"{{actor}} loses {dice_in_words(sixes)} until it rests"
            play.tell(Kind.BUFF, lost, user.id, user.id, f"−{dice_in_words(sixes)}", -sixes, "bad", without_figures="")
    if move.gm_decides:
        play.ask_gm(user, target, move.name)
    elif not use:
        _deal(roster, play, user, target, biome, dealt)
    elif moments.before_damage(effects, play, user, target, use):
        if changes := use.damage_changes():
            dealt = max(0, modified(dealt, changes))
            play.show_working(f"With {plain(listed(change.cause for change in changes))}: {dealt}", user.id, target.id)
        hp, dealt = target.hp, dealt if use.fixed is None else use.fixed
        _deal(roster, play, user, target, biome, moments.damage_taken(effects, play, user, target, use, dealt))
        moments.after_hit(effects, play, user, target, use, hp - target.hp)


def _deal(roster: FakemonRoster, play: Play, user: Fighter, target: Fighter, biome: str, dealt: int) -> None:
    if not dealt:
        play.tell(Kind.MISS, "{target} shrugs it off", user.id, target.id, "No damage")
    else:
        if play.narrating and (times := factor(roster, play.state, biome, target)) != 1:
            play.tell(Kind.FLOURISH, "Super effective" if times > 1 else "Resisted", user.id, target.id)
        play.hurt(target, dealt, tone=biome)


def damage(
    roster: FakemonRoster, state: State, user: Fighter, move: FakemonMove, dice: int, rolled: int, target: Fighter
) -> int:
    biome = type_of(roster, user, move)
    total = rolled + move.bonus + _own_type_bonus(roster, user, biome, dice) - _guard(roster, biome, target)
    return int(total * factor(roster, state, biome, target)) if total > 0 else 0


def factor(roster: FakemonRoster, state: State, biome: str, target: Fighter) -> float:
    """2 if the target is vulnerable to a move of this type, and a half if it resists."""
    if not biome:
        return 0.5 if in_its_element(state, roster.biomes[target.id]) else 1
    charted = roster.chart.factor(biome, roster.species[target.id].types)
    return min(charted, 0.5) if biome == "Venom" and ANTIDOTE in target.conditions else charted


def _own_type_bonus(roster: FakemonRoster, user: Fighter, biome: str, dice: int) -> int:
    return dice if biome == roster.biomes[user.id] else 0


def _guard(roster: FakemonRoster, biome: str, target: Fighter) -> int:
    species = roster.species[target.id]
    return species.special if biome else species.defense


def _working(
    roster: FakemonRoster,
    play: Play,
    user: Fighter,
    move: FakemonMove,
    dice: int,
    rolled: int,
    sixes: int,
    gm: int,
    target: Fighter,
) -> str:
    biome = type_of(roster, user, move)
    terms = (
        ("own type", _own_type_bonus(roster, user, biome, dice)),
        ("bonus", move.bonus),
        ("GM", gm),
        ("Special" if biome else "Defense", -_guard(roster, biome, target)),
    )
    total = rolled + sum(value for _, value in terms)
    left_out = "; a 6 adds nothing" if sixes and not roster.sixes_count else ""
    roll = f"{rolled} on {dice}d6 ({listed(map(str, play.last_faces()))}{left_out})"
    said = f"Damage: {addition(roll, *terms)} = {number(total)}"
    times = factor(roster, play.state, biome, target)
    if total <= 0 or times == 1:
        return f"{said}, so 0" if total < 0 else said
    change = "doubled" if times == 2 else "halved" if times == 0.5 else f"times {times:g}"
    return f"{said}, {change} is {damage(roster, play.state, user, move, dice, rolled + gm, target)}"
