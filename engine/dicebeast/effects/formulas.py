"""The names that an effect's formulas may use, and the field that holds one."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, StringConstraints

from dicebeast.battle.state import Fighter
from dicebeast.content.fields import Hint
from dicebeast.dice.formula import FormulaError, parse
from dicebeast.effects.move_use import modified
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import Entered, LastHit, LastMove, TimesHit
from dicebeast.effects.terms import STAT_NAMES

OfCreature = Callable[[Scene, Fighter], int]
_STATS = ("attack", "defense", "sp_attack", "sp_defense", "speed")


def _stat(stat: str) -> OfCreature:
    return lambda s, f: s.effects.roster.stat(s.play, f, stat)


def _base(stat: str) -> OfCreature:
    def staged(scene: Scene, fighter: Fighter) -> int:
        base, stages = int(getattr(scene.effects.roster.species_of(fighter), stat, 0)), fighter.buffs.get(stat, 0)
        return base * (2 + stages) // 2 if stages > 0 else base * 2 // (2 - stages)

    return staged


def _stages(stat: str) -> OfCreature:
    return lambda s, f: f.buffs.get(stat, 0)


def damage_taken(scene: Scene, fighter: Fighter) -> int:
    """The HP that the latest attack in this round took from a fighter."""
    hit = fighter.statuses.get(LastHit)
    return hit.lost if hit and hit.round == scene.play.state.round else 0


def foes_hits(scene: Scene, fighter: Fighter, category: str | None = None) -> dict[int, int]:
    """What each foe's attack has taken from it in this round, the latest last. A category leaves out the others."""
    state, moves, last = scene.play.state, scene.effects.roster.moves, fighter.statuses.get(LastHit)
    return {
        attacker: lost
        for attacker, move, lost in (last.hits_in(state.round) if last else ())
        if state.fighters[attacker].side != fighter.side
        and (category is None or (move in moves and moves[move].category == category))
    }


def rounds_out(scene: Scene, fighter: Fighter) -> int:
    """The rounds that a fighter has been on the field: 1 in the first in which it chooses, and 0 before that."""
    entered = fighter.statuses.get(Entered)
    return scene.play.state.round - (entered.round if entered else 1) + 1


def _streak(scene: Scene, fighter: Fighter) -> int:
    last = fighter.statuses.get(LastMove)
    return last.streak if last and (not scene.move or scene.move.id == last.move) else 0


def _times_hit(scene: Scene, fighter: Fighter) -> int:
    return hits.count if (hits := fighter.statuses.get(TimesHit)) else 0


def _teammates(scene: Scene, fighter: Fighter, standing: bool) -> int:
    team = (f for f in scene.play.state.fighters if f.team == fighter.team and f.id != fighter.id)
    return sum(bool(other.hp) == standing for other in team)


def _power(scene: Scene) -> int:
    if not (move := scene.move):
        return 0
    return modified(move.power, tuple(each for each in move.changes("power") if each.cause == move.name))


def _turns_left(scene: Scene) -> int:
    return carrier.conditions.get(scene.handler.cause.id, 0) if (carrier := scene.carrier) else 0


class CreatureFact(NamedTuple):
    """A name that comes after a role and a dot: "target.weight"."""

    words: str  # in a sentence, after "its"
    help: str
    value: OfCreature


class SceneFact(NamedTuple):
    """A name that stands alone: "round"."""

    words: str
    help: str
    value: Callable[[Scene], int]


