"""The conditions that status moves put on one creature. All of them end when it leaves the field."""

from collections.abc import Iterator
from typing import Any

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.attacks import Certainly, Ignore, Matchup, Redirect, SetMoveType, SetPower
from dicebeast.effects.outcomes.conditions import EndThis, Inflict, RememberAmount, RememberMove
from dicebeast.effects.outcomes.hp import Absorb, HoldOn, LoseHp, RegainHp, SetHp, SpendEnergy
from dicebeast.effects.outcomes.identity import ChangeTypes
from dicebeast.effects.outcomes.modifiers import Add, Multiply, Suppress, Trait
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import LoseTurn, Prevent, UseMove
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Share
from dicebeast.effects.tests.creature import Fact, HasCondition, HasType, Related
from dicebeast.effects.tests.event import ByChance, CausedBy, FormulaTest, GameImmunities, StageChange
from dicebeast.effects.tests.move import MoveCategory, MoveFact, MoveFlag, MoveIs, MoveType
from dicebeast.videogame.standard_conditions import standard_conditions
from library_status.field_conditions import HELD_DOWN, NOT_LAST_ROUND, cannot_leave, scales_moves
from library_status.side_conditions import BY_ANOTHER, layers

PASSED_ON, MENTAL = "passed on", "mental"
_STATUS_MOVE = MoveCategory(category="status")
_FLOATS = (
    Rule(when="always", then=(Trait(trait="floats"),)),
    Rule(
        when="is struck",
        tests=(MoveType(types=("Ground",)), MoveFact(), Fact(fact="is on the ground", negated=True)),
        then=(Prevent(),),
    ),
)


def creature_conditions(generation: int) -> Iterator[Condition]:
    for family in (_restrictions, _afflictions, _exposures, _boons, _reactions):
        yield from family(generation)
    yield _substitute()
    yield _stockpile()
    if generation == 4:
        paralysis = next(each for each in standard_conditions() if each.id == "paralysis")
        yield paralysis.changed(immune_types=())  # Electric types became immune in the sixth generation
    else:
        yield from _later_afflictions()
        yield from _later_boons()
        yield from _shields()


def _bad(id: str, name: str, begins: str, *rules: Rule, **fields: Any) -> Condition:
    usual = {"ends_on_leaving": True, "lasting": False, "counted_in": "rounds"}
    return Condition(id=id, name=name, begins=begins, rules=rules, **usual | fields)


def _good(id: str, name: str, begins: str, *rules: Rule, **fields: Any) -> Condition:
    return _bad(id, name, begins, *rules, tone="good", **fields)


def _always(*outcomes: Outcome) -> Rule:
    return Rule(when="always", then=outcomes)


def _forbids(*tests: RuleTest) -> Rule:
    return Rule(when="chooses a move", tests=tests, then=(Prevent(),))


def _each_round(outcome: Outcome, *tests: RuleTest, order: int) -> Rule:
    """Healing comes before poison, which stands at order 0, and curses after it."""
    return Rule(when="ends the round", tests=tests, then=(outcome,), order=order)


