"""The conditions with which status moves strengthen or guard a creature."""

from collections.abc import Iterator
from typing import Any

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.attacks import Certainly, Redirect, SetPower
from dicebeast.effects.outcomes.conditions import EndThis, Inflict, RememberAmount
from dicebeast.effects.outcomes.hp import Absorb, HoldOn, LoseHp, RegainHp, SetHp, SpendEnergy
from dicebeast.effects.outcomes.identity import ChangeTypes
from dicebeast.effects.outcomes.modifiers import Add, Multiply, Trait
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import Prevent, UseMove
from dicebeast.effects.parts import Outcome
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Share
from dicebeast.effects.tests.creature import HasType, Related
from dicebeast.effects.tests.event import CausedBy, GameImmunities, StageChange
from dicebeast.effects.tests.move import MoveFact, MoveFlag, MoveIs, MoveType
from libraries.rules import STATUS, when
from libraries.status.condition_shorthand import FLOATS, PASSED_ON, always, bad, each_round, good
from libraries.status.field_conditions import HELD_DOWN, cannot_leave, scales_moves
from libraries.status.side_conditions import BY_ANOTHER, layers


def helpful_conditions(generation: int) -> Iterator[Condition]:
    yield from _boons(generation)
    yield from _reactions(generation)
    yield _substitute()
    yield _stockpile()
    if generation > 4:
        yield from _later_boons()
        yield from _shields()


def _boons(generation: int) -> Iterator[Condition]:
    modern, mends = generation > 4, RegainHp(amount=ShareOf(share="1/16"))
    yield good(
        "focusenergy", "Focus Energy", "{it} is fired up", always(Add(what="critical stages", amount="2")),
        label="Focused", group="focus", tags=(PASSED_ON,),
    )  # fmt: skip
    yield good("aquaring", "Aqua Ring", "{it} wraps itself in water", each_round(mends, order=-3), tags=(PASSED_ON,))
    yield good(
        "ingrain", "Ingrain", "{it} puts down roots",
        each_round(mends, order=-2), always(Trait(trait="cannot be forced out")),
        *cannot_leave(generation), *HELD_DOWN,
        label="Rooted", tags=(PASSED_ON,),
    )  # fmt: skip
    yield good(
        "magnetrise", "Magnet Rise", "{it} floats into the air", *FLOATS,
        label="Floating", duration=5, tags=(PASSED_ON,), ends="{it} comes back down",
    )  # fmt: skip
    electric = MoveType(types=("Electric",))
    spent = when("has used a move", electric, MoveIs(moves=("charge",), negated=True), EndThis())
    yield good(
        "charge", "Charge", "{it} stores up power", scales_moves("Electric", 2), *[spent] * modern,
        label="Charged", duration=None if modern else 2, again="starts it afresh", tags=(PASSED_ON,),
        ends="{it}'s charge is spent",
    )  # fmt: skip
    yield good(
        "helpinghand", "Helping Hand", "{it} has a helping hand", always(Multiply(what="power", by=1.5)),
        duration=1, ends_quietly=True,
    )  # fmt: skip
    yield good(
        "mefirst", "Me First", "",
        always(Multiply(what="power", by=1.5)), duration=1, unseen=True,
    )  # fmt: skip
    yield good("defensecurl", "Defense Curl", "", unseen=True, notes="Rollout and Ice Ball have double power.")
    yield bad(
        "roost", "Roost", "{it} lands",
        when("this begins", ChangeTypes(how="stops being", types=("Flying",))),
        when("this runs out", ChangeTypes(how="also becomes", types=("Flying",))),
        duration=1, unseen=True,
    )  # fmt: skip
    if not modern:
        for id, name, type in (("mudsport", "Mud Sport", "Electric"), ("watersport", "Water Sport", "Fire")):
            weakens = scales_moves(type, 0.5).changed(whose="anyone")
            yield good(id, name, f"{type} moves are weakened while {{it}} stays", weakens, tags=(PASSED_ON,))