OF_A_CREATURE: dict[str, CreatureFact] = {
    "level": CreatureFact(
        "level", "Its level, or whatever stands for strength.", lambda s, f: s.effects.roster.strength(f.id) or 1
    ),
    "hp": CreatureFact("HP", "The HP that it has left.", lambda s, f: f.hp),
    "max_hp": CreatureFact("maximum HP", "Its maximum HP.", lambda s, f: f.max_hp),
    "weight": CreatureFact("weight", "In tenths of a kilogram.", lambda s, f: s.effects.roster.weight(s.play, f)),
    **{stat: CreatureFact(STAT_NAMES[stat], f"Its {STAT_NAMES[stat]} as it stands.", _stat(stat)) for stat in _STATS},
    **{
        f"base_{stat}": CreatureFact(
            f"base {STAT_NAMES[stat]}", f"Its species' base {STAT_NAMES[stat]}, with its stages.", _base(stat)
        )
        for stat in _STATS
    },
    **{
        f"{stat}_stages": CreatureFact(f"{name} stage", f"Its stages of {name}.", _stages(stat))
        for stat, name in STAT_NAMES.items()
    },
    "raised_stages": CreatureFact(
        "number of raised stages", "All its stages above 0.", lambda s, f: sum(n for n in f.buffs.values() if n > 0)
    ),
    "damage_taken": CreatureFact(
        "damage taken this round", "What the latest attack in this round took from it.", damage_taken
    ),
    "times_hit": CreatureFact("number of hits taken", "How many attacks have hurt it in this battle.", _times_hit),
    "rounds_out": CreatureFact(
        "number of rounds on the field", "1 in its first round on the field, then 2, and so on.", rounds_out
    ),
    "streak": CreatureFact(
        "number of uses in a row", "How many times running it has used this move with success.", _streak
    ),
    "teammates": CreatureFact(
        "number of teammates standing", "How many others of its team still stand.", lambda s, f: _teammates(s, f, True)
    ),
    "fainted_teammates": CreatureFact(
        "number of fainted teammates", "How many of its team have fainted.", lambda s, f: _teammates(s, f, False)
    ),
}
OF_THE_SCENE: dict[str, SceneFact] = {
    "round": SceneFact("the round", "The round's number.", lambda s: s.play.state.round),
    "amount": SceneFact("the amount", "The HP or stages that the trigger is about.", lambda s: s.amount),
    "power": SceneFact("the move's power", "The move's video-game power, with any doubling of its own.", _power),
    "raised_power": SceneFact(
        "the move's raised power",
        "The same, after any doubling of the move's own.",
        lambda s: s.move.raised_power if s.move else 0,
    ),
    "priority": SceneFact("the move's priority", "The move's priority.", lambda s: s.move.priority if s.move else 0),
    "natural": SceneFact(
        "the natural roll", "The die that counted in the roll to hit.", lambda s: s.move.natural if s.move else 0
    ),
    "count": SceneFact(
        "the count", "This condition's layers or counter.", lambda s: s.effects.count_of(s.carrier, s.handler.cause.id)
    ),
    "turns_left": SceneFact("the time left", "What is left of this condition's duration.", _turns_left),
    "remembered": SceneFact(
        "the remembered amount", "The amount that this condition remembers.", lambda s: s.detail.amount
    ),
}
ROLES = ("it", "holder", "user", "target", "source", "foes")
NAMES: dict[str, str] = {name: fact.help for name, fact in OF_THE_SCENE.items()} | {
    f"{role}.{name}": fact.help for role in ROLES for name, fact in OF_A_CREATURE.items()
}


def _checked(text: str) -> str:
    # The parser is slow to load, and a plain number or name needs none to be known as sound.
    if text and not _is_number(text) and text not in NAMES:
        try:
            parse(text, NAMES)
        except FormulaError as error:
            raise ValueError(str(error)) from error
    return text


def _is_number(text: str) -> bool:
    return text.isascii() and text.removeprefix("-").isdecimal() and len(text) < 5


Formula = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=500), AfterValidator(_checked), Hint("formula")
]


def value_of(formula: str, scene: Scene, purpose: str = "", roller: Fighter | None = None) -> int:
    """Works out a formula for the rule that is running. An empty one, and an unfilled role, give 0. Foes add up."""

    def look_up(name: str) -> int:
        role, _, fact = name.rpartition(".")
        if not role:
            return OF_THE_SCENE[name].value(scene)
        return sum([OF_A_CREATURE[fact].value(scene, fighter) for fighter in scene.everyone(role)])

    if not formula or _is_number(formula):
        return int(formula or 0)
    if formula in NAMES:
        return look_up(formula)
    parsed, play = parse(formula), scene.play
    if not parsed.rolls_dice:
        return parsed.value(look_up)
    who = (roller or scene.holder).id
    if purpose or not play.narrating:  # whoever names the purpose writes the working
        return parsed.value(look_up, play.dice, who, purpose or scene.purpose)
    value, working, _ = parsed.work_out(look_up, play.dice, who, scene.purpose)
    play.show_working(f"{working} = {value}", who)
    return value
