"""Outcomes that change the move that is being used."""

from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast import limits
from dicebeast.battle.events import Kind
from dicebeast.battle.state import ACTIVE, Action
from dicebeast.battle.turn_order import at_random
from dicebeast.effects import triggers
from dicebeast.effects.amounts import Amount, ShareOf
from dicebeast.effects.formula_words import in_words
from dicebeast.effects.formulas import Formula, foes_hits, value_of
from dicebeast.effects.move_use import MoveUse
from dicebeast.effects.parts import Outcome
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import LastHit
from dicebeast.effects.terms import STAT_NAMES, UNNAMED, Category, InWords, MainStat, Names, OptionalType, Tag
from dicebeast.words import listed

TYPELESS = "Typeless"  # on no chart
_FACTORS = {"does nothing": 0, "is resisted": 0.5, "is neutral": 1, "is super effective": 2}
_PLACES = ("out of reach", "in the air", "underground", "underwater")
_IGNORES = {
    "protection": "gets through protection",
    **{place: f"reaches a target that is {place}" for place in _PLACES},
    "breakable": "ignores abilities that would hinder it",
    "sleep": "can be used while asleep",
    **{whose: f"ignores the {whose}" for whose in ("target's stages", "target's evasion", "user's stages")},
    "user's conditions": "ignores what the user's conditions do to its attacking stat",
}


class MoveChange(Outcome):
    triggers = triggers.BEFORE_DAMAGE
    harms = True

    def apply(self, scene: Scene) -> None:
        if scene.move:
            self.change(scene, scene.move)

    def change(self, scene: Scene, move: MoveUse) -> None:
        raise NotImplementedError


class SetPower(MoveChange):
    model_config = ConfigDict(title="Work out the power")
    effect: Literal["power"] = "power"
    power: Formula = Field("50", title="Power", description="Video-game power, such as 150 * user.hp / user.max_hp.")
    words: InWords = ""

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the power is {self.words or in_words(self.power)}"

    def change(self, scene: Scene, move: MoveUse) -> None:
        move.power = max(1, min(value_of(self.power, scene), 999))
        scene.play.show_working(f"Power {move.power}", scene.holder.id)


class FixedDamage(MoveChange):
    model_config = ConfigDict(title="Deal fixed damage")
    effect: Literal["fixed damage"] = "fixed damage"
    amount: Amount = ShareOf.model_construct()

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the target loses exactly {self.amount.phrase(names)}"

    def change(self, scene: Scene, move: MoveUse) -> None:
        if scene.target:
            move.fixed = min(self.amount.hp(scene, scene.target), limits.STAT)


class SetMoveType(MoveChange):
    model_config = ConfigDict(title="Change the move's type")
    effect: Literal["move type"] = "move type"
    type: OptionalType = Field("", title="To", description="Empty: the user's own first type.")
    typeless: bool = Field(False, title="Typeless", description="Instead it has no type, and the chart plays no part.")

    def phrase(self, names: Names = UNNAMED) -> str:
        if self.typeless:
            return "the move is typeless"
        return f"the move becomes {self.type} type" if self.type else "the move takes the user's type"

    def change(self, scene: Scene, move: MoveUse) -> None:
        own = next(iter(scene.effects.roster.types_of(scene.user or scene.it)), TYPELESS)
        move.type = TYPELESS if self.typeless else self.type or own