def _restrictions(generation: int) -> Iterator[Condition]:
    modern = generation > 4

    def lasts(turns: int, rounds_in_gen4: str) -> dict[str, Any]:
        return {"duration": turns, "counted_in": "its turns"} if modern else {"duration_roll": rounds_in_gen4}

    remembers = Rule(when="this begins", then=(RememberMove(),))
    yield _bad(
        "taunt", "Taunt", "{it} is taunted into attacking", _forbids(_STATUS_MOVE),
        label="Taunted", tags=(MENTAL, PASSED_ON), ends="{it} shakes off the taunt", **lasts(3, "d3 + 2"),
    )  # fmt: skip
    yield _bad(
        "disable", "Disable", "{it}'s last move is disabled",
        remembers, _forbids(MoveFact(fact="is the remembered one")),
        label="Disabled", tags=(MENTAL,), ends="{it}'s move is no longer disabled", **lasts(4, "d4 + 3"),
    )  # fmt: skip
    yield _bad(
        "encore", "Encore", "{it} must repeat its last move",
        remembers,
        _forbids(MoveFact(fact="is the remembered one", negated=True)),
        Rule(
            when="starts its turn",
            tests=(MoveFact(fact="is the remembered one", negated=True),),
            then=(UseMove(which="the remembered move", at="a foe at random"),),
            order=-5,
        ),
        tags=(MENTAL,), ends="{it}'s encore is over", **lasts(3, "2d3 + 2"),
    )  # fmt: skip
    yield _bad(
        "torment", "Torment", "{it} cannot use a move twice running",
        _forbids(MoveFact(fact="is the user's last one"), Fact(fact="is choosing its order")),
        label="Tormented", tags=(MENTAL,),
    )  # fmt: skip
    # In the fourth generation held items still heal.
    sources = (CausedBy(cause="an item", negated=True), CausedBy(cause="an ability", negated=True)) * (not modern)
    yield _bad(
        "healblock", "Heal Block", "{it} is kept from healing",
        _forbids(MoveFlag(flag="heal"), *[_STATUS_MOVE] * (not modern)),
        Rule(when="would regain HP", tests=sources, then=(Prevent(),)),
        duration=5, tags=(MENTAL, PASSED_ON), ends="{it} can heal again",
    )  # fmt: skip
    yield _bad(
        "attract", "Infatuation", "{it} falls in love",
        Rule(
            when="starts its turn", tests=(ByChance(chance=50),),
            then=(LoseTurn(says="{it} is too lovestruck to act"),), order=3,
        ),
        label="In love", tags=(MENTAL,), ends_with_source=True, ends="{it} is no longer in love",
    )  # fmt: skip
    yield _bad(
        "embargo", "Embargo", "{it} can no longer use items",
        _always(Suppress(kind="item"), Trait(trait="cannot have items used on it")),
        duration=5, tags=(PASSED_ON,), ends="{it} can use items again",
    )  # fmt: skip
    yield _bad(
        "gastroacid", "Gastro Acid", "{it}'s ability stops working", _always(Suppress(kind="ability")),
        label="Nullified", tags=(PASSED_ON,),
    )  # fmt: skip
    yield _bad(
        "trapped", "No escape", "{it} can no longer escape", *cannot_leave(generation),
        label="Trapped", ends_with_source=True, tags=("trapping", PASSED_ON), ends="{it} is free to leave",
        immune_types=("Ghost",) * modern,
    )  # fmt: skip
    squeezed = LoseHp(amount=ShareOf(share="1/8" if modern else "1/16"), says="{it} loses {amount} HP to the binding")
    yield _bad(
        "bound", "Binding", "{it} is held fast",
        # In the games it lets go in its last round before it hurts.
        _each_round(squeezed, NOT_LAST_ROUND, order=3), *cannot_leave(generation),
        label="Bound", duration_roll="d2 + 4" if modern else "d4 + 2", ends_with_source=True,
        tags=("binding",), ends="{it} breaks free",
    )  # fmt: skip
    yield _good(
        "imprison", "Imprison", "{it} seals away the moves that it knows",
        _forbids(MoveFact(fact="is one that the holder knows")).changed(whose="a foe"),
    )  # fmt: skip


def _afflictions(generation: int) -> Iterator[Condition]:
    def loses(share: Share, to_what: str) -> LoseHp:
        return LoseHp(amount=ShareOf(share=share), says=f"{{it}} loses {{amount}} HP to {to_what}")

    sapped = loses("1/8", "{effect}").changed(to="source")
    yield _bad(
        "leechseed", "Leech Seed", "{it} is seeded",
        _each_round(sapped, Fact(who="source", fact="has fainted", negated=True), order=-1),
        label="Seeded", tags=(PASSED_ON,), immune_types=("Grass",), ends="{it} is rid of the seed",
    )  # fmt: skip
    yield _bad(
        "curse", "Curse", "{it} is cursed", _each_round(loses("1/4", "the curse"), order=2),
        label="Cursed", tags=(PASSED_ON,),
    )  # fmt: skip
    asleep = HasCondition(conditions=("sleep",))
    yield _bad(
        "nightmare", "Nightmare", "{it} falls into a nightmare",
        _each_round(loses("1/4", "its nightmare"), asleep, order=1),
        _each_round(EndThis(), asleep.changed(negated=True), order=1),
        ends="{it}'s nightmare is over",
    )  # fmt: skip
    yield _bad(
        "yawn", "Drowsiness", "{it} grows drowsy",
        Rule(when="this runs out", then=(Inflict(condition="sleep", who="it"),)),
        label="Drowsy", duration=2, ends_quietly=True,
    )  # fmt: skip
    yield _bad(
        "perishsong", "Perish Song", "{it} will faint in three rounds, unless it leaves",
        Rule(when="this runs out", then=(SetHp(hp="0"),)),
        duration=4, tags=(PASSED_ON,), ends_quietly=True,
    )  # fmt: skip


