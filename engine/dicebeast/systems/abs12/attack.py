"""An attack: the situation, the damage roll, the defence, and the wound."""

from typing import TYPE_CHECKING

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.systems.abs12.conditions import FALLEN, HIDDEN
from dicebeast.systems.abs12.rolls import FUMBLE, KEPT, PERFECT, situation_word
from dicebeast.words import addition, counted, number

if TYPE_CHECKING:
    from dicebeast.systems.abs12.rules import Abs12Rules

SPECTACULAR = 4
EXPERIENCE = "experience"

# Who gains which condition. It waits until all simultaneous blows have landed.
Sequel = tuple[Fighter, str] | None


def attack(rules: "Abs12Rules", play: Play, user: Fighter, target: Fighter) -> Sequel:
    covert = bool(user.conditions.pop(HIDDEN, 0))
    text = "{actor} strikes at {target} from hiding" if covert else "{actor} attacks {target}"
    play.tell(Kind.ACT, text, user.id, target.id)
    die = rules.situation(play, user, "Attack", advantage=covert or FALLEN in target.conditions)
    gm = play.modifier(user)
    if die == FUMBLE:
        play.tell(Kind.MISS, "{actor} fumbles", user.id, target.id, "Fumble")
        return user, FALLEN
    return blow(rules, play, user, target, die, rules.descriptions[user.id].divisor, gm, int(covert))


def damage_roll(rules: "Abs12Rules", play: Play, user: Fighter, purpose: str, divisor: int | None) -> int:
    if divisor is None:
        return 1
    rounding = divisor - 1 if rules.rounds_up else 0
    rolled = play.dice.decide(user.id, purpose, 12, lambda die: (die + rounding) // divisor or 1)
    if play.narrating:
        play.show_working(f"{purpose} {play.last_roll()} ÷ {divisor} gives {rolled}", user.id)
    return rolled


def blow(
    rules: "Abs12Rules", play: Play, user: Fighter, target: Fighter, die: int, divisor: int | None, gm: int, covert: int
) -> Sequel:
    """The rest of an attack made with this situation die."""
    stats = rules.stats[user.id]
    damage = damage_roll(rules, play, user, "Damage", divisor)
    bonus = harder = 0
    if user.conditions:
        for condition in rules.borne(user):
            bonus += condition.attack
            harder += condition.damage
    total = die + stats.pl + stats.dl + damage + covert + bonus + gm
    if play.narrating:
        terms = {"PL": stats.pl, "DL": stats.dl, "damage": damage, "covert": covert, "conditions": bonus, "GM": gm}
        play.show_working(f"Attack {addition(f'd12 {die}', *terms.items())} = {number(total)}", user.id, target.id)

    margin = defend(rules, play, user, target, die, total)
    if margin is None:
        play.tell(Kind.MISS, "It misses {target}", user.id, target.id, "Miss")
        return None
    play.landed = True
    if margin >= SPECTACULAR:
        play.tell(Kind.SPECTACULAR, "Spectacular!", user.id, target.id)
    dealt = max(1, (max(1, margin) if rules.deals_margin else damage) + covert + harder)
    if play.narrating and (dealt != damage or dealt > target.hp):
        play.show_working(f"The blow deals {dealt} damage", user.id, target.id)
    wound(rules, play, user, target, dealt)
    inflicts = rules.inflicts[user.id]
    return (target, inflicts) if inflicts and margin >= SPECTACULAR else None


def defend(rules: "Abs12Rules", play: Play, user: Fighter, target: Fighter, die: int, total: int) -> int | None:
    """By how much the attack wins (a natural 12 can win by less than nothing), or None if it is stopped."""
    defence = rules.defence(target)
    if total <= defence and die != PERFECT:
        if play.narrating:
            play.show_working(f"No greater than Defence {number(defence)}: no defence roll", user.id, target.id)
        return None
    gm = play.modifier(target)
    edge = rules.edge(target, disadvantage=FALLEN in target.conditions) if target.conditions else 0
    beaten = PERFECT - 1 if die == PERFECT else total - defence - gm - 1  # the best defence die that still fails
    # Where nothing reads the margin, the odds need two branches and not twelve.
    measured = play.narrating or rules.deals_margin or rules.inflicts[user.id]

    def margin_over(guard: int) -> int | None:
        if guard > beaten:
            return None
        return total - (guard + defence + gm) if measured else 0

    margin = play.dice.decide(target.id, "Defence", 12, margin_over, 1, KEPT[edge])
    if play.narrating:
        guard = play.last_number()
        against = guard + defence + gm
        said = addition(play.last_roll(), ("Defence", defence), ("GM", gm))
        play.show_working(f"Defence ({situation_word(guard)}): {said} = {number(against)}", user.id, target.id)
        contest = f"That is {number(total)} against {number(against)}"
        play.show_working("Only a natural 12 stops a natural 12" if die == PERFECT else contest, user.id, target.id)
    return margin


def wound(rules: "Abs12Rules", play: Play, user: Fighter, target: Fighter, damage: int) -> None:
    if not target.hp:  # a simultaneous blow has killed it already
        return
    rules.take_life(play, target, damage)
    if not target.hp and (points := rules.stats[target.id].pl):
        user.marks[EXPERIENCE] = user.marks.get(EXPERIENCE, 0) + points
        if play.narrating:
            play.show_working(f"{{actor}} earns {counted(points, 'experience point')}", user.id)
