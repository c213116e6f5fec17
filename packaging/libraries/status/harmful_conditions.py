"""The conditions with which status moves hinder or hurt a creature."""

from collections.abc import Iterator
from typing import Any

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.attacks import Certainly, Ignore, Matchup, SetMoveType
from dicebeast.effects.outcomes.conditions import EndThis, Inflict, RememberMove
from dicebeast.effects.outcomes.hp import LoseHp, SetHp
from dicebeast.effects.outcomes.modifiers import Multiply, Suppress, Trait
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import LoseTurn, Prevent, UseMove
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Share
from dicebeast.effects.tests.creature import Fact, HasCondition, Related
from dicebeast.effects.tests.event import ByChance, CausedBy, FormulaTest
from dicebeast.effects.tests.move import MoveFact, MoveFlag, MoveType
from dicebeast.videogame.standard_conditions import standard_conditions
from libraries.rules import STATUS, when
from libraries.status.condition_shorthand import FLOATS, MENTAL, PASSED_ON, always, bad, each_round, forbids, good
from libraries.status.field_conditions import NOT_LAST_ROUND, cannot_leave


def harmful_conditions(generation: int) -> Iterator[Condition]:
    for family in (_restrictions, _afflictions, _exposures):
        yield from family(generation)
    if generation > 4:
        yield from _later_afflictions()
    else:
        paralysis = next(each for each in standard_conditions() if each.id == "paralysis")
        yield paralysis.changed(immune_types=())  # Electric types became immune in the sixth generation


def _restrictions(generation: int) -> Iterator[Condition]:
    modern = generation > 4

    def lasts(turns: int, rounds_in_gen4: str) -> dict[str, Any]:
        return {"duration": turns, "counted_in": "its turns"} if modern else {"duration_roll": rounds_in_gen4}

    another = MoveFact(fact="is the remembered one", negated=True)
    remembers = when("this begins", RememberMove())
    yield bad(
        "taunt", "Taunt", "{it} is taunted into attacking", forbids(STATUS),
        label="Taunted", tags=(MENTAL, PASSED_ON), ends="{it} shakes off the taunt", **lasts(3, "d3 + 2"),
    )  # fmt: skip
    yield bad(
        "disable", "Disable", "{it}'s last move is disabled",
        remembers, forbids(MoveFact(fact="is the remembered one")),
        label="Disabled", tags=(MENTAL,), ends="{it}'s move is no longer disabled", **lasts(4, "d4 + 3"),
    )  # fmt: skip
    yield bad(
        "encore", "Encore", "{it} must repeat its last move",
        remembers,
        forbids(another),
        when("starts its turn", another, UseMove(which="the remembered move", at="a foe at random"), order=-5),
        tags=(MENTAL,), ends="{it}'s encore is over", **lasts(3, "2d3 + 2"),
    )  # fmt: skip
    yield bad(
        "torment", "Torment", "{it} cannot use a move twice running",
        forbids(MoveFact(fact="is the user's last one"), Fact(fact="is choosing its order")),
        label="Tormented", tags=(MENTAL,),
    )  # fmt: skip
    # In the fourth generation held items still heal.
    sources = (CausedBy(cause="an item", negated=True), CausedBy(cause="an ability", negated=True)) * (not modern)
    yield bad(
        "healblock", "Heal Block", "{it} is kept from healing",
        forbids(MoveFlag(flag="heal"), *[STATUS] * (not modern)),
        when("would regain HP", *sources, Prevent()),
        duration=5, tags=(MENTAL, PASSED_ON), ends="{it} can heal again",
    )  # fmt: skip
    yield bad(
        "attract", "Infatuation", "{it} falls in love",
        when("starts its turn", ByChance(chance=50), LoseTurn(says="{it} is too lovestruck to act"), order=3),
        label="In love", tags=(MENTAL,), ends_with_source=True, ends="{it} is no longer in love",
    )  # fmt: skip
    yield bad(
        "embargo", "Embargo", "{it} can no longer use items",
        always(Suppress(kind="item"), Trait(trait="cannot have items used on it")),
        duration=5, tags=(PASSED_ON,), ends="{it} can use items again",
    )  # fmt: skip
    yield bad(
        "gastroacid", "Gastro Acid", "{it}'s ability stops working", always(Suppress(kind="ability")),
        label="Nullified", tags=(PASSED_ON,),
    )  # fmt: skip
    yield bad(
        "trapped", "No escape", "{it} can no longer escape", *cannot_leave(generation),
        label="Trapped", ends_with_source=True, tags=("trapping", PASSED_ON), ends="{it} is free to leave",
        immune_types=("Ghost",) * modern,
    )  # fmt: skip
    squeezed = LoseHp(amount=ShareOf(share="1/8" if modern else "1/16"), says="{it} loses {amount} HP to the binding")
    yield bad(
        "bound", "Binding", "{it} is held fast",
        # In the games it lets go in its last round before it hurts.
        each_round(squeezed, NOT_LAST_ROUND, order=3), *cannot_leave(generation),
        label="Bound", duration_roll="d2 + 4" if modern else "d4 + 2", ends_with_source=True,
        tags=("binding",), ends="{it} breaks free",
    )  # fmt: skip
    yield good(
        "imprison", "Imprison", "{it} seals away the moves that it knows",
        forbids(MoveFact(fact="is one that the holder knows")).changed(whose="a foe"),
    )  # fmt: skip