def _exposures(generation: int) -> Iterator[Condition]:
    def exposes(type: str, *to: str) -> tuple[Rule, ...]:
        return (
            Rule(when="is attacked", tests=(MoveType(types=to),), then=(Matchup(against=type),)),
            Rule(
                when="is attacked",
                tests=(FormulaTest(formula="it.evasion_stages > 0", words="its evasion is raised"),),
                then=(Ignore(tag="target's evasion"),),
            ),
        )

    seen = {"group": "identified", "label": "Identified"}
    yield _bad("foresight", "Foresight", "{it} is identified", *exposes("Ghost", "Normal", "Fighting"), **seen)
    yield _bad("miracleeye", "Miracle Eye", "{it} is identified", *exposes("Dark", "Psychic"), **seen)
    yield _bad(
        "lockon", "Lock-On", "{it} is in its foe's sights",
        Rule(
            when="is attacked", tests=(Related(who="user", relation="is", other="source"),),
            then=(Certainly(), Ignore(tag="out of reach")), order=-9,
        ),
        label="Targeted", duration=2, ends_with_source=True, tags=(PASSED_ON,) * (generation == 4), ends_quietly=True,
    )  # fmt: skip
    yield _good(
        "minimize",
        "Minimize",
        "",
        unseen=True,
        again="starts it afresh",
        notes="Moves such as Stomp hit it twice as hard.",
    )


def _boons(generation: int) -> Iterator[Condition]:
    modern, mends = generation > 4, RegainHp(amount=ShareOf(share="1/16"))
    yield _good(
        "focusenergy", "Focus Energy", "{it} is fired up", _always(Add(what="critical stages", amount="2")),
        label="Focused", group="focus", tags=(PASSED_ON,),
    )  # fmt: skip
    yield _good("aquaring", "Aqua Ring", "{it} wraps itself in water", _each_round(mends, order=-3), tags=(PASSED_ON,))
    yield _good(
        "ingrain", "Ingrain", "{it} puts down roots",
        _each_round(mends, order=-2), _always(Trait(trait="cannot be forced out")),
        *cannot_leave(generation), *HELD_DOWN,
        label="Rooted", tags=(PASSED_ON,),
    )  # fmt: skip
    yield _good(
        "magnetrise", "Magnet Rise", "{it} floats into the air", *_FLOATS,
        label="Floating", duration=5, tags=(PASSED_ON,), ends="{it} comes back down",
    )  # fmt: skip
    electric = MoveType(types=("Electric",))
    spent = Rule(when="has used a move", tests=(electric, MoveIs(moves=("charge",), negated=True)), then=(EndThis(),))
    yield _good(
        "charge", "Charge", "{it} stores up power", scales_moves("Electric", 2), *[spent] * modern,
        label="Charged", duration=None if modern else 2, again="starts it afresh", tags=(PASSED_ON,),
        ends="{it}'s charge is spent",
    )  # fmt: skip
    yield _good(
        "helpinghand", "Helping Hand", "{it} has a helping hand", _always(Multiply(what="power", by=1.5)),
        duration=1, ends_quietly=True,
    )  # fmt: skip
    yield _good(
        "mefirst", "Me First", "",
        _always(Multiply(what="power", by=1.5)), duration=1, unseen=True,
    )  # fmt: skip
    yield _good("defensecurl", "Defense Curl", "", unseen=True, notes="Rollout and Ice Ball have double power.")
    yield _bad(
        "roost", "Roost", "{it} lands",
        Rule(when="this begins", then=(ChangeTypes(how="stops being", types=("Flying",)),)),
        Rule(when="this runs out", then=(ChangeTypes(how="also becomes", types=("Flying",)),)),
        duration=1, unseen=True,
    )  # fmt: skip
    if not modern:
        for id, name, type in (("mudsport", "Mud Sport", "Electric"), ("watersport", "Water Sport", "Fire")):
            weakens = scales_moves(type, 0.5).changed(whose="anyone")
            yield _good(id, name, f"{type} moves are weakened while {{it}} stays", weakens, tags=(PASSED_ON,))


