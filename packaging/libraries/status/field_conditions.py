"""The conditions that cover the whole field: weather, terrain, and the rooms."""

from collections.abc import Iterator
from typing import Any

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.attacks import Matchup, SetMoveType
from dicebeast.effects.outcomes.conditions import EndCondition
from dicebeast.effects.outcomes.hp import LoseHp, RegainHp
from dicebeast.effects.outcomes.modifiers import Multiply, Suppress, Trait
from dicebeast.effects.outcomes.turns import Interrupt, Prevent
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import Fact, HasType, Related
from dicebeast.effects.tests.event import FormulaTest, GameImmunities, NewCondition
from dicebeast.effects.tests.move import MoveFact, MoveFlag, MoveIs, MoveType
from libraries.rules import NOT_KNOCKOUT, when

GROUNDED = Fact(fact="is on the ground")
NOT_LAST_ROUND = FormulaTest(formula="turns_left > 1", words="this has a round left to run")
# Rules for whatever holds a creature to the ground.
HELD_DOWN = (
    when("always", Trait(trait="is held to the ground")),
    when("is attacked", MoveType(types=("Ground",)), Matchup(against="Flying")),
)


def field_conditions(generation: int) -> Iterator[Condition]:
    yield from _weather(generation)
    yield from _rooms(generation)
    if generation > 4:
        yield from _terrain()
        yield from _others()


def _on_field(id: str, name: str, *rules: Rule, **fields: Any) -> Condition:
    usual = {"carrier": "the field", "duration": 5, "tone": "neutral", "lasting": False}
    return Condition(id=id, name=name, rules=rules, **usual | fields)


def scales_moves(type: str, by: float, *tests: Fact) -> Rule:
    return when("attacks", MoveType(types=(type,)), *tests, Multiply(by=by))


def _weather(generation: int) -> Iterator[Condition]:
    def weather(id: str, name: str, icon: str, begins: str, ends: str, *rules: Rule) -> Condition:
        words = {"icon": icon, "begins": begins, "ends": ends}
        return _on_field(id, name, *rules, group="weather", replaces="always", tags=(id,), **words)

    def batters(says: str, *spared: str) -> Rule:
        # In the games the weather clears in its last round before it hurts anyone.
        tests = (
            NOT_LAST_ROUND,
            HasType(types=spared, negated=True),
            Fact(fact="is underground or underwater", negated=True),
        )
        return when("ends the round", *tests, LoseHp(amount=ShareOf(share="1/16"), says=says), order=-9)

    yield weather(
        "rain", "Rain", "☂", "It starts to rain", "The rain stops",
        scales_moves("Water", 1.5), scales_moves("Fire", 0.5),
    )  # fmt: skip
    yield weather(
        "sun", "Harsh sunlight", "☀", "The sunlight turns harsh", "The sunlight fades",
        scales_moves("Fire", 1.5), scales_moves("Water", 0.5),
        when("would gain a condition", NewCondition(conditions=("freeze",)), Prevent()),
    )  # fmt: skip
    yield weather(
        "sandstorm", "Sandstorm", "≋", "A sandstorm whips up", "The sandstorm dies down",
        batters("{it} loses {amount} HP to the sandstorm", "Rock", "Ground", "Steel"),
        when("always", HasType(types=("Rock",)), Multiply(what="sp_defense", by=1.5)),
    )  # fmt: skip
    yield weather(
        "hail", "Hail", "❄", "It starts to hail", "The hail stops", batters("{it} loses {amount} HP to the hail", "Ice")
    )
    if generation > 4:
        yield weather(
            "snow", "Snow", "❄", "It starts to snow", "The snow stops",
            when("always", HasType(types=("Ice",)), Multiply(what="defense", by=1.5)),
        )  # fmt: skip


