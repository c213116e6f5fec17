"""An attack: the situation, the damage roll, the defence, and the wound."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.content.animations import WEAPON
from dicebeast.effects import moments
from dicebeast.effects.move_use import MoveUse, added, modified
from dicebeast.effects.scene import plain
from dicebeast.systems.abs12.conditions import (
    ADVANTAGE,
    ADVANTAGE_ONCE,
    DISADVANTAGE,
    DISADVANTAGE_ONCE,
    FALLEN,
    HIDDEN,
)
from dicebeast.systems.abs12.rolls import FUMBLE, KEPT, PERFECT, situation_die, situation_word
from dicebeast.systems.abs12.roster import Abs12Roster
from dicebeast.systems.abs12.statuses import Experience
from dicebeast.words import addition, counted, listed, number

SPECTACULAR = 4
_BLOW = MoveUse("blow", "Blow")

# Who gains which condition. It waits until all simultaneous blows have landed.
Affliction = tuple[Fighter, str] | None


def use_edge(
    roster: Abs12Roster, play: Play, fighter: Fighter, advantage: bool = False, disadvantage: bool = False
) -> int:
    """1, 0 or -1 for the roll that the fighter is about to make, which uses up any edge granted once."""
    if conditions := fighter.conditions:
        advantage |= bool(conditions.pop(ADVANTAGE_ONCE, 0)) or ADVANTAGE in conditions
        disadvantage |= bool(conditions.pop(DISADVANTAGE_ONCE, 0)) or DISADVANTAGE in conditions
    if roster.effects.in_force(play):
        advantage |= roster.effects.has_trait(play, fighter, "rolls with advantage")
        disadvantage |= roster.effects.has_trait(play, fighter, "rolls with disadvantage")
    return advantage - disadvantage


def situation_roll(roster: Abs12Roster, play: Play, fighter: Fighter, purpose: str, advantage: bool = False) -> int:
    """Rolls and tells the d12 that every action starts with."""
    die = situation_die(play.dice, fighter.id, purpose, use_edge(roster, play, fighter, advantage))
    if play.narrating:
        said = f"The situation is {situation_word(die)}"
        play.tell(Kind.NOTE, f"{said}: {play.last_roll()}", fighter.id, without_figures=said)
    return die


def attack(roster: Abs12Roster, play: Play, user: Fighter, target: Fighter) -> Affliction:
    covert = bool(user.conditions.pop(HIDDEN, 0))
    text = "{actor} strikes at {target} from hiding" if covert else "{actor} attacks {target}"
    play.tell(Kind.ACT, text, user.id, target.id, animation=WEAPON)
    die = situation_roll(roster, play, user, "Attack", advantage=covert or FALLEN in target.conditions)
    gm = play.modifier(user)
    if play.narrating:
        play.judge_roll(die != FUMBLE, FUMBLE + 1, public=True)
    if die == FUMBLE:
        play.tell(Kind.MISS, "{actor} fumbles", user.id, target.id, "Fumble")
        return user, FALLEN
    return blow(roster, play, user, target, die, roster.stats[user.id].divisor, gm, int(covert))


def damage_roll(roster: Abs12Roster, play: Play, user: Fighter, purpose: str, divisor: int | None) -> int:
    if divisor is None:
        return 1
    rounding = divisor - 1 if roster.rounds_up else 0
    rolled = play.dice.decide(user.id, purpose, 12, lambda die: (die + rounding) // divisor or 1)
    if play.narrating:
        play.show_working(f"{purpose} {play.last_roll()} ÷ {divisor} gives {rolled}", user.id)
    return rolled


def blow(
    roster: Abs12Roster, play: Play, user: Fighter, target: Fighter, die: int, divisor: int | None, gm: int, covert: int
) -> Affliction:
    """The rest of an attack made with this situation die."""
    stats = roster.stats[user.id]
    damage = damage_roll(roster, play, user, "Damage", divisor)
    effects, move, bonus = roster.effects, _BLOW, 0
    if effects.in_force(play):
        move = _BLOW.begun()
        move.natural = die
        if not moments.before_roll(effects, play, user, target, move):
            return None
        bonus = added(move.changes("roll to hit"))
    total = die + stats.pl + stats.dl + damage + covert + bonus + gm
    if play.narrating:
        terms = {"PL": stats.pl, "DL": stats.dl, "damage": damage, "covert": covert, "conditions": bonus, "GM": gm}
        play.show_working(f"Attack {addition(f'd12 {die}', *terms.items())} = {number(total)}", user.id, target.id)

    margin = defend(roster, play, user, target, die, total)
    if margin is None:
        play.tell(Kind.MISS, "It misses {target}", user.id, target.id, "Miss")
        return None
    play.landed = True
    if margin >= SPECTACULAR:
        play.tell(Kind.SPECTACULAR, "Spectacular!", user.id, target.id)
    dealt, causes = (max(1, margin) if roster.deals_margin else damage) + covert, ""
    if move.live:
        move.critical = margin >= SPECTACULAR
        if not moments.before_damage(effects, play, user, target, move):
            return None
        changes = move.damage_changes()
        dealt = max(1, modified(dealt, changes)) if move.fixed is None else move.fixed
        causes = plain(listed(change.cause for change in changes if change.factor != 1))
    if play.narrating and (dealt != damage or dealt > target.hp):
        play.show_working(f"The blow deals {dealt} damage" + (f": {causes}" if causes else ""), user.id, target.id)
    if not move.live:
        wound(roster, play, user, target, dealt)
    elif hp := target.hp:
        if dealt := moments.damage_taken(effects, play, user, target, move, dealt):
            wound(roster, play, user, target, dealt)
        moments.after_hit(effects, play, user, target, move, hp - target.hp)
    inflicts = roster.inflicts[user.id]
    return (target, inflicts) if inflicts and margin >= SPECTACULAR else None


def defend(roster: Abs12Roster, play: Play, user: Fighter, target: Fighter, die: int, total: int) -> int | None:
    """By how much the attack wins (a natural 12 can win by less than nothing), or None if it is stopped."""
    defence = roster.defence(play, target)
    if total <= defence and die != PERFECT:
        if play.narrating:
            play.show_working(f"No greater than Defence {number(defence)}: no defence roll", user.id, target.id)
        return None
    gm = play.modifier(target)
    edge = use_edge(roster, play, target, disadvantage=FALLEN in target.conditions)
    beaten = PERFECT - 1 if die == PERFECT else total - defence - gm - 1  # the best defence die that still fails
    # Where nothing reads the margin, the odds need two branches and not twelve.
    measured = play.narrating or roster.deals_margin or roster.inflicts[user.id] or roster.effects.remembers

    def margin_over(guard: int) -> int | None:
        if guard > beaten:
            return None
        return total - (guard + defence + gm) if measured else 0

    margin = play.dice.decide(target.id, "Defence", 12, margin_over, 1, KEPT[edge])
    if play.narrating:
        guard = play.last_number()
        play.judge_roll(margin is None, beaten + 1)
        against = guard + defence + gm
        said = addition(play.last_roll(), ("Defence", defence), ("GM", gm))
        play.show_working(f"Defence ({situation_word(guard)}): {said} = {number(against)}", user.id, target.id)
        contest = f"That is {number(total)} against {number(against)}"
        play.show_working("Only a natural 12 stops a natural 12" if die == PERFECT else contest, user.id, target.id)
    return margin


def wound(roster: Abs12Roster, play: Play, user: Fighter, target: Fighter, damage: int) -> None:
    """Deals the damage, and awards experience for a kill."""
    if not target.hp:  # a simultaneous blow has killed it already
        return
    play.hurt(target, damage, roster.loss_text(target))
    if not target.hp and (points := roster.stats[target.id].pl):
        user.statuses.add(Experience(roster.earned(user) + points))
        if play.narrating:
            play.show_working(f"{{actor}} earns {counted(points, 'experience point')}", user.id)