def _reactions(generation: int) -> Iterator[Condition]:
    """Those that wait for what others do next."""
    this_round: dict[str, Any] = {"duration": 1, "ends_quietly": True}
    until_its_turn = Rule(when="starts its turn", then=(EndThis(),), order=-9)
    by_a_foe = Related(who="user", relation="is a foe of", other="it")
    yield _good(
        "endure", "Endure", "{it} braces itself",
        Rule(when="would lose HP", tests=(CausedBy(),), then=(HoldOn(says="{it} endures the hit"),), order=-1),
        **this_round,
    )  # fmt: skip
    yield _good(
        "destinybond", "Destiny Bond", "{it} means to take its attacker down with it",
        Rule(when="faints", tests=(by_a_foe,), then=(SetHp(who="user", hp="0"),)), until_its_turn, ends_quietly=True,
    )  # fmt: skip
    yield _good(
        "grudge", "Grudge", "{it} bears a grudge",
        Rule(when="faints", tests=(by_a_foe,), then=(SpendEnergy(who="user", uses=99),)), until_its_turn,
        ends_quietly=True,
    )  # fmt: skip
    draws = Rule(when="uses a move", whose="a foe", then=(Redirect(),), order=-5)
    yield _good("followme", "Follow Me", "{it} draws its foes' attention", draws, tags=("redirection",), **this_round)
    if generation > 4:
        yield _good(
            "ragepowder",
            "Rage Powder",
            "{it} draws its foes' attention",
            *_unless_powderproof(draws),
            tags=("redirection", "powder"),
            **this_round,
        )

    reflectable = MoveFlag(flag="reflectable"), MoveFact(fact="was called by an effect", negated=True)
    once = (EndThis(),) * (generation == 4)
    returns = (
        Prevent(says="The move bounces off {effect}"),
        UseMove(who="holder", which="the move being used", at="the user"),
    )
    at_its_side = Rule(
        when="uses a move",
        whose="a foe",
        tests=(*reflectable, MoveFact(fact="is aimed at the foes' side")),
        then=returns,
    )
    yield _good(
        "magiccoat", "Magic Coat", "{it} is ready to turn moves back",
        Rule(when="is attacked", tests=reflectable, then=(*returns, *once), order=-8),
        *[at_its_side] * (generation > 4),
        **this_round,
    )  # fmt: skip
    steals = Prevent(says="{it}'s move is snatched away"), UseMove(who="holder", which="the move being used"), EndThis()
    yield _good(
        "snatch", "Snatch", "{it} waits for a move to steal",
        Rule(when="uses a move", whose="anyone else", tests=(MoveFlag(flag="snatchable"),), then=steals),
        **this_round,
    )  # fmt: skip


def _unless_powderproof(rule: Rule) -> Iterator[Rule]:
    yield rule.changed(tests=(GameImmunities(negated=True),))
    yield rule.changed(tests=(GameImmunities(), HasType(types=("Grass",), negated=True)))


def _substitute() -> Condition:
    stopped = MoveFlag(flag="passes a substitute", negated=True)
    cowed = CausedBy(cause="an ability"), StageChange(), BY_ANOTHER
    blocks = Prevent(says="{it}'s substitute blocks it")
    return _good(
        "substitute", "Substitute", "{it} hides behind a substitute",
        Rule(when="this begins", then=(RememberAmount(amount="max(1, it.max_hp / 4)"),)),
        Rule(when="is struck", tests=(_STATUS_MOVE, stopped), then=(blocks,)),
        Rule(
            when="would lose HP", tests=(CausedBy(), BY_ANOTHER, stopped),
            then=(Absorb(says="The substitute takes the hit for {it}"),), order=-9,
        ),
        Rule(when="would change stages", tests=cowed, then=(blocks,)),
        tags=("substitute", PASSED_ON), ends="{it}'s substitute is gone",
    )  # fmt: skip


def _stockpile() -> Condition:
    shares: tuple[Share, ...] = ("1/4", "1/2", "all")
    rules = [
        Rule(
            when="attacks",
            tests=(MoveIs(moves=("spitup",)),),
            then=(SetPower(power="100 * count", words="100 for each layer"),),
        )
    ]
    for count, share in enumerate(shares, 1):
        stored = layers(count)
        swallows = RegainHp(amount=ShareOf(share=share))
        rules.append(Rule(when="has used a move", tests=(MoveIs(moves=("swallow",)), stored), then=(swallows,)))
        lets_go = StatStages(stats=("defense", "sp_defense"), stages=-count, who="it"), EndThis()
        rules.append(
            Rule(when="has used a move", tests=(MoveIs(moves=("spitup", "swallow")), stored), then=lets_go, order=1)
        )
    full = MoveIs(moves=("stockpile",)), layers(3)
    rules.append(Rule(when="uses a move", tests=full, then=(Prevent(says="{it} can store no more"),)))
    return _good("stockpile", "Stockpile", "{it} stores up power", *rules, layers=3, ends="{it}'s stockpile is spent")


