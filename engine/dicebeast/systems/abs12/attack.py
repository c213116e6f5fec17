"""An attack: the situation, the damage roll, the defence, and the wound."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.systems.abs12.conditions import (
    ADVANTAGE,
    ADVANTAGE_ONCE,
    DISADVANTAGE,
    DISADVANTAGE_ONCE,
    FALLEN,
    HIDDEN,
    edges_of,
)
from dicebeast.systems.abs12.rolls import FUMBLE, KEPT, PERFECT, situation_die, situation_word
from dicebeast.systems.abs12.roster import Abs12Roster
from dicebeast.systems.abs12.statuses import Experience
from dicebeast.words import addition, counted, number

SPECTACULAR = 4

# Who gains which condition. It waits until all simultaneous blows have landed.
Affliction = tuple[Fighter, str] | None


def use_edge(roster: Abs12Roster, fighter: Fighter, advantage: bool = False, disadvantage: bool = False) -> int:
    """1, 0 or -1 for the roll that the fighter is about to make, which uses up any edge granted once."""
    if conditions := fighter.conditions:
        up, down = edges_of(roster.conditions_on(fighter))
        advantage |= bool(conditions.pop(ADVANTAGE_ONCE, 0)) or ADVANTAGE in conditions or up
        disadvantage |= bool(conditions.pop(DISADVANTAGE_ONCE, 0)) or DISADVANTAGE in conditions or down
    return advantage - disadvantage


def situation_roll(roster: Abs12Roster, play: Play, fighter: Fighter, purpose: str, advantage: bool = False) -> int:
    """Rolls and tells the d12 that every action starts with."""
    die = situation_die(play.dice, fighter.id, purpose, use_edge(roster, fighter, advantage))
    if play.narrating:
        said = f"The situation is {situation_word(die)}"
        play.tell(Kind.NOTE, f"{said}: {play.last_roll()}", fighter.id, without_figures=said)
    return die


def take_life(roster: Abs12Roster, play: Play, fighter: Fighter, life: int) -> None:
    half = not roster.stats[fighter.id].pl
    play.hurt(fighter, life, "{target} is struck down" if half else "{target} loses {amount} Life")


def attack(roster: Abs12Roster, play: Play, user: Fighter, target: Fighter) -> Affliction:
    covert = bool(user.conditions.pop(HIDDEN, 0))
    text = "{actor} strikes at {target} from hiding" if covert else "{actor} attacks {target}"
    play.tell(Kind.ACT, text, user.id, target.id)
    die = situation_roll(roster, play, user, "Attack", advantage=covert or FALLEN in target.conditions)
    gm = play.modifier(user)
    if play.narrating:
        play.judge_roll(die != FUMBLE, FUMBLE + 1, public=True)
    if die == FUMBLE:
        play.tell(Kind.MISS, "{actor} fumbles", user.id, target.id, "Fumble")
        return user, FALLEN
    return blow(roster, play, user, target, die, roster.descriptions[user.id].divisor, gm, int(covert))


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
    bonus = harder = 0
    if user.conditions:
        for condition in roster.conditions_on(user):
            bonus += condition.attack
            harder += condition.damage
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
    dealt = max(1, (max(1, margin) if roster.deals_margin else damage) + covert + harder)
    if play.narrating and (dealt != damage or dealt > target.hp):
        play.show_working(f"The blow deals {dealt} damage", user.id, target.id)
    wound(roster, play, user, target, dealt)
    inflicts = roster.inflicts[user.id]
    return (target, inflicts) if inflicts and margin >= SPECTACULAR else None


def defend(roster: Abs12Roster, play: Play, user: Fighter, target: Fighter, die: int, total: int) -> int | None:
    """By how much the attack wins (a natural 12 can win by less than nothing), or None if it is stopped."""
    defence = roster.defence(target)
    if total <= defence and die != PERFECT:
        if play.narrating:
            play.show_working(f"No greater than Defence {number(defence)}: no defence roll", user.id, target.id)
        return None
    gm = play.modifier(target)
    edge = use_edge(roster, target, disadvantage=FALLEN in target.conditions) if target.conditions else 0
    beaten = PERFECT - 1 if die == PERFECT else total - defence - gm - 1  # the best defence die that still fails
    # Where nothing reads the margin, the odds need two branches and not twelve.
    measured = play.narrating or roster.deals_margin or roster.inflicts[user.id]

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
    take_life(roster, play, target, damage)
    if not target.hp and (points := roster.stats[target.id].pl):
        user.statuses.add(Experience(roster.earned(user) + points))
        if play.narrating:
            play.show_working(f"{{actor}} earns {counted(points, 'experience point')}", user.id)