def _terrain() -> Iterator[Condition]:
    def terrain(kind: str, begins: str, *rules: Rule) -> Condition:
        id = f"{kind.lower()}terrain"
        return _on_field(id, f"{kind} Terrain", *rules, group="terrain", replaces="always", tags=(id,), begins=begins)

    # Nobody who is out of reach is touched by the terrain.
    on_it = GROUNDED, Fact(fact="is out of reach", negated=True)

    def keeps_out(condition: NewCondition) -> Rule:
        return when("would gain a condition", condition, *on_it, Prevent())

    def softens(move: MoveIs | MoveType) -> Rule:
        return when("is attacked", move, *on_it, Multiply(what="power", by=0.5))

    yield terrain(
        "Electric", "A current runs through the ground",
        scales_moves("Electric", 1.3, GROUNDED), keeps_out(NewCondition(conditions=("sleep", "yawn"))),
    )  # fmt: skip
    yield terrain(
        "Grassy", "Grass springs up all over the field",
        scales_moves("Grass", 1.3, GROUNDED), softens(MoveIs(moves=("earthquake", "bulldoze", "magnitude"))),
        when("ends the round", *on_it, RegainHp(amount=ShareOf(share="1/16")), order=-6),
    )  # fmt: skip
    yield terrain(
        "Misty", "Mist settles over the ground",
        softens(MoveType(types=("Dragon",))), keeps_out(NewCondition(conditions=("confusion",), tag="major")),
    )  # fmt: skip
    yield terrain(
        "Psychic", "The ground turns strange",
        scales_moves("Psychic", 1.3, GROUNDED),
        when("is attacked", MoveFact(fact="has priority"), Related(), *on_it, Prevent()),
    )  # fmt: skip


def _rooms(generation: int) -> Iterator[Condition]:
    def room(id: str, name: str, begins: str, outcome: Trait | Suppress) -> Condition:
        return _on_field(id, name, when("always", outcome), again="ends it", begins=begins)

    falls = Interrupt(who="everyone", what="flight")
    afloat = ("magnetrise", "telekinesis") if generation > 4 else ("magnetrise",)
    yield _on_field(
        "gravity", "Gravity",
        *HELD_DOWN,
        when("always", NOT_KNOCKOUT, Multiply(what="accuracy", by=1.6667)),
        when("chooses a move", MoveFlag(flag="airborne"), Prevent()),
        when("this begins", EndCondition(conditions=afloat, who="everyone"), falls),
        begins="Gravity grows stronger", ends="Gravity returns to normal",
    )  # fmt: skip
    backwards = Trait(trait="acts in reverse order of speed")
    yield room("trickroom", "Trick Room", "Trick Room begins: the slowest go first", backwards)
    if generation > 4:
        yield room("magicroom", "Magic Room", "Magic Room begins: held items do nothing", Suppress(kind="item"))
        swapped = Trait(trait="has Defense and Sp. Defense swapped")
        yield room("wonderroom", "Wonder Room", "Wonder Room begins: Defense and Sp. Defense trade places", swapped)


def _others() -> Iterator[Condition]:
    yield _on_field("mudsport", "Mud Sport", scales_moves("Electric", 0.3333), begins="Electric moves are weakened")
    yield _on_field("watersport", "Water Sport", scales_moves("Fire", 0.3333), begins="Fire moves are weakened")
    yield _on_field(
        "iondeluge", "Ion Deluge",
        when("uses a move", MoveType(types=("Normal",)), SetMoveType(type="Electric"), order=5),
        duration=1, begins="Normal moves turn Electric for this round", ends_quietly=True,
    )  # fmt: skip
    yield _on_field(
        "fairylock", "Fairy Lock", *cannot_leave(9), duration=2, begins="Nobody can leave in the next round"
    )


def cannot_leave(generation: int) -> tuple[Rule, ...]:
    """Rules for whatever traps a creature. Since the sixth generation nothing holds a Ghost."""
    held = when("always", Trait(trait="cannot switch out"))
    ghost = GameImmunities(), HasType(types=("Ghost",))
    free = when("always", *ghost, Trait(trait="can always switch out"))
    return (held, free) if generation > 4 else (held,)