def _reactions(generation: int) -> Iterator[Condition]:
    """Those that wait for what others do next."""
    this_round: dict[str, Any] = {"duration": 1, "ends_quietly": True}
    until_its_turn = when("starts its turn", EndThis(), order=-9)
    by_a_foe = Related(who="user", relation="is a foe of", other="it")
    yield good(
        "endure", "Endure", "{it} braces itself",
        when("would lose HP", CausedBy(), HoldOn(says="{it} endures the hit"), order=-1),
        **this_round,
    )  # fmt: skip
    yield good(
        "destinybond", "Destiny Bond", "{it} means to take its attacker down with it",
        when("faints", by_a_foe, SetHp(who="user", hp="0")), until_its_turn, ends_quietly=True,
    )  # fmt: skip
    yield good(
        "grudge", "Grudge", "{it} bears a grudge",
        when("faints", by_a_foe, SpendEnergy(who="user", uses=99)), until_its_turn,
        ends_quietly=True,
    )  # fmt: skip
    draws = when("uses a move", Redirect(), whose="a foe", order=-5)
    yield good("followme", "Follow Me", "{it} draws its foes' attention", draws, tags=("redirection",), **this_round)
    if generation > 4:
        yield good(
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
    at_its_side = when(
        "uses a move", *reflectable, MoveFact(fact="is aimed at the foes' side"), *returns, whose="a foe"
    )
    yield good(
        "magiccoat", "Magic Coat", "{it} is ready to turn moves back",
        when("is attacked", *reflectable, *returns, *once, order=-8),
        *[at_its_side] * (generation > 4),
        **this_round,
    )  # fmt: skip
    steals = Prevent(says="{it}'s move is snatched away"), UseMove(who="holder", which="the move being used"), EndThis()
    yield good(
        "snatch", "Snatch", "{it} waits for a move to steal",
        when("uses a move", MoveFlag(flag="snatchable"), *steals, whose="anyone else"),
        **this_round,
    )  # fmt: skip


def _unless_powderproof(rule: Rule) -> Iterator[Rule]:
    yield rule.changed(tests=(GameImmunities(negated=True),))
    yield rule.changed(tests=(GameImmunities(), HasType(types=("Grass",), negated=True)))


def _substitute() -> Condition:
    stopped = MoveFlag(flag="passes a substitute", negated=True)
    absorbs = Absorb(says="The substitute takes the hit for {it}")
    cowed = CausedBy(cause="an ability"), StageChange(), BY_ANOTHER
    blocks = Prevent(says="{it}'s substitute blocks it")
    return good(
        "substitute", "Substitute", "{it} hides behind a substitute",
        when("this begins", RememberAmount(amount="max(1, it.max_hp / 4)", words="1/4 of its maximum HP")),
        when("is struck", STATUS, stopped, blocks),
        when("would lose HP", CausedBy(), BY_ANOTHER, stopped, absorbs, order=-9),
        when("would change stages", *cowed, blocks),
        tags=("substitute", PASSED_ON), ends="{it}'s substitute is gone",
    )  # fmt: skip


def _stockpile() -> Condition:
    shares: tuple[Share, ...] = ("1/4", "1/2", "all")
    rules = [when("attacks", MoveIs(moves=("spitup",)), SetPower(power="100 * count", words="100 for each layer"))]
    for count, share in enumerate(shares, 1):
        stored = layers(count)
        swallows = RegainHp(amount=ShareOf(share=share))
        rules.append(when("has used a move", MoveIs(moves=("swallow",)), stored, swallows))
        lets_go = StatStages(stats=("defense", "sp_defense"), stages=-count, who="it"), EndThis()
        rules.append(when("has used a move", MoveIs(moves=("spitup", "swallow")), stored, *lets_go, order=1))
    full = MoveIs(moves=("stockpile",)), layers(3)
    rules.append(when("uses a move", *full, Prevent(says="{it} can store no more")))
    return good("stockpile", "Stockpile", "{it} stores up power", *rules, layers=3, ends="{it}'s stockpile is spent")


def _later_boons() -> Iterator[Condition]:
    yield good(
        "laserfocus", "Laser Focus", "{it} concentrates hard",
        when("attacks", Certainly(what="is a critical hit")),
        duration=2, again="starts it afresh", tags=(PASSED_ON,),
    )  # fmt: skip
    yield good(
        "dragoncheer", "Dragon Cheer", "{it} is cheered on",
        always(Add(what="critical stages")),
        when("always", HasType(types=("Dragon",)), Add(what="critical stages")),
        group="focus", tags=(PASSED_ON,),
    )  # fmt: skip
    yield good(
        "autotomize", "Autotomize", "{it} sheds 100 kg", always(Add(what="weight", amount="-1000 * count")),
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
        yield good(
            id, name, "{it} protects itself",
            when("is attacked", MoveFlag(flag="contact"), blocks, punishment, order=-9),
            when("is attacked", *(() if stops_status_moves else (MoveFact(),)), blocks, order=-9),
            duration=1, tags=("protection",), ends_quietly=True,
        )  # fmt: skip