def _later_afflictions() -> Iterator[Condition]:
    fire = MoveType(types=("Fire",))
    yield _bad(
        "octolock", "Octolock", "{it} is locked in a hold",
        *cannot_leave(9), _each_round(StatStages(stats=("defense", "sp_defense"), who="it"), order=5),
        ends_with_source=True, immune_types=("Ghost",), tags=("trapping",),
    )  # fmt: skip
    yield _bad("noretreat", "No Retreat", "{it} will not retreat", *cannot_leave(9), tags=(PASSED_ON,))
    yield _bad(
        "tarshot", "Tar Shot", "{it} is covered in tar",
        Rule(when="is attacked", tests=(fire,), then=(Multiply(by=2),)), label="Tarred",
    )  # fmt: skip
    explodes = Prevent(says="The powder on {it} explodes"), LoseHp(amount=ShareOf(share="1/4"))
    yield _bad(
        "powder", "Powder", "{it} is covered in powder",
        Rule(when="uses a move", tests=(fire,), then=explodes, order=6),
        duration=1, ends_quietly=True,
    )  # fmt: skip
    yield _bad(
        "electrify", "Electrify", "{it}'s move will be Electric",
        Rule(when="uses a move", then=(SetMoveType(type="Electric"),), order=5), duration=1, ends_quietly=True,
    )  # fmt: skip
    yield _bad(
        "telekinesis", "Telekinesis", "{it} is lifted into the air",
        *_FLOATS,
        Rule(when="is attacked", tests=(MoveFlag(flag="one-hit knockout", negated=True),), then=(Certainly(),)),
        duration=3, tags=(PASSED_ON,), ends="{it} comes back down",
    )  # fmt: skip


def _later_boons() -> Iterator[Condition]:
    yield _good(
        "laserfocus", "Laser Focus", "{it} concentrates hard",
        Rule(when="attacks", then=(Certainly(what="is a critical hit"),)),
        duration=2, again="starts it afresh", tags=(PASSED_ON,),
    )  # fmt: skip
    yield _good(
        "dragoncheer", "Dragon Cheer", "{it} is cheered on",
        _always(Add(what="critical stages")),
        Rule(when="always", tests=(HasType(types=("Dragon",)),), then=(Add(what="critical stages"),)),
        group="focus", tags=(PASSED_ON,),
    )  # fmt: skip
    yield _good(
        "autotomize", "Autotomize", "{it} sheds 100 kg", _always(Add(what="weight", amount="-1000 * count")),
        label="Lighter", layers=9,
    )  # fmt: skip


def _shields() -> Iterator[Condition]:
    """Each blocks moves as Protect does, and punishes a foe that touches it."""
    shields: dict[str, tuple[str, bool, Outcome]] = {
        "banefulbunker": ("Baneful Bunker", True, Inflict(condition="poison", who="user")),
        "burningbulwark": ("Burning Bulwark", False, Inflict(condition="burn", who="user")),
        "kingsshield": ("King's Shield", False, StatStages(stats=("attack",), who="user")),
        "obstruct": ("Obstruct", False, StatStages(stats=("defense",), stages=-2, who="user")),
        "silktrap": ("Silk Trap", False, StatStages(stats=("speed",), who="user")),
        "spikyshield": ("Spiky Shield", True, LoseHp(who="user", amount=ShareOf(share="1/8"))),
    }
    blocks = Prevent(says="{it} is protected by {effect}")
    for id, (name, stops_status_moves, punishment) in shields.items():
        yield _good(
            id, name, "{it} protects itself",
            Rule(when="is attacked", tests=(MoveFlag(flag="contact"),), then=(blocks, punishment), order=-9),
            Rule(when="is attacked", tests=() if stops_status_moves else (MoveFact(),), then=(blocks,), order=-9),
            duration=1, tags=("protection",), ends_quietly=True,
        )  # fmt: skip