class SetMoveFlag(MoveChange):
    model_config = ConfigDict(title="Give or take away a flag")
    effect: Literal["move flag"] = "move flag"
    flag: Tag = Field("contact", title="Flag", description="Such as contact or sound.")
    has: bool = Field(False, title="It has it", description="Off: it loses the flag.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the move is {'' if self.has else 'not '}flagged “{self.flag}”"

    def change(self, scene: Scene, move: MoveUse) -> None:
        move.flags = move.flags | {self.flag} if self.has else move.flags - {self.flag}


class UseStats(MoveChange):
    model_config = ConfigDict(title="Attack or defend with another stat")
    effect: Literal["use stats"] = "use stats"
    attacking: MainStat | None = Field(None, title="Attack with", description="Empty: the usual stat.")
    defending: MainStat | None = Field(None, title="Defend with", description="Empty: the usual stat.")
    targets_own: bool = Field(False, title="The target's own", description="It attacks with the target's stat.")

    def phrase(self, names: Names = UNNAMED) -> str:
        owner, stat = (
            "target" if self.targets_own else "user",
            STAT_NAMES.get(self.attacking or "", "own attacking stat"),
        )
        attacks = [f"the move attacks with the {owner}'s {stat}"] if self.attacking or self.targets_own else []
        defends = [f"the target defends with {STAT_NAMES[self.defending]}"] if self.defending else []
        return listed(attacks + defends) or "the move uses its usual stats"

    def change(self, scene: Scene, move: MoveUse) -> None:
        move.attacking_stat = self.attacking or move.attacking_stat
        move.defending_stat = self.defending or move.defending_stat
        move.targets_stat |= self.targets_own
        if (self.attacking, self.defending) == ("attack", "defense"):
            move.category = "physical"


class Matchup(MoveChange):
    model_config = ConfigDict(title="Overrule the type chart")
    effect: Literal["matchup"] = "matchup"
    result: Literal["does nothing", "is resisted", "is neutral", "is super effective"] = Field(
        "is neutral", title="The move", description="What the chart says in place of its own entry."
    )
    against: OptionalType = Field(
        "Ghost", title="Against", description="The defending type whose entry changes. Empty: the target as a whole."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the move {self.result}" + (f" against {self.against}" if self.against else "")

    def change(self, scene: Scene, move: MoveUse) -> None:
        move.matchups += ((self.against, _FACTORS[self.result]),)


class Certainly(MoveChange):
    model_config = ConfigDict(title="Settle the hit or the critical")
    triggers = triggers.BEFORE_ROLL
    effect: Literal["certainly"] = "certainly"
    what: Literal["cannot miss", "is a critical hit", "is no critical hit"] = Field(
        "cannot miss", title="The move", description="What the dice no longer decide."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the move {'is never critical' if self.what == 'is no critical hit' else self.what}"

    def change(self, scene: Scene, move: MoveUse) -> None:
        if self.what == "cannot miss":
            move.never_misses = True
        elif move.critical_rule is not False:
            move.critical_rule = self.what == "is a critical hit"


class Ignore(MoveChange):
    model_config = ConfigDict(title="Get past others' effects")
    triggers = triggers.BEFORE_DAMAGE | {triggers.STARTS_TURN}
    effect: Literal["ignore"] = "ignore"
    tag: Tag = Field(
        "protection",
        title="Tagged",
        description="A tag of others' effects; a flag of a move that hides its user; or protection, out of reach, "
        "target's stages, target's evasion, user's stages or user's conditions.",
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the move {_IGNORES.get(self.tag) or f'ignores anything tagged {self.tag}'}"

    def change(self, scene: Scene, move: MoveUse) -> None:
        move.ignored |= {self.tag}


class Redirect(MoveChange):
    model_config = ConfigDict(title="Aim the move elsewhere")
    triggers = frozenset({triggers.STARTS_TURN, triggers.USES_MOVE})
    effect: Literal["redirect"] = "redirect"
    at: Literal["the holder", "the user", "whoever last hurt the user", "all foes", "a foe at random"] = Field(
        "the holder", title="At", description="Only a move that is aimed at one foe can be turned."
    )
    category: Category | None = Field(None, title="With", description="The kind of move that hurt it. Empty: any.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the move is aimed at {self.at}" + (f" with a {self.category} move" if self.category else "")

    def fits(self, trigger: str) -> bool:
        """Whether the trigger suits. A random target is rolled as the turn starts, so that the right foe can react."""
        return trigger == (triggers.STARTS_TURN if self.at == "a foe at random" else triggers.USES_MOVE)

    def may_harm(self) -> bool:
        return self.at != "a foe at random"

    def change(self, scene: Scene, move: MoveUse) -> None:
        if self.at == "a foe at random":
            if move.aim == "one foe" and len(foes := scene.play.state.foes(scene.it)) > 1:
                foe = at_random(scene.play, scene.it.id, "Random target", foes)
                scene.order = Action("move", scene.it.id, move.id, foe.id)
            return
        if self.at == "all foes":
            move.aim = self.at if move.aim == "one foe" else move.aim
            return
        whom = scene.holder if self.at == "the holder" else scene.it
        if self.at == "whoever last hurt the user" and (hit := scene.it.statuses.get(LastHit)):
            whom = scene.play.state.fighters[[hit.attacker, *foes_hits(scene, scene.it, self.category)][-1]]
        elif self.at == "whoever last hurt the user":
            return
        if move.aim == "one foe" and whom.place == ACTIVE and whom is not scene.target:
            move.redirected = whom.id
            if scene.handler.cause.kind != "move":
                scene.tell(Kind.NOTE, whom, "The move turns on {target}")