def _afflictions(generation: int) -> Iterator[Condition]:
    def loses(share: Share, to_what: str) -> LoseHp:
        return LoseHp(amount=ShareOf(share=share), says=f"{{it}} loses {{amount}} HP to {to_what}")

    sapped = loses("1/8", "{effect}").changed(to="source")
    yield bad(
        "leechseed", "Leech Seed", "{it} is seeded",
        each_round(sapped, Fact(who="source", fact="has fainted", negated=True), order=-1),
        label="Seeded", tags=(PASSED_ON,), immune_types=("Grass",), ends="{it} is rid of the seed",
    )  # fmt: skip
    yield bad(
        "curse", "Curse", "{it} is cursed", each_round(loses("1/4", "the curse"), order=2),
        label="Cursed", tags=(PASSED_ON,),
    )  # fmt: skip
    asleep = HasCondition(conditions=("sleep",))
    yield bad(
        "nightmare", "Nightmare", "{it} falls into a nightmare",
        each_round(loses("1/4", "its nightmare"), asleep, order=1),
        each_round(EndThis(), asleep.changed(negated=True), order=1),
        ends="{it}'s nightmare is over",
    )  # fmt: skip
    yield bad(
        "yawn", "Drowsiness", "{it} grows drowsy",
        when("this runs out", Inflict(condition="sleep", who="it")),
        label="Drowsy", duration=2, ends_quietly=True,
    )  # fmt: skip
    yield bad(
        "perishsong", "Perish Song", "{it} will faint in three rounds, unless it leaves",
        when("this runs out", SetHp(hp="0")),
        duration=4, tags=(PASSED_ON,), ends_quietly=True,
    )  # fmt: skip


def _exposures(generation: int) -> Iterator[Condition]:
    def exposes(type: str, *to: str) -> tuple[Rule, ...]:
        return (
            when("is attacked", MoveType(types=to), Matchup(against=type)),
            when(
                "is attacked",
                FormulaTest(formula="it.evasion_stages > 0", words="its evasion is raised"),
                Ignore(tag="target's evasion"),
            ),
        )

    by_its_source = Related(who="user", relation="is", other="source")
    seen = {"group": "identified", "label": "Identified"}
    yield bad("foresight", "Foresight", "{it} is identified", *exposes("Ghost", "Normal", "Fighting"), **seen)
    yield bad("miracleeye", "Miracle Eye", "{it} is identified", *exposes("Dark", "Psychic"), **seen)
    yield bad(
        "lockon", "Lock-On", "{it} is in its foe's sights",
        when("is attacked", by_its_source, Certainly(), Ignore(tag="out of reach"), order=-9),
        label="Targeted", duration=2, ends_with_source=True, tags=(PASSED_ON,) * (generation == 4), ends_quietly=True,
    )  # fmt: skip
    yield good(
        "minimize",
        "Minimize",
        "",
        unseen=True,
        again="starts it afresh",
        notes="Moves such as Stomp hit it twice as hard.",
    )


def _later_afflictions() -> Iterator[Condition]:
    fire = MoveType(types=("Fire",))
    yield bad(
        "octolock", "Octolock", "{it} is locked in a hold",
        *cannot_leave(9), each_round(StatStages(stats=("defense", "sp_defense"), who="it"), order=5),
        ends_with_source=True, immune_types=("Ghost",), tags=("trapping",),
    )  # fmt: skip
    yield bad("noretreat", "No Retreat", "{it} will not retreat", *cannot_leave(9), tags=(PASSED_ON,))
    yield bad(
        "tarshot", "Tar Shot", "{it} is covered in tar",
        when("is attacked", fire, Multiply(by=2)), label="Tarred",
    )  # fmt: skip
    explodes = Prevent(says="The powder on {it} explodes"), LoseHp(amount=ShareOf(share="1/4"))
    yield bad(
        "powder", "Powder", "{it} is covered in powder",
        when("uses a move", fire, *explodes, order=6),
        duration=1, ends_quietly=True,
    )  # fmt: skip
    yield bad(
        "electrify", "Electrify", "{it}'s move will be Electric",
        when("uses a move", SetMoveType(type="Electric"), order=5), duration=1, ends_quietly=True,
    )  # fmt: skip
    yield bad(
        "telekinesis", "Telekinesis", "{it} is lifted into the air",
        *FLOATS,
        when("is attacked", MoveFlag(flag="one-hit knockout", negated=True), Certainly()),
        duration=3, tags=(PASSED_ON,), ends="{it} comes back down",
    )  # fmt: skip
